"""The pool's cards in the one shape that the rules use, with their lines sorted by trigger."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from sys import intern
from typing import Literal

from games.strong_star.content import EquipmentCard, GrooveCard, Pool, Printed, StarRecord
from games.strong_star.rules.vocabulary import (
    Ability,
    Choice,
    Condition,
    Target,
    Verb,
    When,
    choice_of,
)

CardId = str  # no deck holds a card twice, so a seat and an id name one card on the table
Kind = Literal["star", "groove", "instant", "equipment"]


@dataclass(frozen=True, slots=True)
class Effect:
    """A line that knows its card."""

    when: When | None
    if_: Condition | None
    do: Verb
    n: int
    to: Target
    source: CardId
    leader: bool


Script = tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Strike:
    """One of a Star's attacks: what adds to its damage, and what follows it."""

    name: str
    damage: int
    during: Script
    after: Script


@dataclass(frozen=True, slots=True)
class Card:
    id: CardId
    kind: Kind
    name: str
    flavour: str
    picture: str | None
    health: int = 0
    charge: int = 0
    strikes: tuple[Strike, ...] = ()
    effects: Script = ()  # a Star's are its leader ability
    choice: Choice | None = None
    # The rest is `effects` again, sorted for speed.
    on: Mapping[When | None, Script] = field(default_factory=dict, compare=False)
    standing: Script = ()
    answers: Literal["attack", "groove"] | None = None  # what an instant cannot be played without
    redirects: bool = False


def cards_of(pool: Pool) -> dict[CardId, Card]:
    """Ids are interned, here and as decks are dealt, since one object compares fastest."""
    printed: dict[CardId, Printed] = {**pool.stars, **pool.grooves, **pool.equipment}
    return {intern(key): _card(intern(key), card) for key, card in printed.items()}


def _card(key: CardId, card: Printed) -> Card:
    kind: Kind
    health, charge, strikes = 0, 0, []
    if isinstance(card, StarRecord):
        kind, lines, health = "star", card.leader, card.health
        for move in card.attacks:
            effects = _effects(move.effects, key, leader=False)
            during = tuple(effect for effect in effects if effect.do in ("boost", "pierce"))
            after = tuple(effect for effect in effects if effect not in during)
            strikes.append(Strike(move.name, move.damage, during, after))
    elif isinstance(card, GrooveCard):
        kind, lines = "instant" if card.instant else "groove", card.effects
    else:
        assert isinstance(card, EquipmentCard)
        kind, lines, health, charge = "equipment", card.effects, card.health, card.charge
    effects = _effects(lines, key, leader=kind == "star")
    on = {line.when: tuple(e for e in effects if e.when == line.when) for line in lines}
    redirects = any(line.do == "redirect" for line in lines)
    targets = {line.to for line in lines if kind == "instant"}
    answers: Literal["attack", "groove"] | None = None
    if redirects or "attacker" in targets:
        answers = "attack"
    elif "groove" in targets:
        answers = "groove"
    return Card(
        key,
        kind,
        card.name,
        card.flavour,
        card.picture,
        health,
        charge,
        tuple(strikes),
        effects,
        choice_of(lines),
        on,
        on.get("always", ()),
        answers,
        redirects,
    )


def _effects(lines: Iterable[Ability], source: CardId, *, leader: bool) -> Script:
    return tuple(
        Effect(line.when, line.if_, line.do, line.n or 0, line.to, source, leader) for line in lines
    )
