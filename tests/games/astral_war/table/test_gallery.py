"""Choosing a map by its picture."""

import shutil

import pytest

from engine.content.source import DATA
from engine.screens.menus.setup.screen import open_setup
from games.astral_war.maps.choice import INSTALLED
from tests.rig import Rig, truth

RING = DATA / "astral-war" / "maps" / "ring"


def set_up(rig):
    open_setup(rig.shell, rig.library.game("astral-war"))
    rig.wait(500)
    return rig.scene


def press(rig, key):
    """On whichever page it is."""
    for notches in (9, -1, -1, -1):
        if rig.scene.find(key):
            break
        rig.scene.wheel(notches)
        rig.scene.arrange()
    rig.push_button(key)


def started(rig):
    rig.push_button("start")
    return truth(rig.scene).rules.board


@pytest.mark.parametrize("name", INSTALLED[1:3])
def test_a_click_on_a_picture_plays_there(rig, name):
    set_up(rig)
    press(rig, ("exhibit", name))
    assert started(rig).name == name


def test_the_random_map_that_is_pictured_is_the_one_played(rig):
    screen = set_up(rig)
    press(rig, ("errand", "reroll"))
    first = screen.chosen("map")
    press(rig, ("errand", "reroll"))
    (tile,) = (t for t in screen._shelf.gallery.tiles() if t[0] == screen.chosen("map"))
    assert tile.value != first
    assert started(rig) == tile.picture.board


def test_a_kept_map_joins_the_list_and_is_chosen(rig, home):
    screen = set_up(rig)
    press(rig, ("errand", "keep"))
    assert screen.find(("exhibit", "kept-1")).chosen
    assert started(rig).name == "kept-1"


def test_either_half_of_a_joined_map_can_be_changed(rig):
    set_up(rig)
    press(rig, ("errand", "half_0"))
    press(rig, ("errand", "half_1"))
    assert started(rig).name == "skirmish+ring"


def test_a_map_or_its_fault_appears_while_set_up_is_open(rig, home):
    set_up(rig)
    shutil.copytree(RING, home / "maps" / "mine")
    half = shutil.copytree(RING, home / "maps" / "torn") / "aliens.tmx"
    half.write_text(half.read_text().replace('value="3"', 'value="77"'))
    rig.wait(3000)
    press(rig, ("exhibit", "mine"))
    press(rig, ("errand", "faults"))
    (fault,) = rig.scene.texts
    assert fault.replace("\\", "/").startswith("torn/aliens.tmx:")
    assert "has a lane to nowhere" in fault


@pytest.mark.parametrize(("size", "text_size"), [((1024, 640), 150), ((1280, 720), 100)])
def test_no_word_on_any_page_is_cut(home, size, text_size):
    rig = Rig(home, size)
    rig.shell.set(text_size=text_size)
    set_up(rig)
    for key in (("errand", "folder"), ("errand", "half_0")):
        for _ in range(3):
            if not rig.scene.find(key):
                rig.scene.wheel(-1)
                rig.scene.arrange()
            rig.window.draw()
        assert rig.scene.find(key)
    assert rig.window.cache.cut_texts == set()
    rig.close()
