"""Push for a screen reader: the columns and the risk, which the eye takes in at a glance."""

from collections.abc import Callable

from engine.core.rules import Event, Seat, Steps
from engine.table.commentary import Commentary
from games.push.rules import actions as act
from games.push.rules import events
from games.push.rules.state import COLLECTING, Pile, View
from games.push.words import PushWords


class PushCommentary(Commentary[PushWords, View]):
    def __init__(self, words: PushWords, shows_risk: Callable[[], bool]) -> None:
        super().__init__(words)
        self._rules, self._shows_risk = words.rules, shows_risk

    def event(self, event: Event, view: View) -> str:
        if isinstance(event, events.TurnBegan) and event.seat != view.viewer:
            return self.words.about(event.seat, "aloud.turn")
        return super().event(event, view)

    def briefing(self, view: View) -> list[str]:
        return (
            self._risk(view) if view.drawn is None and view.phase < COLLECTING else self._all(view)
        )

    def outlook(self, view: View, steps: Steps) -> list[str]:
        match steps:
            case (act.Place(column),):
                return [self._column(view, column)]
            case (act.Take(column),):
                return [self._column(view, column)]
            case (_, act.Take(column)):
                return [self.words.move(view, steps[1:]), self._column(view, column)]
            case (act.Bank(colour),):
                cards = self._rules.of_colour(view.benches[view.viewer], colour)
                return [self.say("aloud.banks", n=self._rules.points(cards))]
            case (act.Draw(),):
                return self._risk(view)
        return []

    def side(self, view: View, seat: Seat) -> list[str]:
        rules, bench = self._rules, view.benches[seat]
        colours = [
            self.say("aloud.colour", colour=suit.name, n=rules.points(cards))
            for colour, suit in enumerate(rules.suits)
            if (cards := rules.of_colour(bench, colour))
        ]
        return [
            self.say("aloud.points", n=rules.scores(view)[seat]),
            self.say("aloud.bench", colours=self.words.phrases.listed(colours))
            if colours
            else self.say("aloud.no_bench"),
            self.say("aloud.bank", n=rules.points(view.banks[seat])),
        ]

    def middle(self, view: View) -> list[str]:
        order = self._rules.collecting_order(view.turn, view.clockwise)[: self._rules.deck.columns]
        names = map(self.words.label, view.pickers if view.phase == COLLECTING else order)
        drawn = [] if view.drawn is None else [self.words.card(view.drawn)]
        return [
            *(self.say("aloud.drawn", card=card) for card in drawn),
            *self._all(view),
            *self._risk(view),
            self.say("aloud.order", names=self.words.phrases.listed(names)),
            self.say("aloud.deck", n=view.deck_size),
        ]

    def _all(self, view: View) -> list[str]:
        return [self._column(view, at) for at, cards in enumerate(view.columns) if cards]

    def _column(self, view: View, column: int) -> str:
        cards: Pile = view.columns[column] if column < len(view.columns) else ()
        if not cards:
            return self.say("aloud.no_column", column=column + 1)
        listed = self.words.phrases.listed(map(self.words.card, cards))
        return self.say(
            "aloud.column", column=column + 1, cards=listed, n=self._rules.points(cards)
        )

    def _risk(self, view: View) -> list[str]:
        known = view.drawn is None and view.phase < COLLECTING and self._shows_risk()
        risk = self._rules.bust_chance(view) if known else 0
        chance = self.words.phrases.percent(max(risk, 0.01))
        return [self.say("aloud.risk", chance=chance)] if risk else []
