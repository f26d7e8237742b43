from datetime import date, timedelta

import pytest

from engine.career.daily import deal_of, load_rota
from engine.career.days import DayPlayed, Days, Showing
from engine.career.dealing import daily_game
from engine.catalogue.library import Library
from games import CATALOGUE
from tests.engine.career.playing import Folder

FIRST = date(2027, 3, 1)
DAY = 24 * 3600
A_RACE = date(2027, 1, 1)


def day(number):
    return FIRST + timedelta(days=number)


def played(*entries):
    """Each is a day's number, or that with its moment in days and its zone in hours."""
    days = Days()
    for entry in entries:
        number, when, zone = entry if isinstance(entry, tuple) else (entry, entry, 0)
        result = DayPlayed("push", 2e9 + when * DAY, zone * 60, Showing(True, 1))
        days = days.adding(day(number).isoformat(), result)
    return days


@pytest.mark.parametrize(("today", "streak"), [(2, 3), (3, 3), (4, 0)])
def test_a_streak_stands_until_a_whole_day_is_missed(today, streak):
    assert played(0, 1, 2).streak(day(today)) == streak


def test_a_missed_day_ends_a_streak_but_not_the_best():
    days = played(0, 1, 2, 4, 5)
    assert (days.streak(day(5)), days.best_streak()) == (2, 3)


def test_a_date_that_was_skipped_by_flying_east_is_not_missed():
    assert played((0, 0, -8), (1, 1, -8), (3, 2.2, 12)).streak(day(3)) == 4
    assert played((0, 0, -8), (1, 1, -8), (3, 3.5, 12)).streak(day(3)) == 1


def test_a_clock_that_is_set_back_leaves_the_streak():
    assert played(0, 1, 2).streak(day(-400)) == 3


@pytest.mark.parametrize("wrong", [365, -9000])
def test_days_played_by_a_wrong_clock_count_once_it_is_right(wrong):
    days = played(0, 1, wrong + 2, wrong + 3, 4)
    assert days.streak(day(4)) == 5
    assert days.on(day(wrong + 2))
    assert played(0, 1, wrong + 2, 4).streak(day(4)) == 1  # one day really was missed


def test_the_deal_is_fixed_by_the_date_whatever_the_mods(home):
    (home / "mods/push").mkdir(parents=True)
    installed = Library(CATALOGUE)
    deck = installed.source().find("push/deck.yaml").read_text()
    (home / "mods/push/deck.yaml").write_text(deck.replace("rolls: 18", "rolls: 2"))
    modded = Library(CATALOGUE, None, home)
    edition, setup = deal_of(modded, load_rota(modded), date(2027, 1, 4))
    assert (edition.game.id, edition.content.rolls, setup.seed) == ("push", 18, 1016095832994227)
    games = {load_rota(installed).on(day(n)).game for n in range(5)}
    assert len(games) == 5


def test_only_the_first_try_counts_and_practice_never_does(home):
    folder = Folder(home)
    deal = (folder.library, folder.career.profile, load_rota(folder.library), A_RACE)
    assert folder.play(daily_game(*deal, counted=False)).unrated == "practice"
    assert folder.career.ledger.days.value.played == {}
    assert not folder.finish(daily_game(*deal, counted=True).given_up()).reckoning.won
    assert folder.play(daily_game(*deal, counted=True)).reckoning.won
    assert not Folder(home).career.ledger.days.value.on(A_RACE).showing.won
