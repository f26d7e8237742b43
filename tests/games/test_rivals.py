"""The rivals' play, and the tournament that rates them."""

from dataclasses import replace
from itertools import pairwise

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.rival import PlayStyle
from engine.arena.strength import Strength
from engine.arena.tournament import Pairing, Tournament, ratings_from
from engine.catalogue.game import RIVALS
from engine.catalogue.library import Library
from engine.catalogue.styles import Styles
from engine.cli.program import run
from engine.content.errors import ContentError
from engine.core.match import Match
from games import CATALOGUE
from tests import sixth_game
from tests.sixth_game.test_opponents import EDITION as HIGH_CARD
from tests.support import FIVE, edition_of, setup_of

each_game = pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)


def played(edition, seats, limit=float("inf")):
    setup = edition.seat(seats, 1, {})
    match = Match(edition.rules(setup), 1)
    play_out(match, edition.bots(match.rules, setup), Budget(4), limit)
    return match


@each_game
def test_every_rival_plays_and_has_a_habit_and_a_higher_rating_than_the_last(game):
    edition, seats = edition_of(game.id), game.seats[-1]
    for first in range(0, len(RIVALS), seats):
        assert len(played(edition, (RIVALS * 2)[first : first + seats], limit=90).log) > 20
    habits = {(style.most, style.least) for style in edition.styles.rivals.values()}
    assert len(habits - {(None, None)}) == len(RIVALS)
    assert all(a < b for a, b in pairwise(edition.ratings.ratings[rival] for rival in RIVALS))


@each_game
def test_nova_is_hard(game):
    edition, seats = edition_of(game.id), game.seats[0]
    assert played(edition, ["nova"] * seats, 40).log == played(edition, ["hard"] * seats, 40).log


def test_a_new_game_gets_the_rivals_for_nothing():
    assert not sixth_game.GAME.traits
    assert played(HIGH_CARD, ["mira", "sirius"]).outcome
    assert HIGH_CARD.rating("mira") < HIGH_CARD.rating("normal") < HIGH_CARD.rating("hard")


def test_a_rival_with_no_tastes_makes_only_the_moves_of_its_levels():
    edition = replace(
        edition_of("push"), styles=Styles({"mira": PlayStyle(0), "orion": PlayStyle(0)})
    )
    assert played(edition, ["mira", "orion"]).log == played(edition, ["normal", "normal"]).log


def test_the_tournament_finds_a_taste_and_no_habit_where_there_is_none():
    bold, plain = PlayStyle(0, {"pushes": 0.3}, most="pushes"), PlayStyle(0, most="banks")
    edition = replace(edition_of("push"), styles=Styles({"mira": bold, "orion": plain}))
    tournament = Tournament(edition, 1, Budget(), jobs=1)
    tournament.pairing("orion", "mira", games=8)
    habit = tournament.habit("mira", bold, ["mira", "orion"])
    assert (habit.apart, habit.nearest) == (True, "orion")
    assert habit.mean > habit.their_mean + 0.15
    assert not tournament.habit("orion", PlayStyle(0, most="pushes"), ["mira", "orion"]).apart


def test_ratings_follow_elos_scale_at_any_number_of_seats():
    def pairing(stronger, weaker, seats, wins):
        strength = Strength()
        strength.add(wins)
        return Pairing(stronger, weaker, seats, strength)

    ten_to_one = pairing("b", "a", 2, [1] * 10 + [0]), pairing("c", "b", 3, [1] * 10 + [0] * 2)
    ratings = ratings_from([*ten_to_one, pairing("a", "z", 3, [1, 0, 0])], "a", 1000)
    assert ratings == {"a": 1000, "b": 1400, "c": 1800, "z": 1000}


def test_the_command_writes_ratings_that_a_mod_can_ship(tmp_path, capsys):
    file = tmp_path / "push/ratings.yaml"
    line = "tournament push --games 2 --jobs 1 --up-to orion -o"
    assert run(CATALOGUE, [*line.split(), str(file)]) == 0
    rating = Library(CATALOGUE, tmp_path).open(edition_of("push").game).rating("orion")
    assert f"| `orion` | {rating} | `mira` |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [("myra: {skill: 0}", "'mira'"), ("mira: {skill: 0, tastes: {pushs: 1}}", "'pushes'")],
)
def test_a_misspelt_style_is_named_with_the_nearest_word(tmp_path, line, cause):
    (tmp_path / "push").mkdir()
    (tmp_path / "push/rivals.yaml").write_text(f"format: 1\nrivals:\n  {line}\n")
    with pytest.raises(ContentError, match=f"rivals.yaml:3: .*{cause}"):
        Library(CATALOGUE, tmp_path).open(edition_of("push").game)


def test_a_rival_sits_on_the_command_line():
    assert [player.kind for player in setup_of("push", "mira,nova").players] == ["mira", "nova"]


def test_in_a_race_mira_fumbles_and_that_is_no_feint():
    tournament = Tournament(edition_of("space-dash"), 1, Budget(), jobs=1)
    tournament.pairing("sirius", "mira", games=6)
    shown = {key: frequency.mean for key, frequency in tournament.frequencies.items()}
    assert shown["mira", "fumbles"] > 0.12 > shown["sirius", "fumbles"]
    assert shown["sirius", "feints"] > 0.05 > shown["mira", "feints"]
