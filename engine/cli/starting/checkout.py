"""`main.py` in a checkout runs in that checkout's `.venv`, and offers to make it."""

import os
import subprocess
import sys
from collections import deque
from pathlib import Path
from typing import Final

from engine.cli.starting.prompts import Progress, Prompter, choose_prompt
from engine.content.requirements import PROJECT, lacking

_WINDOWS: Final = sys.platform == "win32"
_LINES_OF_A_FAILURE: Final = 8


class SetUpError(Exception):
    """Its text is the end of what the failing step printed."""


def start_elsewhere(project: Path = PROJECT) -> int | None:
    """Gives the exit code, or None if this very Python should go on."""
    if not project.is_file():
        return None
    root, missing = project.parent, lacking(project)
    inside = Path(sys.prefix).resolve() == (root / ".venv").resolve()
    made = _python(root).exists()
    # An environment that somebody chose, and that has everything, is not second-guessed.
    if not missing and (sys.prefix != sys.base_prefix or not made):
        return None
    if (inside or not made) and not _set_up(root, missing):
        return 1
    command = [str(_python(root)), str(root / "main.py"), *sys.argv[1:]]
    # Windows's `exec` would give the terminal back while the program still runs.
    return subprocess.call(command) if _WINDOWS else os.execv(command[0], command)


def _python(root: Path) -> Path:
    if not _WINDOWS:
        return root / ".venv/bin/python"
    windowed = Path(sys.executable).stem == "pythonw"
    return root / ".venv/Scripts" / ("pythonw.exe" if windowed else "python.exe")


def _set_up(root: Path, missing: list[str]) -> bool:
    needs = f"Nova Table needs {', '.join(missing)}."
    if (prompt := choose_prompt()) is None:
        print(f"{needs}\n\n{_by_hand(root)}", file=sys.stderr)
        return False
    offer = f"Download them now, into {root / '.venv'}? Nothing outside that folder is installed."
    return prompt.ask(f"{needs}\n\n{offer}") and _install(root, prompt)


def _install(root: Path, prompt: Prompter) -> bool:
    try:
        return prompt.follow(_steps(root))
    except (SetUpError, OSError) as error:
        prompt.tell(f"Nova Table could not be set up.\n\n{error}\n\n{_by_hand(root)}")
        return False


def _steps(root: Path) -> Progress:
    """Each line of progress. Closing it stops the step that is running."""
    yield "Making an environment"
    for link in (root / ".venv/bin").glob("python*"):
        if not link.exists():  # the Python that it led to has since been removed
            link.unlink()
    has_pip = any((root / ".venv").glob("*/pip*"))
    if not (has_pip and _python(root).exists()):
        yield from _output_of([sys.executable, "-m", "venv", ".venv"], root)
    yield from _output_of([str(_python(root)), "-m", "pip", "install", "-e", "."], root)


def _output_of(command: list[str], folder: Path) -> Progress:
    last: deque[str] = deque(maxlen=_LINES_OF_A_FAILURE)
    pipe, merged, nothing = subprocess.PIPE, subprocess.STDOUT, subprocess.DEVNULL
    with subprocess.Popen(
        command, cwd=folder, stdin=nothing, stdout=pipe, stderr=merged, errors="replace"
    ) as step:
        try:
            for line in filter(None, map(str.strip, step.stdout or ())):
                last.append(line[:200])
                yield line
        except BaseException:
            step.kill()
            raise
    if step.returncode:
        raise SetUpError("\n".join(last))


def _by_hand(root: Path) -> str:
    python, tools = ("py", ".venv\\Scripts\\") if _WINDOWS else ("python3", ".venv/bin/")
    commands = f"{python} -m venv .venv\n{tools}pip install -e .\n{tools}novatable"
    return f"Open a terminal in {root} and run:\n\n{commands}"
