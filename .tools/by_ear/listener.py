"""A player who hears only what AT-SPI tells a screen reader, and presses only keys."""

import re
import subprocess
import time
from contextlib import suppress
from typing import TextIO

from gi.repository import GLib


class LostError(Exception):
    """The player cannot go on with what they have heard."""


class Listener:
    def __init__(self, transcript: TextIO) -> None:
        import pyatspi  # it joins the bus as it is imported, so not before the desk is open

        self._has_focus = pyatspi.STATE_FOCUSED
        self.heard: list[str] = []
        self.events: set[str] = set()  # what of that was announced
        self.presses = 0
        self.quiet = 0.22  # seconds without a word, after which all has been said
        self.last_press = 0  # how much had been heard by then
        self._transcript, self._last_word = transcript, 0.0
        pyatspi.Registry.registerEventListener(self._focused, "object:state-changed:focused")
        pyatspi.Registry.registerEventListener(self._announced, "object:announcement")
        described = "object:property-change:accessible-description"
        pyatspi.Registry.registerEventListener(self._described, described)

    def press(self, *keys: str, patience: float = 1.0) -> str:
        """Gives what is said in answer to the last."""
        mark = len(self.heard)
        for key in keys:
            self._pump()
            mark, self.presses = len(self.heard), self.presses + 1
            self.last_press = mark
            print(f"[{key}]", file=self._transcript, flush=True)
            subprocess.run(["xdotool", "key", "--delay", "0", key], check=True)
            self._listen(mark, patience)
        return self.since(mark)

    def ask(self, key: str) -> str:
        """The answer to the key alone, without any event that came meanwhile."""
        self.press(key, patience=3)
        for _ in range(2):
            if answer := [
                line for line in self.heard[self.last_press :] if line not in self.events
            ]:
                break
            self._listen(len(self.heard), 2)
        return " ".join(answer)

    def type(self, text: str) -> None:
        print(f"[types {text}]", file=self._transcript)
        subprocess.run(["xdotool", "type", "--delay", "40", text], check=True)
        self._listen(len(self.heard), 0.5)

    def since(self, mark: int) -> str:
        return " ".join(self.heard[mark:])

    def wait_for(self, pattern: str, mark: int, seconds: float = 60) -> str:
        """Gives all that has been said since the mark, once some of it matches."""
        deadline = time.monotonic() + seconds
        while not re.search(pattern, self.since(mark)):
            if time.monotonic() > deadline:
                raise LostError(f"never heard {pattern!r}, only {self.since(mark)[-400:]!r}")
            self._listen(len(self.heard), 0.2)
        return self.since(mark)

    def find(self, pattern: str, key: str = "Tab") -> str:
        for _ in range(120):
            if re.search(pattern, said := self.ask(key)):
                return said
        raise LostError(f"{key} never reaches {pattern!r}")

    def choose(self, pattern: str) -> str:
        """Finds a button by Tab, and presses it."""
        self.find(pattern)
        return self.press("Return", patience=10)

    def _listen(self, mark: int, patience: float) -> None:
        deadline = time.monotonic() + patience
        while True:
            self._pump()
            now = time.monotonic()
            if now - self._last_word > self.quiet if len(self.heard) > mark else now > deadline:
                return
            time.sleep(0.02)

    def _pump(self) -> None:
        while GLib.MainContext.default().iteration(False):
            pass

    def _focused(self, event) -> None:
        with suppress(GLib.Error):  # it has gone already, and a reader would say nothing either
            if event.detail1:
                self._hear(" ".join(filter(None, (event.source.name, event.source.description))))

    def _announced(self, event) -> None:
        self.events.add(event.any_data)
        self._hear(event.any_data)

    def _described(self, event) -> None:
        with suppress(GLib.Error):
            if event.any_data and event.source.getState().contains(self._has_focus):
                self._announced(event)

    def _hear(self, text: str) -> None:
        self.heard.append(text)
        self._last_word = time.monotonic()
        print(f"    {text}", file=self._transcript, flush=True)
