"""Which puzzles a profile has solved. The lobby reads it, so it opens no game."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, Literal

from engine.catalogue.game import PUZZLES, Game
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.content.fields import Id
from engine.content.folders import stamp_file
from engine.content.source import DATA, read_bytes
from engine.storage.shared import SharedFile, stored
from engine.storage.store import Store
from engine.storage.ticket import Day

Mark = Literal["tried", "solved", "clean"]  # `clean` is at the first try, and unaided

SOLVED: Final[tuple[Mark, ...]] = ("solved", "clean")


@stored("puzzles")
@dataclass(frozen=True)
class PuzzleMarks:
    marks: dict[Id, Mark] = field(default_factory=dict)  # by the puzzle's id
    shown: dict[Id, Day] = field(default_factory=dict)  # when its answer last was

    def given_away(self, puzzle: str, today: date) -> bool:
        return self.shown.get(puzzle) == today.isoformat()

    def after_showing(self, puzzle: str, today: date) -> "PuzzleMarks":
        if self.marks.get(puzzle) in SOLVED:
            return self
        shown = {key: day for key, day in self.shown.items() if self.given_away(key, today)}
        return replace(self.after(puzzle, solved=False), shown=shown | {puzzle: today.isoformat()})

    def after(self, puzzle: str, *, solved: bool, today: date | None = None) -> "PuzzleMarks":
        """A puzzle that has been solved stays so. An answer that was shown `today` solves none."""
        before = self.marks.get(puzzle)
        if before in SOLVED or (today and self.given_away(puzzle, today)):
            return self
        mark: Mark = "tried" if not solved else "solved" if before else "clean"
        return replace(self, marks=self.marks | {puzzle: mark})


def progress_of(store: Store, profile: str) -> SharedFile[PuzzleMarks]:
    return store.record(PuzzleMarks, f"profiles/{profile}/puzzles")


def tally(library: Library, progress: PuzzleMarks, game: Game | None = None) -> tuple[int, int]:
    """Solved, and in all. The player's own mistakes are not counted."""
    ids = [one for each in ((game,) if game else library.games) for one in _ids(library, each)]
    return sum(progress.marks.get(one) in SOLVED for one in ids), len(ids)


def _ids(library: Library, game: Game) -> list[str]:
    path = library.source().find(f"{game.id}/{PUZZLES}")
    if path.is_relative_to(DATA):
        return _installed_ids(path)
    return _modded_ids(library, game.id, stamp_file(path))


@lru_cache(maxsize=16)
def _modded_ids(library: Library, game: str, version: object) -> list[str]:
    from engine.career.puzzles.shelf import shelved  # late: few mods have puzzles

    return [puzzle.id for puzzle in shelved(library, library.game(game))[0].puzzles]


@cache
def _installed_ids(path: Path) -> list[str]:
    """These files are as `mine` wrote them, so they need no parsing."""
    try:
        return re.findall(r"(?m)^- id: '?(\w+)", read_bytes(path).decode())
    except ContentError:
        return []
