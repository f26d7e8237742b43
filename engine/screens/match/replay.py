"""A stored game on the real table: play, pause, step and scrub, from any seat's view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.catalogue.setup import HUMAN, people_among
from engine.catalogue.words import Prompt
from engine.core.rules import ALL_OPEN, Steps, Viewer
from engine.host import local
from engine.host.messages import Playback, Seek, SetPlaying, StepBy
from engine.screens.match.pause import PauseMenu
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Shell
from engine.storage.save import Save
from engine.table.advice import Advice
from engine.table.bar import BAR_HEIGHT
from engine.table.board import Board
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.input.events import LEFT, Input, Interrupted, Moved, Pressed, Released
from engine.ui.tree import Thing
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Panel

PlayOn = Callable[[Shell, Save], None]  # starts a new game from a save


class _Note(NamedTuple):
    at: int
    text: str
    steps: Steps | None


def replay_table(shell: Shell, save: Save, play_on: PlayOn) -> TableScene:
    preferences = shell.preferences(save.edition.game)
    scene = TableScene(shell.director, local.watch(save), preferences, shell.speeds)
    scene.overlays.append(ReplayControls(shell, scene, save, play_on))
    return scene


class ReplayControls(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, save: Save, play_on: PlayOn) -> None:
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._save, self._play_on = save, partial(play_on, shell)
        self._note: _Note | None = None
        self._advice = Advice(scene)
        self._scrubbing = False
        self._scrubbed_to: int | None = None

    @property
    def playback(self) -> Playback:
        assert self._client.playback is not None
        return self._client.playback

    def seek(self, at: int, viewer: Viewer | None = None) -> None:
        self._client.send(Seek(at, viewer, passes_too=viewer is not None))
        self._scene.follow()
        self._scene.animator.finish()

    def open_at(self, at: int, viewer: Viewer, text: str, steps: Steps | None) -> None:
        """Pause just before that action, saying a sentence and pointing at a move."""
        self._note = _Note(at, text, steps)
        self._client.send(SetPlaying(False))
        self.seek(at, viewer)

    def step(self, way: int) -> None:
        self._client.catch_up()
        self._client.send(StepBy(way))
        self._scene.pacer.moved()
        self._scene.follow()
        if way < 0:
            self._scene.animator.finish()

    def buttons(self) -> list[BarButton]:
        now = self.playback
        toggle, press = "pause" if now.playing else "play", SetPlaying(not now.playing)
        return [
            BarButton(
                "step_back", "chevron-left", partial(self.step, -1), Command.LEFT, now.at > 0, True
            ),
            BarButton(
                toggle, toggle, partial(self._client.send, press), Command.PROCEED, narrow=True
            ),
            BarButton(
                "step", "chevron", partial(self.step, 1), Command.RIGHT, now.at < now.length, True
            ),
            BarButton(
                "view", "person", self._next_viewer, Command.NEXT_VIEWER, len(now.viewers) > 1
            ),
            BarButton("play_on", "cards", self._offer_to_play, Command.CONFIRM),
        ]

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        viewer, words = self._client.status.viewer, self._client.words
        if viewer >= 0:
            client = self._client
            over = client.mid_action or client.status.outcome
            if usual.seat == viewer and not (over or client.rules.race):  # it is an instruction
                usual = usual._replace(text=words.about(viewer, "replay.to_move"))
            return usual._replace(
                tag=words.say("replay.as", you=viewer == words.you, name=words.names[viewer])
            )
        key = "replay.all_open" if viewer == ALL_OPEN else "replay.onlooker"
        return usual._replace(tag=words.say(key))

    def guide(self) -> Steps | None:
        return note.steps if (note := self._note_here) else None

    def lay_out(self, board: Board) -> None:
        now = self.playback
        for key in list(board.hotkeys.keys() - {Command.LOG}):
            del board.hotkeys[key]
        # The game's own buttons are only to be looked at, and must not take the keys.
        board.controls = [c for c in board.controls if c.box.y < BAR_HEIGHT or c.key == "log"]
        leap = max(now.length // 10, 1)
        leaps = {
            Command.TO_START: 0,
            Command.TO_END: now.length,
            Command.PAGE_UP: now.at - leap,
            Command.PAGE_DOWN: now.at + leap,
        }
        board.hotkeys |= {key: partial(self.seek, at) for key, at in leaps.items()}
        track = self._track
        done = track.cut_left(track.w * now.at / max(now.length, 1))[0]
        board.show(Panel(theme.LINE, radius=3), track)
        board.show(Panel(theme.GOLD, radius=3), done)
        board.show(Panel(theme.CARD, theme.INK, 8, 2), Box.around(done.at(1, 0.5), 16))

    def handle(self, event: Input) -> bool:
        match event:
            case Pressed(point, button) if button == LEFT and self._track.inset(-8).contains(point):
                self._scrubbing = True
                self._client.send(SetPlaying(False))
                self._scrub(point[0])
            case Moved(point) if self._scrubbing:
                self._scrub(point[0])
            case Released() | Interrupted() if self._scrubbing:
                self._scrubbing = False
            case _:
                return False
        return True

    def back(self) -> None:
        self._scene.director.pop()

    def menu(self) -> None:
        shell, client = self._shell, self._client
        rules = partial(RuleBookScreen.open, shell, client.edition, client.rules.terms.options)
        leave = partial(shell.director.unwind, shell.director.stack.index(self._scene))
        shell.director.push(PauseMenu(shell, client, None, rules, None, leave))

    def update(self, ms: int) -> bool:
        # A seek plays the game again from its deal, so a frame takes only the pointer's last place.
        at, self._scrubbed_to = self._scrubbed_to, None
        if at is not None:
            self.seek(at)
        return False

    def things(self) -> list[Thing]:
        return self._advice.things(note.text if (note := self._note_here) else None)

    def draw(self, canvas: Canvas) -> None:
        self._advice.draw(canvas, note.text if (note := self._note_here) else None)

    @property
    def _note_here(self) -> _Note | None:
        return self._note if self._note and self._note.at == self.playback.at else None

    @property
    def _track(self) -> Box:
        return Box(20, BAR_HEIGHT - 3, self._scene.director.area.w - 40, 6)

    def _scrub(self, x: float) -> None:
        self._scrubbed_to = round((x - self._track.x) / self._track.w * self.playback.length)

    def _next_viewer(self) -> None:
        viewers = self.playback.viewers
        following = viewers.index(self._client.status.viewer) + 1
        self.seek(self.playback.at, viewers[following % len(viewers)])

    def _offer_to_play(self) -> None:
        """Either way the player has seen what is to come, so it is practice."""
        say, status, setup = self._client.words.say, self._client.status, self._save.setup
        if status.near not in setup.humans or setup.has_friends:
            kinds = dict.fromkeys(people_among(setup.players), "normal") | {status.near: HUMAN}
            players = (
                replace(p, kind=kinds.get(seat, p.kind)) for seat, p in enumerate(setup.players)
            )
            setup = replace(setup, players=tuple(players))

        def start(at: int) -> None:
            self._play_on(self._save.up_to(at, replace(setup, practice=True)))

        answers = [Answer(say("ask.go_back")), Answer(say("results.same_deal"), partial(start, 0))]
        if not status.outcome:
            from_here = partial(start, self.playback.at)
            answers.append(Answer(say("replay.from_here"), from_here, "primary"))
        director = self._scene.director
        director.push(
            Dialog(director, say("replay.play_title"), [say("replay.play_text")], answers)
        )
