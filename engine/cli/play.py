"""Open a table at once."""

import argparse

from engine.catalogue.library import Library
from engine.cli.arguments import add_table, open_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table(parser)


def run(args: argparse.Namespace, library: Library) -> int:
    edition, setup = open_table(args, library)

    from engine.screens.launch import launch
    from engine.screens.match.play import new_table

    return launch(library, lambda shell: new_table(shell, edition, setup))
