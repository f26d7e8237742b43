"""The review of a race, against what the race's own events say."""

from collections import Counter

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.review.race import FAIR_MS
from engine.ai.worker import Thinker
from engine.core.match import Match
from engine.host.history import History
from engine.storage.save import Save
from tests.support import edition_of, setup_of


def test_every_play_and_every_moment_of_a_race_is_accounted_for():
    edition, fates = edition_of("space-dash"), Counter()
    for seed in range(1, 5):
        setup = setup_of("space-dash", "normal,hard,hard", seed)
        match = Match(rules := edition.rules(setup), seed)
        play_out(match, edition.bots(rules, setup), Budget())
        history = History(Save.of(edition, setup, match), Thinker())
        while not (found := history.appraisal(0)):
            history.advance(0)
        assert sum(found.spent_ms.values()) == match.clock
        assert len(found.made) == len(match.state.scores[0].played)
        assert all(play.open_ms >= FAIR_MS for play in found.missed)
        for play in found.made + found.missed:
            then = Match(rules, seed)
            then.replay(match.log[: play.position])
            then.clock = max(then.clock, 0)
            assert then.refusal(0, play.steps) is None
            assert play.idle_ms <= play.open_ms
            fates[play.fate] += 1
    assert fates["taken"] > 3
