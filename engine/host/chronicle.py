"""A finished game, played through again so that its story can be told."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from engine.catalogue.story import AnyStory, Fact, Incident
from engine.core.match import Entry, Match
from engine.core.rules import ALL_OPEN, Event, Seat, WindowOpened
from engine.host.client import Client

_OWN_FACT: Final = 1.6  # how much more the players at this screen care for facts of their own


class TurningPoint(NamedTuple):
    lap: int
    seat: Seat  # on whose line it is marked
    incident: Incident | None
    # The winner's lead was `taken` here for good, or `held` throughout, or the game `won` here.
    # With no one winner, it is just where most was gained or lost.
    lead: Literal["taken", "held", "won"] | None


class Chronicle:
    """Read a few actions at a time, since the longest game would stall a frame for seconds."""

    def __init__(self, client: Client, story: AnyStory) -> None:
        record = client.record
        assert record is not None
        self.story = story
        self.race: list[tuple[float, ...]] = []  # at the start, and after each lap
        self.done = False
        self._log = record.log
        self._match = Match(client.rules, record.setup.seed, record.chance)
        self._match.listeners.append(self._hear)
        self._view = self._match.view(ALL_OPEN)
        self._incidents: dict[int, list[Incident]] = {}

    def read(self, actions: int) -> None:
        if self.done:
            return
        match, at = self._match, len(self._match.log)
        match.replay(map(Entry._make, self._log[at : at + actions]))
        if len(match.log) == len(self._log):
            self._view, self.done = match.view(ALL_OPEN), True
            self.race.append(tuple(self.story.measure(self._view)))
            self.story.conclude(self._view)

    def turning_point(self, winner: Seat | None) -> TurningPoint | None:
        """Where the winner took the lead for good, or failing that the greatest swing."""
        laps = range(1, len(self.race))
        if winner is None:
            return self._greatest_swing()
        if not laps:
            return None
        leads = [self._lead(winner, lap) for lap in range(len(self.race))]
        behind = max((lap for lap, lead in enumerate(leads) if lead <= 0), default=0)
        if behind >= laps[-1] - 1:  # perhaps by something that the race does not show
            return TurningPoint(laps[-1], winner, self._cause(winner, laps[-1]), "won")
        if behind or leads[0] < 0:
            return TurningPoint(behind + 1, winner, self._cause(winner, behind + 1), "taken")
        lap = max(laps, key=lambda lap: leads[lap] - leads[lap - 1])
        return TurningPoint(lap, winner, self._cause(winner, lap), "held")

    def best_facts(self, count: int, own: Sequence[Seat]) -> list[Fact]:
        def interest(fact: Fact) -> float:
            return fact.weight * (_OWN_FACT if fact.seat in own else 1)

        by_kind: dict[str, Fact] = {}
        for fact in sorted(self.story.facts, key=interest, reverse=True):
            by_kind.setdefault(fact.kind, fact)
        return list(by_kind.values())[:count]

    def _hear(self, event: Event) -> None:
        if isinstance(event, WindowOpened):
            return
        story, view = self.story, self._match.view(ALL_OPEN)
        story.lap = lap = story.lap_of(event, view)
        if lap > len(self.race):
            self.race += [tuple(story.measure(self._view))] * (lap - len(self.race))
        self._view = view
        if (incident := story.hear(event, view)) and lap:
            self._incidents.setdefault(lap, []).append(incident)

    def _greatest_swing(self) -> TurningPoint | None:
        """Of equals, a loss tells more than a gain, and a late one more than an early one."""
        swings = {
            (abs(gain), gain < 0, lap): TurningPoint(lap, seat, incident, None)
            for lap, incidents in self._incidents.items()
            for incident in incidents
            for seat, gain in incident.gains.items()
            if gain
        }
        return swings[max(swings)] if swings else None

    def _standing(self, seat: Seat, lap: int) -> float:
        return self.race[lap][seat] * (-1 if self.story.lowest_wins else 1)

    def _rival(self, seat: Seat, lap: int) -> Seat:
        others = (other for other in range(len(self.race[lap])) if other != seat)
        return max(others, key=lambda other: self._standing(other, lap), default=seat)

    def _lead(self, seat: Seat, lap: int) -> float:
        return self._standing(seat, lap) - self._standing(self._rival(seat, lap), lap)

    def _cause(self, winner: Seat, lap: int) -> Incident | None:
        """What did most for the winner against whoever was best placed to stop them."""
        rival = self._rival(winner, lap - 1)

        def swing(incident: Incident) -> float:
            return incident.gains.get(winner, 0) - incident.gains.get(rival, 0)

        helpful = [incident for incident in self._incidents.get(lap, ()) if swing(incident) > 0]
        return max(reversed(helpful), key=swing, default=None)
