"""Save a picture of a screen, or print its labelled tree. A table is as seat 0 sees it."""

import argparse
import re
import tempfile
from pathlib import Path
from typing import Final

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.catalogue.setup import Setup
from engine.cli.arguments import add_table, follow_mod_switches, open_table, whole_number
from engine.content.errors import ContentError, quote
from engine.core.match import Match
from engine.host.client import Client
from engine.host.local import LocalChannel
from engine.host.play import PlayHost

_MENUS: Final = ("lobby", "settings", "friends", "circuit", "profile", "daily", "puzzles")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,4})[x×]([0-9]{1,4})", text.lower())
    if not found or not (1024 <= int(found[1]) <= 7680 and 640 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"expected 1024x640 to 7680x4320, not {quote(text)}")
    return int(found[1]), int(found[2])


def _picture_file(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".jpg", ".jpeg", ".bmp"):
        raise argparse.ArgumentTypeError(f"expected a .png, .jpg or .bmp file, not {quote(text)}")
    return Path(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser)
    parser.set_defaults(seed=1)
    parser.add_argument(
        "--moves", type=whole_number(0, 10**9), default=0, metavar="N", help="actions played first"
    )
    parser.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    parser.add_argument("-o", "--output", type=_picture_file, metavar="FILE")
    parser.add_argument("--text", action="store_true", help="print the labelled tree")


def _after_moves(edition: Edition, setup: Setup, moves: int) -> Client:
    """As seat 0 sees the game, whoever plays it."""
    match = Match(edition.rules(setup), setup.seed)
    host = PlayHost(edition, setup, match, Thinker())
    match.clock = 0
    play_out(match, edition.bots(match.rules, setup), Budget(50), moves)
    channel = LocalChannel(host, tuple(seat for seat in setup.humans if seat == 0))
    with host.jump():
        channel.link.seating.look_as(0)
    host.publish()
    return Client(edition, channel)


def run(args: argparse.Namespace, library: Library) -> int:
    if not (args.output or args.text):
        raise SetupError("screenshot needs -o FILE, --text or both")
    name = args.game.lower()
    owner = next((game for game in library.games if name in game.screens), None)
    table = None if owner or name in _MENUS else open_table(args, library)

    import pygame

    from engine.career.posing import pose
    from engine.screens.career import doors
    from engine.screens.friends.doors import play_with_friends
    from engine.screens.match.count_in import CountIn
    from engine.screens.match.play import play_table
    from engine.screens.menus.lobby import Lobby
    from engine.screens.menus.settings import SettingsScreen
    from engine.screens.puzzles import open_puzzles
    from engine.screens.shell import Shell
    from engine.ui.widgets.page import Page
    from engine.ui.window import start_video

    start_video(headless=True)
    # An empty home, so that the picture does not depend on anybody's settings or saves.
    with tempfile.TemporaryDirectory() as home:
        follow_mod_switches(library)
        mods_off = tuple(library.switched_off)
        shell = Shell(library, Path(home), Thinker(), args.size)
        shell.set(mods_off=mods_off)
        shell.director.sounds.volume, shell.director.reduced_motion = 0, True
        if table:
            scene = play_table(shell, _after_moves(*table, args.moves))
            shell.director.push(scene)
            if scene.stopped:
                scene.overlay(CountIn).skip()
            scene.animator.finish()
        elif owner:
            # A screen that is bare in an empty home may fill itself from the seed and the moves.
            make = owner.screens[name]()
            posed = getattr(make, "posed", None)
            shown = posed(shell, owner, args.seed, args.moves) if posed else make(shell, owner)
            shell.director.push(shown)
        elif name == "friends":
            shell.director.push(friends := play_with_friends(shell))  # on no real network
            friends.open_table()
        elif name == "puzzles":
            open_puzzles(shell)
        elif name == "settings":
            shell.director.push(SettingsScreen(shell))
        else:
            pose(shell.career, library, args.moves, args.seed)
            shell.director.push(Lobby(shell))
            if name != "lobby":
                doors.BY_NAME[name](shell)
                while shell.director.top.update(50):  # the rivals may have a deal to play
                    pass
        shell.window.draw()
        screen = shell.director.top
        if args.text and isinstance(screen, Page):
            print(*screen.tree().lines(), sep="\n")
        try:
            if args.output:
                with args.output.open("wb") as file:
                    pygame.image.save(shell.window.native.get_surface(), file, args.output.suffix)
        except OSError as error:
            raise ContentError(args.output, 0, f"cannot be written: {error.strerror}") from None
        finally:
            shell.close()
    return 0
