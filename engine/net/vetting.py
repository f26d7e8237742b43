"""A guest trusts a host with the game, but not with its own program or memory."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import Any, Final

from engine.catalogue.edition import Edition
from engine.catalogue.game import LEVELS, RIVALS, Game
from engine.catalogue.setup import MAX_SEATS, PEOPLE, Setup
from engine.core.chance import Rng
from engine.core.rules import ALL_OPEN, ONLOOKER, WindowOpened
from engine.host import local
from engine.host import messages as m
from engine.host.client import Client
from engine.host.wire import Wire
from engine.net.packets import Company, check_plain, decoded
from engine.net.trouble import NetError
from engine.storage.save import Save

_LONGEST_NAME: Final = 60
_OWN_FIGURES: Final = ("position", "clock", "held_until", "due", "outcome")  # the host's, no game's


@contextmanager
def suspicion() -> Iterator[None]:
    """The rules trust their input, so a lie may make them raise anything."""
    try:
        yield
    except NetError:
        raise
    except Exception as error:
        raise NetError("bad_peer") from error


def require(holds: object) -> None:
    if not holds:
        raise NetError("bad_peer")


def read_message(wire: Wire, plain: Any, game: Game) -> m.Message:
    message: m.Message = decoded(wire.messages, plain)
    require(not isinstance(message, m.Playback | m.Teaching))
    if isinstance(message, m.Frame | m.Sync | m.Status):
        named = zip(fields(message), plain[1], strict=True)
        check_plain(
            [v for field, v in named if field.name not in _OWN_FIGURES], game.largest_number
        )
    return message


def vet_company(company: Company) -> None:
    seats = range(len(company.sitters))
    require(len(seats) <= MAX_SEATS and company.first in seats and company.seat in (None, *seats))
    require(len(company.options) <= 40 and 1 <= company.pace <= 100 and 0 <= company.count <= 9)
    require(all(sitter.kind in (*PEOPLE, *LEVELS, *RIVALS) for sitter in company.sitters))
    names = [company.host, *(text for s in company.sitters for text in (s.name, s.brings))]
    require(all(len(name) <= _LONGEST_NAME for name in names))


def vet_welcome(edition: Edition, welcome: m.Welcome) -> None:
    """`edition` has the welcome's content, which was checked as a data file is."""
    terms, players = welcome.terms, welcome.players
    if terms.version > edition.game.rules_version:
        raise NetError("update_here")
    setup = Setup(players, 0, terms.first, dict(terms.options))
    setup.check()
    require(welcome.game == edition.game.id and terms.seats == len(players) and terms.version > 0)
    require(all(0 < len(player.name) <= _LONGEST_NAME for player in players))
    require(edition.settle(setup).options == terms.options and welcome.seats == setup.humans)
    require(len(welcome.seats) <= 1)


def vet_messages(client: Client, messages: Sequence[m.Message]) -> None:
    """Each must make sense to the rules and the words before a table is laid out from it."""
    rules, words, seats = client.rules, client.words, range(len(client.players))
    for message in messages:
        if isinstance(message, m.Sync | m.Frame | m.Status):
            words.prompt(message.view)
        if isinstance(message, m.Sync | m.Frame):
            for event in message.events if isinstance(message, m.Sync) else (message.event,):
                if not isinstance(event, WindowOpened):
                    words.event(event)
        elif isinstance(message, m.Status):
            named = (message.near, *message.awaited, *message.resigned, *message.out)
            require(all(seat in seats for seat in named))
            require(message.viewer == next(iter(client.seats), ONLOOKER))
            require(message.curtain is None and not message.responders)
            require(message.outcome is None or isinstance(messages[-1], m.Record) or client.record)
            if message.to_move:
                rules.legal(rules.imagine(message.view, Rng("vetting")), message.viewer)


def proven(client: Client) -> Save:
    """The finished game, played again from its seed to the result that the host has named."""
    record, outcome = client.record, client.status.outcome
    assert record is not None
    require(outcome is not None and record.setup.players == client.players)
    require(record.setup.options == client.rules.terms.options)
    require(all(type(at) is int and 0 <= at < len(record.log) for at in record.stood_in))
    save = local.save_of(client)
    match = save.deal()
    save.play_into(match)
    require(match.outcome == outcome and match.view(ALL_OPEN) == record.view)
    return save
