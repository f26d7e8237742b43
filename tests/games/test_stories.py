"""What the results say of a game agrees with that game's own events."""

import itertools
import math
from collections import Counter, defaultdict
from functools import cache
from types import SimpleNamespace

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.worker import Thinker
from engine.content.source import DataSource
from engine.core.match import Match
from engine.core.rules import ALL_OPEN
from engine.host.chronicle import Chronicle
from engine.host.local import join
from engine.host.play import PlayHost
from games import CATALOGUE
from tests.support import edition_of, frames_of

SEEDS = range(1, 5)
GAMES = [game.id for game in CATALOGUE if game.story]


@cache
def told(game_id, seed):
    """A whole game as it was heard while it was played, and its story as read afterwards."""
    edition = edition_of(game_id)
    seats = edition.game.seats[-(seed % 2)]
    setup = edition.seat(["human"] + ["easy"] * (seats - 1), seed, {})
    match = Match(edition.rules(setup), seed)
    host, frames = PlayHost(edition, setup, match, Thinker()), frames_of(match, ALL_OPEN)
    bots = edition.bots(match.rules, edition.seat(["easy"] * seats, seed, {}))
    play_out(match, bots, Budget(2))
    client = join(host, (0,))
    chronicle = Chronicle(client, edition.game.story(client.words))
    while not chronicle.done:
        chronicle.read(37)
    return SimpleNamespace(
        match=match,
        seats=range(seats),
        frames=frames,
        chronicle=chronicle,
        race=chronicle.race,
        of=lambda *kinds: [f.event for f in frames if type(f.event).__name__ in kinds],
        facts=lambda kind: {f.seat: f.value for f in chronicle.story.facts if f.kind == kind},
    )


def greatest(pairs):
    best = {}
    for seat, value in pairs:
        if value > best.get(seat, 0):
            best[seat] = value
    return best


def sums(pairs):
    total = Counter()
    for seat, value in pairs:
        total[seat] += value
    return +total


def counts(events):
    return Counter(event.seat for event in events)


@pytest.mark.parametrize("seed", SEEDS)
def test_push(seed):
    game = told("push", seed)
    points = [0 for _ in game.seats]
    race = [tuple(points)]
    for event in game.of("Took", "Lost", "TurnBegan"):
        if type(event).__name__ == "TurnBegan":
            race.append(tuple(points))
        else:
            points[event.seat] += event.points * (1 if type(event).__name__ == "Took" else -1)
    assert game.race == [*race, tuple(points)]
    assert len(game.race) - 1 == game.match.outcome.turns
    for fact, kind in (("column", "Took"), ("bank", "Banked"), ("roll", "Lost")):
        assert game.facts(fact) == greatest((e.seat, e.points) for e in game.of(kind))
    assert game.facts("busts") == counts(game.of("Busted"))
    runs = itertools.groupby(game.of("Placed", "TurnBegan"), lambda e: (type(e).__name__, e.seat))
    pushes = ((seat, len(list(run))) for (kind, seat), run in runs if kind == "Placed")
    assert game.facts("push") == greatest(pushes)
    for fact in game.chronicle.story.facts:
        if fact.kind == "column":
            assert sum(int(card.numeral or 0) for card in fact.pictures) == fact.value


@pytest.mark.parametrize("seed", SEEDS)
def test_space_rush(seed):
    game = told("space-rush", seed)
    ends = {frame.view.round: frame.view.teams for frame in game.frames}
    assert game.race[1:] == [tuple(team.bit_count() for team in ends[n]) for n in sorted(ends)]
    assert [game.race[-1][event.seat] for event in game.of("Eliminated")] == [0] * len(
        game.of("Eliminated")
    )
    kinds = {"hits": "Destroyed", "thefts": "Stole", "strikes": "Launched", "survivals": "Survived"}
    for fact, kind in kinds.items():
        assert game.facts(fact) == counts(game.of(kind))
    assert game.facts("defences") == Counter(e.attack.target for e in game.of("Defended"))
    assert game.facts("losses") == Counter(e.attack.target for e in game.of("Destroyed", "Stole"))
    completed = [f for f in reversed(game.frames) if type(f.event).__name__ == "Completed"]
    rounds = {f.seat: f.figure for f in game.chronicle.story.facts if f.kind == "team"}
    assert rounds == {frame.event.seat: str(frame.view.round) for frame in completed}


@pytest.mark.parametrize("seed", SEEDS)
def test_space_dash(seed):
    game = told("space-dash", seed)
    times = defaultdict(list)
    for event, view in game.frames:
        if type(event).__name__ == "Played":
            times[event.seat].append(view.clock_ms)
    dealt = len(game.match.rules.cards.all)
    assert game.race == [
        tuple(dealt - sum(0 < time <= 1000 * second for time in times[seat]) for seat in game.seats)
        for second in range(math.ceil(game.match.clock / 1000) + 1)
    ]
    assert game.facts("launches") == counts(game.of("Launched"))
    assert game.facts("bounces") == counts(game.of("Bounced"))
    assert game.facts("jams").get(None, 0) == game.match.outcome.stats["jams"]
    runs = ((s, sum(0 <= t - u < 10_000 for u in times[s])) for s in times for t in times[s])
    assert game.facts("burst") == greatest(run for run in runs if run[1] > 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_astral_war(seed):
    game = told("astral-war", seed)
    worths, race = list(game.race[0]), [game.race[0]]
    for event in game.of("Earned", "Captured", "Returned", "TurnBegan"):
        match type(event).__name__:
            case "Earned":
                worths[event.seat] += event.amount
            case "Captured" if event.former >= 0:
                worths[event.former] -= event.held
            case "Returned":
                worths[event.seat] -= event.cargo * event.lost
            case "TurnBegan":
                race.append(tuple(worths))
    assert game.race == [*race, tuple(worths)]
    assert game.facts("offer") == greatest((e.seat, e.cargo) for e in game.of("Captured"))
    assert game.facts("captures") == counts(game.of("Captured"))
    assert game.facts("mined") == sums((e.seat, e.amount) for e in game.of("Earned"))
    assert game.facts("decoys") == sums((e.seat, len(e.routes)) for e in game.of("Fizzled"))


@pytest.mark.parametrize("seed", SEEDS)
def test_strong_star(seed):
    game = told("strong-star", seed)
    ends = {f.view.table.round * bool(f.view.table.turns): f.view.table for f in game.frames}
    assert game.race == [tuple(sum(b.remaining()) for b in ends[n].bands) for n in sorted(ends)]
    assert min(game.race[0]) > 0
    assert game.facts("hit") == greatest((e.by, e.n) for e in game.of("Hit"))
    lines = game.of("Affected")
    hurt = game.of("Hit") + [e for e in lines if e.effect.do == "damage" and e.by != e.seat]
    assert game.facts("damage") == sums((e.by, e.n) for e in hurt)
    assert game.facts("healing") == sums((e.seat, e.n) for e in lines if e.effect.do == "heal")
    assert sum(game.facts("instants").values()) == game.match.outcome.stats["instants"]
    assert sum(game.facts("felled").values()) <= len(game.of("Fell"))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game_id", GAMES)
def test_the_turning_point_is_where_the_winner_went_ahead_for_good(game_id, seed):
    game = told(game_id, seed)
    winner = game.match.outcome.winners[0]
    point = game.chronicle.turning_point(winner)
    best = min if game.chronicle.story.lowest_wins else max
    ahead = [lap[winner] == best(lap) and lap.count(best(lap)) == 1 for lap in game.race]
    if point.lead == "taken":
        assert (ahead[point.lap - 1], all(ahead[point.lap :])) == (False, True)
    elif point.lead == "held":
        assert all(ahead[1:])
    else:
        assert (point.lap, all(ahead[-2:])) == (len(ahead) - 1, False)
    gains = point.incident.gains
    assert gains.get(winner, 0) > 0 or any(gains[seat] < 0 for seat in gains if seat != winner)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game_id", GAMES)
def test_there_are_three_different_facts_with_pictures(game_id, seed):
    facts = told(game_id, seed).chronicle.best_facts(3, (0,))
    assert len({fact.kind for fact in facts}) == 3
    assert all(DataSource().sprite(picture.sprite) for fact in facts for picture in fact.pictures)
