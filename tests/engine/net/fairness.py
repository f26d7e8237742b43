"""Equal racers at unequal distances, on a fake clock.

`python -m tests.engine.net.fairness RACES RACERS [unheld]` gives the figures of docs/figures.md.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

from engine.net import handicap
from engine.net.autopilot import Autopilot
from games.space_dash.rules.events import Played
from games.space_dash.rules.state import EMPTY
from tests.engine.net.party import QUICK, table_of


def contests(folder, seed, round_trips, step_ms=20):
    """How many contested pads each round trip won in one race between `hard` racers.

    A pad is contested if, as the card lands, a racer at another distance has a top card for it.
    """
    party = table_of(folder, "space-dash", round_trips=round_trips, seed=seed)
    match, won = party.match, Counter()
    lands_on = match.rules.cards.lands_on

    def count(event):
        if isinstance(event, Played) and event.seat < len(round_trips):
            own = round_trips[event.seat]
            piles = zip(round_trips, match.state.tableaus, strict=False)
            tops = (up[-1] for ms, tableau in piles if ms != own for up in tableau.up if up)
            under = lands_on[event.card]  # there is an empty pad for every first card
            won[own] += under != EMPTY and any(lands_on[card] == under for card in tops)

    match.listeners.append(count)
    party.pilots = {guest: Autopilot(guest, "hard", QUICK, seed) for guest in party.guests}
    party.until(lambda: match.outcome, step_ms)
    party.premises.store.close()
    return won


def far_share(races, seats):
    """Each deal is raced twice, and the second time the near and the far change places."""
    won = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for race in range(races):
            round_trips = tuple(200 * ((seat + race) % 2) for seat in range(seats))
            won += contests(Path(scratch, str(race)), race // 2, round_trips)
    return f"{won[200] / won.total():.1%} of {won.total():,} contested pads"


if __name__ == "__main__":
    many, racers = map(int, sys.argv[1:3])
    longest = 0 if "unheld" in sys.argv else handicap.LONGEST_HOLD_MS
    with mock.patch.object(handicap, "LONGEST_HOLD_MS", longest):
        print(f"Those at 200 ms won {far_share(many, racers)}.")
