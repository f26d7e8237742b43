"""Data, decks, maps and saves with random damage: each loads and plays, or is refused clearly.

A long run: `NOVATABLE_MUTATIONS=5000 pytest tests/test_mutations.py`.
"""

import json
import os
import re
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.circuit import check_circuit
from engine.catalogue.inspection import inspect_path
from engine.catalogue.lesson import load_lesson
from engine.catalogue.library import Library
from engine.catalogue.options import SetupError
from engine.cli.replay import as_text
from engine.content.errors import ContentError
from engine.content.source import DATA
from engine.core.match import Match
from engine.storage.save import Save, read_save
from games import CATALOGUE
from tests.support import edition_of, setup_of

mutating = settings(
    max_examples=int(os.environ.get("NOVATABLE_MUTATIONS", "12")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
LIBRARY = Library(CATALOGUE)
EDITED = [
    path.relative_to(DATA)
    for path in sorted(DATA.rglob("*"))
    if path.suffix in (".yaml", ".tmx", ".tsx") and path.parent.name != "table"
]
ODD_WORDS = ["0", "1", "2", "7", "-1", "999", "1e999", "nan", "", "No", "~", "[]", "{}", "*a", "猫"]
ODD_VALUES = [0, 1, 2, -1, 999, 10**30, 0.5, "", "x", None, True, [], {}, [[]], {"do": "x"}]


def damaged(text, rng):
    lines = text.split("\n")
    words = list(re.finditer(r"[\w.]+", text))
    numbers = [word for word in words if word[0].isdigit()] or words
    at = rng.randrange(len(lines))
    match rng.randrange(7):
        case 0:
            return "\n".join(lines[:at] + lines[at + 1 :])
        case 1:
            return "\n".join(lines[: at + 1] + lines[at:])
        case 2:
            return text[: rng.randrange(len(text))]
        case 3 | 4:
            word, new = rng.choice(numbers), rng.choice(ODD_WORDS)
        case _:
            word, new = rng.choice(words), rng.choice([rng.choice(words)[0], *ODD_WORDS[:1]])
    return text[: word.start()] + new + text[word.end() :]


def assert_clear(error, folder):
    assert error.file.startswith((str(folder), str(DATA)))
    assert error.problem
    assert "\n" not in str(error)


@pytest.mark.parametrize("name", EDITED, ids=str)
@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_data_file_plays_or_is_refused(name, rng):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.parent.mkdir(parents=True)
        path.write_text(damaged((DATA / name).read_text("utf-8"), rng), "utf-8")
        library = Library(CATALOGUE, Path(folder))
        try:
            if name.parent.name == "circuits":
                assert check_circuit(library, name.as_posix(), ("hideaway", "push")).ports
                return
            game = library.game(name.parts[0])
            edition = library.open(game)
            if name.stem == "lesson":
                load_lesson(library, game)
        except ContentError as error:
            assert_clear(error, folder)
            return
        if edition.content != edition_of(game.id).content:
            seats = [rng.choice(["easy", "random"]) for _ in range(rng.choice(game.seats))]
            try:
                setup = edition.seat(seats, rng.randrange(99), {})
            except SetupError:
                return
            match = Match(edition.rules(setup), setup.seed)
            play_out(match, edition.bots(match.rules, setup), Budget(2), 400)
            assert as_text(Save.of(edition, setup, match))


@cache
def a_save(game_id):
    edition, setup = edition_of(game_id), setup_of(game_id, edition_of(game_id).game.default_seats)
    match = Match(edition.rules(setup), 1)
    play_out(match, edition.bots(match.rules, setup), Budget(2), 40)
    return Save.of(edition, setup, match).encode()


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_save_opens_or_is_refused(game, rng):
    parent = document = json.loads(a_save(game.id))
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.9):
            break
        parent = parent[key]
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = rng.choice(ODD_VALUES)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "save.json"
        path.write_text(json.dumps(document))
        try:
            assert as_text(read_save(path, LIBRARY))
        except ContentError as error:
            assert_clear(error, folder)


@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_deck_is_read_or_refused(rng):
    deck = (Path(__file__).parent / "fixtures/format-1/decks/my-band.yaml").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "deck.yaml"
        path.write_text(damaged(deck, rng), "utf-8")
        (finding,) = inspect_path(path, LIBRARY)
        if isinstance(finding, ContentError):
            assert_clear(finding, folder)
