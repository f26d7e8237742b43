import pytest

from games.astral_war.rules.preview import danger, legs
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
        ("A5", "", "AP all", "5 beats the 4 on Zorn, and that wins the war."),
        ("b3", "a6", "bp 3", "It keeps Earth safe from the 6 that could land there this turn."),
        ("d9", "f4", "df 9", "Taking Topaz wipes out the 4 that lie there."),
        ("", "", "pa 4, ad 3", "Slate raises your income to 2."),
    ],
)
def test_a_hint_says_what_the_plan_is_for(humans, aliens, orders, why):
    scene = Scene(humans, aliens)
    assert scene.words.why(scene.match.view(0), steps(orders)) == why


def test_a_hint_names_the_real_cargo():
    scene = Scene()
    said = scene.words.move(scene.match.view(0), steps("pa all, ad 3, pb"))
    assert said == "Send 4 from Earth to Pebble, then 3 on to Slate."
