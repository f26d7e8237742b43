"""What a seat's verdicts add up to: the moves worth seeing again, its accuracy and its luck."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from engine.ai.review.analysis import Analysis
from engine.ai.review.coach import Verdict
from engine.core.rules import Seat

MISTAKES: Final = 3
_CLOSE_CALLS: Final = 2
_NEAR: Final = 0.05


class Finding(NamedTuple):
    """With the game's save, it is all that is needed to set the position up again."""

    kind: Literal["mistake", "close", "best"]
    verdict: Verdict


class Fortune(NamedTuple):
    """What luck did to the chance to win, between one decision and the next."""

    start: int  # in the log
    end: int
    change: float


class Appraisal(NamedTuple):
    """The chance to win moves by `luck`, by the seat's mistakes and by its rivals'."""

    chances: list[tuple[int, float]]  # by position in the log
    findings: list[Finding]
    mistakes: list[Verdict]  # all of them, in the order of play
    judged: int
    unjudged: int  # on which the worker failed
    swings: list[Fortune]
    mattered: int  # of those judged, the decisions in which a mistake could be made
    stood_in: int = 0  # decisions that an opponent made for the player, and that count for nothing
    rivals_mistakes: int = 0

    @property
    def accuracy(self) -> float:
        return 1 - len(self.mistakes) / max(self.mattered, 1)

    @property
    def luck(self) -> float:
        return sum(swing.change for swing in self.swings)


def appraise(
    analysis: Analysis, seat: Seat, seats: int, length: int, result: float | None
) -> Appraisal:
    """`result` is the seat's share of the win, if the game was played to its end."""
    verdicts = [each for each in analysis.verdicts(seat) if analysis.is_own(each.decision)]
    unasked = sum(not verdict.asked for verdict in verdicts)
    verdicts = [verdict for verdict in verdicts if verdict.asked]
    own = [analysis.is_own(each) for each in analysis.decisions if each.seat == seat]
    chances = [(verdict.decision.position, verdict.chance) for verdict in verdicts]
    if verdicts and result is not None:
        chances.append((length, result))
    rivals = (analysis.verdicts(rival) for rival in range(seats) if rival != seat)
    blunders = sorted(
        (each for verdicts in rivals for each in verdicts if each.mistaken),
        key=lambda each: each.decision.position,
    )
    places = [each.decision.position for each in blunders]
    swings, learnt = [], {each.decision.position: each.learnt for each in verdicts}
    for verdict, (end, chance) in zip(verdicts, chances[1:], strict=False):
        start = verdict.decision.position
        if verdict.learnt is not None and verdict.learnt == learnt.get(end):
            continue  # only the coach has changed its mind
        left = verdict.chance - verdict.cost * verdict.mistaken
        between = blunders[bisect_left(places, start) : bisect_left(places, end)]
        gift = min(sum(_share(blunder, left, seats) for blunder in between), 1 - left)
        swings.append(Fortune(start, end, chance - left - gift))
    return Appraisal(
        chances,
        _findings(verdicts, analysis.studies(seat)),
        [verdict for verdict in verdicts if verdict.mistaken],
        len(verdicts),
        sum(own) - len(verdicts) - unasked,
        swings,
        sum(verdict.mattered or verdict.mistaken for verdict in verdicts),
        own.count(False),
        len(blunders),
    )


def _share(blunder: Verdict, own: float, seats: int) -> float:
    """What a rival throws away goes to the others in proportion to their chances."""
    return blunder.cost * (1 if seats == 2 else min(1, own / max(1 - blunder.chance, 0.01)))


def _findings(verdicts: Sequence[Verdict], studies: Sequence[Verdict]) -> list[Finding]:
    # Where the longer look has cleared every suspect, a lesser one may still stand.
    mistakes = [each for each in studies if each.mistaken] or [v for v in verdicts if v.mistaken]
    mistakes.sort(key=lambda verdict: -verdict.cost)
    found = [Finding("mistake", verdict) for verdict in mistakes[:MISTAKES]]
    feats = [each for each in studies if each.edge.mean < 0 and each.clear]
    # A wide gap that is unclear, and was never measured, may be the glance's own error.
    trusted = [v for v in verdicts if v.clear or abs(v.edge.mean) < _NEAR or v in studies]
    feats = feats or [each for each in trusted if each.edge.mean < 0]
    best = min(feats, key=lambda verdict: verdict.edge.mean, default=None)
    if not found:
        calls = [each for each in trusted if each.other and each is not best and not each.clear]
        calls.sort(key=_closeness, reverse=True)
        found = [Finding("close", verdict) for verdict in calls[:_CLOSE_CALLS]]
    return found + ([Finding("best", best)] if best else [])


def _closeness(verdict: Verdict) -> tuple[float, float]:
    """First where the coach leans the other way; then small gaps while the game was still open."""
    at_stake = verdict.chance * (1 - verdict.chance)
    return round(verdict.cost, 2), at_stake / (abs(verdict.edge.mean) + 0.005)
