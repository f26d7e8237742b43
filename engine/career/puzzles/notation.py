"""Moves in a few words, since a puzzle holds a whole game: `0 draw, 0 place 2, 1 take 0`.

A step is its action's stored name and then its values in order, with `~` for none.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import lru_cache
from typing import Any
from urllib.parse import quote as escape
from urllib.parse import unquote

from engine.content.actions import decode_action
from engine.content.errors import ContentError, RecordError, quote
from engine.content.nodes import from_plain
from engine.content.records import Reader
from engine.core.match import Entry
from engine.core.rules import Action, Steps

Kinds = tuple[Any, ...]  # of action


def write_move(move: Steps) -> str:
    return ", ".join(map(_write_step, move))


def read_move(kinds: Kinds, text: str) -> Steps:
    """Raises `RecordError`, as `read_log` does."""
    return tuple(_read_step(kinds, step) for step in text.split(","))


def write_log(log: Iterable[Entry]) -> str:
    return ", ".join(f"{entry.seat} {_write_step(entry.action)}" for entry in log)


def read_log(kinds: Kinds, text: str) -> tuple[Entry, ...]:
    """No time passes in a puzzle."""
    entries = []
    for entry in text.split(",") if text.strip() else ():
        seat, _, step = entry.strip().partition(" ")
        if not (len(seat) == 1 and seat in "0123456789"):
            raise RecordError(f"expected a seat and its step, not {quote(entry.strip())}")
        entries.append(Entry(0, int(seat), _read_step(kinds, step)))
    return tuple(entries)


def _write_step(action: Action) -> str:
    values = [getattr(action, field.name) for field in fields(action)]
    return " ".join([action.stored_as, *("~" if v is None else escape(str(v)) for v in values)])


@lru_cache(maxsize=2048)
def _read_step(kinds: Kinds, text: str) -> Action:
    name, *words = text.split() or [""]
    kind = next((kind for kind in kinds if kind.stored_as == name.lower()), None)
    names = [field.name.rstrip("_") for field in fields(kind)] if kind else []
    if kind and len(words) > len(names):
        raise RecordError(f"the step {quote(text.strip())} has too many values")
    values = [None if word == "~" else unquote(word) for word in words]
    plain = {"do": name, **dict(zip(names, values, strict=False))}
    try:
        return decode_action(kinds, from_plain(plain, ""), Reader(""))
    except ContentError as fault:
        raise RecordError(f"in the step {quote(text.strip())}: {fault.problem}") from None
