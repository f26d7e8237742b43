"""Astral War's high points: what a turn came to, and the conquest."""

from dataclasses import replace
from typing import Final

from engine.core.rules import Seat
from engine.table.furniture import avatar
from engine.table.moments.moment import Moment, Prop
from engine.table.moments.props import Starburst, Torn, Upshot
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Label, Picture
from games.astral_war.rules.recap import Recap
from games.astral_war.table.cards import Change
from games.astral_war.table.pieces import AstralLayout

RESULT_MS: Final = 1900
_PLANET: Final = Box(810, 110, 320, 320)
_STRIKE_MS: Final = 650
_FLEET: Final = ((600, 220, 120), (520, 150, 76), (520, 340, 76))  # left, top and size


class Moments(AstralLayout):
    def result(self, recap: Recap) -> Moment:
        """It leaves the map lit, with the turn's arrows and clashes still on it."""
        seat, winner, strip = self.at.near, recap.winner, self.box("footer")
        shared = len(self.at.here) > 1
        if shared and winner is not None:  # both are watching, so it is told as the winner's
            seat = winner
        before, after = recap.incomes(seat)
        change = self.say("recap.change", before=before, after=after)
        income = Change(
            self.pieces.chips(max(after, 1))[0].sprite,
            self.say("recap.income"),
            self.words.phrases.number(after) if after == before else change,
            theme.CARD if after == before else theme.MINT if after > before else theme.WARNING,
        )
        title = "even" if winner is None else "good" if winner == seat else "bad"
        return Moment(
            "reveal",
            self.say(f"recap.{title}"),
            self.words.result(recap, seat),
            strip,
            good_for=() if winner is None else (winner,),
            bad_for=() if winner is None or shared else (1 - winner,),
            watched_by=(0, 1),
            form="strip",
            props=(Prop(income, strip.inset(6).cut_right(176)[0], 150),),
            ms=RESULT_MS,
        )

    def conquest(self, told: str) -> Moment:
        """A victor plants a flag; a loser sees their planet break."""
        view, words, game_map = self.view, self.words, self.words.rules.game_map
        winners = words.rules.winners(view)
        seat = winners[0] if winners else self.at.near
        site = game_map.planets[1 - seat]
        moment = Moment(
            "conquest",
            self.say("cue.conquest"),
            told,
            self.geometry.room,
            good_for=winners,
            bad_for=[1 - winner for winner in winners],
            watched_by=(0, 1),
            title_box=Box(40, 24, 620, 130),
            focus=(0.77, 0.52),
            ms=3600,
        )
        lost = moment.news(self.at.here, self.at.viewer) == "bad" and len(self.at.here) == 1
        moment = moment if len(self.at.here) < 2 else replace(moment, bad_for=())
        planet = Picture(game_map.bodies[site].sprite)
        ending = self._ruin(planet) if lost else self._triumph(planet, seat)
        props = (*ending, *self._assault(seat), *self._sum(seat, view.amounts[site], told))
        title = self.say("conquered.fallen", planet=words.body(site)) if lost else moment.title
        return replace(moment, title=title, props=props)

    def _triumph(self, planet: Picture, seat: Seat) -> list[Prop]:
        flag = Box.around(_PLANET.at(0.66, 0.06), 190)
        return [
            Prop(Starburst(theme.GOLD, theme.CARD), _PLANET.inset(-80), _STRIKE_MS),
            Prop(planet, _PLANET, 0, "right"),
            Prop(Picture(self.pieces.sides[seat].flag), flag, _STRIKE_MS, "drop", sound="gain"),
        ]

    def _ruin(self, planet: Picture) -> list[Prop]:
        return [
            Prop(Starburst(theme.WARNING, theme.RED), _PLANET.inset(-80), _STRIKE_MS, sound="boom"),
            Prop(planet, _PLANET, 0, "right", until_ms=_STRIKE_MS),
            Prop(Torn(planet, upper=False), _PLANET, _STRIKE_MS, "cut", 0, (-8, 26)),
            Prop(Torn(planet, upper=True), _PLANET, _STRIKE_MS, "cut", -8, (20, -30)),
        ]

    def _assault(self, seat: Seat) -> list[Prop]:
        craft = self.pieces.craft(seat, None, -90)
        return [
            Prop(craft, Box(x, y, size, size), 120 + 70 * index, "left", drift=(70, 0))
            for index, (x, y, size) in enumerate(_FLEET)
        ]

    def _sum(self, seat: Seat, offer: int, told: str) -> list[Prop]:
        held, badge = offer - self.view.margins[seat], self.pieces.badge
        one, sign, other = Box(70, 190, 420, 84).columns(3)
        landed, stood = (self.say(f"conquered.{key}") for key in ("landed", "stood"))
        caption, level = theme.CAPTION.sized(14).ink(theme.CARD), len(set(self.view.margins)) == 1
        verdict = Upshot(
            avatar(self.words, seat),
            self.words.about(seat, "conquered.wins"),
            told,
            self.pieces.sides[seat].ink,
        )
        return [
            Prop(badge(offer, seat), one, 200),
            Prop(Label(landed, caption, "centre"), one.moved(0, 88).cut_top(24)[0], 200, "fade"),
            Prop(Label(">", theme.Style("black", 64), "centre", role=None), sign, 420, "fade"),
            Prop(badge(held, 1 - seat), other.inset(8, 6), 420),
            Prop(Label(stood, caption, "centre"), other.moved(0, 88).cut_top(24)[0], 420, "fade"),
            Prop(
                Label(told, theme.Style("bold", 24), lines=2) if level else verdict,
                Box(50, 350, 500, 110),
                1100,
                "left",
            ),
        ]
