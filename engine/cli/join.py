"""Join a friend's table."""

import argparse
import sys
from typing import TYPE_CHECKING, Final

from engine.ai.worker import TABLE_BUDGET, Thinker
from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import PEOPLE
from engine.cli import networking
from engine.cli.arguments import add_data, follow_mod_switches
from engine.content.errors import quote
from engine.content.fields import clean
from engine.storage.files import home_folder
from engine.storage.friends import Friends

if TYPE_CHECKING:
    from engine.net.invitation import Invitation
    from engine.net.visitor import Visitor

_PATIENCE_MS: Final = 120_000  # with no window, for a host that has gone in mid-game
_RETURN_MS: Final = 20_000  # and for one that is gone already


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("code", nargs="+", metavar="CODE", help="the code, or a whole invitation")
    add("--at", type=networking.address, metavar="HOST:PORT", help="the host's address")
    add("--relay", type=networking.address, metavar="HOST:PORT", help="or wss://HOST")
    add("--as", dest="kind", type=str.lower, metavar="LEVEL", help="an opponent plays, unseen")
    add("--name", type=clean, help="what the others call you")
    add("--bring", metavar="DECK", help="your deck, in a game that has them")
    add("--watch", action="store_true", help="take no seat")
    networking.add_json(parser)
    add_data(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    from engine.net.invitation import Invitation, InvitationError

    follow_mod_switches(library)
    try:
        code, address = Invitation.read(" ".join(args.code))
    except InvitationError as error:
        print(f"novatable: wrong code: {error}", file=sys.stderr)
        return 1
    if word := code.strange_word:
        print(f"novatable: wrong code: no code has the word {quote(word)}", file=sys.stderr)
        return 1
    invitation = Invitation(code, args.at or args.relay or address)
    if args.kind is None:
        return _in_a_window(args, library, invitation)
    _check_kind(library, library.games[0], args.kind)

    from engine.net.visitor import Visitor

    with networking.without_window(library, home_folder(), Thinker()) as premises:
        name = args.name or premises.store.record(Friends).value.name
        guest = Visitor(premises, library, invitation, name, watches=args.watch, robot=True)
        try:
            return _play(args, library, guest)
        finally:
            guest.leave()


def _check_kind(library: Library, game: Game, kind: str) -> None:
    if kind in PEOPLE:
        raise SetupError(f"--as names an opponent, not {quote(kind)}")
    library.open(game).seat([kind] * game.seats[0], 0, {})


def _play(args: argparse.Namespace, library: Library, guest: "Visitor") -> int:
    from engine.net.autopilot import Autopilot
    from engine.net.packets import SetReady

    pilot, prepared = Autopilot(guest, args.kind, TABLE_BUDGET), False
    for ms in networking.ticks(guest.premises):
        guest.advance(ms)
        if result := guest.visit.untold:
            networking.tell_result(args, result)
            break
        if guest.has_left or guest.absent_ms > (_PATIENCE_MS if guest.reached else _RETURN_MS):
            return networking.fail(library, guest.trouble or "no_answer")
        if guest.company and not prepared:
            prepared = True
            _check_kind(library, guest.edition.game, args.kind)
            _bring(args, guest)
            guest.say(SetReady(True))
        if guest.company and guest.company.declined:
            print(f"novatable: {library.phrases.say('friends.declined')}", file=sys.stderr)
            return 1
        pilot.play()
    return 0


def _bring(args: argparse.Namespace, guest: "Visitor") -> None:
    edition = guest.edition
    if args.bring and (luggage := edition.game.luggage):
        option = next(option for option in edition.game.options if option.key == luggage.option)
        guest.bring(option.settle(args.bring, edition.content, 1))


def _in_a_window(args: argparse.Namespace, library: Library, invitation: "Invitation") -> int:
    from engine.net.visitor import Visitor
    from engine.screens.friends.doors import visiting
    from engine.screens.launch import launch
    from engine.screens.shell import Shell
    from engine.ui.scenes import Scene

    failures: list[str] = []

    def first(shell: Shell) -> Scene:
        screen = visiting(shell, invitation, name=args.name, watches=args.watch)
        guest = screen.gathering and screen.gathering.guest
        assert isinstance(guest, Visitor)
        told: set[str] = set()

        def look(ms: int) -> None:
            if guest.company and "brought" not in told:
                told.add("brought")
                try:
                    _bring(args, guest)
                except SetupError as error:
                    print(f"novatable: {error}", file=sys.stderr)
            if guest.visit.filed not in told and guest.client and guest.client.record:
                told.add(guest.visit.filed)
                if result := guest.visit.untold:
                    networking.tell_result(args, result)
            if guest.has_left and guest.company is None and not guest.known and not failures:
                failures.append(guest.trouble or "no_answer")
                shell.director.finish()

        shell.window.background.append(look)
        return screen

    code = launch(library, first)
    return networking.fail(library, failures[0]) if failures else code
