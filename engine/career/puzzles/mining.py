"""Finds puzzles in self-play, and chooses a graded set with as many ideas as it can."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.review.coach import Decision, whole_move
from engine.ai.review.decisions import Trail
from engine.ai.review.examiner import Chances, Dig, Digger, Examiner
from engine.career.puzzles.digs import standing_still
from engine.career.puzzles.puzzle import GRADES, Collection, written
from engine.catalogue.edition import Edition
from engine.catalogue.game import RIVALS
from engine.catalogue.setup import HUMAN, Setup
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import Seat, Steps
from engine.storage.save import Save

_QUICK: Final = Budget(48)
# Who is asked each puzzle. The more of them miss it, the higher its grade.
_PANEL: Final = ("easy", "easy", "easy", "mira", "orion", "lyra", "rigel", "vega", "normal")
_PLAYERS: Final = ("normal", "normal", "easy")  # a weaker hand leads to livelier positions
_LONGEST_LOG: Final = 500
_MOST_SEATS: Final = 4
_LEVELS: Final = (4, 6)  # of hardness, over which the choice is spread
_FEWEST_MOVES: Final = 3  # in a race


class Find(NamedTuple):
    """A position that may be a puzzle."""

    number: int  # of its game
    hardness: int  # how many of the panel miss it, or how many moves it takes
    idea: str
    merit: float  # among those of its idea
    at: Decision
    chances: Chances | None = None  # the answer first, and then the tempting move
    dig: Dig | None = None

    @property
    def level(self) -> int:
        return sum(self.hardness >= least for least in _LEVELS)

    @property
    def kind(self) -> str:
        """Of the answer."""
        return next(iter(self.chances))[0].stored_as if self.chances else ""

    def repeats(self, other: "Find") -> bool:
        """Games with no chance in them come to the same positions, or to their mirror images."""
        if self.number == other.number or not (self.chances and other.chances):
            return self.number == other.number
        (answer, wins), (twin, its_wins) = (
            next(iter(c.items())) for c in (self.chances, other.chances)
        )
        return (answer == twin and len(answer) > 2) or 0 < wins == its_wins < 1


@dataclass(frozen=True)
class Mine:
    """Games that are numbered from a seed, at every small table and on each of the `variants`."""

    edition: Edition
    seed: int
    variants: tuple[Mapping[str, str], ...] = ({},)

    def finds(self, number: int) -> list[Find]:
        match, setup = self._played(number)
        examiner = self.edition.examiner(match.rules)
        if isinstance(examiner, Digger):
            return list(_digs(number, examiner, match))
        versus = self.edition.words(match.rules, setup.players).versus
        decisions = Trail(match).read(_LONGEST_LOG)
        found = (self._examined(number, examiner, versus, at) for at in decisions)
        return [find for find in found if find]

    def confirmed(self, find: Find) -> Collection | None:
        match, _ = self._played(find.number)
        examiner, (position, seat, view, _) = self.edition.examiner(match.rules), find.at
        setup = self._seated(find.number, seat)
        save = Save.of(self.edition, setup, match).up_to(position, setup)
        if isinstance(examiner, Digger):
            assert find.dig is not None
            goal, line = find.dig
            return written(standing_still(save), goal=goal, line=line)
        assert find.chances is not None
        if not (chances := examiner.confirm(view, seat, find.chances)):
            return None
        best, foil, *_ = chances.values()
        if round(best, 3) - round(foil, 3) <= examiner.slack:
            return None
        return written(save, chances=chances, slack=examiner.slack)

    def _played(self, number: int) -> tuple[Match, Setup]:
        rng = Rng("mine", self.seed + number)
        setup = self._setup(number, [rng.choice(_PLAYERS) for _ in range(self._seats(number))])
        match = Match(self.edition.rules(setup), setup.seed)
        play_out(match, self.edition.bots(match.rules, setup), _QUICK, _LONGEST_LOG)
        return match, setup

    def _seats(self, number: int) -> int:
        counts = [n for n in self.edition.game.seats if n <= _MOST_SEATS]
        counts.insert(0, self.edition.game.seats[0])  # the smallest table has most at stake
        return counts[number % len(counts)]

    def _setup(self, number: int, kinds: list[str]) -> Setup:
        options = Rng("variant", self.seed + number).choice(self.variants)
        return self.edition.seat(kinds, self.seed + number, options)

    def _seated(self, number: int, seat: Seat) -> Setup:
        """As the player meets it. The rivals only lend their faces."""
        kinds = list(RIVALS)
        Rng("faces", self.seed + number).mix(kinds)
        kinds[seat] = HUMAN
        return self._setup(number, kinds[: self._seats(number)])

    def _examined(
        self, number: int, examiner: Examiner, versus: Callable[..., Any], at: Decision
    ) -> Find | None:
        if not (chances := examiner.screen(at.view, at.seat)):
            return None
        (answer, best), *_ = chances.items()
        tried = [self._asked(kind, place, examiner, at) for place, kind in enumerate(_PANEL)]
        worths = dict(zip(tried, examiner.worths(at.view, at.seat, tried), strict=True))
        wrong = {m: w for m, w in worths.items() if w is not None and best - w > examiner.slack}
        misses = Counter(move for move in tried if move in wrong)
        for foil, _ in misses.most_common():  # with no miss at all it is too plain to be a puzzle
            if reason := versus(at.view, answer, foil):
                ordered = {answer: best, foil: wrong[foil]} | dict(chances)
                lead = min(best - c for c in ordered.values() if best - c > examiner.slack)
                # A wide lead is likely to be confirmed, and many moves make a guess less likely.
                merit = min(lead / examiner.margin, 3) + min(len(ordered), 6) / 2
                return Find(number, misses.total(), reason.key, merit, at, ordered)
        return None

    def _asked(self, kind: str, place: int, examiner: Examiner, at: Decision) -> Steps:
        maker, rng = self.edition.opponent(kind), Rng("panel", place, at.position)
        return whole_move(maker, examiner.rules, at.seat, at.view, _QUICK, rng)


def _digs(number: int, digger: Digger, match: Match) -> Iterator[Find]:
    """For each seat, whenever it has just put a card down."""
    copy = Match(match.rules, match.seed)
    for position, entry in enumerate(match.log, 1):
        copy.replay([entry])
        for dig in digger.digs(copy.state, entry.seat) if copy.waiting() else ():
            if (moves := len(dig.line)) >= _FEWEST_MOVES:
                at = Decision(position, entry.seat, copy.view(entry.seat), ())
                choices = len(copy.legal(entry.seat))
                yield Find(number, moves, digger.explain(at.view, dig)[0], choices, at, dig=dig)


def choose(
    finds: Iterable[Find], count: int, confirm: Callable[[Find], Collection | None]
) -> Iterator[tuple[Find, Collection | None]]:
    """So many, and one from a game. It gives those that fail too, with no puzzle.

    What is tried next is least like those so far: in its reason, then its move, then its hardness.
    """
    left = sorted(finds, key=lambda find: -find.merit)
    ideas, kinds, failures, levels = Counter[str](), Counter[str](), Counter[str](), Counter[int]()

    def likeness(find: Find) -> float:
        met = ideas[find.idea] + failures[find.idea] / 2 + kinds[find.kind] / 3
        return met + levels[find.level] / 4

    while left and ideas.total() < count:
        find = min(left, key=likeness)
        left.remove(find)
        yield find, (found := confirm(find))
        failures[find.idea] = 0 if found else failures[find.idea] + 1
        if found:
            ideas[find.idea] += 1
            kinds[find.kind] += 1
            levels[find.level] += 1
            left = [other for other in left if not other.repeats(find)]


def graded(kept: Sequence[tuple[Find, Collection]]) -> Collection:
    """From the easiest, in equal parts."""
    ranked = [found for _, found in sorted(kept, key=lambda pair: pair[0].hardness)]
    whole = reduce(Collection.with_more, ranked)
    return whole.only(
        replace(puzzle, grade=GRADES[len(GRADES) * place // len(ranked)])
        for place, puzzle in enumerate(whole.puzzles)
    )
