"""Nothing covers what it talks about, in any game, at any seat count and text size."""

from itertools import pairwise

import pygame
import pytest

from engine.catalogue.lesson import load_lesson
from engine.host.messages import Resign
from engine.screens.match.lesson import lesson_table
from engine.screens.match.pause import PauseMenu
from engine.screens.match.play import watch_replay
from engine.table.furniture import PromptLine
from engine.table.table import Pointer
from engine.ui.draw import fonts
from engine.ui.geometry import Box
from games import CATALOGUE
from games.push.table.looks import NUMERAL_DEPTH
from tests.games.test_tables import every_game, finished, kinds, with_a_lesson
from tests.rig import Rig, host_of, truth

every_text_size = pytest.mark.parametrize("text_size", [100, 150])


@pytest.fixture
def rig(home):
    rig = Rig(home, (1280, 720))  # no window gives the table fewer units
    rig.painting = False
    yield rig
    rig.close()


def note_of(scene):
    return next((thing for thing in scene.tree().children if thing.role == "note"), None)


def prompt_of(scene):
    return next(thing.value for thing in scene.tree().walk() if thing.role == "prompt")


def hidden_by(note, scene, *roles):
    things = (inner for outer in scene.board.things() for inner in outer.walk())
    return [t.label for t in things if t.role in roles and t.box.overlap(note.box) > 1]


@every_game
@every_text_size
def test_a_hint_hides_no_score_no_name_and_not_its_own_move(rig, game, text_size):
    rig.shell.set(text_size=text_size)
    for seats in game.seats:
        table, hinted = rig.sit(game.id, kinds(seats)), 0
        while hinted < 4 and not truth(table).outcome:
            rig.until(lambda t=table: t.client.status.outcome or (t.live and t.settled))
            rig.key("h")
            rig.wait(0)
            if steps := table.guide():
                note, hinted = note_of(table), hinted + 1
                assert note.box.kept_in(table.room) == note.box
                assert hidden_by(note, table, "number", "plate") == []
                assert not any(box and box.overlap(note.box) for box in table.pointer)
                table.send(steps)
            rig.wait(300)
        assert hinted
        rig.director.unwind(1)


@with_a_lesson
@every_text_size
def test_a_lessons_note_hides_neither_the_play_nor_its_sum(rig, game, text_size):
    rig.shell.set(text_size=text_size)
    scene = lesson_table(rig.shell, load_lesson(rig.library, game))
    rig.director.push(scene)
    while rig.scene is scene:
        rig.await_lesson()
        note, step, board = note_of(scene), scene.client.teaching, scene.board
        told_of = [*map(board.box_of, step.spot), *(scene.pointer or ()), *board.explanations]
        assert not any(box and box.overlap(note.box) for box in told_of), step.say
        rig.follow_lesson()


@with_a_lesson
def test_a_lesson_goes_back_from_every_step_and_still_ends_alike(rig, game):
    ends = []
    for going_back in (False, True):
        scene, furthest = lesson_table(rig.shell, load_lesson(rig.library, game)), 0
        rig.director.replace(scene, keep=1)
        while rig.scene is scene:
            rig.follow_lesson()
            if going_back and rig.scene is scene and host_of(scene).number > furthest:
                rig.until(lambda scene=scene: scene.settled)
                furthest = host_of(scene).number
                rig.key("page up")
                assert scene.client.teaching.number == furthest - 1
        ends.append([entry.action for entry in truth(scene).log])
    assert ends[0] == ends[1]


def test_enter_does_not_hurry_a_lesson(rig):
    scene = lesson_table(rig.shell, load_lesson(rig.library, CATALOGUE[0]))
    rig.director.push(scene)
    while not (scene.client.status.awaited == (1,) and not scene.find("next")):
        rig.follow_lesson()
    scene.pacer.update(1000, waiting=True)
    rig.key("enter")
    assert not scene.pacer.hurrying


def test_the_replays_menu_button_opens_its_menu(rig):
    replay = watch_replay(rig.shell, finished(CATALOGUE[0], 2))
    rig.director.push(replay)
    rig.push_button("menu")
    assert isinstance(rig.scene, PauseMenu)
    rig.push_button("leave_replay")
    assert len(rig.director.stack) == 1


def test_a_zoomed_card_hides_neither_itself_nor_what_comes_of_the_play(rig):
    for seats in (2, 6):
        replay = watch_replay(rig.shell, finished(rig.library.game("strong-star"), seats))
        rig.director.replace(replay, keep=1)
        replay.overlays[0].stop_at(len(truth(replay).log) + 30, 0)
        rig.wait()
        zoomed = 0
        for piece in list(replay.board.pieces.values()):
            if piece.zone.startswith(("star", "gear", "discard", "hand")):
                rig.move(piece.box.centre)
                shown = [i for i in replay.board.items if getattr(i, "look", 0) is piece.detail]
                for zoom in (item.box for item in shown if not hasattr(item, "zone")):
                    zoomed += 1
                    assert not any(map(zoom.overlap, (piece.box, *replay.board.explanations)))
        assert zoomed


def test_every_numeral_shows_in_a_column_of_five_cards(rig):
    deck = ["red_1", "blue_2", "green_3", "yellow_4", "purple_5"]
    table = rig.sit("push", "human,easy", stacked={"deck": deck})
    for key in ("space", "1") * 5:
        rig.key(key)
    boxes = [piece.box for piece in table.board.pieces.values() if piece.zone == "column:0"]
    assert len(boxes) == 5
    assert NUMERAL_DEPTH > 0.29  # the numeral ends 29 hundredths of the card's width down
    for upper, lower in pairwise(boxes):
        assert lower.y - upper.y == pytest.approx(NUMERAL_DEPTH * upper.w)


def test_large_text_grows_evenly_along_a_row_of_buttons(rig, monkeypatch):
    sizes, draw = {}, fonts.draw

    def spy(onto, text, start, face, pixels, *rest):
        sizes[text] = pixels
        draw(onto, text, start, face, pixels, *rest)

    monkeypatch.setattr(fonts, "draw", spy)
    rig.shell.set(text_size=150)
    rig.painting = True
    rig.sit("space-rush", "human,easy")
    assert sizes["Undo"] == sizes["Hint"] == sizes["Rules"] > 15
    assert sizes["Pilot"] == sizes["Fighter Pilot"] > 12


@with_a_lesson
def test_while_a_lesson_waits_for_next_the_bar_asks_for_nothing_else(rig, game):
    scene = lesson_table(rig.shell, load_lesson(rig.library, game))
    rig.director.push(scene)
    while rig.scene is scene:
        rig.await_lesson()
        reading = bool(scene.find("next")) and not scene.client.status.outcome
        assert (prompt_of(scene) == "Read the note, then press Next.") == reading
        rig.follow_lesson()


def test_a_move_before_next_is_told_to_press_next(rig):
    scene = lesson_table(rig.shell, load_lesson(rig.library, rig.library.game("space-rush")))
    rig.director.push(scene)
    rig.wait(3000)
    rig.click(scene.board.box_of("deck").centre)
    assert scene.said[0] == "Press Next on the lesson’s note first"


@pytest.mark.parametrize("game_id", ["push", "space-rush", "astral-war", "strong-star"])
def test_a_replay_gives_no_instructions(rig, game_id):
    replay = watch_replay(rig.shell, finished(rig.library.game(game_id), 2))
    rig.director.push(replay)
    replay.overlays[0].stop_at(0, 0)
    rig.wait(3000)
    assert prompt_of(replay).endswith(" to move.")


@every_game
def test_a_resigned_game_asks_for_no_move(rig, game):
    table = rig.sit(game.id, kinds(game.seats[0]))
    rig.wait(5000)
    table.client.send(Resign(0))
    rig.until(lambda: rig.scene is not table)
    assert prompt_of(table) == "The game was resigned."


def test_a_long_prompt_takes_two_lines_in_the_smallest_window(rig):
    rig.resize((1024, 640))
    cache, text = (
        rig.window.cache,
        "Drag from your planet to a neighbour, to send a craft there. " * 2,
    )
    cache.picture(PromptLine("Your move", text, True), 560, 28)
    assert not cache.cut_texts


def test_a_last_line_is_never_just_a_number(rig):
    room = fonts.width("Put the red 2 in column", "bold", 16)
    assert fonts.wrap("Put the red 2 in column 3.", room, "bold", 16) == [
        "Put the red 2 in",
        "column 3.",
    ]


def test_an_arrow_passes_under_a_hints_words(rig):
    table = rig.sit("push", "human,easy")
    rig.wait(3000)
    rig.key("h")
    rig.painting = True
    rig.wait(500)
    note = note_of(table).box

    def words():
        for _ in range(8):  # painting is spread over frames
            rig.window.draw()
        inside = rig.window.native.get_surface().subsurface(tuple(note.inset(12)))
        return pygame.image.tobytes(inside, "RGB")

    clear = words()
    around = note.inset(-30)
    table.pointer = Pointer(Box.around(around.at(0, 1), 10), Box.around(around.at(1, 0.5), 10))
    assert words() == clear
