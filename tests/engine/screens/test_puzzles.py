"""The puzzles' screens, by mouse and by keyboard."""

from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from engine.ai.bot import Budget
from engine.ai.worker import Thinker
from engine.career.profiles import Profile
from engine.career.puzzles.mistakes import mistakes_of
from engine.content.source import DATA
from engine.screens.match.replay.reading import Reading
from engine.screens.match.review.arrows import MoveMarks
from engine.screens.match.review.looks import MoveTag
from engine.screens.menus.replays import ReplayList
from engine.screens.opening import open_files
from engine.screens.puzzles import open_puzzles, puzzle_tally
from engine.screens.puzzles.picker import PuzzlesScreen
from engine.screens.puzzles.shelves import OWN
from engine.screens.puzzles.table import PuzzleCard
from tests.monkey import Monkey
from tests.rig import Rig, show_anew, truth
from tests.support import FIVE


def opened(rig, game_id, number=1):
    rig.director.push(picker := PuzzlesScreen(rig.shell, rig.library.game(game_id)))
    picker.play(picker.shelves.entries[number - 1])
    rig.wait(0)
    return rig.scene, rig.scene.overlay(PuzzleCard)


def make(rig, steps):
    """By the mouse where one gesture does it."""
    table = rig.scene
    table.animator.finish()
    gesture = rig.gesture_for(steps)
    rig.by_mouse(gesture) if gesture and gesture.move == steps else table.send(steps)


def said(rig):
    return {text for thing in rig.scene.tree().walk() for text in (thing.label, thing.value)}


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
def test_a_puzzle_is_solved_at_the_table_and_ends_with_why(home, game):
    rig = Rig(home, (1024, 640))
    rig.painting = False
    table, card = opened(rig, game.id, 12)
    position = card.attempt.position
    for move in position.dig.line if position.dig else [position.answers[0].steps]:
        make(rig, move)
    rig.until(lambda: card.stage == "solved" and (position.dig or card.attempt.at_start))
    reason, _ = position.why()
    assert table.words.say(f"versus.{reason.key}.text", **reason.facts) in said(rig)
    tags = [look for look, _ in table.overlay(MoveMarks).shown if isinstance(look, MoveTag)]
    assert [tag.good for tag in tags] == ([] if position.dig else [True, False])
    rig.painting = game.id == "astral-war"  # which has the longest moves
    rig.wait(0)
    assert rig.window.cache.cut_texts == set()
    assert puzzle_tally(rig.shell)[0] == 1
    rig.painting = False
    rig.key("enter")
    assert rig.scene.overlay(PuzzleCard).entry.number == 13
    rig.close()
    kept = {path.relative_to(home).parts[0] for path in home.rglob("*.json")}
    assert kept == {"settings.json", "profiles"}


def test_a_miss_may_be_tried_again_and_a_shown_answer_solves_nothing_that_day(rig, monkeypatch):
    rig.painting = False
    table, card = opened(rig, "push")
    position = card.attempt.position
    make(rig, position.answers[1].steps)
    rig.until(lambda: card.stage == "wrong")
    assert table.words.move(position.view, position.answers[0].steps) not in said(rig)
    rig.key("g")
    assert (table.live, table.client.view) == (True, position.view)
    rig.key("h")
    assert table.words.move(position.view, position.answers[0].steps) in said(rig)
    assert (table.live, puzzle_tally(rig.shell)[0]) == (False, 0)
    rig.push_button("retry")
    make(rig, position.answers[0].steps)
    rig.until(lambda: card.stage == "solved")
    assert card.note.prompt == rig.shell.say("puzzle.given_away.prompt")
    rig.director.unwind(1)
    opened(rig, "push")
    make(rig, position.answers[0].steps)
    rig.director.pop()
    assert rig.scene.find(("puzzle", 1)).value == "Answer seen today"
    assert puzzle_tally(rig.shell)[0] == 0

    tomorrow = SimpleNamespace(today=lambda: date.today() + timedelta(days=1))
    monkeypatch.setattr("engine.screens.puzzles.shelves.date", tomorrow)
    opened(rig, "push")
    make(rig, position.answers[0].steps)
    rig.key("escape")  # before the verdict is up
    rig.until(lambda: isinstance(rig.scene, PuzzlesScreen) or rig.key("escape"))
    assert rig.scene.find(("puzzle", 1)).value == "Solved"


def test_a_secret_line_up_is_not_asked_for_as_a_loading(rig):
    rig.painting = False
    _, card = opened(rig, "strong-star", 2)
    assert card.attempt.position.secret
    assert rig.shell.say("puzzle.task.move") in said(rig)


def test_the_answer_to_a_dig_is_played_out(rig):
    rig.painting = False
    table, card = opened(rig, "space-dash", 25)
    position = card.attempt.position
    make(rig, position.dig.line[0][:1])  # with a card in the hand
    rig.key("h")
    rig.until(lambda: position.digger.played(table.client.view, position.dig.goal))
    assert (card.stage, card.attempt.moves_made) == ("shown", len(position.dig.line))


def test_progress_is_the_profiles_and_is_there_after_a_restart(home):
    rig = Rig(home)
    rig.painting = False
    _, card = opened(rig, "push")
    make(rig, card.attempt.position.answers[0].steps)
    rig.close()
    rig = Rig(home)
    assert puzzle_tally(rig.shell)[0] == 1
    rig.shell.career.choose(Profile.new(1))
    assert puzzle_tally(rig.shell)[0] == 0
    rig.close()


def test_the_picker_shows_a_picture_of_each_position_and_fits_the_least_window(home):
    rig = Rig(home, (1024, 640))
    open_puzzles(rig.shell)
    rig.wait(400)
    screen, scale = rig.window.native.get_surface(), rig.window.cache.scale
    boxes = [rig.scene.find(("puzzle", n)).box.cut_bottom(50)[1] for n in range(1, 11)]
    pictures = [screen.subsurface([round(side * scale) for side in box]).copy() for box in boxes]
    assert len({picture.get_buffer().raw for picture in pictures}) == 10
    assert all(len(set(picture.get_buffer().raw)) > 200 for picture in pictures)
    assert rig.window.cache.cut_texts == set()
    rig.painting = False
    rig.tab_to(("shelf", 3))
    rig.key("enter")
    assert "Nothing to redo" in said(rig)
    rig.close()


def test_a_mods_puzzle_that_cannot_be_played_is_left_out_with_a_notice(home):
    (file := home / "mods/push/puzzles.yaml").parent.mkdir(parents=True)
    file.write_text((DATA / "push/puzzles.yaml").read_text().replace(" draw,", " stop,", 1))
    rig = Rig(home)
    rig.painting = False
    open_puzzles(rig.shell)
    assert any("A puzzle was left out" in notice for notice in rig.director.notices)
    rig.key("enter")
    assert rig.scene.overlay(PuzzleCard).entry.number == 2
    rig.close()


class Diligent(Thinker):
    has_spare_time = True


def test_a_costly_move_comes_back_without_the_review_being_opened(home):
    rig = Rig(home, thinker=Diligent(Budget(60)))
    rig.painting = False
    table = rig.sit("push", "human,easy")
    match = truth(table)
    while waiting := match.waiting():
        match.submit(waiting[0], match.legal(waiting[0])[:1])  # it draws until it busts
    show_anew(table)
    kept = mistakes_of(rig.shell.store, rig.shell.career.profile.id)
    rig.until(lambda: kept.value.of("push").puzzles, 60_000)
    rig.director.unwind(1)
    open_puzzles(rig.shell)
    rig.scene.choose_shelf(OWN)
    rig.scene.arrange()
    rig.push_button("play")
    assert rig.scene.client.players == table.client.players
    assert rig.scene.live
    rig.close()


def test_a_review_from_the_replays_keeps_its_mistakes_and_a_strangers_file_does_not(home):
    rig = Rig(home, thinker=Thinker(Budget(60)))
    rig.painting = False
    match = truth(table := rig.sit("push", "human,easy"))
    while waiting := match.waiting():
        match.submit(waiting[0], match.legal(waiting[0])[:1])
    show_anew(table)
    rig.director.unwind(1)
    kept, (path,) = mistakes_of(rig.shell.store, "1"), rig.shell.saved_games.replays()
    open_files(rig.shell, [path])
    rig.until(lambda: rig.scene.overlay(Reading).done, 60_000)
    rig.wait(500)
    assert not kept.value.games
    rig.director.replace(ReplayList(rig.shell), keep=1)
    rig.push_button(("review", path))
    rig.until(lambda: kept.value.of("push").puzzles, 60_000)
    rig.close()


@pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)
def test_a_monkey_among_the_puzzles_breaks_nothing(rig, game):
    monkey = Monkey(rig, 1, paints_every=10**6)
    opened(rig, game.id, 23)
    monkey.run(100)
    assert monkey.visits["TableScene", game.id] > 5
