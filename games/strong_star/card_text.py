"""A card's rules text, made from its lines, so that the two cannot disagree."""

from functools import cache
from itertools import groupby, takewhile

from engine.text.phrases import Phrases
from games.strong_star.rules.cards import Card, Effect, Script, Strike


class CardText:
    def __init__(self, phrases: Phrases) -> None:
        self._phrases = phrases
        self._say = phrases.say
        self._join = phrases.paragraph
        self._sentences = cache(self._compose)  # a table asks for the same ones at every move

    def kind(self, card: Card) -> str:
        return self._say(f"kind.{card.kind}")

    def rules(self, card: Card) -> str:
        """All that a Groove or Equipment does; of a Star, its leader ability."""
        health = card.kind == "equipment" and card.health
        sentences = [self._say("card.health", n=card.health)] if health else []
        me = "bearer" if card.kind == "equipment" else "self"
        return self._join(sentences + self._sentences(card.effects, me, card.charge))

    def strike(self, strike: Strike) -> str:
        """What an attack does besides its damage, short enough to stand under its name."""
        return self._join(self._sentences(strike.during + strike.after, "attack"))

    def whole(self, card: Card) -> list[str]:
        """Everything on the card but its name, a paragraph at a time."""
        if card.kind != "star":
            charges = [self._say("card.charges", n=card.charge)] if card.charge else []
            return [*charges, self.rules(card)]
        lines = [self._say("card.star_health", n=card.health)]
        for strike in card.strikes:
            facts = {"name": strike.name, "n": strike.damage, "text": self.strike(strike)}
            lines.append(self._say("card.attack", **facts).strip())
        return lines + [self._say("card.leader", text=self.rules(card))] * bool(card.effects)

    def paragraph(self, card: Card) -> str:
        return self._join(self.whole(card))

    def note(self, card: Card) -> str:
        """What is said beside the card when it is looked at closely."""
        flavour = card.flavour and self._phrases.quoted(card.flavour)
        return self._join([*self.glossary(card), flavour])

    def searched(self, card: Card) -> str:
        """All the words on the card, as a search compares them."""
        return self._join([card.name, self.kind(card), *self.whole(card)]).casefold()

    def glossary(self, card: Card) -> list[str]:
        """What the card's own words mean."""
        effects = [*card.effects, *(e for s in card.strikes for e in s.during + s.after)]
        words: list[str | None] = [word for e in effects for word in (e.if_, e.do, e.to, e.when)]
        if "use" in words:
            words.append("charges" if card.charge else "use_once")
        words.append(card.kind)
        keys = dict.fromkeys(f"glossary.{word}" for word in words)
        return [self._say(key) for key in keys if key in self._phrases]

    def _compose(self, effects: Script, me: str, charges: int = 0) -> list[str]:
        """Lines with one trigger share its label, and so do lines with one condition."""
        found = []
        for when, fired in groupby(effects, lambda effect: effect.when):
            parts: list[str] = []
            for condition, lines in groupby(fired, lambda effect: effect.if_):
                text = self._join(self._line(effect, me, effects) for effect in lines)
                if condition:
                    text = self._say(f"if.{condition}", text=text)
                elif parts:  # or it would read as a part of the condition before it
                    text = self._say("card.either_way", text=text)
                parts.append(text)
            text = self._join(parts)
            label = "use_once" if when == "use" and not charges else when
            found.append(
                text if when in (None, "always") else self._say(f"when.{label}", text=text)
            )
        return found

    def _line(self, effect: Effect, me: str, effects: Script) -> str:
        if me == "attack" and (short := f"in_attack.{effect.do}.{effect.to}") in self._phrases:
            return self._say(short, n=effect.n)
        earlier = list(takewhile(lambda other: other is not effect, effects))
        last = earlier[-1] if earlier else None
        if last and not last.if_ and (last.when, last.to) == (effect.when, effect.to):
            if effect.if_ and effect.n and last.do == effect.do:
                return self._say("card.more", n=effect.n)
            if effect.to in ("ally", "enemy") and effect.do != "redirect":
                return self._say(f"again.{effect.do}", n=effect.n)
        to = "bearer" if effect.to == "self" and me == "bearer" else effect.to
        group = "always" if effect.when == "always" else "do"
        return self._say(f"{group}.{effect.do}.{to}", n=effect.n)
