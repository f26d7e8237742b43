"""The real network. All its waiting, and the slow handshake, are done by one thread."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Final

from websockets.asyncio.connection import Connection

from engine.net import limits
from engine.net.invitation import Address, Code, Invitation
from engine.net.listening import SocketListener
from engine.net.nearby import Neighbourhood
from engine.net.passes import ReturnPass
from engine.net.sealed_pipe import SealedPipe
from engine.net.sealing import Seal, knock
from engine.net.transport import Announcement, Listener, Pipe, Routes, Transport
from engine.net.trouble import NetError, Trouble
from engine.net.websocket import BROKEN, call, cut

_MOST_CALLS: Final = 8  # for one code, when several nearby tables have its number
_FAREWELL_SECONDS: Final = 1.0


class SocketTransport(Transport):
    def __init__(self) -> None:
        super().__init__()
        self._loop = asyncio.new_event_loop()
        self._neighbourhood = Neighbourhood()
        self._search: Future[None] | None = None
        self._jobs: set[Future[None]] = set()  # the loop itself holds a task only weakly
        threading.Thread(target=self._loop.run_forever, name="network", daemon=True).start()

    def listen(self, code: Code, secret: str, routes: Routes, *, may_renumber: bool) -> Listener:
        listener = SocketListener(code, secret, routes, self.stirred.set)
        listener.may_renumber = may_renumber
        listener.stop = self._begin(listener.run(self._neighbourhood)).cancel
        return listener

    def dial(self, invitation: Invitation, earlier: ReturnPass | None) -> Pipe:
        code, address = invitation
        addresses = [address] if address else self._addresses_nearby(code.number)
        pipe = SealedPipe(self._loop, limits.FROM_HOST, self.stirred.set)
        self._begin(_visit(pipe, addresses, code, earlier))
        return pipe

    def nearby(self) -> list[Announcement]:
        self._search = self._search or self._begin(self._neighbourhood.search())
        return [table.announcement for table in self._neighbourhood.tables]

    def close(self) -> None:
        if self._search:
            self._search.cancel()
        with suppress(TimeoutError):
            self._begin(self._wind_up()).result(3 * _FAREWELL_SECONDS)
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _wind_up(self) -> None:
        """Closed pipes are given a moment to deliver their last packets."""
        if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(tasks, timeout=_FAREWELL_SECONDS)
        await self._neighbourhood.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _addresses_nearby(self, number: int) -> list[Address]:
        self.nearby()
        tables = (t for t in self._neighbourhood.tables if t.announcement.number == number)
        return [address for table in tables for address in table.addresses][:_MOST_CALLS]

    def _begin(self, job: Coroutine[Any, Any, None]) -> Future[None]:
        self._jobs.add(future := asyncio.run_coroutine_threadsafe(job, self._loop))
        future.add_done_callback(self._jobs.discard)
        return future


async def _visit(
    pipe: SealedPipe, addresses: list[Address], code: Code, earlier: ReturnPass | None
) -> None:
    """Calls them all at once, and keeps the first that has the code."""
    trouble: Trouble = "no_answer"
    calls = [asyncio.create_task(_get_in(address, code, earlier)) for address in addresses]
    try:
        for attempt in asyncio.as_completed(calls):
            try:
                socket, seal = await attempt
            except BROKEN as error:
                if isinstance(error, NetError) and trouble == "no_answer":
                    trouble = error.trouble
                continue
            for other in calls:
                other.cancel()
            await pipe.carry(socket, seal)
            await socket.close()
            return
    finally:
        pipe.close(trouble)
        for other in calls:
            other.cancel()
        for outcome in await asyncio.gather(*calls, return_exceptions=True):
            if isinstance(outcome, tuple):
                cut(outcome[0])


async def _get_in(
    address: Address, code: Code, earlier: ReturnPass | None
) -> tuple[Connection, Seal]:
    async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
        socket = await call(address, f"join/{code.number}")
        try:
            return socket, await knock(socket, code, earlier)
        except BaseException:
            cut(socket)
            raise
