"""A game being played: the opponents move, it saves itself, and it ends in the results."""

import secrets
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import Final

from engine.catalogue.edition import Edition
from engine.catalogue.game import LEVELS
from engine.catalogue.setup import Setup
from engine.catalogue.words import Prompt
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import ONLOOKER, Event, Outcome, Steps
from engine.screens.handover import AnyoneRespond, Curtain
from engine.screens.pause import PauseMenu
from engine.screens.replay import ReplayScene
from engine.screens.results import Door, Results
from engine.screens.review import ReviewScreen
from engine.screens.rulebook import RuleBookScreen
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.save import Save
from engine.storage.shelf import Slot
from engine.storage.statistics import Played
from engine.table.board import Redraft
from engine.table.furniture import draw_advice
from engine.table.scene import HURRY, BarButton, TableScene
from engine.table.session import Session
from engine.ui.canvas import Canvas
from engine.ui.dialog import Answer, Dialog
from engine.ui.inputs import Input, Interrupted
from engine.ui.looks import Backdrop

_RACE_SAVE_MS: Final = 150  # a race's clock and queue change even while nobody moves
_RESULTS_AFTER_MS: Final = 700


def start_game(shell: Shell, edition: Edition, setup: Setup) -> None:
    shell.director.replace(PlayScene.new(shell, edition, setup), keep=ABOVE_LOBBY)


def play_on(shell: Shell, save: Save, slot: Slot | None = None) -> None:
    """From where a stored game stands; without its slot, as a new game."""
    session = Session(save.edition, save.setup, save.deal(), shell.thinker)
    session.resume(save)
    slot = slot or shell.shelf.new_slot(save.heading.game)
    shell.director.replace(PlayScene(shell, session, slot), keep=ABOVE_LOBBY)


def continue_game(shell: Shell, path: Path) -> bool:
    """Gives whether it could be opened; if not, the player has been told why."""
    slot = shell.shelf.claim(path)
    save = shell.shelf.open(path) if slot else None
    if slot and save:
        play_on(shell, save, slot)
    elif slot:
        slot.release()
    return save is not None


def watch_replay(shell: Shell, save: Save) -> ReplayScene:
    return ReplayScene(shell, save, play_on)


def review(shell: Shell, save: Save) -> ReviewScreen:
    return ReviewScreen(shell, save, lambda: watch_replay(shell, save))


class PlayScene(TableScene):
    def __init__(self, shell: Shell, session: Session, slot: Slot | None) -> None:
        super().__init__(shell.director, session, shell.preferences(session.edition.game))
        self.shell, self.slot = shell, slot
        self.finished = False
        self._saved = (-1, 0)  # the match's changes and clock, as last saved
        self._asked: Future[Steps] | None = None
        self._hint: Steps | None = None
        self._hint_for: object = None
        self._advice = ""
        self._covered = False
        self._read_settings()
        self.put_back()  # a race may have been left with a card in the hand

    @classmethod
    def new(cls, shell: Shell, edition: Edition, setup: Setup) -> "PlayScene":
        session = Session(edition, setup, Match(edition.rules(setup), setup.seed), shell.thinker)
        # With no human there is nothing to continue, and the seed gives the game again.
        return cls(shell, session, shell.shelf.new_slot(edition.game.id) if setup.humans else None)

    def bar_buttons(self) -> list[BarButton]:
        session = self.session
        rules = BarButton("rules", "rules", self.open_rules, "f1")
        if self.match.outcome:
            return [BarButton("results", "crown", self.open_results), rules]
        if session.humans_are_out and not self.match.rules.race:
            skip = BarButton("skip", "bolt", session.skip_to_the_end, None, not session.skipping)
            return [skip, BarButton("leave", "cross", self.leave), rules]
        hint = BarButton("hint", "hint", self.ask_for_hint, "h", self.live and not self._asked)
        if self.match.rules.race:
            return [BarButton("pause", "pause", self.back, "p"), hint, rules]
        return [BarButton("undo", "undo", self.undo, "ctrl+z", session.can_undo), hint, rules]

    def advance(self, ms: int) -> None:
        session, match = self.session, self.match
        self._follow_hint()
        if match.outcome:
            if not self.finished and self.settled and self.hold_ms < -_RESULTS_AFTER_MS:
                self.open_results()
        elif match.rules.race:
            session.run_race(ms)
            if self.live and self.table.nudges(session.port.view()) and not self._hint:
                self.ask_for_hint()
                self.arrange()
        else:
            match.clock += ms
            if not session.port.frames:
                self._take_turns()

    def update(self, ms: int) -> bool:
        changed = super().update(ms)
        self._keep()
        if self.hold_ms < 0 and not self.match.rules.race:
            self.shell.thinker.warm_up()  # once the deal has been seen, so as not to slow it
        return changed

    def handle(self, event: Input) -> None:
        super().handle(event)
        racing = self.match.rules.race and self.session.humans and not self.match.outcome
        if event == Interrupted(focus_lost=True) and racing:
            self.back()

    def send(self, move: Steps | Redraft) -> None:
        if isinstance(move, Redraft) and self.match.secret:
            super().send(move)  # a hint for secret orders holds, whatever is drafted
            return
        # A hint of several steps stays up while it is being followed.
        rest = self._hint[len(move) :] if self._hint and move == self._hint[:1] else None
        self._hint = None
        super().send(move)
        if rest:
            self._hint, self._hint_for = rest, self._position()
            self.arrange()

    def after_showing(self, event: Event) -> None:
        if len(self.session.humans) > 1 and self.table.gathers(event):
            self.session.port.viewer = ONLOOKER  # so that the curtain falls again afterwards
            say = self.words.say
            answers = [Answer(say("curtain.go_on"), tone="primary")]
            dialog = Dialog(self.director, say("curtain.gather"), [say("curtain.all_in")], answers)
            self.director.push(dialog)

    def prompt(self) -> Prompt:
        if self.session.skipping:
            return Prompt(None, self.words.say("play.skipping"))
        return super().prompt()

    def guide(self) -> Steps | None:
        return self._hint

    def draw(self, canvas: Canvas) -> None:
        if self._covered and self.match.rules.race and not self.match.outcome:
            canvas.put(Backdrop(), self.director.area)  # no studying the cards in a pause
        else:
            super().draw(canvas)

    def draw_guides(self, canvas: Canvas) -> None:
        super().draw_guides(canvas)
        if self._asked:
            draw_advice(canvas, self.words.say("hint.thinking"), self.room)
        elif self._hint:
            draw_advice(canvas, self._advice, self.room)

    def back(self) -> None:
        session, match = self.session, self.match
        seat = session.seating.near
        may_resign = seat in session.humans and not match.outcome
        resign = (lambda: self.resign(seat)) if may_resign else None
        menu = PauseMenu(self.shell, session, self.open_rules, resign, self.leave)
        self.director.push(menu)

    def pause(self) -> None:
        self._covered = True
        self._keep()

    def resume(self) -> None:
        self._covered = False
        self._read_settings()
        super().resume()

    def close(self) -> None:
        self._keep(now=True)
        self.abandon()

    def abandon(self) -> None:
        self.session.stop_thinking()
        if self.slot:
            self.slot.release()

    def open_rules(self) -> None:
        RuleBookScreen.open(self.shell, self.session.edition)

    def undo(self) -> None:
        self.session.undo()
        self._hint, self.hold_ms = None, 0
        self.director.sounds.play("slide")

    def resign(self, seat: int) -> None:
        self.session.resign(seat)
        self.arrange()

    def leave(self) -> None:
        """A game that is lost already is put away, and not offered to be continued."""
        if self.session.humans and self.session.humans_are_out and not self.match.outcome:
            for seat in self.session.humans:
                self.session.resign(seat)
        self.director.unwind(ABOVE_LOBBY)

    def ask_for_hint(self) -> None:
        session, port = self.session, self.session.port
        self._hint_for = self._position()
        steps = self.table.hint(session.view)
        if steps is None and self.match.rules.race:
            racer = session.edition.game.levels["hard"](self.match.rules, port.viewer, Rng("hint"))
            steps = tuple(filter(None, [racer.plan(port.view(), port.legal()).action]))
        if steps is None:
            self._asked = session.opponents.ask(port.viewer, "hard")
        elif steps:
            self._show_hint(steps)
        else:
            self.director.notify(self.words.say("hint.none"), ms=2500)

    def open_results(self) -> None:
        shell, session, save = self.shell, self.session, self.session.save()
        setup, edition = session.setup, session.edition
        first = (setup.first + 1) % len(setup.players) if edition.game.has_first else 0
        again = replace(setup, first=first, seed=secrets.randbelow(1_000_000))
        doors = [
            Door("again", "play", lambda: start_game(shell, edition, again)),
            Door("same_deal", "undo", lambda: start_game(shell, edition, setup)),
            Door("replay", "clock", lambda: self.director.push(watch_replay(shell, save))),
        ]
        if not edition.game.race:
            doors.append(Door("review", "stats", lambda: self.director.push(review(shell, save))))
        self.director.push(Results(shell, session, doors, announce=not self.finished))
        self.finished = True

    def _take_turns(self) -> None:
        session, seating, match = self.session, self.session.seating, self.match
        pace = self.table.pace_ms / self.opponent_speed / (HURRY if self.hurrying else 1)
        rested = self.settled and self.hold_ms <= -pace
        if session.run_opponents(paused_enough=rested, beat_ms=self.table.beat_ms):
            return
        if self.live and (window := match.window) and self.table.passes(session.port.view()):
            self.send((window.decline,))
        elif self.settled:
            seating.settle()
            if seating.curtain is not None:
                self.director.push(Curtain(self.shell, session))
            elif seating.responders:
                self.show_live_view()
                self.director.push(AnyoneRespond(self.shell, session, self.back))

    def _position(self) -> object:
        port = self.session.port
        if self.match.secret:
            return port.viewer, port.position
        return port.viewer, port.draft, None if self.match.rules.race else port.position

    def _follow_hint(self) -> None:
        outdated, port = self._hint_for != self._position(), self.session.port
        refusal = port.draft_refusal if self.match.secret else port.refusal
        if self._asked and (outdated or self._asked.done()):
            asked, self._asked = self._asked, None
            if not outdated:
                self._show_hint(asked.result())
            self.arrange()
        elif self._hint and (outdated or refusal(self._hint)):
            self._hint = None
            self.arrange()

    def _show_hint(self, steps: Steps) -> None:
        view, words = self.session.port.view(), self.words
        self._advice = words.say(
            "hint.text", move=words.move(view, steps), why=words.why(view, steps)
        )
        self._hint = steps

    def _read_settings(self) -> None:
        self.animation_speed = self.shell.settings.animation_speed / 100
        self.opponent_speed = self.shell.settings.opponent_speed / 100

    def _keep(self, *, now: bool = False) -> None:
        """Save, if there is anything new to save."""
        match, (changes, clock) = self.match, self._saved
        ticked = match.rules.race and match.clock - clock >= _RACE_SAVE_MS
        if self.slot is None or not (now or ticked or match.changes != changes):
            return
        self._saved = match.changes, match.clock
        if outcome := match.outcome:
            self._put_away(self.slot, outcome)
        elif match.log or match.drafts:
            self.slot.write(self.session.save())
        else:
            self.slot.discard()  # dealt and no more, or all undone

    def _put_away(self, slot: Slot, outcome: Outcome) -> None:
        setup, save = self.session.setup, self.session.save()
        if len(setup.humans) == 1 and not setup.practice:
            level = max((p.kind for p in setup.players if p.kind in LEVELS), key=LEVELS.index)
            played = Played(
                id=slot.path.stem,
                game=save.heading.game,
                level=level,
                seats=len(setup.players),
                won=setup.humans[0] in outcome.winners,
                seconds=max(self.match.clock, 0) / 1000,
                finished=save.heading.saved,
            )
            self.shell.statistics.change(lambda statistics: statistics.adding(played))
        slot.finish(save)
        slot.release()
        self.slot = None
