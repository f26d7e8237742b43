"""The review screen, in every turn-based game."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.match import Match
from engine.host.replay import ReplayHost
from engine.screens.match.controls import GameControls
from engine.screens.match.play import review
from engine.screens.match.replay import ReplayControls
from engine.screens.match.results import Ending
from engine.screens.match.review import ReviewScreen
from engine.storage.save import Save
from games import CATALOGUE
from tests.rig import host_of, hosted_by
from tests.support import edition_of, setup_of


def open_review(rig, game_id, seats="human,normal", actions=float("inf")):
    """The humans play at random, so that there is something to say, and resign if unfinished."""
    edition, setup = edition_of(game_id), setup_of(game_id, seats)
    match = Match(edition.rules(setup), setup.seed)
    bots = edition.bots(match.rules, setup_of(game_id, seats.replace("human", "random")))
    play_out(match, bots, Budget(4), actions)
    if not match.outcome:
        match.resign(0, ends_game=True)
    rig.director.push(screen := review(rig.shell, Save.of(edition, setup, match)))
    return screen


def finish(rig, screen):
    rig.until(lambda: screen.analysis.done)
    rig.wait(200)
    return screen.analysis


@pytest.mark.parametrize("game_id", [game.id for game in CATALOGUE if not game.race])
def test_every_decision_is_judged_and_every_better_move_is_legal(rig, game_id):
    screen = open_review(rig, game_id, actions=40)
    assert not screen.analysis.done
    analysis = finish(rig, screen)
    assert len(analysis.glances) == len(analysis.decisions) > 0
    save = screen._save
    for verdict in analysis.glances:
        match = save.deal()
        match.replay(save.log[: verdict.decision.position])
        assert match.view(0) == verdict.decision.view
        assert match.refusal(0, verdict.better) is None
        assert 0 <= verdict.chance <= 1


def test_a_mistake_opens_on_the_replay_with_the_better_move(rig):
    screen = open_review(rig, "push")
    mistakes = finish(rig, screen).mistakes
    assert len(mistakes) == 3
    rig.push_button(("show", 1))
    assert hosted_by(rig.scene, ReplayHost)
    assert host_of(rig.scene).at == mistakes[1].decision.position
    assert rig.scene.guide() == mistakes[1].better
    rig.key("escape")
    rig.key("enter")
    assert host_of(rig.scene).at == mistakes[0].decision.position


def test_a_click_on_the_plot_opens_that_decision_and_gives_no_advice_that_is_unsure(rig):
    screen = open_review(rig, "push", "normal,normal", actions=30)
    analysis = finish(rig, screen)
    assert not analysis.mistakes
    rig.click(screen._points[3])
    assert host_of(rig.scene).at == analysis.decisions[3].position
    assert rig.scene.guide() is None


def test_each_human_at_a_shared_screen_has_their_own_review(rig):
    screen = open_review(rig, "push", "human,normal,human", actions=60)
    first = finish(rig, screen)
    rig.push_button(("seat", 1))
    assert screen.seat == 2
    assert finish(rig, screen).decisions != first.decisions


def test_a_game_resigned_at_the_deal_has_nothing_to_review(rig):
    assert not finish(rig, open_review(rig, "push", actions=0)).glances


def test_the_results_lead_to_the_review(rig):
    rig.sit("push", "human,easy").overlay(GameControls).resign(0)
    rig.until(lambda: rig.table.overlay(Ending).announced)
    rig.push_button("review")
    assert isinstance(rig.scene, ReviewScreen)


@pytest.mark.parametrize("game_id", [game.id for game in CATALOGUE if not game.race])
def test_the_replay_points_at_each_better_move_and_lets_nothing_be_moved(rig, game_id):
    rig.painting = False
    screen = open_review(rig, game_id, actions=40)
    glances = finish(rig, screen).glances
    rig.director.push(replay := screen._replay())
    for verdict in glances:
        replay.overlay(ReplayControls).open_at(
            verdict.decision.position, 0, "Better.", verdict.better
        )
        assert replay.pointer, verdict.better
        assert not any(piece.movable for piece in replay.board.pieces.values())
