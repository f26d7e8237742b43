"""The middle of the table: the piles, the columns, the die, the risk and the two buttons."""

from collections.abc import MutableMapping
from functools import partial
from typing import Final

from engine.table.board import Piece, Zone
from engine.table.cards import CardBack
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap, scheme
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Label, Meter, Panel, Pill
from games.push.rules import actions as act
from games.push.rules import events
from games.push.rules.actions import Suit
from games.push.rules.state import COLLECTING, PUSHING, Pile
from games.push.table.looks import NUMERAL_DEPTH, Die, TrackArrow
from games.push.table.pieces import PushLayout

_RISK: Final = "show_risk"
# Those of the track's top and right: shares of its width and height, and the clockwise angle.
_ARROWS: Final = (*((x, 0, 0) for x in (0.09, 0.25, 0.75, 0.91)), (1, 0.33, -90), (1, 0.67, -90))


def shows_risk(preferences: MutableMapping[str, str]) -> bool:
    return preferences.get(_RISK, "yes") == "yes"


class Middle(PushLayout):
    def lay_out_track(self, box: Box) -> None:
        self.cached("track", (box, self.view.clockwise), partial(self._track, box))

    def lay_out_piles(self, room: Box) -> None:
        view, rules, live = self.view, self.words.rules, self.at.live
        left, right = Box.around(room.centre, room.w, min(room.h, 340)).cut_left(146, 8)
        direction = "clockwise" if view.clockwise else "anticlockwise"
        piles = [("discard", view.discard, "discard", "icons/discard")]
        if rules.copies[rules.switch]:
            piles.insert(0, ("switches", (rules.switch,) * view.switches, direction, "push/switch"))
        cells = right.rows(2, 6) if len(piles) > 1 else [right.inset(0, right.h / 4)]
        for (name, cards, key, icon), cell in zip(piles, cells, strict=True):
            zone = Zone(
                name, cell.cut_top(24)[1].inset(0, 5).fit(CARD_ASPECT), self.say(f"table.{key}")
            )
            tops = [partial(self.pieces.card, name, card) for card in cards[-2:]]
            self.pile(zone, len(cards), tops, icon, titled=True)

        deck = Zone(
            "deck", Box.around(left.centre, 132, 132 / CARD_ASPECT), self.say("table.draw_pile")
        )
        draws, note = (
            live and not self.at.refusal((act.DRAW,)),
            self.say("pile.cards", n=view.deck_size),
        )
        back = partial(Piece, "deck", None, CardBack(), label=deck.label, data="deck", note=note)
        top = partial(back, movable=True, tap=(act.DRAW,), beckons=not view.columns)
        tops = [back, top if draws else back][2 - min(view.deck_size, 2) :]
        low = view.deck_size <= 10
        self.pile(deck, view.deck_size, tops, "icons/deck", titled=True, counted=True, low=low)
        if view.drawn is not None:
            traits = {"data": "drawn", "movable": live, "beckons": live}
            self.board.piece(
                self.pieces.card("drawn", view.drawn, deck.box.moved(14, -2), **traits)
            )

    def lay_out_columns(self, room: Box) -> None:
        board, view, live = self.board, self.view, self.at.live
        collecting, placing = live and view.phase == COLLECTING, live and view.drawn is not None
        for index, well in enumerate(room.columns(self.words.rules.deck.columns, 16, 210)):
            cards = view.columns[index] if index < len(view.columns) else ()
            name, key = f"column:{index}", str(index + 1)
            place = (act.Place(min(index, len(view.columns))),)
            tap = place if placing else (act.Take(index),) if collecting and cards else None
            label = self.say("table.column", n=index + 1)
            board.show(Panel("#0B1230C0", radius=14), well)
            board.zone(Zone(name, well, label, ("column", index), 14, tap, key, dims=True))
            foot, space = well.inset(8).cut_bottom(30, 2)
            movable = collecting or (live and view.phase == PUSHING)
            make = partial(self.pieces.card, name, data=("column", index), group=name)
            made = [
                partial(make, card, movable=movable, tap=tap if collecting else None)
                for card in cards
            ]
            width = min(space.w - 16, space.h * 0.48)
            self.cascade(Box.around(space.centre, width, space.h), made, NUMERAL_DEPTH)
            if not cards:
                mark = key if scheme.now.pad else keymap.caption(key)
                board.show(Label(mark, Style("title", 60, "#22316B"), "centre", role=None), space)
            self._total(index, cards, foot)

    def lay_out_controls(
        self, room: Box, die_shows: Suit, preferences: MutableMapping[str, str]
    ) -> None:
        board, view, rules, say = self.board, self.view, self.words.rules, self.say
        stop, room = Box.around(room.centre, room.w, 252).cut_bottom(48, 10)
        draw, room = room.cut_bottom(48, 18)
        meter, room = room.cut_bottom(26, 6)
        die, figures = room.cut_left(92, 14)
        look, note = (
            Die(self.pieces.die_faces(die_shows)),
            "die_busts" if rules.star_busts else "die",
        )
        label = say("table.die")
        board.piece(
            Piece("die", "die", look, die.fit(1), label, shadow=False, note=say(f"note.{note}"))
        )
        again = "table.draw_again" if view.columns else "table.draw"
        board.move_button("draw", draw, say(again), (act.DRAW,), tone="primary", hotkey="space")
        board.move_button("stop", stop, say("table.stop"), (act.STOP,), hotkey="s")

        shown = shows_risk(preferences)
        toggle = partial(preferences.__setitem__, _RISK, "no" if shown else "yes")
        board.zone(Zone("risk", figures, say("table.next_draw")))
        if not shown:
            box = Box.around(figures.centre, figures.w, 34)
            board.button(_RISK, box, say("table.show_risk"), toggle, tone="quiet")
            return
        switch, meter = meter.cut_right(26, 8)
        board.button(_RISK, switch, say("table.hide_risk"), toggle, icon="cross", tone="quiet")
        known = view.drawn is None and view.phase < COLLECTING
        risk = rules.bust_chance(view) if known else 0
        ink = theme.MINT if risk < 0.1 else theme.GOLD if risk < 0.25 else theme.WARNING
        title, rest = figures.cut_top(22)
        words, figure = rest.cut_bottom(22)
        board.text(say("table.next_draw"), title, theme.CAPTION)
        percent = say("table.percent", n=max(round(100 * risk), int(risk > 0))) if known else "–"
        style = Style("title", 40, ink if known else theme.DISABLED)
        board.show(Label(percent, style, role=None), figure)
        board.show(Label(say("table.of_a_bust"), theme.SMALL.sized(14), role=None), words)
        told = say("table.bust_chance", chance=percent) if known else ""
        board.group(say("table.next_draw"), rest, told, "number")
        board.show(Meter(round(risk, 2), ink), meter.inset(0, 8))

    def _track(self, box: Box) -> None:
        self.board.show(Panel("#0F183AB0", "#17807A", 56, 2.5), box)
        self.board.zone(Zone("track", box, self.say("table.track")))
        for x, y, angle in (*_ARROWS, *((1 - x, 1 - y, angle + 180) for x, y, angle in _ARROWS)):
            arrow = TrackArrow((angle + 180 * (not self.view.clockwise)) % 360)
            self.board.show(arrow, Box.around(box.inset(1).at(x, y), 21))

    def _total(self, index: int, cards: Pile, box: Box) -> None:
        """The column's points, or what the drawn card would make of them, or why it cannot."""
        rules, view, event, say = self.words.rules, self.view, self.at.event, self.say
        points, style = rules.points(cards), theme.FIGURE.sized(22)
        card = view.drawn if self.at.live else None
        card = event.card if isinstance(event, events.Busted) else card
        if card is not None and (clash := rules.clash(cards, card)):
            text = say(f"table.{clash.reason}", **clash.facts)
            look = Pill(text, theme.BAR, Style("bold", 13, theme.WARNING), "cross")
            self.board.show(look, box.inset(-6, 2))
        elif card is not None and card != rules.roll:
            text = say("table.grows", now=points, then=points + rules.value_of[card])
            self.board.text(text, box, style.ink(theme.MINT), "centre")
        elif rules.roll in (card, *cards):
            text = say("table.with_roll", n=points)
            self.board.text(text, box, style.ink(theme.WARNING), "centre")
        elif cards:
            self.board.number(("column", index), points, box, style, label=say("table.score"))
