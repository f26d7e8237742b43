"""The shape of the files of cards and decks, and the rules that a deck must meet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Final, NamedTuple

from engine.content.errors import RecordError, quote, unknown
from engine.content.fields import Between, Id, Name, Sprite, clean
from games.strong_star.rules.vocabulary import Ability, check_lines

SLOTS: Final = 3  # of Stars, and of Equipment below them
DEALT: Final = "dealt"  # in place of a deck's id: a ready deck, by the seed
HEADLINER: Final = "headliner"  # and likewise one of the strong decks
MAX_OWN_DECKS: Final = 200
FEATURES: Final = 11  # by which a position is judged

Odds = Annotated[tuple[Annotated[float, Between(-99, 99)], ...], Between(FEATURES, FEATURES)]
Lines = Annotated[tuple[Ability, ...], Between(0, 4)]
Blurb = Annotated[str, clean, Between(0, 200)]


@dataclass(frozen=True)
class AttackRecord:
    """One of a Star's attacks."""

    name: Name
    damage: Annotated[int, Between(0, 40)]
    effects: Lines = ()

    def check(self) -> None:
        check_lines(self.effects, "attack", "effects")


@dataclass(frozen=True, kw_only=True)
class Printed:
    name: Name
    flavour: Blurb = ""
    picture: Sprite | None = None


@dataclass(frozen=True, kw_only=True)
class StarRecord(Printed):
    health: Annotated[int, Between(1, 60)]
    attacks: Annotated[tuple[AttackRecord, ...], Between(1, 2)]
    leader: Lines = ()

    def check(self) -> None:
        check_lines(self.leader, "leader", "leader")


@dataclass(frozen=True, kw_only=True)
class GrooveCard(Printed):
    instant: bool = False
    effects: Annotated[tuple[Ability, ...], Between(1, 4)]

    def check(self) -> None:
        check_lines(self.effects, "instant" if self.instant else "groove", "effects")


@dataclass(frozen=True, kw_only=True)
class EquipmentCard(Printed):
    health: Annotated[int, Between(0, 12)] = 0
    charge: Annotated[int, Between(0, 9)] = 0
    effects: Lines = ()

    def check(self) -> None:
        check_lines(self.effects, "equipment", "effects")
        if self.charge and not any(line.when == "use" for line in self.effects):
            raise RecordError("charges need a line with 'when: use' to spend them on", "charge")
        if not (self.health or self.effects):
            raise RecordError("Equipment needs 'health' or 'effects'")


@dataclass(frozen=True)
class Pool:
    stars: Annotated[dict[Id, StarRecord], Between(1, 200)]
    grooves: Annotated[dict[Id, GrooveCard], Between(0, 200)]
    equipment: Annotated[dict[Id, EquipmentCard], Between(0, 200)]

    @property
    def ids(self) -> list[str]:
        return [*self.stars, *self.grooves, *self.equipment]

    def check(self) -> None:
        seen = set(self.stars)
        for section, cards in (("grooves", self.grooves), ("equipment", self.equipment)):
            for card in cards:
                if card in seen:
                    raise RecordError(f"another card has the id {quote(card)}", section, card)
                seen.add(card)


@dataclass(frozen=True)
class Limits:
    deck_size: Annotated[int, Between(3, 20)]
    fewest_stars: Annotated[int, Between(1, 6)]
    most_stars: Annotated[int, Between(1, 6)]
    opening_hand: Annotated[int, Between(0, 8)]

    def check(self) -> None:
        if self.most_stars < self.fewest_stars:
            raise RecordError("'most_stars' is less than 'fewest_stars'", "most_stars")
        if self.deck_size < (needed := min(self.most_stars, SLOTS) + self.opening_hand + 1):
            problem = f"the starting Stars, the hand and one draw take {needed} cards"
            raise RecordError(f"the deck is too small to deal: {problem}", "deck_size")


@dataclass(frozen=True, kw_only=True)
class Deck:
    """`opening` is advice for two seats and `crowd_opening` for more: Stars, the leader first."""

    name: Name = field(metadata={"context": "deck"})  # a tour holds copies of them
    plan: Blurb = field(default="", metadata={"context": "deck"})
    opening: Annotated[tuple[Id, ...], Between(0, SLOTS)] = ()
    crowd_opening: Annotated[tuple[Id, ...], Between(0, SLOTS)] = ()
    cards: Annotated[tuple[Id, ...], Between(0, 40)]


class DeckRules(NamedTuple):
    """Which of a deck's rules are met."""

    size: bool
    stars: bool
    different: bool
    known: bool


def judge_deck(cards: Sequence[str], pool: Pool, limits: Limits) -> DeckRules:
    return DeckRules(
        size=len(cards) == limits.deck_size,
        stars=limits.fewest_stars <= sum(card in pool.stars for card in cards) <= limits.most_stars,
        different=len(set(cards)) == len(cards),
        known=set(cards) <= set(pool.ids),
    )


def check_deck(deck: Deck, pool: Pool, limits: Limits, *path: str) -> None:
    """Raises for the first rule that the deck breaks. `path` leads to the deck."""
    known = pool.ids
    for index, card in enumerate(deck.cards):
        if card not in known:
            raise RecordError(unknown("card", card, known), *path, "cards", index)
        if card in deck.cards[:index]:
            raise RecordError(f"{quote(card)} is in the deck twice", *path, "cards", index)
    met, stars = judge_deck(deck.cards, pool, limits), [c for c in deck.cards if c in pool.stars]
    if not met.size:
        problem = f"a deck has {limits.deck_size} cards, not {len(deck.cards)}"
        raise RecordError(problem, *path, "cards")
    if not met.stars:
        problem = f"a deck has {limits.fewest_stars} to {limits.most_stars} Stars, not {len(stars)}"
        raise RecordError(problem, *path, "cards")
    for key, opening in (("opening", deck.opening), ("crowd_opening", deck.crowd_opening)):
        for index, card in enumerate(opening):
            if card not in stars:
                raise RecordError(unknown("Star of this deck", card, stars), *path, key, index)
            if card in opening[:index]:
                raise RecordError(f"{quote(card)} is in the opening twice", *path, key, index)


@dataclass(frozen=True)
class ReadyDecks:
    limits: Limits
    decks: Annotated[dict[Id, Deck], Between(1, 24)]


@dataclass(frozen=True)
class Headliners:
    headliners: Annotated[dict[Id, Deck], Between(0, 24)]


@dataclass(frozen=True)
class LinearOdds:
    """One weight for each feature: while two seats are left, and while more are.

    Where a mod or a save has these, `hard` judges the ends of its rollouts by them.
    """

    duel: Odds = (-0.14, 0.45, 1.37, -1.54, -0.43, 0.23, 0.3, -0.13, 0.29, 0.15, 0.22)
    crowd: Odds = (0.37, 0.47, 1.05, 0.19, -0.51, -0.66, 0.22, -2.47, 5.63, -0.11, 0.11)


@dataclass(frozen=True)
class Content:
    """All that a game is played with: the pool, and the ready, strong and player's own decks."""

    pool: Pool
    limits: Limits
    decks: Annotated[dict[Id, Deck], Between(1, 24)]
    own_decks: Annotated[dict[Id, Deck], Between(0, MAX_OWN_DECKS)] = field(default_factory=dict)
    headliners: Annotated[dict[Id, Deck], Between(0, 24)] = field(default_factory=dict)
    weights: LinearOdds | None = None

    @property
    def all_decks(self) -> dict[str, Deck]:
        return {**self.decks, **self.own_decks, **self.headliners}

    @property
    def summary(self) -> str:
        pool = self.pool
        cards = (
            f"{len(pool.stars)} Stars, {len(pool.grooves)} Grooves, {len(pool.equipment)} Equipment"
        )
        health = sum(star.health for star in pool.stars.values())
        decks = ", ".join(deck.name for deck in self.all_decks.values())
        return f"{cards}; {health} Health in all; decks of {self.limits.deck_size}: {decks}"

    def deck(self, key: str) -> Deck | None:
        return self.all_decks.get(key)

    def with_own_decks(self, decks: Mapping[str, Deck]) -> "Content":
        content = replace(self, own_decks=dict(decks))
        content.check()
        return content

    def deck_names(self) -> dict[str, str]:
        return {key: deck.name for key, deck in self.all_decks.items()}

    def check(self) -> None:
        for section in ("decks", "own_decks", "headliners"):
            for key, deck in getattr(self, section).items():
                if key == DEALT or "," in key:
                    problem = f"a deck's id cannot be '{DEALT}' or hold a comma"
                    raise RecordError(problem, section, key)
                check_deck(deck, self.pool, self.limits, section, key)
