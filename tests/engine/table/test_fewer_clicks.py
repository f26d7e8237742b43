"""Double-clicks, moves that make themselves, and the pace between the player's moves."""

from itertools import combinations

import pytest

from engine.screens.match.handover import UNDO_GRACE_MS, AnyoneRespond, Curtain
from engine.table.hand import DOUBLE_CLICK_MS
from engine.table.pacer import Pacer, Speeds
from engine.ui.geometry import Box
from games.push.rules.actions import DRAW, STOP, Place, Take
from games.space_rush.rules import actions as rush
from tests.rig import truth


@pytest.fixture(autouse=True)
def unpainted(rig):
    rig.painting = False


def moves(table, seat=0):
    return [entry.action for entry in truth(table).log if entry.seat == seat]


def labels(table):
    return [thing.label for thing in table.tree().walk()]


def prompt(table):
    return next(thing.value for thing in table.tree().walk() if thing.role == "prompt")


def test_a_five_card_push_takes_eight_gestures(rig):
    rig.shell.set(plays_forced=True)
    deck = ["red_1", "blue_2", "green_3", "red_4", "blue_1"]
    table = rig.sit("push", "human,easy", stacked={"deck": deck})
    rig.wait(4000)  # the first card can only be drawn, and only begin a column
    for zone in ("deck", "column:0", "deck", "column:0", "deck", None, "deck", "column:1"):
        if zone:
            rig.click(table.board.box_of(zone).centre)
        rig.wait(1000)
    rig.drag(table.board.box_of("column:0").at(0.5, 0.2), table.board.box_of("bench:0").centre)
    places = [Place(0), Place(0), Place(0), Place(1), Place(1)]
    assert moves(table) == [*(step for place in places for step in (DRAW, place)), STOP, Take(0)]


def test_a_choice_between_equal_columns_makes_itself(rig):
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_1", "red_1"]})
    for key in ("space", "1", "space", "2", "s"):
        rig.key(key)
    rig.shell.set(plays_forced=True)
    table.arrange()
    rig.wait(2000)
    assert moves(table)[-1] == Take(0)


def test_a_forced_move_that_was_undone_waits_for_the_player(rig):
    rig.shell.set(plays_forced=True)
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_1"]})
    rig.until(lambda: moves(table) == [DRAW, Place(0)])
    rig.key("ctrl+z")
    rig.wait(5000)
    assert moves(table) == [DRAW]


@pytest.mark.parametrize(("seats", "made"), [("human,easy", [rush.DRAW]), ("human,human", [])])
def test_with_hidden_hands_a_forced_move_is_made_only_if_no_other_human_could_tell(
    rig, seats, made
):
    rig.shell.set(plays_forced=True)
    table = rig.sit("space-rush", seats)
    rig.wait(2000)
    if isinstance(rig.scene, Curtain):
        rig.key("enter")
    rig.wait(3000)
    assert moves(table) == made


def with_a_full_hand(rig, seats="human,easy"):
    deck = ["president", "engineer", "pilot", "general", "shuttle"] * 2 + ["spy"]
    table = rig.sit("space-rush", seats, stacked={"deck": deck})
    rig.wait(2000)
    if isinstance(rig.scene, Curtain):
        rig.key("enter")
    rig.key("space")
    rig.wait(1000)
    return table, {p.kind: p for p in table.board.pieces.values() if p.zone == "hand:0"}


@pytest.mark.parametrize(
    ("card", "move"), [("pilot", rush.Play("pilot")), ("engineer", rush.Discard("engineer"))]
)
def test_a_double_click_plays_a_card_to_its_obvious_or_only_place(rig, card, move):
    table, hand = with_a_full_hand(rig)
    rig.click(hand[card].box.centre)
    rig.click(hand[card].box.centre)
    assert moves(table)[-1] == move


def test_a_slow_second_click_puts_the_card_down(rig):
    table, hand = with_a_full_hand(rig)
    rig.click(hand["pilot"].box.centre)
    rig.wait(DOUBLE_CLICK_MS)
    rig.click(hand["pilot"].box.centre)
    assert (moves(table), table.hand.held) == ([rush.DRAW], None)


def test_one_key_plays_a_card_but_never_throws_it_away(rig):
    table, hand = with_a_full_hand(rig)
    rig.key(hand["engineer"].hotkey)
    assert (moves(table), table.hand.held.piece.kind) == ([rush.DRAW], "engineer")
    rig.key("escape")
    rig.key(hand["pilot"].hotkey)
    assert moves(table)[-1] == rush.Play("pilot")


def test_the_curtain_waits_while_the_last_move_can_be_undone(rig):
    table, hand = with_a_full_hand(rig, "human,human")
    rig.key(hand["pilot"].hotkey)
    rig.wait(UNDO_GRACE_MS - 500)
    assert rig.scene is table
    assert "undo" in prompt(table)
    rig.key("ctrl+z")
    assert moves(table) == [rush.DRAW]
    rig.key(hand["pilot"].hotkey)
    rig.wait(700)
    rig.key("enter")
    rig.wait(200)
    assert isinstance(rig.scene, Curtain)


def until_anyone_is_asked(rig, humans):
    table = rig.sit("strong-star", ",".join(["human"] * humans))
    rig.wait(1000)
    while not isinstance(rig.scene, AnyoneRespond):
        if rig.scene is not table:
            rig.key("enter")
        elif table.live and table.settled:
            table.send((table.client.status.legal[0],))
        rig.wait(500)
    return table


@pytest.mark.parametrize("humans", [2, 3, 6])
def test_anyone_respond_hides_neither_the_play_nor_a_rivals_leader(rig, humans):
    table = until_anyone_is_asked(rig, humans)
    panel = Box.holding(thing.box for thing in rig.scene.tree().children)
    rivals = [table.board.box_of(f"star:{seat}:0") for seat in range(humans)]
    del rivals[table.table.at.near]
    assert not any(map(panel.overlap, (table.board.box_of("stack"), *rivals)))
    assert "Click to hurry" not in labels(table)


def test_anyone_respond_outlasts_the_keys_that_everybody_has_been_pressing(rig):
    until_anyone_is_asked(rig, 2)
    asking = rig.scene
    rig.key("space")
    rig.key("enter")
    assert rig.scene is asking
    rig.key("n")
    assert rig.scene is not asking


def test_the_table_says_that_a_click_hurries_and_then_that_it_does(rig):
    table = rig.sit("push", "human,easy,easy,easy")
    for key in ("space", "1", "s", "1"):
        rig.key(key)
    rig.until(lambda: table.waiting and table.settled)
    rig.wait(700)
    assert "Click to hurry" in labels(table)
    rig.click((640, 400))
    rig.wait(0)
    assert "Hurrying" in labels(table)


@pytest.mark.parametrize(("routine", "ms"), [(True, 255), (False, 1000)])
def test_after_a_long_wait_only_what_does_not_touch_the_player_goes_faster(routine, ms):
    pacer, shown = Pacer(Speeds), 0
    pacer.update(8000, waiting=True)
    pacer.hold(1000, routine=routine)
    while pacer.hold_ms > 0:
        pacer.update(10, waiting=True)
        shown += 10
    assert shown == pytest.approx(ms, abs=20)


def test_when_the_turn_comes_back_what_changed_is_marked(rig):
    table, hand = with_a_full_hand(rig)
    rig.key(hand["pilot"].hotkey)
    rig.until(lambda: moves(table, 1) and table.live)
    marks = {
        seat.label: sorted(t.label for t in seat.walk() if "changed" in t.states)
        for seat in table.tree().walk()
        if seat.role == "seat"
    }
    assert marks == {"Bolt": ["+1", "New"], "You": []}


def test_during_a_bust_or_a_roll_the_prompt_asks_for_nothing_and_nobody_picks_fourth(rig):
    table = rig.sit("push", "easy,easy,easy,easy,human", seed=3)
    rolls = set()
    while len(rolls) < 3:
        rig.window.frame([], 50)
        assert not table.client.status.outcome
        assert "Picks 4th" not in labels(table)
        if table.client.mid_action and not table.staging.moment:
            rolled = type(table.client.event).__name__ == "Rolled"
            rolls |= {len(table.client.log)} if rolled else set()
            assert (
                ("die" in prompt(table)) if rolled else prompt(table) == table.client.log[-1].text
            )
        elif table.live:
            table.send((table.client.status.legal[-1],))


@pytest.mark.parametrize("seats", [2, 6])
def test_marks_keep_clear_of_each_other_and_of_the_next_seat(rig, seats):
    table, seen = rig.sit("push", "human" + ",easy" * (seats - 1), seed=3), 0
    for _ in range(15):
        rig.until(lambda: table.live and table.settled)
        things = list(table.tree().walk())
        marks = [thing.box for thing in things if "changed" in thing.states]
        places = [thing.box for thing in things if thing.role == "seat"]
        assert not any(one.overlap(other) for one, other in combinations(marks, 2))
        for mark in marks:
            assert any(place.x <= mark.x and mark.right <= place.right for place in places)
        seen += len(marks)
        table.send((table.client.status.legal[-1],))
    assert seen


def test_anyone_respond_says_what_there_is_to_answer(rig):
    until_anyone_is_asked(rig, 3)
    assert "Player 1’s turn is ending." in labels(rig.scene)
