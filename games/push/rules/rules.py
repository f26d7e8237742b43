"""The rules of Push."""

from collections.abc import Iterable, Sequence
from itertools import chain, filterfalse
from typing import Any, Final

from engine.core.chance import Chance, Rng
from engine.core.rules import (
    NOT_YOUR_MOVE,
    Action,
    Outcome,
    Refusal,
    Rules,
    Seat,
    Tell,
    Terms,
    Viewer,
    refuse,
)
from games.push.content import Deck
from games.push.rules.actions import DRAW, STAR, STOP, Bank, Card, Draw, Place, Stop, Suit, Take
from games.push.rules.events import (
    Banked,
    Busted,
    Cleared,
    Drew,
    Lost,
    Placed,
    Rolled,
    Stopped,
    Switched,
    Took,
    TurnBegan,
)
from games.push.rules.state import CHOOSING, COLLECTING, OVER, PLACING, PUSHING, Pile, State, View

NO_COLOUR: Final = -2
_DRAW_OR_STOP: Final = (DRAW, STOP)


class PushRules(Rules[State, View]):
    """Cards are numbered by kind: each colour's numbers in turn, then Roll, then Switch."""

    def __init__(self, deck: Deck, terms: Terms) -> None:
        self.deck, self.terms = deck, terms
        self.suits = tuple(deck.colours.values())
        self.star_busts = terms.options.get("star") == "bust"
        self._resets = terms.options.get("switches") == "reset"

        colours, numbers = range(len(self.suits)), list(deck.numbers)
        self.roll: Card = len(colours) * len(numbers)
        self.switch: Card = self.roll + 1
        self.colour_of = [colour for colour in colours for _ in numbers] + [NO_COLOUR] * 2
        self.value_of = numbers * len(colours) + [0, 0]
        self.copies = [*deck.numbers.values()] * len(colours)
        self.copies += [deck.rolls, deck.switches if terms.seats > 2 else 0]
        # Two cards clash if their masks share a bit.
        self.mask_of = [
            2 << colour | 2 << (len(colours) + rank)
            for colour in colours
            for rank in range(len(numbers))
        ] + [1, 0]
        self.die: tuple[Suit, ...] = (*colours, *[STAR] * deck.stars)

        # Every list that `legal` can give is built once, and found by a bit for each choice.
        self._places = _subsets([Place(column) for column in range(deck.columns)])
        self._takes = _subsets([Take(column) for column in range(deck.columns)])
        self._openings = [(DRAW, *banks) for banks in _subsets([Bank(c) for c in colours])]
        seats = range(terms.seats)
        self._alone = [(seat,) for seat in seats]
        self._orders = [
            [tuple((turn + step * places) % terms.seats for places in seats) for step in (-1, 1)]
            for turn in seats
        ]

    def points(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value_of.__getitem__, cards))

    def scores(self, table: State | View) -> list[int]:
        return [self.points(a + b) for a, b in zip(table.benches, table.banks, strict=True)]

    def of_colour(self, cards: Pile, colour: Suit) -> Pile:
        colour_of = self.colour_of
        return tuple([card for card in cards if colour_of[card] == colour])

    def lost_to(self, face: Suit, bench: Pile) -> Pile:
        return bench if face == STAR and self.star_busts else self.of_colour(bench, face)

    def mask(self, column: Pile) -> int:
        return sum(map(self.mask_of.__getitem__, column))

    def collecting_order(self, turn: Seat, clockwise: bool) -> tuple[Seat, ...]:
        return self._orders[turn][clockwise]

    def unseen(self, view: View) -> list[int]:
        """How many cards of each kind are left in the deck, by counting all the others."""
        left = self.copies[:]
        for card in chain(view.discard, *view.benches, *view.banks, *view.columns):
            left[card] -= 1
        if view.drawn is not None:
            left[view.drawn] -= 1
        left[self.switch] -= view.switches
        return left

    def bust_chance(self, view: View) -> float:
        """That the next card drawn fits nowhere."""
        if len(view.columns) < self.deck.columns or not view.deck_size:
            return 0.0
        masks = [self.mask(column) for column in view.columns]
        kinds = zip(self.mask_of, self.unseen(view), strict=True)
        return sum(left for mask, left in kinds if all(mask & m for m in masks)) / view.deck_size

    def start(self, chance: Chance) -> State:
        deck = _spread(self.copies)
        chance.shuffle("deck", deck)
        seats = self.terms.seats
        return State(deck, [()] * seats, [()] * seats, [], [], self.terms.first)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if state.phase < COLLECTING:
            return self._alone[state.turn]
        return state.pickers[:1]

    def legal(self, state: State, seat: Seat) -> Sequence[Action]:
        phase, choices, bit = state.phase, 0, 1
        if phase >= COLLECTING:
            if phase == OVER or seat != state.pickers[0]:
                return ()
            for cards in state.columns:
                if cards:
                    choices |= bit
                bit *= 2
            return self._takes[choices]
        if seat != state.turn:
            return ()
        if phase == PUSHING:
            return _DRAW_OR_STOP
        if state.drawn is not None:
            mask = self.mask_of[state.drawn]
            for held in state.masks:
                if not held & mask:
                    choices |= bit
                bit *= 2
            return self._places[choices | bit if bit < len(self._places) else choices]
        colour_of = self.colour_of
        for card in state.benches[seat]:
            choices |= 1 << colour_of[card]
        return self._openings[choices]

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in self.to_act(state):
            return NOT_YOUR_MOVE
        phase, columns = state.phase, state.columns
        match action:
            case Place(column) if state.drawn is not None:
                if column == len(columns) < self.deck.columns:
                    return None
                if not 0 <= column < len(columns):
                    return refuse("no_column")
                return self.clash(columns[column], state.drawn)
            case Take(column) if phase == COLLECTING:
                there = 0 <= column < len(columns) and columns[column]
                return None if there else refuse("no_column")
            case Bank(colour) if phase == CHOOSING:
                held = self.of_colour(state.benches[seat], colour)
                return None if held else refuse("not_on_bench")
            case Draw() if phase in (CHOOSING, PUSHING):
                return None
            case Stop() if phase == PUSHING:
                return None
            case Bank() if phase != COLLECTING:
                return refuse("already_pushing")
        return refuse(("draw_first", "place_first", "draw_or_stop", "take_first")[phase])

    def clash(self, column: Pile, card: Card) -> Refusal | None:
        if card == self.roll:
            return refuse("has_roll") if card in column else None
        if any(self.value_of[other] == self.value_of[card] for other in column):
            return refuse("has_number", number=self.value_of[card])
        if self.of_colour(column, self.colour_of[card]):
            return refuse("has_colour", colour=self.suits[self.colour_of[card]].name)
        return None

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        if isinstance(action, Draw):
            self._draw(state, seat, chance, tell)
        elif isinstance(action, Place):
            self._place(state, seat, action.column, tell)
        elif isinstance(action, Take):
            self._take(state, seat, action.column, chance, tell)
        elif isinstance(action, Bank):
            self._bank(state, seat, action.colour, tell)
        else:
            self._stop(state, seat, tell)

    def view(self, state: State, viewer: Viewer) -> View:
        return View(
            viewer,
            len(state.deck),
            tuple(state.benches),
            tuple(state.banks),
            tuple(state.columns),
            state.turn,
            state.phase,
            state.drawn,
            state.pickers,
            state.discard,
            state.switches,
            state.clockwise,
        )

    def imagine(self, view: View, rng: Rng) -> State:
        deck = _spread(self.unseen(view))
        rng.mix(deck)
        return State(
            deck,
            list(view.benches),
            list(view.banks),
            list(view.columns),
            [self.mask(column) for column in view.columns],
            view.turn,
            view.phase,
            view.drawn,
            view.pickers,
            view.discard,
            view.switches,
            view.clockwise,
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != OVER:
            return None
        scores = self.scores(state)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        stats = {"busts": state.busts, "banks": state.bankings, "rolls": state.rolls}
        return Outcome(winners, "deck-empty", state.turns, stats | {"points": sum(scores)})

    def label(self, name: str, item: Any) -> str:
        colours = list(self.deck.colours)
        if name == "die":
            return "star" if item == STAR else str(colours[item])
        if item >= self.roll:
            return "roll" if item == self.roll else "switch"
        return f"{colours[self.colour_of[item]]}_{self.value_of[item]}"

    def _draw(self, state: State, seat: Seat, chance: Chance, tell: Tell | None) -> None:
        card = state.drawn = state.deck.pop()
        state.phase = PLACING
        if tell:
            tell(Drew(seat, card))
        if card == self.switch:
            state.drawn, state.phase = None, PUSHING
            state.switches += 1
            state.clockwise = not state.clockwise
            if tell:
                tell(Switched(seat, state.clockwise))
            if not state.deck:
                self._stop(state, seat, tell)
        elif len(state.masks) == self.deck.columns:
            mask = self.mask_of[card]
            for held in state.masks:
                if not held & mask:
                    return
            self._bust(state, seat, card, chance, tell)

    def _place(self, state: State, seat: Seat, column: int, tell: Tell | None) -> None:
        card = state.drawn
        assert card is not None
        if column == len(state.columns):
            state.columns.append((card,))
            state.masks.append(self.mask_of[card])
        else:
            state.columns[column] += (card,)
            state.masks[column] |= self.mask_of[card]
        state.drawn, state.phase = None, PUSHING
        if tell:
            tell(Placed(seat, card, column))
        if not state.deck:
            self._stop(state, seat, tell)

    def _stop(self, state: State, seat: Seat, tell: Tell | None) -> None:
        state.phase = COLLECTING
        state.pickers = self._orders[seat][state.clockwise][: len(state.columns)]
        if tell:
            tell(Stopped(seat, not state.deck))
        if not state.pickers:
            self._end_turn(state, tell)

    def _bust(
        self, state: State, seat: Seat, card: Card, chance: Chance, tell: Tell | None
    ) -> None:
        state.busts += 1
        state.discard += (card,)
        state.drawn, state.phase = None, COLLECTING
        if tell:
            tell(Busted(seat, card))
        self._roll(state, seat, chance, tell)
        state.pickers = self.collecting_order(seat, state.clockwise)[1 : 1 + len(state.columns)]

    def _take(
        self, state: State, seat: Seat, column: int, chance: Chance, tell: Tell | None
    ) -> None:
        cards, has_roll = state.columns[column], state.masks[column] & 1
        state.columns[column], state.masks[column] = (), 0
        if has_roll:
            at = cards.index(self.roll)
            cards = cards[:at] + cards[at + 1 :]
            state.discard += (self.roll,)
        state.benches[seat] += cards
        if tell:
            tell(Took(seat, column, self.points(cards)))
        if has_roll:
            self._roll(state, seat, chance, tell)
        state.pickers = state.pickers[1:]
        if not state.pickers:
            self._end_turn(state, tell)

    def _roll(self, state: State, seat: Seat, chance: Chance, tell: Tell | None) -> None:
        state.rolls += 1
        face, bench = chance.pick("die", self.die), state.benches[seat]
        if tell:
            tell(Rolled(seat, face))
        lost = self.lost_to(face, bench)
        if lost:
            state.benches[seat] = tuple(filterfalse(lost.__contains__, bench))
            state.discard += lost
        if tell:
            tell(Lost(seat, face, self.points(lost)))

    def _bank(self, state: State, seat: Seat, colour: Suit, tell: Tell | None) -> None:
        bench = state.benches[seat]
        cards = self.of_colour(bench, colour)
        state.benches[seat] = tuple(filterfalse(cards.__contains__, bench))
        state.banks[seat] += cards
        state.bankings += 1
        if tell:
            tell(Banked(seat, colour, self.points(cards)))
        self._end_turn(state, tell)

    def _end_turn(self, state: State, tell: Tell | None) -> None:
        left = 0
        for column in state.columns:
            if column:
                state.discard += column
                left += 1
        state.columns, state.masks = [], []
        if tell and left:
            tell(Cleared(left))
        state.turns += 1
        if not state.deck:
            state.phase = OVER
            return
        state.turn, state.phase = (state.turn + 1) % self.terms.seats, CHOOSING
        if self._resets:
            state.clockwise = True
        if tell:
            tell(TurnBegan(state.turn))


def _spread(copies: list[int]) -> list[Card]:
    cards: list[Card] = []
    for card, count in enumerate(copies):
        cards += [card] * count
    return cards


def _subsets(actions: Sequence[Action]) -> list[tuple[Action, ...]]:
    subsets: list[tuple[Action, ...]] = [()]
    for action in actions:
        subsets += [(*subset, action) for subset in subsets]
    return subsets
