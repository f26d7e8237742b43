"""A good move for the player, from their own view, kept up for as long as it holds."""

from concurrent.futures import Future
from functools import partial
from typing import Any, Final

from engine.ai.asking import Question, ask
from engine.ai.worker import Thinker
from engine.core.rules import Steps
from engine.table.advice import Advice
from engine.table.board import Redraft
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.ui.draw.canvas import Canvas
from engine.ui.tree import Thing

LOST: Final = 0.02  # chances to win, below which a hint says how things stand
BEHIND: Final = 0.1
_HUNG_SECONDS: Final = 4.0


class Hints(Overlay):
    def __init__(self, scene: TableScene, thinker: Thinker) -> None:
        self.steps: Steps | None = None
        self._scene, self._client, self._thinker = scene, scene.client, thinker
        self._asked: Future[Steps] | None = None
        self._outlook: Future[float | None] | None = None
        self._advice, self._note = "", Advice(scene)
        self._given_for: object = None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    @property
    def text(self) -> str | None:
        if self._asked:
            return self._client.words.say("hint.thinking")
        return self._advice if self.steps else None

    def ask(self) -> None:
        self._given_for = self._position()
        if not (race := self._scene.race):
            self._asked, self._outlook = self._ask_hard(), None
        elif steps := race.hint(self._client.view):
            self._give(steps)
        else:
            self._scene.director.notify(self._client.words.say("hint.none"), ms=2500)

    def reword(self) -> None:
        self.steps = self._given_for = None

    def guide(self) -> Steps | None:
        return self.steps if self._given_for == self._position() else None

    def update(self, ms: int) -> bool:
        scene, race = self._scene, self._scene.race
        changed = self._review()
        if race and scene.live and race.nudges(self._client.view) and not self.steps:
            self.ask()
            changed = True
        if changed:
            scene.arrange()
        return changed

    def moved(self, move: Steps | Redraft) -> None:
        """A hint of several steps stays up while it is being followed, and one for secret orders
        whatever is drafted."""
        if self.steps and not (isinstance(move, Redraft) and self._client.status.secret):
            self.steps = (self.steps[1:] or None) if move == self.steps[:1] else None
            self._given_for = self._position()

    def things(self) -> list[Thing]:
        return self._note.things(self.text)

    def draw(self, canvas: Canvas) -> None:
        self._note.draw(canvas, self.text)

    def _ask_hard(self) -> Future[Steps]:
        """Secret orders are asked for whole, whatever has been drafted so far."""
        client, status, edition = self._client, self._client.status, self._client.edition
        view, legal, seat = status.view, status.legal, status.viewer
        if status.secret and status.draft:
            view, legal = (
                status.bare_view,
                tuple(client.rules.legal(client.imagined(bare=True), seat)),
            )
        seed = ("hint", len(client.log), len(status.draft))
        question = Question(client.rules, seat, view, legal, self._thinker.budget, seed)
        return ask(self._thinker, edition.opponent("hard"), edition.stand_in, question)

    def _ask_coach(self, steps: Steps) -> Future[float | None]:
        client, status, thinker = self._client, self._client.status, self._thinker
        view = self._view_before_draft()
        coach = client.edition.coach(client.rules, thinker.budget)
        job = partial(coach.chance, view, status.viewer, steps)
        return thinker.submit(job, lambda: None, _HUNG_SECONDS)

    def _view_before_draft(self) -> Any:
        status = self._client.status
        return status.bare_view if status.secret and status.draft else status.view

    def _review(self) -> bool:
        """Takes an answer that has come, or drops a hint that has gone stale. Gives whether."""
        if not (self._asked or self.steps):
            return False
        client, outdated = self._client, self._given_for != self._position()
        if self._asked and outdated:
            self._asked.cancel()
            self._asked = None
        elif self._asked and self._asked.done():
            self._outlook = self._outlook or self._ask_coach(self._asked.result())
            if not self._outlook.done():
                return False
            self._give(self._asked.result(), self._outlook.result())
            self._asked = None
        elif self.steps and (
            outdated or client.rules_refusal(self.steps, redraft=client.status.secret)
        ):
            self.steps = None
        else:
            return False
        return True

    def _position(self) -> object:
        client, status = self._client, self._client.status
        if client.rules.race or status.outcome:
            return status.outcome
        if status.secret:
            return status.viewer, status.bare_view if status.draft else status.view
        return status.position

    def _give(self, steps: Steps, chance: float | None = None) -> None:
        view, words = self._view_before_draft(), self._client.words
        chance = 1 if chance is None else chance
        key = "hint.lost" if chance < LOST else "hint.behind" if chance < BEHIND else "hint.text"
        move, why = words.move(view, steps), words.why(view, steps)
        self.steps = steps
        self._advice = words.say(key, move=move, why=why, chance=words.phrases.percent(chance))
