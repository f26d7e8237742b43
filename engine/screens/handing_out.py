"""Makes a file to send to a friend, under an ending that a double-click opens with Nova Table."""

from engine.content.fields import clean
from engine.screens.shell import Shell
from engine.storage.files import write_safely
from engine.ui.reveal import open_folder

_NEWS = "handed out"


def hand_out(shell: Shell, name: str, data: bytes) -> None:
    """It is only a copy, so one that fails is not tried again. `name` is never what was typed."""
    folder, director = shell.home / "shared", shell.director
    facts = {"file": name, "folder": clean(str(folder))}
    director.withdraw(_NEWS)
    try:
        write_safely(folder / name, data, keep_previous=False)
    except OSError:
        director.notify(shell.say("opening.not_shared", **facts), kind=_NEWS)
    else:
        director.notify(shell.say("opening.shared", **facts), good=True, kind=_NEWS)
        open_folder(folder)
