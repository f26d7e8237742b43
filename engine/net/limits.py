"""How much a peer may send. Every limit is far above real play; docs/friends.md lists them."""

from typing import Final, NamedTuple

RECORD_BYTES: Final = 32_768  # a packet travels in sealed records of at most this much
FRAME_BYTES: Final = RECORD_BYTES + 64  # with its seal
DEPTH: Final = 40
VALUES: Final = 600_000
TEXT_LETTERS: Final = 2000
HANDSHAKE_SECONDS: Final = 10.0
STALL_SECONDS: Final = 10.0  # for a peer to take one record
HANDSHAKES_AT_ONCE: Final = 16
WATCHERS: Final = 12


class Rate(NamedTuple):
    per_second: float
    burst: float


class Quota:
    """A token bucket. Time is passed in, in seconds from any start."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left = rate, rate.burst
        self._then: float | None = None

    def has(self, amount: float, now: float) -> bool:
        if self._then is not None:
            earned = (now - self._then) * self._rate.per_second
            self._left = min(self._left + earned, self._rate.burst)
        self._then = now
        return amount <= self._left

    def spend(self, amount: float, now: float) -> bool:
        """Gives whether there was that much."""
        if enough := self.has(amount, now):
            self._left -= amount
        return enough


class Traffic(NamedTuple):
    """What is taken from one kind of peer."""

    packet_bytes: int
    unread_bytes: int
    volume: Rate
    records: Rate


FROM_GUEST: Final = Traffic(65_536, 1_000_000, Rate(200_000, 500_000), Rate(500, 2000))
FROM_HOST: Final = Traffic(8_000_000, 16_000_000, Rate(4_000_000, 16_000_000), Rate(1000, 5000))
WRONG_GUESSES: Final = Rate(1 / 30, 10)
HANDSHAKES: Final = Rate(5, 30)
RINGS: Final = Rate(20, 100)  # calls that a relay puts through to one table
DEALS: Final = Rate(1 / 5, 20)  # from a host; each may leave a replay on the guest's disk
REQUESTS: Final = Rate(600, 1500)  # a costly one counts as several
