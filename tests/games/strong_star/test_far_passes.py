"""A pass that is sent ahead to a far host is the one that the table would have made."""

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.match import Match
from tests.support import edition_of, setup_of


def test_a_seat_that_is_asked_later_knows_at_once_whether_it_will_pass():
    edition, setup = edition_of("strong-star"), setup_of("strong-star", 4, seed=2)
    played, match = (Match(edition.rules(setup), setup.seed) for _ in range(2))
    play_out(played, edition.bots(played.rules, setup), Budget(1), limit=150)
    table, foreseen, met = (
        edition.game.table()(edition.words(match.rules, setup.players), {}),
        {},
        [],
    )
    for entry in played.log:
        if window := match.window:
            if entry.seat == window.asked[0]:
                foreseen = {seat: table.passes(match.view(seat)) for seat in window.asked[1:]}
            else:
                met.append((foreseen[entry.seat], table.passes(match.view(entry.seat))))
        match.replay([entry])
    assert set(met) == {(True, True), (False, False)}
