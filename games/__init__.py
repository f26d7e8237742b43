"""The catalogue: every game that the table offers, in the lobby's order."""

from games import push

CATALOGUE = (push.GAME,)
