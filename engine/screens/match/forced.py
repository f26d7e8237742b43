"""Plays a move for the player when they have no real choice."""

from collections.abc import Callable
from typing import Final

from engine.catalogue.setup import people_among
from engine.catalogue.words import Prompt
from engine.core.rules import Steps
from engine.table.board import Board, Redraft
from engine.table.overlay import Overlay
from engine.table.scene import TableScene

PAUSE_MS: Final = 300  # to see what it answers
UNDO_PAUSE_MS: Final = 1200  # to take back the move that led to it


class ForcedMoves(Overlay):
    def __init__(self, scene: TableScene, wanted: Callable[[], bool]) -> None:
        self._scene, self._client, self._wanted = scene, scene.client, wanted
        self._jumps = self._client.jumps
        self._move: Steps | None = None  # about to be made

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        self._move = board.forced = self._only_move(board.forced)
        return usual._replace(text=self._client.words.say("play.forced")) if self._move else usual

    def moved(self, move: Steps | Redraft) -> None:
        self._jumps = self._client.jumps

    def update(self, ms: int) -> bool:
        scene = self._scene
        pause = UNDO_PAUSE_MS if self._client.status.may_undo else PAUSE_MS
        due = scene.live and scene.settled and scene.pacer.hold_ms <= -pause
        if self._move and due and not scene.hand.held and not scene.refusal(self._move):
            scene.send(self._move)
        return False

    def _only_move(self, declared: Steps | None) -> Steps | None:
        client, status = self._client, self._client.status
        undone = self._jumps != client.jumps  # and it would only be made again
        if undone or client.rules.race or not (self._scene.live and self._wanted()):
            return None
        if declared:
            return declared
        # Another human could tell from its speed that the hidden cards left no choice.
        telling = client.edition.game.has_secrets and len(people_among(client.players)) > 1
        open_play = not (telling or status.secret or status.window)
        return status.legal if open_play and len(status.legal) == 1 else None
