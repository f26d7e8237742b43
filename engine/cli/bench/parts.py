"""The parts of the benchmark. Each gives a table: named rows of named figures."""

import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Final

from engine.ai.bot import Budget
from engine.ai.worker import TABLE_BUDGET
from engine.arena.parallel import parallel_map
from engine.arena.rotation import wins_of_the_first
from engine.arena.strength import Strength
from engine.catalogue.edition import Edition
from engine.catalogue.game import Game
from engine.catalogue.library import Library
from engine.cli.bench import career, coach, rates
from engine.cli.bench.apart import apart
from engine.cli.bench.history import write_statistics
from engine.cli.bench.peeker import PeekingRotation
from engine.cli.bench.scaling import scaling
from engine.core.chance import Rng

Figures = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Bench:
    """`seconds` is the CPU time given to one rate; the other parts take a multiple of it."""

    new_library: Callable[[], Library]
    games: Sequence[Game]
    seconds: float
    seed: int = 1  # this and the rest are for the coach's and the career's parts
    count: int | None = None  # of games, in place of what the effort gives
    seats: int | None = None
    jobs: int = 1

    def editions(self, *, races: bool = False) -> list[Edition]:
        library = self.new_library()
        return [library.open(game) for game in self.games if races or not game.race]


def rules(bench: Bench) -> Figures:
    """Random play, in player decisions for each CPU second."""
    yardsticks = rates.yardsticks()
    ours = {
        edition.game.id: (rates.random_race if edition.game.race else rates.random_play)(edition)
        for edition in bench.editions(races=True)
    }
    speed = rates.per_cpu_second(ours | yardsticks, bench.seconds)
    return {
        name: {"decisions": round(speed[name])}
        | {f"times_{other}": round(speed[name] / speed[other], 2) for other in yardsticks}
        for name in speed
    }


def search(bench: Bench) -> Figures:
    """The shared search with each game's guide, in simulations for each CPU second."""
    jobs = {edition.game.id: rates.searching(edition) for edition in bench.editions()}
    speed = rates.per_cpu_second(jobs, bench.seconds)
    return {name: {"simulations": round(rate)} for name, rate in speed.items()}


def thinking(bench: Bench) -> Figures:
    """Time for a move: `normal` in CPU time, and `hard` by the clock on the table's budget."""
    figures = {}
    for edition in bench.editions():
        game_rules, rng = edition.rules(rates.usual_table(edition, "hard")), Rng("bench")
        normal: list[float] = []
        hard: list[float] = []
        for seat, view in rates.positions(edition):
            legal = game_rules.legal(game_rules.imagine(view, rng), seat)
            for level, clock, times in (
                ("normal", time.process_time, normal),
                ("hard", time.perf_counter, hard),
            ):
                if sum(times) < 4000 * bench.seconds:
                    bot, began = edition.opponent(level)(game_rules, seat, rng), clock()
                    bot.choose(view, legal, TABLE_BUDGET)
                    times.append(1000 * (clock() - began))
        figures[edition.game.id] = {
            "normal_mean_ms": round(fmean(normal), 2),
            "hard_moves": len(hard),
            "hard_mean_ms": round(fmean(hard)),
            "hard_longest_ms": round(max(hard)),
        }
    return figures


def jobs(bench: Bench) -> Figures:
    """`simulate` between random seats: two processes against one, and ten times the games."""
    edition = bench.editions(races=True)[0]
    return {edition.game.id: scaling(edition, 8 * bench.seconds)}


def _in_the_lobby(library: Library, launched: float) -> dict[str, Any]:
    from engine.cli.bench.lobby import start_up

    return start_up(library, launched)


def _in_a_window(measure: str, *arguments: object) -> dict[str, Any]:
    # Imported here, in a process of its own: the other parts need no pygame.
    from engine.cli.bench import window

    figures: dict[str, Any] = getattr(window, measure)(*arguments)
    return figures


def _waits(*arguments: Any) -> dict[str, Any]:
    from engine.cli.bench import waits

    return waits.pace(*arguments)


def start(bench: Bench) -> Figures:
    """From a new process to the lobby at 1920×1080, and the lobby left alone."""
    return {"lobby": apart(_in_the_lobby, bench.new_library(), time.time())}


def frames(bench: Bench) -> Figures:
    """A frame's CPU time at 1920×1080, at the most crowded table, while `hard` thinks."""
    return {
        game.id: apart(_in_a_window, "frames", bench.new_library(), game.id, 15 * bench.seconds)
        for game in bench.games
    }


def memory(bench: Bench) -> Figures:
    """The window's process over many games, with two resizes in each."""
    games = max(1, round(25 * bench.seconds))
    return {"window": apart(_in_a_window, "memory", bench.new_library(), games)}


def statistics(bench: Bench) -> Figures:
    """The statistics screen at 1920×1080, over one file of format 1: at first, and ever after."""
    games = round(250_000 * bench.seconds)
    with tempfile.TemporaryDirectory() as home:
        write_statistics(Path(home), games, [game.id for game in bench.games])
        return {
            visit: apart(_in_a_window, "statistics", bench.new_library(), Path(home))
            for visit in ("first", "later")
        }


def pace(bench: Bench) -> Figures:
    """Seconds that a player waits between decisions, at the usual seats and at the most."""
    games = max(1, round(3 * bench.seconds))
    return {
        f"{game.id}, {seats}": apart(_waits, bench.new_library(), game.id, seats, games)
        for game in bench.games
        for seats in sorted({game.default_seats, game.seats[-1]})
        if not game.race
    }


def relay(bench: Bench) -> Figures:
    """One relay on loopback. Each table has three guests, and a move every two seconds."""
    from engine.cli.bench.relay_load import relay_load

    tables = min(max(1, round(250 * bench.seconds)), 2000)
    return {"relay": relay_load(bench.new_library(), tables, max(10 * bench.seconds, 2))}


def peeking(bench: Bench) -> Figures:
    """The share that a search which sees every hidden card wins against `normal`, two seats."""
    figures = {}
    for edition in bench.editions():
        setup, strength = edition.seat(["hard", "normal"], 1, {}), Strength()
        for games in PeekingRotation(edition, setup, Budget(60)).deals(
            round(25 * bench.seconds) or 1
        ):
            strength.add(wins_of_the_first(games))
        low, high = strength.interval
        shares = {"share": strength.share, "low": low, "high": high}
        figures[edition.game.id] = {"games": strength.games} | {
            name: round(share, 3) for name, share in shares.items()
        }
    return figures


def _audited(bench: Bench, edition: Edition, measure: str, games: int) -> list[Any]:
    # In a crowd one move seldom decides, so blunders are looked for at two seats.
    seats = bench.seats or (None if measure == "forecasts" else edition.game.seats[0])
    audit = coach.Audit(edition, bench.seed, seats)
    results = parallel_map(getattr(audit, measure), range(games), bench.jobs, 1 + games // 500)
    return coach.counted(results, f"{edition.game.id}, {measure}", games)


def calibration(bench: Bench) -> Figures:
    """The coach's chance to win against what happened between `normal` seats, in percent."""
    games, figures = bench.count or max(1, round(5000 * bench.seconds)), Figures()
    for edition in bench.editions():
        bands = coach.calibration(_audited(bench, edition, "forecasts", games))
        figures |= {f"{edition.game.id}, {band}": row for band, row in bands.items()}
    return figures


def blunders(bench: Bench) -> Figures:
    """Planted blunders found, moves of `hard` blamed, and what `easy`'s named mistakes cost."""
    games = bench.count or max(1, round(50 * bench.seconds))
    return {
        edition.game.id: coach.blame(
            _audited(bench, edition, "planted", games),
            _audited(bench, edition, "blamed", 1 + games // 5),
            _audited(bench, edition, "charges", 1 + games // 3),
        )
        for edition in bench.editions()
    }


def _review_wait(*arguments: Any) -> dict[str, Any]:
    from engine.cli.bench import review

    return review.wait(*arguments)


def review(bench: Bench) -> Figures:
    """Seconds from a game's result to its whole review on the screen, and from a stored game."""
    games = bench.count or max(1, round(1.5 * bench.seconds))
    return {
        game.id: apart(_review_wait, bench.new_library(), game.id, games, bench.seed)
        for game in bench.games
        if game.has_review
    }


def circuit(bench: Bench) -> Figures:
    """The Circuit's events, with `normal` in the player's chair: how often it earns each medal."""
    games = bench.count or max(1, round(30 * bench.seconds))
    return career.circuit(
        bench.new_library(), bench.editions(races=True), games, bench.seed, bench.jobs
    )


def ratings(bench: Bench) -> Figures:
    """Players of fixed strength after 30 rated games: modelled ones, and rivals who really play."""
    players = bench.count or max(1, round(8 * bench.seconds))
    return career.ratings(bench.new_library(), bench.editions(races=True), players, bench.seed)


USUAL: Final = (rules, search, thinking, jobs, start, frames, pace, memory, statistics)
COACH: Final = (calibration, blunders, review)
PARTS: Final = {
    part.__name__: (part,) for part in (*USUAL, peeking, relay, circuit, ratings, *COACH)
} | {"coach": COACH}
