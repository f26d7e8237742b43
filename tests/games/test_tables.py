"""What the engine gives every game's table: fitting, saving, undo, hints, lessons and replays."""

import itertools
from dataclasses import replace

import pygame
import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.catalogue.lesson import has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import ALL_OPEN
from engine.core.undo import undo_point
from engine.host.play import PlayHost
from engine.screens.match.controls import GameControls
from engine.screens.match.count_in import CountIn
from engine.screens.match.lesson import lesson_table
from engine.screens.match.play import continue_game, new_table, table_of, watch_replay
from engine.screens.match.replay.timeline import Timeline
from engine.screens.menus.rulebook import RuleBookScreen
from engine.storage.save import Save
from engine.table.layout_cache import LayoutCache
from engine.ui.widgets.dialog import Dialog
from games import CATALOGUE
from tests.rig import Rig, host_of, hosted_by, show_anew, truth
from tests.support import edition_of, setup_of

every_game = pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
with_a_lesson = pytest.mark.parametrize(
    "game", [game for game in CATALOGUE if has_lesson(Library(CATALOGUE), game)], ids=lambda g: g.id
)
turn_based = pytest.mark.parametrize(
    "game", [game for game in CATALOGUE if not game.race], ids=lambda game: game.id
)


def kinds(count):
    return ",".join(["human"] + ["easy"] * (count - 1))


def finished(game, seats, seed=1):
    edition, setup = edition_of(game.id), setup_of(game.id, kinds(seats), seed)
    match = Match(edition.rules(setup), seed)
    play_out(match, edition.bots(match.rules, setup), Budget(4))
    return Save.of(edition, setup, match)


def next_move(rig, rng):
    """Waits for the human's turn, and gives a gesture that is legal then."""
    table = rig.table
    rig.until(
        lambda: truth(table).outcome or (table.live and table.settled and rig.legal_gestures())
    )
    table.animator.finish()
    return None if truth(table).outcome else rng.choice(rig.legal_gestures())


def make(rig, gesture):
    rig.by_mouse(gesture)
    if isinstance(rig.scene, Dialog):
        rig.key("enter")


@every_game
@pytest.mark.parametrize(("size", "text_size"), [((1024, 640), 150), ((1280, 720), 100)])
def test_no_text_is_cut_and_no_piece_leaves_the_window(home, game, size, text_size):
    rig = Rig(home, size)
    rig.shell.set(text_size=text_size, reduced_motion=True)
    for seats in {game.seats[0], game.seats[-1]}:
        save = finished(game, seats)
        replay = watch_replay(rig.shell, save)
        rig.director.push(replay)
        for stop in (stops := host_of(replay).stops)[:: len(stops) // 5 + 1]:
            rig.director.replace(table_of(rig.shell, save.up_to(stop, save.setup), None))
            if rig.scene.stopped:
                rig.scene.overlay(CountIn).skip()
            rig.window.draw()
            for piece in rig.scene.board.pieces.values():
                assert piece.label
                assert piece.box.kept_in(rig.director.area) == piece.box, piece.label
    RuleBookScreen.open(rig.shell, save.edition)
    for page in save.edition.rulebook.pages:
        assert all(rig.scene.table.figure(name) for f in page.figures for name in f.show)
        rig.key("right")
    rig.director.unwind(1)
    rig.push_button(("game", game.id))
    assert rig.window.cache.cut_texts == set()
    rig.close()


@every_game
def test_a_game_resumes_exactly_wherever_it_was_left(rig, game):
    rig.painting, rng = False, Rng("resume")
    rig.sit(game.id, kinds(game.default_seats))
    for _ in range(14):
        if (gesture := next_move(rig, rng)) is None:
            break
        make(rig, gesture)
        left = rig.table
        if truth(left).outcome or not (truth(left).log or truth(left).drafts):
            continue
        path = host_of(left).autosave.slot.path
        show_anew(left)
        rig.director.unwind(1)
        assert continue_game(rig.shell, path)
        back = rig.table = rig.scene
        assert (truth(back).state, truth(back).drafts) == (truth(left).state, truth(left).drafts)
        assert (truth(back).log, truth(back).clock) == (truth(left).log, truth(left).clock)
        assert sorted(host_of(back).save().queue) == sorted(host_of(left).save().queue)
        assert (back.client.view, back.client.log) == (left.client.view, left.client.log)
        rig.until(lambda back=back: not back.stopped)
    assert rig.director.notices == []


@turn_based
def test_undo_goes_back_exactly_and_never_past_chance_or_a_rivals_move(rig, game):
    rig.painting, rng, undone = False, Rng("undo"), 0
    table = rig.sit(game.id, kinds(game.default_seats))
    match = truth(table)
    for _ in range(25):
        if (gesture := next_move(rig, rng)) is None:
            break
        before = (match.state.copy(), len(match.log), match.chance.uses)
        draft = table.client.status.draft
        make(rig, gesture)
        if match.chance.uses > before[2]:
            assert undo_point(match, 0) is None
        rig.until(lambda: not table.client.channel.link.behind)
        if not draft and len(match.log) > before[1] and table.client.status.may_undo:
            done = [entry.action for entry in match.log]
            rig.key("ctrl+z")
            assert (match.state, len(match.log), match.chance.uses) == before
            rig.until(lambda: table.live and table.settled)
            table.send(gesture.move)
            rig.until(lambda: not table.client.channel.link.behind)
            assert [entry.action for entry in match.log] == done
            undone += 1
        elif len(table.client.status.draft) == len(draft) + 1:
            rig.key("ctrl+z")
            assert table.client.status.draft == draft
            table.send(gesture.move)
            undone += 1
    assert undone


@turn_based
def test_in_practice_undo_goes_all_the_way_back(rig, game):
    rig.painting, rng = False, Rng("practice")
    setup = replace(setup_of(game.id, kinds(2)), practice=True)
    table = rig.table = new_table(rig.shell, edition_of(game.id), setup)
    rig.director.push(table)
    dealt = truth(table).state.copy()
    while not any(entry.seat == 1 for entry in truth(table).log):
        make(rig, next_move(rig, rng))
    while table.client.status.may_undo:
        table.overlay(GameControls).undo()
    assert (truth(table).state, truth(table).log) == (dealt, [])


@every_game
def test_a_hint_points_at_a_legal_move_and_says_why(rig, game):
    rig.painting, hinted = False, 0
    table = rig.sit(game.id, kinds(game.default_seats))
    for _ in range(10):
        if next_move(rig, Rng(1)) is None:
            break
        rig.key("h")
        rig.wait(0)
        if steps := table.guide():
            assert table.client.refusal(steps) is None
            assert table.pointer is not None, steps
            table.send(steps)
            hinted += 1
        rig.wait(500)
    assert hinted >= 3


@every_game
@pytest.mark.parametrize("humans", [1, 2])
def test_a_hint_goes_when_its_player_resigns(rig, game, humans):
    seats = ["human"] * (1 if game.race else humans) + ["easy"] * game.default_seats
    table = rig.sit(game.id, ",".join(seats[: game.default_seats]))
    for _ in range(20):
        if not table.guide():
            rig.key("h" if rig.scene is table else "enter")
            rig.wait(500)
    assert table.guide()
    table.overlay(GameControls).resign(table.client.status.near)
    assert table.pointer is None


@every_game
def test_a_replay_with_all_cards_open_points_at_no_move(rig, game):
    save = finished(game, game.default_seats)
    replay = watch_replay(rig.shell, save)
    rig.director.push(replay)
    for _ in range(game.default_seats):
        rig.key("v")
    assert replay.client.status.viewer == ALL_OPEN
    assert replay.point(replay.board, (save.log[0].action,)) is None


@with_a_lesson
def test_the_lesson_is_played_to_its_end_by_following_its_arrows(rig, game):
    rig.painting = False
    lesson = load_lesson(rig.library, game)
    scene = lesson_table(rig.shell, lesson)
    rig.director.push(scene)
    for _ in range(400):
        rig.await_lesson()
        assert all(scene.board.box_of(name) for name in scene.client.teaching.spot), (
            scene.client.teaching
        )
        rig.follow_lesson()
        if rig.scene is not scene:
            break
    assert rig.scene.title == rig.shell.say("lesson.done")
    assert (host_of(scene).number, host_of(scene).pending) == (len(lesson.steps) - 1, [])


def test_a_lesson_takes_no_other_move(rig):
    scene = lesson_table(rig.shell, load_lesson(rig.library, CATALOGUE[0]))
    rig.director.push(scene)
    rig.key("space")
    assert (truth(scene).log, host_of(scene).number) == ([], 0)


@every_game
def test_a_replay_plays_steps_scrubs_and_is_taken_over(rig, game):
    rig.painting = False
    save = finished(game, game.default_seats)
    replay = watch_replay(rig.shell, save)
    rig.director.push(replay)
    rig.until(lambda: host_of(replay).at >= host_of(replay).stops[3])
    rig.key("space")
    paused = host_of(replay).at
    rig.wait(3000)
    rig.key("right")
    assert host_of(replay).at > paused
    rig.key("left")
    assert host_of(replay).at == paused

    plot = replay.overlay(Timeline).field
    rig.drag(plot.at(0.001, 0.02), (plot.centre[0], 300))
    rig.wait(0)
    assert host_of(replay).at == pytest.approx(len(save.log) / 2, abs=len(save.log) / 8)
    seen = set()
    for _ in host_of(replay).viewers:
        rig.key("v")
        seen.add(replay.client.status.viewer)
    assert seen == {*range(game.default_seats), ALL_OPEN}

    state, log = truth(replay).state.copy(), list(truth(replay).log)
    rig.push_button("play_on")
    rig.push_button(("answer", 2))
    assert hosted_by(rig.scene, PlayHost)
    assert host_of(rig.scene).setup.practice
    if not game.race:
        taken = truth(rig.scene)
        assert taken.log[: len(log)] == log
        for entry in taken.log[len(log) :]:  # an opponent may have moved already
            taken.rules.apply(state, entry.seat, entry.action, Rng(), None)
        assert taken.state == state


@every_game
def test_the_replay_of_an_unfinished_game_shows_only_the_players_own_view(rig, game):
    save = finished(game, game.default_seats)
    assert watch_replay(rig.shell, save.up_to(10, save.setup)).client.playback.viewers == (0,)


@every_game
def test_what_is_kept_from_frame_to_frame_is_what_would_be_made_afresh(rig, game, monkeypatch):
    def summary(board):
        return [(type(item), item.box, getattr(item, "look", None)) for item in board.items]

    def check():
        rig.window.frame([], 40)
        screen = rig.window.native.get_surface()
        patched = pygame.image.tobytes(screen, "RGB")
        rig.window._compositor.repeat(screen)
        assert pygame.image.tobytes(screen, "RGB") == patched
        kept = summary(table.build())
        with monkeypatch.context() as afresh:
            afresh.setattr(LayoutCache, "add", lambda self, board, name, shows, lay_out: lay_out())
            assert summary(table.build()) == kept

    def drag_and_look(gesture):
        rig.painting = True
        if gesture.target and next(drags) < 20:
            rig.carry(rig.grip(gesture.start), gesture.target.box.centre)
            check()
            rig.release(gesture.target.box.centre)
            for _ in range(3):
                check()
            rig.painting = False
        else:
            rig.painting = False
            rig.by_mouse(gesture)

    drags, table = itertools.count(), rig.sit(game.id, kinds(3 if 3 in game.seats else 2))
    rig.play_to_the_end(drag_and_look)
    assert next(drags) > 3
