"""The scene: a round table with Start on it, and the chairs about it."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from engine.catalogue.names import epithet
from engine.catalogue.options import Option
from engine.catalogue.setup import HUMAN, PEOPLE
from engine.core.rules import Seat
from engine.screens.menus.setup.arrangement import Arrangement
from engine.screens.menus.setup.looks import (
    CHAIR_ASPECT,
    Chair,
    RoundTable,
    Rug,
    StartFace,
    Stem,
)
from engine.screens.menus.setup.rival_card import NameAndRating
from engine.screens.scenery import NIGHT, Sky, card_stock, inks_of, portrait
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.scenes import Director
from engine.ui.theme import Style
from engine.ui.widgets.choosers import Disc, drop_down
from engine.ui.widgets.looks import Panel, Picture, Pill, Shadow
from engine.ui.widgets.sheet import Control, Sheet

_DESIGN: Final = (888, 470)
_LOW: Final = 330  # a window lower than this has just a chair at each end
# Clockwise from the near left: the middle of a chair, as shares of the scene.
_RING: Final = (
    (0.315, 0.81),
    (0.115, 0.44),
    (0.372, 0.19),
    (0.628, 0.19),
    (0.885, 0.44),
    (0.685, 0.81),
)
_USED: Final = {1: (1,), 2: (1, 4), 3: (0, 2, 4), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 4), 6: range(6)}
_PLATE: Final = (180, 52)
_HABIT_LINE: Final = 18
_HABIT_STYLE: Final = Style("regular", 13, theme.SOFT_INK)
_CLEAR: Final = 10  # between two plates, for the tag of whoever starts
_EXTRA_ROW: Final = 30


class Place(NamedTuple):
    chair: Box
    plate: Box
    behind: bool  # the table hides its foot


class Stage:
    def __init__(
        self,
        director: Director,
        table: Arrangement,
        start: Callable[[], object],
        change: Callable[[Seat], object],
    ) -> None:
        self._director, self._table, self._start, self._change = director, table, start, change
        self._inks = inks_of(table.game)
        self._per_seat = [option for option in table.game.options if option.per_seat]
        self.places: list[Place] = []
        self._low = False
        self.prints_habits = not self._per_seat  # a plate has room for one or the other

    def chair_at(self, point: tuple[float, float]) -> Seat | None:
        """Every empty chair stands for the first, since seats have no gaps."""
        for seat, place in enumerate(self.places):
            if place.chair.contains(point) or place.plate.contains(point):
                return min(seat, len(self._table.kinds))
        return None

    def compose(self, sheet: Sheet, box: Box) -> None:
        game, window = self._table.game, card_stock(sheet, box)
        low = self._low = window.h < _LOW
        top, self.places = self._lay_out_ends(window) if low else self._lay_out_ring(window)
        self._compose_sky(sheet, window, top, low=low)
        for seat, place in enumerate(self.places):
            if place.behind:
                sheet.show(self._chair(seat), place.chair)
        foot = window.bottom if low else top.bottom + top.h * 0.52
        sheet.show(Stem(), Box(top.centre[0] - top.w / 4, top.bottom, top.w / 2, foot - top.bottom))
        sheet.show(RoundTable(game.accent), top)
        self._compose_top(sheet, top, low=low)
        for seat, place in enumerate(self.places):
            if not place.behind:
                sheet.show(self._chair(seat), place.chair)
            if seat < len(self._table.kinds):
                self._compose_plate(sheet, seat, place.plate)
            elif seat == len(self._table.kinds):
                self._compose_vacancy(sheet, place.plate)

    def _plate_height(self, seat: Seat) -> float:
        rows = len(self._per_seat) + self._table.has_sides
        return _PLATE[1] + _EXTRA_ROW * rows + _HABIT_LINE * self._habit_lines(seat)

    def _habit_lines(self, seat: Seat) -> int:
        kinds = self._table.kinds
        if not (self.prints_habits and seat < len(kinds) and kinds[seat] in self._table.rivals):
            return 0
        return 3 if self._low else 2  # where the plates are narrower

    def _lay_out_ring(self, window: Box) -> tuple[Box, list[Place]]:
        k = min(window.w / _DESIGN[0], window.h / _DESIGN[1])
        scene = Box.around(window.centre, min(window.w, 940 * k), min(window.h, 540 * k))
        wide, places = _PLATE[0], []
        for seat, index in enumerate(_USED[self._table.game.seats[-1]]):
            (across, down), high = _RING[index], self._plate_height(seat)
            chair = Box.around(scene.at(across, down), 132 * k, 132 * k / CHAIR_ASPECT)
            if index in (1, 4):
                plate = Box(chair.centre[0] - wide / 2, chair.bottom + 4, wide, high)
            else:
                x = chair.x - wide - 10 if across < 0.5 else chair.right + 10
                y = chair.y + 14 if down < 0.5 else chair.bottom + 4 * k - high
                plate = Box(x, y, wide, high)
            places.append(Place(chair, plate.kept_in(window.inset(7)), behind=down < 0.3))
        return Box.around(scene.at(0.5, 0.51), 456 * k, 204 * k), _parted(places)

    def _lay_out_ends(self, window: Box) -> tuple[Box, list[Place]]:
        k = min(window.w / _DESIGN[0], window.h / 215)
        top = Box.around(window.at(0.5, 0.43), 316 * k, 160 * k)
        size, room = (120 * k, 120 * k / CHAIR_ASPECT), window.inset(10)
        left, right = (
            Box.around(window.at(0.5, 0.56), *size).moved(dx * k, 0) for dx in (-220, 220)
        )
        wide = min(left.x - room.x - 8, _PLATE[0])
        plates = (
            room.cut_left(wide)[0].cut_top(self._plate_height(0))[0],
            room.cut_right(wide)[0].cut_bottom(self._plate_height(1))[0],
        )
        return top, [Place(left, plates[0], behind=False), Place(right, plates[1], behind=False)]

    def _compose_sky(self, sheet: Sheet, window: Box, top: Box, *, low: bool) -> None:
        decor = self._table.game.decor
        horizon = 1 if low else (top.y + top.h * 0.42 - window.y) / window.h
        sun = (top.y + top.h * 0.2 - window.y) / window.h
        if low and decor.sides:
            sheet.show(Sky(NIGHT[:1], sun, horizon, rays=False, sides=decor.sides), window)
        else:
            sheet.show(Sky(self._inks, sun, horizon, None if low else decor.skyline), window)
        if not low:
            floor = window.cut_bottom(window.h * (1 - horizon))[0]
            sheet.show(Rug(self._inks[3]), floor.inset(8, 10))
        if low:
            side = min(window.h - max(map(self._plate_height, (0, 1))) - 30, 130)
            spots = [(86, window.h - side / 2 - 10), (window.w - 86, side / 2 + 10)]
        elif self._table.has_sides:
            side, spots = 104, [(84, 76), (window.w - 84, 76)]
        else:
            side, spots = 56, [(window.w - 38, 42)]
        for sprite, spot in zip(decor.ornaments, spots, strict=False):
            tint = self._inks[-1] if sprite.startswith("icons/") else None
            look = Picture(sprite, tint, 0 if self._table.has_sides else -14)
            sheet.show(look, Box.around(spot, side).moved(window.x, window.y))

    def _compose_top(self, sheet: Sheet, top: Box, *, low: bool) -> None:
        table, say = self._table, self._table.say
        start = Box.around(top.at(0.5, 0.56 if low else 0.5), max(top.w * 0.52, 224), top.h * 0.39)
        ready = Box.around(start.at(0.5, 0), start.w * (0.8 if low else 0.94), 28).moved(0, -21)
        sheet.text(say("setup.ready"), ready, Style("bold", 18), "centre")
        sheet.show(StartFace(say("setup.go"), keymap.cap(Command.CONFIRM)), start)
        sheet.control(Control("start", start, say("setup.start"), self._start, radius=16))
        if table.has_sides:
            swap = Box.around(top.at(0.5, 1), 160, 36).moved(0, 8)
            sheet.button("swap", swap, say("setup.swap"), table.swap_sides, icon="swap")
        if low:
            return
        key = "setup.seated" if len(table.game.seats) > 1 else "setup.lasts"
        facts = say(
            key, seats=len(table.kinds), most=table.game.seats[-1], minutes=table.game.minutes
        )
        under = Box.around(start.at(0.5, 1), top.w * 0.44, 24).moved(0, 20)
        sheet.text(facts, under, Style("bold", 14, theme.QUIET), "centre")
        props = table.game.decor.props or ("brand/card-back", "brand/mark")
        for sprite, across, angle in zip(props, (0.145, 0.855), (14, -16), strict=False):
            sheet.show(Picture(sprite, None, angle), Box.around(top.at(across, 0.5), top.w * 0.15))

    def _colour(self, seat: Seat) -> str:
        sides = self._table.game.decor.sides
        return sides[seat] if seat < len(sides) else self._table.likenesses[seat].colour

    def _chair(self, seat: Seat) -> Chair:
        kinds, inks = self._table.kinds, self._inks
        if seat >= len(kinds):
            trim = theme.mix(inks[1], theme.CARD, 0.55 if seat == len(kinds) else 0.28)
            return Chair(theme.mix(inks[1], theme.CARD, 0.14), trim=trim)
        kind = kinds[seat]
        medals = (one.portrait for one in self._table.roster if one.kind == kind != HUMAN)
        face = portrait(self._table.likenesses[seat], "glad" if kind in PEOPLE else "calm")
        return Chair(self._colour(seat), face, next(medals, None))

    def _compose_vacancy(self, sheet: Sheet, plate: Box) -> None:
        label, box = self._table.say("setup.add"), Box.around(plate.centre, 140, 34)
        sheet.show(Panel(theme.mix(self._inks[0], theme.BAR, 0.7), radius=17), box)
        sheet.text(label, box.inset(8, 0), theme.STRONG, "centre")
        sheet.control(Control("add", box, label, self._table.add, radius=17))

    def _compose_plate(self, sheet: Sheet, seat: Seat, plate: Box) -> None:
        table, say = self._table, self._table.say
        room = plate
        sheet.group(table.label(seat), plate, role="seat")
        sheet.show(Shadow(10, 6), plate.moved(0, 3))
        sheet.show(Panel(theme.CARD, radius=10), plate)
        if table.has_sides:
            side, room = room.cut_top(_EXTRA_ROW)
            side = side.inset(4, 2).moved(0, 2)
            sheet.show(Panel(self._colour(seat), radius=7), side)
            sheet.text(
                say(f"role.{seat}"), side.inset(8, 0), theme.CAPTION.sized(14).ink(theme.HIGHLIGHT)
            )
        main, room = room.cut_top(_PLATE[1] + _HABIT_LINE * self._habit_lines(seat))
        self._compose_sitter(sheet, seat, main)
        if table.game.has_first and seat == table.first:
            tag = Pill(
                say("setup.starts"), theme.MINT, Style("black", 12, theme.INK), align="right"
            )
            sheet.show(tag, Box(plate.x, plate.y - 11, plate.w - 10, 20))
        for option in self._per_seat:
            row, room = room.cut_top(_EXTRA_ROW)
            offered, edition = option.offered(table.edition.content), table.edition
            offered = tuple(dict.fromkeys([*offered, value := table.values(option)[seat]]))
            drop_down(
                sheet,
                self._director,
                (option.key, seat),
                row.inset(4, 2).moved(0, -2),
                say(f"option.{option.key}.label"),
                [edition.option_name(option, choice) for choice in offered],
                offered.index(value),
                partial(self._choose, option, offered, seat),
            )

    def _compose_sitter(self, sheet: Sheet, seat: Seat, box: Box) -> None:
        table, say = self._table, self._table.say
        name, kind, rival = table.label(seat), table.kinds[seat], table.kinds[seat] in table.rivals
        button, words = box.cut_top(_PLATE[1])[0].inset(8, 4).cut_right(28, 2)
        title, note = words.cut_left(4)[1].cut_top(25)
        level = say("setup.here") if kind == HUMAN else epithet(table.edition.phrases, kind)
        if rival:
            sheet.show(NameAndRating(name, table.rating(kind), theme.INK, theme.SOFT_INK), title)
        else:
            sheet.text(name, title, Style("title", 20, theme.INK, 0.03, capitals=True))
        sheet.text(level, note, Style("bold", 13, theme.INK if rival else theme.SOFT_INK))
        if lines := self._habit_lines(seat):
            habit = Box(note.x, note.bottom - 1, box.w - 18, _HABIT_LINE * lines + 3)
            sheet.text(table.habit(kind), habit, _HABIT_STYLE, lines=lines, top=True)
        change, value = partial(self._change, seat), table.describe(kind) if rival else level
        sheet.control(Control(("chair", seat), box, say("setup.change"), change, value=value))
        # A drone goes with its chair, so only the last can leave without the others changing.
        last = seat == len(table.kinds) - 1
        if table.may_empty and (last or rival):
            sheet.show(Disc("cross"), button)
            key = "empty" if last else ("empty", seat)
            label = say("rivals.leave", name=name) if rival else say("setup.empty")
            sheet.control(Control(key, button.fit(1), label, partial(table.empty, seat), radius=14))
        else:
            sheet.show(Disc("chevron", angle=-90), button)

    def _choose(self, option: Option, offered: tuple[str, ...], seat: Seat, index: int) -> None:
        self._table.choose(option, offered[index], seat)


def _parted(places: list[Place]) -> list[Place]:
    """A plate that would reach the one below it moves up, over the foot of its own chair."""

    def raised(plate: Box) -> Box:
        reach = plate._replace(h=plate.h + _CLEAR)
        below = (o.plate.y for o in places if o.plate.y > plate.y and o.plate.overlap(reach))
        return plate._replace(y=min(below, default=reach.bottom) - reach.h)

    return [place._replace(plate=raised(place.plate)) for place in places]
