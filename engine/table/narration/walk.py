"""A map, walked from place to place along its roads."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.rules import NOT_YOUR_MOVE, Seat
from engine.table.board import Move
from engine.table.commentary import Landmark, Road
from engine.table.scene import TableScene
from engine.ui.reader.recital import Entry, Recital, Source
from engine.ui.reader.wording import Wording

Trail = tuple[int, ...]  # the places passed, and last the one where the player stands


class Walk:
    def __init__(
        self, scene: TableScene, wording: Wording, landmarks: Callable[[], Sequence[Landmark]]
    ) -> None:
        self._scene, self._wording, self._landmarks = scene, wording, landmarks

    @property
    def exists(self) -> bool:
        return bool(self._landmarks())

    def from_home(self) -> Source:
        near, places = self._scene.client.status.near, enumerate(self._landmarks())
        homes = (at for at, place in places if place.is_home and place.owner == near)
        return self._at((next(homes, 0),))

    def held_by(self, seat: Seat) -> list[Entry]:
        """A walk may start from any of them."""
        return [
            Entry(place.text, tuple(place.lines), confirm=partial(self._at, (at,)))
            for at, place in enumerate(self._landmarks())
            if place.owner == seat
        ]

    def _at(self, trail: Trail) -> Source:
        return partial(self._look_round, trail)

    def _look_round(self, trail: Trail) -> Recital:
        place, wording = self._landmarks()[trail[-1]], self._wording
        roads = [self._road(trail, road) for road in place.roads]
        help_ = wording.with_keys("walking") if len(trail) == 1 else ""
        summary = wording.speech([place.text, *(road.text for road in roads), help_])
        entries = [Entry(place.text, tuple(place.lines)), *roads]
        return Recital(summary, entries, 0, partial(self._at, trail[:-1] or trail))

    def _road(self, trail: Trail, road: Road) -> Entry:
        lines = tuple(self._landmarks()[road.to].lines)
        send = partial(self._send, road.move)
        return Entry(road.text, lines, confirm=partial(self._at, (*trail, road.to)), proceed=send)

    def _send(self, move: Move | None) -> None:
        scene = self._scene
        scene.hand.let_go()
        scene.perform(move if move is not None else NOT_YOUR_MOVE)
        scene.arrange()
