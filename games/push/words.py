"""Push in sentences."""

from engine.catalogue.words import Line, Prompt, Reason, Standing, Words, places
from engine.core.rules import Event, Steps
from games.push import reasons
from games.push.rules.actions import STAR, Bank, Card, Draw, Place, Take
from games.push.rules.events import (
    Banked,
    Busted,
    Cleared,
    Drew,
    Lost,
    Placed,
    Stopped,
    Switched,
    Took,
)
from games.push.rules.rules import PushRules
from games.push.rules.state import CHOOSING, COLLECTING, PUSHING, View


class PushWords(Words[PushRules, View]):
    def card(self, card: Card) -> str:
        rules = self.rules
        if card >= rules.roll:
            return self.say("card.roll" if card == rules.roll else "card.switch")
        colour = rules.suits[rules.colour_of[card]].name
        return self.say("card.number", colour=colour, number=rules.value_of[card])

    def event(self, event: Event) -> Line | None:
        match event:
            case Drew(seat, card):
                return self.line(seat, "drew", card=self.card(card))
            case Placed(seat, card, column):
                return self.line(seat, "placed", card=self.card(card), column=column + 1)
            case Switched(seat, clockwise):
                return self.line(seat, "clockwise" if clockwise else "anticlockwise")
            case Busted(seat, card):
                return self.line(seat, "busted", card=self.card(card))
            case Stopped(seat, deck_empty):
                return self.line(seat, "last_card" if deck_empty else "stopped")
            case Took(seat, column, points):
                return self.line(seat, "took", column=column + 1, n=points)
            case Lost(seat, face, points) if face == STAR:
                return self.line(seat, "star_lost" if points else "star_safe", n=points)
            case Lost(seat, face, points):
                colour = self.rules.suits[face].name
                return self.line(seat, "lost" if points else "spared", colour=colour, n=points)
            case Banked(seat, colour_index, points):
                colour = self.rules.suits[colour_index].name
                return self.line(seat, "banked", colour=colour, n=points)
            case Cleared(columns):
                return Line(None, self.say("log.cleared", n=columns))
        return None

    def prompt(self, view: View) -> Prompt:
        seat = view.actor
        if seat is None:
            return Prompt(None, self.say("ending.deck_empty"))
        side = "do" if seat == view.viewer else "wait"
        facts: dict[str, object] = {}
        if view.phase == CHOOSING:
            key = "push_or_bank" if view.benches[seat] else "push"
        elif view.phase == PUSHING:
            key = "draw_or_stop"
        elif view.phase == COLLECTING:
            key = "take" if view.pickers else "roll"
        elif view.drawn is None or view.drawn >= self.rules.roll:
            key = "place_roll" if view.drawn == self.rules.roll else "switch"
        else:
            key = "place"
            facts["colour"] = self.rules.suits[self.rules.colour_of[view.drawn]].name
            facts["number"] = self.rules.value_of[view.drawn]
        return Prompt(seat, self.about(seat, f"prompt.{side}.{key}", **facts))

    def move(self, view: View, steps: Steps) -> str:
        match steps[0]:
            case Place(column) if view.drawn is not None:
                return self.say("move.place", card=self.card(view.drawn), column=column + 1)
            case Take(column):
                return self.say("move.take", column=column + 1)
            case Bank(colour):
                return self.say("move.bank", colour=self.rules.suits[colour].name)
            case Draw():
                return self.say("move.draw")
        return self.say("move.stop")

    def why(self, view: View, steps: Steps) -> str:
        rules, step = self.rules, steps[0]
        match step:
            case Place(column) if view.drawn is not None:
                return self._why_place(view, column)
            case Take(column):
                return self._why_take(view, column)
            case Bank(colour) if view.deck_size:
                points = rules.points(rules.of_colour(view.benches[view.viewer], colour))
                return self.say("why.bank", n=points)
            case Draw() if view.phase == CHOOSING and view.benches[view.viewer]:
                return self.say("why.push")
        risk = rules.bust_chance(view)
        if isinstance(step, Draw):
            return self.say("why.draw" if risk else "why.draw_free", risk=round(100 * risk))
        if reason := reasons.versus(rules, view, step, Draw()):
            return self.say(f"why.{reason.key}", **reason.facts)
        return super().why(view, steps)

    def versus(self, view: View, better: Steps, worse: Steps) -> Reason | None:
        return reasons.versus(self.rules, view, better[0], worse[0])

    def _why_place(self, view: View, column: int) -> str:
        rules, after = self.rules, reasons.placed(view, column)
        best = max(reasons.worth(rules, view, pile) for pile in after.columns)
        is_best = reasons.worth(rules, view, after.columns[column]) == best
        if view.drawn == rules.roll and not is_best:
            return self.say("why.roll")
        if view.drawn != rules.roll and is_best:
            return self.say("why.grow", n=rules.points(after.columns[column]))
        if column == len(view.columns) > 0:
            return self.say("why.new_column")
        return self.say("hint.best")

    def _why_take(self, view: View, column: int) -> str:
        rules, pile = self.rules, view.columns[column]
        others = [each for at, each in enumerate(view.columns) if each and at != column]
        richer = [each for each in others if rules.points(each) > rules.points(pile)]
        if rules.roll in pile:
            worths = (reasons.worth(rules, view, each) for each in others)
            best = all(worth <= reasons.worth(rules, view, pile) for worth in worths)
            return self.say("why.take_roll" if best else "hint.best", n=rules.points(pile))
        if not richer:
            return self.say("why.take_best", n=rules.points(pile))
        return self.say("why.take_safe" if all(rules.roll in c for c in richer) else "hint.best")

    def standings(self, view: View) -> list[Standing]:
        scores, points = self.rules.scores(view), self.rules.points
        return [
            Standing(
                seat,
                place,
                self.say("points", n=scores[seat]),
                self.say(
                    "holdings", bench=points(view.benches[seat]), bank=points(view.banks[seat])
                ),
            )
            for seat, place in places(scores)
        ]
