"""From the last move to the results."""

from collections.abc import Callable, Sequence
from typing import Final

from engine.catalogue.remarks import Conversation
from engine.host.client import Client
from engine.screens.match.results.honours import Honours
from engine.screens.match.results.screen import Door, ResultsScreen
from engine.screens.match.results.telling import Telling
from engine.screens.shell import Shell
from engine.table.overlay import Overlay
from engine.table.scene import TableScene

_OPENS_AFTER_MS: Final = 700
_ACTIONS_A_FRAME: Final = 120  # few, since the last move is still being shown


class Ending(Overlay):
    """Opens the results once the last move has been seen, and reads the story meanwhile."""

    def __init__(
        self,
        shell: Shell,
        scene: TableScene,
        doors: Callable[[Client], Sequence[Door]],
        conversation: Conversation | None = None,
        honours: Callable[[], Honours | None] = lambda: None,
    ) -> None:
        self.announced = False
        self._shell, self._scene, self._doors = shell, scene, doors
        self._conversation, self._honours = conversation, honours
        self._telling: Telling | None = None

    def update(self, ms: int) -> bool:
        scene = self._scene
        if scene.client.record and scene.client.status.outcome and not self.announced:
            self._told().read_on(_ACTIONS_A_FRAME)
            if scene.settled and scene.pacer.hold_ms < -_OPENS_AFTER_MS:
                self.open_results()
        return False

    def reword(self) -> None:
        self._telling = None

    def open_results(self) -> None:
        shell, doors = self._shell, self._doors(self._scene.client)
        shell.director.push(ResultsScreen(shell, self._told(), doors, announce=not self.announced))
        self.announced = True

    def _told(self) -> Telling:
        client = self._scene.client
        # In practice the last move can be taken back, and the game end in another way.
        if self._telling is None or self._telling.record is not client.record:
            conversation = self._conversation if self._shell.settings.remarks else None
            self._telling = Telling(client, conversation, self._honours())
        return self._telling
