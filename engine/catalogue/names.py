"""What the players are called. "You" addresses the viewer, and is nobody's name."""

from collections.abc import Sequence
from typing import Final

from engine.catalogue.setup import HUMAN, MAX_SEATS, PEOPLE, Player, humans_among
from engine.core.rules import Seat
from engine.text.phrases import Phrases

_STORED_YOU: Final = "you"  # files of format 1 may hold it as a lone human's name


def addressed(players: Sequence[Player]) -> Seat | None:
    """The seat that is spoken to as "you": the human's, when there is just one."""
    humans = humans_among(players)
    return humans[0] if len(humans) == 1 else None


def usual_name(phrases: Phrases, seat: Seat, kind: str) -> str:
    if kind in PEOPLE:
        return phrases.say("name.player", n=seat + 1)
    return phrases.say(f"name.opponent_{seat % MAX_SEATS}")


def names(phrases: Phrases, players: Sequence[Player]) -> list[str]:
    """Each seat's name, fit for a sentence in the third person."""
    pronouns = (_STORED_YOU, phrases.say("you").casefold())
    return [
        usual_name(phrases, seat, player.kind)
        if player.name.casefold() in pronouns
        else player.name
        for seat, player in enumerate(players)
    ]


def label(phrases: Phrases, seat: Seat, name: str, you: Seat | None) -> str:
    """The seat where it stands alone, as on its plate: "You", unless a name was typed."""
    unnamed = seat == you and name == usual_name(phrases, seat, HUMAN)
    return phrases.say("you") if unnamed else name


def winners_line(
    phrases: Phrases, names: Sequence[str], you: Seat | None, won: Sequence[Seat]
) -> str:
    others = [names[seat] for seat in won if seat != you]
    if not won:
        return phrases.say("replays.no_winner")
    if not others:
        return phrases.say("replays.won_alone")
    return phrases.say("replays.won", you=you in won, names=phrases.all_of(others))
