"""Plays out a turn once both sides have launched, keeping the counts and telling each step."""

from engine.core.rules import Seat, Tell
from games.astral_war.rules.events import (
    Captured,
    Cut,
    Declined,
    Departed,
    Fizzled,
    Grounded,
    Launched,
    MoveBegan,
    Returned,
    Revealed,
    Transferred,
)
from games.astral_war.rules.flight import NO_CONQUEST, Cause, fly
from games.astral_war.rules.map import Map, Route, Site
from games.astral_war.rules.state import ALL, FLYING, Desk, Orders, Sortie, State


class Reveal:
    """A craft leaves its side's orders as its part ends, so each frame shows those still out."""

    def __init__(self, game_map: Map, state: State, tell: Tell | None) -> None:
        self._map, self._state, self._tell = game_map, state, tell
        self._moves: dict[Seat, Sortie] = {}

    def play(self) -> None:
        state, tell = self._state, self._tell
        state.shown = [desk.orders.routes for desk in state.desks]
        if tell:
            tell(Launched())
        state.phase, state.shown = FLYING, [(), ()]
        if tell:
            tell(Revealed())
        for seat, desk in enumerate(state.desks):
            if decoys := desk.orders.decoys:
                state.decoys += len(decoys)
                state.desks[seat] = Desk(Orders(desk.orders.plan))
                if tell:
                    tell(Fizzled(seat, decoys))
        for move in (0, 1):
            moves = (state.desks[0].orders.plan[move], state.desks[1].orders.plan[move])
            if moves == (None, None):
                continue
            state.move = move
            self._moves = {seat: given for seat, given in enumerate(moves) if given}
            if tell:
                tell(MoveBegan(move))
            state.margins = fly(state.owners, state.amounts, moves, self._map, self)
            if state.margins != NO_CONQUEST:
                break
        state.move = None

    def departed(self, cargoes: tuple[int, int]) -> None:
        state, tell = self._state, self._tell
        state.aboard = list(cargoes)
        if tell and any(cargoes):
            tell(Departed())
        for seat, (source, target, ordered) in self._moves.items():
            if not cargoes[seat]:
                self._land(seat)
                if tell and not ordered:
                    tell(Grounded(seat, (source, target), "empty"))
                elif tell:
                    owned = state.owners[source] == seat
                    tell(Grounded(seat, (source, target), "bare" if owned else "void"))
            elif tell and cargoes[seat] < ordered < ALL:
                tell(Cut(seat, (source, target), ordered, cargoes[seat]))

    def transferred(self, seat: Seat) -> None:
        state, route, cargo = self._state, self._route(seat), self._land(seat)
        if self._tell:
            threatened = bool(state.aboard[1 - seat]) and self._route(1 - seat)[1] == route[1]
            self._tell(Transferred(seat, route, cargo, state.amounts[route[1]], threatened))

    def captured(self, seat: Seat, held: int, former: Seat) -> None:
        cargo = self._land(seat)
        self._state.captures[seat] += 1
        self._state.supply += held
        if self._tell:
            self._tell(Captured(seat, self._route(seat), cargo, held, former))

    def declined(self, seat: Seat, against: int, cause: Cause) -> None:
        self._state.declined += 1
        if self._tell:
            self._tell(Declined(seat, self._route(seat), self._state.aboard[seat], against, cause))

    def returned(self, seat: Seat, to: Site | None) -> None:
        cargo, lost, route = self._land(seat), to is None, self._route(seat)
        self._state.supply += cargo * lost
        if self._tell:
            self._tell(Returned(seat, route, cargo, lost, to not in (None, route[0])))

    def _route(self, seat: Seat) -> Route:
        return self._moves[seat][:2]

    def _land(self, seat: Seat) -> int:
        """Take the side's craft of this move off the map, and say what it carried."""
        state = self._state
        second = None if state.move else state.desks[seat].orders.plan[1]
        state.desks[seat] = Desk(Orders((None, second)))
        cargo, state.aboard[seat] = state.aboard[seat], 0
        return cargo
