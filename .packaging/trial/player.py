"""Plays seat 0 of an installed copy from outside, by the mouse alone.

It lays out the copy's latest save with the checkout's code, to find where `normal` would drag.
"""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Final
from unittest.mock import patch

from engine.ai.bot import Budget
from engine.content.errors import ContentError
from engine.core.chance import Rng
from engine.host import local
from engine.screens.match.count_in import CountIn
from engine.screens.match.play import table_of
from engine.storage.save import Save, read_save
from engine.table.board import Piece
from engine.ui.widgets.dialog import Dialog
from tests.rig import Rig
from trial.desktop import GameWindow, within

_STUCK_SECONDS: Final = 300
_ANSWER_SECONDS: Final = 2


class MousePlayer:
    def __init__(self, window: GameWindow, home: Path, language: str, known: set[str]) -> None:
        """`known` names the stored games that were there before this one."""
        self._window, self._home, self._known, self._rng = window, home, known, Rng("trial")
        self._scratch = tempfile.TemporaryDirectory()
        with patch.dict(os.environ):  # or the next copy would run unseen
            self._rig = Rig(Path(self._scratch.name), window.size)
        self._rig.shell.set(language=language, reduced_motion=True, volume=0)
        self._rig.painting = False

    def play(self, game: str, seats: list[str], seed: int) -> Save:
        """To the end. Gives the replay that the copy has filed."""
        edition = self._rig.library.open(self._rig.library.game(game))
        save, moved = local.dealt(edition, edition.seat(seats, seed, {})), time.monotonic()
        while not (replay := self._stored("replays")):
            latest = self._stored("saves") or save
            if _progress(latest) != _progress(save):
                moved = time.monotonic()
            elif time.monotonic() - moved > _STUCK_SECONDS:
                raise SystemExit(f"{game} has stood still since move {len(save.log)}.")
            save, written = latest, self._written()
            self._move(save)
            within(_ANSWER_SECONDS, lambda written=written: self._written() != written)
        self._rig.close()
        self._scratch.cleanup()
        return replay

    def _files(self, folder: str) -> list[Path]:
        return [p for p in self._home.rglob(f"{folder}/*.json") if p.name not in self._known]

    def _stored(self, folder: str) -> Save | None:
        for path in self._files(folder):
            with suppress(ContentError):  # it is being replaced
                return read_save(path, self._rig.library)
        return None

    def _written(self) -> list[int]:
        with suppress(OSError):
            return [path.stat().st_mtime_ns for path in self._files("saves")]
        return []

    def _move(self, save: Save) -> None:
        rig, match = self._rig, save.deal()
        save.play_into(match)
        if match.outcome or not match.legal(0):
            return
        rig.director.replace(table := table_of(rig.shell, save, None), keep=1)
        if table.stopped:
            table.overlay(CountIn).skip()
        rig.until(lambda: table.live and table.settled)
        table.animator.finish()
        status = table.client.status
        if match.rules.race:
            wanted = table.table.hint(status.view)
        else:
            bot = save.edition.stand_in(match.rules, 0, self._rng)
            wanted = bot.choose(status.view, status.legal, Budget(8))
        gesture = rig.gesture_for(wanted)
        if gesture is None or table.refusal(gesture.move):
            if match.rules.race:
                return
            gesture = self._rng.choice(rig.legal_gestures())
        start = gesture.start
        x, y = rig.grip(start) if isinstance(start, Piece) else start.box.centre
        way = [(x, y), *([(x + 12, y + 12), gesture.target.box.centre] if gesture.target else [])]
        scale = rig.window.cache.scale
        self._window.drag(*((x * scale, y * scale) for x, y in way))
        rig.by_mouse(gesture)
        if isinstance(rig.scene, Dialog):
            self._window.key("Return")


def _progress(save: Save) -> object:
    return len(save.log), save.drafts
