"""Space Dash for a screen reader, in as few words as a race allows."""

from collections import Counter
from typing import Final

from engine.core.rules import Event, Seat
from engine.table.commentary import Commentary
from games.space_dash.rules import events
from games.space_dash.rules.state import EMPTY, View
from games.space_dash.words import DashWords

_NEARLY_OUT: Final = 3  # cards


class DashCommentary(Commentary[DashWords, View]):
    def event(self, event: Event, view: View) -> str:
        """What rivals do among their own piles is left to the log, or it would drown the rest."""
        words = self.words
        match event:
            case events.Turned(seat, card, pile) if seat == view.viewer:
                return self.say("aloud.turned", pile=pile + 1, card=words.card(card))
            case events.Shifted(seat, card, pile) if seat == view.viewer:
                return self.say("aloud.shifted", pile=pile + 1, card=words.card(card))
            case events.Shifted(seat) | events.Bounced(seat) if seat != view.viewer:
                return ""
            case events.Played(seat) if 0 < (left := view.tableaus[seat].size) <= _NEARLY_OUT:
                told = super().event(event, view), words.about(seat, "aloud.left", n=left)
                return words.phrases.paragraph(told)
        return super().event(event, view)

    def briefing(self, view: View) -> list[str]:
        return self.hand(view, view.viewer)

    def score(self, view: View, seat: Seat) -> str:
        return self.say("cards_left", n=view.tableaus[seat].size)

    def hand(self, view: View, seat: Seat) -> list[str]:
        """The top cards alone."""
        return [
            self.say("aloud.top", pile=pile, card=self.words.card(up[-1]))
            if up
            else self.say("aloud.no_top", pile=pile)
            for pile, up in enumerate(view.tableaus[seat].up, 1)
        ]

    def side(self, view: View, seat: Seat) -> list[str]:
        tableau, words = view.tableaus[seat], self.words
        piles = []
        for pile, (up, down) in enumerate(zip(tableau.up, tableau.down, strict=True), 1):
            cards = [*map(words.card, reversed(up))]
            cards += [self.say("table.face_down", n=down)] * bool(down)
            listed = words.phrases.listed(cards)
            piles.append(self.say("aloud.top" if cards else "aloud.no_top", pile=pile, card=listed))
        return [self.score(view, seat), *piles]

    def middle(self, view: View) -> list[str]:
        wanted = Counter(top - 1 for top in sorted(view.centre) if top != EMPTY)
        if not wanted:
            return [self.say("aloud.no_piles", number=self.words.rules.cards.highest)]
        cards = (self.say("aloud.wanted", card=self.words.card(c), n=n) for c, n in wanted.items())
        return [self.say("aloud.takes", cards=self.words.phrases.listed(cards))]
