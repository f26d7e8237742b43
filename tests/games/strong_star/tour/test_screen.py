"""The Tour in the window, and through restarts and kills."""

import errno
import os
import shutil
from dataclasses import replace

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.cli.program import run
from engine.screens.match.controls import GameControls
from engine.screens.match.results import Ending
from engine.screens.unsaved import tell_unsaved
from engine.storage.saved_games import SaveFile
from engine.storage.shared import SharedFile
from games import CATALOGUE
from games.strong_star import GAME
from games.strong_star.deck_builder.swaps import legal_swaps
from games.strong_star.tour.screen.scene import TourScreen
from tests.games.strong_star.table.test_table import centre, piece, texts
from tests.games.test_tree import untold
from tests.rig import Rig, host_of, show_anew, truth


@pytest.fixture
def rig(rig):
    rig.painting = False
    return rig


def on_tour(rig, wins=0):
    rig.director.push(TourScreen.posed(rig.shell, GAME, 5, wins))
    rig.wait(100)
    return rig.scene


def play_gig(rig, moves=None):
    """`normal` plays for the player, against a band that only ends its turns."""

    class Idle:
        def choose(self, view, legal, budget):
            idle = [step for step in legal if type(step).__name__ in ("Ready", "EndTurn", "Pass")]
            return ((idle or legal)[0],)

    rig.push_button("go")
    table, host = rig.scene, host_of(rig.scene)
    bots = host.edition.bots(host.match.rules, host.setup) | {1: Idle()}
    play_out(host.match, bots, Budget(1), *([moves] if moves else []))
    show_anew(table)
    return table


@pytest.fixture
def restart(rig, home, tmp_path):
    """Starts the program on the files as they are now, as a kill would leave them."""
    rigs = []

    def start():
        (rigs[-1] if rigs else rig).shell.writer.flush()
        source = rigs[-1].shell.home if rigs else home
        rigs.append(Rig(shutil.copytree(source, tmp_path / f"run-{len(rigs)}")))
        rigs[-1].painting = False
        rigs[-1].push_button(("continue", ("strong-star", "tour")))
        return rigs[-1]

    yield start
    for each in rigs:
        each.close()


def test_a_gig_is_won_and_a_card_is_dropped_on_the_one_that_it_replaces(rig):
    rig.director.push(GAME.screens["tour"]()(rig.shell, GAME))
    screen = rig.scene
    rig.push_button(("tour", 2))
    assert screen.said[0] == "Win The Tour first"
    rig.push_button(("deck", 1))
    rig.key("enter")
    assert screen.diary.tour.first_deck.name == "Solo Act"
    screen.diary.step(lambda tour: replace(tour, seed=3))
    table = play_gig(rig)
    rig.until(lambda: table.overlay(Ending).announced)
    rig.push_button("tour")
    rig.wait(1500)
    tour = screen.diary.tour
    assert (rig.scene, tour.results, f"Orion · {tour.gigs[1].band.name}" in texts(screen)) == (
        screen,
        ("won",),
        True,
    )
    out, into = legal_swaps(tour.first_deck, screen.box, tour.offer)[-1]
    rig.drag(piece(screen, "own", into).box.centre, centre(screen, f"deck:{out}"))
    rig.push_button("go")
    assert set(truth(rig.scene).state.bands[0].deck) ^ set(tour.first_deck.cards) == {out, into}


def test_a_pick_is_made_and_taken_back_by_keyboard(rig):
    screen = on_tour(rig, 1)
    rig.tab_to(("piece", ("offer", 1)))
    rig.key("enter")
    rig.key("enter")
    assert [pick.into for pick in screen.diary.tour.picks] == [screen.diary.tour.offer[1]]
    rig.key("ctrl+z")
    assert (screen.diary.tour.picks, screen.diary.tour.picking) == ((), True)


def test_a_later_gigs_band_can_be_looked_at(rig):
    screen = on_tour(rig, 1)
    rig.push_button(("gig", 6))
    shown = {
        card for owner, card in (p.kind for p in screen.board.pieces.values()) if owner == "band"
    }
    assert shown == set(screen.diary.tour.gigs[6].band.cards)


def test_a_gig_goes_on_after_a_kill_and_the_lobby_cannot_discard_it(rig, restart):
    on_tour(rig)
    log = truth(play_gig(rig, moves=6)).log[:]
    again = restart()
    assert again.shell.saved_games.in_progress() == []
    again.push_button("go")
    assert truth(again.scene).log == log


def test_leaving_before_a_move_gives_the_same_deal_again(rig, restart):
    on_tour(rig)
    rig.push_button("go")
    deal = truth(rig.scene).chance.results
    again = restart()
    again.push_button("go")
    assert truth(again.scene).chance.results == deal


@pytest.mark.parametrize("unwritten", [(), ("filing",), ("tour",), ("filing", "tour")], ids=str)
def test_a_kill_as_a_gig_ends_neither_loses_nor_doubles_it(rig, restart, unwritten, monkeypatch):
    on_tour(rig)
    rig.shell.writer.flush()
    with monkeypatch.context() as dying:
        if "filing" in unwritten:
            dying.setattr(SaveFile, "_file_away", lambda file: None)
        if "tour" in unwritten:
            dying.setattr(SharedFile, "write_now", lambda file: None)
        play_gig(rig)
        rig.director.unwind(1)
        rig.shell.writer.flush()
    for _ in range(2):
        again = restart()
        assert again.scene.diary.tour.results == ("won",)
    assert len(again.shell.saved_games.replays()) == 1


def test_a_bad_result_in_the_file_costs_that_result_and_doubles_no_other(rig, home, restart):
    on_tour(rig, 1)
    rig.push_button("decline")
    play_gig(rig)
    rig.director.unwind(1)
    rig.shell.writer.flush()
    path = home / "tour.json"
    path.write_text(path.read_text().replace('"won"', '"wan"', 1))
    again = restart()
    assert again.scene.diary.tour.results == ("won",)
    assert (again.shell.home / "tour.json.damaged-1").read_text() == path.read_text()


def test_a_failing_disk_loses_no_result_and_closing_names_the_tour(rig, restart, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = on_tour(rig)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        play_gig(rig)
        rig.director.unwind(2)
        assert screen.diary.tour.results == ("won",)
        said = tell_unsaved(rig.library.phrases, "unsaved.text", rig.shell.store.unsaved())
        assert ("your Tour" in said, "a game" in said) == (True, True)
    assert restart().scene.diary.tour.results == ("won",)


def test_resigning_costs_a_life_even_on_the_way_to_the_lobby(rig):
    screen = on_tour(rig)
    rig.push_button("go")
    controls = rig.scene.overlay(GameControls)
    controls.resign(0)
    controls.leave()
    assert (screen.diary.tour.results, screen.diary.tour.lives_left) == (("lost",), 2)


def test_a_won_tour_leaves_a_deck_and_opens_a_harder_one(rig):
    screen = on_tour(rig, 6)
    rig.push_button("decline")
    play_gig(rig)
    rig.director.unwind(2)
    assert "Tour won!" in texts(screen)
    cards = screen.diary.tour.deck(screen.box).cards
    rig.push_button("again")
    rig.key("enter")
    assert rig.library.reopen(GAME).content.own_decks["big_bang_on_tour"].cards == cards
    rig.push_button("go")
    assert (screen.diary.hardest_won, screen.diary.tour.number) == (1, 2)


def test_giving_up_ends_the_tour_and_opens_nothing(rig, home):
    screen = on_tour(rig)
    play_gig(rig, moves=6)
    rig.director.unwind(2)
    rig.push_button("give_up")
    rig.push_button(("answer", 1))
    rig.shell.writer.flush()
    assert (screen.diary.tour.over, screen.diary.hardest_won) == (True, 0)
    assert list((home / "gigs").glob("*.json")) == []


def test_a_tour_waits_for_a_card_that_has_gone(rig):
    screen = on_tour(rig)
    deck = screen.diary.tour.first_deck
    packed = replace(deck, cards=(*deck.cards[:-1], "kazoo_solo"))
    screen.diary.step(lambda tour: replace(tour, first_deck=packed))
    screen.arrange()
    rig.push_button("go")
    assert rig.scene is screen
    assert any("no longer in the pool: kazoo_solo" in text for text in filter(None, texts(screen)))


@pytest.mark.parametrize("wins", [0, 3, 7])
def test_the_tree_tells_every_word(rig, wins, monkeypatch):
    screen = on_tour(rig, wins)
    assert [thing for thing in screen.tree().walk() if not thing.label] == []
    assert untold(rig, screen, monkeypatch) == set()


def test_screenshot_takes_the_tour(capsys):
    assert run(CATALOGUE, ["screenshot", "tour", "--moves", "3", "--text"]) == 0
    assert "3 gigs won, 4 to go" in capsys.readouterr().out
