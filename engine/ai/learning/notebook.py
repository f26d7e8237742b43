"""What one game of practice has to teach: the networks' inputs, and what they should have said."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from engine.ai.network import BIAS, Network
from engine.core.rules import Seat

INPUT_BYTES: Final = 2  # so an input must lie within ±32,767
MIDDLE: Final = 2 ** (8 * INPUT_BYTES - 1)
_EVENING: Final = 0.25  # of one game's excess; the rest may be two good hands


class Recorder(Network):
    """Gives each input a lane of its own, so that the sum which a game makes lists its inputs."""

    def __init__(self) -> None:
        self.sizes = {BIAS: 1}
        self._lanes = {BIAS: 1}
        self._blank = 1 + MIDDLE
        self._tables = {}

    def row(self, name: str, size: int = 1) -> int:
        if name not in self._lanes:
            self._lanes[name] = 1 << (8 * INPUT_BYTES * len(self.sizes))
            self._blank += MIDDLE * self._lanes[name]
            self.sizes[name] = size
        return self._lanes[name]

    def written(self, total: int) -> bytes:
        """Each input with `MIDDLE` added."""
        return (total + self._blank).to_bytes(INPUT_BYTES * len(self.sizes), "little")


class Recorders:
    """Stands in for a game's weights."""

    def __init__(self, names: Sequence[str]) -> None:
        self.by_name = {name: Recorder() for name in names}

    def network(self, name: str) -> Network:
        return self.by_name[name]


class Lessons(NamedTuple):
    """For one network."""

    inputs: bytearray
    answers: list[float]


class _Note(NamedTuple):
    network: str
    inputs: int
    guess: float
    foreseen: float | None


class Notebook:
    def __init__(self, recorders: Recorders) -> None:
        self.recorders = recorders
        self._notes: dict[Seat, list[_Note]] = {}
        self._guesses: dict[int, dict[Seat, float]] = {}
        self._lessons = {name: Lessons(bytearray(), []) for name in recorders.by_name}

    def teach(self, network: str, inputs: int, answer: float) -> None:
        """For a question whose answer is known at once."""
        lessons = self._lessons[network]
        lessons.inputs.extend(self.recorders.by_name[network].written(inputs))
        lessons.answers.append(answer)

    def note(
        self,
        seat: Seat,
        network: str,
        inputs: int,
        guess: float,
        foreseen: float | None = None,
        moment: int | None = None,
    ) -> None:
        """A position, with the network's `guess` at the seat's chance to win.

        `foreseen` is what a search expects of the next note. It is free of that step's luck.

        Guesses that name one `moment` are made to add up to 1, on the game's average. Each seat
        picks the moves that it overrates, which over a long game would leave all too hopeful.
        Evening out each moment alone would halve what a seat learns of its own hand.
        """
        notes = self._notes.setdefault(seat, [])
        if notes and notes[-1].inputs == inputs:
            notes.pop()
        notes.append(_Note(network, inputs, guess, foreseen))
        if moment is not None:
            self._guesses.setdefault(moment, {})[seat] = guess

    def close(self, results: Sequence[float], trust: float) -> Mapping[str, Lessons]:
        """Temporal differences: each guess should have been the next, and part of its error."""
        excess = self._excess()
        for seat, notes in self._notes.items():
            later, error = results[seat], 0.0
            for network, inputs, hope, foreseen in reversed(notes):
                guess = hope - excess * hope * (1 - hope)
                answer = (later if foreseen is None else foreseen) + trust * error
                self.teach(network, inputs, min(1.0, max(0.0, answer)))
                later, error = guess, answer - guess
        return self._lessons

    def _excess(self) -> float:
        """By about how many log odds the guesses were too high."""
        moments = [[*guesses.values()] for guesses in self._guesses.values() if len(guesses) > 1]
        doubt = sum([guess * (1 - guess) for guesses in moments for guess in guesses])
        over = sum([sum(guesses) - 1 for guesses in moments])
        return max(-1.0, min(1.0, _EVENING * over / doubt)) if doubt else 0.0
