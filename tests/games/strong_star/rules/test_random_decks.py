"""The contract that every game keeps, held over random legal decks, and over invented cards."""

from dataclasses import replace

import pytest

from engine.core.chance import Rng
from games.strong_star.content import Deck, Pool
from tests.games.strong_star import contract
from tests.games.strong_star.test_content import every_card_of_one_line
from tests.games.test_contract import (
    Played,
    test_a_view_and_its_events_do_not_change_with_what_the_seat_cannot_see,
    test_every_game_ends,
    test_imagine_agrees_with_its_view,
    test_legal_and_refusal_agree,
    test_no_card_appears_or_vanishes,
    test_the_log_and_the_content_survive_json,
    test_the_whole_game_can_be_told_in_words,
)
from tests.support import edition_of

__all__ = [
    "test_a_view_and_its_events_do_not_change_with_what_the_seat_cannot_see",
    "test_every_game_ends",
    "test_imagine_agrees_with_its_view",
    "test_legal_and_refusal_agree",
    "test_no_card_appears_or_vanishes",
    "test_the_log_and_the_content_survive_json",
    "test_the_whole_game_can_be_told_in_words",
]


def random_deck(pool, rng):
    stars, others = list(pool.stars), [*pool.grooves, *pool.equipment]
    rng.mix(stars)
    rng.mix(others)
    return Deck(name="Random", cards=tuple((stars[: 1 + rng.below(3)] + others)[:10]))


def invented_pool(rng):
    cards, sections = list(every_card_of_one_line()), {"stars": {}, "grooves": {}, "equipment": {}}
    rng.mix(cards)
    for number, (section, card) in enumerate(cards[:120]):
        sections[section][f"card_{number}"] = card
    return Pool(**sections)


def played(seed, kinds=("random", "normal", "easy")):
    rng, edition, seats = Rng(seed), edition_of("strong-star"), 2 + seed % 3
    pool = invented_pool(rng) if seed % 2 else edition.content.pool
    decks = {f"deck_{seat}": random_deck(pool, rng) for seat in range(seats)}
    box = replace(edition.content, pool=pool, decks=decks, headliners={})
    edition = replace(edition, content=box)
    setup = edition.seat([kinds[seat % len(kinds)] for seat in range(seats)], seed, {})
    return Played(edition, setup, contract)


@pytest.fixture(scope="module", params=range(4))
def game(request):
    return played(request.param)
