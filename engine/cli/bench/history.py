"""A long history of games, for the statistics to be measured on."""

import json
from collections.abc import Sequence
from pathlib import Path

from engine.core.chance import Rng

_BEGAN = 1_600_000_000.125


def write_statistics(home: Path, games: int, names: Sequence[str]) -> None:
    """All in one file, as format 1 kept them."""
    rng = Rng("history")
    with (home / "statistics.json").open("w") as file:
        file.write('{"novatable":"statistics","format":1,"games":[')
        for number in range(games):
            name = rng.choice(names)
            entry = {
                "id": f"{name}-20260101-{number:06}-a1b2c3",
                "game": name,
                "level": rng.choice(("easy", "normal", "hard")),
                "seats": 2,
                "won": rng.random() < 0.5,
                "seconds": round(60 + 600 * rng.random(), 3),
                "finished": _BEGAN + 60 * number,
            }
            file.write("," * bool(number) + json.dumps(entry, separators=(",", ":")))
        file.write("]}")
