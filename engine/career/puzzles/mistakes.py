"""The costliest moves of a player's own games, kept as puzzles."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from engine.ai.review.examiner import Digger
from engine.ai.review.race import FAIR_MS
from engine.ai.review.summary import Appraisal
from engine.career.puzzles.digs import standing_still
from engine.career.puzzles.position import set_up
from engine.career.puzzles.progress import SOLVED, PuzzleMarks
from engine.career.puzzles.puzzle import GRADES, Collection, written
from engine.content.errors import RecordError
from engine.core.rules import Seat
from engine.host.history import History
from engine.storage.save import Save
from engine.storage.shared import SharedFile, stored
from engine.storage.store import Store

MOST_KEPT: Final = 20  # for each game
_LEAST_COST: Final = 0.04
_COSTS: Final = (0.2, 0.08)  # the dearer a mistake, the plainer the better move
_MOVES: Final = (4, 6)  # in a race, from which a dig has the next grade
_LONGEST_LOG: Final = 3000
_STUCK_TRIED: Final = 12  # spells in a race, with a way to dig and no move made


@stored("mistakes")
@dataclass(frozen=True)
class Mistakes:
    games: tuple[Collection, ...] = ()  # each from the oldest

    def of(self, game: str) -> Collection:
        return next((each for each in self.games if each.game == game), Collection(game))

    def with_more(self, found: Collection, progress: PuzzleMarks) -> "Mistakes":
        """The oldest of the solved ones make room first."""
        whole = self.of(found.game).with_more(found)
        dearest = sorted(whole.puzzles, key=lambda one: progress.marks.get(one.id) not in SOLVED)
        kept = whole.only(one for one in whole.puzzles if one in dearest[-MOST_KEPT:])
        return Mistakes((*(each for each in self.games if each.game != found.game), kept))


def mistakes_of(store: Store, profile: str) -> SharedFile[Mistakes]:
    return store.record(Mistakes, f"profiles/{profile}/mistakes")


def gather(history: History, seat: Seat) -> Generator[None, None, Collection]:
    """It yields after each bit of work, so that frames can share it."""
    save, found = history.save, Collection(history.save.heading.game)
    if save.edition.game.race:
        puzzles = yield from _stuck(save, seat)
    else:
        while history.progress(seat) < 1:
            history.advance(seat)
            yield
        appraisal = history.appraisal(seat)
        puzzles = _blunders(save, appraisal) if isinstance(appraisal, Appraisal) else ()
    for one in puzzles:
        with suppress(RecordError):  # a game of somebody else's may have moves with no notation
            set_up(save.edition, one, one.puzzles[0])
            found = found.with_more(one)
        yield
    return found


def _blunders(save: Save, appraisal: Appraisal) -> Iterator[Collection]:
    for kind, verdict in appraisal.findings:
        position, _, _, played = verdict.decision
        cost = verdict.other_chance - verdict.played_chance
        if kind == "mistake" and verdict.other and cost >= _LEAST_COST and position < _LONGEST_LOG:
            yield written(
                save.up_to(position, save.setup),
                grade=GRADES[sum(cost < dear for dear in _COSTS)],
                chances={verdict.other: verdict.other_chance, played: verdict.played_chance},
                slack=cost / 3,
                missed=save.heading.saved,
            )


def _stuck(save: Save, seat: Seat) -> Generator[None, None, Iterable[Collection]]:
    """Where the seat sat longest with a card to dig out."""
    match, game = save.deal(), save.edition.game
    if not (game.scout and game.examiner):
        return ()
    scout, digger = game.scout(match.rules), save.edition.examiner(match.rules)
    assert isinstance(digger, Digger)
    spells, last_move, now = dict[int, tuple[int, int]](), 0, 0
    for position, entry in enumerate(save.log[:_LONGEST_LOG]):
        if scout.activity(match.view(seat)) == "digging":
            spells[last_move] = spells.get(last_move, (0, 0))[0] + entry.time - now, position
        last_move, now = position + 1 if entry.seat == seat else last_move, max(entry.time, 0)
        match.replay([entry])
        yield
    for ms, position in sorted(spells.values(), reverse=True)[:_STUCK_TRIED]:
        if ms < FAIR_MS:
            break
        still = standing_still(save.up_to(position, save.setup))
        match = still.deal()
        match.replay(still.log)
        if digs := digger.digs(match.state, seat):
            goal, line = min(digs, key=lambda dig: len(dig.line))
            grade = GRADES[sum(len(line) >= least for least in _MOVES)]
            return [written(still, grade=grade, goal=goal, line=line, missed=save.heading.saved)]
        yield
    return ()
