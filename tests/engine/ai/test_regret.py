import pytest

from engine.ai.regret import solve
from engine.core.chance import Rng


def test_a_lopsided_rock_paper_scissors_gets_its_known_mix():
    solution = solve([[0, -1, 2], [1, 0, -1], [-2, 1, 0]], rounds=300)
    assert solution.rows == pytest.approx([0.25, 0.5, 0.25], abs=0.01)
    assert solution.columns == pytest.approx([0.25, 0.5, 0.25], abs=0.01)
    assert solution.value == pytest.approx(0, abs=0.001)


def test_where_surprise_gains_nothing_the_choice_is_pure():
    assert solve([[3, 2, 9], [4, 1, 0]]) == ([1, 0], [0, 1, 0], 2)


@pytest.mark.parametrize("seed", range(5))
def test_no_answer_exploits_either_mix(seed):
    rng = Rng(seed)
    payoffs = [[rng.random() for _ in range(9)] for _ in range(7)]
    rows, columns, value = solve(payoffs)
    for row in payoffs:
        assert sum(p * share for p, share in zip(row, columns, strict=True)) < value + 0.01
    for column in zip(*payoffs, strict=True):
        assert sum(p * share for p, share in zip(column, rows, strict=True)) > value - 0.01
