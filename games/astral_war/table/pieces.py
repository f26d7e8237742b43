"""The game's pieces as looks, for the table and the rule book."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from engine.content.fields import fold
from engine.core.rules import Seat
from engine.table.layouts import Layout
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.widgets.looks import Label, Picture
from games.astral_war.content import PLANET, Chip
from games.astral_war.rules.map import NEUTRAL, Site
from games.astral_war.rules.recap import Recap
from games.astral_war.rules.rules import AstralRules
from games.astral_war.rules.state import View
from games.astral_war.table.drafting import GREEN_BERTHS, Berth
from games.astral_war.table.looks import BodyFace, CargoTag, CraftFace, Layers, Livery, MineralBadge
from games.astral_war.table.map_geometry import BADGE, MapGeometry
from games.astral_war.words import AstralWords

_MOST_ALIKE: Final = 4  # chips of one kind that are drawn; a figure tells the rest


class Fortunes(NamedTuple):
    """How a side stands."""

    income: int
    minerals: int  # with those in flight
    asteroids: int


def fortunes(rules: AstralRules, view: View, seat: Seat) -> Fortunes:
    planets = rules.game_map.planets
    held = sum(owner == seat and site not in planets for site, owner in enumerate(view.owners))
    return Fortunes(rules.income(view, seat), rules.worth(view, seat) + view.aboard[seat], held)


class Pieces:
    def __init__(self, words: AstralWords) -> None:
        self._art, self._map = words.rules.board.pieces, words.rules.game_map
        self._number = words.phrases.number
        self.sides = self._art.sides
        self._liveries = {
            seat: Livery(side.ink, side.light, angular=bool(seat))
            for seat, side in enumerate(self.sides)
        }

    def badge(self, amount: int, owner: Seat) -> MineralBadge:
        return MineralBadge(self._number(amount), self._liveries.get(owner), empty=not amount)

    def body(self, site: Site, owner: Seat, forecast: str = "") -> BodyFace:
        """A planet shows a ring only once it has fallen."""
        body, at_home = self._map.bodies[site], site == self._map.planets[owner]
        livery = None if at_home else self._liveries.get(owner)
        return BodyFace(body.sprite, livery, body.rotation, forecast)

    def asteroid(self, owner: Seat) -> BodyFace:
        """Any one, for a key."""
        kinds = (kind for name, kind in self._art.classes.items() if name != PLANET)
        return BodyFace(next(kinds).sprite, self._liveries.get(owner))

    def craft(
        self, seat: Seat, berth: Berth | None, heading: int = 0, *, chosen: bool = False
    ) -> CraftFace:
        """With no berth, it is face down."""
        side = self.sides[seat]
        if berth is not None and berth in GREEN_BERTHS:
            return CraftFace(side.green, str(berth + 1), heading, chosen)
        return CraftFace(side.back if berth is None else side.decoy, "", heading, chosen)

    def chips(self, amount: int) -> list[Chip]:
        """The fewest that make the amount, largest first."""
        found = []
        for chip in reversed(self._art.chips):
            count, amount = divmod(amount, chip.worth)
            found += [chip] * min(count, _MOST_ALIKE)
        return found

    def figure(self, name: str) -> Look | None:
        """Such as `decoy`, `chip_gold`, `cargo_4`, `planet_1_9`, `gray` or `gray_3_yours`."""
        whole, crafts = Box(0, 0, 100, 100), {"first": 0, "second": 1, "decoy": 2, "back": None}
        if name in crafts:
            return self.craft(0, crafts[name])
        if chip := next((c for c in self._art.chips if name == f"chip_{fold(c.name)}"), None):
            face, worth = whole.inset(12, 0).cut_top(70)
            label = Label(str(chip.worth), theme.FIGURE, "centre")
            return Layers(((Picture(chip.sprite), face), (label, worth)), 100)
        kind, *rest = name.split("_")
        owner = {"yours": 0, "theirs": 1}.get(rest[-1] if rest else "", NEUTRAL)
        numbers = [int(word) for word in rest if word.isdecimal() and len(word) < 4]
        face, under = Box(17, 4, 66, 66), Box.around((50, 87), *BADGE)
        if kind in ("cargo", "enemy") and numbers:
            craft = self.craft(int(kind == "enemy"), 0, 90 if kind == "enemy" else -90)
            return Layers(((craft, face), (CargoTag(str(numbers[0])), under.inset(4, 0))), 100)
        if kind == PLANET and numbers[:1] in ([0], [1]):
            owner = numbers.pop(0)
            body, face = self.body(self._map.planets[owner], owner), face.inset(-4)
        elif body_class := self._art.classes.get(kind):
            body = BodyFace(body_class.sprite, self._liveries.get(owner))
        else:
            return None
        if not numbers:
            return Layers(((body, whole.inset(4 if kind == PLANET else 15)),), 100)
        return Layers(((body, face), (self.badge(numbers[0], owner), under)), 100)


@dataclass(frozen=True)
class AstralLayout(Layout[AstralWords, Pieces, View]):
    geometry: MapGeometry
    recap: Recap | None  # of the turn that is being revealed, or else of the one before
