"""Tells what the others have done that no card shows: an undo, a resignation, a rematch."""

from typing import Final

from engine.catalogue.words import Line
from engine.net import packets as p
from engine.screens.friends.gathering import Gathering
from engine.screens.shell import Shell
from engine.table.overlay import Overlay
from engine.table.scene import TableScene

_NOTICE_MS: Final = 4000
_REMATCH_MS: Final = 15_000
_MOST_NOTES: Final = 200
_NOTICE: Final = "happening"


class Happenings(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, gathering: Gathering) -> None:
        self._window, self._director = shell.window, shell.director
        self._scene, self._client, self._guest = scene, scene.client, gathering.guest
        self._keen: list[str] = []  # on a rematch
        self._notes: list[tuple[int, Line]] = []  # each with its place in the log
        self._jumps = self._client.jumps
        self._guest.happenings.clear()

    @property
    def plays_on(self) -> bool:
        return True

    def update(self, ms: int) -> bool:
        if self._jumps != self._client.jumps:
            self._write_again()
        while self._guest.happenings:
            happened = self._guest.happenings.popleft()
            if happened.what == "rematch":
                self._invite(happened.seat)
            elif happened.seat < len(self._client.players):
                self._tell(happened)
        return False

    def close(self) -> None:
        self._director.withdraw(_NOTICE)

    def _tell(self, happened: p.Happened) -> None:
        client, seat = self._client, happened.seat
        text = client.words.about(seat, f"friends.happened.{happened.what}")
        self._notes = [*self._notes[-_MOST_NOTES:], (len(client.log), line := Line(seat, text))]
        client.log.append(line)
        if happened.what == "late" or seat not in client.seats:
            self._director.withdraw(_NOTICE)
            self._director.notify(text, _NOTICE_MS, urgent=True, kind=_NOTICE)
        self._scene.arrange()

    def _write_again(self) -> None:
        """A jump makes the log anew from the game's events, which know nothing of these lines."""
        log, self._jumps = self._client.log, self._client.jumps
        noted = {id(line) for _, line in self._notes}
        log[:] = [line for line in log if id(line) not in noted]
        for index, (at, line) in enumerate(self._notes):
            self._notes[index] = min(at, len(log)), line
            log.insert(at, line)
        self._scene.arrange()

    def _invite(self, seat: int) -> None:
        company, words = self._guest.company, self._client.words
        if company is None or company.seat in (None, seat) or seat >= len(words.names):
            return
        self._keen.append(words.names[seat])
        names = list(dict.fromkeys(self._keen))
        text = words.say("friends.wants_rematch", names=words.phrases.all_of(names), n=len(names))
        self._director.withdraw(_NOTICE)
        self._director.notify(text, _REMATCH_MS, urgent=True, good=True, kind=_NOTICE)
        self._director.sounds.play("turn")
        self._window.ask_for_attention()
