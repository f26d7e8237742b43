"""One port: its rival, and its events, of which the chosen one lies open."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from engine.career.voyage import Call, Voyage
from engine.catalogue.circuit import MEDALS
from engine.catalogue.faces import likenesses
from engine.catalogue.game import Game
from engine.catalogue.names import epithet, kind_name
from engine.catalogue.setup import HUMAN
from engine.screens.career.looks import ON_CARD_BAD, PAPER, Medal, Sunburst
from engine.screens.career.wording import CircuitWords, goal
from engine.screens.scenery import Portrait, PosterArt, card_stock, portrait
from engine.screens.shell import Shell
from engine.table.speech import SpeechBubble
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.theme import Style
from engine.ui.widgets.looks import Label, Panel
from engine.ui.widgets.sheet import Control, Sheet

_GAP: Final = 6
_OPEN: Final = 244
_TITLE: Final = Style("title", 25, theme.CARD, 0.03, capitals=True)


class PortPanel(NamedTuple):
    shell: Shell
    voyage: Voyage
    call: Call
    choose: Callable[[Call], None]
    compose_buttons: Callable[[Sheet, Box], None]

    @property
    def _words(self) -> CircuitWords:
        return CircuitWords(self.shell.library.phrases, self.voyage)

    def compose(self, sheet: Sheet, box: Box) -> None:
        calls = list(self.voyage.calls(self.call.port))
        sheet.group(self._words.port(self.call.port), box)
        room = card_stock(sheet, box)
        others = len(calls) - 1
        row = min((room.h - _OPEN - 144) / max(others, 1) - _GAP, 66)
        header, room = room.cut_top(min(room.h - _OPEN - _GAP - others * (row + _GAP), 230), _GAP)
        self._compose_rival(sheet, header)
        for call in calls:
            cell, room = room.cut_top(_OPEN if call == self.call else row, _GAP)
            (self._compose_open if call == self.call else self._compose_row)(sheet, cell, call)

    def _compose_rival(self, sheet: Sheet, box: Box) -> None:
        library, say, words = self.shell.library, self.shell.say, self._words
        key, game = self.call.port, library.game(self.call.game)
        rival = self.voyage.circuit.ports[key].rival
        character, beaten = library.rivals[rival], self.voyage.count(key)[MEDALS[0]] >= 3
        sheet.show(Sunburst(theme.mix(character.colour, theme.BAR, 0.55), (0.17, 0.5)), box)
        face, room = box.inset(10).cut_left(min(box.h - 20, 132), 16)
        mood = character.shows.at_the_end(won=False) if beaten else "calm"
        sheet.show(Portrait(character.portraits.of(mood)), face.fit(1))
        caption, room = Box.around(room.centre, room.w, min(room.h, 140)).cut_top(18)
        row, speech = room.cut_top(46, 4)
        name, notes = row.cut_left(row.w * 0.36, 8)
        number = list(self.voyage.circuit.ports).index(key) + 1
        where = say("voyage.port", n=number, name=words.port(key))
        sheet.text(where, caption, theme.CAPTION.sized(13).ink("#FFE08A"))
        sheet.text(kind_name(library.phrases, rival), name, _TITLE.sized(40))
        nature, strength = notes.inset(0, 4).rows(2)
        sheet.text(epithet(library.phrases, rival), nature, theme.STRONG)
        rated = self.shell.career.ladder(game).of(rival)
        rating = say("voyage.rated", n=rated, game=self._title(game))
        sheet.text(rating, strength, theme.SMALL.ink(theme.CARD))
        farewell = say(f"voyage.ending.farewell.{rival}")
        if greeting := farewell if self.voyage.crowned else words.greeting(key):
            text = library.phrases.quoted(greeting)
            sheet.show(SpeechBubble(text, (-10, speech.h / 2)), speech)
            sheet.group(
                say("rivals.says", name=kind_name(library.phrases, rival)),
                speech,
                greeting,
                "remark",
            )

    def _compose_row(self, sheet: Sheet, box: Box, call: Call) -> None:
        say, words, held = self.shell.say, self._words, self.voyage.held(call)
        game = self.shell.library.game(call.game)
        sheet.show(Panel(PAPER, radius=9), box)
        picture, room = box.inset(6).cut_left(box.h - 12, 9)
        medals, room = room.cut_right(81, 3)
        title, twist = Box.around(room.centre, room.w, min(room.h, 44)).rows(2)
        name, aside = title.cut_left(title.w * 0.54, 4)
        sheet.show(PosterArt.of(game, self.shell.library.source()), picture)
        for text, place, style in (
            (words.event(call), name, _TITLE.sized(19).ink(theme.INK)),
            (self._title(game), aside, Style("bold", 13, ON_CARD_BAD)),
            (words.twist(call), twist, Style("regular", 14, theme.INK)),
        ):
            sheet.show(Label(text, style, "right" if place is aside else "left", role=None), place)
        for metal, cell in zip(MEDALS, medals.columns(3), strict=True):
            sheet.show(Medal(metal, metal in held, "#B9A070"), cell.fit(1))
        told = say("voyage.event", game=self._title(game), text=words.twist(call))
        value = self.shell.library.phrases.paragraph([told, say("voyage.medals", n=len(held))])
        press = partial(self.choose, call)
        sheet.control(
            Control(("event", call.game), box, words.event(call), press, role="choice", value=value)
        )

    def _compose_open(self, sheet: Sheet, box: Box, call: Call) -> None:
        library, say, words = self.shell.library, self.shell.say, self._words
        game, contest = library.game(call.game), self.voyage.contest(call)
        kinds = [HUMAN, self.voyage.circuit.ports[call.port].rival, *contest.others]
        sheet.show(Panel(theme.PANEL, radius=9), box)
        sheet.group(words.event(call), box)
        buttons, room = box.inset(10).cut_bottom(46, 8)
        top, medals = room.cut_top(84, 8)
        picture, top = top.cut_left(70, 10)
        title, top = top.cut_top(28)
        kind, twist = top.cut_top(20)
        faces, title = title.cut_right(28 + 19 * (len(kinds) - 2), 6)
        sheet.show(PosterArt.of(game, library.source()), picture)
        sheet.text(words.event(call), title, _TITLE)
        against = library.phrases.all_of(kind_name(library.phrases, one) for one in kinds[1:])
        sheet.group(say("daily.against", names=against), faces, role="picture")
        seats = faces.spread_across(len(kinds) - 1, 28, 19)
        for likeness, face in zip(likenesses(kinds, library.rivals)[:0:-1], seats, strict=True):
            sheet.show(portrait(likeness), face)
        table, label = kind.cut_left(kind.w * 0.6)
        sheet.text(
            say("voyage.table", game=self._title(game), n=len(kinds)), table, theme.SMALL.sized(14)
        )
        sheet.text(
            say(f"voyage.twist.{contest.twist}"), label, theme.CAPTION.ink(theme.WARNING), "right"
        )
        sheet.text(words.twist(call), twist, theme.BODY.sized(15), lines=2)
        self._compose_medals(sheet, medals, game, call)
        self.compose_buttons(sheet, buttons)

    def _compose_medals(self, sheet: Sheet, room: Box, game: Game, call: Call) -> None:
        library, say, held = self.shell.library, self.shell.say, self.voyage.held(call)
        phrases = library.cover(game)[0].over(library.phrases)
        measures, feats = self.shell.career.measures(game).measures, self.voyage.contest(call).feats
        goals = [goal(phrases, k, measures[k], n) for k, n in feats.items() if k in measures]
        win, room = room.cut_left(room.w * 0.23, 6)
        cells = (win, *room.columns(2, 6))
        for metal, text, cell in zip(MEDALS, [say("voyage.win"), *goals], cells, strict=False):
            state = "voyage.held" if metal in held else "voyage.not_held"
            sheet.group(say(state, medal=say(f"voyage.medal.{metal}")), cell)
            sheet.show(Panel(theme.WELL, radius=8), cell)
            medal, words = cell.inset(4).cut_left(32, 3)
            sheet.show(Medal(metal, metal in held), medal.fit(1))
            sheet.text(text, words, theme.STRONG.sized(14), lines=4)

    def _title(self, game: Game) -> str:
        return self.shell.library.cover(game)[0].say("title")
