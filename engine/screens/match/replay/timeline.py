"""The panel beneath a replay: the plot with its marks, the transport and the speed."""

from functools import partial
from typing import Final

from engine.screens.match.replay.chart import Pin, PinKind, when
from engine.screens.match.replay.controls import ReplayControls
from engine.screens.match.replay.looks import INKS, PinHead, PinNote, Tide
from engine.screens.match.replay.reading import Reading
from engine.table.board import Board
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box, Point
from engine.ui.input.commands import Command
from engine.ui.input.events import LEFT, Input, Interrupted, Moved, Pressed, Released
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Pill
from engine.ui.widgets.sheet import Control

SPEEDS: Final = {"half": 0.5, "usual": 1, "double": 2, "fastest": 4}
_TITLE: Final = Style("bold", 20, theme.QUIET, 0.04, capitals=True)
_SMALL: Final = Style("regular", 20, theme.QUIET)
_NOTE_WIDE: Final = 680
_ROOMY: Final = 100  # a plot so high has the room to say what luck did


class Timeline(Overlay):
    def __init__(
        self, scene: TableScene, controls: ReplayControls, reading: Reading, high: float
    ) -> None:
        self._scene, self._controls, self._reading, self._high = scene, controls, reading, high
        self._say = scene.words.say
        self.field = Box(0, 0, 1, 1)  # where the plot lies
        self._boxes: dict[Pin, Box] = {}
        self._scrubbing = False
        self._scrubbed_to: int | None = None

    @property
    def margins(self) -> tuple[float, float]:
        return 0, self._high

    def lay_out(self, board: Board) -> None:
        room, chart = self._scene.room, self._reading.chart
        panel = Box(room.x, room.bottom + 10, room.w, self._high - 10)
        board.panel(panel, theme.WELL)
        head, body = panel.inset(16, 8).cut_top(38, 20)
        levels, self.field = body.cut_bottom(10)[1].cut_right(10)[1].cut_left(54, 12)
        board.group(chart.title or self._say("review.timeline"), panel)
        title, legend = self._lay_out_transport(board, head).cut_left(250, 12)
        board.text(chart.title, title, _TITLE)
        self._lay_out_legend(board, legend)
        for index, level in enumerate(chart.levels):
            board.text(level, Box.around(levels.at(0.5, 1 - index / 2), 54, 24), _SMALL, "right")
        length = max(self._controls.playback.length, 1)
        points = tuple((at / length, height) for at, height in chart.points)
        board.show(Tide(points, chart.even), self.field)
        self._place_pins()
        self._lay_out_cursor(board)
        for index, pin in enumerate(chart.pins):
            self._lay_out_pin(board, index, pin)

    def draw(self, canvas: Canvas) -> None:
        """A pin says what it is while the pointer or the focus is on it."""
        match getattr(self._scene.hovered or self._scene.focused, "key", None):
            case ("pin", index) if index < len(self._reading.chart.pins):
                canvas.put(*self._note(self._reading.chart.pins[index]))

    def handle(self, event: Input) -> bool:
        match event:
            case Pressed(point, button) if button == LEFT and self._is_on_the_plot(point):
                self._scrubbing = True
                self._controls.play(False)
                self._scrub(point[0])
            case Moved(point) if self._scrubbing:
                self._scrub(point[0])
            case Released() | Interrupted() if self._scrubbing:
                self._scrubbing = False
            case _:
                return False
        return True

    def update(self, ms: int) -> bool:
        # A seek plays the game again from its deal, so a frame takes only the pointer's last place.
        at, self._scrubbed_to = self._scrubbed_to, None
        if at is not None:
            self._controls.seek(at)
        return False

    def _lay_out_transport(self, board: Board, head: Box) -> Box:
        """Gives the room that is left."""
        say, controls, now = self._say, self._controls, self._controls.playback
        speeds, head = head.cut_right(232, 10)
        label, head = head.cut_right(76, 8)
        board.text(say("review.speed.title"), label, _SMALL, "right")
        chosen = list(SPEEDS.values()).index(self._scene.tempo)
        labels = [say(f"review.speed.{name}") for name in SPEEDS]
        board.choices("speed", speeds, labels, chosen, self._set_speed)
        board.hotkeys[Command.SPEED] = partial(self._set_speed, (chosen + 1) % len(SPEEDS))
        buttons, head = head.cut_right(156, 16)
        toggle = "pause" if now.playing else "play"
        transport = (
            ("step_back", "chevron-left", partial(controls.step, -1), Command.LEFT, now.at > 0),
            (toggle, toggle, partial(controls.play, not now.playing), Command.PROCEED, True),
            ("step", "chevron", partial(controls.step, 1), Command.RIGHT, now.at < now.length),
        )
        for box, (key, icon, press, hotkey, on) in zip(
            buttons.columns(3, 6), transport, strict=True
        ):
            board.button(key, box, say(f"bar.{key}"), press, icon=icon, hotkey=hotkey, enabled=on)
        return head

    def _lay_out_legend(self, board: Board, row: Box) -> None:
        kinds = {pin.kind for pin in self._reading.chart.pins}
        named: list[PinKind] = ["mistake", "missed", "lucky", "unlucky", "moment"]
        wide = row.w / max(len(kinds.intersection(named)), 1)
        for kind in (kind for kind in named if kind in kinds):
            cell, row = row.cut_left(min(140, wide))
            icon, name = cell.cut_left(22, 7)
            board.show(PinHead(kind), icon.fit(1))
            board.text(self._say(f"review.pin.{kind}"), name, _SMALL)

    def _lay_out_cursor(self, board: Board) -> None:
        field, at = self.field, self._controls.playback.at
        x = self._x(at)
        board.show(Panel(theme.BUTTON, radius=3), Box(field.x, field.bottom - 3, field.w, 6))
        board.show(Panel(theme.GOLD, radius=0), Box(field.x, field.bottom - 3, x - field.x, 6))
        board.show(Panel(theme.GOLD, radius=0), Box(x - 1, field.y - 4, 2, field.h + 4))
        board.show(Panel(theme.GOLD, theme.BAR, 10, 2), Box.around((x, field.bottom), 20))
        if self._reading.done:
            text = when(self._scene.words, self._reading.history, at)
            pins = self._reading.chart.pins
            taken = [
                *self._boxes.values(),
                *(self._note(pin)[1] for pin in pins if self._is_told(pin)),
            ]
            spots = (
                Box(x + dx, y, 130, 28)
                for dx in (-142, 12)
                for y in (field.bottom - 40, field.y - 4)
            )
            within = (spot for spot in spots if field.x <= spot.x <= field.right - spot.w)
            tag = min(within, key=lambda spot: sum(map(spot.overlap, taken)))
            left = tag.x < x
            style = Style("black", 20, theme.INK)
            board.show(Pill(text, theme.GOLD, style, align="right" if left else "left"), tag)

    def _lay_out_pin(self, board: Board, index: int, pin: Pin) -> None:
        words, box = self._scene.words, self._boxes[pin]
        if self._is_told(pin):
            board.show(*self._note(pin))
        if pin.number and pin.position == self._controls.playback.at:
            board.show(Panel(None, theme.GOLD, 26, 2.5), Box.around(box.centre, 50))
        board.show(PinHead(pin.kind, words.phrases.number(pin.number) if pin.number else ""), box)
        viewer = None if pin.kind in ("moment", "lucky", "unlucky") else self._reading.seat
        press = partial(self._controls.stop_at, pin.position, viewer)
        board.control(Control(("pin", index), box, pin.text, press, radius=18, value=pin.figure))

    def _is_told(self, pin: Pin) -> bool:
        return pin.kind in ("lucky", "unlucky") and self.field.h >= _ROOMY

    def _box(self, pin: Pin) -> Box:
        x = self._x(pin.position)
        if pin.kind == "moment":
            return Box.around((x, self.field.bottom), 22)
        side = 36 if pin.number else 32 if pin.kind in ("lucky", "unlucky") else 20
        return Box.around(
            (x, self.field.at(0, 1 - self._reading.chart.height_at(pin.position))[1]), side
        )

    def _place_pins(self) -> None:
        """Each is moved off the line where a pin in front of it would hide it."""
        self._boxes = {}
        for pin in reversed(self._reading.chart.pins):
            box = self._box(pin)
            rises = (0,) if pin.kind == "moment" else (0, -30, 30, -60, 60)
            places = (box.moved(0, rise).kept_in(self.field.inset(-18)) for rise in rises)
            self._boxes[pin] = min(places, key=self._hidden_thirds)

    def _hidden_thirds(self, box: Box) -> int:
        return int(3 * sum(map(box.overlap, self._boxes.values())) / (box.w * box.h))

    def _note(self, pin: Pin) -> tuple[PinNote, Box]:
        """On the side, and at the height, where it hides least of the other pins and the bar."""
        wide = min(80 + 10 * breadth(pin.text) * self._scene.director.text_scale, _NOTE_WIDE)
        head, field = self._boxes[pin], self.field
        others = [box for other, box in self._boxes.items() if other != pin]
        others.append(Box(field.x, field.bottom - 3, field.w, 6))
        if pin.kind == "unlucky":
            others += [
                self._note(each)[1] for each in self._reading.chart.pins if each.kind == "lucky"
            ]
        options = [
            (left, Box(x, head.centre[1] - 13 + rise, wide, 26))
            for rise in (0, -30, 30, -60, 60, -90, 90)
            for left, x in ((True, head.x - 4 - wide), (False, head.right + 4))
        ]

        def trouble(option: tuple[bool, Box]) -> float:
            box = option[1]
            outside = box.w * box.h - box.overlap(field.inset(0, -14))
            return round(12 * outside + 9 * sum(map(box.overlap, others)))

        left, box = min(options, key=trouble)
        return PinNote(pin.text, pin.figure, INKS[pin.kind], left), box

    def _x(self, position: int) -> float:
        return self.field.x + self.field.w * position / max(self._controls.playback.length, 1)

    def _is_on_the_plot(self, point: Point) -> bool:
        return self.field.inset(-10).contains(point) and not self._scene.control_at(point)

    def _scrub(self, x: float) -> None:
        share = (x - self.field.x) / self.field.w
        self._scrubbed_to = round(share * self._controls.playback.length)

    def _set_speed(self, index: int) -> None:
        self._scene.tempo = list(SPEEDS.values())[index]
