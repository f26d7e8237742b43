"""When each thing that a client has been told comes on the table, and when it counts as seen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.core.rules import WindowOpened
from engine.host.client import Client
from engine.host.onlooker import Onlooker
from engine.table.board import Board
from engine.table.moments.staging import Staging
from engine.table.pacer import Pacer
from engine.table.race_table import RaceTable
from engine.table.table import AnyTable, Cue

CueMaker = Callable[[Board], Cue]


class Follower:
    """`present` lays one new board, and plays on it the cues that it is given."""

    def __init__(
        self,
        client: Client,
        table: Callable[[], AnyTable],  # a change of language makes a new one
        pacer: Pacer,
        staging: Staging,
        present: Callable[[Sequence[CueMaker]], None],
    ) -> None:
        self.onlooker = Onlooker(client)
        self.opened = client.event is not None  # the deal has been shown, or is long past
        self._client, self._table_now, self._pacer, self._staging = client, table, pacer, staging
        self._present = present
        self._jumps, self._ticked = client.jumps, client.clock
        self._held_until = client.status.held_until

    @property
    def settled(self) -> bool:
        """All that has come has been shown, and seen."""
        return not (self._client.frames or self._staging.moment) and self._pacer.hold_ms <= 0

    def open(self) -> None:
        self.opened = True
        self._cue(partial(self._table.opening, self._client.view))

    def follow(self) -> bool:
        """Presents all that is due. Gives whether the view has changed with no frame to show it."""
        client, pacer, race = self._client, self._pacer, self._client.rules.race
        if jumped := self._jumps != client.jumps:
            self._jumps, self.opened, pacer.hold_ms = client.jumps, True, 0
            self._staging.end()
        while client.frames and not self._staging.moment and (race or pacer.hold_ms <= 0):
            # In a race nothing waits its turn, so one board serves all that has happened.
            frames = [client.next_frame() for _ in range(len(client.frames) if race else 1)]
            self._cue(*(partial(self._table.cue, frame.event, frame.view) for frame in frames))
            jumped = False
            if isinstance(frames[0].event, WindowOpened):
                pacer.hold_ms = max(pacer.hold_ms, client.edition.game.beat_ms)
        if self._race and self._held_until < client.status.held_until:
            self._held_until = client.status.held_until
            penalty = self._race.penalty(self._held_until - client.clock)
            self._cue(lambda board: penalty)
        self.onlooker.follow()
        at_rest = not client.frames and (client.to_move or pacer.hold_ms <= 0)
        return (at_rest and client.come_to_rest()) or jumped

    def tick(self) -> None:
        """Presents what the passing of a race's time brings, such as its count-in."""
        client = self._client
        before, self._ticked = self._ticked, client.clock
        if self._race and (cue := self._race.ticks(client.view, before, client.clock)):
            self._cue(lambda board: cue)

    def acknowledge(self) -> None:
        """Lets the host go on, once the last move has lain on the table for long enough."""
        client = self._client
        own_turn = any(seat in client.humans for seat in client.status.awaited)
        if self.settled and self._pacer.has_rested(0 if own_turn else self._table.pace_ms):
            client.acknowledge()

    def _cue(self, *makers: CueMaker) -> None:
        self.onlooker.follow()  # the faces change with the board that shows why
        self._present(makers)

    @property
    def _table(self) -> AnyTable:
        return self._table_now()

    @property
    def _race(self) -> RaceTable[Any, Any] | None:
        return table if isinstance(table := self._table, RaceTable) else None
