"""A game with no turn limit is called off while a save can still hold it."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.arena.series import Series, Tally
from engine.catalogue.library import Library
from engine.core.match import MOST_ACTIONS, Match
from engine.core.rules import GAME_OVER, UNFINISHED
from engine.screens.match.results import Ending
from engine.storage.documents import MAX_BYTES, MAX_VALUES
from engine.storage.save import Save, read_save
from games import CATALOGUE
from games.space_rush.rules.actions import DRAW
from tests.rig import truth
from tests.support import edition_of, setup_of


@pytest.fixture
def cap(monkeypatch):
    monkeypatch.setattr("engine.core.match.MOST_ACTIONS", 120)
    return 120


def played(game_id, seats, actions=float("inf"), **options):
    edition, setup = edition_of(game_id), setup_of(game_id, seats, **options)
    match = Match(edition.rules(setup), setup.seed)
    play_out(match, edition.bots(match.rules, setup), Budget(2), actions)
    return match, Save.of(edition, setup, match)


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_a_save_has_room_for_the_longest_game(game):
    def sizes(limit):
        match, save = played(game.id, game.seats[-1], limit, rules="printed")
        stored = save.encode()
        return len(match.log), len(stored), sum(map(stored.count, b",[{"))

    _, *dealt = sizes(0)
    actions, *grown = sizes(2000)
    for start, size, most in zip(dealt, grown, (MAX_BYTES, MAX_VALUES), strict=True):
        assert start + (size - start) / actions * MOST_ACTIONS < 0.8 * most


def test_a_game_that_is_called_off_takes_no_move_and_opens_as_it_ended(cap, tmp_path):
    match, save = played("space-rush", 2, rules="printed")
    assert (match.outcome.ending, match.outcome.winners) == (UNFINISHED, ())
    assert cap <= len(match.log) <= cap + 2
    assert (match.waiting(), match.legal(0), match.submit(0, (DRAW,))) == ((), (), GAME_OVER)
    (tmp_path / "long.json").write_bytes(save.encode())
    opened = read_save(tmp_path / "long.json", Library(CATALOGUE))
    again = opened.deal()
    opened.play_into(again)
    assert again.outcome == match.outcome


def test_an_unfinished_game_is_no_draw_and_stays_out_of_the_means(cap):
    series = Series(edition_of("space-rush"), setup_of("space-rush", "normal,normal"), Budget(2))
    tally, results = Tally(2), list(series.results(10))
    for result in results:
        tally.add(result)
    turns = [result.outcome.turns for result in results if result.outcome.winners]
    summary = tally.summary()
    assert 0 < len(turns) < 10
    assert summary["unfinished"] == summary["endings"]["unfinished"] == 10 - len(turns)
    assert (sum(summary["wins"]), summary["draws"]) == (len(turns), 0)
    assert summary["mean_turns"] == round(sum(turns) / len(turns), 3)


@pytest.mark.parametrize("game", ["space-rush", "astral-war", "space-dash"])
def test_the_table_calls_it_off_and_says_why(rig, cap, game):
    rig.painting = False
    seats = ",".join(["random"] * edition_of(game).game.seats[0])
    table = rig.sit(game, seats, rules="printed")
    rig.until(lambda: table.overlay(Ending).announced)
    rig.painting = True
    rig.wait(200)
    assert "called off" in table.client.words.ending(truth(table).outcome)
    assert rig.shell.saved_games.in_progress() == []
    assert rig.director.notices == []
