"""How long a player waits between decisions, at the real table on a fake clock."""

import math
from collections.abc import Iterator
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.catalogue.library import Library
from engine.catalogue.setup import HUMAN
from engine.cli.bench.lobby import unseen_lobby
from engine.core.chance import Rng
from engine.screens.match.play import new_table
from engine.screens.shell import ABOVE_LOBBY
from engine.table.scene import TableScene

_FRAME_MS: Final = 17
_QUICK: Final = Budget(8)


def pace(library: Library, game_id: str, seats: int, games: int) -> dict[str, Any]:
    """A player who never hurries or skips anything, among `normal` rivals."""
    edition, waits = library.open(library.game(game_id)), list[int]()
    with unseen_lobby(library, Thinker(_QUICK)) as shell:
        for seed in range(1, games + 1):
            setup = edition.seat([HUMAN] + ["normal"] * (seats - 1), seed, {})
            scene = new_table(shell, edition, setup)
            shell.director.replace(scene, keep=ABOVE_LOBBY)
            waits += _waits(scene, Rng("pace", seed))
    waits.sort()
    median, ninth = (waits[math.ceil(len(waits) * share) - 1] / 1000 for share in (0.5, 0.9))
    return {
        "seats": seats,
        "waits": len(waits),
        "median_s": round(median, 1),
        "nine_in_ten_s": round(ninth, 1),
        "longest_s": round(waits[-1] / 1000, 1),
    }


def _waits(scene: TableScene, rng: Rng) -> Iterator[int]:
    """Only those in which a rival moves count: within one's own turn there is no waiting."""
    client, waited, logged = scene.client, 0, 0
    bot = client.edition.stand_in(client.rules, 0, rng)
    while not (client.status.outcome or 0 in client.status.out):
        scene.update(_FRAME_MS)
        waited += _FRAME_MS
        made_for_them = scene.board.autoplay or scene.board.forced
        if scene.live and not (scene.staging.moment or made_for_them):
            if any(line.seat not in (None, 0) for line in client.log[logged:]):
                yield waited
            waited, logged = 0, len(client.log)
            scene.send(bot.choose(client.status.view, client.status.legal, _QUICK))
