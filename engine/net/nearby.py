"""Announces a table on the local network by multicast DNS, and finds those of others."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Final, NamedTuple

import ifaddr

from engine.catalogue.setup import MAX_SEATS
from engine.content.fields import clean
from engine.net.invitation import Address
from engine.net.transport import Announcement

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

_SERVICE: Final = "_novatable._tcp.local."
_MOST_TABLES: Final = 60
_MOST_ADDRESSES: Final = 4
_LOOK_SECONDS: Final = 0.25


class Neighbour(NamedTuple):
    announcement: Announcement
    addresses: tuple[Address, ...]


def own_addresses() -> list[str]:
    """This computer's on its networks, the likeliest to be a home network's first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip_address(ip).is_loopback]
    return sorted(usable, key=lambda ip: (ip_address(ip).is_link_local, ip[:8] != "192.168."))


def read_announcement(said: Mapping[bytes, bytes | None]) -> Announcement | None:
    """Anybody can announce anything."""
    number, game, host, seats, free = (
        clean((said.get(name.encode()) or b"").decode(errors="ignore"))[:24]
        for name in Announcement._fields
    )
    with suppress(ValueError):
        if 0 <= int(number) < 10**6 and 0 <= int(free) <= int(seats) <= MAX_SEATS:
            return Announcement(int(number), game, host, int(seats), int(free))
    return None


class Neighbourhood:
    """It opens no socket until it is first used. `tables` is for any thread to read."""

    def __init__(self) -> None:
        self.tables: list[Neighbour] = []
        self._opened: AsyncZeroconf | None = None
        self._own: set[str] = set()

    async def announce(
        self, latest: Callable[[], Announcement | None], hosts: Sequence[str], port: int
    ) -> None:
        from zeroconf import Error, ServiceInfo

        label, told, info = secrets.token_hex(6), None, None
        self._own.add(name := f"{label}.{_SERVICE}")
        with suppress(OSError, ValueError, Error):  # an invitation still leads to the table
            zeroconf = self._open()
            try:
                while True:
                    if (news := latest()) and news != told:
                        info = ServiceInfo(
                            _SERVICE,
                            name,
                            port,
                            properties={key: str(value) for key, value in news._asdict().items()},
                            server=f"{label}.local.",
                            parsed_addresses=list(hosts),
                        )
                        tell = zeroconf.async_update_service  # its name is random, so none probes
                        await tell(info)
                        told = news
                    await asyncio.sleep(_LOOK_SECONDS)
            finally:
                if info:
                    await zeroconf.async_unregister_service(info)

    async def search(self) -> None:
        from zeroconf import ServiceStateChange
        from zeroconf.asyncio import AsyncServiceBrowser

        names: set[str] = set()

        def note(name: str, state_change: ServiceStateChange, **_: object) -> None:
            if state_change is ServiceStateChange.Removed:
                names.discard(name)
            elif len(names) < _MOST_TABLES and name not in self._own:
                names.add(name)

        with suppress(OSError):
            async with AsyncServiceBrowser(self._open().zeroconf, _SERVICE, handlers=[note]):
                while True:
                    found = await asyncio.gather(*map(self._look_up, sorted(names)))
                    self.tables = [table for table in found if table]
                    await asyncio.sleep(_LOOK_SECONDS)

    async def close(self) -> None:
        if self._opened:
            await self._opened.async_close()

    async def _look_up(self, name: str) -> Neighbour | None:
        from zeroconf import Error, IPVersion

        with suppress(Error):
            info = await self._open().async_get_service_info(_SERVICE, name, 1000)
            if info and info.port and (announcement := read_announcement(info.properties)):
                hosts = info.parsed_addresses(IPVersion.V4Only)[:_MOST_ADDRESSES]
                return Neighbour(announcement, tuple(Address(host, info.port) for host in hosts))
        return None

    def _open(self) -> "AsyncZeroconf":
        from zeroconf.asyncio import AsyncZeroconf

        self._opened = self._opened or AsyncZeroconf()
        return self._opened
