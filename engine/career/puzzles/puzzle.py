"""A puzzle as it is written down, in `puzzles.yaml` and among a player's own mistakes."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Final

from engine.career.puzzles.notation import write_log, write_move
from engine.catalogue.setup import Setup
from engine.content.errors import RecordError, quote
from engine.content.fields import Between, Id
from engine.core.match import Match
from engine.core.rules import Steps
from engine.storage.save import Save

GRADES: Final = (1, 2, 3)
MOST_PUZZLES: Final = 500

_Written = Annotated[str, Between(1, 2000)]
_Share = Annotated[float, Between(0, 1)]


@dataclass(frozen=True)
class Weighed:
    play: _Written
    wins: _Share


@dataclass(frozen=True)
class Puzzle:
    """The set-up's one human is to move, after the `log`."""

    id: Id
    setup: Setup
    box: Id  # the cards or the map that it was found with
    log: Annotated[str, Between(0, 400_000)]
    grade: Annotated[int, Between(GRADES[0], GRADES[-1])] = GRADES[0]
    rules_version: Annotated[int, Between(1, 10**6)] = 1
    # The answer, the tempting move that it is explained against, and any others.
    moves: Annotated[tuple[Weighed, ...], Between(0, 999)] = ()
    slack: _Share = 0.0  # a move that is less than this behind the answer is as good
    goal: Annotated[int, Between(0, 10**6)] | None = None  # in a race: the card to dig out
    line: Annotated[tuple[_Written, ...], Between(0, 99)] = ()  # and the fewest moves that do it
    chance: dict[str, tuple[tuple[int, ...], ...]] | None = None  # where the seed would not give it
    missed: Annotated[float, Between(0, 1e11)] | None = None  # when, if it is the player's own

    def check(self) -> None:
        if len(self.setup.humans) != 1:
            raise RecordError("a puzzle seats exactly one human", "setup")
        if len(self.moves) < 2 and (self.goal is None or not self.line):
            raise RecordError("a puzzle needs two 'moves' or more, or a 'goal' and its 'line'")
        if any(move.wins > self.moves[0].wins for move in self.moves):
            raise RecordError("the first move is the answer, so none may win more", "moves")
        if len(self.moves) > 1 and self.moves[0].wins - self.moves[1].wins <= self.slack:
            raise RecordError("the second move must be more than 'slack' behind the first", "moves")


@dataclass(frozen=True)
class Collection:
    """One game's. A box is a copy of the game's content, as JSON, so no mod or retuning of the
    cards can spoil a puzzle."""

    game: Annotated[str, Between(1, 60)]
    puzzles: Annotated[tuple[Puzzle, ...], Between(0, MOST_PUZZLES)] = ()
    boxes: Annotated[dict[Id, str], Between(0, MOST_PUZZLES)] = field(default_factory=dict)

    def with_more(self, other: "Collection") -> "Collection":
        known = {puzzle.id for puzzle in self.puzzles}
        more = (puzzle for puzzle in other.puzzles if puzzle.id not in known)
        return Collection(self.game, (*self.puzzles, *more), self.boxes | other.boxes)

    def only(self, puzzles: Iterable[Puzzle]) -> "Collection":
        kept = tuple(puzzles)
        used = {puzzle.box for puzzle in kept}
        boxes = {key: box for key, box in self.boxes.items() if key in used}
        return Collection(self.game, kept, boxes)

    def box_of(self, puzzle: Puzzle) -> str:
        if puzzle.box not in self.boxes:
            raise RecordError(f"there is no box {quote(puzzle.box)}", "box")
        return self.boxes[puzzle.box]


def written(
    save: Save,
    *,
    grade: int = GRADES[0],
    chances: Mapping[Steps, float] | None = None,
    slack: float = 0.0,
    goal: int | None = None,
    line: Sequence[Steps] = (),
    missed: float | None = None,
) -> Collection:
    """The one puzzle that stands at the end of a save. Raises `RecordError` if it is none."""
    box, log = json.dumps(save.edition.plain_content, separators=(",", ":")), write_log(save.log)
    puzzle = Puzzle(
        _digest(f"{save.heading.game} {save.setup.seed} {save.setup.humans} {goal} {log}"),
        replace(save.setup, practice=True),
        _digest(box),
        log,
        grade,
        save.rules_version,
        tuple(Weighed(write_move(move), round(wins, 3)) for move, wins in (chances or {}).items()),
        round(slack, 3),
        goal,
        tuple(map(write_move, line)),
        _unseeded(save),
        missed,
    )
    puzzle.check()
    return Collection(save.heading.game, (puzzle,), {puzzle.box: box})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _unseeded(save: Save) -> dict[str, tuple[tuple[int, ...], ...]] | None:
    """The results of chance, unless the seed gives them: a deal may have been stacked."""
    match = save.deal()
    match.replay(save.log)
    results = {name: tuple(map(tuple, past)) for name, past in match.chance.results.items()}
    seeded = Match(match.rules, match.seed)
    try:
        seeded.replay(save.log)
    except ValueError:
        return results
    return None if seeded.chance.results == match.chance.results else results
