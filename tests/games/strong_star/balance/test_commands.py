"""`deck-search` and `deck-balance`, as a modder calls them."""

import re
from itertools import count

import pytest

from engine.cli.program import run
from games.strong_star import GAME
from games.strong_star.balance.measures import crowd, duels, first_seat_wins, knock_outs
from games.strong_star.balance.report import Report
from games.strong_star.balance.umpire import Finish, Umpire
from games.strong_star.content import Deck
from games.strong_star.deck_builder.deck_files import read_deck
from tests.games.strong_star.positions import FIRST_BOX, FIRST_DATA
from tests.support import edition_of

BOX = edition_of("strong-star").content


@pytest.fixture
def rigged(monkeypatch):
    """The deck with the most Stars wins by knock-out; of equals, the earliest seat by the deck."""

    def judge(self, fixture):
        stars = [sum(card in BOX.pool.stars for card in deck.cards) for deck in fixture.decks]
        return Finish(stars.index(max(stars)), len(set(stars)) > 1, early=False, turns=7)

    monkeypatch.setattr(Umpire, "judge", judge)


def test_a_reply_is_printed_as_a_deck_file_for_the_mods_pool(home, rigged, capsys, tmp_path):
    call = ["deck-search", "--games", "1000", "--against", "Solo Act", "--data", str(FIRST_DATA)]
    assert run([GAME], call) == 0
    found = capsys.readouterr().out.split("\n\n")
    assert found[0].startswith("# wins 100.0% of 200 fresh games against 1 deck\n")
    assert 2 <= len(found) - 1 < 8  # it stops once a reply gains little
    (tmp_path / "reply.yaml").write_text(found[0])
    assert read_deck(tmp_path / "reply.yaml", FIRST_BOX).fault is None


@pytest.mark.parametrize(
    ("against", "said"), [("big_bong", "did you mean 'big_bang'"), ("headliners", "no headliner")]
)
def test_a_field_that_is_not_there_is_named(home, rigged, capsys, tmp_path, against, said):
    (tmp_path / "strong-star").mkdir()
    (tmp_path / "strong-star/headliners.yaml").write_text("format: 1\nheadliners: {}")
    assert run([GAME], ["deck-search", "--against", against, "--data", str(tmp_path)]) == 2
    assert said in capsys.readouterr().err


def test_duels_and_crowds_are_counted_by_deck_and_by_seat(rigged):
    decks = {str(n): Deck(name="x", cards=tuple(BOX.pool.stars)[:n]) for n in (1, 2, 3)}
    played = duels(Umpire(BOX), decks | {"twin": decks["1"]}, ["13", ("1", "twin")], 4, count())
    assert played.shares["1"] == {"3": 0, "twin": 0.5}
    assert (played.overall("3"), first_seat_wins(played.games)) == (1, 0.75)
    assert knock_outs(played.games) == 0.5
    three = crowd(Umpire(BOX), decks, 3, 300, count())
    assert three.by_deck == {"1": 0, "2": 0, "3": 3}
    assert three.by_seat == pytest.approx([1, 1, 1], abs=0.2)


def test_the_report_finds_a_deck_for_every_card(rigged):
    rows = list(Report(Umpire(BOX), 2, 1).part("cards"))[1:]
    assert [row.split()[1] for row in rows] == BOX.pool.ids
    assert all(re.search(r"\d%", row) for row in rows)


def test_the_report_of_real_games_names_every_deck(home, capsys):
    assert run([GAME], ["deck-balance", "--games", "2", "--only", "ready", "--level", "easy"]) == 0
    out = capsys.readouterr().out
    assert all(f"| {deck.name} |" in out for deck in BOX.decks.values())
    assert "In 30 games the first seat wins" in out
