"""An opponent that cheats, to show how much of a game is luck. It never sits at a table."""

import copy
from dataclasses import dataclass
from typing import Any

from engine.ai.search import SearchBot
from engine.arena.rotation import Rotation
from engine.catalogue.setup import Setup
from engine.core.chance import Rng
from engine.core.match import Match
from engine.core.rules import Seat


@dataclass(frozen=True)
class PeekingRotation(Rotation):
    """The `hard` seat searches the real hands and the real order of the piles. Dice stay dice."""

    def bots(self, setup: Setup, match: Match) -> dict[Seat, Any]:
        open_rules: Any = copy.copy(match.rules)
        open_rules.imagine = lambda view, rng: match.state.copy()
        guide = self.edition.guide(open_rules)
        return super().bots(setup, match) | {
            seat: SearchBot(guide, seat, Rng(setup.seed, "peeker"))
            for seat, player in enumerate(setup.players)
            if player.kind == "hard"
        }
