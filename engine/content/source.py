"""Finds data files, with overlay folders taking the place of the installed ones file by file."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Final, TypeVar

from engine.content.errors import ContentError, RecordError, UnreachableError, quote
from engine.content.fields import fold
from engine.content.folders import Stamp, entries, stamp, stamp_file, stays_in, walk
from engine.content.nodes import Node, parse
from engine.content.pictures import MAX_PICTURE_BYTES, PICTURE_ENDINGS, Flaw, find_flaw
from engine.content.records import Reader

T = TypeVar("T")

# This holds in a checkout, an installed wheel and a frozen application alike.
ROOT: Final = Path(__file__).resolve().parents[2]
DATA: Final = ROOT / "data"
ASSETS: Final = ROOT / "assets"
SPRITES: Final = ASSETS / "sprites"
OWN: Final = "~/"

FORMAT: Final = 1
MAX_FILE_BYTES: Final = 1_000_000


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        if not path.is_file():
            raise UnreachableError(path, 0, "is not a file" if path.exists() else "no such file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreachableError(path, 0, f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise ContentError(path, 0, f"is larger than {limit // 1_000_000} MB")
    return data


@dataclass
class Trace:
    """What has been asked of the sources that share it, so that the rest can be called unused."""

    names: set[str] = field(default_factory=set)  # whether or not a file answered
    listings: set[tuple[str, tuple[str, ...]]] = field(default_factory=set)  # folder, endings
    files: set[Path] = field(default_factory=set)
    watched: dict[Path, Stamp] = field(default_factory=dict)  # each folder as it was first seen


class DataSource:
    """`overlays` come first, in order. `home` is the player's own folder, if it may be used.

    A name is a path inside `data`, such as `push/deck.yaml`, or after `~/` one inside `home`.
    """

    def __init__(
        self,
        overlays: tuple[Path, ...] = (),
        home: Path | None = None,
        files: Mapping[str, Path] | None = None,
        *,
        withheld: frozenset[Path] = frozenset(),
        trace: Trace | None = None,
    ) -> None:
        self.files = files or {}  # single files, by the name that each stands in for
        self.overlays = overlays
        self.home = home
        self.trace = trace or Trace()
        self.overlaid: set[Path] = set()  # the overlay files that were asked for
        self.notices: list[ContentError] = []  # faults that did not stop the loading
        self._withheld = withheld  # the files of mods that are switched off

    def find(self, name: str) -> Path:
        """The file for a name, in any letter case, or as `.yml`."""
        self.trace.names.add(name)
        if name.startswith(OWN) and self.home:
            own = self._own(name) or self.home / name.removeprefix(OWN)
            self.trace.files.add(own)
            return own
        if path := self._overlaying(name):
            self.overlaid.add(path)
            self.trace.files.add(path)
            return path
        return DATA / name

    def exists(self, name: str) -> bool:
        if name.startswith(OWN):
            return self._own(name) is not None
        return bool(self._overlaying(name) or look_up(DATA, name))

    def listing(self, folder: str, *endings: str) -> list[str]:
        """The names of a folder's files that have these endings, installed or in any overlay."""
        endings += (".yml",) * (".yaml" in endings)
        self.trace.listings.add((folder, endings))
        loose = (path for name, path in self.files.items() if name == f"{folder}/{path.name}")
        paths = (p for p in (*self._entries(folder), *loose) if p.suffix.lower() in endings)
        names = {fold_path(path.name): f"{folder}/{path.name}" for path in paths}
        return [name for _, name in sorted(names.items()) if self.exists(name)]

    def subfolders(self, folder: str) -> list[str]:
        """The names of the folders in a folder, installed or in any overlay."""
        inner = (path for path in self._entries(folder) if os.path.isdir(path))  # noqa: PTH112
        kept = (p for p in inner if not self._withheld or not self._withheld & set(walk(p)))
        names = {fold(path.name): f"{folder}/{path.name}" for path in kept}
        return [name for _, name in sorted(names.items())]

    def watch(self, folder: Path) -> None:
        """Have the game read again when something in this folder changes."""
        if folder not in self.trace.watched:
            self.trace.watched[folder] = stamp(folder)

    def overlays_folder(self, name: str) -> bool:
        return any(any(_spellings(root, name)) for root in self.overlays)

    def read(self, kind: type[T], name: str) -> T:
        return self.read_file(kind, self.find(name))

    def read_file(self, kind: type[T], path: Path) -> T:
        reader, node = self.open(path)
        return reader.read(kind, node)

    def open(self, path: Path, data: bytes | None = None) -> tuple[Reader, Node]:
        """A file's tree, less its `format`, for whoever must locate faults of their own."""
        reader = Reader(path, self.check_sprite)
        node = parse(read_bytes(path) if data is None else data, path)
        given = reader.entries(node)
        if "format" not in given:
            raise reader.error(node, f"'format: {FORMAT}' is missing")
        _, stated = given.pop("format")
        if (version := reader.read(int, stated)) != FORMAT:
            raise reader.error(stated, f"is format {version}; this version reads format {FORMAT}")
        return reader, Node.mapping(given, node.line)

    def sprite(self, name: str) -> Path | None:
        """A picture that is safe to load; its ending is optional.

        One that is not gives way to the installed picture of its name, if there is one.
        """
        flawed = ((path, picture_flaw(path)) for path in self._pictures(name))
        return next((path for path, flaw in flawed if not flaw or flaw.effect == "part"), None)

    def first_picture(self, name: str) -> Path | None:
        """The file that a sprite's name leads to, whatever state it is in."""
        return next(self._pictures(name), None)

    def check_sprite(self, name: str) -> None:
        """A damaged picture passes: it is named elsewhere, and the game can do without it."""
        self.trace.names.add(name)
        path = self.first_picture(name)
        if path is None:
            raise RecordError(f"there is no sprite {quote(name)} (.svg, .png or .jpg)")
        self.trace.files.add(path)
        if (flaw := picture_flaw(path)) and flaw.effect == "refused":
            raise RecordError(f"the sprite {quote(name)} {flaw.problem}")
        if flaw and name.startswith(OWN):  # no survey of the mods comes by there
            self.notices.append(ContentError(path, flaw.line, flaw.problem))

    def _pictures(self, name: str) -> Iterator[Path]:
        """Best first. A withheld one comes last, for a save that was begun with its mod."""
        # A map names its pictures with their endings, and a mod may replace one with another kind.
        bare = name.rpartition(".")[0] if name.lower().endswith(PICTURE_ENDINGS) else name
        names = [name] * (bare != name) + [bare + ending for ending in PICTURE_ENDINGS]
        if name.startswith(OWN):
            yield from filter(None, map(self._own, names))
            return
        yield from filter(None, map(self.files.get, names))
        withheld = []
        for root, candidate in product((*self.overlays, SPRITES, DATA), names):
            if (path := look_up(root, candidate)) in self._withheld:
                withheld.append(path)
            elif path:
                yield path
        yield from withheld

    def _overlaying(self, name: str) -> Path | None:
        found = (look_up(root, name) for root in self.overlays)
        return self.files.get(name) or next(
            (p for p in found if p and p not in self._withheld), None
        )

    def _own(self, name: str) -> Path | None:
        top, _, rest = name.removeprefix(OWN).partition("/")
        return look_up(self.home / top, rest) if self.home else None

    def _entries(self, folder: str) -> list[Path]:
        """Installed ones last, so that their spelling of a name is the one that is kept."""
        places = [*self.overlays, DATA]
        if folder.startswith(OWN):
            folder = folder.removeprefix(OWN)
            places = [self.home] if self.home else []
            for home in places:
                self.watch(home / folder.partition("/")[0])
        return [path for root in places for at in _matches(root, folder) for path in entries(at)]


def picture_flaw(path: Path) -> Flaw | None:
    installed = path.is_relative_to(SPRITES) or path.is_relative_to(DATA)
    return None if installed else _flaw(path, stamp_file(path))


@lru_cache(maxsize=1024)
def _flaw(path: Path, version: object) -> Flaw | None:
    try:
        return find_flaw(read_bytes(path, MAX_PICTURE_BYTES), path.suffix)
    except ContentError as error:
        return Flaw(error.problem, "unreadable" if type(error) is UnreachableError else "refused")


@lru_cache(maxsize=4096)
def fold_path(name: str) -> str:
    """A file's name as it is compared."""
    return re.sub(r"\.yml$", ".yaml", fold(name))


def look_up(root: Path, name: str) -> Path | None:
    """The file that a name stands for in one folder. A link may not lead out of that folder."""
    return (_installed_file if root in (DATA, SPRITES) else _file_in)(root, name)


def _file_in(root: Path, name: str) -> Path | None:
    try:
        files = (path for path in _matches(root, name) if path.is_file())
        return next((path for path in files if stays_in(root, path)), None)
    except (OSError, ValueError):
        return None


# What is installed stays as it is while the program runs, and each map asks for it at every object.
_installed_file: Final = lru_cache(maxsize=4096)(_file_in)


def _matches(root: Path, name: str) -> Iterator[Path]:
    """Every spelling of a path that exists, the exact one first."""
    first, _, rest = name.partition("/")
    for path in _spellings(root, first):
        yield from _matches(path, rest) if rest else [path]


def _spellings(folder: Path, name: str) -> list[Path]:
    try:
        alike = [each for each in os.listdir(folder) if fold_path(each) == fold_path(name)]  # noqa: PTH208
    except OSError:
        return []
    return [folder / each for each in sorted(alike, key=lambda each: (each != name, each))]
