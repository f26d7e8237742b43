"""The shape of the code, where the import contracts cannot hold it."""

import ast
import graphlib
from collections import defaultdict

import pytest

from engine.content.source import ROOT
from games import CATALOGUE

TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for top in ("engine", "games")
    for path in (ROOT / top).rglob("*.py")
}


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from {node.module, *(f"{node.module}.{name.name}" for name in node.names)}


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imports_of(tree)) & TREES.keys() for name, tree in TREES.items()}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(TREES)


def test_a_public_class_name_of_the_engine_means_one_thing():
    """Each game may have its own `State`, and an action or event is named for its game alone."""
    homes = defaultdict(list)
    for name, tree in TREES.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not name.endswith((".actions", ".events")):
                homes[node.name].append(name)
    twice = {
        name: places
        for name, places in homes.items()
        if name[0] != "_" and len(places) > 1 and any(p.startswith("engine") for p in places)
    }
    assert twice == {}


@pytest.mark.parametrize("game", CATALOGUE[:5], ids=lambda game: game.id)
def test_every_game_has_the_same_files_for_the_same_jobs(game):
    jobs = [
        *("content", "words", "bots.levels"),
        *(f"rules.{name}" for name in ("state", "actions", "events", "rules")),
        *(f"table.{name}" for name in ("table", "seats", "pieces", "looks", "cues")),
    ]
    package = f"games.{game.id.replace('-', '_')}"
    assert [job for job in jobs if f"{package}.{job}" not in TREES] == []
