"""One game in a room: joins each member's line to the host, and checks what comes down it."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from engine.catalogue.setup import FRIEND, HUMAN, PEOPLE, Player
from engine.content.actions import decode_action, encode_action
from engine.content.errors import ContentError
from engine.content.nodes import from_plain
from engine.content.records import Reader
from engine.core.rules import Seat, Steps
from engine.host import messages as m
from engine.host.wire import Wire
from engine.net.friends_host import FriendsHost
from engine.net.member import Member
from engine.net.packets import check_plain, decoded
from engine.net.trouble import NetError

_MOST_STEPS: Final = 500
_UNDO_COST: Final = 50  # in requests: the whole game is played again, and sent to everybody
_RACE_COST: Final = 10  # a move in a race is always open, and makes the log longer


class Sitting:
    """`tokens` says who holds each seat, and `save` names the game's file."""

    def __init__(self, host: FriendsHost, tokens: Sequence[str], save: str) -> None:
        self.host, self.tokens, self.save = host, list(tokens), save
        self.deal = hashlib.sha256(save.encode()).hexdigest()[:12]
        self.unfiled = set(filter(None, tokens))  # who has yet to store the finished game
        self.pace = 1
        self._wire = Wire.of(host.edition.game)

    @property
    def is_over(self) -> bool:
        return self.host.match.outcome is not None and not self.host.mid_beat

    def seat_of(self, member: Member) -> Seat | None:
        return self.tokens.index(member.token) if member.token in self.tokens else None

    def advance(self, ms: int, members: Iterable[Member]) -> None:
        host, round_trips = self.host, {}
        for member in members:
            seat = self.seat_of(member)
            if not (member.link or host.mid_beat) and (seat is not None or not self.is_over):
                seats = () if seat is None else (seat,)
                member.link = host.connect(seats, partial(self._deliver, member, seat))
            if seat is not None and not member.is_quiet:
                round_trips[seat] = member.round_trip * self.pace
        host.attend(round_trips)
        host.advance(ms * self.pace)

    def part(self, member: Member) -> None:
        if member.link:
            self.host.disconnect(member.link)
        member.link, member.messages, member.answered = None, [], 0

    def ask(self, member: Member, plain: object) -> None:
        if not member.link:
            return
        request: m.Request = decoded(self._wire.requests, plain)
        if isinstance(request, m.Seen):
            self.host.receive(member.link, request)
            return
        if isinstance(request, m.Submit | m.Revise):
            racing = self.host.match.rules.race and self.pace == 1
            member.charge(len(request.steps) * (_RACE_COST if racing else 1))
            request = replace(request, steps=self._storable(request.steps))
        elif isinstance(request, m.Undo):
            member.charge(_UNDO_COST)
        elif isinstance(request, m.Resign):
            request = m.Resign(int(request.seat))  # nor may `true` pass for a seat

        def answered() -> None:
            member.answered += 1

        self.host.take(member.link, request, answered)

    def _storable(self, steps: Steps) -> Steps:
        """As a save would give them back: `true` must not pass for 1 here, and then spoil it."""
        if len(steps) > _MOST_STEPS:
            raise NetError("bad_peer")
        game, reader = self.host.edition.game, Reader("a move")
        # Or the other guests, who are told of it, would take the host for the liar.
        check_plain(plain := [encode_action(action) for action in steps], game.largest_number)
        try:
            return tuple(
                decode_action(game.actions, from_plain(s, "a move"), reader) for s in plain
            )
        except ContentError:
            raise NetError("bad_peer") from None

    def _deliver(self, member: Member, seat: Seat | None, message: m.Message) -> None:
        if isinstance(message, m.Welcome):
            message = replace(message, players=_as_seen_from(seat, message.players))
        elif isinstance(message, m.Record):
            players = _as_seen_from(seat, message.setup.players)
            message = replace(message, setup=replace(message.setup, players=players))
        member.messages.append(self._wire.messages.encode(message))


def _as_seen_from(own: Seat | None, players: Sequence[Player]) -> tuple[Player, ...]:
    """Each player is the one human of their own copy, and is spoken to as "you" in it."""
    return tuple(
        replace(player, kind=HUMAN if seat == own else FRIEND) if player.kind in PEOPLE else player
        for seat, player in enumerate(players)
    )
