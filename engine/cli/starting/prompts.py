"""A question, a message and a progress bar, by whatever this computer has to show them with."""

import os
import shutil
import subprocess
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from typing import Final, Protocol

from engine.cli.starting.failure import TITLE, was_double_clicked

Progress = Generator[str, None, None]
_LETTERS: Final = 70  # of a line of progress


class Prompter(Protocol):
    def ask(self, question: str) -> bool: ...

    def tell(self, text: str) -> None: ...

    def follow(self, progress: Progress) -> bool:
        """Shows each line as it comes. Gives False if the player has stopped it."""


def choose_prompt() -> Prompter | None:
    """None where nobody is there to answer, as in a script."""
    at_a_terminal = bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())
    if was_double_clicked():
        with suppress(Exception):  # no Tk, or no display
            from engine.cli.starting.tk_prompt import TkPrompter

            return TkPrompter()
    if at_a_terminal:
        return TerminalPrompter()
    if was_double_clicked() and {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        return ZenityPrompter() if shutil.which("zenity") else None
    return None


class TerminalPrompter:
    def ask(self, question: str) -> bool:
        print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().lower().replace(" ", "") in ("\n", "y\n", "yes\n")

    def tell(self, text: str) -> None:
        print(text, file=sys.stderr)

    def follow(self, progress: Progress) -> bool:
        for line in progress:
            print(line, file=sys.stderr)
        return True


class ZenityPrompter:
    """Debian's and Ubuntu's Python comes without Tk."""

    def ask(self, question: str) -> bool:
        return subprocess.call(self._command("--question", "--no-markup", "--text", question)) == 0

    def tell(self, text: str) -> None:
        subprocess.call(self._command("--error", "--no-markup", "--text", text))

    def follow(self, progress: Progress) -> bool:
        command = self._command("--progress", "--pulsate", "--auto-close")
        with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as bar, closing(progress):
            assert bar.stdin
            try:
                for line in progress:
                    plain = line[:_LETTERS].translate(dict.fromkeys(b"<>&\\"))  # or it is markup
                    bar.stdin.write(f"# {plain}\n".encode())
            except BrokenPipeError:
                return False
            finally:
                bar.terminate()
        return True

    def _command(self, *arguments: str) -> list[str]:
        return ["zenity", "--title", TITLE, "--width", "520", *arguments]
