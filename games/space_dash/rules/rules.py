"""The rules of Space Dash."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, ClassVar, TypeVar

from engine.core.chance import Chance, Rng
from engine.core.rules import (
    ALL_OPEN,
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
from games.space_dash.content import Content
from games.space_dash.rules.actions import (
    CENTRE,
    PUT_BACK,
    Card,
    Destination,
    Lift,
    Play,
    PutBack,
    Shift,
)
from games.space_dash.rules.events import (
    Bounced,
    Launched,
    Lifted,
    Played,
    Regrouped,
    Returned,
    Shifted,
    TouchedDown,
    Turned,
)
from games.space_dash.rules.legality import Legality
from games.space_dash.rules.state import EMPTY, Carried, Pile, Score, State, Tableau, View

T = TypeVar("T")


class DashRules(Rules[State, View]):
    race: ClassVar[bool] = True
    countdown_ms: ClassVar[int] = 3000
    put_back = PUT_BACK

    def __init__(self, content: Content, terms: Terms) -> None:
        self.deck, self.timing, self.terms = content.deck, content.timing, terms
        self.cards = Legality(content.deck, terms.seats, terms.options.get("build") == "any")
        self._seats = tuple(range(terms.seats))
        piles = range(len(self.deck.piles))
        aims: tuple[Destination, ...] = (None, CENTRE, *piles)
        self._lifts = [{aim: Lift(pile, aim) for aim in aims} for pile in piles]
        self._shifts = [Shift(pile) for pile in piles]
        self._plays = [Play(pad) for pad in range(self.cards.pads)]

    def start(self, chance: Chance) -> State:
        state = State(
            tableaus=[Tableau((), ())] * len(self._seats),
            hidden=[()] * len(self._seats),
            hands=[None] * len(self._seats),
            scores=[Score()] * len(self._seats),
            centre=[EMPTY] * self.cards.pads,
            crews=[()] * self.cards.pads,
        )
        for seat in self._seats:
            deck = list(self.cards.all)
            chance.shuffle(f"deck:{seat}", deck)
            _lay_out(state, seat, _cut(deck, self.deck.piles))
        self._clear_jam(state, chance, None)
        return state

    def stamp(self, state: State, clock_ms: int) -> None:
        state.clock_ms = clock_ms

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return self._seats if state.winner is None else ()

    def legal(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.winner is not None:
            return ()
        cards, tableau, hand = self.cards, state.tableaus[seat], state.hands[seat]
        legal: list[Action] = []
        if hand:
            if hand.lost or cards.lands_on[hand.card] in state.centre:
                pads = {*cards.pads_for(state.centre, hand.card), *hand.lost}
                legal += [self._plays[pad] for pad in sorted(pads)]
            legal += [self._shifts[pile] for pile in cards.piles_for(tableau, hand.card)]
            return [*legal, PUT_BACK]
        tops = [up[-1] if up else EMPTY for up in tableau.up]
        forced = not cards.all_openers.isdisjoint(tops)
        for lifts, card in zip(self._lifts, tops, strict=False):
            if card in cards.all_openers:
                legal += (lifts[None], lifts[CENTRE])
            elif card != EMPTY and not forced:
                legal.append(lifts[None])
                if cards.lands_on[card] in state.centre:
                    legal.append(lifts[CENTRE])
                if not (rests_on := cards.stacking[card]).isdisjoint(tops):
                    legal += [lifts[pile] for pile, top in enumerate(tops) if top in rests_on]
        return legal

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in self.to_act(state):
            return NOT_YOUR_MOVE
        tableau, hand = state.tableaus[seat], state.hands[seat]
        match action:
            case Lift() if hand:
                return refuse("one_hand")
            case Lift(pile, toward):
                return self._lift_refusal(state, tableau, pile, toward)
            case Play(pad) if hand:
                return None if pad in hand.lost else self.cards.misfit(state.centre, hand.card, pad)
            case Shift(pile) if hand:
                return self.cards.misbuild(tableau, hand.card, pile)
            case PutBack() if hand:
                return None
        return refuse("empty_hand")

    def penalty_ms(self, refusal: Refusal) -> int:
        return self.timing.misclick_ms if refusal.reason == "fits_nowhere" else 0

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        if isinstance(action, Lift):
            self._lift(state, seat, action, tell)
            return
        hand, state.hands[seat] = state.hands[seat], None
        assert hand is not None
        if isinstance(action, Play):
            self._play(state, seat, hand, action.pad, chance, tell)
        elif isinstance(action, Shift):
            self._shift(state, seat, hand, action.pile, chance, tell)
        elif tell:
            tell(Returned(seat, hand.card))

    def view(self, state: State, viewer: Viewer) -> View:
        return View(
            viewer,
            tuple(state.tableaus),
            tuple(state.hands),
            tuple(state.scores),
            tuple(state.centre),
            tuple(state.crews),
            state.winner,
            state.clock_ms,
            state.regrouped_ms,
            tuple(state.hidden) if viewer == ALL_OPEN else (),
        )

    def imagine(self, view: View, rng: Rng) -> State:
        hidden = []
        for tableau, score in zip(view.tableaus, view.scores, strict=True):
            seen = {*score.played, *chain(*tableau.up)}
            unseen = [card for card in self.cards.all if card not in seen]
            rng.mix(unseen)
            hidden.append(_cut(unseen, tableau.down))
        return State(
            list(view.tableaus),
            hidden,
            list(view.hands),
            list(view.scores),
            list(view.centre),
            list(view.crews),
            view.winner,
            view.clock_ms,
            view.regrouped_ms,
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        stats = {
            "jams": state.jams,
            "launches": sum(score.launches for score in state.scores),
            "bounces": state.bounces,
            "seconds": state.clock_ms / 1000,
        }
        return Outcome((state.winner,), "touch-down", state.turns, stats)

    def label(self, name: str, item: Any) -> str:
        return self.cards.labels[int(item)]

    def settling(self, view: View) -> bool:
        """Whether the players are still looking over the cards of a regroup."""
        since = view.regrouped_ms
        return since is not None and view.clock_ms - since <= self.timing.regroup_ms

    def _lift_refusal(
        self, state: State, tableau: Tableau, pile: int, toward: Destination
    ) -> Refusal | None:
        cards = self.cards
        if not (0 <= pile < len(tableau.up) and tableau.up[pile]):
            return refuse("no_card")
        card = tableau.up[pile][-1]
        if card not in cards.all_openers and cards.openers(tableau):
            return refuse("opener_first", number=self.deck.highest)
        if isinstance(toward, int):
            return cards.misbuild(tableau, card, toward)
        if toward is None or cards.lands_on[card] in state.centre:
            return None
        return refuse("fits_nowhere", **cards.facts(card + 1))

    def _lift(self, state: State, seat: Seat, lift: Lift, tell: Tell | None) -> None:
        card = state.tableaus[seat].up[lift.pile][-1]
        if lift.toward == CENTRE:
            state.hands[seat] = Carried(lift.pile, card, pad=self.cards.best_pad(state, card))
        else:
            state.hands[seat] = Carried(lift.pile, card, onto=lift.toward)
        if tell:
            tell(Lifted(seat, card))

    def _play(
        self, state: State, seat: Seat, hand: Carried, meant: int, chance: Chance, tell: Tell | None
    ) -> None:
        card, under = hand.card, self.cards.lands_on[hand.card]
        pad = meant if state.centre[meant] == under else self.cards.best_pad(state, card)
        if pad is None:
            state.bounces += 1
            if tell:
                tell(Bounced(seat, card, meant))
            return
        for rival, held in enumerate(state.hands):
            if held and self.cards.lands_on[held.card] == under:
                state.hands[rival] = held._replace(lost=(*held.lost, pad))
        up, down, _ = state.tableaus[seat]
        state.tableaus[seat] = Tableau(_with(up, hand.pile, up[hand.pile][:-1]), down)
        state.centre[pad] = card
        state.crews[pad] += (seat,)
        played, launches, _ = state.scores[seat]
        state.scores[seat] = Score((*played, card), launches, state.clock_ms)
        state.turns += 1
        if tell:
            tell(Played(seat, card, pad, diverted=pad != meant))
        _turn_up(state, seat, hand.pile, tell)
        if self.cards.number_of[card] == 1:
            state.centre[pad], state.crews[pad] = EMPTY, ()
            state.scores[seat] = state.scores[seat]._replace(launches=launches + 1)
            if tell:
                tell(Launched(seat, card, pad))
        if any(state.tableaus[seat].up):
            self._clear_jam(state, chance, tell)
            return
        state.winner, state.hands = seat, [None] * len(self._seats)
        if tell:
            tell(TouchedDown(seat))

    def _shift(
        self, state: State, seat: Seat, hand: Carried, pile: int, chance: Chance, tell: Tell | None
    ) -> None:
        up, down, _ = state.tableaus[seat]
        up = _with(_with(up, hand.pile, up[hand.pile][:-1]), pile, (*up[pile], hand.card))
        state.tableaus[seat] = Tableau(up, down, back=(pile, hand.pile))
        state.turns += 1
        if tell:
            tell(Shifted(seat, hand.card, pile))
        _turn_up(state, seat, hand.pile, tell)
        self._clear_jam(state, chance, tell)

    def _clear_jam(self, state: State, chance: Chance, tell: Tell | None) -> None:
        # This ends: the highest card left of any set always fits, and a shuffle can bring it up.
        while self.cards.jammed(state):
            for seat in self._seats:
                left = sorted(chain(*state.tableaus[seat].up, *state.hidden[seat]))
                chance.shuffle(f"regroup:{seat}", left)
                piles = len(self.deck.piles)
                _lay_out(state, seat, [tuple(left[pile::piles]) for pile in range(piles)])
            state.jams += 1
            state.regrouped_ms = state.clock_ms
            if tell:
                tell(Regrouped())


def _cut(cards: list[Card], sizes: Sequence[int]) -> tuple[Pile, ...]:
    """Packets taken from the top of the cards, one for each size."""
    return tuple([tuple([cards.pop() for _ in range(size)][::-1]) for size in sizes])


def _lay_out(state: State, seat: Seat, piles: Sequence[Pile]) -> None:
    hidden = state.hidden[seat] = tuple([pile[:-1] for pile in piles])
    state.tableaus[seat] = Tableau(tuple([pile[-1:] for pile in piles]), tuple(map(len, hidden)))
    state.hands[seat] = None


def _turn_up(state: State, seat: Seat, pile: int, tell: Tell | None) -> None:
    (up, down, _), under = state.tableaus[seat], state.hidden[seat][pile]
    if up[pile] or not under:
        return
    state.hidden[seat] = _with(state.hidden[seat], pile, under[:-1])
    state.tableaus[seat] = Tableau(_with(up, pile, under[-1:]), _with(down, pile, len(under) - 1))
    if tell:
        tell(Turned(seat, under[-1], pile))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
