"""`novatable train`, and the weights that it fits."""

from math import log
from statistics import fmean

import pytest

from engine.ai.fitting import Contest, fit, odds
from engine.catalogue.library import Library
from engine.cli.program import run
from games import CATALOGUE
from games.strong_star import GAME
from games.strong_star.bots.training import StarTrainer
from games.strong_star.content import FEATURES


def test_the_fit_finds_the_odds_that_were_there():
    rows = [(1.0, 7.0), (0.0, 7.0)]
    contests = [Contest(rows, 0)] * 750 + [Contest(rows, 1)] * 250
    assert fit(contests, 2) == pytest.approx((log(3), 0), abs=0.02)


def test_a_short_run_makes_a_mod_that_judges_fresh_games_better_than_no_training(tmp_path):
    file = tmp_path / "strong-star/weights.yaml"
    assert run(CATALOGUE, ["train", "strong-star", "--games", "100", "-o", str(file)]) == 0
    box = Library([GAME], tmp_path).open(GAME).content
    assert box.weights != Library([GAME]).open(GAME).content.weights
    fresh = [each for game in map(StarTrainer(box, 2).play, range(1, 80)) for each in game]

    def surprise(weights):
        return fmean(-log(odds(weights, rows)[won]) for rows, won in fresh if len(rows) == 2)

    assert surprise(box.weights.duel) < surprise([0] * FEATURES) - 0.02


def test_two_jobs_fit_the_same_weights_as_one(tmp_path):
    for jobs in "12":
        arguments = ["--games", "24", "--jobs", jobs, "-o", str(tmp_path / jobs)]
        assert run(CATALOGUE, ["train", "strong-star", *arguments]) == 0
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()


def test_a_game_with_no_trainer_says_so(tmp_path, capsys):
    assert run(CATALOGUE, ["train", "push", "-o", str(tmp_path / "weights.yaml")]) == 2
    assert "Push has no trainer" in capsys.readouterr().err
