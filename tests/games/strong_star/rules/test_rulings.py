"""Each ruling of docs/games/strong-star.md, in its order."""

from dataclasses import replace

from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import ONLOOKER
from games.strong_star.content import GrooveCard
from games.strong_star.rules.actions import END_TURN, PASS, READY, Attack, Equip, Field, Play, Use
from games.strong_star.rules.events import Missed, RushBegan
from games.strong_star.rules.state import HIDDEN
from games.strong_star.rules.vocabulary import Ability
from tests.games.strong_star.positions import ANN, BOB, CAT, Scene, box_with, side
from tests.support import edition_of, match_of, setup_of

DECKS = "big_bang,solo_act"


def begun(*stars, seed=1):
    match = match_of("strong-star", 2, seed, decks=DECKS)
    assert match.submit(0, (*map(Field, stars), READY)) is None
    assert match.submit(1, (Field("madame_vermilion"), READY)) is None
    return match


def test_starting_stars_are_chosen_in_secret_and_revealed_together():
    match = match_of("strong-star", 2, decks=DECKS)
    before = match.view(1)
    match.submit(0, (Field("pip_pulsar"), Field("tempo_nova"), READY))
    assert match.view(1) == before
    match.submit(1, (Field("madame_vermilion"), READY))
    rival = match.view(1).table.bands[0]
    assert [star.card.id for star in rival.stars] == ["pip_pulsar", "tempo_nova"]


def test_a_seat_must_start_a_star_of_its_own_deck():
    match = match_of("strong-star", 2, decks=DECKS)
    assert match.refusal(0, (READY,)).reason == "no_leader"
    for card in ("madame_vermilion", "double_time"):
        assert match.refusal(0, (Field(card),)).reason == "not_a_spare_star"


def test_each_draws_three_and_the_first_player_then_draws():
    bands = begun("tempo_nova").state.bands
    assert [(len(band.hand), len(band.deck)) for band in bands] == [(4, 5), (3, 6)]


def test_the_rest_of_the_deck_lies_in_one_order_whichever_stars_start():
    def order(match):
        band = match.state.bands[0]
        return [card for card in band.hand + band.deck[::-1] if card != "pip_pulsar"]

    assert order(begun("tempo_nova")) == order(begun("tempo_nova", "pip_pulsar"))


def test_which_deck_a_seat_brings_is_open_but_its_hand_and_order_are_not():
    table = begun("tempo_nova").view(1).table
    assert table.bands[0].deck_id == "big_bang"
    assert {*table.bands[0].hand, *table.bands[0].deck, *table.bands[1].deck} == {HIDDEN}
    assert HIDDEN not in table.bands[1].hand


def test_two_players_may_bring_the_same_deck():
    bands = match_of("strong-star", 2, decks="backlash,backlash").state.bands
    assert sorted(bands[0].deck) == sorted(bands[1].deck)
    assert bands[0].deck != bands[1].deck


def test_seats_that_name_no_deck_are_dealt_different_ready_ones_by_the_seed():
    def dealt(seed, **options):
        return [band.deck_id for band in match_of("strong-star", 6, seed, **options).state.bands]

    assert len(set(dealt(1))) == 6
    assert dealt(1) == dealt(1) != dealt(2)
    mixed = dealt(1, decks="dealt,backlash,dealt,dealt,dealt,dealt")
    assert (mixed[1], len(set(mixed))) == ("backlash", 6)


def test_after_the_first_attack_only_instants_may_be_played():
    hand = ("power_chord", "rimshot", "gravity_amp", BOB)
    scene = Scene(side(hand=hand, gear=["laser_harp"]), side()).attack()
    late = (Play(hand[0], 1, ANN), Equip(hand[2], 1), Play(BOB), Use("laser_harp", 1, ANN))
    assert {scene.refusal(action) for action in late} == {"attacked_already"}
    assert scene.refusal(Play("rimshot", 1, ANN)) is None


def test_nobody_attacks_in_the_first_round_whoever_starts():
    setup = replace(setup_of("strong-star", 3, decks="solo_act,solo_act,solo_act"), first=2)
    match, could = Match(edition_of("strong-star").rules(setup), 1), []
    for seat in range(3):
        match.submit(seat, (Field("madame_vermilion"), READY))
    while len(could) < 4:
        (seat,) = match.waiting()
        if not match.window:
            could.append((seat, any(isinstance(a, Attack) for a in match.legal(seat))))
        match.submit(seat, (PASS if match.window else END_TURN,))
    assert could == [(2, False), (0, False), (1, False), (2, True)]


def test_drawing_from_an_empty_deck_puts_the_player_out_at_once():
    outcome = Scene(side(), side(deck=())).end().outcome
    assert (outcome.winners, outcome.ending) == ((0,), "deck-out")


def test_a_card_that_draws_from_an_empty_deck_puts_its_player_out_too():
    scene = Scene(side(hand=["double_time"], deck=()), side(), side()).play("double_time", 0, ANN)
    assert scene.state.losers == (0,)
    assert scene.actor == 1


def test_a_rush_starts_the_moment_that_the_deck_is_empty_and_lasts_that_turn():
    scene = Scene(side(hand=["double_time", "da_capo"], deck=["rimshot"]), side())
    scene.play("double_time", 0, ANN)
    assert RushBegan(0) in scene.events
    assert scene.play("da_capo", 0, "double_time").bands[0].rush
    assert not scene.end().bands[0].rush


def test_in_a_rush_each_star_attacks_once():
    scene = Scene(side(ANN, BOB, deck=()), side(), rush=True).attack(ANN)
    assert scene.refusal(Attack(ANN, 0, 1, ANN)) == "star_has_attacked"
    assert scene.attack(BOB).hurt(1) == [6]


def test_a_rush_that_an_attack_starts_frees_the_stars_that_have_not_attacked():
    scene = Scene(side("pip_pulsar", BOB, deck=["rimshot"]), side()).attack("pip_pulsar", strike=1)
    assert scene.state.attackers() == [1]


def test_otherwise_there_is_one_attack_by_any_star_on_any_enemy_star():
    scene = Scene(side(ANN, BOB), side(), side(ANN, CAT)).attack(BOB, CAT, seat=2)
    assert scene.hurt(2) == [0, 3]
    assert scene.refusal(Attack(ANN, 0, 1, ANN)) == "one_attack"


def test_a_star_cannot_be_played_with_three_on_the_field():
    scene = Scene(side(ANN, BOB, hand=[CAT, "pip_pulsar"]), side()).play(CAT)
    assert scene.stars(0) == [ANN, BOB, CAT]
    assert scene.refusal(Play("pip_pulsar")) == "field_full"


def test_stars_slide_left_and_equipment_stays_in_its_slot():
    scene = Scene(side(), side((ANN, 19), BOB, CAT, gear=[None, "lunar_platforms"])).attack()
    assert scene.stars(1) == [BOB, CAT]
    assert scene.left(1) == [20, 20 + scene.rules.cards["lunar_platforms"].health]


def test_equipment_under_an_empty_slot_is_equipped_to_the_leader():
    scene = Scene(side(ANN, BOB, gear=[None, None, "diamond_pick"], deck=()), side(), rush=True)
    assert scene.attack(BOB).hurt(1) == [3]
    assert scene.attack(ANN).hurt(1) == [7]


def test_health_and_remaining_health_move_together_with_equipment():
    scene = Scene(side((ANN, 6), hand=["lunar_platforms", BOB]), side()).equip("lunar_platforms", 1)
    assert (scene.left(0), scene.bands[0].health(0)) == ([19], 25)
    assert scene.play(BOB).left(0) == [14, 25]


def test_a_star_falls_when_the_equipment_that_kept_it_alive_leaves():
    scene = Scene(side((ANN, 21), BOB, gear=["lunar_platforms"], hand=["laser_harp"]), side())
    assert scene.equip("laser_harp").stars(0) == [BOB]


def test_both_changes_of_a_replacement_apply_before_deaths_are_checked():
    scene = Scene(side((ANN, 22), gear=["lunar_platforms"], hand=["nebula_cape"]), side())
    assert scene.equip("nebula_cape").left(0) == [1]


def test_deaths_are_checked_again_until_none_is_left():
    scene = Scene(side(), side((ANN, 19), (BOB, 22), CAT, gear=[None, "lunar_platforms"])).attack()
    assert scene.stars(1) == [CAT]


def test_a_player_with_no_star_is_out_whatever_is_in_their_hand():
    outcome = Scene(side(), side((ANN, 17), hand=[BOB])).attack().outcome
    assert (outcome.winners, outcome.ending) == ((0,), "knock-out")


def test_nothing_more_resolves_once_one_player_is_left():
    scene = Scene(side("pip_pulsar", deck=()), side((ANN, 19), gear=["urchin_jacket"]), rush=True)
    assert scene.attack("pip_pulsar", strike=1).outcome.winners == (0,)
    assert scene.hurt(0) == [0]


def test_charge_equipment_may_be_used_as_often_as_it_has_charges():
    scene = Scene(side(gear=["laser_harp"]), side())
    for _ in range(3):
        scene.use("laser_harp", 1, ANN)
    assert scene.end().end().refusal(Use("laser_harp", 1, ANN)) == "no_charges"


def test_other_equipment_may_be_used_once_a_turn():
    scene = Scene(side(gear=["runaway_metronome"]), side()).use("runaway_metronome")
    assert scene.refusal(Use("runaway_metronome")) == "used_already"
    assert scene.end().end().refusal(Use("runaway_metronome")) is None


def test_equipment_cannot_be_used_in_another_players_turn():
    scene = Scene(side(), side(hand=["rimshot"], gear=["laser_harp"])).attack(wait=True)
    assert scene.refusal(Use("laser_harp", 0, ANN)) == "instants_only"


def test_every_card_use_attack_and_end_of_turn_may_be_answered_in_turn_order():
    mine = {"hand": [BOB, "gravity_amp", "power_chord"], "gear": ["laser_harp"]}
    deeds = [Play(BOB), Equip("gravity_amp", 1), Play("power_chord", 2, ANN)]
    for action in (*deeds, Use("laser_harp", 2, ANN), Attack(ANN, 0, 2, ANN), END_TURN):
        scene = Scene(side(**mine), side(hand=["rimshot"]), side(hand=["rimshot"]))
        assert scene.do(action, wait=True).actor == 1
        assert scene.do(PASS, wait=True).actor == 2


def test_the_window_at_a_turns_end_is_the_last_before_the_next_draw():
    scene = Scene(side(), side(hand=["one_more_song"], deck=(), discard=["da_capo"]))
    scene.end(wait=True).play("one_more_song")
    assert (scene.outcome, scene.bands[1].hand) == (None, ("da_capo",))


def test_answers_resolve_last_in_first_out():
    scene = Scene(side(hand=["rimshot"]), side((ANN, 18), hand=["second_wind"])).attack(wait=True)
    scene.play("second_wind", 1, ANN, wait=True).play("rimshot", 1, ANN)
    assert scene.outcome.winners == (0,)


def test_what_still_waits_may_be_answered_again():
    scene = Scene(side(), side(hand=["rimshot", "sudden_rest"])).attack(wait=True)
    scene.play("rimshot", 0, ANN, wait=True).play("sudden_rest", 1, ANN)
    assert (scene.hurt(0), scene.hurt(1)) == ([2], [0])


def test_targets_follow_stars_not_slots():
    scene = Scene(side(), side((ANN, 19), BOB, CAT), side(hand=["rimshot"]))
    scene.attack(target=BOB, seat=1, wait=True).play("rimshot", 1, ANN)
    assert (scene.stars(1), scene.hurt(1)) == ([BOB, CAT], [3, 0])


def test_an_effect_whose_target_has_gone_is_spent_and_does_nothing():
    scene = Scene(side(hand=["power_chord"]), side((ANN, 19), BOB), side(hand=["rimshot"]))
    scene.play("power_chord", 1, ANN, wait=True).play("rimshot", 1, ANN)
    assert (scene.hurt(1), scene.bands[0].discard) == ([0], ("power_chord",))
    assert Missed(0, "power_chord") in scene.events


def test_an_attack_whose_attacker_has_gone_is_spent_and_does_nothing():
    scene = Scene(side((ANN, 19), BOB), side(hand=["rimshot"])).attack(wait=True)
    assert scene.play("rimshot", 0, ANN).hurt(1) == [0]
    assert not scene.bands[1].provoked
    assert scene.refusal(Attack(BOB, 0, 1, ANN)) == "one_attack"


def test_a_card_that_needs_a_choice_cannot_be_played_with_nothing_to_choose():
    scene = Scene(side(hand=["unplugged_blues", "da_capo", "dead_air", "stage_dive"]), side())
    assert not [a for a in scene.rules.legal(scene.state, 0) if isinstance(a, Play)]
    assert scene.refusal(Play("unplugged_blues", 1, None)) == "no_aim.enemy_gear"


def test_leader_abilities_apply_before_equipment():
    scene = Scene(side(), side("echo_eclipse", gear=["urchin_jacket"]))
    scene.attack(target="echo_eclipse")
    sources = [event.effect.source for event in scene.events if hasattr(event, "effect")]
    assert sources == ["echo_eclipse", "urchin_jacket"]


def test_a_leaders_guard_wins_over_equipment_that_pierces():
    foe = side("grandpa_gravity", BOB, gear=[None, "vacuum_earplugs"])
    assert Scene(side(gear=["diamond_pick"]), foe).attack(target=BOB).hurt(1) == [0, 3]


def test_a_window_looks_the_same_whether_or_not_a_seat_holds_an_instant():
    def seen(hand, deck):
        scene = Scene(side(), side(hand=[hand], deck=[deck])).attack(wait=True)
        during = (scene.rules.window(scene.state), scene.view(0), scene.view(ONLOOKER))
        return during, scene.do(PASS).view(0), scene.events

    assert seen("rimshot", "da_capo") == seen("da_capo", "rimshot")


def test_a_seat_that_everybody_knows_to_have_no_instant_is_not_asked():
    scene = Scene(side(), side(deck=["rimshot"]), side(hand=["da_capo"], discard=["rimshot"]))
    assert scene.attack(seat=1, wait=True).rules.window(scene.state) is None


def test_provoked_lasts_from_a_hit_even_for_nothing_to_the_end_of_the_next_own_turn():
    scene = Scene(side(), side(hand=["sudden_rest"])).attack(wait=True).play("sudden_rest", 1, ANN)
    assert scene.hurt(1) == [0]
    assert scene.end().bands[1].provoked
    assert not scene.end().bands[1].provoked


def test_attacked_fires_even_if_the_hit_is_fatal_while_the_owner_is_still_in():
    scene = Scene(side(), side((ANN, 19), BOB, gear=["urchin_jacket"])).attack()
    assert scene.hurt(0) == [2]


def test_the_weakest_enemy_of_equals_is_the_first_in_turn_order_then_the_leftmost():
    foes = side(ANN, (BOB, 5), (CAT, 5)), side((ANN, 5))
    scene = Scene(side(gear=["doomed_guitar"], hand=["gravity_amp"]), *foes).equip("gravity_amp")
    assert (scene.hurt(1), scene.hurt(2)) == ([0, 8, 5], [5])


def test_a_cut_never_takes_the_last_card():
    scene = Scene(side(hand=["early_curfew"]), side(deck=["rimshot"])).play("early_curfew", 1)
    assert scene.bands[1].deck == ("rimshot",)


def test_each_card_returns_to_the_deck_once_a_game():
    scene = Scene(side(hand=["da_capo"], discard=["rimshot", "dead_air"]), side())
    scene.bands[0].recycled = ("rimshot",)
    assert scene.refusal(Play("da_capo", 0, "rimshot")) == "returned_already"


def test_replaced_equipment_is_the_top_discard_even_if_its_bearer_falls():
    mine = side((ANN, 21), BOB, gear=["flight_case"], hand=["gravity_amp"], deck=())
    band = Scene(mine, side()).equip("gravity_amp").bands[0]
    assert (band.deck, band.discard) == (("flight_case",), (ANN,))


def test_to_scrap_equipment_is_not_to_replace_it():
    scene = Scene(side(hand=["unplugged_blues"]), side(gear=["doomed_guitar"]))
    assert scene.play("unplugged_blues", 1, "doomed_guitar").hurt(0) == [0]


def test_a_player_may_knock_their_own_last_star_out():
    burn = GrooveCard(name="Burn", effects=(Ability(do="damage", n=20, to="band"),))
    scene = Scene(side(hand=["burn"]), side(), box=box_with(grooves={"burn": burn}))
    assert scene.play("burn").outcome.winners == (1,)


def test_what_everybody_saw_return_to_an_empty_deck_is_never_imagined_in_the_hand():
    mine = side(hand=["da_capo", "rimshot", "dead_air"], deck=(), discard=["power_chord"])
    scene, rng = Scene(mine, side()).play("da_capo", 0, "power_chord"), Rng(1)
    assert {scene.rules.imagine(scene.view(1), rng).bands[0].deck for _ in range(20)} == {
        ("power_chord",)
    }
