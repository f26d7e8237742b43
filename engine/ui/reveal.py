"""Shows a folder in the system's file manager."""

from pathlib import Path

from engine.ui import sdl


def open_folder(folder: Path) -> bool:
    """It is made if it is missing. Gives whether the system took the request."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return sdl.open_url(folder.resolve().as_uri())
