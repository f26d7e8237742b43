"""What makes far players felt at a table: their emotes."""

from typing import Final

from engine.screens.friends.emotes import EmotePicker, draw_emote
from engine.screens.friends.gathering import Gathering
from engine.screens.friends.looks import EmoteBubble
from engine.screens.shell import Shell
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.table.speech import plate_of
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.tree import Thing

_BUBBLE: Final = 56


class Presence(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, gathering: Gathering) -> None:
        self._shell, self._scene, self._gathering = shell, scene, gathering
        self._client = scene.client
        self._emoting = False

    @property
    def plays_on(self) -> bool:
        return True

    def buttons(self) -> list[BarButton]:
        if not self._client.seats:
            return []
        return [BarButton("emote", "speech", self._pick, Command.EMOTE, narrow=True)]

    def update(self, ms: int) -> bool:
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
