"""A sentence about a move, shown where it hides neither that move nor any score."""

from engine.table.notes import NoteCard, NotePlace
from engine.table.scene import TableScene
from engine.ui.draw.canvas import Canvas
from engine.ui.geometry import Box
from engine.ui.tree import Thing


class Advice:
    def __init__(self, scene: TableScene) -> None:
        self._scene, self._place = scene, NotePlace()

    def things(self, text: str | None) -> list[Thing]:
        title = self._scene.words.say("bar.hint")
        return [Thing("note", title, self._box(text), text)] if text else []

    def draw(self, canvas: Canvas, text: str | None) -> None:
        if text:
            canvas.put(NoteCard(text), self._box(text))

    def _box(self, text: str) -> Box:
        scene = self._scene
        wanted = [box for box in scene.pointer or () if box]
        wanted += scene.board.explanations
        scale = scene.director.text_scale
        return self._place.find(NoteCard(text), scene.board.things, wanted, scene.room, scale)
