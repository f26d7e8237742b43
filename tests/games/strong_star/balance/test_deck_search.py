"""The search is held to decks whose worth is known, so that no game need be played."""

from dataclasses import replace

import pytest

from engine.core.chance import Rng
from games.strong_star.balance.deck_search import DeckSearch, neighbours, replies
from games.strong_star.balance.umpire import Finish, Fixture, Stream, Umpire
from games.strong_star.bots.levels import EasyBot
from games.strong_star.content import check_deck
from tests.games.strong_star.positions import FIRST_BOX
from tests.support import edition_of

BOX = edition_of("strong-star").content
SECRET = {"kit_kuiper", "hex_redshift", "mosh_pit", "key_change", "pyro_rig", "twin_neck"}


class Loaded(Umpire):
    """Each secret card adds eight points to a deck's chance."""

    def judge(self, fixture):
        first, second = (len(SECRET & set(deck.cards)) for deck in fixture.decks)
        lost = Stream(fixture.seed).random() > 0.5 + 0.08 * (first - second)
        return Finish(int(lost), knock_out=True, early=False, turns=7)


def test_it_finds_the_cards_that_win_within_its_games():
    umpire, played = Loaded(BOX), []
    umpire.progress = played.append
    deck = DeckSearch(umpire, list(BOX.decks.values()), Rng(1)).best_replies(8000)[0]
    assert set(deck.cards) >= SECRET
    assert 7000 < sum(played) <= 8000
    check_deck(deck, BOX.pool, BOX.limits)


def test_each_reply_joins_the_field():
    found = replies(Loaded(BOX), [BOX.decks["big_bang"]], 4000, Rng(1))
    assert next(found).share > 0.85 > next(found).share


@pytest.mark.parametrize("limits", [{"most_stars": 1}, {"fewest_stars": 4, "most_stars": 5}])
def test_it_keeps_to_a_mods_limits(limits):
    box = replace(BOX, limits=replace(BOX.limits, **limits))
    for deck in DeckSearch(Loaded(box), [BOX.decks["solo_act"]], Rng(1)).best_replies(1000)[:1]:
        check_deck(deck, box.pool, box.limits)


def test_every_neighbour_is_legal_and_different():
    deck = BOX.decks["big_bang"]
    near = list(neighbours(BOX, replace(deck, crowd_opening=())))
    for other in near:
        check_deck(other, BOX.pool, BOX.limits)
        assert other.opening
        assert (other.cards, other.opening) != (deck.cards, deck.opening)
    assert {card for other in near for card in other.cards} == set(BOX.pool.ids)


def test_it_beats_the_first_pools_ready_decks_in_real_games():
    umpire = Umpire(FIRST_BOX, EasyBot)  # which plays many times as fast
    found = next(replies(umpire, list(FIRST_BOX.decks.values()), 300, Rng(1)))
    assert found.share > 0.6


def test_a_game_depends_on_its_seed_alone():
    games = [Fixture(tuple(BOX.decks.values())[:3], seed) for seed in range(6)]
    finishes = Umpire(BOX).play(games)
    assert finishes == Umpire(BOX).play(games[::-1])[::-1]
    assert len(set(finishes)) > 1
