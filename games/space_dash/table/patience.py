"""What the table makes of the human's timing. None of it is a rule of the game, or saved."""

from typing import Final

from engine.core.rules import Seat
from games.space_dash.rules.actions import Card
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import View

_FLICK_MS: Final = 220  # a drag this short, which ends where it began, was meant as a click


class Patience:
    def __init__(self, rules: DashRules) -> None:
        self.now = 0  # the match's clock
        self.lifted_at = 0
        self._rules = rules
        self._judged: View | None = None
        self._alone: tuple[object, int] | None = None  # the human's progress, and since when

    @property
    def flicked(self) -> bool:
        return self.now - self.lifted_at < _FLICK_MS

    def just_beaten(self, view: View, card: Card) -> bool:
        """Whether a rival played the same card too recently for the human to have noticed."""
        since = self.now - self._rules.timing.grace_ms
        return any(s.played[-1:] == (card,) and s.played_ms > since for s in view.scores)

    def just_regrouped(self, view: View) -> bool:
        since = self.now - self._rules.timing.grace_ms
        return view.regrouped_ms is not None and view.regrouped_ms > since

    def grace_ends(self, view: View) -> int:
        """When the last grace runs out, and a click comes to mean something else."""
        surprises = (view.regrouped_ms or 0, *(score.played_ms for score in view.scores))
        return max(surprises) + self._rules.timing.grace_ms

    def kept_waiting(self, view: View, seat: Seat) -> bool:
        """Whether only this seat has had a way on for some time, and has got no further."""
        if view != self._judged:
            self._judged, cards = view, self._rules.cards
            rivals = (tableau for other, tableau in enumerate(view.tableaus) if other != seat)
            progress = (view.scores[seat].played, view.tableaus[seat].down)
            busy = any(cards.can_go_on(rival, view.centre, rival.back) for rival in rivals)
            if busy or not cards.can_go_on(view.tableaus[seat], view.centre):
                self._alone = None
            elif self._alone is None or self._alone[0] != progress:
                self._alone = progress, max(self.now, 0)
        return self._alone is not None and self.now - self._alone[1] >= self._rules.timing.nudge_ms
