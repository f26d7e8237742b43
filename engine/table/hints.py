"""A good move for the player, from their own view, kept up for as long as it holds."""

from concurrent.futures import Future

from engine.core.chance import Rng
from engine.core.rules import Steps
from engine.table.board import Redraft
from engine.table.session import Session
from engine.table.table import AnyTable


class Hints:
    def __init__(self, session: Session, table: AnyTable) -> None:
        self.steps: Steps | None = None
        self._session, self._table = session, table
        self._asked: Future[Steps] | None = None
        self._advice = ""
        self._given_for: object = None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    @property
    def text(self) -> str | None:
        if self._asked:
            return self._session.words.say("hint.thinking")
        return self._advice if self.steps else None

    def ask(self) -> bool:
        """False if there is no move to suggest."""
        session, port, rules = self._session, self._session.port, self._session.match.rules
        self._given_for = self._position()
        steps = self._table.hint(session.view)
        if steps is None and rules.race:
            racer = session.edition.game.levels["hard"](rules, port.viewer, Rng("hint"))
            steps = tuple(filter(None, [racer.plan(port.view(), port.legal()).action]))
        if steps is None:
            self._asked = session.opponents.ask(port.viewer, "hard")
        elif steps:
            self._give(steps)
        return steps != ()

    def update(self) -> bool:
        """Takes an answer that has come, or drops a hint that has gone stale. Gives whether."""
        if not (self._asked or self.steps):
            return False
        port, outdated = self._session.port, self._given_for != self._position()
        refusal = port.draft_refusal if self._session.match.secret else port.refusal
        if self._asked and (outdated or self._asked.done()):
            asked, self._asked = self._asked, None
            if not outdated:
                self._give(asked.result())
        elif self.steps and (outdated or refusal(self.steps)):
            self.steps = None
        else:
            return False
        return True

    def follow(self, move: Steps | Redraft) -> None:
        """After the player's move. A hint of several steps stays up while it is being followed,
        and one for secret orders whatever is drafted."""
        if self.steps and not (isinstance(move, Redraft) and self._session.match.secret):
            self.steps = (self.steps[1:] or None) if move == self.steps[:1] else None
            self._given_for = self._position()

    def _position(self) -> object:
        match, port = self._session.match, self._session.port
        draft = None if match.secret else port.draft
        return port.viewer, draft, None if match.rules.race else port.position

    def _give(self, steps: Steps) -> None:
        view, words = self._session.port.view(), self._session.words
        move, why = words.move(view, steps), words.why(view, steps)
        self.steps, self._advice = steps, words.say("hint.text", move=move, why=why)
