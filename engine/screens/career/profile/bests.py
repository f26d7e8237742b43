"""A profile's bests in one game. Each opens the replay of the game that set it."""

from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from engine.catalogue.game import Game
from engine.screens.career.looks import HEADING
from engine.screens.career.wording import bare_figure, measure_name, opponent_name
from engine.screens.match.play import own_replay
from engine.screens.shell import Shell
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Panel, Picture
from engine.ui.widgets.sheet import Sheet

_INKS: Final = ("#EE5A40", "#2E9B57", "#2E72D2", "#8358CF", "#EC8F24")


class _Row(NamedTuple):
    icon: str
    name: str
    note: str
    figure: str = ""
    replay: str = ""


def compose_bests(shell: Shell, sheet: Sheet, box: Box, game: Game, winning_run: int) -> None:
    say = shell.say
    run = _Row("icons/bolt", say("profile.run"), say("profile.run_note"), str(winning_run))
    sheet.group(say("profile.bests"), box)
    title, room = box.cut_top(34, 8)
    sheet.text(say("profile.bests"), title, HEADING)
    for row, ink, cell in zip(
        (*_rows(shell, game), run), _INKS, room.rows(len(_INKS), 6), strict=False
    ):
        sheet.group(row.name, cell, row.figure)
        sheet.show(Panel(theme.WELL, radius=10), cell)
        watch, rest = cell.inset(8, 0).cut_right(30, 6)
        disc, rest = rest.cut_left(32, 8)
        figure, rest = rest.cut_right(16 + 12 * breadth(row.figure), 2)
        name, note = Box.around(rest.centre, rest.w, 38).rows(2)
        sheet.show(Panel(ink, radius=16), disc.fit(1))
        sheet.show(Picture(row.icon, theme.HIGHLIGHT), disc.inset(7).fit(1))
        sheet.text(row.name, name, theme.STRONG.sized(14))
        sheet.text(row.note, note, theme.SMALL)
        sheet.text(row.figure, figure, Style("title", 26, theme.GOLD), "right")
        if row.replay:
            label, press = say("profile.watch", name=row.name), partial(_watch, shell, row.replay)
            sheet.button(("best", ink), watch.fit(1), label, press, icon="play")


def _rows(shell: Shell, game: Game) -> Iterator[_Row]:
    measures, bests = (
        shell.career.measures(game),
        shell.career.ledger.logbook.value.of(game.id).bests,
    )
    phrases = shell.library.cover(game)[0].over(shell.library.phrases)
    for key in measures.bests:
        measure = measures.measures[key]
        row = _Row(
            measure.picture, measure_name(phrases, key, measure), shell.say("profile.no_best")
        )
        if best := bests.get(key):
            against, figure = (
                opponent_name(phrases, best.against),
                bare_figure(phrases, measure, best.value),
            )
            note = shell.say("profile.best_of", name=against, date=phrases.date(best.when))
            row = row._replace(note=note, figure=figure, replay=best.replay)
        yield row


def _watch(shell: Shell, replay: str) -> None:
    path = next((path for path in shell.saved_games.replays() if path.stem == replay), None)
    if path is None:
        shell.director.notify(shell.say("profile.replay_gone"), 4000)
    elif save := shell.saved_games.open(path):
        shell.director.push(own_replay(shell, save))
