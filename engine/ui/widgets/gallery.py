"""How a game lets one of its options be chosen by picture, as a map is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

from engine.catalogue.edition import Edition
from engine.storage.store import Store
from engine.ui.painter import Look
from engine.ui.scenes import Director


class Errand(NamedTuple):
    """A button of the game's own: beside an exhibit, or a tile by itself."""

    key: str
    label: str
    sprite: str  # one from `icons/` takes the colour of the label
    press: Callable[[], object]
    note: str = ""  # shown only on a tile


class Exhibit(NamedTuple):
    """One value of the option. Its picture fills a box of any shape, about 16:9."""

    value: str
    title: str
    picture: Look
    note: str = ""
    minutes: int | None = None
    errands: tuple[Errand, ...] = ()  # two at most


class Chooser(Protocol):
    """The set-up screen, as a gallery sees it."""

    director: Director
    edition: Edition

    @property
    def home(self) -> Path:
        """The player's own folder."""

    @property
    def store(self) -> Store: ...

    def chosen(self, option: str) -> str: ...

    def choose(self, option: str, value: str) -> None:
        """Any value that the option accepts, whether or not it is offered."""

    def reread(self) -> None:
        """Load the game's files again, as after one has been added."""


class Gallery(ABC):
    """Its words are `gallery.tab` ("Maps") and `gallery.hint`."""

    option: ClassVar[str]  # the key of one that is not `per_seat`

    def __init__(self, chooser: Chooser) -> None:
        self.chooser = chooser

    @abstractmethod
    def tiles(self) -> Sequence[Exhibit | Errand]:
        """Asked for again after every press. More than fit are shown a page at a time."""

    def legend(self) -> Look | None:
        """A key to the pictures, for a strip about 300 by 32 at the top right."""
        return None
