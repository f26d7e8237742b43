"""The lobby, with five games or more, for a newcomer and for somebody who has played."""

import itertools
import shutil
from dataclasses import replace

import pytest

from engine.host.messages import Resign
from games import CATALOGUE
from tests import sixth_game
from tests.engine.screens.shelves import SIXTH_DATA, SMALL_WINDOWS
from tests.rig import Rig


def shelf_of(count, folder):
    """The five games, and copies of the tutorial's."""
    more = [replace(sixth_game.GAME, id=f"high-card-{n}") for n in range(count - len(CATALOGUE))]
    shutil.copytree(SIXTH_DATA, folder)
    for game in more:
        shutil.copytree(SIXTH_DATA / "high-card", folder / game.id)
    return (*CATALOGUE, *more), folder


def greeting(rig):
    texts = (thing.label for thing in rig.scene.tree().walk())
    return next(text for text in texts if text.startswith(("New here", "Welcome back")))


@pytest.mark.parametrize("count", [5, 6, 8])
@pytest.mark.parametrize("size", [size for size, _ in SMALL_WINDOWS])
def test_every_game_fits_at_every_text_size(home, tmp_path, count, size):
    rig = Rig(home, size, *shelf_of(count, tmp_path / "data"))
    for text_size in (100, 125, 150):
        rig.shell.set(text_size=text_size)
        rig.wait(0)
        assert rig.window.cache.cut_texts == set()
    assert all(rig.scene.find(("game", game.id)) for game in rig.library.games)
    boxes = [control.box for control in rig.scene.sheet.controls]
    assert all(box == box.kept_in(rig.director.area) for box in boxes)
    assert not any(a.overlap(b) for a, b in itertools.combinations(boxes, 2))
    rig.close()


def test_more_games_than_fit_are_on_a_second_page(home, tmp_path):
    rig = Rig(home, (1024, 640), *shelf_of(9, tmp_path / "data"))
    last = ("game", rig.library.games[-1].id)
    assert rig.scene.find(last) is None
    rig.push_button("more_games")
    assert rig.scene.find(last)
    rig.close()


def test_games_in_progress_at_full_tables_are_told_in_full(home):
    rig = Rig(home, (1024, 640))
    rig.painting = False
    rig.shell.set(text_size=150)
    for _ in range(4):
        rig.sit("push", "human" + ",easy" * 5)
        rig.key("space")
        rig.director.unwind(1)
    rig.painting = True
    rig.wait(0)
    assert rig.scene.find("more")
    assert rig.window.cache.cut_texts == set()
    rig.close()


@pytest.mark.parametrize("seats", ["human,easy", "human,human"])
def test_only_a_newcomer_is_called_new(rig, seats):
    rig.painting = False
    assert greeting(rig).startswith("New here")
    table = rig.sit("push", seats)
    rig.key("space")
    for seat in table.client.seats:
        table.client.send(Resign(seat))
    rig.director.unwind(1)
    assert greeting(rig).startswith("Welcome back")


def test_quit_ends_the_program(rig):
    rig.push_button("quit")
    assert rig.director.finished
