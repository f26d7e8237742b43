"""Host a table that friends join over a network."""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Final

from engine.ai.worker import Thinker, WorkerThinker
from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import Setup
from engine.cli import networking
from engine.cli.arguments import add_table, open_table, whole_number
from engine.content.errors import ContentError
from engine.storage.files import home_folder
from engine.storage.friends import Customs, Friends, GameResult, HostedTable

if TYPE_CHECKING:
    from engine.net.room import Premises, Room
    from engine.net.transport import Routes

_LINGER_MS: Final = 30_000  # for a guest who was away at the end to come and fetch the result
_OPENING_MS: Final = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser, need_seats=True)
    add = parser.add_argument
    add("--listen", type=networking.address, metavar="HOST:PORT", help="port 0 is any free one")
    add("--relay", type=networking.address, metavar="HOST:PORT", help="or wss://HOST")
    add("--no-window", action="store_true", help="start once every friend has come")
    add("--fast", action="store_true", help="drop the pauses that only people need")
    add("--clock", type=whole_number(5, 3600), default=0, metavar="SECONDS", help="a turn clock")
    add("--ask-always", action="store_true", help="ask every person in every response window")
    add("--save", type=Path, metavar="DIR", help="keep the table there, and resume it from there")
    networking.add_json(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    edition, setup = open_table(args, library, friends=True)
    if len(setup.humans) > (not args.no_window):
        where = "with no window no seat" if args.no_window else "only one seat"
        raise SetupError(f"{where} can be 'human'; a person elsewhere is a 'friend'")
    if args.listen and args.listen.tls:
        raise SetupError("--listen takes HOST:PORT; only a relay can be behind TLS")

    def opened(premises: "Premises") -> "Room":
        return _open(args, premises, edition, setup)

    if not args.no_window:
        return _in_a_window(args, library, opened)
    thinker = Thinker() if args.fast else WorkerThinker()
    with networking.without_window(library, args.save or home_folder(), thinker) as premises:
        room, trusted = opened(premises), False
        try:
            code = _serve(args, library, premises, room)
            trusted = True
        finally:
            room.close(trusted=trusted)
    return code


def _open(args: argparse.Namespace, premises: "Premises", edition: Edition, setup: Setup) -> "Room":
    from engine.net.opening import open_room, reopen_room

    games, home = premises.saved_games, premises.store.home
    unfinished = {listed.path.name: listed.path for listed in games.in_progress()}
    hosted = premises.store.record(Friends).value.hosted if args.save else ()
    earlier = next((table for table in reversed(hosted) if table.game == edition.game.id), None)
    routes = _routes(args, earlier)
    if earlier and earlier.save:
        file = None
        if path := unfinished.get(earlier.save):
            if (file := games.claim(path)) is None:
                raise ContentError(path, 0, "cannot be continued")
        else:  # it ended, but the guests may not have heard
            path = next((p for p in games.replays() if p.name == earlier.save), None)
        if path and (save := games.open(path)):
            if save.setup.humans and args.no_window:
                raise SetupError(f"the game in {home} has a human seat, so it needs a window")
            return reopen_room(premises, save, file, earlier.save, routes, fast=args.fast)
    customs = Customs(args.clock, args.ask_always)
    return open_room(premises, edition, setup, routes, customs, earlier=earlier, fast=args.fast)


def _routes(args: argparse.Namespace, earlier: HostedTable | None) -> "Routes":
    """A table that is resumed takes its old port, if any will do."""
    from engine.net.opening import routes_of
    from engine.net.transport import Routes

    before = routes_of(earlier) if earlier else Routes()
    if not (args.listen or args.relay):
        return before
    if args.listen and not args.listen.port and earlier and before.listen:
        return Routes(args.listen._replace(port=before.listen.port), args.relay)
    return Routes(args.listen, args.relay, insists=True)


def _serve(args: argparse.Namespace, library: Library, premises: "Premises", room: "Room") -> int:
    reporter, opening_ms, over_ms = _Reporter(args, premises, room), 0, 0
    for ms in networking.ticks(premises):
        room.advance(ms)
        reporter.look()
        if not room.listener.ready:
            opening_ms += ms
            if room.listener.trouble == "cannot_listen" or opening_ms > _OPENING_MS:
                return networking.fail(library, room.listener.trouble or "no_relay")
        elif room.sitting is None:
            if room.is_full and room.may_start:
                room.start()
        elif not room.playing:
            over_ms += ms
            if not room.sitting.unfiled or over_ms > _LINGER_MS:
                break
    return 0


def _in_a_window(
    args: argparse.Namespace, library: Library, opened: Callable[["Premises"], "Room"]
) -> int:
    from engine.screens.friends.doors import hosting, premises_of
    from engine.screens.launch import launch
    from engine.screens.shell import Shell
    from engine.ui.scenes import Scene

    def first(shell: Shell) -> Scene:
        premises = premises_of(shell)
        if args.save and args.save.resolve() != shell.home.resolve():
            store, games = closing.enter_context(networking.folder_for_games(library, args.save))
            premises = replace(premises, store=store, saved_games=games)
        try:
            room = opened(premises)
            room.lineup.follow(library.open(room.lineup.edition.game))
        except ContentError as fault:
            print(fault, file=sys.stderr)
            sys.exit(1)
        reporter = _Reporter(args, premises, room)
        shell.window.background.append(lambda ms: reporter.look())
        return hosting(shell, premises, room)

    with ExitStack() as closing:
        return launch(library, first)


class _Reporter:
    """Prints the invitation once the table can be reached, and each game's result."""

    def __init__(self, args: argparse.Namespace, premises: "Premises", room: "Room") -> None:
        self._args, self._store, self._room = args, premises.store, room
        self._invited = False
        self._told: object = None

    def look(self) -> None:
        room, sitting = self._room, self._room.sitting
        if room.listener.ready and not self._invited:
            self._invited = True
            room.advance(0)
            self._store.writer.flush(2)  # a code that has been given out is never lost
            code, address = invitation = room.listener.invitation
            address = room.listener.address or address
            text = f"The code is {code}. From elsewhere: novatable join {invitation}"
            networking.tell(self._args, text, code=str(code), address=str(address))
        over = self._invited and sitting and sitting is not self._told and not room.playing
        if over and sitting and (outcome := sitting.host.match.outcome):
            self._told = sitting
            networking.tell_result(self._args, GameResult(outcome.winners, outcome.ending))
