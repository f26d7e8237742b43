"""Where a command takes the focus."""

from collections.abc import Sequence
from typing import Final

from engine.ui.input.commands import AnyCommand, Command
from engine.ui.widgets.sheet import Control

_DIRECTIONS: Final[dict[AnyCommand, tuple[int, int]]] = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
FOCUS_MOVES: Final = (*_DIRECTIONS, Command.NEXT, Command.PREVIOUS)


def next_focus(
    controls: Sequence[Control], current: Control | None, move: AnyCommand
) -> Control | None:
    """`NEXT` goes round what can be used now; the directions reach everything, to be read."""
    usable = [control for control in controls if control.enabled or control is current]
    if current is None:
        return next(iter(usable or controls), None)
    if move not in _DIRECTIONS:
        return usable[(usable.index(current) + (1 if move is Command.NEXT else -1)) % len(usable)]
    (dx, dy), here = _DIRECTIONS[move], current.box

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
