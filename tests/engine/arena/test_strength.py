"""Rotated seats, and the interval round a share of wins."""

import json

import pytest

from engine.ai.bot import Budget
from engine.arena.rotation import Rotation
from engine.arena.strength import Strength
from engine.cli.program import run
from engine.core.chance import Rng
from games import CATALOGUE
from tests.support import edition_of, setup_of


def strength_of(deals):
    strength = Strength()
    for wins in deals:
        strength.add(wins)
    return strength


def test_the_first_named_plays_each_deal_from_every_seat():
    rotation = Rotation(edition_of("push"), setup_of("push", "hard,easy,random", 7), Budget())
    setups = [rotation.setup_of(number) for number in range(6)]
    assert [[p.kind for p in s.players].index("hard") for s in setups] == [0, 1, 2, 0, 1, 2]
    assert [setup.seed for setup in setups] == [7, 7, 7, 8, 8, 8]


def test_independent_games_give_the_textbook_interval():
    strength = strength_of([[1.0]] * 260 + [[0.0]] * 140)
    assert strength.interval == pytest.approx((0.602, 0.695), abs=0.001)


def test_a_clean_sweep_is_not_taken_for_certainty():
    assert strength_of([[1.0, 1.0]] * 10).interval == pytest.approx((0.722, 1.0), abs=0.001)


def test_the_interval_holds_the_true_share_19_times_in_20_when_deals_decide_games():
    rng = Rng("deals")

    def deal():
        luck = rng.choice((0.25, 0.95))
        return [float(rng.random() < luck) for _ in range(4)]

    intervals = [strength_of(deal() for _ in range(50)).interval for _ in range(600)]
    assert 0.93 < sum(low < 0.6 < high for low, high in intervals) / 600 < 0.975


def test_the_command_reports_whole_deals(capsys):
    arguments = ["strength", "push", "--seats", "easy,random,random", "--games", "20", "--json"]
    assert run(CATALOGUE, arguments) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["games"] == 21
    assert report["even_share"] < report["interval"][0] < report["share"] <= report["interval"][1]
