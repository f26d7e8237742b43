"""Opens a room: a new one, or a stored one again under its old code."""

from contextlib import suppress
from dataclasses import replace

from engine.catalogue.edition import Edition
from engine.catalogue.options import SetupError
from engine.catalogue.setup import FRIEND, HUMAN, Setup
from engine.net.invitation import Address, Code, InvitationError
from engine.net.lineup import Lineup
from engine.net.room import Premises, Room
from engine.net.transport import Routes, new_secret
from engine.storage.friends import Customs, Friends, HostedTable
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile
from engine.storage.store import Store


def usual_setup(edition: Edition, last: Setup | None) -> Setup:
    """The host and friends, under the house rules of the `last` game if they still fit."""
    kinds = [HUMAN] + [FRIEND] * (edition.game.default_seats - 1)
    kept = {o.key for o in edition.game.options if not o.per_seat}
    with suppress(SetupError):
        if last:
            return edition.seat(kinds, 0, {k: v for k, v in last.options.items() if k in kept})
    return edition.seat(kinds, 0, {})


def usual_routes(store: Store) -> Routes:
    """The local network, and the relay that the player last named."""
    with suppress(InvitationError):
        return Routes(relay=Address.read(store.record(Friends).value.relay))
    return Routes()


def open_room(
    premises: Premises,
    edition: Edition,
    setup: Setup,
    routes: Routes,
    customs: Customs,
    *,
    earlier: HostedTable | None = None,
    fast: bool = False,
) -> Room:
    code, secret, known = Code.new(), new_secret(), False
    with suppress(InvitationError):  # a damaged code costs only the code
        if earlier:
            code, secret, known = Code.read(earlier.code), earlier.secret, True
    listener = premises.transport.listen(code, secret, routes, may_renumber=not known)
    return Room(premises, listener, Lineup(edition, setup), customs, fast)


def reopen_room(
    premises: Premises,
    save: Save,
    file: SaveFile | None,
    name: str,
    routes: Routes | None = None,
    *,
    fast: bool = False,
) -> Room:
    """For the save of that name. If its table is forgotten, the seats go to the first who come."""
    hosted = premises.store.record(Friends).refresh().hosted
    earlier = next((table for table in hosted if table.save == name), None)
    routes = routes or (routes_of(earlier) if earlier else Routes())
    customs = earlier.customs if earlier else Customs()
    setup = replace(save.setup, seed_typed=False)
    room = open_room(premises, save.edition, setup, routes, customs, earlier=earlier, fast=fast)
    for berth, token in zip(room.lineup.berths, earlier.tokens if earlier else (), strict=False):
        berth.token = token if berth.kind == FRIEND else berth.token
    room.sit_down(save, file, name)
    return room


def routes_of(table: HostedTable) -> Routes:
    try:
        listen, relay = (Address.read(to) if to else None for to in (table.listen, table.relay))
    except InvitationError:
        return Routes()
    return Routes(listen, relay)
