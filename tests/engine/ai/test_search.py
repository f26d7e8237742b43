"""The shared search, on games small enough to solve by eye."""

import itertools

import pytest

from engine.ai import search as search_module
from engine.ai.bot import Budget
from engine.ai.guide import Guide
from engine.ai.moves import MOST_LISTED, SAMPLED
from engine.ai.search import Search
from engine.core.chance import Rng
from tests.engine.toy_games import Say, ToyRules, coin, die, secret, turn, window

EVEN = die(0, 1)
GOOD = die(0, 0, 0, 1)


def search_of(tree, seat=0, seats=2, guide=Guide, seed=0):
    return Search(guide(ToyRules(tree, seats)), (tree, ()), seat, Rng(seed))


def choices(tree, simulations=1500, **how):
    """What it says over several seeds."""
    moves = (search_of(tree, seed=n, **how).best(Budget(simulations)).move for n in range(5))
    return {"".join(step.word for step in move) for move in moves}


def test_it_expects_the_rivals_best_reply_and_not_an_average_one():
    trap = turn(1, a=0, b=0, c=0, d=0, e=0, f=1)
    assert choices(turn(0, trap=trap, even=EVEN)) == {"even"}


def test_it_finds_its_own_one_good_follow_up():
    narrow = turn(0, a=1, b=1, c=1, d=turn(0, a=1, b=1, c=0))
    assert choices(turn(0, narrow=narrow, even=EVEN)) == {"narrow"}


def test_it_does_not_plan_on_knowing_a_hidden_thing_later():
    guess = turn(0, heads=coin(0, 1), tails=coin(1, 0))
    assert choices(turn(0, guess=guess, good=GOOD)) == {"good"}


def test_each_of_several_seats_plays_for_itself():
    # Seat 1 would rather win half the time, with seat 0, than hand the game to seat 2.
    tree = turn(0, ask=turn(1, share=EVEN, spite=2), alone=die(0, 2, 2, 2, 2))
    assert choices(tree, seats=3) == {"ask"}


def test_it_allows_for_an_answer_in_a_window():
    tree = turn(0, attack=window(1, no=0, block=1), sneak=window(1, no=GOOD))
    assert choices(tree) == {"sneak"}


def test_it_gives_the_partial_steps_of_a_move_together():
    tree = turn(0, a_=turn(0, x=1, y_=turn(0, p=1, q=0)), b=EVEN)
    assert choices(tree) == {"a,y,q"}


def test_a_move_with_too_many_forms_is_sampled():
    tree = turn(0, end=0)
    for _ in range(12):
        tree = turn(0, a_=tree, b_=tree, c_=tree)
    rules = ToyRules(tree)
    moves = Guide(rules).moves(rules.start(Rng()), 0, Rng())
    assert 1 < len(moves) <= SAMPLED < MOST_LISTED
    assert {len(move) for move in moves} == {13}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_rival_cannot_answer_a_secret_order(seat):
    # A rival who saw the order would always beat `a` and `b`. One who cannot beats only one.
    win, lose, poor = seat, 1 - seat, die(seat, *[1 - seat] * 5)
    results = {"ax": win, "ay": lose, "bx": lose, "by": win, "cx": poor, "cy": poor}
    if seat:
        results = {words[::-1]: result for words, result in results.items()}
    tree = secret({seat: "abc", 1 - seat: "xy"}, results)
    assert choices(tree, seat=seat) <= {"a", "b"}


def test_a_signal_lets_a_choice_follow_what_was_just_seen():
    heads, tails = turn(0, h=0, t=1), turn(0, h=1, t=0)

    class Watching(Guide):
        def signal(self, state, seat):
            return state.node is heads

    tree = turn(0, look=die(heads, tails), good=GOOD)
    assert choices(tree, guide=Watching) == {"look"}


def test_an_evaluation_cuts_rollouts_short():
    liked = turn(1, only=1)

    class Misled(Guide):
        horizon = 1

        def evaluate(self, state):
            return (1.0, 0.0) if state.node is liked else (0.0, 1.0)

    assert choices(turn(0, liked=liked, other=turn(1, only=0)), guide=Misled) == {"liked"}


def test_a_game_that_never_ends_is_cut_short_without_a_guide():
    loop = turn(0)
    loop["words"] |= {"a": loop, "b": loop}
    assert search_of(loop).best(Budget(4)).chance.mean == 0.5


class PrefersA(Guide):
    doubt = 3.0

    def priors(self, state, seat, legal):
        return [{"a": 1.0, "never": 0.0}.get(step.word, 0.01) for step in legal]


def test_the_favourite_stands_until_it_is_clearly_beaten():
    assert choices(turn(0, b=die(1, 0), a=EVEN), 100, guide=PrefersA) == {"a"}
    assert choices(turn(0, b=0, a=EVEN), 100, guide=PrefersA) == {"b"}


def test_a_step_with_no_prior_is_never_tried():
    assert choices(turn(0, never=0, a=1, b=1), guide=PrefersA) == {"a"}


def test_the_same_dice_are_rolled_for_every_move():
    moves = [(Say("a"),), (Say("b"),)]
    a, b = search_of(turn(0, a=EVEN, b=EVEN)).compare(moves, Budget(100))
    assert 0.3 < a.chance.mean < 0.7
    assert a.lead_over(b) == (0, 0)


@pytest.mark.parametrize("simulations", [1, 2, 7, 100])
def test_it_keeps_to_its_simulations(simulations):
    search = search_of(turn(0, **dict.fromkeys("abcdefgh", EVEN)))
    assert search.best(Budget(simulations)).move
    assert simulations - 2 < search.simulations <= simulations


def test_it_keeps_to_its_seconds(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(search_module.time, "perf_counter", lambda: next(ticks) / 100)
    search = search_of(turn(0, a=EVEN, b=EVEN, c=1))
    assert search.best(Budget(10**6, seconds=1.0)).move != (Say("c"),)
    assert search.simulations > 10
    assert next(ticks) <= 105


def test_a_lone_move_takes_no_thought():
    search = search_of(turn(0, a_=turn(0, b=0)))
    assert search.best(Budget()).move == (Say("a,"), Say("b"))
    assert search.simulations == 0
