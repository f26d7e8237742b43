"""What every package says of the program."""

import sys
import tomllib
from pathlib import Path
from typing import Final, NamedTuple

HERE: Final = Path(__file__).resolve().parent
ROOT: Final = HERE.parent
sys.path.insert(0, str(ROOT))  # a build reads the checkout, and need not have installed it

from engine.version import VERSION as VERSION  # noqa: E402

NAME: Final = "Nova Table"
COMMAND: Final = "novatable"
IDENTIFIER: Final = "app.novatable.NovaTable"
PROJECT: Final = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SUMMARY: Final = "Five card and board games, with opponents for the empty seats"
ICON: Final = ROOT / "assets/icon.ico"
NOTICES: Final = "THIRD-PARTY-NOTICES.txt"
LICENCES: Final = HERE / "licences"


class FileType(NamedTuple):
    """One that is ours alone, and so opens by a double-click."""

    key: str
    description: str

    @property
    def ending(self) -> str:
        return f"nova{self.key}"

    @property
    def mime(self) -> str:
        return f"application/x-novatable-{self.key}"


GAME: Final = FileType("game", "Nova Table game")
FILE_TYPES: Final = (GAME, FileType("deck", "Nova Table deck"))
# Others' endings, for which the program is only offered under "Open with".
BORROWED_ENDINGS: Final = ("json", "yaml", "yml", "tmx")


def licence_text(name: str) -> str:
    return (LICENCES / f"{name}.txt").read_text("utf-8").strip("\n")
