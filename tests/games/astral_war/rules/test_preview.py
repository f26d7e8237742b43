import pytest

from engine.core.chance import Rng
from games.astral_war.rules.flight import fly
from games.astral_war.rules.preview import danger, has_defence, legs, looming, reaches
from games.astral_war.rules.state import ALL
from tests.games.astral_war.positions import Scene, steps


def planned(scene, orders):
    assert scene.match.revise(0, steps(orders)) is None
    view = scene.match.view(0)
    return scene.rules.game_map, view, 0, view.orders(0).plan


def test_a_second_move_counts_on_what_the_first_brings():
    first, second = legs(*planned(Scene("d3 g8", "F4"), "dg 3, gF 7"))
    assert (first.kind, first.there - first.cargo) == ("transfer", 0)
    assert (second.kind, second.there, second.arriving, second.needed) == ("attack", 11, 3, 5)
    assert second.succeeds


def test_a_second_move_is_void_after_an_offer_that_falls_short():
    first, second = legs(*planned(Scene("d3"), "df 3, fX all"))
    assert (first.needed, first.succeeds, second.kind) == (4, False, "void")


def test_a_target_is_contested_only_if_the_rival_can_land_there_by_then():
    assert not legs(*planned(Scene("f9", "D9"), "fX 9"))[0].contested
    assert legs(*planned(Scene("f9", "D9"), "-, fX 9"))[1].contested


@pytest.mark.parametrize(
    ("humans", "aliens", "orders", "expected"),
    [
        ("", "d5", "-, -, pa", (5, 4)),
        ("", "d4", "-, -, pa", None),
        ("", "d4", "pb 1", (4, 3)),
        ("", "f50", "pb 4", None),
        ("", "d3 a3", "-, -, pa", (6, 4)),
        ("b3", "a6", "bp 3", None),
        ("b3", "a6", "-, bp 3", (6, 4)),
        ("a9 b9", "d5", "-, -, pa", None),
        ("A9", "d9", "AP 9", None),
    ],
)
def test_the_planet_is_open_just_when_some_rival_plan_takes_it(humans, aliens, orders, expected):
    found = danger(*planned(Scene(humans, aliens), orders))
    assert (found and (found.offer, found.defence)) == expected


@pytest.mark.parametrize(("shown", "is_open"), [("da, ap", True), ("da, bp", False)])
def test_once_the_lanes_are_shown_only_they_are_a_danger(shown, is_open):
    scene = Scene("", "d9 a0 b0").show("-, -, pa", shown)
    assert bool(danger(*planned(scene, "-, -, pa"))) == is_open


@pytest.mark.parametrize(
    ("humans", "aliens", "orders", "why"),
    [
        (
            "A5",
            "",
            "AP all",
            "5 beats the 4 on Zorn, and wins the war unless more arrive there first.",
        ),
        ("b3", "a6", "bp 3", "It keeps Earth safe from the 6 that could land there this turn."),
        ("d9", "f4", "df 9", "Taking Topaz wipes out the 4 that lie there, if they stay."),
        ("", "", "pa 4, ad 3", "Taking Slate raises your income to 2."),
    ],
)
def test_a_hint_says_what_the_plan_is_for(humans, aliens, orders, why):
    scene = Scene(humans, aliens)
    assert scene.words.why(scene.match.view(0), steps(orders)) == why


def test_a_hint_names_the_real_cargo():
    scene = Scene()
    said = scene.words.move(scene.match.view(0), steps("pa all, ad 3, pb"))
    assert said == "Send 4 from Earth to Pebble, then 3 on to Slate. Add a decoy."


def test_cargo_that_returns_is_said_to_come_back():
    scene = Scene()
    said = scene.words.move(scene.match.view(0), steps("pa 4, ap 3"))
    assert said == "Send 4 from Earth to Pebble, then bring 3 back."


def test_the_table_says_so_when_both_planets_fall():
    scene = Scene("A7", "a5").turn("AP 7", "ap 5")
    said = scene.words.prompt(scene.match.view(0)).text
    assert said == "Both planets fell. You won by the larger margin, 3 to 1."


@pytest.mark.parametrize(
    ("humans", "aliens", "body", "expected"),
    [
        ("p4", "", "d", [(4, 5), (0, 0)]),  # it waits next door for a turn's income
        ("p4 d3", "", "f", [(3, 7), (0, 4)]),  # two stacks merge on the way
        ("p0 d3", "", "X", [(0, 0), (0, 4)]),  # too little to pay its way
        ("p0 d9", "f9", "G", [(0, 9), (9, 9)]),  # round the stack that it cannot beat
        ("p2 a1 b5 d0", "", "p", [(8, 10), (0, 0)]),  # on its own body, all that would lie there
    ],
)
def test_what_each_side_can_get_to_a_body(humans, aliens, body, expected):
    scene = Scene(humans, aliens)
    found = reaches(scene.rules.game_map, scene.match.view(0), scene.site(body))
    assert [(now.amount, later.amount) for now, later in found] == expected


def test_what_can_reach_a_body_this_turn_keeps_to_the_shown_lanes():
    scene = Scene("", "F9").show("-, -, pa", "FD 9")
    now, later = reaches(scene.rules.game_map, scene.match.view(0), scene.site("X"))[1]
    assert (now.amount, later.amount >= 9) == (0, True)


def largest_offer(game_map, owners, amounts, goal, move=0):
    """Of the Humans, by flying every whole stack down every lane for two turns."""
    if move == 4:
        return 0
    if move == 2:
        amounts = amounts[:]
        held = (n for site, n in enumerate(game_map.incomes) if owners[site] == 0)
        amounts[game_map.planets[0]] += max(held)
    best = largest_offer(game_map, owners, amounts, goal, move + 1)
    for source in (site for site, owner in enumerate(owners) if owner == 0 and amounts[site]):
        for target in game_map.neighbours[source]:
            if target == goal:
                best = max(best, amounts[source])
            elif game_map.distances[goal][target] < 4 - move:
                after = owners[:], amounts[:]
                fly(*after, ((source, target, ALL), None), game_map)
                best = max(best, largest_offer(game_map, *after, goal, move + 1))
    return best


def test_the_reach_is_what_trying_every_move_finds():
    rng = Rng("reach")
    for _ in range(60):
        goal, *letters = sorted("abcdefgXDFG", key=lambda _: rng.random())
        held = [f"{letter}{rng.below(12)}" for letter in letters]
        scene = Scene(" ".join(held[:4]), " ".join(held[4:6]))
        game_map, state, site = scene.rules.game_map, scene.state, scene.site(goal)
        _, later = reaches(game_map, scene.match.view(0), site)[0]
        assert later.amount == largest_offer(game_map, state.owners, state.amounts, site), held


@pytest.mark.parametrize(
    ("orders", "expected"), [("-, -, pa", None), ("ad all, dg all", (12, 8)), ("ap all", None)]
)
def test_a_march_on_the_planet_is_seen_while_it_can_still_be_stopped(orders, expected):
    game_map, view, seat, plan = planned(Scene("p4 a9", "G12"), orders)
    assert danger(game_map, view, seat, plan) is None
    found = looming(game_map, view, seat, plan)
    assert (found and (found.offer, found.defence)) == expected


def test_a_march_that_was_warned_of_leaves_no_defence_a_turn_later():
    scene = Scene("p4 a9", "G12").turn("ad all, dg all", "Gf all, fd all")
    assert not has_defence(scene.rules.game_map, scene.match.view(0), 0)
