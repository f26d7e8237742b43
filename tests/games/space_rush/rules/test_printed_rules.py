"""The three house rules that `rules=printed` adds."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import decide
from engine.core.chance import Rng
from games.space_rush.rules import events
from games.space_rush.rules.actions import DRAW, TAKE, Attack, Discard, Fetch, Keep, Play
from tests.games.space_rush.positions import NINE, SLOTS, listen, play, stage, team_of, why_not
from tests.support import edition_of, setup_of

PRINTED = {"rules": "printed"}
STRIKE, FIELD, SYSTEM = "nuclear_strike", "force_field", "targeting_system"


def words_for(match):
    players = setup_of("space-rush", "human,easy").players
    return edition_of("space-rush").words(match.rules, players)


def choice(match, level):
    bot = edition_of("space-rush").game.levels[level](match.rules, 0, Rng("bot"))
    return decide(bot, match, 0, Budget(16))[0]


@pytest.mark.parametrize(
    ("destroyed", "pile", "refusal"),
    [("under", ("pilot", "assassin"), "take_team_only"), ("on-top", ("assassin", "pilot"), None)],
)
def test_a_destroyed_card_can_be_taken_back_only_if_it_lies_on_top(destroyed, pile, refusal):
    match = stage(options={"destroyed": destroyed}, hands=[["assassin"]], teams=[[], ["pilot"]])
    play(match, Attack("assassin", 1, "pilot"))
    assert (match.state.discard, why_not(match, TAKE)) == (pile, refusal)


@pytest.mark.parametrize(
    ("own", "theirs", "card"),
    [
        (["pilot"], "pilot", "pilot"),
        (SLOTS, "pilot", "pilot"),
        (SLOTS, "blob:pilot", "blob"),
        ([*NINE, "blob:fighter_ship"], "fighter_ship", "fighter_ship"),
    ],
)
def test_a_spy_takes_a_card_that_the_thief_has_no_place_for_and_covers_it(own, theirs, card):
    position = {"hands": [["spy"]], "teams": [own, [theirs]]}
    theft = Attack("spy", 1, theirs.removeprefix("blob:"))
    assert why_not(stage(**position), theft) in ("have_one", "team_full")
    match = stage(options=PRINTED, **position)
    heard = listen(match, 0)
    play(match, theft)
    assert (team_of(match, 0), team_of(match, 1)) == (set(own), set())
    assert match.state.discard == (card, "spy")
    (dumped,) = (event for event, _ in heard if isinstance(event, events.Dumped))
    assert "had no place for it" in words_for(match).event(dumped).text


def test_a_spy_that_may_take_anything_still_keeps_what_the_thief_needs():
    match = stage(options=PRINTED, hands=[["spy"]], teams=[[], ["pilot"]])
    play(match, Attack("spy", 1, "pilot"))
    assert (team_of(match, 0), match.state.discard) == ({"pilot"}, ("spy",))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_only_a_theft_that_fills_the_last_slot_is_a_rescue(level):
    match = stage(options=PRINTED, hands=[["spy"]], teams=[NINE, SLOTS])
    match.state.threatened = (0,)
    theft = Attack("spy", 1, "fighter_ship")
    assert match.rules.legality.rescues(match.state, 0) == [(theft,)]
    assert choice(match, level) == theft


def test_a_card_fetched_to_the_hand_is_followed_by_a_discard_and_nothing_else():
    match = stage(options=PRINTED, hands=[[SYSTEM, "blob"]], discard=[STRIKE, "pilot"])
    assert why_not(match, Fetch(STRIKE)) == "team_not_full"
    play(match, Keep(STRIKE))
    assert match.state.discard == ("pilot", SYSTEM)
    assert {type(action) for action in match.legal(0)} == {Discard}
    assert why_not(match, Play(STRIKE)) == why_not(match, DRAW) == "discard_now"
    play(match, Discard("blob"))
    assert (len(match.state.hands[0]), match.waiting()) == (5, (1,))
    assert STRIKE in match.state.hands[0]


def test_what_cannot_be_fetched_to_the_hand():
    position = {"hands": [[SYSTEM]], "discard": [SYSTEM, STRIKE]}
    assert why_not(stage(**position), Keep(STRIKE)) == "play_fetched"
    match = stage(options=PRINTED, **position)
    assert why_not(match, Keep(SYSTEM)) == "fetch_own_kind"
    assert why_not(match, Keep(FIELD)) == "not_discarded"


def test_under_attack_a_targeting_system_fetches_only_the_defence():
    hands = [["assassin"], [SYSTEM]]
    match = stage(options=PRINTED, hands=hands, teams=[[], ["pilot"]], discard=["secret_service"])
    play(match, Attack("assassin", 1, "pilot"))
    assert why_not(match, Keep("secret_service")) == "defend_or_pass"
    assert why_not(match, Fetch("secret_service"), Play("secret_service")) is None


def test_a_force_field_in_the_hand_does_not_save_from_a_strike():
    match = stage(options=PRINTED, hands=[[SYSTEM, "blob"]], discard=[FIELD])
    match.state.threatened = (0,)
    assert choice(match, "normal") == Fetch(FIELD)
    play(match, Keep(FIELD), Discard("blob"))
    assert match.outcome.winners == (1,)


def test_normal_aims_at_the_blob_when_any_other_card_would_be_taken_back():
    rival = [*NINE[1:], "blob:president"]
    match = stage(options=PRINTED, hands=[["assassin"]], teams=[SLOTS, rival])
    assert choice(match, "normal") == Attack("assassin", 1, "president")


@pytest.mark.parametrize(
    ("option", "card", "said"),
    [
        ({"destroyed": "on-top"}, "assassin", "on top of this one"),
        ({"spy": "any"}, "spy", "if you have a place for it"),
        ({"fetch": "keep"}, SYSTEM, "into your hand"),
    ],
)
def test_a_cards_note_follows_its_house_rule(option, card, said):
    assert said in words_for(stage(options=option)).note(card)
    assert said not in words_for(stage()).note(card)
