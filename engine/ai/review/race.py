"""The review of a race, where the question is not which move, but how soon."""

from bisect import bisect_left
from collections.abc import Container, Generator, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from engine.ai.review.scout import Activity, Scout
from engine.core.match import Entry, Match
from engine.core.rules import Seat, Steps

FAIR_MS: Final = 1200  # a play that was open for less than this was not there to be seen
_SHOWN: Final = 3

ACTIVITIES: Final[tuple[Activity, ...]] = ("looking", "carrying", "digging", "waiting")
Fate = Literal["played", "taken", "spoiled", "left"]


class Opportunity(NamedTuple):
    """A play, from when the seat was first free to make it."""

    position: int
    view: Any
    steps: Steps
    open_ms: int
    idle_ms: int  # the part of that in which the seat did nothing else
    fate: Fate  # `taken` by a rival, `spoiled` by the seat itself, or `left` at the end


class RaceAppraisal(NamedTuple):
    leads: list[tuple[int, int]]  # over the best rival, by position in the log
    spent_ms: dict[Activity, int]
    made: list[Opportunity]
    missed: list[Opportunity]

    @property
    def findings(self) -> list[Opportunity]:
        """The plays that were missed for longest, or else the slowest; and last the quickest."""
        made = sorted(self.made, key=lambda play: play.idle_ms)
        missed = sorted(self.missed, key=lambda play: -play.open_ms)
        return (missed + made[:0:-1])[:_SHOWN] + made[:1]


@dataclass
class _Open:
    position: int
    view: Any
    steps: Steps
    since_ms: int
    idle_ms: int = 0


def appraise_race(
    scout: Scout,
    match: Match,
    log: Sequence[Entry],
    seat: Seat,
    end_ms: int,
    stood_in: Container[int] = (),
) -> Generator[int, None, RaceAppraisal]:
    """`match` is freshly dealt. It yields after each action, so that frames can share the work.

    The time that leads up to an action which an opponent made for the seat is left out.
    """
    found = RaceAppraisal([], dict.fromkeys(ACTIVITIES, 0), [], [])
    opened: dict[Hashable, _Open] = {}
    now, view = 0, match.view(seat)
    own_actions = [at for at, entry in enumerate(log) if entry.seat == seat] or [-1]

    def close(name: Hashable, fate: Fate) -> None:
        was = opened.pop(name)
        play = Opportunity(was.position, was.view, was.steps, now - was.since_ms, was.idle_ms, fate)
        if fate == "played":
            found.made.append(play)
        elif play.open_ms >= FAIR_MS:
            found.missed.append(play)

    for position, entry in enumerate([*log, None]):
        activity, to_go = scout.activity(view), list(scout.to_go(view))
        own = to_go.pop(seat)
        found.leads.append((position, min(to_go) - own))
        coming = own_actions[min(bisect_left(own_actions, position), len(own_actions) - 1)]
        if away := coming in stood_in:
            opened.clear()
        elif activity == "looking":
            for name, steps in scout.plays(view).items():
                if steps:
                    opened.setdefault(name, _Open(position, view, steps, now))
        passed = max((entry.time if entry else end_ms) - now, 0)
        found.spent_ms[activity] += 0 if away else passed
        for play in opened.values():
            play.idle_ms += passed * (activity == "looking")
        now += passed
        if entry is None:
            break
        match.replay([entry])
        view = match.view(seat)
        scored, still = scout.to_go(view)[seat] < own, scout.plays(view)
        for name in [name for name in opened if name not in still]:
            close(name, "played" if scored else "spoiled" if entry.seat == seat else "taken")
            scored = False
        yield position
    for name in list(opened):
        close(name, "left")
    return found
