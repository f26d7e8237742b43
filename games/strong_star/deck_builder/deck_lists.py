"""A deck as a plain list of names, read the way that people type one."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from engine.content.fields import clean
from games.strong_star.rules.cards import CardId

MOST_ENTRIES: Final = 100
_NEAR: Final = 0.7  # of difflib's likeness, from 0 to 1

_KINDS: Final = r"(?:stars?|(?:instant\s+)?grooves?|instants?|equipment|gear|cards?|leader)"
_SEPARATOR: Final = re.compile(r"[,;|\t•·、/]| {3,}| [-–—+] |\.\s+(?=\D)")
_BEFORE: Final = re.compile(r"^[\W_]*(?:x\]|\d+[.):]|[a-z][.)](?=\s))?[\W_]*", re.IGNORECASE)
_COUNTED: Final = (
    re.compile(r"(?P<n>\d{1,3})(?:\s*[x×*](?=\W)|[x×]|\b)\W*(?P<name>.*)", re.IGNORECASE),
    re.compile(r"[x×](?P<n>\d{1,3})\s+(?P<name>.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.*?)\W+[x×]?\s?(?P<n>\d{1,3})[x×]?\W*", re.IGNORECASE),
)
_REMARK: Final = re.compile(r"\([^)]*[^\d)x][^)]*\)|\[[^],]{2,}]|(?<=\w)\s+(?:#|//).*")
# What lays a list out, and is neither a card nor a mistake: "Stars (3)", a table's "Qty, Name".
_LAYOUT: Final = re.compile(
    rf"\d*(?:{_KINDS}|instantgrooves?|(?:card)?names?|kind|type|qty|quantity|count|total(?:cards)?"
    r"|(?:main)?deck(?:list)?|and|text|x|sep|format)?\d*"
)
_LABEL: Final = re.compile(rf"^[\W\d]*{_KINDS}[\W\d]*?:", re.IGNORECASE)
_ITEM: Final = re.compile(r"[-•+]|\* |\d+[x×.)]? ")
_TITLED: Final = re.compile(r"^\W*(?:deck(?:\s*name)?|name|title)\W*?:\s*", re.IGNORECASE)


@dataclass
class TypedDeck:
    title: str = ""
    cards: list[CardId] = field(default_factory=list)
    guessed: list[tuple[str, CardId]] = field(default_factory=list)  # as typed, and as taken
    repeated: list[CardId] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


class TooLongError(ValueError):
    pass


class _Entry(NamedTuple):
    typed: str
    card: CardId | None
    exact: bool = True
    copies: int = 1


def write_list(title: str, names: list[str]) -> str:
    return "".join([f"{title}\n\n" * bool(title), *(f"1x {name}\n" for name in names)])


def read_list(text: str, names: Mapping[str, CardId], deck_size: int) -> TypedDeck:
    """`names` holds all that each card goes by. Raises `TooLongError`."""
    lines = [line for line in map(str.strip, text.splitlines()) if bare_letters(line)]
    if (
        sum(bool(bare_letters(part)) for line in lines for part in _SEPARATOR.split(line))
        > MOST_ENTRIES
    ):
        raise TooLongError
    index, listed = _Index(names), TypedDeck()
    if lines and (title := _title_in(lines, index, deck_size)):
        listed.title = clean(title).strip("#*_=~\"“”'`:;, -")[:60].strip()
    for entry in (entry for line in lines for entry in index.entries(line)):
        if entry.card is None:
            listed.skipped.append(entry.typed)
            continue
        if (entry.copies > 1 or entry.card in listed.cards) and entry.card not in listed.repeated:
            listed.repeated.append(entry.card)
        if entry.copies and entry.card not in listed.cards:
            listed.cards.append(entry.card)
            listed.guessed += [(entry.typed, entry.card)] * (not entry.exact)
    return listed


def _title_in(lines: list[str], index: "_Index", deck_size: int) -> str:
    """Takes the title off the first line. One that reads as a card must be a card too many."""
    first = lines[0]
    if found := _TITLED.match(first):
        title = first[found.end() :]
        if sum(bool(entry.card) for entry in index.entries(title)) < 2:
            del lines[0]
            return title
    head, colon, tail = first.partition(":")
    if colon and sum(bool(entry.card) for entry in index.entries(tail)) > 1:
        lines[0] = tail
        return "" if _LAYOUT.fullmatch(bare_letters(head)) or found else head
    own = list(index.entries(first))
    rest = [entry.card for line in lines[1:] for entry in index.entries(line) if entry.card]
    cards = [entry for entry in own if entry.card]
    spare = len(rest) >= deck_size or all(entry.card in rest for entry in cards)
    listed = all(map(_ITEM.match, lines[:2]))
    if own and len(cards) < 2 and spare and not listed:
        del lines[0]
        return first
    return ""


def bare_letters(text: str) -> str:
    """Letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


class _Index:
    def __init__(self, names: Mapping[str, CardId]) -> None:
        self._cards = {
            bare_letters(name): card for name, card in names.items() if bare_letters(name)
        }
        self._words = {name: set(map(bare_letters, name.split())) for name in names}

    def entries(self, line: str) -> Iterator[_Entry]:
        line = unicodedata.normalize("NFKC", line)
        if whole := self._exact(line):  # a name may hold a comma, a bracket or a number
            yield whole
            return
        for part in _SEPARATOR.split(_REMARK.sub("", _LABEL.sub("", line))):
            if entry := self._exact(part):
                yield entry
            elif not _LAYOUT.fullmatch(bare_letters(part)):
                yield from self._loose(part)

    def _exact(self, text: str) -> _Entry | None:
        for name, copies in ((text, 1), *_readings(text)):
            if card := self._cards.get(bare_letters(name)):
                return _Entry(name, card, copies=copies)
        return None

    def _loose(self, text: str) -> Iterator[_Entry]:
        halves = re.split(r"(?:^|\s)(?:and|&)\s|:", text, flags=re.IGNORECASE)
        if len(halves) > 1:
            yield from (entry for half in halves for entry in self.entries(half))
        elif run := self._run_together(text.split()):
            yield from run
        else:
            name, copies = _readings(text)[-1]
            yield _Entry(clean(name).strip("*_\"'`. ")[:40], self._nearest(name), False, copies)

    def _run_together(self, words: list[str]) -> list[_Entry]:
        """Whole names with nothing but spaces between them, as a one-line field leaves a list."""
        found: list[_Entry] = []
        while words and len(found) < MOST_ENTRIES:
            starts = ((n, self._exact(" ".join(words[:n]))) for n in range(1, 8))
            length, entry = next(((n, entry) for n, entry in starts if entry), (0, None))
            if entry is None:
                return []
            found.append(entry)
            words = words[length:]
        return found

    def _nearest(self, typed: str) -> CardId | None:
        """By whole words first: one word of a long name is not much like all of it."""
        words = set(map(bare_letters, typed.split())) - {""}
        holding = {
            self._cards[bare_letters(n)] for n, own in self._words.items() if words and words <= own
        }
        if len(holding) == 1 and len(bare_letters(typed)) > 3:
            return holding.pop()
        near = difflib.get_close_matches(bare_letters(typed)[:80], self._cards, 1, _NEAR)
        return self._cards[near[0]] if near else None


def _readings(text: str) -> list[tuple[str, int]]:
    """The name without its bullet, and then without its count, with the copies asked for."""
    bare = _BEFORE.sub("", text[:200]).strip()
    counted = next(filter(None, (form.fullmatch(bare) for form in _COUNTED)), None)
    if counted is None:
        return [(bare, 1)]
    # A bare number before a name may be its place in the list.
    marked = re.search(r"\d\s*[x×]|[x×]\s?\d", bare, re.IGNORECASE) or counted["n"] == "0"
    return [(bare, 1), (counted["name"], int(counted["n"]) if marked else 1)]
