"""WebSockets as tables, guests and the relay all use them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Final

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import WebSocketException

from engine.net.invitation import Address
from engine.net.limits import FRAME_BYTES, HANDSHAKE_SECONDS, STALL_SECONDS
from engine.net.trouble import NetError

# Whatever can become of a connection. `TimeoutError` and a TLS failure are kinds of `OSError`.
BROKEN: Final = (OSError, EOFError, WebSocketException, NetError)

_QUIET: Final = logging.Logger("peers", logging.CRITICAL)  # a stranger must not fill any log
_OPTIONS: Final[dict[str, Any]] = {
    "compression": None,
    "max_size": FRAME_BYTES,
    "max_queue": 4,
    "open_timeout": HANDSHAKE_SECONDS,
    "close_timeout": 1,
    "logger": _QUIET,
}


class _Call(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Only the address that the player gave is ever called."""
        return exc


def call(address: Address, path: str, ping_seconds: float | None = None) -> connect:
    """A table and its guests ping each other, so only a line that carries nothing needs more."""
    pings: dict[str, Any] = {"ping_interval": ping_seconds, "ping_timeout": ping_seconds}
    return _Call(address.url(path), proxy=None, user_agent_header=None, **pings, **_OPTIONS)


async def take_calls(
    address: Address, handler: Callable[[ServerConnection], Awaitable[None]], most: int
) -> Server:
    """With more than `most` sockets open, the oldest that has not said what it wants is cut."""
    silent: dict[ServerConnection, None] = {}
    opened: set[ServerConnection] = set()

    class Counted(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            silent[self] = None
            opened.add(self)
            if len(opened) > most:
                del silent[oldest := next(iter(silent))]
                cut(oldest)

        def connection_lost(self, exc: Exception | None) -> None:
            silent.pop(self, None)
            opened.discard(self)
            super().connection_lost(exc)

    async def handle(socket: ServerConnection) -> None:
        silent.pop(socket, None)
        await handler(socket)

    return await serve(
        handle,
        address.host,
        address.port,
        origins=[None],  # which keeps web pages out
        server_header=None,
        create_connection=Counted,
        **_OPTIONS,
    )


def path_of(socket: ServerConnection) -> list[str]:
    return socket.request.path.strip("/").split("/") if socket.request else []


async def send_soon(socket: Connection, message: bytes) -> None:
    """Raises `TimeoutError` for a peer that has stopped reading."""
    async with asyncio.timeout(STALL_SECONDS):
        await socket.send(message)


def cut(socket: Connection) -> None:
    """At once, with no farewell for a bad peer to drag out."""
    socket.transport.abort()


async def first_of(*jobs: Awaitable[object]) -> None:
    """Runs them until one ends, and raises what that one raised."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
