"""Change everything that a seat cannot see, and its opponents and its coach say the same."""

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import decide, play_out
from engine.ai.review.coach import Decision
from engine.core.chance import Rng
from engine.core.match import Match
from games import CATALOGUE
from tests.games.test_contract import kit_of
from tests.support import edition_of, setup_of

BUDGET = Budget(16)
POSITIONS = 12
LEVELS = [(game.id, level) for game in CATALOGUE for level in game.levels if level != "random"]
LEVELS += [(game.id, rival) for game in CATALOGUE for rival in ("lyra", "sirius")]


def twins(game_id):
    """Pairs of matches, from all through a game, that differ in all that `seat` cannot see."""
    edition, rng = edition_of(game_id), Rng("twins")
    setup = setup_of(game_id, ",".join(["normal"] * edition.game.default_seats))
    rules = edition.rules(setup)
    played, match, twin = (Match(rules, setup.seed + n) for n in (0, 0, 1))
    play_out(played, edition.bots(rules, setup), BUDGET, limit=400)
    wait = found = 0
    for entry in played.log:
        wait -= 1
        if wait < 0 and len(match.legal(entry.seat)) > 1:
            twin.state, twin.clock = match.state.copy(), match.clock
            kit_of(game_id).scramble(rules, twin.state, entry.seat, rng)
            if twin.state != match.state:
                wait, found = len(played.log) // POSITIONS, found + 1
                yield match, twin, entry.seat
        match.replay([entry])
    assert found >= 3


def choice(maker, match, seat):
    bot = maker(match.rules, seat, Rng("the same thoughts"))
    if match.rules.race:
        return bot.plan(match.view(seat), match.legal(seat))
    return decide(bot, match, seat, BUDGET)


@pytest.mark.parametrize(("game_id", "level"), LEVELS)
def test_a_choice_does_not_change_with_what_the_bot_cannot_see(game_id, level):
    maker = edition_of(game_id).opponent(level)
    for match, twin, seat in twins(game_id):
        assert choice(maker, twin, seat) == choice(maker, match, seat)


@pytest.mark.parametrize("game", [g for g in CATALOGUE if not g.race], ids=lambda game: game.id)
def test_a_verdict_does_not_change_with_what_the_player_could_not_see(game):
    for match, twin, seat in twins(game.id):
        edition, rng = edition_of(game.id), Rng("played")
        played = rng.choice(list(edition.guide(match.rules).moves(match.state, seat, rng)))
        coach = edition.coach(match.rules, Budget(4))
        first, second = (
            coach.glance(Decision(0, seat, each.view(seat), played)) for each in (match, twin)
        )
        assert first == second


def test_these_twins_would_catch_a_bot_that_peeked():
    assert any(match.state.deck[-1] != twin.state.deck[-1] for match, twin, _ in twins("push"))
