"""How Push's opponents think, on positions whose answer is plain."""

from dataclasses import replace

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.weights import installed
from engine.arena.rotation import Rotation, wins_of_the_first
from engine.arena.strength import Strength
from engine.core.chance import Rng
from engine.core.match import Match
from games.push.bots.levels import HardBot, NormalBot
from games.push.bots.search import Foresight, Mind
from games.push.rules.actions import DRAW, STOP, Bank, Place, Take
from games.push.rules.state import CHOOSING, COLLECTING, PLACING, PUSHING, View
from tests.support import edition_of, setup_of

RULES = edition_of("push").rules(setup_of("push", 2))
CARDS = {RULES.label("deck", card): card for card in range(len(RULES.copies))}
MIND = Mind(RULES, installed("push"))
RED = "red_6 red_6 red_6 red_5 red_5 red_5"


def pile(labels):
    return tuple(CARDS[label] for label in labels.split())


def table(phase, columns=(), benches=("", ""), banks=("", ""), drawn=None, deck=None):
    """Seat 0's turn. If the `deck` is given, every other card has been discarded."""
    piles = (tuple(map(pile, each)) for each in (benches, banks, columns))
    pickers = (0, 1) if phase == COLLECTING else ()
    view = View(0, 0, *piles, 0, phase, CARDS.get(drawn), pickers, (), 0, True)
    unseen = [card for card, left in enumerate(RULES.unseen(view)) for _ in range(left)]
    if deck is None:
        return view._replace(deck_size=len(unseen))
    for card in pile(deck):
        unseen.remove(card)
    return view._replace(deck_size=len(pile(deck)), discard=tuple(unseen))


@pytest.fixture(params=[NormalBot, HardBot])
def choice(request):
    def choose(view):
        legal = RULES.legal(RULES.imagine(view, Rng()), 0)
        (step,) = request.param(RULES, 0, Rng()).choose(view, legal, Budget(200))
        return step

    return choose


def test_it_counts_the_cards_before_drawing(choice):
    columns = ("red_6 blue_5", "red_1", "red_2")
    assert choice(table(PUSHING, columns, deck="green_4 yellow_3")) == DRAW
    assert choice(table(PUSHING, columns, deck="red_4 red_3")) == STOP


def test_it_keeps_a_roll_out_of_its_own_column(choice):
    view = table(PLACING, ("green_6 blue_5", "yellow_1"), (RED, "blue_6 blue_6"), drawn="roll")
    assert choice(view) != Place(0)


def test_it_banks_a_rich_colour_while_many_rolls_are_left(choice):
    assert choice(table(CHOOSING, benches=(RED, ""))) == Bank(0)
    assert choice(table(CHOOSING, benches=("red_2", ""))) == DRAW


def test_it_does_not_bank_when_no_roll_is_left(choice):
    assert (
        choice(table(CHOOSING, benches=(RED, RED.replace("red", "blue")), deck="green_6")) == DRAW
    )


def test_at_the_end_it_gambles_only_when_behind(choice):
    columns, rival = ("green_2", "roll green_6 yellow_4", "green_1"), RED.replace("red", "blue")
    behind = table(COLLECTING, columns, (RED, ""), ("", f"{rival} purple_4"), deck="")
    assert choice(behind) == Take(1)
    ahead = table(COLLECTING, columns, (RED, ""), ("", "purple_6 purple_6"), deck="")
    assert choice(ahead) == Take(0)


@pytest.mark.parametrize("simulations", [1, 30, 100])
def test_hard_looks_further_with_more_budget_and_keeps_to_it(simulations):
    foresight = Foresight(MIND, table(PUSHING, ("green_3", "yellow_2")), 0)
    rounds = list(foresight.deepening([DRAW, STOP], Budget(simulations)))
    assert len(rounds) == {1: 1, 30: 1, 100: 2}[simulations]
    assert foresight.draws_weighed <= simulations


@pytest.mark.parametrize(
    "changes",
    [
        {"columns": 1},
        {"columns": 5, "stars": 0},
        {"rolls": 0, "switches": 0},
        {"numbers": {99: 2, 1: 0, 50: 1}},
    ],
)
def test_they_play_a_modded_deck_to_its_end(changes):
    edition = edition_of("push")
    edition = replace(edition, content=replace(edition.content, **changes))
    setup = setup_of("push", "hard,normal,easy", star="bust")
    match = Match(edition.rules(setup), 1)
    play_out(match, edition.bots(match.rules, setup), Budget(20))
    assert match.outcome.winners


@pytest.mark.parametrize("seats", ["normal,easy", "easy,random"])
def test_each_level_beats_the_one_below(seats):
    strength = Strength()
    for games in Rotation(edition_of("push"), setup_of("push", seats), Budget()).deals(7):
        strength.add(wins_of_the_first(games))
    assert strength.interval[0] > 0.5


def test_of_two_equal_columns_it_takes_the_colour_that_it_will_bank(choice):
    benches = ("red_6 red_5 red_4", "yellow_6 green_5 purple_4")
    assert choice(table(COLLECTING, ("red_6", "blue_6"), benches)) == Take(0)
    assert choice(table(COLLECTING, ("blue_6", "red_6"), benches)) == Take(1)


def test_hard_sees_that_one_turn_can_draw_the_last_nine_cards():
    benches = (
        "red_4 green_5 green_5 green_6 purple_1 purple_2 purple_5",
        "red_4 yellow_2 yellow_3 yellow_4 yellow_5 purple_5 purple_6",
    )
    deck = "blue_3 green_1 green_3 yellow_4 yellow_4 purple_6 roll roll roll"
    view = table(CHOOSING, benches=benches, deck=deck)
    legal = RULES.legal(RULES.imagine(view, Rng()), 0)
    assert Foresight(MIND, view, 0).best(legal, Budget(0)) != DRAW  # the next card alone misleads
    assert HardBot(RULES, 0, Rng()).choose(view, legal, Budget(200)) == (DRAW,)
