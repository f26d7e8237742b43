"""What somebody sees who starts `main.py` before anything is installed. Standard library only."""

import contextlib
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

_NEEDED = {
    "pygame": "pygame-ce",
    "pytmx": "pytmx",
    "yaml": "PyYAML",
    "charset_normalizer": "charset-normalizer",
    "PIL": "Pillow",
    "platformdirs": "platformdirs",
    "filelock": "filelock",
    "tqdm": "tqdm",
    "cryptography": "cryptography",
    "ifaddr": "ifaddr",
    "spake2": "spake2",
    "websockets": "websockets",
    "zeroconf": "zeroconf",
}


def explain_what_is_missing() -> bool:
    """Gives whether anything was."""
    lacking = [name for module, name in _NEEDED.items() if not importlib.util.find_spec(module)]
    lacking += ["Python 3.11 or later"] * (sys.version_info[:2] < (3, 11))
    if not lacking:
        return False
    python, tools = ("py", ".venv\\Scripts\\") if os.name == "nt" else ("python3", ".venv/bin/")
    message = (
        f"Nova Table needs {', '.join(lacking)}.\n\n"
        f"Open a terminal in {Path(__file__).resolve().parents[2]} and run:\n\n"
        f"{python} -m venv .venv\n{tools}pip install -e .\n{tools}novatable"
    )
    print(message, file=sys.stderr)
    # After a double click there is no terminal, or one that closes at once.
    double_clicked = len(sys.argv) == 1 and (os.name == "nt" or not os.isatty(2))
    if double_clicked:
        _show(message)
    return True


def _show(message: str) -> None:
    with contextlib.suppress(Exception):  # no Tk, or no display
        import tkinter
        from tkinter import messagebox

        tkinter.Tk().withdraw()
        messagebox.showinfo("Nova Table", message)
        return
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        for tool in (
            ["zenity", "--info", "--no-markup", "--text"],
            ["kdialog", "--msgbox"],
            ["xmessage"],
        ):
            with contextlib.suppress(OSError):
                subprocess.run([*tool, message], check=False)
                return
    elif os.name == "nt" and sys.stdin:
        input("\nPress Enter to close.")
