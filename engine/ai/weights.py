"""The shape of a game's `weights.yaml`, which `novatable train` writes."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Annotated, Final, Protocol

from engine.ai.network import BIAS, UNIT, Network
from engine.content.errors import RecordError, quote
from engine.content.fields import Between, Id
from engine.content.nodes import Node
from engine.content.source import DataSource

MOST_UNITS: Final = 256
_FINEST: Final = 999  # steps in a row's largest weight
_ROW: Final = re.compile(r"\d{1,9} x( -?\d{1,4})+")


def _row(text: str) -> str:
    row = " ".join(text.split())
    if not _ROW.fullmatch(row):
        raise RecordError(f"expected a step, an x and whole numbers, not {quote(text)}")
    return row


@dataclass(frozen=True)
class Layer:
    """A row is `STEP x N N N…`: its weights are N times STEP, in millionths (2⁻²⁰)."""

    adding: Annotated[int, Between(0, MOST_UNITS)]
    rows: Annotated[dict[str, Annotated[str, _row]], Between(1, 8000)]

    @classmethod
    def of(cls, rows: Mapping[str, Sequence[float]], adding: int) -> "Layer":
        written = {}
        for name, row in rows.items():
            step = int(max(map(abs, row)) * UNIT / _FINEST) + 1
            written[name] = f"{step} x {' '.join(str(round(w * UNIT / step)) for w in row)}"
        return cls(adding, written)

    def numbers(self) -> dict[str, list[int]]:
        split = {name: row.split() for name, row in self.rows.items()}
        return {name: [int(row[0]) * int(n) for n in row[2:]] for name, row in split.items()}

    def check(self) -> None:
        if BIAS not in self.rows:
            raise RecordError(f"the row '{BIAS}' is missing", "rows")
        length = self.rows[BIAS].count(" ") - 1
        if not self.adding < length <= MOST_UNITS + 1:
            problem = f"a row needs {self.adding + 1} to {MOST_UNITS + 1} numbers, not {length}"
            raise RecordError(problem, "rows", BIAS)
        for name, row in self.rows.items():
            if (found := row.count(" ") - 1) != length:
                raise RecordError(f"this row has {found} numbers, not {length}", "rows", name)

    def __hash__(self) -> int:
        return hash(self.rows[BIAS])


class Networks(Protocol):
    def network(self, name: str) -> Network: ...


@dataclass(frozen=True, eq=False)
class Weights:
    networks: Annotated[dict[Id, Layer], Between(0, 8)] = field(default_factory=dict)

    def network(self, name: str) -> Network:
        return _built(self.networks[name])

    @cached_property
    def count(self) -> int:
        layers = self.networks.values()
        return sum(row.count(" ") - 1 for layer in layers for row in layer.rows.values())


@lru_cache(maxsize=8)  # by value, since the opponents' process is sent a copy with every move
def _built(layer: Layer) -> Network:
    return Network(layer.numbers(), layer.adding)


def weights_file(game_id: str) -> str:
    return f"{game_id}/weights.yaml"


def modded_weights(source: DataSource, game_id: str, skipped: Collection[str]) -> Weights | None:
    """A network that a mod's file lacks is the installed one. `skipped` keys are the game's own."""
    path = source.find(weights_file(game_id))
    if path not in source.overlaid:
        return None
    reader, node = source.open(path)
    ours = {key: pair for key, pair in reader.entries(node).items() if key not in skipped}
    given = reader.read(Weights, Node.mapping(ours, node.line)).networks
    known = installed(game_id).networks
    for name in given.keys() - known.keys():
        fault = RecordError(f"this game has no network {quote(name)}", "networks", name)
        raise reader.locate(node, fault)
    return Weights(known | given)


@cache
def installed(game_id: str) -> Weights:
    return DataSource().read(Weights, weights_file(game_id))
