"""One test for each ruling, on stacked decks."""

from collections import Counter

import pytest

from engine.core.rules import NOT_YOUR_MOVE, ONLOOKER
from games.push.rules.actions import DRAW, STOP, Bank, Place, Take
from tests.support import match_of

RED, BLUE, GREEN = 0, 1, 2


class Game:
    def __init__(self, deck="", die="", seats=4, **options):
        stacked = {"deck": deck.split(), "die": die.split()}
        self.match = match_of("push", seats, stacked=stacked, **options)
        self.rules, self.state = self.match.rules, self.match.state
        self.cards = {self.rules.label("deck", card): card for card in range(self.rules.switch + 1)}

    @property
    def actor(self):
        (seat,) = self.match.waiting()
        return seat

    def do(self, *actions):
        for action in actions:
            assert self.match.submit(self.actor, (action,)) is None, action
        return self

    def push(self, *columns):
        return self.do(*(action for column in columns for action in (DRAW, Place(column))))

    def refusal(self, action):
        return self.match.refusal(self.actor, (action,))

    def give(self, seat, names, pile="benches"):
        cards = tuple(self.cards[name] for name in names.split())
        getattr(self.state, pile)[seat] += cards

    def names(self, cards):
        return sorted(self.rules.label("deck", card) for card in cards)

    def bench(self, seat):
        return self.names(self.state.benches[seat])

    def leave_in_deck(self, count):
        del self.state.deck[:-count]


def test_the_deck_is_ninety_numbers_eighteen_rolls_and_twelve_switches():
    game = Game()
    counts = Counter(game.names(game.state.deck))
    assert (counts.pop("roll"), counts.pop("switch")) == (18, 12)
    assert len(counts) == 30
    assert set(counts.values()) == {3}


def test_with_two_players_the_switches_stay_out():
    game = Game(seats=2)
    assert len(game.state.deck) == 108
    assert "switch" not in game.names(game.state.deck)


def test_the_die_shows_five_colours_and_a_star():
    rules = Game().rules
    faces = [rules.label("die", face) for face in rules.die]
    assert faces == ["red", "blue", "green", "yellow", "purple", "star"]


def test_a_turn_is_either_a_push_or_a_bank():
    game = Game("blue_1")
    game.give(0, "red_3")
    assert list(game.match.legal(0)) == [DRAW, Bank(RED)]
    assert game.push(0).refusal(Bank(RED)).reason == "already_pushing"
    assert game.match.refusal(1, (DRAW,)) == NOT_YOUR_MOVE


def test_banking_moves_all_of_one_colour_and_ends_the_turn():
    game = Game()
    game.give(0, "red_3 blue_2 red_5")
    assert game.refusal(Bank(GREEN)).reason == "not_on_bench"
    game.do(Bank(RED))
    assert game.names(game.state.banks[0]) == ["red_3", "red_5"]
    assert (game.bench(0), game.actor) == (["blue_2"], 1)


def test_a_player_may_stop_after_one_card_even_a_switch_and_then_nobody_collects():
    game = Game("switch")
    assert game.refusal(STOP).reason == "draw_first"
    game.do(DRAW, STOP)
    assert game.actor == 1
    assert not any(game.state.benches)


@pytest.mark.parametrize(
    ("deck", "reason"),
    [("red_4 blue_4", "has_number"), ("red_4 red_5", "has_colour"), ("roll roll", "has_roll")],
)
def test_a_column_holds_no_two_of_one_number_or_colour_and_one_roll(deck, reason):
    assert Game(deck).push(0).do(DRAW).refusal(Place(0)).reason == reason


def test_there_are_at_most_three_columns():
    game = Game("red_1 red_2 red_3 blue_4").push(0, 1, 2).do(DRAW)
    assert list(game.match.legal(0)) == [Place(0), Place(1), Place(2)]


def test_a_card_that_fits_must_be_placed_and_may_open_a_new_column():
    game = Game("red_1 blue_2").push(0).do(DRAW)
    assert list(game.match.legal(0)) == [Place(0), Place(1)]
    assert game.refusal(STOP).reason == game.refusal(DRAW).reason == "place_first"


def test_a_switch_reverses_the_collecting_but_turns_still_go_clockwise():
    game = Game("red_1 red_2 red_3 switch").push(0, 1, 2).do(DRAW, STOP)
    assert game.state.switches == 1
    game.do(Take(0), Take(1), Take(2))
    assert [game.bench(seat) for seat in range(4)] == [["red_1"], [], ["red_3"], ["red_2"]]
    assert game.actor == 1


def test_on_stopping_the_player_takes_first_and_then_each_other_must_take_one():
    game = Game("red_1 red_2").push(0, 1).do(STOP, Take(1))
    assert (game.actor, list(game.match.legal(1))) == (1, [Take(0)])
    game.do(Take(0))
    assert [game.bench(seat) for seat in range(3)] == [["red_2"], ["red_1"], []]


def test_nobody_takes_two_and_what_is_left_is_discarded():
    game = Game("red_1 red_2 red_3", seats=2).push(0, 1, 2).do(STOP, Take(2), Take(1))
    assert game.names(game.state.discard) == ["red_1"]
    assert game.actor == 1


@pytest.mark.parametrize("deck", ["red_1 red_2 red_3 red_4", "roll roll roll roll"])
def test_a_bust_discards_the_card_costs_a_colour_and_leaves_the_columns_to_the_others(deck):
    game = Game(deck, "blue star star star")
    game.give(0, "blue_6 blue_1 green_2")
    game.push(0, 1, 2).do(DRAW)
    assert game.bench(0) == ["green_2"]
    assert game.names(game.state.discard) == sorted(["blue_1", "blue_6", deck.split()[-1]])
    assert game.state.pickers == (1, 2, 3)


def test_a_column_with_a_roll_is_benched_first_so_its_new_cards_can_be_lost():
    game = Game("red_5 roll blue_2", "red")
    game.give(0, "red_1")
    game.push(0, 0, 0).do(STOP, Take(0))
    assert game.bench(0) == ["blue_2"]
    assert game.names(game.state.discard) == ["red_1", "red_5", "roll"]


@pytest.mark.parametrize(("star", "left"), [("safe", ["blue_1", "red_5"]), ("bust", [])])
def test_a_star_is_safe_unless_the_house_rule_makes_it_cost_the_whole_bench(star, left):
    game = Game("red_5 roll", "star", star=star)
    game.give(0, "blue_1")
    assert game.push(0, 0).do(STOP, Take(0)).bench(0) == left


@pytest.mark.parametrize("face", ["red", "star"])
def test_the_bank_is_never_touched(face):
    game = Game("roll", face, star="bust")
    game.give(0, "red_6", "banks")
    game.push(0).do(STOP, Take(0))
    assert game.names(game.state.banks[0]) == ["red_6"]


def test_after_the_last_card_the_player_stops_columns_are_collected_and_the_game_ends():
    game = Game("red_1 red_2")
    game.leave_in_deck(2)
    game.push(0, 1).do(Take(1))
    assert game.match.outcome is None
    outcome = game.do(Take(0)).match.outcome
    assert (outcome.winners, outcome.ending, outcome.turns) == ((0,), "deck-empty", 1)


def test_the_game_also_ends_on_a_last_card_that_is_a_switch_or_a_bust():
    game = Game("switch")
    game.leave_in_deck(1)
    assert game.do(DRAW).match.outcome
    game = Game("red_1 red_2 red_3 red_4", "star")
    game.leave_in_deck(4)
    assert game.push(0, 1, 2).do(DRAW, Take(2), Take(1), Take(0)).match.outcome.winners == (1,)


def test_the_score_is_bench_plus_bank_and_a_tie_is_shared():
    game = Game("red_1")
    game.give(0, "blue_6", "banks")
    game.give(2, "green_3 green_4")
    game.give(3, "yellow_6")
    game.leave_in_deck(1)
    outcome = game.push(0).do(Take(0)).match.outcome
    assert (outcome.winners, outcome.stats["points"]) == ((0, 2), 20)


def test_benches_and_banks_are_open_to_all():
    game = Game()
    game.give(1, "red_2")
    game.give(1, "blue_6", "banks")
    view = game.match.view(ONLOOKER)
    assert game.names(view.benches[1] + view.banks[1]) == ["blue_6", "red_2"]


@pytest.mark.parametrize(("switches", "clockwise"), [("persist", False), ("reset", True)])
def test_the_direction_lasts_unless_the_house_rule_resets_it(switches, clockwise):
    assert Game("switch", switches=switches).do(DRAW, STOP).state.clockwise is clockwise


def test_the_chance_of_a_bust_counts_the_cards_that_are_left():
    game = Game("red_1 red_2 red_3").push(0, 1)
    assert game.rules.bust_chance(game.match.view(0)) == 0
    # Only the other 15 red cards clash with all three columns.
    assert game.rules.bust_chance(game.push(2).match.view(0)) == 15 / 117
