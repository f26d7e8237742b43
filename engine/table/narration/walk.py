"""A map, walked from place to place along its roads."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.rules import NOT_YOUR_MOVE, Seat
from engine.table.board import Move
from engine.table.commentary import Landmark, Roadway
from engine.table.scene import TableScene
from engine.ui.reader.diction import Diction
from engine.ui.reader.recital import ListEntry, Recital, Source

Trail = tuple[int, ...]  # the places passed, and last the one where the player stands


class Walk:
    def __init__(
        self, scene: TableScene, diction: Diction, landmarks: Callable[[], Sequence[Landmark]]
    ) -> None:
        self._scene, self._diction, self._landmarks = scene, diction, landmarks

    @property
    def exists(self) -> bool:
        return bool(self._landmarks())

    def from_home(self) -> Source:
        near, places = self._scene.client.status.near, enumerate(self._landmarks())
        homes = (at for at, place in places if place.is_home and place.owner == near)
        return self._at((next(homes, 0),))

    def held_by(self, seat: Seat) -> list[ListEntry]:
        """A walk may start from any of them."""
        return [
            ListEntry(place.text, tuple(place.lines), confirm=partial(self._at, (at,)))
            for at, place in enumerate(self._landmarks())
            if place.owner == seat
        ]

    def _at(self, trail: Trail) -> Source:
        return partial(self._look_round, trail)

    def _look_round(self, trail: Trail) -> Recital:
        place, diction = self._landmarks()[trail[-1]], self._diction
        roads = [self._road(trail, road) for road in place.roads]
        help_ = diction.with_keys("walking") if len(trail) == 1 else ""
        summary = diction.speech([place.text, *(road.text for road in roads), help_])
        entries = [ListEntry(place.text, tuple(place.lines)), *roads]
        return Recital(summary, entries, 0, partial(self._at, trail[:-1] or trail))

    def _road(self, trail: Trail, road: Roadway) -> ListEntry:
        lines = tuple(self._landmarks()[road.to].lines)
        send = partial(self._send, road.move)
        return ListEntry(
            road.text,
            lines,
            confirm=partial(self._at, (*trail, road.to)),
            proceed=send,
            identity=road.to,
        )

    def _send(self, move: Move | None) -> None:
        scene = self._scene
        scene.hand.let_go()
        scene.perform(move if move is not None else NOT_YOUR_MOVE)
        scene.arrange()
