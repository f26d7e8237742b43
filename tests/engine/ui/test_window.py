"""The window as a desktop knows it: its place, full screen, being minimised, and the wheel."""

import os

import pygame
import pytest

from engine.screens.match.pause import PauseMenu
from engine.screens.menus.rulebook import RuleBookScreen
from engine.table.log_page import LogPage
from engine.ui import sdl
from engine.ui.placement import Placement, fitted, least_size
from tests.rig import Rig, truth

MAIN, LEFT_OF_IT = pygame.Rect(0, 0, 1920, 1040), pygame.Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    "usable", [(1920, 1040), (1366, 728), (1280, 680), (1024, 728), (960, 500), (3840, 2100)]
)
def test_a_first_window_fits_its_screen_and_leaves_some_of_it_showing(usable):
    screen = pygame.Rect((0, 24), usable)
    placement = fitted(Placement(), [screen])
    window = pygame.Rect(placement.position, placement.size)
    assert screen.contains(window.union(window.move(0, -32)))
    assert 0.35 < window.w * window.h / (screen.w * screen.h) < 0.9
    assert all(map(int.__le__, least_size([screen]), window.size))


@pytest.mark.parametrize(
    ("was", "now"),
    [
        (((1100, 700), (100, 20)), ((1100, 700), (100, 20))),
        (((1100, 700), (-1200, 90)), ((1100, 700), (-1200, 90))),
        (((1100, 700), (1500, -50)), ((1100, 700), (820, 32))),
        (((1100, 700), (4000, 90)), ((1100, 700), (410, 186))),  # its screen has been unplugged
        (((2560, 1440), (0, 30)), ((1920, 1008), (0, 32))),
        (((1, 1), (50, 50)), ((1024, 640), (50, 50))),
    ],
)
def test_a_window_comes_back_to_its_place_or_as_near_as_it_fits(was, now):
    assert fitted(Placement(*was, True), [MAIN, LEFT_OF_IT]) == Placement(*now, True)


def test_a_maximised_window_is_remembered_with_the_size_and_place_it_had_before(home, monkeypatch):
    monkeypatch.setattr("engine.screens.shell.usable_screens", lambda: [MAIN])
    rig = Rig(home, size=None)
    rig.window.native.position = (70, 90)
    rig.resize((1100, 700))
    rig.wait()
    rig.resize((1920, 1008))  # as on X11, where the size comes before the state
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    rig.close()
    rig = Rig(home, size=None)
    assert rig.window.placer.placement == Placement((1100, 700), (70, 90), maximised=True)
    rig.close()


@pytest.mark.parametrize("key", ["f11", "alt+enter"])
def test_full_screen_goes_on_and_off_and_makes_no_move(rig, key):
    table = rig.sit("push", "human,easy")
    rig.tab_to("draw")
    for wanted in (True, False):
        rig.key(key)
        assert rig.window.placer.full_screen == rig.shell.settings.full_screen == wanted
    assert not truth(table).log


def test_the_screen_saver_may_start(rig):
    assert os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] == "1"
    assert pygame.display.get_allow_screensaver()


def test_the_clock_stands_still_while_the_window_is_minimised(rig):
    table = rig.sit("push", "human,easy")
    rig.key("space")
    rig.wait()
    before = truth(table).clock
    rig.post(pygame.WINDOWMINIMIZED)
    rig.wait(10_000)
    assert truth(table).clock == before
    rig.post(pygame.WINDOWRESTORED)
    rig.wait(500)
    assert truth(table).clock == before + 500


def test_a_race_that_was_minimised_waits_for_the_player(rig):
    table = rig.sit("space-dash", "human,hard,hard")
    rig.until(lambda: truth(table).log)
    rig.post(pygame.WINDOWMINIMIZED)
    before = truth(table).clock, len(truth(table).log)
    rig.wait(5000)
    rig.post(pygame.WINDOWRESTORED)
    rig.wait(5000)
    assert isinstance(rig.scene, PauseMenu)
    assert (truth(table).clock, len(truth(table).log)) == before


def turn(rig, notches, times, apart_ms):
    rig.painting = False
    for _ in range(times):
        rig.post(pygame.MOUSEWHEEL, y=int(notches), precise_y=notches)
        rig.wait(apart_ms) if apart_ms > 50 else rig.window.frame([], apart_ms)


@pytest.mark.parametrize(
    ("notches", "times", "apart_ms", "pages"),
    [(-1, 8, 5, 1), (-1, 3, 100, 3), (-0.2, 40, 16, 1), (-0.3, 9, 100, 1), (-0.1, 2, 16, 0)],
)
def test_a_swipe_turns_one_page_and_so_does_each_separate_notch(
    rig, notches, times, apart_ms, pages
):
    RuleBookScreen.open(rig.shell, rig.library.open(rig.library.game("push")))
    turn(rig, notches, times, apart_ms)
    assert rig.scene.page == pages


def test_a_slow_frame_does_not_cut_a_swipe_in_two(rig):
    RuleBookScreen.open(rig.shell, rig.library.open(rig.library.game("push")))
    for ms in (16, 300, 16):
        rig.window.frame([pygame.event.Event(pygame.MOUSEWHEEL, y=-1)], ms)
    assert rig.scene.page == 1


def test_the_log_scrolls_in_proportion(rig):
    words = rig.sit("push", "human,easy").client.words
    rig.director.push(LogPage(rig.director, words, [(None, "A line")] * 100))
    turn(rig, 1, 1, 100)
    assert rig.scene._first == 85 - 3
    turn(rig, 0.125, 16, 16)
    assert rig.scene._first == 85 - 9
