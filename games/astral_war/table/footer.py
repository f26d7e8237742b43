"""Lays out the strip under the map: the turn, and the one thing most worth saying."""

from collections.abc import Callable
from typing import Final, NamedTuple

from engine.table.board import Zone
from engine.ui import theme
from engine.ui.geometry import Box
from games.astral_war.rules.preview import Danger
from games.astral_war.rules.state import FLYING
from games.astral_war.table.cards import Tracker
from games.astral_war.table.looks import MapNote
from games.astral_war.table.pieces import AstralLayout

FOOTER: Final = 52
_TRACKER: Final = 226


class Tool(NamedTuple):
    """A button at the strip's right end."""

    key: str
    label: str
    icon: str
    press: Callable[[], object]
    width: float


class Footer(AstralLayout):
    def lay_out(self, box: Box, danger: Danger | None, tools: list[Tool], said: str) -> None:
        """`said` is what a tool has to report."""
        board, view = self.board, self.view
        board.zone(Zone("footer", box, self.say("table.news")))
        tracker, rest = box.cut_left(_TRACKER, 8)
        board.show(self._tracker(), tracker)
        for tool in tools:
            button, rest = rest.cut_right(tool.width, 8)
            board.button(tool.key, button, tool.label, tool.press, icon=tool.icon, tone="quiet")
        if danger:
            alarm = self.words.alarm(view, danger)
            fill = theme.GOLD if danger.later else theme.WARNING
            board.zone(Zone("danger", rest, alarm))
            board.show(MapNote("warning", alarm, theme.INK, fill, 14), rest)
        elif said:
            board.show(MapNote("note", said, theme.CARD, theme.WELL, 14), rest)
        elif self.recap and view.phase < FLYING:
            told = self.say("recap.last", result=self.words.result(self.recap, self.at.near))
            board.show(MapNote("log", told, theme.QUIET, theme.WELL, 14), rest)
        else:
            key = "table.point" if view.phase < FLYING else "table.revealing"
            board.show(MapNote("pointer", self.say(key), theme.QUIET, theme.WELL, 14), rest)

    def _tracker(self) -> Tracker:
        view, rules = self.view, self.words.rules
        keys = ("sealed", "reveal") if rules.sealed else ("place", "load")
        current = min(view.phase, 1) if rules.sealed else view.phase
        steps = tuple(self.say(f"table.step_{key}") for key in keys)
        urgent = rules.turns_left(view.turn) is not None
        return Tracker(self.say("table.turn"), str(view.turn), steps, current, urgent)
