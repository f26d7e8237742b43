"""What rooms and guests need of a network. Nothing here waits, and nothing here opens a socket."""

import secrets
import threading
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from engine.net.invitation import USUAL_PORT, Address, Code, Invitation
from engine.net.limits import FROM_HOST
from engine.net.passes import ReturnPass
from engine.net.trouble import Trouble

EVERYWHERE: Final = "0.0.0.0"
_PACKET_UPKEEP: Final = 64  # bytes, so that empty packets cannot pile up for nothing


def new_secret() -> str:
    return secrets.token_hex(16)


class Mailbox:
    """Packets that one thread leaves for another, up to a limit."""

    def __init__(self, most_bytes: int) -> None:
        self._packets: list[bytes] = []
        self._room = self._most = most_bytes
        self._lock = threading.Lock()

    def put(self, packet: bytes) -> bool:
        """Gives whether there was room."""
        with self._lock:
            if fits := (size := len(packet) + _PACKET_UPKEEP) <= self._room:
                self._packets.append(packet)
                self._room -= size
            return fits

    def take(self) -> list[bytes]:
        with self._lock:
            packets, self._packets, self._room = self._packets, [], self._most
            return packets


class Pipe:
    """One end of a connection that carries whole packets, in order, to somebody who has the code.

    It has ended once it has a `trouble`; what came before that can still be received.
    """

    def __init__(self, unread_bytes: int = FROM_HOST.unread_bytes) -> None:
        self.inbox = Mailbox(unread_bytes)
        self.trouble: Trouble | None = None
        self.reached = False  # the other end has proved that it has the code

    def send(self, packet: bytes) -> None: ...

    def close(self, trouble: Trouble = "no_answer") -> None:
        """What has been sent is still delivered, if that can be done soon."""
        self.trouble = self.trouble or trouble


class DirectPipe(Pipe):
    """Within one process: the host's own player sits at the table as any guest does."""

    other: "DirectPipe"

    @classmethod
    def pair(cls) -> tuple["DirectPipe", "DirectPipe"]:
        one, other = cls(), cls()
        one.other, other.other = other, one
        return one, other

    def send(self, packet: bytes) -> None:
        if not (self.trouble or self.other.inbox.put(packet)):
            self.close()

    def close(self, trouble: Trouble = "no_answer") -> None:
        super().close(trouble)
        self.other.trouble = self.other.trouble or "no_answer"


class Announcement(NamedTuple):
    """All that is said of a table on the local network."""

    number: int
    game: str
    host: str
    seats: int
    free: int


@dataclass(frozen=True)
class Routes:
    """How a table can be reached. If its port is in use it takes another, unless it `insists`."""

    listen: Address | None = field(default=Address(EVERYWHERE, USUAL_PORT))
    relay: Address | None = None
    insists: bool = False


class Listener:
    """A table's door. Its `secret` never leaves this computer."""

    def __init__(self, code: Code, secret: str, routes: Routes) -> None:
        self.code, self.secret, self.routes = code, secret, routes
        self.arrivals: deque[Pipe] = deque()
        self.address: Address | None = None  # where it listens, as a guest would call it
        self.ready = False  # it can be reached in every way that was asked for
        self.trouble: Trouble | None = None
        self.may_renumber = False  # nobody has joined by its number yet
        self.announcement: Announcement | None = None

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.code, self.routes.relay or self.address)

    def use_relay(self, relay: Address | None) -> None:
        self.routes = replace(self.routes, relay=relay)

    def close(self) -> None: ...


class Transport:
    """On this one nobody else is to be found. It serves screenshots, and any test of a screen."""

    def __init__(self) -> None:
        self.stirred = threading.Event()  # set as a packet comes, for a loop that has no frames

    def listen(self, code: Code, secret: str, routes: Routes, *, may_renumber: bool) -> Listener:
        listener = Listener(code, secret, routes)
        listener.ready = True
        return listener

    def dial(self, invitation: Invitation, earlier: ReturnPass | None) -> Pipe:
        """Packets may be sent at once."""
        pipe = Pipe()
        pipe.close()
        return pipe

    def nearby(self) -> list[Announcement]:
        """The search begins with the first call."""
        return []

    def close(self) -> None: ...
