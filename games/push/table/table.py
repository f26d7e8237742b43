"""Push's table: where things lie, and what may be dragged where."""

from collections.abc import MutableMapping
from functools import partial
from typing import Final

from engine.core.rules import Event, refuse
from engine.table.animation.flourishes import Banner, Burst, Flash, Rising
from engine.table.board import Board, Move, Piece, Zone
from engine.table.cards import CardBack, PileEdges, Slot
from engine.table.layout_cache import LayoutCache
from engine.table.table import Cue, Situation, Table
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Meter, Panel, Pill
from games.push.rules import actions as act
from games.push.rules import events
from games.push.rules.state import COLLECTING, View
from games.push.table.looks import Die, Track, Tumble
from games.push.table.pieces import Pieces
from games.push.table.seats import BANK, Seats
from games.push.words import PushWords

_RISK: Final = "show_risk"
_TUMBLE_MS: Final = 850


class PushTable(Table[PushWords, View]):
    pace_ms = 240

    def __init__(self, words: PushWords, preferences: MutableMapping[str, str]) -> None:
        super().__init__(words, preferences)
        self.rules = words.rules
        self._pieces = Pieces(words)
        self._layout_cache = LayoutCache()
        self._die_shows = self.rules.die[-1]

    def lay_out(self, board: Board, view: View, at: Situation) -> None:
        if isinstance(at.event, events.Rolled):
            self._die_shows = at.event.face
        extra = at.area.h - 650
        rivals, room = at.area.cut_top(148 + extra * 0.28, 14)
        own, middle = room.cut_bottom(150 + extra * 0.22, 14)
        board.log_box, own = own.cut_right(250, 10)
        benches = Seats(self.words, self._pieces, board, view, at)
        for seat, panel in zip(at.rivals, rivals.columns(len(at.rivals), 9, 1256), strict=True):
            benches.lay_out(seat, panel, self._layout_cache)
        benches.lay_out(at.near, own, self._layout_cache)

        track = middle.inset(10, 0)
        board.show(Track(view.clockwise), track)
        board.zone(Zone("track", track, self.say("table.track")))
        room = Box.around(track.centre, min(track.w - 76, 1400), track.h - 26)
        piles, room = room.cut_left(280, 22)
        controls, room = room.cut_right(232, 30)
        self._lay_out_columns(board, view, at, room)
        self._lay_out_controls(board, view, controls)
        self._lay_out_piles(board, view, at, piles)

    def intent(self, view: View, piece: Piece, target: Zone) -> Move | None:
        match piece.data, target.data:
            case "deck", ("column", _):
                return (act.DRAW,)
            case "drawn", ("column", column):
                return (act.Place(min(column, len(view.columns))),)
            case ("column", column), ("bench", view.viewer):
                return (act.Take(column),)
            case ("colour", colour), ("bank", view.viewer):
                return (act.Bank(colour),)
            case ("column", _), ("bank", view.viewer):
                return refuse("bench_first")
            case "drawn", ("bench" | "bank", view.viewer):
                return refuse("column_first")
        return None

    def cue(self, event: Event, view: View, board: Board) -> Cue:
        def box(name: str) -> Box:
            return board.box_of(name) or Box(0, 0, 0, 0)

        match event:
            case events.Drew(_, card):
                return Cue("draw", 550 if card == self.rules.switch else 380, (("deck", "drawn"),))
            case events.Placed():
                return Cue("place", 220)
            case events.Switched():
                flash = Flash(box("track"), theme.TEAL, 56, ms=700)
                return Cue("sweep", 450, (("drawn", "switches"),), (flash,))
            case events.Busted():
                middle = box("column").centre
                banner = Banner(
                    self.say("table.bust"), Box.around(middle, 300, 92), theme.RED, ms=1200
                )
                sparks = Burst(middle, (theme.RED, theme.GOLD), 230, 20)
                return Cue("boom", 1000, (("drawn", "discard"),), (sparks, banner))
            case events.Took(seat, column, points):
                gain = Rising(
                    self.words.phrases.signed(points), box(f"bench:{seat}").centre, delay_ms=200
                )
                travel = ((f"column:{column}", f"bench:{seat}"), (f"column:{column}", "discard"))
                return Cue("slide", 480, travel, (gain,) if points else ())
            case events.Rolled(seat, face):
                faces, start = self._pieces.die_faces(face), box(f"seat:{seat}")
                tumble = Tumble(faces, start, box("die"), ms=_TUMBLE_MS, hides="die")
                return Cue("die", _TUMBLE_MS + 250, flourishes=(tumble,))
            case events.Lost(seat, _, 0):
                return Cue(
                    "safe", 500, (), (Rising(self.say("table.safe"), box(f"bench:{seat}").centre),)
                )
            case events.Lost(seat, _, points):
                loss = Rising(
                    self.words.phrases.signed(-points),
                    box(f"bench:{seat}").centre,
                    theme.WARNING,
                    ms=1100,
                )
                return Cue(
                    "loss", 700, ((f"bench:{seat}", "discard"),), (Flash(box(f"seat:{seat}")), loss)
                )
            case events.Banked(seat):
                sparks = Burst(box(f"bank:{seat}").centre, reach=70, count=10, ms=600, delay_ms=250)
                return Cue("coin", 650, ((f"bench:{seat}", f"bank:{seat}"),), (sparks,))
            case events.Cleared():
                return Cue("slide", 400, (("column", "discard"),))
            case events.TurnBegan(seat):
                return Cue("turn" if seat == view.viewer else None, 150)
        return Cue("gain", 250)

    def figure(self, name: str) -> tuple[Look, float] | None:
        cards = {
            self.rules.label("deck", card): look for card, look in enumerate(self._pieces.looks)
        }
        if name == "die":
            return Die(self._pieces.die_faces(self.rules.die[0])), 1
        look = BANK if name == "bank" else cards.get(name)
        return (look, CARD_ASPECT) if look else None

    def _lay_out_piles(self, board: Board, view: View, at: Situation, room: Box) -> None:
        say, caption = self.say, theme.CAPTION
        room = Box.around(room.centre, room.w, min(room.h, 340))
        left, right = room.cut_left(146, 8)
        small = (
            right.rows(2, 6)
            if self.rules.copies[self.rules.switch]
            else [right.inset(0, right.h / 4)]
        )
        direction = say("table.clockwise" if view.clockwise else "table.anticlockwise")
        piles = (
            ("discard", view.discard, say("table.discard"), theme.QUIET, "icons/discard"),
            (
                "switches",
                (self.rules.switch,) * view.switches,
                direction,
                theme.TEAL,
                "push/switch",
            ),
        )
        for (name, cards, label, ink, icon), cell in zip(piles, reversed(small), strict=False):
            under, card = cell.cut_bottom(22, 8)
            card = card.inset(0, 3).fit(CARD_ASPECT)
            board.zone(Zone(name, card, label))
            board.show(Slot(icon), card)
            board.show(PileEdges.of(len(cards)), card)
            for top in cards[-2:]:
                board.piece(self._pieces.card(name, top, card, shadow=False))
            board.text(label, under.inset(-14, 0), caption.ink(ink), "centre")

        deck = Box.around(left.at(0.46, 0.42), 132, 132 / CARD_ASPECT)
        title, count = Box(deck.x - 10, deck.bottom + 22, deck.w + 20, 42).cut_top(19)
        board.text(say("table.draw_pile"), title, caption, "centre")
        cards_left = say("table.cards", n=view.deck_size)
        ink = theme.WARNING if view.deck_size <= 10 else theme.CARD
        board.text(cards_left, count, theme.NAME.sized(17).ink(ink), "centre")
        board.zone(Zone("deck", deck, say("table.draw_pile")))
        board.show(Slot("icons/deck"), deck)
        board.show(PileEdges.of(view.deck_size), deck)
        may_draw = at.live and at.refusal((act.DRAW,)) is None
        for top in range(min(view.deck_size, 2))[::-1]:
            draws = may_draw and not top
            board.piece(
                Piece(
                    "deck",
                    None,
                    CardBack(),
                    deck,
                    say("table.draw_pile"),
                    "deck",
                    movable=draws,
                    tap=(act.DRAW,) if draws else None,
                    shadow=False,
                    beckons=draws and not view.columns,
                    note=cards_left,
                )
            )
        if view.drawn is not None:
            box = deck.moved(14, -12)
            traits = {"data": "drawn", "movable": at.live, "beckons": at.live}
            board.piece(self._pieces.card("drawn", view.drawn, box, **traits))

    def _lay_out_columns(self, board: Board, view: View, at: Situation, room: Box) -> None:
        rules, say = self.rules, self.say
        collecting = at.live and view.phase == COLLECTING
        placing = at.live and view.drawn is not None
        for index, well in enumerate(room.columns(rules.deck.columns, 16, 210)):
            cards, name = (
                view.columns[index] if index < len(view.columns) else (),
                f"column:{index}",
            )
            place = (act.Place(min(index, len(view.columns))),)
            tap = place if placing else (act.Take(index),) if collecting and cards else None
            label, key = say("table.column", n=index + 1), str(index + 1)
            board.show(Panel("#0B1230C0", radius=14), well)
            board.zone(Zone(name, well, label, ("column", index), 14, tap, key, dims=True))
            foot, space = well.inset(8).cut_bottom(30, 2)
            width = min(space.w - 16, space.h * 0.48)
            space = Box.around(space.centre, width, space.h)
            boxes = space.spread_down(len(cards), width / CARD_ASPECT, width * 0.28)
            if len(cards) > 4:  # smaller cards, so that every number still shows
                width = space.h / (1 / CARD_ASPECT + 0.25 * (len(cards) - 1))
                space = Box.around(space.centre, width, space.h)
                boxes = space.spread_down(len(cards), width / CARD_ASPECT, width * 0.25)
            for card, box in zip(cards, boxes, strict=True):
                traits = {"data": ("column", index), "movable": collecting, "group": name}
                board.piece(self._pieces.card(name, card, box, **traits))
            if not cards:
                board.text(key, space, Style("title", 60, "#22316B"), "centre")
            self._lay_out_total(board, view, at, index, foot)

    def _lay_out_total(self, board: Board, view: View, at: Situation, index: int, box: Box) -> None:
        """The column's points, or what the drawn card would make of them, or why it cannot."""
        rules, say = self.rules, self.say
        cards = view.columns[index] if index < len(view.columns) else ()
        points, style = rules.points(cards), theme.FIGURE.sized(22)
        if at.live and view.drawn is not None:
            if clash := rules.clash(cards, view.drawn):
                text = say(f"table.{clash.reason}", **clash.facts)
                board.show(
                    Pill(text, theme.BAR, Style("bold", 13, theme.WARNING), "cross"),
                    box.inset(-6, 2),
                )
            elif view.drawn == rules.roll:
                text = say("table.with_roll", n=points)
                board.text(text, box, style.ink(theme.WARNING), "centre")
            else:
                text = say("table.grows", then=points + rules.value_of[view.drawn])
                board.text(text, box, style.ink(theme.MINT), "centre")
        elif rules.roll in cards:
            board.text(say("table.with_roll", n=points), box, style.ink(theme.WARNING), "centre")
        elif cards:
            board.number(("column", index), points, box, style)

    def _lay_out_controls(self, board: Board, view: View, room: Box) -> None:
        say = self.say
        room = Box.around(room.centre, room.w, 252)
        stop, room = room.cut_bottom(48, 10)
        draw, room = room.cut_bottom(48, 18)
        meter, room = room.cut_bottom(26, 6)
        die, figures = room.cut_left(92, 14)
        faces = self._pieces.die_faces(self._die_shows)
        note = say("note.die_busts" if self.rules.star_busts else "note.die")
        board.piece(
            Piece("die", "die", Die(faces), die.fit(1), say("table.die"), shadow=False, note=note)
        )
        again = "table.draw_again" if view.columns else "table.draw"
        board.move_button("draw", draw, say(again), (act.DRAW,), tone="primary", hotkey="space")
        board.move_button("stop", stop, say("table.stop"), (act.STOP,), hotkey="s")

        shown = self.preferences.get(_RISK, "yes") == "yes"
        toggle = partial(self.preferences.__setitem__, _RISK, "no" if shown else "yes")
        board.zone(Zone("risk", figures, say("table.next_draw")))
        if not shown:
            box = Box.around(figures.centre, figures.w, 34)
            board.button(_RISK, box, say("table.show_risk"), toggle, tone="quiet")
            return
        switch, meter = meter.cut_right(26, 8)
        board.button(_RISK, switch, say("table.hide_risk"), toggle, icon="cross", tone="quiet")
        known = view.drawn is None and view.phase < COLLECTING
        risk = self.rules.bust_chance(view) if known else 0
        ink = theme.MINT if risk < 0.1 else theme.GOLD if risk < 0.25 else theme.WARNING
        title, rest = figures.cut_top(22)
        words, figure = rest.cut_bottom(22)
        board.text(say("table.next_draw"), title, theme.CAPTION)
        percent = say("table.percent", n=max(round(100 * risk), int(risk > 0))) if known else "–"
        board.text(percent, figure, Style("title", 40, ink if known else theme.DISABLED))
        board.text(say("table.of_a_bust"), words, theme.SMALL.sized(14))
        board.show(Meter(round(risk, 2), ink), meter.inset(0, 8))
