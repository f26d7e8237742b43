from collections import Counter

import pytest

from engine.core.rules import WindowOpened
from engine.core.undo import undo_point
from games.space_rush.rules import events
from games.space_rush.rules.actions import DRAW, PASS, TAKE, Attack, Discard, Fetch, Imitate, Play
from tests.games.space_rush.positions import (
    NINE,
    SLOTS,
    idle,
    listen,
    play,
    stage,
    team_of,
    why_not,
)
from tests.support import match_of

STRIKE, FIELD, SYSTEM = "nuclear_strike", "force_field", "targeting_system"


def struck(seats=2, hands=(), teams=(), **position):
    """Seat 0 has just launched. `hands` and `teams` are those of the other seats."""
    match = stage(seats, hands=[[STRIKE], *hands], teams=[SLOTS, *teams], **position)
    play(match, Play(STRIKE))
    return match


def test_the_deck_is_the_printed_76_cards_and_each_seat_is_dealt_five():
    state = match_of("space-rush", 4).state
    cards = Counter(state.deck) + Counter(card for hand in state.hands for card in hand)
    fours = (*SLOTS, "assassin", "saboteur", "spy", "secret_service", "engineer", "double_agent")
    assert cards == dict.fromkeys((*fours, STRIKE), 4) | {FIELD: 3, SYSTEM: 3, "blob": 2}
    assert cards.total() == 76
    assert [len(hand) for hand in state.hands] == [5] * 4


def test_a_turn_is_one_draw_and_one_action():
    match = stage(hands=[["pilot"]], drawn=False)
    assert why_not(match, Play("pilot")) == "draw_first"
    play(match, DRAW)
    assert why_not(match, DRAW) == "already_drawn"
    play(match, Play("pilot"))
    assert (team_of(match, 0), len(match.state.hands[0]), match.waiting()) == ({"pilot"}, 5, (1,))


def test_a_defender_draws_back_to_five_at_once_and_play_goes_on_from_the_attacker():
    match = stage(3, hands=[["assassin"], [], ["secret_service"]], teams=[[], [], ["pilot"]])
    following = match.state.deck[-1]
    play(match, Attack("assassin", 2, "pilot"), Play("secret_service"))
    assert (len(match.state.hands[2]), match.state.hands[2][-1]) == (5, following)
    assert (team_of(match, 2), match.waiting()) == ({"pilot"}, (1,))
    assert match.state.discard == ("assassin", "secret_service")


def test_the_top_discard_is_played_at_once_and_is_the_whole_turn():
    match = stage(discard=["spy", "pilot"], drawn=False)
    hand = match.state.hands[0]
    play(match, TAKE)
    assert (team_of(match, 0), match.state.hands[0], match.waiting()) == ({"pilot"}, hand, (1,))


@pytest.mark.parametrize(
    ("team", "discard", "reason"),
    [
        ([], ["blob"], "take_team_only"),
        ([], ["pilot", "spy"], "take_team_only"),
        ([], [], "take_team_only"),
        (["pilot"], ["pilot"], "have_one"),
        ([*NINE, "blob:fighter_ship"], ["fighter_ship"], "team_full"),
        (["blob:pilot"], ["pilot"], None),
    ],
)
def test_the_top_discard_must_be_a_team_card_that_is_needed(team, discard, reason):
    assert why_not(stage(teams=[team], discard=discard, drawn=False), TAKE) == reason


def test_a_destroyed_card_goes_under_the_attack_that_destroyed_it():
    match = stage(hands=[["saboteur"]], teams=[[], ["shuttle"]])
    play(match, Attack("saboteur", 1, "shuttle"))
    assert (match.state.discard, team_of(match, 1)) == (("shuttle", "saboteur"), set())
    assert why_not(match, TAKE) == "take_team_only"


def test_an_attack_with_no_target_can_only_be_discarded():
    match = stage(hands=[["assassin"]], teams=[["pilot"], ["shuttle"]])
    assert [a for a in match.legal(0) if getattr(a, "card", "") == "assassin"] == [
        Discard("assassin")
    ]
    assert why_not(match, Attack("assassin", 1, "shuttle")) == "out_of_reach"
    assert why_not(match, Attack("assassin", 1, "pilot")) == "empty_slot"
    assert why_not(match, Attack("assassin", 0, "pilot")) == "rivals_only"


def test_a_spy_takes_only_a_needed_card_or_a_blob_for_a_gap():
    rival = ["pilot", "shuttle", "blob:general"]
    match = stage(hands=[["spy"]], teams=[["pilot", "general"], rival])
    assert {a.slot for a in match.legal(0) if isinstance(a, Attack)} == {"shuttle", "general"}
    play(match, Attack("spy", 1, "shuttle"))
    assert team_of(match, 0) == {"pilot", "general", "shuttle"}
    assert team_of(match, 1) == {"pilot", "blob:general"}
    full = stage(hands=[["spy"]], teams=[SLOTS, rival])
    assert why_not(full, Attack("spy", 1, "general")) == "team_full"


def test_defending_is_optional_and_only_the_right_defence_will_do():
    match = stage(hands=[["spy"], ["double_agent", "engineer"]], teams=[[], ["pilot"]])
    play(match, Attack("spy", 1, "pilot"))
    assert why_not(match, Play("engineer")) == "wrong_defence"
    play(match, PASS)
    assert team_of(match, 0) == {"pilot"}
    assert "double_agent" in match.state.hands[1]


def test_the_target_is_asked_whatever_it_holds():
    def heard(hand):
        match = stage(hands=[["spy"], hand], teams=[[], ["pilot"]])
        frames = listen(match, 0)
        play(match, Attack("spy", 1, "pilot"), *[PASS] * len(hand))
        return [frame.event for frame in frames]

    assert heard([]) == heard(["double_agent"])
    assert any(isinstance(event, WindowOpened) for event in heard([]))


def test_an_attack_cannot_be_taken_back_once_it_has_found_no_defence():
    match = stage(hands=[["spy"]], teams=[[], ["pilot"]])
    listen(match, 0)
    play(match, Attack("spy", 1, "pilot"))
    assert undo_point(match, 0) is None


def test_a_blob_fills_an_empty_slot_and_makes_way_for_the_real_card():
    match = stage(hands=[["blob", "pilot"]], teams=[["general"]])
    assert why_not(match, Imitate("general")) == "blob_needs_gap"
    play(match, Imitate("pilot"))
    idle(match)
    play(match, DRAW, Play("pilot"))
    assert why_not(match, Imitate("pilot")) == "blob_needs_gap"
    play(match, Imitate("shuttle"))
    assert (team_of(match, 0), match.waiting()) == ({"general", "pilot", "blob:shuttle"}, (1,))
    assert len(match.state.hands[0]) == 5


@pytest.mark.parametrize(
    "steps",
    [
        (TAKE,),
        (DRAW, Play("shuttle")),
        (DRAW, Fetch("shuttle"), Play("shuttle")),
        (DRAW, Attack("spy", 1, "shuttle")),
    ],
)
def test_a_tenth_card_by_any_route_moves_the_blob_and_allows_a_strike(steps):
    match = stage(
        hands=[["shuttle", SYSTEM, "spy", STRIKE]],
        teams=[[*SLOTS[:8], "blob:shuttle"], ["shuttle"]],
        discard=["shuttle"],
        drawn=False,
    )
    play(match, *steps, Play(STRIKE))
    assert team_of(match, 0) == {*NINE, "blob:fighter_ship"}
    assert (match.state.threatened, match.state.discard[-1]) == ((1,), STRIKE)
    assert (len(match.state.hands[0]), match.waiting()) == (5, (1,))


def test_a_blob_is_hit_like_the_card_that_it_imitates_and_a_thief_names_its_new_slot():
    match = stage(hands=[["assassin", "saboteur", "spy"]], teams=[[], ["blob:pilot"]])
    assert why_not(match, Attack("assassin", 1, "pilot")) is None
    assert why_not(match, Attack("saboteur", 1, "pilot")) == "out_of_reach"
    play(match, Attack("spy", 1, "pilot"), Imitate("shuttle"))
    assert (team_of(match, 0), team_of(match, 1)) == ({"blob:shuttle"}, set())


def test_the_targeting_system_fetches_from_anywhere_what_can_be_played_at_once():
    pile = ["pilot", "general", "blob", "assassin", "saboteur", "engineer", FIELD, STRIKE, SYSTEM]
    match = stage(hands=[[SYSTEM]], teams=[["general"], ["shuttle"]], discard=pile)
    assert {a.card for a in match.legal(0) if isinstance(a, Fetch)} == {"pilot", "blob", "saboteur"}
    assert why_not(match, Fetch(SYSTEM)) == "fetch_own_kind"
    assert why_not(match, Fetch("pilot"), Discard("pilot")) == "play_fetched"
    seen = listen(match, 1)
    play(match, Fetch("pilot"), Play("pilot"))
    assert seen[0].event == events.Fetched(0, "pilot")
    assert (match.state.discard, match.waiting()) == ((*pile[1:], SYSTEM), (1,))


def test_the_targeting_system_cannot_be_played_with_nothing_to_fetch():
    match = stage(hands=[[SYSTEM]], discard=["engineer"])
    assert why_not(match, Play(SYSTEM)) == "nothing_to_fetch"
    assert not any(isinstance(action, Fetch) for action in match.legal(0))


def test_under_attack_the_targeting_system_fetches_the_right_defence():
    match = stage(
        hands=[["saboteur"], [SYSTEM]], teams=[[], ["shuttle"]], discard=["engineer", "pilot"]
    )
    play(match, Attack("saboteur", 1, "shuttle"))
    assert list(match.legal(1)) == [Fetch("engineer"), PASS]
    play(match, Fetch("engineer"), Play("engineer"))
    assert (team_of(match, 1), len(match.state.hands[1])) == ({"shuttle"}, 5)


@pytest.mark.parametrize("card", [FIELD, "fighter_ship"])
def test_under_a_strike_the_targeting_system_fetches_a_field_or_a_tenth_card(card):
    match = struck(hands=[[SYSTEM]], teams=[NINE], discard=[card], top=["engineer"])
    play(match, DRAW)
    assert match.rules.legality.rescues(match.view(1), 1) == [(Fetch(card), Play(card))]
    play(match, Fetch(card), Play(card))
    assert (match.state.out, match.state.threatened, match.waiting()) == ((), (), (0,))


def test_a_strike_needs_a_full_team():
    assert why_not(stage(hands=[[STRIKE]], teams=[NINE]), Play(STRIKE)) == "team_not_full"


def test_only_a_strike_from_the_hand_may_follow_the_tenth_card_and_it_may_be_held():
    match = stage(hands=[["fighter_ship", STRIKE, SYSTEM]], teams=[NINE], discard=[STRIKE])
    play(match, Play("fighter_ship"))
    assert list(match.legal(0)) == [Play(STRIKE), PASS]
    play(match, PASS)
    assert (match.state.threatened, match.waiting()) == ((), (1,))


def test_the_striker_cannot_be_attacked_until_their_next_turn_begins():
    match = struck(3, hands=[["assassin"], ["assassin", FIELD]], teams=[SLOTS])
    play(match, DRAW)
    assert why_not(match, Attack("assassin", 0, "pilot")) == "untouchable"
    idle(match)
    play(match, DRAW)
    assert why_not(match, Attack("assassin", 0, "pilot")) == "untouchable"
    play(match, Play(FIELD))
    idle(match)
    play(match, DRAW)
    assert why_not(match, Attack("assassin", 0, "pilot")) is None


def test_whoever_is_not_safe_after_their_turn_is_out_and_their_cards_go_to_the_bottom():
    match = struck(3, teams=[["pilot", "blob:general"]])
    hand = match.state.hands[1]
    idle(match)
    assert match.rules.is_out(match.state, 1)
    assert match.state.discard[:-1] == ("pilot", "blob", *hand, STRIKE)
    assert (team_of(match, 1), match.state.hands[1], match.waiting()) == (set(), (), (2,))


def test_a_full_team_counts_at_the_end_of_its_own_turn_not_at_the_launch():
    match = struck(3, hands=[["saboteur"]], teams=[SLOTS, SLOTS])
    play(match, DRAW, Attack("saboteur", 2, "shuttle"))
    idle(match)
    assert match.state.out == (2,)


def test_strikes_overlap_and_one_force_field_answers_them_all():
    match = struck(3, hands=[[STRIKE], [FIELD]], teams=[SLOTS])
    play(match, DRAW, Play(STRIKE))
    assert (match.state.strikers, match.state.threatened) == ((0, 1), (0, 2))
    play(match, DRAW, Play(FIELD))
    idle(match, 3)
    assert (match.state.out, match.state.threatened, match.state.strikers) == ((), (), ())


def test_a_force_field_can_be_played_only_under_a_strike():
    assert why_not(stage(hands=[[FIELD]]), Play(FIELD)) == "no_strike"


def test_the_last_player_left_wins():
    match = struck(3)
    idle(match)
    assert match.outcome is None
    idle(match)
    assert (match.outcome.winners, match.outcome.ending) == ((0,), "last-standing")
    assert (match.outcome.turns, match.outcome.stats["strikes"]) == (3, 1)


def test_an_empty_draw_pile_is_remade_from_all_discards_but_the_top_one():
    match = stage(drawn=False)
    state = match.state
    state.discard, state.deck = (*state.deck,), []
    *under, top = state.discard
    play(match, DRAW)
    assert state.discard == (top,)
    assert Counter([*state.deck, state.hands[0][-1]]) == Counter(under)


def test_at_the_round_limit_the_largest_team_wins_and_a_tie_is_shared():
    match = stage(3, {"limit": "12"}, teams=[["pilot"], [], ["shuttle"]])
    frames = listen(match, 0)
    idle(match, 35)
    assert match.outcome is None
    idle(match)
    assert (match.outcome.winners, match.outcome.ending) == ((0, 2), "round-limit")
    warnings = [(e.rounds_left, v.round) for e, v in frames if isinstance(e, events.LimitNeared)]
    assert (warnings[0], warnings[-1]) == ((10, 3), (1, 12))


def test_rounds_go_on_being_counted_when_the_first_player_is_out():
    match = stage(3, {"limit": "3"}, hands=[[], [STRIKE], [FIELD]], teams=[[], SLOTS])
    idle(match)
    play(match, DRAW, Play(STRIKE), DRAW, Play(FIELD))
    idle(match, 5)
    assert (match.state.out, match.outcome.ending) == ((0,), "round-limit")


def test_the_limit_is_200_rounds_unless_it_is_lifted():
    assert match_of("space-rush", 2).rules.limit == 200
    match = stage(2, {"limit": "none"})
    idle(match, 410)
    assert (match.outcome, match.state.round) == (None, 206)


def test_two_cards_of_one_kind_are_one_choice():
    legal = list(stage(hands=[["pilot", "pilot"]]).legal(0))
    assert (legal.count(Play("pilot")), legal.count(Discard("pilot"))) == (1, 1)


def test_the_short_game_is_won_by_the_first_launch_even_against_a_full_team():
    outcome = struck(teams=[SLOTS], options={"goal": "first-strike"}).outcome
    assert (outcome.winners, outcome.ending, outcome.turns) == ((0,), "first-strike", 1)
