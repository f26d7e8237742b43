"""The story of a game of Strong Star: the Health on each stage, round by round."""

from collections import Counter, defaultdict

from engine.catalogue.story import Incident, Story, Vignette
from engine.core.rules import Event, Seat
from games.strong_star.rules import events
from games.strong_star.rules.actions import Play
from games.strong_star.rules.cards import CardId
from games.strong_star.rules.state import DECK_OUT, View
from games.strong_star.words import StarWords


class StarStory(Story[StarWords, View]):
    def __init__(self, words: StarWords) -> None:
        super().__init__(words)
        self._healths = [0] * words.rules.terms.seats  # before the event being heard
        self._amounts: defaultdict[tuple[str, Seat], Counter[CardId]] = defaultdict(Counter)
        self._hurt_by: dict[tuple[Seat, CardId], Seat] = {}

    def measure(self, view: View) -> list[int]:
        return [sum(max(left, 0) for left in band.remaining()) for band in view.table.bands]

    def lap_of(self, event: Event, view: View) -> int:
        return view.table.round if view.table.turns else 0

    def hear(self, event: Event, view: View) -> Incident | None:
        before, self._healths = self._healths, self.measure(view)
        gains = {seat: now - before[seat] for seat, now in enumerate(self._healths)}
        words, name = self.words, self.words.card
        match event:
            case events.Hit(seat, card, n, source, by):
                self.note("hit", by, n, 8, [self._face(source)], star=name(source))
                return self._hurt(seat, card, n, source, by, gains)
            case events.Affected(seat, card, n, effect, by) if effect.do == "damage" and seat != by:
                return self._hurt(seat, card, n, effect.source, by, gains)
            case events.Affected(seat, card, n, effect, _) if effect.do == "heal" and n:
                self._add("healing", seat, effect.source, n, 4)
                text = words.about(seat, "story.healed", star=name(card), n=n)
                return Incident(text, self._face(effect.source), gains)
            case events.Settled(seat, card) if gains[seat] > 0:
                text = words.about(seat, "story.played", card=name(card), n=gains[seat])
                return Incident(text, self._face(card), gains)
            case events.Declared(seat, Play(card)) if words.rules.cards[card].kind == "instant":
                self._add("instants", seat, card, 1, 2)
            case events.Fell(seat, card) if (seat, card) in self._hurt_by:
                self._add("felled", self._hurt_by.pop((seat, card)), card, 1, 2)
            case events.WentOut(seat, ending) if ending == DECK_OUT:
                text = words.about(seat, "story.deck_out")
                return Incident(text, Vignette("brand/card-back"), gains)
        return None

    def _hurt(
        self, seat: Seat, card: CardId, n: int, source: CardId, by: Seat, gains: dict[Seat, int]
    ) -> Incident:
        words = self.words
        self._hurt_by[seat, card] = by
        self._add("damage", by, source, n, 22)
        blanks = {"source": words.card(source), "star": words.card(card), **words.towards(seat)}
        return Incident(words.about(by, "story.hit", n=n, **blanks), self._face(source), gains)

    def _add(self, kind: str, seat: Seat, card: CardId, n: int, usual: float) -> None:
        amounts = self._amounts[kind, seat]
        amounts[card] += n
        faces = [self._face(card) for card, _ in reversed(amounts.most_common(3))]
        self.note(kind, seat, amounts.total(), usual, faces)

    def _face(self, card: CardId) -> Vignette:
        return Vignette(self.words.rules.cards[card].picture or "icons/star", "")
