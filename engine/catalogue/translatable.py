"""All the English of a game, or of the table, that a translation answers to."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from engine.catalogue.game import Game
from engine.catalogue.lesson import has_lesson, load_lesson
from engine.catalogue.library import Library
from engine.content.nodes import Node
from engine.content.rulebook import RULEBOOK, RuleBook
from engine.content.source import DATA, DataSource, Trace
from engine.text.content_names import translatable_names
from engine.text.loading import load_phrases, read_sentences
from engine.text.phrases import LESSON, Message
from engine.text.translator import TABLE

_PROSE: Final = re.compile(r"[^\W\d]{2}.* [^\W\d]{2}")


class Translatable(NamedTuple):
    message: Message
    place: str  # such as `push/words.yaml`
    line: int = 0
    note: str = ""


def translatable(library: Library, folder: str) -> list[Translatable]:
    """Each once, in the order in which it is written."""
    found: dict[Message, Translatable] = {}
    game = None if folder == TABLE else library.game(folder)
    for each in _of_game(library, game) if game else _sentences(library, TABLE, set()):
        found.setdefault(each.message, each)
    return list(found.values())


def _of_game(library: Library, game: Game) -> Iterator[Translatable]:
    edition, source = library.open(game), library.source()
    source.trace = Trace()
    game.load(source)
    for message in (*translatable_names(edition.content, edition.phrases), *game.made_up_names):
        yield Translatable(message, game.id)
    yield from _sentences(library, game.id, source.trace.names, edition.content)
    yield from _rulebook(edition.rulebook, f"{game.id}/rulebook.yaml")
    steps = load_lesson(library, game).steps if has_lesson(library, game) else ()
    for number, step in enumerate(steps, 1):
        yield Translatable(Message(LESSON, step.say), f"{game.id}/lesson.yaml", 0, f"Step {number}")


def _sentences(
    library: Library, folder: str, of_content: set[str], content: object = None
) -> Iterator[Translatable]:
    """A file of sentences is known by its shape, so a new one needs no place in any list."""
    source = library.source()
    names = DataSource().listing(folder, ".yaml") or source.listing(folder, ".yaml")
    for name in sorted(set(names) - of_content, key=lambda n: (n != f"{folder}/words.yaml", n)):
        path = DATA / name if (DATA / name).is_file() else source.find(name)
        if not _holds_sentences(source.open(path)[1]):
            continue
        phrases = load_phrases(source, name, content)
        for written in sorted(read_sentences(source, path), key=lambda each: each.node.line):
            if written.text and not written.key.startswith("names."):
                yield Translatable(phrases.message(written.key), name, written.node.line)


def _holds_sentences(root: Node) -> bool:
    """It has no list, and has words with a space between them."""
    pending, has_prose = [root], False
    while pending:
        node = pending.pop()
        if isinstance(node.value, str):
            has_prose = has_prose or bool(_PROSE.search(node.value))
        elif node.is_map:
            pending += node.value[1::2]
        else:
            return False
    return has_prose


def _rulebook(book: RuleBook, place: str) -> Iterator[Translatable]:
    for number, page in enumerate(book.pages, 1):
        texts = {page.title: "Title"} | dict.fromkeys(page.text, "Paragraph")
        texts |= {figure.caption: "Caption" for figure in page.figures if figure.caption}
        texts |= {
            each.text: f"With {each.option}={each.value}, a paragraph" for each in page.amendments
        }
        for text, role in texts.items():
            yield Translatable(Message(RULEBOOK, text), place, 0, f"{role} of page {number}")
