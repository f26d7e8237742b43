"""What the coach says of each move that it shows, before any of it is drawn."""

from typing import Any, NamedTuple

from engine.ai.review.coach import TRIFLE, Verdict
from engine.ai.review.race import Opportunity, RaceAppraisal
from engine.ai.review.summary import Appraisal
from engine.catalogue.words import Words
from engine.core.rules import Steps
from engine.screens.match.replay.chart import race_kind, when
from engine.screens.match.replay.reading import Reading


class ShownMove(NamedTuple):
    steps: Steps
    text: str
    tag: str  # on the table
    good: bool
    chance: float | None = None


class Slide(NamedTuple):
    position: int
    caption: str
    title: str
    text: str
    moves: tuple[ShownMove, ...]  # the one that was played first


class Slides:
    """Each is worded when it is first wanted, since a reason can take a while to find."""

    def __init__(self, words: Words[Any, Any], reading: Reading) -> None:
        self.reading, self._words, self._say = reading, words, words.say
        self._worded: dict[tuple[int, int, int | None], Slide] = {}

    def reword(self, words: Words[Any, Any]) -> None:
        self._words, self._worded = words, {}

    @property
    def positions(self) -> list[int]:
        """Of those that the coach goes through, in its order."""
        return [pin.position for pin in self.reading.chart.pins if pin.number]

    def featured(self, index: int) -> Slide:
        return self._slide(self.positions[index], index)

    def at(self, position: int) -> Slide | None:
        """Also for a lesser mistake, which only the plot leads to."""
        if position in self.positions:
            return self.featured(self.positions.index(position))
        lesser = (pin for pin in self.reading.chart.pins if pin.kind in ("mistake", "missed"))
        return self._slide(position, None) if any(p.position == position for p in lesser) else None

    def seconds(self, ms: float) -> str:
        whole, tenths = divmod(round(ms / 100), 10)
        return self._say("review.race.seconds", whole=whole, tenths=tenths)

    def _slide(self, position: int, index: int | None) -> Slide:
        key, appraisal = (self.reading.seat, position, index), self.reading.appraisal
        if key not in self._worded:
            if isinstance(appraisal, RaceAppraisal):
                self._worded[key] = self._of_a_race(appraisal, position, index)
            else:
                assert appraisal is not None
                self._worded[key] = self._of_turns(appraisal, position, index)
        return self._worded[key]

    def _caption(self, kinds: list[str], index: int | None, position: int) -> str:
        now = when(self._words, self.reading.history, position)
        if index is None:
            return self._say("review.caption.lesser", when=now)
        kind = kinds[index]
        n, total = kinds[: index + 1].count(kind), kinds.count(kind)
        return self._say(f"review.caption.{kind}", n=n, total=total, when=now)

    def _of_turns(self, appraisal: Appraisal, position: int, index: int | None) -> Slide:
        caption = self._caption([each.kind for each in appraisal.findings], index, position)
        if index is None:
            kind = "mistake"
            verdict = next(v for v in appraisal.mistakes if v.decision.position == position)
        else:
            kind, verdict = appraisal.findings[index]
        title, text = self._explain(kind, verdict)
        if kind != "mistake" and not verdict.clear and abs(verdict.edge.mean) >= TRIFLE:
            now = when(self._words, self.reading.history, position)
            caption = self._say("review.caption.unsure", when=now)
            title = self._say("review.title_of.unsure")
        (_, seat, view, played), other, words = verdict.decision, verdict.other, self._words
        assert other is not None
        sound = kind != "mistake"
        tags = words.about(seat, "review.tag.played"), self._say(f"review.tag.{kind}")
        moves = (
            ShownMove(
                played,
                words.move(view, played),
                tags[0],
                sound,
                short_of_sure(verdict.played_chance),
            ),
            ShownMove(
                other,
                words.move(view, other),
                tags[1],
                kind != "best" or not verdict.clear,
                short_of_sure(verdict.other_chance),
            ),
        )
        return Slide(position, caption, title, text, moves)

    def _explain(self, kind: str, verdict: Verdict) -> tuple[str, str]:
        (_, seat, view, played), other, say = verdict.decision, verdict.other, self._say
        assert other is not None
        title = self._words.about(seat, f"review.title_of.{kind}")
        if kind == "close" or not verdict.clear:
            near = abs(verdict.edge.mean) < TRIFLE
            return title, say("review.text.close" if near else "review.text.unsure")
        better, worse = (other, played) if kind == "mistake" else (played, other)
        chances = sorted(_percentages(verdict))
        odds = say(f"review.text.{kind}", worse=chances[0], better=chances[1])
        if not (reason := self._words.versus(view, better, worse)):
            return title, self._words.phrases.paragraph([say("review.text.subtle"), odds])
        if kind == "mistake":
            title = say(f"versus.{reason.key}.title")
        why = say(f"versus.{reason.key}.text", **reason.facts)
        return title, self._words.phrases.paragraph([why, odds])

    def _of_a_race(self, appraisal: RaceAppraisal, position: int, index: int | None) -> Slide:
        kinds: list[str] = [race_kind(appraisal, n) for n in range(len(appraisal.findings))]
        play: Opportunity
        if index is None:
            play = next(each for each in appraisal.missed if each.position == position)
        else:
            play = appraisal.findings[index]
        key = play.fate if play.fate != "played" else kinds[index or 0]
        time = self.seconds(play.idle_ms if play.fate == "played" else play.open_ms)
        move = self._words.move(play.view, play.steps)
        return Slide(
            position,
            self._caption(kinds, index, position),
            self._say(f"review.race.{key}.title"),
            self._say(f"review.race.{key}.text", move=move, time=time),
            (ShownMove(play.steps, move, self._say(f"review.race.{key}.tag", time=time), True),),
        )


def short_of_sure(chance: float) -> float:
    """An estimate is never shown as a certainty."""
    return min(max(chance, 0.01), 0.99)


def shown_cost(verdict: Verdict) -> int:
    """The gap between the two percentages on its slide, which rounding the cost can miss by one."""
    played, other = _percentages(verdict)
    return other - played


def _percentages(verdict: Verdict) -> list[int]:
    return [round(100 * short_of_sure(c)) for c in (verdict.played_chance, verdict.other_chance)]
