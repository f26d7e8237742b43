"""Makes a deck of whatever text was pasted or dropped: a code, a list, or a deck file's own."""

import re
from pathlib import Path
from typing import Final, NamedTuple

from engine.text.content_names import with_names
from engine.text.phrases import Phrases
from games.strong_star.content import Content, Deck
from games.strong_star.deck_builder import deck_codes, deck_lists
from games.strong_star.deck_builder.deck_files import read_deck
from games.strong_star.rules.cards import cards_of

MOST_LETTERS: Final = 10_000
_MOST_CARDS: Final = 40  # as in a deck file
_DECK_FILE: Final = re.compile(r"(?ims)^\W{0,3}format\W? *: *\S.*^\W*cards\W? *:")


class Arrival(NamedTuple):
    """`remarks` say, in whole sentences, what was not taken just as it was written."""

    deck: Deck
    remarks: tuple[str, ...] = ()


class NoDeckError(ValueError):
    """Its text is the sentence that says why."""


def as_list(deck: Deck, box: Content, phrases: Phrases) -> str:
    cards = cards_of(with_names(box, phrases).pool)
    return deck_lists.write_list(
        deck.name, [cards[c].name if c in cards else c for c in deck.cards]
    )


def receive(text: str, box: Content, phrases: Phrases, name: str) -> Arrival:
    """`name` is for a deck that brings none. A deck that breaks the rules arrives all the same."""
    say = phrases.say
    if len(text) > MOST_LETTERS:
        raise NoDeckError(say("travel.too_long"))
    if _DECK_FILE.search(text):
        _, deck, fault = read_deck(Path(name), box, text.encode(errors="replace"))
        problem = phrases.fault(fault.problem) if fault else ""
        remark = say("travel.fault", line=fault.line, problem=problem) if fault else ""
        if deck is None:
            raise NoDeckError(remark)
        return Arrival(deck, (remark,) * bool(remark))
    try:
        return _from_code(text, box, phrases, name) or _from_list(text, box, phrases, name)
    except deck_codes.CodeError as error:
        raise NoDeckError(say("travel.newer_code" if error.newer else "travel.bad_code")) from None
    except deck_lists.TooLongError:
        raise NoDeckError(say("travel.too_long")) from None


def _from_code(text: str, box: Content, phrases: Phrases, name: str) -> Arrival | None:
    if (found := deck_codes.decode(text, box.pool.ids)) is None:
        return None
    opening = found.opening if set(found.opening) <= box.pool.stars.keys() else ()
    deck = Deck(name=name, cards=found.cards[:_MOST_CARDS], opening=opening)
    return Arrival(deck, (phrases.say("travel.missing", n=found.missing),) * bool(found.missing))


def _from_list(text: str, box: Content, phrases: Phrases, name: str) -> Arrival:
    say, shown = phrases.say, cards_of(with_names(box, phrases).pool)
    names = {key: key for key in shown}
    names |= {c.name: c.id for c in (*cards_of(box.pool).values(), *shown.values())}
    listed = deck_lists.read_list(text, names, box.limits.deck_size)
    # Any prose has a word or two that is something like a card's name.
    if not listed.cards or len(listed.skipped) > 2 * len(listed.cards):
        raise NoDeckError(say("travel.no_deck"))
    if len(listed.cards) > _MOST_CARDS:
        raise NoDeckError(say("travel.too_long"))
    remarks = [
        say("travel.guessed", typed=typed, card=shown[c].name) for typed, c in listed.guessed
    ]
    if repeated := [shown[card].name for card in listed.repeated]:
        remarks.append(say("travel.repeated", cards=phrases.all_of(repeated), n=len(repeated)))
    if skipped := [phrases.quoted(typed) for typed in listed.skipped]:
        remarks.append(say("travel.skipped", names=phrases.all_of(skipped), n=len(skipped)))
    return Arrival(Deck(name=listed.title or name, cards=tuple(listed.cards)), tuple(remarks))
