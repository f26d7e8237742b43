"""When a game ends, keeps the player's costliest moves for the puzzles."""

from typing import Final

from engine.career.puzzles.progress import progress_of
from engine.host import local
from engine.host.client import Client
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
                _keep(self._shell, client, record.setup.humans[0])
        return False


def _keep(shell: Shell, client: Client, seat: int) -> None:
    """It goes on behind whatever screen comes next."""
    from engine.career.puzzles.mistakes import gather, mistakes_of  # the lobby has no use for it

    profile, work = shell.career.profile.id, gather(local.history_of(client, shell.thinker), seat)
    steps = _RACED_A_FRAME if client.rules.race else 1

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
