"""Dragging, clicking and keys, tried on Push's table."""

import pygame
import pytest

from engine.screens.match.controls import GameControls
from engine.screens.match.pause import PauseMenu
from engine.screens.match.results import Ending
from engine.table.log_page import LogPage
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.page import Page
from games.push.rules.actions import DRAW, Place
from tests.rig import truth

DECK = ["red_4", "blue_4", "green_2", "yellow_1"]


@pytest.fixture
def table(rig):
    """A red 4 lies in the first column, and a blue 4 has been drawn."""
    rig.painting = False
    table = rig.sit("push", "human,easy,easy", stacked={"deck": DECK})
    for key in ("space", "1", "space"):
        rig.key(key)
    rig.wait()
    return table


def middle(table, name):
    return table.board.box_of(name).centre


def last_action(table):
    return truth(table).log[-1].action


def assert_card_is_home(rig, table):
    rig.wait()
    assert len(truth(table).log) == 3
    assert table.hand.held is None
    assert [piece.zone for piece in table.animator.sprites].count("drawn") == 1
    assert all(sprite.box == piece.box for piece, sprite in table.animator.sprites.items())
    rig.drag(middle(table, "drawn"), middle(table, "column:1"))
    assert last_action(table) == Place(1)


def test_legal_targets_glow_when_a_card_is_picked_up(rig, table):
    rig.press(middle(table, "drawn"))
    glowing = [zone.name for zone, refusal in table.hand.verdicts.items() if refusal is None]
    assert glowing == ["column:1", "column:2"]


@pytest.mark.parametrize("corner", [(0.01, 0.01), (0.99, 0.01), (0.01, 0.99), (0.99, 0.99)])
def test_a_glowing_target_takes_the_drop_right_up_to_its_corners(rig, table, corner):
    rig.drag(middle(table, "drawn"), table.board.box_of("column:1").at(*corner))
    assert last_action(table) == Place(1)


def test_a_card_that_mostly_lies_over_a_glowing_target_goes_there(rig, table):
    column = table.board.box_of("column:2")
    rig.drag(middle(table, "drawn"), (column.right + 10, column.centre[1]))
    assert last_action(table) == Place(1)


def test_an_illegal_drop_says_why_and_flies_home(rig, table):
    rig.drag(middle(table, "drawn"), middle(table, "column:0"))
    assert table.said[0] == "This column already has a 4"
    assert_card_is_home(rig, table)


def test_click_then_click_plays_a_card(rig, table):
    rig.click(middle(table, "drawn"))
    assert table.hand.held.piece.zone == "drawn"
    rig.click(middle(table, "column:1"))
    assert last_action(table) == Place(1)


def test_the_keyboard_picks_up_offers_a_legal_target_and_drops(rig, table):
    for key in ("tab", "enter", "left"):
        rig.key(key)
    assert table.hand.target.name == "column:0"
    rig.key("right")
    rig.key("enter")
    assert last_action(table) == Place(1)


def test_a_disabled_button_says_why(rig, table):
    rig.push_button("stop")
    assert table.said[0] == "Place the card that you drew first"


INTERRUPTIONS = {
    "released outside": lambda rig, at: rig.release((-40, 900)),
    "other button": lambda rig, at: (rig.click(at, button=3), rig.release(at)),
    "escape": lambda rig, at: (rig.key("escape"), rig.release(at)),
    "resize": lambda rig, at: (rig.resize((1500, 900)), rig.release(at)),
    "focus lost": lambda rig, at: rig.post(pygame.WINDOWFOCUSLOST),
    "focus lost, stray release": lambda rig, at: (
        rig.post(pygame.WINDOWFOCUSLOST),
        rig.release(at),
    ),
    "dropped on the log": lambda rig, at: rig.release(rig.table.board.log_box.centre),
    "dropped on a button": lambda rig, at: rig.release(rig.table.find("menu").box.centre),
}


@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_an_interrupted_drag_leaves_the_card_at_home(rig, table, name):
    over = middle(table, "column:1")
    rig.carry(middle(table, "drawn"), over)
    assert table.hand.held.carried
    INTERRUPTIONS[name](rig, over)
    assert rig.scene is table
    assert_card_is_home(rig, table)


def test_a_drop_on_a_panel_that_covers_a_target_does_not_reach_the_target(rig, table, monkeypatch):
    lay_out, panel = table.table.lay_out, Box.around(middle(table, "column:2"), 150)

    def with_panel(board, view, at):
        lay_out(board, view, at)
        board.cover(panel)

    monkeypatch.setattr(table.table, "lay_out", with_panel)
    rig.drag(middle(table, "drawn"), panel.centre)
    assert_card_is_home(rig, table)


def test_a_triple_click_on_the_deck_draws_one_card(rig):
    table = rig.sit("push", "human,easy,easy", stacked={"deck": DECK})
    for _ in range(3):
        rig.click(middle(table, "deck"))
    assert [entry.action for entry in truth(table).log].count(DRAW) == 1
    assert table.hand.held is None


def test_a_held_key_draws_one_card(rig):
    table = rig.sit("push", "human,easy,easy", stacked={"deck": ["switch"]})
    for _ in range(5):
        rig.post(pygame.KEYDOWN, key=pygame.K_SPACE)
        rig.wait()
    assert len(truth(table).log) == 1


def test_the_wheel_is_no_click(rig, table):
    rig.click(middle(table, "column:1"), button=4)
    assert_card_is_home(rig, table)


def test_nothing_can_be_moved_after_the_game_is_over(rig, table):
    table.overlay(GameControls).resign(0)
    rig.until(lambda: table.overlay(Ending).announced)
    rig.key("escape")
    for zone in list(table.board.zones):
        rig.drag(middle(table, "drawn"), zone.box.centre)
        rig.click(zone.box.centre)
    for key in ("space", "s", "1", "2", "ctrl+z", "h"):
        rig.key(key)
    assert len(truth(table).log) == 3
    assert table.hand.held is None


def test_a_card_can_be_inspected_while_it_flies(rig, table):
    rig.key("2")
    rig.wait(50)
    flying = next(sprite for sprite in table.animator.sprites.values() if sprite.airborne)
    rig.click(flying.box.centre, button=3)
    assert table.inspected.label == "blue 4"
    rig.key("space")
    assert table.inspected is None
    assert last_action(table) == Place(1)


def test_a_played_card_travels_from_where_it_was_dropped(rig, table):
    rig.carry(middle(table, "drawn"), middle(table, "column:1"))
    sprite = table.hand.held
    dropped = sprite.box
    rig.release(middle(table, "column:1"))
    assert (sprite.piece.zone, sprite.box) == ("column:1", dropped)
    rig.wait(400)
    assert sprite.box == sprite.piece.box != dropped


def test_with_reduced_motion_a_card_is_there_at_once(rig, table):
    rig.shell.set(reduced_motion=True)
    rig.key("2")
    assert all(sprite.box == piece.box for piece, sprite in table.animator.sprites.items())


def test_the_log_tells_the_game_in_sentences(rig, table):
    told = ["You drew a red 4.", "You put a red 4 in column 1.", "You drew a blue 4."]
    assert [line.text for line in table.client.log] == told
    rig.key("l")
    assert isinstance(rig.scene, LogPage)


def test_escape_opens_the_menu_and_the_game_waits(rig):
    table = rig.sit("push", "easy,human")
    rig.key("escape")
    rig.wait(5000)
    assert isinstance(rig.scene, PauseMenu)
    assert not truth(table).log


def test_a_stalled_window_gives_opponents_no_burst_of_moves(rig):
    table = rig.sit("push", "easy,easy")
    rig.wait(700)
    before = len(truth(table).log)
    rig.window.frame([], 60_000)
    assert len(truth(table).log) <= before + 1


def test_a_click_hurries_the_opponents(rig):
    moves = []
    for hurried in (False, True):
        table = rig.sit("push", "easy,easy")
        rig.wait(1000)
        if hurried:
            rig.click(middle(table, "track"))
        rig.painting = False
        for _ in range(300):  # at the real rate, since hurried moves are a few frames apart
            rig.window.frame([], 17)
        moves.append(len(truth(table).log))
    assert moves[1] > 3 * moves[0]


def test_an_idle_table_draws_nothing(rig, table):
    rig.wait(3000)
    assert not rig.director.update(16)


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_all(rig, table):
    rig.painting = True
    rig.carry(middle(table, "drawn"), middle(table, "column:1"))
    rig.release(middle(table, "column:1"))
    for key in ("space", "1", "s", "1"):
        rig.key(key)
        for _ in range(4):
            rig.window.frame([], 40)
            screen = rig.window.native.get_surface()
            patched = pygame.image.tobytes(screen, "RGB")
            rig.window._compositor.repeat(screen)
            assert pygame.image.tobytes(screen, "RGB") == patched


def test_on_a_hidpi_screen_the_pointer_is_in_points(rig, table):
    rig.window._points_wide /= 2
    start, end = middle(table, "drawn"), middle(table, "column:1")
    rig.drag((start[0] / 2, start[1] / 2), (end[0] / 2, end[1] / 2))
    assert last_action(table) == Place(1)


def test_a_window_left_alone_dozes_until_any_input(rig):
    window = rig.shell.window
    for _ in range(40):
        window.frame([], 50)
    assert window.dozing
    window.frame([pygame.event.Event(pygame.WINDOWENTER)], 40)
    assert not window.dozing


def test_enter_never_gives_an_answer_that_destroys_something(rig):
    given = []
    keep = Answer("Keep", lambda: given.append("keep"))
    drop = Answer("Discard", lambda: given.append("discard"), "danger")
    rig.director.push(Dialog(rig.director, "Not saved", [], [keep, drop]))
    rig.key("enter")
    assert given == ["keep"]


def test_a_press_outside_a_popup_closes_it_and_one_inside_does_not(rig):
    class Popup(Page):
        popup_box = Box(100, 100, 200, 100)

        def compose(self, sheet): ...

    rig.director.push(popup := Popup(rig.director))
    rig.click((150, 150))
    assert rig.scene is popup
    rig.click((400, 150))
    assert rig.scene is not popup
