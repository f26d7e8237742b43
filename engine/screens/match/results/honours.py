"""What a game has earned, among its results: the rating, a new best, and an event's medals."""

from dataclasses import dataclass
from typing import Final

from engine.career.ledger import Receipt
from engine.career.rating import PROVISIONAL_GAMES, Skill
from engine.career.voyage import event_key
from engine.catalogue.circuit import MEDALS, Contest
from engine.catalogue.edition import Edition
from engine.catalogue.game import RIVALS
from engine.catalogue.names import kind_name
from engine.screens.career.billing import caption_of
from engine.screens.career.looks import VIOLET, Medal, RatingChange, Sunburst
from engine.screens.career.wording import (
    CircuitWords,
    bare_figure,
    goal,
    measure_name,
    rating_figure,
)
from engine.screens.scenery import Portrait
from engine.screens.shell import Shell
from engine.storage.ticket import Booking, Ticket
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Meter, Panel, Picture, Pill
from engine.ui.widgets.sheet import Sheet

MEDALS_HEIGHT: Final = 132


@dataclass(frozen=True)
class Honours:
    shell: Shell
    edition: Edition
    ticket: Ticket
    receipt: Receipt

    @property
    def caption(self) -> str:
        return caption_of(self.shell, self.edition.game, self.ticket)

    @property
    def contest(self) -> Contest | None:
        return self.shell.career.contest(self.ticket.event, self.edition.game.id)

    @property
    def concerns_a_rating(self) -> bool:
        return self.receipt.unrated != "shared"

    def new_best(self) -> str:
        """A first game sets them all, which is no news."""
        game, phrases = self.edition.game, self.edition.phrases
        measures, before = self.shell.career.measures(game), self.receipt.before.of(game.id).bests
        for key, best in self.receipt.after.of(game.id).bests.items():
            if before.get(key, best) != best and (measure := measures.measures.get(key)):
                name = measure_name(phrases, key, measure)
                shown = bare_figure(phrases, measure, best.value)
                return phrases.say("rating.best", name=name, figure=shown)
        return ""

    def compose_rating(self, sheet: Sheet, box: Box) -> None:
        say, log = self.edition.phrases.say, self.receipt.after.of(self.edition.game.id)
        title = say("rating.title", game=self.edition.title)
        caption, room = box.inset(12, 8).cut_top(20)
        figure, foot = room.cut_top(44)
        sheet.text(title, caption, theme.CAPTION)
        if self.receipt.unrated or not log.skill:
            sheet.group(title, box)
            icon, words = figure.cut_left(26, 8)
            sheet.show(Picture("icons/info", theme.DISABLED), icon)
            sheet.text(say("rating.not_rated"), words, Style("title", 26, theme.QUIET))
            why = say(f"rating.why.{self.receipt.unrated or 'undecided'}")
            sheet.text(why, foot, theme.SMALL.sized(14), lines=2)
            return
        phrases, change = self.edition.phrases, log.history[-1].change
        shown = rating_figure(phrases, log.skill)
        sheet.group(title, box, say("rating.change", rating=shown, change=phrases.signed(change)))
        arrow, number = figure.cut_right(62)
        sheet.text(shown, number, Style("title", 40))
        sheet.show(RatingChange(change, align="right"), arrow.inset(0, 10))
        self._compose_ladder(sheet, foot, log.skill)

    def compose_medals(self, sheet: Sheet, box: Box, contest: Contest, booking: Booking) -> None:
        phrases, say = self.edition.phrases, self.edition.phrases.say
        sheet.panel(box)
        sheet.group(say("voyage.medals_title"), box)
        top, room = box.inset(10, 8).cut_top(20, 6)
        title, aside = top.inset(4, 0).cut_left(120)
        sheet.text(say("voyage.medals_title"), title, theme.CAPTION)
        if voyage := self.shell.career.voyage(booking.circuit):
            words, ports = CircuitWords(phrases, voyage), voyage.open_ports
            if len(ports) > len(voyage.with_medals(self.receipt.before.medals).open_ports):
                opened = say("voyage.opened", port=words.port(ports[-1]))
                tag = Pill(opened, theme.GOLD, theme.NAME.sized(16).ink(theme.INK), "star", "right")
                sheet.show(tag, aside.inset(0, -3))
            else:
                sheet.text(words.ahead(), aside, theme.SMALL.sized(14), "right")
        held = self.receipt.before.medals.get(event_key(booking, self.edition.game.id), {})
        cards = zip(MEDALS, self._goals(contest), room.columns(3, 8), strict=False)
        for metal, (text, why_not), card in cards:
            earned = metal in self.receipt.medals
            note = say("voyage.earned_before") if metal in held else why_not
            note = say("voyage.earned") if earned and metal not in held else note
            self._compose_medal(sheet, card, metal, text, note, won=earned or metal in held)

    def _goals(self, contest: Contest) -> list[tuple[str, str]]:
        """Each with why it would have been missed."""
        phrases, reckoning = self.edition.phrases, self.receipt.reckoning
        measures = self.shell.career.measures(self.edition.game).measures
        goals = [(phrases.say("voyage.win"), phrases.say("voyage.not_won"))]
        for key, target in contest.feats.items():
            if measure := measures.get(key):
                had = bare_figure(phrases, measure, reckoning.values[key])
                why = "you_had" if reckoning.counts(measure) else "needs_win"
                why = "not_won" if reckoning.seat in reckoning.resigned else why
                why = "had_hint" if self.ticket.hinted else why
                text = goal(phrases, key, measure, target)
                goals.append((text, phrases.say(f"voyage.{why}", figure=had)))
        return goals

    def _compose_medal(
        self, sheet: Sheet, card: Box, metal: str, text: str, note: str, *, won: bool
    ) -> None:
        sheet.group(self.shell.say(f"voyage.medal.{metal}"), card)
        sheet.show(Panel(theme.WELL, radius=8), card)
        picture, room = card.cut_left(66, 8)
        if won:
            sheet.show(Sunburst(VIOLET), picture)
        sheet.show(Medal(metal, won), picture.inset(4).fit(1))
        verdict, words = room.cut_right(6)[1].inset(0, 6).cut_bottom(20)
        sheet.text(text, words, theme.STRONG.sized(14), lines=3)
        sheet.text(note, verdict, Style("bold", 13, theme.MINT if won else theme.WARNING))

    def _compose_ladder(self, sheet: Sheet, room: Box, skill: Skill) -> None:
        edition, say = self.edition, self.edition.phrases.say
        above = next((r for r in RIVALS if edition.rating(r) > skill.shown), None)
        if skill.provisional or above is None:
            left = PROVISIONAL_GAMES - skill.games
            text = say("rating.settling", n=left) if left > 0 else say("rating.above_all")
            sheet.text(text, room, theme.SMALL.sized(14), lines=2)
            return
        top, rung = edition.rating(above), RIVALS.index(above)
        bottom = edition.rating(RIVALS[rung - 1]) if rung else min(top - 100, skill.shown)
        face, room = room.cut_right(34, 8)
        meter, words = room.cut_top(20)
        sheet.show(Portrait(edition.rivals[above].portraits.calm), face.fit(1))
        sheet.show(Meter((skill.shown - bottom) / (top - bottom), theme.MINT), meter.inset(0, 6))
        rival = kind_name(edition.phrases, above)
        sheet.text(say("rating.to_match", n=top - skill.shown, rival=rival), words, theme.SMALL)
