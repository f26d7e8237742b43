"""The rules of Space Rush. What is legal is in `choices.py`, and what it does in `effects.py`."""

from collections.abc import Sequence
from typing import Final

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
    Window,
)
from games.space_rush import actions as do
from games.space_rush.cards import BLOB, HIDDEN, Card, Cards
from games.space_rush.choices import Choices
from games.space_rush.content import Deck
from games.space_rush.effects import Effects
from games.space_rush.memory import Unseen, spread
from games.space_rush.state import (
    DEFENDING,
    LAUNCHING,
    OVER,
    SETTLING,
    Position,
    State,
    View,
)

LAST_STANDING: Final = "last-standing"
FIRST_STRIKE: Final = "first-strike"
ROUND_LIMIT: Final = "round-limit"
USUAL_LIMIT: Final = 200
WARNING_ROUNDS: Final = 10


class RushRules(Rules[State, View]):
    def __init__(self, deck: Deck, terms: Terms) -> None:
        self.deck, self.terms = deck, terms
        self.cards = Cards(deck)
        self.choices = Choices(self.cards, terms.seats)
        self.first_strike_wins = terms.options.get("goal") == FIRST_STRIKE
        limit = terms.options.get("limit", str(USUAL_LIMIT))
        endless = None if self.cards.fragile else USUAL_LIMIT
        self.limit = endless if limit == "none" else int(limit)
        self._effects = Effects(self)
        self._alone = [(seat,) for seat in range(terms.seats)]

    def living(self, at: Position) -> list[Seat]:
        return [seat for seat in range(self.terms.seats) if seat not in at.out]

    def after(self, at: Position, seat: Seat) -> Seat:
        """The next living seat."""
        seat = (seat + 1) % self.terms.seats
        return self.after(at, seat) if seat in at.out else seat

    def taker(self, at: Position, card: Card) -> Seat | None:
        """The next player, if they could pick this card up after it is discarded."""
        seat, bit = self.after(at, at.turn), self.cards.bit.get(card, 0)
        return seat if bit & self.cards.needs(at.teams[seat], at.blobs[seat]) else None

    def countdown(self, at: Position, seat: Seat) -> int:
        """How many turns, its own included, until a strike lands on a threatened seat."""
        turn, turns = at.turn, int(at.turn in at.threatened)
        while turn != seat:
            turn, turns = self.after(at, turn), turns + 1
        return turns

    def occupant(self, at: Position, seat: Seat, slot: Card) -> Card | None:
        bit = self.cards.bit[slot]
        return None if not at.teams[seat] & bit else BLOB if at.blobs[seat] & bit else slot

    def victim(self, at: Position, attack: do.Attack) -> Card:
        return self.occupant(at, attack.target, attack.slot) or attack.slot

    def rounds_left(self, at: Position) -> int | None:
        """This round included, once the limit is near enough to warn of."""
        if self.limit is None or self.limit - at.round >= WARNING_ROUNDS:
            return None
        return self.limit - at.round + 1

    def ending(self, at: Position) -> tuple[str, tuple[Seat, ...]]:
        """How a finished game ended, and who won it."""
        living = self.living(at)
        if self.first_strike_wins and at.strikers:
            return FIRST_STRIKE, at.strikers
        if len(living) == 1:
            return LAST_STANDING, tuple(living)
        largest = max(team.bit_count() for team in at.teams)
        return ROUND_LIMIT, tuple(seat for seat in living if at.teams[seat].bit_count() == largest)

    def start(self, chance: Chance) -> State:
        deck, seats = spread(self.cards.copies), self.terms.seats
        chance.shuffle("deck", deck)
        hands = [tuple([deck.pop() for _ in range(self.deck.hand)]) for _ in range(seats)]
        return State(deck, hands, [0] * seats, [0] * seats, [()] * seats, {}, self.terms.first)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if state.phase >= SETTLING:
            return ()
        return self._alone[state.attack.target if state.attack else state.turn]

    def legal(self, state: State, seat: Seat) -> Sequence[Action]:
        actor = state.attack.target if state.attack else state.turn
        return self.choices.legal(state, seat) if seat == actor and state.phase < SETTLING else ()

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in self.to_act(state):
            return NOT_YOUR_MOVE
        return self.choices.refusal(state, seat, action)

    def window(self, state: State) -> Window | None:
        # A completed team is asked like a defender, so that a pause does not betray a strike.
        if state.phase not in (DEFENDING, LAUNCHING):
            return None
        return Window(2 * state.turns + (state.phase == LAUNCHING), self.to_act(state), do.PASS)

    def partial(self, action: Action) -> bool:
        return isinstance(action, do.Fetch)

    def is_out(self, state: State, seat: Seat) -> bool:
        return seat in state.out

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        self._effects.apply(state, seat, action, chance, tell)

    def view(self, state: State, viewer: Viewer) -> View:
        hands = [
            hand if viewer in (seat, ALL_OPEN) else (HIDDEN,) * len(hand)
            for seat, hand in enumerate(state.hands)
        ]
        return View(
            viewer,
            len(state.deck),
            tuple(hands),
            tuple(state.teams),
            tuple(state.blobs),
            tuple([cards if seat == viewer else () for seat, cards in enumerate(state.drawn)]),
            state.lapses,
            state.turn,
            state.phase,
            state.discard,
            state.reshuffled,
            state.fetched,
            state.attack,
            state.strikers,
            state.threatened,
            state.out,
            state.round,
            state.turns,
        )

    def redact(self, event: Event, viewer: Viewer) -> Event:
        if isinstance(event, do.Drew) and viewer not in (event.seat, ALL_OPEN):
            return do.Drew(event.seat, HIDDEN)
        return event

    def imagine(self, view: View, rng: Rng) -> State:
        deck, held = Unseen(self.cards, view, view.viewer).deal(rng)
        return State(
            deck,
            [tuple([card or held.pop() for card in hand]) for hand in view.hands],
            list(view.teams),
            list(view.blobs),
            list(view.drawn),
            view.lapses,
            view.turn,
            view.phase,
            view.discard,
            view.reshuffled,
            view.fetched,
            view.attack,
            view.strikers,
            view.threatened,
            view.out,
            view.round,
            view.turns,
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != OVER:
            return None
        ending, winners = self.ending(state)
        stats = {
            "strikes": state.strikes,
            "attacks": state.attacks,
            "defences": state.defences,
            "reshuffles": state.reshuffles,
        }
        return Outcome(winners, ending, state.turns, stats)
