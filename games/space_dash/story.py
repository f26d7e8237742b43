"""The story of a race in Space Dash: the cards left, second by second."""

from collections import Counter, defaultdict
from typing import Final

from engine.catalogue.story import Incident, Story, Vignette
from engine.core.rules import Event, Seat
from games.space_dash.rules.actions import Card
from games.space_dash.rules.events import Bounced, Launched, Played, Regrouped
from games.space_dash.rules.state import View
from games.space_dash.words import DashWords

BURST_SECONDS: Final = 10


class DashStory(Story[DashWords, View]):
    unit = "second"
    lowest_wins = True

    def __init__(self, words: DashWords) -> None:
        super().__init__(words)
        self._plays: defaultdict[Seat, list[tuple[int, Card]]] = defaultdict(list)
        self._bounces: Counter[Seat] = Counter()
        self._jams = 0

    def measure(self, view: View) -> list[int]:
        return [tableau.size for tableau in view.tableaus]

    def lap_of(self, event: Event, view: View) -> int:
        return max(1, -(-view.clock_ms // 1000))

    def hear(self, event: Event, view: View) -> Incident | None:
        match event:
            case Played(seat, card):
                return self._played(seat, card, view.clock_ms)
            case Launched(seat):
                self.note(
                    "launches", seat, view.scores[seat].launches, 4, [Vignette("dash/rocket")]
                )
            case Bounced(seat, card):
                self._bounces[seat] += 1
                self.note("bounces", seat, self._bounces[seat], 3, [self._face(card)])
            case Regrouped():
                self._jams += 1
                backs = [Vignette(back.sprite) for back in self.words.rules.deck.backs[:3]]
                self.note("jams", None, self._jams, 2, backs)
        return None

    def _played(self, seat: Seat, card: Card, now: int) -> Incident:
        words, plays, face = self.words, self._plays[seat], self._face(card)
        if plays and (gap := now - plays[-1][0]):
            time = words.phrases.duration(gap, tenths=True)
            self.note("quickest", seat, 1 / gap, 1 / 1250, [self._face(plays[-1][1]), face], time)
        plays.append((now, card))
        burst = [self._face(card) for then, card in plays if now - then < BURST_SECONDS * 1000]
        if len(burst) > 1:
            self.note("burst", seat, len(burst), 6, burst, seconds=BURST_SECONDS)
        if len(burst) > 2:
            text = words.about(seat, "story.burst", cards=len(burst), seconds=BURST_SECONDS)
        else:
            text = words.about(seat, "story.played", **words.rules.cards.facts(card))
        return Incident(text, face, {seat: 1})

    def _face(self, card: Card) -> Vignette:
        cards = self.words.rules.cards
        return Vignette(cards.suits[cards.suit_of[card]].shape, str(cards.number_of[card]))
