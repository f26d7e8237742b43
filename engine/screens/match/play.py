"""A game being played: the opponents move, it saves itself, and it ends in the results."""

from dataclasses import replace
from pathlib import Path
from typing import Final

from engine.catalogue.edition import Edition
from engine.catalogue.setup import Setup, new_seed
from engine.catalogue.words import Prompt
from engine.core.match import Match
from engine.core.rules import ONLOOKER, Event, Steps
from engine.host.autosave import Autosave
from engine.screens.match.count_in import CountIn
from engine.screens.match.handover import AnyoneRespond, Curtain
from engine.screens.match.pause import PauseMenu
from engine.screens.match.replay import ReplayScene
from engine.screens.match.results import Door, ResultsScreen
from engine.screens.match.review import ReviewScreen
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile
from engine.table.board import Redraft
from engine.table.furniture import Countdown, draw_advice
from engine.table.hints import Hints
from engine.table.scene import HURRY, BarButton, TableScene
from engine.table.session import Session
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.events import Input, Interrupted, Key
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop

_RESULTS_AFTER_MS: Final = 700


def start_game(shell: Shell, edition: Edition, setup: Setup) -> None:
    shell.director.replace(PlayScene.new(shell, edition, setup), keep=ABOVE_LOBBY)


def play_on(shell: Shell, save: Save, slot: SaveFile | None = None) -> None:
    """From where a stored game stands; without its slot, as a new game."""
    session = Session(save.edition, save.setup, save.deal(), shell.thinker)
    session.resume(save)
    slot = slot or shell.saved_games.new_slot(save.heading.game)
    shell.director.replace(PlayScene(shell, session, slot), keep=ABOVE_LOBBY)


def continue_game(shell: Shell, path: Path) -> bool:
    """Gives whether it could be opened; if not, the player has been told why."""
    slot = shell.saved_games.claim(path)
    save = shell.saved_games.open(path) if slot else None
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
    def __init__(self, shell: Shell, session: Session, slot: SaveFile | None) -> None:
        super().__init__(shell.director, session, shell.preferences(session.edition.game))
        self.shell = shell
        self.autosave = Autosave(session.match, session.save, slot, shell.statistics)
        self.hints = Hints(session, self.table)
        self.count_in = CountIn(shell.director.sounds)
        self.finished = False
        self._covered = self._watching = False
        self._read_settings()
        self.put_back()  # a race may have been left with a card in the hand
        self._take_up_the_race()

    @classmethod
    def new(cls, shell: Shell, edition: Edition, setup: Setup) -> "PlayScene":
        session = Session(edition, setup, Match(edition.rules(setup), setup.seed), shell.thinker)
        # With no human there is nothing to continue, and the seed gives the game again.
        return cls(
            shell, session, shell.saved_games.new_slot(edition.game.id) if setup.humans else None
        )

    @property
    def slot(self) -> SaveFile | None:
        return self.autosave.slot

    @property
    def counting_in(self) -> bool:
        return self.count_in.count > 0 and self._racing

    @property
    def _racing(self) -> bool:
        return self.match.rules.race and bool(self.session.humans) and not self.match.outcome

    def bar_buttons(self) -> list[BarButton]:
        session = self.session
        rules = BarButton("rules", "rules", self.open_rules, "f1")
        shown = not session.port.frames  # the bar must not tell the end before the table does
        if shown and self.match.outcome:
            return [BarButton("results", "crown", self.open_results), rules]
        if (shown or self._watching) and session.humans_are_out and not self.match.rules.race:
            self._watching = True
            skip = BarButton("skip", "bolt", session.skip_to_the_end, None, not session.skipping)
            return [skip, BarButton("leave", "cross", self.leave), rules]
        hint = BarButton(
            "hint", "hint", self.ask_for_hint, "h", self.live and not self.hints.thinking
        )
        if self.match.rules.race:
            return [BarButton("pause", "pause", self.back, "p"), hint, rules]
        return [BarButton("undo", "undo", self.undo, "ctrl+z", session.can_undo), hint, rules]

    def advance(self, ms: int) -> None:
        session, match = self.session, self.match
        if self.hints.update():
            self.arrange()
        if match.outcome:
            if not self.finished and self.settled and self.hold_ms < -_RESULTS_AFTER_MS:
                self.open_results()
        elif match.rules.race:
            session.run_race(ms)
            if self.live and self.table.nudges(session.port.view()) and not self.hints.steps:
                self.ask_for_hint()
                self.arrange()
        else:
            match.clock += ms
            if not session.port.frames:
                self._take_turns()

    def update(self, ms: int) -> bool:
        if self.counting_in:
            return self.count_in.update(ms)
        changed = super().update(ms)
        self.autosave.keep()
        if self.hold_ms < 0 and not self.match.rules.race:
            self.shell.thinker.warm_up()  # once the deal has been seen, so as not to slow it
        return changed

    def handle(self, event: Input) -> None:
        if not self.counting_in or event in (Key("escape"), Key("p")):
            super().handle(event)
        if event == Interrupted(focus_lost=True) and self._racing:
            self.back()

    def send(self, move: Steps | Redraft) -> None:
        hinted = self.hints.steps
        super().send(move)
        self.hints.follow(move)
        if self.hints.steps != hinted:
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
        return self.hints.steps

    def draw(self, canvas: Canvas) -> None:
        if self._covered and self.match.rules.race and not self.match.outcome:
            canvas.put(Backdrop(), self.director.area)  # no studying the cards in a pause
        elif self.counting_in:
            canvas.put(Backdrop(), self.director.area)
            canvas.put(Countdown(self.count_in.count), Box.around(self.room.centre, 180))
        else:
            super().draw(canvas)

    def draw_guides(self, canvas: Canvas) -> None:
        super().draw_guides(canvas)
        if advice := self.hints.text:
            draw_advice(canvas, advice, self.room)

    def back(self) -> None:
        session, match = self.session, self.match
        seat = session.seating.near
        may_resign = seat in session.humans and not match.outcome
        resign = (lambda: self.resign(seat)) if may_resign else None
        menu = PauseMenu(self.shell, session, self.open_rules, resign, self.leave)
        self.director.push(menu)

    def pause(self) -> None:
        self._covered = True
        self.autosave.keep()

    def resume(self) -> None:
        self._covered = False
        self._read_settings()
        self._take_up_the_race()
        super().resume()

    def close(self) -> None:
        self.autosave.keep(now=True)
        self.abandon()

    def abandon(self) -> None:
        self.session.stop_thinking()
        self.autosave.release()

    def open_rules(self) -> None:
        RuleBookScreen.open(self.shell, self.session.edition)

    def undo(self) -> None:
        self.session.undo()
        self.hints.steps, self.hold_ms = None, 0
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
        if not self.hints.ask():
            self.director.notify(self.words.say("hint.none"), ms=2500)

    def open_results(self) -> None:
        shell, session, save = self.shell, self.session, self.session.save()
        setup, edition = session.setup, session.edition
        first = (setup.first + 1) % len(setup.players) if edition.game.has_first else 0
        again = replace(setup, first=first, seed=new_seed(), seed_typed=False)
        doors = [
            Door("again", "play", lambda: start_game(shell, edition, again)),
            Door("same_deal", "undo", lambda: start_game(shell, edition, setup)),
            Door("replay", "clock", lambda: self.director.push(watch_replay(shell, save))),
        ]
        if not edition.game.race:
            doors.append(Door("review", "stats", lambda: self.director.push(review(shell, save))))
        self.director.push(ResultsScreen(shell, session, doors, announce=not self.finished))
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

    def _take_up_the_race(self) -> None:
        if self._racing and self.match.clock > 0:
            self.count_in.start()

    def _read_settings(self) -> None:
        self.animation_speed = self.shell.settings.animation_speed / 100
        self.opponent_speed = self.shell.settings.opponent_speed / 100
