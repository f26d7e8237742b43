"""What each action does, and all that follows from it until somebody must decide again."""

from engine.core.chance import Chance
from engine.core.rules import Action, Event, Seat, Tell
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Card
from games.space_rush.rules.questions import Questions
from games.space_rush.rules.state import (
    ACTING,
    DEFENDING,
    DRAWING,
    LAUNCHING,
    OVER,
    SETTLING,
    SHIFTING,
    TRIMMING,
    Pile,
    State,
)


class Effects:
    def __init__(self, rules: Questions) -> None:
        self._rules, self._cards = rules, rules.cards

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        if isinstance(action, do.Draw):
            state.phase = ACTING
            self._draw(state, seat, chance, tell)
            return
        if isinstance(action, do.Fetch):
            _dig_out(state, seat, action.card)
            state.fetched = action.card
            return
        if isinstance(action, do.Keep):
            _dig_out(state, seat, action.card)
            state.hands[seat] += (action.card,)
            state.phase = TRIMMING
            if tell:
                tell(events.Kept(seat, action.card))
            return
        if tell and state.fetched:
            tell(events.Fetched(seat, state.fetched))
        asked, state.phase = state.phase, SETTLING
        if isinstance(action, do.Discard):
            self._spend(state, seat, action.card)
            state.discard += (action.card,)
            if tell:
                tell(events.Discarded(seat, action.card))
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
            self._join(state, seat, card, tell, events.Joined(seat, card, True) if tell else None)
        elif state.attack:
            self._hit(state, state.attack, tell)
        if state.phase == SETTLING:
            self._end_turn(state, tell)

    def _draw(self, state: State, seat: Seat, chance: Chance, tell: Tell | None) -> None:
        if not state.deck:
            state.reshuffled, state.discard = state.discard[:-1], state.discard[-1:]
            state.deck, state.drawn = list(state.reshuffled), [()] * self._rules.terms.seats
            state.reshuffles += 1
            chance.shuffle("reshuffle", state.deck)
            if tell:
                tell(events.Reshuffled(len(state.deck)))
        card = state.deck.pop()
        state.hands[seat] += (card,)
        if state.reshuffled:
            state.drawn[seat] += (card,)
        if tell:
            tell(events.Drew(seat, card))

    def _spend(self, state: State, seat: Seat, card: Card) -> None:
        if state.fetched:
            state.fetched = None
        else:
            state.hands[seat] = _without(state.hands[seat], card)

    def _play(
        self, state: State, seat: Seat, card: Card, chance: Chance, tell: Tell | None
    ) -> None:
        self._spend(state, seat, card)
        if card in self._cards.bit:
            self._join(state, seat, card, tell, events.Joined(seat, card, False) if tell else None)
            return
        if state.attack:
            self._defend(state, state.attack, card, tell)
        elif card == FORCE_FIELD:
            state.discard += (card,)
            self._land_strike(state, seat, True, tell)
        else:
            self._launch(state, seat, tell)
        if len(state.hands[seat]) < self._rules.deck.hand and state.phase != OVER:
            self._draw(state, seat, chance, tell)

    def _join(
        self, state: State, seat: Seat, card: Card, tell: Tell | None, event: Event | None
    ) -> None:
        """A team card or a stolen Blob arrives, and `event` says how."""
        bit = self._cards.bit.get(card, 0)
        if card == BLOB or state.blobs[seat] & bit:
            state.phase = SHIFTING
        state.teams[seat] |= bit
        state.blobs[seat] &= ~bit
        if tell and event:
            tell(event)
        gaps = self._cards.full ^ state.teams[seat]
        if state.phase != SHIFTING:
            self._check_team(state, seat, tell)
        elif gaps.bit_count() == 1:
            state.phase = SETTLING
            self._imitate(state, seat, self._cards.among(gaps)[0], True, tell)

    def _imitate(
        self, state: State, seat: Seat, slot: Card, moved: bool, tell: Tell | None
    ) -> None:
        state.teams[seat] |= self._cards.bit[slot]
        state.blobs[seat] |= self._cards.bit[slot]
        if tell:
            tell(events.Imitated(seat, slot, moved))
        self._check_team(state, seat, tell)

    def _check_team(self, state: State, seat: Seat, tell: Tell | None) -> None:
        if state.teams[seat] == self._cards.full:
            state.phase = LAUNCHING
            if tell:
                tell(events.Completed(seat))

    def _attack(self, state: State, seat: Seat, attack: do.Attack, tell: Tell | None) -> None:
        self._spend(state, seat, attack.card)
        state.attack, state.phase = attack, DEFENDING
        state.attacks += 1
        if tell:
            tell(events.Attacked(seat, attack, self._rules.victim(state, attack)))

    def _defend(self, state: State, attack: do.Attack, card: Card, tell: Tell | None) -> None:
        state.attack = None
        state.discard += (attack.card, card)
        state.defences += 1
        if tell:
            tell(events.Defended(state.turn, attack, self._rules.victim(state, attack)))

    def _hit(self, state: State, attack: do.Attack, tell: Tell | None) -> None:
        seat, target, victim = state.turn, attack.target, self._rules.victim(state, attack)
        gained = self._rules.gains(state, attack)
        state.teams[target] &= ~self._cards.bit[attack.slot]
        state.blobs[target] &= state.teams[target]
        state.attack = None
        state.lapses = {**state.lapses, (target, attack.card): state.turns}
        if gained:
            state.discard += (attack.card,)
            self._join(
                state, seat, victim, tell, events.Stole(seat, attack, victim) if tell else None
            )
            return
        # A Spy's victim is always covered, or nothing could break two full teams.
        stolen = attack.card in self._cards.thieves
        on_top = self._rules.victim_on_top and not stolen
        state.discard += (attack.card, victim) if on_top else (victim, attack.card)
        if tell:
            tell((events.Dumped if stolen else events.Destroyed)(seat, attack, victim))

    def _launch(self, state: State, seat: Seat, tell: Tell | None) -> None:
        state.discard += (STRIKE,)
        state.strikers += (seat,)
        state.threatened = tuple(
            [
                other
                for other in self._rules.living(state)
                if other != seat or seat in state.threatened
            ]
        )
        state.strikes += 1
        if tell:
            tell(events.Launched(seat))
        if self._rules.first_strike_wins:
            state.phase = OVER
            state.turns += 1

    def _land_strike(self, state: State, seat: Seat, shielded: bool, tell: Tell | None) -> None:
        if tell:
            tell(events.StrikeFell(seat, shielded))
        state.threatened = tuple([other for other in state.threatened if other != seat])
        if not shielded and state.teams[seat] != self._cards.full:
            self._eliminate(state, seat, tell)
        elif tell:
            tell(events.Survived(seat, shielded))

    def _eliminate(self, state: State, seat: Seat, tell: Tell | None) -> None:
        blobs = state.blobs[seat]
        team = self._cards.among(state.teams[seat] ^ blobs) + (BLOB,) * blobs.bit_count()
        state.discard = (*team, *state.hands[seat], *state.discard)
        state.hands[seat], state.teams[seat], state.blobs[seat] = (), 0, 0
        state.out += (seat,)
        if tell:
            tell(events.Eliminated(seat))

    def _end_turn(self, state: State, tell: Tell | None) -> None:
        seat, seats, first = state.turn, self._rules.terms.seats, self._rules.terms.first
        if seat in state.threatened:
            self._land_strike(state, seat, False, tell)
        state.turns += 1
        following = self._rules.after(state, seat)
        new_round = (following - first) % seats < (seat - first) % seats
        if len(state.out) == seats - 1 or (new_round and state.round == self._rules.limit):
            state.phase = OVER
            return
        state.turn, state.phase = following, DRAWING
        state.round += new_round
        if following in state.strikers:
            state.strikers = tuple([other for other in state.strikers if other != following])
        if tell:
            if new_round and (left := self._rules.rounds_left(state)):
                tell(events.LimitNeared(left))
            tell(events.TurnBegan(following))


def _dig_out(state: State, seat: Seat, card: Card) -> None:
    """The seat's Targeting System goes onto the discard pile, and the card leaves it."""
    state.hands[seat] = _without(state.hands[seat], TARGETING)
    state.discard = (*_without(state.discard, card), TARGETING)


def _without(pile: Pile, card: Card) -> Pile:
    """Less the copy that came last."""
    place = len(pile) - 1 - pile[::-1].index(card)
    return pile[:place] + pile[place + 1 :]
