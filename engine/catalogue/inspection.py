"""Reads data the way a game would, to say what it holds or what is wrong with it."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path

from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.content.errors import ContentError, unknown
from engine.content.fields import fold
from engine.content.nodes import parse
from engine.content.source import DATA, DataSource, read_bytes
from engine.text.loading import load_phrases

Finding = str | ContentError
_READ = (".yaml", ".yml", ".tmx", ".tsx")


def inspect_installed(library: Library) -> Iterator[Finding]:
    """Every game as it would be opened now, with whatever overlays it."""
    for game in library.games:
        yield from _inspect_game(game, library)
    yield from _inspect_overlays(library)


def inspect_path(path: Path, library: Library) -> Iterator[Finding]:
    if not path.is_dir():
        yield from _inspect_file(path, library)
        return
    games = [game for game in library.games if fold(game.id) == fold(path.resolve().name)]
    if games or path.resolve().name == "decks":  # one game's folder, or the player's decks
        for file in sorted(path.rglob("*")):
            if file.suffix.lower() in _READ:
                yield from _inspect_file(file, library)
        return
    overlay = Library(library.games, path)
    games = [game for game in library.games if overlay.source().overlays_folder(game.id)]
    if not games and not overlay.source().overlays_folder("table"):
        names = ", ".join(game.id for game in library.games)
        raise ContentError(path, 0, f"has no folder named for a game ({names})")
    for game in games:
        yield from _inspect_game(game, overlay)
    yield from _inspect_overlays(overlay)


def describe(record: object) -> str:
    """A record's own `summary`, or else its counts and plain values."""
    if hasattr(record, "summary"):
        return str(record.summary)
    assert dataclasses.is_dataclass(record)
    values = ((f.name.rstrip("_"), getattr(record, f.name)) for f in dataclasses.fields(record))
    return ", ".join(
        f"{name} {len(value) if isinstance(value, dict | tuple) else value}"
        for name, value in values
        if isinstance(value, dict | tuple | int | str)
    )


def _inspect_game(game: Game, library: Library) -> Iterator[Finding]:
    try:
        edition = library.load(game, library.source())
        yield from edition.notices
        steps = len(load_lesson(library, game).steps) if has_lesson(library, game) else 0
    except ContentError as fault:
        yield fault
        return
    name = f"{game.id} (modded)" if edition.modded else game.id
    pages = len(edition.rulebook.pages)
    yield f"{name}: {describe(edition.content)}; {pages} rule book pages; {steps} lesson steps"


def _inspect_overlays(library: Library) -> Iterator[Finding]:
    """The table's own words, and files that nothing would read, which is likely a slip."""
    source = library.source()
    try:
        load_phrases(source, "table/words.yaml")
    except ContentError as fault:
        yield fault
    known = [path.relative_to(DATA).as_posix() for path in DATA.rglob("*.yaml")]
    used = {source.find(name) for name in known}
    for root in filter(Path.is_dir, source.overlays):
        for path in sorted({*root.glob("*.y*ml"), *root.glob("*/*.y*ml")} - used):
            name = path.relative_to(root).as_posix()
            if name not in known:
                yield ContentError(path, 0, f"would not be read: {unknown('file', name, known)}")


def _inspect_file(path: Path, library: Library) -> Iterator[Finding]:
    """A loose file is read in the place of the installed file that it is most like."""
    try:
        read_bytes(path)
        keys = _keys(path)
        for game in library.games:
            if game.inspect and (said := game.inspect(path, keys, library.source(mods=False))):
                yield f"{path}: {said}"
                return
        name = _stands_for(path, keys)
        source = DataSource(files={name: path})
        folder = name.partition("/")[0]
        game = next((game for game in library.games if game.id == folder), library.games[0])
        stand_in = Library(library.games, files=source.files)
        if folder == "table" or name.endswith("words.yaml"):
            yield f"{path}: {name}, {len(load_phrases(source, name).templates)} sentences"
        elif name.endswith("lesson.yaml"):
            yield f"{path}: {name}, {len(load_lesson(stand_in, game).steps)} steps"
        else:
            edition = stand_in.load(game, source)
            held = edition.rulebook if name.endswith("rulebook.yaml") else edition.content
            yield f"{path}: {name}, {describe(held)}"
    except ContentError as fault:
        yield fault


def _keys(path: Path) -> frozenset[str]:
    if path.suffix.lower() in (".tmx", ".tsx"):
        return frozenset()
    root = parse(read_bytes(path), path)
    keys = (key.value for key, _ in (root.pairs() if root.is_map else ()))
    return frozenset(fold(key) for key in keys if isinstance(key, str)) - {"format"}


def _stands_for(path: Path, keys: frozenset[str]) -> str:
    ending = ".yaml" if path.suffix.lower() not in (".tmx", ".tsx") else path.suffix.lower()

    def likeness(installed: Path) -> tuple[float, ...]:
        theirs = _keys(installed)
        same_name = fold(installed.stem) == fold(path.stem)
        same_folder = fold(installed.parent.name) == fold(path.resolve().parent.name)
        shared = len(keys & theirs) / max(len(keys | theirs), 1)
        return same_name and same_folder, shared + same_name / 2, same_folder

    best = max(sorted(DATA.rglob(f"*{ending}")), key=likeness, default=None)
    if best is None or (ending == ".yaml" and not any(likeness(best))):
        raise ContentError(path, 0, "is not like any file that Nova Table reads")
    return best.relative_to(DATA).as_posix()
