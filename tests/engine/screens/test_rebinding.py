import json

import pytest

from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.menus.settings import SettingsScreen
from engine.screens.menus.settings.key_capture import KeyCapture
from engine.ui.input import keymap
from engine.ui.input.bindings import Bindings
from engine.ui.input.commands import Command, Shortcut
from games import CATALOGUE
from tests.engine.screens.test_controller import at_table, caps
from tests.legibility import mid_game
from tests.rig import Rig, truth


def rebind(rig, name, *keys):
    rig.painting = False
    if not isinstance(rig.scene, SettingsScreen):
        rig.director.push(SettingsScreen(rig.shell, "controls"))
    for _ in range(20):
        if not rig.scene.find(("key", name)):
            rig.push_button(("keys", 1))
    rig.push_button(("key", name))
    for key in keys:
        rig.key(key)


def said(rig):
    return " ".join(thing.label for thing in rig.scene.tree().walk())


def test_every_command_and_own_key_is_listed_by_a_name_and_none_clash(rig):
    rig.director.push(SettingsScreen(rig.shell, "controls"))
    rig.painting, bindings, rows = False, Bindings({}, CATALOGUE), {}
    for _ in range(20):
        rows |= {c.key[1]: c for c in rig.scene.stops() if c.key[0] == "key"}
        rig.push_button(("keys", 1))
    assert {keymap.name_of(c) for c in Command if c not in keymap.EDITING} < rows.keys()
    assert rows.keys() == {action.name for action in bindings.actions}
    assert all(row.label != row.value for row in rows.values())
    assert [action.name for action in bindings.actions if bindings.clashes(action)] == []


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_a_game_declares_the_keys_that_its_table_names(rig, game):
    rig.painting = False
    board = mid_game(rig, game, moves=25).board
    named = {each.hotkey for each in (*board.zones, *board.pieces.values())}
    named |= {hotkey for control in board.controls for hotkey in control.hotkeys}
    own = {key for key in named if key and isinstance(keymap.command_for(key), Shortcut)}
    assert own or not game.keys
    assert own <= {each.key for each in game.keys}


def test_a_rebound_key_works_at_once_is_shown_and_is_kept(rig, home):
    table = at_table(rig, "push")
    rebind(rig, "proceed", "f9")
    rebind(rig, "push.s", "f8")
    rig.key("escape")
    assert caps(table) == ["F9", "F8"]
    before = truth(table).changes
    rig.key("space")
    assert truth(table).changes == before
    rig.key("f9")
    assert truth(table).changes > before
    rig.shell.writer.flush()
    assert json.loads((home / "settings.json").read_text())["keys"] == {
        "proceed": "f9",
        "push.s": "f8",
    }


def test_a_games_key_moves_only_at_its_table_and_takes_shift_with_it(rig):
    rebind(rig, "space-dash.1", "a")
    table = at_table(rig, "space-dash")
    assert caps(table) == ["A", "2", "3", "4", "5"]
    assert keymap.pressed("a") == Shortcut("1") != keymap.pressed("1")
    assert keymap.pressed("shift+a") == Shortcut("shift+1") != keymap.pressed("shift+1")
    at_table(rig, "push")
    assert keymap.pressed("1") == Shortcut("1") != keymap.pressed("a")


def test_a_key_in_use_is_named_and_can_be_swapped(rig):
    rebind(rig, "hint", "l")
    assert "“Read the whole log” has it" in said(rig)
    rig.key("escape")
    assert rig.shell.settings.keys == {}
    rebind(rig, "hint", "l", "enter")
    assert rig.shell.settings.keys == {"hint": "l", "log": "h"}
    RuleBookScreen.open(rig.shell, rig.library.open(CATALOGUE[0]))
    rig.scene.turn_to(len(rig.scene.titles) - 1)
    rig.scene.arrange()
    assert caps(rig.scene)[-2:] == ["L", "H"]


def test_a_clash_that_is_left_shows_on_its_rows_until_the_keys_are_reset(rig):
    rebind(rig, "push.s", "h", "enter")  # which gives the hint S, and so no new clash
    rebind(rig, "strong-star.a", "s", "enter")  # now the hint has A, as Astral War has
    assert rig.scene.tab.summary() == "1 key clashes"
    rebind(rig, "hint", "escape")
    assert "Also: Load all (Astral War)" in said(rig)
    rig.push_button("reset")
    rig.key("enter")
    assert rig.shell.settings.keys == {}


def test_one_key_goes_back_to_its_usual_and_editing_keys_are_refused(rig):
    rebind(rig, "hint", "ctrl+v")
    assert isinstance(rig.scene, KeyCapture)
    assert "Ctrl+V is kept for editing text" in said(rig)
    rig.key("f9")
    rebind(rig, "hint")
    rig.push_button("usual")
    assert rig.shell.settings.keys == {}


def test_letters_that_are_bound_to_moving_still_type(rig):
    rig.shell.set(keys={"left": "a", "back": "e"})
    rig.push_button(("game", "push"))
    rig.director.unwind(2)
    rig.push_button(("chair", 0))
    rig.push_button("name")
    for letter in "bea":
        rig.key(letter)
        rig.type(letter)
    rig.key("left")
    rig.type("t")
    assert rig.scene.focused.field.text == "beta"


def test_keys_typed_into_the_file_by_hand_are_read_as_they_were_meant(rig, home):
    rig.shell.set(keys={"Hint": "Ctrl + K", "log": "", "gone": "f9", "undo": "x" * 999})
    rig.shell.writer.flush()
    again = Rig(home)
    assert (keymap.pressed("ctrl+k"), keymap.pressed("l")) == (Command.HINT, Command.LOG)
    assert keymap.caption(Command.UNDO) == "Ctrl+Z"
    again.close()
