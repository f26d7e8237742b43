"""Which installed file a loose one is a changed copy of, judged by its keys and its words."""

import re
from pathlib import Path
from typing import Final

from engine.catalogue.owners import installed_data
from engine.content.fields import fold
from engine.content.nodes import decode, parse
from engine.content.source import DATA, read_bytes
from engine.content.tiled.tags import MAX_MAP_BYTES, TILED_ENDINGS

_CLEAR_LEAD: Final = 0.08  # in the share of a file's words that an installed one has too


def top_keys(path: Path) -> frozenset[str]:
    if path.suffix.lower() in TILED_ENDINGS:
        return frozenset()
    root = parse(read_bytes(path), path)
    keys = (key.value for key, _ in (root.pairs() if root.is_map else ()))
    return frozenset(fold(key) for key in keys if isinstance(key, str)) - {"format"}


def most_like(path: Path) -> list[str]:
    """The names of the installed files that fit best: several if it is too close to call."""
    tiled = path.suffix.lower() in TILED_ENDINGS
    ending, keys, words = path.suffix.lower() if tiled else ".yaml", top_keys(path), _words(path)

    def shape(name: str) -> float:
        shared = len(keys & top_keys(DATA / name)) / max(len(keys), 1)
        return tiled + shared + (fold(Path(name).stem) == fold(path.stem)) / 2

    shapes = {name: shape(name) for name in installed_data() if name.endswith(ending)}
    best = max(shapes.values(), default=0)
    shares = {
        name: len(words & _words(DATA / name)) / max(len(words), 1)
        for name, score in shapes.items()
        if score > 0 and score >= best - 0.25
    }
    close = (name for name, share in shares.items() if share > max(shares.values()) - _CLEAR_LEAD)
    return sorted(close, key=lambda name: -shares[name])


def _words(path: Path) -> frozenset[str]:
    text = decode(read_bytes(path, MAX_MAP_BYTES), path)
    return frozenset(re.findall(r"[^\W\d_]+", text.lower()))
