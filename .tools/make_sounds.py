"""Synthesises every file in assets/sounds: `python .tools/make_sounds.py`.

Cards are ticks of filtered noise. Signals are bells on one pentatonic scale, rising for a gain
and falling for a loss. A game's high points are brass: good news climbs to a bright major chord,
and bad news sinks, low and muted, to a minor one.
"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
Samples = list[float]
noise = random.Random(1)


def note(step: int) -> float:
    """Hertz, in steps of the major pentatonic scale from the C above middle C."""
    return 523.25 * 2 ** (step // 5 + (0, 2, 4, 7, 9)[step % 5] / 12)


def shaped(seconds: float, level: Callable[[float], float]) -> Samples:
    """`level` by time, with both ends eased so that nothing clicks."""
    count = int(seconds * RATE)
    return [level(i / RATE) * min(1, i / 40, (count - i) / 300) for i in range(count)]


def hiss(
    seconds: float, hertz: Callable[[float], float], swell: Callable[[float], float]
) -> Samples:
    """Noise through a resonant band-pass filter; both curves take a share of the length."""
    low = band = 0.0

    def level(t: float) -> float:
        nonlocal low, band
        step = 2 * math.sin(math.pi * hertz(t / seconds) / RATE)
        low += step * band
        band += step * (noise.uniform(-1, 1) - low - 0.8 * band)
        return band * swell(t / seconds)

    return shaped(seconds, level)


def tone(
    seconds: float, hertz: Callable[[float], float], wave_at: Callable[[float, float], float]
) -> Samples:
    phase = 0.0

    def level(t: float) -> float:
        nonlocal phase
        phase += math.tau * hertz(t / seconds) / RATE
        return wave_at(phase, t / seconds)

    return shaped(seconds, level)


def tick(hertz: float, seconds: float = 0.06) -> Samples:
    return hiss(seconds, lambda _: hertz, lambda t: math.exp(-6 * t))


def swish(start: float, end: float, seconds: float) -> Samples:
    return hiss(seconds, lambda t: start + (end - start) * t, lambda t: math.sin(math.pi * t) ** 2)


def bell(step: int, seconds: float = 0.5) -> Samples:
    def wave_at(phase: float, t: float) -> float:
        partials = math.sin(phase) + 0.35 * math.sin(2 * phase) * math.exp(-6 * t)
        return (partials + 0.12 * math.sin(4.2 * phase) * math.exp(-14 * t)) * math.exp(-5 * t)

    return tone(seconds, lambda _: note(step), wave_at)


def thud(hertz: float, seconds: float) -> Samples:
    return tone(seconds, lambda t: hertz * (1 - t / 2), lambda p, t: math.sin(p) * math.exp(-6 * t))


def together(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its own time, in seconds."""
    mixed = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for index, value in enumerate(part, int(start * RATE)):
            mixed[index] += value
    return mixed


def bells(*steps: int, gap: float = 0.09, seconds: float = 0.5) -> Samples:
    return together(*((index * gap, bell(step, seconds)) for index, step in enumerate(steps)))


def rumble(seconds: float) -> Samples:
    return hiss(seconds, lambda t: 900 * (1 - t) ** 3 + 70, lambda t: 4 * math.exp(-4 * t))


def power_chord() -> Samples:
    def wave_at(phase: float, t: float) -> float:
        strings = sum(math.sin(phase * ratio) for ratio in (1, 1.498, 2.004))
        return math.tanh(5 * strings * math.exp(-3 * t)) * (1 - t)

    return tone(1.2, lambda _: 110, wave_at)


def horn(semitones: int, seconds: float, bright: float, sag: float = 0) -> Samples:
    """A brass note, counted from middle C. Its pitch ends lower by the share `sag`."""

    def wave_at(phase: float, t: float) -> float:
        breath = min(1, t * seconds / 0.03) * (1 - t) ** 0.8
        edge = bright * (0.5 + 0.5 * breath)  # louder brass has more overtones
        return breath * sum(math.sin(n * phase) * edge**n for n in range(1, 9))

    hertz = 261.63 * 2 ** (semitones / 12)
    return tone(seconds, lambda t: hertz * (1 - sag * t * t), wave_at)


def horns(*chords: tuple[float, tuple[int, ...]], bright: float, sag: float = 0) -> Samples:
    """Chords one after another, each with its length in seconds. Only the last may sag."""
    parts, start = [], 0.0
    for count, (seconds, pitches) in enumerate(chords, 1):
        bend = sag if count == len(chords) else 0
        parts += [(start, horn(pitch, seconds + 0.04, bright, bend)) for pitch in pitches]
        start += seconds
    return together(*parts)


def louder(samples: Samples, gain: float) -> Samples:
    return [gain * sample for sample in samples]


def drum_roll(seconds: float) -> Samples:
    """It swells and does not resolve, so that either kind of news can follow."""
    strokes = int(seconds / 0.042)
    roll = [
        (i * 0.042, louder(tick(1500 + 240 * (i % 2), 0.09), 0.25 + i / strokes))
        for i in range(strokes)
    ]
    hum = tone(
        seconds, lambda t: 196 * (1 + t / 8), lambda p, t: t * math.sin(p) * math.sin(p / 24) / 5
    )
    return together(*roll, (0, hum))


def stingers() -> dict[str, tuple[Samples, float]]:
    rise = horns((0.1, (4, 7)), (0.1, (7, 12)), (0.85, (0, 7, 12, 16)), bright=0.68)
    fall = horns((0.24, (-11, -5, 1)), (0.85, (-17, -12, -9, -1)), bright=0.6, sag=0.07)
    fanfare = horns(
        *[(0.13, (4, 7))] * 3,
        (0.4, (4, 7, 12)),
        (0.26, (5, 9, 12)),
        (0.26, (7, 11, 14)),
        (1.2, (0, 7, 12, 16)),
        bright=0.68,
    )
    lament = horns(
        (0.42, (-12, 0, 7)),
        (0.42, (-16, 0, 5)),
        (0.42, (-17, -1, 2)),
        (1.2, (-12, -9, 0)),
        bright=0.45,
    )
    sparkle = bells(5, 7, 8, 10, gap=0.06, seconds=0.7)
    return {
        "triumph": (together((0, rise), (0.2, thud(130, 0.3)), (0.24, sparkle)), 0.6),
        "blow": (together((0, fall), (0, louder(thud(85, 0.6), 4)), (0.24, rumble(0.8))), 0.65),
        "aside": (together((0, bell(-2, 0.16)), (0.08, bell(-2, 0.22)), (0, tick(800))), 0.25),
        "suspense": (drum_roll(1.0), 0.4),
        "victory": (together((0, fanfare), (1.31, thud(130, 0.4)), (1.35, sparkle)), 0.6),
        "defeat": (together((0, lament), (1.26, thud(70, 0.7))), 0.45),
    }


def race_cues() -> dict[str, tuple[Samples, float]]:
    """A double stroke for each pile, far enough apart in pitch to be told by ear."""
    steps = (-5, -2, 0, 3, 5, 8, 10)
    cues = {
        f"pile{pile}": (bells(step, step, gap=0.07, seconds=0.22), 0.5)
        for pile, step in enumerate(steps, 1)
    }
    sigh = tone(0.2, lambda t: 420 - 200 * t, lambda p, t: math.sin(p) * (1 - t))
    return cues | {"missed": (sigh, 0.3)}


def sounds() -> dict[str, tuple[Samples, float]]:
    """Each with its peak level."""
    rattle = (0, 0.09, 0.17, 0.29, 0.38, 0.52, 0.6, 0.72)
    siren = tone(
        1.2,
        lambda t: 560 - 170 * math.cos(2 * math.tau * t),
        lambda p, t: (math.sin(p) + 0.25 * math.sin(3 * p)) * math.sin(math.pi * t) ** 0.4,
    )
    rocket = hiss(0.9, lambda t: 180 + 2200 * t * t, lambda t: math.sin(math.pi * t**0.6))
    made = {
        "click": (tick(1500, 0.035), 0.25),
        "deal": (together(*((i * 0.055, tick(1900 + 130 * (i % 3))) for i in range(8))), 0.35),
        "refuse": (together((0, thud(170, 0.12)), (0.1, thud(140, 0.15))), 0.55),
        "turn": (bells(3, 5), 0.3),
        "gain": (bells(0, 2, 3, gap=0.07), 0.35),
        "loss": (bells(1, -1, -3), 0.38),
        "safe": (bells(5, 7, 8, 10, gap=0.05), 0.3),
        "coin": (bells(8, 10, gap=0.06, seconds=0.3), 0.28),
        "beep": (bell(0, 0.25), 0.4),
        "go": (together((0, bell(5, 0.7)), (0, bell(8, 0.7))), 0.45),
        "win": (bells(0, 2, 3, 5, 7, 10, gap=0.11, seconds=1.0), 0.5),
        "lose": (bells(3, 1, -1, -5, gap=0.17, seconds=0.9), 0.4),
        "hit": (together((0, thud(150, 0.22)), (0, tick(900, 0.14))), 0.6),
        "shield": (together((0, bell(3)), (0, bell(6)), (0, swish(900, 2800, 0.25))), 0.4),
        "boom": (together((0, rumble(0.9)), (0, thud(90, 0.6))), 0.7),
        "die": (
            together(*((t, tick(700 + 260 * (i % 4), 0.05)) for i, t in enumerate(rattle))),
            0.55,
        ),
        "siren": (siren, 0.35),
        "rocket": (rocket, 0.5),
        "sweep": (together((0, swish(300, 3000, 0.6)), (0.35, bells(3, 5, 8, gap=0.04))), 0.45),
        "chord": (power_chord(), 0.35),
    }
    for take, pitch in enumerate((0.88, 1.0, 1.13), 1):
        made[f"lift-{take}"] = (tick(2600 * pitch, 0.04), 0.2)
        made[f"place-{take}"] = (together((0, tick(1200 * pitch)), (0, thud(190, 0.05))), 0.4)
        made[f"draw-{take}"] = (swish(1400 * pitch, 3000 * pitch, 0.13), 0.28)
        made[f"slide-{take}"] = (swish(1900 * pitch, 800 * pitch, 0.22), 0.28)
    return made | stingers() | race_cues()


def main() -> None:
    for name, (samples, peak) in sounds().items():
        gain = 32767 * peak / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(int(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
