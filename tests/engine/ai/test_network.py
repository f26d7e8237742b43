"""The network's sums in one long integer, its file, and what a game of practice teaches it."""

from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ai.learning.course import Shape
from engine.ai.learning.fitting import Fitting
from engine.ai.learning.notebook import MIDDLE, Notebook, Recorders
from engine.ai.network import BIAS, UNIT, Network, weighed
from engine.ai.weights import Layer, Weights, installed
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.core.chance import Rng
from games.push import GAME

ROW = st.lists(st.integers(-UNIT // 8, UNIT // 8), min_size=7, max_size=7)


@given(st.lists(st.tuples(ROW, st.integers(-100, 100)), max_size=5), ROW, st.integers(0, 6))
def test_it_gives_what_the_sums_give_one_unit_at_a_time(inputs, bias, adding):
    network = Network({BIAS: bias} | {str(n): row for n, (row, _) in enumerate(inputs)}, adding)
    direct, *units = (b + sum(row[at] * x for row, x in inputs) for at, b in enumerate(bias))
    lit = [max(unit, 0) for unit in units]
    rows = [network.row(str(n)) for n in range(len(inputs))]
    said = network.output(weighed(rows, [x for _, x in inputs]) + network.row("unknown"))
    assert said == (direct + sum(lit[:adding]) - sum(lit[adding:])) / UNIT


def test_each_guess_is_taught_the_next_one_and_part_of_its_error():
    recorders = Recorders(["net"])
    row, notebook = recorders.network("net").row("x"), Notebook(recorders)
    notebook.note(0, "net", -3 * row, 0.5)
    notebook.note(0, "net", 2 * row, 0.6, foreseen=0.7)
    notebook.note(0, "net", 9 * row, 0.8)
    inputs, answers = notebook.close([1.0, 0.0], trust=0.5)["net"]
    assert [n - MIDDLE for n in array("H", inputs)] == [1, 9, 1, 2, 1, -3]
    assert answers == pytest.approx([1.0, 0.7 + 0.5 * 0.2, 0.6 + 0.5 * 0.2])


def test_fitting_learns_what_no_straight_line_can_and_goes_on_from_its_file():
    recorders, rng = Recorders(["net"]), Rng("lessons")
    a, b = (recorders.network("net").row(name, 10) for name in "ab")
    notebook = Notebook(recorders)
    for x, y in ((rng.below(21), rng.below(21)) for _ in range(4000)):
        notebook.teach("net", a * x + b * y, abs(x - y) / 10)
    shape, sizes = Shape(8, {}, gives_odds=False), recorders.by_name["net"].sizes
    fitting, again = Fitting(shape, sizes, seed=1), Fitting(shape, sizes, seed=2)
    for _ in range(40):
        fitting.learn(notebook.close([], 0)["net"], rate=0.01)
    again.start_from(fitting.layer)
    for layer in (fitting.layer, again.layer):
        net = Weights({"net": layer}).network("net")
        said = [
            net.output(net.row("a") * x + net.row("b") * y) for x, y in ((2, 12), (9, 9), (15, 0))
        ]
        assert said == pytest.approx([1, 0, 1.5], abs=0.1)


def modded(tmp_path, text):
    (tmp_path / "push").mkdir()
    (tmp_path / "push/weights.yaml").write_text(f"format: 1\nnetworks:\n  {text}\n")
    return Library([GAME], tmp_path).open(GAME)


def test_a_mod_may_bring_one_network_and_keep_the_others(tmp_path):
    weights = modded(tmp_path, "duel: {adding: 1, rows: {bias: 1024 x 512 1024 -7}}").weights
    assert weights.network("duel").output(0) == 1.5
    assert weights.networks["crowd"] == installed("push").networks["crowd"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("duet: {adding: 0, rows: {bias: 1 x 1}}", "no network 'duet'"),
        ("duel: {adding: 0, rows: {lead: 1 x 1}}", "'bias' is missing"),
        ("duel: {adding: 3, rows: {bias: 1 x 1 2}}", "needs 4 to 257 numbers, not 2"),
        ("duel: {adding: 0, rows: {bias: 1 x 1 2, a: 1 x 1}}", "has 1 numbers, not 2"),
        ("duel: {adding: 0, rows: {bias: 0.5 0.25}}", "expected a step, an x and whole numbers"),
    ],
)
def test_a_fault_in_the_weights_is_named_with_its_line(tmp_path, text, cause):
    with pytest.raises(ContentError, match=f"weights.yaml:3: .*{cause}"):
        modded(tmp_path, text)


def test_a_row_is_written_to_a_thousandth_of_its_largest_weight():
    numbers = Layer.of({BIAS: [2.0, -0.5, 0.0031]}, 1).numbers()[BIAS]
    assert [n / UNIT for n in numbers] == pytest.approx([2.0, -0.5, 0.0031], abs=0.0011)


def test_seats_that_are_all_too_hopeful_do_not_teach_each_other_so():
    recorders = Recorders(["net"])
    row, notebook = recorders.network("net").row("x"), Notebook(recorders)
    for moment, guesses in enumerate([(0.7, 0.7), (0.9, 0.5)]):
        for seat, guess in enumerate(guesses):
            notebook.note(seat, "net", moment * row, guess, moment=moment)
    won, first, lost, second = notebook.close([1, 0], trust=0)["net"].answers
    assert (won, lost) == (1, 0)
    assert first + second < 1.35
    assert first - second >= 0.4
