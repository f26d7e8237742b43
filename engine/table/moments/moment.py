"""What a game says of one of its high points."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass
from typing import Final, Literal, NamedTuple

from engine.core.rules import Seat, Viewer
from engine.ui.geometry import Box, Point
from engine.ui.painter import Look

# A scene's props are placed in this box, which the engine fits into the window.
SCENE: Final = Box(0, 0, 1240, 520)

News = Literal["good", "bad", "aside"]
Entrance = Literal["cut", "pop", "fade", "left", "right", "drop"]


class Prop(NamedTuple):
    """One thing in a moment. It enters at `at_ms`, and then may `drift` so far."""

    look: Look
    box: Box
    at_ms: int = 0
    entrance: Entrance = "pop"
    angle: float = 0
    drift: Point = (0, 0)
    until_ms: int | None = None  # when another takes its place
    sound: str | None = None
    fleeting: bool = False  # seen only for an instant, so painted at half the size

    @property
    def painted(self) -> Box:
        return self.box.scaled(0.5) if self.fleeting else self.box


@dataclass(frozen=True)
class Moment:
    """It is large for a player whom it touches, and otherwise a brief ribbon at `where`.

    A `scene` takes the window. A `strip` leaves the table lit: its words fill `where`, and its
    props are in the table's own units. A `ribbon` never holds play up, whomever it touches.
    """

    name: str  # once one of this name has been seen a few times, it is shorter
    title: str
    text: str
    where: Box
    _: KW_ONLY
    good_for: Collection[Seat] = ()
    bad_for: Collection[Seat] = ()
    watched_by: Collection[Seat] = ()  # large for these too, though neither good nor bad
    form: Literal["scene", "strip", "ribbon"] = "scene"
    props: tuple[Prop, ...] = ()
    title_box: Box = Box(320, 14, 600, 130)  # noqa: RUF009 - a box is never changed
    focus: Point = (0.5, 0.55)  # where the scene's light comes from, as shares of it
    ms: int = 2600
    delay_ms: int = 0  # for the move that set it off to be seen first

    def news(self, here: Collection[Seat], viewer: Viewer) -> News:
        """For the humans at one screen. Where they differ, it is the viewer's news."""
        for seats in ([viewer] if viewer in here else [], here):
            if any(seat in self.bad_for for seat in seats):
                return "bad"
            if any(seat in self.good_for for seat in seats):
                return "good"
        return "aside"

    def is_large(self, here: Collection[Seat]) -> bool:
        touched = (*self.good_for, *self.bad_for, *self.watched_by)
        return self.form != "ribbon" and any(seat in touched for seat in here)
