"""The catalogue: every game that the table offers, in the lobby's order."""

from games import astral_war, push, space_dash, space_rush, strong_star

CATALOGUE = (push.GAME, space_rush.GAME, space_dash.GAME, astral_war.GAME, strong_star.GAME)
