"""How a position stands at the start of a turn, as a network judges it.

The inputs speak of forces and distances and never of a place, so one network serves every map.
"""

from collections.abc import Sequence
from typing import Final

from engine.ai.network import Network, weighed
from engine.core.rules import Seat
from games.astral_war.rules.map import Map, Site
from games.astral_war.rules.state import REACH

NETWORK: Final = "position"
WHOLE: Final = 256  # all the minerals in play; the amounts below are shares of it

Stack = tuple[int, Site]  # minerals, and where they lie

# Added to the minerals in play, so that the first few do not look like a fortune.
_BALLAST: Final = 12
_AMOUNTS: Final = {
    "worth": 80,
    "income": 24,  # a turn
    "spare_income": 16,  # what would be left if the best asteroid fell
    "next_income": 16,  # the rise that is within a turn's reach
    "firm_income": 24,  # the best that it could hold against the force within reach of it
    "fist": 48,  # the largest stack away from home
    "second": 24,
    "home": 32,
    "advance": 32,  # minerals, by how far they have come towards the rival's planet
    "central": 32,  # and by how near they lie to the richest body
    "prey": 24,  # the largest rival stack that it could reach and beat
    "contesting": 48,  # the largest stack within reach of the richest body
    "following": 48,  # all that is within two turns of it
    "income_share": 16,
    "near_raid": 16,  # the best margin of a march that arrives in two turns
    "far_raid": 16,  # and of a longer one
    "ground": 8,
}
_FAR: Final = 8  # lanes, past which all distances are alike


class Judge:
    """It judges for one seat. `whims` make each body seem nearer to the richest one, or farther."""

    def __init__(
        self, game_map: Map, network: Network, seat: Seat, whims: Sequence[float] = ()
    ) -> None:
        self.game_map, self.network, self._seat = game_map, network, seat
        incomes, distances = game_map.incomes, game_map.distances
        sites = range(len(incomes))
        self._richest = incomes.index(max(incomes))
        span = distances[game_map.planets[0]][game_map.planets[1]]
        self._central = [
            round(WHOLE * (1 / (1 + lanes) + (whims[site] if whims else 0.0)))
            for site, lanes in enumerate(distances[self._richest])
        ]
        self._advance = [
            [WHOLE * (span - lanes) // span for lanes in distances[goal]]
            for goal in game_map.planets[::-1]
        ]
        self._prizes = [
            sorted([(incomes[to], to) for to in sites if distances[site][to] <= REACH])[::-1]
            for site in sites
        ]
        sides = ("own", "rival") if seat == 0 else ("rival", "own")
        self._amounts = [network.rows(side, _AMOUNTS) for side in sides]
        self._threats = [network.table(f"{s} conquest, near, far", 3, 2, 2) for s in sides]
        self._marches = [network.table(f"{s} fist leads, lanes to go", 3, _FAR + 1) for s in sides]
        self._centres = [network.table(f"{s} holds, wins, lanes", 2, 3, 5) for s in sides]
        self._shapes = [network.table(f"{s} stacks, richer", 5, 2) for s in sides]
        self._span = network.table("span", 12)[min(span, 11)]

    def chance(self, owners: Sequence[Seat], amounts: Sequence[int]) -> float:
        """The Humans' chance to win."""
        chance = self.network.chance(self.inputs(owners, amounts))
        return 1 - chance if self._seat else chance

    def after_income(self, owners: list[Seat], amounts: list[int]) -> float:
        """The chance once the turn's income is paid, which is added to `amounts`."""
        incomes, earned = self.game_map.incomes, [0, 0]
        for site, owner in enumerate(owners):
            if owner >= 0 and incomes[site] > earned[owner]:
                earned[owner] = incomes[site]
        humans, aliens = self.game_map.planets
        amounts[humans] += earned[0]
        amounts[aliens] += earned[1]
        return self.chance(owners, amounts)

    def inputs(self, owners: Sequence[Seat], amounts: Sequence[int]) -> int:
        """Search spends most of its time here."""
        incomes = self.game_map.incomes
        stacks: list[list[Stack]] = [[], []]
        best, spare, ground, in_play = [0, 0], [0, 0], [0, 0], _BALLAST
        for site, owner in enumerate(owners):
            if owner >= 0:
                ground[owner] += 1
                if (income := incomes[site]) > best[owner]:
                    best[owner], spare[owner] = income, best[owner]
                elif income > spare[owner]:
                    spare[owner] = income
                if amount := amounts[site]:
                    stacks[owner].append((amount, site))
                    in_play += amount
        total = self._span
        for seat in range(2):
            earnings = best[seat], spare[seat], best[1 - seat], 16 * ground[seat] // len(incomes)
            total += self._side(seat, owners, amounts, stacks, earnings, in_play)
        return total

    def _side(
        self,
        seat: Seat,
        owners: Sequence[Seat],
        amounts: Sequence[int],
        stacks: list[list[Stack]],
        earnings: tuple[int, int, int, int],
        in_play: int,
    ) -> int:
        distances, planets = self.game_map.distances, self.game_map.planets
        income, spare_income, their_income, ground = earnings
        theirs, home, goal = stacks[1 - seat], planets[seat], planets[1 - seat]
        to_goal, to_richest, advances = (
            distances[goal],
            distances[self._richest],
            self._advance[seat],
        )
        worth = fist = second = prey = firm = advance = central = contesting = following = 0
        fist_at, reachable, conquest, near, far = home, income, 0, -32, -32
        for amount, site in stacks[seat]:
            worth += amount
            advance += amount * advances[site]
            central += amount * self._central[site]
            if site != home and amount > fist:
                second, fist, fist_at = fist, amount, site
            elif site != home and amount > second:
                second = amount
            if to_richest[site] <= 2 * REACH:
                following += amount
                if to_richest[site] <= REACH and amount > contesting:
                    contesting = amount
            lanes, around = to_goal[site], distances[site]
            # A defender no farther from home arrives in time: transfer comes before attack.
            defence = (lanes - 1) // REACH * their_income
            for their_amount, their_site in theirs:
                if to_goal[their_site] <= lanes:
                    defence += their_amount
                if prey < their_amount < amount and around[their_site] <= REACH:
                    prey = their_amount
            margin = 32 * (amount - defence) // (amount + defence)
            if lanes <= REACH:
                conquest = max(conquest, 2 if amount > defence else int(amount > amounts[goal]))
            elif lanes <= 2 * REACH:
                near = max(near, margin + int(amount > defence))
            else:
                far = max(far, margin + int(amount > defence))
            for prize, target in self._prizes[site]:
                if prize <= firm:
                    break
                owner = owners[target]
                if owner == seat or amount >= amounts[target] + int(owner >= 0):
                    reachable = max(reachable, prize)
                    around = distances[target]
                    for their_amount, their_site in theirs:
                        if their_amount >= amount and around[their_site] <= REACH:
                            break
                    else:
                        firm = prize
        their_fist = their_contesting = 0
        for their_amount, their_site in theirs:
            if their_site != goal:
                their_fist = max(their_fist, their_amount)
            if to_richest[their_site] <= REACH:
                their_contesting = max(their_contesting, their_amount)

        leads = int(fist >= their_fist) + int(fist > their_fist)
        wins = int(contesting >= their_contesting) + int(contesting > their_contesting)
        holds, richer = int(owners[self._richest] == seat), int(2 * worth > in_play - _BALLAST)
        total = self._threats[seat][conquest * 4 + 2 * int(near > 0) + int(far > 0)]
        total += self._marches[seat][leads * (_FAR + 1) + min(to_goal[fist_at], _FAR)]
        total += self._centres[seat][(holds * 3 + wins) * 5 + min(to_richest[fist_at], 4)]
        total += self._shapes[seat][min(len(stacks[seat]), 4) * 2 + richer]
        values = [
            WHOLE * worth // in_play,
            WHOLE * income // in_play,
            WHOLE * spare_income // in_play,
            WHOLE * (reachable - income) // in_play,
            WHOLE * firm // in_play,
            WHOLE * fist // in_play,
            WHOLE * second // in_play,
            WHOLE * amounts[home] // in_play,
            advance // in_play,
            central // in_play,
            WHOLE * prey // in_play,
            WHOLE * contesting // in_play,
            WHOLE * following // in_play,
            32 * income // max(income + their_income, 1),
            near + 32,
            far + 32,
            ground,
        ]
        return total + weighed(self._amounts[seat], values)
