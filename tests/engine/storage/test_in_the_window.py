"""What the player sees, and keeps, when the disk fails or a file is changed from outside."""

import json
import shutil
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from engine.screens.match.controls import GameControls
from engine.screens.match.play import continue_game
from engine.screens.menus.statistics import StatisticsScreen
from engine.storage import statistics_file
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import Dialog
from engine.ui.widgets.plot import Plot
from tests.engine.storage.test_storage import play_a_little
from tests.games.strong_star.deck_builder.test_deck_builder import open_builder, own_decks, retype
from tests.rig import Rig, host_of, truth

SAMPLES = Path(__file__).parents[2] / "fixtures/format-1"


def change(path, edit):
    document = json.loads(path.read_text())
    edit(document)
    path.write_text(json.dumps(document))


def test_a_game_that_ends_on_a_full_disk_is_a_replay_at_once_and_stored_later(rig, home, disk):
    table = rig.sit("push", "human,easy")
    rig.key("space")
    rig.shell.store.unsaved()
    disk.watch(home, "write")
    table.overlay(GameControls).resign(0)
    rig.director.unwind(1)
    games = rig.shell.saved_games
    assert games.in_progress() == []
    assert games.open(*games.replays()).heading.winners == (1,)
    disk.mend()
    assert rig.shell.store.unsaved() == []
    later = Rig(home)
    assert (later.shell.saved_games.in_progress(), len(games.replays())) == ([], 1)
    assert len(later.shell.statistics.value.games) == 1
    later.close()


def test_a_game_that_was_never_written_can_be_left_and_continued(rig, home, disk):
    disk.watch(home, "write")
    path = play_a_little(rig)
    rig.push_button(("continue", path))
    assert len(truth(rig.scene).log) == 3
    rig.key("1")
    disk.mend()
    assert rig.shell.store.unsaved() == []
    assert len(json.loads(path.read_text())["log"]) == 4


@pytest.mark.parametrize("mended", [True, False])
def test_closing_with_moves_unsaved_asks(home, disk, capsys, mended):
    rig = Rig(home)
    rig.sit("push", "human,easy")
    disk.watch(home, "write")
    rig.key("space")
    rig.post(pygame.QUIT)
    rig.key("enter")  # trying again asks again
    assert isinstance(rig.scene, Dialog)
    assert "the latest changes to a game" in rig.scene.texts[0]
    assert not rig.director.finished
    if mended:
        disk.mend()
    rig.push_button(("answer", 2 if mended else 1))
    assert rig.director.finished
    rig.close()
    assert ("could not be saved" in capsys.readouterr().err) is not mended


def test_one_bad_setting_is_named_and_costs_no_other(home):
    home.mkdir()
    change(Path(shutil.copy(SAMPLES / "settings.json", home)), lambda s: s.update(volume=101))
    rig = Rig(home)
    settings, (notice,) = rig.shell.settings, rig.director.notices
    assert (settings.volume, settings.text_size, list(settings.setups)) == (80, 115, ["push"])
    assert "“volume”" in notice
    rig.close()


SPARED = {
    "heading.saved": lambda save: save["heading"].update(saved="noon"),
    "heading.setup.players.1.name": lambda s: s["heading"]["setup"]["players"][1].update(name=""),
    "drafts": lambda save: save.update(drafts={"0": [{"do": "place", "column": 99}]}),
    "note": lambda save: save.update(note="mine"),
}


@pytest.mark.parametrize("key", SPARED)
def test_a_bad_value_that_a_game_can_spare_costs_no_move(rig, key):
    path = play_a_little(rig)
    change(path, SPARED[key])
    assert continue_game(rig.shell, path)
    assert len(truth(rig.scene).log) == 3
    assert f"“{key}”" in rig.director.notices[0]


def test_a_save_that_is_changed_from_outside_during_play_is_kept_beside_ours(rig):
    path = play_a_little(rig)
    continue_game(rig.shell, path)
    rig.shell.store.unsaved()
    path.write_bytes(theirs := (SAMPLES / "saves/push.json").read_bytes())
    rig.key("1")
    rig.shell.store.unsaved()
    ours = host_of(rig.scene).autosave.slot.path
    assert (path.read_bytes(), len(json.loads(ours.read_text())["log"])) == (theirs, 4)
    assert ours.name in rig.director.notices[0]


def test_a_finished_game_does_not_replace_a_replay_of_the_same_name(home):
    shutil.copytree(SAMPLES, home)
    rig = Rig(home)
    continue_game(rig.shell, home / "saves/push.json")
    rig.scene.overlay(GameControls).resign(0)
    rig.close()
    assert (home / "replays/push.json").read_bytes() == (SAMPLES / "replays/push.json").read_bytes()
    assert (home / "replays/push-2.json").exists()


@pytest.fixture
def band(home):
    shutil.copytree(SAMPLES / "decks", home / "decks")
    return home / "decks/my-band.yaml"


def test_a_deck_that_was_edited_outside_is_kept_beside_the_builders(band, rig):
    open_builder(rig)
    band.write_text(theirs := band.read_text().replace("laser_harp", "fuzz_pedal"))
    retype(rig, "name", "Ours")
    rig.push_button("save")
    assert band.read_text() == theirs
    assert own_decks(rig)["ours"].cards[-1] == "laser_harp"
    assert "my-band-2.yaml" in rig.director.notices[0]


def test_closing_the_window_on_an_unsaved_deck_asks(band, rig):
    open_builder(rig)
    retype(rig, "name", "Ours")
    rig.post(pygame.QUIT)
    assert not rig.director.finished
    rig.key("enter")
    assert rig.director.finished
    assert "name: Ours" in band.read_text()


@pytest.mark.parametrize("spoilt", ["name: My band\nplna: Attack", "name: [1]"])
def test_a_deck_with_one_bad_value_is_still_played(band, rig, spoilt):
    band.write_text(before := band.read_text().replace("name: My band", spoilt))
    edition = rig.library.open(rig.library.game("strong-star"))
    assert (list(edition.content.own_decks), len(edition.notices)) == (["my_band"], 1)
    open_builder(rig)
    rig.push_button("save")
    assert band.with_name("my-band.yaml.damaged-1").read_text() == before


def test_the_statistics_open_before_their_volumes_are_counted(rig, home, monkeypatch):
    monkeypatch.setattr(statistics_file, "FULL_BYTES", 100)
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "statistics.json", home)
    rig.director.push(StatisticsScreen(rig.shell))
    assert "Counting" in str(rig.scene.tree())
    rig.shell.statistics.wait_for_summaries()
    rig.wait(50)
    assert "Counting" not in str(rig.scene.tree())
    assert "2:00" in str(rig.scene.tree())


@pytest.mark.parametrize(("share", "dots"), [(0.0, ()), (1.0, (0,))])
def test_a_lone_game_is_plotted_as_a_line_with_a_dot_only_for_a_win(share, dots):
    painter = Mock(box=Box(0, 0, 400, 200))
    Plot((share,), dots=dots).paint(painter)
    assert (painter.path.call_count, painter.circle.call_count) == (1, len(dots))
