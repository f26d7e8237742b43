"""How a position stands at the start of a turn, as the Humans' chance to win."""

import math
from collections.abc import Sequence
from operator import mul
from typing import Final, NamedTuple

from engine.core.rules import Seat
from games.astral_war.chart import Chart, Site

Stack = tuple[int, Site]  # minerals, and where they lie

REACH: Final = 2  # lanes that cargo can fly in a turn
_BALLAST: Final = (
    12  # added to the minerals in play, so that the first few do not look like a fortune
)


class Prospects(NamedTuple):
    """What speaks for one side. Minerals count as a share of what is in play."""

    worth: float
    income: float
    income_share: float
    spare_income: float  # what would be left if the best asteroid fell
    next_income: float  # the rise that is within a turn's reach
    firm_income: float  # the best that it could hold against the force within reach of it
    ground: float  # asteroids owned
    fist: float  # the largest stack away from home
    fist_leads: float  # whether that beats every such stack of the rival's
    advance: float  # minerals, by how far they have come towards the rival's planet
    central: float  # minerals, by how near they lie to the richest body
    prey: float  # the largest rival stack that it could reach and beat
    sure_conquest: float  # next turn, whatever the rival brings home
    open_conquest: float  # next turn, unless the rival brings something home
    raid_near: float  # the margin of a march that arrives in two turns
    raid_near_wins: float
    raid_far: float  # and of a longer one
    raid_far_wins: float
    richer: float
    pressing: float  # how far a leading fist has come


# Fitted to self-play, then tuned by trying random changes to all of them in play.
WEIGHTS: Final = Prospects(
    worth=4.38,
    income=2.22,
    income_share=2.05,
    spare_income=-0.97,
    next_income=-0.51,
    firm_income=1.56,
    ground=-0.57,
    fist=0.90,
    fist_leads=0.09,
    advance=-0.03,
    central=0.33,
    prey=0.97,
    sure_conquest=4.55,
    open_conquest=0.47,
    raid_near=-0.30,
    raid_near_wins=0.79,
    raid_far=-0.02,
    raid_far_wins=0.15,
    richer=0.20,
    pressing=0.09,
)


class Judge:
    def __init__(self, chart: Chart, weights: Sequence[float] = WEIGHTS) -> None:
        self.chart, self._weights = chart, weights
        incomes, distances = chart.incomes, chart.distances
        sites = range(len(incomes))
        richest = distances[max(sites, key=incomes.__getitem__)]
        span = distances[chart.planets[0]][chart.planets[1]]
        self._central = [1 / (1 + distance) for distance in richest]
        self._advance = [[1 - d / span for d in distances[home]] for home in chart.planets[::-1]]
        self._prizes = [
            sorted(
                ((incomes[to], to) for to in sites if distances[site][to] <= REACH), reverse=True
            )
            for site in sites
        ]

    def chance(self, owners: Sequence[Seat], amounts: Sequence[int]) -> float:
        humans, aliens = self.prospects(owners, amounts)
        weights = self._weights
        lead = sum(map(mul, weights, humans)) - sum(map(mul, weights, aliens))
        return 0.5 + 0.5 * math.tanh(lead / 2)

    def after_income(self, owners: Sequence[Seat], amounts: list[int]) -> float:
        """The chance once the turn's income is paid, which is added to `amounts`."""
        earned = [0, 0, 0]  # the last place takes the neutral bodies
        for owner, income in zip(owners, self.chart.incomes, strict=True):
            if income > earned[owner]:
                earned[owner] = income
        humans, aliens = self.chart.planets
        amounts[humans] += earned[0]
        amounts[aliens] += earned[1]
        return self.chance(owners, amounts)

    def prospects(self, owners: Sequence[Seat], amounts: Sequence[int]) -> list[tuple[float, ...]]:
        """Each side's, in the order of `Prospects`. Search spends most of its time here."""
        chart = self.chart
        distances, incomes, planets = chart.distances, chart.incomes, chart.planets
        stacks: tuple[list[Stack], list[Stack]] = ([], [])
        earners: tuple[list[int], list[int]] = ([0], [0])
        in_play = _BALLAST
        for site, owner in enumerate(owners):
            if owner >= 0:
                earners[owner].append(incomes[site])
                if amount := amounts[site]:
                    stacks[owner].append((amount, site))
                    in_play += amount
        earners[0].sort()
        earners[1].sort()
        unit = 2 / in_play
        both_incomes = earners[0][-1] + earners[1][-1] or 1

        sides: list[tuple[float, ...]] = []
        for seat in (0, 1):
            theirs, home, goal = stacks[1 - seat], planets[seat], planets[1 - seat]
            income, their_income = earners[seat][-1], earners[1 - seat][-1]
            to_goal, advances = distances[goal], self._advance[seat]
            worth = fist = prey = firm = 0
            advance = central = fist_advance = 0.0
            reachable, sure, open_, near, far = income, False, False, -1.0, -1.0
            for amount, site in stacks[seat]:
                worth += amount
                advance += amount * advances[site]
                central += amount * self._central[site]
                if site != home and amount > fist:
                    fist, fist_advance = amount, advances[site]
                lanes, around = to_goal[site], distances[site]
                # A defender no farther from home arrives in time: transfer comes before attack.
                defence = (lanes - 1) // REACH * their_income
                for their_amount, their_site in theirs:
                    if to_goal[their_site] <= lanes:
                        defence += their_amount
                    if prey < their_amount < amount and around[their_site] <= REACH:
                        prey = their_amount
                if lanes <= REACH:
                    sure = sure or amount > defence
                    open_ = open_ or amount > amounts[goal]
                else:
                    margin = (amount - defence) / (amount + defence)
                    if lanes <= 2 * REACH:
                        near = margin if margin > near else near
                    elif margin > far:
                        far = margin
                for prize, target in self._prizes[site]:
                    if prize <= firm:
                        break
                    owner = owners[target]
                    if owner == seat or amount >= amounts[target] + (owner >= 0):
                        if prize > reachable:
                            reachable = prize
                        around = distances[target]
                        for their_amount, their_site in theirs:
                            if their_amount >= amount and around[their_site] <= REACH:
                                break
                        else:
                            firm = prize
            leads = fist > 0
            for their_amount, their_site in theirs:
                if their_amount >= fist and their_site != goal:
                    leads = False
            sides.append(
                (
                    worth * unit,
                    income * unit,
                    income / both_incomes,
                    earners[seat][-2] * unit,
                    (reachable - income) * unit,
                    firm * unit,
                    len(earners[seat]) / len(incomes),
                    fist * unit,
                    leads,
                    advance * unit,
                    central * unit,
                    prey * unit,
                    sure,
                    open_,
                    near,
                    near > 0,
                    far,
                    far > 0,
                    2 * worth > in_play - _BALLAST,
                    leads * fist_advance,
                )
            )
        return sides
