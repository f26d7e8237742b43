"""The lobby in a window that nobody sees: start-up and idling. It imports no other screen."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import pygame

from engine.ai.worker import Thinker
from engine.catalogue.library import Library
from engine.cli.bench.apart import megabytes
from engine.screens.menus.lobby import Lobby
from engine.screens.shell import Shell
from engine.ui.window import start_video

SIZE: Final = (1920, 1080)
_IDLE_MS: Final = 3000


@contextmanager
def unseen_lobby(library: Library, thinker: Thinker, home: Path | None = None) -> Iterator[Shell]:
    start_video(headless=True)
    with tempfile.TemporaryDirectory() as empty:
        shell = Shell(library, home or Path(empty), thinker, SIZE)
        shell.director.sounds.volume = 0
        try:
            shell.director.push(Lobby(shell))
            shell.window.frame([], 0)
            yield shell
        finally:
            shell.close()


def start_up(library: Library, launched: float) -> dict[str, Any]:
    """From a new Python process to the lobby's first frame; then the lobby, left alone."""
    with unseen_lobby(library, Thinker()) as shell:
        seconds, cpu_seconds = time.time() - launched, time.process_time()
        pygame.time.set_timer(pygame.QUIT, _IDLE_MS, loops=1)
        shell.window.run()
        return {
            "seconds": round(seconds, 2),
            "cpu_seconds": round(cpu_seconds, 2),
            "idle_cpu_percent": round((time.process_time() - cpu_seconds) * 1e5 / _IDLE_MS, 1),
            "mb": megabytes(),
        }
