"""A prize is turned up, each plays one card, and the highest takes it, good or bad."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from engine.core.chance import Chance, Rng
from engine.core.rules import (
    ALL_OPEN,
    NOT_YOUR_MOVE,
    Action,
    Event,
    Outcome,
    Refusal,
    Rules,
    Seat,
    Tell,
    Terms,
    Viewer,
    refuse,
)
from tests.sixth_game.content import Deck

Cards = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Play(Action):
    stored_as: ClassVar[str] = "play"
    card: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: Seat
    card: int


@dataclass(frozen=True, slots=True)
class Won(Event):
    reveals: ClassVar[bool] = True  # the next prize is turned up
    seat: Seat
    prize: int


@dataclass(slots=True)
class State:
    hands: list[Cards]
    aside: Cards  # not dealt
    prizes: Cards  # the last is face up
    scores: list[int]
    leader: Seat
    trick: Cards = ()
    spent: Cards = ()

    def copy(self) -> Self:
        return replace(self, hands=self.hands[:], scores=self.scores[:])


class View(NamedTuple):
    viewer: Viewer
    hands: tuple[tuple[int | None, ...], ...]  # None for a card that is face down
    prize: int | None
    to_come: Cards  # sorted, since their order is hidden
    scores: tuple[int, ...]
    leader: Seat
    trick: Cards
    spent: Cards

    @property
    def actor(self) -> Seat:
        return (self.leader + len(self.trick)) % len(self.hands)


class HighCardRules(Rules[State, View]):
    def __init__(self, deck: Deck, terms: Terms) -> None:
        self.deck, self.terms = deck, terms
        self._plays = {card: Play(card) for card in range(1, deck.highest + 1)}

    def start(self, chance: Chance) -> State:
        cards, prizes = list(self._plays), list(self.deck.prizes)
        chance.shuffle("deck", cards)
        chance.shuffle("prizes", prizes)
        hands = [_deal(cards, len(prizes)) for _ in range(self.terms.seats)]
        return State(hands, tuple(cards), tuple(prizes), [0] * len(hands), self.terms.first)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return ((state.leader + len(state.trick)) % self.terms.seats,) if state.prizes else ()

    def legal(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in self.to_act(state):
            return ()
        return [self._plays[card] for card in state.hands[seat]]

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in self.to_act(state):
            return NOT_YOUR_MOVE
        return None if action in self.legal(state, seat) else refuse("not_in_hand")

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        assert isinstance(action, Play)
        state.hands[seat] = tuple([card for card in state.hands[seat] if card != action.card])
        state.trick += (action.card,)
        if tell:
            tell(Played(seat, action.card))
        if len(state.trick) == self.terms.seats:
            winner = (state.leader + state.trick.index(max(state.trick))) % self.terms.seats
            prize, state.prizes = state.prizes[-1], state.prizes[:-1]
            state.scores[winner] += prize
            state.leader, state.trick, state.spent = winner, (), state.spent + state.trick
            if tell:
                tell(Won(winner, prize))

    def view(self, state: State, viewer: Viewer) -> View:
        hands = tuple(
            hand if viewer in (seat, ALL_OPEN) else (None,) * len(hand)
            for seat, hand in enumerate(state.hands)
        )
        prize, to_come = state.prizes[-1] if state.prizes else None, sorted(state.prizes[:-1])
        public = (tuple(state.scores), state.leader, state.trick, state.spent)
        return View(viewer, hands, prize, tuple(to_come), *public)

    def imagine(self, view: View, rng: Rng) -> State:
        mine = tuple(card for card in view.hands[view.viewer] if card)
        unseen = [card for card in self._plays if card not in mine + view.trick + view.spent]
        prizes = list(view.to_come)
        rng.mix(unseen)
        rng.mix(prizes)
        prizes += [] if view.prize is None else [view.prize]
        hands = [
            mine if seat == view.viewer else _deal(unseen, len(hand))
            for seat, hand in enumerate(view.hands)
        ]
        public = (list(view.scores), view.leader, view.trick, view.spent)
        return State(hands, tuple(unseen), tuple(prizes), *public)

    def outcome(self, state: State) -> Outcome | None:
        if state.prizes:
            return None
        best = max(state.scores)
        winners = tuple(seat for seat, score in enumerate(state.scores) if score == best)
        return Outcome(winners, "last-prize", turns=len(state.spent))


def _deal(cards: list[int], count: int) -> Cards:
    return tuple(sorted(cards.pop() for _ in range(count)))
