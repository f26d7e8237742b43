"""The Language tab: each language by its own name, beside the games as it tells of them."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from engine.content.source import DATA
from engine.screens.menus.settings.looks import Badge
from engine.screens.menus.settings.tab import GAP, ROW_NOTE, ROW_TITLE, Tab
from engine.text.language import ENGLISH
from engine.text.translator import TABLE, po_name
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Panel, Paragraphs
from engine.ui.widgets.sheet import Control, Sheet

_SYSTEM: Final = ""  # as the setting has it
_IN_A_COLUMN: Final = 8
_MOST_POSTERS: Final = 6
_INKS: Final = ("#2E72D2", "#C8372D", "#C77A12", "#1B9488", "#8358CF", "#D0407E")


class LanguageTab(Tab):
    key, icon, colour = "language", "globe", "#C77A12"

    def summary(self) -> str:
        translator = self.shell.library.translator
        return translator.name_of(translator.code)

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        choice, translator = self.shell.language, self.shell.library.translator
        codes = [_SYSTEM, *translator.codes()]
        across = -(-len(codes) // _IN_A_COLUMN)
        rows = room.rows(max(-(-len(codes) // across), 6), GAP)
        cells = [cell for row in rows for cell in row.columns(across, GAP)]
        for index, (code, box) in enumerate(zip(codes, cells, strict=False)):
            name = translator.name_of(code) if code else self.say("language.system")
            note, chosen = self._note(code), code == choice.chosen
            sheet.show(_Choice(name, note, code, _INKS[index % len(_INKS)], chosen), box)
            press = partial(self.shell.choose_language, code)
            control = Control(("language", code), box, name, press, radius=10, role="choice")
            control.value, control.chosen = note, chosen
            sheet.control(control)

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        stage = self.frame(sheet, room, self.say("language.title"), self.say("language.text"))
        note, shelf = stage.cut_bottom(124, 10)
        library = self.shell.library
        games = library.games[:_MOST_POSTERS]
        for game, row in zip(games, shelf.rows(len(games), 6), strict=True):
            phrases = library.cover(game)[0]
            sheet.show(Panel(theme.WELL, radius=10), row)
            poster, words = row.inset(5).cut_left(row.h * 1.9, 14)
            sheet.show(Cover(f"posters/{game.id}", 7, 0.3), poster)
            title, tagline = Box.around(words.centre, words.w, min(words.h, 56)).rows(2)
            sheet.text(phrases.say("title"), title, Style("title", 22, spacing=0.04).in_capitals())
            sheet.text(phrases.say("tagline"), tagline, ROW_NOTE.sized(15))
        sheet.show(Panel(theme.PANEL, theme.LINE, 10), note)
        badge, words = note.inset(14, 12).cut_left(38, 14)
        sheet.show(Badge("info", self.colour), badge.cut_top(38)[0])
        name = po_name(TABLE, "de" if library.translator.is_english else library.translator.code)
        texts = (
            self.say("language.honest"),
            self.say("language.correct", file=f"{DATA.name}/{name}", copy=name),
        )
        sheet.show(Paragraphs(texts, theme.BODY.sized(15)), words)

    def _note(self, code: str) -> str:
        if code == _SYSTEM:
            name = self.shell.library.translator.name_of(self.shell.language.of_system)
            return self.say("language.system_note", language=name)
        if code == ENGLISH.code:
            return self.say("language.original")
        installed = (DATA / po_name(TABLE, code)).is_file()
        return self.say("language.model_made" if installed else "language.from_mod")


@dataclass(frozen=True)
class _Choice(Look):
    name: str
    note: str
    code: str
    ink: str
    chosen: bool

    def paint(self, p: Painter) -> None:
        p.panel(p.box, theme.CARD if self.chosen else theme.WELL, 10)
        mark, rest = Box.around(p.box.centre, p.box.w - 28, min(p.box.h - 8, 50)).cut_left(50, 14)
        if self.code:
            p.circle(mark.centre, mark.h / 2, self.ink)
            style = Style("title", 20, theme.HIGHLIGHT, capitals=True)
            p.text(self.code.partition("-")[0], mark.inset(6), style, "centre")
        else:
            p.look(Badge("monitor", theme.BUTTON), mark)
        tick, words = rest.cut_right(24, 8)
        name, note = words.cut_top(words.h * 0.56)
        p.text(self.name, name, ROW_TITLE.sized(20).ink(theme.INK if self.chosen else theme.CARD))
        p.text(self.note, note, ROW_NOTE.ink(theme.SOFT_INK if self.chosen else theme.QUIET))
        if self.chosen:
            p.sprite("icons/check", tick, tint=theme.INK)
