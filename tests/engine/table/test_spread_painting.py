"""Painting that a frame has no time for is put off, and the picture ends up the same."""

import itertools
from functools import partial

import pygame
import pytest

from engine.screens.match.changes import ChangeMark
from engine.ui.draw import allowance
from engine.ui.geometry import Box
from tests.engine.table.test_moments import go_bust
from tests.rig import Rig


@pytest.fixture
def no_time(monkeypatch):
    """A machine on which each look at the clock finds a frame's allowance gone."""
    ticks = itertools.count()
    monkeypatch.setattr(allowance, "perf_counter", lambda: next(ticks))


def pixels(rig):
    return pygame.image.tobytes(rig.window.native.get_surface(), "RGB")


def after_some_moves(home, game, *, spread):
    """How many pictures were put off, and the screen whenever time then stands still."""
    rig, put_off, seen = Rig(home), 0, []
    table = rig.sit(game, "human,easy", seed=3)
    rig.window.cache.allowance.on = spread
    for _ in range(3):
        rig.until(lambda: table.live and table.settled)
        rig.wait(1000)
        table.send(rig.legal_gestures()[0].move)
        for ms in [50] * 3 + [0] * 8:
            rig.window.frame([], ms)
            put_off += rig.window.cache.allowance.put_off
        seen.append(pixels(rig))
    rig.close()
    return put_off, seen


@pytest.mark.parametrize("game", ["push", "space-rush", "strong-star"])
def test_what_was_put_off_is_painted_though_nothing_moves_any_more(tmp_path, no_time, game):
    none, at_once = after_some_moves(tmp_path / "a", game, spread=False)
    some, spread = after_some_moves(tmp_path / "b", game, spread=True)
    assert none == 0 < some
    assert spread == at_once


def test_a_moment_begins_and_ends_though_no_frame_has_time_to_prepare_it(rig, no_time):
    rig.window.cache.allowance.on = True
    table = go_bust(rig)
    before, longest = pixels(rig), table.staging.moment.ms + 1500
    for _ in range(20):
        rig.window.frame([], 50)
    assert table.staging.moment
    assert pixels(rig) != before
    rig.until(lambda: table.staging.moment is None, longest)


def test_what_is_on_the_screen_is_not_painted_again_however_much_else_is(rig, monkeypatch):
    table = rig.sit("space-rush", "human,easy")
    rig.wait(3000)
    cache, painted = rig.window.cache, []
    for side in range(1000, 1010):  # several times what the cache holds
        cache.keep(side, partial(pygame.Surface, (side, side)))
    paint = cache._paint
    monkeypatch.setattr(cache, "_paint", lambda *look: painted.append(look) or paint(*look))
    table.arrange()
    table.animator.finish()
    rig.window.draw()
    assert painted == []
    assert cache.keep(1000, lambda: pygame.Surface((1, 1))).size == (1, 1)


def test_picking_a_card_up_or_letting_it_go_lays_the_table_out_once(rig, monkeypatch):
    table = rig.sit("space-rush", "human,easy")
    rig.until(lambda: table.live and table.settled)
    rig.wait(1000)
    card = next(piece for piece in table.board.pieces.values() if piece.zone == "hand:0")
    rig.carry(card.box.centre, (640, 20))
    boards, build = [], table.build
    monkeypatch.setattr(table, "build", lambda: boards.append(build()) or boards[-1])
    rig.release((640, 20))
    assert len(boards) == 1
    rig.wait(1000)
    boards.clear()
    rig.post(pygame.MOUSEBUTTONDOWN, pos=card.box.centre, button=1)  # as a finger does
    assert table.hand.held
    assert len(boards) == 1


def test_a_drag_across_the_map_lays_nothing_out(rig):
    table = rig.sit("astral-war", "human,easy")
    rig.wait(3000)
    bodies = [piece for piece in table.board.pieces.values() if piece.zone.startswith("body:")]
    home = next(body for body in bodies if body.movable)
    rig.carry(home.box.centre, (640, 20))
    board = table.board
    for body in bodies:
        rig.move(body.box.centre)
    assert table.hand.held
    assert table.board is board


def test_a_look_that_may_be_late_comes_all_the_same(rig, no_time):
    table = rig.sit("push", "human,easy")
    rig.wait(3000)
    before, board = pixels(rig), table.build()
    rig.window.cache.allowance.on = True
    board.show(ChangeMark("+7", gain=True), Box(600, 300, 40, 18))
    table.show(board)
    rig.window.cache.allowance.begin_frame()
    rig.window.draw()
    assert pixels(rig) == before
    for _ in range(6):
        rig.window.frame([], 0)
    assert pixels(rig) != before
