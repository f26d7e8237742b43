"""A stored game on the real table: play, pause, step and scrub, from any seat's view."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.catalogue.setup import HUMAN
from engine.catalogue.words import Prompt
from engine.core.rules import ALL_OPEN, ONLOOKER, Steps, Viewer
from engine.screens.shell import Shell
from engine.storage.save import Save
from engine.table.board import Board
from engine.table.furniture import draw_advice
from engine.table.scene import BAR_HEIGHT, BarButton, TableScene
from engine.table.session import Session
from engine.table.table import Pointer
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import clamp
from engine.ui.geometry import Box
from engine.ui.input.events import LEFT, Input, Interrupted, Moved, Pressed, Released
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Panel


class ReplayScene(TableScene):
    """`play_on` starts a new game from a save."""

    def __init__(self, shell: Shell, save: Save, play_on: Callable[[Shell, Save], None]) -> None:
        session = Session(save.edition, save.setup, save.deal(), shell.thinker, watching=True)
        super().__init__(shell.director, session, shell.preferences(save.edition.game))
        self.shell, self.save, self._play_on = shell, save, play_on
        self.animation_speed = shell.settings.animation_speed / 100
        self.playing = True
        self._note: tuple[int, str, Steps | None] | None = None
        self._scrubbing, self._scrubbed_to = False, -1

        whole = save.deal()
        whole.replay(save.log)
        # Whole moves: never inside a draft, and never just before a pass.
        marks = whole.marks
        ends = (
            at for at in range(1, len(marks)) if not marks[at - 1].held and not marks[at].passed
        )
        self.stops = sorted({0, *ends, len(marks)})
        humans, seats = save.setup.humans, range(len(save.setup.players))
        # An unfinished game keeps its secrets from those who are still to play it.
        finished = save.heading.winners is not None
        unfinished = humans if len(humans) == 1 else (ONLOOKER,)
        self.viewers: tuple[Viewer, ...] = (*seats, ALL_OPEN) if finished else unfinished
        self._look_as(humans[0] if humans and humans[0] in self.viewers else self.viewers[-1])

    @property
    def position(self) -> int:
        return len(self.match.log)

    def seek(self, position: int) -> None:
        session = self.session
        session.log.clear()
        session.port.frames.clear()
        session.event, self.hold_ms = None, 0
        self.match.restart(self.save.chance)
        self.match.replay(self.save.log[:position])
        session.catch_up()
        self.arrange()
        self.animator.finish()

    def open_at(self, position: int, viewer: Viewer, text: str, steps: Steps | None) -> None:
        """Pause just before that action, saying a sentence and pointing at a move."""
        self.playing, self._note, self._opened = False, (position, text, steps), True
        self._look_as(viewer)
        self.seek(position)

    def step(self, by: int) -> None:
        self.playing = False
        if by > 0 and self.position < len(self.save.log):
            self.session.catch_up()
            self.hold_ms = 0
            self._play_next()
        elif by < 0:
            self.seek(self.stops[max(0, bisect_left(self.stops, self.position) - 1)])

    def bar_buttons(self) -> list[BarButton]:
        more, toggle = self.position < len(self.save.log), "pause" if self.playing else "play"
        return [
            BarButton(
                "step_back", "chevron-left", partial(self.step, -1), "left", self.position > 0, True
            ),
            BarButton(toggle, toggle, self._toggle, "space", narrow=True),
            BarButton("step", "chevron", partial(self.step, 1), "right", more, narrow=True),
            BarButton("view", "person", self._next_viewer, "v", len(self.viewers) > 1),
            BarButton("play_on", "cards", self._offer_to_play, "enter"),
        ]

    def prompt(self) -> Prompt:
        viewer, say = self.session.port.viewer, self.words.say
        seat, text, _ = super().prompt()
        if viewer >= 0:
            return Prompt(seat, text, say("replay.as", name=self.save.setup.players[viewer].name))
        return Prompt(
            seat, text, say("replay.all_open" if viewer == ALL_OPEN else "replay.onlooker")
        )

    def guide(self) -> Steps | None:
        return self._note[2] if self._note and self._note[0] == self.position else None

    def point(self, board: Board, steps: Steps) -> Pointer | None:
        """A replay's board offers no moves, so look on the one that the player had."""
        playable = Board(self)
        self.table.lay_out(playable, self.session.view, replace(self.situation(), live=True))
        return super().point(playable, steps)

    def lay_out(self, board: Board) -> None:
        super().lay_out(board)
        for key in list(board.hotkeys.keys() - {"l"}):
            del board.hotkeys[key]
        # The game's own buttons are only to be looked at, and must not take the keys.
        board.controls = [c for c in board.controls if c.box.y < BAR_HEIGHT or c.key == "log"]
        ends = {"home": 0, "end": len(self.save.log)}
        board.hotkeys |= {key: partial(self.seek, position) for key, position in ends.items()}
        board.hotkeys |= {
            "page up": partial(self._leap, -0.1),
            "page down": partial(self._leap, 0.1),
        }
        track = self._track()
        done = track.cut_left(track.w * self.position / max(len(self.save.log), 1))[0]
        board.show(Panel(theme.LINE, radius=3), track)
        board.show(Panel(theme.GOLD, radius=3), done)
        board.show(Panel(theme.CARD, theme.INK, 8, 2), Box.around(done.at(1, 0.5), 16))

    def advance(self, ms: int) -> None:
        if self._scrubbed_to >= 0:
            position, self._scrubbed_to = self._scrubbed_to, -1
            if position != self.position:
                self.seek(position)
        if not self.playing:
            return
        if self.position == len(self.save.log):
            self.playing = False
            self.arrange()
        elif self.match.rules.race:
            until = self.match.clock + ms
            while self.position < len(self.save.log) and self.save.log[self.position].time <= until:
                self._play_next()
            self.match.clock = until
        elif self.settled and self.hold_ms <= -self.table.pace_ms:
            self._play_next()

    def handle(self, event: Input) -> None:
        match event:
            case Pressed(point, button) if button == LEFT and self._track().inset(-8).contains(
                point
            ):
                self._scrubbing, self.playing = True, False
                self._scrub(point[0])
            case Moved(point) if self._scrubbing:
                self._scrub(point[0])
            case Released() | Interrupted() if self._scrubbing:
                self._scrubbing = False
            case _:
                super().handle(event)

    def idle_click(self, point: tuple[float, float]) -> None:
        """A replay has its own ways to hurry."""

    def draw_guides(self, canvas: Canvas) -> None:
        super().draw_guides(canvas)
        if self._note and self._note[0] == self.position:
            draw_advice(canvas, self._note[1], self.room.moved(0, 12))

    def _track(self) -> Box:
        return Box(20, BAR_HEIGHT - 3, self.director.area.w - 40, 6)

    def _scrub(self, x: float) -> None:
        track = self._track()
        self._scrubbed_to = self._stop_near((x - track.x) / track.w)

    def _leap(self, share: float) -> None:
        self.seek(self._stop_near(self.position / max(len(self.save.log), 1) + share))

    def _stop_near(self, share: float) -> int:
        return min(self.stops, key=lambda stop: abs(stop - clamp(share) * len(self.save.log)))

    def _play_next(self) -> None:
        stop = self.stops[bisect_right(self.stops, self.position)]
        self.match.replay(self.save.log[self.position : stop])

    def _toggle(self) -> None:
        if self.position == len(self.save.log):
            self.seek(0)
        self.playing = not self.playing

    def _look_as(self, viewer: Viewer) -> None:
        self.session.port.viewer = viewer
        self.session.seating.near = viewer if viewer >= 0 else self.session.seating.near
        self.session.view = self.session.port.view()

    def _next_viewer(self) -> None:
        following = self.viewers.index(self.session.port.viewer) + 1
        self._look_as(self.viewers[following % len(self.viewers)])
        self.seek(self.position)

    def _offer_to_play(self) -> None:
        """Either way the player has seen what is to come, so it is practice."""
        say, setup, near = self.words.say, self.save.setup, self.session.seating.near
        if near not in setup.humans:
            kinds = dict.fromkeys(setup.humans, "normal") | {near: HUMAN}
            players = (
                replace(p, kind=kinds.get(seat, p.kind)) for seat, p in enumerate(setup.players)
            )
            setup = replace(setup, players=tuple(players))

        def start(position: int) -> None:
            self._play_on(self.shell, self.save.up_to(position, replace(setup, practice=True)))

        answers = [Answer(say("ask.go_back")), Answer(say("results.same_deal"), partial(start, 0))]
        if not self.match.outcome:
            answers.append(
                Answer(say("replay.from_here"), partial(start, self.position), "primary")
            )
        self.director.push(
            Dialog(self.director, say("replay.play_title"), [say("replay.play_text")], answers)
        )
