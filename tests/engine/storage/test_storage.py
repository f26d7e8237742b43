"""Nothing is lost: damaged files, newer files, failing disks and two copies of the program."""

import errno
import json
import os

import pygame
import pytest

from engine.host.play import PlayHost
from engine.screens import launch
from engine.screens.match.play import continue_game
from engine.screens.menus.lobby import Lobby
from engine.storage.documents import FORMAT
from engine.storage.statistics import FinishedGame
from engine.ui.widgets.dialog import Dialog
from tests.rig import Rig, host_of, hosted_by, truth


def play_a_little(rig, keys=("space", "1", "space")):
    """Gives the save's path, with the game left."""
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_4", "blue_5"]})
    for key in keys:
        rig.key(key)
        rig.shell.writer.flush()
    path = host_of(table).autosave.slot.path
    rig.director.unwind(1)
    rig.shell.writer.flush()
    return path


def test_the_lobby_offers_each_game_in_progress(rig):
    paths = [play_a_little(rig) for _ in range(2)]
    assert rig.scene.find(("continue", paths[-1]))
    rig.push_button("more")
    assert all(rig.scene.find(("continue", path)) for path in paths)
    rig.push_button(("continue", paths[0]))
    assert len(truth(rig.scene).log) == 3


def test_a_game_is_discarded_only_after_asking(rig):
    path = play_a_little(rig)
    rig.push_button(("discard", path))
    rig.key("enter")
    assert path.exists()
    rig.push_button(("discard", path))
    rig.push_button(("answer", 1))
    assert not list(path.parent.glob("*.json*"))


DAMAGE = {
    "truncated": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "foreign": lambda text: '{"name": "another program"}',
    "illegal move": lambda text: text.replace('"column":0', '"column":2'),
    "too many values": lambda text: text.replace('"resigned":[]', f'"resigned":{[0] * 500_001}'),
    "nested": lambda text: "[" * 100_000,
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_set_aside_and_named_and_the_previous_copy_used(rig, kind):
    path = play_a_little(rig)
    damaged = DAMAGE[kind](path.read_text())
    path.write_text(damaged)
    assert continue_game(rig.shell, path)
    assert len(truth(rig.scene).log) >= 2
    assert path.with_name(f"{path.name}.damaged-1").read_text() == damaged
    (notice,) = rig.director.notices
    assert path.name in notice
    assert "previous copy" in notice


def test_a_game_killed_between_its_two_renames_is_still_offered(rig):
    path = play_a_little(rig)
    path.unlink()
    assert [listed.path for listed in rig.shell.saved_games.in_progress()] == [path]
    assert continue_game(rig.shell, path)


@pytest.mark.parametrize("change", [{"format": FORMAT + 1}, {"rules_version": 99}])
def test_a_save_from_a_newer_version_is_refused_and_left_alone(rig, change):
    path = play_a_little(rig)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    before = {file: file.read_bytes() for file in path.parent.glob("push*")}
    assert not continue_game(rig.shell, path)
    rig.shell.writer.flush()
    assert {file: file.read_bytes() for file in path.parent.glob("push*")} == before
    assert "newer Nova Table" in rig.director.notices[0]


def test_settings_from_a_newer_version_are_never_overwritten(home):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"novatable": "settings", "format": 7}')
    rig = Rig(home)
    rig.shell.set(volume=20)
    assert rig.shell.settings.volume == 20
    rig.close()
    assert (home / "settings.json").read_text() == newer


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_fails_gives_one_notice_and_play_goes_on(rig, monkeypatch, code):
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_4", "blue_5", "green_1"]})
    rig.key("space")
    rig.shell.writer.flush()
    good, told = host_of(table).autosave.slot.path.read_bytes(), []
    monkeypatch.setattr(rig.director, "notify", lambda text, **how: told.append(text))

    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        for key in ("1", "space", "1"):
            rig.key(key)
            rig.shell.writer.flush()
    assert len(told) == 1
    assert os.strerror(code) in told[0]
    assert host_of(table).autosave.slot.path.read_bytes() == good
    rig.key("space")
    rig.shell.writer.flush()
    assert len(json.loads(host_of(table).autosave.slot.path.read_text())["log"]) == 5


def test_a_home_that_cannot_be_a_folder_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    rig = Rig(tmp_path / "file/home")
    table = rig.sit("push", "human,easy")
    rig.key("space")
    rig.shell.writer.flush()
    assert len(truth(table).log) == len(rig.director.notices) == 1
    rig.close()


def test_two_copies_keep_each_others_settings_statistics_and_saves(rig, home):
    other = Rig(home)
    for copy, change in ((rig, {"volume": 20}), (other, {"text_size": 130})):
        copy.shell.set(**change)
        played = FinishedGame(str(change), "push", "easy", 2, True, 60, 0)
        copy.shell.statistics.change(lambda statistics, played=played: statistics.adding(played))
    path = play_a_little(rig)
    assert continue_game(rig.shell, path)
    assert not continue_game(other.shell, path)
    assert "another Nova Table window" in other.director.notices[0]
    other.close()
    third = Rig(home)
    assert (third.shell.settings.volume, third.shell.settings.text_size) == (20, 130)
    assert len(third.shell.statistics.value.games) == 2
    third.close()


def test_a_new_game_is_held_against_another_copy_from_its_first_move(rig, home):
    table = rig.sit("push", "human,easy")
    rig.wait()
    rig.key("space")
    rig.shell.writer.flush()
    other = Rig(home)
    assert not continue_game(other.shell, host_of(table).autosave.slot.path)
    other.close()


def test_a_save_that_the_system_will_not_hand_over_is_not_taken_for_damaged(rig, monkeypatch):
    path = play_a_little(rig)

    def refuse(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as system:
        system.setattr(type(path), "open", refuse)
        assert rig.shell.saved_games.in_progress() == []
    assert "Permission denied" in rig.director.notices[0]
    assert continue_game(rig.shell, path)
    assert len(truth(rig.scene).log) == 3


def test_a_save_opens_as_it_was_played_after_its_mod_has_broken(home):
    from tests.engine.content.test_content import CLEAN

    (home / "mods/push").mkdir(parents=True)
    mod = home / "mods/push/deck.yaml"
    mod.write_text(CLEAN.replace("columns: 3", "columns: 5"))
    rig = Rig(home)
    path = play_a_little(rig)
    rig.close()
    mod.write_text("{")
    rig = Rig(home)
    assert "deck.yaml:1: not valid YAML" in rig.director.notices[0]
    assert continue_game(rig.shell, path)
    assert rig.scene.board.box_of("column:4")
    rig.close()


def test_an_unexpected_error_keeps_the_game_and_says_where_the_report_is(rig, home, monkeypatch):
    path = play_a_little(rig)
    seen = []

    def run():
        seen.append(rig.scene)
        if hosted_by(rig.scene, PlayHost):
            truth(rig.scene).log.clear()  # the fault may leave any state behind
            raise ZeroDivisionError("the fault")

    def first(shell):
        continue_game(shell, path)
        return rig.director.stack.pop()

    monkeypatch.setattr(rig.window, "run", run)
    assert launch.run(rig.shell, first) == 0
    (report,) = (home / "reports").iterdir()
    assert "ZeroDivisionError: the fault" in report.read_text()
    assert isinstance(seen[-1], Dialog)
    assert str(report) in seen[-1].texts[1]
    rig.key("enter")
    assert isinstance(rig.scene, Lobby)
    rig.push_button(("continue", path))
    assert len(truth(rig.scene).log) == 3


def test_closing_the_window_ends_the_loop_at_once(rig):
    rig.post(pygame.QUIT)
    assert rig.director.finished
