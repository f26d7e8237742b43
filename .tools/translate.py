"""Keeps the PO files in step with the English.

    python .tools/translate.py update [CODE...]      rewrite them, and count what is missing
    python .tools/translate.py missing CODE [FOLDER...]   list that, one entry a line
    python .tools/translate.py merge CODE FILE...    take in lines of `ID translation`
    python .tools/translate.py show CODE PATTERN     list translated entries that match

`||` parts plural forms. One text serves them all, with each `{n?one;few;many}` written out.
`=` keeps the English. A longer sentence that is left out takes the translation of its twin in the
same folder, and one that is all blanks and signs stays as it is.
`merge` takes each ID as it was last listed, whatever sentences have been added since.
"""

import argparse
import json
import re
import tempfile
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import polib
from fault_wordings import fault_wordings

from engine.catalogue.library import Library
from engine.catalogue.translatable import Translatable, translatable
from engine.content.source import DATA
from engine.text.faults import FAULT
from engine.text.phrases import BLANK, Message
from engine.text.translation import Translation
from engine.text.translator import TABLE, po_name
from games import CATALOGUE

FOLDERS = (TABLE, *(game.id for game in CATALOGUE))
PLURALS = {
    "de": "nplurals=2; plural=(n != 1);",
    "es": "nplurals=2; plural=(n != 1);",
    "ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
    "zh-Hans": "nplurals=1; plural=0;",
}
_HEADER = """Translated by a language model. No native speaker has checked it.
docs/languages.md tells how to correct it, and docs/glossary.md has the games' terms."""
_BLANKS = {"who": "a player", "whose": "the other player", "n": "a count"}
_PERSONS = {"you": "The reader is the one who acts.", "on_you": "The reader is the other player."}
_BY_COUNT = re.compile(r"\{n\?((?:[^{}=]|\{[^{}]*\})*)\}")
_DIGITS = "abcdefghijklmnopqrstuvwxyz"

Texts = dict[Message, list[str]]


@cache
def english(folder: str) -> list[Translatable]:
    return translatable(Library(CATALOGUE), folder) + (fault_wordings() if folder == TABLE else [])


def path_of(folder: str, code: str) -> Path:
    return DATA / po_name(folder, code)


def missing(folder: str, code: str) -> list[Translatable]:
    translation = Translation(path_of(folder, code))
    return [each for each in english(folder) if translation.wording(*each.message) is None]


@cache
def _ids(folder: str) -> dict[Message, str]:
    """Three letters, which a model copies in two tokens; more where two entries would share."""

    def letters(message: Message, length: int) -> str:
        number = zlib.crc32(repr(tuple(message)).encode())
        return "".join(_DIGITS[number // 26**place % 26] for place in range(length))

    short = [letters(each.message, 3) for each in english(folder)]
    return {
        each.message: name if short.count(name) == 1 else letters(each.message, 5)
        for each, name in zip(english(folder), short, strict=True)
    }


def _remembered(folder: str, code: str, *, renew: bool = False) -> dict[str, Message]:
    """A new entry may take the ID of one that is being translated."""
    path = Path(tempfile.gettempdir()) / f"novatable-{code}-{folder}-ids.json"
    now = {name: message for message, name in _ids(folder).items()}
    then = json.loads(path.read_text("utf-8")) if path.exists() else {}
    if renew:
        path.write_text(json.dumps(then := then | now), "utf-8")
    return now | {name: Message(*message) for name, message in then.items()}


def _comment(each: Translatable) -> str:
    context, text, plural = each.message
    if context == FAULT:
        return "What is wrong with a file, after its name or within another fault."
    names = dict.fromkeys(BLANK.findall(plural or text))
    blanks = [f"{{{name}}} is {_BLANKS[name]}." for name in names if name in _BLANKS]
    persons = [note for person, note in _PERSONS.items() if person in context.split(".")[1:]]
    return " ".join(filter(None, (each.note, *persons, *blanks)))


def update(folder: str, code: str, given: Texts | None = None) -> None:
    """An entry whose English has changed keeps its translation, marked fuzzy."""
    path = path_of(folder, code)
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    new = polib.POFile(wrapwidth=0)
    new.header = old.header or _HEADER
    new.metadata = old.metadata or {
        "Project-Id-Version": "Nova Table",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": PLURALS.get(code, PLURALS["de"]),
    }
    forms = int(re.findall(r"\d", new.metadata["Plural-Forms"])[0])
    known = {Message(e.msgctxt, e.msgid, e.msgid_plural or None): e for e in old}
    left = {m: entry for m, entry in known.items() if m not in _ids(folder)}
    moved = {message[1:]: entry for message, entry in left.items()}
    reworded = {m.context: entry for m, entry in left.items() if "." in m.context}
    for each in english(folder):
        message = each.message
        same = known.get(message) or moved.get(message[1:])
        before = same or reworded.get(message.context)
        texts = [*before.msgstr_plural.values()] or [before.msgstr] if before else [""]
        fuzzy = bool(before and any(texts) and (before.fuzzy or not same))
        if given and message in given:
            texts, fuzzy = given[message], False
        entry = polib.POEntry(msgctxt=message.context, msgid=message.english)
        entry.comment, entry.tcomment = _comment(each), before.tcomment if before else ""
        entry.occurrences, entry.flags = [(each.place, "")] * bool(each.place), ["fuzzy"] * fuzzy
        if message.plural is None:
            entry.msgstr = texts[-1]
        else:
            entry.msgid_plural = message.plural
            entry.msgstr_plural = dict(enumerate(_for_each_form(texts, forms)))
        new.append(entry)
    path.parent.mkdir(exist_ok=True)
    new.save(str(path), newline="\n")


def _for_each_form(texts: list[str], forms: int) -> Iterator[str]:
    for form in range(forms):

        def chosen(found: re.Match[str], form: int = form) -> str:
            return found[1].split(";")[: form + 1][-1]

        yield _BY_COUNT.sub(chosen, texts[-1] if forms == 1 else texts[: form + 1][-1])


def _listed(
    folder: str, code: str, entries: list[Translatable], translation: Translation | None = None
) -> None:
    """A key's beginning is printed only where it changes."""
    _remembered(folder, code, renew=True)
    group = None
    print(f"== {folder}")
    for each in entries:
        context, text, plural = each.message
        if (head := context.partition(".")[0]) != group:
            print(f"# {(group := head)}")
        texts = [text, plural] if plural and plural != text else [text]
        if translation:
            texts = [*dict.fromkeys(translation.entries[context, text].texts), f" <- {texts[-1]}"]
        key = context.partition(".")[2]
        print(_ids(folder)[each.message], f"[{key}] " * bool(key) + "||".join(texts))


def merge(code: str, lines: list[str]) -> None:
    given: dict[str, Texts] = {}
    folder, by_id = "", dict[str, Message]()
    for line in filter(None, map(str.strip, lines)):
        name, _, text = line.partition(" ")
        if name == "==":
            folder, by_id = text, _remembered(text, code)
        elif name in by_id:
            message = by_id[name]
            kept = [message.english, message.plural or message.english]
            texts = kept if text == "=" else [part.strip() for part in text.split("||")]
            given.setdefault(folder, {})[message] = texts
        elif name != "#":
            print(f"no such entry in '{folder}': {line}")
    for folder, texts_given in given.items():
        twins = {message[1:]: texts for message, texts in texts_given.items()}
        for message in (each.message for each in missing(folder, code)):
            if not any(map(str.isalpha, BLANK.sub("", message.english))):
                texts_given.setdefault(message, [message.english])
            elif message[1:] in twins and message.english.count(" ") > 2:
                texts_given.setdefault(message, twins[message[1:]])
        update(folder, code, texts_given)


def report(code: str) -> int:
    lacking = 0
    for folder in FOLDERS:
        translation = Translation(path_of(folder, code))
        for fault in translation.faults():
            at = [e for e in translation.entries.values() if e.line == fault.line]
            ids = [_ids(folder).get(Message(e.context, e.english, e.english_plural)) for e in at]
            print(folder, *ids, fault.problem, *(entry.texts for entry in at))
        lacking += (count := len(missing(folder, code)))
        print(f"{code} {folder}: {count} of {len(english(folder))} missing")
    return lacking


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=("update", "missing", "merge", "show"))
    parser.add_argument("words", nargs="*")
    args = parser.parse_args()
    if args.command == "update":
        for code in args.words or PLURALS:
            for folder in FOLDERS:
                update(folder, code)
            report(code)
        return
    if not args.words:
        parser.error(f"{args.command} needs a language's code")
    code, *rest = args.words
    if args.command == "merge":
        merge(code, [line for name in rest for line in Path(name).read_text("utf-8").split("\n")])
        report(code)
    elif args.command == "missing":
        for folder in rest or FOLDERS:
            if entries := missing(folder, code):
                _listed(folder, code, entries)
    else:
        for folder in FOLDERS:
            translation, pattern = Translation(path_of(folder, code)), re.compile(" ".join(rest))
            held = ((each, translation.entries.get(each.message[:2])) for each in english(folder))
            found = [
                each
                for each, entry in held
                if entry and any(map(pattern.search, entry.parts.values()))
            ]
            if found:
                _listed(folder, code, found, translation)


if __name__ == "__main__":
    main()
