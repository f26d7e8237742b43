"""Typing, selecting, the clipboard and input methods, in a real page."""

import pygame
import pytest

from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.page import Page
from engine.ui.widgets.text_field import TextField

BOX = Box(100, 100, 400, 40)


class Form(Page):
    def __init__(self, director):
        super().__init__(director)
        self.field, self.used = TextField("red fox", 12), []

    def compose(self, sheet):
        sheet.field("name", BOX, "Name", self.field)
        for at, hotkey in enumerate((Command.SAVE, Command.HINT, "s", "space")):
            press = lambda hotkey=hotkey: self.used.append(hotkey)  # noqa: E731
            sheet.button(at, BOX.moved(0, 60 + 60 * at), "Button", press, hotkey=hotkey)


@pytest.fixture
def form(rig):
    """With the caret at the end of its field."""
    rig.director.push(Form(rig.director))
    rig.key("tab")
    rig.key("end")
    return rig.scene


def shown(field):
    start, end = field.span
    marked = f"[{field.selection}]" if field.selection else "|"
    return field.text[:start] + marked + field.text[end:]


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("left left X", "red fX|ox"),
        ("home X", "X|red fox"),
        ("home left backspace delete", "|ed fox"),
        ("shift+left shift+left", "red f[ox]"),
        ("shift+left shift+left left", "red f|ox"),
        ("shift+home right", "red fox|"),
        ("ctrl+left", "red |fox"),
        ("home ctrl+shift+right X", "X| fox"),
        ("ctrl+backspace", "red |"),
        ("home ctrl+delete", "| fox"),
        ("ctrl+a X", "X|"),
        ("ctrl+shift+left ctrl+c home ctrl+v", "fox|red fox"),
        ("ctrl+shift+left ctrl+x home shift+insert", "fox|red "),
        ("ctrl+a ctrl+c home ctrl+v", "red f|red fox"),  # past the limit, the new text gives way
        ("ctrl+a X ctrl+z", "[red fox]"),
    ],
)
def test_keys_edit_as_in_any_text_field(rig, form, keys, result):
    for key in keys.split():
        rig.type(key) if key == "X" else rig.key(key)
    assert (shown(form.field), form.focus_key) == (result, "name")


@pytest.mark.parametrize(
    ("copied", "digits", "result"),
    [
        ("Vega\r\n", False, "Vega"),
        ("\ufeffa\u00a0b\tc\u200b", False, "a b c"),
        ("Zoe\u0308", False, "Zoë"),
        ("x" * 1_000_000, False, "x" * 12),
        (" 12 345\n", True, "12345"),
        ("seed", True, ""),
    ],
    ids=range(6),
)
def test_pasted_text_becomes_one_clean_line(rig, copied, digits, result):
    field = TextField(limit=12, digits=digits)
    pygame.scrap.put_text(copied)
    field.obey(Command.PASTE)
    assert field.text == result


def test_a_clipboard_that_fails_changes_nothing(rig, form, monkeypatch):
    def fail(*text):
        raise pygame.error("Invalid window")

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    for key in ("ctrl+a", "ctrl+x", "ctrl+v"):
        rig.key(key)
    assert shown(form.field) == "[red fox]"


def test_the_caret_never_parts_a_letter_from_its_accent(rig):
    field = TextField("ax\u0301")
    field.obey(Command.ERASE_LEFT)
    assert field.text == "a"


def test_the_first_click_selects_all_and_then_the_mouse_places_and_selects(rig, form):
    start, far = (BOX.x + 5, 120), (BOX.right - 5, 120)
    rig.key("escape")
    rig.click(far)
    assert shown(form.field) == "[red fox]"
    rig.click(start)
    assert shown(form.field) == "|red fox"
    rig.drag((BOX.right - 5, 110), (BOX.x + 38, 300))
    assert form.field.selection.strip() == "fox"
    rig.post(pygame.MOUSEBUTTONDOWN, pos=(BOX.x + 20, 120), button=1, clicks=2)
    assert shown(form.field) == "[red] fox"


def test_what_is_being_composed_is_shown_but_not_yet_taken(rig, form):
    rig.wait()
    before = pygame.image.tobytes(rig.window.native.get_surface(), "RGB")
    rig.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    assert pygame.image.tobytes(rig.window.native.get_surface(), "RGB") != before
    for key in ("backspace", "enter", "escape"):
        rig.key(key)
    assert (form.field.text, form.focus_key) == ("red fox", "name")
    rig.type("ñ")
    assert (form.field.text, form.field.composing) == ("red foxñ", "")


def test_saving_in_the_middle_of_a_composition_waits_for_its_letters(rig, form):
    rig.post(pygame.TEXTEDITING, text="ñ", start=0, length=1)
    rig.key("ctrl+s")
    assert form.used == []
    rig.type("ñ!")
    assert form.used == [Command.SAVE]


def test_saving_works_in_a_field_and_letter_keys_only_write(rig, form):
    for key in ("h", "s", "space", "ctrl+s"):
        rig.key(key)
    assert form.used == [Command.SAVE]


def test_text_input_is_on_only_in_a_field(rig, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append(False))
    rig.director.push(Form(rig.director))
    rig.wait(0)
    assert not any(calls)
    for key, on in ("tab", True), ("tab", False), ("shift+tab", True), ("escape", False):
        rig.key(key)
        assert calls[-1] == on
