"""Follows the screen for a screen reader, and answers the keys that read it."""

from collections.abc import Callable, Hashable
from typing import Final

from engine.ui.input import keymap
from engine.ui.input.commands import AnyCommand, Command, Shortcut
from engine.ui.input.events import Input, Pressed
from engine.ui.input.focus import FOCUS_MOVES
from engine.ui.reader.diction import CONTROLS, Diction
from engine.ui.reader.mirror import Mirror
from engine.ui.reader.narrator import Narrator
from engine.ui.reader.recital import Bookmark, Deed, Source
from engine.ui.scenes import Director, Scene
from engine.ui.tree import Thing
from engine.ui.widgets.page import Page

_LOOKS_EVERY_MS: Final = 150  # while the screen changes by itself
_IN_MOTION_MS: Final = 2000
_AFTER_FOCUS_MS: Final = 150  # a move of the focus cuts off what is being spoken, so news waits
_SIDEWAYS: Final[dict[AnyCommand, int]] = {Command.LEFT: -1, Command.RIGHT: 1}
_LENGTHWAYS: Final[dict[AnyCommand, int]] = {Command.UP: -1, Command.DOWN: 1}
_READING: Final = frozenset(command for command in Command if command.name.startswith("READ_"))


class Voice:
    """The answer to a key takes the focus, and so is heard at once. News is announced in turn."""

    def __init__(
        self, director: Director, diction: Diction, narrator_for: Callable[[Page], Narrator]
    ) -> None:
        self.mirror = Mirror(diction)
        self.by_focus = False  # how news is announced
        self.greeting = ""  # said after the next screen's title
        self._director, self._diction, self._narrator_for = director, diction, narrator_for
        self._narrators: dict[Scene, Narrator] = {}
        self._current: Narrator | None = None
        self._listener: Hashable = None
        self._bookmark: Bookmark | None = None
        self._under_panel: Bookmark | None = None  # where the player was when a panel opened
        self._had_panel = False
        self._language = diction.phrases.say("language.name")
        self._focus_key: Hashable = None
        self._tree: Thing | None = None
        self._shown: Thing | None = None  # the one that is published, which may be older
        self._stale = True
        self._notices: list[str] = []
        self._waiting: list[str] = []
        self._last_input: Input | None = None  # since the last look
        self._browsed = False  # all that has changed since the last look is where the player reads
        self._has_arrows = True
        self._unlooked_ms = self._unshown_ms = self._quiet_ms = 0

    def hears(self, event: Input) -> bool:
        """Whether it has used the event up."""
        if isinstance(event, Pressed):
            self._has_arrows = False  # other programs wake the service too, for sighted players
        if not isinstance(event, AnyCommand | Pressed) or not (narrator := self.narrator()):
            return False
        if self._stale or self._last_input is not None or narrator is not self._current:
            self._look(narrator)  # so that what came before is not taken for the key's doing
        self._last_input = event
        self._browsed = isinstance(event, Command) and self._read(narrator, event)
        return self._browsed or (isinstance(event, AnyCommand) and self._act(narrator, event))

    def follow(self, ms: int, *, changed: bool) -> bool:
        """Once a frame. Gives whether the mirror has changed."""
        self._unlooked_ms += ms
        self._quiet_ms += ms
        if not (narrator := self.narrator()):
            return False
        self._unshown_ms += ms
        self._stale |= changed or narrator.unsettled
        urgent = self._last_input is not None or narrator is not self._current
        looks = urgent or (self._stale and self._unlooked_ms >= _LOOKS_EVERY_MS)
        if looks:
            self._look(narrator)
        # Orca falls seconds behind if it is sent every step of the opponents' turns.
        calm = urgent or not narrator.in_motion or self._unshown_ms >= _IN_MOTION_MS
        shows = calm and self._tree is not self._shown
        tells = self._waiting and self._quiet_ms >= _AFTER_FOCUS_MS and (calm or not self.by_focus)
        if shows:
            self._shown, self._unshown_ms = self._tree, 0
        if tells:
            self.mirror.announce(self._diction.speech(self._waiting), by_focus=self.by_focus)
            self._waiting = []
        if not (self._shown and (looks or shows or tells)):
            return False
        focused, title = narrator.page.focused, self._diction.phrases.say("app")
        return self.mirror.reflect(title, self._shown, focused.field if focused else None)

    def request(self, node: int, *, press: bool) -> None:
        """From the reader's own cursor, or a touch screen."""
        narrator, published = self.narrator(), self.mirror.nodes.get(node)
        if narrator and narrator is self._current and published and published.key is not None:
            narrator.point_at(published.key)
            self._last_input = Command.CONFIRM if press else Command.NEXT
            if press and narrator.page.focused:
                self._director.handle(Command.CONFIRM)

    def answer(self, text: str) -> None:
        self.mirror.say(text)
        self._quiet_ms = 0

    def announce(self, text: str) -> None:
        self._waiting.append(text)

    def narrator(self) -> Narrator | None:
        stack = self._director.stack
        if not (stack and isinstance(page := stack[-1], Page)):
            return None
        self._narrators = {scene: n for scene, n in self._narrators.items() if scene in stack}
        if (language := self._diction.phrases.say("language.name")) != self._language:
            self._language = language
            for narrator in self._narrators.values():
                narrator.reword()
        if page not in self._narrators:
            self._narrators[page] = self._narrator_for(page)
        return self._narrators[page]

    def _look(self, narrator: Narrator) -> None:
        page, tree, key = narrator.page, narrator.tree(), self._last_input
        if narrator is not self._current or narrator.listener != self._listener:
            self._turn_to(narrator, tree)
            key = None
        if page.typing_in and isinstance(key, Shortcut):
            key = None  # what each letter changes is told once the typing has paused
        moved = page.focus_key != self._focus_key
        if self._browsed or (moved and key in FOCUS_MOVES):
            narrator.take_as_known(tree)  # such as the note beside a card that has the focus
        news = narrator.news(tree, self._unlooked_ms, prompted=key is not None)
        notices = self._director.notices
        news += [text for text in notices if text not in self._notices]
        narrator.remember(news, afresh=key is not None)
        self._waiting += news
        if not self._had_panel:
            self._under_panel = self._bookmark
        if source := narrator.leads_to:
            narrator.leads_to = None
            self._open(narrator, source)
        elif self._had_panel and not narrator.has_panel and (back := self._way_back(key)):
            self._return_to(narrator, back)
        elif moved:
            self._follow_focus(narrator)
        self._had_panel = narrator.has_panel
        self._notices, self._focus_key = notices, page.focus_key
        self._tree, self._stale = tree, False
        self._last_input, self._browsed, self._unlooked_ms = None, False, 0

    def _turn_to(self, narrator: Narrator, tree: Thing) -> None:
        page, diction, last = narrator.page, self._diction, self._current
        again = narrator.met
        if page.cuts or last is narrator:
            self._waiting = []
        self._current, self._listener, narrator.met = narrator, narrator.listener, True
        self._bookmark, self._focus_key = None, page.focus_key
        self._under_panel = None
        self.mirror.forget()
        self._shown = tree
        narrator.take_as_known(tree)
        focused = (diction.name(thing) for thing in tree.walk() if "focused" in thing.states)
        # What was still to be told, such as a game's last move, comes before the new screen.
        told = [*self._waiting, narrator.opening(tree, again=again), *focused, self.greeting]
        self.answer(diction.speech(told))
        self._waiting, self.greeting = [], ""
        if page.typing_in:
            self._waiting = [diction.speech(told)]
            self.mirror.focus_on(page.focus_key)

    def _read(self, narrator: Narrator, command: Command) -> bool:
        """The keys that change nothing but where the player is reading."""
        if command in _READING:
            self._has_arrows = True
            narrator.attend()
            if source := narrator.source(command):
                self._open(narrator, source)
            else:
                self.answer(self._diction.with_keys("only_at_a_table"))
            return True
        sideways = command in _SIDEWAYS and not narrator.wants_sideways()
        if not (self._has_arrows and (sideways or command in _LENGTHWAYS)):
            return False
        narrator.attend()
        bookmark = self._place(narrator)
        bookmark.refresh()
        way = (_SIDEWAYS | _LENGTHWAYS)[command]
        if bookmark.step(way) if sideways else bookmark.step_line(way):
            self._show(narrator, bookmark)
        else:
            edge = self._diction.say("end" if way > 0 else "start")
            self.answer(self._diction.speech([edge, bookmark.text]))
        return True

    def _act(self, narrator: Narrator, command: AnyCommand) -> bool:
        """The keys that do what the entry being read offers."""
        bookmark, page = self._bookmark, narrator.page
        if not bookmark or page.typing_in:
            return False
        if command in keymap.RETREATING and bookmark.recital.retreat:
            return self._do(narrator, bookmark, bookmark.recital.retreat)
        if not (entry := bookmark.entry) or command not in (Command.CONFIRM, Command.PROCEED):
            return False
        if not (entry.confirm if command is Command.CONFIRM else entry.proceed):
            idle = command is Command.CONFIRM and not page.focused and narrator.guards_confirm
            if idle:
                self.answer(self._diction.with_keys("only_text"))
            else:
                bookmark.at = -1 if narrator.guards_confirm else bookmark.at
            return idle
        now = bookmark.entry if bookmark.refresh() else None
        if deed := now and (now.confirm if command is Command.CONFIRM else now.proceed):
            return self._do(narrator, bookmark, deed)
        bookmark.at = -1
        self.answer(self._diction.say("gone"))
        return True

    def _do(self, narrator: Narrator, bookmark: Bookmark, deed: Deed) -> bool:
        narrator.attend()
        if source := deed():
            self._open(narrator, source)
            self._browsed = True
        elif not (bookmark.entry and bookmark.entry.proceed):  # a walk goes on from where it is
            bookmark.at = -1  # or one key too many would make the move again
        return True

    def _place(self, narrator: Narrator) -> Bookmark:
        if self._bookmark is None:
            self._bookmark = Bookmark(narrator.home())
            self._bookmark.go_to(narrator.page.focus_key)
        return self._bookmark

    def _open(self, narrator: Narrator, source: Source) -> None:
        self._bookmark = bookmark = Bookmark(source)
        self._point(narrator, bookmark.entry.key if bookmark.entry else None)
        self.answer(bookmark.recital.summary)

    def _way_back(self, key: Input | None) -> Bookmark | None:
        """From a panel that has closed: to a walk in any case, to another list if backed out of."""
        walks = (b for b in (self._bookmark, self._under_panel) if b and b.recital.retreat)
        return next(walks, self._under_panel if key is Command.BACK else None)

    def _return_to(self, narrator: Narrator, bookmark: Bookmark) -> None:
        self._bookmark = bookmark
        bookmark.refresh()
        self._point(narrator, bookmark.entry.key if bookmark.entry else None)
        self.answer(bookmark.text or bookmark.recital.summary)

    def _show(self, narrator: Narrator, bookmark: Bookmark) -> None:
        entry = bookmark.entry
        assert entry is not None
        arrived = entry.key != narrator.page.focus_key
        self._point(narrator, entry.key)
        self._quiet_ms = 0
        if entry.role in CONTROLS and entry.key is not None and arrived:
            self.mirror.focus_on(entry.key)
        else:
            self.mirror.say(bookmark.text, "text" if bookmark.line else entry.role, entry.box)

    def _point(self, narrator: Narrator, key: Hashable) -> None:
        narrator.point_at(key)
        self._focus_key = narrator.page.focus_key

    def _follow_focus(self, narrator: Narrator) -> None:
        """The screen has moved it, as Tab does."""
        if (key := narrator.page.focus_key) is None:
            return
        self._bookmark = None
        entry, self._quiet_ms = self._place(narrator).entry, 0
        if entry and entry.role not in CONTROLS:
            self.mirror.say(entry.text, entry.role, entry.box)
        else:
            self.mirror.focus_on(key)
