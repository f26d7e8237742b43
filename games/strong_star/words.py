"""Strong Star in sentences."""

from functools import cached_property

from engine.catalogue.words import Line, Prompt, Reason, Standing, Words, places
from engine.core.rules import Action, Event, Seat, Steps
from games.strong_star import reasons
from games.strong_star.card_text import CardText
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import PASS, Attack, EndTurn, Equip, Field, Pass, Play, Use
from games.strong_star.rules.cards import CardId
from games.strong_star.rules.events import (
    Affected,
    Declared,
    Drew,
    Encored,
    Fell,
    Hit,
    Milled,
    Missed,
    Opened,
    Replaced,
    RushBegan,
    WentOut,
)
from games.strong_star.rules.preview import Forecast, answer_matters, forecast, in_peril
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, OVER, PLAYING, Pending, View


class StarWords(Words[StarRules, View]):
    @cached_property
    def text(self) -> CardText:
        return CardText(self.phrases)

    def card(self, card: CardId) -> str:
        return self.rules.cards[card].name

    def event(self, event: Event) -> Line | None:
        name = self.card
        match event:
            case Opened(seat, leader, stars):
                return self.line(seat, "opened", leader=name(leader), n=stars)
            case Drew(seat, None):
                return self.line(seat, "drew_hidden")
            case Drew(seat, str(card)):
                return self.line(seat, "drew", card=name(card))
            case RushBegan(seat):
                return self.line(seat, "rush")
            case Declared(seat, action):
                key, facts = self._action(action)
                return self.line(seat, key, **facts)
            case Replaced(seat, card, by):
                return self.line(seat, "replaced", card=name(card), by=name(by))
            case Hit(seat, card, n, source, by):
                facts = self.towards(seat) | {"card": name(card), "source": name(source)}
                return self.line(by, "hit", n=n, **facts)
            case Affected(seat, card, n, effect, by):
                facts = self.towards(seat) | {"card": name(card), "source": name(effect.source)}
                return self.line(by, f"do.{effect.do}", n=n, **facts)
            case Milled(seat, card, source):
                return self.line(seat, "milled", card=name(card), source=name(source))
            case Encored(seat, card):
                return self.line(seat, "encore", card=name(card))
            case Missed(seat, card) | Fell(seat, card):
                key = "fell" if isinstance(event, Fell) else "missed"
                return self.line(seat, key, card=name(card))
            case WentOut(seat, ending):
                return self.line(seat, ending.replace("-", "_"))
        return None

    def _action(self, action: Play | Equip | Use | Attack) -> tuple[str, dict[str, object]]:
        """The key that `log`, `move` and `prompt.answer` have for the action, and its blanks."""
        facts: dict[str, object] = {"card": self.card(action.card)}
        if isinstance(action, Equip):
            return "equip", facts | {"slot": action.slot + 1}
        key = action.stored_as
        if isinstance(action, Attack):
            facts["attack"] = self.rules.cards[action.card].strikes[action.strike].name
        if action.owner is None:
            return key, facts
        facts |= self.towards(action.owner) | {"rival": self.names[action.owner]}
        if action.target is not None:
            return f"{key}_on", facts | {"target": self.card(action.target)}
        return f"{key}_at_you" if action.owner == self.you else f"{key}_at", facts

    def waiting(self, pending: Pending) -> str:
        """What waits for answers, as the log told it."""
        if isinstance(pending.action, EndTurn):
            return self.about(pending.seat, "log.end_turn")
        key, facts = self._action(pending.action)
        return self.about(pending.seat, f"log.{key}", **facts)

    def prompt(self, view: View) -> Prompt:
        table, own = view.table, view.own
        if table.phase == OVER:
            (winner,) = table.rivals(table.losers[-1])
            return Prompt(None, self.about(winner, "prompt.won"))
        if table.phase == CHOOSING:
            if own is None or own.ready:
                return Prompt(None, self.say("prompt.wait.choose"))
            return Prompt(view.viewer, self.say(f"prompt.do.{'ready' if own.stars else 'choose'}"))
        if table.stack:
            return self._window_prompt(view)
        seat, band = table.turn, table.bands[table.turn]
        if seat != view.viewer or band.out:
            key = "prompt.wait.rush" if band.rush else "prompt.wait.turn"
            return Prompt(seat, self.about(seat, key))
        if not table.attackers():
            key = "first_round" if table.phase == PLAYING else "attacked"
        elif band.rush:
            key = "rush"
        else:
            key = "play" if band.hand or any(g and g.usable for g in band.gear) else "attack"
        return Prompt(seat, self.say(f"prompt.do.{key}"))

    def _window_prompt(self, view: View) -> Prompt:
        """It names no seat but the viewer's, for to be asked is to hold an instant."""
        table = view.table
        what = self.waiting(table.stack[-1])
        if view.is_asked and self._worth_asking(view):
            text = self.say("prompt.do.answer", what=what)
            return Prompt(view.viewer, text, self.say("prompt.answer_tag"))
        return Prompt(table.turn, what, self.about(table.turn, "tag.turn"))

    def _worth_asking(self, view: View) -> bool:
        rules = self.rules
        return self.can_answer(view) and (answer_matters(rules, view) or in_peril(rules, view))

    def can_answer(self, view: View) -> bool:
        return len(self.rules.legal(view.table, view.viewer)) > 1

    def move(self, view: View, steps: Steps) -> str:
        if view.table.phase == CHOOSING:
            chosen = _line_up(view, steps)
            facts = dict(zip(("leader", "second", "third"), map(self.card, chosen), strict=False))
            return self.say(f"move.start_{len(chosen)}", **facts)
        action = steps[0]
        if isinstance(action, Play | Equip | Use | Attack):
            key, blanks = self._action(action)
            return self.say(f"move.{key}", **blanks)
        return self.say(f"move.{action.stored_as}")

    def why(self, view: View, steps: Steps) -> str:
        table, action = view.table, steps[0]
        if table.phase == CHOOSING:
            stars, limits = len(_line_up(view, steps)), self.rules.box.limits
            turns = limits.deck_size - limits.opening_hand - stars
            return self.say(f"why.start_{stars}", n=turns)
        if isinstance(action, Pass):
            if not self.can_answer(view):
                return self.say("why.no_answer")
            doomed = view.viewer in forecast(self.rules, view, PASS).out
            return self.say("hint.best" if doomed else "why.hold")
        if isinstance(action, EndTurn):
            band = table.bands[view.viewer]
            if table.attackers() and not band.rush:
                return self.say("why.quiet")
            return self.say("why.keep" if band.hand and band.deck else "why.done")
        idle, acted = forecast(self.rules, view, PASS), forecast(self.rules, view, action)
        key, facts = self._decisive(view, idle, acted) or self._plain(view, action, idle, acted)
        return self.say(f"why.{key}", **facts) if key else super().why(view, steps)

    def versus(self, view: View, better: Steps, worse: Steps) -> Reason | None:
        return reasons.versus(self.rules, view, better, worse, self.names)

    def _decisive(
        self, view: View, idle: Forecast, acted: Forecast
    ) -> tuple[str, dict[str, object]] | None:
        """The reason, if the action decides whether a seat or a Star stays."""
        me = view.viewer
        if me in idle.out and me not in acted.out:
            return "survive", {}
        if beaten := [seat for seat in acted.out if seat != me and seat not in idle.out]:
            return "put_out", {"rival": self.names[beaten[0]]}
        for (seat, card), change in acted.changes.items():
            if seat != me and not change.after and idle.changes.get((seat, card)) != change:
                return "kill", {"card": self.card(card)}
        for (seat, card), change in idle.changes.items():
            if seat == me and not change.after and acted.after.bands[me].find(card) is not None:
                return "save", {"card": self.card(card)}
        before, after = idle.after.bands[me], acted.after.bands[me]
        if after.rush and not before.rush:
            return "rush", {}
        return ("outlast", {}) if len(after.deck) > len(before.deck) else None

    def _plain(
        self, view: View, action: Action, idle: Forecast, acted: Forecast
    ) -> tuple[str, dict[str, object]]:
        assert isinstance(action, Play | Equip | Use | Attack)
        me, card = view.viewer, self.rules.cards[action.card]
        for (seat, star), change in acted.changes.items():
            if seat != me and change.after < idle.changes.get((seat, star), change[::-1])[1]:
                return "wear_down", {"card": self.card(star), "n": change.after}
        if isinstance(action, Equip):
            band = acted.after.bands[me]
            if not band.stars:
                return "", {}
            return "equip", {"card": self.card(band.stars[band.bearer(action.slot)].card.id)}
        if card.kind == "star":
            return ("" if isinstance(action, Attack) else "star"), {}
        spared = sum(acted.after.bands[me].remaining()) - sum(idle.after.bands[me].remaining())
        if spared > 0:
            return "health", {"n": spared}
        verb = card.on["use" if isinstance(action, Use) else None][0].do
        return (f"do.{verb}" if f"why.do.{verb}" in self.phrases else ""), {}

    def standings(self, view: View) -> list[Standing]:
        table = view.table
        scores = [
            table.losers.index(seat) - len(table.bands) if band.out else sum(band.remaining())
            for seat, band in enumerate(table.bands)
        ]
        return [self._standing(view, seat, place) for seat, place in places(scores)]

    def _standing(self, view: View, seat: Seat, place: int) -> Standing:
        band = view.table.bands[seat]
        if band.out:
            figure = self.say(f"standing.{band.out.replace('-', '_')}")
        else:
            figure = self.say("standing.health", n=sum(band.remaining()))
        return Standing(seat, place, figure, self.rules.decks[band.deck_id].name)


def _line_up(view: View, steps: Steps) -> list[CardId]:
    """The starting Stars. Steps that name none of those chosen so far go on from them."""
    named = [step.card for step in steps if isinstance(step, Field)]
    chosen = [star.card.id for star in view.table.bands[view.viewer].stars]
    return (chosen + named)[:SLOTS] if set(chosen).isdisjoint(named) else named
