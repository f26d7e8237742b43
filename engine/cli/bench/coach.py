"""Whether the coach is honest: its chance to win against what happens, and its blame."""

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.guide import shares
from engine.ai.play_out import decide, play_out
from engine.ai.review.analysis import Analysis
from engine.ai.review.coach import Decision, whole_move
from engine.ai.review.decisions import Trail, decisions_of
from engine.ai.review.summary import Appraisal, appraise
from engine.ai.search import Estimate
from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import Steps

_BUDGET: Final = Budget(20_000)  # the table's, without its clock
_QUICK: Final = Budget(48)
_SAMPLED: Final = 12  # decisions in a game; more would only say the same again
BLUNDER: Final = 0.15  # of a game, as the referee measures it
_TRIES: Final = 6
_LAST: Final = 30  # decisions; earlier ones seldom lose so much, and take longer to play out
_SCREENING, _HEARING = 8, 40  # pairs of games


@dataclass(frozen=True)
class Audit:
    """Games that are numbered from a seed. With no `seats`, two and the usual number take turns."""

    edition: Edition
    seed: int
    seats: int | None = None
    _lengths: dict[int, int] = field(default_factory=dict)

    def setup(self, number: int, first: str = "normal") -> Setup:
        game = self.edition.game
        seats = self.seats or (game.seats[0], game.default_seats)[number % 2]
        return self.edition.seat([first] + ["normal"] * (seats - 1), self.seed + number, {})

    def played(self, number: int, first: str = "normal") -> Match:
        setup = self.setup(number, first)
        match = Match(self.edition.rules(setup), setup.seed)
        play_out(match, self.edition.bots(match.rules, setup), _QUICK)
        return match

    def forecasts(self, number: int) -> list[tuple[float, float]]:
        """The chance that the review shows at some decisions, each with the seat's result."""
        match, rng = self.played(number), Rng("sample", self.seed + number)
        assert match.outcome is not None
        results = shares(match.outcome, match.rules.terms.seats)
        coach, decisions = (
            self.edition.coach(match.rules, _BUDGET),
            Trail(match).read(len(match.log)),
        )
        # The same share of every game, since how long a game lasts hangs on how it goes.
        share = _SAMPLED / self._usual_length(match)
        verdicts = (coach.glance(each) for each in decisions if rng.random() < share)
        return [(each.chance, results[each.decision.seat]) for each in verdicts if each]

    def _usual_length(self, match: Match) -> int:
        seats = match.rules.terms.seats
        if seats not in self._lengths:
            usual = Audit(self.edition, 0, seats).played(0)
            self._lengths[seats] = max(len(Trail(usual).read(len(usual.log))), 1)
        return self._lengths[seats]

    def planted(self, number: int) -> tuple[bool, bool] | None:
        """Whether a planted blunder was marked as a mistake, and whether it was one of those shown.

        None if no blunder could be found to plant.
        """
        match, rng = self.played(number), Rng("plant", self.seed + number)
        rules, late = match.rules, decisions_of(match, 0)
        late = late[-_LAST:]
        for _ in range(_TRIES if late else 0):
            at = rng.choice(late)
            move = whole_move(self.edition.opponent("random"), rules, 0, at.view, _QUICK, rng)
            if move == at.played or self._loss(number, at, move, _SCREENING, rng).mean < BLUNDER:
                continue
            loss = self._loss(number, at, move, _HEARING, rng)  # afresh, or luck would pass
            if loss.mean >= max(BLUNDER, 2 * loss.error):
                spoiled = Match(rules, match.seed, match.chance.results)
                spoiled.replay(match.log[: at.position])
                spoiled.chance.forget_the_future()
                spoiled.submit(0, move)
                play_out(spoiled, self.edition.bots(rules, self.setup(number)), _QUICK)
                review = self._reviewed(spoiled)
                shown = [each.verdict for each in review.findings if each.kind == "mistake"]
                marked, named = (
                    any(each.decision.position == at.position for each in verdicts)
                    for verdicts in (review.mistakes, shown)
                )
                return marked, named
        return None

    def blamed(self, number: int) -> tuple[int, int]:
        """How many moves `hard` made, and how many of them the review calls mistakes."""
        review = self._reviewed(self.played(number, "hard"))
        return review.judged, len(review.mistakes)

    def charges(self, number: int) -> list[tuple[float, float]]:
        """For each mistake shown in a game of `easy`'s: its cost by coach and by referee."""
        rng, found = Rng("charges", self.seed + number), []
        for kind, verdict in self._reviewed(self.played(number, "easy")).findings:
            if kind == "mistake" and verdict.other:
                better = verdict.decision._replace(played=verdict.other)
                loss = self._loss(number, better, verdict.decision.played, _SCREENING, rng)
                found.append((verdict.cost, loss.mean))
        return found

    def _reviewed(self, match: Match) -> Appraisal:
        analysis = Analysis(self.edition.coach(match.rules, _BUDGET), match, Thinker(), [0])
        while analysis.advance():
            pass
        return appraise(analysis, 0, match.rules.terms.seats, len(match.log), None)

    def _loss(self, number: int, at: Decision, move: Steps, pairs: int, rng: Rng) -> Estimate:
        """The referee asks the coach nothing: it has `normal` play both moves out to the end,
        each pair of games with the same hidden cards and dice."""
        setup, losses = self.setup(number), []
        rules = self.edition.rules(setup)
        for _ in range(pairs):
            seed, results = rng.below(2**48), []
            for first in (at.played, move):
                match = Match(rules, seed)
                match.state = rules.imagine(at.view, Rng(seed, "world"))
                match.submit(0, first)
                bots = {
                    seat: self.edition.stand_in(rules, seat, Rng(seed, seat))
                    for seat in range(rules.terms.seats)
                }
                while (waiting := match.waiting()) and not rules.is_out(match.state, 0):
                    match.submit(waiting[0], decide(bots[waiting[0]], match, waiting[0], _QUICK))
                results.append(shares(match.outcome, len(bots))[0] if match.outcome else 0.0)
            losses.append(results[0] - results[1])
        return Estimate.of(losses)


class _Tally(NamedTuple):
    """One game's forecasts within one band of the scale."""

    positions: int
    said: float
    won: float
    squared: float


def calibration(games: Sequence[Sequence[tuple[float, float]]]) -> dict[str, dict[str, Any]]:
    """In percent. One game's forecasts share a result, so the interval counts games."""
    bands: dict[str, list[_Tally]] = {f"{10 * n}–{10 * n + 10}%": [] for n in range(10)}
    names, bands["all"] = list(bands), []
    for forecasts in games:
        within: dict[str, list[tuple[float, float]]] = {"all": list(forecasts)}
        for said, won in forecasts:
            within.setdefault(names[min(int(10 * said), 9)], []).append((said, won))
        for name, pairs in within.items():
            said, won = sum(p for p, _ in pairs), sum(result for _, result in pairs)
            bands[name].append(_Tally(len(pairs), said, won, sum((p - r) ** 2 for p, r in pairs)))
    return {name: _band(tallies) for name, tallies in bands.items()}


def _band(tallies: list[_Tally]) -> dict[str, Any]:
    count = sum(tally.positions for tally in tallies)
    if not count:
        return {"positions": 0} | dict.fromkeys(("said", "won", "gap", "give_or_take", "brier"))
    said, won, squared = (sum(column) / count for column in list(zip(*tallies, strict=True))[1:])
    spread = sum((each.said - each.won - each.positions * (said - won)) ** 2 for each in tallies)
    return {
        "positions": count,
        "said": round(100 * said, 1),
        "won": round(100 * won, 1),
        "gap": round(100 * (said - won), 1),
        "give_or_take": round(196 * math.sqrt(spread) / count, 1),
        "brier": round(squared, 4),
    }


def blame(
    planted: Sequence[tuple[bool, bool] | None],
    blamed: Sequence[tuple[int, int]],
    charges: Sequence[Sequence[tuple[float, float]]],
) -> dict[str, Any]:
    found = [each for each in planted if each]
    costs = [pair for game in charges for pair in game]
    refereed = Estimate.of([loss for _, loss in costs])
    return {
        "planted": len(found),
        "found": sum(marked for marked, _ in found),
        "shown": sum(shown for _, shown in found),
        "sound": sum(moves for moves, _ in blamed),
        "blamed": sum(mistakes for _, mistakes in blamed),
        "named": len(costs),
        "said_cost": round(100 * fmean(cost for cost, _ in costs), 1) if costs else None,
        "real_cost": round(100 * refereed.mean, 1) if costs else None,
        "give_or_take": round(196 * refereed.error, 1) if len(costs) > 1 else None,
    }


def counted(results: Iterator[Any], what: str, games: int) -> list[Any]:
    """Tells of each tenth of a long run, apart from the figures."""
    found = []
    for done, result in enumerate(results, 1):
        found.append(result)
        if games >= 20 and done % (games // 10) == 0 and sys.stderr:
            print(f"{what}: {done} of {games} games", file=sys.stderr, flush=True)
    return found
