"""What `host`, `join` and `relay` share."""

import argparse
import json
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Final

from engine.ai.worker import Thinker
from engine.catalogue.library import Library
from engine.storage.friends import GameResult
from engine.storage.notices import Notice
from engine.storage.saved_games import SavedGames
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store

if TYPE_CHECKING:
    from engine.net.invitation import Address
    from engine.net.room import Premises

_TICK_SECONDS: Final = 0.016


def address(text: str) -> "Address":
    from engine.net.invitation import Address, InvitationError

    try:
        return Address.read(text)
    except InvitationError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def tell(args: argparse.Namespace, text: str, **facts: object) -> None:
    print(json.dumps(facts) if args.json else text, flush=True)


def tell_result(args: argparse.Namespace, result: GameResult) -> None:
    seats = ", ".join(map(str, result.winners))
    won = f"won by seat {seats}" if seats else "no winner"
    text = f"The game is over ({result.ending}): {won}."
    tell(args, text, winners=result.winners, ending=result.ending)


def fail(library: Library, trouble: str) -> int:
    print(f"novatable: {library.phrases.say(f'friends.trouble.{trouble}')}", file=sys.stderr)
    return 1


@contextmanager
def folder_for_games(library: Library, folder: Path) -> Iterator[tuple[Store, SavedGames]]:
    def report(notice: Notice) -> None:
        text = notice.worded(library.phrases)
        print(f"novatable: {text}", file=sys.stderr)

    store = Store(folder, report)
    try:
        yield store, SavedGames(store, library, StatisticsFile(store))
    finally:
        store.close()


@contextmanager
def without_window(library: Library, folder: Path, thinker: Thinker) -> Iterator["Premises"]:
    from engine.net.room import Premises
    from engine.net.sockets import SocketTransport

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    transport = SocketTransport()
    try:
        with folder_for_games(library, folder) as (store, saved_games):
            yield Premises(transport, store, saved_games, thinker)
    finally:
        thinker.close()
        transport.close()


def ticks(premises: "Premises") -> Iterator[int]:
    """For ever: the milliseconds since the last. A packet or a frame's time brings one."""
    then, stirred = time.monotonic_ns() // 10**6, premises.transport.stirred
    while True:
        stirred.wait(_TICK_SECONDS)
        stirred.clear()
        now = time.monotonic_ns() // 10**6
        yield now - then
        then = now
