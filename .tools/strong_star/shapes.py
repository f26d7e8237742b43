"""The inks and the few shapes that the card pictures are drawn with, on a square of 100."""

import math

WHITE, CREAM, SAND, INK, NIGHT = "#FFFBF0", "#FAF0D9", "#E3CDA4", "#171B3C", "#0C1330"
GOLD, LEMON, ORANGE, RED, BRICK = "#FBC140", "#FFE08A", "#EC8F24", "#EE5A40", "#C93A31"
PINK, PLUM, WINE, LILAC, VIOLET = "#F56CA4", "#B22F78", "#7E2236", "#C3A5F0", "#8358CF"
ICE, SKY, BLUE, NAVY = "#CDE9F7", "#72C6F2", "#2E72D2", "#1E4294"
TEAL, PINE, LIME = "#2DBBA8", "#11706F", "#9BD958"
SILVER, STEEL, SLATE = "#CDD3E3", "#8E9CC0", "#566080"
PEACH, TAN, UMBER, BROWN = "#F8CFA8", "#E2A77E", "#A0653F", "#6E4128"
COPPER, RUST = "#BF7847", "#A9531C"


def fill(path: str, ink: str) -> str:
    return f'<path d="{path}" fill="{ink}"/>'


def line(path: str, ink: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" {ends}/>'


def dot(x: float, y: float, r: float, ink: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{r:g}" fill="{ink}"/>'


def oval(x: float, y: float, rx: float, ry: float, ink: str) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}" fill="{ink}"/>'


def box(x: float, y: float, w: float, h: float, ink: str, r: float = 1.5) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{r:g}" fill="{ink}"/>'


def at(x: float, y: float, *parts: str, turn: float = 0, size: float = 1) -> str:
    return _group(f"translate({x:g} {y:g}) rotate({turn:g}) scale({size:g})", parts)


def both_sides(*parts: str) -> str:
    return "\n".join([*parts, _group("matrix(-1 0 0 1 100 0)", parts)])


def ball(x: float, y: float, r: float, ink: str, shade: str) -> str:
    """A disc with its darker tone on the right."""
    d = r * 0.707
    start, end = f"{x + d:.1f} {y - d:.1f}", f"{x - d:.1f} {y + d:.1f}"
    crescent = f"M{start}A{r} {r} 0 0 1 {end}A{r * 1.16:.1f} {r * 1.16:.1f} 0 0 0 {start}Z"
    return f"{dot(x, y, r, ink)}\n{fill(crescent, shade)}"


def burst(x: float, y: float, outer: float, inner: float, points: int, ink: str) -> str:
    corners = (((outer, inner)[n % 2], math.pi * n / points) for n in range(2 * points))
    path = " ".join(f"{x + r * math.sin(a):.1f} {y - r * math.cos(a):.1f}" for r, a in corners)
    return fill(f"M{path}Z", ink)


def star(x: float, y: float, r: float, ink: str = GOLD) -> str:
    return burst(x, y, r, r * 0.45, 5, ink)


def glint(x: float, y: float, r: float, ink: str = WHITE) -> str:
    return at(x, y, fill("M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z", ink), size=round(r / 6, 2))


def note(x: float, y: float, ink: str = WHITE, size: float = 1, turn: float = 0) -> str:
    stem = fill("M2 0V-13H3.6C5-10 10-9 8-3C7.5-7 5-8 3.6-8V0Z", ink)
    return at(x, y, oval(0, 0, 3.6, 2.8, ink), stem, turn=turn, size=size)


def flame(x: float, y: float, size: float, turn: float = 0) -> str:
    """It stands on that point."""
    tongue = "M0 0C-9 0-10-9-6-15L-4-11C-5-18-1-21 1-27C3-20 9-16 8-8C8-3 5 0 0 0Z"
    core = at(0, 0, fill(tongue, GOLD), size=0.66), at(0, 0, fill(tongue, WHITE), size=0.3)
    return at(x, y, fill(tongue, RED), *core, turn=turn, size=size)


def bolt(x: float, y: float, size: float, ink: str = GOLD, turn: float = 0) -> str:
    return at(x, y, fill("M2-10L-6 2H-1L-3 10L6-3H1Z", ink), turn=turn, size=size)


def eye(x: float, y: float, r: float = 3, look: float = 0.5) -> str:
    return f"{dot(x, y, r, WHITE)}\n{dot(x + look, y + 0.3, round(r * 0.56, 1), INK)}"


def singing(x: float, y: float, size: float = 1) -> str:
    """Shut eyes and a round mouth."""
    eyes = line("M-9-3q3 3 6 0M3-3q3 3 6 0", INK, 1.5)
    return at(x, y, eyes, oval(0, 5, 3.2, 4.2, WINE), oval(0, 7.4, 2, 1.4, PINK), size=size)


def grin(x: float, y: float, size: float = 1) -> str:
    mouth, teeth = "M-6.4 0Q0 1.2 6.4 0C5 8-5 8-6.4 0Z", "M-5.6 .3Q0 1.3 5.6 .3L4.6 2.5H-4.6Z"
    return at(x, y, fill(mouth, WINE), fill(teeth, WHITE), oval(0, 4.9, 2.6, 1, PINK), size=size)


def picture(*parts: str) -> str:
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">'
    return f"{head}\n{_indented(parts)}\n</svg>\n"


def _group(transform: str, parts: tuple[str, ...]) -> str:
    return f'<g transform="{transform}">\n{_indented(parts)}\n</g>'


def _indented(parts: tuple[str, ...]) -> str:
    return "\n".join(f" {row}" for part in parts for row in part.split("\n"))
