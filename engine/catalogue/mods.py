"""Opens every modded game, and then says of each overlay file that it is used, or why not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from engine.catalogue.circuit import check_circuit, circuit_files
from engine.catalogue.game import PUZZLES, Game
from engine.catalogue.lesson import has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.catalogue.measures import load_measures
from engine.catalogue.mod_languages import language_faults
from engine.catalogue.owners import TABLE, owner_of
from engine.catalogue.rota import DAILY, Rota
from engine.catalogue.strays import Explainer, is_note, is_referred_to
from engine.content.errors import ContentError
from engine.content.fields import fold
from engine.content.folders import MAX_FILES, walk
from engine.content.pictures import PICTURE_ENDINGS
from engine.content.source import DATA, DataSource, picture_flaw

_APART: Final = ("lesson.yaml", "measures.yaml", ".po")  # a fault in these leaves the game playable


@dataclass
class Mod:
    """The overlay files of one game, of the table, or, with no `owner`, of nobody."""

    owner: str | None
    used: list[Path] = field(default_factory=list)
    faults: list[ContentError] = field(default_factory=list)
    left_out: bool = False  # a fault keeps the game from being played with it


def survey(library: Library) -> list[Mod]:
    """Every mod as it would be if it were switched on: the games', the table's, then strays."""
    fresh = Library(library.games, library.data, library.home)
    return survey_files(fresh, {root: walk(root) for root in fresh.overlays})


def survey_files(library: Library, files: Mapping[Path, Iterable[Path]]) -> list[Mod]:
    """As `survey`, for some files of each overlay, in a library that has read nothing yet."""
    mods: dict[str | None, Mod] = {
        owner: Mod(owner) for owner in (*(game.id for game in library.games), TABLE, None)
    }
    owned = defaultdict[str | None, list[tuple[Path, Path]]](list)
    for root, paths in files.items():
        paths = list(paths)
        if len(paths) > MAX_FILES:
            problem = f"holds more than {MAX_FILES:,} files, too many to look through"
            mods[None].faults.append(ContentError(root, 0, problem))
            continue
        for path in paths:
            owned[owner_of(path.relative_to(root).as_posix(), library.games)].append((root, path))
    if any(owned.values()):
        _try_table(library, mods[TABLE])
    # What a game asks for also shows where a misplaced folder of its name should be.
    misplaced = {fold(part) for root, path in owned[None] for part in path.relative_to(root).parts}
    for game in library.games:
        if owned[game.id] or fold(game.id) in misplaced:
            _try_game(library, game, mods[game.id])
    for owner, mod in mods.items():
        if owned[owner]:
            _sort_files(library, mod, owned[owner])
    return [mod for mod in mods.values() if mod.used or mod.faults]


def _try_table(library: Library, mod: Mod) -> None:
    try:
        library.phrases, library.remarks, library.rivals  # noqa: B018
        library.roster()
        if (source := library.source()).read(Rota, DAILY) != DataSource().read(Rota, DAILY):
            problem = "has no effect: the daily deal is the same for everybody"
            raise ContentError(source.find(DAILY), 0, problem)
    except ContentError as fault:
        mod.faults.append(fault)
    for name in circuit_files(source := library.source()).values():
        try:
            if not source.find(name).is_relative_to(DATA):
                check_circuit(library, name)
        except ContentError as fault:
            mod.faults.append(fault)
    mod.faults += [*library.notices, *language_faults(library, TABLE)]


def _try_game(library: Library, game: Game, mod: Mod) -> None:
    try:
        notices = library.load(game, library.source()).notices
    except ContentError as fault:
        mod.left_out = True
        mod.faults.append(fault)
        with suppress(ContentError):  # to learn the names that it would have gone on to ask for
            library.load(game, DataSource(trace=library.trace))
        return
    overlays = library.overlays
    mod.faults += [n for n in notices if any(map(Path(n.file).is_relative_to, overlays))]
    mod.faults += language_faults(library, game.id)
    library.source().find(f"{game.id}/{PUZZLES}")  # `check` and the puzzles' screen read it
    try:
        load_measures(library.source(), game)
    except ContentError as fault:
        mod.faults.append(fault)
    lesson = library.source()
    lesson.find(f"{game.id}/lesson.yaml")
    try:
        if lesson.overlaid and has_lesson(library, game):
            load_lesson(library, game)
    except ContentError as fault:
        mod.faults.append(fault)


def _sort_files(library: Library, mod: Mod, files: list[tuple[Path, Path]]) -> None:
    explainer = Explainer(library.games, library.source())
    read = frozenset(library.trace.files)
    reached = {*read, *(parent for path in read for parent in path.parents)}
    targets = {path.resolve() for path in read}  # of links within the folder
    stopped = next((f for f in mod.faults if not f.file.endswith(_APART)), None)
    blamed = {Path(fault.file) for fault in mod.faults}
    for root, path in files:
        name = path.relative_to(root).as_posix()
        if path in blamed:
            continue
        drawn = explainer.replaces_sprite(path, name)
        is_read = path in reached or (not path.is_symlink() and path.resolve() in targets)
        # What a faulty file would have named is never asked for.
        waits = is_referred_to(name) or (mod.left_out and (is_read or explainer.knows(name)))
        if drawn or (is_read and not mod.left_out):
            mod.faults += _flaws(path)
            mod.used.append(path)
        elif is_note(path) and not is_read:
            continue
        elif stopped and waits:
            first = Path(stopped.file).name
            mod.faults.append(ContentError(path, 0, f"is left out until {first} is mended"))
        else:
            cause = explainer.explain(root, path)
            mod.faults.append(ContentError(path, 0, f"has no effect: {cause}"))


def _flaws(path: Path) -> Iterator[ContentError]:
    if path.suffix.lower() in PICTURE_ENDINGS and (flaw := picture_flaw(path)):
        yield ContentError(path, flaw.line, flaw.problem)
