"""A table's door on a real network: its own port, its place at a relay, and its announcement."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection

from engine.net import limits, relay
from engine.net.invitation import Address, Code
from engine.net.limits import Quota
from engine.net.nearby import Neighbourhood, own_addresses
from engine.net.passes import relay_claim
from engine.net.sealed_pipe import SealedPipe
from engine.net.sealing import Doorkeeper
from engine.net.transport import EVERYWHERE, Listener, Routes
from engine.net.websocket import BROKEN, call, cut, first_of, path_of, take_calls

_MOST_SOCKETS: Final = 128
_RETRY_SECONDS: Final = 1.0
_PING_SECONDS: Final = 5.0


class SocketListener(Listener):
    """`run` is for the network's thread."""

    def __init__(
        self, code: Code, secret: str, routes: Routes, received: Callable[[], None]
    ) -> None:
        super().__init__(code, secret, routes)
        self._received = received
        self.stop: Callable[[], object] = lambda: None
        self._doorkeeper = Doorkeeper(secret)
        self._strangers: dict[Connection, None] = {}  # who have yet to prove anything, oldest first
        self._calls: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        self.stop()

    async def run(self, neighbourhood: Neighbourhood) -> None:
        listen, server = self.routes.listen, None
        try:
            server = await self._bind(listen) if listen else None
        except OSError:
            self.trouble = "cannot_listen"
            return
        try:
            async with asyncio.TaskGroup() as jobs:
                if listen and self.address and not self.address.is_loopback:
                    everywhere = listen.host in (EVERYWHERE, "::")
                    hosts = own_addresses() if everywhere else [listen.host]
                    port = self.address.port
                    jobs.create_task(neighbourhood.announce(lambda: self.announcement, hosts, port))
                while True:
                    via = self.routes.relay
                    self.ready, self.trouble = via is None, None
                    await first_of(
                        self._chosen_other_than(via), *([self._stay_at(via)] if via else [])
                    )
        finally:
            if server:
                server.close(close_connections=False)  # their pipes have last words to deliver

    async def _bind(self, address: Address) -> Server:
        try:
            server = await take_calls(address, self._called, _MOST_SOCKETS)
        except OSError:
            if self.routes.insists:
                raise
            server = await take_calls(address._replace(port=0), self._called, _MOST_SOCKETS)
        bound = address._replace(port=next(iter(server.sockets)).getsockname()[1])
        self.routes, self.address = replace(self.routes, listen=bound), bound
        if bound.host in (EVERYWHERE, "::"):
            self.address = bound._replace(host=next(iter(own_addresses()), "127.0.0.1"))
        return server

    async def _chosen_other_than(self, via: Address | None) -> None:
        while self.routes.relay == via:
            await asyncio.sleep(_RETRY_SECONDS / 4)

    async def _stay_at(self, address: Address) -> None:
        while True:
            taken = False
            with suppress(*BROKEN):
                async with call(address, f"host/{self.code.number}", _PING_SECONDS) as socket:
                    await socket.send(relay_claim(self.secret))
                    said = await asyncio.wait_for(socket.recv(False), limits.HANDSHAKE_SECONDS)
                    if not (taken := said != relay.YOURS):
                        self.ready, self.trouble = True, None
                        await self._answer_calls(socket, address)
            if taken and self.may_renumber:
                self.code = self.code.renumbered()
            else:
                self.trouble = "number_taken" if taken else "no_relay"
            await asyncio.sleep(_RETRY_SECONDS if self.trouble else _RETRY_SECONDS / 10)

    async def _answer_calls(self, socket: Connection, address: Address) -> None:
        rings = Quota(limits.RINGS)
        while True:
            ring = await socket.recv(False)
            if len(ring) != relay.RING_BYTES or not rings.spend(1, time.monotonic()):
                cut(socket)
            elif len(self._calls) < _MOST_SOCKETS:
                self._calls.add(task := asyncio.create_task(self._call_back(address, ring)))
                task.add_done_callback(self._calls.discard)

    async def _call_back(self, address: Address, ring: bytes) -> None:
        with suppress(*BROKEN):
            async with call(address, f"answer/{ring.hex()}") as socket:
                await self._admit(socket)

    async def _called(self, socket: ServerConnection) -> None:
        if path_of(socket)[:1] == ["join"]:
            await self._admit(socket)

    async def _admit(self, socket: Connection) -> None:
        self._strangers[socket] = None
        if len(self._strangers) > limits.HANDSHAKES_AT_ONCE:
            del self._strangers[oldest := next(iter(self._strangers))]
            cut(oldest)
        known = partial(self._strangers.pop, socket, None)
        try:
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                seal = await self._doorkeeper.answer(socket, self.code, known)
        except BROKEN:
            return
        finally:
            known()
        self.may_renumber = False
        pipe = SealedPipe(asyncio.get_running_loop(), limits.FROM_GUEST, self._received)
        self.arrivals.append(pipe)
        await pipe.carry(socket, seal)
