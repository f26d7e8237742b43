"""Opens the window, runs it, and keeps an unexpected error from ending the evening."""

import platform
import signal
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

import pygame

from engine.ai.worker import WorkerThinker
from engine.catalogue.library import Library
from engine.screens.language_choice import system_languages
from engine.screens.menus.lobby import Lobby
from engine.screens.reader.watch import ReaderWatch
from engine.screens.shell import Shell
from engine.storage.files import home_folder, write_safely
from engine.ui.reader.adapter import Adapter
from engine.ui.scenes import Scene
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.window import NoDisplayError, start_video
from engine.version import VERSION

if TYPE_CHECKING:
    from engine.net.transport import Transport

_MOST_ERRORS: Final = 5


def launch(
    library: Library, first: Callable[[Shell], Scene] | None = None, files: Sequence[Path] = ()
) -> int:
    """`first`, or else one of the `files`, is opened over the lobby. Gives the exit code."""
    for game in library.games:
        library.cover(game)  # a fault under --data ends the program before it has a window
    try:
        start_video()
    except NoDisplayError:
        print(library.phrases.say("error.no_display"), file=sys.stderr)
        return 1
    readers = Adapter()
    shell = Shell(library, home_folder(), WorkerThinker(), None, system_languages(), readers.attach)
    shell.window.reader = ReaderWatch(shell, readers)
    shell.open_network = _open_network
    shell.statistics.count_ahead()
    # Whoever sends this, such as a system that is shutting down, is not there to be asked.
    signal.signal(signal.SIGTERM, lambda *_: shell.director.finish())
    try:
        return run(shell, first, files)
    finally:
        shell.close()


def run(
    shell: Shell, first: Callable[[Shell], Scene] | None = None, files: Sequence[Path] = ()
) -> int:
    director, told = shell.director, None
    shell.window.open_files = partial(_open_files, shell)
    for _ in range(_MOST_ERRORS):
        try:
            director.replace(Lobby(shell), keep=0)
            if told:
                answers = [Answer(shell.say("close"), tone="primary")]
                director.push(Dialog(director, shell.say("error.title"), told, answers))
            elif first:
                director.push(first(shell))
            elif files:
                _open_files(shell, files)
            _run_window(shell)
        except Exception:
            # The scenes are dropped unsaved: the last save is from before anything went wrong.
            for scene in director.stack:
                scene.abandon()
            director.stack.clear()
            shell.window.background.clear()
            told = [shell.say("error.kept"), _write_report(shell)]
            print(*told, file=sys.stderr)
        else:
            return 0
    return 1


def _run_window(shell: Shell) -> None:
    """An error that a scene puts down to another computer ends only the visit to it."""
    while True:
        try:
            return shell.window.run()
        except Exception:
            if not any(scene.recover() for scene in shell.director.stack[:]):
                raise
            print(_write_report(shell), file=sys.stderr)  # the fault may be ours after all


def _open_files(shell: Shell, files: Sequence[Path]) -> None:
    from engine.screens.opening import open_files  # not before the lobby's first frame

    open_files(shell, files)


def _open_network() -> "Transport":
    from engine.net.sockets import SocketTransport  # its libraries are slow to load

    return SocketTransport()


def _write_report(shell: Shell) -> str:
    """Gives the sentence that says where it is."""
    system = (
        f"Nova Table {VERSION}, {platform.platform()}, "
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    )
    report = f"{system}\n\n{traceback.format_exc()}"
    path = shell.home / "reports" / f"error-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    try:
        write_safely(path, report.encode(errors="replace"), keep_previous=False)
    except OSError:
        print(report, file=sys.stderr)
        return shell.say("error.no_report")
    return shell.say("error.report", file=path)
