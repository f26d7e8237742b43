"""What a table has to announce. Each method gives what is new since it was last asked."""

from typing import Any, Final

from engine.table.commentary import Commentary
from engine.table.furniture import PromptLine
from engine.table.narration.moves import MoveList
from engine.table.scene import TableScene
from engine.ui.reader.diction import Diction
from engine.ui.widgets.sheet import Shown

_MOST_CAUGHT_UP: Final = 30  # events, after a lost link or a skip to the end


class Herald:
    def __init__(
        self, scene: TableScene, diction: Diction, commentary: Commentary[Any, Any], moves: MoveList
    ) -> None:
        self._scene, self._client, self._diction = scene, scene.client, diction
        self.commentary, self._moves = commentary, moves
        self._jumps, self._viewer = scene.client.jumps, scene.client.status.viewer
        self._events = len(scene.client.told_events)  # how many have been announced
        self._draft = scene.client.status.draft
        self._panels: list[str] = []
        self.begin_again()

    def begin_again(self) -> None:
        """The player has been away, so all that stands is news once more."""
        self._notes: list[str] = []
        # Each of these is what was announced last, and when.
        self._asked: tuple[str, object] | None = None
        self._suggested: object = None
        self._suggested_on: object = None

    @property
    def has_jumped(self) -> bool:
        """As by undo, a seek, or the next player's turn at a shared screen."""
        return (self._jumps, self._viewer) != (self._client.jumps, self._client.status.viewer)

    def jump(self, *, prompted: bool) -> list[str]:
        client, count = self._client, len(self._client.told_events)
        same_viewer, back = self._viewer == client.status.viewer, count < self._events
        self._jumps, self._viewer, self._asked = client.jumps, client.status.viewer, None
        if client.playback:
            self._events = count
            return [line.text for line in client.log[-1:]] if same_viewer else [self.prompt_line()]
        self._events = max(min(self._events, count), count - _MOST_CAUGHT_UP)
        return [self._diction.say("taken_back")] * (back and same_viewer and prompted)

    def events(self) -> list[str]:
        client = self._client
        events, self._events = client.told_events[self._events :], len(client.told_events)
        return list(filter(None, (self.commentary.event(event, client.view) for event in events)))

    def draft(self) -> list[str]:
        status, before = self._client.status, self._draft
        self._draft = status.draft
        changed = before != status.draft and status.secret and self._scene.live
        return self.commentary.draft(self._client.view) if changed else []

    def notes(self) -> list[str]:
        before, self._notes = self._notes, self.standing_notes()
        return [note for note in self._notes if note not in before]

    def panels(self, lines: list[str]) -> list[str]:
        """`lines` are the words beside the table."""
        if self._client.frames:
            return []
        before, self._panels = self._panels, lines
        return [line for line in lines if line not in before]

    def prompt(self) -> list[str]:
        """Whenever the player has something new to decide."""
        scene, client, board = self._scene, self._client, self._scene.board
        teaching, made_for_them = client.teaching, board.forced or board.autoplay
        if scene.staging.moment or scene.stopped or scene.hand.held:
            return []
        if teaching and teaching.awaits_next:
            prompt, due = self._diction.with_keys("lesson_goes_on"), not client.frames
        elif teaching:  # its note says what to do
            prompt, due = "", scene.live and scene.pointer is not None
        else:
            prompt, due = self.prompt_line(), scene.live and not made_for_them
        when = None if client.rules.race else self._events
        asked = prompt, (when, teaching.number if teaching else None)
        if not due or asked == self._asked:
            return []
        moved_on, self._asked = self._asked is None or self._asked[1] != asked[1], asked
        briefs = moved_on and not (teaching and teaching.awaits_next)
        briefing = self.commentary.briefing(client.view) if briefs else []
        return list(filter(None, (prompt, *briefing)))

    def suggestion(self) -> list[str]:
        scene, diction = self._scene, self._diction
        if self._suggested_on is scene.board or scene.hand.held or scene.staging.moment:
            return []
        entry, before = self._moves.suggested(), self._suggested
        when = None if self._client.rules.race else (self._events, self._draft)
        self._suggested_on, self._suggested = scene.board, entry and (entry.text, when)
        if not entry or self._suggested == before:
            return []
        return [diction.with_keys("arrow", move=diction.speech([entry.text]))]

    def standing_notes(self) -> list[str]:
        """A moment, a hint, a lesson's note, and what the others say."""
        scene, diction = self._scene, self._diction
        things = [] if scene.stopped else [t for over in scene.overlays for t in over.things()]
        notes = [diction.name(thing) for thing in things if thing.role in ("note", "remark")]
        if not (moment := scene.staging.moment):
            return notes
        text = moment.text if moment.form == "strip" else ""  # a scene's would repeat the log
        return [diction.speech([moment.title, text]), *notes]

    def prompt_line(self) -> str:
        shown = (item for item in self._scene.board.items if isinstance(item, Shown))
        line = next((item.look for item in shown if isinstance(item.look, PromptLine)), None)
        return self._diction.say("named", label=line.tag, value=line.text) if line else ""
