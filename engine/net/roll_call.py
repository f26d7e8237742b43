"""Who is at a table and on what terms, as all its members are told."""

from collections.abc import Sequence
from dataclasses import replace

from engine.catalogue.setup import PEOPLE
from engine.core.rules import Seat
from engine.net import packets as p
from engine.net.lineup import HOST_TOKEN, Lineup
from engine.net.member import Member
from engine.net.sitting import Sitting
from engine.storage.friends import Customs


def roll_call(
    lineup: Lineup, customs: Customs, members: Sequence[Member], playing: Sitting | None
) -> p.Company:
    here = {member.token: member for member in members}
    own, edition = here.get(HOST_TOKEN), lineup.edition
    options = tuple(
        (option.key, value, edition.option_name(option, value))
        for option, value in zip(lineup.house_rules, lineup.options.values(), strict=True)
    )
    sitters = (_sitter(lineup, s, here.get(b.token), playing) for s, b in enumerate(lineup.berths))
    return p.Company(
        game=edition.game.id,
        host=own.hello.name if own and own.hello else "",
        sitters=tuple(sitters),
        first=lineup.first,
        options=options,
        customs=customs,
        watchers=sum(lineup.seat_of(token) is None for token in here),
        playing=playing is not None,
        halted=bool(playing and playing.host.halted),
        count=playing.host.count if playing else 0,
        pace=playing.pace if playing else 1,
    )


def _sitter(lineup: Lineup, seat: Seat, member: Member | None, playing: Sitting | None) -> p.Sitter:
    berth = lineup.berths[seat]
    sitter = p.Sitter(lineup.name(seat), berth.kind)
    if brought := berth.brought:
        sitter = replace(sitter, brings=brought.name, chose=brought.choice * brought.stock)
    if berth.kind not in PEOPLE:
        return sitter
    if member and not member.is_quiet:
        ready = member.ready or member.token == HOST_TOKEN
        return replace(sitter, ready=ready, round_trip=member.round_trip)
    covered = playing and seat in playing.host.filled_in
    presence: p.Presence = "covered" if covered else "away" if berth.token else "empty"
    return replace(sitter, presence=presence, ready=False)
