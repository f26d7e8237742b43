"""The whole program in a window that nobody sees, on a fake clock, driven by real input events."""

import pygame

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.catalogue.library import Library
from engine.core.chance import Rng
from engine.core.match import Match
from engine.host.autosave import Autosave
from engine.host.local import LocalChannel, join
from engine.host.play import PlayHost
from engine.screens.friends.screen import FriendsScreen
from engine.screens.match.play import play_table
from engine.screens.match.results import Ending
from engine.screens.menus.lobby import Lobby
from engine.screens.shell import Shell
from engine.table.board import MoveButton, Piece
from engine.table.gestures import gesture_for, gestures
from engine.table.scene import TableScene
from engine.ui.widgets.dialog import Dialog
from engine.ui.window import start_video
from games import CATALOGUE

KEYS = {"enter": "return"}
MODIFIERS = {"shift": pygame.KMOD_SHIFT, "ctrl": pygame.KMOD_CTRL, "alt": pygame.KMOD_LALT}


def host_of(table):
    """A test may look behind the client, as no screen can."""
    if isinstance(channel := table.client.channel, LocalChannel):
        return channel.host
    below = next(scene for scene in table.director.stack if isinstance(scene, FriendsScreen))
    return below.gathering.room.sitting.host


def has_been_told_all(table):
    if isinstance(channel := table.client.channel, LocalChannel):
        return not channel.link.behind
    host = host_of(table)
    return channel.settled and all(link.caught_up for link in host.links) and not host.unsaved


def truth(table):
    return host_of(table).match


def hosted_by(scene, kind):
    return isinstance(scene, TableScene) and isinstance(host_of(scene), kind)


def show_anew(table):
    """For a test that has changed the match behind the host's back."""
    host = host_of(table)
    host.opponents.stop_thinking()
    with host.jump():
        host.match.changes += 1
    table.client.advance(0)
    table.follow()


class Rig:
    """Set `painting` to False where only the play matters: drawing is most of a test's time."""

    def __init__(self, home, size=(1280, 720), games=CATALOGUE, data=None, thinker=None):
        start_video(headless=True)
        self.library = Library(games, data, home)
        self.shell = Shell(self.library, home, thinker or Thinker(Budget(8)), size)
        self.shell.evening.salt = 0
        self.director, self.window = self.shell.director, self.shell.window
        # Most tests make every move themselves.
        self.shell.set(plays_forced=False)
        self.painting = True
        draw = self.window.draw
        self.window.draw = lambda: self.painting and draw()
        self.director.push(Lobby(self.shell))
        self.wait(0)

    @property
    def scene(self):
        return self.director.top

    def sit(self, game_id, seats, seed=1, stacked=None, **options):
        """Open a table. `seats` is a comma list of kinds; `stacked` is as in a lesson."""
        edition = self.library.open(self.library.game(game_id))
        setup = edition.seat(seats.split(","), seed, options)
        match = Match(edition.rules(setup), seed, stacked=stacked)
        host, shell = PlayHost(edition, setup, match, self.shell.thinker), self.shell
        file = shell.saved_games.new_slot(game_id)
        host.autosave = Autosave(match, host.save, file)
        self.table = play_table(shell, join(host, setup.humans))
        self.director.push(self.table)
        self.wait(0)
        return self.table

    def close(self):
        self.shell.close()

    def post(self, kind, **details):
        self.window.frame([pygame.event.Event(kind, **details)], 0)

    def wait(self, ms=1000):
        """Only the last frame is painted."""
        painting, self.painting = self.painting, False
        for _ in range(ms // 50):
            self.window.frame([], 50)
        self.window.frame([], ms % 50)
        self.painting = painting
        if self.director.stack:
            self.window.draw()

    def until(self, condition, most_ms=600_000):
        painting, self.painting = self.painting, False
        for _ in range(most_ms // 50):
            if condition():
                self.painting = painting
                return
            self.window.frame([], 50)
        raise AssertionError("it never happened")

    def move(self, point):
        self.post(pygame.MOUSEMOTION, pos=self._pixels(point))

    def press(self, point, button=1):
        self.move(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixels(point), button=button)

    def release(self, point, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixels(point), button=button)

    def click(self, point, button=1):
        self.press(point, button)
        self.release(point, button)

    def carry(self, start, end):
        """Pick up and move, without letting go."""
        self.press(start)
        self.move((start[0] + 12, start[1] + 12))
        self.move(end)

    def drag(self, start, end):
        self.carry(start, end)
        self.release(end)

    def key(self, name):
        *held, last = name.split("+") if name != "+" else ["="]
        code = pygame.key.key_code(KEYS.get(last, last))
        self.post(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[word] for word in held))
        self.post(pygame.KEYUP, key=code)

    def type(self, text):
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)

    def resize(self, size):
        self.window.native.size = size
        pygame.event.pump()
        self.post(pygame.WINDOWSIZECHANGED)
        self.wait(200)

    def push_button(self, key):
        control = self.scene.find(key)
        assert control is not None, f"{key} is not in {[c.key for c in self.scene.sheet.controls]}"
        self.click(control.box.centre)

    def tab_to(self, key):
        for _ in range(len(self.scene.focusable()) + 1):
            if self.scene.focus_key == key:
                return
            self.key("tab")
        raise AssertionError(f"Tab never reaches {key}")

    def grip(self, piece):
        """A point where the piece, or one that is lifted with it, can be seen."""
        scene = self.scene
        group = scene.hand.group_of(scene.animator.sprites[piece])
        for x, y in ((0.5, 0.5), (0.5, 0.1), (0.1, 0.5), (0.9, 0.5), (0.5, 0.9)):
            if scene.animator.sprite_at(piece.box.at(x, y)) in group:
                return piece.box.at(x, y)
        raise AssertionError(f"{piece.label} cannot be reached")

    def legal_gestures(self):
        scene = self.scene
        offered = gestures(scene.board, scene.intent)
        return [g for g in offered if not callable(g.move) and scene.refusal(g.move) is None]

    def gesture_for(self, steps):
        return gesture_for(
            self.scene.board, self.scene.intent, steps, self.scene.client.status.draft
        )

    def by_mouse(self, gesture):
        start = gesture.start
        point = self.grip(start) if isinstance(start, Piece) else start.box.centre
        if gesture.target:
            self.drag(point, gesture.target.box.centre)
        else:
            self.click(point)

    def by_keys(self, gesture):
        start, board = gesture.start, self.scene.board
        if isinstance(start, Piece):
            mates = [
                at
                for at, p in board.pieces.items()
                if p is start or (p.group and p.group == start.group)
            ]
            self.tab_to(("piece", mates[-1]))
        else:
            self.tab_to(start.key if isinstance(start, MoveButton) else ("zone", start.name))
        tapped = isinstance(start, Piece) and start.tap is not None
        self.key("shift+enter" if gesture.target and tapped else "enter")
        if gesture.target:
            self.tab_to(("zone", gesture.target.name))
            self.key("enter")

    def await_lesson(self):
        """Until it asks for a move, or for Next."""
        scene = self.scene
        self.until(lambda: scene.settled and (scene.guide() or scene.find("next")))
        scene.animator.finish()

    def follow_lesson(self):
        """Does what it asks for next."""
        self.await_lesson()
        scene = self.scene
        if not scene.guide():
            self.push_button("next")
        elif gesture := self.gesture_for(scene.guide()):
            self.by_mouse(gesture)
        elif scene.pointer.end:
            self.drag(scene.pointer.start.centre, scene.pointer.end.centre)
        else:
            self.click(scene.pointer.start.centre)

    def play_to_the_end(self, make=None, seed=1, answer=None):
        """Each human move is `normal`'s if one gesture begins it, or else any legal gesture."""
        table, rng, moves = self.table, Rng(seed), 0
        client, self.painting = table.client, False
        while True:
            self.until(lambda: self.scene is not table or (table.live and table.settled))
            if truth(table).outcome:
                self.painting = True
                self.until(lambda: table.overlay(Ending).announced)
                self.wait(200)
                return moves
            if self.scene is not table:  # a curtain, or a question
                answer() if answer else self.key("enter")
                continue
            table.animator.finish()
            status, before = client.status, truth(table).changes
            bot = client.edition.stand_in(truth(table).rules, status.viewer, rng)
            if truth(table).rules.race:
                wanted = table.table.hint(status.view)
            else:
                wanted = bot.choose(status.view, status.legal, Budget(8))
            gesture = self.gesture_for(wanted)
            if gesture is None or table.refusal(gesture.move):
                if truth(table).rules.race:
                    self.wait(200)
                    continue
                gesture = rng.choice(self.legal_gestures())
            (make or self.by_mouse)(gesture)
            assert truth(table).changes > before or isinstance(self.scene, Dialog), gesture
            moves += 1
            if truth(table).rules.race:
                self.wait(600)

    def screenshot(self, path):
        self.window.draw()
        pygame.image.save(self.window.native.get_surface(), str(path))

    def _pixels(self, point):
        scale = self.window.cache.scale
        return round(point[0] * scale), round(point[1] * scale)
