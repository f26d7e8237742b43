"""A mod may hold a whole released `words.yaml`, whatever has become of its keys since."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from engine.catalogue.library import TABLES_WORDS, Library
from engine.cli.replay import as_text
from engine.content.errors import ContentError
from engine.content.source import DATA, DataSource
from engine.storage.save import read_save
from engine.text.content_names import written_names
from engine.text.loading import RELEASED, Released, load_phrases, read_sentences
from games import CATALOGUE
from tests.rig import Rig
from tests.support import FIVE

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAMPLES = FIXTURES / "words-1"
FILES = sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.glob("*/*.yaml"))
MARK = "†"


def released(name):
    return {each.key: each.text for each in read_sentences(DataSource(), SAMPLES / name)}


def marked(value):
    if isinstance(value, dict):
        return {key: each if key == "format" else marked(each) for key, each in value.items()}
    return f"{value}{MARK}"


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    """A mod that has changed every released sentence."""
    folder = tmp_path_factory.mktemp("reworded")
    for name in FILES:
        words = yaml.load((SAMPLES / name).read_bytes(), yaml.CBaseLoader)
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(yaml.dump(marked(words)))
    return folder


def push_mod(folder, text):
    (folder / "push").mkdir()
    (folder / "push/words.yaml").write_text(f"format: 1\n{text}")
    return Library(CATALOGUE, folder)


def push_phrases(folder, text):
    library = push_mod(folder, text)
    return library.open(library.game("push")).phrases


def test_the_record_holds_the_first_release_and_todays_sentences():
    record = json.loads(RELEASED.read_text(encoding="utf-8"))
    assert record.keys() >= {*FILES, *TABLES_WORDS}
    missing = [
        f"{name} {each.key}"
        for name, kept in record.items()
        for path in (SAMPLES / name, DATA / name)
        if path.exists()
        for each in read_sentences(DataSource(), path)
        if not Released.read(kept.get(each.key, "")).was(each.text)
    ]
    assert not missing, "run .tools/record_words.py"


def test_a_mod_may_copy_or_reword_a_sentence_that_only_a_later_release_had(tmp_path):
    (tmp_path / "table").mkdir()
    copied = "format: 1\nreview:\n  gifts: Gifts {n}%\n  luck: {good: 'Kind, {n}%', title: Fate}\n"
    (tmp_path / "table/review.yaml").write_text(copied)
    modded = load_phrases(DataSource((tmp_path,)), "table/review.yaml").templates
    todays = load_phrases(DataSource(), "table/review.yaml").templates
    assert modded == {**todays, "review.luck.title": "Fate"}


@pytest.mark.parametrize("name", FILES)
def test_sentences_that_a_mod_only_copied_give_way_to_todays(tmp_path, name):
    shutil.copytree(SAMPLES, tmp_path / "mod")
    modded = load_phrases(DataSource((tmp_path / "mod",)), name)
    assert modded.templates == load_phrases(DataSource(), name).templates


def test_every_rewording_is_used_unless_its_key_is_listed_as_retired(reworded):
    lost = set()
    for name in FILES:
        templates = load_phrases(DataSource((reworded,)), name).templates
        for key, text in released(name).items():
            forms = [templates[form] for form in templates if f"{form}.".startswith(f"{key}.")]
            if key != "format" and f"{text}{MARK}" not in forms:
                lost.add(f"{name} {key}")
    lines = (SAMPLES / "retired.txt").read_text(encoding="utf-8").splitlines()
    listed = {line for line in lines if line and not line.startswith("#")}
    assert not lost - listed, "\n".join(
        ["Keep these, or list them in retired.txt:", *lost - listed]
    )
    assert not listed - lost, "\n".join(["Take these out of retired.txt:", *listed - lost])


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
def test_a_reworded_game_is_told_in_the_mods_words(reworded, game):
    save = read_save(FIXTURES / f"format-1/replays/{game.id}.json", Library(CATALOGUE, reworded))
    lines = as_text(save)
    assert [line for line in lines[:-1] if not line.endswith(MARK)] == []
    assert any(line.startswith("You") for line in lines)


def test_a_sentence_without_forms_stands_for_all_but_those_given(tmp_path):
    text = 'log: {took: "{who} got {n}.", drew: {other: "{who} pulls."}}\npoints: {other: "{n}p"}'
    say = push_phrases(tmp_path, text).say
    assert say("log.took", you=True, who="You", n=1) == "You got 1."
    assert say("log.drew", who="Vega") == "Vega pulls."
    assert say("log.drew", you=True, card="Roll") == "You drew a Roll."
    assert (say("points", n=1), say("points", n=2)) == ("1 point", "2p")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("log: {drwe: x}", "unknown key 'log.drwe'"),
        ('log: {drew: "{crad}"}', "unknown blank 'crad'; did you mean 'card'?"),
        ("names: {colours: {rde: {name: x}}}", "did you mean 'names.colours.red.name'?"),
    ],
)
def test_a_slip_is_still_a_fault(tmp_path, text, problem):
    with pytest.raises(ContentError, match=re.escape(problem)):
        push_phrases(tmp_path, text)


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
def test_names_in_an_old_save_are_looked_up_by_id(tmp_path, game):
    path, plain = FIXTURES / f"format-1/replays/{game.id}.json", Library(CATALOGUE)
    names = {key: name + MARK for key, name in written_names(plain.open(game).content).items()}
    words = {"format": 1}
    for key, name in names.items():
        *sections, last = key.split(".")
        place = words
        for section in sections:
            place = place.setdefault(section, {})
        place[last] = name
    (tmp_path / game.id).mkdir()
    (tmp_path / game.id / "words.yaml").write_text(yaml.dump(words))
    save = read_save(path, Library(CATALOGUE, tmp_path))
    told = "\n".join(as_text(save))
    assert told.count(MARK) > 20
    assert told.replace(MARK, "") == "\n".join(as_text(read_save(path, plain)))
    assert MARK not in json.dumps(save.edition.plain_content, ensure_ascii=False)


def test_the_table_shows_a_name_that_a_mod_gave(home, tmp_path):
    push_mod(tmp_path, "names: {colours: {red: {name: crimson}}}")
    rig = Rig(home, data=tmp_path)
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_4"]})
    rig.until(lambda: table.live and table.settled)
    rig.key("space")
    rig.until(lambda: table.client.log)
    rig.close()
    assert table.client.log[0].text == "You drew a crimson 4."
