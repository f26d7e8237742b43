"""Push's high points: the bust, the die, a big bank and the last card."""

from collections.abc import Iterator
from typing import Final

from engine.table.furniture import avatar
from engine.table.moments.moment import Moment, Prop
from engine.table.moments.props import SHADE, Starburst, Subtitle, Swing, Token
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import CARD_ASPECT, Style
from engine.ui.widgets.looks import Label, Panel, Pill
from games.push.rules import events
from games.push.rules.actions import STAR, Card
from games.push.rules.state import Pile
from games.push.table.looks import NUMERAL_DEPTH, Die, Dimmed, Ringed
from games.push.table.pieces import BANK, PushLayout

_BIG_BANK: Final = 2  # times the highest number
_ROLL_MS: Final = 630
_ROLL_STEPS: Final = 7
_HERO: Final = Box(60, 190, 200, 280)


class Moments(PushLayout):
    def bust(self, roll: events.Lost) -> Moment:
        """The view is the one after the roll, so the card lies under what the roll has cost."""
        view, rules, seat, lost = self.view, self.words.rules, roll.seat, self._lost_cards(roll)
        *discard, card = view.discard[: len(view.discard) - len(lost)]
        benches = [(*cards, *lost * (owner == seat)) for owner, cards in enumerate(view.benches)]
        before = view._replace(
            deck_size=view.deck_size + 1, discard=tuple(discard), benches=tuple(benches)
        )
        risk = self.words.phrases.percent(rules.bust_chance(before))
        heading = Subtitle(
            self.say("moment.fits_nowhere", card=self.words.card(card)),
            self.words.about(seat, "moment.risked", risk=risk),
        )
        props = (
            Prop(Starburst(theme.WARNING, theme.RED), Box.around(_HERO.centre, 370)),
            Prop(self.pieces.looks[card], _HERO, 60, "left", 7),
            Prop(heading, Box(370, 52, 400, 70), 150, "fade"),
            *self._refusals(card, Box(370, 134, 400, 346)),
            *self._roll(roll, Box(810, 52, 410, 428), 1300),
        )
        return Moment(
            "bust",
            self.say("moment.bust"),
            self.words.about(seat, "moment.no_column"),
            self.box(f"seat:{seat}"),
            bad_for=(seat,),
            props=props,
            title_box=Box(20, 10, 300, 150),
            focus=(0.13, 0.6),
            ms=4000,
        )

    def rivals_bust(self, bust: events.Busted) -> Moment:
        text = self.say("moment.fits_nowhere", card=self.words.card(bust.card))
        return Moment("bust", self.say("moment.bust"), text, self.box(f"seat:{bust.seat}"))

    def die(self, roll: events.Lost) -> Moment:
        seat, card = roll.seat, self.pieces.looks[self.words.rules.roll]
        props = (
            Prop(Starburst("#3B4FA8"), Box.around(_HERO.centre, 350).moved(130, 0)),
            Prop(card, _HERO.moved(130, 0), 0, "left", 7),
            *self._roll(roll, Box(600, 52, 470, 428), 0),
        )
        return Moment(
            "die",
            self.say("card.roll"),
            self.words.about(seat, "moment.rolls"),
            self.box(f"seat:{seat}"),
            # Its colours would tell the result before the die does.
            watched_by=(seat,),
            props=props,
            title_box=Box(130, 20, 320, 140),
            focus=(0.58, 0.5),
            ms=2400,
        )

    def big_bank(self, bank: events.Banked) -> Moment | None:
        rules, seat = self.words.rules, bank.seat
        if bank.points < _BIG_BANK * max(rules.value_of):
            return None
        held = self.view.banks[seat]
        cards, total = self._last_worth(held, bank.points), rules.points(held)
        change = self.say("moment.change", before=total - bank.points, after=total)
        swing = Swing(self.words.phrases.signed(bank.points), self.say("moment.in_bank"), change)
        props = (
            *self._fanned(cards, Box(70, 190, 440, 230), 0),
            Prop(Starburst(theme.GOLD, "#E08A1E"), Box.around((680, 320), 350), 350),
            Prop(BANK, Box.around((680, 320), 170, 238), 400, sound="coin"),
            Prop(swing, Box(900, 262, 300, 100), 650, "right"),
        )
        text = self.words.about(seat, "moment.banked", n=bank.points)
        where, title = self.box(f"seat:{seat}"), self.say("moment.big_bank")
        return Moment("bank", title, text, where, good_for=(seat,), props=props, ms=2200)

    def last_card(self, draw: events.Drew) -> Moment:
        scores, card = self.words.rules.scores(self.view), Box.around((240, 290), 220, 308)
        ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
        cells = Box(480, 290, 720, 110).columns(len(scores), 10, 150)
        props = [
            Prop(Starburst("#3B4FA8", "#2A3A86"), Box.around(card.centre, 420)),
            Prop(self.pieces.looks[draw.card], card, 60, "left", 6),
            Prop(Subtitle(self.say("moment.standing")), Box(cells[0].x, 228, 400, 44), 300, "fade"),
        ]
        for place, (seat, cell) in enumerate(zip(ranked, cells, strict=True)):
            token = Token(avatar(self.words, seat), str(scores[seat]), self.words.label(seat))
            props.append(Prop(token, cell, 380 + 90 * place, "drop"))
        return Moment(
            "last_card",
            self.say("moment.last_card"),
            self.say("moment.last_turn"),
            self.box("column"),
            watched_by=range(len(scores)),
            props=tuple(props),
            title_box=Box(500, 50, 660, 140),
            focus=(0.2, 0.55),
            ms=2200,
            delay_ms=300,
        )

    def _refusals(self, card: Card, room: Box) -> Iterator[Prop]:
        """Each column, with a ring round what refuses the card."""
        rules, columns = self.words.rules, self.view.columns
        for index, well in enumerate(room.columns(len(columns), 10)):
            cards, at = columns[index], 300 + 220 * index
            title, space = well.inset(8).cut_top(20, 4)
            foot, space = space.cut_bottom(44, 6)
            name = Label(self.say("table.column", n=index + 1), theme.CAPTION, "centre")
            yield from (Prop(Panel(SHADE), well, 150, "fade"), Prop(name, title, 150, "fade"))
            width = min(
                space.w, space.h / (1 / CARD_ASPECT + NUMERAL_DEPTH * 1.2 * (len(cards) - 1))
            )
            strip = Box.around(space.centre, width, space.h)
            places = strip.spread_down(len(cards), width / CARD_ASPECT, width * 0.45)
            clash, rings = rules.clash(cards, card), []
            assert clash is not None
            for other, place in zip(cards, places, strict=True):
                look, guilty = self.pieces.looks[other], rules.clash((other,), card) == clash
                yield Prop(look if guilty else Dimmed(look), place, 150, "fade")
                corner = place.at(0.16 if clash.reason == "has_number" else 0.83, 0.125)
                rings += [Prop(Ringed(), Box.around(corner, width * 0.4), at)] * guilty
            text = self.say(f"table.{clash.reason}", **clash.facts)
            why = Pill(text, theme.WARNING, Style("black", 13, theme.INK), lines=2)
            yield from (*rings, Prop(why, foot.inset(-6, 0), at, "drop", sound="refuse"))

    def _roll(self, roll: events.Lost, room: Box, start: int) -> Iterator[Prop]:
        """The die tumbles, and then what it costs leaves the bench."""
        rules, seat, faces = self.words.rules, roll.seat, self.pieces.die_faces(roll.face)
        heading, room = room.cut_top(70, 12)
        foot, room = room.cut_bottom(92, 16)
        die, cards = room.cut_left(room.w * 0.47, 10)
        die, step, end = die.fit(1), _ROLL_MS // _ROLL_STEPS, start + _ROLL_MS
        yield Prop(Starburst("#FFFFFF22"), die.scaled(1.22), end)
        for n in range(_ROLL_STEPS + 1):
            spin, at = round((1 - n / _ROLL_STEPS) ** 1.5 / 2, 2), start + n * step
            until, sound = at + step if spin else None, None if n else "die"
            yield Prop(
                Die(faces, spin), die, at, "cut", until_ms=until, sound=sound, fleeting=bool(spin)
            )
        face = "star" if roll.face == STAR else "colour"
        colour = "" if roll.face == STAR else rules.suits[roll.face].name
        outcome = f"moment.{face}_{'lost' if roll.points else 'safe'}"
        shows = self.say(f"moment.shows_{face}", colour=colour)
        yield Prop(
            Subtitle(shows, self.words.about(seat, outcome, colour=colour)), heading, end, "fade"
        )
        score = rules.scores(self.view)[seat]
        if not roll.points:
            safe = Starburst(theme.TEAL, None, "0", self.say("moment.lost"))
            yield Prop(safe, cards.fit(1), end + 150, sound="safe")
            return
        yield from self._fanned(self._lost_cards(roll), cards.inset(18, 50).moved(12, 0), end + 150)
        change = self.say("moment.change", before=score + roll.points, after=score)
        loss, caption = self.words.phrases.signed(-roll.points), self.say("table.score")
        swing = Swing(loss, caption, change, theme.WARNING)
        yield Prop(swing, foot.cut_left(300)[0], end + 300, "drop", sound="loss")

    def _fanned(self, cards: Pile, room: Box, start: int) -> Iterator[Prop]:
        width = room.h * CARD_ASPECT
        places = room.spread_across(len(cards), width, width * 0.4)
        for index, (card, place) in enumerate(zip(cards, places, strict=True)):
            lean = (index - (len(cards) - 1) / 2) * min(1, 4 / len(cards))
            at = start + 240 * index // len(cards)
            yield Prop(self.pieces.looks[card], place.moved(0, 5 * lean**2), at, "drop", -9 * lean)

    def _lost_cards(self, roll: events.Lost) -> Pile:
        return self._last_worth(self.view.discard, roll.points)

    def _last_worth(self, pile: Pile, points: int) -> Pile:
        """The cards that have just come to the pile."""
        start = len(pile)
        while self.words.rules.points(pile[start:]) < points:
            start -= 1
        return pile[start:]
