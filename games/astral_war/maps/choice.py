"""The option `map`: the maps that there are, and the one that a set-up plays on."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from engine.catalogue.options import SetupError
from engine.catalogue.setup import Setup
from engine.content.errors import quote, unknown
from engine.content.fields import fold
from games.astral_war.content import CLASSIC, RANDOM, Content, Halves
from games.astral_war.maps import generator
from games.astral_war.maps.joining import JoinError, join

AND: Final = "+"  # `ring+narrows` is the Humans' half of the one, and the Aliens' of the other
INSTALLED: Final = (CLASSIC, "skirmish", "narrows", "ring", "archipelago", "lopsided")


def listed(content: Content) -> dict[str, str]:
    """Every choice but the default."""
    installed = [name for name in INSTALLED if name in content.maps]
    random = [RANDOM] * generator.has_what_it_needs(content.pieces)
    names = [*installed, *random, *content.maps, content.name]
    return {name: name for name in names if name != CLASSIC}


def rolled(seed: int) -> str:
    """The name of the map that `random` gives with this seed."""
    return f"{RANDOM}-{seed}"


def seed_of(name: str) -> int | None:
    found = re.fullmatch(RANDOM + r"_([0-9]{1,20})", fold(name))
    return int(found[1]) if found else None


def composed(content: Content, text: str) -> str | None:
    """One roll of the random map, or two maps' halves. Raises `SetupError` if those do not fit."""
    if (seed := seed_of(text)) is not None and RANDOM in listed(content):
        return rolled(seed)
    if text.count(AND) != 1:
        return None
    names = {fold(name): name for name in content.maps}
    for part in text.split(AND):
        if fold(part) not in names:
            raise SetupError(unknown("map to join", part, content.maps))
    first, second = (names[fold(part)] for part in text.split(AND))
    name = first if first == second else f"{first}{AND}{second}"
    board_of(content, name, 0)
    return name


def joined_title(say: Callable[..., str], name: str) -> str | None:
    if name.count(AND) != 1:
        return None
    one, other = (title(say, half) for half in name.split(AND))
    return say("gallery.note.joined", one=one, other=other)


def title(say: Callable[..., str], name: str) -> str:
    if joined := joined_title(say, name):
        return joined
    return say(f"option.map.{name}") if name in INSTALLED else name


def lay_out(content: Content, setup: Setup) -> Content:
    name = setup.options.get("map", CLASSIC)
    if name == content.name and content.maps.keys() <= {name}:
        return content  # as in a save, whose random map must not be made anew
    return board_of(content, name, setup.seed)


def board_of(content: Content, name: str, seed: int) -> Content:
    """A random map keeps its halves, so that it can be written out after the game."""
    if name == content.name:
        return replace(content, maps={})
    first, _, second = name.partition(AND)
    if name in content.maps:
        first = second = name
    elif not second:
        roll = seed_of(name)
        halves = generator.generate(content.pieces, seed if roll is None else roll)
        return replace(join(content.pieces, halves, name), maps={name: halves})
    halves = (content.maps[first][0], content.maps[second][1])
    try:
        return join(content.pieces, halves, name)
    except JoinError as fault:
        raise SetupError(_misfit(fault, halves, (first, second))) from None


def _misfit(fault: JoinError, halves: Halves, names: tuple[str, str]) -> str:
    part, other = fault.part, quote(names[1 - fault.half])
    if isinstance(part, str):
        what = f"the gate {quote(part)}"
    else:
        bodies = halves[fault.half].bodies
        what = quote(bodies[part].name) if part < len(bodies) else "a picture"
    problem = fault.problem.format(other=other)
    return f"these halves do not join: {what} of {quote(names[fault.half])} {problem}"
