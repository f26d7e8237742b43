"""What a review may know of a stored game."""

from engine.ai.review.coach import Decision, decisions_of
from engine.core.rules import Seat
from engine.storage.save import Save


class History:
    def __init__(self, save: Save) -> None:
        self._match = match = save.deal()
        save.play_into(match)
        self.rules, self.outcome, self.resigned = match.rules, match.outcome, save.resigned

    def decisions(self, seat: Seat) -> list[Decision]:
        return decisions_of(self._match, seat)
