"""How one move of both sides is resolved. The rules and the opponents' search share it."""

from typing import Final, Literal, Protocol

from engine.core.rules import Seat
from games.astral_war.rules.map import NEUTRAL, Map, Site
from games.astral_war.rules.state import Sortie

NO_CONQUEST: Final = (0, 0)

Cause = Literal["short", "held", "outbid", "tied"]


class Witness(Protocol):
    """Hears of each step just after it has changed the board."""

    def departed(self, cargoes: tuple[int, int]) -> None: ...

    def transferred(self, seat: Seat) -> None: ...

    def captured(self, seat: Seat, held: int, former: Seat) -> None: ...

    def declined(self, seat: Seat, against: int, cause: Cause) -> None: ...

    def returned(self, seat: Seat, to: Site | None) -> None: ...


def fly(
    owners: list[Seat],
    amounts: list[int],
    moves: tuple[Sortie | None, Sortie | None],
    game_map: Map,
    witness: Witness | None = None,
) -> tuple[int, int]:
    """Change the board in place, and give each side's margin over the other's planet, or 0."""
    cargoes = [0, 0]
    flying: list[tuple[Seat, Site, Site, int]] = []
    for seat in (0, 1):
        if move := moves[seat]:
            source, target, cargo = move
            if owners[source] == seat:
                if cargo > amounts[source]:
                    cargo = amounts[source]
                if cargo:
                    amounts[source] -= cargo
                    cargoes[seat] = cargo
                    flying.append((seat, source, target, cargo))
    if witness:
        witness.departed((cargoes[0], cargoes[1]))

    offers = []
    for flight in flying:
        seat, _, target, cargo = flight
        if owners[target] == seat:
            amounts[target] += cargo
            if witness:
                witness.transferred(seat)
        else:
            offers.append(flight)
    if not offers:
        return NO_CONQUEST

    contested = len(offers) == 2 and offers[0][2] == offers[1][2]
    if contested and cargoes[0] > cargoes[1]:
        offers.reverse()  # the lower offer is turned away first
    margins, declined, planets = NO_CONQUEST, [], game_map.planets
    for flight in offers:
        seat, _, target, cargo = flight
        held, former = amounts[target], owners[target]
        if contested and cargo <= (rival := cargoes[1 - seat]):
            declined.append(flight)
            if witness:
                witness.declined(seat, rival, "tied" if cargo == rival else "outbid")
        elif cargo < held or (cargo == held and former != NEUTRAL):
            declined.append(flight)
            if witness:
                witness.declined(seat, held, "short" if former == NEUTRAL else "held")
        else:
            owners[target], amounts[target] = seat, cargo
            if target == planets[1 - seat]:
                margins = (margins[0], cargo - held) if seat else (cargo - held, margins[1])
            if witness:
                witness.captured(seat, held, former)

    for seat, source, _, cargo in declined:
        haven = planets[seat] if owners[source] != seat and game_map.safe_cargo else source
        if owners[haven] == seat:
            amounts[haven] += cargo
        if witness:
            witness.returned(seat, haven if owners[haven] == seat else None)
    return margins
