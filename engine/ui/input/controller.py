"""Controllers as they come and go, and their sticks and triggers as buttons."""

from dataclasses import dataclass
from typing import Final

import pygame
from pygame._sdl2 import controller

from engine.ui import sdl
from engine.ui.input.buttons import DIRECTIONS
from engine.ui.input.scheme import Family

REPEAT_AFTER_MS: Final = 350
REPEAT_EVERY_MS: Final = 110
# Shares of an axis. Between the two nothing changes, so a trembling thumb presses only once.
_PRESSED, _RELEASED = 0.55, 0.35
_TURNED: Final = 1.5  # how much further a held stick must lean another way, to change direction

_BUTTONS: Final = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "view",
    pygame.CONTROLLER_BUTTON_START: "menu",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS: Final = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt",
}
# By their two axes. The right stick's directions are `scroll_up` and so on.
_STICKS: Final = {
    (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY): "",
    (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY): "scroll_",
}
_FAMILIES: Final[dict[int, Family]] = {  # by SDL_GameControllerType
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}
EVENTS: Final = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)


@dataclass(frozen=True, slots=True)
class Push:
    button: str
    family: Family
    held: frozenset[str] = frozenset()  # all that is down on that controller


@dataclass(frozen=True, slots=True)
class Plugged:
    family: Family


@dataclass(frozen=True, slots=True)
class Unplugged:
    last_used: bool


PadEvent = Push | Plugged | Unplugged


class Controllers:
    """All that are plugged in act as one."""

    def __init__(self) -> None:
        self._open: dict[int, tuple[controller.Controller, Family]] = {}
        self._axes: dict[tuple[int, int], float] = {}
        self._down: dict[tuple[int, object], str] = {}  # by device and its part
        self._repeating: tuple[int, object] | None = None
        self._repeat_in_ms = 0
        self._last_used: int | None = None

    @staticmethod
    def start() -> None:
        """Those that are there already are then announced as if they had just been plugged in."""
        controller.init()

    def translate(self, event: pygame.event.Event) -> PadEvent | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            return self._plug_in(event.device_index)
        device = event.instance_id
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._down = {at: name for at, name in self._down.items() if at[0] != device}
            known = self._open.pop(device, None)
            return Unplugged(self._last_used == device or not self._open) if known else None
        if event.type != pygame.CONTROLLERAXISMOTION:
            pressed = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._set(device, event.button, _BUTTONS.get(event.button) if pressed else None)
        self._axes[device, event.axis] = event.value / 32767
        if trigger := _TRIGGERS.get(event.axis):
            least = _RELEASED if (device, trigger) in self._down else _PRESSED
            return self._set(device, trigger, trigger if event.value / 32767 > least else None)
        stick = next((axes for axes in _STICKS if event.axis in axes), None)
        return self._set(device, stick, self._leaning(device, stick)) if stick else None

    def repeat(self, ms: int) -> Push | None:
        """Only directions repeat, and at most once in a frame."""
        self._repeat_in_ms -= ms
        if self._repeating is None or self._repeating not in self._down or self._repeat_in_ms > 0:
            return None
        self._repeat_in_ms = REPEAT_EVERY_MS
        return self._push(*self._repeating)

    def _plug_in(self, index: int) -> Plugged | None:
        try:
            pad = controller.Controller(index)
            device = pad.as_joystick().get_instance_id()
        except pygame.error:  # it has been pulled out again already
            return None
        if device in self._open:
            return None
        self._open[device] = pad, _FAMILIES.get(sdl.controller_type(index), "xbox")
        return Plugged(self._open[device][1])

    def _leaning(self, device: int, stick: tuple[int, int]) -> str | None:
        x, y = (self._axes.get((device, axis), 0) for axis in stick)
        ways = {"left": -x, "right": x, "up": -y, "down": y}
        leans = {_STICKS[stick] + way: share for way, share in ways.items()}
        most, before = max(leans, key=leans.__getitem__), self._down.get((device, stick))
        if before and leans[before] > _RELEASED and leans[most] < leans[before] * _TURNED:
            return before
        return most if leans[most] > _PRESSED else None

    def _set(self, device: int, part: object, button: str | None) -> Push | None:
        if button is None:
            self._down.pop((device, part), None)
            return None
        if self._down.get((device, part)) == button:
            return None
        self._down[device, part], self._last_used = button, device
        repeats = button.removeprefix("scroll_") in DIRECTIONS
        self._repeating, self._repeat_in_ms = (device, part) if repeats else None, REPEAT_AFTER_MS
        return self._push(device, part)

    def _push(self, device: int, part: object) -> Push:
        held = frozenset(name for at, name in self._down.items() if at[0] == device)
        family = self._open[device][1] if device in self._open else "xbox"
        return Push(self._down[device, part], family, held)
