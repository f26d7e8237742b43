"""Synthesises every file in assets/sounds: `python .tools/make_sounds.py`.

Cards are ticks of filtered noise. Signals are bells on one pentatonic scale, rising for a gain
and falling for a loss.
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
    return made


def main() -> None:
    for name, (samples, peak) in sounds().items():
        gain = 32767 * peak / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(int(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
