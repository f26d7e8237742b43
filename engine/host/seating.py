"""Whose eyes are on one client's screen, which several humans may share."""

from engine.core.match import Match
from engine.core.rules import ONLOOKER, Seat, Viewer, Window


class Seating:
    """At a shared screen, hidden cards are shown only after `admit`.

    A response window is put to all the humans at once, in the open, whatever they hold: only
    one who asks to look at their cards is handed the screen.
    """

    def __init__(self, match: Match, seats: tuple[Seat, ...], secrets: bool) -> None:
        self.seats = seats
        self.viewer: Viewer = ONLOOKER
        self.near = next(iter(seats), 0)
        self.curtain: Seat | None = None
        self.responders: tuple[Seat, ...] = ()
        self._match, self._secrets = match, secrets
        self._answer: tuple[int, Seat | None] | None = None  # the window, and who will look
        self.reset()

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self._match.resigned]

    @property
    def asked_openly(self) -> list[Seat]:
        """No forced pass may be played for these, or the others would know what they lack."""
        return self.humans if len(self.humans) > 1 and self._secrets else []

    def reset(self) -> None:
        """For when it is not known who is looking: at the start, and after a resignation."""
        humans = self.humans
        self.curtain, self.responders, self._answer = None, (), None
        if humans and self.near not in humans:
            self.near = humans[0]
        shared = len(self.seats) > 1 and self._secrets
        self.viewer = ONLOOKER if shared or not self.seats else self.near
        if shared and len(humans) == 1 and self._match.waiting():
            self.curtain = humans[0]

    def look_as(self, viewer: Viewer) -> None:
        self.viewer, self.near = viewer, viewer if viewer >= 0 else self.near

    def settle(self) -> None:
        """Called whenever all that has happened has been shown."""
        match, humans = self._match, self.humans
        if len(humans) < 2 or self.curtain is not None or self.responders:
            return
        asked = [seat for seat in match.waiting() if seat in humans]
        if not self._secrets:
            if asked and self.viewer not in asked:
                self.look_as(asked[0])
        elif window := match.window:
            if asked:
                self._ask_openly(window, asked[0])
        elif self.viewer not in asked:
            self.viewer, self.curtain = ONLOOKER, next(iter(asked), None)

    def admit(self) -> None:
        if self.curtain is not None:
            self.look_as(self.curtain)
            self.curtain = None

    def gather(self) -> None:
        if self.asked_openly:
            self.viewer = ONLOOKER  # so that the curtain falls again afterwards

    def respond(self, seat: Seat | None) -> None:
        if (window := self._match.window) and seat in (None, *self.responders):
            self._answer, self.responders = (window.number, seat), ()

    def _ask_openly(self, window: Window, seat: Seat) -> None:
        match = self._match
        left = tuple(s for s in window.asked[window.asked.index(seat) :] if s in self.humans)
        answered = self._answer is not None and self._answer[0] == window.number
        chosen = self._answer[1] if self._answer else None
        if answered and chosen == seat:
            if self.viewer != seat:
                self.viewer, self.curtain = ONLOOKER, seat
        elif answered and (chosen is None or chosen in left):
            match.submit(seat, (window.decline,))
        elif left == (self.viewer,) and not answered:
            # Only the one at the screen is asked, so there is nobody to give anything away to.
            if len(match.legal(seat)) == 1 and seat not in match.drafts:
                match.submit(seat, (window.decline,))
        else:
            self.viewer, self.responders = ONLOOKER, left
