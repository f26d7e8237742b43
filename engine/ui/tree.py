"""A screen as one tree of labelled things, which focus, notes and tests walk."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal

from engine.ui.geometry import Box

Role = Literal[
    "screen",
    "dialog",
    "group",
    "demo",  # it plays by itself, so a screen reader is told only its name
    "seat",
    "zone",
    "log",
    "heading",
    "text",
    "prompt",
    "plate",
    "number",
    "picture",
    "note",
    "remark",
    "piece",
    "button",
    "choice",
    "switch",
    "slider",
    "previous",
    "next",
    "field",
]

_HOLDERS: Final = frozenset(
    {"group", "demo", "seat", "zone", "log", "note", "button", "choice", "switch", "slider"}
)
_MOSTLY: Final = 0.6  # a thing is in a holder that takes in this share of it


@dataclass(slots=True, eq=False)
class Thing:
    role: Role
    label: str
    box: Box
    value: str = ""
    states: tuple[str, ...] = ()  # such as `disabled`, `chosen`, `hidden`, `focused`
    key: Hashable = None  # of its control, if the focus can stop at it
    owner: str = ""  # whose piece it is
    children: list["Thing"] = field(default_factory=list)
    details: tuple[str, ...] = ()  # a card's lines; filled in only for a screen reader

    def walk(self) -> Iterator["Thing"]:
        """Itself and all that is in it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def lines(self, depth: int = 0) -> Iterator[str]:
        line = f'{"  " * depth}{self.role} "{self.label}"'
        line += f' = "{self.value}"' * bool(self.value) + f' of "{self.owner}"' * bool(self.owner)
        yield line + "".join(f" [{state}]" for state in self.states)
        for child in self.children:
            yield from child.lines(depth + 1)


def states(**holding: object) -> tuple[str, ...]:
    return tuple(name for name, holds in holding.items() if holds)


def nest(things: Sequence[Thing], homes: Mapping[Thing, Thing] | None = None) -> list[Thing]:
    """Puts each thing in its home, or else in the smallest holder that it lies in.

    Gives those that are in none.
    """
    # Of two holders of one size the earlier is the outer, so that no two hold each other.
    holders = sorted((t for t in reversed(things) if t.role in _HOLDERS), key=_area)
    ranks, outermost = {holder: rank for rank, holder in enumerate(holders)}, []
    edges = [(*holder.box[:2], holder.box.right, holder.box.bottom, holder) for holder in holders]
    for thing in things:
        x, y = thing.box.centre  # whatever holds most of it holds this, which is quicker to ask
        larger = (
            holder
            for left, top, right, bottom, holder in edges[ranks.get(thing, -1) + 1 :]
            if left <= x <= right and top <= y <= bottom
        )
        round_it = (h for h in larger if h.box.overlap(thing.box) > _MOSTLY * _area(thing))
        holder = (homes or {}).get(thing) or next(round_it, None)
        if holder is None:
            outermost.append(thing)
        elif not (thing.role == "text" and thing.label in (holder.label, holder.value)):
            holder.children.append(thing)
    return outermost


def _area(thing: Thing) -> float:
    return thing.box.w * thing.box.h
