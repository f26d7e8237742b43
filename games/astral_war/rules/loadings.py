"""Every way to load the craft that a side has shown, down to the last mineral."""

from collections.abc import Iterator
from itertools import permutations

from engine.core.rules import Seat
from games.astral_war.rules.state import PASS, FlightPlan, View


def loadings(view: View, seat: Seat) -> Iterator[FlightPlan]:
    """An empty craft is no move. A second cargo may count on the first having arrived."""
    own = [n * (owner == seat) for owner, n in zip(view.owners, view.amounts, strict=True)]
    yield PASS
    for source, target in dict.fromkeys(view.shown[seat]):
        for cargo in range(1, own[source] + 1):
            yield (source, target, cargo), None
            yield None, (source, target, cargo)
    for (source, target), (onward, last) in dict.fromkeys(permutations(view.shown[seat], 2)):
        for cargo in range(1, own[source] + 1):
            # A declined cargo comes home, so all that lay there may fly again.
            for more in range(1, own[onward] + cargo * (onward == target) + 1):
                yield (source, target, cargo), (onward, last, more)
