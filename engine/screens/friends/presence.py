"""What makes far players felt at a table: their emotes, the turn clock, and a call to move."""

import math
from typing import Final

from engine.catalogue.words import Prompt
from engine.screens.friends.distance import Distance
from engine.screens.friends.emotes import EmotePicker, draw_emote
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.looks import EmoteBubble
from engine.screens.shell import Shell
from engine.table.board import Board
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.table.speech import plate_of
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.tree import Thing

_BUBBLE: Final = 56
_LAST_SECONDS: Final = 5


class Presence(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, gathering: Gathering) -> None:
        self._shell, self._scene, self._gathering = shell, scene, gathering
        self._client = scene.client
        self._seconds: int | None = None
        self._emoting = False

    @property
    def plays_on(self) -> bool:
        return True

    def buttons(self) -> list[BarButton]:
        if not self._client.seats:
            return []
        return [BarButton("emote", "speech", self._pick, Command.EMOTE, narrow=True)]

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        if self._seconds is not None:
            board.aside = self._client.words.phrases.duration(1000 * self._seconds)
        return usual

    def update(self, ms: int) -> bool:
        scene, client = self._scene, self._client
        due = client.status.due
        seconds = None if due is None else max(math.ceil((due - client.clock) / 1000), 0)
        if seconds != self._seconds:
            self._seconds = seconds
            scene.arrange()
            if client.to_move and seconds and seconds <= _LAST_SECONDS:
                scene.director.sounds.play("beep")
        was_emoting, self._emoting = self._emoting, bool(self._gathering.emotes)
        return was_emoting or self._emoting

    def things(self) -> list[Thing]:
        say, names = self._shell.say, self._client.words.names
        return [
            Thing(
                "remark", say("rivals.says", name=names[seat]), box, say(f"friends.emote.{emote}")
            )
            for seat, (emote, _) in self._gathering.emotes.items()
            if (box := self._place(seat))
        ]

    def draw(self, canvas: Canvas) -> None:
        still = self._scene.director.reduced_motion
        for seat, (emote, age_ms) in self._gathering.emotes.items():
            if (box := self._place(seat)) and (plate := plate_of(self._scene.board, seat)):
                bubble = EmoteBubble(emote, hangs=box.y > plate.y)
                draw_emote(canvas, bubble, age_ms, box, still=still)

    def _place(self, seat: int) -> Box | None:
        """Beside the sender's face: above it, unless the bar is there."""
        if (plate := plate_of(self._scene.board, seat)) is None:
            return None
        above = Box(plate.x + 30, plate.centre[1] - 10 - _BUBBLE, _BUBBLE, _BUBBLE)
        return above if above.y > self._scene.room.y else above.moved(0, _BUBBLE + 20)

    def _pick(self) -> None:
        self._shell.director.push(EmotePicker(self._shell, self._scene, self._gathering.emote))


class TurnCall(Overlay):
    """A chime and a flashing task bar for a player who is looking elsewhere when their move comes.

    It listens beside the table, which stands still in a minimised window.
    """

    def __init__(self, shell: Shell, scene: TableScene, distance: Distance) -> None:
        self._window, self._scene, self._distance = shell.window, scene, distance
        self._was_asked = False
        self._window.background.append(self._listen)

    def close(self) -> None:
        self._window.background.remove(self._listen)

    def _listen(self, ms: int) -> None:
        scene = self._scene
        asked = scene.client.to_move
        in_sight = scene.director.top is scene and self._window.attended
        if asked and not (self._was_asked or in_sight or self._distance.passes_unasked):
            scene.director.sounds.play("turn")
            self._window.ask_for_attention()
        self._was_asked = asked
