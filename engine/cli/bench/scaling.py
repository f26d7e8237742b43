"""How `simulate` scales with processes and with games."""

import time
from typing import Any, NamedTuple

from engine.ai.bot import Budget
from engine.arena.series import Series, Tally
from engine.catalogue.edition import Edition
from engine.cli.bench.apart import apart, megabytes
from engine.cli.bench.rates import usual_table


class Run(NamedTuple):
    summary: dict[str, Any]
    seconds: float
    peak_mb: float | None


def _run(series: Series, games: int, jobs: int) -> Run:
    began, tally = time.perf_counter(), Tally(len(series.setup.players))
    for result in series.results(games, jobs):
        tally.add(result)
    summary = tally.summary()
    del summary["cpu_seconds"]
    return Run(summary, time.perf_counter() - began, megabytes(peak=True))


def scaling(edition: Edition, seconds: float) -> dict[str, Any]:
    """As many games as one process plays in about so many seconds."""
    series = Series(edition, usual_table(edition, "random"), Budget())
    one_game = sum(result.cpu_seconds for result in series.results(20)) / 20
    tenth = max(1, round(seconds / max(one_game, 1e-4) / 10))
    few, one, two = (apart(_run, series, tenth * n, jobs) for n, jobs in ((1, 1), (10, 1), (10, 2)))
    return {
        "games": tenth * 10,
        "two_jobs_speedup": round(one.seconds / two.seconds, 2),
        "two_jobs_identical": one.summary == two.summary,
        "peak_mb": one.peak_mb,
        "peak_mb_at_a_tenth": few.peak_mb,
    }
