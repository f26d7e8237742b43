"""Work done for each CPU second: our rules and search, and other libraries' card games."""

import importlib
import itertools
import random
import time
from collections.abc import Callable, Mapping
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.search import Search
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.chance import Rng
from engine.core.match import Match

Job = Callable[[], int]  # does a little work, and says how much

_ROUNDS: Final = 8
_POSITIONS: Final = 40
_SEARCH: Final = Budget(100)


def per_cpu_second(jobs: Mapping[str, Job], seconds: float) -> dict[str, float]:
    """The jobs take turns, so that a busy spell of the machine slows them all alike."""
    done, spent = dict.fromkeys(jobs, 0), dict.fromkeys(jobs, 0.0)
    for lap in range(1, _ROUNDS + 1):
        for name, job in jobs.items():
            while spent[name] < seconds * lap / _ROUNDS:
                began = time.process_time()
                done[name] += job()
                spent[name] += time.process_time() - began
    return {name: done[name] / spent[name] for name in jobs}


def usual_table(edition: Edition, kind: str, seats: int | None = None) -> Setup:
    return edition.seat([kind] * (seats or edition.game.default_seats), 1, {})


def random_play(edition: Edition) -> Job:
    """A whole game, deal included, through `to_act`, `legal` and `apply`."""
    rules, rng = edition.rules(usual_table(edition, "random")), Rng("bench")
    to_act, legal_of, apply, draw = rules.to_act, rules.legal, rules.apply, rng.random

    def play() -> int:
        state, decisions = rules.start(rng), 0
        while seats := to_act(state):
            legal = legal_of(state, seats[0])
            apply(state, seats[0], legal[int(draw() * len(legal))], rng, None)
            decisions += 1
        return decisions

    return play


def random_race(edition: Edition) -> Job:
    """A race has no order of play without its clock, so this goes through the match."""
    setup, seeds = usual_table(edition, "random"), itertools.count()
    rules = edition.rules(setup)

    def play() -> int:
        match = Match(rules, next(seeds))
        play_out(match, edition.bots(rules, setup), Budget(), limit=2000)
        return len(match.log)

    return play


def positions(edition: Edition) -> list[tuple[int, Any]]:
    """Seats with a choice, and their views, from all through a game between `normal` seats."""
    setup = usual_table(edition, "normal")
    rules = edition.rules(setup)
    played, match = Match(rules, setup.seed), Match(rules, setup.seed)
    play_out(played, edition.bots(rules, setup), _SEARCH)
    found = []
    for entry, before in zip(played.log, [None, *played.marks], strict=False):
        if not (before and before.held) and len(match.legal(entry.seat)) > 1:
            found.append((entry.seat, match.view(entry.seat)))
        match.replay([entry])
    Rng("positions").mix(found)
    return found[:_POSITIONS]


def searching(edition: Edition) -> Job:
    """The shared search with the game's guide, `imagine` and all."""
    rng = Rng("bench")
    guide = edition.guide(edition.rules(usual_table(edition, "normal")))
    views = itertools.cycle(positions(edition))

    def think() -> int:
        seat, view = next(views)
        search = Search(guide, view, seat, rng)
        search.best(_SEARCH)
        return search.simulations

    return think


def rlcard_uno() -> Job:
    env, draw = importlib.import_module("rlcard").make("uno", {"seed": 1}), Rng("uno").random

    def play() -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            legal = list(state["legal_actions"])
            state, _ = env.step(legal[int(draw() * len(legal))])
            decisions += 1
        return decisions

    return play


def openspiel_crazy_eights() -> Job:
    """Its fastest way: chance outcomes, too, are picked straight from `legal_actions`."""
    pyspiel = importlib.import_module("pyspiel")
    game, over = pyspiel.load_game("crazy_eights"), int(pyspiel.PlayerId.TERMINAL)
    draw = random.Random(1).random

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        player_of, legal_of, apply = state.current_player, state.legal_actions, state.apply_action
        while (player := player_of()) != over:
            legal = legal_of()
            apply(legal[int(draw() * len(legal))])
            decisions += player >= 0
        return decisions

    return play


def yardsticks() -> dict[str, Job]:
    """Those that are installed."""
    jobs = {}
    for make in (rlcard_uno, openspiel_crazy_eights):
        try:
            jobs[make.__name__] = make()
        except ImportError:
            continue
    return jobs
