"""A game that brings no opponents gets them from the shared search."""

from pathlib import Path

import pytest

from engine.ai.bot import Budget
from engine.arena.rotation import Rotation, wins_of_the_first
from engine.arena.strength import Strength
from engine.catalogue.library import Library
from tests.sixth_game import GAME

EDITION = Library([GAME], Path(__file__).parent / "data").open(GAME)


def test_it_gets_every_level_without_writing_one():
    assert not GAME.bots
    assert list(GAME.levels) == ["random", "easy", "normal", "hard"]


@pytest.mark.parametrize(("seats", "at_least"), [("hard,random", 0.6), ("hard,random,random", 0.4)])
def test_the_unguided_search_is_competent(seats, at_least):
    setup, strength = EDITION.seat(seats.split(","), 1, {}), Strength()
    for games in Rotation(EDITION, setup, Budget(60)).deals(30 // len(setup.players)):
        strength.add(wins_of_the_first(games))
    assert strength.interval[0] > at_least
