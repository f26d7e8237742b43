"""The story of an Astral War: each side's minerals, turn by turn."""

from collections import Counter
from typing import Final

from engine.catalogue.story import Incident, Story, Vignette
from engine.core.rules import Event, Seat
from games.astral_war.rules import events
from games.astral_war.rules.map import NEUTRAL, Site
from games.astral_war.rules.state import View
from games.astral_war.words import AstralWords

_CRAFT: Final = ("astral/craft-human-decoy", "astral/craft-alien-decoy")
_FLAGS: Final = ("astral/flag-human", "astral/flag-alien")


class AstralStory(Story[AstralWords, View]):
    unit = "turn"

    def __init__(self, words: AstralWords) -> None:
        super().__init__(words)
        self._decoys: Counter[Seat] = Counter()

    def measure(self, view: View) -> list[int]:
        return [self.words.rules.worth(view, seat) for seat in (0, 1)]

    def lap_of(self, event: Event, view: View) -> int:
        return view.turn

    def hear(self, event: Event, view: View) -> Incident | None:
        words = self.words
        match event:
            case events.Captured(seat, (_, site), cargo, held, former):
                body, name = self._picture(site), words.body(site)
                self.note("offer", seat, cargo, 45, [body], body=name)
                self.note("captures", seat, view.captures[seat], 16, [Vignette(_FLAGS[seat])])
                if former != NEUTRAL:
                    text = words.about(seat, "story.seized", body=name, n=cargo, held=held)
                    return Incident(text, body, {former: -held})
            case events.Declined(seat, (_, site), cargo, against) if cargo <= against:
                body, name = self._picture(site), words.body(site)
                if view.owners[site] == 1 - seat:
                    self.note("held", 1 - seat, cargo, 20, [body], body=name)
            case events.Returned(seat, (site, _), cargo, lost=True):
                text = words.about(seat, "story.lost", n=cargo, body=words.body(site))
                return Incident(text, self._picture(site), {seat: -cargo})
            case events.Fizzled(seat, routes):
                self._decoys[seat] += len(routes)
                self.note("decoys", seat, self._decoys[seat], 40, [Vignette(_CRAFT[seat])])
            case events.Earned(seat, amount, best):
                chips = [Vignette(words.rules.board.pieces.chips[-1].sprite)]
                self.note("mined", seat, view.mined[seat], 110, chips)
                text = words.about(seat, "story.earned", n=amount, body=words.body(best))
                return Incident(text, self._picture(best), {seat: amount}, routine=True)
            case events.Conquered(margins) if margins[0] != margins[1]:
                seat = int(margins[1] > margins[0])
                planet = words.rules.game_map.planets[1 - seat]
                text = words.about(seat, "story.conquered", body=words.body(planet))
                # It outweighs all the minerals on the map.
                return Incident(text, self._picture(planet), {seat: sum(view.mined) + view.supply})
        return None

    def _picture(self, site: Site) -> Vignette:
        return Vignette(self.words.rules.game_map.bodies[site].sprite)
