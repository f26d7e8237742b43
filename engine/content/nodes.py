"""YAML as a tree of text that remembers its lines.

Nothing is converted here, so a card called `No` or `010` keeps its name. The tree is built
from the parser's events, so that the limits hold before any deep or huge structure exists.
"""

import re
from dataclasses import dataclass
from typing import Any, Final

import charset_normalizer
import yaml

from engine.content.errors import ContentError, quote

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 100_000  # after aliases are expanded

_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# The whole file must fit an encoding, but only its start must look like prose in it. Judged
# throughout, sound UTF-8 with a rare letter in a name would be taken for Windows-1252.
_BYTES_JUDGED: Final = 12


@dataclass(slots=True)
class Node:
    """`value` is text, a list of nodes, or (key, value) nodes in turn if `is_map`."""

    value: "str | list[Node]"
    line: int = 0
    is_map: bool = False
    size: int = 1
    depth: int = 0
    verbatim: bool = False  # text from JSON, where `<<` and `null` are words like any other
    is_null: bool = False  # JSON's own, which is no text

    @classmethod
    def mapping(cls, entries: "dict[str, tuple[Node, Node]]", line: int) -> "Node":
        return cls([part for pair in entries.values() for part in pair], line, is_map=True)

    def pairs(self) -> list[tuple["Node", "Node"]]:
        assert isinstance(self.value, list)
        return list(zip(self.value[::2], self.value[1::2], strict=True))


def decode(data: bytes, file: object = "the file") -> str:
    """Text from a file, however an editor saved it, with plain and bare line ends."""
    reading = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=_BYTES_JUDGED, cp_isolation=_ENCODINGS
    ).best()
    if reading is None:
        raise ContentError(file, 0, "is not text, or not in a known encoding; save it as UTF-8")
    text = str(reading).lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return "\n".join(map(str.rstrip, text.split("\n"))) + "\n"


def parse(data: bytes, file: object) -> Node:
    # What comes along when YAML is pasted from a web page: hard spaces, and a code fence.
    text = re.sub(r"(?m)^```\w*$", "", decode(data, file).replace("\xa0", " "))
    try:
        return _build(text, file)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        lines = text.rstrip().split("\n")
        line = min(getattr(mark, "line", 0), len(lines) - 1)
        tabbed = lines[line].lstrip(" ").startswith("\t")
        problem = "indent with spaces, not tabs" if tabbed else error.problem
        began = min(getattr(error.context_mark, "line", line), line)
        if not tabbed and began != line:
            problem = f"{problem} ({error.context} from line {began + 1})"
        raise ContentError(file, line + 1, f"not valid YAML: {problem}") from None
    except yaml.YAMLError:
        bad = next((i for i, c in enumerate(text) if not c.isprintable() and c not in "\n\t"), 0)
        line = text.count("\n", 0, bad) + 1
        raise ContentError(file, line, "holds a character that is not text") from None


def from_plain(value: Any, file: object, depth: int = 0) -> Node:
    """The same tree from JSON's values, so that stored records are checked like data files."""
    if depth > MAX_DEPTH:
        raise ContentError(file, 0, f"is nested more than {MAX_DEPTH} levels deep")
    if isinstance(value, dict):
        flat = [from_plain(part, file, depth + 1) for pair in value.items() for part in pair]
        return Node(flat, is_map=True)
    if isinstance(value, list | tuple):
        return Node([from_plain(item, file, depth + 1) for item in value])
    if value is None:
        return Node("null", is_null=True)
    return Node(str(value), verbatim=isinstance(value, str))


def _build(text: str, file: object) -> Node:
    root = Node([])
    open_nodes: list[tuple[Node, str | None]] = [(root, None)]
    anchors: dict[str, Node] = {}
    for event in yaml.parse(text, yaml.CSafeLoader):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.CollectionStartEvent):
            is_map = isinstance(event, yaml.MappingStartEvent)
            open_nodes.append((Node([], line, is_map), event.anchor))
            if len(open_nodes) > MAX_DEPTH:
                raise ContentError(file, line, f"is nested more than {MAX_DEPTH} levels deep")
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node, anchor = open_nodes.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node, anchor = Node(event.value, line), event.anchor
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                name = quote(event.anchor or "")
                raise ContentError(file, line, f"the alias {name} has no finished anchor above it")
            node, anchor = anchors[event.anchor], None
        else:
            continue
        if anchor:
            anchors[anchor] = node
        _adopt(open_nodes[-1][0], node, file, line)
    assert isinstance(root.value, list)
    documents = [node for node in root.value if node.value != ""]
    if not documents:
        raise ContentError(file, 1, "the file is empty")
    if len(documents) > 1:
        raise ContentError(file, documents[1].line, "a second document starts here; keep one")
    return documents[0]


def _adopt(parent: Node, child: Node, file: object, line: int) -> None:
    assert isinstance(parent.value, list)
    parent.value.append(child)
    parent.size += child.size
    parent.depth = max(parent.depth, child.depth + 1)
    if parent.size > MAX_VALUES:
        raise ContentError(file, line, f"holds more than {MAX_VALUES:,} values, aliases included")
    if parent.depth > MAX_DEPTH:
        raise ContentError(file, line, f"is nested more than {MAX_DEPTH} levels deep")
