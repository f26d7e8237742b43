"""Writes Astral War's maps, all but the classic one, and draws their backdrops.

    python .tools/make_maps.py

After a change to a layout, measure it: python -m tests.games.astral_war.balance NAME
"""

from itertools import pairwise

from map_backdrops import BACKDROPS, draw

from engine.content.source import DATA, DataSource
from games.astral_war.content import PieceArt
from games.astral_war.map_loader import FOLDER, HALF_FILES
from games.astral_war.maps.sketch import Sketch, Spot, backdrop_of, dress
from games.astral_war.maps.writer import as_tmx

KINDS = {"X": "centre", "P": "planet", "b": "brown", "g": "gray", "y": "yellow"}


def sketch(spots: str, lanes: str, gates: str) -> Sketch:
    """A spot is `LABEL x y [minerals]`, and the label's first letter gives its class."""
    rows = [row.split() for row in spots.split(",")]
    places = {row[0]: place for place, row in enumerate(rows)}
    chains = [[places[label] for label in chain.split("-")] for chain in lanes.split()]
    return Sketch(
        [Spot(KINDS[label[0]], *map(int, numbers)) for label, *numbers in rows],
        [lane for chain in chains for lane in pairwise(chain)],
        [places[label] for label in gates.split()],
    )


def twins(half: Sketch) -> tuple[Sketch, Sketch]:
    return half, half.turned


LAYOUTS = {
    "skirmish": twins(
        sketch(
            "X 0 0, P -400 170, b -350 -120, y -190 70, g 40 235",
            "P-b-y-X P-y-g",
            "b g",
        )
    ),
    "narrows": twins(
        sketch(
            "X 0 0, P -405 255, b1 -455 80, g1 -325 -25, y -168 30, b2 -395 -215, g2 -205 -262,"
            " g3 -215 215, g4 10 262",
            "P-b1-g1-y-X g1-b2-g2 g1-g3-g4",
            "g2 g4",
        )
    ),
    "ring": twins(
        sketch(
            "X 0 0, P -432 135, b1 -440 -50, g1 -365 -205, y1 -205 -255, b2 -300 255,"
            " g2 -132 268, y2 36 268, g3 -205 40",
            "P-b1-g1-y1-X P-b2-g2-y2-X g1-g3-X g2-g3",
            "y1 y2",
        )
    ),
    "archipelago": twins(
        sketch(
            "X 0 0, P -425 235, b1 -435 15, b2 -220 255, g1 -255 70, y1 -400 -215, y2 -185 -125,"
            " y3 -70 152, g2 90 268",
            "P-b1 y1-y2-X P-b2-g2-y3-X b1-g1-b2 y1-g1-y2 g1-y3-b2 y2-y3",
            "y1 y2 y3 g2",
        )
    ),
    "lopsided": (
        sketch(
            "X 0 0, P -425 150, b -405 -105, g1 -215 50, g2 -170 250, y1 -250 -195, y2 45 225",
            "P-b-y1-X P-g2-y2-X b-g1-g2 y1-g1",
            "y1 y2",
        ),
        sketch(
            "X 0 0, P 425 -235, y1 -85 -235, g1 80 -265, b1 250 -265, y2 140 -105, g2 305 -70,"
            " g3 445 30, g4 205 85, y3 235 255, b2 410 205",
            "P-b1-g1-y1 P-g3-b2-y3-g4-X b1-g2-g3 g4-g2-y2-X g1-y2-b1",
            "y1 y3",
        ),
    ),
}


def main() -> None:
    pieces = DataSource().read(PieceArt, f"{FOLDER}/board.yaml")
    for name, layout in LAYOUTS.items():
        folder = DATA / FOLDER / "maps" / name
        folder.mkdir(parents=True, exist_ok=True)
        for half, file in enumerate(HALF_FILES):
            (folder / file).write_bytes(
                as_tmx(pieces, dress(pieces, *layout, name), half, "../../")
            )
    for name in BACKDROPS:
        spots = list(dict.fromkeys(spot for half in LAYOUTS.get(name, ()) for spot in half.spots))
        for half in (0, 1):
            (DATA / backdrop_of(name, half)).write_text(draw(name, half, spots), newline="\n")


if __name__ == "__main__":
    main()
