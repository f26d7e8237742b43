"""The player's place at one network table. It is kept going whatever the window shows."""

from typing import Final

from engine.core.rules import Seat
from engine.net import packets as p
from engine.net.guest import Guest
from engine.net.invitation import Invitation
from engine.net.lineup import HOST_TOKEN
from engine.net.room import Room
from engine.net.visitor import Visitor
from engine.screens.shell import Shell
from engine.storage.friends import Friends

EMOTE_MS: Final = 2800


def own_name(shell: Shell) -> str:
    """The one typed for play with friends, or else the profile's."""
    return shell.store.record(Friends).value.name or shell.career.profile.name


class Gathering:
    """The host has the `room` too, and sits in it as any guest does."""

    def __init__(self, shell: Shell, guest: Guest, room: Room | None = None) -> None:
        self.guest, self.room = guest, room
        self.emotes: dict[Seat, tuple[p.Emote, int]] = {}  # each with its age
        self._shell = shell

    @classmethod
    def hosting(cls, shell: Shell, room: Room) -> "Gathering":
        name = own_name(shell)
        seat = room.lineup.seat_of(HOST_TOKEN)
        typed = "" if seat is None else room.lineup.berths[seat].name
        hello = p.Hello(HOST_TOKEN, typed or name, watches=seat is None)
        gathering = cls(shell, Guest(shell.library, hello, room.own_pipe), room)
        gathering.guest.advance(0)
        gathering.advance(0)
        return gathering

    @property
    def own(self) -> p.Sitter | None:
        company = self.guest.company
        return company.sitters[company.seat] if company and company.seat is not None else None

    @property
    def invitation(self) -> Invitation:
        if self.room:
            return self.room.listener.invitation
        assert isinstance(self.guest, Visitor)
        return self.guest.invitation

    def advance(self, ms: int) -> None:
        if self.room:
            self.room.advance(ms)
        self.guest.advance(ms)
        aged = ((seat, (emote, age + ms)) for seat, (emote, age) in self.emotes.items())
        self.emotes = {seat: shown for seat, shown in aged if shown[1] < EMOTE_MS}
        while self.guest.emotes:
            self._show(self.guest.emotes.popleft())

    def emote(self, emote: p.Emote) -> None:
        self.guest.say(p.SendEmote(emote))

    def close(self, *, trusted: bool = True) -> None:
        self.guest.leave()
        if self.room:
            self.room.close(trusted=trusted)

    def _show(self, emoted: p.Emoted) -> None:
        company = self.guest.company
        muted = self._shell.store.record(Friends).value.muted
        if not muted or (company and company.seat == emoted.seat):
            self.emotes[emoted.seat] = emoted.emote, 0
            self._shell.director.sounds.play("aside")
