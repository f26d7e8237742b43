"""What a table must do because its host answers late, and its game waits for no menu."""

from collections.abc import Sequence
from typing import Final

from engine.catalogue.setup import PEOPLE
from engine.catalogue.words import Prompt
from engine.core.rules import Refusal
from engine.screens.friends.gathering import Gathering
from engine.table.animation.moving_piece import MovingPiece
from engine.table.board import Board
from engine.table.overlay import Overlay
from engine.table.scene import TableScene

BEATEN: Final = Refusal("beaten_to_it")
_ANSWER_MS: Final = 250  # beyond the round trip, for the host to save a move and answer it


class Distance(Overlay):
    def __init__(self, scene: TableScene, gathering: Gathering) -> None:
        channel, company = gathering.guest.channel, gathering.guest.company
        assert channel and company
        self._scene, self._client, self._gathering = scene, scene.client, gathering
        self._channel, self._asks_always = channel, company.customs.asks_always
        self._shown_on_hold = False

    @property
    def plays_on(self) -> bool:
        return True

    @property
    def passes_unasked(self) -> bool:
        """The open response window is one that the player has left to the table."""
        status = self._client.status
        left_to_it = status.window and not self._asks_always
        return bool(left_to_it and self._scene.table.passes(status.view))

    def prompt(self, usual: Prompt, board: Board) -> Prompt:
        board.may_hurry = not self._on_hold
        return usual

    def lay_out(self, board: Board) -> None:
        self._shown_on_hold = self._on_hold
        if self._asks_always:
            board.autoplay = None

    def dropped(self, pieces: Sequence[MovingPiece]) -> None:
        """They stay where they fell, rather than fly home and out again."""
        own = self._gathering.own
        for piece in pieces if self._client.unanswered else ():
            piece.hover(_ANSWER_MS + (own.round_trip if own else 0))

    def update(self, ms: int) -> bool:
        scene, client, channel = self._scene, self._client, self._channel
        client.clock = channel.clock  # which has run on while the window was minimised
        if scene.race and scene.live and not scene.hand.held and channel.settled:
            scene.put_back()  # a misclick may have become a lift on its way
        if channel.mistaken:
            self._take_back()
        client.refused = None
        if self._shown_on_hold != self._on_hold:
            scene.arrange()
        return False

    @property
    def _on_hold(self) -> bool:
        """It waits for another computer, which no click can hurry."""
        client = self._client
        people = any(client.players[seat].kind in PEOPLE for seat in client.status.awaited)
        return people and not client.frames

    def _take_back(self) -> None:
        """Somebody else's card got there first."""
        while self._channel.mistaken:
            self._client.retract(self._channel.mistaken.popleft())
        if self._client.refused:
            self._scene.perform(BEATEN)
        self._scene.arrange()
