"""The table of a game among friends: the usual one, with what distance adds to it."""

from collections.abc import Callable

from engine.catalogue.setup import people_among
from engine.host.client import Client
from engine.net.visitor import Visitor
from engine.screens.friends.absences import Absences
from engine.screens.friends.distance import Distance
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.presence import Presence, TurnCall
from engine.screens.match.changes import Changes
from engine.screens.match.controls import GameControls
from engine.screens.match.forced import ForcedMoves
from engine.screens.match.hints import Hints
from engine.screens.match.play import looking_back
from engine.screens.match.results import Door, Ending
from engine.screens.match.table_talk import TableTalk
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.table.overlay import BarButton
from engine.table.scene import TableScene


def far_table(shell: Shell, gathering: Gathering, rematch: Callable[[], None]) -> TableScene:
    guest = gathering.guest
    client = guest.client
    assert client
    game = client.edition.game

    def doors(client: Client) -> list[Door]:
        if isinstance(guest, Visitor) and not guest.has_left:
            guest.has_told()
        label = shell.say("friends.rematch" if client.seats else "friends.stay")
        return [Door("again", "play", rematch, label), *looking_back(shell, client)]

    client.catch_up()
    scene = TableScene(shell.director, client, shell.preferences(game), shell.speeds)
    guest.waives = scene.table.passes
    hints, talk = Hints(scene, shell.thinker), TableTalk(shell, scene)
    ending = Ending(shell, scene, doors, talk.conversation)
    absences, distance = Absences(scene, gathering), Distance(scene, gathering)
    scene.overlays += [distance, talk, absences, Presence(shell, scene, gathering)]
    scene.overlays += [FarControls(shell, scene, hints, ending, None), hints, ending]
    if not game.race:
        forced = ForcedMoves(scene, lambda: shell.settings.plays_forced)
        scene.overlays += [forced, Changes(scene), TurnCall(shell, scene, distance)]
    return scene


class FarControls(GameControls):
    """Nobody can pause a game that others are playing, or skip the rest of it for them."""

    def buttons(self) -> list[BarButton]:
        client, status = self._client, self._client.status
        gone = {*status.out, *status.resigned}
        may_skip = client.seats and gone.issuperset(people_among(client.players))
        unfit = {"pause", *(() if may_skip else ("skip",)), *(() if client.humans else ("hint",))}
        return [button for button in super().buttons() if button.key not in unfit]

    def leave(self) -> None:
        """One who is out has not resigned: they may come back for the result and the rematch."""
        self._shell.director.unwind(ABOVE_LOBBY)
