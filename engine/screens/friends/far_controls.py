"""The bar's buttons and the menu, in a game that others are playing too."""

from functools import partial
from typing import Any, Final

from engine.catalogue.setup import people_among
from engine.screens.friends.boarding import compose_pass
from engine.screens.friends.gathering import Gathering
from engine.screens.match.controls import GameControls
from engine.screens.match.hints import Hints
from engine.screens.match.pause import PauseMenu
from engine.screens.match.results import Ending
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.table.overlay import BarButton
from engine.table.scene import TableScene
from engine.ui.geometry import Box, Point
from engine.ui.widgets.sheet import Sheet

_PASS: Final = (560, 156)
_GAP: Final = 20


class FarControls(GameControls):
    """Nobody can pause a game that others are playing, or skip the rest of it for them."""

    def __init__(
        self, shell: Shell, scene: TableScene, hints: Hints, ending: Ending, gathering: Gathering
    ) -> None:
        super().__init__(shell, scene, hints, ending, None)
        self.make_menu = partial(FarMenu, gathering)

    def buttons(self) -> list[BarButton]:
        client, status = self._client, self._client.status
        gone = {*status.out, *status.resigned}
        may_skip = client.seats and gone.issuperset(people_among(client.players))
        unfit = {"pause", *(() if may_skip else ("skip",)), *(() if client.humans else ("hint",))}
        return [button for button in super().buttons() if button.key not in unfit]

    def leave(self) -> None:
        """One who is out has not resigned: they may come back for the result and the rematch."""
        director = self._shell.director
        director.leave_scenes(partial(director.unwind, ABOVE_LOBBY))


class FarMenu(PauseMenu):
    """The boarding pass lies beside it, for a friend who has lost the code or comes to watch."""

    def __init__(self, gathering: Gathering, *usual: Any) -> None:
        super().__init__(*usual)
        self._gathering = gathering

    def compose(self, sheet: Sheet) -> None:
        super().compose(sheet)
        (x, y), (wide, high) = self.director.area.centre, _PASS
        ticket = Box.around((x + (self.WIDTH + _GAP) / 2, y), wide, high)
        compose_pass(sheet, ticket, self.shell, self._gathering)

    @property
    def centre(self) -> Point:
        x, y = self.director.area.centre
        return x - (_PASS[0] + _GAP) / 2, y

    @property
    def title(self) -> str:
        return super().title if self._client.status.outcome else self.say("friends.menu")

    @property
    def notes(self) -> list[str]:
        keeps_seat = self._client.seats and not self._client.status.outcome
        note = "friends.leave_note_host" if self._gathering.room else "friends.leave_note"
        return super().notes + [self.say(note)] * bool(keeps_seat)

    @property
    def resigning(self) -> str:
        playing = set(people_among(self._client.players)) - set(self._client.status.resigned)
        return self.say("friends.resign" if len(playing) > 1 else "friends.resign_last")
