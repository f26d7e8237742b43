"""The question before the window closes with something that could not be saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.storage.store import Store
from engine.text.phrases import Phrases
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import Answer, Dialog


def ask_if_unsaved(
    director: Director, phrases: Phrases, store: Store, go_on: Callable[[], None]
) -> None:
    if not (paths := store.unsaved()):
        go_on()
        return
    say, again = phrases.say, partial(ask_if_unsaved, director, phrases, store, go_on)
    answers = [
        Answer(say("unsaved.stay")),
        Answer(say("unsaved.close"), go_on, "danger"),
        Answer(say("unsaved.again"), again, "primary"),
    ]
    texts = [tell_unsaved(phrases, "unsaved.text", paths), say("unsaved.advice", folder=store.home)]
    director.push(Dialog(director, say("unsaved.title"), texts, answers))


def tell_unsaved(phrases: Phrases, sentence: str, paths: list[Path]) -> str:
    """In the player's terms where the kind of file has a name, and else by the file's."""
    keys = {path: (f"unsaved.in.{path.parent.name}", f"unsaved.file.{path.stem}") for path in paths}
    things = (
        next((phrases.say(key) for key in keys[path] if key in phrases), path.name)
        for path in paths
    )
    return phrases.say(sentence, things=phrases.all_of([*dict.fromkeys(things)]))
