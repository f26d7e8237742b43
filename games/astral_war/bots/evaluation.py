"""How a position stands at the start of a turn, as the Humans' chance to win."""

import math
from collections.abc import Sequence
from operator import add, mul, sub
from typing import Final

from engine.core.rules import Seat
from games.astral_war.bots.weights import DIRECT, HUNCHES
from games.astral_war.rules.map import Map, Site
from games.astral_war.rules.state import REACH

Stack = tuple[int, Site]  # minerals, and where they lie


_BALLAST: Final = (
    12  # added to the minerals in play, so that the first few do not look like a fortune
)


class Judge:
    """`whims` make each body seem that much nearer to the richest one, or farther from it."""

    def __init__(self, game_map: Map, whims: Sequence[float] = ()) -> None:
        self.game_map = game_map
        incomes, distances = game_map.incomes, game_map.distances
        sites = range(len(incomes))
        richest = distances[max(sites, key=incomes.__getitem__)]
        span = distances[game_map.planets[0]][game_map.planets[1]]
        self._central = [1 / (1 + richest[site]) + (whims[site] if whims else 0) for site in sites]
        self._advance = [[1 - d / span for d in distances[home]] for home in game_map.planets[::-1]]
        self._prizes = [
            sorted(
                ((incomes[to], to) for to in sites if distances[site][to] <= REACH), reverse=True
            )
            for site in sites
        ]

    def chance(self, owners: Sequence[Seat], amounts: Sequence[int]) -> float:
        humans, aliens = self.prospects(owners, amounts)
        leads, sums = list(map(sub, humans, aliens)), list(map(add, humans, aliens))
        lead: float = sum(map(mul, DIRECT, leads))
        for on_leads, on_sums, (bias, vote) in HUNCHES:
            # Each is asked for both sides, so that neither is favoured.
            both, tilt = bias + sum(map(mul, on_sums, sums)), sum(map(mul, on_leads, leads))
            if both + tilt > 0:
                lead += vote * (both + tilt)
            if both - tilt > 0:
                lead -= vote * (both - tilt)
        return 0.5 + 0.5 * math.tanh(lead / 2)

    def after_income(self, owners: Sequence[Seat], amounts: list[int]) -> float:
        """The chance once the turn's income is paid, which is added to `amounts`."""
        earned = [0, 0, 0]  # the last place takes the neutral bodies
        for owner, income in zip(owners, self.game_map.incomes, strict=True):
            if income > earned[owner]:
                earned[owner] = income
        humans, aliens = self.game_map.planets
        amounts[humans] += earned[0]
        amounts[aliens] += earned[1]
        return self.chance(owners, amounts)

    def prospects(self, owners: Sequence[Seat], amounts: Sequence[int]) -> list[tuple[float, ...]]:
        """What speaks for each side, as `weights` lists it. Search spends most of its time here."""
        game_map = self.game_map
        distances, incomes, planets = game_map.distances, game_map.incomes, game_map.planets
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
