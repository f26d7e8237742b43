"""Strong Star's high points: a Star falling, the Adrenaline Rush and a knock-out."""

from dataclasses import dataclass
from typing import Final

from engine.core.rules import Event, Seat
from engine.table.cards import IllustratedCard
from engine.table.furniture import avatar
from engine.table.moments.duel import HITTER, blow, ripped
from engine.table.moments.moment import Moment, Prop
from engine.table.moments.props import Starburst, Token, Upshot
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.widgets.looks import Picture
from games.strong_star.rules import events
from games.strong_star.rules.actions import Attack
from games.strong_star.rules.cards import CardId
from games.strong_star.rules.preview import AttackSum, attack_sum
from games.strong_star.rules.state import View
from games.strong_star.table.looks import PINK, RUSH
from games.strong_star.table.pieces import StarLayout

_MOST_TERMS: Final = 6
_UPSHOT: Final = Box(330, 408, 580, 108)


@dataclass
class LastBlow:
    """What did the latest damage. The events that follow it no longer say."""

    by: Seat = 0
    source: CardId | None = None
    damage: int = 0
    strike: int = 0
    terms: AttackSum | None = None
    fallen: CardId | None = None
    _before: View | None = None

    def hear(self, event: Event, view: View) -> None:
        match event:
            case events.TurnBegan():
                self.source = self.fallen = None
            case events.Declared(_, Attack(_, strike)):
                self.strike = strike
            case events.Hit(seat, card, damage, source, by):
                self.by, self.source, self.damage, self.terms = by, source, damage, None
                bands = self._before.table.bands if self._before else None
                slot = bands[by].find(source) if bands else None
                if self._before and bands and slot is not None:
                    self.strike %= len(bands[by].stars[slot].card.strikes)
                    terms = attack_sum(
                        self._before.table, by, Attack(source, self.strike, seat, card)
                    )
                    self.terms = terms if terms and terms.damage == damage else None
            case events.Affected(_, _, damage, effect, by) if effect.do in ("damage", "scrap"):
                self.by, self.source, self.damage, self.terms = by, effect.source, damage, None
            case events.Fell(_, card):
                self.fallen = card
        self._before = view


@dataclass(frozen=True)
class Moments(StarLayout):
    last: LastBlow

    def fall(self, event: events.Fell) -> Moment:
        seat, left = event.seat, len(self.view.table.bands[event.seat].stars)
        text = self.words.about(seat, "moment.stars_left", n=left)
        upshot = Upshot(
            avatar(self.words, seat),
            self.say("table.falls", card=self.words.card(event.card)),
            text,
        )
        return self._duel("fall", seat, self.told(event), upshot, 2600)

    def exit(self, event: events.WentOut) -> Moment:
        seat, fallen, about = event.seat, self.last.fallen, self.words.about
        title = about(seat, "moment.is_out")
        if event.ending == "knock-out" and fallen:
            text = about(seat, "moment.last_star", card=self.words.card(fallen))
            return self._duel(
                "knock_out", seat, text, Upshot(avatar(self.words, seat), title, text), 3600
            )
        text, bands = about(seat, "moment.no_cards"), self.view.table.bands
        living = [other for other, band in enumerate(bands) if not band.out]
        props = (
            Prop(Starburst("#FFFFFF22"), Box.around((620, 272), 270)),
            Prop(Picture("icons/deck", theme.CARD), Box.around((620, 272), 140), 100),
            Prop(Upshot(avatar(self.words, seat), title, text), _UPSHOT, 400, "drop"),
        )
        return Moment(
            "deck_out",
            self.say("standing.deck_out"),
            text,
            self.beside(seat),
            good_for=living * (len(living) == 1),
            bad_for=(seat,),
            props=props,
        )

    def rush(self, event: events.RushBegan) -> Moment:
        seat, bands = event.seat, self.view.table.bands
        stars, text = bands[seat].stars, self.words.about(seat, "moment.rush_all")
        props = [Prop(Starburst(PINK, RUSH), Box.around((620, 280), 300))]
        for slot, cell in enumerate(Box(220, 156, 800, 240).columns(len(stars), 30, 172)):
            lean = slot - (len(stars) - 1) / 2
            props.append(
                Prop(self._portrait(stars[slot].card.id), cell, 100 + 130 * slot, "drop", -6 * lean)
            )
        last_turn = Upshot(
            avatar(self.words, seat), self.words.about(seat, "moment.last_turn"), text, RUSH
        )
        rivals = self.view.table.rivals(seat)
        return Moment(
            "rush",
            self.say("table.rush"),
            text,
            self.beside(seat),
            good_for=(seat,),
            bad_for=rivals * (len(rivals) == 1),  # in a crowd it may well pass them by
            props=(*props, Prop(last_turn, _UPSHOT, 600, "drop", sound="chord")),
            title_box=Box(170, 10, 900, 130),
        )

    def _duel(self, name: str, seat: Seat, text: str, upshot: Upshot, ms: int) -> Moment:
        last, props = self.last, [Prop(upshot, _UPSHOT, 1000, "drop")]
        if last.source:
            figure, caption = str(last.damage or ""), self.say("moment.damage")
            burst = Starburst(RUSH, theme.GOLD, figure, caption)
            props += [
                Prop(self._portrait(last.source), HITTER, 0, "left", 4),
                *(
                    p._replace(box=p.box.scaled(0.75).moved(0, -40))
                    for p in blow(740, (theme.GOLD, theme.CARD, PINK))
                ),
                Prop(burst, Box.around((830, 218), 210), 430, sound="boom"),
                *self._terms(Box(300, 314, 640, 88)),
            ]
        props += ripped(self._portrait(last.fallen), 500) if last.fallen else ()
        return Moment(
            name,
            self.say(f"moment.{name}"),
            text,
            self.beside(seat),
            good_for=(last.by,) * bool(last.source),
            bad_for=(seat,),
            props=tuple(props),
            title_box=Box(300, 4, 640, 116),
            focus=(0.66, 0.45),
            ms=ms,
        )

    def _terms(self, row: Box) -> list[Prop]:
        """One tile for each term of the attack's sum."""
        last, cards, signed = self.last, self.words.rules.cards, self.words.phrases.signed
        if not (last.terms and last.source and 0 < len(last.terms.terms) < _MOST_TERMS):
            return []
        star = cards[last.source]
        tokens = [
            Token(self.pieces.art(star), str(last.terms.base), star.strikes[last.strike].name)
        ]
        for term in last.terms.terms:
            source = cards[term.effect.source]
            amount, why = self.pieces.term(term, source)[1], f"table.status.{term.effect.if_}"
            name = self.say(why) if why in self.words.phrases else source.name
            tokens.append(
                Token(self.pieces.art(source), signed(amount), name, term.seat != last.by)
            )
        cells = row.columns(len(tokens), 6, 124)
        return [Prop(t, cells[n], 560 + 80 * n, "drop") for n, t in enumerate(tokens)]

    def _portrait(self, key: CardId) -> IllustratedCard:
        card = self.words.rules.cards[key]
        return IllustratedCard(self.pieces.art(card), card.name)
