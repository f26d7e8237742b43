"""What the opponents must be able to see."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.library import Library
from engine.core.chance import Rng
from engine.core.match import Match
from games.strong_star import GAME
from games.strong_star.bots.guide import StarGuide
from games.strong_star.bots.openings import opening
from games.strong_star.bots.search import last_chance, lethal_line
from games.strong_star.bots.traits import traits
from games.strong_star.rules.actions import PASS, READY, EndTurn, Field, Play
from games.strong_star.rules.preview import answer_matters
from games.strong_star.rules.state import Band
from tests.games.strong_star.positions import ANN, BOB, CAT, Scene, box_with, side
from tests.support import edition_of, match_of, setup_of

TODAY = box_with(grooves=edition_of("strong-star").content.pool.grooves)


def choice(scene, level="normal"):
    seat, rules = scene.actor, scene.rules
    bot = GAME.levels[level](rules, seat, Rng("bot"))
    return bot.choose(scene.view(seat), rules.legal(scene.state, seat), Budget(40))[0]


def whole_turn(scene, level):
    while not scene.outcome and scene.state.turn == 0:
        scene.do(choice(scene, level))
    return scene


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_draws_its_last_card_for_a_lethal_rush_and_only_then(level):
    mine = side(ANN, BOB, hand=["double_time", "grand_finale"], deck=["dead_air"])
    assert whole_turn(Scene(mine, side((ANN, 8))), level).outcome.winners == (0,)
    if level == "normal":
        assert whole_turn(Scene(mine, side((ANN, 7))), level).bands[0].deck


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_never_draws_from_an_empty_deck_by_choice(level):
    mine = side("pip_pulsar", hand=["double_time"], gear=["runaway_metronome"], deck=())
    scene = whole_turn(Scene(mine, side(deck=()), rush=True), level)
    assert scene.outcome.winners == (0,)


def test_normal_holds_an_instant_until_it_saves_a_star():
    def answer(damage):
        mine = side(("tempo_nova", damage), "tuba_boulder", hand=["second_wind"])
        scene = Scene(side("echo_eclipse", "sunspot_sal"), mine)
        return choice(scene.attack("echo_eclipse", "tempo_nova", wait=True))

    assert (answer(1), answer(10)) == (PASS, Play("second_wind", 1, "tempo_nova"))


def test_normal_returns_a_card_in_the_last_window_before_a_fatal_draw():
    scene = Scene(side(), side(hand=["one_more_song"], deck=(), discard=[BOB])).end(wait=True)
    assert choice(scene) == Play("one_more_song")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_does_not_count_on_a_fatal_draw_that_the_rival_can_put_off(level):
    def scene(card):
        mine = side((ANN, 17), deck=["fog_machine", "tape_loop"])
        return Scene(mine, side((ANN, 14), hand=[card], deck=(), discard=[BOB]))

    def chance_by_waiting(scene):
        return StarGuide(scene.rules).glance(scene.state, 0, Rng())[(EndTurn(),)]

    assert chance_by_waiting(scene("second_wind")) == 1
    assert chance_by_waiting(scene("one_more_song")) < 0.5
    assert choice(scene("one_more_song"), level) != EndTurn()


def test_a_last_turn_may_hurt_the_rival_just_enough_that_putting_off_the_draw_would_fell_them():
    mine = side(hand=["rimshot", "power_chord"], deck=())
    theirs = side((ANN, 10), (BOB, 10), hand=["one_more_song"], deck=(), discard=[CAT])
    scene = Scene(mine, theirs, box=TODAY, rush=True)
    assert not lethal_line(scene.rules, scene.state, 0, Rng())
    *plays, last = last_chance(scene.rules, scene.state, 0, Rng())
    for play in plays:
        scene.do(play)
    assert last == EndTurn() and 0 < max(scene.left(1)) <= 7


def test_no_rival_has_a_taste_for_healing_the_unhurt():
    def shown(damage):
        scene = Scene(side((ANN, damage), hand=["second_wind"]), side())
        return traits(scene.rules, scene.view(), 0, (Play("second_wind", 0, ANN),)).get("shelters")

    assert (shown(0), shown(4)) == (None, 1)


@pytest.mark.parametrize(("discard", "asked"), [((), False), ((CAT,), True)])
def test_an_instant_that_could_only_hurt_its_own_band_is_no_reason_to_ask(discard, asked):
    scene = Scene(side(), side(hand=["one_more_song"], discard=discard), box=TODAY).attack(
        wait=True
    )
    assert answer_matters(scene.rules, scene.view(1)) == asked
    assert StarGuide(scene.rules).unasked(scene.view(1), (PASS,)) != asked


def test_normal_follows_its_decks_advice_for_a_duel_and_for_a_crowd():
    def stars(seats):
        match = match_of("strong-star", seats, decks=",".join(["big_bang"] * seats))
        bot = GAME.levels["normal"](match.rules, 0, Rng("bot"))
        *fields, last = bot.choose(match.view(0), match.legal(0), Budget())
        assert (last, {type(step) for step in fields}) == (READY, {Field})
        return tuple(step.card for step in fields)

    deck = edition_of("strong-star").content.decks["big_bang"]
    assert deck.opening == stars(2) != stars(5) == deck.crowd_opening


def test_a_deck_with_no_advice_is_led_by_its_best_leader():
    rules = Scene(side(hand=["echo_eclipse"]), side()).rules
    assert opening(rules, Band("deck_0", ())) == ("echo_eclipse", ANN)


def test_the_odds_follow_health_and_the_clock():
    def odds(mine, theirs):
        scene = Scene(mine, theirs)
        return StarGuide(scene.rules).evaluate(scene.state)[0]

    assert odds(side((ANN, 17)), side()) < 0.35 < 0.65 < odds(side(), side((ANN, 17)))
    assert odds(side(deck=[BOB]), side(deck=())) > 0.85


def test_normal_beats_random():
    edition, wins = edition_of("strong-star"), 0
    for seed in range(20):
        setup = setup_of("strong-star", "random,normal", seed)
        match = Match(edition.rules(setup), seed)
        play_out(match, edition.bots(match.rules, setup), Budget())
        wins += match.outcome.winners == (1,)
    assert wins >= 17


@pytest.mark.parametrize("deck", edition_of("strong-star").content.decks)
def test_easy_beats_random_play_with_every_ready_deck(deck):
    edition, wins = edition_of("strong-star"), 0
    for seed in range(30):
        seats = ["easy", "random"][:: 1 - 2 * (seed % 2)]
        setup = edition.seat(seats, seed, {"decks": f"{deck},{deck}"})
        match = Match(edition.rules(setup), seed)
        play_out(match, edition.bots(match.rules, setup), Budget())
        wins += match.outcome.winners == (seed % 2,)
    assert wins >= 21


def test_a_mods_linear_odds_still_judge_for_hard(tmp_path):
    (tmp_path / "strong-star").mkdir()
    (tmp_path / "strong-star/weights.yaml").write_text(f"format: 1\nduel: {[0] * 9 + [3, 0]}\n")
    edition = Library([GAME], tmp_path).open(GAME)
    rules = edition.rules(setup_of("strong-star", 2))
    assert edition.guide(rules).evaluate(Scene(side(), side()).state)[0] == pytest.approx(
        0.9526, 1e-3
    )
