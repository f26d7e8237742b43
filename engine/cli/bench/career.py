"""The Circuit's difficulty, and how near a rating comes to the truth."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, Final

from engine.arena.parallel import parallel_map
from engine.career.daily import load_rota
from engine.career.rating import Skill, chance_to_win, even_rivals
from engine.career.trial_run import TrialRun
from engine.career.voyage import medals_earned
from engine.catalogue.circuit import MEDALS, OURS, Circuit, circuit_files, lay_table
from engine.catalogue.edition import Edition
from engine.catalogue.game import RIVALS
from engine.catalogue.library import Library
from engine.catalogue.measures import Measures, load_measures
from engine.catalogue.setup import HUMAN
from engine.content.fields import fold
from engine.core.chance import Rng

Figures = dict[str, dict[str, Any]]

_YARDSTICK: Final = "normal"
_MOST_TRIES: Final = 300  # by the champion, for a medal that the yardstick never earned
_RATED_GAMES: Final = 30
_NEAR: Final = 100
_MODELLED: Final = 500


def circuit(
    library: Library, editions: Sequence[Edition], games: int, seed: int, jobs: int
) -> Figures:
    """A row for each event, and then one for each port."""
    source, events, ports = library.source(), Figures(), Figures()
    for key, port in source.read(Circuit, circuit_files(source)[OURS]).ports.items():
        shares, wins = [], []
        for edition in editions:
            contest, measures = (
                port.events[fold(edition.game.id)],
                load_measures(source, edition.game),
            )
            run = partial(_trial, library, edition, measures)
            runs = [run(lay_table(edition, port, seed + n), _YARDSTICK) for n in range(games)]
            earned = Counter(
                medal
                for reckoning in parallel_map(TrialRun.play, runs, jobs)
                for medal in medals_earned(contest, measures, reckoning, hinted=False)
            )
            missing, tries = set(MEDALS) - earned.keys(), 0
            while missing and tries < _MOST_TRIES:
                reckoning = run(lay_table(edition, port, seed + tries), RIVALS[-1]).play()
                missing -= set(medals_earned(contest, measures, reckoning, hinted=False))
                tries += 1
            wins.append(earned[MEDALS[0]] / games)
            shares.append(_as_at_two_seats(wins[-1], len(runs[0].setup.players)))
            events[f"{key} {edition.game.id}"] = {
                **{f"{medal}_%": round(100 * earned[medal] / games) for medal in MEDALS},
                "as_at_two_seats_%": round(100 * shares[-1]),
                "tries_by_nova": tries or None,
                "never_earned": len(missing),
            }
        rows = [row for name, row in events.items() if name.startswith(f"{key} ")]
        ports[key] = {
            **{head: round(fmean(row[head] for row in rows)) for head in rows[0] if "%" in head},
            "tries_by_nova": None,
            "never_earned": sum(row["never_earned"] for row in rows),
        }
    return events | ports


def ratings(library: Library, editions: Sequence[Edition], players: int, seed: int) -> Figures:
    """Each player meets the rivals that set-up suggests, at the game's usual table."""
    figures = Figures()
    for edition in editions:
        rng, truths = Rng("ratings", seed), [edition.rating(rival) for rival in RIVALS]
        modelled = [
            _error(edition, truth, partial(_by_the_model, edition, truth, rng))
            for truth in (
                truths[0] + rng.random() * (truths[-1] - truths[0]) for _ in range(_MODELLED)
            )
        ]
        played = [
            _error(
                edition, edition.rating(rival), partial(_by_playing, library, edition, rival, rng)
            )
            for rival in (RIVALS[number % len(RIVALS)] for number in range(players))
        ]
        figures[edition.game.id] = {
            "modelled_within_100_%": round(100 * fmean(abs(error) <= _NEAR for error in modelled)),
            "rivals_playing": players,
            "within_100": sum(abs(error) <= _NEAR for error in played),
            "mean_error": round(fmean(played)),
        }
    return figures


def _trial(
    library: Library, plain: Edition, measures: Measures, table: tuple[Edition, Any], stand_in: str
) -> TrialRun:
    """With as much thought as the daily deal gives a rival in that game."""
    rota, game = load_rota(library), fold(plain.game.id)
    efforts = (one.simulations for one in (rota.tables if rota else ()) if one.game == game)
    return TrialRun(*table, measures, stand_in, next(efforts, 16))


def _as_at_two_seats(share: float, seats: int) -> float:
    odds = share * (seats - 1)
    return odds / (odds + 1 - share)


def _error(edition: Edition, truth: float, play: Callable[[list[str]], float | None]) -> float:
    skill = Skill.of_a_newcomer(edition.ratings)
    while skill.games < _RATED_GAMES:
        rivals = even_rivals(skill.mean, edition.ratings, edition.game.default_seats - 1)
        if (score := play(rivals)) is not None:
            skill = skill.after([*map(edition.rating, rivals)], score)
    return skill.mean - truth


def _by_the_model(edition: Edition, truth: float, rng: Rng, rivals: list[str]) -> float:
    return rng.random() < chance_to_win(truth, [*map(edition.rating, rivals)])


def _by_playing(
    library: Library, edition: Edition, player: str, rng: Rng, rivals: list[str]
) -> float | None:
    setup = edition.seat([HUMAN, *rivals], rng.below(10**12), {})
    setup = replace(setup, first=rng.below(len(setup.players)) * edition.game.has_first)
    return (
        _trial(library, edition, Measures(), (edition, setup), player)
        .play()
        .score(len(setup.players))
    )
