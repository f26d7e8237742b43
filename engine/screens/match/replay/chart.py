"""What the plot of a replay shows, before any of it is drawn."""

from bisect import bisect_left
from typing import Any, Final, Literal, NamedTuple

from engine.ai.review.race import RaceAppraisal
from engine.ai.review.summary import Appraisal, Fortune
from engine.catalogue.words import Words
from engine.core.rules import Seat
from engine.host.history import Highlight, History

PinKind = Literal["mistake", "missed", "close", "slow", "best", "lucky", "unlucky", "moment"]

_MOST_POINTS: Final = 400
_MOMENTS: Final = 6
_LESSER_MISTAKES: Final = 12
_NOTABLE_LUCK: Final = 0.1


class Pin(NamedTuple):
    position: int
    kind: PinKind
    text: str
    number: int | None = None  # among the findings that the coach goes through
    figure: str = ""


class Chart(NamedTuple):
    title: str = ""
    points: tuple[tuple[int, float], ...] = ()  # a position in the log, and a height from 0 to 1
    levels: tuple[str, str, str] = ("", "", "")
    pins: tuple[Pin, ...] = ()  # back to front
    even: float = 0.5  # the height at which a seat is neither ahead nor behind

    def height_at(self, position: int) -> float:
        if not self.points:
            return 0.5
        after = bisect_left(self.points, (position, -1.0))
        (x0, y0), (x1, y1) = (
            self.points[min(max(n, 0), len(self.points) - 1)] for n in (after - 1, after)
        )
        return y1 if x0 == x1 else y0 + (y1 - y0) * (position - x0) / (x1 - x0)


def chart_of(
    words: Words[Any, Any],
    history: History,
    seat: Seat,
    appraisal: Appraisal | RaceAppraisal,
    *,
    pinned: bool,
) -> Chart:
    phrases = words.phrases
    if isinstance(appraisal, RaceAppraisal):
        most = max(1, *(abs(lead) for _, lead in appraisal.leads))
        points = [(position, 0.5 + lead / most / 2) for position, lead in appraisal.leads]
        title, pins = words.about(seat, "review.lead"), _race_pins(words, appraisal)
        levels = phrases.signed(-most), phrases.signed(0), phrases.signed(most)
    else:
        points, title = appraisal.chances, words.about(seat, "review.chance")
        pins = _turn_pins(words, history, seat, appraisal)
        levels = phrases.percent(0), phrases.percent(0.5), phrases.percent(1)
    points = points[: -1 : 1 + len(points) // _MOST_POINTS] + points[-1:]
    pins = [*_moments(history), *pins] if pinned else []
    even = 0.5 if isinstance(appraisal, RaceAppraisal) else 1 / len(words.names)
    return Chart(title, tuple(points), levels, tuple(pins), even)


def when(words: Words[Any, Any], history: History, position: int) -> str:
    """A point in the game, by its round, turn or time."""
    log = history.save.log
    if words.rules.race:
        return words.phrases.duration(log[position - 1].time if position else 0)
    if history.unit in ("round", "turn"):
        return words.say(f"review.when.{history.unit}", n=history.lap(position))
    return words.say("review.when.move", n=min(position + 1, len(log)))


def _moments(history: History) -> list[Pin]:
    """The greatest incident in each stretch of the game."""
    greatest: dict[int, Highlight] = {}
    for each in sorted(_notable(history), key=_size):
        greatest[each.position * _MOMENTS // len(history.save.log)] = each
    return [Pin(position, "moment", incident.text) for position, incident in greatest.values()]


def _notable(history: History) -> list[Highlight]:
    return [each for each in history.highlights if not each.incident.routine]


def _size(highlight: Highlight) -> tuple[float, int]:
    return max(map(abs, highlight.incident.gains.values()), default=0), highlight.position


def _turn_pins(
    words: Words[Any, Any], history: History, seat: Seat, appraisal: Appraisal
) -> list[Pin]:
    def points(change: float) -> str:
        return words.phrases.signed(round(100 * change))

    pins = []
    featured = [finding.verdict for finding in appraisal.findings]
    for verdict in sorted(appraisal.mistakes, key=lambda each: -each.cost)[:_LESSER_MISTAKES]:
        if not any(verdict is each for each in featured):
            text = words.say("review.pin.mistake")
            pins.append(
                Pin(verdict.decision.position, "mistake", text, None, points(-verdict.cost))
            )
    swings = sorted(appraisal.swings, key=lambda swing: swing.change)
    for swing in dict.fromkeys(swings[:1] + swings[-1:]):
        if abs(swing.change) >= _NOTABLE_LUCK:
            kind: PinKind = "lucky" if swing.change > 0 else "unlucky"
            text = _cause(history, seat, swing) or words.say(f"review.pin.{kind}")
            pins.append(Pin(swing.end, kind, text, None, points(swing.change)))
    for number, (what, verdict) in enumerate(appraisal.findings, 1):
        figure = points(-verdict.cost) if what == "mistake" else ""
        text = words.say(f"review.pin.{what}")
        pins.append(Pin(verdict.decision.position, what, text, number, figure))
    return pins


def _cause(history: History, seat: Seat, swing: Fortune) -> str | None:
    """The incident that did most to move the race the way that the chance went."""

    def push(highlight: Highlight) -> float:
        gains = highlight.incident.gains
        return swing.change * sum(gain if who == seat else -gain for who, gain in gains.items())

    within = [each for each in _notable(history) if swing.start <= each.position < swing.end]
    sizes = sorted(_size(each)[0] for each in history.highlights)
    # A small thing explains no great swing.
    unusual = (each for each in within if _size(each)[0] > sizes[len(sizes) // 2])
    cause = max(unusual, key=push, default=None)
    return cause.incident.text if cause and push(cause) > 0 else None


def _race_pins(words: Words[Any, Any], appraisal: RaceAppraisal) -> list[Pin]:
    findings = appraisal.findings
    lesser = [play for play in appraisal.missed if not any(play is each for each in findings)]
    pins = [Pin(play.position, "missed", words.say("review.pin.missed")) for play in lesser]
    for number, play in enumerate(findings, 1):
        kind = race_kind(appraisal, number - 1)
        pins.append(Pin(play.position, kind, words.say(f"review.pin.{kind}"), number))
    return pins[-_LESSER_MISTAKES:]


def race_kind(appraisal: RaceAppraisal, index: int) -> Literal["missed", "slow", "best"]:
    findings = appraisal.findings
    if findings[index].fate != "played":
        return "missed"
    return "best" if index == len(findings) - 1 else "slow"
