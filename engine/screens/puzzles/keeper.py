"""Keeps the player's costliest moves for the puzzles, when a game ends or is looked back on."""

from functools import partial
from typing import Final

from engine.career.puzzles.progress import progress_of
from engine.host import local
from engine.host.client import Client
from engine.host.history import History
from engine.screens.shell import Shell
from engine.table.overlay import Overlay

_RACED_A_FRAME: Final = 12


class MistakeKeeper(Overlay):
    """Only for a game with one human, since a profile is one person's."""

    def __init__(self, shell: Shell, client: Client) -> None:
        self._shell, self._client, self._kept = shell, client, False

    def update(self, ms: int) -> bool:
        client, record = self._client, self._client.record
        if record and not self._kept and len(record.setup.humans) == 1:
            self._kept = True
            if self._shell.thinker.has_spare_time:
                history = local.history_of(client, self._shell.thinker)
                _keep(self._shell, history, record.setup.humans[0])
        return False


def keep_when_reviewed(shell: Shell, history: History) -> None:
    """For one of the profile's own replays, once the coach has been through it."""
    if len(humans := history.save.setup.humans) == 1:
        history.when_whole[humans[0]] = partial(_keep, shell, history, humans[0])


def _keep(shell: Shell, history: History, seat: int) -> None:
    """It goes on behind whatever screen comes next."""
    from engine.career.puzzles.mistakes import gather, mistakes_of  # the lobby has no use for it

    profile, work = shell.career.profile.id, gather(history, seat)
    steps = _RACED_A_FRAME if history.save.edition.game.race else 1

    def go_on(ms: int) -> None:
        try:
            for _ in range(steps):
                next(work)
        except StopIteration as ended:
            shell.window.background.remove(go_on)
            found, progress = ended.value, progress_of(shell.store, profile).value
            if found.puzzles:
                mistakes_of(shell.store, profile).change(lambda old: old.with_more(found, progress))

    shell.window.background.append(go_on)
