"""A table that friends can join: it lets them in, seats them, and holds one game after another."""

import re
from dataclasses import dataclass, replace
from typing import Final

from engine.ai.worker import Thinker
from engine.catalogue.edition import Edition
from engine.catalogue.setup import FRIEND, PEOPLE
from engine.content.fields import clean
from engine.core.rules import Seat
from engine.host import local
from engine.net import limits
from engine.net import packets as p
from engine.net.friends_host import FriendsHost
from engine.net.lineup import HOST_TOKEN, Berth, Lineup
from engine.net.member import Member
from engine.net.passes import ReturnPass
from engine.net.roll_call import roll_call
from engine.net.sitting import Sitting
from engine.net.transport import Announcement, DirectPipe, Listener, Pipe, Transport
from engine.net.trouble import NetError, Trouble
from engine.net.wording import wording_of
from engine.storage.friends import Customs, Friends, HostedTable
from engine.storage.save import Save
from engine.storage.saved_games import SavedGames, SaveFile
from engine.storage.store import Store

NAME_LETTERS: Final = 24
_HELLO_MS: Final = 5000
_LONGEST_STEP_MS: Final = 250  # so that a stalled host causes no burst of moves, and loses nobody
_FAST_PACE: Final = 20


@dataclass(frozen=True)
class Premises:
    """What a room or a guest needs of the program around it."""

    transport: Transport
    store: Store
    saved_games: SavedGames
    thinker: Thinker


class Room:
    """It does nothing between calls of `advance`, and never waits for anybody."""

    def __init__(
        self, premises: Premises, listener: Listener, lineup: Lineup, customs: Customs, fast: bool
    ) -> None:
        self.listener, self.lineup, self.customs = listener, lineup, customs
        self.sitting: Sitting | None = None
        self.playing = False
        self._premises, self._fast = premises, fast
        self._members: list[Member] = []
        self._own: Pipe | None = None  # the line to the host's own screen
        self._kept: HostedTable | None = None
        self._worded = lineup.edition, wording_of(lineup.edition)
        self._keen: set[Seat] = set()  # who has asked for a rematch
        self._now = 0

    @property
    def may_start(self) -> bool:
        """Every guest who is here is ready."""
        seated = (m for m in self._guests if self.lineup.seat_of(m.token) is not None)
        return not self.playing and all(m.ready or m.token == HOST_TOKEN for m in seated)

    @property
    def is_full(self) -> bool:
        here = {member.token for member in self._guests}
        return all(berth.token in here for berth in self.lineup.berths if berth.kind in PEOPLE)

    @property
    def has_guests(self) -> bool:
        return any(member.token != HOST_TOKEN for member in self._guests)

    def own_pipe(self) -> Pipe:
        self._own, theirs = DirectPipe.pair()
        self._members.append(Member(self._own, self._now))
        return theirs

    def advance(self, ms: int) -> None:
        ms = min(ms, _LONGEST_STEP_MS)
        self._now += ms
        while self.listener.arrivals:
            self._members.append(Member(self.listener.arrivals.popleft(), self._now))
        for member in self._members[:]:
            self._hear(member)
        if sitting := self.sitting:
            robots = all(m.hello and m.hello.robot for m in self._guests)
            sitting.pace = _FAST_PACE if self._fast and robots else 1
            sitting.advance(ms, self._guests)
            self._pass_on(sitting)
            if self.playing and sitting.host.match.outcome:
                self._premises.store.writer.flush(2)  # nobody is told a result that could be lost
            if self.playing and sitting.is_over:
                self._end_game()
        self._keep()
        self._tell_everybody()

    def start(self) -> None:
        edition, setup = self.lineup.deal()
        file = self._premises.saved_games.new_slot(edition.game.id)
        self.sit_down(local.dealt(edition, setup), file, file.path.name)

    def sit_down(self, save: Save, file: SaveFile | None, name: str) -> None:
        """To a game whose seats are those of the line-up."""
        self._clear_table()
        host = FriendsHost(save, self._premises.thinker, file, self.customs, fast=self._fast)
        self.sitting = Sitting(host, [berth.token for berth in self.lineup.berths], name)
        self.playing = True
        host.publish()
        self._keep()
        self._premises.store.writer.flush(2)  # nobody is dealt a hand that could be lost

    def reseat(self, seat: Seat, kind: str | None) -> None:
        """Between games. With no kind the seat is taken away, and a guest in it is sent home."""
        for member in self._guests:
            if member.token == self.lineup.berths[seat].token:
                self._drop(member, "seat_freed")
        if kind:
            self.lineup.berths[seat] = Berth(kind)
        else:
            self.lineup.remove(seat)

    def change_game(self, edition: Edition) -> None:
        self.lineup.change_game(edition)
        for member in self._members:
            member.ready, member.declined = member.ready and not edition.game.luggage, False

    def close(self, *, trusted: bool = True) -> None:
        """Guests wait for an unfinished game to be continued. Otherwise the table is forgotten."""
        for member in self._members:
            member.dismiss("no_answer" if self.playing else "table_closed")
        self._clear_table(trusted=trusted)
        self.listener.close()
        if not self.playing:
            secret = self.listener.secret
            self._premises.store.record(Friends).change(lambda friends: friends.without(secret))

    @property
    def _guests(self) -> list[Member]:
        return [member for member in self._members if member.hello]

    def _hear(self, member: Member) -> None:
        try:
            for plea in member.pleas(self._now):
                if member not in self._members:
                    return
                if member.hello:
                    self._obey(member, plea)
                elif isinstance(plea, p.Hello):
                    self._admit(member, plea)
                else:
                    raise NetError("bad_peer")
            if not member.hello and self._now - member.came > _HELLO_MS:
                raise NetError("no_answer")
        except NetError as error:
            self._drop(member, error.trouble)

    def _admit(self, member: Member, hello: p.Hello) -> None:
        lineup, token = self.lineup, hello.token
        if not re.fullmatch(HOST_TOKEN if member.pipe is self._own else "[0-9a-f]{32}", token):
            raise NetError("bad_peer")
        for earlier in self._guests:
            if earlier.token == token:
                self._drop(earlier, "seat_moved")
        seat = lineup.seat_of(token)
        if seat is None and not hello.watches:
            seat = self._take_free_seat(token)
        elif seat is None and self._watchers >= limits.WATCHERS:
            raise NetError("table_full")
        member.hello = hello
        self._rename(member, hello.name)
        # Whoever has something to choose says when they have, and so does one who has just played.
        member.ready = not (lineup.edition.game.luggage or self.sitting)
        member.tell(p.Admitted(str(ReturnPass.issue(self.listener.secret, token))))

    def _take_free_seat(self, token: str) -> Seat:
        if not (free := self.lineup.free_seats):
            raise NetError("table_full")
        self.lineup.berths[seat := free[0]].token = token
        if self.playing and self.sitting:  # the list of who sat where has been lost
            self.sitting.tokens[seat] = token
        return seat

    def _rename(self, member: Member, typed: str) -> None:
        assert member.hello is not None
        name, seat = clean(typed)[:NAME_LETTERS].strip(), self.lineup.seat_of(member.token)
        member.hello = replace(member.hello, name=name)
        if seat is not None and not self.playing:
            others = [self.lineup.name(s) for s in range(len(self.lineup.berths)) if s != seat]
            berth = self.lineup.berths[seat]
            berth.name = (f"{name} {seat + 1}" if name in others else name) or berth.name

    def _obey(self, member: Member, plea: p.Plea) -> None:
        sitting, lineup = self.sitting, self.lineup
        seat = lineup.seat_of(member.token)
        match plea:
            case p.Pong(sent):
                member.answered_ping(sent)
            case p.Ask(deal, request) if sitting and deal == sitting.deal:
                sitting.ask(member, request)
            case p.Waive(window) if sitting and member.link:
                sitting.host.waive(member.link, window)
            case p.FillIn(absent) if sitting and seat is not None:
                sitting.host.fill_in(int(absent))
            case p.Filed(deal) if sitting and deal == sitting.deal and sitting.host.match.outcome:
                sitting.unfiled.discard(member.token)
            case p.Hello(name=name):
                self._rename(member, name)
            case p.SetReady(ready):
                member.ready = ready
                if ready and sitting and not self.playing and seat is not None:
                    self._ask_for_a_rematch(seat)
            case p.Bring(game, choice, luggage) if seat is not None and not self.playing:
                member.charge(20)
                if game == lineup.edition.game.id:
                    member.declined = (brought := lineup.inspect(choice, luggage)) is None
                    lineup.berths[seat].brought = brought
            case p.SendEmote(emote) if seat is not None and member.emotes.spend(
                1, self._now / 1000
            ):
                for other in self._guests:
                    other.tell(p.Emoted(seat, emote))
            case p.Goodbye():
                if seat is not None and not self.playing and member.token != HOST_TOKEN:
                    lineup.berths[seat] = Berth(FRIEND)
                raise NetError("no_answer")

    def _ask_for_a_rematch(self, seat: Seat) -> None:
        for member in () if seat in self._keen else self._guests:
            member.tell(p.Happened(seat, "rematch"))
        self._keen.add(seat)

    def _pass_on(self, sitting: Sitting) -> None:
        while sitting.host.happenings:
            happened, public = sitting.host.happenings.popleft()
            for member in self._guests:
                if public or sitting.seat_of(member) == happened.seat:
                    member.tell(happened)

    def _drop(self, member: Member, trouble: Trouble) -> None:
        """Their seat stays theirs."""
        if member in self._members:
            self._members.remove(member)
            member.dismiss(trouble)
            if self.sitting:
                self.sitting.part(member)

    def _end_game(self) -> None:
        self.playing, self._keen = False, set()
        self.lineup.first = (self.lineup.first + 1) % len(self.lineup.berths)
        for member in self._members:
            member.ready = False

    def _clear_table(self, *, trusted: bool = True) -> None:
        if sitting := self.sitting:
            for member in self._members:
                sitting.part(member)
            sitting.host.close(trusted=trusted)

    def _keep(self) -> None:
        listener, sitting = self.listener, self.sitting
        table = HostedTable(
            listener.secret,
            str(listener.code),
            self.lineup.edition.game.id,
            str(listener.routes.listen or ""),
            str(listener.routes.relay or ""),
            sitting.save if sitting else "",
            tuple(sitting.tokens if sitting else ()),
            self.customs,
        )
        if table != self._kept:
            self._kept = table
            self._premises.store.record(Friends).change(lambda friends: friends.hosting(table))

    @property
    def _watchers(self) -> int:
        return sum(self.lineup.seat_of(member.token) is None for member in self._guests)

    def _tell_everybody(self) -> None:
        lineup, sitting = self.lineup, self.sitting
        company = roll_call(lineup, self.customs, self._guests, sitting if self.playing else None)
        deal, unsaved = (sitting.deal, sitting.host.unsaved) if sitting else ("", False)
        if self._worded[0] is not lineup.edition:
            self._worded = lineup.edition, wording_of(lineup.edition)
        for member in self._guests:
            own = replace(company, seat=lineup.seat_of(member.token), declined=member.declined)
            member.flush(own, self._worded[1], deal, unsaved=unsaved)
        self.listener.announcement = Announcement(
            self.listener.code.number,
            company.game,
            company.host,
            len(lineup.berths),
            len(lineup.free_seats),
        )
