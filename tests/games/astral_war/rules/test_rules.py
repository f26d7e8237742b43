import pytest

from engine.core.rules import ONLOOKER
from games.astral_war.rules.actions import LAUNCH, READY, Load
from games.astral_war.rules.events import Revealed
from games.astral_war.rules.state import LOADING, PLACING
from tests.games.astral_war.positions import IDS, Scene, place, steps

WORKED_CASES = {
    "opening": ("", "pa 4, ad 3", "", "PA 1, PB 1", "p2 a1 d3", "P3 A1 B1"),
    "higher offer": ("f10", "fX 10", "F9", "FX 9", "p12 f0 X10", "P8 F9"),
    "equal offers": ("f9", "fX 9", "F9", "FX 9", "p8 f9", "P8 F9"),
    "transfer before attack": ("f3 d4", "df 3", "G6", "Gf 6", "p8 d1 f6", "P8 G6"),
    "the cargo has left": ("f5 d0", "fd 5", "G1", "Gf 1", "p6 d5", "P8 G0 f1"),
    "craft pass": ("f5", "fG 5", "G3", "Gf 3", "p8 G5", "P8 f3"),
    "declined, source lost": ("f5", "fX 5, fd 2", "G3", "Gf 3", "p5", "P8 G0 f3"),
}


@pytest.mark.parametrize("case", WORKED_CASES)
def test_worked_case(case):
    humans, their_orders, aliens, other_orders, *after = WORKED_CASES[case]
    scene = Scene(humans, aliens).turn(their_orders, other_orders)
    assert [scene.holdings(0), scene.holdings(1)] == [set(side.split()) for side in after]


def test_the_map_is_two_halves_each_the_other_turned_round():
    scene = Scene()
    game_map, letters = scene.rules.game_map, {scene.site(letter): letter for letter in IDS}
    half = ["pa", "pb", "ac", "ad", "bd", "be", "cf", "df", "dg", "eg", "fX", "gX", "fG"]
    turned = [lane.swapcase().replace("x", "X") for lane in half]
    lanes = {frozenset((letters[one], letters[other])) for one, other in game_map.lanes}
    assert lanes == set(map(frozenset, half + turned))
    assert (len(game_map.bodies), len(game_map.lanes)) == (17, 26)
    starts = [scene.state.amounts[scene.site(letter)] for letter in IDS]
    assert starts == [4, 1, 1, 2, 2, 2, 4, 4, 8, 4, 1, 1, 2, 2, 2, 4, 4]
    assert (scene.holdings(0), scene.holdings(1)) == ({"p4"}, {"P4"})


def test_a_craft_flies_one_lane():
    assert Scene().refused(0, place("first", "pd")) == "no_lane"


def test_a_side_has_green_1_green_2_and_two_decoys():
    scene = Scene()
    scene.give(0, *steps("pa, pb, pa, ad"))
    assert scene.refused(0, place("first", "pb")) == "craft_out"
    assert scene.refused(0, place("second", "pb")) == "craft_out"
    assert scene.refused(0, place("decoy", "pb")) == "no_decoy"


def test_at_least_one_craft_must_be_placed():
    assert Scene().refused(0, READY) == "no_craft"


def test_a_craft_starts_from_an_owned_body_or_a_neighbour_of_one():
    scene = Scene()
    scene.give(0, place("second", "ad"))
    assert scene.refused(0, place("first", "df")) == "out_of_reach"


def test_craft_may_share_a_lane():
    assert Scene().turn("pa 1, pa 2, pa, pa").holdings(0) == {"p2", "a3"}


def test_placing_is_secret_until_both_are_ready():
    scene = Scene()
    before = scene.match.view(1)
    scene.give(0, *steps("pa 4"), READY)
    assert scene.match.view(1) == before


def test_the_rival_then_sees_the_lanes_but_not_which_craft_is_which():
    one, other = Scene().show("pa 4, ad 3, pb"), Scene().show("pb 1, pa all, ad")
    for viewer in (1, ONLOOKER):
        assert one.match.view(viewer) == other.match.view(viewer)
    assert one.match.view(1).phase == LOADING
    assert len(one.match.view(1).shown[0]) == 3


def test_craft_and_cargo_may_be_swapped_while_loading():
    scene = Scene().show("pa 4, ad 3, pb")
    scene.give(0, *steps("pb 2, -, pa, ad"), LAUNCH)
    scene.give(1, LAUNCH)
    assert scene.holdings(0) == {"p3", "b2"}


def test_cargo_alone_may_be_changed_while_loading():
    scene = Scene().show("pa 4, ad 3")
    scene.give(0, Load("second", 2), LAUNCH)
    scene.give(1, LAUNCH)
    assert scene.holdings(0) == {"p2", "a2", "d2"}


def test_the_lanes_are_fixed_while_loading():
    scene = Scene().show("pa 4, ad 3")
    assert scene.refused(0, place("first", "pb")) == "lanes_fixed"
    assert scene.refused(0, *steps("pa 1, pa 1")) == "lanes_fixed"
    assert scene.refused(0, *steps("pa 1"), LAUNCH) == "bare_lane"


def test_cargo_is_any_amount_up_to_the_whole_worth():
    scene = Scene("a400")
    assert scene.refused(0, *steps("pa 405")) == "cargo"
    scene.give(0, *steps("pa 404"))


def test_all_that_is_there_includes_what_the_first_move_brought():
    assert Scene("a3").turn("pa 4, ad all").holdings(0) == {"p2", "a0", "d7"}


def test_an_empty_green_craft_does_nothing_even_to_an_empty_asteroid():
    scene = Scene("", "a0").turn("pa 0")
    assert scene.holdings(0) == {"p5"}
    assert "You flew empty from Earth to Pebble." in scene.log()


def test_a_lone_decoy_is_a_pass():
    scene = Scene().turn("-, -, pa")
    assert (scene.holdings(0), scene.state.turn, scene.state.phase) == ({"p5"}, 2, PLACING)


def test_all_craft_turn_over_together():
    scene = Scene().turn("pa 4", "PA 1, PB 1")
    view = next(view for event, view in scene.frames if isinstance(event, Revealed))
    assert [len(view.orders(seat).routes) for seat in (0, 1)] == [1, 2]
    assert view.amounts[scene.site("p")] == 4


def test_both_first_moves_come_before_either_second_move():
    scene = Scene("f3 d4", "G6").turn("-, df 4", "Gf 6")
    assert scene.holdings(0) == {"p6", "d4"}
    assert "f6" in scene.holdings(1)


def test_a_move_from_a_body_that_is_not_owned_is_void():
    scene = Scene().turn("ad 1, pa 4")
    assert scene.holdings(0) == {"p1", "a4"}
    assert "You did not own Pebble, so nothing flew to Slate." in scene.log()


def test_cargo_is_cut_to_what_lies_there():
    scene = Scene("a2").turn("ad 6")
    assert scene.holdings(0) == {"p6", "a0", "d2"}
    assert "You meant to send 6, but only 2 lay on Pebble." in scene.log()


@pytest.mark.parametrize(
    ("aliens", "offer", "won"), [("", 3, False), ("", 4, True), ("f4", 4, False), ("f4", 5, True)]
)
def test_a_neutral_price_must_be_met_and_an_enemy_amount_beaten(aliens, offer, won):
    assert (f"f{offer}" in Scene("d9", aliens).turn(f"df {offer}").holdings(0)) == won


@pytest.mark.parametrize(("ours", "theirs", "centre"), [(9, 10, 1), (7, 6, -1), (8, 3, 0)])
def test_the_higher_of_two_offers_must_still_meet_the_price(ours, theirs, centre):
    scene = Scene("f10", "F10").turn(f"fX {ours}", f"FX {theirs}")
    assert scene.state.owners[scene.site("X")] == centre
    assert [scene.rules.worth(scene.state, seat) for seat in (0, 1)] == [
        22 if centre == seat else 18 for seat in (0, 1)
    ]


def test_declined_cargo_does_not_return_in_time_to_defend_its_source():
    scene = Scene("f3", "G9").turn("fX 3", "Gf 1")
    assert scene.holdings(0) == {"p5"}
    assert "You lost 3 minerals: Topaz fell while the cargo was away." in scene.log()


def test_an_accepted_offer_replaces_what_lay_there():
    scene = Scene("d9", "f4").turn("df 6")
    assert ("f6" in scene.holdings(0), scene.state.supply) == (True, 4)


def test_a_flag_stays_on_an_emptied_asteroid():
    assert Scene("d2 a0").turn("da 2").holdings(0) == {"p6", "d0", "a2"}


@pytest.mark.parametrize(
    ("held", "income"), [("", 1), ("a0 b0", 1), ("c0 d0", 2), ("a0 F0 G0", 4), ("X0 f0", 8)]
)
def test_income_is_by_the_best_asteroid_joined_to_the_planet_or_not(held, income):
    assert f"p{4 + income}" in Scene(held).turn().holdings(0)


def test_conquest_wins_at_once():
    scene = Scene("A5", "a9").turn("AP 5", "-, ap 9")
    outcome = scene.match.outcome
    assert (outcome.winners, outcome.ending, outcome.turns) == ((0,), "conquest", 1)
    assert scene.holdings(0) == {"p4", "A0", "P5"}


def test_a_planet_needs_more_than_its_amount():
    assert Scene("A4").turn("AP 4").match.outcome is None


@pytest.mark.parametrize(("theirs", "winners"), [(6, (0,)), (7, ()), (8, (1,))])
def test_if_both_planets_fall_the_larger_margin_wins(theirs, winners):
    scene = Scene("A7", f"a{theirs}").turn("AP 7", f"ap {theirs}")
    assert scene.match.outcome.winners == winners
    assert scene.state.margins == (3, theirs - 4)


@pytest.mark.parametrize(("humans", "winners"), [("a1", (0,)), ("a0", ())])
def test_after_sixty_turns_more_minerals_win(humans, winners):
    scene = Scene(humans)
    for _ in range(60):
        scene.turn()
    outcome = scene.match.outcome
    assert (outcome.winners, outcome.ending, outcome.turns) == (winners, "turn-limit", 60)


def test_the_table_warns_five_turns_ahead():
    scene = Scene(limit="7").turn().turn()
    turns = [line for line in scene.log() if line.startswith("Turn")]
    assert turns == ["Turn 2.", "Turn 3. In 5 turns, whoever has more minerals wins."]


def test_with_no_limit_play_goes_on():
    scene = Scene(limit="none")
    for _ in range(61):
        scene.turn()
    assert scene.match.outcome is None


def test_sealed_orders_fly_as_placed_with_nothing_seen_before():
    scene = Scene(orders="sealed")
    assert scene.refused(0, *steps("pa 4"), READY) == "launch_now"
    scene.give(0, *steps("pa 4"), LAUNCH)
    scene.give(1, *steps("PA 1"), LAUNCH)
    assert isinstance(scene.frames[1][0], Revealed)
    assert scene.holdings(0) == {"p1", "a4"}


def test_stats_count_captures_declined_offers_and_decoys():
    scene = Scene("f5", limit="1").turn("fX 5, pa 1, pb", "PA 1, -, PB, PB")
    assert scene.match.outcome.stats == {"captures": 2, "declined": 1, "decoys": 3}


def test_the_log_tells_each_step_with_its_numbers_and_its_rule():
    assert Scene("f3 d4", "G6").turn("df 3, -, pa", "Gf 6, PA 1").log()[2:] == [
        "Your decoy was found out.",
        "The first moves fly.",
        "You moved 3 to Topaz, making 6 before the attack arrived.",
        "Bolt sent 6 against Topaz, too few to beat the 6 there.",
        "Bolt got 6 minerals back on Citrine.",
        "The second moves fly.",
        "Bolt won Rust: 1 pays its price of 1.",
        "You earned 4 minerals from Topaz.",
        "Bolt earned 4 minerals from Citrine.",
        "Turn 2.",
    ]


def test_as_printed_declined_cargo_whose_source_has_fallen_goes_to_its_planet():
    scene = Scene("f5", "G3", declined="safe").turn("fX 5, fd 2", "Gf 3")
    assert (scene.holdings(0), scene.state.supply) == ({"p10"}, 0)
    assert "Topaz fell while your cargo was away, so the 5 went to Earth." in scene.log()


def test_safe_cargo_still_returns_to_a_source_that_stands():
    assert Scene("f5", declined="safe").turn("fX 5").holdings(0) == {"p8", "f5"}


def test_safe_cargo_is_lost_with_the_planet():
    scene = Scene("p4", "a3 b9", declined="safe").turn("pb 4", "ap 3")
    assert (scene.holdings(0), scene.holdings(1)) == (set(), {"P4", "a0", "b9", "p3"})


def test_the_printed_rules_are_sealed_endless_and_safe():
    rules = Scene(rules="printed").rules
    assert (rules.sealed, rules.limit, rules.game_map.safe_cargo) == (True, None, True)
