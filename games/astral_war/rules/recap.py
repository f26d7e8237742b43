"""One turn's reveal, gathered from its events: what flew, what clashed, and what it came to."""

from typing import Final, Literal, NamedTuple

from engine.core.rules import Event, Seat
from games.astral_war.rules.events import Captured, Declined, Departed, Grounded, Returned
from games.astral_war.rules.map import NEUTRAL, Site
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import View

_TURNS_OF_INCOME: Final = 2  # what a change in income is reckoned at, against minerals lost
_TELLING: Final = 3  # minerals; a smaller swing makes a turn neither good nor bad


class Clash(NamedTuple):
    """An offer, against what lay on the body or against the other side's offer."""

    move: int
    site: Site
    cause: Literal["bought", "seized", "short", "held", "outbid", "tied"]
    seat: Seat
    offer: int
    rival: Seat  # or NEUTRAL, for a price
    against: int

    @property
    def won(self) -> bool:
        return self.cause in ("bought", "seized", "outbid")


class Recap:
    """Begun with the view in which the craft turn over, and told each later event."""

    def __init__(self, rules: AstralRules, revealed: View) -> None:
        self._rules = rules
        self.before = self.after = revealed
        self.clashes: dict[tuple[int, Site], Clash] = {}
        self.cargoes: dict[tuple[Seat, int], int] = {}  # by move, once it has left
        self.destroyed = [0, 0]  # each side's minerals

    def hear(self, event: Event, view: View) -> None:
        self.after, move = view, view.move or 0
        match event:
            case Departed():
                self.cargoes |= {(seat, move): n for seat, n in enumerate(view.aboard)}
            case Grounded(seat):
                self.cargoes[seat, move] = 0
            case Declined(seat, (_, site), cargo, against, "outbid"):
                # The higher offer is judged next, and may fail too.
                self._add(Clash(move, site, "outbid", 1 - seat, against, seat, cargo))
            case Declined(seat, (_, site), cargo, against, cause):
                rival = NEUTRAL if cause == "short" else 1 - seat
                self._add(Clash(move, site, cause, seat, cargo, rival, against))
            case Captured(seat, (_, site), cargo, held, former):
                if former != NEUTRAL:
                    self.destroyed[former] += held
                if (move, site) not in self.clashes:
                    how: Literal["bought", "seized"] = "bought" if former == NEUTRAL else "seized"
                    self._add(Clash(move, site, how, seat, cargo, former, held))
            case Returned(seat, _, cargo, lost=True):
                self.destroyed[seat] += cargo

    def taken(self, seat: Seat) -> list[Site]:
        owners = enumerate(zip(self.before.owners, self.after.owners, strict=True))
        return [site for site, (was, now) in owners if now == seat != was]

    def lost(self, seat: Seat) -> list[Site]:
        return [site for site in self.taken(1 - seat) if self.before.owners[site] == seat]

    def incomes(self, seat: Seat) -> tuple[int, int]:
        return self._rules.income(self.before, seat), self._rules.income(self.after, seat)

    @property
    def winner(self) -> Seat | None:
        """Whom the turn has clearly favoured, by income won and minerals wiped out."""
        humans, aliens = (
            _TURNS_OF_INCOME * (after - before) - self.destroyed[seat]
            for seat, (before, after) in enumerate(map(self.incomes, (0, 1)))
        )
        return int(aliens > humans) if abs(humans - aliens) >= _TELLING else None

    def _add(self, clash: Clash) -> None:
        self.clashes[clash.move, clash.site] = clash
