"""What lets a host reopen a table, and a guest come back to a seat. It holds their secrets."""

from dataclasses import dataclass, replace
from typing import Annotated, Final

from engine.catalogue.setup import MAX_SEATS
from engine.content.fields import Between, clean
from engine.core.rules import Seat
from engine.storage.shared import stored
from engine.storage.statistics import Moment

_MOST_KEPT: Final = 200  # of each kind; those that no game waits on go first

Short = Annotated[str, clean, Between(0, 400)]


@dataclass(frozen=True)
class Customs:
    """How a table is run, whatever its game."""

    turn_seconds: Annotated[int, Between(0, 3600)] = 0  # for each decision; 0 for no clock
    asks_always: bool = False  # no pass is made for a person, so no pause tells anything


@dataclass(frozen=True)
class HostedTable:
    secret: Short  # from which the guests' passes are made
    code: Short
    game: Short
    listen: Short = ""
    relay: Short = ""
    save: Short = ""  # its file's name, once there is a deal
    tokens: Annotated[tuple[Short, ...], Between(0, MAX_SEATS)] = ()  # of each seat's holder
    customs: Customs = Customs()


@dataclass(frozen=True)
class GameResult:
    winners: tuple[Seat, ...]
    ending: Short


@dataclass(frozen=True)
class Visit:
    token: Short  # by which the host knows this guest again
    invitation: Short
    return_pass: Short = ""
    game: Short = ""
    host: Short = ""
    when: Moment = 0
    playing: bool = False  # a seat in an unfinished game is theirs
    filed: Short = ""  # the last deal whose replay has been kept
    untold: GameResult | None = None  # its result, until the player has had it


@stored("friends")
@dataclass(frozen=True)
class Friends:
    name: Annotated[str, clean, Between(0, 60)] = ""
    relay: Short = ""
    muted: bool = False
    hosted: tuple[HostedTable, ...] = ()
    visits: tuple[Visit, ...] = ()

    def hosting(self, table: HostedTable) -> "Friends":
        kept = sorted(self.without(table.secret).hosted, key=lambda other: bool(other.save))
        return replace(self, hosted=(*kept[1 - _MOST_KEPT :], table))

    def visiting(self, visit: Visit) -> "Friends":
        kept = sorted(self.without(visit.token).visits, key=lambda other: other.playing)
        return replace(self, visits=(*kept[1 - _MOST_KEPT :], visit))

    def without(self, secret: str) -> "Friends":
        """Less the table that has this secret, or the visit that has this token."""
        hosted = tuple(table for table in self.hosted if table.secret != secret)
        visits = tuple(visit for visit in self.visits if visit.token != secret)
        return replace(self, hosted=hosted, visits=visits)
