"""A player who hears only what AT-SPI tells a screen reader, and presses only keys."""

import re
import subprocess
import time
from typing import TextIO

import pyatspi
from gi.repository import GLib

_QUIET = 0.22  # seconds without a word, after which all has been said


class LostError(Exception):
    """The player cannot go on with what they have heard."""


class Listener:
    def __init__(self, transcript: TextIO) -> None:
        self.heard: list[str] = []
        self.presses = 0
        self._transcript, self._last_word = transcript, 0.0
        pyatspi.Registry.registerEventListener(self._focused, "object:state-changed:focused")
        pyatspi.Registry.registerEventListener(self._announced, "object:announcement")

    def press(self, *keys: str, patience: float = 1.0) -> str:
        """Gives what is said in answer to the last."""
        for key in keys:
            self._pump()
            mark, self.presses = len(self.heard), self.presses + 1
            print(f"[{key}]", file=self._transcript, flush=True)
            subprocess.run(["xdotool", "key", key], check=True)
            self._listen(mark, patience)
        return self.since(mark)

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
            if re.search(pattern, said := self.press(key, patience=3)):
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
            if now - self._last_word > _QUIET if len(self.heard) > mark else now > deadline:
                return
            time.sleep(0.02)

    def _pump(self) -> None:
        while GLib.MainContext.default().iteration(False):
            pass

    def _focused(self, event) -> None:
        try:
            if event.detail1:
                self._hear(" ".join(filter(None, (event.source.name, event.source.description))))
        except GLib.Error:
            pass  # it has gone already, and a reader would say nothing either

    def _announced(self, event) -> None:
        self._hear(event.any_data)

    def _hear(self, text: str) -> None:
        self.heard.append(text)
        self._last_word = time.monotonic()
        print(f"    {text}", file=self._transcript, flush=True)
