"""What a player may bring to a friend's table, such as a deck."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Luggage(NamedTuple):
    option: str  # which is set for each seat, and chooses it; `option.KEY.own` is its label
    record: type
    # The record that a choice stands for in the content, or none if it is no one thing.
    pack: Callable[[Any, str], Any]
    # The content with just these, by id, for the player's own. Raises `RecordError`.
    unpack: Callable[[Any, Mapping[str, Any]], Any]
    # Of the content and a record: a sentence, and each piece's name by its `Table.figure`.
    shows: Callable[[Any, Any], tuple[str, Mapping[str, str]]] = lambda content, record: ("", {})
