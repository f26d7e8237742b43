"""The card beside a craft, where it is made green or a decoy and its cargo is set."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from engine.core.rules import Refusal, Steps
from engine.table.board import Board, Move, Redraft
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel, Picture, Shadow, Tone
from games.astral_war.rules.preview import Leg
from games.astral_war.table.drafting import GREEN_BERTHS, Berth, Drafting
from games.astral_war.table.looks import MapNote, Tail
from games.astral_war.table.map_geometry import MapGeometry, point
from games.astral_war.words import AstralWords

_WIDTH: Final = 396
_SHORT_OF_CRAFT: Final = 34
_GOOD: Final = "#17623F"
_BAD: Final = "#B3261E"


def redraft(steps: Steps | Refusal) -> Move:
    return steps if isinstance(steps, Refusal) else Redraft(steps)


class Picker:
    def __init__(self, words: AstralWords, board: Board, drafting: Drafting, berth: Berth) -> None:
        self._words, self._say, self._board = words, words.say, board
        self._drafting, self._berth = drafting, berth

    def lay_out(self, geometry: MapGeometry, close: Callable[[], None]) -> None:
        board, move, leg = (
            self._board,
            self._drafting.moves[self._berth],
            self._drafting.leg(self._berth),
        )
        assert move is not None
        box = self._place(geometry, move[0], move[1], 240 if leg else 128)
        board.cover(box)
        board.show(Shadow(14, 12), box.moved(0, 5))
        craft = geometry.course(move[:2]).at(0.5)
        root = complex(*Box.around(craft, 0).kept_in(box.inset(16)).centre)
        way = complex(*craft) - root
        way *= max(1 - _SHORT_OF_CRAFT / (abs(way) or 1), 0)
        board.show(
            Tail(way), Box.around(point(root + way / 2), abs(way.real) + 2, abs(way.imag) + 2)
        )
        board.show(Panel(theme.CARD, radius=14), box)
        title, rest = box.inset(12, 10).cut_top(26, 6)
        cross, title = title.cut_right(26, 6)
        route = self._say("table.route", **self._words.ends(move[:2]))
        board.text(route, title, Style("title", 18, theme.INK, 0.02, capitals=True))
        board.button("close", cross, self._say("table.close"), close, icon="cross")
        board.escape = close
        choices, rest = rest.cut_top(30, 8)
        self._lay_out_choices(choices)
        if leg is None:
            board.show(MapNote("hint", self._say("note.decoy"), theme.SOFT_INK), rest)
            return
        cargo, rest = rest.cut_top(84, 4)
        self._lay_out_cargo(leg, cargo)
        outlook, left = rest.cut_top(38)
        icon, ink = ("check", _GOOD) if leg.succeeds else ("warning", _BAD)
        board.show(MapNote(icon, self._words.outlook(leg), ink), outlook)
        if leg.kind != "void":
            board.show(MapNote("shield", self._words.leaves(leg), theme.INK), left)

    def _place(self, geometry: MapGeometry, source: int, target: int, height: float) -> Box:
        """Near its craft, hiding neither end of the move, nor more else than it must."""
        x, y = geometry.course((source, target)).at(0.5)
        needed = [geometry.bodies[site].inset(-16) for site in (source, target)]
        needed.append(Box.around((x, y), 130, 100))
        needed += [geometry.plaques[site] for site in (source, target)]
        bodies = [FRect(body) for body in geometry.bodies]

        def cost(box: Box) -> float:
            away = abs(box.centre[0] - x) + abs(box.centre[1] - y)
            return (
                9 * sum(map(box.overlap, needed))
                + sum(box.overlap(geometry.bodies[n]) for n in FRect(box).collidelistall(bodies))
                + 160 * away
            )

        places = (
            Box.around((x + 60 * across, y + 36 * down), _WIDTH, height).kept_in(
                geometry.room.inset(6)
            )
            for across in range(-6, 7)
            for down in range(-5, 6)
        )
        return min(places, key=cost)

    def _lay_out_choices(self, row: Box) -> None:
        drafting, berth, moves = self._drafting, self._berth, self._drafting.moves
        decoys = range(len(GREEN_BERTHS), len(moves))
        # To become a decoy, it changes places with one in the hangar if there is one.
        decoy = berth if berth in decoys else max(decoys, default=None)
        others = [other for other in (*GREEN_BERTHS, decoy) if other is not None]
        *cells, last = row.columns(len(others) + 1, 5)
        for index, (other, cell) in enumerate(zip(others, cells, strict=True)):
            tone: Tone = "chosen" if other == berth else "plain"
            move = (lambda: None) if other == berth else redraft(drafting.swap(berth, other))
            self._board.move_button(
                ("be", index), cell, self._words.craft(other, None), move, tone=tone
            )
        recall = redraft(drafting.put(berth, None))
        label = self._say("table.recall")
        self._board.move_button("recall", last, label, recall, hotkey="backspace", show_key=False)

    def _lay_out_cargo(self, leg: Leg, room: Box) -> None:
        board, drafting, berth, say = self._board, self._drafting, self._berth, self._say
        chips = self._words.rules.board.pieces.chips
        right, left = room.cut_right(160, 8)
        for chip, column in zip(chips, left.columns(len(chips), 5), strict=True):
            less, tile = column.cut_bottom(26, 4)
            for sign, box, key in ((1, tile, "+"), (-1, less, "-")):
                label = say("table.more" if sign > 0 else "table.less", n=chip.worth)
                move = redraft(drafting.add(berth, sign * chip.worth))
                hotkey = key if chip.worth == 1 else None
                board.move_button(
                    (key, chip.worth), box, label, move, hotkey=hotkey, show_key=False
                )
            board.show(Panel(theme.INK, radius=10), tile)  # the chip is that button's face
            worth, face = tile.inset(3).cut_bottom(18)
            board.show(Picture(chip.sprite), face)
            ink = theme.CARD if leg.cargo < leg.there else theme.DISABLED
            board.text(say("table.more", n=chip.worth), worth, Style("bold", 13, ink), "centre")
        quick, figure = right.cut_bottom(26, 4)
        caption, figure = figure.cut_top(14)
        style = theme.CAPTION.ink(theme.SOFT_INK)
        board.show(Label(say("table.cargo"), style, "centre", role=None), caption)
        board.number(
            ("cargo", berth),
            leg.cargo,
            figure,
            Style("title", 34, theme.INK),
            label=say("table.cargo"),
        )
        least, most = quick.cut_left(108, 5)
        tone: Tone = "chosen" if leg.cargo == leg.there else "plain"
        board.move_button(
            "least", least, say("table.least"), redraft(drafting.load(berth, leg.needed))
        )
        move = redraft(drafting.load(berth, leg.there + 1))
        board.move_button(
            "all", most, say("table.all"), move, tone=tone, hotkey="a", show_key=False
        )
