"""Records to plain JSON values and back, exactly, led by their type hints.

Every union and subclass is tagged, so two records of one shape are never taken for each other.
Files that people edit go through `records` instead, which forgives and says where a fault is.
"""

import dataclasses
import enum
import types
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Final, Literal, NamedTuple, get_args, get_origin

_SCALARS: Final[dict[object, tuple[type, ...]]] = {
    type(None): (type(None),),
    bool: (bool,),
    int: (int, bool),
    float: (float, int),
    str: (str,),
}


class CodecError(ValueError):
    """The plain value is not one that its hint could have given."""


class Coder(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Callable[[Any], Any]


class Codec:
    """`families` lists the subclasses that may stand where a base class is hinted.

    `stand_ins` gives the real hint, or a coder, for each `Annotated[Any, MARK]`.
    """

    def __init__(
        self, families: Mapping[type, Sequence[type]], stand_ins: Mapping[str, object]
    ) -> None:
        self._families, self._stand_ins = families, stand_ins
        self._records: dict[type, Coder] = {}

    def coder(self, hint: Any) -> Coder:
        origin, args = get_origin(hint), get_args(hint)
        if isinstance(hint, Coder):
            return hint
        if hint in (Any, object):
            return Coder(_loose, _loose)
        if origin is Annotated and isinstance(args[1], str):
            return self.coder(self._stand_ins[args[1]])
        if origin in (Annotated, Final):
            return self.coder(args[0])
        if origin is Literal:
            return _checked(lambda value: any(value == word for word in args))
        if origin in (typing.Union, types.UnionType):
            return self._tagged(dict(enumerate(args)), _fits)
        if origin is tuple and args[-1] is not ...:
            return _row([self.coder(arg) for arg in args], lambda *items: items)
        if origin in (dict, Mapping):
            pairs = _many(self.coder(types.GenericAlias(tuple, args)), dict)
            return Coder(lambda mapping: pairs.encode(mapping.items()), pairs.decode)
        if origin:
            return _many(self.coder(args[0]), origin if origin in (list, set, frozenset) else tuple)
        return self._plain_class(type(None) if hint is None else hint)

    def _plain_class(self, kind: type) -> Coder:
        if kind in _SCALARS:
            return _checked(lambda value: type(value) in _SCALARS[kind])
        if kind in self._families:
            named = {member.__name__: member for member in self._families[kind]}
            return self._tagged(named, lambda member, value: type(value) is member)
        if issubclass(kind, enum.Enum):
            return Coder(lambda member: member.name, lambda name: _look_up(kind.__members__, name))
        if kind not in self._records:
            # Entered before its fields are looked at, since a record may hold its own kind.
            self._records[kind] = Coder(
                lambda value: self._records[kind].encode(value),
                lambda plain: self._records[kind].decode(plain),
            )
            self._records[kind] = self._record(kind)
        return self._records[kind]

    def _record(self, kind: Any) -> Coder:
        hints = typing.get_type_hints(kind, include_extras=True)
        is_dataclass = dataclasses.is_dataclass(kind)
        names = [f.name for f in dataclasses.fields(kind) if f.init] if is_dataclass else [*hints]
        row = _row(
            [self.coder(hints[name]) for name in names],
            lambda *values: kind(**dict(zip(names, values, strict=True))),
        )
        return Coder(lambda value: row.encode([getattr(value, n) for n in names]), row.decode)

    def _tagged(self, hints: Mapping[Any, Any], fits: Callable[[Any, Any], bool]) -> Coder:
        coders = {tag: self.coder(hint) for tag, hint in hints.items()}

        def encode(value: Any) -> Any:
            for tag, hint in hints.items():
                if fits(hint, value):
                    return [tag, coders[tag].encode(value)]
            raise CodecError(f"a {type(value).__name__} is not among the hinted kinds")

        def decode(plain: Any) -> Any:
            tag, body = _items(plain, 2)
            return _look_up(coders, tag).decode(body)

        return Coder(encode, decode)


def _fits(hint: Any, value: Any) -> bool:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _fits(args[0], value)
    if origin is Literal:
        return value in args
    if hint is Any:
        return value is not None
    return isinstance(value, _SCALARS.get(hint) or origin or hint)


def _checked(allowed: Callable[[Any], bool]) -> Coder:
    def same(value: Any) -> Any:
        if not allowed(value):
            raise CodecError(f"a {type(value).__name__} does not belong here")
        return value

    return Coder(same, same)


def _loose(value: Any) -> Any:
    """What no hint describes may be only a single plain value."""
    if type(value) not in _SCALARS:
        raise CodecError(f"a {type(value).__name__} needs a type hint")
    return value


def _row(coders: Sequence[Coder], make: Callable[..., Any]) -> Coder:
    return Coder(
        lambda row: [coder.encode(item) for coder, item in zip(coders, row, strict=True)],
        lambda plain: make(
            *[c.decode(item) for c, item in zip(coders, _items(plain, len(coders)), strict=True)]
        ),
    )


def _many(coder: Coder, make: Callable[[Any], Any]) -> Coder:
    return Coder(
        lambda items: [coder.encode(item) for item in items],
        lambda plain: make([coder.decode(item) for item in _items(plain)]),
    )


def _items(plain: Any, count: int | None = None) -> list[Any]:
    if not isinstance(plain, list) or count not in (None, len(plain)):
        raise CodecError("expected a list" if count is None else f"expected a list of {count}")
    return plain


def _look_up(known: Mapping[Any, Any], tag: Any) -> Any:
    if not isinstance(tag, str | int) or tag not in known:
        raise CodecError("unknown tag")
    return known[tag]
