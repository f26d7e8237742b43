"""A slower race, and a cue for each card that fits: for slow hands, and for playing by ear."""

from typing import Final

from engine.screens.shell import Shell
from engine.table.board import Board, Piece
from engine.table.overlay import BarButton, Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.input import keymap
from engine.ui.input.commands import Command
from engine.ui.tree import Thing
from engine.ui.widgets.looks import Glow

PACES: Final = (10, 25, 50, 100)
_BELLS: Final = 7  # `pile1.wav` and so on, rising in pitch
_BETWEEN_BELLS_MS: Final = 170
_NOTICE_MS: Final = 2000


class RaceAids(Overlay):
    """The whole match's clock is slowed, so its rules, saves and replays know nothing of it."""

    def __init__(self, shell: Shell, scene: TableScene, *, own_clock: bool = True) -> None:
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._own_clock = own_clock  # friends share theirs
        self._fitting: dict[str, Piece] = {}  # by the key that plays it
        self._judged: Board | None = None
        self._moved = False
        self._bells: list[str] = []
        self._rung_ms = 0

    def offer(self) -> None:
        """To a player with a screen reader, once: no race can be won by ear at full speed."""
        if self._own_clock and self._shell.settings.race_pace is None:
            self._shell.set(race_pace=PACES[0], race_cues=True)
            self._shell.director.notify(
                self._shell.say("race_aids.offered", **keymap.captions()), good=True
            )

    def buttons(self) -> list[BarButton]:
        racing = self._own_clock and self._client.humans and not self._client.status.outcome
        button = BarButton("pace", "clock", self._change_pace, Command.SPEED, narrow=True)
        return [button] if racing else []

    def moved(self, move: object) -> None:
        self._moved = True

    def update(self, ms: int) -> bool:
        client, settings, before = self._client, self._shell.settings, self._fitting
        # The count-in and a misclick's penalty are not drawn out.
        slowed = self._own_clock and client.humans and client.clock >= 0 and not client.held
        self._scene.pacer.race_pace = (settings.race_pace or 100) / 100 if slowed else 1
        if not settings.race_cues or client.status.outcome:
            self._fitting = {}
        elif self._judged is not self._scene.board and not (self._scene.hand.held or client.held):
            self._judge(self._scene.board)
        self._rung_ms += ms
        if self._bells and self._rung_ms >= _BETWEEN_BELLS_MS:
            self._rung_ms = 0
            self._shell.director.sounds.play(self._bells.pop(0))
        return self._fitting != before

    def things(self) -> list[Thing]:
        say = self._shell.say
        return [
            Thing("note", say("race_aids.fits", card=p.label, key=keymap.caption(key)), p.box)
            for key, p in self._fitting.items()
        ]

    def draw(self, canvas: Canvas) -> None:
        for piece in () if self._scene.hand.held else self._fitting.values():
            canvas.put(Glow(theme.MINT, piece.radius * piece.box.w), piece.box)

    def _judge(self, board: Board) -> None:
        was = {(key, piece.kind) for key, piece in self._fitting.items()}
        self._judged, self._fitting = board, {}
        for piece in board.pieces.values():
            key, move = piece.hotkey, piece.tap
            if isinstance(key, str) and isinstance(move, tuple) and not self._scene.refusal(move):
                self._fitting[key] = piece
        now = {(key, piece.kind) for key, piece in self._fitting.items()}
        if was - now and not self._moved:
            self._bells.append("missed")
        for key in sorted(key for key, _ in now - was):
            self._bells.append(f"pile{min(max(int(key), 1), _BELLS) if key.isdecimal() else 1}")
        self._moved = False

    def _change_pace(self) -> None:
        shell, now = self._shell, self._shell.settings.race_pace or 100
        pace = max((slower for slower in PACES if slower < now), default=PACES[-1])
        shell.set(race_pace=pace)
        told = shell.say("race_aids.now", pace=shell.say(f"race_aids.pace.{pace}"))
        shell.director.withdraw("pace")
        shell.director.notify(told, _NOTICE_MS, urgent=True, good=True, kind="pace")
