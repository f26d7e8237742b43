"""The labelled tree as the system's accessibility service is given it."""

from collections import Counter, deque
from collections.abc import Hashable
from dataclasses import replace
from itertools import count
from typing import Any, Final, NamedTuple

import accesskit

from engine.ui.geometry import Box
from engine.ui.reader.diction import CONTROLS, Diction
from engine.ui.tree import Role, Thing
from engine.ui.widgets.text_field import TextField

_ROLES: Final[dict[Role, str]] = {
    "dialog": "DIALOG",
    "group": "GROUP",
    "demo": "GROUP",
    "seat": "GROUP",
    "zone": "GROUP",
    "log": "LOG",
    "heading": "HEADING",
    "picture": "IMAGE",
    "piece": "LIST_ITEM",
    "button": "BUTTON",
    "previous": "BUTTON",
    "next": "BUTTON",
    "choice": "RADIO_BUTTON",
    "switch": "CHECK_BOX",
    "slider": "SLIDER",
    "field": "TEXT_INPUT",
}
_WINDOW: Final = 0
_ANNOUNCEMENTS_KEPT: Final = 4  # a reader may come for one's text a little later

Ids = dict[Hashable, int]  # a thing keeps its number while it keeps its key, or else its place


class Published(NamedTuple):
    """One node."""

    role: str
    name: str
    description: str = ""
    box: Box | None = None
    children: tuple[int, ...] = ()
    key: Hashable = None  # of its control
    focusable: bool = False
    disabled: bool = False
    ticked: bool | None = None
    text: str | None = None  # of a field
    selection: tuple[int, int] | None = None  # its anchor and caret
    live: bool = False


class Mirror:
    """Beside the screen's own things it holds the line that is being read, and announcements.

    A reader speaks only what is new to it, so each of those has a number never used before.
    """

    def __init__(self, diction: Diction) -> None:
        self.nodes: dict[int, Published] = {}
        self.focus = _WINDOW
        self._diction = diction
        self._numbers = count(_WINDOW + 1)
        self._ids: Ids = {}
        self._wanted: Hashable = None  # the control that is to have the focus
        self._line: tuple[int, Published] | None = None  # or else this has it
        self._announcements: deque[tuple[int, Published]] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self._aside = ""

    def say(self, text: str, role: Role = "text", box: Box | None = None) -> None:
        """By moving the focus to it, which every reader speaks and a braille display shows."""
        kind = "BUTTON" if role in CONTROLS else "LIST_ITEM"  # a role that readers do not name
        self._line = next(self._numbers), Published(kind, text, box=box, focusable=True)
        self._wanted, self._aside = None, ""

    def focus_on(self, key: Hashable) -> None:
        self._wanted, self._aside = key, ""

    def announce(self, text: str, *, by_focus: bool) -> None:
        """`by_focus` makes it the description of what has the focus, which old readers speak."""
        if by_focus:
            self._aside = text + " " * (text == self._aside)
        else:
            self._announcements.append((next(self._numbers), Published("LABEL", text, live=True)))

    def forget(self) -> None:
        self._announcements.clear()
        self._ids, self._line, self._wanted, self._aside = {}, None, None, ""

    def reflect(self, title: str, tree: Thing, field: TextField | None) -> bool:
        """`field` is the one that has the focus. Gives whether anything has changed."""
        before, old_ids = (self.nodes, self.focus), self._ids
        self.nodes, self._ids = {}, {}
        # In a group of their own, Orca would read out all a screen's loose words at the first Tab.
        tops = tree.children if tree.role == "screen" else [tree]
        children = self._add_all(tops, _WINDOW, old_ids, field)
        if (focus := self._ids.get(("control", self._wanted))) is not None:
            # If the control goes, this stays, or the reader would speak the window's title.
            self._line = focus, self.nodes[focus]._replace(children=(), selection=None, key=None)
        for number, node in filter(None, (self._line, *self._announcements)):
            if number not in self.nodes:
                self.nodes[number] = node
                children.append(number)
        self.nodes[_WINDOW] = Published("WINDOW", title, children=tuple(children))
        self.focus = self._line[0] if self._line else _WINDOW
        if self._aside:
            self.nodes[self.focus] = self.nodes[self.focus]._replace(description=self._aside)
        return before != (self.nodes, self.focus)

    def update(self, pixels_per_unit: float) -> Any:
        """Always the whole tree: the service may have been restarted since the last."""
        update = accesskit.TreeUpdate(self.focus)
        update.tree = accesskit.Tree(_WINDOW)
        for number, node in self.nodes.items():
            update.nodes.append((number, _native(node, pixels_per_unit)))
        return update

    def _add_all(
        self, things: list[Thing], parent: int, old_ids: Ids, field: TextField | None
    ) -> list[int]:
        numbers, seen = [], Counter[Role]()
        for thing in things:
            seen[thing.role] += 1
            numbers.append(self._add(thing, (parent, thing.role, seen[thing.role]), old_ids, field))
        return numbers

    def _add(self, thing: Thing, path: Hashable, old_ids: Ids, field: TextField | None) -> int:
        control = ("control", thing.key)
        path = control if thing.key is not None and control not in self._ids else path
        number = self._ids[path] = old_ids.get(path) or next(self._numbers)
        node, inner = self._node(thing), self._add_all(thing.children, number, old_ids, field)
        if thing.role == "field":
            run = self._ids[number, "run"] = old_ids.get((number, "run")) or next(self._numbers)
            self.nodes[run], inner = Published("TEXT_RUN", "", text=thing.value), [run]
            if field and "focused" in thing.states:
                node = node._replace(selection=(field.anchor, field.caret))
        self.nodes[number] = node._replace(children=tuple(inner))
        return number

    def _node(self, thing: Thing) -> Published:
        diction, ticked, plain = self._diction, None, thing
        if thing.role in ("choice", "switch"):
            on, off = diction.phrases.say("on"), diction.phrases.say("off")
            ticked = "chosen" in thing.states or thing.value == on
            plain = replace(thing, value="") if thing.value in (on, off) else thing
        elif thing.role == "field":
            plain = replace(thing, value="")
        lying = [c for c in thing.children if thing.role in CONTROLS and c.role not in CONTROLS]
        return Published(
            _ROLES.get(thing.role, "LABEL"),
            diction.name(plain, unsaid=("disabled", "chosen" * (ticked is not None))),
            diction.speech([*thing.details, *map(diction.gist, lying)]),
            thing.box,
            key=thing.key,
            focusable=thing.key is not None,
            disabled="disabled" in thing.states,
            ticked=ticked,
        )


def _native(published: Published, scale: float) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, published.role))
    node.set_label(published.name)
    node.set_children(list(published.children))
    if published.role == "LABEL":  # which is named by its value
        node.set_value(published.name)
    if published.description:
        node.set_description(published.description)
    if box := published.box:
        node.set_bounds(
            accesskit.Rect(*(side * scale for side in (*box[:2], box.right, box.bottom)))
        )
    if published.focusable:
        node.add_action(accesskit.Action.FOCUS)
    if published.key is not None:
        node.add_action(accesskit.Action.CLICK)
    if published.disabled:
        node.set_disabled()
    if published.ticked is not None:
        node.set_toggled(accesskit.Toggled.TRUE if published.ticked else accesskit.Toggled.FALSE)
    if published.text is not None:
        node.set_value(published.text)
        node.set_character_lengths([len(letter.encode()) for letter in published.text])
    if published.selection:
        ends = (accesskit.TextPosition(published.children[0], at) for at in published.selection)
        node.set_text_selection(accesskit.TextSelection(*ends))
    if published.live:
        node.set_live(accesskit.Live.POLITE)
    return node
