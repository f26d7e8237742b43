"""The settings' tabs, and mods as the window shows them."""

from itertools import pairwise

import pygame
import pytest

from engine.cli.program import run
from engine.screens.match.play import continue_game
from engine.screens.menus.settings import SettingsScreen, display
from engine.screens.menus.settings.looks import SliderTrack
from engine.screens.menus.settings.screen import TABS
from engine.ui import sdl
from games import CATALOGUE, push
from tests.engine.catalogue.modding import DECK, SQUARE, lay
from tests.engine.screens.test_screens import resign
from tests.games.test_tree import untold
from tests.rig import Rig


def open_tab(rig, key):
    rig.director.push(SettingsScreen(rig.shell))
    rig.push_button(("tab", key))


def stop(rig, name, index):
    """Where a slider has that stop."""
    row = rig.scene.find(name).box
    shown = (
        item for item in rig.scene.sheet.items if isinstance(getattr(item, "look", 0), SliderTrack)
    )
    look, box = next(item for item in shown if row.contains(item.box.centre))
    return SliderTrack.stops(box, len(look.captions))[index]


def text(rig):
    return "\n".join(rig.scene.tree().lines())


def test_settings_take_effect_and_are_remembered(home):
    rig = Rig(home)
    open_tab(rig, "sound")
    rig.click(stop(rig, "volume", 1))
    rig.push_button(("tab", "table"))
    rig.drag(stop(rig, "text_size", 0), stop(rig, "text_size", 3))
    rig.push_button("reduced_motion")
    rig.close()
    rig = Rig(home)
    assert rig.director.sounds.volume == 0.2
    assert rig.window.cache.text_scale == 1.5
    assert rig.director.reduced_motion
    rig.close()


def test_arrows_move_a_slider_and_reset_puts_back_that_tab_alone(rig):
    rig.painting = False
    rig.shell.set(volume=20)
    open_tab(rig, "table")
    rig.tab_to("opponent_speed")
    for key in ("right", "right", "right", "left"):
        rig.key(key)
    assert 'slider "Opponents’ pace" = "200%"' in text(rig)
    rig.push_button("reset")
    assert (rig.shell.settings.opponent_speed, rig.shell.settings.volume) == (100, 20)


def test_the_window_is_resized_only_when_its_slider_is_let_go(rig, monkeypatch):
    asked = []
    monkeypatch.setattr(display, "size_on_screen", lambda size: size)
    monkeypatch.setattr(rig.window.placer, "resize_to", asked.append)
    open_tab(rig, "display")
    rig.carry(stop(rig, "window", 1), end := stop(rig, "window", 3))
    assert asked == []
    rig.release(end)
    assert asked == [(1920, 1080)]


def test_the_preview_plays_at_the_chosen_pace_until_it_is_paused(rig):
    def beats_in_four_seconds():
        beats = []
        for _ in range(40):
            rig.scene.update(100)
            beats.append(rig.scene.tab.preview.beat)
        return sum(a != b for a, b in pairwise(beats))

    open_tab(rig, "table")
    usual = beats_in_four_seconds()
    rig.shell.set(animation_speed=250, opponent_speed=400)
    assert beats_in_four_seconds() >= 2 * usual > 0
    rig.push_button("preview")
    assert beats_in_four_seconds() == 0


@pytest.mark.parametrize(("size", "text_size"), [((1024, 640), 100), ((1280, 720), 150)])
def test_every_tab_fits_a_small_window_and_works_by_keyboard(home, size, text_size, monkeypatch):
    lay(home / "mods", {"push/deck.yaml": "[", "push/words.yaml": "", "deck.yaml": ""})
    rig = Rig(home, size)
    rig.shell.set(text_size=text_size)
    rig.director.push(SettingsScreen(rig.shell, TABS[0].key))
    rig.window.cache.cut_texts.clear()
    for tab in TABS:
        assert type(rig.scene.tab) is tab
        rig.wait(0)
        assert len(rig.scene.focusable()) == len(rig.scene.sheet.controls)
        assert [cut for cut in rig.window.cache.cut_texts if str(home) not in cut] == []
        assert untold(rig, rig.scene, monkeypatch) == set()
        rig.key("page down")
    rig.close()


def test_the_lobby_names_strays_in_one_notice_and_only_once(home):
    lay(home / "mods", {"push/dek.yaml": DECK, "push/a.yaml": "", "posters/push.svg": SQUARE[:40]})
    rig = Rig(home)
    (notice,) = rig.director.notices
    assert "posters/push.svg:2: is cut short" in notice
    assert "lists 2 more problems" in notice
    rig.push_button("settings")
    rig.key("escape")
    assert rig.director.notices == []
    rig.close()


def test_the_mods_tab_follows_the_files_as_they_are_saved(rig, home):
    rig.painting = False
    open_tab(rig, "mods")
    assert 'choice "Push" = "No mod"' in text(rig)
    lay(home / "mods", {"push/dek.yaml": DECK})
    rig.wait(1100)
    assert "did you mean 'push/deck.yaml'?" in text(rig)
    (home / "mods/push/dek.yaml").rename(home / "mods/push/deck.yaml")
    rig.wait(1100)
    assert 'choice "Push" = "1 file in use"' in text(rig)


def test_every_file_of_a_large_mod_can_be_paged_to(rig, home):
    rig.painting = False
    lay(home / "mods", {f"push/stray-{n:02}.yaml": "" for n in range(20)})
    open_tab(rig, "mods")
    seen = ""
    for _ in range(4):
        seen += text(rig)
        rig.push_button(("page", 1))
    assert all(f"push/stray-{n:02}.yaml" in seen for n in range(20))


def test_a_switch_turns_a_mod_off_for_the_window_and_the_command_line(home, capsys):
    lay(home / "mods", {"push/deck.yaml": DECK})
    rig = Rig(home)
    open_tab(rig, "mods")
    assert rig.scene.find(("switch", "space-rush")) is None
    rig.push_button(("switch", "push"))
    assert rig.library.open(push.GAME).content.columns == 3
    rig.close()
    assert run(CATALOGUE, ["check"]) == 0
    assert "3 columns" in capsys.readouterr().out
    rig = Rig(home)
    open_tab(rig, "mods")
    rig.push_button(("switch", "push"))
    assert rig.library.open(push.GAME).content.columns == 2
    rig.close()


def test_the_mods_folder_is_made_and_opened_or_else_named(rig, home, monkeypatch):
    asked = []
    monkeypatch.setattr(sdl, "open_url", asked.append)
    open_tab(rig, "mods")
    rig.push_button("folder")
    assert (home / "mods").is_dir()
    assert asked == [(home / "mods").resolve().as_uri()]
    assert str(home / "mods") in rig.director.notices[0]


def test_the_next_game_has_the_data_and_pictures_as_they_are_now(rig, home):
    def red_face():
        return rig.window.cache.sprite("push/face-red", 20, 20).get_at((5, 5))

    rig.painting = False
    rig.shell.set(lessons_offered=("push",))
    rig.push_button(("game", "push"))
    assert red_face() != pygame.Color("#00ff00")
    lay(home / "mods", {"push/deck.yaml": DECK, "push/face-red.svg": SQUARE})
    rig.push_button("start")
    assert rig.scene.client.edition.content.columns == 2
    assert red_face() == pygame.Color("#00ff00")


def test_play_again_after_a_continued_game_takes_the_mod_that_came_since(home):
    rig = Rig(home)
    rig.painting = False
    rig.sit("push", "human,easy")
    rig.key("space")
    rig.director.unwind(1)
    rig.shell.writer.flush()
    lay(home / "mods", {"push/deck.yaml": DECK})
    continue_game(rig.shell, rig.shell.saved_games.in_progress()[0].path)
    assert rig.scene.client.edition.content.columns == 3
    resign(rig)
    rig.push_button("again")
    assert rig.scene.client.edition.content.columns == 2
    rig.close()
