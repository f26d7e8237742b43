"""New games, each with the ticket that says what it counts towards."""

from dataclasses import replace
from datetime import date

from engine.career.daily import deal_of
from engine.career.profiles import Profile
from engine.career.rubbers import Rubber
from engine.catalogue.circuit import check_circuit, circuit_files, edition_for, lay_table
from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.rota import Rota
from engine.catalogue.setup import HUMAN, Player, Setup
from engine.core.match import Match
from engine.storage.save import Save
from engine.storage.ticket import Booking, Ticket


def free_game(edition: Edition, setup: Setup, ticket: Ticket | None = None) -> Save:
    save = Save.of(edition, setup, Match(edition.rules(setup), setup.seed))
    return save.with_ticket(replace(ticket or Ticket(), modded=edition.modded))


def event_game(library: Library, profile: Profile, booking: Booking, game: str, seed: int) -> Save:
    """Raises `ContentError` for a mod's circuit that has a fault."""
    name = circuit_files(library.source())[booking.circuit]
    port = check_circuit(library, name, only=(booking.port, game)).ports[booking.port]
    plain = edition_for(library, name, game)
    edition, setup = lay_table(plain, port, seed)
    return free_game(edition, _named(setup, profile), Ticket(booking, twisted=edition is not plain))


def daily_game(library: Library, profile: Profile, rota: Rota, day: date, *, counted: bool) -> Save:
    edition, setup = deal_of(library, rota, day)
    setup = replace(_named(setup, profile), practice=not counted)
    return free_game(edition, setup, Ticket(day=day.isoformat()))


def next_leg(library: Library, rubber: Rubber) -> Save:
    """An option that has gone since the match began, such as a deck, takes its default."""
    edition, number = library.open(library.game(rubber.game)), len(rubber.scores)
    setup = rubber.setup_of(number, has_first=edition.game.has_first)
    try:
        setup = edition.settle(setup)
    except SetupError:
        setup = edition.settle(replace(setup, options={}))
    return free_game(edition, setup, Ticket(leg=rubber.next_leg))


def _named(setup: Setup, profile: Profile) -> Setup:
    you, *others = setup.players
    return replace(setup, players=(Player(profile.name or you.name, HUMAN), *others))
