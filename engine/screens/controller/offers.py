"""What each of the controller's buttons would do on a page just now."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from engine.screens.controller.cursor import Cursor, is_holding, piece_at
from engine.screens.controller.keyboard import ScreenKeyboard
from engine.screens.controller.zones import jump
from engine.table.board_scene import BoardScene
from engine.table.scene import TableScene
from engine.ui.input import buttons, keymap, scheme
from engine.ui.input.commands import AnyCommand, Command
from engine.ui.input.events import Wheeled
from engine.ui.widgets.page import Page

# For commands that a page takes with no button to name them.
_WORDS: Final[dict[AnyCommand, str]] = {
    Command.PAGE_UP: "earlier",
    Command.PAGE_DOWN: "later",
    Command.LOG: "log",
    Command.SPEED: "speed",
}
_SHOULDERS: Final = {"lb": (-1, Command.PREVIOUS), "rb": (1, Command.NEXT)}
_TRIGGERS: Final = {"lt": (1, "earlier"), "rt": (-1, "later")}


class ButtonUse(NamedTuple):
    label: str
    act: Callable[[], object]
    enabled: bool = True  # a disabled one is still made, so that the page can say why not
    lift: Callable[[], object] | None = None  # instead, while the stick is pulled down


class Offers:
    def __init__(self, page: Page, cursor: Cursor, say: Callable[..., str]) -> None:
        self._page, self._cursor, self._say = page, cursor, say
        self._focused, self._holding = page.focused, is_holding(page)
        self._piece = piece_at(page, page.focus_key)

    def all(self) -> dict[str, ButtonUse]:
        """By button."""
        page = self._page
        if word := self._interruption():
            return dict.fromkeys(("a", "b", *buttons.COMMANDS), self._plain(word, Command.BACK))
        offers = {"a": self._confirm(), "b": self._back()}
        if isinstance(page, ScreenKeyboard):
            for button, (word, act) in page.shortcuts.items():
                offers[button] = ButtonUse(
                    self._say(f"pad.keyboard.{word}"), partial(self._edit, act)
                )
            return offers
        for button in (*_SHOULDERS, *buttons.COMMANDS):
            if found := list(self._candidates(button)):
                offers[button] = max(found, key=lambda offer: offer.enabled)
        return offers

    def _interruption(self) -> str | None:
        """What any button does, while something lies over the whole table."""
        page = self._page
        if isinstance(page, TableScene) and page.staging.moment:
            return "skip"
        return "close" if isinstance(page, BoardScene) and page.inspected else None

    def _confirm(self) -> ButtonUse:
        page, focused, piece = self._page, self._focused, self._piece
        if focused and focused.field:
            keyboard = partial(
                ScreenKeyboard, page.director, self._say, focused.field, focused.label
            )
            return ButtonUse(self._does("type"), lambda: page.director.push(keyboard()))
        word, enabled = "choose", focused is not None
        if self._holding:
            word = "put_down"
        elif piece and piece.tap is None:
            word = "pick_up" if piece.movable else "inspect"
        elif not focused and isinstance(page, TableScene) and page.waiting:
            word, enabled = "hurry", not page.client.status.outcome
        return ButtonUse(self._does(word), partial(page.director.handle, Command.CONFIRM), enabled)

    def _back(self) -> ButtonUse:
        page = self._page
        playing = isinstance(page, TableScene) and not page.client.playback
        pauses = playing and isinstance(page, TableScene) and page.board.escape is None
        return self._plain(
            "put_back" if self._holding else "menu" if pauses else "back", Command.BACK
        )

    def _candidates(self, button: str) -> Iterator[ButtonUse]:
        """The first that is enabled wins."""
        page = self._page
        for own in scheme.now.own:
            if own.button == button and (offer := self._offer(keymap.command_for(own.key))):
                yield offer
        for command in buttons.COMMANDS.get(button, ()):
            if offer := self._offer(command):
                yield offer
        if button in _SHOULDERS:
            by, command = _SHOULDERS[button]
            zone = ButtonUse(self._does("zone"), partial(jump, page, self._cursor, by))
            yield self._plain("target", command) if self._holding else zone
        elif button in _TRIGGERS and type(page).wheel is not Page.wheel:
            step, word = _TRIGGERS[button]
            paged = any(control.role == "next" for control in page.sheet.controls)
            yield ButtonUse(
                self._does(word), partial(page.director.handle, Wheeled(step, step)), paged
            )
        elif button == "menu" and (menu := page.find("menu")):
            yield ButtonUse(self._does("menu"), partial(page.activate, menu))

    def _offer(self, command: AnyCommand) -> ButtonUse | None:
        page, reaches = self._page, partial(keymap.reaches, command)
        if isinstance(page, BoardScene) and (offer := self._on_board(page, command)):
            return offer
        bound = [control for control in page.sheet.controls if any(map(reaches, control.hotkeys))]
        if command is Command.CONFIRM:
            bound = bound or [c for c in page.sheet.controls if c.key == page.default]
            if self._holding:
                return None
        if control := max(bound, key=lambda control: control.enabled, default=None):
            return ButtonUse(control.label, partial(self._send, command), control.enabled)
        if command in _WORDS and any(map(reaches, page.sheet.hotkeys)):
            return self._plain(_WORDS[command], command)
        return None

    def _on_board(self, page: BoardScene, command: AnyCommand) -> ButtonUse | None:
        board, piece, reaches = page.board, self._piece, partial(keymap.reaches, command)
        if command is Command.INSPECT:
            return self._plain("inspect", command) if piece or self._holding else None
        if command is Command.PICK_UP:
            both = piece and piece.movable and piece.tap is not None
            return self._plain("pick_up", command) if both else None
        send = partial(self._send, command)
        zone = next((zone for zone in board.zones if reaches(zone.hotkey)), None)
        if zone and isinstance(page, TableScene) and page.race:
            # Whatever its pile holds, so that a quick hand never sets off something else.
            lift = partial(self._send, keymap.picking_up(command))
            word = "put_down" if self._holding else "play"
            return ButtonUse(self._does(word), send, lift=None if self._holding else lift)
        if zone and zone in page.hand.verdicts:
            return ButtonUse(zone.label, send)
        tapped = next((p for p in reversed(board.pieces.values()) if reaches(p.hotkey)), zone)
        if tapped and tapped.tap is not None and not self._holding:
            return ButtonUse(tapped.label, send, page.refusal(tapped.tap) is None)
        return None

    def _plain(self, word: str, command: AnyCommand) -> ButtonUse:
        return ButtonUse(self._does(word), partial(self._send, command))

    def _does(self, word: str) -> str:
        return self._say(f"pad.does.{word}")

    def _send(self, command: AnyCommand) -> None:
        """Past the focus, where that would take the command for itself."""
        if self._page.typing_in or command is Command.CONFIRM:
            self._page.focus_key = None
        self._page.director.handle(command)

    def _edit(self, act: Callable[[], object]) -> None:
        act()
        if self._page in self._page.director.stack:
            self._page.arrange()
