"""What a data file holds, in a few words. Reading it raises its first fault."""

import dataclasses
from pathlib import Path

from engine.catalogue.characters import CHARACTERS
from engine.catalogue.circuit import CIRCUITS, check_circuit
from engine.catalogue.lesson import load_lesson
from engine.catalogue.library import Library
from engine.catalogue.measures import load_measures
from engine.catalogue.mod_languages import inspect_translation
from engine.catalogue.owners import TABLE, owner_of
from engine.catalogue.roster import ROSTER, Characters, Roster
from engine.catalogue.rota import DAILY, Rota
from engine.content.pictures import PICTURE_ENDINGS
from engine.content.source import fold_path
from engine.text.loading import load_phrases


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


def contents_of(name: str, library: Library) -> str:
    folder, _, file = fold_path(name).rpartition("/")
    owner = owner_of(name, library.games)
    if file.endswith(PICTURE_ENDINGS):
        return "a picture"
    if owner and file.endswith(".po"):
        translation = library.translator.files(owner, Path(name).stem)[0]
        return inspect_translation(library, owner, translation)
    if f"{folder}/{file}" == ROSTER:
        return describe(library.source().read(Roster, ROSTER))
    if f"{folder}/{file}" == CHARACTERS:
        return describe(library.source().read(Characters, CHARACTERS))
    if f"{folder}/{file}" == DAILY:
        return describe(library.source().read(Rota, DAILY))
    if folder == CIRCUITS:
        return describe(check_circuit(library, name))
    if file == "measures.yaml":
        return describe(load_measures(library.source(), library.game(owner or "")))
    if file == "words.yaml" or folder == TABLE:
        source = library.source()
        content = None if owner in (None, TABLE) else library.game(owner or "").load(source)
        sentences = name if folder == TABLE else f"{owner}/{file}"
        return f"{len(load_phrases(source, sentences, content).templates)} sentences"
    if owner in (None, TABLE):
        return "read by a map"
    game = library.game(owner or "")
    if file == "lesson.yaml":
        return f"{len(load_lesson(library, game).steps)} steps"
    edition = library.load(game, library.source())
    for fault in edition.notices:
        if Path(fault.file) in (library.files or {}).values():
            raise fault
    if file in ("weights.yaml", "calibration.yaml"):
        return "for the opponents" if file == "weights.yaml" else "for the coach"
    parts = {
        "rulebook.yaml": edition.rulebook,
        "rivals.yaml": edition.styles,
        "ratings.yaml": edition.ratings,
    }
    return describe(parts.get(file, edition.content))
