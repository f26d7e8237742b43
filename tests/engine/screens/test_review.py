"""The review and the replay's plot, in every game."""

from dataclasses import replace
from functools import cache

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.review.coach import Coach, Verdict
from engine.ai.search import Estimate
from engine.ai.worker import Thinker
from engine.core.match import Match
from engine.core.rules import ONLOOKER
from engine.host.play import PlayHost
from engine.screens.match.controls import GameControls
from engine.screens.match.hints import Hints
from engine.screens.match.play import review, table_of, watch_replay
from engine.screens.match.replay.reading import Reading
from engine.screens.match.results import Ending
from engine.screens.match.review.arrows import BothMoves
from engine.screens.match.review.looks import CardMeter, MoveTag, Tether
from engine.screens.match.review.panel import CoachPanel
from engine.screens.match.review.slides import shown_cost
from engine.storage.save import Save
from engine.ui.widgets.looks import Glow
from games import CATALOGUE
from games.push.rules.state import CHOOSING
from tests.rig import Rig, host_of, hosted_by, show_anew, truth
from tests.support import edition_of, setup_of


@cache
def stored(game_id, seats="human,normal", actions=float("inf"), plays="random"):
    """The humans play at random, so that there is something to say, and resign if unfinished."""
    edition, setup = edition_of(game_id), setup_of(game_id, seats)
    match = Match(edition.rules(setup), setup.seed)
    bots = edition.bots(match.rules, setup_of(game_id, seats.replace("human", plays)))
    play_out(match, bots, Budget(4), actions)
    if not match.outcome:
        match.resign(0, ends_game=True)
    return Save.of(edition, setup, match)


def opened(rig, save, how=review):
    rig.director.push(scene := how(rig.shell, save))
    rig.until(lambda: scene.overlay(Reading).done)
    rig.wait(0)
    return scene


def said(scene):
    return [thing.label for thing in scene.tree().walk()]


def assert_tags_are_tied(shown):
    """Each touches a ring of its own colour, or is joined to one."""
    for tag, box in (each for each in shown if isinstance(each.look, MoveTag)):
        rings = [at.inset(-1) for it, at in shown if isinstance(it, Glow) and it.colour == tag.fill]
        ties = [at for it, at in shown if isinstance(it, Tether) and it.colour == tag.fill]
        reach = [box, *(tie for tie in ties if tie.overlap(box))]
        assert any(each.overlap(ring) for each in reach for ring in rings)


def test_income_is_marked_on_the_plot_neither_as_luck_nor_as_a_moment(rig):
    reading = opened(rig, stored("astral-war", plays="easy")).overlay(Reading)
    incomes = {each.incident.text for each in reading.history.highlights if each.incident.routine}
    assert incomes
    assert "moment" in {pin.kind for pin in reading.chart.pins}
    assert incomes.isdisjoint(pin.text for pin in reading.chart.pins)


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_every_finding_is_shown_on_the_table_and_fits_the_least_window(home, game):
    rig = Rig(home, (1024, 640))
    seats = "human" + ",normal" * (game.seats[0] - 1)
    scene = opened(rig, stored(game.id, seats, 70, "easy" if game.race else "random"))
    panel, seen = scene.overlay(CoachPanel), []
    while panel.slide not in seen:
        seen.append(slide := panel.slide)
        assert host_of(scene).at == slide.position
        truth(scene).clock = max(truth(scene).clock, 0)
        assert all(truth(scene).refusal(0, move.steps) is None for move in slide.moves)
        looks = [look for look, _ in scene.overlay(BothMoves).shown]
        assert sum(isinstance(look, Glow) for look in looks) >= len(slide.moves) == 2 - game.race
        assert [look.text for look in looks if isinstance(look, MoveTag)] == [
            m.tag for m in slide.moves
        ]
        assert_tags_are_tied(scene.overlay(BothMoves).shown)
        assert slide.text in said(scene)
        assert not any(piece.movable for piece in scene.board.pieces.values())
        rig.key("j")
    assert len(seen) > 1
    assert rig.window.cache.cut_texts == set()
    rig.key("escape")
    assert (rig.director.area.w, rig.window.cache.least_text) == (1280, 12)
    rig.close()


def test_try_it_again_is_a_practice_game_from_just_before_the_mistake(rig):
    rig.painting = False
    scene = opened(rig, save := stored("push"))
    at, state = scene.overlay(CoachPanel).slide.position, truth(scene).state.copy()
    rig.key("g")
    assert hosted_by(rig.scene, PlayHost)
    assert host_of(rig.scene).setup.practice
    assert (tuple(truth(rig.scene).log), truth(rig.scene).state) == (save.log[:at], state)
    assert rig.scene.live


def test_the_worst_cost_is_the_gap_between_the_two_figures_on_its_slide():
    verdict = Verdict(None, 0.324, ("other",), Estimate(0.068, 0.0))
    assert (round(100 * verdict.played_chance), round(100 * verdict.other_chance)) == (26, 32)
    assert shown_cost(verdict) == 6


def test_the_gauges_can_be_asked_what_they_mean(rig):
    rig.painting = False
    scene = opened(rig, stored("push"))
    rig.push_button("gauges")
    assert any("added 30 points to your chance" in text for text in said(rig.scene))
    rig.key("escape")
    assert rig.scene is scene


def test_the_progress_bar_agrees_with_its_label(rig):
    rig.painting = False
    rig.director.push(scene := review(rig.shell, stored("push")))
    shares = []
    while not scene.overlay(Reading).done:
        looks = (getattr(item, "look", None) for item in scene.board.items)
        (share,) = [look.share for look in looks if isinstance(look, CardMeter)]
        assert f"The coach has gone through {round(100 * share)}% of the game." in said(scene)
        shares.append(share)
        rig.wait(0)
    assert shares == sorted(shares)
    assert len(set(shares)) > 3


def test_each_human_at_a_shared_screen_has_their_own_review(rig):
    rig.painting = False
    scene = opened(rig, stored("push", "human,human", 80))
    first = scene.overlay(CoachPanel).slide
    rig.key("v")
    rig.until(lambda: scene.overlay(Reading).done)
    rig.wait(0)
    second = scene.overlay(CoachPanel).slide
    assert [stored("push", "human,human", 80).log[s.position].seat for s in (first, second)] == [
        0,
        1,
    ]


def test_a_game_resigned_at_the_deal_has_nothing_to_review(rig):
    rig.sit("push", "human,easy").overlay(GameControls).resign(0)
    rig.until(lambda: rig.table.overlay(Ending).announced)
    rig.push_button("review")
    rig.wait(200)
    assert "Nothing to review" in said(rig.scene)


class Idle(Thinker):
    has_spare_time = True


def test_a_resumed_game_is_analysed_as_it_is_played_so_its_review_needs_no_more(home, monkeypatch):
    rig, save = Rig(home, thinker=Idle(Budget(8))), stored("push")
    rig.painting = False
    rig.director.push(table := table_of(rig.shell, save.up_to(90, save.setup), None))
    rig.until(lambda: table.live and host_of(table).analysis.done)
    table.overlay(GameControls).resign(0)
    for work in ("glance", "study"):
        monkeypatch.setattr(Coach, work, None)
    rig.until(lambda: table.overlay(Ending).announced)
    rig.push_button("review")
    rig.wait(100)
    assert rig.scene.overlay(Reading).appraisal.judged > 10
    assert rig.scene.overlay(CoachPanel).slide
    rig.close()


def test_a_replay_has_marks_that_lead_to_their_moves_and_a_speed(rig):
    rig.painting = False
    scene = opened(rig, stored("push"), watch_replay)
    pins = scene.overlay(Reading).chart.pins
    assert {"moment", "mistake", "best"} <= {pin.kind for pin in pins}
    rig.push_button(("pin", len(pins) - 1))
    assert host_of(scene).at == pins[-1].position
    assert scene.overlay(BothMoves).shown
    frames = []
    for speed in (1, 3):
        rig.push_button(("speed", speed))
        rig.key("home")
        rig.key("space")
        frames.append(0)
        while host_of(scene).at < 14:
            rig.wait(17)
            frames[-1] += 1
        rig.key("space")
    assert frames[0] / frames[1] == pytest.approx(4, abs=1)


def test_the_plot_tells_an_onlooker_nothing_of_an_unfinished_game(rig):
    save = stored("space-rush", "human,human", 40)
    rig.director.push(scene := watch_replay(rig.shell, save.up_to(30, save.setup)))
    rig.wait(500)
    assert scene.client.status.viewer == ONLOOKER
    assert scene.overlay(Reading).appraisal is None


def test_a_hint_in_a_lost_position_says_so(rig):
    rig.painting = False
    table = rig.sit("push", "human,normal")
    for lost in (False, True):
        rig.until(lambda: table.live and table.settled)
        rig.key("h")
        rig.until(lambda: not table.overlay(Hints).thinking)
        assert ("all but lost" in table.overlay(Hints).text) == lost
        match = truth(table)
        numbers = [card for card in match.state.deck[6:] if card < match.rules.roll]
        state = replace(match.state, deck=match.state.deck[:6], phase=CHOOSING)
        state.banks[1] = tuple(numbers)
        state.discard = tuple(card for card in match.state.deck[6:] if card >= match.rules.roll)
        match.state = state
        show_anew(table)
