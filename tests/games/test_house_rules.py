"""Every level plays every setting, and the rule book knows the settings that it speaks of."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.match import Match
from games import CATALOGUE
from tests.support import edition_of

ACTIONS = 400


def settings():
    for game in CATALOGUE:
        yield pytest.param(game, {"rules": "printed"}, id=f"{game.id}-printed")
        for option in game.options:
            for choice in option.choices[1:] if option.printed else ():
                asked = {option.key: option.for_all(choice, game.seats[0])}
                yield pytest.param(game, asked, id=f"{game.id}-{option.key}={choice}")


@pytest.mark.parametrize(("game", "asked"), list(settings()))
def test_every_level_plays_every_setting(game, asked):
    edition, seats = edition_of(game.id), game.seats[0]
    for pair in (("hard", "random"), ("normal", "easy")):
        setup = edition.seat([pair[seat % 2] for seat in range(seats)], 1, asked)
        match = Match(edition.rules(setup), setup.seed)
        play_out(match, edition.bots(match.rules, setup), Budget(2), ACTIONS)
        assert match.outcome or len(match.log) >= ACTIONS
        assert {entry.seat for entry in match.log} == set(range(seats))


@pytest.mark.parametrize("game", CATALOGUE, ids=lambda game: game.id)
def test_every_amendment_to_the_rule_book_is_for_a_real_setting(game):
    edition = edition_of(game.id)
    for page in edition.rulebook.pages:
        for amendment in page.amendments:
            setup = edition.seat(["random"] * game.seats[0], 1, {amendment.option: amendment.value})
            assert amendment.text in page.under(setup.options).text
