"""All that the player can do at a table, as a list from which any of it can be done."""

import math
from functools import partial
from typing import Final, Protocol

from engine.table.board import Move, MoveButton, Piece, Zone
from engine.table.gestures import Gesture, gestures
from engine.table.scene import TableScene
from engine.ui.geometry import Box
from engine.ui.input import keymap
from engine.ui.input.commands import Hotkey
from engine.ui.reader.diction import Diction
from engine.ui.reader.recital import ListEntry
from engine.ui.widgets.sheet import Control

_MOST_SPELT_OUT: Final = 2  # a piece with more moves than this is one entry, which picks it up


class Namer(Protocol):
    diction: Diction

    def order(self, move: Move) -> str:
        """The game's own words for a move, if it is one that the rules know."""

    def drop(self, piece: Piece, zone: Zone, move: Move) -> str: ...

    def place(self, zone: Zone) -> str: ...

    def card_lines(self, piece: Piece) -> tuple[str, ...]: ...


class MoveList:
    """It offers just what a pointer could do, so a game needs no code for it."""

    def __init__(self, scene: TableScene, namer: Namer) -> None:
        self._scene, self._namer, self._diction = scene, namer, namer.diction

    def moves(self) -> list[ListEntry]:
        """Buttons and single clicks first, and then each piece's drags."""
        legal = self._legal()
        clicks = [g for g in legal if g.target is None and not callable(g.move)]
        clicks.sort(key=lambda gesture: not isinstance(gesture.start, MoveButton))
        made = [gesture.move for gesture in clicks]
        found = [self._entry(g) for at, g in enumerate(clicks) if g.move not in made[:at]]
        for piece in self._scene.board.pieces.values():
            drags = (g for g in legal if g.start is piece and g.target and g.move not in made)
            ways = {entry.text: entry for entry in map(self._entry, drags)}
            made += [g.move for g in legal if g.start is piece and not callable(g.move)]
            if len(ways) > _MOST_SPELT_OUT:
                text = self._diction.say("pick_up", piece=piece.label, n=len(ways))
                lift = partial(self._lift, piece)
                found.append(
                    ListEntry(text, self._namer.card_lines(piece), box=piece.box, confirm=lift)
                )
            else:
                found += ways.values()
        return list({entry.text: entry for entry in found}.values())

    def others(self) -> list[ListEntry]:
        """What changes only the screen, such as opening a pile, and the bar's buttons."""
        board = self._scene.board
        opening = [g for g in self._legal() if g.target is None and callable(g.move)]
        moving = {item.key for item in board.items if isinstance(item, MoveButton)}
        buttons = [c for c in board.controls if c.enabled and c.key not in moving]
        entries = (*map(self._entry, opening), *map(self._button, buttons))
        return list({entry.text: entry for entry in entries}.values())

    def suggested(self) -> ListEntry | None:
        """What a hint's or a lesson's arrow points at."""
        scene = self._scene
        if not (scene.live and (pointer := scene.pointer)):
            return None
        begun = [gesture for gesture in self._legal() if _same(gesture.start.box, pointer.start)]
        meant = [g for g in begun if _same(g.pointer.end, pointer.end)]
        meant = meant or begun * (pointer.end is None)
        if meant:
            return self._entry(meant[0])
        control = next((c for c in scene.board.controls if _same(c.box, pointer.start)), None)
        return self._button(control) if control else None

    def _legal(self) -> list[Gesture]:
        scene = self._scene
        shown = {control.key for control in scene.board.controls}
        return [
            gesture
            for gesture in gestures(scene.board, scene.intent)
            if not (isinstance(gesture.start, MoveButton) and gesture.start.key not in shown)
            and scene.refusal(gesture.move) is None
        ]

    def _entry(self, gesture: Gesture) -> ListEntry:
        move, start, target = gesture
        if isinstance(start, MoveButton):
            control = next(c for c in self._scene.board.controls if c.key == start.key)
            text = self._with_key(control.label, next(iter(control.hotkeys), None))
        elif target and isinstance(start, Piece):
            text = self._namer.drop(start, target, move)
        elif order := self._namer.order(move):
            text = self._with_key(order, start.hotkey)
        else:
            text = self._diction.say("open" if callable(move) else "use", what=self._name(start))
        lines = self._namer.card_lines(start) if isinstance(start, Piece) else ()
        return ListEntry(text, lines, box=start.box, confirm=partial(self._make, gesture))

    def _name(self, start: Piece | Zone) -> str:
        return self._namer.place(start) if isinstance(start, Zone) else start.label

    def _button(self, control: Control) -> ListEntry:
        def press() -> None:
            self._scene.activate(control)

        text = self._with_key(control.label, next(iter(control.hotkeys), None))
        return ListEntry(text, box=control.box, confirm=press)

    def _with_key(self, text: str, hotkey: Hotkey | None) -> str:
        if hotkey is None:
            return text
        return self._diction.speech([text, self._diction.say("by_key", key=keymap.caption(hotkey))])

    def _make(self, gesture: Gesture) -> None:
        scene = self._scene
        scene.hand.let_go()
        scene.perform(gesture.move, (gesture.target or gesture.start).box)
        if scene.director.top is scene:
            scene.arrange()

    def _lift(self, piece: Piece) -> None:
        scene = self._scene
        scene.hand.let_go()
        scene.hand.pick_up(scene.animator.sprites[piece])


def _same(one: Box | None, other: Box | None) -> bool:
    """A pointer's boxes have been through arithmetic."""
    return math.dist(one, other) < 0.5 if one and other else one is other
