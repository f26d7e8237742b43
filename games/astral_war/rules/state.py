"""A game of Astral War as plain data. Only the orders being given are hidden."""

from dataclasses import dataclass
from typing import Final, NamedTuple, Self

from engine.core.rules import Seat, Viewer
from games.astral_war.rules.map import Route, Site

PLACING: Final = 0
LOADING: Final = 1
FLYING: Final = 2  # seen only in the frames of a reveal
OVER: Final = 3

REACH: Final = 2  # lanes that cargo can fly in a turn
ALL: Final = 10**9  # as cargo, all that is there: it is cut to that like any other amount

Sortie = tuple[Site, Site, int]  # from, to, cargo
FlightPlan = tuple[Sortie | None, Sortie | None]  # green 1 and green 2
PASS: Final[FlightPlan] = (None, None)


class Orders(NamedTuple):
    plan: FlightPlan = PASS
    decoys: tuple[Route, ...] = ()

    @property
    def routes(self) -> tuple[Route, ...]:
        """Where the craft lie, sorted so that their order does not tell which is which."""
        return tuple(sorted([*[move[:2] for move in self.plan if move], *self.decoys]))


NO_ORDERS: Final = Orders()


class Desk(NamedTuple):
    """A side's secret work in this step."""

    orders: Orders = NO_ORDERS
    placed: bool = False  # whether it has laid a craft in this step
    loaded: tuple[bool, bool] = (False, False)


CLEAR_DESK: Final = Desk()


@dataclass(slots=True)
class State:
    owners: list[Seat]  # by site
    amounts: list[int]
    desks: list[Desk]  # this and the rest by seat
    shown: list[tuple[Route, ...]]  # where the craft lie, once that is public
    aboard: list[int]  # cargo in flight
    mined: list[int]
    captures: list[int]
    waiting: tuple[Seat, ...] = (0, 1)
    phase: int = PLACING
    turn: int = 1
    move: int | None = None  # the one that is being flown
    margins: tuple[int, int] = (0, 0)
    supply: int = 0  # bribes that were outdone, and cargo that was lost
    declined: int = 0
    decoys: int = 0

    def copy(self) -> Self:
        return type(self)(
            self.owners[:],
            self.amounts[:],
            self.desks[:],
            self.shown[:],
            self.aboard[:],
            self.mined[:],
            self.captures[:],
            self.waiting,
            self.phase,
            self.turn,
            self.move,
            self.margins,
            self.supply,
            self.declined,
            self.decoys,
        )


class View(NamedTuple):
    viewer: Viewer
    owners: tuple[Seat, ...]
    amounts: tuple[int, ...]
    desks: tuple[Desk | None, ...]  # none where it is hidden
    shown: tuple[tuple[Route, ...], ...]
    aboard: tuple[int, ...]
    mined: tuple[int, ...]
    captures: tuple[int, ...]
    waiting: tuple[Seat, ...]
    phase: int
    turn: int
    move: int | None
    margins: tuple[int, int]
    supply: int

    @property
    def launching(self) -> bool:
        """The moment between the last order and the reveal."""
        return not self.waiting and self.phase < FLYING

    def orders(self, seat: Seat) -> Orders:
        """As far as the viewer knows them."""
        desk = self.desks[seat]
        return desk.orders if desk else NO_ORDERS
