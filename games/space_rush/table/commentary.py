"""Space Rush for a screen reader: what each team has and lacks, and what a discard gives away."""

from engine.core.rules import Event, Seat, Steps
from engine.table.board import Piece, Zone
from engine.table.commentary import Commentary
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, HIDDEN, TARGETING
from games.space_rush.rules.state import DRAWING, OVER, TRIMMING, View
from games.space_rush.words import RushWords


class RushCommentary(Commentary[RushWords, View]):
    def event(self, event: Event, view: View) -> str:
        if isinstance(event, events.Drew) and event.card == HIDDEN:
            return self.words.about(event.seat, "aloud.drew")
        return super().event(event, view)

    def briefing(self, view: View) -> list[str]:
        strike = [self._threat(view, view.viewer)] if view.viewer in view.threatened else []
        return strike + ([self._top(view)] if view.phase == DRAWING and view.discard else [])

    def outlook(self, view: View, steps: Steps) -> list[str]:
        step = steps[-1]
        if isinstance(step, do.Discard) and self.words.rules.taker(view, step.card) is not None:
            return [self.words.discard_caption(view, step.card)]
        return []

    def gesture(self, view: View, piece: Piece, target: Zone) -> str:
        searches = target.data in (("discard",), ("attack",)) and view.phase != TRIMMING
        return self.say("caption.search") if searches and piece.kind == TARGETING else ""

    def score(self, view: View, seat: Seat) -> str:
        threat = self._threat(view, seat) if seat in view.threatened and view.phase != OVER else ""
        return self.words.phrases.listed(filter(None, (super().score(view, seat), threat)))

    def side(self, view: View, seat: Seat) -> list[str]:
        if seat in view.out:
            return [self.say("table.out")]
        words, rules, listed = self.words, self.words.rules, self.words.phrases.listed
        team = {slot: rules.occupant(view, seat, slot) for slot in rules.cards.slots}
        has = [
            self.say("table.blob_as", card=words.called(slot)) if card == BLOB else words.name(slot)
            for slot, card in team.items()
            if card
        ]
        lacks = [words.name(slot) for slot, card in team.items() if not card]
        return [
            self._threat(view, seat) if seat in view.threatened and view.phase != OVER else "",
            self.say("table.untouchable") if seat in view.strikers else "",
            self.say("aloud.has", n=len(has), of=len(team), cards=listed(has)) if has else "",
            self.say("aloud.lacks", cards=listed(lacks)) if lacks else "",
            self.say("aloud.holds", n=len(view.hands[seat])),
        ]

    def middle(self, view: View) -> list[str]:
        piles = self.say("aloud.piles", deck=view.deck_size, discard=len(view.discard))
        return [piles, self._top(view) if view.discard else ""]

    def _top(self, view: View) -> str:
        return self.say("aloud.top", card=self.words.called(view.discard[-1]))

    def _threat(self, view: View, seat: Seat) -> str:
        return self.say("aloud.threat", n=self.words.rules.countdown(view, seat))
