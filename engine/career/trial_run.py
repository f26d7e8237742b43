"""An opponent takes the player's chair, and meets the same cards and the same table."""

from dataclasses import replace
from typing import Final, NamedTuple

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.career.reckoning import Reckoning, reckon
from engine.catalogue.edition import Edition
from engine.catalogue.measures import Measures
from engine.catalogue.setup import Player, Setup
from engine.core.match import Match
from engine.storage.save import Save

PLAYER: Final = 0  # the seat, in an event and in the daily deal


def played_out(edition: Edition, setup: Setup, stand_in: str, simulations: int) -> Save:
    """The finished game, as if the player had made the moves of that rival or level."""
    players = (Player(stand_in, stand_in), *setup.players[PLAYER + 1 :])
    match = Match(edition.rules(setup), setup.seed)
    bots = edition.bots(match.rules, replace(setup, players=players))
    play_out(match, bots, Budget(simulations))
    return Save.of(edition, setup, match)


class TrialRun(NamedTuple):
    edition: Edition
    setup: Setup
    measures: Measures
    stand_in: str
    simulations: int

    def play(self) -> Reckoning:
        save = played_out(self.edition, self.setup, self.stand_in, self.simulations)
        return reckon(save, self.measures, PLAYER)
