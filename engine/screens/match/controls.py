"""The bar's buttons and the menu, in a game being played."""

from collections.abc import Callable
from functools import partial

from engine.catalogue.words import Prompt
from engine.core.rules import Seat
from engine.host.messages import Resign, SkipToEnd
from engine.screens.match.hints import Hints
from engine.screens.match.pause import PauseMenu
from engine.screens.match.results import Ending
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.table.board import Board
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.ui.input.commands import Command


class GameControls(Overlay):
    def __init__(
        self, shell: Shell, scene: TableScene, hints: Hints, ending: Ending, typed_seed: int | None
    ) -> None:
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._hints, self._ending, self._typed_seed = hints, ending, typed_seed
        self._watching = False
        self.make_menu: Callable[..., PauseMenu] = PauseMenu
        self.ask_hint: Callable[[], None] = hints.ask

    def buttons(self) -> list[BarButton]:
        client, status, hints = self._client, self._client.status, self._hints
        rules = BarButton("rules", "rules", self.open_rules, Command.RULES)
        shown = not client.frames  # the bar must not tell the end before the table does
        if shown and status.outcome:
            return [BarButton("results", "crown", self._ending.open_results), rules]
        self._watching = (shown or self._watching) and self._all_out and not client.rules.race
        if self._watching:
            skip = partial(client.send, SkipToEnd())
            return [
                BarButton("skip", "bolt", skip, None, not status.skipping),
                BarButton("leave", "cross", self.leave),
                rules,
            ]
        hint = BarButton(
            "hint", "hint", self.ask_hint, Command.HINT, self._scene.live and not hints.thinking
        )
        if client.rules.race:
            return [BarButton("pause", "pause", self.back, Command.PAUSE), hint, rules]
        return [BarButton("undo", "undo", self.undo, Command.UNDO, status.may_undo), hint, rules]

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        skipping = self._client.status.skipping
        return Prompt(None, self._client.words.say("play.skipping")) if skipping else usual

    def back(self) -> None:
        client, seat = self._client, self._client.status.near
        may_resign = seat in client.humans and not client.status.outcome
        resign = partial(self.resign, seat) if may_resign else None
        seed = client.record.setup.seed if client.record else self._typed_seed
        menu = self.make_menu(self._shell, client, seed, self.open_rules, resign, self.leave)
        self._shell.director.push(menu)

    def open_rules(self) -> None:
        RuleBookScreen.open(self._shell, self._client.edition, self._client.rules.terms.options)

    def undo(self) -> None:
        self._client.undo()
        self._hints.steps = None
        self._shell.director.sounds.play("slide")
        self._scene.pacer.moved()
        self._scene.follow()

    def resign(self, seat: Seat) -> None:
        self._client.send(Resign(seat))
        self._scene.follow()

    def leave(self) -> None:
        """A game that is lost already is put away, and not offered to be continued."""
        if self._all_out and not self._client.status.outcome:
            for seat in self._client.humans:
                self._client.send(Resign(seat))
        self._shell.director.unwind(ABOVE_LOBBY)

    @property
    def _all_out(self) -> bool:
        return all(seat in self._client.status.out for seat in self._client.humans)
