"""One player's side of a room. It keeps calling until it is let in, and again after any break."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from engine.catalogue.edition import Edition
from engine.catalogue.library import Library
from engine.catalogue.setup import MAX_SEATS
from engine.content.records import to_plain
from engine.core.match import MOST_ACTIONS
from engine.core.rules import WindowOpened
from engine.host import messages as m
from engine.host.client import Client
from engine.host.wire import Wire
from engine.net import packets as p
from engine.net import vetting
from engine.net.far_channel import FarChannel
from engine.net.limits import DEALS, Quota
from engine.net.member import LOST_MS, QUIET_MS
from engine.net.passes import ReturnPass
from engine.net.transport import Pipe
from engine.net.trouble import NetError, Trouble
from engine.net.wording import as_worded
from engine.storage.save import Save

FIRST_CALL_MS: Final = 5000  # for how long a table that has never answered is called
_REACHED_MS: Final = 60_000  # and one that has, if only to a handshake: it may be keeping a seat
_REDIAL_MS: Final = 400
_MOST_UNSHOWN: Final = 300  # frames; a screen that is further behind skips them
_MOST_EVENTS: Final = 8 * MOST_ACTIONS
# A table that has let the guest in before would not say these, so somebody else is there for now.
_PASSING: Final = ("no_answer", "wrong_code", "too_many_guesses", "update_here", "update_there")


class Guest:
    """`trouble` is why it is not connected, and once it `has_left` that is final."""

    def __init__(self, library: Library, hello: p.Hello, dial: Callable[[], Pipe]) -> None:
        self.hello = hello
        self.company: p.Company | None = None
        self.client: Client | None = None
        self.channel: FarChannel | None = None
        self.deal = ""
        self.emotes = deque[p.Emoted](maxlen=12)
        self.happenings = deque[p.Happened](maxlen=12)
        self.trouble: Trouble | None = None
        self.has_left = False
        self.known = False  # the table has let this guest in at some time
        self.reached = False  # it has at least answered a call
        self.absent_ms = 0
        self.waives: Callable[[Any], bool] = lambda view: False  # asked as a window opens
        self._library, self._dial = library, dial
        self._pipe: Pipe | None = None
        self._through: Pipe | None = None  # the last whose handshake has ended
        self._inside = False
        self._silent_ms, self._redial_ms = 0, 0
        self._deals, self._now = Quota(DEALS), 0
        self._wishes: dict[type, p.Plea] = {}  # said again after each break
        self._edition: Edition | None = None
        self._wording, self._reworded = p.Wording(""), False
        self._wire: Wire | None = None
        self._proven: m.Record | None = None

    @property
    def connected(self) -> bool:
        return self._inside and self._silent_ms <= QUIET_MS

    @property
    def edition(self) -> Edition:
        """This computer's own of the table's game, with any words that the host's mod needs."""
        assert self._edition is not None
        return self._edition

    def say(self, plea: p.Plea) -> None:
        if isinstance(plea, p.SetReady | p.Bring):
            self._wishes[type(plea)] = plea
        if self._pipe and self._inside:
            self._pipe.send(p.PLEAS.pack([plea]))

    def rename(self, name: str) -> None:
        self.hello = replace(self.hello, name=name)
        self.say(self.hello)

    def bring(self, choice: str) -> None:
        game = self.edition.game
        assert game.luggage is not None
        record = game.luggage.pack(self._library.open(game).content, choice)
        self.say(p.Bring(game.id, choice, to_plain(record)))

    def advance(self, ms: int) -> None:
        if self.has_left:
            return
        self._now += ms
        self._silent_ms += ms
        self._redial_ms -= ms
        self.absent_ms = 0 if self._inside else self.absent_ms + ms
        if self.channel and self.company:
            self.channel.elapse(ms * self.company.pace)
        if self._pipe is None and self._redial_ms <= 0:
            self._pipe, self._silent_ms = self._dial(), 0
            self._pipe.send(p.PLEAS.pack([self.hello, *self._wishes.values()]))
        try:
            if self._pipe:
                self._listen(self._pipe)
        except NetError as error:
            self._hang_up(error.trouble)

    def leave(self) -> None:
        self.say(p.Goodbye())
        self._hang_up("no_answer", for_good=True)

    def distrust(self) -> None:
        """The host has told it something that passed every check, and still cannot be shown."""
        self.client = None  # which might choke on it again
        self._hang_up("false_view", for_good=True)

    def admitted(self, return_pass: str) -> None:
        """This and the next two are for a guest that keeps something."""

    def noted(self, company: p.Company) -> None: ...

    def finished(self, save: Save) -> None: ...

    def _listen(self, pipe: Pipe) -> None:
        ended = pipe.trouble  # first, so that nothing which came before the end is missed
        if pipe.reached and pipe is not self._through:  # a slow handshake was no silence
            self.reached, self._through, self._silent_ms = True, pipe, 0
        for packet in pipe.inbox.take():
            self._silent_ms = 0
            for news in p.NEWS.unpack(packet):
                if not self.has_left:
                    self._take(news)
        if ended or self._silent_ms > LOST_MS:
            raise NetError(ended or "no_answer")

    def _take(self, news: p.News) -> None:
        match news:
            case p.Admitted(return_pass):
                vetting.require(not self._inside and ReturnPass.read(return_pass))
                self._inside, self.known, self.trouble = True, True, None
                self.admitted(return_pass)
            case p.Ping(sent):
                self.say(p.Pong(sent))
            case p.Wording() if news != self._wording:
                self._wording, self._reworded = news, True
            case p.Company():
                self._meet(news)
            case p.Emoted(seat) if self.company and seat in range(len(self.company.sitters)):
                self.emotes.append(news)
            case p.Happened(seat) if seat in range(MAX_SEATS):
                self.happenings.append(news)
            case p.Told():
                with vetting.suspicion():
                    self._follow(news)
            case p.Dismissed(trouble):
                self._hang_up(trouble, for_good=True)

    def _meet(self, company: p.Company) -> None:
        vetting.vet_company(company)
        if self._reworded or not self.company or company.game != self.company.game:
            self._edition, self._reworded = self._edition_named(company.game), False
        self.company = company
        if company.playing:
            self._wishes.pop(p.SetReady, None)
        self.noted(company)

    def _follow(self, told: p.Told) -> None:
        is_new = told.deal != self.deal or not (self.client and self.channel and self._wire)
        if is_new:
            vetting.require(told.deal.isalnum() and len(told.deal) <= 64)
            vetting.require(self._deals.spend(1, self._now / 1000))
            # After a break the table may be set for another game than the one just finished.
            self._begin(told, self._edition_named(told.messages[0][1][0]))
        else:
            self._go_on(told)
        client = self.client
        assert client is not None
        client.advance(0)
        if len(client.frames) > _MOST_UNSHOWN:
            client.catch_up()
            client.jumps += 1
        vetting.require(len(client.public_events) <= _MOST_EVENTS)
        if client.record and client.record is not self._proven:
            self._proven = client.record
            self.finished(vetting.proven(client))
            self.say(p.Filed(self.deal))

    def _edition_named(self, name: str) -> Edition:
        if (game := next((game for game in self._library.games if game.id == name), None)) is None:
            raise NetError("update_here")
        return as_worded(self._library, game, self._wording)

    def _begin(self, told: p.Told, edition: Edition) -> None:
        wire, deal = Wire.of(edition.game), told.deal
        welcome, *rest = (
            vetting.read_message(wire, plain, edition.game) for plain in told.messages
        )
        assert isinstance(welcome, m.Welcome) and isinstance(rest[0], m.Sync)
        vetting.vet_welcome(replace(edition, content=welcome.content), welcome)
        channel = FarChannel(
            [welcome, *rest], lambda request: self.say(p.Ask(deal, wire.requests.encode(request)))
        )
        client = Client(edition, channel)
        channel.rules = client.rules
        vetting.vet_messages(client, rest)
        if self.channel:
            self.channel.cut()
        self.client, self.channel, self.deal, self._wire = client, channel, deal, wire

    def _go_on(self, told: p.Told) -> None:
        client, channel, wire = self.client, self.channel, self._wire
        assert client and channel and wire
        read = (vetting.read_message(wire, plain, client.edition.game) for plain in told.messages)
        messages = [message for message in read if not isinstance(message, m.Welcome)]
        vetting.vet_messages(client, messages)
        channel.told(told.answered, messages)
        for said in messages:
            if isinstance(said, m.Frame) and isinstance(opened := said.event, WindowOpened):
                asked = client.status.viewer in opened.window.asked
                if asked and self.waives(said.view):
                    self.say(p.Waive(opened.window.number))

    def _hang_up(self, trouble: Trouble, *, for_good: bool = False) -> None:
        if self.has_left:
            return
        if self._pipe:
            self._pipe.close()
        if self.channel and self.client:
            self.channel.cut()
            self.client.advance(0)
        self._pipe, self._inside, self._redial_ms, self.trouble = None, False, _REDIAL_MS, trouble
        patience_ms = _REACHED_MS if self.reached else FIRST_CALL_MS
        hopeful = trouble == "no_answer" and self.absent_ms < patience_ms
        self.has_left = for_good or not (hopeful or (self.known and trouble in _PASSING))
