"""The story of a game of Space Rush: the size of each team, round by round."""

from collections import Counter, defaultdict

from engine.catalogue.story import Incident, Story, Vignette
from engine.core.rules import Event, Seat
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, Card
from games.space_rush.rules.state import View
from games.space_rush.words import RushWords


class RushStory(Story[RushWords, View]):
    def __init__(self, words: RushWords) -> None:
        super().__init__(words)
        self._sizes = [0] * words.rules.terms.seats  # before the event being heard
        self._cards: defaultdict[tuple[str, Seat], Counter[Card]] = defaultdict(Counter)
        self._completed: set[Seat] = set()

    def measure(self, view: View) -> list[int]:
        return [team.bit_count() for team in view.teams]

    def lap_of(self, event: Event, view: View) -> int:
        return view.round

    def hear(self, event: Event, view: View) -> Incident | None:
        before, self._sizes = self._sizes, self.measure(view)
        words = self.words
        match event:
            case events.Joined(seat, card):
                text = words.about(seat, "story.joined", card=words.called(card))
                return Incident(text, self._face(card), {seat: self._sizes[seat] - before[seat]})
            case events.Imitated(seat, slot):
                text = words.about(seat, "story.blob", card=words.called(slot))
                return Incident(text, self._face(BLOB), {seat: self._sizes[seat] - before[seat]})
            case events.Completed(seat) if seat not in self._completed:
                self._completed.add(seat)
                faces = [self._face(card) for card in words.rules.cards.slots[:3]]
                # The sooner, the more it is worth telling.
                self.note("team", seat, 1 / view.round, 1 / 17, faces, str(view.round))
            case events.Destroyed(seat, attack, victim) | events.Stole(seat, attack, victim):
                stole = isinstance(event, events.Stole)
                self._count("thefts" if stole else "hits", seat, attack.card, 4 if stole else 6)
                self._count("losses", attack.target, victim, 11)
                key, target = "story.stole" if stole else "story.destroyed", attack.target
                text = words.about(seat, key, victim=words.name(victim), **words.towards(target))
                gains = {target: -1, seat: self._sizes[seat] - before[seat]}
                return Incident(text, self._face(attack.card), gains)
            case events.Defended(_, attack):
                self._count("defences", attack.target, words.rules.cards.defence[attack.card], 8)
            case events.Launched(seat):
                self._count("strikes", seat, STRIKE, 4)
                text = words.about(seat, "story.launched")
                return Incident(text, self._face(STRIKE), {seat: 0.5})  # it may win by itself
            case events.Survived(seat):
                self._count("survivals", seat, FORCE_FIELD, 3)
            case events.Eliminated(seat):
                text = words.about(seat, "story.eliminated", n=before[seat])
                return Incident(text, self._face(STRIKE), {seat: -before[seat]})
        return None

    def _count(self, kind: str, seat: Seat, card: Card, usual: float) -> None:
        cards = self._cards[kind, seat]
        cards[card] += 1
        faces = [self._face(card) for card, _ in reversed(cards.most_common(3))]
        self.note(kind, seat, cards.total(), usual, faces)

    def _face(self, card: Card) -> Vignette:
        return Vignette(self.words.rules.cards.kinds[card].picture, "")
