"""Whole sentences with named blanks, read from `words.yaml`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

from engine.content.errors import unknown
from engine.content.fields import clean
from engine.content.nodes import Node
from engine.content.records import Reader
from engine.content.source import DATA, DataSource

_BLANK: Final = re.compile(r"\{(\w+)\}")


class Phrases:
    """Templates by dotted key. One may come in forms: `you`, `one` (for `n=1`) and `other`."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __contains__(self, key: str) -> bool:
        return key in self.templates or f"{key}.other" in self.templates

    def say(self, key: str, /, **facts: object) -> str:
        templates = self.templates
        if key not in templates:
            forms = [f"{key}.you"] * bool(facts.get("you")) + [f"{key}.one"] * (facts.get("n") == 1)
            key = next((form for form in forms if form in templates), f"{key}.other")
        # One pass, so that braces in a name that somebody typed stay braces.
        return _BLANK.sub(lambda blank: str(facts[blank[1]]), templates[key])

    def over(self, base: "Phrases") -> "Phrases":
        return Phrases({**base.templates, **self.templates})


def load_phrases(source: DataSource, name: str) -> Phrases:
    """An overlay's file may reword any of the installed sentences and leave out the rest."""
    path = source.find(name)
    installed = DATA / name if (DATA / name).is_file() else path  # a game may be all overlay
    templates = {key: text for key, text, _, _ in _sentences(source, installed)}
    if path != installed:
        for key, text, reader, node in _sentences(source, path):
            if key not in templates:
                raise reader.error(node, unknown("key", key, templates))
            known = _BLANK.findall(templates[key])
            for blank in _BLANK.findall(text):
                if blank not in known:
                    raise reader.error(node, unknown("blank", blank, known))
            templates[key] = text
    return Phrases(templates)


def _sentences(source: DataSource, path: Path) -> Iterator[tuple[str, str, Reader, Node]]:
    reader, root = source.open(path)
    pending = [("", root)]
    while pending:
        prefix, node = pending.pop()
        for key, (_, value) in reader.entries(node).items():
            if value.is_map:
                pending.append((f"{prefix}{key}.", value))
            else:
                yield prefix + key, clean(reader.read(str, value)), reader, value
