"""A screen that nobody sees, and a real mouse and keyboard on it."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, TypeVar

T = TypeVar("T")

TOOLS: Final = ("Xvfb", "openbox", "xdotool", "xprop", "xwininfo", "import")
SCREEN: Final = (1920, 1080)
_BLANK: Final = 16  # colours, at most, in a window that has drawn nothing yet
_PATIENCE_SECONDS: Final = 400  # for a busy machine


@contextmanager
def running(*command: object, **details: object) -> Iterator["subprocess.Popen[str]"]:
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen([*map(str, command)], text=True, **quiet | details) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(display: str) -> Iterator[None]:
    os.environ["DISPLAY"] = display
    with running("Xvfb", display, "-screen", "0", "{}x{}x24".format(*SCREEN), "-nolisten", "tcp"):
        wait_for("a display", lambda: output_of("xwininfo", "-root"))
        with running("openbox"):
            yield


def output_of(*command: object, **details: object) -> str:
    done = subprocess.run(
        [*map(str, command)], stdin=subprocess.DEVNULL, capture_output=True, **details
    )
    return done.stdout.decode(errors="replace")


def within(seconds: float, find: Callable[[], T]) -> T:
    end = time.monotonic() + seconds
    while not (found := find()) and time.monotonic() < end:
        time.sleep(0.15)
    return found


def wait_for(what: str, find: Callable[[], T]) -> T:
    if found := within(_PATIENCE_SECONDS, find):
        return found
    raise SystemExit(f"Waited in vain for {what}.")


def _windows() -> list[str]:
    return re.findall(r"0x\w+", output_of("xprop", "-root", "_NET_CLIENT_LIST"))


class GameWindow:
    def __init__(self) -> None:
        facts = wait_for("the window", self._find)
        self.size = int(facts["Width"]), int(facts["Height"])
        self._corner = [int(facts[f"Absolute upper-left {axis}"]) for axis in "XY"]

    def _find(self) -> dict[str, str]:
        if not _windows():
            return {}
        time.sleep(3)  # for it to take its place
        self._id = next(iter(_windows()), "")
        colours = self._id and output_of("import", "-window", self._id, "-format", "%k", "info:")
        told = output_of("xwininfo", "-id", self._id) if int(colours or 0) > _BLANK else ""
        return dict(re.findall(r"(\w[\w -]*): +(-?\d+)", told))

    @property
    def is_a_message(self) -> bool:
        return self.size[0] < 900

    @property
    def fits_the_screen(self) -> bool:
        return all(
            0 <= at <= most - side
            for at, side, most in zip(self._corner, self.size, SCREEN, strict=True)
        )

    def key(self, name: str) -> None:
        output_of("xdotool", "key", name)

    def drag(self, *points: tuple[float, float]) -> None:
        """With one point, a click."""
        left, top = self._corner
        moves = [("mousemove", round(left + x), round(top + y), "sleep", 0.05) for x, y in points]
        rest = (word for move in moves[1:] for word in move)
        output_of("xdotool", *moves[0], "mousedown", 1, *rest, "mouseup", 1)

    def photograph(self, path: Path) -> None:
        output_of("import", "-window", self._id, path)

    def close(self) -> None:
        self.key("alt+F4")
        if not within(8, lambda: not _windows()):  # a table of friends asks first
            self.key("Tab")
            self.key("Return")
        wait_for("the window to close", lambda: not _windows())
