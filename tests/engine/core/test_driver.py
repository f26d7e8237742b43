from dataclasses import dataclass

from engine.core.driver import Driver
from engine.core.match import Match
from engine.core.race import Plan
from engine.core.rules import Action, Outcome, Rules, Terms, refuse


@dataclass(frozen=True)
class Grab(Action):
    coin: int


class Coins(Rules):
    """The smallest race: the state is the list of coins that are left."""

    race = True
    countdown_ms = 1000
    terms = Terms(seats=2)

    def start(self, chance):
        return list(range(8))

    def to_act(self, state):
        return (0, 1) if state else ()

    def legal(self, state, seat):
        return [Grab(coin) for coin in state]

    def refusal(self, state, seat, action):
        return None if action.coin in state else refuse("gone")

    def apply(self, state, seat, action, chance, tell):
        state.remove(action.coin)

    def view(self, state, viewer):
        return tuple(state)

    def imagine(self, view, rng):
        return list(view)

    def outcome(self, state):
        return None if state else Outcome((), "empty", 8)


@dataclass
class Grabber:
    delay_ms: int
    end: int = 0  # of the row of coins

    def plan(self, view, legal):
        return Plan(self.delay_ms, legal[self.end] if legal else None)


def started(*racers, seed=1):
    match = Match(Coins(), seed)
    return match, Driver(match, dict(enumerate(racers)))


def test_a_racers_delay_counts_from_the_end_of_the_countdown():
    match, driver = started(Grabber(300))
    driver.advance(1299)
    assert (match.clock, match.log) == (299, [])
    driver.advance(1)
    assert match.log == [(300, 0, Grab(0))]


def test_the_race_is_the_same_however_time_is_sliced():
    logs = []
    for frame_ms in (1, 16, 5000):
        match, driver = started(Grabber(70), Grabber(110, -1))
        while match.waiting():
            driver.advance(frame_ms)
        logs.append((match.log, match.clock))
    assert logs[0] == logs[1] == logs[2]


def test_no_move_is_lost_when_two_arrive_together():
    match, driver = started(Grabber(100), Grabber(100, -1))
    driver.advance(1100)
    assert sorted(match.log) == [(100, 0, Grab(0)), (100, 1, Grab(7))]


def test_a_dead_heat_goes_by_lot_and_not_by_seat():
    firsts = []
    for seed in range(400):
        match, driver = started(Grabber(100), Grabber(100), seed=seed)
        driver.step()
        firsts.append(match.log[0].seat)
    assert 160 < sum(firsts) < 240


def test_a_plan_that_comes_too_late_is_made_anew():
    match, driver = started(Grabber(300))
    driver.advance(1100)
    match.submit(1, (Grab(0),))
    driver.advance(500)
    assert match.log == [(100, 1, Grab(0)), (600, 0, Grab(1))]


def test_a_race_resumes_from_its_queue():
    racers = (Grabber(70), Grabber(110, -1))
    match, driver = started(*racers)
    driver.advance(1250)
    resumed = Match(Coins(), 1)
    resumed.replay(match.log)
    resumed.clock = match.clock
    Driver(resumed, dict(enumerate(racers)), driver.queue).advance(1000)
    driver.advance(1000)
    assert resumed.log == match.log
    assert len(match.log) == 8


def test_time_passes_with_no_racers_and_with_one_that_never_waits():
    match, driver = started()
    driver.advance(1500)
    assert (driver.step(), match.clock) == (False, 500)
    match, driver = started(Grabber(0))
    driver.advance(1003)
    assert [entry.time for entry in match.log] == [1, 2, 3]
