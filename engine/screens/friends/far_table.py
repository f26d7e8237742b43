"""The table of a game among friends: the usual one, with what distance adds to it."""

from collections.abc import Callable

from engine.host.client import Client
from engine.net.visitor import Visitor
from engine.screens.friends.absences import Absences
from engine.screens.friends.distance import Distance
from engine.screens.friends.far_controls import FarControls
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.happenings import Happenings
from engine.screens.friends.presence import Presence
from engine.screens.friends.turn_time import TurnTime
from engine.screens.match.changes import Changes
from engine.screens.match.forced import ForcedMoves
from engine.screens.match.hints import Hints
from engine.screens.match.play import looking_back
from engine.screens.match.race_aids import RaceAids
from engine.screens.match.results import Door, Ending
from engine.screens.match.table_talk import TableTalk
from engine.screens.shell import Shell
from engine.table.scene import TableScene


def far_table(shell: Shell, gathering: Gathering, rematch: Callable[[], None]) -> TableScene:
    guest = gathering.guest
    client, channel, company = guest.client, guest.channel, guest.company
    assert client and channel and company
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
    scene.overlays += [FarControls(shell, scene, hints, ending, gathering), hints, ending]
    scene.overlays.append(Happenings(shell, scene, gathering))
    if not game.race:
        forced = ForcedMoves(scene, lambda: shell.settings.plays_forced)
        timer = TurnTime(shell, scene, distance, channel, company.customs.turn_seconds)
        scene.overlays += [forced, Changes(scene), timer]
    else:
        scene.overlays.append(RaceAids(shell, scene, own_clock=False))
    return scene
