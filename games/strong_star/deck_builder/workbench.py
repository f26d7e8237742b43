"""A deck while it is being built: what is in it, which rules it meets, and which file it is."""

from dataclasses import replace
from pathlib import Path

from engine.content.fields import clean
from engine.core.rules import Refusal, refuse
from games.strong_star.content import Content, Deck, DeckRules, judge_deck
from games.strong_star.deck_builder.swaps import with_cards
from games.strong_star.rules.cards import CardId


class Workbench:
    """`path` is its file, if it is one of the player's own and has been saved."""

    def __init__(self, box: Content, deck: Deck, path: Path | None = None) -> None:
        self.box, self.path = box, path
        self.opened = deck
        self.name = deck.name
        self.cards = list(deck.cards)
        self.unkept = False  # it is in no file even as it was opened, being a copy

    @property
    def deck(self) -> Deck:
        return with_cards(replace(self.opened, name=clean(self.name)), self.cards, self.box.pool)

    @property
    def stars(self) -> list[CardId]:
        return [card for card in self.cards if card in self.box.pool.stars]

    @property
    def changed(self) -> bool:
        now, then = (self.name, sorted(self.cards)), (self.opened.name, sorted(self.opened.cards))
        return self.unkept or now != then

    @property
    def rules(self) -> DeckRules:
        return judge_deck(self.cards, self.box.pool, self.box.limits)

    def adding_refusal(self, card: CardId, instead_of: int | None = None) -> Refusal | None:
        others = [key for index, key in enumerate(self.cards) if index != instead_of]
        limits, stars = self.box.limits, self.box.pool.stars
        if card in self.cards:
            return refuse("in_deck")
        if card in stars and sum(key in stars for key in others) >= limits.most_stars:
            return refuse("too_many_stars", n=limits.most_stars)
        return refuse("deck_full") if len(others) >= limits.deck_size else None

    def saving_refusal(self) -> Refusal | None:
        if not all(self.rules):
            return refuse("rule_unmet")
        return None if clean(self.name) else refuse("no_name")

    def add(self, card: CardId, instead_of: int | None = None) -> None:
        if instead_of is None:
            self.cards.append(card)
        else:
            self.cards[instead_of] = card

    def remove(self, index: int) -> None:
        del self.cards[index]
