"""The way into a game for someone who has never played it: by its lesson."""

from collections.abc import Callable
from functools import partial

from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson
from engine.screens.match.lesson import open_lesson
from engine.screens.shell import Shell
from engine.ui.geometry import Box
from engine.ui.widgets.dialog import Answer
from engine.ui.widgets.sheet import Sheet


def compose_play(
    shell: Shell, sheet: Sheet, box: Box, game: Game, label: str, play: Callable[[], object]
) -> None:
    learned = game.id in shell.career.ledger.logbook.value.lessons
    if learned or shell.statistics.value.of(game.id) or not has_lesson(shell.library, game):
        sheet.button("play", box, label, play, icon="play", tone="primary")
        return
    skip, box = box.cut_right(box.w * 0.3, 8)
    first = shell.say("voyage.learn", game=shell.library.cover(game)[0].say("title"))
    learn = partial(open_lesson, shell, game, Answer(label, play, "primary"))
    sheet.button("play", box, first, learn, icon="play", tone="primary")
    sheet.button("skip", skip, shell.say("voyage.skip"), play)
