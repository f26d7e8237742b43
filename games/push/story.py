"""The story of a game of Push: points, turn by turn."""

from collections import Counter
from typing import Final

from engine.catalogue.story import Incident, Story, Vignette
from engine.core.rules import Event, Seat
from games.push.rules.actions import STAR, Card
from games.push.rules.events import Banked, Busted, Drew, Lost, Placed, Took, TurnBegan
from games.push.rules.state import Pile, View
from games.push.words import PushWords

_DIE: Final = Vignette("push/die")
_BACK: Final = Vignette("brand/card-back")


class PushStory(Story[PushWords, View]):
    unit = "turn"

    def __init__(self, words: PushWords) -> None:
        super().__init__(words)
        self._before: View | None = None  # the table before the event being heard
        self._risk = 0.0  # of the latest draw
        self._pushed: list[Card] = []
        self._busts: Counter[Seat] = Counter()

    def measure(self, view: View) -> list[int]:
        return self.words.rules.scores(view)

    def lap_of(self, event: Event, view: View) -> int:
        return self.lap + isinstance(event, TurnBegan)

    def hear(self, event: Event, view: View) -> Incident | None:
        before, self._before = self._before or view, view
        words, rules = self.words, self.words.rules
        match event:
            case TurnBegan():
                self._pushed = []
            case Drew():
                self._risk = rules.bust_chance(before)
            case Placed(seat, card):
                self._pushed.append(card)
                self.note("push", seat, len(self._pushed), 8, self._faces((*self._pushed,)))
                risk, faces = words.phrases.percent(self._risk), (_BACK, *self._faces((card,)))
                self.note("dare", seat, self._risk, 0.2, faces, risk)
            case Busted(seat):
                self._busts[seat] += 1
                self.note("busts", seat, self._busts[seat], 2, [Vignette("push/roll")])
            case Took(seat, column, points) if points:
                faces = self._faces(before.columns[column])
                self.note("column", seat, points, 15, faces)
                text = words.about(seat, "story.took", n=points)
                return Incident(text, faces[-1], {seat: points})
            case Banked(seat, colour, points):
                cards = rules.of_colour(before.benches[seat], colour)
                self.note("bank", seat, points, 16, self._faces(cards))
            case Lost(seat, face, points) if points:
                self.note("roll", seat, points, 17, [_DIE])
                if face == STAR:
                    text = words.about(seat, "story.star", n=points)
                else:
                    text = words.about(seat, "story.lost", n=points, colour=rules.suits[face].name)
                return Incident(text, _DIE, {seat: -points})
        return None

    def _faces(self, cards: Pile) -> tuple[Vignette, ...]:
        rules = self.words.rules
        return tuple(
            Vignette("push/roll", "")
            if card == rules.roll
            else Vignette(rules.suits[rules.colour_of[card]].face, str(rules.value_of[card]))
            for card in sorted(cards, key=rules.value_of.__getitem__)
        )
