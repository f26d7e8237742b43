"""The bend that makes the coach's chances true."""

from dataclasses import replace

import pytest

from engine.ai.bot import Budget
from engine.ai.network import from_odds
from engine.ai.review.calibration import Calibration, fit_ceiling, fit_shifts
from engine.catalogue.library import Library
from engine.content.errors import RecordError
from engine.content.source import DATA
from engine.core.chance import Rng
from games import CATALOGUE
from games.push.rules.actions import DRAW
from tests.support import edition_of, match_of


def test_a_fit_undoes_a_known_excess_of_hope_and_of_confidence():
    rng = Rng("calibration")
    true_odds = [8 * rng.random() - 4 for _ in range(20_000)]
    said = [(from_odds(1.25 * x + 0.3), float(rng.random() < from_odds(x))) for x in true_odds]
    bend = Calibration(duel=fit_shifts(said))
    for x in (-2, -1, 0, 1, 2):
        assert bend.true_chance(from_odds(1.25 * x + 0.3), 2) == pytest.approx(
            from_odds(x), abs=0.02
        )
    assert [bend.true_chance(sure, 2) for sure in (0, 1)] == [0, 1]
    assert bend.true_chance(0.7, 3) == 0.7


def test_a_sure_win_is_worth_as_much_as_such_wins_have_held():
    sure, open_ = [(1.0, 1.0)] * 380 + [(0.999, 0.0)] * 20, [(0.6, 0.0)] * 500
    capped = Calibration(ceiling=fit_ceiling(sure + open_))
    assert [capped.true_chance(chance, 2) for chance in (0.7, 0.97, 1)] == [0.7, 0.95, 0.95]
    assert fit_ceiling(sure[-30:] + open_) == 1


def test_the_coach_gives_the_bent_chance():
    match, plain = match_of("push", 2), replace(edition_of("push"), calibration=Calibration())
    gloomy = replace(plain, calibration=Calibration(duel=(-1.0,) * 6))
    usual, low = (
        edition.coach(match.rules, Budget()).chance(match.view(0), 0, (DRAW,))
        for edition in (plain, gloomy)
    )
    assert low == pytest.approx(usual / (usual + 2.71828 * (1 - usual)), abs=1e-4)


def test_a_bend_that_would_turn_the_scale_round_is_refused():
    with pytest.raises(RecordError, match="lower chance"):
        Calibration(crowd=(0, 0, 0, -2, 0, 0)).check()


def test_a_mods_weights_are_not_bent_by_the_installed_calibration(tmp_path):
    assert edition_of("strong-star").calibration != Calibration()
    (file := tmp_path / "strong-star/weights.yaml").parent.mkdir()
    file.write_bytes((DATA / "strong-star/weights.yaml").read_bytes())
    library = Library(CATALOGUE, tmp_path)
    assert library.open(library.game("strong-star")).calibration == Calibration()
