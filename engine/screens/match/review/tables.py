"""The table of a replay, and the same with the coach beside it."""

from typing import Final

from engine.host import local
from engine.host.history import History
from engine.screens.match.replay.controls import PlayOn, ReplayControls
from engine.screens.match.replay.reading import Reading
from engine.screens.match.replay.timeline import Timeline
from engine.screens.match.review.arrows import BothMoves
from engine.screens.match.review.panel import CoachPanel
from engine.screens.match.review.slides import Slides
from engine.screens.shell import Shell
from engine.table.overlay import BarButton
from engine.table.scene import TableScene
from engine.ui.input.commands import Command

_LOW_PLOT: Final = 160
_HIGH_PLOT: Final = 230


def replay_table(shell: Shell, history: History, play_on: PlayOn) -> TableScene:
    scene, controls, _ = _table(shell, history, play_on, _LOW_PLOT)
    controls.ways_on = [BarButton("play_on", "cards", controls.offer_to_play, Command.CONFIRM)]

    def review() -> None:
        shell.director.replace(review_table(shell, history, play_on))

    if history.outcome and history.save.edition.game.has_review:
        controls.ways_on.append(BarButton("review", "stats", review, "r"))
    return scene


def review_table(shell: Shell, history: History, play_on: PlayOn) -> TableScene:
    scene, controls, slides = _table(shell, history, play_on, _HIGH_PLOT)
    controls.ways_on = [
        BarButton("from_start", "play", controls.from_the_start),
        BarButton("done", "check", controls.back),
    ]
    scene.overlays.append(CoachPanel(scene, controls, slides))
    return scene


def _table(
    shell: Shell, history: History, play_on: PlayOn, plot_high: float
) -> tuple[TableScene, ReplayControls, Slides]:
    save = history.save
    preferences = shell.preferences(save.edition.game)
    scene = TableScene(shell.director, local.watch(save), preferences, shell.speeds)
    controls, reading = ReplayControls(shell, scene, save, play_on), Reading(scene, history)
    slides = Slides(scene.words, reading)
    timeline = Timeline(scene, controls, reading, plot_high)
    scene.overlays += [controls, reading, BothMoves(scene, slides), timeline]
    return scene, controls, slides
