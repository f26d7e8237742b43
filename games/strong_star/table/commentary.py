"""Strong Star for a screen reader: each band in brief, and what a play or an attack comes to."""

from engine.core.rules import Event, Seat, Steps
from engine.table.commentary import Commentary
from games.strong_star.rules import events
from games.strong_star.rules.actions import PASS, Attack, EndTurn, Equip, Play, Use
from games.strong_star.rules.preview import Forecast, forecast
from games.strong_star.rules.state import CHOOSING, OVER, View
from games.strong_star.words import StarWords


class StarCommentary(Commentary[StarWords, View]):
    def event(self, event: Event, view: View) -> str:
        if isinstance(event, events.TurnBegan) and event.seat != view.viewer:
            return self.words.about(event.seat, "aloud.turn")
        return super().event(event, view)

    def briefing(self, view: View) -> list[str]:
        """Of a card that waits for an answer, what it does, and what comes of letting it."""
        stack, cards = view.table.stack, self.words.rules.cards
        if not stack or isinstance(action := stack[-1].action, EndTurn):
            return []
        text = "" if isinstance(action, Attack) else self.words.text.paragraph(cards[action.card])
        return [text, *self._changes(view, forecast(self.words.rules, view, PASS))]

    def draft(self, view: View) -> list[str]:
        stars = [self.words.card(star.card.id) for star in view.table.bands[view.viewer].stars]
        if not stars:
            return [self.say("aloud.no_stars")]
        return [self.say("aloud.line_up", stars=self.words.phrases.all_of(stars), leader=stars[0])]

    def outlook(self, view: View, steps: Steps) -> list[str]:
        if not isinstance(steps[0], Play | Equip | Use | Attack):
            return []
        return self._changes(view, forecast(self.words.rules, view, steps[0]))

    def side(self, view: View, seat: Seat) -> list[str]:
        band, say, table = view.table.bands[seat], self.say, view.table
        if band.out:
            return [say("table.status.out")]
        name = self.words.card
        told = [say("table.status.rush") * band.rush, say("table.status.provoked") * band.provoked]
        for slot, (star, left) in enumerate(zip(band.stars, band.remaining(), strict=True)):
            key = "aloud.star" if slot else "aloud.leader"
            told.append(say(key, card=name(star.card.id), n=left, of=band.health(slot)))
        for slot, gear in enumerate(band.gear):
            if gear and band.stars:
                bearer = name(band.stars[band.bearer(slot)].card.id)
                told.append(say("aloud.gear", card=name(gear.card.id), star=bearer))
        told.append(
            say("aloud.piles", hand=len(band.hand), deck=len(band.deck), discard=len(band.discard))
        )
        if table.phase not in (CHOOSING, OVER):
            key = "table.rush_in" if band.deck else "table.last_draw"
            told.append(self.words.about(seat, key, n=len(band.deck)))
        return told

    def middle(self, view: View) -> list[str]:
        table = view.table
        if table.phase in (CHOOSING, OVER):
            return []
        turn = [self.say("table.round", n=table.round), self.words.about(table.turn, "aloud.turn")]
        return [*turn, *map(self.words.waiting, table.stack), *self.briefing(view)]

    def _changes(self, view: View, outcome: Forecast) -> list[str]:
        told = [
            self.say("aloud.left" if change.after else "aloud.falls", card=name, n=change.after)
            for (_, card), change in outcome.changes.items()
            for name in [self.words.card(card)]
        ]
        return told + [self.say("table.caution.out")] * (view.viewer in outcome.out)
