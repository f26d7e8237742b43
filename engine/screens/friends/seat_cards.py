"""The row of seats in the waiting room."""

from functools import partial
from typing import Final

from engine.catalogue.faces import Likeness, likenesses
from engine.catalogue.names import epithet, label, shown_name
from engine.catalogue.setup import FRIEND, HUMAN, PEOPLE
from engine.core.rules import Seat
from engine.net.packets import Company, Sitter
from engine.net.room import Room
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.looks import GREEN, EmptyChair, SeatPicture
from engine.screens.scenery import card_stock
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Pill
from engine.ui.widgets.sheet import Sheet

_NAME: Final = Style("title", 25, theme.INK, 0.03, capitals=True)
_LINE: Final = Style("bold", 13, theme.SOFT_INK)
_WIDEST: Final = 230
_NARROWEST: Final = 150


class SeatCards:
    def __init__(self, gathering: Gathering, company: Company) -> None:
        self._company, self._room, self._edition = company, gathering.room, gathering.guest.edition
        self._say = self._edition.phrases.say
        self.boxes: list[Box] = []

    def compose(self, sheet: Sheet, box: Box) -> None:
        sitters = self._company.sitters
        top, row = box.cut_top(32, 8)
        self._compose_top(sheet, top)
        self.boxes = _places(row, len(sitters))
        faces = likenesses([sitter.kind for sitter in sitters], self._edition.rivals)
        for seat, (sitter, card) in enumerate(zip(sitters, self.boxes, strict=True)):
            if sitter.presence == "empty":
                foot = self._compose_empty(sheet, card)
            else:
                foot = self._compose_taken(sheet, card, seat, faces[seat])
            self._compose_foot(sheet, foot, seat, sitter)
            if self._room and sitter.kind != HUMAN:
                self._compose_removal(sheet, card, seat, self._room)

    def _compose_top(self, sheet: Sheet, top: Box) -> None:
        say, company, seats = self._say, self._company, self._edition.game.seats
        if self._room and len(company.sitters) < seats[-1]:
            add, top = top.cut_right(132, 8)
            sheet.button("add", add, say("friends.add_seat"), self._room.lineup.add, icon="plus")
        caption, count = top.cut_left(76, 6)
        sheet.text(say("friends.seats"), caption, theme.CAPTION.ink(theme.CARD))
        told = say("friends.seat_count", n=len(company.sitters), most=seats[-1])
        sheet.text(told, count, theme.SMALL.sized(14))
        if company.watchers:
            watching = say("friends.watchers", n=company.watchers)
            sheet.show(Pill(watching, theme.PANEL, theme.SMALL, "person", "right"), top.inset(0, 3))

    def _compose_empty(self, sheet: Sheet, card: Box) -> Box:
        sheet.group(self._say("friends.empty_seat"), card, role="seat")
        sheet.show(Panel(theme.WELL, theme.LINE, 16, 2, dashed=True), card)
        picture, name, line, foot = _parts(card.inset(8))
        sheet.show(EmptyChair(), picture)
        sheet.text(self._say("friends.empty_seat"), name, _NAME.ink(theme.QUIET), "centre")
        sheet.text(self._say("friends.waiting"), line, theme.SMALL, "centre", lines=2)
        return foot

    def _compose_taken(self, sheet: Sheet, card: Box, seat: Seat, face: Likeness) -> Box:
        company, sitter = self._company, self._company.sitters[seat]
        shown = shown_name(self._edition.phrases, sitter.name, sitter.kind)
        called = label(self._edition.phrases, seat, shown, company.seat)
        sheet.group(called, card, role="seat")
        picture, name, line, foot = _parts(card_stock(sheet, card).inset(-2))
        hosts, away = sitter.kind == HUMAN, sitter.presence != "here"
        sheet.show(SeatPicture(face.portraits.calm, face.colour, hosts, away), picture)
        sheet.text(called, name, _NAME, "centre")
        lines = self._line(seat, sitter), self._note(seat, sitter)
        told = [text for text in lines if text]
        for text, row in zip(told, line.rows(len(told)), strict=True):
            sheet.text(text, row, _LINE, "centre")
        return foot

    def _line(self, seat: Seat, sitter: Sitter) -> str:
        if sitter.kind not in PEOPLE:
            return epithet(self._edition.phrases, sitter.kind)
        if sitter.presence != "here":
            return self._say("friends.link_lost")
        if sitter.kind == HUMAN:
            return self._say("friends.host")
        return self._say("friends.round_trip", n=sitter.round_trip)

    def _note(self, seat: Seat, sitter: Sitter) -> str:
        """What it has brought, or the side that it plays, or that it starts."""
        if f"role.{seat}" in self._edition.phrases:
            return self._say(f"role.{seat}")
        starts = self._edition.game.has_first and self._company.first == seat
        return self._luggage(sitter) or self._say("setup.plays_first") * starts

    def _luggage(self, sitter: Sitter) -> str:
        """In the reader's own words, if they have any for it."""
        edition = self._edition
        for option in edition.game.options:
            if option.per_seat and sitter.chose in option.offered(edition.content):
                return edition.option_name(option, sitter.chose)
        return sitter.brings

    def _compose_foot(self, sheet: Sheet, foot: Box, seat: Seat, sitter: Sitter) -> None:
        say, room = self._say, self._room
        if room and sitter.presence == "empty":
            seat_one = partial(room.reseat, seat, room.lineup.usual_rival)
            icon = "plus" if foot.w > 120 else None
            sheet.button(("rival", seat), foot, say("friends.seat_rival"), seat_one, icon=icon)
        elif room and sitter.kind not in PEOPLE:
            change = partial(self._change, room, seat)
            sheet.button(("change", seat), foot, say("friends.change"), change, icon="swap")
        elif sitter.presence != "empty":
            ink, fill = (GREEN, "#BDF0D6") if sitter.ready else (theme.SOFT_INK, "#F0E1BE")
            sheet.show(Panel(fill, radius=foot.h / 2), foot)
            word = say("friends.ready" if sitter.ready else "friends.unready")
            sheet.show(
                Pill(word, fill, Style("black", 14, ink), "check" if sitter.ready else None), foot
            )

    def _compose_removal(self, sheet: Sheet, card: Box, seat: Seat, room: Room) -> None:
        """A seat is first emptied, and then taken away."""
        empty, seats = self._company.sitters[seat].presence == "empty", self._edition.game.seats
        if not empty or len(self._company.sitters) > seats[0]:
            corner = Box(card.x + 9, card.y + 9, 24, 24)
            text = self._say("friends.remove_seat" if empty else "friends.free_seat")
            clear = partial(room.reseat, seat, None if empty else FRIEND)
            sheet.button(("remove", seat), corner, text, clear, icon="cross", tone="quiet")

    def _change(self, room: Room, seat: Seat) -> None:
        kind, free = room.lineup.berths[seat].kind, room.lineup.opponents_for(seat)
        room.reseat(seat, free[(free.index(kind) + 1) % len(free) if kind in free else 0])


def _places(room: Box, count: int) -> list[Box]:
    """Upright in one row while they can be read, and then lying down in two."""
    if (cards := room.columns(count, 8, _WIDEST))[0].w >= _NARROWEST:
        return cards
    return [card for row in room.rows(2, 8) for card in row.columns(-(-count // 2), 8)][:count]


def _parts(room: Box) -> tuple[Box, Box, Box, Box]:
    """For the picture, the name, a line and a button."""
    foot, rest = room.cut_bottom(36, 4)
    if room.w > room.h:
        picture, words = rest.cut_left(min(rest.h, room.w * 0.4), 6)
        name, line = words.cut_top(30)
    else:
        line, rest = rest.cut_bottom(40)
        name, picture = rest.cut_bottom(30, 6)
    return picture, name.inset(2, 0), line, foot.inset(3, 1)
