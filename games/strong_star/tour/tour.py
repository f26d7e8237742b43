"""One tour as it is stored, and every step that it can take. All of it follows from its seed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Annotated, Final, Literal

from engine.catalogue.setup import MAX_SEED
from engine.content.fields import Between, Count, Id
from engine.core.chance import Rng
from games.strong_star.content import Content, Deck, judge_deck
from games.strong_star.deck_builder.swaps import Swap, is_legal, legal_swaps, swapped, varied
from games.strong_star.rules.cards import CardId
from games.strong_star.tour.plan import MOST_TOURS, VENUES, GigPlan, Level, Lives, Offers, TourPlan

Result = Literal["won", "lost"]
_KINDRED: Final = 3  # how many headliners lend their cards to an offer


@dataclass(frozen=True)
class Gig:
    level: Level  # who plays the band: a rival, or a level
    band: Deck
    stand_ins: Count = 0


@dataclass(frozen=True)
class Pick:
    after: Count  # so many wins
    out: Id
    into: Id


@dataclass(frozen=True)
class Tour:
    """It holds its own copy of every band, so a later release changes no tour under way.

    `offer` stays until the next game is dealt, and till then the pick can be taken back.
    """

    number: Annotated[int, Between(1, MOST_TOURS)]
    seed: Annotated[int, Between(0, MAX_SEED)]
    first_deck: Deck
    gigs: Annotated[tuple[Gig, ...], Between(1, len(VENUES))]
    lives: Lives = 3
    offers: Offers = 3
    results: Annotated[tuple[Result, ...], Between(0, 20)] = ()
    picks: Annotated[tuple[Pick, ...], Between(0, len(VENUES))] = ()
    offer: Annotated[tuple[Id, ...], Between(0, 4)] = ()
    decided: bool = False  # of the offer
    given_up: bool = False
    played: Count = 0  # kept apart from `results`, so that losing one of them repeats no game

    @property
    def wins(self) -> int:
        return min(self.results.count("won"), len(self.gigs))

    @property
    def lives_left(self) -> int:
        return max(self.lives - self.results.count("lost"), 0)

    @property
    def won(self) -> bool:
        return self.wins == len(self.gigs)

    @property
    def over(self) -> bool:
        return self.won or self.given_up or not self.lives_left

    @property
    def picking(self) -> bool:
        return bool(self.offer) and not (self.decided or self.over)

    @property
    def gig(self) -> Gig:
        """The next, or of a tour that is over the last that was reached."""
        return self.gigs[min(self.wins, len(self.gigs) - 1)]

    @property
    def game(self) -> str:
        """What tells the next game from every other, of this tour or another."""
        return f"{Rng(self.seed, 'name').below(16**10):010x}-{self._next_game}"

    @property
    def _next_game(self) -> int:
        return max(self.played, len(self.results)) + 1

    def deal(self) -> tuple[int, int]:
        """The next game's seed and first seat. Leaving it and coming back changes neither."""
        rng = Rng(self.seed, "game", self._next_game)
        return rng.seed(), rng.below(2)

    def losses_at(self, gig: int) -> int:
        results = self.results
        return sum(r == "lost" and results[:at].count("won") == gig for at, r in enumerate(results))

    def deck(self, box: Content) -> Deck:
        deck = self.first_deck
        for pick in self.picks:
            if pick.into not in deck.cards:
                deck = swapped(deck, Swap(pick.out, pick.into), box.pool)
        return deck

    def missing(self, box: Content) -> list[CardId]:
        """The cards that it still needs and the pool lacks, as when a pack has been removed."""
        decks = (self.deck(box), *(gig.band for gig in self.gigs[self.wins :]))
        return sorted({card for deck in decks for card in deck.cards} - set(box.pool.ids))

    def is_playable(self, box: Content) -> bool:
        decks = (self.deck(box), self.gig.band)
        return all(all(judge_deck(deck.cards, box.pool, box.limits)) for deck in decks)

    def after_game(self, box: Content, *, won: bool) -> "Tour":
        result: Result = "won" if won else "lost"
        tour = replace(self.dealt(), results=(*self.results, result), played=self._next_game)
        if not won or tour.over:
            return tour
        deck, cards = tour.deck(box), box.pool.ids
        Rng(self.seed, "offer", tour.wins).mix(cards)
        fitting = [card for card in cards if legal_swaps(deck, box, [card])]
        # Most of the pool is no use to any one deck, so only the last card is left to chance.
        kindred = _kindred_cards(deck, box)
        offer = [card for card in fitting if card in kindred][: self.offers - 1]
        offer += [card for card in fitting if card not in offer]
        return replace(tour, offer=tuple(offer[: self.offers]))

    def after_pick(self, swap: Swap | None, box: Content) -> "Tour":
        """None keeps the deck as it is."""
        if not self.picking:
            return self
        if swap is None:
            return replace(self, decided=True)
        if swap.into not in self.offer or not is_legal(swap, self.deck(box), box):
            return self
        return replace(self, decided=True, picks=(*self.picks, Pick(self.wins, *swap)))

    def undecided(self) -> "Tour":
        if not self.offer:
            return self
        picks = tuple(pick for pick in self.picks if pick.after != self.wins)
        return replace(self, decided=False, picks=picks)

    def dealt(self) -> "Tour":
        return replace(self, offer=(), decided=False)


def _kindred_cards(deck: Deck, box: Content) -> set[CardId]:
    """Those of the headliners that are most like this deck."""
    by_likeness = sorted(
        box.headliners.values(), key=lambda band: -len({*band.cards} & {*deck.cards})
    )
    return {card for band in by_likeness[:_KINDRED] for card in band.cards}


def new_tour(number: int, plan: TourPlan, box: Content, deck: Deck, seed: int) -> Tour:
    """No band is met twice, or plays the player's own deck, while there are others."""
    rng = Rng(seed, "bands")

    def drawn(decks: dict[str, Deck]) -> Iterator[Deck]:
        others = [band for band in decks.values() if band.cards != deck.cards] or [deck]
        rng.mix(others)
        return cycle(others)

    ready = drawn(box.decks)
    bands = {"ready": ready, "headliner": drawn(box.headliners) if box.headliners else ready}
    gigs = tuple(book(gig, next(bands[gig.band]), box, rng) for gig in plan.gigs)
    return Tour(number, seed, deck, gigs, plan.lives, plan.offers)


def book(plan: GigPlan, band: Deck, box: Content, rng: Rng) -> Gig:
    """The band as it turns up: short of some Stars, but never its leader, and of other cards."""
    spare = [*box.pool.grooves, *box.pool.equipment]
    outs, ins = ([card for card in spare if (card in band.cards) is own] for own in (True, False))
    stars = [c for c in dict.fromkeys((*band.opening, *band.cards)) if c in box.pool.stars]
    weaker = varied(band, box, len(stars[plan.stars :]), rng, stars[plan.stars :], ins)
    weaker = varied(weaker, box, min(plan.stand_ins, len(outs)), rng, outs, ins)
    weaker = replace(weaker, plan="" if stars[plan.stars :] else band.plan)
    return Gig(plan.opponent, weaker, len(set(weaker.cards) - set(band.cards)))
