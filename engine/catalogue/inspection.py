"""For `check`: finds whose a file or folder is, and reads it the way that game would."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final

from engine.catalogue.contents import contents_of, describe
from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.catalogue.likeness import most_like, top_keys
from engine.catalogue.mod_languages import inspect_translation, likeliest_folder
from engine.catalogue.mods import Mod, survey, survey_files
from engine.catalogue.owners import TABLE, owner_of
from engine.catalogue.strays import is_note, is_referred_to
from engine.content.errors import ContentError
from engine.content.folders import entries, stays_in, walk
from engine.content.pictures import MAX_PICTURE_BYTES, PICTURE_ENDINGS, find_flaw
from engine.content.source import ASSETS, DATA, fold_path, read_bytes
from engine.content.tiled.tags import MAX_MAP_BYTES, TILED_ENDINGS
from engine.text.translation import Translation

Finding = str | ContentError

_DEEPEST: Final = 4  # how far above a file its mod's folder is looked for
_DECKS, _MAPS = "decks", "maps"  # folders in the player's own
_NOTE: Final = "a note or a tool's own file, which no game reads"


def inspect_installed(library: Library) -> Iterator[Finding]:
    """Every game as it would be opened now, with whatever overlays it."""
    off = library.switched_off
    findings = [found for game in library.games for found in _inspect_game(game, library)]
    for mod in survey(library):
        if mod.owner in off:
            findings.append(f"{mod.owner}: its mod is switched off in the settings")
        findings += [f for f in mod.faults if mod.owner not in off or _under(f, library.data)]
    yield from _once(findings)


def inspect_path(path: Path, library: Library) -> Iterator[Finding]:
    """A file or folder is judged with the mod that it lies in, if it lies in one."""
    try:
        if link := _link_out(path, library):
            yield from _inspect_file(link, library)
        elif findings := _players_maps(path, library):
            yield from findings
        elif path.is_dir():
            yield from _once(_inspect_folder(path, library))
        else:
            read_bytes(path, MAX_MAP_BYTES)
            yield from _once(_inspect_file(path, library))
    except ContentError as fault:
        yield fault


def _inspect_game(game: Game, library: Library) -> list[Finding]:
    findings: list[Finding] = []
    try:
        edition = library.load(game, library.source())
        findings += edition.notices
        steps = len(load_lesson(library, game).steps) if has_lesson(library, game) else 0
    except ContentError as fault:
        return [*findings, fault]
    name = f"{game.id} (modded)" if edition.modded else game.id
    pages = len(edition.rulebook.pages)
    held = f"{describe(edition.content)}; {pages} rule book pages; {steps} lesson steps"
    return [*findings, f"{name}: {held}"]


def _players_maps(path: Path, library: Library) -> list[Finding]:
    """What the games make of something in the player's own folder of maps."""
    if library.home is None or not path.exists():
        return []
    maps = library.home / _MAPS
    if not _absolute(path).is_relative_to(maps.resolve()):
        return []
    place = maps / _inside(path, maps)
    judged = Library(library.games, library.data, library.home)
    whole = place if place.is_dir() or place.parent == maps else place.parent
    faults = [n for game in judged.games for n in judged.open(game).notices if _under(n, whole)]
    if read := sum(file.is_relative_to(place) for file in judged.trace.files) or faults:
        return [*faults] or [f"{path}: {read} file(s) of your maps, in use"]
    if place.is_dir() or is_note(place):
        return [f"{path}: no map"]
    return [ContentError(path, 0, "has no effect: no map reads it")]


def _inspect_folder(path: Path, library: Library) -> list[Finding]:
    if library.home and path.resolve() == library.home.resolve():
        return list(inspect_installed(library))
    root = _overlay_of(path, library)
    if root is None and not any(_is_owned(path, inner, library) for inner in entries(path)):
        root = _mod_above(path, library)
        is_map = any(inner.suffix.lower() == ".tmx" for inner in entries(path))
        if root is None and (is_map or path.resolve().name in (_DECKS, _MAPS)):
            files = (file for file in walk(path) if not is_note(file))
            return [found for file in files for found in inspect_path(file, library)]
    if root is not None:
        path = root / _inside(path, root)
    judged = Library(library.games, root or path)
    mods = survey_files(judged, {root or path: walk(path)})
    if not mods and root is None:
        names = ", ".join(game.id for game in library.games)
        raise ContentError(path, 0, f"has no folder named for a game ({names})")
    findings: list[Finding] = []
    for mod in mods:
        if mod.owner not in (TABLE, None) and mod.used:
            findings += _inspect_game(judged.game(mod.owner or ""), judged)
        elif mod.used:
            findings.append(f"{mod.owner or 'other files'}: {len(mod.used)} file(s) in use")
        findings += mod.faults
    return findings or [f"{path}: no mod"]


def _inspect_file(path: Path, library: Library) -> list[Finding]:
    overlay = _overlay_of(path, library)
    root = overlay or _mod_above(path, library)
    if root is not None and not _absolute(path).is_relative_to(ASSETS):
        name = _inside(path, root).as_posix()
        judged = Library(library.games, root)
        mods = survey_files(judged, {root: [root / name]})
        if not mods:
            return [f"{path}: {_NOTE}"]
        # Some other folder may happen to bear a game's name, and hold a deck or a download.
        is_read = any(root / name in mod.used or mod.left_out for mod in mods)
        if not (is_read or overlay):
            with suppress(ContentError):
                if said := _claimed(path, library):
                    return [f"{path}: {said}"]
        return _verdict(path, name, root / name, mods, judged)
    return _loose_file(path, library)


def _verdict(shown: Path, name: str, path: Path, mods: list[Mod], judged: Library) -> list[Finding]:
    """Another file's fault counts only if it keeps this one from being used."""
    halves = [f for f in entries(path.parent) if f.suffix == path.suffix == ".tmx"]
    mine = {path, *halves}
    faults = [f for mod in mods for f in mod.faults if mod.left_out or Path(f.file) in mine]
    if faults:
        return list(faults)
    return [f"{shown}: {name}, {contents_of(name, judged)}"]


def _loose_file(path: Path, library: Library) -> list[Finding]:
    """One that lies in no mod is read in the place of the installed file that it is most like."""
    if path.suffix.lower() in PICTURE_ENDINGS:
        flaw = find_flaw(read_bytes(path, MAX_PICTURE_BYTES), path.suffix)
        return [ContentError(path, flaw.line, flaw.problem) if flaw else f"{path}: a picture"]
    if path.suffix.lower() == ".po":
        translation, folder = Translation(path), likeliest_folder(library, path)
        held = f"{path}: for {folder}, {inspect_translation(library, folder, translation)}"
        return [*translation.faults()] or [held]
    if is_note(path) and not fold_path(path.name).endswith((".yaml", *TILED_ENDINGS)):
        with suppress(ContentError):  # unless it is data all the same, such as a backup
            if most_like(path):
                return _as_copy(path, library)
        return [f"{path}: {_NOTE}"]
    if said := _claimed(path, library):
        return [f"{path}: {said}"]
    return _as_copy(path, library)


def _as_copy(path: Path, library: Library) -> list[Finding]:
    names = [name for name in most_like(path) if owner_of(name, library.games)]
    if not names:
        raise ContentError(path, 0, "is not like any file that Nova Table reads")
    held, faults = {}, {}
    for name in names:
        try:
            stand_in = Library(library.games, files=_with_neighbours(path, name))
            held[name] = contents_of(name, stand_in)
        except ContentError as fault:
            faults[str(fault)] = fault
    owners = dict.fromkeys(name.partition("/")[0] for name in held or names)
    if held and len(owners) == 1:
        name, said = next(iter(held.items()))
        return [f"{path}: {name}, {said}"]
    if not held and 1 in (len(faults), len(owners)):
        raise next(iter(faults.values()))
    doubt = f"cannot tell whose file this is ({' or '.join(owners)})"
    if held:
        return [f"{path}: {doubt}, but it is right for each"]
    raise ContentError(path, 0, f"{doubt}; put it in a folder named for its game")


def _with_neighbours(path: Path, name: str) -> dict[str, Path]:
    """Its folder stands for its game's: the pictures there, and that game's other files."""
    folder, files = name.rpartition("/")[0], {}
    near = entries(path.parent)
    for other in (*near, *entries(path.parent / "pictures")):
        own = f"{folder}/{other.relative_to(path.parent).as_posix()}"
        with suppress(ContentError):
            named = is_referred_to(other.name)
            if other != path and (named or ((DATA / own).is_file() and most_like(other) == [own])):
                files[own] = other
    return files | {name: path}


def _claimed(path: Path, library: Library) -> str | None:
    """What a game says of a file that is its own kind, such as a player's deck."""
    keys = top_keys(path)
    for game in library.games:
        if game.inspect:
            try:
                said = game.inspect(path, keys, library.source())
            except ContentError as fault:
                if not _under(fault, library.mods):
                    raise
                said = game.inspect(path, keys, library.source(mods=False))
            if said:
                return said
    return None


def _link_out(path: Path, library: Library) -> Path | None:
    """The link by which a path leaves its overlay, which no game would follow."""
    whole = Path(os.path.normpath(path.absolute()))
    for root in map(Path.absolute, library.overlays):
        for step in (*reversed(whole.parents), whole):
            if step.is_relative_to(root) and not stays_in(root, step):
                return step
    return None


def _overlay_of(path: Path, library: Library) -> Path | None:
    whole = _absolute(path)
    roots = (root for root in (*library.overlays, DATA) if whole.is_relative_to(root.resolve()))
    return next(roots, None)


def _mod_above(path: Path, library: Library) -> Path | None:
    """The nearest folder above in which the path's name begins with a game's folder."""
    whole = _absolute(path)
    is_picture = path.is_dir() or path.suffix.lower() in PICTURE_ENDINGS
    for root in whole.parents[:_DEEPEST]:
        name = whole.relative_to(root).as_posix()
        top = name.partition("/")[0]
        owner = owner_of(name, library.games) if path.is_dir() or "/" in name else None
        if owner and (is_picture or fold_path(top) == fold_path(owner)):
            return root
    return None


def _is_owned(root: Path, inner: Path, library: Library) -> bool:
    return (
        inner.is_dir() and owner_of(inner.relative_to(root).as_posix(), library.games) is not None
    )


def _absolute(path: Path) -> Path:
    """With the links above it followed, but not itself if it is one."""
    return path.resolve() if path.name in ("", "..") else path.parent.resolve() / path.name


def _inside(path: Path, root: Path) -> Path:
    return _absolute(path).relative_to(root.resolve())


def _under(fault: ContentError, folder: Path | None) -> bool:
    return folder is not None and Path(fault.file).is_relative_to(folder)


def _once(findings: list[Finding]) -> list[Finding]:
    return list({str(finding): finding for finding in findings}.values())
