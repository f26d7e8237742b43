from collections import Counter
from itertools import count

import pytest

from engine.ai.bot import Budget, RandomBot
from engine.ai.search import Search
from engine.core.chance import Rng
from games.astral_war.bots.guide import AstralGuide
from games.astral_war.bots.levels import EasyBot, HardBot, NormalBot
from games.astral_war.rules.actions import LAUNCH
from tests.games.astral_war.positions import Scene, steps
from tests.games.astral_war.sparring import Rush, Turtle, series, wins

BUDGET = Budget(300)
STANDOFF = ("p8 a0 d3 f0 g12", "P8 B0 D4 F0 G12")
MIRRORED = (12,)  # seeds on which the sides open alike


def choice(maker, scene, seed=0, budget=BUDGET):
    bot = maker(scene.rules, 0, Rng(seed))
    return bot.choose(scene.match.view(0), scene.match.legal(0), budget)


def orders(maker, scene, seed):
    return maker(scene.rules, 0, Rng(seed)).orders(scene.match.view(0), BUDGET)


@pytest.mark.parametrize("rival", [RandomBot, Rush, Turtle])
def test_normal_beats_a_fixed_plan(rival):
    assert wins(NormalBot, rival, 4) >= 3


@pytest.mark.parametrize("script", [Rush, Turtle])
def test_the_fixed_plans_are_real_opponents(script):
    assert wins(script, RandomBot, 4) >= 3


@pytest.mark.parametrize("maker", [EasyBot, NormalBot, HardBot])
def test_an_opponent_chooses_alike_whatever_the_hidden_orders_are(maker):
    one = Scene(*STANDOFF).show("gX 12, gF 1, df", "GX 11, Gf 1, DG")
    other = Scene(*STANDOFF).show("gX 12, gF 1, df", "DG 4, Gf all, GX")
    other.give(1, *steps("Gf 2, GX 9, DG"), LAUNCH)
    assert choice(maker, one) == choice(maker, other)


@pytest.mark.parametrize("maker", [EasyBot, NormalBot, HardBot])
def test_an_opponent_mixes_its_plans_and_bluffs(maker):
    position = ("p6 d9", "P6 D9") if maker is EasyBot else STANDOFF
    given = [orders(maker, Scene(*position), seed) for seed in range(8)]
    assert len({each.plan for each in given}) > 1
    assert any(each.decoys for each in given)


@pytest.mark.parametrize("maker", [NormalBot, HardBot])
def test_an_opponent_takes_a_sure_win(maker):
    scene = Scene("D9", orders="sealed")
    scene.give(0, *choice(maker, scene))
    scene.give(1, *steps("-, -, PA"), LAUNCH)
    assert scene.match.outcome.winners == (0,)


@pytest.mark.parametrize("maker", [NormalBot, HardBot])
def test_an_opponent_swaps_its_craft_to_stop_a_loss(maker):
    scene = Scene("p2 b9", "a10").show("bd 9, -, bp", "ap 10")
    scene.give(0, *choice(maker, scene))
    scene.give(1, LAUNCH)
    assert scene.match.outcome is None


class Watched(HardBot):
    def duel(self, view, judged_by=None):
        Watched.last = super().duel(view, judged_by)
        return Watched.last


def test_hard_spends_its_simulations_and_no_more():
    scene, spent = Scene(*STANDOFF), []
    for simulations in (0, 100, 600):
        choice(Watched, scene, budget=Budget(simulations))
        spent.append(Watched.last.trials)
    assert spent[0] < spent[1] <= spent[0] + 102
    assert spent[1] < spent[2] <= spent[0] + 602


def test_hard_stops_when_its_seconds_are_up(monkeypatch):
    monkeypatch.setattr("time.perf_counter", count().__next__)  # a second for each look
    scene = Scene(*STANDOFF)
    scene.give(0, *choice(Watched, scene, budget=Budget(10**6, seconds=50)))
    assert Watched.last.trials < 100


def test_the_guide_prefers_a_defence_to_leaving_the_planet_open():
    scene = Scene("p2 b9", "a10").show("bp 9, -, bd", "ap 10")
    search = Search(AstralGuide(scene.rules), scene.match.view(0), 0, Rng(1))
    moves = [(*steps(text), LAUNCH) for text in ("bp 9, -, bd", "bd 9, -, bp")]
    defended, left_open = search.compare(moves, Budget(8))
    assert left_open.chance.mean == 0 < defended.chance.mean
    assert scene.match.refusal(0, search.best(Budget(16)).move) is None


def test_the_guide_works_cargo_out_but_leaves_lanes_to_the_search():
    scene = Scene("p2 b9", "a10").show("bp 9, -, bd", "ap 10")
    moves = [(*steps(text), LAUNCH) for text in ("bp 9, -, bd", "bd 9, -, bp")]
    guide = AstralGuide(scene.rules)
    defended, left_open = guide.work_out(scene.match.view(0), 0, moves, BUDGET)
    assert left_open == 0 < defended
    assert guide.work_out(Scene().match.view(0), 0, moves, BUDGET) is None


@pytest.mark.parametrize("maker", [NormalBot, HardBot])
def test_an_opponent_does_not_always_open_alike(maker):
    openings = Counter(orders(maker, Scene(), seed).plan for seed in range(40))
    assert max(openings.values()) <= 26
    assert all(first and second for first, second in openings)


def test_two_normal_seats_do_not_mirror_each_other_to_a_draw():
    class Content(NormalBot):
        draw_worth = 0.5

    def draws(maker):
        return sum(not outcome.winners for _, outcome in series(maker, maker, MIRRORED))

    assert (draws(Content), draws(NormalBot)) == (len(MIRRORED), 0)
