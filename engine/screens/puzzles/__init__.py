"""The puzzles' screens. The lobby needs only these two doors, which load nothing ahead of time."""

from engine.career.puzzles import progress
from engine.screens.shell import Shell


def puzzle_tally(shell: Shell) -> tuple[int, int]:
    """How many the current profile has solved, and how many there are."""
    solved = progress.progress_of(shell.store, shell.career.profile.id).value
    return progress.tally(shell.library, solved)


def open_puzzles(shell: Shell) -> None:
    from engine.screens.puzzles.picker import PuzzlesScreen

    shell.director.push(PuzzlesScreen(shell))
