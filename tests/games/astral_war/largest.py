"""Times the table on the largest map that the limits allow: 119 bodies and 300 lanes.

python -m tests.games.astral_war.largest
"""

import tempfile
import time
from pathlib import Path

from engine.ai.bot import Budget
from engine.core.chance import Rng
from engine.screens.match.results import Ending
from games.astral_war.bots.levels import EasyBot
from games.astral_war.rules.map import NEUTRAL
from tests.rig import Rig, show_anew, truth

COLUMNS, ROWS, LANES = 6, 10, 150
CENTRE = 5 * COLUMNS - 1
TURNS = 8


def write_largest(home):
    """As the player's map `largest`. Each half is a grid, with a planet in its far corner."""
    folder = home / "maps" / "largest"
    folder.mkdir(parents=True)
    places = [divmod(body, COLUMNS) for body in range(COLUMNS * ROWS)]
    lanes = [
        (body, places.index(near))
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        for body, (row, column) in enumerate(places)
        if (near := (row + down, column + across)) in places
    ][:LANES]
    for planet, (side, way) in enumerate((("humans", 1), ("aliens", -1)), 1):
        objects = []
        for body, (row, column) in enumerate(places):
            tile = {0: planet, CENTRE: 6}.get(body, 3 + body % 3)
            x = 1000 - way * (0 if body == CENTRE else 820 - 150 * column)
            ends = (end + 1 for start, end in lanes if start == body)
            objects += [
                f'<object id="{body + 1}" name="{side} {body}" gid="{tile}" x="{x}"'
                f' y="{600 + way * 100 * (row - 4)}" width="50" height="50"><properties>',
                *(f'<property name="lane{end}" type="object" value="{end}"/>' for end in ends),
                "</properties></object>",
            ]
        (folder / f"{side}.tmx").write_text(
            '<map orientation="orthogonal" width="200" height="120" tilewidth="10" tileheight="10">'
            '<tileset firstgid="1" source="bodies.tsx"/>'
            f"<objectgroup>{''.join(objects)}</objectgroup></map>"
        )


def occupy(table, rng):
    """Far past any real game: minerals on every asteroid, and the sides all mixed up."""
    state = truth(table).state
    for site, owner in enumerate(state.owners):
        if owner == NEUTRAL:
            state.owners[site], state.amounts[site] = rng.below(2), 1 + rng.below(9)
    show_anew(table)


def timed(work, *args):
    began = time.thread_time()
    work(*args)
    return 1000 * (time.thread_time() - began)


def frames_of_play(rig, rng):
    """Each frame's milliseconds, while the pointer roams and orders are given and revealed."""
    table, spent = rig.table, []
    while not truth(table).outcome and table.client.view.turn <= TURNS:
        if not (table.live and table.settled):
            spent.append(timed(rig.window.frame, [], 33))
            continue
        bodies = [zone for zone in table.board.zones if zone.name.startswith("body:")]
        spent += [timed(rig.move, rng.choice(bodies).box.centre) for _ in range(4)]
        *draft, closing = EasyBot(table.client.rules, 0, rng).choose(
            table.client.status.view, (), Budget()
        )
        for steps in (tuple(draft), (closing,)):
            asking = timed(table.table.warning, table.client.status.view, steps)
            spent.append(asking + timed(table.send, steps) + timed(rig.window.frame, [], 33))
    return sorted(spent)


def main():
    print(
        "| Map | Opening | A resize | 99th-percentile frame | Slowest frame |\n" + "|---" * 5 + "|"
    )
    for name, occupied in (("classic", False), ("largest", False), ("largest", True)):
        with tempfile.TemporaryDirectory() as folder:
            write_largest(Path(folder))
            rig, rng = Rig(Path(folder), (1600, 900)), Rng(1)
            opening = timed(lambda: rig.sit("astral-war", "human,random", map=name))  # noqa: B023
            resize = timed(rig.resize, (1920, 1080))
            rig.wait(2000)
            if occupied:
                # Such a game cannot be read back from its log, as its results would.
                rig.table.overlays.remove(rig.table.overlay(Ending))
                occupy(rig.table, rng)
            frames = frames_of_play(rig, rng)
            figures = (opening, resize, frames[len(frames) * 99 // 100], frames[-1])
            cells = " | ".join(f"{ms:.0f} ms" for ms in figures)
            print(f"| {name}{', occupied' * occupied} | {cells} |", flush=True)
            rig.close()


if __name__ == "__main__":
    main()
