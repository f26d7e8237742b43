"""A career to look at, for `screenshot` and the monkey: `normal` plays it, two games a day."""

import time
from dataclasses import replace
from datetime import date
from typing import Final

from engine.career.career import Career
from engine.career.daily import load_rota
from engine.career.dealing import daily_game, event_game
from engine.career.trial_run import played_out
from engine.catalogue.library import Library
from engine.core.chance import Rng
from engine.storage.ticket import Booking

_MOST_GAMES: Final = 200
_HALF_A_DAY: Final = 12 * 3600
_SIMULATIONS: Final = 8


def pose(career: Career, library: Library, games: int, seed: int) -> None:
    """By turns the day's deal and an event of the Circuit, up to today."""
    rota, rng = load_rota(library), Rng("pose", seed)
    for left in reversed(range(min(games, _MOST_GAMES))):
        when, voyage = time.time() - left * _HALF_A_DAY, career.voyage()
        if rota and left % 2 == 0:
            day = date.fromtimestamp(when)
            dealt = daily_game(library, career.profile, rota, day, counted=True)
        elif voyage:
            port, game = voyage.suggestion()
            dealt = event_game(
                library, career.profile, Booking(voyage.id, port), game, rng.below(10**9)
            )
        else:
            continue
        save = played_out(dealt.edition, dealt.setup, "normal", _SIMULATIONS)
        file = career.locker.saved_games.new_slot(save.heading.game)
        file.finish(
            replace(save, heading=replace(save.heading, saved=when, ticket=dealt.heading.ticket))
        )
        file.release()
