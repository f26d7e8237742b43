"""The results, for every way that a game can end."""

from dataclasses import replace

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.match import Match
from engine.screens.match.play import table_of
from engine.screens.match.results import Ending, ResultsScreen
from engine.screens.match.results.podium import Confetti
from engine.storage.save import Save
from games import CATALOGUE
from games.astral_war.rules.actions import LAUNCH, Load, Place
from tests import sixth_game
from tests.engine.screens.shelves import SIXTH_DATA, SMALL_WINDOWS
from tests.rig import Rig

GAMES = (*CATALOGUE, sixth_game.GAME)


@pytest.fixture
def rig(home):
    rig = Rig(home, (1024, 640), GAMES, SIXTH_DATA)
    rig.painting = False
    yield rig
    rig.close()


def played(rig, game_id, seats, seed=1, moves=float("inf")):
    edition = rig.library.open(rig.library.game(game_id))
    setup = edition.seat(["easy"] * seats, seed, {})
    match = Match(edition.rules(setup), seed)
    play_out(match, edition.bots(match.rules, setup), Budget(2), moves)
    return edition, setup, match


def results(rig, edition, setup, match, humans):
    """As if these seats had been played at this screen."""
    kinds = ["human" if seat in humans else "easy" for seat in range(len(setup.players))]
    setup = replace(setup, players=edition.seat(kinds, 0, {}).players)
    table = table_of(rig.shell, Save.of(edition, setup, match), None)
    rig.director.replace(table, keep=1)
    table.overlay(Ending).open_results()
    rig.until(lambda: rig.scene.telling.ready)
    return rig.scene


def said(screen):
    return [text for thing in screen.tree().walk() for text in (thing.label, thing.value)]


def is_a_party(screen):
    return any(isinstance(getattr(item, "look", None), Confetti) for item in screen.sheet.items)


def test_only_a_win_at_this_screen_or_a_watched_one_is_a_party(rig):
    game = played(rig, "push", 3)
    (winner,) = game[2].outcome.winners
    loser, other = (seat for seat in range(3) if seat != winner)
    parties = [
        is_a_party(results(rig, *game, humans))
        for humans in ([winner], [], [winner, loser], [loser], [loser, other])
    ]
    assert parties == [True, True, True, False, False]


def test_a_loser_is_told_their_place_the_ending_and_the_deal(rig):
    edition, setup, match = played(rig, "push", 3, seed=77)
    scores = match.rules.scores(match.state)
    screen = results(rig, edition, setup, match, [scores.index(min(scores))])
    assert {"You came third", "77", edition.phrases.say("ending.deck_empty")} <= set(said(screen))
    assert [row.mood for row in screen.telling.finishers()][::2] == ["glad", "sore"]


def test_the_podium_is_told_by_rank_with_the_place_first(rig):
    screen = results(rig, *played(rig, "push", 3), [0])
    seats = [thing for thing in screen.tree().walk() if thing.role == "seat"]
    assert [seat.label.split(",")[0] for seat in seats] == ["Place 1", "Place 2", "Place 3"]
    assert not any(seat.children for seat in seats)


def test_a_shared_win_crowns_both(rig):
    games = (played(rig, "high-card", 2, seed) for seed in range(200))
    game = next(game for game in games if len(game[2].outcome.winners) == 2)
    screen = results(rig, *game, [0])
    assert screen.headline() == "A shared win"
    assert [(row.place, row.won) for row in screen.telling.finishers()] == [(1, True)] * 2


def test_a_draw_crowns_nobody(rig):
    edition = rig.library.open(rig.library.game("astral-war"))
    setup = edition.seat(["easy"] * 2, 1, {"limit": "3", "orders": "sealed"})
    match = Match(edition.rules(setup), 1)
    board = match.rules.game_map
    while match.waiting():  # both sides only ever fly empty
        seat = match.waiting()[0]
        lane = (
            board.ids[at] for at in (board.planets[seat], board.neighbours[board.planets[seat]][0])
        )
        assert match.submit(seat, (Place("first", *lane), Load("first", 0), LAUNCH)) is None
    screen = results(rig, edition, setup, match, [0])
    assert (screen.headline(), is_a_party(screen)) == ("A draw", False)
    assert not any(row.won for row in screen.telling.finishers())


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("moves", [0, 9])
def test_whoever_resigns_has_no_place_however_early(rig, game, moves):
    edition, setup, match = played(rig, game.id, game.default_seats, moves=moves)
    match.resign(0, ends_game=True)
    screen = results(rig, edition, setup, match, [0])
    last = screen.telling.finishers()[-1]
    assert (last.seat, last.place, is_a_party(screen)) == (0, None, False)
    assert "You resigned" in said(screen)
    assert len(screen.telling.facts()) == 3


def test_a_game_with_no_story_shows_its_last_moves(rig):
    screen = results(rig, *played(rig, "high-card", 3), [0])
    assert screen.telling.client.log[-1].text in said(screen)


def test_the_results_open_before_the_whole_game_has_been_read(rig):
    edition, setup, match = played(rig, "push", 2)
    table = table_of(rig.shell, Save.of(edition, setup, match), None)
    rig.director.push(table)
    table.overlay(Ending).open_results()
    assert isinstance(rig.scene, ResultsScreen)
    assert "Points after each turn" not in said(rig.scene)
    rig.wait(500)
    assert "Points after each turn" in said(rig.scene)


def test_the_table_can_be_looked_at_and_left_again(rig):
    screen = results(rig, *played(rig, "push", 2), [0])
    table = rig.director.stack[-2]
    rig.push_button("table")
    rig.wait(2000)
    assert rig.scene is table
    rig.push_button("results")
    assert said(rig.scene) == said(screen)


@pytest.mark.parametrize(("size", "text_size"), SMALL_WINDOWS)
def test_no_text_is_cut_at_a_full_table(home, size, text_size):
    rig = Rig(home, size, GAMES, SIXTH_DATA)
    rig.shell.set(text_size=text_size, reduced_motion=True)
    for game in GAMES:
        rig.painting = False
        edition, setup, match = played(rig, game.id, game.seats[-1], seed=2**64 - 1)
        results(rig, edition, setup, match, [0] if game.race else [0, 1])
        rig.painting = True
        rig.wait(0)
        assert rig.window.cache.cut_texts == set()
    rig.close()


def test_the_key_that_draws_a_card_does_not_start_a_rematch(rig):
    screen = results(rig, *played(rig, "push", 2), [0])
    rig.wait(5000)
    rig.key("space")
    assert rig.scene is screen
    rig.key("enter")
    assert rig.scene is not screen
