"""Data files as people really save them, and as they get them wrong."""

import re

import pytest
from PIL import Image

from engine.catalogue.library import Library
from engine.catalogue.setup import Player
from engine.content.errors import ContentError
from engine.content.nodes import decode
from engine.content.records import plain_to_record
from engine.content.source import DATA
from games import CATALOGUE, push
from tests.support import edition_of

CLEAN = (DATA / "push/deck.yaml").read_text(encoding="utf-8")


def opened(tmp_path, data, name="push/deck.yaml"):
    path = tmp_path / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return Library(CATALOGUE, tmp_path).open(push.GAME)


SAVED_WAYS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "big-endian utf-16": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows code page": ("# café\n" + CLEAN).encode("cp1252"),
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "tabs at the ends": CLEAN.replace("\n", "\t\n") + "\t\n\n\t",
    "pasted from a web page": "```yaml\n" + CLEAN.replace(": ", ":\xa0") + "```\n",
    "document marks": f"---\n{CLEAN}...\n",
    "quoted numbers": re.sub(r"(?m): (\d+)$", r': "\1"', CLEAN),
    "capital keys": re.sub(r"(?m)^(\s*)([a-z]+):", lambda m: f"{m[1]}{m[2].upper()}:", CLEAN),
    "anchors": CLEAN.replace("1: 3", "1: &copies 3").replace("2: 3", "2: *copies"),
    "merge keys": CLEAN.replace("{name: red,", "{<<: {name: red, ink: '#000000'},"),
}


@pytest.mark.parametrize("way", SAVED_WAYS)
def test_a_file_as_people_save_it_gives_the_same_as_a_clean_one(tmp_path, way):
    edition = opened(tmp_path, SAVED_WAYS[way])
    assert edition.modded
    assert edition.content == edition_of("push").content


@pytest.mark.parametrize("name", ["push/deck.yml", "Push/DECK.YAML"])
def test_a_file_is_found_under_another_spelling(tmp_path, name):
    assert opened(tmp_path, CLEAN.replace("rolls: 18", "rolls: 4"), name).content.rolls == 4


@pytest.mark.parametrize("name", ["No", "1", "010", "null", "1:30", "2024-13-01"])
def test_a_name_that_yaml_would_convert_is_kept(tmp_path, name):
    edition = opened(tmp_path, CLEAN.replace("name: red", f"name: {name}"))
    assert edition.content.colours["red"].name == name


MISTAKES = [
    ("rolls: 18", "rols: 18", "unknown key 'rols'; did you mean 'rolls'?"),
    ("rolls: 18", "ｒｏｌｌｓ: 18", "did you mean 'rolls'?"),
    ("rolls: 18", "rolls: -1", "expected a number from 0 to 99, not -1"),
    ("rolls: 18", "rolls: many", "expected a whole number, not 'many'"),
    ("rolls: 18", "rolls: 1.000", "expected a whole number, not '1.000'"),
    ("rolls: 18", "rolls: [1]", "expected a single value, not a list"),
    ("columns: 3", "Rolls: 3", "'Rolls' is repeated from line"),
    ("  2: 3", "  01: 3", "'01' is repeated from line"),
    ("format: 1", "format: 2", "is format 2; this version reads format 1"),
    ('"#EE5A40"', "red", 'expected a colour such as "#EE5A40"'),
    ("push/face-red", "../../main", "must be a path inside the data folder"),
    ("push/face-red", "/etc/hostname", "must be a path inside the data folder"),
    ("push/face-red", "push/face-pink", "there is no sprite 'push/face-pink'"),
    ("  3: 3", "\t3: 3", "indent with spaces, not tabs"),
    ("rolls: 18", "rolls: *many", "the alias 'many' has no finished anchor"),
    ("rolls: 18", "rolls: 1\x018", "holds a character that is not text"),
]


@pytest.mark.parametrize(("right", "wrong", "message"), MISTAKES)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, right, wrong, message):
    line = CLEAN[: CLEAN.index(right)].count("\n") + 1
    with pytest.raises(ContentError) as caught:
        opened(tmp_path, CLEAN.replace(right, wrong))
    assert str(caught.value).startswith(f"{tmp_path / 'push/deck.yaml'}:{line}: ")
    assert message in str(caught.value)


BOMB = "a: &a [x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n"
    for a, b in zip("abcdefghi", "bcdefghij", strict=True)
)
TOO_MUCH = {
    "is larger than 1 MB": "#" * 1_000_001,
    "is nested more than 32 levels": "a: " + "[" * 40 + "]" * 40,
    "nest": "a: " + "[" * 100_000,
    "more than 100,000 values": BOMB,
    "has no finished anchor": "a: &a [*a]",
    "is not text": bytes(range(256)) * 3 + b"\x81",
    "the file is empty": "# nothing\n",
    "10 to 600 number cards": re.sub(r"(?m)^(  \d): 3", r"\1: 0", CLEAN),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_a_file_beyond_the_limits_is_refused(tmp_path, message):
    with pytest.raises(ContentError, match=message):
        opened(tmp_path, TOO_MUCH[message])


def test_a_huge_picture_is_refused_before_it_is_decoded(tmp_path):
    Image.new("1", (60_000, 1)).save(tmp_path / "huge.png")
    with pytest.raises(ContentError, match="more than 4096 pixels"):
        opened(tmp_path, CLEAN.replace("push/face-red", "huge"))


def test_a_broken_mod_is_named_and_turns_off_that_game_alone(home):
    (home / "mods/push").mkdir(parents=True)
    (home / "mods/push/deck.yaml").write_text(CLEAN.replace("rolls", "rols"))
    (home / "mods/space-rush").mkdir()
    (home / "mods/space-rush/words.yaml").write_text("format: 1\ntitle: Moon Rush")
    library = Library(CATALOGUE, home=home)
    broken, other = library.open(push.GAME), library.open(library.game("space-rush"))
    assert (broken.modded, broken.content.rolls) == (False, 18)
    assert "deck.yaml" in str(broken.notices[0])
    assert (other.modded, other.title) == (True, "Moon Rush")


def test_reworded_sentences_may_use_only_the_blanks_that_exist(tmp_path):
    with pytest.raises(ContentError, match=r":2: unknown blank 'crad'; did you mean 'card'"):
        opened(tmp_path, "format: 1\nlog: {drew: '{who} got {crad}.'}", "push/words.yaml")


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_no_game_takes_over_one_of_the_tables_sentences_by_accident(game):
    library = Library(CATALOGUE)
    shared = library.cover(game)[0].templates.keys() & library.phrases.templates.keys()
    may_differ = ("controls.", "printed.", "opponent.", "rival.")
    assert {key for key in shared if not key.startswith(may_differ)} == set()


def test_a_typed_name_is_never_a_template():
    say = edition_of("push").phrases.say
    assert say("log.drew", who="{card} %s", card="Roll") == "{card} %s drew a Roll."


@pytest.mark.parametrize("name", ["拔猴货瑰", "ĸŉŧĦ", "Моя группа", "😺😼"])
def test_rare_letters_in_utf_8_are_not_taken_for_another_encoding(name):
    text = (DATA / "strong-star/decks.yaml").read_text("utf-8") + f"name: {name}\n"
    assert decode(text.encode()).split()[-1] == name.split()[-1]
    assert decode(name.encode()) == f"{name}\n"


def test_jsons_null_is_not_read_as_the_word():
    assert plain_to_record(Player, {"name": "null", "kind": "easy"}, "f").name == "null"
    with pytest.raises(ContentError, match="expected a single value, not nothing"):
        plain_to_record(Player, {"name": None, "kind": "easy"}, "f")
