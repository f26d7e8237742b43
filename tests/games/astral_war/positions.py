"""Positions and orders in a short notation.

Bodies go by letter, small on the Humans' half and capital on the Aliens'. `f10` is f holding 10,
`fX 10` is a move from f to X with that cargo, and `-` is a green craft left in the hangar.
"""

from engine.core.rules import ALL_OPEN
from games.astral_war.rules.actions import LAUNCH, READY, Load, Place
from tests.support import edition_of, frames_of, match_of, setup_of

NAMES = "earth pebble clod flint slate ash topaz amber the_heart"
ALIEN_NAMES = "zorn rust crumb shale smoke pumice honey citrine"
IDS = dict(zip("pabcdefgXPABCDEFG", f"{NAMES} {ALIEN_NAMES}".split(), strict=True))


def place(craft, lane):
    return Place(craft, IDS[lane[0]], IDS[lane[1]])


def steps(text):
    """Two green moves at most, and then the lanes of any decoys."""
    found = []
    parts = [part.split() for part in text.split(",")]
    for craft, (lane, *cargo) in zip(("first", "second", "decoy", "decoy"), parts, strict=False):
        if lane != "-":
            found.append(place(craft, lane))
            found += [Load(craft, n if n == "all" else int(n)) for n in cargo]
    return tuple(found)


class Scene:
    def __init__(self, humans="", aliens="", **options):
        self.match = match_of("astral-war", 2, **options)
        self.rules, self.state = self.match.rules, self.match.state
        self.words = edition_of("astral-war").words(
            self.rules, setup_of("astral-war", "human,normal").players
        )
        self.frames = frames_of(self.match, ALL_OPEN)
        for seat, holdings in enumerate((humans, aliens)):
            for holding in holdings.split():
                self.state.owners[self.site(holding[0])] = seat
                self.state.amounts[self.site(holding[0])] = int(holding[1:])

    def site(self, letter):
        return self.rules.game_map.sites[IDS[letter]]

    def holdings(self, seat):
        state = self.state
        mine = [letter for letter in IDS if state.owners[self.site(letter)] == seat]
        return {f"{letter}{state.amounts[self.site(letter)]}" for letter in mine}

    def give(self, seat, *given):
        assert self.match.submit(seat, given) is None

    def refused(self, seat, *given):
        return self.match.refusal(seat, given).reason

    def show(self, humans="", aliens=""):
        """Place both sides' craft. A side with no orders passes."""
        self.give(0, *steps(humans or "-, -, pa"), READY)
        self.give(1, *steps(aliens or "-, -, PA"), READY)
        return self

    def turn(self, humans="", aliens=""):
        self.show(humans, aliens)
        self.give(0, LAUNCH)
        self.give(1, LAUNCH)
        return self

    def log(self):
        lines = (self.words.event(event) for event, _ in self.frames)
        return [line.text for line in lines if line]
