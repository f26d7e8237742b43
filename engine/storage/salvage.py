"""Reads a record so that one bad value costs that value, and not the file."""

import dataclasses
import types
import typing
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from engine.content.errors import ContentError
from engine.content.nodes import Node
from engine.content.records import Reader

T = TypeVar("T")


class Loss(NamedTuple):
    place: tuple[str, ...]  # the keys and list positions that lead to the value
    fault: ContentError

    @property
    def key(self) -> str:
        return ".".join(self.place)

    def named(self) -> ContentError:
        """JSON's values have no lines, so the key must say which one is meant."""
        return ContentError(self.fault.file, self.fault.line, f"{self.key}: {self.fault.problem}")


def salvage(kind: type[T], node: Node, reader: Reader) -> tuple[T, list[Loss]]:
    """A bad field takes its default, and a bad entry of a list or mapping is left out.

    A record that cannot do without the value is itself a bad value of whatever holds it. If that
    record is the whole file, `ContentError` is raised.
    """
    try:
        return reader.read(kind, node), []
    except ContentError:
        pruned, losses = _prune(kind, node, reader, ())
        return reader.read(kind, pruned), losses


def fault_in(hint: Any, node: Node, reader: Reader) -> ContentError | None:
    try:
        reader.read(hint, node)
    except ContentError as fault:
        return fault
    return None


def _prune(
    hint: Any, node: Node, reader: Reader, place: tuple[str, ...]
) -> tuple[Node, list[Loss]]:
    if (fault := fault_in(hint, node, reader)) is None:
        return node, []
    kept: list[Node] = []
    losses: list[Loss] = []
    for step, key, value, own_hint in _parts(hint, node, reader):
        try:
            if own_hint is None:  # the record's own complaint names the nearest known key
                raise fault_in(hint, Node([key or value, value], is_map=True), reader) or fault
            value, lost = _prune(own_hint, value, reader, (*place, step))
            kept += [key, value] if key else [value]
            losses += lost
        except ContentError as error:
            losses.append(Loss((*place, step), error))
    pruned = dataclasses.replace(node, value=kept)
    if not losses or fault_in(hint, pruned, reader):
        raise fault
    return pruned, losses


def _parts(hint: Any, node: Node, reader: Reader) -> list[tuple[str, Node | None, Node, Any]]:
    """For each part that could be left out: its step, key, value and hint."""
    origin, args = get_origin(hint), get_args(hint)
    optional = origin in (typing.Union, types.UnionType) and args[1:] == (type(None),)
    if origin is Annotated or optional:
        return _parts(args[0], node, reader)
    if origin is tuple and args[-1] is ... and isinstance(node.value, list) and not node.is_map:
        return [(str(index), None, item, args[0]) for index, item in enumerate(node.value)]
    if not node.is_map:
        return []
    entries = reader.entries(node).items()
    if dataclasses.is_dataclass(hint):
        hints = typing.get_type_hints(hint, include_extras=True)
        by_key = {name.rstrip("_"): own for name, own in hints.items()}
        return [(str(key.value), key, value, by_key.get(name)) for name, (key, value) in entries]
    if origin is dict:
        return [(str(key.value), key, value, args[1]) for _, (key, value) in entries]
    return []
