"""Every word that may follow `novatable`."""

from collections.abc import Sequence
from types import ModuleType

from engine.catalogue.game import Game, Subcommand
from engine.cli import (
    check,
    host,
    join,
    mine,
    play,
    relay,
    replay,
    screenshot,
    shortcut,
    simulate,
    strength,
    tournament,
    train,
)
from engine.cli.bench import command as bench

COMMANDS: tuple[ModuleType, ...] = (
    play,
    host,
    join,
    relay,
    simulate,
    strength,
    train,
    tournament,
    mine,
    screenshot,
    replay,
    check,
    bench,
    shortcut,
)


def subcommands_of(games: Sequence[Game]) -> list[Subcommand]:
    shared = [
        Subcommand(module.__name__.split(".")[2], module.__doc__, module.add_arguments, module.run)
        for module in COMMANDS
    ]
    return shared + [subcommand for game in games for subcommand in game.subcommands]
