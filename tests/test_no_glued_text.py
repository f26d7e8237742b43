"""Code that puts text in the window takes it whole from `data`, through `engine/text`."""

import ast
import re

import pytest

from engine.content.source import ROOT

WINDOW_CODE = (
    "engine/catalogue/names.py",
    "engine/catalogue/words.py",
    "engine/screens/**/*.py",
    "engine/table/**/*.py",
    "engine/ui/widgets/*.py",
    "games/*/card_text.py",
    "games/*/deck_builder/*.py",
    "games/*/reasons.py",
    "games/*/story.py",
    "games/*/table/*.py",
    "games/*/tour/screen/*.py",
    "games/*/words.py",
)
# These write error reports and name faults in files, which stay in English like the command line.
DIAGNOSTICS = ("engine/screens/launch.py", "games/strong_star/deck_builder/deck_files.py")
DIAGNOSTICS += tuple(f"games/strong_star/deck_builder/{kind}packs.py" for kind in ("", "loose_"))
# These read and write formats, which are the same in every language.
DIAGNOSTICS += tuple(
    f"games/strong_star/deck_builder/deck_{kind}.py" for kind in ("codes", "lists")
)

CASE_CHANGES = {"upper", "lower", "capitalize", "title", "swapcase"}
SHOWS_TEXT = {"text", "Label", "Pill", "Rising", "Banner", "Line", "Prompt", "notify"}
KEY = re.compile(r"[\w.,:/#-]*", re.ASCII)  # of a sentence, a zone, a sprite or options
SVG_PATH = re.compile(r"[MLHVACQmlhv][MLHVACQZmlhv\d .-]*")


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_prose(text):
    return not (KEY.fullmatch(text) or SVG_PATH.fullmatch(text))


def fault_in(node):
    match node:
        case ast.Call(ast.Attribute(attr=method), []) if method in CASE_CHANGES:
            return "changes case: use a Style with capitals=True"
        case ast.Call(ast.Attribute(attr="strftime" | "format" | "isoformat")):
            return "formats by hand: use Phrases.say, .date or .duration"
        case ast.Call(ast.Attribute(glue, "join")) if is_text(glue) and is_prose(glue.value):
            return "joins by hand: use Phrases.all_of, .any_of, .listed or .paragraph"
        case ast.Call(ast.Attribute(attr=name) | ast.Name(name), [ast.JoinedStr(), *_]) if (
            name in SHOWS_TEXT
        ):
            return "shows an f-string: use a sentence with blanks"
        case ast.JoinedStr(parts):
            specs = [ast.unparse(p.format_spec or p) for p in parts if not is_text(p)]
            coordinates = specs and all(re.fullmatch(r"f'\.\df'", spec) for spec in specs)
            literal = "".join(part.value for part in parts if is_text(part))
            if is_prose(literal) and not coordinates:
                return "glues text in an f-string: use a sentence with blanks"
        case ast.BinOp(left, ast.Add() | ast.Mod(), right):
            if any(is_text(side) and is_prose(side.value) for side in (left, right)):
                return "glues text with an operator: use a sentence with blanks"
        case ast.Attribute(
            ast.Subscript(ast.Attribute(attr="players") | ast.Name("players")), "name"
        ):
            return "reads a stored name: use Words.label, .names or .about"
    return None


def faults(source):
    """By line. What is raised or asserted is for programmers, and is let be."""
    pending, found = [ast.parse(source)], {}
    while pending:
        node = pending.pop()
        if fault := fault_in(node):
            found[node.lineno] = fault
        elif not isinstance(node, ast.Raise | ast.Assert):
            pending += ast.iter_child_nodes(node)
    return found


def test_window_code_builds_no_text():
    paths = {path for pattern in WINDOW_CODE for path in ROOT.glob(pattern)}
    assert len(paths) > 80
    found = [
        f"{name}:{line} {fault}"
        for path in sorted(paths)
        if (name := path.relative_to(ROOT).as_posix()) not in DIAGNOSTICS
        for line, fault in faults(path.read_text(encoding="utf-8")).items()
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "line",
    [
        "say('x').upper()",
        "name.capitalize()",
        "', '.join(names)",
        "' '.join(sentences)",
        "f'{who} wins'",
        "f'{share}%'",
        "f'−{n}'",
        "f'{moment:%H:%M}'",
        "board.text(f'{left}/{most}', box)",
        "name + '’s'",
        "'%d cards' % n",
        "template.format(n=1)",
        "client.players[seat].name",
    ],
)
def test_the_scan_sees(line):
    assert faults(line)


@pytest.mark.parametrize(
    "line", ["say(f'log.{key}')", "f'seat:{seat}'", "f'M{x} {y}L{x} {h}Z'", "poster.title"]
)
def test_the_scan_lets_keys_and_drawings_be(line):
    assert not faults(line)
