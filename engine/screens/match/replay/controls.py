"""A stored game on the real table, from any seat's view, and the way to take it over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.catalogue.setup import HUMAN, people_among
from engine.catalogue.words import Prompt
from engine.core.rules import ALL_OPEN, Seat, Viewer
from engine.host.messages import Playback, Seek, SetPlaying, StepBy
from engine.screens.match.pause import PauseMenu
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Shell
from engine.storage.save import Save
from engine.table.bar import BAR_HEIGHT
from engine.table.board import Board
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog

PlayOn = Callable[[Shell, Save], None]  # starts a new game from a save


class ReplayControls(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, save: Save, play_on: PlayOn) -> None:
        self.ways_on: list[BarButton] = []  # in the bar, after the choice of view
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._save, self._play_on = save, partial(play_on, shell)

    @property
    def playback(self) -> Playback:
        assert self._client.playback is not None
        return self._client.playback

    def seek(self, at: int, viewer: Viewer | None = None) -> None:
        self._client.send(Seek(at, viewer, passes_too=viewer is not None))
        self._scene.follow()
        self._scene.animator.finish()

    def play(self, playing: bool = True) -> None:
        self._client.send(SetPlaying(playing))

    def stop_at(self, at: int, viewer: Viewer | None = None) -> None:
        """Pause just before that action."""
        self.play(False)
        self.seek(at, viewer)

    def from_the_start(self) -> None:
        self.seek(0)
        self.play()

    def step(self, way: int) -> None:
        self._client.catch_up()
        self._client.send(StepBy(way))
        self._scene.pacer.moved()
        self._scene.follow()
        if way < 0:
            self._scene.animator.finish()

    def buttons(self) -> list[BarButton]:
        choice = len(self.playback.viewers) > 1
        view = BarButton("view", "person", self._next_viewer, Command.NEXT_VIEWER, choice)
        return [view, *self.ways_on]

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

    def back(self) -> None:
        self._scene.director.pop()

    def menu(self) -> None:
        shell, client = self._shell, self._client
        rules = partial(RuleBookScreen.open, shell, client.edition, client.rules.terms.options)
        leave = partial(shell.director.unwind, shell.director.stack.index(self._scene))
        shell.director.push(PauseMenu(shell, client, None, rules, None, leave))

    def _next_viewer(self) -> None:
        viewers = self.playback.viewers
        following = viewers.index(self._client.status.viewer) + 1
        self.seek(self.playback.at, viewers[following % len(viewers)])

    def practise(self, at: int, seat: Seat) -> None:
        """The player has seen what is to come, so it is practice, in a save of its own."""
        setup = self._save.setup
        if seat not in setup.humans or setup.has_friends:
            kinds = dict.fromkeys(people_among(setup.players), "normal") | {seat: HUMAN}
            players = (replace(p, kind=kinds.get(n, p.kind)) for n, p in enumerate(setup.players))
            setup = replace(setup, players=tuple(players))
        self._play_on(self._save.up_to(at, replace(setup, practice=True)))

    def offer_to_play(self) -> None:
        say, status = self._client.words.say, self._client.status
        start = partial(self.practise, seat=status.near)
        answers = [Answer(say("ask.go_back")), Answer(say("results.same_deal"), partial(start, 0))]
        if not status.outcome:
            from_here = partial(start, self.playback.at)
            answers.append(Answer(say("replay.from_here"), from_here, "primary"))
        director = self._scene.director
        director.push(
            Dialog(director, say("replay.play_title"), [say("replay.play_text")], answers)
        )
