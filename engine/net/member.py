"""One person or program in a room, and the line to them."""

from collections import deque
from collections.abc import Iterator
from statistics import median_low
from typing import Any, Final

from engine.host.link import Link
from engine.net import limits
from engine.net.limits import Quota, Rate
from engine.net.packets import (
    NEWS,
    PLEAS,
    Company,
    Dismissed,
    Hello,
    News,
    Ping,
    Plea,
    Told,
    Wording,
)
from engine.net.transport import Pipe
from engine.net.trouble import NetError, Trouble

QUIET_MS: Final = 3000  # after so long with no word, the other side counts as away
LOST_MS: Final = 10_000
PING_MS: Final = 1000
_FIRST_PINGS_MS: Final = 250  # until the round trip is known
_PINGS_JUDGED: Final = 5
_EMOTES: Final = Rate(0.5, 3)


class Member:
    """It lasts for one connection. `hello` is none until the guest has said who it is."""

    def __init__(self, pipe: Pipe, now: int) -> None:
        self.pipe, self.came = pipe, now
        self.hello: Hello | None = None
        self.ready = False
        self.declined = False
        self.link: Link | None = None
        self.messages: list[Any] = []  # from the host, encoded, for the next packet
        self.answered = 0
        self.emotes = Quota(_EMOTES)
        self._requests = Quota(limits.REQUESTS)
        self._news: list[News] = []
        self._company: Company | None = None
        self._wording: Wording | None = None
        self._round_trips = deque[int](maxlen=_PINGS_JUDGED)
        self._now = self._heard = now
        self._pinged = now - PING_MS

    @property
    def token(self) -> str:
        return self.hello.token if self.hello else ""

    @property
    def round_trip(self) -> int:
        """From game loop to game loop, since that is the delay which a player has."""
        return median_low(self._round_trips or [0])

    @property
    def is_quiet(self) -> bool:
        return self._now - self._heard > QUIET_MS

    def pleas(self, now: int) -> Iterator[Plea]:
        """Raises `NetError` once the connection has ended, or should."""
        self._now, ended = now, self.pipe.trouble
        for packet in self.pipe.inbox.take():
            self._heard = now
            self.charge(1)
            for plea in PLEAS.unpack(packet):
                self.charge(1)
                yield plea
        if ended or now - self._heard > LOST_MS:
            raise NetError("no_answer")

    def charge(self, requests: int) -> None:
        if not self._requests.spend(requests, self._now / 1000):
            raise NetError("no_answer")

    def answered_ping(self, sent: int) -> None:
        if self.came <= sent <= self._now:
            self._round_trips.append(self._now - sent)

    def tell(self, news: News) -> None:
        self._news.append(news)

    def flush(self, company: Company, wording: Wording, deal: str, *, unsaved: bool) -> None:
        """All that one moment brings goes in one packet. An `unsaved` move waits for the next."""
        if wording is not self._wording:
            self._wording, self._company = wording, None
            self.tell(wording)
        if company != self._company:
            self._company = company
            self.tell(company)
        if (self.messages or self.answered) and not unsaved:
            self.tell(Told(deal, self.answered, tuple(self.messages)))
            self.messages, self.answered = [], 0
        known = len(self._round_trips) == _PINGS_JUDGED
        if self._now - self._pinged >= (PING_MS if known else _FIRST_PINGS_MS):
            self._pinged = self._now
            self.tell(Ping(self._now))
        if self._news:
            self.pipe.send(NEWS.pack(self._news))
            self._news = []

    def dismiss(self, trouble: Trouble) -> None:
        """For good, unless the trouble is `no_answer`: then the guest will call again."""
        if trouble != "no_answer":
            self.pipe.send(NEWS.pack([Dismissed(trouble)]))
        self.pipe.close()
