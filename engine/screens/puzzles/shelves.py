"""One game's puzzles as the screens go through them: three grades, and the player's mistakes."""

from dataclasses import replace
from datetime import date
from typing import Final, NamedTuple

from engine.career.puzzles.attempt import Stage
from engine.career.puzzles.mistakes import mistakes_of
from engine.career.puzzles.position import PuzzlePosition, set_up
from engine.career.puzzles.progress import SOLVED, Mark, progress_of
from engine.career.puzzles.puzzle import GRADES, Collection, Puzzle
from engine.career.puzzles.shelf import shelved
from engine.catalogue.game import Game
from engine.content.errors import RecordError
from engine.screens.shell import Shell

OWN: Final = "own"
SHELVES: Final = (*(f"grade_{grade}" for grade in GRADES), OWN)


class PuzzleListing(NamedTuple):
    shelf: str
    number: int
    puzzle: Puzzle
    collection: Collection


class Shelves:
    def __init__(self, shell: Shell, game: Game) -> None:
        self.game, self._shell, profile = game, shell, shell.career.profile.id
        self._progress = progress_of(shell.store, profile)
        found, fault = shelved(shell.library, game)
        if fault:
            shell.director.notify(shell.say("lobby.left_out", fault=fault))
        own = mistakes_of(shell.store, profile).value.of(game.id)
        graded = enumerate(sorted(found.puzzles, key=lambda puzzle: puzzle.grade), 1)
        self.entries = [PuzzleListing(f"grade_{one.grade}", n, one, found) for n, one in graded]
        self.entries += [
            PuzzleListing(OWN, n, one, own) for n, one in enumerate(own.puzzles[::-1], 1)
        ]
        self._positions: dict[str, PuzzlePosition] = {}

    def on(self, shelf: str) -> list[PuzzleListing]:
        return [entry for entry in self.entries if entry.shelf == shelf]

    def mark(self, entry: PuzzleListing) -> Mark | None:
        return self._progress.value.marks.get(entry.puzzle.id)

    def given_away(self, entry: PuzzleListing) -> bool:
        """Its answer was shown today, so it cannot be solved until another day."""
        return self._progress.value.given_away(entry.puzzle.id, date.today())

    def unsolved(self, entries: list[PuzzleListing]) -> list[PuzzleListing]:
        """Those that were given away come last."""
        return sorted((e for e in entries if self.mark(e) not in SOLVED), key=self.given_away)

    def note(self, entry: PuzzleListing, stage: Stage) -> None:
        key, today, change = entry.puzzle.id, date.today(), self._progress.change
        if stage == "shown":
            change(lambda progress: progress.after_showing(key, today))
        else:
            change(lambda progress: progress.after(key, solved=stage == "solved", today=today))

    def after(self, entry: PuzzleListing) -> PuzzleListing | None:
        """The next that can be solved, going round. Mistakes lead only to mistakes."""
        alike = [each for each in self.entries if (each.shelf == OWN) == (entry.shelf == OWN)]
        at = alike.index(entry)
        left = self.unsolved(alike[at + 1 :] + alike[:at])
        return next((each for each in left if not self.given_away(each)), None)

    def name(self, entry: PuzzleListing) -> str:
        key = "puzzle.own_name" if entry.shelf == OWN else "puzzle.name"
        return self._shell.say(key, n=entry.number)

    def position(self, entry: PuzzleListing) -> PuzzlePosition | None:
        """One that cannot be set up is taken off its shelf, and the player is told."""
        shell, key = self._shell, entry.puzzle.id
        try:
            if key not in self._positions:
                edition = replace(shell.library.open(self.game), suit=shell.career.profile.suit)
                self._positions[key] = set_up(edition, entry.collection, entry.puzzle)
        except RecordError as fault:
            self.entries = [each for each in self.entries if each is not entry]
            shell.director.notify(shell.say("puzzle.left_out", fault=fault.problem), kind="puzzle")
        return self._positions.get(key)
