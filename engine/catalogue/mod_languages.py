"""What is wrong with a mod's PO files, and how much they hold."""

import difflib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from engine.catalogue.library import Library
from engine.catalogue.translatable import translatable
from engine.content.errors import ContentError, quote
from engine.content.source import DATA
from engine.text.faults import FAULT
from engine.text.translation import Translation
from engine.text.translator import LANGUAGES, TABLE, po_name


def language_faults(library: Library, folder: str) -> Iterator[ContentError]:
    translator = library.translator
    for name in library.source().listing(f"{folder}/{LANGUAGES}", ".po"):
        code, source = PurePosixPath(name).stem, library.source()
        path = source.find(name)
        if not source.overlaid or path.is_relative_to(DATA):  # ours have a test of their own
            continue
        if translator.nearest([code]) is None and library.files is None:
            problem = f"has no effect: its language also needs a '{po_name(TABLE, code)}'"
            yield ContentError(path, 0, problem)
        translation = translator.files(folder, code)[0]
        yield from translation.faults()
        with suppress(ContentError):  # a fault in the English is named elsewhere
            yield from _unheard_of(translation, library, folder)


def inspect_translation(library: Library, folder: str, translation: Translation) -> str:
    wanted = translatable(library, folder)
    given = sum(translation.wording(*each.message) is not None for each in wanted)
    return f"a translation of {given} of {len(wanted)} sentences"


def likeliest_folder(library: Library, path: Path) -> str:
    """For a PO file that lies in no mod."""
    held = Translation(path).entries.keys()
    folders = [TABLE, *(game.id for game in library.games)]
    return max(folders, key=lambda f: sum(e.message[:2] in held for e in translatable(library, f)))


def _unheard_of(translation: Translation, library: Library, folder: str) -> Iterator[ContentError]:
    """Entries that no sentence will ask for. Of a file made for an older version, one line."""
    known = defaultdict[str, list[str]](list)
    for each in translatable(library, folder):
        known[each.message.context].append(each.message.english)
    strays = [
        entry
        for (context, english), entry in translation.entries.items()
        if english and context != FAULT and english not in known.get(context, ())
        if translation.is_usable(entry)
    ]
    if not strays:
        return
    first = strays[0]
    if near := difflib.get_close_matches(first.english[:300], known.get(first.context, ()), 1, 0):
        problem = f"its msgid is not today's English, which is {quote(near[0])}"
    else:
        problem = f"no sentence has the msgctxt {quote(first.context)}"
    if len(strays) > 1:
        problem = f"{problem} ({len(strays) - 1} more entries are unused too)"
    yield ContentError(translation.path, first.line, problem)
