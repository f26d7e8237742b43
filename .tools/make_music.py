"""Renders the loops in assets/music: `python .tools/make_music.py SOUNDFONT [NAME…]`.

It needs `fluidsynth`, the project's `music` extra, and MuseScore_General_Lite.sf3, which Debian
has in `musescore-general-soundfont-small`. Each player is rendered alone and set to its level, so
the balance is the score's and not the soundfont's.
"""

import argparse
import random
import subprocess
import tempfile
from pathlib import Path

import mido
import numpy as np
import pyloudnorm
import soundfile
from music.notation import Note, Player, Score, notes
from music.scores import SCORES
from numpy.typing import NDArray

RATE = 44100
LOUDNESS = -22  # LUFS, of every loop
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "music"
_TAIL_SECONDS = 6
_TICKS_A_SECOND = 2000
_SYNTH = {
    "dynamic-sample-loading": 1,
    "chorus.active": 0,
    "reverb.room-size": 0.7,
    "reverb.damp": 0.4,
    "reverb.width": 1,
    "reverb.level": 0.8,
}

Audio = NDArray[np.float64]


def performance(score: Score, player: Player, part: list[Note], seconds: float) -> mido.MidiFile:
    """With stress on the beats, a swell over each eight bars, and a little unevenness."""
    channel, wobble = 9 if player.drums else 0, random.Random(player.program)
    timed = []
    for index, note in enumerate(part):
        stress = 8 if note.start % score.bar == 0 else 0 if note.start % 2 == 0 else -7
        swell = 9 * np.sin(np.pi * (note.start / (8 * score.bar) % 1))
        velocity = round(68 + stress + swell + wobble.uniform(-4, 4))
        start = score.seconds(note.start) + wobble.uniform(0.002, 0.012)
        end = score.seconds(note.start + note.length * player.held)
        # A key must be let go before it is struck again.
        again = (score.seconds(n.start) for n in part[index + 1 :] if n.pitch == note.pitch)
        end = min(end, next((time for time in again if time > start), end))
        key = {"channel": channel, "note": note.pitch}
        timed.append((start, mido.Message("note_on", velocity=velocity, **key)))
        timed.append((end, mido.Message("note_off", **key)))
    timed.append((seconds + _TAIL_SECONDS, mido.MetaMessage("end_of_track")))

    track = mido.MidiTrack(
        [mido.Message("program_change", channel=channel, program=player.program)]
    )
    for control, value in ((10, 64 + 63 * player.pan), (91, 127 * player.reverb)):
        track.append(
            mido.Message("control_change", channel=channel, control=control, value=round(value))
        )
    now = 0
    for time, message in sorted(timed, key=lambda event: event[0]):
        tick = round(time * _TICKS_A_SECOND)
        track.append(message.copy(time=tick - now))
        now = tick
    return mido.MidiFile(ticks_per_beat=_TICKS_A_SECOND // 2, tracks=[track])  # at 120 a minute


def synthesise(midi: mido.MidiFile, soundfont: Path) -> Audio:
    with tempfile.TemporaryDirectory() as folder:
        source, sound = Path(folder, "part.mid"), Path(folder, "part.wav")
        midi.save(source)
        settings = [f"-osynth.{name}={value}" for name, value in _SYNTH.items()]
        output = ["-O", "float", "-r", str(RATE), "-F", str(sound)]
        subprocess.run(["fluidsynth", "-niq", *settings, *output, soundfont, source], check=True)
        return np.asarray(soundfile.read(sound)[0])


def folded(audio: Audio, seconds: float) -> Audio:
    """What rings on past the end is heard over the start, so that the loop has no seam."""
    length = round(seconds * RATE)
    loop, tail = audio[:length].copy(), audio[length:]
    loop[: len(tail)] += tail
    return loop


def at_loudness(audio: Audio, lufs: float) -> Audio:
    gain: float = 10 ** ((lufs - pyloudnorm.Meter(RATE).integrated_loudness(audio)) / 20)
    return audio * gain


def render(score: Score, soundfont: Path) -> Audio:
    seconds, parts = score.seconds(len(score.chords) * score.bar), dict[Player, list[Note]]()
    for note in notes(score):
        parts.setdefault(note.player, []).append(note)
    mix = np.zeros((round(seconds * RATE), 2))
    for player, part in parts.items():
        audio = synthesise(performance(score, player, part, seconds), soundfont)
        mix += at_loudness(folded(audio, seconds), LOUDNESS + player.level)
    return at_loudness(mix, LOUDNESS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("soundfont", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SCORES))
    args = parser.parse_args()
    if not args.soundfont.is_file():  # or fluidsynth would quietly use another
        parser.error(f"{args.soundfont} is not a file")
    for name in args.names or SCORES:
        loop, path = render(SCORES[name], args.soundfont), FOLDER / f"{name}.ogg"
        with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.85) as file:
            for block in np.array_split(loop, 100):  # one long write overflows the encoder's stack
                file.write(block)
        peak = 20 * np.log10(np.abs(loop).max())
        print(
            f"{name}: {len(loop) / RATE:.1f} s, peak {peak:.1f} dB, {path.stat().st_size:,} bytes"
        )


if __name__ == "__main__":
    main()
