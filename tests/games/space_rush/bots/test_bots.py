import math
from collections import Counter

import pytest

from engine.ai.bot import Budget
from engine.ai.network import to_odds
from engine.ai.play_out import play_out
from engine.core.chance import Rng
from engine.core.match import Match
from games.space_rush.bots.guide import RushGuide
from games.space_rush.rules.actions import DRAW, TAKE, Attack, Discard, Fetch, Imitate, Play
from games.space_rush.rules.state import DRAWING
from tests.games.space_rush.positions import NINE, SLOTS, idle, play, stage
from tests.support import edition_of, setup_of

STRIKE, FIELD, SYSTEM = "nuclear_strike", "force_field", "targeting_system"
DEFENCES = ["secret_service", "engineer", "double_agent"]


def choice(match, level="normal"):
    (seat,) = match.waiting()
    bot = edition_of("space-rush").game.levels[level](match.rules, seat, Rng("bot"))
    return bot.choose(match.view(seat), match.legal(seat), Budget(40))[0]


@pytest.mark.parametrize(("seats", "more"), [(2, 0), (3, 0), (3, 7), (4, 0), (4, 4)])
def test_normal_discards_the_spare_card_that_the_next_player_cannot_use(seats, more):
    others = [slot for slot in SLOTS if slot not in ("pilot", "general")][:more]
    for theirs in ("pilot", "general"):
        hand = ["pilot", "general", *DEFENCES, STRIKE]
        match = stage(seats, hands=[hand], teams=[["pilot", "general"], [theirs, *others]])
        assert choice(match) == Discard(theirs)


def test_normal_gives_up_a_useful_card_rather_than_the_next_players_last_card():
    hand = ["fighter_ship", *DEFENCES, STRIKE, FIELD]
    assert choice(stage(hands=[hand], teams=[["fighter_ship"], NINE])).card != "fighter_ship"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_full_team_keeps_a_rivals_last_card_though_no_strike_could_hurt_it(level):
    hand = ["fighter_ship"] * 3 + [FIELD, "engineer", "secret_service"]
    assert choice(stage(hands=[hand], teams=[SLOTS, NINE]), level).card != "fighter_ship"


def test_normal_attacks_the_leader_at_the_card_that_is_hardest_to_replace():
    match = stage(
        3,
        hands=[["assassin", *DEFENCES, STRIKE, FIELD]],
        teams=[[], SLOTS[:3], SLOTS[:8]],
        discard=["pilot"] * 3,
    )
    assert choice(match) == Attack("assassin", 2, "pilot")


def test_normal_prizes_a_force_field_only_when_a_strike_nears():
    hand = [FIELD, *DEFENCES, STRIKE, SYSTEM]

    def price(theirs):
        """Of discarding it, in log odds."""
        match = stage(hands=[hand], teams=[[], theirs])
        chances = RushGuide(match.rules).glance(match.state, 0, Rng())
        return to_odds(max(chances.values())) - to_odds(chances[Discard(FIELD),])

    assert price(SLOTS[:2]) < 0.15 < 0.5 < price(NINE)


def test_normal_puts_a_blob_where_the_real_card_is_scarcest():
    match = stage(
        hands=[["blob", *DEFENCES, STRIKE, FIELD]], teams=[SLOTS[:8]], discard=["shuttle"] * 4
    )
    assert choice(match) == Imitate("shuttle")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_saves_itself_from_a_strike(level):
    match = stage(hands=[[STRIKE], [SYSTEM, "general"]], teams=[SLOTS], discard=[FIELD])
    play(match, Play(STRIKE))
    match.state.discard += (match.state.deck.pop(match.state.deck.index("shuttle")),)
    assert (TAKE in match.legal(1), choice(match, level)) == (True, DRAW)
    play(match, DRAW)
    assert choice(match, level) == Fetch(FIELD)


@pytest.mark.parametrize(("level", "fires"), [("easy", True), ("normal", False), ("hard", False)])
def test_only_a_beginner_strikes_at_a_full_team(level, fires):
    match = stage(hands=[[STRIKE, "pilot"]], teams=[SLOTS, SLOTS])
    assert (choice(match, level) == Play(STRIKE)) == fires


def test_a_seat_remembers_what_was_reshuffled_and_so_knows_the_other_hand():
    match = stage(hands=[[], [STRIKE, FIELD, "blob"]], drawn=False)
    state = match.state
    state.discard, state.deck = tuple(state.deck), []
    idle(match)
    for seed in range(5):
        imagined = match.rules.imagine(match.view(0), Rng(seed))
        assert Counter(imagined.hands[1]) == Counter(state.hands[1])


def test_the_chance_to_win_foretells_results_better_than_an_even_guess():
    edition, setup = edition_of("space-rush"), setup_of("space-rush", "normal,normal")
    rules, surprises = edition.rules(setup), []
    for seed in range(24):
        match, bots, chances = Match(rules, seed), edition.bots(rules, setup), []
        while match.waiting():
            if match.state.phase == DRAWING:
                chances.append(RushGuide(rules).evaluate(match.state))
            play_out(match, bots, Budget(), len(match.log) + 1)
        surprises += [-math.log2(chance[match.outcome.winners[0]]) for chance in chances[-20:]]
    assert sum(surprises) / len(surprises) < 0.85


def test_imagined_hands_hold_what_players_keep_more_often_than_a_fair_deal_would():
    match = stage(hands=[["pilot", "general", *DEFENCES]], teams=[SLOTS[:6], SLOTS[:6]])
    state, guide = match.state, RushGuide(match.rules)
    spent = [card for card in state.deck if card in SLOTS][:20]
    state.deck, state.discard = [*(Counter(state.deck) - Counter(spent)).elements()], tuple(spent)
    view = match.view(0)

    def systems(imagine):
        worlds = [imagine(view, Rng(seed)) for seed in range(300)]
        assert len({tuple(sorted([*world.deck, *world.hands[1]])) for world in worlds}) == 1
        return sum(world.hands[1].count(SYSTEM) for world in worlds)

    assert systems(guide.imagine) > 1.2 * systems(match.rules.imagine)
