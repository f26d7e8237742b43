"""A match between its games: who stands where, and each game's line."""

from dataclasses import replace
from functools import partial
from typing import Final

from engine.career.dealing import next_leg
from engine.career.rubbers import Finishline, Rubber
from engine.catalogue.faces import likenesses
from engine.catalogue.game import Game
from engine.catalogue.names import addressed, label, names
from engine.catalogue.setup import Setup, new_seed
from engine.core.rules import Seat
from engine.screens.career.looks import PAPER
from engine.screens.career.top_bar import top_bar
from engine.screens.career.wording import finishline
from engine.screens.match.play import begin, continue_game
from engine.screens.match.results.podium import Confetti, Crown
from engine.screens.scenery import Sky, card_stock, inks_of, portrait
from engine.screens.shell import Screen, Shell
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Meter, Panel, Picture, Pips
from engine.ui.widgets.sheet import Sheet

_LINES: Final = 7  # of the latest games
_MARGIN: Final = 130  # for the lines' names


def begin_match(shell: Shell, game: Game, setup: Setup, line: Finishline) -> None:
    rubber = Rubber.new(game.id, setup, line)
    shell.career.ledger.rubbers.change(lambda rubbers: rubbers.adding(rubber))
    begin(shell, next_leg(shell.library, rubber))


class ScoreSheet(Screen):
    default = "play"

    def __init__(self, shell: Shell, rubber: Rubber) -> None:
        super().__init__(shell)
        self.rubber, self._game = rubber, shell.library.game(rubber.game)
        self._players, self._you = rubber.setup.players, addressed(rubber.setup.players)
        tickets = ((path, heading.ticket) for path, heading in shell.saved_games.in_progress())
        self._begun = next((p for p, t in tickets if t and t.leg == rubber.next_leg), None)

    def compose(self, sheet: Sheet) -> None:
        library, rubber, game = self.shell.library, self.rubber, self._game
        bar, room = top_bar(self, sheet, library.cover(game)[0].say("title"))
        sheet.text(finishline(library.phrases, rubber.line), bar, theme.BODY.ink(theme.QUIET))
        room = Box.around(room.centre, min(room.w, 560 + 110 * len(rubber.seats)), room.h)
        foot, room = room.cut_bottom(52, 14)
        window = card_stock(sheet, room)
        lines, stage = window.cut_bottom(
            min(window.h * 0.44, 44 * (min(len(rubber.scores), _LINES) + 1)), 6
        )
        sheet.show(Sky(inks_of(game), 0.78, 0.7, game.decor.skyline), stage)
        if rubber.winner is not None:
            sheet.show(Confetti(), stage.cut_top(stage.h * 0.7)[0])
        headline, stage = stage.inset(0, 8).cut_top(56)
        style = Style("title", 46, theme.CARD, 0.03, capitals=True)
        sheet.heading(self._headline(), headline.inset(20, 0), style, "centre")
        for seat, column in enumerate(self._columns(stage)):
            self._compose_player(sheet, column, seat)
        self._compose_lines(sheet, lines)
        self._compose_foot(sheet, foot)

    def _columns(self, row: Box) -> list[Box]:
        return row.inset(_MARGIN, 0).columns(len(self.rubber.seats), 6)

    def _about(self, seat: Seat, key: str) -> str:
        who = names(self.shell.library.phrases, self._players)[seat]
        return self.say(key, you=seat == self._you, who=who)

    def _label(self, seat: Seat) -> str:
        phrases = self.shell.library.phrases
        return label(phrases, seat, names(phrases, self._players)[seat], self._you)

    def _headline(self) -> str:
        totals, winner = self.rubber.totals, self.rubber.winner
        if winner is not None:
            return self._about(winner, "rubber.won")
        if totals.count(max(totals)) > 1:
            return self.say("rubber.all_square")
        return self._about(totals.index(max(totals)), "rubber.leads")

    def _compose_player(self, sheet: Sheet, column: Box, seat: Seat) -> None:
        rubber, shell = self.rubber, self.shell
        kinds = [player.kind for player in self._players]
        likeness = likenesses(kinds, shell.library.rivals, shell.career.profile.suit)[seat]
        total, won = rubber.totals[seat], seat == rubber.winner
        sheet.group(self._label(seat), column, str(total), "seat")
        plate, above = Box.around(column.centre, min(column.w, 170), column.h).cut_bottom(92, 4)
        side = min(above.w * 0.86, above.h * 0.72, 150)
        face = Box.around(above.at(0.5, 1), side).moved(0, -side / 2)
        if won:
            sheet.show(Crown(), Box.around(face.at(0.5, -0.15), side * 0.56, side * 0.42))
        sheet.show(
            portrait(likeness, "glad" if won else "calm" if rubber.winner is None else "sore"), face
        )
        sheet.show(Panel(theme.BAR, theme.GOLD if won else None, 10, 2), plate)
        name, plate = plate.inset(8, 6).cut_top(24)
        progress, figure = plate.cut_bottom(10, 4)
        sheet.text(self._label(seat), name, Style("title", 21, theme.CARD, 0.03, True), "centre")
        sheet.text(str(total), figure, Style("title", 40, theme.GOLD), "centre")
        by_wins = rubber.line.by == "wins"
        sheet.show(
            Pips(total, rubber.line.at) if by_wins else Meter(total / rubber.line.at), progress
        )

    def _compose_lines(self, sheet: Sheet, box: Box) -> None:
        rubber, say = self.rubber, self.say
        shown = list(enumerate(rubber.scores, 1))[-_LINES:]
        *rows, last = box.rows(len(shown) + 1, 2)
        sheet.group(say("rubber.sheet"), box)
        ink = Style("title", min(last.h * 0.7, 24), theme.INK)
        for (number, score), row in zip(shown, rows, strict=True):
            sheet.group(say("rubber.game", n=number), row)
            sheet.show(Panel(PAPER, radius=6), row)
            sheet.text(
                say("rubber.game", n=number),
                row.inset(14, 0).cut_left(_MARGIN - 16)[0],
                theme.STRONG.ink(theme.SOFT_INK),
            )
            for seat, cell in enumerate(self._columns(row)):
                gained, mark = (
                    rubber.gained(score, seat),
                    Box.around(cell.centre, min(row.h - 6, 22)),
                )
                sheet.group(self._label(seat), cell, str(gained), "number")
                if rubber.line.by == "total":
                    sheet.show(Label(str(gained), ink, "centre", role=None), cell)
                    mark = mark.moved(-38, 0)
                if seat in score.winners:
                    sheet.show(Picture("icons/crown", "#C98A12"), mark)
        sheet.text(
            say("rubber.sum"),
            last.inset(14, 0).cut_left(_MARGIN - 16)[0],
            theme.NAME.ink(theme.INK),
        )
        for total, cell in zip(rubber.totals, self._columns(last), strict=True):
            sheet.show(Label(str(total), ink, "centre", role=None), cell)

    def _compose_foot(self, sheet: Sheet, foot: Box) -> None:
        shell, rubber, say, number = self.shell, self.rubber, self.say, len(self.rubber.scores)
        box, words = foot.cut_right(300, 14)
        button = partial(sheet.button, "play", box, icon="play", tone="primary")
        if rubber.winner is not None:
            setup = replace(rubber.setup, seed=new_seed(), seed_typed=False)
            button(say("rubber.again"), partial(begin_match, shell, self._game, setup, rubber.line))
            return
        notes = [say("rubber.level")] * (max(rubber.totals) >= rubber.line.at)
        if self._game.has_first:
            notes.append(
                self._about(rubber.setup_of(number, has_first=True).first, "rubber.starts")
            )
        sheet.text(
            shell.library.phrases.paragraph(notes), words, theme.STRONG.sized(17), "right", lines=2
        )
        if self._begun:
            button(say("rubber.go_on", n=number + 1), partial(continue_game, shell, self._begun))
        else:
            button(
                say("rubber.play", n=number + 1),
                lambda: begin(shell, next_leg(shell.library, rubber)),
            )
