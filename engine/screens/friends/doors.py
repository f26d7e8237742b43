"""The ways to Play with friends."""

from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.net.invitation import Invitation, InvitationError
from engine.net.opening import open_room, reopen_room, usual_routes
from engine.net.room import Premises, Room
from engine.net.transport import Transport
from engine.screens.friends.screen import FriendsScreen
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.friends import Customs, Visit
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile


def premises_of(shell: Shell) -> Premises:
    transport = shell.open_network() if shell.open_network else Transport()
    return Premises(transport, shell.store, shell.saved_games, shell.thinker)


def play_with_friends(shell: Shell) -> FriendsScreen:
    return FriendsScreen(shell, premises_of(shell))


def hosting(shell: Shell, premises: Premises, room: Room) -> FriendsScreen:
    listen = room.listener.routes.listen
    screen = FriendsScreen(shell, premises, searches=bool(listen and not listen.is_loopback))
    screen.host(room)
    return screen


def visiting(
    shell: Shell, invitation: Invitation, *, name: str | None = None, watches: bool = False
) -> FriendsScreen:
    screen = FriendsScreen(shell, premises_of(shell), searches=invitation.address is None)
    screen.join(invitation, watches, name)
    return screen


def host_as_set_up(shell: Shell, edition: Edition, setup: Setup) -> None:
    premises = premises_of(shell)
    room = open_room(premises, edition, setup, usual_routes(shell.store), Customs())
    shell.director.replace(hosting(shell, premises, room), keep=ABOVE_LOBBY)


def continue_hosting(shell: Shell, save: Save, file: SaveFile) -> None:
    premises = premises_of(shell)
    room = reopen_room(premises, save, file, file.path.name)
    room.lineup.follow(shell.library.open(save.edition.game))
    shell.director.replace(hosting(shell, premises, room), keep=ABOVE_LOBBY)


def continue_visit(shell: Shell, visit: Visit) -> None:
    try:
        screen = visiting(shell, Invitation.read(visit.invitation))
    except InvitationError:  # the file was damaged, so the code must be typed again
        screen = play_with_friends(shell)
    shell.director.push(screen)
