"""The column at the right: a code to type, and the tables nearby."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from engine.catalogue.game import Game
from engine.net.invitation import Invitation, InvitationError, completion
from engine.net.transport import Announcement
from engine.screens.friends.looks import HEADING, Heads
from engine.screens.scenery import PosterArt
from engine.screens.shell import Screen
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.input.events import Input
from engine.ui.theme import Style
from engine.ui.widgets.choosers import Pager
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Sheet
from engine.ui.widgets.text_field import TextField

CODE: Final = "code"
_TABLE: Final = 88
_NOTE: Final = theme.SMALL.sized(14)


class JoinPanel:
    """`join` is given the invitation, and whether only to watch."""

    def __init__(self, screen: Screen, join: Callable[[Invitation, bool], object]) -> None:
        self.field = TextField(limit=300, changed=lambda text: setattr(self, "problem", ""))
        self.field.completion = self._rest_of_word
        self.problem = ""  # a whole sentence
        self._screen, self._say, self._join = screen, screen.say, join
        self._pager = Pager()

    def compose(self, sheet: Sheet, box: Box, nearby: Sequence[Announcement] | None) -> None:
        join, rest = box.cut_top(box.h * 0.388, 10)
        self._compose_join(sheet, join)
        if nearby is not None:
            self._compose_nearby(sheet, rest, nearby)

    def handle(self, event: Input) -> bool:
        """Whether it has used the event up."""
        field = self.field
        if self._screen.focus_key != CODE or field.composing:
            return False
        if event is Command.NEXT and (rest := self._rest_of_word()):
            field.type(rest)
        elif event is Command.CONFIRM:
            self._go(watches=False)
        else:
            return False
        return True

    @property
    def _completion(self) -> str:
        field = self.field
        return completion(field.text) if field.span == (len(field.text),) * 2 else ""

    def _rest_of_word(self) -> str:
        rest = self._completion
        return f"{rest}-" if rest and not self._is_whole(self.field.text + rest) else rest

    def _compose_join(self, sheet: Sheet, box: Box) -> None:
        say = self._say
        sheet.panel(box)
        sheet.group(say("friends.join_title"), box)
        title, room = box.inset(14, 12).cut_top(34, 6)
        field, room = room.cut_top(46, 8)
        buttons, note = room.cut_top(44, 10)
        watch, join = buttons.cut_right(96, 6)
        sheet.text(say("friends.join_title"), title, HEADING)
        sheet.field(CODE, field, say("friends.code_example"), self.field, say("speech.join_code"))
        sheet.button(
            "join", join, say("friends.join"), partial(self._go, watches=False), icon="chevron"
        )
        sheet.button(
            "watch", watch, say("friends.watch"), partial(self._go, watches=True), tone="quiet"
        )
        if problem := self.problem or (self.field.problem and say(self.field.problem)):
            sheet.text(problem, note, Style("bold", 14, theme.WARNING), lines=6, top=True)
        elif rest := self._completion:
            sheet.text(
                say("friends.completes", code=self.field.text + rest),
                note,
                _NOTE.ink(theme.MINT),
                lines=3,
                top=True,
            )
        else:
            asks = (
                "friends.ask_words"
                if self.field.text.rstrip("-").isdecimal()
                else "friends.join_note"
            )
            sheet.text(say(asks), note, _NOTE, lines=4, top=True)

    def _compose_nearby(self, sheet: Sheet, box: Box, nearby: Sequence[Announcement]) -> None:
        say, games = self._say, {game.id: game for game in self._screen.shell.library.games}
        sheet.panel(box)
        sheet.group(say("friends.nearby"), box)
        top, room = box.inset(10, 12).cut_top(34, 6)
        foot, room = room.cut_bottom(28, 4)
        icon, title = top.inset(4, 0).cut_right(28, 6)
        sheet.text(say("friends.nearby"), title, HEADING)
        sheet.show(Picture("icons/nearby", theme.MINT), icon)
        tables, most = [t for t in nearby if t.game in games], int((room.h + 6) // (_TABLE + 6))
        if not tables:
            picture, words = Box.around(room.centre, room.w - 30, 160).cut_top(84, 12)
            sheet.show(Picture("icons/nearby", theme.BUTTON), picture)
            sheet.text(say("friends.none_nearby"), words, _NOTE, "centre", lines=3)
        for index, table in enumerate(self._pager.part(tables, most)):
            row, room = room.cut_top(_TABLE, 6)
            self._compose_table(sheet, row, index, table, games[table.game])
        if len(tables) > most:
            sheet.button("more_tables", foot, say("setup.more"), self._pager.turn, icon="chevron")
        else:
            sheet.text(say("friends.looking"), foot, theme.SMALL, "centre")

    def _compose_table(
        self, sheet: Sheet, box: Box, index: int, table: Announcement, game: Game
    ) -> None:
        say, library = self._say, self._screen.shell.library
        title = library.cover(game)[0].say("title")
        whose = "friends.table_of" if table.host else "friends.table_number"
        sheet.group(title, box, say("friends.free_seats", n=table.free))
        sheet.show(Panel(theme.WELL, radius=10), box)
        picture, room = box.inset(7).cut_left(box.h - 22, 10)
        sheet.show(PosterArt.of(game, library.source()), picture)
        name, room = room.cut_top(23)
        host, room = room.cut_top(20, 2)
        button, heads = room.cut_right(66, 4)
        sheet.text(title, name, Style("title", 20, game.accent, 0.03, capitals=True))
        sheet.text(say(whose, name=table.host, n=table.number), host, _NOTE)
        sheet.show(Heads(table.seats - table.free, table.seats), heads)
        label, ask = (
            say("friends.join" if table.free else "friends.full"),
            partial(self._ask, table),
        )
        sheet.button(("nearby", index), button, label, ask, tone="plain" if table.free else "quiet")

    def _ask(self, table: Announcement) -> None:
        """For the words, which no announcement holds. A full table may be watched."""
        self.field.select_all()
        self.field.type(f"{table.number}-")
        self._screen.focus_key = CODE

    def _go(self, *, watches: bool) -> None:
        try:
            invitation = Invitation.read(self.field.text)
        except InvitationError as error:
            self.problem, self._screen.focus_key = self._say(f"friends.typed.{error.reason}"), CODE
            return
        if word := invitation.code.strange_word:
            self.problem = self._say("friends.typed.word", word=word)
        else:
            self.problem, self._screen.focus_key = "", None
            self._join(invitation, watches)

    def _is_whole(self, text: str) -> bool:
        try:
            return bool(Invitation.read(text))
        except InvitationError:
            return False
