"""A scripted scrap of a game, which moves and reads as a real table would with the settings."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from engine.catalogue.faces import drone
from engine.screens.shell import Shell
from engine.table.cards import Artwork, CardBack, PileEdges, card_stock
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import ease_out, pulse
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Glow, Panel, Picture
from engine.ui.widgets.sheet import Sheet

Phase = Literal["thinking", "flying", "resting"]

_MS: Final[dict[Phase, int]] = {"thinking": 900, "flying": 350, "resting": 700}
_RING_STEPS: Final = 24


class _Move(NamedTuple):
    colour: str
    number: int
    column: int
    seat: int


_MOVES: Final = (
    _Move("blue", 6, 1, 1),
    _Move("yellow", 2, 0, 2),
    _Move("green", 3, 1, 3),
    _Move("red", 4, 0, 1),
    _Move("purple", 5, 1, 2),
    _Move("blue", 1, 0, 3),
)
_FIRST_SHOWN: Final = 3
_SAMPLES: Final = {
    "saboteur": (Artwork("rush/backdrop-attack", "rush/saboteur", stand=True), "#C6382F"),
    "force_field": (Artwork("rush/backdrop-special", "rush/force-field", stand=True), "#4A2C8F"),
    "sudden_rest": (Artwork("star/backdrop-instant", "star/sudden-rest"), theme.GOLD),
}


class Preview:
    def __init__(self, shell: Shell) -> None:
        self.playing = True
        self._shell = shell
        self._turn = _FIRST_SHOWN
        self._phase: Phase = "thinking"
        self._share = 0.75  # of the phase
        self._deck = self._portrait = Box(0, 0, 0, 0)
        self._columns: list[Box] = []

    @property
    def beat(self) -> tuple[int, bool]:
        """Changes when the sheet must be composed again."""
        return self._turn, self._phase == "resting"

    def switch(self) -> None:
        self.playing = not self.playing

    def update(self, ms: int) -> bool:
        if not self.playing:
            return False
        ring = self._ring()
        self._share += ms / max(self._length(self._phase), 1)
        if self._share < 1:
            return self._phase == "flying" or ring != self._ring()
        phases = list(_MS)
        self._phase, self._share = phases[(phases.index(self._phase) + 1) % len(phases)], 0
        if self._phase == "thinking":
            self._turn = self._turn + 1 if self._turn + 1 < len(_MOVES) else _FIRST_SHOWN - 1
        return True

    def compose(self, sheet: Sheet, stage: Box) -> None:
        move = _MOVES[self._turn]
        sheet.group(self._shell.say("settings.preview.title"), stage, role="demo")
        prompt, room = stage.cut_top(39, 13)
        sheet.show(Panel(theme.CARD, radius=20), prompt)
        tag, words = prompt.inset(5).cut_left(150, 12)
        turn = self._say("turn", name=self._name(move))
        sheet.show(Panel(theme.RED, radius=15), tag)
        sheet.text(
            turn, tag.inset(8, 0), Style("black", 14, theme.INK, 0.04).in_capitals(), "centre"
        )
        sheet.text(self._tell("putting", move), words, Style("bold", 18, theme.INK))
        play, room = room.cut_top(room.h * 0.37, 15)
        self._compose_play(sheet, play, move)
        *cards, log = room.columns(len(_SAMPLES) + 1, 10)
        for (key, (art, colour)), box in zip(_SAMPLES.items(), cards, strict=True):
            name, text, ribbon = (self._say(f"{key}.{part}") for part in ("name", "text", "foot"))
            sheet.group(name, box)
            sheet.show(_SampleCard(art, name, text, ribbon, colour), box)
        self._compose_log(sheet, log)

    def draw(self, canvas: Canvas) -> None:
        move = _MOVES[self._turn]
        canvas.put(_Ring(self._ring()), self._portrait.inset(-7))
        if self._phase != "flying" or self._shell.director.reduced_motion:
            return
        card, end = _NumberCard(move.colour, move.number), self._place(self._turn)
        for behind, alpha in ((0.16, 0.15), (0.08, 0.3), (0, 1)):
            share = max(self._share - behind, 0)
            box = self._deck.towards(end, ease_out(share))
            canvas.put(card, box, alpha=alpha, angle=-8 * pulse(share), painted=end)

    def _compose_play(self, sheet: Sheet, room: Box, move: _Move) -> None:
        seat, room = room.cut_left(room.w * 0.19, 8)
        thought, rest = seat.cut_bottom(22)
        name, rest = rest.cut_bottom(22, 2)
        self._portrait = rest.fit(1).inset(13)
        sheet.show(Picture(drone(move.seat).token), self._portrait)
        sheet.text(self._name(move), name, theme.STRONG.sized(17), "centre")
        quiet = theme.SMALL.sized(14)
        pause = self._say("thinks", ms=round(self._length("thinking")))
        sheet.text(pause, thought.inset(-8, 0), quiet, "centre")
        width = min(room.w * 0.165, (room.h - 54) * theme.CARD_ASPECT)
        deck, room = room.cut_left(width + 8)
        self._deck = Box.around(deck.centre, width, width / theme.CARD_ASPECT).moved(0, -6)
        sheet.show(PileEdges(4), self._deck)
        sheet.show(CardBack(), self._deck)
        columns, way = room.cut_right(2 * (width + 18) + 12)
        self._columns = columns.columns(2, 12)
        still = self._shell.director.reduced_motion
        flight = self._say("jumps" if still else "lands", ms=round(self._length("flying")))
        sheet.show(_Way(), way.inset(16, 0).cut_bottom(22)[1])
        sheet.text(flight, way.cut_bottom(22)[0], quiet, "centre")
        for index, column in enumerate(self._columns):
            target = index == move.column
            sheet.show(Panel("#17485C" if target else theme.WELL, radius=10), column)
            if target:
                sheet.show(Glow(theme.MINT, 8), column.inset(3))
        for turn, played in enumerate(_MOVES[: self._landed]):
            sheet.show(_NumberCard(played.colour, played.number), self._place(turn))
            sheet.group(self._card(played), self._place(turn), str(played.number), "picture")

    def _compose_log(self, sheet: Sheet, box: Box) -> None:
        sheet.show(Panel(theme.WELL, theme.LINE, 9), box)
        title, room = box.inset(10, 8).cut_top(24, 2)
        sheet.text(self._say("log"), title, theme.CAPTION.sized(13))
        count = 3 if self._shell.settings.text_size > 115 else 4
        turns = range(self._landed - count, self._landed)
        for turn, row in zip(turns, room.rows(count, 2), strict=True):
            face, words = row.cut_left(26, 8)
            sheet.show(Picture(drone(_MOVES[turn].seat).token), face.fit(1))
            style = theme.STRONG if turn == turns[-1] else theme.SMALL
            sheet.text(self._tell("put", _MOVES[turn]), words, style.sized(13), lines=3)

    @property
    def _landed(self) -> int:
        return self._turn + (self._phase == "resting")

    def _place(self, turn: int) -> Box:
        column = _MOVES[turn].column
        depth = sum(move.column == column for move in _MOVES[:turn])
        return self._columns[column].inset(9, 7).spread_down(3, self._deck.h, 24)[depth]

    def _length(self, phase: Phase) -> float:
        speeds = self._shell.speeds()
        if phase == "flying" and self._shell.director.reduced_motion:
            return 0
        return _MS[phase] / (speeds.opponents if phase == "thinking" else speeds.animation)

    def _ring(self) -> int:
        return int(self._share * _RING_STEPS) if self._phase == "thinking" else _RING_STEPS

    def _say(self, key: str, /, **facts: object) -> str:
        return self._shell.say(f"settings.preview.{key}", **facts)

    def _name(self, move: _Move) -> str:
        return self._shell.say(f"name.opponent_{move.seat}")

    def _card(self, move: _Move) -> str:
        return self._say(f"card.{move.colour}", number=move.number)

    def _tell(self, key: str, move: _Move) -> str:
        return self._say(key, name=self._name(move), card=self._card(move), column=move.column + 1)


@dataclass(frozen=True)
class _NumberCard(Look):
    colour: str
    number: int

    def paint(self, p: Painter) -> None:
        p = p.with_width(100)
        p.cover(f"push/face-{self.colour}", card_stock(p, 4), 4)
        ink = theme.INK if self.colour == "yellow" else theme.HIGHLIGHT
        p.text(str(self.number), Box(9, 4, 30, 20), Style("title", 18, ink))
        p.text(str(self.number), Box(10, 98, 80, 36), Style("title", 29, theme.HIGHLIGHT), "centre")


@dataclass(frozen=True)
class _SampleCard(Look):
    art: Artwork
    name: str
    text: str
    ribbon: str
    colour: str

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", text, box) for text in (self.text, self.ribbon)]

    def paint(self, p: Painter) -> None:
        ribbon, room = card_stock(p, 6).cut_bottom(27, 5)
        p.panel(ribbon, self.colour, 8)
        ink = theme.readable_on(self.colour)
        p.text(self.ribbon, ribbon.inset(4, 0), Style("bold", 13, ink), "centre")
        style = Style("regular", 13.5, theme.INK)
        text, room = room.cut_bottom(max(p.text_height(self.text, room.w - 4, style) + 4, 44))
        p.text(self.text, text.inset(1, 0), style, "centre", lines=6)
        name, room = room.cut_bottom(30, 3)
        p.text(self.name, name, Style("title", 20, theme.INK, 0.03).in_capitals(), "centre")
        p.look(self.art, room, radius=6)


@dataclass(frozen=True)
class _Way(Look):
    """The dotted way from the deck to the columns."""

    def paint(self, p: Painter) -> None:
        for dot in range(9):
            shade = theme.faded(theme.QUIET, 0.15 + 0.06 * dot)
            p.circle(p.box.at(0.05 + dot / 10, 0.55 - 0.14 * pulse(dot / 9)), 3, shade)
        p.sprite("icons/chevron", Box.around(p.box.at(0.94, 0.55), 18), tint=theme.QUIET, angle=-20)


@dataclass(frozen=True)
class _Ring(Look):
    """Fills while the opponent thinks."""

    steps: int

    def paint(self, p: Painter) -> None:
        (x, y), radius = p.box.centre, p.box.w / 2 - 3
        p.circle((x, y), radius + 2.5, None, theme.BUTTON, 5)
        if self.steps:
            turn = math.tau * min(self.steps / _RING_STEPS, 0.999)
            end = f"{x + radius * math.sin(turn):.2f} {y - radius * math.cos(turn):.2f}"
            arc = f"M{x} {y - radius}A{radius} {radius} 0 {int(turn > math.pi)} 1 {end}"
            p.path(arc, line=theme.WARNING, width=5)
