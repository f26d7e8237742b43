"""The names in a game's content, looked up by id.

A save holds its content with the names that it was written with. They are only the fallback:
the sentence `names.colours.red.name`, where there is one, names that colour in every save. A
field whose `metadata` has `shown` false serves as an id, and is left alone. One with a `context`
is translated under that, wherever it stands, as an asteroid that many maps have.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, Final, TypeVar

from engine.text.phrases import Message, Phrases

ContentT = TypeVar("ContentT")

_ROOT: Final = "names"
_SHOWN: Final = ("name", "short", "called", "flavour", "plan")


def written_names(content: object) -> dict[str, str]:
    """Every name in the content, by the key that it is looked up under."""
    found: dict[str, str] = {}
    _renamed(content, _ROOT, lambda key, name, _: found.setdefault(key, name))
    return found


def translatable_names(content: object, phrases: Phrases) -> list[Message]:
    found: list[Message] = []

    def note(key: str, name: str, context: str) -> str:
        found.append(Message(context, phrases.templates.get(key, name)))
        return name

    _renamed(content, _ROOT, note)
    return [message for message in found if message.english]


def with_names(content: ContentT, phrases: Phrases) -> ContentT:
    """The content as it is shown. Rules go by ids, so they play the same with either."""
    templates = phrases.templates
    if not (phrases.is_translated or any(key.startswith(f"{_ROOT}.") for key in templates)):
        return content

    def look_up(key: str, name: str, context: str) -> str:
        return phrases.translate(context, templates.get(key, name))

    shown: ContentT = _renamed(content, _ROOT, look_up)
    return shown


def _renamed(value: Any, key: str, look_up: Callable[[str, str, str], str]) -> Any:
    if isinstance(value, dict):
        return {id_: _renamed(item, f"{key}.{id_}", look_up) for id_, item in value.items()}
    if type(value) is tuple:
        ids = [getattr(item, "id", place) for place, item in enumerate(value, 1)]
        return tuple(
            _renamed(v, f"{key}.{id_}", look_up) for id_, v in zip(ids, value, strict=True)
        )
    if not is_dataclass(value) or isinstance(value, type):
        return value
    parts = {}
    for field in fields(value):
        part, path = getattr(value, field.name), f"{key}.{field.name}"
        shown = field.name in _SHOWN and isinstance(part, str) and field.metadata.get("shown", True)
        context = field.metadata.get("context", path)
        parts[field.name] = look_up(path, part, context) if shown else _renamed(part, path, look_up)
    return replace(value, **parts)
