"""The map as the rules see it: numbered bodies, and the routes between them."""

from collections import deque
from typing import Final

from games.astral_war.content import PLANET, Content

Site = int  # a body, by its place in the board
Route = tuple[Site, Site]  # a lane, pointed from one end to the other
NEUTRAL: Final = -1  # the owner of a body with no flag


class Map:
    """With `safe_cargo`, declined cargo whose source has fallen has a way to its planet."""

    def __init__(self, board: Content, *, safe_cargo: bool = False) -> None:
        self.safe_cargo = safe_cargo
        self.ids = tuple(board.bodies)
        self.bodies = tuple(board.bodies.values())
        self.sites = {key: site for site, key in enumerate(self.ids)}
        self.incomes = tuple(board.pieces.classes[body.class_].income for body in self.bodies)
        self.lanes = tuple((self.sites[one], self.sites[other]) for one, other in board.lanes)
        routes = sorted([*self.lanes, *(lane[::-1] for lane in self.lanes)])
        every = range(len(self.ids))
        self.neighbours = tuple(tuple(to for at, to in routes if at == site) for site in every)
        homes = {body.half: site for site, body in enumerate(self.bodies) if body.class_ == PLANET}
        self.planets = (homes[0], homes[1])
        self.distances = tuple(self._distances_from(site) for site in every)

    def _distances_from(self, start: Site) -> tuple[int, ...]:
        found, queue = {start: 0}, deque([start])
        while queue:
            site = queue.popleft()
            for neighbour in self.neighbours[site]:
                if neighbour not in found:
                    found[neighbour] = found[site] + 1
                    queue.append(neighbour)
        return tuple(found[site] for site in range(len(self.ids)))
