"""Walks a tree of nodes into frozen dataclasses, led by their type hints, and back to JSON.

A hint may be `str`, `int`, `float`, `bool`, `Literal`, `tuple`, `dict`, a dataclass, a union,
`Node` (left as it is), or `Annotated` with functions that check or tidy the value. A field
named for a keyword ends in `_`. A record's `check()`, if it has one, raises `RecordError`.
"""

import dataclasses
import math
import re
import types
import typing
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Final, Literal, TypeVar, get_args, get_origin

from engine.content.errors import ContentError, RecordError, quote, unknown
from engine.content.fields import fold, sprite_name
from engine.content.nodes import Node, from_plain

T = TypeVar("T")

_FLAGS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING: Final = ("", "~", "null", "Null", "NULL")


def to_plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        fields = (field for field in dataclasses.fields(value) if field.init)
        pairs = ((field, getattr(value, field.name)) for field in fields)
        return {f.name.rstrip("_"): to_plain(v) for f, v in pairs if (v, f.default) != (None, None)}
    if isinstance(value, Mapping):
        return {str(key): to_plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    return value


def plain_to_record(kind: type[T], plain: Any, file: object) -> T:
    return Reader(file).read(kind, from_plain(plain, file))


@cache
def _fields(kind: type) -> dict[str, tuple[dataclasses.Field[Any], Any]]:
    hints = typing.get_type_hints(kind, include_extras=True)
    return {f.name.rstrip("_"): (f, hints[f.name]) for f in dataclasses.fields(kind) if f.init}


class Reader:
    """Reads the nodes of one file. `check_sprite` raises `RecordError` for a bad picture."""

    def __init__(self, file: object, check_sprite: Callable[[str], None] | None = None) -> None:
        self._file = file
        self._check_sprite = check_sprite

    def read(self, kind: type[T], node: Node) -> T:
        return typing.cast(T, self._value(kind, node))

    def error(self, node: Node, problem: str) -> ContentError:
        return ContentError(self._file, node.line, problem)

    def locate(self, node: Node, fault: RecordError) -> ContentError:
        """The fault, at the line that its path leads to from this node."""
        place = node
        for step in fault.path:
            if node.is_map and (found := self.entries(node).get(fold(str(step)))):
                place, node = found
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                place = node = node.value[step]
        return self.error(place, fault.problem)

    def entries(self, node: Node) -> dict[str, tuple[Node, Node]]:
        """A mapping's (key, value) nodes by folded key, with `<<` merged in."""
        if node.value == "":
            return {}
        if not node.is_map:
            raise self.error(node, f"expected 'key: value' lines, not {_describe(node)}")
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.pairs():
            name = fold(self._text(key))
            if name == "<<" and not key.verbatim:
                several = isinstance(value.value, list) and not value.is_map
                for source in self._items(value) if several else [value]:
                    merged = self.entries(source) | merged
            elif name in own:
                raise self._repeated(key, own[name][0].line)
            else:
                own[name] = (key, value)
        return merged | own

    def _value(self, hint: Any, node: Node) -> Any:
        if hint is str:
            return self._text(node)
        if hint is Node:
            return node
        if hint in (int, float, bool):
            return self._scalar(hint, node)
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._annotated(args, node)
        if origin is Literal:
            words = {fold(str(word)): word for word in args}
            if fold(self._text(node)) not in words:
                raise self.error(node, unknown("word", self._text(node), map(str, args)))
            return words[fold(self._text(node))]
        if origin in (typing.Union, types.UnionType):
            return self._either(args, node)
        if origin is tuple:
            return self._tuple(args, node)
        if origin in (dict, Mapping):
            return self._mapping(args, node)
        return self._record(hint, node)

    def _text(self, node: Node) -> str:
        if node.is_null or not isinstance(node.value, str):
            raise self.error(node, f"expected a single value, not {_describe(node)}")
        return node.value

    def _items(self, node: Node) -> list[Node]:
        if node.value == "":
            return []
        if node.is_map or isinstance(node.value, str):
            raise self.error(node, f"expected a list, not {_describe(node)}")
        return node.value

    def _scalar(self, hint: type, node: Node) -> float:
        text = "" if node.is_null else self._text(node).strip().lower().replace("−", "-")
        if hint is bool and text in _FLAGS:
            return _FLAGS[text]
        # One or two zeros after the point: 1.000 may be somebody's thousand.
        if hint is int and re.fullmatch(r"[+-]?\d{1,20}(\.00?)?", text):
            return int(text.partition(".")[0])
        is_decimal = re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", text[:400])
        if hint is float and is_decimal and len(text) < 400 and math.isfinite(float(text)):
            return float(text)
        wanted = {bool: "true or false", int: "a whole number", float: "a number"}[hint]
        raise self.error(node, f"expected {wanted}, not {_describe(node)}")

    def _annotated(self, args: tuple[Any, ...], node: Node) -> Any:
        value = self._value(args[0], node)
        try:
            for tidy in args[1:]:
                value = tidy(value)
                if tidy is sprite_name and self._check_sprite:
                    self._check_sprite(value)
        except RecordError as fault:
            raise self.locate(node, fault) from None
        return value

    def _either(self, args: tuple[Any, ...], node: Node) -> Any:
        if type(None) in args and node.value in _NOTHING and not node.verbatim:
            return None
        errors = []
        for hint in args:
            if hint is not type(None):
                try:
                    return self._value(hint, node)
                except ContentError as error:
                    errors.append(error)
        # The choice that got furthest into the file is most likely the one that was meant.
        raise max(errors, key=lambda error: error.line)

    def _tuple(self, args: tuple[Any, ...], node: Node) -> tuple[Any, ...]:
        items = self._items(node)
        if args[-1] is ...:
            return tuple(self._value(args[0], item) for item in items)
        if len(items) != len(args):
            raise self.error(node, f"expected a list of {len(args)}, not of {len(items)}")
        return tuple(self._value(hint, item) for hint, item in zip(args, items, strict=True))

    def _mapping(self, args: tuple[Any, ...], node: Node) -> dict[Any, Any]:
        mapping: dict[Any, Any] = {}
        lines: dict[Any, int] = {}
        for key, item in self.entries(node).values():
            name = self._value(args[0], key)
            if name in lines:  # spelt another way, as 01 is for 1
                raise self._repeated(key, lines[name])
            mapping[name], lines[name] = self._value(args[1], item), key.line
        return mapping

    def _repeated(self, key: Node, first: int) -> ContentError:
        return self.error(key, f"{quote(self._text(key))} is repeated from line {first}")

    def _record(self, kind: type, node: Node) -> Any:
        fields, given = _fields(kind), self.entries(node)
        values = {}
        for name, (key, value) in given.items():
            if name not in fields:
                raise self.error(key, unknown("key", self._text(key), fields))
            field, hint = fields[name]
            values[field.name] = self._value(hint, value)
        for name, (field, _) in fields.items():
            required = field.default is field.default_factory is dataclasses.MISSING
            if required and name not in given:
                raise self.error(node, f"'{name}' is missing")
        record = kind(**values)
        try:
            if hasattr(record, "check"):
                record.check()
        except RecordError as fault:
            raise self.locate(node, fault) from None
        return record


def _describe(node: Node) -> str:
    if isinstance(node.value, str):
        return quote(node.value) if node.value and not node.is_null else "nothing"
    return "'key: value' lines" if node.is_map else "a list"
