"""The installed translations."""

import sys
from functools import cache
from itertools import product

import polib
import pytest

from engine.content.source import ROOT
from engine.text import grammar
from engine.text.translation import Translation
from engine.ui.draw import fonts

sys.path.append(str(ROOT / ".tools"))
import translate

CODES = list(translate.PLURALS)


@cache
def translation(folder, code):
    return Translation(translate.path_of(folder, code))


def parts(folder, code):
    entries = (entry for entry in translation(folder, code).entries.values() if entry.english)
    return [grammar.parse(text) for entry in entries for text in entry.texts]


@pytest.mark.parametrize("code", CODES)
def test_no_sentence_is_missing(code):
    lacking = [each.message for f in translate.FOLDERS for each in translate.missing(f, code)]
    assert lacking == [], f"see `python .tools/translate.py missing {code}`"


@pytest.mark.parametrize("code", CODES)
def test_no_blank_is_mismatched_and_no_form_is_misspelt(code):
    for folder in translate.FOLDERS:
        assert [str(fault) for fault in translation(folder, code).faults()] == []
        texts = parts(folder, code)
        offered = {name for text in texts + parts("table", code) for name in text.forms}
        asked = {form for text in texts for _, form in grammar.blanks(text) if form}
        assert asked <= offered, folder


@pytest.mark.parametrize("code", CODES)
def test_every_letter_has_a_bundled_font(code):
    fonts.start()
    texts = (text for folder in translate.FOLDERS for text in parts(folder, code))
    letters = set("".join(part for text in texts for part in (text, *text.forms.values())))
    letters |= set("".join(letters).upper())
    faces = ("title", "regular", "bold", "black")
    assert [c for face, c in product(faces, letters) if not fonts.bundled_file(c, face)] == []


def test_another_reader_of_po_files_finds_the_same():
    path = translate.path_of("push", "de")
    theirs = {
        (e.msgctxt, e.msgid): [*e.msgstr_plural.values()] or [e.msgstr] for e in polib.pofile(path)
    }
    ours = {key: entry.texts for key, entry in Translation(path).entries.items() if key[1]}
    assert ours == theirs
