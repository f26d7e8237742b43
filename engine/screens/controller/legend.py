"""The strip along the window's foot that says what each button does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Final

from engine.screens.controller.offers import ButtonUse
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.scheme import Family
from engine.ui.painter import Look, Painter
from engine.ui.widgets.glyphs import Glyph

HEIGHT: Final = 34
_ORDER: Final = ("a", "x", "y", "b", "lb", "rb", "lt", "rt", "menu", "view", "ls", "rs")
_ACROSS: Final = {"lt": -2, "lb": -1, "rb": 1, "rt": 2}  # as they lie, and a race's piles too
_STYLE: Final = theme.STRONG
_GLYPH, _GAP = 22, 20

LegendEntry = tuple[tuple[str, ...], str]  # buttons, and what they do


def entries(offers: Mapping[str, ButtonUse], say: Callable[..., str]) -> tuple[LegendEntry, ...]:
    doing: dict[str, list[str]] = {}
    for button in _ORDER:
        if (offer := offers.get(button)) and offer.enabled:
            doing.setdefault(offer.label, []).append(button)
    if len(doing) == 1:  # any button does it
        return ((("a",), next(iter(doing))),)
    found = [
        (tuple(sorted(buttons, key=lambda b: _ACROSS.get(b, 0))), label)
        for label, buttons in doing.items()
    ]
    if any(offer.lift for offer in offers.values()):
        at = next(n for n, (buttons, _) in enumerate(found) if offers[buttons[0]].lift)
        found.insert(at + 1, (("down",), say("pad.does.hold_to_lift")))
    return tuple(found)


@dataclass(frozen=True)
class ButtonLegend(Look):
    """As many entries as there is room for, the first being the most needed."""

    stands_alone: ClassVar[bool] = True
    entries: tuple[LegendEntry, ...]
    family: Family

    def paint(self, p: Painter) -> None:
        style, shown = _STYLE, list(self.entries)
        while self._width(p, shown, style) > p.box.w:
            if style.size > 12:
                style = style.sized(style.size - 1)
            else:
                shown.pop()
        room = Box.around(p.box.centre, self._width(p, shown, style), _GLYPH)
        for buttons, label in shown:
            for glyph in (Glyph(button, self.family) for button in buttons):
                box, room = room.cut_left(_GLYPH * glyph.aspect, 3)
                p.look(glyph, box)
            words, room = room.cut_left(p.text_width(label, style) + 3, _GAP)
            p.text(label, words, style, "right")

    def _width(self, p: Painter, shown: list[LegendEntry], style: theme.Style) -> float:
        glyphs = [Glyph(button, self.family) for buttons, _ in shown for button in buttons]
        words = sum(p.text_width(label, style) + 3 + _GAP for _, label in shown)
        return sum(_GLYPH * glyph.aspect + 3 for glyph in glyphs) + words - _GAP
