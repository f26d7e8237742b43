"""What the map says of itself: the turn's clashes, who can reach a body, the way to the planet."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from engine.table.moments.props import Starburst
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.sheet import Shown
from games.astral_war.rules.map import Route, Site
from games.astral_war.rules.preview import Danger, reaches
from games.astral_war.rules.recap import Clash
from games.astral_war.rules.state import FLYING
from games.astral_war.table.cards import CLASH_CARD, REACH_CARD, ClashCard, ReachCard
from games.astral_war.table.fleet import Fleet
from games.astral_war.table.free_space import FreeSpace
from games.astral_war.table.looks import Arrow, Tail
from games.astral_war.table.map_geometry import Passage
from games.astral_war.table.pieces import AstralLayout

_CROSSING: Final = 14  # a card goes this much farther away to spare a little of an arrow


class Callouts(AstralLayout):
    def plan(
        self, fleet: Fleet, danger: Danger | None, *, pointing: bool
    ) -> tuple[list[Shown], list[Shown]]:
        """What goes under the pieces, and the cards, which lie in free space."""
        under: list[Shown] = []
        cards: list[Shown] = []
        at, bodies = self.at, self.geometry.bodies
        if self.view.phase >= FLYING:
            clashes = list(self.recap.clashes.values()) if self.recap else []
            _, boxes = _clash_places(fleet, tuple(bodies[clash.site] for clash in clashes))
            for clash, box in zip(clashes, boxes, strict=True):
                under += [*self._burst(clash), self._tail(box, clash.site, theme.CARD)]
                cards.append(Shown(self._clash_card(clash), box))
        elif pointing and at.hover and at.hover.data[0] == "body":
            site, space = at.hover.data[1], fleet.space.copy()
            found = reaches(self.words.rules.game_map, self.view, site)
            seats = (at.near, 1 - at.near)
            for seat, aside in zip(seats, (5, -5), strict=True):
                now, later = found[seat]
                light = self.pieces.sides[seat].light
                under += self._bands(later.routes, theme.faded(light, 0.3), aside)
                under += self._bands(now.routes, theme.faded(light, 0.75), aside)
                for route in (*now.routes, *later.routes):
                    space.spare_line(*self.geometry.course(route))
            rows = tuple(
                (self.say(f"reach.{when}"), own, rival)
                for turn, when in enumerate(("now", "later"))
                for own, rival in [[self.pieces.badge(found[s][turn].amount, s) for s in seats]]
            )
            heading = self.say("reach.title", place=self.words.body(site))
            box = space.take_beside(bodies[site].inset(-12), *REACH_CARD, _CROSSING)
            under.append(self._tail(box, site, theme.QUIET))
            cards.append(Shown(ReachCard(heading, rows, self.words.reach(found)), box))
        elif danger:
            under += self._bands(danger.routes, theme.faded(theme.WARNING, 0.6), 0)
        return under, cards

    def _bands(self, routes: Iterable[Route], colour: str, aside: float) -> Iterator[Shown]:
        for route in routes:
            course = self.geometry.course(route, aside if route[0] < route[1] else -aside)
            yield Shown(Arrow(course.end - course.start, colour, 4), course.box)

    def _burst(self, clash: Clash) -> Iterator[Shown]:
        if clash.won:
            colour = theme.faded(self.pieces.sides[clash.seat].light, 0.3)
            yield Shown(Starburst(colour), self.geometry.bodies[clash.site].inset(-26))

    def _tail(self, card: Box, site: Site, colour: str) -> Shown:
        body = self.geometry.bodies[site]
        middle = complex(*body.centre)
        root = complex(*Box.around(body.centre, 0).kept_in(card.inset(14)).centre)
        course = Passage(root, middle - Passage(root, middle).unit * body.w / 2)
        return Shown(Tail(course.end - course.start, colour, 16), course.box)

    def _clash_card(self, clash: Clash) -> ClashCard:
        words, badge = self.words, self.pieces.badge
        sign = ">" if clash.offer > clash.against else "<" if clash.offer < clash.against else "="
        return ClashCard(
            self.say(f"clash.{clash.cause}", move=clash.move + 1),
            badge(clash.offer, clash.seat),
            sign,
            badge(clash.against, clash.rival),
            words.about(clash.seat, "clash.won") if clash.won else self.say("clash.declined"),
            self.pieces.sides[clash.seat].ink if clash.won else theme.SOFT_INK,
            words.clash(clash),
        )


@lru_cache(maxsize=8)
def _clash_places(fleet: Fleet, bodies: tuple[Box, ...]) -> tuple[FreeSpace, tuple[Box, ...]]:
    """A card is placed once, and stays as later ones come. Gives the space that is left, too."""
    if not bodies:
        return fleet.space, ()
    before, boxes = _clash_places(fleet, bodies[:-1])
    space = before.copy()
    return space, (*boxes, space.take_beside(bodies[-1].inset(-12), *CLASH_CARD, _CROSSING))
