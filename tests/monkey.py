"""A seeded monkey on every screen: it clicks, drags, types, resizes and mashes a controller.

A long run: `python -m tests.monkey EVENTS [SEED [GAME]]`.
"""

import importlib
import itertools
import os
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from unittest import mock

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

from engine.core.chance import Rng
from engine.core.match import Match
from engine.screens.match.table_talk import TableTalk
from engine.screens.menus.lobby import Lobby
from engine.table.board import Piece
from engine.table.board_scene import BoardScene
from engine.table.scene import TableScene
from games import CATALOGUE
from tests.engine.career.visits import VISITS
from tests.gamepad import AXES, BUTTONS, Gamepad
from tests.rig import Rig, has_been_told_all, truth

KEYS = [
    *["enter", "space", "tab", "left", "right", "up", "down"] * 3,
    *[
        "escape",
        "escape",
        "escape",
        "shift+tab",
        "shift+enter",
        "backspace",
        "ctrl+z",
        "f1",
        "home",
        "end",
        "delete",
    ],
    *["page up", "page down", "shift+1", "shift+3", "+", "-", *"12345dehilpsv"],
]
MASHED = [*["a", "a", "x", "left", "right", "up", "down"] * 2, *BUTTONS, "lt", "rt"]
TYPED = ["a", "7", "é", "{who}", "%s", "../x", "猫", "\0", "\u200b", "ש", "W" * 30]
SIZES = [(1024, 640), (1280, 720), (1100, 900), (1700, 720)]
OTHERS = ["easy", "easy", "mira", "orion", "lyra"]
SPELL = 2500  # events


class Monkey:
    def __init__(self, rig, seed, paints_every=60):
        self.rig, self.rng, self.paints_every = rig, Rng("monkey", seed), paints_every
        self.events = 0
        self.pad = Gamepad(rig)
        self.visits = Counter()
        self._dealt = (None, None)
        self._checked = None
        rig.painting = False
        frame = rig.window.frame

        def checked_frame(events, ms):
            frame(events, ms)
            self.events += len(events)
            self.check()

        rig.window.frame = checked_frame

    def run(self, events):
        rig, rng, end = self.rig, self.rng, self.events + events
        tricks = {
            self.click: 14,
            self.drag: 12,
            self.play: 22,
            self.mash: 5,
            lambda: rig.key(rng.choice(KEYS)): 16,
            lambda: rig.move(self.point()): 6,
            lambda: rig.press(self.point(), 1 + rng.below(3)): 3,
            lambda: rig.release(self.point(), 1 + rng.below(3)): 3,
            lambda: rig.post(pygame.MOUSEWHEEL, y=rng.choice([-1, 1])): 2,
            lambda: rig.post(pygame.TEXTINPUT, text=rng.choice(TYPED)): 2,
            lambda: rig.post(pygame.WINDOWFOCUSLOST): 0.5,
            lambda: self.pad.unplug() if self.pad.plugged_in else self.pad.plug_in(): 0.4,
            lambda: rig.resize(rng.choice(SIZES)): 0.1,
            lambda: rig.wait(rng.choice([16, 16, 100, 600])): 10,
        }
        acts, weights = list(tricks), list(tricks.values())
        while self.events < end:
            rig.painting = False
            # New deals follow from the seed too, and no file manager opens.
            with (
                mock.patch("secrets.randbelow", rng.below),
                mock.patch("engine.ui.sdl.open_url", bool),
            ):
                rng.weighted(acts, weights)()
            if not rig.director.stack:  # it quit
                rig.director.push(Lobby(rig.shell))
            rig.painting = rng.below(self.paints_every) == 0
            rig.window.draw()
            client = getattr(rig.scene, "client", None)
            self.visits[type(rig.scene).__name__, client and client.edition.game.id] += 1
        self.pad.unplug()

    def mash(self):
        """A while on the controller, which may leave a button or a stick held."""
        pad, rng = self.pad, self.rng
        self.rig.post(pygame.WINDOWFOCUSGAINED)
        if not pad.plugged_in:
            pad.plug_in()
        for _ in range(1 + rng.below(10)):
            if rng.below(5):
                pad.press(rng.choice(MASHED))
            elif rng.below(2):
                pad.lean(rng.choice(AXES), rng.choice([0, 0, 0.45, 1, -1]))
            else:
                pad.hold(rng.choice(BUTTONS), down=not rng.below(3))

    def point(self):
        rig, rng = self.rig, self.rng
        scene = rig.scene if rig.director.stack else None
        things = list(scene.sheet.controls) if scene else []
        if isinstance(scene, BoardScene):
            things += [*scene.board.zones, *scene.board.pieces.values()]
        box = rng.choice(things).box if things and rng.below(6) else rig.director.area.inset(-40)
        return box.at(rng.random(), rng.random())

    def click(self):
        point, button = self.point(), self.rng.choice([1, 1, 1, 1, 1, 2, 3])
        for _ in range(self.rng.choice([1, 1, 1, 2, 3])):
            self.rig.click(point, button)

    def drag(self):
        end = self.point()
        self.rig.carry(self.point(), end)
        for _ in range(self.rng.below(8)):  # a hand wavers before it lets go
            end = (end[0] + self.rng.below(41) - 20, end[1] + self.rng.below(41) - 20)
            self.rig.move(end)
        if self.rng.below(5):
            self.rig.release(end)

    def play(self):
        """A sensible move, so that games get to their later stages."""
        rig = self.rig
        if not isinstance(rig.scene, TableScene):
            self.click()
        elif rig.scene.live and (offered := rig.legal_gestures()):
            gesture = self.rng.choice(offered)
            start = gesture.start.box.at(0.5, 0.5 if isinstance(gesture.start, Piece) else 0.9)
            rig.drag(start, gesture.target.box.centre) if gesture.target else rig.click(start)
        else:
            rig.scene.pacer.hurrying = True
            rig.wait(150)

    def check(self):
        scene = self.rig.scene if self.rig.director.stack else None
        if not isinstance(scene, BoardScene):
            return
        hand, sprites = scene.hand, scene.animator.sprites
        assert list(sprites) == list(scene.board.pieces.values())
        assert len(set(sprites.values())) == len(sprites), "a card is doubled"
        assert all(sprite.piece is piece for piece, sprite in sprites.items())
        carried = [sprite for sprite in sprites.values() if sprite.carried]
        assert not carried or (hand.dragged_to and hand.held in carried), "a card is stuck"
        if isinstance(scene, TableScene):
            self.check_table(scene)

    def check_table(self, table):
        match, client = truth(table), table.client
        moment = (match, match.changes, client.status.viewer, table.settled)
        if moment == self._checked or self.rig.window.resizing:
            return
        self._checked = moment
        kit = importlib.import_module(
            f"tests.games.{client.edition.game.id.replace('-', '_')}.contract"
        )
        if self._dealt[0] is not match:
            self._dealt = match, kit.census(match.rules, Match(match.rules, match.seed).state)
        assert kit.census(match.rules, match.state) == self._dealt[1], "a card is lost"
        for talk in (each for each in table.overlays if isinstance(each, TableTalk)):
            if speech := talk.shown:
                hidden = [p for p in table.board.pieces.values() if p.box.overlap(speech.box)]
                assert not hidden, "a remark hides a card"
        if table.settled and not table.stopped and has_been_told_all(table):
            assert client.view == match.view(client.status.viewer), "the screen is behind the game"
            shown, due = table.board.pieces.values(), table.build().pieces.values()
            shown, due = (Counter((p.zone, p.kind) for p in some) for some in (shown, due))
            assert shown == due, (client.edition.game.id, shown - due, due - shown)


def visit(rig, game, key, seed):
    """Open a screen of a game's own, with something going on if it can be posed so."""
    make = game.screens[key]()
    posed = getattr(make, "posed", None)
    rig.director.push(posed(rig.shell, game, seed, seed % 7) if posed else make(rig.shell, game))
    return rig.scene


def main(events, seed=1, game=None):
    """In spells, each with a new home and a seed of its own, so that a fault is quick to repeat."""
    games = [entry for entry in CATALOGUE if game in (None, entry.id)]
    done, visits, faults = 0, Counter(), Counter()
    for spell in itertools.count(int(seed)):
        with tempfile.TemporaryDirectory() as home:
            rig = Rig(Path(home), games=games)
            monkey, rng = Monkey(rig, spell, paints_every=300), Rng("table", spell)
            try:
                if spell % 5 == 0 and game is None:
                    rng.choice([*VISITS.values()])(rig, rng)
                elif spell % 4:  # most spells start at a table, which is where most can go wrong
                    entry = rng.choice(games)
                    seats = ["human", "mira" if entry.race or rng.below(3) else "human"]
                    seats += [rng.choice(OTHERS) for _ in range(rng.choice(entry.seats) - 2)]
                    rig.sit(entry.id, ",".join(seats), spell)
                elif spell % 8 and (doors := [(g, key) for g in games for key in g.screens]):
                    visit(rig, *rng.choice(doors), spell)
                monkey.run(min(SPELL, int(events) - done))
                rig.close()
            except Exception as fault:
                place = str(traceback.extract_tb(fault.__traceback__)[-1])
                if not faults[place]:
                    print(f"seed {spell}:", traceback.format_exc(-7), flush=True)
                faults[place] += 1
                rig.director.stack.clear()
                rig.close()
        done += monkey.events
        print(f"{done} events", end="\r", file=sys.stderr, flush=True)
        visits += monkey.visits
        if done >= int(events):
            break
    for (screen, game_id), count in visits.most_common():
        print(f"{count:8} {screen} {game_id or ''}")
    print(f"{done} events, seeds {seed} to {spell}: {faults.total()} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
