"""Fits a game's `calibration.yaml`, after its weights, its cards or its `normal` have changed.

    python .tools/calibrate_coach.py GAME GAMES [JOBS]

Measure it with `novatable bench calibration` on other games: a `--seed` above GAMES.
"""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from engine.ai.review.calibration import Calibration, fit_ceiling, fit_shifts
from engine.arena.parallel import parallel_map
from engine.catalogue.library import Library
from engine.cli.bench.coach import Audit
from engine.cli.made import write_data
from engine.content.source import DATA
from games import CATALOGUE


def fitted(audit: Audit, games: Iterable[Sequence[tuple[float, float]]]) -> Calibration:
    forecasts: dict[bool, list[tuple[float, float]]] = {True: [], False: []}
    for number, game in enumerate(games):
        forecasts[len(audit.setup(number).players) == 2] += game
    duels, crowds = forecasts[True], forecasts[False]
    return Calibration(fit_shifts(duels), fit_shifts(crowds), fit_ceiling(duels + crowds))


def main(game_id: str, games: str, jobs: str = "1") -> None:
    library = Library(CATALOGUE)
    edition = replace(library.open(library.game(game_id)), calibration=Calibration())
    audit = Audit(edition, seed=1)
    found = fitted(audit, parallel_map(audit.forecasts, range(int(games)), int(jobs), 20))
    origin = f"python .tools/calibrate_coach.py {game_id} {games}"
    write_data(DATA / edition.game.id / "calibration.yaml", origin, found)


if __name__ == "__main__":
    main(*sys.argv[1:])
