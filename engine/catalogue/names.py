"""What the players are called. "You" addresses the viewer, and is nobody's name."""

from collections.abc import Sequence
from typing import Final

from engine.catalogue.setup import MAX_SEATS, PEOPLE, Player, humans_among
from engine.core.rules import Seat
from engine.text.phrases import Phrases

_STORED_YOU: Final = "you"  # files of format 1 may hold it as a lone human's name
# By seat: what a level was called before there were rivals, as old files still have it.
FORMER_NAMES: Final = ("Sirius", "Vega", "Lyra", "Orion", "Altair", "Mira")


def addressed(players: Sequence[Player]) -> Seat | None:
    """The seat that is spoken to as "you": the human's, when there is just one."""
    humans = humans_among(players)
    return humans[0] if len(humans) == 1 else None


def is_rival(phrases: Phrases, kind: str) -> bool:
    return f"rival.{kind}.name" in phrases


def usual_name(phrases: Phrases, seat: Seat, kinds: Sequence[str]) -> str:
    if (kind := kinds[seat]) in PEOPLE:
        return phrases.say("name.player", n=seat + 1)
    if not is_rival(phrases, kind):
        return phrases.say(f"name.opponent_{seat % MAX_SEATS}")
    name, before = phrases.say(f"rival.{kind}.name"), kinds[:seat].count(kind)
    return phrases.say("rivals.namesake", name=name, n=before + 1) if before else name


def kind_name(phrases: Phrases, kind: str) -> str:
    """Such as "Hard" or "Mira"."""
    return phrases.say(f"rival.{kind}.name" if is_rival(phrases, kind) else f"kind.{kind}")


def epithet(phrases: Phrases, kind: str) -> str:
    """What stands under an opponent's name, such as "Hard" or "Reckless"."""
    return phrases.say(f"rival.{kind}.character" if is_rival(phrases, kind) else f"kind.{kind}")


def names(phrases: Phrases, players: Sequence[Player]) -> list[str]:
    """Each seat's name, fit for a sentence in the third person."""
    pronouns = (_STORED_YOU, phrases.say("you").casefold())
    return [
        usual_name(phrases, seat, [one.kind for one in players])
        if player.name.casefold() in pronouns
        else shown_name(phrases, player.name, player.kind)
        for seat, player in enumerate(players)
    ]


def shown_name(phrases: Phrases, name: str, kind: str) -> str:
    """The usual names are stored and sent in English, and each reader sees their own."""
    if not phrases.is_translated:
        return name
    english, kinds = phrases.english, [kind] * MAX_SEATS
    seats = (seat for seat in range(MAX_SEATS) if usual_name(english, seat, kinds) == name)
    if (seat := next(seats, None)) is not None:
        return usual_name(phrases, seat, kinds)
    return phrases.say("name.typed", name=name)


def label(phrases: Phrases, seat: Seat, name: str, you: Seat | None) -> str:
    """The seat where it stands alone, as on its plate: "You", unless a name was typed."""
    unnamed = seat == you and name == phrases.say("name.player", n=seat + 1)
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
