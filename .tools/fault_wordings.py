"""Finds in the source how faults are worded, for `translate.py`. See engine/text/faults.py."""

import ast
import re
from collections.abc import Iterator
from itertools import count

from engine.catalogue.translatable import Translatable
from engine.content.source import ROOT
from engine.text.faults import FAULT
from engine.text.phrases import Message

_TELLS_FAULTS = re.compile(r"(Content|Record|Setup|Join|Unreachable)Error|\.error\(|Flaw\(")
# Only a terminal shows what these say.
_FOR_THE_TERMINAL = re.compile(
    r"/cli/|/balance/|/arena/|(inspection|contents)\.py|command\.py|/tour/odds"
)
_PROSE = re.compile(r"(^|[ (])[A-Za-z]{2,}[,;:]? |[a-z,;:}] [A-Za-z]{2,}")
_MARKUP = re.compile(r"\(\?|\\[wWd]|<\w|\[\^|\n|\w\[\w+[],]")
_NAMES_A_THING = ("unknown",)  # functions whose first argument is a word for people
_OF_LIBRARIES = (
    "No space left on device",
    "Permission denied",
    "Read-only file system",
    "No such file or directory",
    "Disk quota exceeded",
    "Input/output error",
    "while parsing a block mapping",
    "while parsing a flow mapping",
    "while parsing a flow sequence",
    "while scanning a quoted scalar",
    "while scanning a simple key",
    "mapping values are not allowed in this context",
    "could not find expected ':'",
    "did not find expected key",
    "did not find expected {mark} or {other}",
    "found unexpected end of stream",
    "found character that cannot start any token",
    "letters",
    "entries",
)


def fault_wordings() -> list[Translatable]:
    found = {text: Translatable(Message(FAULT, text), "") for text in _OF_LIBRARIES}
    for path in sorted((*ROOT.glob("engine/**/*.py"), *ROOT.glob("games/**/*.py"))):
        place, source = path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8")
        if _TELLS_FAULTS.search(source) and not _FOR_THE_TERMINAL.search(place):
            for text in _wordings(ast.parse(source)):
                found.setdefault(text, Translatable(Message(FAULT, text), place))
    return list(found.values())


def _wordings(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert():
            return
        case ast.FunctionDef(name="summary" | "inspect_translation"):  # what `check` prints
            return
        case ast.Call(ast.Name("ValueError" | "TypeError" | "RuntimeError")):
            return
        case ast.Call(ast.Name(name), [ast.Constant(str(thing)), *_]) if name in _NAMES_A_THING:
            yield thing
        case ast.Constant(str()) | ast.JoinedStr():
            text = _template(node).strip()
            if _PROSE.search(text) and not _MARKUP.search(text):
                yield text
            return
    for child in ast.iter_child_nodes(node):
        yield from _wordings(child)


def _template(node: ast.Constant | ast.JoinedStr) -> str:
    if isinstance(node, ast.Constant):
        return str(node.value)
    taken, parts = set[str](), []
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            stem = _blank_name(part.value)
            name = next(n for at in count(1) if (n := stem + str(at) * (at > 1)) not in taken)
            taken.add(name)
            parts.append(f"{{{name}}}")
        else:
            parts.append(str(part.value))
    return "".join(parts)


def _blank_name(value: ast.expr) -> str:
    match value:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name.strip("_").lower()
        case ast.Call(ast.Name("len" | "sum")):
            return "count"
        case ast.Call(args=[inner, *_]) | ast.Subscript(inner) | ast.BinOp(inner):
            return _blank_name(inner)
    return "value"
