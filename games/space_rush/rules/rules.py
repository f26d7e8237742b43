"""The rules of Space Rush. What is legal is in `legality.py`, and what it does in `effects.py`."""

from collections.abc import Sequence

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
from games.space_rush.content import Deck
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import HIDDEN
from games.space_rush.rules.effects import Effects
from games.space_rush.rules.legality import Legality
from games.space_rush.rules.memory import Unseen, spread
from games.space_rush.rules.questions import Questions
from games.space_rush.rules.state import DEFENDING, LAUNCHING, OVER, SETTLING, State, View


class RushRules(Questions, Rules[State, View]):
    def __init__(self, deck: Deck, terms: Terms) -> None:
        Questions.__init__(self, deck, terms)
        self.legality = Legality(self)
        self._effects = Effects(self)
        self._alone = [(seat,) for seat in range(terms.seats)]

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
        return self.legality.legal(state, seat) if seat == actor and state.phase < SETTLING else ()

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in self.to_act(state):
            return NOT_YOUR_MOVE
        return self.legality.refusal(state, seat, action)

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
        if isinstance(event, events.Drew) and viewer not in (event.seat, ALL_OPEN):
            return events.Drew(event.seat, HIDDEN)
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
