"""What the network adds to a frame, in whole games at a round trip of 200 ms on a fake clock.

`python -m tests.engine.net.frame_costs` gives the figures of docs/figures.md.
"""

import gc
import tempfile
import time
from pathlib import Path

from games import CATALOGUE
from tests.engine.net.party import table_of


def timed(side, costs):
    advance = side.advance

    def measured(ms):
        began = time.thread_time()
        advance(ms)
        costs.append(1000 * (time.thread_time() - began))

    side.advance = measured


if __name__ == "__main__":
    for game in CATALOGUE:
        with tempfile.TemporaryDirectory() as scratch:
            party = table_of(Path(scratch), game.id, round_trips=(200, 200))
            gc.freeze()  # as the window does
            costs = {"host": [], "guest": []}
            timed(party.room, costs["host"])
            timed(party.guests[0], costs["guest"])
            party.fly()
            party.play_to_the_end(step=50)
            party.premises.store.close()
        print(game.id, {side: f"{max(ms):.0f} ms at worst" for side, ms in costs.items()})
