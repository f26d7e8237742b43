import pytest

from engine.career.logbook import MOST_PLOTTED, GameLog, RatedGame
from engine.career.rating import Skill, chance_to_win, even_rivals
from engine.catalogue.game import RIVALS
from engine.catalogue.styles import Ratings
from engine.core.chance import Rng

LADDER = Ratings({rival: 1000 + 100 * rung for rung, rival in enumerate(RIVALS)})


def test_400_points_are_odds_of_ten_to_one_and_equals_share_a_table():
    assert chance_to_win(1400, [1000]) == pytest.approx(10 / 11)
    assert chance_to_win(1200, [1200] * 3) == pytest.approx(1 / 4)


@pytest.mark.parametrize("opponents", [[1000], [1300], [1100, 1200, 1400]])
def test_a_true_rating_is_expected_to_stay_where_it_is(opponents):
    skill = Skill(1200, 30, 50)
    chance = chance_to_win(1200, opponents)
    won, lost = (skill.after(opponents, score).mean - 1200 for score in (1, 0))
    assert won > 0 > lost
    assert abs(chance * won + (1 - chance) * lost) < 0.02 * (won - lost)


def test_a_tie_draws_a_rating_towards_the_opponents():
    skill = Skill(1200, 60, 50)
    assert skill.after([1000], 0.5).mean < 1200 < skill.after([1400], 0.5).mean


@pytest.mark.parametrize(("seats", "step"), [(2, 100), (4, 100), (4, 225)])
def test_three_in_four_steady_players_are_within_100_points_after_30_games(seats, step):
    ladder = Ratings({rival: 1000 + step * rung for rung, rival in enumerate(RIVALS)})
    rng, near = Rng("steady"), 0
    for player in range(200):
        truth, skill = 1000 + 7 * step * player / 200, Skill.of_a_newcomer(ladder)
        for _ in range(30):
            table = [*map(ladder.of, even_rivals(skill.mean, ladder, seats - 1))]
            skill = skill.after(table, rng.random() < chance_to_win(truth, table))
        near += abs(skill.mean - truth) <= 100
    assert near >= 150
    assert not skill.provisional


def test_even_rivals_are_the_players_neighbours():
    assert even_rivals(1290, LADDER, 1) == ["rigel"]
    assert even_rivals(1330, LADDER, 3) == ["lyra", "rigel", "vega"]
    assert even_rivals(300, LADDER, 2) == ["mira", "orion"]


def test_a_long_history_keeps_its_start_its_peak_and_its_latest_games():
    log = GameLog()
    for n in range(400):
        played = RatedGame(n, 2000 if n == 77 else 1000 + n % 7, 0, 1, "mira")
        log = log.rated(Skill(1000, 50), played)
    moments = [played.when for played in log.history]
    assert len(moments) == MOST_PLOTTED
    assert {0, 77, *range(340, 400)} <= set(moments)
