"""Space Rush's high points: an attack's outcome, the tenth card, the strike and who survives it."""

from typing import Final

from engine.core.rules import Event, Seat
from engine.table.cards import Slot
from engine.table.furniture import avatar
from engine.table.moments.duel import HITTER, STRUCK, blow, ripped
from engine.table.moments.moment import Moment, Prop
from engine.table.moments.props import Starburst, Token, Upshot
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Picture
from games.space_rush.rules import events
from games.space_rush.rules.cards import FORCE_FIELD, STRIKE
from games.space_rush.table.looks import MISSILE, SKY, Dome
from games.space_rush.table.pieces import RushLayout

_UPSHOT: Final = Box(330, 384, 580, 116)
_MIDDLE: Final = (620, 262)


class Moments(RushLayout):
    def clash(self, event: events.Clash) -> Moment:
        faces, cards, attack = self.pieces.faces, self.words.rules.cards, event.attack
        stopped, stolen = isinstance(event, events.Defended), isinstance(event, events.Stole)
        fate = "stolen" if stolen or isinstance(event, events.Dumped) else "destroyed"
        victim, props = faces[event.victim], [Prop(faces[attack.card], HITTER, 0, "left", 5)]
        if stopped:
            shield = Box.around((740, 264), 170, 238)
            props += [
                *blow(670, (theme.RED, theme.WARNING)),
                Prop(victim, STRUCK, 0, "right", -5),
                Prop(Starburst(theme.TEAL, "#17807A"), Box.around(shield.centre, 330), 420),
                Prop(faces[cards.defence[attack.card]], shield, 420, "drop", 6, sound="shield"),
            ]
        elif stolen:
            props += [
                Prop(Slot(victim.art.picture, dashed=True), STRUCK, 450, "cut", -5),
                Prop(victim, STRUCK, 0, "right", -5, until_ms=450),
                Prop(victim, STRUCK.scaled(0.7), 450, "cut", -5, (-620, -14), sound="sweep"),
            ]
        else:
            burst = Starburst(theme.RED, theme.GOLD)
            props += [*blow(760, (theme.GOLD, theme.RED)), *ripped(victim, 480)]
            props.append(Prop(burst, Box.around((830, 262), 220), 420, sound="hit"))
        winner, loser = (attack.target, event.seat) if stopped else (event.seat, attack.target)
        props.append(Prop(self._team_size(attack.target, kept=stopped), _UPSHOT, 750, "drop"))
        return Moment(
            "clash",
            self.say(f"moment.{'stopped' if stopped else fate}"),
            self.told(event),
            self.beside(attack.target),
            good_for=(winner,),
            bad_for=(loser,),
            props=tuple(props),
            focus=(0.66, 0.5),
            ms=2400,
        )

    def tenth_card(self, event: events.Completed) -> Moment:
        seat, rules = event.seat, self.words.rules
        branches = [branch.cards for branch in rules.deck.team.values()]
        props: list[Prop] = []
        for cards, row in zip(
            branches, Box(220, 150, 800, 230).rows(len(branches), 10), strict=True
        ):
            for slot, cell in zip(cards, row.columns(len(cards), 10, 160), strict=True):
                card = rules.occupant(self.view, seat, slot) or slot
                look = self.pieces.member("", slot, card, cell, named=True).look
                props.append(Prop(look, cell, 60 + 600 * len(props) // len(rules.cards.slots)))
        title, text = (
            self.words.about(seat, "moment.ready"),
            self.words.about(seat, "moment.may_strike"),
        )
        props.append(
            Prop(
                Upshot(avatar(self.words, seat), title, text, "#1E4294"),
                _UPSHOT.moved(0, 6),
                750,
                "drop",
            )
        )
        return Moment(
            "tenth_card",
            self.say("table.full"),
            self.told(event),
            self.beside(seat),
            good_for=(seat,),
            props=tuple(props),
            title_box=Box(220, 14, 800, 120),
            delay_ms=250,
        )

    def launch(self, event: events.Launched) -> Moment:
        view, rules = self.view, self.words.rules
        props = [
            Prop(self.pieces.faces[STRIKE], HITTER, 0, "left", 5),
            Prop(
                Picture(MISSILE, angle=-80),
                Box.around((420, 270), 230),
                200,
                "cut",
                drift=(200, -20),
            ),
        ]
        rows = Box.around((1010, 310), 420, 116 * len(view.threatened)).rows(
            len(view.threatened), 8
        )
        for seat, row in zip(view.threatened, rows, strict=True):
            safe = view.teams[seat] == rules.cards.full
            text = self.say("moment.braced" if safe else "moment.in_danger")
            upshot = Upshot(
                avatar(self.words, seat),
                self.words.label(seat),
                text,
                "#1F8A4C" if safe else "#C93A31",
            )
            props.append(Prop(upshot, row, 300 + 110 * len(props), "right"))
        return Moment(
            "launch",
            self.words.name(STRIKE),
            self.told(event),
            self.beside(event.seat),
            good_for=(event.seat,),
            bad_for=view.threatened,
            props=tuple(props),
            title_box=Box(290, 10, 680, 116),
            ms=3200,
        )

    def survival(self, event: events.Survived) -> Moment:
        seat, face = event.seat, Box.around(_MIDDLE, 170).moved(0, 24)
        props = [
            Prop(avatar(self.words, seat), face),
            Prop(Dome(SKY), Box(410, 150, 420, 226), 150, sound="shield"),
            Prop(Starburst(theme.GOLD, theme.RED), Box.around((810, 200), 150), 450),
            Prop(self._upshot(seat, "survives", event, "#1F8A4C"), _UPSHOT, 700, "drop"),
        ]
        if event.shielded:
            props.append(Prop(self.pieces.faces[FORCE_FIELD], HITTER, 0, "left", 5))
        return Moment(
            "survival",
            self.say("table.shielded" if event.shielded else "table.survived"),
            self.told(event),
            self.beside(seat),
            good_for=(seat,),
            bad_for=[striker for striker in self.view.strikers if striker != seat],
            props=tuple(props),
        )

    def elimination(self, event: events.Eliminated) -> Moment:
        seat, rules = event.seat, self.words.rules
        living = list(rules.living(self.view))
        props = [
            Prop(Starburst(theme.GOLD, theme.RED), Box.around((190, 280), 380)),
            Prop(
                Picture(rules.cards.kinds[STRIKE].picture),
                Box.around((190, 270), 280),
                80,
                sound="boom",
            ),
            Prop(Picture("rush/ruin"), Box.around(_MIDDLE, 480, 200), 250, "drop"),
            Prop(self._upshot(seat, "out", event, "#C93A31"), _UPSHOT, 600, "drop"),
        ]
        cells = Box.around((1070, 290), 190, 112 * len(living)).rows(len(living), 8)
        for other, cell in zip(living, cells, strict=True):
            token = Token(
                avatar(self.words, other),
                str(self.view.teams[other].bit_count()),
                self.words.label(other),
            )
            props.append(Prop(token, cell, 800, "right"))
        return Moment(
            "elimination",
            self.say("moment.direct_hit"),
            self.told(event),
            self.beside(seat),
            good_for=living if len(living) == 1 else self.view.strikers,
            bad_for=(seat,),
            props=tuple(props),
            focus=(0.16, 0.55),
            ms=3000,
        )

    def _upshot(self, seat: Seat, key: str, event: Event, colour: str) -> Upshot:
        return Upshot(
            avatar(self.words, seat),
            self.words.about(seat, f"moment.{key}"),
            self.told(event),
            colour,
        )

    def _team_size(self, seat: Seat, *, kept: bool) -> Upshot:
        size, full = self.view.teams[seat].bit_count(), len(self.words.rules.cards.slots)
        text = self.words.about(seat, "moment.team_kept" if kept else "moment.team_hit")
        title = self.say("moment.team_size", n=size, of=full)
        return Upshot(avatar(self.words, seat), title, text, "#1F8A4C" if kept else "#C93A31")
