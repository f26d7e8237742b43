"""Follows which device is in use and which game is being played, so that the prompts are true."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Final

from engine.catalogue.library import Library
from engine.ui.draw.canvas import Canvas
from engine.ui.input import scheme
from engine.ui.input.bindings import tidied
from engine.ui.input.controller import PadEvent, Plugged, Push, Unplugged
from engine.ui.input.events import NOWHERE, Interrupted, Moved
from engine.ui.input.pilot import Pilot
from engine.ui.input.scheme import Family, Scheme
from engine.ui.window import AppWindow

if TYPE_CHECKING:
    from engine.screens.controller.steering import Steering

_NOTICE: Final = "controller"
_NOTICE_MS: Final = 4000


class Switchboard(Pilot):
    def __init__(
        self, window: AppWindow, library: Library, keys: Callable[[], Mapping[str, str]]
    ) -> None:
        self.steering: Steering | None = None  # while a controller is what was last used
        self._window, self._director, self._library, self._keys = (
            window,
            window.director,
            library,
            keys,
        )
        self._untouched = True  # nothing at all has been used yet
        self._scheme = scheme.now = self._current()

    def handle(self, event: PadEvent) -> None:
        match event:
            case Plugged(family) if self._untouched:
                self._use(family)
            case Plugged():
                self._notify("pad.plugged_in", good=True)
            case Unplugged(last_used) if last_used and self.steering:
                self._director.handle(Interrupted(focus_lost=True))  # which pauses a race
                self.stand_down(for_pointer=False)
                self._notify("pad.unplugged", good=False)
            case Unplugged():
                self._director.withdraw(_NOTICE)
            case Push(_, family):
                self._untouched = False
                steering = self._use(family)
                self.follow()
                steering.push(event)
        self.follow()

    def stand_down(self, *, for_pointer: bool) -> None:
        steering, self.steering, self._untouched = self.steering, None, False
        if steering:
            steering.let_go(for_pointer=for_pointer)
            self.follow()

    def follow(self) -> bool:
        before, steering = self._scheme, self.steering
        self._scheme = scheme.now = now = self._current()
        self._library.translator.on_controller = steering is not None
        self._window.set_footer(steering.footer if steering else 0)
        recaptioned = before != now and bool(before.pad or now.pad or before.chosen or now.chosen)
        if recaptioned and self._director.stack:
            self._director.top.arrange()
        return bool(steering and steering.follow()) or recaptioned

    def draw_ground(self, canvas: Canvas) -> None:
        if self.steering:
            self.steering.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self.steering:
            self.steering.draw(canvas)

    def _current(self) -> Scheme:
        chosen, pad = tidied(self._keys()), self.steering.family if self.steering else None
        screen = next((scene for scene in reversed(self._director.stack) if scene.covers), None)
        game = screen.playing if screen else None
        return Scheme(chosen, game.id, game.keys, pad) if game else Scheme(chosen, pad=pad)

    def _say(self, key: str, /, **facts: object) -> str:
        return self._library.phrases.say(key, **facts)

    def _notify(self, key: str, *, good: bool) -> None:
        self._director.withdraw(_NOTICE)
        self._director.notify(self._say(key), _NOTICE_MS, good=good, kind=_NOTICE)

    def _use(self, family: Family) -> "Steering":
        from engine.screens.controller.steering import Steering  # late: it knows the table

        if self.steering is None:
            self._director.withdraw(_NOTICE)
            self._director.handle(Interrupted())  # the mouse may be in mid-drag
            self._director.handle(Moved(NOWHERE))
            self.steering = Steering(self._director, self._say, family, shown=self._untouched)
        self.steering.family = family
        return self.steering
