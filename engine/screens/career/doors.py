"""The ways into the career's screens."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Final

from engine.career.daily import load_rota
from engine.career.dealing import next_leg
from engine.career.rubbers import Rubber
from engine.career.voyage import Call
from engine.catalogue.game import Game
from engine.catalogue.options import SetupError
from engine.content.fields import fold
from engine.screens.career.circuit.screen import CircuitScreen
from engine.screens.career.daily import DailyScreen
from engine.screens.career.profile.screen import ProfileScreen
from engine.screens.career.score_sheet import ScoreSheet
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.ticket import Ticket


def open_circuit(shell: Shell, circuit: str | None = None, after: Call | None = None) -> None:
    if voyage := shell.career.voyage(circuit):
        shell.director.replace(CircuitScreen(shell, voyage, after), keep=ABOVE_LOBBY)


def open_daily(shell: Shell, day: date | None = None) -> None:
    if rota := load_rota(shell.library):
        shell.director.replace(DailyScreen(shell, rota, day), keep=ABOVE_LOBBY)


def open_profile(shell: Shell) -> None:
    shell.director.push(ProfileScreen(shell))


def open_match(shell: Shell, match: str) -> None:
    rubber = shell.career.ledger.rubbers.refresh().find(match)
    if rubber and _can_be_dealt(shell, rubber):
        shell.director.replace(ScoreSheet(shell, rubber), keep=ABOVE_LOBBY)
    else:  # or it was given up in another copy of the program
        shell.director.unwind(ABOVE_LOBBY)


def _can_be_dealt(shell: Shell, rubber: Rubber) -> bool:
    """A damaged file may name a game or a seat that there is not. The player is then told."""
    try:
        next_leg(shell.library, rubber)
    except SetupError as fault:
        shell.director.notify(shell.library.phrases.fault(str(fault)))
        return False
    return True


def return_to(shell: Shell, game: Game, ticket: Ticket) -> None:
    if ticket.event:
        open_circuit(shell, ticket.event.circuit, Call(ticket.event.port, fold(game.id)))
    elif ticket.day:
        open_daily(shell, date.fromisoformat(ticket.day))
    elif ticket.leg:
        open_match(shell, ticket.leg.match)


BY_NAME: Final[Mapping[str, Callable[[Shell], None]]] = {
    "circuit": open_circuit,
    "daily": open_daily,
    "profile": open_profile,
}
