from statistics import mean

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.core.chance import Rng
from engine.core.driver import Driver
from engine.core.match import Match
from games.space_dash.bots.levels import EasyRacer, HardRacer, NormalRacer
from games.space_dash.rules.actions import CENTRE, PUT_BACK, Lift, Play
from games.space_dash.rules.events import Shifted, Turned
from tests.games.space_dash.positions import STUCK, card, listen, race, shift
from tests.support import edition_of, setup_of

RACERS = [EasyRacer, NormalRacer, HardRacer]


def plans(racer, match, count=40):
    bot = racer(match.rules, 0, Rng("plans"))
    return [bot.plan(match.view(0), match.legal(0)) for _ in range(count)]


def choices(racer, match):
    return {plan.action for plan in plans(racer, match)}


def raced(seats, seed, **options):
    edition, setup = edition_of("space-dash"), setup_of("space-dash", seats, seed, **options)
    match = Match(edition.rules(setup), seed)
    events, driver = listen(match), Driver(match, edition.bots(match.rules, setup))
    while driver.step():
        assert match.clock < 900_000
    return match, events


@pytest.mark.parametrize("seats", ["normal,easy,easy", "hard,normal,normal"])
def test_each_level_beats_two_seats_of_the_level_below(seats):
    assert sum(raced(seats, seed)[0].outcome.winners == (0,) for seed in range(24)) >= 18


def test_a_race_between_normal_seats_lasts_about_a_minute():
    races = [raced("normal,normal,normal,normal", seed)[0] for seed in range(15)]
    assert 50 < mean(match.outcome.stats["seconds"] for match in races) < 70


@pytest.mark.parametrize("build", ["next", "any"])
def test_no_opponent_shuttles_a_card(build):
    shifts = 0
    for seed in range(15):
        match, events = raced("easy,normal,hard", seed, build=build)
        again, seen = Match(match.rules, seed), [set() for _ in range(3)]
        for entry in match.log:
            before = again.state.tableaus[entry.seat]
            again.replay([entry])
            after = again.state.tableaus[entry.seat]
            if after != before:
                seen[entry.seat].add(before[:2])
                assert after[:2] not in seen[entry.seat] or again.state.jams
        shifts += sum(isinstance(event, Shifted) for event in events)
    assert shifts > 100


@pytest.mark.parametrize("racer", RACERS)
def test_an_opponent_digs_a_long_way_without_a_wasted_move(racer):
    match = race(["t1 / c2 q3 s4", "t3", "t2", "s1", "q4"], STUCK, STUCK)
    events, driver = listen(match), Driver(match, {0: racer(match.rules, 0, Rng(1))})
    while not any(isinstance(event, Turned) for event in events):
        assert driver.step() and match.clock < 200_000
    assert sum(isinstance(event, Shifted) for event in events) == 3


@pytest.mark.parametrize("racer", RACERS)
def test_an_opponent_makes_no_move_that_leads_nowhere(racer):
    assert choices(racer, race(["c1 q2", "s1", "t3"])) == {None}


def test_an_opponent_steps_back_only_when_nobody_can_do_anything_else():
    for rivals, expected in (([], None), ([STUCK, STUCK], Lift(1, 0))):
        match = race(["c2 q3", "t2", "c4", "q4", "s4"], *rivals, centre="c3")
        shift(match, 0, 0, 1)
        match.state.centre[0] = card("t3")  # as if a rival had got there first
        assert choices(HardRacer, match) == {expected}


def test_easy_overlooks_ways_and_does_not_mind_which_pile_it_opens():
    assert choices(EasyRacer, race(["c1 / q1", "s1 s2 s3 / t1", "", "c3", "c4"])) == {
        None,
        Lift(0, 2),
        Lift(1, 2),
    }


def test_normal_works_on_its_deepest_pile():
    match = race(["c1 / q4", "s1 s2 s3 / t4"], centre="q5 t5")
    assert choices(NormalRacer, match) == {Lift(1, CENTRE)}


def test_hard_plays_first_what_a_rival_could_take_unless_that_race_is_lost():
    match = race(["c1 / q4", "s1 s2 s3 / t4"], ["q4", "c1"], centre="q5 t5")
    assert choices(HardRacer, match) == {Lift(0, CENTRE)}
    match.submit(1, (Lift(0, CENTRE),))
    assert choices(HardRacer, match) == {Lift(1, CENTRE)}


def test_noticing_takes_longer_with_more_piles_to_scan():
    few, many = (race(["c4"], centre=centre) for centre in ("c5", "c5 " + "q5 " * 10))
    quick, slow = (mean(plan.delay_ms for plan in plans(NormalRacer, m)) for m in (few, many))
    assert slow - quick == pytest.approx(10 * few.rules.timing.normal.scan_ms, rel=0.15)


def test_a_racer_can_finish_a_move_that_a_human_began():
    match = race(["c4", "q1", "s1", "t1", "c1"], centre="c5")
    match.submit(0, (Lift(0),))
    assert choices(NormalRacer, match) == {Play(0)}
    match.submit(0, (PUT_BACK, Lift(1)))
    assert choices(NormalRacer, match) == {PUT_BACK}


def test_a_seats_number_gives_no_edge():
    """With decks and racers moved round the table, the same race is run from the other seats."""
    edition, setup = edition_of("space-dash"), setup_of("space-dash", "normal,normal,normal")
    rules, agreed = edition.rules(setup), 0
    for seed in range(12):
        deal, winners = Match(rules, seed).chance.results, []
        for turn in (0, 1):
            decks = {f"deck:{(seat + turn) % 3}": deal[f"deck:{seat}"] for seat in range(3)}
            racers = {
                (s + turn) % 3: NormalRacer(rules, (s + turn) % 3, Rng(seed, s)) for s in range(3)
            }
            match = Match(rules, seed, recorded=decks)
            play_out(match, racers, Budget())
            winners.append(((match.outcome.winners[0] - turn) % 3, match.clock))
        agreed += winners[0] == winners[1]
    assert agreed >= 10  # a dead heat or a regroup draws on chance that stays with the seat
