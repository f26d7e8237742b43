"""Everything here goes through SDL's virtual joystick."""

import re

import pygame
import pytest

from engine.screens.controller.keyboard import ScreenKeyboard
from engine.screens.match.hints import Hints
from engine.screens.match.pause import PauseMenu
from engine.screens.menus.lobby import Lobby
from engine.screens.menus.settings import SettingsScreen
from engine.ui.draw import fonts
from engine.ui.input import keymap, letters
from engine.ui.input.controller import REPEAT_AFTER_MS, REPEAT_EVERY_MS
from engine.ui.widgets.looks import ButtonFace, KeyCap
from engine.ui.widgets.sheet import Shown
from games import CATALOGUE
from games.space_rush.rules.actions import Discard
from tests.gamepad import Gamepad, whole_game
from tests.legibility import screens
from tests.rig import truth


@pytest.fixture
def pad(rig):
    rig.painting, pad = False, Gamepad(rig)
    pad.plug_in()
    yield pad
    pad.unplug()


def at_table(rig, game, seats="human,easy,easy"):
    table = rig.sit(game, seats)
    rig.until(lambda: table.live and table.settled and table.client.clock >= 0)
    table.animator.finish()
    return table


def caps(page):
    looks = [item.look for item in page.sheet.items if isinstance(item, Shown)]
    return [look.key for look in looks if isinstance(look, ButtonFace) and look.key] + [
        look.name for look in looks if isinstance(look, KeyCap)
    ]


def open_set_up(rig, pad):
    pad.choose(("game", "push"))
    while not rig.scene.covers:
        pad.press("b")


def test_a_controller_that_is_there_from_the_start_has_the_focus(rig, pad):
    assert rig.scene.focus_key == ("game", "push")
    assert pad.legend["a"] == "Choose"


def test_a_held_stick_repeats_and_a_trembling_one_does_not(rig, pad):
    def at():
        return [game.id for game in CATALOGUE].index(rig.scene.focus_key[1])

    for share in (0.2, 0.6, 0.5, 0.6, 0.4, 0.7):
        pad.lean("left_x", share)
    rig.wait(REPEAT_AFTER_MS - 50)
    assert at() == 1
    rig.wait(100 + REPEAT_EVERY_MS)
    assert at() == 3
    pad.lean("left_x", 0)
    rig.wait(1000)
    assert at() == 3


def test_the_shoulders_jump_between_zones_and_come_back_to_the_same_place(rig, pad):
    pad.press("right", "rb")
    assert rig.scene.focus_key[0] != "game"
    pad.press("lb")
    assert rig.scene.focus_key == ("game", CATALOGUE[1].id)


def test_everything_on_every_screen_can_be_reached(rig, pad):
    for name in screens(rig, CATALOGUE[:1], moves=6):
        rig.wait(50)
        assert pad.out_of_reach() == set(), name


def test_prompts_follow_the_device(rig, pad):
    table = at_table(rig, "push")
    assert caps(table) == [f"{keymap.PAD}xbox:x", f"{keymap.PAD}xbox:rt"]
    assert pad.legend["x"] == "Draw a card"
    rig.key("left")
    assert (caps(table), rig.director.area.h) == (["Space", "S"], 720)
    pad.press("left")
    rig.post(pygame.MOUSEMOTION, pos=(9, 9), rel=(1, 0), buttons=(0, 0, 0))  # a jogged desk
    assert keymap.PAD in caps(table)[0]
    rig.move((300, 300))
    assert (caps(table), table.focus_key) == (["Space", "S"], None)


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_no_prompt_asks_a_controller_for_the_mouse(rig, pad, game):
    phrases = rig.library.open(game).phrases
    templates = phrases.templates
    doubles = {key.partition(".")[2] for key in templates if key.startswith("on_controller.")}
    assert doubles <= templates.keys()
    mousy = {key for key, text in templates.items() if re.search("[Cc]lick|[Dd]rag", text)}
    assert {key for key in mousy if key.startswith("prompt.")} <= doubles
    assert phrases.say("play.hurry") == "Press to hurry"
    rig.key("left")
    assert phrases.say("play.hurry") == "Click to hurry"


def test_another_windows_controller_is_not_obeyed(rig, pad):
    rig.post(pygame.WINDOWFOCUSLOST)
    pad.press("a")
    assert isinstance(rig.scene, Lobby)
    rig.post(pygame.WINDOWFOCUSGAINED)
    pad.press("a")
    assert not isinstance(rig.scene, Lobby)


def test_a_slider_takes_left_and_right_and_the_triggers_change_the_tab(rig, pad):
    rig.director.push(SettingsScreen(rig.shell))
    rig.wait(0)
    pad.go_to("text_size")
    pad.press("right", "rt")
    assert (rig.shell.settings.text_size, rig.scene.tab.key) == (115, "display")


def test_a_name_is_written_on_the_screens_keyboard(rig, pad):
    open_set_up(rig, pad)
    pad.choose(("chair", 0))
    field = rig.scene.find("name").field
    pad.choose("name")
    pad.write("Jüß Ñёx")
    pad.press("x", "menu")
    assert field.text == "Jüß Ñё"
    assert not isinstance(rig.scene, ScreenKeyboard)


def test_the_keyboard_has_four_alphabets_whole_and_every_letter_can_be_shown(rig):
    offered = "".join(row for page in letters.PAGES.values() for row in page)
    assert {*"abcdefghijklmnopqrstuvwxyzäöüßáéíóúñё", *map(chr, range(0x430, 0x450))} <= {*offered}
    assert all(fonts.can_show(letters.capital(c)) and fonts.can_show(c) for c in offered)


def test_a_field_for_a_number_gets_digits_and_never_traps_the_focus(rig, pad):
    open_set_up(rig, pad)
    set_up = rig.scene
    pad.choose("seed")
    assert sorted(c.label for c in rig.scene.stops() if len(c.label) == 1) == [*"0123456789"]
    pad.write("407")
    pad.press("b")
    assert (rig.scene, set_up.focused.field.text) == (set_up, "407")
    pad.press("left")
    assert set_up.focus_key != "seed"
    pad.go_to("seed")
    pad.press("b")
    assert isinstance(rig.scene, Lobby)


def test_plugging_in_leaves_a_drag_alone_and_a_press_puts_the_card_back(rig):
    table, pad = at_table(rig, "push"), Gamepad(rig)
    rig.key("space")
    rig.wait(1000)
    (gesture, *_) = (each for each in rig.legal_gestures() if each.target)
    rig.carry(rig.grip(gesture.start), gesture.target.box.centre)
    before = truth(table).changes
    pad.plug_in()
    assert table.hand.dragged_to
    pad.press("a")
    rig.release(gesture.target.box.centre)
    pad.unplug()
    assert (table.hand.held, truth(table).changes) == (None, before)


def test_pulling_it_out_in_a_race_puts_the_card_back_and_pauses(rig, pad):
    table = at_table(rig, "space-dash")
    pad.press("x")
    assert truth(table).view(0).hands[0]
    pad.hold("right")
    pad.unplug()
    assert isinstance(rig.scene, PauseMenu)
    assert not truth(table).view(0).hands[0]
    rig.wait(1000)
    assert rig.scene.focus_key is None  # nothing goes on repeating
    pad.plug_in()
    pad.press("menu")
    assert rig.scene is table


def test_space_dash_is_won_from_the_lobby_at_a_persons_pace(rig, pad):
    moves, presses, won = whole_game(rig, pad, rig.library.game("space-dash"), seed=1)
    assert won
    assert presses < 2 * moves


@pytest.mark.parametrize("game", [g for g in CATALOGUE if not g.race], ids=lambda game: game.id)
def test_each_turn_begins_with_the_focus_on_something_usable(rig, pad, game):
    table, moves = rig.sit(game.id, "human,random"), 0
    while moves < 3 and not truth(table).outcome:
        rig.until(lambda: rig.scene is not table or (table.live and table.settled))
        if rig.scene is not table:
            pad.press("a")
            continue
        assert table.focused.enabled
        before, offered = (truth(table).changes, table.client.status.draft), rig.legal_gestures()
        offered = [each for each in offered if isinstance(each.move, tuple)] or offered
        pad.make(offered[moves * 7 % len(offered)])
        assert (truth(table).changes, table.client.status.draft) != before or rig.scene is not table
        moves += 1


def test_a_card_that_is_picked_up_goes_first_to_where_the_hint_points(rig, pad):
    table = at_table(rig, "space-rush")
    pad.press("x")
    rig.until(lambda: table.live and table.settled)
    team = table.client.rules.cards.slots
    card = next(p for p in table.board.pieces.values() if p.movable and p.kind in team)
    table.overlay(Hints)._give((Discard(card.kind),))
    table.overlay(Hints)._given_for = table.overlay(Hints)._position()
    table.arrange()
    rig.wait(100)
    pad.press("a")
    assert table.intent(table.hand.held.piece, table.hand.target) == (Discard(card.kind),)


def test_the_tip_hides_no_lessons_note_and_start_is_next_after_the_lesson(rig, pad):
    pad.choose(("game", "space-rush"))
    set_up, director = rig.scene, rig.shell.director
    pad.choose("lesson")
    rig.wait(500)
    note = next(thing for thing in rig.scene.things() if thing.role == "note")
    assert director.notices and not note.box.overlap(director.notice_box)
    director.pop()
    rig.wait(100)
    assert rig.scene is set_up and set_up.focus_key == "start"
