"""Actions to and from plain data, as saves and lessons hold them: `{do: place, column: 2}`."""

from collections.abc import Iterable
from typing import Any

from engine.content.errors import unknown
from engine.content.fields import fold
from engine.content.nodes import Node
from engine.content.records import Reader, to_plain
from engine.core.rules import Action


def encode_action(action: Action) -> dict[str, Any]:
    return {"do": action.stored_as, **to_plain(action)}


def decode_action(kinds: Iterable[type[Action]], node: Node, reader: Reader) -> Action:
    entries = reader.entries(node)
    if "do" not in entries:
        raise reader.error(node, "'do' is missing")
    _, named = entries.pop("do")
    name, by_name = reader.read(str, named), {fold(kind.stored_as): kind for kind in kinds}
    if fold(name) not in by_name:
        raise reader.error(named, unknown("action", name, by_name))
    return reader.read(by_name[fold(name)], Node.mapping(entries, node.line))
