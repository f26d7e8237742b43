import json
from dataclasses import asdict

import pytest

from engine.content.errors import ContentError
from engine.storage import documents, statistics_file
from engine.storage.inspection import inspect_stored
from engine.storage.statistics import PLOTTED, FinishedGame, add_up
from engine.storage.statistics_file import StatisticsFile
from engine.storage.store import Store


def game(n, won=True, seconds=60.0):
    return FinishedGame(f"push-{n}", "push", ("easy", "hard")[n % 2], 2, won, seconds, float(n))


def format_1(games):
    return json.dumps({"novatable": "statistics", "format": 1, "games": [*map(asdict, games)]})


def played(home):
    return StatisticsFile(Store(home)).wait_for_summaries()["push", ""].played


def test_streaks_best_times_and_form_come_from_the_games_in_order():
    results = [(True, 90), (True, 70), (True, 80), (False, 10), (True, 95)]
    games = [game(n, *result) for n, result in enumerate(results)]
    total = add_up(games[::-1])["push", ""]
    assert (total.played, total.won, total.streak, total.best_streak) == (5, 4, 1, 3)
    assert (total.best_seconds, total.form(span=2)) == (70, [1, 1, 1, 0.5, 0.5])
    assert add_up(games[:4])["push", ""].streak == 0
    assert add_up(games)["push", "hard"].played == 2


def test_figures_are_the_same_however_the_games_are_divided():
    games = [game(n, n % 7 > 0, 500.0 - n) for n in range(300)]
    for cut in (1, 3, 150, 299):
        assert add_up(games[cut:], add_up(games[:cut]).values()) == add_up(games)
    assert len(add_up(games)["push", ""].form()) == PLOTTED


def test_every_game_counts_once_as_the_file_fills_again_and_again(store, home, told, monkeypatch):
    monkeypatch.setattr(statistics_file, "FULL_BYTES", 600)
    statistics, games = StatisticsFile(store), [game(n, n % 5 > 0) for n in range(25)]
    for end, each in enumerate(games, 1):
        statistics.add(each)
        assert store.unsaved() == []
        assert statistics.wait_for_summaries() == add_up(games[:end])
    assert len(list((home / "statistics").glob("games-*"))) > 3
    assert (told, inspect_stored(statistics.path, None)) == ([], "statistics of 25 game(s)")


def test_files_past_the_size_limit_or_set_aside_for_it_are_taken_in_whole(
    store, home, told, monkeypatch
):
    monkeypatch.setattr(documents, "MAX_BYTES", 160_000)
    old = [game(n) for n in range(1500)]
    for name, last in ((".damaged-1", 2001), (".damaged-2", 2002), ("", 2003)):
        (home / f"statistics.json{name}").write_text(format_1([*old, game(last)]))
    (home / "statistics.json.previous").write_text(format_1(old))
    ahead = StatisticsFile(store)
    ahead.count_ahead()
    ahead._counter.join()
    assert ahead.summaries()["push", ""].played == played(home) == 1503
    assert inspect_stored(home / "statistics.json", None) == "statistics of 1503 game(s)"
    statistics = StatisticsFile(store)
    statistics.add(game(2004))
    assert (store.unsaved(), told, played(home)) == ([], [], 1504)
    statistics.add(game(2005))
    assert statistics.summaries()["push", ""].played == 1505  # from the totals, with no counting


def test_a_volume_that_is_cut_short_or_holds_bad_values_gives_all_its_other_games(store, home):
    text = format_1(map(game, range(2000))).replace('"push-5"', '"push-5').replace("7.0", "-1", 1)
    (path := home / "statistics.json").write_text(text[:-30], "utf-16")
    assert played(home) == 1997
    with pytest.raises(ContentError, match="not JSON"):
        inspect_stored(path, None)


def test_a_large_file_from_a_newer_version_stays_as_it_is(store, home):
    newer = format_1(map(game, range(2000))).replace('"format": 1', '"format": 99')
    (path := home / "statistics.json").write_text(newer)
    StatisticsFile(store).add(game(5000))
    assert (store.unsaved(), path.read_text(), played(home)) == ([], newer, 1)


def test_games_played_while_the_file_is_unreadable_join_it_in_a_later_run(store, home, disk):
    (path := home / "statistics.json").write_text(before := format_1(map(game, range(5))))
    disk.watch(path, "open")
    for n in (10, 11):
        run = Store(home)
        StatisticsFile(run).add(game(n))
        assert run.close() == []
    disk.mend()
    assert path.read_text() == before
    assert StatisticsFile(store).wait_for_summaries()["push", ""].played == 7
    store.unsaved()
    assert len(json.loads(path.read_text())["games"]) == 7
    assert list((home / "statistics").glob("waiting*")) == []
