"""How far one profile has come round one circuit."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.career.reckoning import Reckoning
from engine.catalogue.circuit import ENOUGH_GAMES, MEDALS, Circuit, Contest
from engine.catalogue.measures import Measures
from engine.content.fields import fold
from engine.storage.ticket import Booking


class Call(NamedTuple):
    """One event of a circuit."""

    port: str
    game: str  # its id, folded


def event_key(booking: Booking, game: str) -> str:
    return f"{booking.circuit}/{booking.port}/{fold(game)}"


def medals_earned(
    contest: Contest, measures: Measures, reckoning: Reckoning, *, hinted: bool
) -> tuple[str, ...]:
    """A hint may help to a win, but a feat must be the player's own."""
    feats = (
        not hinted
        and (measure := measures.measures.get(key)) is not None
        and reckoning.counts(measure)
        and measure.meets(reckoning.values[key], target)
        for key, target in contest.feats.items()
    )
    earned = zip(MEDALS, (reckoning.won, *feats), strict=True)
    return tuple(medal for medal, has in earned if has)


@dataclass(frozen=True)
class Voyage:
    id: str
    circuit: Circuit
    medals: Mapping[str, Mapping[str, float]]  # as the logbook has them

    def with_medals(self, medals: Mapping[str, Mapping[str, float]]) -> "Voyage":
        return replace(self, medals=medals)

    def calls(self, port: str | None = None) -> Iterator[Call]:
        for key in [port] if port else self.circuit.ports:
            yield from (Call(key, game) for game in self.circuit.ports[key].events)

    def contest(self, call: Call) -> Contest:
        return self.circuit.ports[call.port].events[call.game]

    def held(self, call: Call) -> Mapping[str, float]:
        won = self.medals.get(event_key(Booking(self.id, call.port), call.game), {})
        return {medal: won[medal] for medal in MEDALS if medal in won}

    def count(self, port: str | None = None) -> Counter[str]:
        return Counter(medal for call in self.calls(port) for medal in self.held(call))

    def most(self, port: str | None = None) -> int:
        return len(MEDALS) * len(list(self.calls(port)))

    @property
    def open_ports(self) -> list[str]:
        """One where a medal was won stays open, whatever a later release asks for it."""
        total, ports = self.count().total(), self.circuit.ports
        reached = [key for key, port in ports.items() if total >= port.medals or self.count(key)]
        return list(ports)[: list(ports).index(reached[-1]) + 1]

    @property
    def next_port(self) -> str | None:
        return next(iter(list(self.circuit.ports)[len(self.open_ports) :]), None)

    @property
    def wanting(self) -> int:
        """Medals, before the next port opens."""
        port = self.next_port
        return self.circuit.ports[port].medals - self.count().total() if port else 0

    @property
    def last_port(self) -> str:
        return next(reversed(self.circuit.ports))

    @property
    def wins_wanting(self) -> int:
        """Against the last port's rival, for the crown."""
        needed = min(ENOUGH_GAMES, len(self.circuit.ports[self.last_port].events))
        return needed - len(self._last_wins())

    @property
    def crowned(self) -> float | None:
        """When the last of those was won."""
        return self._last_wins()[self.wins_wanting - 1] if self.wins_wanting <= 0 else None

    def suggestion(self, port: str | None = None, after: Call | None = None) -> Call:
        """A game to win, or else a feat to do: where the player last was, or else further on."""
        won = {when: call for call in self.calls() for when in self.held(call).values()}
        last = after or (won[max(won)] if won else None)
        known = [last.port] if last and last.port in self.circuit.ports else []
        ports = [port] if port else [*known, *reversed(self.open_ports)]
        calls = [call for key in ports for call in self.calls(key)]
        unwon = (call for call in calls if MEDALS[0] not in self.held(call) and call != after)
        unfinished = (call for call in calls if len(self.held(call)) < len(MEDALS))
        return next(unwon, None) or next(unfinished, calls[0])

    def _last_wins(self) -> list[float]:
        held = (self.held(call) for call in self.calls(self.last_port))
        return sorted(medals[MEDALS[0]] for medals in held if MEDALS[0] in medals)
