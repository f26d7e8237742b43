"""The printed rules, played by mouse and by keyboard."""

import pytest

from games.space_rush.rules.actions import Attack, Discard, Keep
from tests.games.space_rush.positions import SLOTS, arrange, team_of
from tests.games.space_rush.table.test_table import STRIKE, SYSTEM, card
from tests.rig import truth

either_way = pytest.mark.parametrize("way", ["by_mouse", "by_keys"])


def sit(rig, **position):
    rig.painting = False
    table = rig.sit("space-rush", "human,easy", rules="printed")
    arrange(truth(table), **position).changes += 1
    rig.wait(1500)
    return truth(table)


def make(rig, way, action):
    getattr(rig, way)(rig.gesture_for((action,)))
    rig.wait(1500)


@either_way
@pytest.mark.parametrize("kept", [STRIKE, "pilot"], ids=["cannot be played", "can be played"])
def test_a_fetched_card_goes_to_the_hand_and_another_is_discarded(rig, way, kept):
    match = sit(rig, hands=[[SYSTEM, SYSTEM]], discard=[STRIKE, "pilot"])
    rig.click(card(rig, SYSTEM))
    rig.wait(600)
    make(rig, way, Keep(kept))
    assert rig.table.board.box_of("spread") is None
    make(rig, way, Discard(SYSTEM))
    assert [entry.action for entry in match.log[:2]] == [Keep(kept), Discard(SYSTEM)]


def test_a_fetch_to_the_hand_can_be_undone(rig):
    match = sit(rig, hands=[[SYSTEM]], discard=[STRIKE])
    rig.click(card(rig, SYSTEM))
    rig.wait(600)
    make(rig, "by_mouse", Keep(STRIKE))
    assert STRIKE in match.state.hands[0]
    assert rig.table.client.status.may_undo


@either_way
def test_a_spy_is_sent_after_a_card_that_the_thief_has_already(rig, way):
    match = sit(rig, hands=[["spy"]], teams=[SLOTS, ["pilot"]])
    caption = rig.table.client.words.caption(match.view(0), "spy", 1, "pilot")
    assert caption.startswith("Steal and discard")
    make(rig, way, Attack("spy", 1, "pilot"))
    assert "pilot" not in team_of(match, 1)


def test_the_rule_book_tells_the_rules_of_this_table(rig):
    sit(rig)
    rig.key("f1")
    text = " ".join(paragraph for page in rig.scene.pages for paragraph in page.text)
    assert "on top of the Attack" in text
    assert "discarded under the Attack" not in text
