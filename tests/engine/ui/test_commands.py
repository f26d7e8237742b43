"""Keys become commands in one place, under any layout, and screens know only the commands."""

import ast
import re
from pathlib import Path

import pygame
import pytest

from engine.ui.input import keymap
from engine.ui.input.commands import Command, Shortcut
from engine.ui.input.keyboard import Keyboard
from engine.ui.window import start_video

ROOT = Path(__file__).parents[3]
NAMED_KEYS = {key for keys in keymap.KEYS.values() for key in keys if len(key) > 1}


def pressed(letter, position, mod=0):
    start_video(headless=True)
    code = ord(letter) if isinstance(letter, str) else letter
    event = pygame.event.Event(pygame.KEYDOWN, key=code, scancode=position, mod=mod)
    return Keyboard().press(event)


def test_every_command_has_keys_of_its_own():
    keys = [key for command in Command for key in keymap.KEYS[command]]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("letter", "position", "mod", "command"),
    [
        ("я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, Command.UNDO),  # Russian
        ("ы", pygame.KSCAN_S, 0, Shortcut("s")),
        ("η", pygame.KSCAN_H, 0, Command.HINT),  # Greek
        (0, pygame.KSCAN_B, 0, Command.BROWSE),  # Arabic, where it is two letters
        ("z", pygame.KSCAN_Y, pygame.KMOD_LCTRL, Command.UNDO),  # German
        ("y", pygame.KSCAN_Z, pygame.KMOD_LCTRL, Shortcut("ctrl+y")),
        (";", pygame.KSCAN_Z, pygame.KMOD_LCTRL, Shortcut("ctrl+;")),  # Dvorak
        ("é", pygame.KSCAN_2, 0, Shortcut("2")),  # French
        ("=", pygame.KSCAN_EQUALS, pygame.KMOD_LSHIFT, Shortcut("+")),
        (pygame.K_KP3, pygame.KSCAN_KP_3, pygame.KMOD_NUM, Shortcut("3")),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, Command.CONFIRM),
        ("h", pygame.KSCAN_H, pygame.KMOD_CAPS, Command.HINT),
    ],
)
def test_latin_layouts_go_by_the_letter_and_others_by_the_place(letter, position, mod, command):
    assert pressed(letter, position, mod) == command


@pytest.mark.parametrize("mod", ["LALT", "RALT", "MODE", "LCTRL", "LGUI", "LSHIFT"])
@pytest.mark.parametrize("letter", ["\r", " ", "\x1b", "\t", "s", "1"])
def test_a_key_with_a_modifier_is_never_the_bare_key(letter, mod):
    assert pressed(letter, 0, getattr(pygame, f"KMOD_{mod}")) != pressed(letter, 0)


def test_a_game_may_declare_a_hotkey_by_the_name_of_its_key():
    assert keymap.reaches(Command.PROCEED, "space")
    assert keymap.reaches(Shortcut("s"), "s")
    assert keymap.picks_up(Shortcut("shift+3"), "3")
    assert not keymap.reaches(Shortcut("shift+3"), "3")


def test_captions_follow_the_keymap(monkeypatch):
    assert [keymap.caption(key) for key in (Command.BACK, "space", "+")] == ["Esc", "Space", "+"]
    monkeypatch.setitem(keymap.KEYS, Command.HINT, ("shift+f2",))
    assert keymap.captions()["hint"] == "Shift+F2"


def key_strings(source, *, may_declare):
    """The lines that compare with a key's name, read pygame's keys, or declare a key by name."""

    def names_a_key(node):
        texts = [n.value for n in ast.walk(node) if isinstance(n, ast.Constant)]
        return any(text in NAMED_KEYS - {"left", "right", "home", "end"} for text in texts)

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare() | ast.MatchValue() if names_a_key(node):
                yield node.lineno
            case ast.Attribute(ast.Name("pygame"), name) if re.match("K_|KSCAN|KMOD|KEY", name):
                yield node.lineno
            case ast.Call(ast.Name("Shortcut")) | ast.MatchClass(ast.Name("Shortcut"), [_]):
                yield node.lineno
            case ast.keyword("hotkey", ast.Constant(str())) if not may_declare:
                yield node.lineno
            case ast.Call(ast.Name("BarButton"), [_, _, _, ast.Constant(str()), *_]):
                yield node.lineno
            case ast.Subscript(ast.Attribute(_, "hotkeys"), ast.Constant()) if not may_declare:
                yield node.lineno


@pytest.mark.parametrize(
    "line",
    [
        "name == 'escape'",
        "name in ('enter', 'space')",
        "command == Shortcut('s')",
        "event.key == pygame.K_s",
        "sheet.button(hotkey='l')",
        "sheet.hotkeys['l'] = close",
    ],
)
def test_a_key_string_is_found(line):
    assert list(key_strings(line, may_declare=False)) == [1]


def test_no_screen_compares_key_strings():
    folders = ("engine/ui", "engine/table", "engine/screens", "games/*/table", "games/*/deck_*")
    paths = [path for folder in folders for path in ROOT.glob(f"{folder}/**/*.py")]
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in paths
        if path.parent != ROOT / "engine/ui/input"
        for line in key_strings(
            path.read_text(encoding="utf-8"), may_declare=path.is_relative_to(ROOT / "games")
        )
    ]
    assert len(paths) > 50
    assert found == []
