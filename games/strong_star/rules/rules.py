"""The rules of Strong Star: the deal, whose move it is, and who may see what."""

from collections.abc import Sequence
from sys import intern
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
from games.strong_star.content import DEALT, HEADLINER, Content, Deck
from games.strong_star.rules import legality
from games.strong_star.rules.actions import PASS, Attack, EndTurn, Equip, Field, Pass, Play, Use
from games.strong_star.rules.cards import CardId, cards_of
from games.strong_star.rules.effects import without
from games.strong_star.rules.events import Drew
from games.strong_star.rules.flow import Flow
from games.strong_star.rules.state import CHOOSING, HIDDEN, OVER, Band, Star, State, View

ENCORE: Final = "encore"  # of the option `crowds`

_DECLARED: Final = (Play, EndTurn, Attack, Equip, Use)
_ONLY_PASS: Final = (PASS,)
_NO_INSTANTS: Final[frozenset[CardId]] = frozenset()


class StarRules(Rules[State, View]):
    def __init__(self, box: Content, terms: Terms) -> None:
        self.box, self.terms = box, terms
        self.cards = cards_of(box.pool)
        self.decks = box.all_decks
        self.instants = frozenset(key for key, c in self.cards.items() if c.kind == "instant")
        self._named = terms.options.get("decks", ",".join([DEALT] * terms.seats)).split(",")
        # A mod's pool may leave no headliner, and a player's deck may go by that very name.
        kinds = (DEALT, "decks", box.decks), (HEADLINER, "headliners", box.headliners or box.decks)
        self._kinds = [k for k in kinds if k[0] in self._named and k[0] not in self.decks]
        self._encores = terms.seats > 2 and terms.options.get("crowds") == ENCORE
        self._alone = [(seat,) for seat in range(terms.seats)]

    def deal_out(self, decks: Sequence[Deck]) -> None:
        """Play these from now on. It serves long series, since new rules cost more than a game."""
        self._named, self._kinds = [str(seat) for seat in range(len(decks))], []
        self.decks = dict(zip(self._named, decks, strict=True))

    def start(self, chance: Chance) -> State:
        bands = []
        for seat, deck_id in enumerate(self._deal_decks(chance)):
            # Shuffled whole, so that the rest lies in one order whichever Stars start.
            deck = [*map(intern, self.decks[deck_id].cards)]
            chance.shuffle(f"deck:{seat}", deck)
            bands.append(Band(deck_id, tuple(deck)))
        return State(bands, self.terms.first, self.terms.first, encores=self._encores)

    def _deal_decks(self, chance: Chance) -> list[str]:
        """Seats that name only a kind of deck get ones that nobody else has, while those last."""
        named = self._named
        for kind, name, decks in self._kinds:
            keys = list(decks)
            chance.shuffle(name, keys)
            keys.reverse()
            spare = iter([key for key in keys if key not in named] + keys * len(named))
            named = [next(spare) if key == kind else key for key in named]
        return named

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if state.to_answer:
            return self._alone[state.to_answer[0]]
        if state.phase == CHOOSING:
            waiting: tuple[Seat, ...] = ()
            for seat, band in enumerate(state.bands):
                if not band.ready:
                    waiting += (seat,)
            return waiting
        return () if state.phase == OVER else self._alone[state.turn]

    def legal(self, state: State, seat: Seat) -> Sequence[Action]:
        if state.to_answer:
            if seat != state.to_answer[0]:
                return ()
            if self.instants.isdisjoint(state.bands[seat].hand):
                return _ONLY_PASS
            return legality.answers(self.cards, state, seat, self.instants)
        if state.phase == CHOOSING:
            band = state.bands[seat]
            return () if band.ready else legality.openings(self.cards, band)
        if state.phase == OVER or seat != state.turn:
            return ()
        return legality.moves(self.cards, state, seat)

    def refusal(self, state: State, seat: Seat, action: Action) -> Refusal | None:
        if seat not in self.to_act(state):
            return NOT_YOUR_MOVE
        if state.phase == CHOOSING:
            return legality.opening_refusal(self.cards, state.bands[seat], action)
        return legality.move_refusal(self.cards, state, seat, action)

    def apply(
        self, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell | None
    ) -> None:
        if type(action) is Pass:
            if len(state.to_answer) > 1:
                state.to_answer = state.to_answer[1:]
                return
            state.asked = state.to_answer = ()
            flow = Flow(self.cards, state, chance, tell)
            flow.resolve()
            if state.stack:
                flow.run(self.instants)
        elif type(action) is Field:
            band = state.bands[seat]
            band.deck = without(band.deck, action.card)
            band.stars += (Star(self.cards[action.card]),)
        elif isinstance(action, _DECLARED):
            state.asked = state.to_answer = ()
            flow = Flow(self.cards, state, chance, tell)
            flow.declare(seat, action)
            flow.run(self.instants)
        else:
            state.bands[seat].ready = True
            if all(band.ready for band in state.bands):
                flow = Flow(self.cards, state, chance, tell)
                flow.open(self.box.limits.opening_hand)
                flow.run(self.instants)

    def unanswered(self, state: State, seat: Seat, action: Action, chance: Chance) -> State:
        """A copy of the state after a legal action and all that waits, if nobody answers."""
        state = state.copy()
        state.asked = state.to_answer = ()
        flow = Flow(self.cards, state, chance, None)
        if isinstance(action, _DECLARED):
            flow.declare(seat, action)
        flow.run(_NO_INSTANTS)
        return state

    def window(self, state: State) -> Window | None:
        return Window(state.windows, state.asked, PASS) if state.to_answer else None

    def partial(self, action: Action) -> bool:
        return type(action) is Field

    def is_out(self, state: State, seat: Seat) -> bool:
        return seat in state.losers

    def view(self, state: State, viewer: Viewer) -> View:
        table = state.copy()
        for seat, band in enumerate(table.bands):
            if viewer not in (seat, ALL_OPEN):
                band.hand = (HIDDEN,) * len(band.hand)
                if state.phase == CHOOSING:
                    band.stars, band.deck = (), self.decks[band.deck_id].cards
            band.deck = (HIDDEN,) * len(band.deck)
        if state.to_answer and viewer not in (state.to_answer[0], ALL_OPEN):
            # Passes that are forced take no time, so whoever is waited for holds an instant.
            table.to_answer = tuple([seat for seat in state.asked if seat != viewer])
        return View(viewer, table)

    def redact(self, event: Event, viewer: Viewer) -> Event:
        if isinstance(event, Drew) and viewer not in (event.seat, ALL_OPEN):
            return Drew(event.seat, None)
        return event

    def unseen(self, table: State, seat: Seat) -> list[CardId]:
        """The seat's cards that a view hides, found by counting off all the others."""
        band = table.bands[seat]
        seen = {*band.hand, *band.discard}
        seen.update([piece.card.id for piece in (*band.stars, *band.gear) if piece])
        for pending in table.stack:
            if pending.seat == seat and isinstance(pending.action, Play | Equip):
                seen.add(pending.action.card)
        return [card for card in self.decks[band.deck_id].cards if card not in seen]

    def imagine(self, view: View, rng: Rng) -> State:
        state = view.table.copy()
        for seat, band in enumerate(state.bands):
            unseen = self.unseen(state, seat)
            rng.mix(unseen)
            if HIDDEN in band.hand:
                if band.sunk or band.shown:
                    unseen.sort(key=lambda card: (card in band.sunk) - (card in band.shown))
                held = len(band.hand)
                band.hand, unseen = tuple(unseen[:held]), unseen[held:]
                if band.sunk:
                    rng.mix(unseen)
            elif state.phase == CHOOSING and band.ready and not band.stars:
                stars = [self.cards[card] for card in unseen if self.cards[card].kind == "star"]
                band.stars = tuple(map(Star, stars[: 1 + rng.below(len(band.gear))]))
                unseen = [card for card in unseen if band.find(card) is None]
            band.deck = tuple(unseen)
        return state

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != OVER:
            return None
        last = state.losers[-1]
        stats = {
            "attacks": state.attacks,
            "instants": state.instants,
            "adrenaline_turns": state.rushes,
        }
        return Outcome(state.rivals(last), state.bands[last].out, state.turns, stats)
