"""Reading a `words.yaml`, with a mod's rewordings laid over the installed sentences."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Final, NamedTuple

from engine.content.errors import unknown
from engine.content.fields import clean
from engine.content.nodes import Node
from engine.content.records import Reader
from engine.content.source import DATA, DataSource
from engine.text.content_names import written_names
from engine.text.phrases import BLANK, PERSONS, Phrases
from engine.text.translator import Translator

RELEASED: Final = DATA / "table" / "released-words.json"
_FORMS: Final = frozenset((*PERSONS, "one", "few", "many", "other"))


class Written(NamedTuple):
    key: str
    text: str
    reader: Reader
    node: Node


class Released(NamedTuple):
    """What is kept of one key's wordings, over all releases."""

    checksums: frozenset[str] = frozenset()
    blanks: frozenset[str] = frozenset()

    @classmethod
    def read(cls, line: str) -> "Released":
        checksums, _, blanks = line.partition(":")
        return cls(frozenset(checksums.split()), frozenset(blanks.split()))

    def __str__(self) -> str:
        return ":".join(" ".join(sorted(words)) for words in self).rstrip(":")

    def also(self, text: str) -> "Released":
        return Released(self.checksums | {_checksum(text)}, self.blanks.union(BLANK.findall(text)))

    def was(self, text: str) -> bool:
        return _checksum(text) in self.checksums


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def load_phrases(
    source: DataSource, name: str, content: object = None, translator: Translator | None = None
) -> Phrases:
    """An overlay's file may reword any of the installed sentences and leave out the rest.

    It may also rename what the game's `content` names.
    """
    path = source.find(name)
    installed = DATA / name if (DATA / name).is_file() else path  # a game may be all overlay
    templates = {each.key: each.text for each in read_sentences(source, installed)}
    if path != installed:
        released = json.loads(RELEASED.read_text(encoding="utf-8")).get(name, {})
        templates |= _rewordings(
            read_sentences(source, path), templates | written_names(content), released
        )
    return Phrases(templates, translator=translator, folders=(name.partition("/")[0],))


def read_sentences(source: DataSource, path: Path) -> Iterator[Written]:
    reader, root = source.open(path)
    pending = [("", root)]
    while pending:
        prefix, node = pending.pop()
        for key, (_, value) in reader.entries(node).items():
            whole = prefix + ("you" if key == "by_you" else key)  # two spellings of one form
            if value.is_map:
                pending.append((f"{whole}.", value))
            else:
                yield Written(whole, clean(reader.read(str, value)), reader, value)


def sentence_of(key: str) -> str:
    """The key without its forms."""
    stem, _, last = key.rpartition(".")
    return sentence_of(stem) if stem and last in _FORMS else key


def _rewordings(
    written: Iterable[Written], installed: Mapping[str, str], released: Mapping[str, str]
) -> dict[str, str]:
    """A mod may be a copy of a released file, so what was right there is never a fault.

    A sentence that the mod left as it was released is no rewording, and one whose key or blank
    has been retired since cannot be used. The installed sentence stands for both.
    """
    forms = defaultdict[str, list[str]](list)
    for key in installed:
        forms[sentence_of(key)].append(key)
    given, implied = dict[str, str](), dict[str, str]()
    for key, text, reader, node in written:
        then, siblings = Released.read(released.get(key, "")), forms[sentence_of(key)]
        reached = [form for form in siblings if _stands_for(key, form, released=key in released)]
        if not (reached or key in released):
            raise reader.error(node, unknown("key", key, installed))
        known = sorted({blank for form in siblings for blank in BLANK.findall(installed[form])})
        gone = [blank for blank in BLANK.findall(text) if blank not in known]
        if wrong := [blank for blank in gone if blank not in then.blanks]:
            raise reader.error(node, unknown("blank", wrong[0], known))
        if not gone and not then.was(text):
            implied |= dict.fromkeys(reached, text)
            given |= {key: text} if key in installed else {}
    return implied | given


def _stands_for(key: str, form: str, *, released: bool) -> bool:
    """A key covers the forms within it. A released plural also covers the persons added since."""
    sentence = sentence_of(key)
    plurals = [f"{sentence}.{person}{key.removeprefix(sentence)}" for person in PERSONS]
    return form == key or form.startswith(f"{key}.") or (released and form in plurals)
