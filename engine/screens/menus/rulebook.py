"""The rule book: a game's pages, illustrated with its own pieces, and one on the controls."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Final

from engine.catalogue.edition import Edition
from engine.catalogue.setup import HUMAN
from engine.content.rulebook import Figure, RulePage
from engine.screens.controller.guide import compose_guide
from engine.screens.shell import Screen, Shell
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input import keymap, scheme
from engine.ui.input.commands import Command
from engine.ui.painter import Look
from engine.ui.widgets.looks import KeyCap, Panel, Paragraphs, Picture, Shadow
from engine.ui.widgets.sheet import Sheet

_CONTROLS: Final = ("drag", "click", "inspect", "arrows", "enter", "escape", "undo", "hint", "log")
_LEAFING: Final = {Command.RIGHT: 1, Command.PAGE_DOWN: 1, Command.LEFT: -1, Command.PAGE_UP: -1}
_GAP: Final = 0.06  # between pieces in a row, in piece heights
_STEPS: Final = {"fan": 0.3, "column": 0.2}


class RuleBookScreen(Screen):
    """It tells the rules under `options`, or else under the defaults."""

    def __init__(
        self, shell: Shell, edition: Edition, options: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(shell)
        game = edition.game
        setup = edition.seat([HUMAN] + ["random"] * (game.default_seats - 1), 0, {})
        shared = {option.key for option in game.options if not option.per_seat}
        agreed = {key: value for key, value in (options or {}).items() if key in shared}
        setup = replace(setup, options=setup.options | agreed)
        pages = (page.under(setup.options) for page in edition.rulebook.pages)
        self.pages = [page.translated(edition.phrases.translate) for page in pages]
        self.edition, self.page, self.say = edition, 0, edition.phrases.say
        self.table = game.table()(edition.words(edition.rules(setup), setup.players), {})
        self.titles = [*(page.title for page in self.pages), self.say("controls.title")]

    @classmethod
    def open(cls, shell: Shell, edition: Edition, options: Mapping[str, str] | None = None) -> None:
        shell.director.push(cls(shell, edition, options))

    def compose(self, sheet: Sheet) -> None:
        title = self.say("rules.title", game=self.edition.title)
        contents, paper = self.header(sheet, title, self.edition.game.accent).cut_left(250, 18)
        count = len(self.titles)
        for index, row in enumerate(
            contents.cut_top(min(contents.h, 50 * count))[0].rows(count, 6)
        ):
            turn, here = partial(self.turn_to, index), index == self.page
            sheet.button(
                ("page", index), row, self.titles[index], turn, tone="primary" if here else "quiet"
            )
        sheet.show(Shadow(16, 12), paper.moved(0, 5))
        sheet.show(Panel(theme.CARD, radius=16), paper)
        heading, room = paper.inset(32, 22).cut_top(44, 10)
        steps, heading = heading.cut_right(170, 12)
        sheet.heading(self.titles[self.page], heading, theme.TITLE.ink(theme.INK))
        number = self.say("rules.page", page=self.page + 1, n=count)
        sheet.stepper("turn", steps.inset(0, 3), number, self.leaf)
        if self.page < count - 1:
            self._compose_page(sheet, self.pages[self.page], room)
        else:
            self._compose_controls(sheet, room)
        for command, by in _LEAFING.items():
            sheet.hotkeys[command] = partial(self.leaf, by)

    def turn_to(self, page: int) -> None:
        if 0 <= page < len(self.titles) and page != self.page:
            self.page = page
            self.director.sounds.play("slide")

    def leaf(self, pages: int) -> None:
        self.turn_to(self.page + pages)

    def wheel(self, notches: int) -> None:
        self.turn_to(self.page + (1 if notches < 0 else -1))

    def _compose_page(self, sheet: Sheet, page: RulePage, room: Box) -> None:
        if page.figures:
            wordy = sum(map(breadth, page.text)) > 620
            well, room = room.cut_bottom(room.h * (0.48 if wordy else 0.58), 10)
            sheet.show(Panel(theme.TABLE), well)
            self._compose_figures(sheet, page.figures, well.inset(20, 16))
        sheet.show(Paragraphs(page.text, theme.Style("regular", 19, theme.INK)), room)

    def _compose_figures(self, sheet: Sheet, figures: tuple[Figure, ...], room: Box) -> None:
        captions, room = room.cut_bottom(42, 8)
        drawn = [self._placed(figure) for figure in figures]
        bounds = [Box.holding(box for _, box in pieces) for pieces in drawn]
        widths = [max(box.w, 0.8) + 0.25 for box in bounds]
        unit = min(room.w / sum(widths), room.h / max(box.h for box in bounds), 230)
        x, spare = room.x, (room.w - unit * sum(widths)) / len(figures)
        for figure, pieces, whole, width in zip(figures, drawn, bounds, widths, strict=True):
            cell = Box(x, room.y, width * unit + spare, room.h)
            x = cell.right
            corner = Box.around(cell.centre, whole.w * unit, whole.h * unit)
            for look, box in pieces:
                sheet.show(look, Box(*(side * unit for side in box)).moved(corner.x, corner.y))
            if figure.verdict:
                good = figure.verdict == "yes"
                seal = Box.around(corner.at(1, 1), 38).moved(-4, -10)
                sheet.show(Panel(theme.MINT if good else theme.WARNING, theme.INK, 19, 2), seal)
                sheet.show(
                    Picture("icons/check" if good else "icons/cross", theme.INK), seal.inset(9)
                )
            caption = Box(cell.x + 4, captions.y, cell.w - 8, captions.h)
            sheet.text(figure.caption, caption, theme.STRONG, "centre", lines=3)

    def _placed(self, figure: Figure) -> list[tuple[Look, Box]]:
        """Its pieces, each one unit high. A mod may have done away with one, which shows blank."""
        placed, x, y = [], 0.0, 0.0
        for name in figure.show:
            look, aspect = self.table.figure(name) or (Panel(theme.WELL), theme.CARD_ASPECT)
            placed.append((look, Box(x, y, aspect, 1)))
            if figure.arrange == "column":
                y += _STEPS["column"]
            else:
                x += _STEPS.get(figure.arrange, aspect + _GAP)
        return placed

    def _compose_controls(self, sheet: Sheet, room: Box) -> None:
        if scheme.now.pad:
            game = self.edition.game
            piles = tuple(own.button for own in game.keys if own.button and game.race)
            compose_guide(sheet, room, self.say, theme.INK, piles)
            return
        for name, row in zip(_CONTROLS, room.rows(len(_CONTROLS), 6), strict=True):
            key, text = row.cut_left(170, 18)
            cap = KeyCap(self.say(f"controls.{name}.key", **keymap.captions()), theme.SOFT_INK)
            sheet.show(cap, Box.around(key.centre, key.w, 30))
            style = theme.Style("regular", 17, theme.INK)
            sheet.text(self.say(f"controls.{name}.text", **keymap.captions()), text, style, lines=2)
