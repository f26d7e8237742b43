"""Where the arrow keys and Tab take the focus."""

from collections.abc import Sequence
from typing import Final

from engine.ui.widgets.sheet import Control

ARROWS: Final = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def next_focus(controls: Sequence[Control], current: Control | None, key: str) -> Control | None:
    """Tab goes round what can be used now; the arrows reach everything, so it can be read."""
    usable = [control for control in controls if control.enabled or control is current]
    if current is None:
        return next(iter(usable or controls), None)
    if key not in ARROWS:
        return usable[(usable.index(current) + (1 if key == "tab" else -1)) % len(usable)]
    (dx, dy), here = ARROWS[key], current.box

    def distance(control: Control) -> float:
        there = control.box
        x, y = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        ahead = x * dx + y * dy
        if dx:
            aside = max(there.y - here.bottom, here.y - there.bottom, 0) * 6 + abs(y) * 0.5
        else:
            aside = max(there.x - here.right, here.x - there.right, 0) * 2 + abs(x) * 0.3
        return ahead + aside if ahead > 1 else float("inf")

    nearest = min(controls, key=distance)
    return nearest if distance(nearest) < float("inf") else current
