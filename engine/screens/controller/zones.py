"""The parts of a page that the shoulders jump between."""

from collections.abc import Hashable
from typing import Final

from engine.screens.controller.cursor import Cursor, focus_on, piece_at
from engine.ui.geometry import Box
from engine.ui.widgets.page import Page
from engine.ui.widgets.sheet import Control

_NEIGHBOURS: Final = 30  # units between two buttons of one row or column
_BAND: Final = 60  # zones that begin within about so many units of each other are in one row


def zones(page: Page) -> list[list[Control]]:
    """In reading order. A seat or group of the tree is one, and so is a loose row or column."""
    holder = {thing.key: top for top in page.tree().children for thing in top.walk()}
    named: dict[Hashable, list[Control]] = {}
    loose: list[list[Control]] = []
    for stop in page.focusable():
        top, piece = holder[stop.key], piece_at(page, stop.key)
        if kind := (piece.zone if piece else _zone_name(stop.key)).partition(":")[0]:
            named.setdefault((top if top.role == "seat" else None, kind), []).append(stop)
        elif top.key != stop.key:
            named.setdefault(top, []).append(stop)
        else:
            beside = [run for run in loose if any(_in_line(stop.box, c.box) for c in run)]
            loose = [run for run in loose if run not in beside]
            loose.append([*(control for run in beside for control in run), stop])

    def place(zone: list[Control]) -> tuple[float, float]:
        box = Box.holding(stop.box for stop in zone)
        return box.y // _BAND, box.x

    return sorted([*named.values(), *loose], key=place)


def jump(page: Page, cursor: Cursor, by: int) -> None:
    """To what last had the focus in the next zone, or else to what is chosen or usable there."""
    if not (found := zones(page)):
        return
    at = next((n for n, z in enumerate(found) if any(c.key == page.focus_key for c in z)), None)
    if at is not None:
        cursor.last_in[found[at][0].key] = page.focus_key
    zone = found[min(by, 0) if at is None else (at + by) % len(found)]
    last = cursor.last_in.get(zone[0].key)
    focus_on(page, max(zone, key=lambda stop: (stop.key == last, stop.chosen, stop.enabled)))


def _zone_name(key: Hashable) -> str:
    match key:
        case ("zone", str(name)):
            return name
    return ""


def _in_line(one: Box, other: Box) -> bool:
    in_row = abs(one.centre[1] - other.centre[1]) < 12
    in_column = abs(one.x - other.x) < 2 and abs(one.w - other.w) < 2
    return (in_row or in_column) and one.inset(-_NEIGHBOURS).overlap(other) > 0
