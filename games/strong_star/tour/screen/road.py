"""The lives and the road: where the tour stands."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Final

from engine.catalogue.characters import Character
from engine.catalogue.names import kind_name
from engine.screens.scenery import Portrait
from engine.table.board import Board
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel, Picture
from engine.ui.widgets.sheet import Control
from games.strong_star.deck_builder.looks import Face, leader_of
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.table.pieces import Pieces
from games.strong_star.tour.plan import TourPlan, venues
from games.strong_star.tour.screen.looks import DUSK, Landscape, Milestone, on_road
from games.strong_star.tour.tour import Tour

_NUMERAL: Final = Style("title", 17, theme.INK)


def lay_out_lives(board: Board, box: Box, phrases: Phrases, left: int, lives: int) -> None:
    label = phrases.say("tour.lives")
    board.group(label, box, phrases.say("tour.lives_left", n=left, of=lives))
    picks, caption = box.cut_right(36 * lives, 10)
    board.show(Label(label, theme.CAPTION, "right", role=None), caption)
    for life, cell in enumerate(picks.columns(lives, 4)):
        board.show(Picture("star/life" if life < left else "star/life-lost"), cell)


@dataclass(frozen=True)
class Road:
    """Before a tour has begun, only its plan is known."""

    board: Board
    phrases: Phrases
    cards: Mapping[CardId, Card]
    pieces: Pieces
    rivals: Mapping[str, Character]
    tour: Tour | None
    plan: TourPlan
    shown: int  # the gig whose band is in view
    look_at: Callable[[int], object]

    def lay_out(self, box: Box, bus: float) -> None:
        """`bus` counts the gigs that it has passed, and has a fraction while it drives."""
        board, tour = self.board, self.tour
        places = venues(len(tour.gigs if tour else self.plan.gigs))
        count, wins = len(places), tour.wins if tour else 0
        lit = min(wins, count - 1)
        travelled = 1 if wins == count else wins / count
        board.show(Landscape(travelled, (lit + 0.5) / count if tour else None), box)
        names = box.inset(4, 7).cut_bottom(42)[0].columns(count, 8)
        side = min(box.h - 84, box.w / count * 0.62)
        for gig, (venue, name) in enumerate(zip(places, names, strict=True)):
            x, y = on_road(box, (gig + 0.5) / count)
            board.show(Picture(f"star/venue-{venue}"), Box(x - side / 2, y - side - 4, side, side))
            here = tour is not None and gig == wins
            fill = theme.MINT if gig < wins else theme.GOLD if here else theme.CARD
            self._name(gig, venue, name, here=here)
            board.show(Milestone(fill, gig < wins), stone := Box.around((x, y), 29))
            if gig >= wins:
                board.show(Label(str(gig + 1), _NUMERAL, "centre", role=None), stone)
            for loss in range(tour.losses_at(gig) if tour else 0):
                board.show(Picture("star/life-lost"), Box.around((x + 30 + 20 * loss, y), 23))
        x, y = on_road(box, min(max(bus / count, 0.034), 0.966))
        board.show(Picture("star/tour-bus", angle=7), Box.around((x, y - 34), 84, 56))

    def _name(self, gig: int, venue: str, box: Box, *, here: bool) -> None:
        board, say, tour = self.board, self.phrases.say, self.tour
        state = "won" if tour and gig < tour.wins else "next" if here else "ahead"
        losses = tour.losses_at(gig) if tour else 0
        facts = say(f"tour.state.{state}"), say("tour.losses", n=losses) * bool(losses)
        reach = Box(box.x, box.y - 46, box.w, box.h + 46)
        board.group(say("tour.gig", n=gig + 1), reach, self.phrases.listed(filter(None, facts)))
        place = say(f"tour.venue.{venue.replace('-', '_')}")
        to_come = tour is not None and not tour.over and gig >= tour.wins
        chosen = to_come and gig == self.shown
        edge = theme.GOLD if chosen else None
        board.show(Panel(theme.GOLD if here else DUSK, edge, box.h / 2), box)
        if to_come:
            look = partial(self.look_at, gig)
            board.control(Control(("gig", gig), box, place, look, role="choice", chosen=chosen))
        face, words = box.inset(4).cut_left(box.h - 8, 6)
        opponent = tour.gigs[gig].level if tour else self.plan.gigs[gig].opponent
        if rival := self.rivals.get(opponent):
            mood = rival.shows.lost if state == "won" else rival.shows.won if losses else "calm"
            board.show(Portrait(rival.portraits.of(mood)), face)
            below = say("tour.band_of", name=kind_name(self.phrases, opponent))
        elif tour:
            band = tour.gigs[gig].band
            board.show(Face(self.pieces.art(leader_of(band, self.cards))), face)
            below = band.name
        else:
            board.show(Picture(f"levels/{opponent.replace('random', 'easy')}"), face)
            below = say(f"tour.band.{self.plan.gigs[gig].band}")
        title, line = words.cut_right(6)[1].cut_top(19)
        style = Style("title", 16, theme.INK if here else theme.CARD, capitals=True)
        board.text(place, title, style)
        board.text(below, line, Style("bold", 13, theme.INK) if here else theme.SMALL)
