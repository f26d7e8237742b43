"""A deck as a short code, which keeps its meaning as cards are added, tuned or renamed.

After `STAR` comes one letter for the version and the size of the opening, three for each card,
two that sum up the cards' ids, and two that sum up the code. A card's letters are a hash of its id.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from itertools import islice, product
from typing import Final, NamedTuple

from games.strong_star.content import SLOTS, Deck
from games.strong_star.rules.cards import CardId

_LETTERS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no look-alikes
_MISREAD: Final = str.maketrans("OIL", "011")
_PREFIX: Final = "STAR"
_GROUP: Final = 5
_MOST_GUESSES: Final = 4096
_START: Final = re.compile(rf"(?<![A-Z]){_PREFIX}(?=[\W_]{{0,3}}[0-9OIL])")
_LOOKS_LIKE_ONE: Final = re.compile(rf"{_PREFIX}(-\s*[0-9A-Z]{{3,7}}){{2}}")


class Decoded(NamedTuple):
    cards: tuple[CardId, ...]
    opening: tuple[CardId, ...]
    missing: int  # cards that this pool lacks


class CodeError(ValueError):
    """The text holds a code, but not a whole one that this version can read."""

    def __init__(self, *, newer: bool) -> None:
        super().__init__("a newer code" if newer else "a damaged code")
        self.newer = newer


def encode(deck: Deck) -> str:
    cards = list(dict.fromkeys((*deck.opening, *deck.cards)))
    body = "".join([_LETTERS[len(deck.opening)], *(_hash(c, 3) for c in cards), _sum_of(cards)])
    body += _hash(body, 2)
    return "-".join([_PREFIX, *(body[at : at + _GROUP] for at in range(0, len(body), _GROUP))])


def decode(text: str, known: Iterable[CardId]) -> Decoded | None:
    """The code that stands anywhere in the text, as in a chat message; none if there is none."""
    text = unicodedata.normalize("NFKC", text).upper()
    bodies = (_whole_body(text[found.end() :]) for found in _START.finditer(text))
    if (body := next(filter(None, bodies), None)) is None:
        if _LOOKS_LIKE_ONE.search(text) and re.search(rf"{_PREFIX}-\S*\d", text):
            raise CodeError(newer=False)
        return None
    if (starting := _LETTERS.index(body[0])) > SLOTS:
        raise CodeError(newer=True)
    by_hash: dict[str, list[CardId]] = {}
    for card in known:
        by_hash.setdefault(_hash(card, 3), []).append(card)
    choices = [by_hash.get(body[at : at + 3], []) for at in range(1, len(body) - 4, 3)]
    # Two ids may share their letters. The sum tells which was meant.
    for cards in islice(product(*choices), _MOST_GUESSES):
        if _sum_of(cards) == body[-4:-2]:
            return Decoded(cards, cards[:starting], 0)
    sure = tuple(ids[0] for ids in choices if len(ids) == 1)
    return Decoded(sure, (), max(len(choices) - len(sure), 1))


def _whole_body(text: str) -> str | None:
    """The longest run of whole words at the start of the text that its own sum agrees with."""
    body, whole = "", None
    for word in re.findall(r"[^\W_]+", text[:200]):
        body += word.translate(_MISREAD)
        if not set(body) <= set(_LETTERS):
            break
        if len(body) > 5 and len(body) % 3 == 2 and _hash(body[:-2], 2) == body[-2:]:
            whole = body
    return whole


def _sum_of(cards: Sequence[CardId]) -> str:
    return _hash(" ".join(cards), 2)


def _hash(text: str, letters: int) -> str:
    number = zlib.crc32(text.encode())
    return "".join(_LETTERS[number >> 5 * place & 31] for place in range(letters))
