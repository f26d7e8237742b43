"""Which puzzles a profile has solved. The lobby reads it, so it opens no game."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Final, Literal

from engine.catalogue.game import PUZZLES, Game
from engine.catalogue.library import Library
from engine.content.errors import ContentError
from engine.content.fields import Id
from engine.content.source import DATA, read_bytes
from engine.storage.shared import SharedFile, stored
from engine.storage.store import Store

Mark = Literal["tried", "solved", "clean"]  # `clean` is at the first try, and unaided

SOLVED: Final[tuple[Mark, ...]] = ("solved", "clean")


@stored("puzzles")
@dataclass(frozen=True)
class PuzzleMarks:
    marks: dict[Id, Mark] = field(default_factory=dict)  # by the puzzle's id

    def after(self, puzzle: str, *, solved: bool) -> "PuzzleMarks":
        """A puzzle that has been solved stays so."""
        before = self.marks.get(puzzle)
        if before in SOLVED:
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
    from engine.career.puzzles.shelf import shelved  # late: few mods have puzzles

    return [puzzle.id for puzzle in shelved(library, game)[0].puzzles]


@cache
def _installed_ids(path: Path) -> list[str]:
    """These files are as `mine` wrote them, so they need no parsing."""
    try:
        return re.findall(r"(?m)^- id: '?(\w+)", read_bytes(path).decode())
    except ContentError:
        return []
