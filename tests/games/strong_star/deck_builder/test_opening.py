"""Decks that are double-clicked, or dropped on the window."""

from pathlib import Path

import pytest

from engine.cli.program import run
from engine.screens.opening import open_files
from engine.ui.widgets.dialog import Dialog
from games import CATALOGUE
from games.strong_star.deck_builder.travel import as_list

TEXT = (Path(__file__).parents[3] / "fixtures/format-1/decks/my-band.yaml").read_text("utf-8")


@pytest.fixture
def deck(rig, tmp_path):
    rig.painting = False
    (path := tmp_path / "gift.YML").write_text(TEXT, encoding="utf-16")
    return path


def test_a_deck_from_elsewhere_becomes_the_players_own_when_it_is_saved(rig, deck, home):
    before = deck.read_bytes()
    open_files(rig.shell, [deck])
    assert (rig.scene.bench.name, rig.scene.bench.path) == ("My band", None)
    rig.key("ctrl+s")
    rig.shell.writer.flush()
    (own,) = (home / "decks").glob("*.yaml")
    for path in (own, deck):
        open_files(rig.shell, [path])
        assert (rig.scene.bench.path, len(rig.director.stack)) == (own, 2)
    assert deck.read_bytes() == before


def test_a_deck_with_a_fault_opens_to_be_mended(rig, deck):
    deck.write_text(TEXT.replace("laser_harp", "lazer_harp"))
    open_files(rig.shell, [deck])
    note, is_fault = rig.scene._note()
    assert is_fault
    assert "lazer_harp" in note


def test_an_unsaved_deck_is_asked_about_before_another_file_opens(rig, deck):
    open_files(rig.shell, [deck])
    builder = rig.scene
    builder.name.type("!")
    open_files(rig.shell, [deck])
    assert isinstance(rig.scene, Dialog)
    rig.key("escape")
    assert (rig.scene, builder.bench.name) == (builder, "My band!")


def test_a_dropped_list_opens_as_a_deck_and_other_text_is_refused(rig, tmp_path):
    rig.painting = False
    (path := tmp_path / "Loud.TXT").write_text("- Tempo Nova\r\n- Rimshot", encoding="utf-16")
    open_files(rig.shell, [path])
    assert (rig.scene.bench.name, rig.scene.bench.cards) == ("Loud", ["tempo_nova", "rimshot"])
    path.write_text("Milk\nEggs\n")
    open_files(rig.shell, [path])
    assert "neither a deck’s code nor a list" in rig.scene.texts[0]


def test_a_shared_file_opens_as_the_same_deck(rig, deck, home, capsys):
    open_files(rig.shell, [deck])
    made = rig.scene.bench.deck
    rig.push_button("share")
    (sent,) = (home / "shared").iterdir()
    assert sent.suffix == ".novadeck" and sent.name in rig.director.notices[0]
    rig.director.unwind(1)
    open_files(rig.shell, [sent])
    assert rig.scene.bench.deck == made
    assert run(CATALOGUE, ["check", str(sent)]) == 0
    assert "My band" in capsys.readouterr().out


def test_a_file_that_cannot_be_shared_is_not_said_to_be(rig, deck, home):
    home.mkdir(exist_ok=True)
    (home / "shared").touch()
    open_files(rig.shell, [deck])
    rig.push_button("share")
    assert "could not be written" in rig.director.notices[0]


def test_a_dropped_list_is_read_and_refused_in_the_players_language(rig, tmp_path, deck):
    rig.shell.set(language="ru")
    open_files(rig.shell, [deck])
    made, edition = rig.scene.bench.deck, rig.scene.edition
    listed = as_list(made, edition.content, edition.phrases)
    assert "Rimshot" not in listed
    (path := tmp_path / "list.txt").write_text(listed, "utf-8")
    open_files(rig.shell, [path])
    assert rig.scene.bench.deck.cards == made.cards
    path.write_text("Milk\nEggs\n")
    open_files(rig.shell, [path])
    assert edition.phrases.say("travel.no_deck") in rig.scene.texts[0]
