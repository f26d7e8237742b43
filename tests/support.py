"""Small helpers for tests of any game."""

import re
from collections import namedtuple
from contextlib import suppress
from functools import cache

import pytest

from engine.catalogue.library import Library
from engine.core.match import Match
from engine.core.rules import WindowOpened
from games import CATALOGUE

# "You" used as a name: with a verb in the third person, as a possessive, or inside a sentence.
MISADDRESSED = re.compile(r"\b[Yy]ou(['’]s\b| (is|was|has|does)\b)|\bYou \w*[^\Wsu]s\b|\w Your?\b")

Heard = namedtuple("Heard", "event view")
FIVE = CATALOGUE[:5]  # these have samples of old formats and music, as a new game need not


def link(path, to):
    """Windows lets only some users make one, and Wine pretends to."""
    with suppress(OSError):
        path.symlink_to(to)
    if not path.is_symlink():
        pytest.skip("symbolic links cannot be made here")


@cache
def edition_of(game_id):
    library = Library(CATALOGUE)
    return library.open(library.game(game_id))


def setup_of(game_id, seats, seed=1, **options):
    """`seats` is a comma list of kinds, or a number of `random` seats."""
    kinds = ["random"] * seats if isinstance(seats, int) else seats.split(",")
    return edition_of(game_id).seat(kinds, seed, options)


def frames_of(match, viewer):
    """A list that grows by each event from now on, with the view after it."""
    frames = []

    def hear(event):
        told = event if isinstance(event, WindowOpened) else match.rules.redact(event, viewer)
        frames.append(Heard(told, match.view(viewer)))

    match.listeners.append(hear)
    return frames


def match_of(game_id, seats, seed=1, stacked=None, **options):
    rules = edition_of(game_id).rules(setup_of(game_id, seats, seed, **options))
    return Match(rules, seed, stacked=stacked)
