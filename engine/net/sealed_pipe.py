"""A pipe over a WebSocket. The game's thread has one side of it, and the network's the other."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.connection import Connection

from engine.net.limits import FROM_HOST, Quota, Traffic
from engine.net.sealing import Seal
from engine.net.transport import Mailbox, Pipe
from engine.net.trouble import NetError, Trouble
from engine.net.websocket import BROKEN, cut, first_of, send_soon


class SealedPipe(Pipe):
    def __init__(
        self, loop: asyncio.AbstractEventLoop, traffic: Traffic, received: Callable[[], None]
    ) -> None:
        super().__init__(traffic.unread_bytes)
        self._loop, self._traffic, self._received = loop, traffic, received
        self._outbox = Mailbox(FROM_HOST.packet_bytes)
        self._stirred = asyncio.Event()

    def send(self, packet: bytes) -> None:
        if not (self.trouble or self._outbox.put(packet)):
            self.close()
        self._stir()

    def close(self, trouble: Trouble = "no_answer") -> None:
        super().close(trouble)
        self._stir()

    async def carry(self, socket: Connection, seal: Seal) -> None:
        """Until either side has had enough."""
        if self.trouble:  # it was given up during the handshake, and must not take a seat now
            return
        self.reached = True
        try:
            await first_of(self._read(socket, seal), self._write(socket, seal))
        except BROKEN as error:
            self.close(error.trouble if isinstance(error, NetError) else "no_answer")
            cut(socket)
        finally:
            self.close()

    async def _read(self, socket: Connection, seal: Seal) -> None:
        traffic, packet = self._traffic, bytearray()
        volume, records = Quota(traffic.volume), Quota(traffic.records)
        while True:
            record, now = await socket.recv(False), time.monotonic()
            if not (volume.spend(len(record), now) and records.spend(1, now)):
                raise NetError("no_answer")
            part, last = seal.open(record)
            packet += part
            if len(packet) > traffic.packet_bytes:
                raise NetError("bad_peer")
            if last:
                if not self.inbox.put(bytes(packet)):
                    raise NetError("no_answer")
                packet.clear()
                self._received()

    async def _write(self, socket: Connection, seal: Seal) -> None:
        while True:
            self._stirred.clear()
            ending = self.trouble is not None
            for packet in self._outbox.take():
                for record in seal.records(packet):
                    await send_soon(socket, record)
            if ending:
                return
            await self._stirred.wait()

    def _stir(self) -> None:
        with suppress(RuntimeError):  # the network has been closed
            self._loop.call_soon_threadsafe(self._stirred.set)
