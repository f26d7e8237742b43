"""The props of a scene in which the card on the left strikes the one on the right."""

from collections.abc import Sequence
from typing import Final

from engine.table.moments.moment import Prop
from engine.table.moments.props import Torn, Wave
from engine.ui.geometry import Box
from engine.ui.painter import Look

HITTER: Final = Box(40, 110, 236, 330)
STRUCK: Final = Box(964, 110, 236, 330)
_WAVES: Final = 7


def blow(reach: float, colours: Sequence[str]) -> list[Prop]:
    """Ripples that grow from the hitter as far as `reach`."""
    start, props = HITTER.right + 44, []
    for index in range(_WAVES):
        share = index / _WAVES
        height = 56 + 170 * share
        box = Box(start + (reach - start) * share, 262 - height / 2, height / 7, height)
        props.append(Prop(Wave(colours[index % len(colours)]), box, 120 + 45 * index, "fade"))
    return props


def ripped(card: Look, at_ms: int, box: Box = STRUCK) -> list[Prop]:
    """The struck card stands whole, and then comes apart."""
    return [
        Prop(card, box, 0, "right", -6, until_ms=at_ms),
        Prop(Torn(card, upper=False), box, at_ms, "cut", -6, (-4, 22)),
        Prop(Torn(card, upper=True), box, at_ms, "cut", -12, (18, -26)),
    ]
