"""What the coach has made of the game so far, for the seat that is being watched."""

from engine.ai.review.race import RaceAppraisal
from engine.ai.review.summary import Appraisal
from engine.host.history import History
from engine.screens.match.replay.chart import Chart, chart_of
from engine.table.overlay import Overlay
from engine.table.scene import TableScene

_PROGRESS_STEPS = 50


class Reading(Overlay):
    """With everything open it keeps to the last seat. An unfinished game's onlooker has none."""

    def __init__(self, scene: TableScene, history: History) -> None:
        self.history, self._scene = history, scene
        status, humans = scene.client.status, history.save.setup.humans
        self.seat = status.viewer if status.viewer >= 0 else next(iter(humans), 0)
        self._allowed = bool(history.outcome) or status.viewer >= 0
        self.progress = 0.0
        self.appraisal: Appraisal | RaceAppraisal | None = None
        self.chart = Chart()

    @property
    def done(self) -> bool:
        return self.progress >= 1

    def update(self, ms: int) -> bool:
        viewer, history = self._scene.client.status.viewer, self.history
        if turned := viewer >= 0 and viewer != self.seat:
            self.seat, self.progress, self.appraisal, self.chart = viewer, 0.0, None, Chart()
        if self.done or not self._allowed:
            return False
        history.advance(self.seat)
        progress = int(history.progress(self.seat) * _PROGRESS_STEPS) / _PROGRESS_STEPS
        if progress == self.progress and not turned:
            return False
        self.progress = progress
        if self.done or not self.appraisal:
            self.appraisal = history.appraisal(self.seat)
            self.reword()
        self._scene.arrange()
        return True

    def reword(self) -> None:
        if self.appraisal:
            words, history = self._scene.words, self.history
            self.chart = chart_of(words, history, self.seat, self.appraisal, pinned=self.done)

    def close(self) -> None:
        self.history.stop()
