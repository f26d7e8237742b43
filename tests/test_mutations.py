"""Each kind of file with random damage: it loads and is used, or is refused clearly.

A long run: `NOVATABLE_MUTATIONS=60 pytest tests/test_mutations.py`.
"""

import json
import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.career.profiles import Profile
from engine.career.puzzles.shelf import inspect_puzzles
from engine.career.reckoning import reckon
from engine.catalogue.circuit import check_circuit
from engine.catalogue.game import PUZZLES, RIVALS
from engine.catalogue.inspection import inspect_path
from engine.catalogue.lesson import load_lesson
from engine.catalogue.library import Library
from engine.catalogue.measures import load_measures
from engine.catalogue.options import SetupError
from engine.cli.replay import as_text
from engine.content.errors import ContentError
from engine.content.source import DATA
from engine.core.match import Match
from engine.screens.career import doors
from engine.screens.career.profile.people import PeopleScreen
from engine.screens.career.score_sheet import ScoreSheet
from engine.screens.friends.doors import play_with_friends
from engine.screens.menus.lobby import Lobby
from engine.screens.menus.setup import open_setup
from engine.screens.puzzles.picker import PuzzlesScreen
from engine.screens.puzzles.shelves import OWN
from engine.storage.save import Save, parse_save, read_save
from engine.text.grammar import blanks
from engine.text.translation import Translation
from games import CATALOGUE
from games.strong_star.tour.screen.scene import TourScreen
from tests.rig import Rig
from tests.support import FIVE, edition_of, setup_of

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
    if path.suffix in (".yaml", ".tmx", ".tsx")
    and path.parent.name != "table"
    and path.name != PUZZLES
]
THE_TABLES = ["characters.yaml", "opponents.yaml", "daily.yaml", "career.yaml", "remarks.yaml"]
STORED = Path(__file__).parent / "fixtures/format-2"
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


def damage_one_value(document, rng):
    parent = document
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.9):
            break
        parent = parent[key]
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = rng.choice(ODD_VALUES)
    return json.dumps(document)


@contextmanager
def modded(name, text):
    """Gives a folder that holds that one file."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        yield Path(folder)


def assert_clear(error, folder):
    assert error.file.startswith((str(folder), str(DATA)))
    assert error.problem
    assert "\n" not in str(error)


@pytest.mark.parametrize("name", EDITED, ids=str)
@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_data_file_plays_or_is_refused(name, rng):
    with modded(name, damaged((DATA / name).read_text("utf-8"), rng)) as folder:
        library = Library(CATALOGUE, folder)
        try:
            if name.parent.name == "circuits":
                assert check_circuit(library, name.as_posix(), ("hideaway", "push")).ports
                return
            game = library.game(name.parts[0])
            edition = library.open(game)
            if name.stem == "lesson":
                load_lesson(library, game)
            if name.stem == "measures":
                assert reckon(given_up(game.id), load_measures(library.source(), game), 0).place
        except ContentError as error:
            assert_clear(error, folder)
            return
        for_opponents = name.stem in ("rivals", "weights")
        if for_opponents or edition.content != edition_of(game.id).content:
            kinds, most = (RIVALS, 12) if for_opponents else (["easy", "random"], 400)
            seats = [rng.choice(kinds) for _ in range(rng.choice(game.seats))]
            try:
                setup = edition.seat(seats, rng.randrange(99), {})
            except SetupError:
                return
            match = Match(edition.rules(setup), setup.seed)
            play_out(match, edition.bots(match.rules, setup), Budget(2), most)
            assert as_text(Save.of(edition, setup, match))


@cache
def given_up(game_id):
    save = parse_save(a_save(game_id), Path("save.json"), LIBRARY)[0]
    you, *others = save.setup.players
    setup = replace(save.setup, players=(replace(you, kind="human"), *others))
    return save.up_to(len(save.log), setup).given_up()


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
    with modded("save.json", damage_one_value(json.loads(a_save(game.id)), rng)) as folder:
        path = folder / "save.json"
        try:
            assert as_text(read_save(path, LIBRARY))
        except ContentError as error:
            assert_clear(error, folder)


@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_deck_is_read_or_refused(rng):
    deck = (Path(__file__).parent / "fixtures/format-1/decks/my-band.yaml").read_text("utf-8")
    with modded("deck.yaml", damaged(deck, rng)) as folder:
        (finding,) = inspect_path(folder / "deck.yaml", LIBRARY)
        if isinstance(finding, ContentError):
            assert_clear(finding, folder)


@cache
def puzzles_of(game_id):
    return yaml.load((DATA / game_id / PUZZLES).read_bytes(), yaml.CSafeLoader)


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_puzzle_is_set_up_or_refused(game, rng):
    whole = puzzles_of(game.id)
    puzzle = rng.choice(whole["puzzles"])
    parts = [{"puzzles": [puzzle]}, {"boxes": {puzzle["box"]: whole["boxes"][puzzle["box"]]}}]
    texts = [yaml.dump(part, Dumper=yaml.CSafeDumper) for part in parts]
    at = rng.random() < 0.25
    texts[at] = damaged(texts[at], rng)
    with modded(PUZZLES, "\n".join([f"format: 1\ngame: {game.id}", *texts])) as folder:
        try:
            assert inspect_puzzles(folder / PUZZLES, LIBRARY)
        except ContentError as error:
            assert_clear(error, folder)


@pytest.mark.parametrize("code", ["de", "ru"])
@mutating
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_translation_fills_its_sentences_or_names_the_entry(code, rng):
    header, *entries = (DATA / f"push/languages/{code}.po").read_text("utf-8").split("\n\n")
    text = "\n\n".join([header, *rng.sample([each for each in entries if "{" in each], 6)])
    with modded("some.po", damaged(text, rng)) as folder:
        translation = Translation(folder / "some.po")
        for fault in translation.faults():
            assert_clear(fault, folder)
        for entry in translation.entries.values():
            english, plural = entry.english, entry.english_plural
            if english and (wording := translation.wording(entry.context, english, plural)):
                facts = {name: 21 for name, _ in blanks(f"{english} {plural} {{n}}")}
                assert "{" not in wording.fill(facts, 21 if plural else None)


def look_at_the_menus(home):
    rig = Rig(home)
    rig.painting = False
    shell, push = rig.shell, rig.director.push
    try:
        push(TourScreen(shell, rig.library.game("strong-star")))
        shell.career.choose(Profile("3fa2c19e"))  # whose career the samples hold
        rig.director.replace(Lobby(shell), keep=0)
        doors.open_circuit(shell)
        doors.open_profile(shell)
        for game in CATALOGUE:
            rig.push_button(("game", game.id))
        push(PeopleScreen(shell))
        for match in shell.career.ledger.rubbers.value.matches:
            doors.open_match(shell, match.id)
            if isinstance(rig.scene, ScoreSheet):
                rig.push_button("play")
        for day in list(shell.career.ledger.days.value.played)[:1]:
            doors.open_daily(shell, date.fromisoformat(day))
        open_setup(shell, rig.library.game("push"))
        push(play_with_friends(shell))
        push(picker := PuzzlesScreen(shell, rig.library.game("push")))
        picker.choose_shelf(OWN)
        picker.arrange()
    finally:
        rig.close()


@settings(mutating, max_examples=mutating.max_examples // 4)
@given(rng=st.randoms(use_true_random=True))
def test_the_menus_open_with_damage_in_every_stored_record_and_in_the_tables_data(rng):
    name = f"table/{rng.choice(THE_TABLES)}"
    with modded(f"mods/{name}", damaged((DATA / name).read_text("utf-8"), rng)) as home:
        for folder in ("profiles", "statistics"):
            shutil.copytree(STORED / folder, home / folder)
        for path in (*STORED.glob("*.json"), *STORED.glob("profiles/*/*.json")):
            kept = json.loads(path.read_bytes())
            body = {key: kept.pop(key) for key in list(kept)[2:]}  # all but its kind and format
            if path.name != "expected.json":
                kept |= json.loads(damage_one_value(body, rng))
                (home / path.relative_to(STORED)).write_text(json.dumps(kept))
        look_at_the_menus(home)
