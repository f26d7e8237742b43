"""Things of the labelled tree, put into words."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Final

from engine.text.phrases import Phrases
from engine.ui.input import keymap
from engine.ui.tree import Thing

CONTROLS: Final = frozenset({"button", "choice", "switch", "slider", "previous", "next", "field"})
MOST_AT_ONCE: Final = 14  # things in one breath; the arrows reach the rest
_STOPS: Final = tuple(".!?:…。！？：")
_QUOTES: Final = "”’»“\"'）)」"


class Diction:
    """`phrases` is asked each time, since the language may change."""

    def __init__(self, phrases: Callable[[], Phrases]) -> None:
        self._phrases = phrases

    @property
    def phrases(self) -> Phrases:
        return self._phrases()

    def say(self, key: str, /, **facts: object) -> str:
        return self.phrases.say(f"speech.{key}", **facts)

    def with_keys(self, key: str, /, **facts: object) -> str:
        """For a sentence that names keys."""
        return self.say(key, **keymap.captions() | facts)

    def name(self, thing: Thing, *, unsaid: Sequence[str] = ()) -> str:
        """Its label, its value and how it stands."""
        label, value = thing.label, thing.value if thing.value != thing.label else ""
        if thing.role in ("previous", "next"):
            label = self.say(thing.role, what=label)
        named = self.say("named", label=label, value=value) if label and value else label or value
        if "you_to_move" in thing.states:  # "to move" is said of another
            unsaid = (*unsaid, "active")
        known = (s for s in thing.states if f"speech.state.{s}" in self.phrases and s not in unsaid)
        return self.phrases.listed([named, *(self.say(f"state.{state}") for state in known)])

    def gist(self, thing: Thing) -> str:
        """Its name, and in brief what lies in it."""
        lying = (child for child in thing.children if child.role not in CONTROLS)
        name, inner = self.name(thing), self.counted(map(self.gist, lying))
        if not inner or thing.role in CONTROLS:
            return name
        return self.say("holding", place=name, things=self.phrases.listed(inner))

    def gists(self, things: Sequence[Thing]) -> list[str]:
        """With the empty places gathered at the end."""
        empty = [thing for thing in things if "empty" in thing.states and not thing.children]
        told = self.counted(self.gist(thing) for thing in things if thing not in empty)
        if len(empty) > 1:
            places = self.phrases.listed(self.counted(thing.label for thing in empty))
            return [*told, self.say("empty", places=places)]
        return told + [self.name(thing) for thing in empty]

    def counted(self, texts: Iterable[str]) -> list[str]:
        return [
            self.say("times", thing=text, n=count) if count > 1 else text
            for text, count in Counter(filter(None, texts)).items()
        ]

    def speech(self, parts: Iterable[str]) -> str:
        """One after another, each with a full stop, at which a voice takes breath."""
        return self.phrases.paragraph(
            part if part.rstrip(_QUOTES).endswith(_STOPS) else self.say("sentence", text=part)
            for part in filter(None, parts)
        )

    def brief(self, parts: Sequence[str], most: int = MOST_AT_ONCE) -> str:
        rest = len(parts) - most
        return self.speech([*parts[:most], self.say("more", n=rest)] if rest > 1 else parts)


def tidy(thing: Thing) -> Thing:
    """Without what the eye needs twice and the ear once, such as a slot named after its card."""
    whole = replace(thing, children=[])
    inner = [] if thing.role == "demo" else [tidy(child) for child in thing.children]
    told = {text for each in (thing, *inner) if each.role != "text" for text in _texts(each)}
    for child in inner:
        if child.role == "text" and not child.value and child.label in told:
            continue
        alike = child.label == thing.label and child.role not in CONTROLS
        if not alike or (whole.value and child.value and whole.value != child.value):
            whole.children.append(child)
            continue
        whole.value, whole.details = whole.value or child.value, whole.details or child.details
        whole.states = tuple(dict.fromkeys(whole.states + child.states))
        whole.children += child.children
        if child.role == "piece" and (whole.role != "piece" or "usable" in child.states):
            whole.role, whole.key, whole.owner = child.role, child.key, child.owner
    return whole


def _texts(thing: Thing) -> tuple[str, str]:
    return thing.label, thing.value
