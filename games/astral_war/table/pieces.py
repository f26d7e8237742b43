"""The game's pieces as looks, for the table and the rule book."""

from engine.content.fields import fold
from engine.core.rules import Seat
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Picture
from games.astral_war.content import CENTRE, PLANET
from games.astral_war.rules.map import NEUTRAL, Site
from games.astral_war.rules.rules import AstralRules
from games.astral_war.table.drafting import GREEN_BERTHS, Berth
from games.astral_war.table.looks import (
    GREEN,
    SPACE,
    BodyFace,
    CraftFace,
    Heap,
    Layers,
    Scenery,
    chip_row,
)
from games.astral_war.table.map_geometry import MapGeometry


class Pieces:
    def __init__(self, rules: AstralRules) -> None:
        self._rules, self._map = rules, rules.game_map
        self.sides, self.chips = rules.board.pieces.sides, rules.board.pieces.chips

    def heap(self, amount: int, owner: Seat = NEUTRAL) -> Heap:
        line = theme.DISABLED if owner == NEUTRAL else self.sides[owner].light
        return Heap(chip_row(self.chips, amount), str(amount), line)

    def cargo(self, amount: int, line: str = GREEN) -> Heap:
        return Heap(chip_row(self.chips, amount), str(amount), line, theme.CARD)

    def body(self, site: Site, owner: Seat) -> BodyFace:
        """A planet shows a ring only once it has fallen."""
        unmarked = owner == NEUTRAL or site == self._map.planets[owner]
        return BodyFace(
            self._map.bodies[site].sprite, None if unmarked else self.sides[owner].light
        )

    def craft(
        self, seat: Seat, berth: Berth | None, heading: int = 0, *, chosen: bool = False
    ) -> CraftFace:
        """With no berth, it is face down."""
        side = self.sides[seat]
        if berth is not None and berth in GREEN_BERTHS:
            return CraftFace(side.green, str(berth + 1), heading, chosen)
        return CraftFace(side.back if berth is None else side.decoy, "", heading, chosen)

    def scenery(self, geometry: MapGeometry, half: Seat | None = None) -> Scenery:
        """Of one half, whose lanes stop where they meet the other's, or of the whole map."""
        game_map, dx, dy = self._map, -geometry.room.x, -geometry.room.y
        pictures = tuple(
            (p.sprite, geometry.place(p.x, p.y, p.width, p.height).moved(dx, dy))
            for p in self._rules.board.pictures
            if half in (None, p.half)
        )
        sites = self._sites(half)
        lanes = tuple(
            (geometry.bodies[one].moved(dx, dy).centre, geometry.bodies[other].moved(dx, dy).centre)
            for one, other in game_map.lanes
            if one in sites and other in sites
        )
        names = []
        for site in (site for site in sites if half in (None, game_map.bodies[site].half)):
            body, (box, align) = game_map.bodies[site], geometry.names[site]
            major = body.class_ in (PLANET, CENTRE)
            style = theme.NAME if major else Style("bold", 13, theme.QUIET)
            names.append((body.name, box.moved(dx, dy), align, style))
        return Scenery(pictures, lanes, tuple(names), SPACE if half is None else None)

    def half(self, geometry: MapGeometry, half: Seat) -> Layers:
        """As it comes out of the box: with its bodies, but no minerals."""
        dx, dy = -geometry.room.x, -geometry.room.y
        bodies = [
            (self.body(s, NEUTRAL), geometry.bodies[s].moved(dx, dy)) for s in self._sites(half)
        ]
        return Layers(((self.scenery(geometry, half), geometry.room.moved(dx, dy)), *bodies))

    def figure(self, name: str) -> Look | None:
        """Such as `decoy`, `chip_gold`, `cargo_4`, `planet_1_9`, `gray` or `gray_3_yours`."""
        whole, crafts = Box(0, 0, 100, 100), {"first": 0, "second": 1, "decoy": 2, "back": None}
        if name in crafts:
            return self.craft(0, crafts[name])
        kind, *rest = name.split("_")
        owner = {"yours": 0, "theirs": 1}.get(rest[-1] if rest else "", NEUTRAL)
        numbers = [int(word) for word in rest if word.isdecimal() and len(word) < 4]
        parts: list[tuple[Look, Box]] = []
        heap = None
        if chip := next((c for c in self.chips if name == f"chip_{fold(c.name)}"), None):
            face, worth = whole.inset(12, 0).cut_top(70)
            label = Label(str(chip.worth), theme.FIGURE, "centre")
            return Layers(((Picture(chip.sprite), face), (label, worth)), 100)
        if kind in ("cargo", "enemy") and numbers:
            enemy = kind == "enemy"
            parts.append((self.craft(int(enemy), 0, 90 if enemy else -90), whole.inset(18)))
            heap = self.cargo(numbers[0])
        elif kind == PLANET and numbers[:1] in ([0], [1]):
            owner = numbers.pop(0)
            parts.append((self.body(self._map.planets[owner], owner), whole.inset(4)))
        elif body_class := self._rules.board.pieces.classes.get(kind):
            ring = None if owner == NEUTRAL else self.sides[owner].light
            if ring:
                parts.append((Picture(self.sides[owner].flag), Box(62, 0, 38, 38)))
            parts.append((BodyFace(body_class.sprite, ring), whole.inset(15)))
        else:
            return None
        if numbers:
            heap = heap or self.heap(numbers[0], owner)
            parts.append((heap, heap.box((50, 86))))
        return Layers(tuple(parts), 100)

    def _sites(self, half: Seat | None) -> list[Site]:
        bodies = enumerate(self._map.bodies)
        return [site for site, body in bodies if half is None or body.half in (None, half)]
