"""The benchmark counts what it says it counts. No test here judges a time."""

import itertools
import json

from engine.ai.bot import Budget
from engine.cli.bench import rates
from engine.cli.bench.peeker import PeekingRotation
from engine.cli.program import run
from engine.core.match import Match
from games import CATALOGUE
from tests.support import edition_of, setup_of


def test_jobs_take_turns_and_each_is_rated_by_its_own_time(monkeypatch):
    clock, order = [0.0], []
    monkeypatch.setattr(rates.time, "process_time", lambda: clock[0])

    def job(name, seconds, work):
        def do():
            clock[0] += seconds
            order.append(name)
            return work

        return do

    speed = rates.per_cpu_second({"a": job("a", 0.25, 10), "b": job("b", 0.5, 10)}, 8)
    assert speed == {"a": 40, "b": 20}
    assert len(list(itertools.groupby(order))) == 16


def test_a_yardstick_that_is_not_installed_is_left_out(monkeypatch):
    def missing(name):
        raise ImportError(name)

    monkeypatch.setattr(rates.importlib, "import_module", missing)
    assert rates.yardsticks() == {}


def test_the_peeker_sees_the_real_deck_and_leaves_the_rules_honest():
    setup = setup_of("push", "hard,normal")
    match = Match(edition_of("push").rules(setup), 1)
    bots = PeekingRotation(edition_of("push"), setup, Budget()).bots(setup, match)
    view, rng = match.view(0), rates.Rng()
    assert bots[0]._guide.rules.imagine(view, rng).deck == match.state.deck
    assert match.rules.imagine(view, rng).deck != match.state.deck


def test_the_command_gives_the_parts_asked_for(capsys):
    parts = ["rules", "search", "thinking", "jobs", "frames", "statistics"]
    assert run(CATALOGUE, ["bench", *parts, "--game", "push", "--effort", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == ["machine", "python", *parts]
    assert report["rules"]["push"]["decisions"] > 0
    assert report["search"]["push"]["simulations"] > 0
    assert report["jobs"]["push"]["two_jobs_identical"]
    assert report["frames"]["push"]["frames"] == 18
    assert [visit["games"] for visit in report["statistics"].values()] == [5000, 5001]


def test_a_misspelt_part_is_named(capsys):
    assert run(CATALOGUE, ["bench", "frame"]) == 2
    assert "frames" in capsys.readouterr().err


def test_calibration_finds_a_forecast_that_reads_high():
    from engine.cli.bench.coach import calibration

    games = [[(0.75, float(number % 2))] * 3 + [(0.15, 0.0)] for number in range(100)]
    bands = calibration(games)
    assert [bands["70–80%"][name] for name in ("positions", "said", "won", "gap")] == [
        300,
        75,
        50,
        25,
    ]
    assert bands["70–80%"]["give_or_take"] == 9.8  # by its 100 games, and not its 300 positions
    assert bands["10–20%"]["brier"] == 0.0225
    assert (bands["all"]["positions"], bands["0–10%"]["gap"]) == (400, None)
