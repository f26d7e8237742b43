"""What everybody at a table looks like: a rival as itself, and nobody else like a rival."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from engine.catalogue.characters import Character, Portraits
from engine.catalogue.setup import PEOPLE

_DRONES: Final = ("#2E72D2", "#1FA092", "#EE5A40", "#8358CF", "#EC8F24", "#E8559A")
_HUMANS: Final = ("#2E72D2", "#EC8F24", "#1FA092", "#8358CF", "#EE5A40", "#E8559A")
_PILOT: Final = Portraits("portraits/pilot-calm", "portraits/pilot-glad", "portraits/pilot-sore")


class Likeness(NamedTuple):
    colour: str
    portraits: Portraits
    token: str  # where it is shown small, and with no mood
    character: Character | None = None  # a rival's


def likenesses(
    kinds: Sequence[str], rivals: Mapping[str, Character], suit: int = 0
) -> tuple[Likeness, ...]:
    """A level is its chair's drone, and the humans take their suits in order, from `suit`."""
    return tuple(
        _rival(rivals[kind])
        if kind in rivals
        else human((suit + sum(other in PEOPLE for other in kinds[:seat])) % len(_HUMANS))
        if kind in PEOPLE
        else drone(seat)
        for seat, kind in enumerate(kinds)
    )


def drone(seat: int) -> Likeness:
    stem = f"portraits/drone-{seat + 1}"
    portraits = Portraits(f"{stem}-calm", f"{stem}-glad", f"{stem}-sore")
    return Likeness(_DRONES[seat], portraits, portraits.calm)


def _rival(character: Character) -> Likeness:
    return Likeness(character.colour, character.portraits, character.portraits.calm, character)


def human(suit: int) -> Likeness:
    token, stem = f"seats/{suit + 1}", f"portraits/guest-{suit + 1}"
    portraits = Portraits(token, f"{stem}-glad", f"{stem}-sore") if suit else _PILOT
    return Likeness(_HUMANS[suit], portraits, token)
