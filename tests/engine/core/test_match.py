"""The match's own duties: all or nothing, drafts, windows, frames and undo."""

import pytest

from engine.ai.bot import Budget, RandomBot
from engine.ai.play_out import play_out
from engine.core.chance import Rng
from engine.core.match import LogError
from engine.core.rehearsal import ONE_AT_A_TIME
from engine.core.rules import GAME_OVER, NOT_STARTED, ONLOOKER, WindowOpened
from engine.core.undo import undo_point
from games.push.rules.actions import DRAW, STOP, Place, Take
from games.push.rules.events import Drew, Placed
from tests.support import frames_of, match_of


@pytest.fixture
def push():
    return match_of("push", 3, stacked={"deck": ["red_1", "red_2", "roll"]})


def take(match, seat, *steps):
    for step in steps:
        assert match.submit(seat, (step,)) is None


def play_randomly(match, until):
    bots = {
        seat: RandomBot(match.rules, seat, Rng(seat)) for seat in range(match.rules.terms.seats)
    }
    while not until():
        assert match.waiting(), "it never happened"
        play_out(match, bots, Budget(), len(match.log) + 1)


def test_steps_are_taken_all_or_not_at_all(push):
    push.submit(0, (DRAW,))
    assert push.submit(0, (Place(0), Place(0))).reason == "draw_or_stop"
    assert (len(push.log), push.state.columns) == (1, [])


def test_no_step_follows_one_that_reveals(push):
    assert push.submit(0, (DRAW, Place(0))) == ONE_AT_A_TIME
    assert (push.log, push.state.drawn) == ([], None)


def test_each_frame_holds_the_view_just_after_its_event(push):
    frames = frames_of(push, ONLOOKER)
    take(push, 0, DRAW, Place(0))
    (drew, first), (placed, second) = frames
    assert (type(drew), first.drawn, first.columns) == (Drew, drew.card, ())
    assert (type(placed), second.drawn, second.columns) == (Placed, None, ((drew.card,),))


def test_the_log_has_the_time_of_each_action(push):
    push.clock = 1234
    push.submit(0, (DRAW,))
    assert push.log == [(1234, 0, DRAW)]


def test_a_log_that_breaks_the_rules_is_refused(push):
    with pytest.raises(LogError, match=r"action 2 \(stop\)"):
        push.replay([(0, 0, DRAW), (0, 0, STOP)])


def test_nothing_is_taken_after_a_resignation(push):
    push.resign(0, ends_game=True)
    assert push.submit(0, (DRAW,)) == GAME_OVER
    assert push.outcome.ending == "resigned"


def test_undo_stops_at_a_card_drawn_a_die_rolled_or_another_seats_move(push):
    frames_of(push, 0)
    push.submit(0, (DRAW,))
    assert undo_point(push, 0) is None
    take(push, 0, Place(0), DRAW, Place(1), DRAW, Place(1), STOP, Take(0))
    for position in (7, 6, 5):
        assert undo_point(push, 0) == position
        push.rewind(position)
    assert undo_point(push, 0) is None
    push.submit(0, (Place(1), STOP, Take(1)))
    assert undo_point(push, 0) is None
    push.submit(1, (Take(0),))
    assert (undo_point(push, 0), undo_point(push, 0, practice=True)) == (None, 7)


def test_a_roll_that_is_undone_in_practice_comes_up_the_same_again():
    match = match_of("push", 2, stacked={"deck": ["roll"]})
    take(match, 0, DRAW, Place(0), STOP, Take(0))
    rolled = match.chance.results["die"]
    match.rewind(3)
    match.submit(0, (Take(0),))
    assert match.chance.results["die"] == rolled


def test_secret_orders_are_held_unseen_and_committed_in_seat_order():
    match = match_of("astral-war", 2)
    before, bot = match.view(0), RandomBot(match.rules, 0, Rng(1))
    for seat in (1, 0):
        assert (match.log, match.view(0)) == ([], before)
        while seat in match.waiting() and not match.log:
            match.submit(seat, bot.choose(None, match.legal(seat), Budget()))
    seats = [entry.seat for entry in match.log]
    assert seats == sorted(seats)
    assert (set(seats), match.drafts) == ({0, 1}, {})


def test_a_draft_can_be_replaced_until_all_are_ready():
    match = match_of("astral-war", 2)
    before, (first, second) = match.view(0), match.legal(0)[:2]
    match.submit(0, (first,))
    assert match.view(0) != before
    match.revise(0, (second,))
    assert match.drafts == {0: (second,)}
    match.revise(0, ())
    assert match.view(0) == before


def test_a_window_opens_whatever_is_held_and_a_forced_pass_is_played():
    match = match_of("space-rush", 2)
    frames = frames_of(match, ONLOOKER)
    choices = []

    def long_enough():
        if match.window:
            choices.append(len(match.legal(match.waiting()[0])))
        return choices and sum(mark.passed for mark in match.marks) > len(choices)

    play_randomly(match, long_enough)
    assert min(choices) > 1
    assert sum(isinstance(event, WindowOpened) for event, _ in frames) > len(choices)


def test_nothing_is_taken_before_a_race_starts():
    match = match_of("space-dash", 3)
    step = match.legal(0)[:1]
    assert match.submit(0, tuple(step)) == NOT_STARTED
    match.clock = 0
    assert match.submit(0, tuple(step)) is None
    assert undo_point(match, 0, practice=True) is None
