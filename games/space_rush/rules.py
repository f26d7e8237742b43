"""The rules of Space Rush. What is legal is in `choices.py`; this is what it does."""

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
from games.space_rush.cards import BLOB, FORCE_FIELD, HIDDEN, STRIKE, TARGETING, Card, Cards
from games.space_rush.choices import Choices
from games.space_rush.content import Deck
from games.space_rush.memory import Unseen, spread
from games.space_rush.state import (
    ACTING,
    DEFENDING,
    DRAWING,
    LAUNCHING,
    OVER,
    SETTLING,
    SHIFTING,
    Pile,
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
        if isinstance(action, do.Draw):
            state.phase = ACTING
            self._draw(state, seat, chance, tell)
            return
        if isinstance(action, do.Fetch):
            state.hands[seat] = _without(state.hands[seat], TARGETING)
            state.discard = (*_without(state.discard, action.card), TARGETING)
            state.fetched = action.card
            return
        if tell and state.fetched:
            tell(do.Fetched(seat, state.fetched))
        asked, state.phase = state.phase, SETTLING
        if isinstance(action, do.Discard):
            self._spend(state, seat, action.card)
            state.discard += (action.card,)
            if tell:
                tell(do.Discarded(seat, action.card))
        elif isinstance(action, do.Play):
            self._play(state, seat, action.card, chance, tell)
        elif isinstance(action, do.Attack):
            self._attack(state, seat, action, tell)
        elif isinstance(action, do.Imitate):
            if asked == ACTING:
                self._spend(state, seat, BLOB)
            self._imitate(state, seat, action.slot, asked == SHIFTING, tell)
        elif isinstance(action, do.Take):
            card, state.discard = state.discard[-1], state.discard[:-1]
            self._join(state, seat, card, tell, do.Joined(seat, card, True) if tell else None)
        elif state.attack:
            self._hit(state, state.attack, tell)
        if state.phase == SETTLING:
            self._end_turn(state, tell)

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

    def _draw(self, state: State, seat: Seat, chance: Chance, tell: Tell | None) -> None:
        if not state.deck:
            state.reshuffled, state.discard = state.discard[:-1], state.discard[-1:]
            state.deck, state.drawn = list(state.reshuffled), [()] * self.terms.seats
            state.reshuffles += 1
            chance.shuffle("reshuffle", state.deck)
            if tell:
                tell(do.Reshuffled(len(state.deck)))
        card = state.deck.pop()
        state.hands[seat] += (card,)
        if state.reshuffled:
            state.drawn[seat] += (card,)
        if tell:
            tell(do.Drew(seat, card))

    def _spend(self, state: State, seat: Seat, card: Card) -> None:
        if state.fetched:
            state.fetched = None
        else:
            state.hands[seat] = _without(state.hands[seat], card)

    def _play(
        self, state: State, seat: Seat, card: Card, chance: Chance, tell: Tell | None
    ) -> None:
        self._spend(state, seat, card)
        if card in self.cards.bit:
            self._join(state, seat, card, tell, do.Joined(seat, card, False) if tell else None)
            return
        if state.attack:
            self._defend(state, state.attack, card, tell)
        elif card == FORCE_FIELD:
            state.discard += (card,)
            self._land_strike(state, seat, True, tell)
        else:
            self._launch(state, seat, tell)
        if len(state.hands[seat]) < self.deck.hand and state.phase != OVER:
            self._draw(state, seat, chance, tell)

    def _join(
        self, state: State, seat: Seat, card: Card, tell: Tell | None, event: Event | None
    ) -> None:
        """A team card or a stolen Blob arrives, and `event` says how."""
        bit = self.cards.bit.get(card, 0)
        if card == BLOB or state.blobs[seat] & bit:
            state.phase = SHIFTING
        state.teams[seat] |= bit
        state.blobs[seat] &= ~bit
        if tell and event:
            tell(event)
        gaps = self.cards.full ^ state.teams[seat]
        if state.phase != SHIFTING:
            self._check_team(state, seat, tell)
        elif gaps.bit_count() == 1:
            state.phase = SETTLING
            self._imitate(state, seat, self.cards.among(gaps)[0], True, tell)

    def _imitate(
        self, state: State, seat: Seat, slot: Card, moved: bool, tell: Tell | None
    ) -> None:
        state.teams[seat] |= self.cards.bit[slot]
        state.blobs[seat] |= self.cards.bit[slot]
        if tell:
            tell(do.Imitated(seat, slot, moved))
        self._check_team(state, seat, tell)

    def _check_team(self, state: State, seat: Seat, tell: Tell | None) -> None:
        if state.teams[seat] == self.cards.full:
            state.phase = LAUNCHING
            if tell:
                tell(do.Completed(seat))

    def _attack(self, state: State, seat: Seat, attack: do.Attack, tell: Tell | None) -> None:
        self._spend(state, seat, attack.card)
        state.attack, state.phase = attack, DEFENDING
        state.attacks += 1
        if tell:
            tell(do.Attacked(seat, attack, self._victim(state, attack)))

    def _victim(self, state: State, attack: do.Attack) -> Card:
        return BLOB if state.blobs[attack.target] & self.cards.bit[attack.slot] else attack.slot

    def _defend(self, state: State, attack: do.Attack, card: Card, tell: Tell | None) -> None:
        state.attack = None
        state.discard += (attack.card, card)
        state.defences += 1
        if tell:
            tell(do.Defended(state.turn, attack, self._victim(state, attack)))

    def _hit(self, state: State, attack: do.Attack, tell: Tell | None) -> None:
        seat, target, victim = state.turn, attack.target, self._victim(state, attack)
        state.teams[target] &= ~self.cards.bit[attack.slot]
        state.blobs[target] &= state.teams[target]
        state.attack = None
        state.lapses = {**state.lapses, (target, attack.card): state.turns}
        if attack.card in self.cards.thieves:
            state.discard += (attack.card,)
            self._join(state, seat, victim, tell, do.Stole(seat, attack, victim) if tell else None)
            return
        state.discard += (victim, attack.card)
        if tell:
            tell(do.Destroyed(seat, attack, victim))

    def _launch(self, state: State, seat: Seat, tell: Tell | None) -> None:
        state.discard += (STRIKE,)
        state.strikers += (seat,)
        state.threatened = tuple(
            [other for other in self.living(state) if other != seat or seat in state.threatened]
        )
        state.strikes += 1
        if tell:
            tell(do.Launched(seat))
        if self.first_strike_wins:
            state.phase = OVER
            state.turns += 1

    def _land_strike(self, state: State, seat: Seat, shielded: bool, tell: Tell | None) -> None:
        if tell:
            tell(do.StrikeFell(seat, shielded))
        state.threatened = tuple([other for other in state.threatened if other != seat])
        if not shielded and state.teams[seat] != self.cards.full:
            self._eliminate(state, seat, tell)
        elif tell:
            tell(do.Survived(seat, shielded))

    def _eliminate(self, state: State, seat: Seat, tell: Tell | None) -> None:
        blobs = state.blobs[seat]
        team = self.cards.among(state.teams[seat] ^ blobs) + (BLOB,) * blobs.bit_count()
        state.discard = (*team, *state.hands[seat], *state.discard)
        state.hands[seat], state.teams[seat], state.blobs[seat] = (), 0, 0
        state.out += (seat,)
        if tell:
            tell(do.Eliminated(seat))

    def _end_turn(self, state: State, tell: Tell | None) -> None:
        seat, seats, first = state.turn, self.terms.seats, self.terms.first
        if seat in state.threatened:
            self._land_strike(state, seat, False, tell)
        state.turns += 1
        following = self.after(state, seat)
        new_round = (following - first) % seats < (seat - first) % seats
        if len(state.out) == seats - 1 or (new_round and state.round == self.limit):
            state.phase = OVER
            return
        state.turn, state.phase = following, DRAWING
        state.round += new_round
        if following in state.strikers:
            state.strikers = tuple([other for other in state.strikers if other != following])
        if tell:
            if new_round and (left := self.rounds_left(state)):
                tell(do.LimitNeared(left))
            tell(do.TurnBegan(following))


def _without(pile: Pile, card: Card) -> Pile:
    """Less the copy that came last."""
    place = len(pile) - 1 - pile[::-1].index(card)
    return pile[:place] + pile[place + 1 :]
