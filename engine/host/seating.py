"""Whose eyes are on the screen, when several humans share it."""

from collections.abc import Callable

from engine.core.match import Match
from engine.core.port import SeatPort
from engine.core.rules import ONLOOKER, Seat, Window


class Seating:
    """Keeps the port's viewer right. Hidden cards are shown only after `admit`.

    A response window is put to all the humans at once, in the open, whatever they hold: only
    one who asks to look at their cards is handed the screen.
    """

    def __init__(
        self, match: Match, port: SeatPort, humans: Callable[[], list[Seat]], secrets: bool
    ) -> None:
        self.near = next(iter(humans()), 0)
        self.curtain: Seat | None = None  # who must take the screen before play goes on
        self.responders: list[Seat] = []  # who is being asked "Anyone respond?"
        self._match, self._port, self._humans, self._secrets = match, port, humans, secrets
        self._answer: tuple[int, Seat | None] | None = None  # the window, and who will look
        self.reset()

    def reset(self) -> None:
        humans = self._humans()
        shared = len(humans) > 1 and self._secrets
        self.curtain, self.responders, self._answer = None, [], None
        self._match.always_asked = frozenset(humans if shared else ())
        if humans and self.near not in humans:
            self.near = humans[0]
        self._port.viewer = ONLOOKER if shared or not humans else self.near

    def settle(self) -> None:
        """Called whenever all that has happened has been shown."""
        match, humans = self._match, self._humans()
        asked = [seat for seat in match.waiting() if seat in humans]
        if len(humans) < 2 or self.curtain is not None or self.responders:
            return
        if not self._secrets:
            if asked and self._port.viewer not in asked:
                self._port.viewer = self.near = asked[0]
        elif window := match.window:
            if asked:
                self._ask_openly(window, asked[0])
        elif self._port.viewer not in asked:
            self._port.viewer = ONLOOKER
            self.curtain = next(iter(asked), None)

    def admit(self) -> None:
        if self.curtain is not None:
            self._port.viewer = self.near = self.curtain
            self.curtain = None

    def respond(self, seat: Seat | None) -> None:
        """The answer to "Anyone respond?": who wants to look, or nobody."""
        if window := self._match.window:
            self._answer, self.responders = (window.number, seat), []

    def _ask_openly(self, window: Window, seat: Seat) -> None:
        match, port = self._match, self._port
        left = [s for s in window.asked[window.asked.index(seat) :] if s in self._humans()]
        answered = self._answer is not None and self._answer[0] == window.number
        chosen = self._answer[1] if self._answer else None
        if answered and chosen == seat:
            if port.viewer != seat:
                port.viewer, self.curtain = ONLOOKER, seat
        elif answered and (chosen is None or chosen in left):
            match.submit(seat, (window.decline,))
        elif left == [port.viewer] and not answered:
            # Only the one at the screen is asked, so there is nobody to give anything away to.
            if len(match.legal(seat)) == 1 and not port.draft:
                match.submit(seat, (window.decline,))
        else:
            port.viewer, self.responders = ONLOOKER, left
