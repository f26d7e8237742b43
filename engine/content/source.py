"""Finds data files, with overlay folders taking the place of the installed ones file by file."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final, TypeVar

from engine.content.errors import ContentError, RecordError, UnreachableError, quote
from engine.content.fields import fold
from engine.content.nodes import Node, parse
from engine.content.records import Reader

T = TypeVar("T")

# This holds in a checkout, an installed wheel and a frozen application alike.
ROOT: Final = Path(__file__).resolve().parents[2]
DATA: Final = ROOT / "data"
ASSETS: Final = ROOT / "assets"

FORMAT: Final = 1
MAX_FILE_BYTES: Final = 1_000_000
MAX_PICTURE_BYTES: Final = 8_000_000
MAX_PICTURE_SIDE: Final = 4096

_PICTURES: Final = (".svg", ".png")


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


class DataSource:
    """`overlays` come first, in order. `home` is the player's own folder, if it may be used."""

    def __init__(
        self,
        overlays: tuple[Path, ...] = (),
        home: Path | None = None,
        files: Mapping[str, Path] | None = None,
    ) -> None:
        self.files = files or {}  # single files, by the name that each stands in for
        self.overlays = overlays
        self.home = home
        self.overlaid: set[Path] = set()  # the overlay files that were asked for
        self.notices: list[ContentError] = []  # faults that did not stop the loading

    def find(self, name: str) -> Path:
        """The file for a name such as `push/deck.yaml`, in any letter case, or as `.yml`."""
        overlaying = (_lookup(root, name) for root in self.overlays)
        if path := self.files.get(name) or next(filter(None, overlaying), None):
            self.overlaid.add(path)
            return path
        return DATA / name

    def overlays_folder(self, name: str) -> bool:
        return any(root.is_dir() and any(_spellings(root, name)) for root in self.overlays)

    def read(self, kind: type[T], name: str) -> T:
        return self.read_file(kind, self.find(name))

    def read_file(self, kind: type[T], path: Path) -> T:
        reader, node = self.open(path)
        return reader.read(kind, node)

    def open(self, path: Path) -> tuple[Reader, Node]:
        """A file's tree, less its `format`, for whoever must locate faults of their own."""
        reader, node = Reader(path, self.check_sprite), parse(read_bytes(path), path)
        entries = reader.entries(node)
        if "format" not in entries:
            raise reader.error(node, f"'format: {FORMAT}' is missing")
        _, stated = entries.pop("format")
        if (version := reader.read(int, stated)) != FORMAT:
            raise reader.error(stated, f"is format {version}; this version reads format {FORMAT}")
        return reader, Node.mapping(entries, node.line)

    def sprite(self, name: str) -> Path | None:
        """A picture in an overlay, beside the data or among the assets; its ending is optional."""
        names = [name] if name.lower().endswith(_PICTURES) else [name + e for e in _PICTURES]
        for root in (*self.overlays, ASSETS / "sprites", DATA):
            for candidate in names:
                if path := _lookup(root, candidate):
                    return path
        return None

    def check_sprite(self, name: str) -> None:
        path = self.sprite(name)
        if path is None:
            raise RecordError(f"there is no sprite {quote(name)} (.svg or .png)")
        if not path.is_relative_to(ASSETS) and (problem := picture_problem(path)):
            raise RecordError(f"the sprite {quote(name)} {problem}")


def picture_problem(path: Path) -> str | None:
    """Why a picture must not be loaded, judged without decoding it."""
    try:
        data = read_bytes(path, MAX_PICTURE_BYTES)
    except ContentError as error:
        return error.problem
    if path.suffix.lower() == ".svg":
        return None if b"<svg" in data and b"</svg>" in data else "is not a whole SVG file"
    if not data.startswith(b"\x89PNG"):
        return "is not a PNG file"
    if max(int.from_bytes(data[16:20]), int.from_bytes(data[20:24])) > MAX_PICTURE_SIDE:
        return f"is more than {MAX_PICTURE_SIDE} pixels wide or high"
    return None


def _lookup(root: Path, name: str) -> Path | None:
    try:
        path = root / name
        if not path.is_file():
            path = root
            for part in name.split("/"):
                path = next(_spellings(path, part))
        # A link may not lead out of the folder either.
        return path if path.is_file() and path.resolve().is_relative_to(root.resolve()) else None
    except (OSError, ValueError, StopIteration):
        return None


def _spellings(folder: Path, name: str) -> Iterator[Path]:
    wanted = {fold(name), fold(name.replace(".yaml", ".yml"))}
    return (path for path in sorted(folder.iterdir()) if fold(path.name) in wanted)
