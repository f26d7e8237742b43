"""The shape of Space Rush's `deck.yaml`."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Annotated, Final, Literal

from engine.content.errors import RecordError, quote, unknown
from engine.content.fields import Between, Colour, Id, Name, Sprite
from engine.content.source import DataSource

MAX_SEATS: Final = 4
MAX_CARDS: Final = 400


@dataclass(frozen=True)
class CardArt:
    """What the cards of one family have in common."""

    ink: Colour
    backdrop: Sprite
    badge: Literal[
        "person", "gear", "target", "shield", "spark", "warning", "star", "bolt", "heart"
    ]


@dataclass(frozen=True, kw_only=True)
class CardRecord:
    name: Name
    short: Name | None = None
    called: Name | None = None
    copies: Annotated[int, Between(0, 99)]
    picture: Sprite
    stands: bool = False  # on the picture's bottom edge, as people do


@dataclass(frozen=True, kw_only=True)
class AttackKind(CardRecord):
    effect: Literal["destroy", "steal"]
    hits: Annotated[tuple[Id, ...], Between(1, 3)]
    stopped_by: Id


@dataclass(frozen=True)
class Branch:
    """One row of a team."""

    name: Name
    look: CardArt
    cards: Annotated[dict[Id, CardRecord], Between(1, 6)]

    def check(self) -> None:
        for card, kind in self.cards.items():
            if not kind.copies:
                problem = "a slot needs at least 1 copy; remove the card to remove its slot"
                raise RecordError(problem, "cards", card, "copies")


@dataclass(frozen=True)
class Specials:
    blob: CardRecord
    targeting_system: CardRecord
    force_field: CardRecord
    nuclear_strike: CardRecord

    def check(self) -> None:
        if not self.nuclear_strike.copies:
            raise RecordError("nobody can win without at least 1 copy", "nuclear_strike", "copies")


@dataclass(frozen=True)
class Looks:
    attack: CardArt
    defence: CardArt
    special: CardArt
    strike: CardArt


@dataclass(frozen=True)
class Deck:
    hand: Annotated[int, Between(2, 7)]
    team: Annotated[dict[Id, Branch], Between(1, 3)]
    attacks: Annotated[dict[Id, AttackKind], Between(0, 6)]
    defences: Annotated[dict[Id, CardRecord], Between(0, 6)]
    specials: Specials
    looks: Looks

    def kinds(self) -> Iterator[tuple[tuple[str, ...], CardRecord]]:
        """Every kind of card with its path in the file, which ends in its id."""
        for row, branch in self.team.items():
            yield from ((("team", row, "cards", card), kind) for card, kind in branch.cards.items())
        yield from ((("attacks", card), kind) for card, kind in self.attacks.items())
        yield from ((("defences", card), kind) for card, kind in self.defences.items())
        for special in fields(Specials):
            yield ("specials", special.name), getattr(self.specials, special.name)

    @property
    def summary(self) -> str:
        cards = ", ".join(f"{kind.name} ×{kind.copies}" for _, kind in self.kinds())
        attacks = "".join(
            f"; {attack.name} {attack.effect}s {' or '.join(attack.hits)}, "
            f"stopped by {attack.stopped_by}"
            for attack in self.attacks.values()
        )
        return f"hands of {self.hand}; {cards}{attacks}"

    def check(self) -> None:
        taken = {special.name for special in fields(Specials)}
        for path, _ in self.kinds():
            if path[-1] in taken and path[0] != "specials":
                raise RecordError(f"another card is already called {quote(path[-1])}", *path)
            taken.add(path[-1])
        self._check_attacks()
        self._check_size()

    def _check_attacks(self) -> None:
        for card, attack in self.attacks.items():
            for place, row in enumerate(attack.hits):
                if row not in self.team:
                    problem = unknown("branch", row, self.team)
                    raise RecordError(problem, "attacks", card, "hits", place)
            if attack.stopped_by not in self.defences:
                problem = unknown("defence", attack.stopped_by, self.defences)
                raise RecordError(problem, "attacks", card, "stopped_by")

    def _check_size(self) -> None:
        """With every hand and team as full as can be, there must still be a card to draw."""
        slots = [kind.copies for branch in self.team.values() for kind in branch.cards.values()]
        playable = sum(min(copies, MAX_SEATS) for copies in slots) + self.specials.blob.copies
        needed = min(playable, MAX_SEATS * len(slots)) + MAX_SEATS * self.hand + 2
        cards = sum(kind.copies for _, kind in self.kinds())
        if cards < needed:
            problem = f"{MAX_SEATS} teams and hands of {self.hand} need {needed} cards, not {cards}"
            raise RecordError(problem, "hand")
        if cards > MAX_CARDS:
            raise RecordError(f"the deck may hold {MAX_CARDS} cards, not {cards}", "team")


def load(source: DataSource) -> Deck:
    return source.read(Deck, "space-rush/deck.yaml")
