"""Joins two halves at the centre and the gates."""

from dataclasses import replace

from engine.content.fields import fold
from games.astral_war.content import (
    CENTRE,
    MAX_SPAN,
    PLANET,
    Body,
    Content,
    Halves,
    MapPicture,
    PieceArt,
    reachable,
)

_LONGEST_ID = 60
_Ids = list[list[str]]  # by half, and by place in that half


class JoinError(ValueError):
    """`part` is a gate's name, or a place among the half's bodies and then its pictures.

    `problem` goes on from that part's name, and may have a blank for the `other` half.
    """

    def __init__(self, half: int, part: str | int, problem: str) -> None:
        super().__init__(half, part, problem)
        self.half, self.part, self.problem = half, part, problem


def join(pieces: PieceArt, halves: Halves, name: str) -> Content:
    bodies, ids = _bodies(halves)
    lanes = _lanes(halves, ids)
    _check_reach(halves, ids, bodies, lanes)

    # The board is as large as whatever is on it.
    pictures = [picture for half in halves for picture in half.pictures]
    parts: list[Body | MapPicture] = [*pictures, *bodies.values()]
    lefts, tops, rights, bottoms = zip(*map(_edges, parts), strict=True)
    left, top = min(lefts), min(tops)
    width, height = max(rights) - left, max(bottoms) - top
    if max(width, height) > MAX_SPAN:
        raise JoinError(*_outermost(halves), f"makes the map more than {MAX_SPAN:,} pixels across")
    bodies = {key: replace(b, x=b.x - left, y=b.y - top) for key, b in bodies.items()}
    moved = tuple(replace(p, x=p.x - left, y=p.y - top) for p in pictures)
    return Content(pieces, width, height, bodies, lanes, moved, name)


def _id(name: str) -> str:
    """A name may grow in lower case, as İ does. Its end is kept, where a copy has its number."""
    return fold(fold(name)[-_LONGEST_ID:])


def _bodies(halves: Halves) -> tuple[dict[str, Body], _Ids]:
    """The first half's centre serves both."""
    bodies: dict[str, Body] = {}
    ids: _Ids = [[], []]
    centre = None
    for half, keys in zip(halves, ids, strict=True):
        for body in half.bodies:
            if body.class_ == CENTRE and centre is not None:
                keys.append(centre)
                if half.centre_minerals is not None:
                    bodies[centre] = replace(bodies[centre], minerals=half.centre_minerals)
                continue
            name, copies = body.name, 1
            while _id(name) in bodies:  # Tiled's copy and paste repeats a name
                copies += 1
                name = f"{body.name} {copies}"
            keys.append(_id(name))
            bodies[keys[-1]] = replace(body, name=name)
            if body.class_ == CENTRE:
                centre = keys[-1]
    return bodies, ids


def _lanes(halves: Halves, ids: _Ids) -> tuple[tuple[str, str], ...]:
    lanes = [(ids[i][a], ids[i][b]) for i, half in enumerate(halves) for a, b in half.lanes]
    behind = [
        {fold(gate): keys[place] for gate, place in half.gates.items()}
        for half, keys in zip(halves, ids, strict=True)
    ]
    for index, half in enumerate(halves):
        for gate in half.gates:
            if fold(gate) not in behind[1 - index]:
                raise JoinError(index, gate, "has no gate of its name to meet in {other}")
    for gate in halves[0].gates:
        near, far = behind[0][fold(gate)], behind[1][fold(gate)]
        if near == far:
            raise JoinError(0, gate, "leads from the centre back to the centre")
        lanes.append((near, far))
    # Either end may declare a lane, or both.
    return tuple(sorted({(min(lane), max(lane)) for lane in lanes}))


def _check_reach(
    halves: Halves, ids: _Ids, bodies: dict[str, Body], lanes: tuple[tuple[str, str], ...]
) -> None:
    joined = reachable(next(key for key, body in bodies.items() if body.class_ == CENTRE), lanes)
    cut_off = [
        (body.class_ != PLANET, index, place)
        for index, half in enumerate(halves)
        for place, body in enumerate(half.bodies)
        if ids[index][place] not in joined
    ]
    if cut_off:
        _, index, place = min(cut_off)
        raise JoinError(index, place, "cannot be reached from the centre by any lanes")


def _edges(part: Body | MapPicture) -> tuple[float, float, float, float]:
    if isinstance(part, Body):
        radius = part.size / 2
        return part.x - radius, part.y - radius, part.x + radius, part.y + radius
    return part.x, part.y, part.x + part.width, part.y + part.height


def _outermost(halves: Halves) -> tuple[int, int]:
    reaches = {}
    for index, half in enumerate(halves):
        parts: list[Body | MapPicture] = [*half.bodies, *half.pictures]
        for place, part in enumerate(parts):
            reaches[index, place] = max(map(abs, _edges(part)))
    return max(reaches, key=reaches.__getitem__)
