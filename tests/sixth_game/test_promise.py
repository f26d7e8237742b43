"""A game written after the released tutorial runs unchanged, beside the five."""

import ast
import hashlib
import re
from importlib import import_module
from pathlib import Path

from engine.content.source import ROOT

FOLDER = Path(__file__).parent
RELEASED = sorted(
    path
    for path in FOLDER.rglob("*")
    if path.suffix in (".py", ".yaml") and not path.name.startswith("test_")
)


def listed():
    section = (ROOT / "docs/reference.md").read_text("utf-8").split("## For game authors")[1]
    rows = (re.findall(r"`([\w.]+)`", row) for row in section.split("\n## ")[0].splitlines())
    return {(row[0], name) for row in rows for name in row[1:]}


def test_the_game_is_as_it_was_released():
    """If this fails, the engine must change, not the game."""
    text = "".join(path.read_text("utf-8") for path in RELEASED)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "6bb25cdc02a85071"


def test_the_reference_lists_all_that_it_imports_and_nothing_that_has_gone():
    imported = {
        (node.module, name.name)
        for path in RELEASED
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("engine")
        for name in node.names
    }
    assert imported <= listed()
    import_module("engine.ui.theme")
    assert [pair for pair in listed() if not hasattr(import_module(pair[0]), pair[1])] == []
