"""The backdrops of Astral War's maps. Each is drawn whole, and then cut along the seam."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from engine.core.chance import Rng
from games.astral_war.maps.sketch import HEIGHT, SEAM, WIDTH, Spot

Outline = Sequence[complex]  # measured from the centre
Shape = tuple[Outline, str, float]  # with its colour and opacity
Scenery = Callable[[Sequence[Spot], Rng], Iterator[Shape]]

CORNER = complex(WIDTH, HEIGHT) / 2
SHEET = [-CORNER, CORNER.conjugate(), CORNER, -CORNER.conjugate()]
BLUE, RED, CREAM, GOLD, TEAL = "#2E72D2", "#EE5A40", "#FAF0D9", "#FBC140", "#2DBBA8"


def oval(middle: complex, across: float, down: float = 0, turn: float = 0) -> Outline:
    steps = 8 + round(4 * math.sqrt(across))
    round_ = (cmath.rect(1, math.tau * n / steps) for n in range(steps))
    flat = (complex(at.real * across, at.imag * (down or across)) for at in round_)
    return [middle + at * cmath.rect(1, turn) for at in flat]


def ragged(outline: Outline, by: float, rng: Rng) -> Outline:
    return [at + cmath.rect(by * rng.random(), math.tau * rng.random()) for at in outline]


def squared(at: complex) -> complex:
    """Draws an oval out towards the corners of the sheet."""
    return at * (1 + 0.13 * math.sin(2 * math.atan2(at.imag / HEIGHT, at.real / WIDTH)) ** 2)


def place(spot: Spot) -> complex:
    return complex(spot.x, spot.y)


def skirmish(spots: Sequence[Spot], rng: Rng) -> Iterator[Shape]:
    """A flash at the centre."""
    for ray in range(0, 32, 2):
        edges = (cmath.rect(700, math.tau * (ray + side) / 32) for side in (0, 1))
        yield [0j, *edges], "#F56CA4", 0.09
    for radius in (200, 130, 80):
        yield oval(0j, radius), "#F56CA4", 0.06


def narrows(spots: Sequence[Spot], rng: Rng) -> Iterator[Shape]:
    """Two clouds that no lane crosses, and a seam of gold between them."""
    for across, down in ((290, 52), (240, 30)):
        yield oval(0j, across, down, -0.1), GOLD, 0.07
    for side in (1, -1):
        middle = side * complex(-50, -140)
        for across, down in ((245, 66), (190, 45), (120, 23)):
            yield ragged(oval(middle, across, down, -0.1)[::2], 12, rng), "#8358CF", 0.16
        for _ in range(22):
            at = middle + complex(400 * (rng.random() - 0.5), 64 * (rng.random() - 0.5))
            yield ragged(oval(at, 2 + 3 * rng.random())[::2], 1.5, rng), "#B79BF0", 0.4


def ring(spots: Sequence[Spot], rng: Rng) -> Iterator[Shape]:
    """A belt of dust."""
    for width in (62, 38, 14):
        outer = inner = [squared(at) for at in oval(0j, 445, 268)]
        outer = [at + at / abs(at) * width for at in outer]
        inner = [at - at / abs(at) * width for at in inner]
        yield [*outer, outer[0], inner[0], *inner[::-1]], "#9A6BE8", 0.11
    for radius in (125, 80):
        yield oval(0j, radius), "#9A6BE8", 0.1


def archipelago(spots: Sequence[Spot], rng: Rng) -> Iterator[Shape]:
    """Shallows round every island."""
    for reach in (66, 42, 20):
        for spot in spots:
            yield ragged(oval(place(spot), spot.radius + reach), 2.5, rng), TEAL, 0.075


def lopsided(spots: Sequence[Spot], rng: Rng) -> Iterator[Shape]:
    """A close blue huddle against a wide red sprawl."""
    humans, aliens = (place(spot) for spot in spots if spot.kind == "planet")
    for radius in (360, 250, 140):
        yield oval(humans, radius), BLUE, 0.13
    for radius in (860, 690, 520, 350, 180):
        yield oval(aliens, radius), RED, 0.06


def random(spots: Sequence[Spot], rng: Rng) -> Iterator[Shape]:
    """A surveyor's grid."""
    for step in range(-10, 11):
        for turn in (1, 1j):
            line = [complex(step * 50 + x, y) for x, y in ((-0.5, -500), (0.5, -500), (0.5, 500))]
            yield [at * turn for at in (*line, line[0] + 1000j)], "#72C6F2", 0.1
    for radius in (300, 200, 100):
        yield oval(0j, radius), "#72C6F2", 0.03


# Each with the sky of the Humans' half, and of the Aliens'.
BACKDROPS: dict[str, tuple[Scenery, tuple[str, str]]] = {
    "skirmish": (skirmish, ("#27123F", "#3A1036")),
    "narrows": (narrows, ("#161C48", "#231946")),
    "ring": (ring, ("#1B164A", "#2A1444")),
    "archipelago": (archipelago, ("#072F3E", "#0A3336")),
    "lopsided": (lopsided, ("#0B2745", "#2C1533")),
    "random": (random, ("#11245A", "#1C2054")),
}


def draw(name: str, half: int, spots: Sequence[Spot]) -> str:
    scenery, skies = BACKDROPS[name]
    rng = Rng(name)
    shapes = [(SHEET, skies[half], 1.0), *scenery(spots, rng), *stars(rng)]
    seam = complex(*SEAM) * (-1 if half else 1)
    shapes.append(
        ([seam * 2, -seam * 2, (-seam * 2) + seam * 0.006j, seam * (2 + 0.006j)], "#070B1F", 0.5)
    )
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}">'
    ]
    for outline, colour, opacity in shapes:
        for edge in ((0j, seam), *pairwise([*SHEET, SHEET[0]])):
            outline = cut(outline, *edge)
        if outline:
            points = "L".join(
                f"{at.real:.1f} {at.imag:.1f}" for at in (p + CORNER for p in outline)
            )
            lines.append(f' <path d="M{points}Z" fill="{colour}" fill-opacity="{opacity:g}"/>')
    return "\n".join([*lines, "</svg>", ""])


def stars(rng: Rng) -> Iterator[Shape]:
    for number in range(110):
        at = complex(WIDTH * rng.random(), HEIGHT * rng.random()) - CORNER
        long, short = (6, 1.8) if number < 10 else (0.8 + rng.random(),) * 2
        points = [at + cmath.rect((long, short)[n % 2], math.tau * n / 8) for n in range(8)]
        yield points, CREAM, rng.choice((0.2, 0.3, 0.45))


def cut(outline: Outline, start: complex, end: complex) -> Outline:
    """What lies to the right of a line. The program's SVG reader knows no clipping."""
    kept = []
    for one, other in pairwise([*outline, *outline[:1]]):
        here, there = (((at - start) / (end - start)).imag for at in (one, other))
        if here >= 0:
            kept.append(one)
        if here * there < 0:
            kept.append(one + (other - one) * here / (here - there))
    return kept
