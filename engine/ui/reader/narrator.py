"""What there is to say of any screen, from its labelled tree alone."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, Final

from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.reader.diction import CONTROLS, Diction, tidy
from engine.ui.reader.recital import ListEntry, Recital, Source
from engine.ui.tree import Thing
from engine.ui.widgets.page import Page

_SETTLES_MS: Final = 1200  # what changes by itself, such as a count, is told once it has stopped
_REMEMBERED: Final = 200
_JUST_NOW: Final = 40
_URGENT: Final = ("note", "remark")


class Narrator:
    """A screen that knows more of itself than its tree tells has a subclass."""

    helps: ClassVar[tuple[str, ...]] = ("anywhere",)  # lists of sentences under `speech.keys`

    def __init__(self, page: Page, diction: Diction) -> None:
        self.page, self.diction = page, diction
        self.met = False  # the screen has been introduced
        self.history: list[str] = []  # what has been announced, for whoever missed it
        self.recent = 0  # where in it "just now" begins
        self.leads_to: Source | None = None  # a list that the last change has opened
        self.unsettled = False  # something has changed by itself, and is still to be told
        self._known: Thing | None = None  # the tree as the player last had it
        self._latest: list[str] = []
        self._still_ms = 0

    @property
    def listener(self) -> Hashable:
        """When this changes, what was said before may be another player's secret."""
        return None

    @property
    def guards_confirm(self) -> bool:
        """Whether confirming on a line of text might make a move that was not meant."""
        return False

    @property
    def in_motion(self) -> bool:
        """Whether it is changing fast, while the player only waits."""
        return False

    @property
    def has_panel(self) -> bool:
        """Whether something has been opened over the screen, such as a pile."""
        return False

    @property
    def most_recent(self) -> int:
        """How many lines "just now" may come to."""
        return _JUST_NOW

    def tree(self) -> Thing:
        return self.page.tree()

    def source(self, command: Command) -> Source | None:
        return {
            Command.READ_KEYS: self.keys,
            Command.READ_SCREEN: self.screen,
            Command.READ_NEWS: self.past,
            Command.READ_MOVES: self.choices,
        }.get(command)

    def home(self) -> Source:
        """Where the arrows go when no key has chosen a list."""
        return self.screen

    def attend(self) -> None:
        """One of the reader's keys has been pressed: put away whatever hides the screen."""

    def reword(self) -> None:
        """The language has changed, so what was said cannot be said again."""
        self.history, self.recent = [], 0

    def point_at(self, key: Hashable) -> None:
        if key != self.page.focus_key:
            self.page.focus_key = key
            if (control := self.page.focused) and control.field:
                control.field.select_all()
            self.page.arrange()

    def wants_sideways(self) -> bool:
        """Whether the screen has a use of its own for left and right."""
        sheet, focused = self.page.sheet, self.page.focused
        own = (*sheet.hotkeys, *(key for control in sheet.controls for key in control.hotkeys))
        return Command.LEFT in own or bool(focused and focused.role in ("slider", "field"))

    def opening(self, tree: Thing, *, again: bool) -> str:
        """The title; and the first time the words that no Tab would reach, and what to press."""
        root, diction = tidy(tree), self.diction
        if again:
            return root.label
        loose = diction.brief([root.label, *map(diction.name, self._outside(root.children))])
        usual = None if self.page.focused else self.page.find(self.page.default)
        answers = [] if self.page.covers else [t for t in root.walk() if t.role == "button"]
        return diction.speech(
            [
                loose,
                diction.brief([diction.name(answer) for answer in answers]),
                diction.with_keys("usual", does=usual.label) if usual else "",
            ]
        )

    def news(self, tree: Thing, ms: int, *, prompted: bool) -> list[str]:
        """What has newly appeared. `prompted` is for the answer to a key."""
        if tree is self._known:
            return []
        watched = list(self.watched(tidy(tree)))
        lines = [self.diction.name(thing) for thing in watched]
        self._still_ms = self._still_ms + ms if lines == self._latest else 0
        known = self.watched(tidy(self._known)) if self._known else ()
        self._latest, fresh = lines, Counter(lines) - Counter(map(self.diction.name, known))
        urgent = any(
            thing.role in _URGENT and fresh[line]
            for thing, line in zip(watched, lines, strict=True)
        )
        if fresh and not (prompted or urgent or self._still_ms >= _SETTLES_MS):
            self.unsettled = True
            return []
        self.take_as_known(tree)
        unsaid = [
            (thing.role in CONTROLS and "chosen" not in thing.states, line)
            for thing, line in zip(watched, lines, strict=True)
            if fresh[line] and "disabled" not in thing.states
            if "focused" not in thing.states or thing.role == "choice"  # or the reader tells it
        ]
        words_first = [line for _, line in sorted(dict.fromkeys(unsaid), key=lambda pair: pair[0])]
        return [self.diction.brief(words_first)] if words_first else []

    def take_as_known(self, tree: Thing) -> None:
        self._known, self.unsettled = tree, False

    def watched(self, root: Thing) -> Iterable[Thing]:
        """The things whose coming or changing is news."""
        return (thing for child in root.children for thing in child.walk())

    def remember(self, said: Sequence[str], *, afresh: bool) -> None:
        """`afresh` where it answers the player's own doing."""
        self.recent = len(self.history) if afresh and said else self.recent
        self.history += said
        self.recent = max(self.recent - max(len(self.history) - _REMEMBERED, 0), 0)
        del self.history[:-_REMEMBERED]

    def screen(self) -> Recital:
        root = tidy(self.tree())
        entries = self.entries(self.reading_order(root.children))
        return Recital(self.diction.speech([root.label, *(e.text for e in entries)]), entries)

    def reading_order(self, things: Sequence[Thing]) -> list[Thing]:
        return list(things)

    def choices(self) -> Recital:
        things = tidy(self.tree()).walk()
        entries = [self.entry(t) for t in things if t.role in CONTROLS and self.stop_for(t)]
        return self.listing("", entries)

    def past(self) -> Recital:
        """It opens after its last line, so that the arrows go back in time."""
        told = (
            self.history[self.recent :][-self.most_recent :]
            or self.history[-3:]
            or [self.diction.say("no_news")]
        )
        entries = [ListEntry(text) for text in self.history]
        return Recital(self.diction.speech(told), entries, len(entries))

    def keys(self) -> Recital:
        diction, templates = self.diction, self.diction.phrases.templates
        names = [
            key.removeprefix("speech.")
            for group in self.helps
            for key in templates
            if key.startswith(f"speech.keys.{group}.")
        ]
        own = [
            diction.say("key", key=keymap.caption(hotkey), does=control.label)
            for control in self.page.sheet.controls
            for hotkey in control.hotkeys
        ]
        lines = [*map(diction.with_keys, names), *own]
        return Recital(diction.speech(lines), [ListEntry(line) for line in lines])

    def listing(self, title: str, entries: Sequence[ListEntry]) -> Recital:
        texts = [entry.text for entry in entries] or [self.diction.say("nothing")]
        return Recital(self.diction.speech([title, self.diction.brief(texts)]), entries)

    def entries(self, things: Iterable[Thing]) -> list[ListEntry]:
        found = []
        for thing in things:
            found.append(self.entry(thing))
            inner = thing.children
            found += self.entries(filter(_has_control, inner) if thing.role in CONTROLS else inner)
        return found

    def entry(self, thing: Thing) -> ListEntry:
        """What lies on a control is read as its lines."""
        lying = [c for c in thing.children if thing.role in CONTROLS and not _has_control(c)]
        lines = (*thing.details, *map(self.diction.gist, lying))
        return ListEntry(
            self.diction.name(thing), lines, self.stop_for(thing), thing.role, thing.box
        )

    def stop_for(self, thing: Thing) -> Hashable:
        """The key of the control that stands for it."""
        return thing.key

    def _outside(self, things: Iterable[Thing]) -> Iterator[Thing]:
        for thing in things:
            if thing.role not in CONTROLS:
                yield thing
                yield from self._outside(thing.children)


def _has_control(thing: Thing) -> bool:
    return any(inner.role in CONTROLS for inner in thing.walk())
