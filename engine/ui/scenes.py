"""Scenes, and the stack that they stand in."""

import gc
from collections.abc import Callable, Hashable, Sequence
from typing import Final

import pygame

from engine.catalogue.game import Game
from engine.ui.draw.canvas import Canvas, Stamp
from engine.ui.easing import ease_out
from engine.ui.geometry import Box
from engine.ui.input.events import NOWHERE, Input, Interrupted, Moved, Pressed
from engine.ui.music import LOBBY
from engine.ui.notices import NOTICE_MS, Gather, Notices
from engine.ui.sound import Sounds
from engine.ui.theme import INK, MINT, STRONG, WARNING
from engine.ui.widgets.looks import VEIL, Pill

FADE_MS: Final = 180

# Calls what it is given: at once, or when the player has agreed, or never if they think again.
Guard = Callable[[Callable[[], None]], None]


class Scene:
    """One screen or dialog. Time is passed in, never read, so tests can run a fake clock."""

    covers = True  # false for a dialog, through which the scene below shows
    veils = True  # whether what shows through is darkened
    cuts = False  # it appears with no fade, since what was on the screen must go at once
    binds_keys = False  # it is given each key by its name, and not as the command that it means
    music: str | None = None  # the loop that plays while it is open, if not that of the scene below

    def __init__(self, director: "Director") -> None:
        self.director = director

    @property
    def least_size(self) -> tuple[float, float]:
        """In units. While a scene that needs more than the window has is open, units shrink."""
        return 0, 0

    @property
    def plays_on(self) -> bool:
        """Whether it is updated under other scenes too, as a game that others are playing is."""
        return False

    def arrange(self) -> None:
        """Lay out for `director.area`: on opening, and after the window has changed."""

    def reword(self) -> None:
        """The language has changed: let go of any text that was kept. `arrange` follows."""

    @property
    def playing(self) -> Game | None:
        """The game whose own keys work here."""
        return None

    @property
    def typing_in(self) -> Box | None:
        """The text field that has the focus. Text input is on only while there is one."""
        return None

    def handle(self, event: Input) -> None: ...

    def update(self, ms: int) -> bool:
        """For the top scene, and any that `plays_on`. Gives whether it now looks different."""
        return False

    def draw(self, canvas: Canvas) -> None: ...

    def pause(self) -> None:
        """Another scene has been put on top."""

    def resume(self) -> None:
        """It is on top again."""

    def before_leaving(self, go_on: Callable[[], None]) -> None:
        """A `Guard`, for work that would be lost: the window is to close, or a file to open."""
        go_on()

    def close(self) -> None:
        """It has left the stack for good."""

    def recover(self) -> bool:
        """After an error: gives whether it has shut out a cause that came from outside."""
        return False

    def abandon(self) -> None:
        """In place of `close`, after an error: let go of what is held, and trust no state."""


class Director:
    """Every change of the stack cross-fades from the picture that was on the screen."""

    def __init__(self, sounds: Sounds, gather: Gather) -> None:
        self.sounds = sounds
        self.area = Box(0, 0, 1280, 720)
        self.zoom = 1.0  # below 1 while the units are shrunk
        self.zoomed: Callable[[], None] = lambda: None  # the window's, to follow that
        self._window = self.area
        self.pointer = NOWHERE
        self.reduced_motion = False
        self.text_scale = 1.0
        self.screen: pygame.Surface | None = None  # as last shown
        self.stack: list[Scene] = []
        self.closing_guards: list[Guard] = []  # asked after the scenes, before the window closes
        self.finished = False
        self._question: Scene | None = None
        self._notices, self._gather = Notices(), gather
        self._before: pygame.Surface | None = None
        self._fade_left = 0
        self._littered = False
        self._changed = True

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def music(self) -> str:
        return next((scene.music for scene in reversed(self.stack) if scene.music), LOBBY)

    def push(self, scene: Scene) -> None:
        if self.stack:
            self.top.handle(Interrupted())
            self.top.pause()
        self._open(scene)

    def pop(self) -> None:
        self._begin_fade()
        self._close_top()
        if self.stack:
            self._fit()
            self.top.resume()

    def replace(self, scene: Scene, keep: int | None = None) -> None:
        """In place of the top scene, or of all but the lowest `keep`."""
        self._close_above(len(self.stack) - 1 if keep is None else keep)
        self._open(scene)

    def unwind(self, keep: int) -> None:
        if len(self.stack) > keep:
            self._close_above(keep + 1)
            self.pop()

    def leave_scenes(self, then: Callable[[], None]) -> None:
        """Does `then` once every scene, from the top down, has agreed to be left."""
        self._ask([scene.before_leaving for scene in reversed(self.stack)], then)

    def quit(self) -> None:
        """Ends the program, unless the player is asked something and thinks again."""
        self.leave_scenes(lambda: self._ask(self.closing_guards, self.finish))

    def finish(self) -> None:
        """Ends the program with no question."""
        self.finished = True

    def notify(
        self,
        text: str,
        ms: int = NOTICE_MS,
        *,
        urgent: bool = False,
        good: bool = False,
        kind: Hashable = None,
        gather: Gather | None = None,
    ) -> None:
        """A line over whatever scene is open, which stops nothing. Any thread may call this.

        An urgent one goes before the others, and a good one does not look like a warning. Those
        of one `kind` become one line, which gives the first and counts the rest, unless `gather`
        words it otherwise.
        """
        self._notices.add(text, ms, urgent, good, kind, gather or self._gather)

    def withdraw(self, kind: Hashable) -> None:
        """The notices of this kind are no longer true."""
        self._notices.withdraw(kind)

    @property
    def notice_box(self) -> Box:
        return Box.around(self.area.at(0.5, 0), 1100, 64).moved(0, 92)

    @property
    def notices(self) -> list[str]:
        return self._notices.texts

    def resize(self, area: Box) -> None:
        self._window, self._before, self._changed = area, None, True
        self._fit()
        for scene in self.stack:
            scene.arrange()

    def reword(self) -> None:
        self._changed = True
        for scene in self.stack:
            scene.reword()
            scene.arrange()

    def handle(self, event: Input) -> None:
        if isinstance(event, Moved | Pressed):
            self.pointer = event.point
        self._changed = True
        if self.stack:
            self.top.handle(event)

    def update(self, ms: int) -> bool:
        """Whether there is anything new to draw."""
        if self._littered:
            # A closed screen's pictures hang in reference cycles, and the collector, which counts
            # objects and not bytes, would leave a hundred megabytes of them lying.
            self._littered = False
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        changed = False
        for scene in [scene for scene in self.stack[:-1] if scene.plays_on]:
            changed |= scene.update(ms) and scene is self._floor
        changed |= bool(self.stack) and self.top.update(ms)
        if self._before:
            self._fade_left -= ms
            self._before = self._before if self._fade_left > 0 else None
            changed = True
        changed |= self._notices.update(ms)
        changed, self._changed = changed or self._changed, False
        return changed

    def draw(self, canvas: Canvas) -> None:
        self._floor.draw(canvas)
        if self._floor is not self.top:
            canvas.put(VEIL, self.area, alpha=self.top.veils)
            self.top.draw(canvas)
        if shown := self._notices.shown:
            text, good = shown
            fill, icon = (MINT, "check") if good else (WARNING, "warning")
            look = Pill(text, fill, STRONG.ink(INK), icon, lines=3)
            canvas.put(look, self.notice_box)
        if self._before:
            canvas.take_off()
            faint = round(255 * (1 - ease_out(1 - self._fade_left / FADE_MS)))
            canvas.stamps.append(Stamp(self._before, (0, 0, *self._before.size), faint))

    @property
    def _floor(self) -> Scene:
        """The scene that fills the window, under any dialog."""
        return next((scene for scene in reversed(self.stack) if scene.covers), self.stack[0])

    def _ask(self, guards: Sequence[Guard], then: Callable[[], None]) -> None:
        if self._question in self.stack:  # it is still to be answered
            return
        if not guards:
            then()
            return
        agreed, before = False, list(self.stack)

        def go_on() -> None:
            nonlocal agreed
            agreed, self._question = True, None
            self._ask(guards[1:], then)

        guards[0](go_on)
        if not agreed:
            self._question = next((scene for scene in self.stack if scene not in before), None)

    def _open(self, scene: Scene) -> None:
        self._begin_fade()
        self._before = None if scene.cuts else self._before
        self.stack.append(scene)
        self._fit()
        scene.arrange()
        gc.freeze()  # or now and then the collector would drop a frame to look all this over

    def _fit(self) -> None:
        _, _, w, h = self._window
        wide, high = next((s.least_size for s in reversed(self.stack) if s.covers), (0, 0))
        zoom = min(w / max(wide, w), h / max(high, h))
        self.area = Box(0, 0, w / zoom, h / zoom)
        if zoom != self.zoom:
            self.pointer = (self.pointer[0] * self.zoom / zoom, self.pointer[1] * self.zoom / zoom)
            self.zoom = zoom
            self.zoomed()

    def _close_top(self) -> None:
        scene = self.stack.pop()
        scene.close()
        self._littered |= scene.covers

    def _close_above(self, keep: int) -> None:
        while len(self.stack) > keep:
            self._close_top()

    def _begin_fade(self) -> None:
        self._changed = True
        if self.screen and not self.reduced_motion:
            self._before, self._fade_left = self.screen.copy(), FADE_MS
