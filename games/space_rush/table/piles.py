"""The hand, the draw pile, the discard pile, and the discard pile opened for browsing."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final, Literal

from engine.table.board import Piece, Zone
from engine.table.cards import CardBack, Slot
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Pill
from games.space_rush.rules import actions as do
from games.space_rush.rules import events
from games.space_rush.rules.cards import BLOB, HIDDEN, TARGETING, Card
from games.space_rush.rules.state import ACTING, DEFENDING, DRAWING, LAUNCHING, SHIFTING
from games.space_rush.table.looks import Tagged
from games.space_rush.table.pieces import Playable, RushLayout

Spread = Literal["closed", "looking", "fetching"]

_PILL: Final = Style("bold", 13)


@dataclass(frozen=True)
class Piles(RushLayout):
    spread: Callable[[Spread], None]

    def lay_out(self, room: Box) -> None:
        labels, cards = room.cut_bottom(26, 6)
        left, right = (cell.inset(0, 1).fit(CARD_ASPECT) for cell in cards.columns(2, 8))
        under = [Box.around((card.centre[0], labels.centre[1]), 156, 26) for card in (left, right)]
        self._deck(left, under[0])
        self._discard(right, under[1])
        view, live = self.view, self.at.live
        if card := view.fetched or (BLOB if view.phase == SHIFTING else None):
            box = Box.around(cards.centre, left.w, left.h)
            raised = partial(self.pieces.card, "raised", card, box, data=Playable(card), angle=-5)
            self.board.piece(raised(movable=live, beckons=live))

    def lay_out_hand(self, room: Box, *, may_search: bool) -> None:
        at, rules, zone = self.at, self.words.rules, f"hand:{self.at.near}"
        self.board.zone(Zone(zone, room, self.say("table.hand"), ("hand",)))
        hand = sorted(self.view.hands[at.near], key=lambda card: rules.cards.rank.get(card, 0))
        urgent, cards = self._urgent() if at.live else set(), []
        for number, card in enumerate(hand, 1):
            traits = {"movable": at.live, "beckons": card in urgent, "hotkey": str(number)}
            if card == TARGETING and may_search:
                traits["tap"] = partial(self.spread, "fetching")
            look = self._tagged(card, twin=card in hand[: number - 1])
            traits["value"] = look.tag if look else ""
            cards.append(
                partial(self.pieces.card, zone, card, look=look, data=Playable(card), **traits)
            )
        self.hand(room, cards, least=0, places=rules.deck.hand + 1)

    def lay_out_spread(self, box: Box, *, fetching: bool) -> None:
        """One card of each kind. It lies over the hand, so that every team stays in reach."""
        rules, counts = self.words.rules, Counter(self.view.discard)
        keeps = fetching and rules.may_keep and not self.view.attack
        key = "table.spread_keep" if keeps else "table.spread_fetch" if fetching else "table.spread"
        title = self.say(key, n=counts.total(), system=self.words.name(TARGETING))
        kinds = sorted(counts, key=rules.cards.rank.__getitem__)
        cards = [partial(self._spread_card, card, counts[card], fetching) for card in kinds]
        close = partial(self.spread, "closed")
        pocket = self.browser(
            box, title, cards, close, choosing=fetching, widest=1.9, spare=120 * keeps
        )
        if keeps:  # it stands in for the hand, which is covered
            label, caption = self.say("table.keep"), self.say("caption.keep")
            self.board.zone(
                Zone(
                    "keep", pocket, label, ("keep",), hotkey="k", caption=caption, last_resort=True
                )
            )
            self.board.show(Slot("icons/cards"), pocket)
            self.board.text(
                label, pocket.inset(6).cut_bottom(40)[0], theme.STRONG, "centre", lines=2
            )

    def _spread_card(self, card: Card, count: int, fetching: bool, box: Box) -> Piece:
        cards, fetch, keep = self.words.rules.cards, do.Fetch(card), do.Keep(card)
        usable = fetching and self.at.refusal((fetch,)) is None
        lit = usable or (fetching and self.at.refusal((keep,)) is None)
        times = self.say("table.times", n=count) * (count > 1)
        look = Tagged(self.pieces.tile(card), times, dim=fetching > lit)
        aimed = usable and (card in cards.reach or card == BLOB)
        steps = (keep,) if lit and not usable else (fetch, do.Play(card))
        tap = steps if fetching and not aimed else None
        traits = {"data": Playable(card, in_pile=True), "movable": lit, "beckons": usable}
        return self.pieces.card("spread", card, box, look=look, tap=tap, value=times, **traits)

    def _deck(self, box: Box, under: Box) -> None:
        size, live, label = self.view.deck_size, self.at.live, self.say("table.draw_pile")
        may_draw, note = live and self.view.phase == DRAWING, self.say("note.deck", n=size)
        draw, key = ((do.DRAW,), "space") if live else (None, None)
        back = partial(Piece, "deck", None, CardBack(), label=label, data="deck", note=note)
        tops = [back, partial(back, movable=may_draw, beckons=may_draw, tap=draw, hotkey=key)]
        zone = Zone("deck", box, label, tap=None if size else draw, hotkey=key)
        self.pile(zone, size, tops[2 - min(size, 2) :], "icons/undo")
        if may_draw and not size:
            button, text = box.inset(6, 12).cut_bottom(40)[0], self.say("table.shuffle")
            self.board.move_button("shuffle", button, text, (do.DRAW,), tone="primary")
        self.board.show(Pill(self.say("table.deck_size", n=size), theme.BAR, _PILL), under)

    def _discard(self, box: Box, under: Box) -> None:
        board, view, at, say = self.board, self.view, self.at, self.say
        held = at.held.data.card if at.held and isinstance(at.held.data, Playable) else None
        caption = self.words.discard_caption(view, held) if held else ""
        label, look_through = say("table.discard_pile"), partial(self.spread, "looking")
        zone = Zone(
            "discard", box, label, ("discard",), hotkey="d", caption=caption, last_resort=True
        )
        # While a defence is shown across its Attack, the two have not reached the pile yet.
        pile = view.discard[:-2] if isinstance(at.event, events.Defended) else view.discard
        tops = [partial(self.pieces.card, "discard", card) for card in pile[-2:]]
        drawing = at.live and view.phase == DRAWING
        takes = drawing and at.refusal((do.TAKE,)) is None
        traits = {"movable": drawing, "beckons": takes, "tap": None if takes else look_through}
        tops[-1:] = [partial(top, data="top", **traits) for top in tops[-1:]]
        self.pile(zone, len(pile), tops, "icons/discard")
        # On the pile a Targeting System searches it, so throwing one away has a place of its own.
        board.zone(Zone("bin", under, say("table.bin"), ("bin",), 9, last_resort=True))
        if held == TARGETING and not view.attack:
            board.show(Pill(say("table.bin"), theme.BAR, _PILL, "discard"), under)
        else:
            size = say("table.discard_size", n=len(pile))
            board.move_button(
                "spread", under, size, look_through, tone="quiet", hotkey=Command.BROWSE
            )

    def _tagged(self, card: Card, *, twin: bool) -> Tagged | None:
        cards, near = self.words.rules.cards, self.at.near
        if card == HIDDEN or card not in cards.bit:
            return None
        if not twin and cards.bit[card] & cards.needs(self.view.teams[near], self.view.blobs[near]):
            return Tagged(self.pieces.faces[card], self.say("table.needed"), theme.MINT)
        return Tagged(self.pieces.faces[card], self.say("table.spare"))

    def _urgent(self) -> set[Card]:
        """The cards in hand that answer what is happening."""
        legality, view = self.words.rules.legality, self.view
        if view.phase in (DEFENDING, LAUNCHING):
            firsts = list(legality.legal(view, view.viewer))
        elif view.phase in (DRAWING, ACTING):
            firsts = [steps[0] for steps in legality.rescues(view, view.viewer)]
        else:
            return set()
        spent = {do.Fetch: TARGETING, do.Imitate: BLOB}
        return {spent.get(type(step)) or getattr(step, "card", "") for step in firsts}
