"""How long a player waits for the review, in the real window with the real worker."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.worker import WorkerThinker
from engine.catalogue.library import Library
from engine.catalogue.setup import HUMAN
from engine.cli.bench.lobby import unseen_lobby
from engine.core.chance import Rng
from engine.host import local
from engine.host.messages import SkipToEnd
from engine.screens.match.play import looking_back, new_table, review
from engine.screens.match.replay.reading import Reading
from engine.screens.match.results import Ending
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.table.scene import TableScene

_FRAME_MS: Final = 17
_HASTE: Final = 10  # the game is played so much faster than life, and the coach has that less time
_THOUGHT_MS: Final = 1000


def wait(library: Library, game_id: str, games: int, seed: int) -> dict[str, Any]:
    """`easy` plays the human among `normal` rivals, and opens the review as the results appear."""
    edition, fresh, stored = library.open(library.game(game_id)), [], []
    with unseen_lobby(library, WorkerThinker()) as shell:
        for number in range(games):
            kinds = [HUMAN] + ["normal"] * (edition.game.default_seats - 1)
            scene = new_table(shell, edition, edition.seat(kinds, seed + number, {}))
            shell.director.replace(scene, keep=ABOVE_LOBBY)
            _play(scene, Rng("review", seed + number))
            _until(shell, partial(_has_ended, scene))
            began = time.perf_counter()
            looking_back(shell, scene.client)[0].press()
            fresh.append(_until_whole(shell) - began)
            began = time.perf_counter()
            shell.director.replace(review(shell, local.save_of(scene.client)))
            stored.append(_until_whole(shell) - began)
    return {
        "games": games,
        "mean_s": round(sum(fresh) / games, 2),
        "longest_s": round(max(fresh), 2),
        "from_a_file_longest_s": round(max(stored), 2),
    }


def _play(scene: TableScene, rng: Rng) -> None:
    client, thought = scene.client, 0
    bot = client.edition.opponent("easy")(client.rules, 0, rng)
    while not client.record:
        scene.update(50)
        time.sleep(0.05 / _HASTE)
        if 0 in client.status.out and not client.status.skipping and not client.status.outcome:
            client.send(SkipToEnd())
        thought = thought + 50 if scene.live and not scene.staging.moment else 0
        if thought >= _THOUGHT_MS:
            view, thought = client.status.view, 0
            steps = (
                scene.race.hint(view)
                if scene.race
                else bot.choose(view, client.status.legal, Budget(8))
            )
            if steps:
                scene.send(steps)


def _has_ended(scene: TableScene) -> bool:
    return scene.overlay(Ending).announced


def _until_whole(shell: Shell) -> float:
    scene = shell.director.top
    assert isinstance(scene, TableScene)
    _until(shell, lambda: scene.overlay(Reading).done)
    shell.window.frame([], _FRAME_MS)
    return time.perf_counter()


def _until(shell: Shell, reached: Callable[[], bool]) -> None:
    while not reached():
        due = time.perf_counter() + _FRAME_MS / 1000
        shell.window.frame([], _FRAME_MS)
        time.sleep(max(0, due - time.perf_counter()))
