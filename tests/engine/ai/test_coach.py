"""The coach, on games small enough to solve by eye."""

from concurrent.futures import Future

import pytest

from engine.ai.bot import Budget
from engine.ai.guide import Guide
from engine.ai.review.analysis import Analysis
from engine.ai.review.coach import Coach
from engine.ai.review.decisions import decisions_of
from engine.ai.review.summary import appraise
from engine.ai.search import Searcher
from engine.ai.worker import Thinker
from engine.core.match import Match
from tests.engine.toy_games import Say, ToyRules, coin, die, secret, turn, window

EVEN = die(0, 1)


def played(tree, *moves, stacked=None):
    """Each move is a seat and its words."""
    match = Match(ToyRules(tree), 1, stacked=stacked)
    for seat, *words in moves:
        assert match.submit(seat, tuple(map(Say, words))) is None
    return match


def analysis_of(match, thinker=None):
    coach = Coach(match.rules, Guide, Searcher(), Budget(1000))
    return Analysis(coach, match, thinker or Thinker(), [0, 1])


def finished(analysis, result=None):
    for _ in range(1000):
        analysis.advance()
    assert analysis.done
    return appraise(analysis, 0, 2, 99, result)


def shown(appraisal, kind="mistake"):
    return [finding.verdict for finding in appraisal.findings if finding.kind == kind]


def test_a_decision_is_a_whole_move_in_which_there_was_a_choice():
    last = turn(0, x_=turn(0, y=0), z=1)
    tree = turn(0, only=turn(1, a=window(0, no=last), b=0))
    match = played(tree, (0, "only"), (1, "a"), (0, "x,", "y"))
    (decision,) = decisions_of(match, 0)
    assert (decision.position, decision.played) == (3, (Say("x,"), Say("y")))


def test_secret_orders_are_both_judged_from_before_either_was_given():
    tree = secret({0: "ab", 1: "xy"}, {"ax": 0})
    match = played(tree, (1, "x"), (0, "a"))
    assert [decisions_of(match, seat)[0].position for seat in (0, 1)] == [0, 0]


def test_it_names_the_three_costliest_mistakes_in_order_with_the_better_move():
    # Going on always risks more than leaving does, each time by another amount.
    tree = 1
    for wins in (4, 5, 12, 13, 24):
        tree = turn(0, on=tree, leave=die(*[0] * wins, *[1] * (24 - wins)))
    appraisal = finished(analysis_of(played(tree, *[(0, "on")] * 5)))
    assert appraisal.judged == 5
    assert {verdict.other for verdict in shown(appraisal)} == {(Say("leave"),)}
    assert [verdict.decision.position for verdict in shown(appraisal)] == [0, 2, 4]


def test_a_sound_move_that_lost_is_no_mistake_and_a_lucky_one_is():
    tree = turn(0, sound=die(0, 0, 0, 1), rash=die(0, 1, 1, 1))
    unlucky = played(tree, (0, "sound"), stacked={"die": ["1"]})
    lucky = played(tree, (0, "rash"), stacked={"die": ["0"]})
    assert (unlucky.outcome.winners, lucky.outcome.winners) == ((1,), (0,))
    assert not finished(analysis_of(unlucky)).mistakes
    (mistake,) = finished(analysis_of(lucky)).mistakes
    assert mistake.played_chance == pytest.approx(0.25, abs=0.1)  # three errors of 150 worlds
    assert 0.4 < mistake.cost < 0.6


def test_it_is_silent_about_even_guesses_however_many_there_are():
    tree = EVEN
    for _ in range(20):
        tree = turn(0, heads=coin(0, 1), tails=coin(1, 0), on=die(tree, 0, 1))
    for first in ("heads", "tails"):
        assert not finished(analysis_of(played(tree, (0, first)))).mistakes


def test_a_handful_of_worlds_that_agree_do_not_make_it_sure():
    match = played(turn(0, a=1, b=0), (0, "a"))
    (decision,) = decisions_of(match, 0)
    for simulations, sure in ((4, False), (60, True)):
        coach = Coach(match.rules, Guide, Searcher(), Budget(simulations))
        assert coach.glance(decision).mistaken == sure


def test_a_faultless_game_still_has_its_best_move_and_its_closest_call():
    tree = turn(0, right=turn(0, heads=EVEN, tails=die(0, 0, 0, 1, 1, 1, 0)), wrong=1)
    appraisal = finished(analysis_of(played(tree, (0, "right"), (0, "tails"))))
    assert appraisal.accuracy == 1
    found = [(kind, verdict.decision.position) for kind, verdict in appraisal.findings]
    assert found == [("close", 1), ("best", 0)]


def test_accuracy_leaves_out_choices_in_which_every_move_was_as_good():
    class Seeing(Guide):
        def glance(self, state, seat, rng):
            worths = {"same": 0.5, "alike": 0.505, "right": 0.5, "wrong": 0.1}
            return {(step,): worths[step.word] for step in self.rules.legal(state, seat)}

    last = turn(0, right=0, wrong=1)
    tree = turn(0, same=turn(0, right=last, wrong=1), alike=1)
    match = played(tree, (0, "same"), (0, "right"), (0, "wrong"))
    coach = Coach(match.rules, Seeing, Searcher(), Budget(1000))
    appraisal = finished(Analysis(coach, match, Thinker(), [0]))
    assert (appraisal.judged, appraisal.mattered, appraisal.accuracy) == (3, 2, 0.5)


def appraised_by(guide, match, result=None):
    coach = Coach(match.rules, guide, Searcher(), Budget(1000))
    return finished(Analysis(coach, match, Thinker(), [0]), result)


class Moody(Guide):
    def glance(self, state, seat, rng):
        worths = {"a": 0.8, "b": 0.1, "c": 0.3, "d": 0.1}
        return {(step,): worths[step.word] for step in self.rules.legal(state, seat)}


def test_a_change_of_the_coachs_mind_is_no_luck_where_nothing_was_learnt():
    class Unsurprised(Moody):
        def learnt(self, view):
            return "nothing"

    match = played(turn(0, a=turn(0, c=0, d=1), b=1), (0, "a"), (0, "c"))
    assert appraised_by(Moody, match).luck == pytest.approx(-0.5)
    assert appraised_by(Unsurprised, match).luck == 0


def test_a_move_that_the_table_made_unasked_is_neither_praised_nor_counted():
    class Unasked(Moody):
        def unasked(self, view, move):
            return move == (Say("a"),)

    match = played(turn(0, a=turn(0, c=0, d=1), b=1), (0, "a"), (0, "c"))
    appraisal = appraised_by(Unasked, match)
    assert (appraisal.judged, appraisal.mattered, appraisal.unjudged) == (1, 1, 0)
    assert [each.verdict.decision.played for each in appraisal.findings] == [(Say("c"),)]


@pytest.mark.parametrize(("ending", "mistakes"), [(0, 1), (1, 0)])
def test_a_rivals_move_that_a_rough_glance_blames_is_studied_before_it_counts(ending, mistakes):
    class Rough(Moody):
        blur = 0.4

    match = played(turn(0, a=turn(1, a=1, b=ending), b=1), (0, "a"), (1, "b"))
    assert appraised_by(Rough, match).rivals_mistakes == mistakes


def test_a_gap_within_the_guides_own_misjudgment_is_no_mistake():
    class Doubtful(Guide):
        def misjudgment(self, view):
            return 0.25

    match = played(turn(0, a=EVEN, b=0), (0, "a"))
    assert [len(appraised_by(guide, match).mistakes) for guide in (Guide, Doubtful)] == [1, 0]


def test_a_rivals_blunder_is_not_called_luck_and_a_roll_is():
    gift = played(turn(0, a=turn(1, throw=0, win=1), b=1), (0, "a"), (1, "throw"))
    appraisal = finished(analysis_of(gift), result=1)
    assert appraisal.rivals_mistakes == 1
    assert abs(appraisal.luck) < 0.3
    roll = played(turn(0, a=die(0, 1, 1, 1), b=1), (0, "a"), stacked={"die": ["0"]})
    appraisal = finished(analysis_of(roll), result=1)
    assert (appraisal.rivals_mistakes, appraisal.luck) == (0, pytest.approx(0.75, abs=0.15))


def test_following_a_game_through_an_undo_ends_in_the_verdicts_of_the_finished_game():
    tree = turn(0, a=turn(0, a=1, b=0), b=turn(0, c=1, d=EVEN))
    match = played(tree, (0, "a"), (0, "a"))
    following = analysis_of(match)
    before = finished(following)
    match.rewind(0)
    for word in "bc":
        match.submit(0, (Say(word),))
    assert not following.done
    assert before != finished(following) == finished(analysis_of(match))


class Slow(Thinker):
    def submit(self, job, fallback, seconds):
        self.job, self.fallback, self.answer = job, fallback, Future()
        return self.answer


def test_it_never_waits_and_a_dead_worker_costs_one_decision():
    thinker = Slow()
    match = played(turn(0, a=turn(0, a=1, b=0), b=1), (0, "a"), (0, "a"))
    analysis = analysis_of(match, thinker)
    assert analysis.advance()
    assert not analysis.advance()
    thinker.answer.set_result(thinker.fallback())
    progress = []
    while analysis.advance() and not analysis.done:
        progress.append(analysis.progress)
        thinker.answer.set_result(thinker.job())
    appraisal = finished(analysis)
    assert (appraisal.unjudged, len(appraisal.mistakes)) == (1, 1)
    assert 0 < progress[0] < progress[1] < analysis.progress == 1


def test_a_move_that_loses_at_once_is_given_no_chance_however_hopeful_the_glance():
    class Hopeful(Guide):
        def glance(self, state, seat, rng):
            return {(Say("fight"),): 0.9, (Say("yield"),): 0.0}

    match = played(turn(0, fight=EVEN, **{"yield": 1}), (0, "yield"))
    coach = Coach(match.rules, Hopeful, Searcher(), Budget(1000))
    verdict = coach.study(coach.glance(decisions_of(match, 0)[0]))
    assert verdict.played_chance == 0
    assert verdict.other_chance == pytest.approx(0.5, abs=0.15)
