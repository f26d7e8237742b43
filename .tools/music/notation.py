"""A small notation for scores, and the notes that it stands for.

A line is bars between `|`. A bar is steps such as `F#5:3`: what sounds, and for how many eighths.
A step with no length is as long as the one before, `-` is a rest, and `+` joins sounds. A line
repeats to the end of its section. Besides pitches, a step may name:

    1 2 3 4 5    a voice of the bar's chord, from the lowest; 5 is the lowest an octave up
    x            all four voices
    r t f o      in the bass: the chord's root, third, fifth, and the root's octave
    n            in the bass: a semitone below the next bar's root
    kick, hat…   a drum
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, cycle
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}
_DRUMS = {"kick": 36, "rim": 37, "snare": 38, "hat": 42, "pedal": 44, "ride": 51, "shaker": 70}
_VOICES = range(50, 72)  # under the tune, and above the bass
_LOWEST_BASS = 33

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Player:
    program: int  # General MIDI, from 0; for drums, the kit
    level: float  # its loudness while it plays, in LU against the others
    pan: float = 0  # from -1, left, to 1
    reverb: float = 0.4
    held: float = 0.95  # the share of its length for which a note sounds
    shift: int = 0  # semitones
    drums: bool = False


@dataclass(frozen=True)
class Section:
    chords: str  # one a bar
    lines: dict[Player, str]


@dataclass(frozen=True)
class Score:
    tempo: int  # quarters a minute
    bar: int  # eighths
    form: tuple[Section, ...]
    swing: float = 0  # how late an off-beat comes, in eighths

    @property
    def chords(self) -> list["Chord"]:
        return [Chord.named(name) for section in self.form for name in section.chords.split()]

    def seconds(self, eighths: float) -> float:
        late = self.swing * (1 - abs(eighths % 2 - 1))
        return (eighths + late) * 30 / self.tempo


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    @classmethod
    def named(cls, name: str) -> "Chord":
        root, quality = re.split(r"(?<=^[A-G][#b])|(?<=^[A-G])(?![#b])", name)
        return cls(_pitch_class(root) % 12, _QUALITIES[quality])

    @property
    def bass(self) -> int:
        return _LOWEST_BASS + (self.root - _LOWEST_BASS) % 12

    def voicings(self) -> list[Voicing]:
        """Four voices that hold every tone, within a ninth, with no two a semitone apart."""
        tones = {(self.root + interval) % 12 for interval in self.intervals}
        return [
            voices
            for voices in combinations([pitch for pitch in _VOICES if pitch % 12 in tones], 4)
            if {pitch % 12 for pitch in voices} == tones
            and voices[-1] - voices[0] <= 14
            and all(high - low not in (1, 13) for low, high in combinations(voices, 2))
        ]


class Note(NamedTuple):
    player: Player
    pitch: int
    start: float  # in eighths
    length: float


def lead_voices(chords: list[Chord]) -> list[Voicing]:
    """The voicings that move least, all the way round the loop and back to its first chord."""
    rounds = []
    for first in chords[0].voicings():
        paths = [(0, [first])]
        for choices in (*(chord.voicings() for chord in chords[1:]), [first]):
            paths = [
                min((cost + _motion(path[-1], voicing), [*path, voicing]) for cost, path in paths)
                for voicing in choices
            ]
        rounds += paths
    return min(rounds)[1][:-1]


def notes(score: Score) -> Iterator[Note]:
    chords = score.chords
    voicings, first = lead_voices(chords), 0
    for section in score.form:
        bars = range(first, first + len(section.chords.split()))
        for player, line in section.lines.items():
            if len(bars) % len(line.split("|")):
                raise ValueError(f"this line does not fit {len(bars)} bars: {line}")
            for bar, text in zip(bars, cycle(line.split("|"))):
                named = _names(chords[bar], voicings[bar], chords[(bar + 1) % len(chords)])
                for sound, start, length in _steps(text, score.bar):
                    for pitch in named.get(sound) or [_pitch(sound)]:
                        yield Note(player, pitch + player.shift, bar * score.bar + start, length)
        first = bars.stop


def _motion(before: Voicing, after: Voicing) -> int:
    """Leaps cost more than steps, and parallel fifths and octaves most."""
    moves = [new - old for old, new in zip(before, after, strict=True)]
    parallels = sum(
        moves[low] == moves[high] != 0 and (after[high] - after[low]) % 12 in (0, 7)
        for low, high in combinations(range(4), 2)
    )
    return sum(move * move for move in moves) + 12 * parallels


def _names(chord: Chord, voices: Voicing, following: Chord) -> dict[str, list[int]]:
    bass = dict(zip("rtf", chord.intervals, strict=False)) | {"o": 12}
    return {
        **{str(number): [pitch] for number, pitch in enumerate((*voices, voices[0] + 12), 1)},
        **{name: [chord.bass + interval] for name, interval in bass.items()},
        **{name: [key] for name, key in _DRUMS.items()},
        "x": list(voices),
        "n": [following.bass - 1],
    }


def _steps(bar: str, eighths: int) -> Iterator[tuple[str, float, float]]:
    start, length = 0.0, 1.0
    for step in bar.split():
        sounds, _, stated = step.partition(":")
        length = float(stated or length)
        yield from ((sound, start, length) for sound in sounds.split("+") if sound != "-")
        start += length
    if start != eighths:
        raise ValueError(f"this bar has {start:g} eighths, not {eighths}: {bar}")


def _pitch_class(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def _pitch(name: str) -> int:
    return _pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)
