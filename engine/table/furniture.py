"""What every table has: the prompt line, the seats' plates, the log, bubbles, the close-up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Final

from engine.catalogue.characters import Mood
from engine.catalogue.names import epithet
from engine.catalogue.setup import HUMAN
from engine.catalogue.words import Line, Words
from engine.core.rules import Seat
from engine.table.board import Piece
from engine.table.table import Situation
from engine.text.language import as_heading
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.tree import Thing, states
from engine.ui.widgets.looks import KeyCap, Label, Panel, Paragraphs, Picture, Pill, Shadow

PLATE_TEXT: Final = 49  # how far in from a plate's left edge its words begin
_FACE: Final = 50
_RINGS: Final[dict[Mood | None, str]] = {"glad": theme.MINT, "sore": theme.WARNING}


def avatar(words: Words[Any, Any], seat: Seat) -> Picture:
    return Picture(words.likenesses[seat].token)


@dataclass(frozen=True)
class CloseUp(Look):
    """A portrait without its margin, so that a small face can still be read."""

    sprite: str

    def paint(self, p: Painter) -> None:
        p.sprite(self.sprite, p.box.scaled(1.16).moved(0, p.box.h * 0.02))


@dataclass(frozen=True)
class PromptLine(Look):
    stands_alone: ClassVar[bool] = True
    tag: str
    text: str
    yours: bool
    aside: str = ""
    nudge: str = ""  # what a click does, while the player only watches
    colour: str | None = None  # of the tag, for good or bad news
    glyph: Look | None = None  # of the button that the nudge is about

    def things(self, box: Box) -> Iterable[Thing]:
        yield Thing("prompt", self.tag, box, self.text, states(yours=self.yours))
        if self.aside:
            yield Thing("text", self.aside, box.cut_right(64)[0])
        if self.nudge:
            yield Thing("text", self.nudge, box.cut_right(190)[0])

    def paint(self, p: Painter) -> None:
        paper, ink = (theme.CARD, theme.INK) if self.yours else (theme.PANEL, theme.CARD)
        p.panel(p.box, paper, p.box.h / 2, p.outline(paper))
        style = Style("black", 12, theme.INK, 0.08, capitals=True)
        tag, rest = p.box.inset(4).cut_left(min(p.text_width(self.tag, style) + 28, 210), 12)
        p.panel(tag, self.colour or (theme.GOLD if self.yours else theme.QUIET), tag.h / 2)
        p.text(self.tag, tag.inset(10, 2), style, "centre")
        aside, rest = rest.cut_right(64 if self.aside else 6)
        p.text(self.aside, aside.inset(8, 0), Style("title", 18, ink), "right")
        if self.nudge:
            small = Style("bold", 12, theme.SOFT_INK if self.yours else theme.QUIET)
            nudge, rest = rest.cut_right(min(p.text_width(self.nudge, small), 104) + 34, 4)
            icon, nudge = nudge.cut_right(6)[1].cut_left(22, 4)
            if self.glyph:
                p.look(self.glyph, icon.fit(1))
            for across in () if self.glyph else (0.25, 0.7):
                p.sprite("icons/play", Box.around(icon.at(across, 0.5), 15), tint=small.colour)
            p.text(self.nudge, nudge.inset(0, -2), small, lines=2)
        # Two lines of the usual size would touch the rim.
        short = p.text_width(self.text, Style("bold", 14)) <= rest.w
        style, lines = (Style("bold", 16, ink), 1) if short else (Style("bold", 13, ink), 2)
        p.text(self.text, rest.inset(0, -4), style, lines=lines)


@dataclass(frozen=True)
class Plate(Look):
    """A seat's face and name. Whose move it is shows by the gold, and by the arrow."""

    bleed: ClassVar[float] = 10
    seat: Seat
    portrait: str
    name: str
    line: str
    active: bool = False
    out: bool = False
    spare: float = 0  # kept free at the right, for the game's own figures
    mood: Mood | None = None
    is_you: bool = False

    def things(self, box: Box) -> Iterable[Thing]:
        now = states(active=self.active, you_to_move=self.active and self.is_you, out=self.out)
        now += states(glad=self.mood == "glad", sore=self.mood == "sore")
        return [Thing("plate", self.name, box, self.line.strip(), now)]

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.GOLD if self.active else theme.WELL, 9)
        rest = p.box.inset(0, 4).cut_left(PLATE_TEXT)[1].cut_right(4)[1]
        face = Box.around((20, p.box.h / 2 - 2), min(p.box.h + 12, _FACE))
        p.circle(face.centre, face.w / 2, _RINGS.get(self.mood, theme.BAR))
        p.look(CloseUp(self.portrait), face.inset(2.5), radius=face.w / 2)
        if self.out:
            p.circle(face.centre, face.w / 2, "#0C1330B0")
            p.sprite("icons/cross", face.scaled(0.6), tint=theme.WARNING)
        elif self.active:
            p.circle(face.at(0.86, 0.84), 7.5, theme.INK)
            p.sprite("icons/play", Box.around(face.at(0.87, 0.84), 9), tint=theme.GOLD)
        ink = theme.INK if self.active else theme.DISABLED if self.out else theme.CARD
        words = Box.around(rest.centre, rest.w, 34).cut_right(self.spare)[1]
        name, line = words.cut_top(19) if self.line else (words, words)
        p.text(self.name, name, theme.NAME.ink(ink))
        p.text(self.line, line, Style("bold", 12, ink) if self.active else theme.SMALL.sized(12))


def plate(
    words: Words[Any, Any],
    at: Situation,
    seat: Seat,
    *,
    active: bool,
    line: str | None = None,
    out: bool = False,
    spare: float = 0,
) -> Plate:
    """`line` goes under the name; left out, it is the opponent's level or character."""
    player = at.players[seat]
    if line is None:
        line = "" if player.kind == HUMAN else epithet(words.phrases, player.kind)
    likeness, mood = words.likenesses[seat], at.mood(seat)
    portrait = likeness.portraits.of(mood) if mood else likeness.token
    name, is_you = words.label(seat), seat == words.you
    return Plate(seat, portrait, name, line, active, out, spare, mood, is_you)


def seat_panel(*, active: bool) -> Panel:
    return Panel(theme.PANEL, theme.GOLD if active else theme.BUTTON, 12, 2 if active else 1)


@dataclass(frozen=True)
class LogLines(Look):
    """As many of the last lines as fit, the newest at the bottom."""

    lines: tuple[Line, ...]
    faces: tuple[str, ...]  # by seat
    size: float = 13

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", line.text, box) for line in self.lines]

    def paint(self, p: Painter) -> None:
        room = p.box
        for age, (seat, text) in enumerate(reversed(self.lines)):
            style = Style("regular", self.size, theme.QUIET) if age else Style("bold", self.size)
            height = p.text_height(text, room.w - 22, style) + 4
            if height > room.h and age:
                break
            row, room = room.cut_bottom(min(height, room.h))
            face, row = row.cut_left(16, 6)
            if seat is not None:
                p.look(Picture(self.faces[seat]), face.fit(1))
            p.look(Label(text, style, lines=9), row)


@dataclass(frozen=True)
class LogFrame(Look):
    title: str
    key: KeyCap = field(default_factory=lambda: KeyCap(keymap.cap(Command.LOG)))

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.WELL, 12, theme.BUTTON)
        key, title = p.box.inset(12, 8).cut_top(22)[0].moved(0, -1).cut_right(self.key.room)
        p.text(self.title, title, theme.CAPTION)
        p.look(self.key, key)


@dataclass(frozen=True)
class Countdown(Look):
    count: int

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("text", str(self.count), box)]

    def paint(self, p: Painter) -> None:
        p.circle(p.box.centre, p.box.h / 2, theme.BAR, theme.GOLD, 6)
        p.text(str(self.count), p.box, Style("title", p.box.h * 0.56, theme.GOLD), "centre")


def draw_bubble(canvas: Canvas, text: str, over: Box, area: Box, *, refusing: bool = False) -> None:
    """A short sentence just above a box, moved as little as keeps it in the window."""
    fill, icon = (theme.WARNING, "cross") if refusing else (theme.CARD, None)
    width = min(620, 70 + 8.2 * breadth(text) * canvas.cache.text_scale)
    box = Box.around((over.centre[0], over.y - 20), width, 64)
    look = Pill(text, fill, theme.STRONG.ink(theme.INK), icon, line=theme.INK, lines=2)
    canvas.put(look, box.kept_in(area.cut_top(38)[1].inset(6, 0)))


@dataclass(frozen=True)
class Inspection:
    """One piece, large, with its name and note beside it."""

    piece: Piece

    def draw(self, canvas: Canvas, area: Box) -> None:
        piece = self.piece
        aspect = piece.detail_aspect or piece.box.w / piece.box.h
        card = Box.around(area.centre, 520, 540).fit(aspect).moved(-180, 0)
        canvas.put(Panel("#070B1FD8", radius=0), area)
        if piece.shadow:
            canvas.put(Shadow(card.w * piece.radius, 14), card.moved(0, 8))
        canvas.put(piece.detail or piece.look, card)
        panel = Box.around((card.right + 220, area.centre[1]), 390, 400 if piece.note else 130)
        canvas.put(Panel(theme.PANEL, theme.LINE, 16), panel)
        title, note = panel.inset(24, 17).cut_top(96, 4)
        canvas.put(Label(as_heading(piece.label), theme.TITLE, lines=2), title)
        if piece.note:
            canvas.put(Paragraphs((piece.note,), Style("regular", 19, theme.QUIET)), note)
