"""Files that are dropped on the window, or named on the command line."""

import shutil
from functools import partial
from pathlib import Path

import pygame
import pytest

from engine.cli import program
from engine.host.play import PlayHost
from engine.host.replay import ReplayHost
from engine.screens.match.lesson import open_lesson
from engine.screens.menus.replays import ReplayList
from engine.screens.opening import open_files
from engine.storage.save import read_save
from engine.ui.widgets.dialog import Dialog
from engine.version import VERSION
from games import CATALOGUE
from tests.rig import hosted_by, truth

FIXTURES = Path(__file__).parents[2] / "fixtures/format-1"
SAVE = next(FIXTURES.glob("saves/push*.json"))
REPLAY = next(FIXTURES.glob("replays/*.json"))


@pytest.fixture
def drop(rig):
    rig.painting = False
    rig.window.open_files = partial(open_files, rig.shell)

    def drop(*paths):
        rig.window.frame([pygame.event.Event(pygame.DROPFILE, file=str(p)) for p in paths], 0)

    return drop


def test_a_replay_opens_and_the_game_that_was_on_the_table_is_kept(rig, drop):
    rig.sit("push", "human,easy")
    rig.key("space")
    drop(REPLAY, SAVE)
    assert hosted_by(rig.scene, ReplayHost)
    (kept,) = rig.shell.saved_games.in_progress()
    drop(kept.path)
    assert hosted_by(rig.scene, PlayHost)
    assert len(truth(rig.scene).log) == 1


def test_a_shared_replay_opens_as_the_same_game(rig, drop, home):
    shutil.copytree(FIXTURES / "replays", home / "replays")
    rig.director.push(ReplayList(rig.shell))
    rig.push_button(("share", kept := home / "replays" / REPLAY.name))
    (sent,) = (home / "shared").iterdir()
    assert sent.name == f"{REPLAY.stem}.novagame"
    drop(sent)
    assert hosted_by(rig.scene, ReplayHost)
    assert read_save(sent, rig.library) == rig.shell.saved_games.open(kept)
    assert program.run(CATALOGUE, ["check", str(sent)]) == 0


def test_the_save_of_the_game_on_the_table_goes_on_as_that_game(rig, drop):
    rig.sit("push", "human,easy")
    rig.key("space")
    (kept,) = rig.shell.saved_games.in_progress()
    drop(kept.path)
    rig.key("1")
    assert len(truth(rig.scene).log) == 2
    assert [listed.path for listed in rig.shell.saved_games.in_progress()] == [kept.path]


def test_a_save_from_elsewhere_is_played_as_a_copy(rig, drop, tmp_path):
    (folder := tmp_path / "ゲーム {1}").mkdir()
    path = Path(shutil.copy(SAVE, folder / "Game.JSON"))
    drop(path)
    table = rig.scene
    rig.until(lambda: table.live and table.settled)
    rig.by_mouse(rig.legal_gestures()[0])
    assert len(rig.shell.saved_games.in_progress()) == 1
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], SAVE.read_bytes())


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("photo.png", b"\x89PNG", "not a saved game"),
        ("notes.yaml", b"shopping: [milk]", "not a saved game"),
        ("other.json", b"{}", "not a Nova Table save"),
        ("cut.json", SAVE.read_bytes()[:200], "cut short"),
        ("new.json", b'{"novatable": "save", "format": 999}', "newer"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_opened_is_explained_and_disturbs_nothing(
    rig, drop, tmp_path, name, content, reason
):
    table = rig.sit("push", "human,easy")
    (path := tmp_path / name).write_bytes(content)
    drop(path)
    (text,) = rig.scene.texts
    assert text.startswith(name)
    assert reason in text
    rig.key("enter")
    assert (rig.scene, path.read_bytes()) == (table, content)


def test_a_lesson_is_not_left_without_asking(rig, drop):
    open_lesson(rig.shell, rig.library.game("push"))
    lesson = rig.scene
    drop(REPLAY)
    assert isinstance(rig.scene, Dialog)
    rig.key("escape")
    assert rig.scene is lesson


def test_the_command_line_takes_a_file_in_place_of_a_command(monkeypatch, tmp_path, capsys):
    opened = []
    monkeypatch.setattr("engine.screens.launch.launch", lambda _, files: opened.append(files) or 0)
    for arguments in ([str(SAVE)], ["--data", str(tmp_path), str(SAVE)], ["--data", str(tmp_path)]):
        assert program.run(CATALOGUE, arguments) == 0
    assert opened == [[SAVE], [SAVE], []]
    assert program.run(CATALOGUE, ["gone.json"]) == 1
    assert capsys.readouterr().err == "gone.json: no such file\n"


@pytest.mark.parametrize(
    ("word", "code", "said"), [("--version", 0, f"novatable {VERSION}\n"), ("simulat", 2, "choice")]
)
def test_the_version_is_printed_and_a_mistyped_command_is_no_file(capsys, word, code, said):
    with pytest.raises(SystemExit) as ended:
        program.run(CATALOGUE, [word])
    assert ended.value.code == code
    assert said in "".join(capsys.readouterr())
