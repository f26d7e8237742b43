"""The jam detector, held against a search that shares no code with it."""

from collections import Counter, deque

import pytest

from engine.core.chance import Rng
from games.space_dash.rules.actions import Lift
from games.space_dash.rules.events import Regrouped
from games.space_dash.rules.state import EMPTY, Tableau
from tests.games.space_dash.positions import STUCK, listen, play, race
from tests.support import match_of


def shifts_needed(tableau, centre, build):
    """Tries every run of shifts, shortest first. None if none turns up or bares a card."""

    def fits_centre(card):
        return card % 5 == 4 or card + 1 in centre

    def builds(card, under):
        rise = card % 5 - under % 5
        return card // 5 != under // 5 and (rise == 1 or (build == "any" and rise > 0))

    seen, queue = set(), deque([(tableau.up, 0)])
    while queue:
        piles, shifts = queue.popleft()
        for pile, down in zip(piles, tableau.down, strict=True):
            if fits_centre(pile[-1]) if pile else down:
                return shifts
        for source, pile in enumerate(piles):
            for target, other in enumerate(piles):
                if pile and (not other or builds(pile[-1], other[-1])):
                    after = list(piles)
                    after[source], after[target] = pile[:-1], (*other, pile[-1])
                    if (position := frozenset(zip(after, tableau.down, strict=True))) not in seen:
                        seen.add(position)
                        queue.append((after, shifts + 1))
    return None


def generated(cards, rng):
    """A tableau that could have been built, and a centre that takes few of its top cards."""
    pool = [card for card in cards.all if card not in cards.all_openers]
    rng.mix(pool)
    piles = [[] for _ in range(5)]
    for card in sorted(pool[: 6 + rng.below(8)], key=lambda card: card % 5 + 2 * rng.random()):
        if fitting := [pile for pile in piles if not pile or pile[-1] in cards.stacking[card]]:
            rng.choice(fitting).append(card)
    depth = rng.random()
    down = tuple(int(bool(pile) and rng.random() < depth) for pile in piles)
    centre = [rng.choice(pool) + 1 for _ in range(rng.below(3))]
    return Tableau(tuple(map(tuple, piles)), down), [*centre, EMPTY]


def compare(build, positions):
    cards, rng, lengths = match_of("space-dash", 3, build=build).rules.cards, Rng(build), Counter()
    for _ in range(positions):
        tableau, centre = generated(cards, rng)
        needed = shifts_needed(tableau, centre, build)
        assert cards.can_go_on(tableau, centre) == (needed is not None), (tableau, centre)
        if needed:
            assert {way.length for way in cards.ways_on(tableau, centre)} == {needed}
        lengths[needed] += 1
    return lengths


@pytest.mark.parametrize(("build", "positions"), [("next", 1500), ("any", 150)])
def test_the_table_never_misses_a_jam_and_never_calls_a_false_one(build, positions):
    lengths = compare(build, positions)
    assert lengths[None] > positions / 100
    assert (
        sum(count for needed, count in lengths.items() if needed and needed > 3) > positions / 100
    )


def test_in_a_jam_all_regroup_and_the_centre_stays():
    match = race(
        ["q3 c2 / c1", "q2 / q1", "s2 / s1", "t2 / t1", "q4 / s4"], STUCK, STUCK, centre="s5"
    )
    events = listen(match)
    match.submit(1, (Lift(0),))
    play(match, 0, 4, 0)
    state = match.state
    assert events[-1] == Regrouped()
    assert state.jams == events.count(Regrouped())
    assert state.centre[0] == match.rules.cards.labels.index("star_4")
    assert state.hands == [None] * 3
    for tableau in state.tableaus:
        assert tableau.down == (1,) * 5
        assert [len(up) for up in tableau.up] == [1] * 5
    assert not match.rules.cards.jammed(state)


def test_moves_that_lead_to_nothing_new_do_not_put_off_a_jam():
    match = race(["c1 q2", "s1", "s4"], STUCK, STUCK, centre="s5")
    play(match, 0, 2, 0)
    assert match.state.jams


def test_one_players_long_way_on_is_no_jam():
    match = race(["t1 / c2 q3 s4", "t3", "t2", "s1", "q4 / c4"], STUCK, STUCK, centre="c5")
    play(match, 0, 4, 0)
    assert not match.state.jams


def test_a_deal_that_is_jammed_from_the_start_is_regrouped_before_go():
    deck = ["circle_1", "star_5", "square_1", "star_4", "star_3", "star_1"]
    deck += ["circle_5", "circle_3", "circle_2", "triangle_1"]
    deck += ["square_5", "square_4", "square_3", "square_2", "circle_4"]
    match = match_of("space-dash", 3, stacked={f"deck:{seat}": deck for seat in range(3)})
    assert match.state.jams
    assert match.state.tableaus[0].down == (3,) * 5
