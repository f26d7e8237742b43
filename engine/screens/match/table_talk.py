"""The rivals' remarks at the table."""

from typing import Final

from engine.catalogue.remarks import Conversation, Remark
from engine.screens.shell import Shell
from engine.table.board import Board
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.table.speech import SpeakingMark, Speech, needed, place_speech
from engine.ui.draw.canvas import Canvas
from engine.ui.tree import Thing

_SHOWN_MS: Final = 4200
_SETTLES_MS: Final = 350  # so that the deed is seen before it is spoken of


class TableTalk(Overlay):
    """A remark never holds up play, takes no click, and gives way to whatever needs its place."""

    def __init__(self, shell: Shell, scene: TableScene) -> None:
        self._shell, self._scene = shell, scene
        client = scene.client
        edition, lines = client.edition, shell.library.remarks
        self.conversation = Conversation(
            lines, edition.game.id, client.players, edition.rivals, shell.evening
        )
        self.remark: Remark | None = None
        self._speech: Speech | None = None
        self._placed_on: Board | None = None
        self._age_ms, self._jumps = 0, client.jumps
        if not scene.onlooker.deeds:
            self.begin(self.conversation.greeting())

    @property
    def shown(self) -> Speech | None:
        scene, speech = self._scene, self._speech
        if (
            not speech
            or scene.staging.moment
            or scene.pointer
            or self._placed_on is not scene.board
        ):
            return None
        offered = (zone.box for zone, no in scene.hand.verdicts.items() if zone.glows and not no)
        return None if any(map(speech.box.overlap, offered)) else speech

    def reword(self) -> None:
        self.remark = self._speech = None

    def update(self, ms: int) -> bool:
        scene, before = self._scene, self.shown
        for reactions in scene.onlooker.news():
            self.begin(self.conversation.answer(reactions))
        self._age_ms += 0 if scene.stopped else ms
        undone, self._jumps = self._jumps != scene.client.jumps, scene.client.jumps
        if undone or self._age_ms > _SHOWN_MS or not self._shell.settings.remarks:
            self.remark = self._speech = None
        elif self.remark and self._age_ms >= _SETTLES_MS:
            self._place(self.remark)
        return self.shown != before

    def things(self) -> list[Thing]:
        if not (self.remark and (speech := self.shown)):
            return []
        words = self._scene.words
        label = words.say("rivals.says", name=words.names[self.remark.seat])
        return [Thing("remark", label, speech.box, self.remark.text)]

    def draw(self, canvas: Canvas) -> None:
        if self.remark and self._speech:
            self._place(self.remark)  # input may have changed the board since the last update
        if speech := self.shown:
            canvas.put(speech.look, speech.box)
            if speech.mark:
                canvas.put(SpeakingMark(), speech.mark)

    def begin(self, remark: Remark | None) -> None:
        if remark and self._shell.settings.remarks:
            self.conversation.spoken(remark)
            self.remark, self._speech, self._placed_on, self._age_ms = remark, None, None, 0

    def _place(self, remark: Remark) -> None:
        """It stays where it is until something comes to lie there."""
        scene, was = self._scene, self._speech
        board, race = scene.board, scene.race is not None
        if self._placed_on is board:
            return
        self._placed_on = board
        in_the_way = was and any(map(was.box.overlap, needed(board, race=race)))
        if was and not in_the_way and scene.room.overlap(was.box) > was.box.w * was.box.h - 1:
            return
        mood = scene.onlooker.moods[remark.seat] or "calm"
        portrait = scene.words.likenesses[remark.seat].portraits.of(mood)
        scale = scene.director.text_scale
        self._speech = place_speech(
            board, remark.seat, remark.text, portrait, scene.room, scale, race=race
        )
        if self._speech is None:
            self.remark = None
