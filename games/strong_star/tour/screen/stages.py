"""The middle of the Tour's screen, which shows one stage: setting out, a pick, a gig or the end."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine.catalogue.names import kind_name
from engine.core.rules import refuse
from engine.table.board import Board, Move
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import Style
from engine.ui.widgets.looks import Cover, Panel, Picture
from engine.ui.widgets.sheet import Control
from games.strong_star.deck_builder.looks import Face, leader_of
from games.strong_star.deck_builder.swaps import Swap
from games.strong_star.tour.plan import venues
from games.strong_star.tour.screen.backstage import Backstage
from games.strong_star.tour.screen.looks import DUSK
from games.strong_star.tour.screen.panels import HEADLINE, KICKER, PROSE, Panels
from games.strong_star.tour.tour import Gig, Tour

_DECKS_A_PAGE = 6


class Ways(NamedTuple):
    """The ways on from a stage, which the scene carries out."""

    begin: Callable[[], None]
    pick: Callable[[Swap | None], None]
    play: Callable[[], None]
    move_on: Callable[[], None]


@dataclass(frozen=True)
class Stages:
    backstage: Backstage
    ways: Ways
    board: Board
    panels: Panels

    def lay_out(self, box: Box, tour: Tour | None) -> None:
        side, main = box.cut_right(box.w * 0.405, 10)
        self.board.show(Panel(theme.PANEL, theme.GOLD, 12, 1.5), main)
        room = main.inset(18, 14)
        if tour is None:
            self._ready_decks(room)
            self._setting_out(side)
        elif tour.over:
            self._result(room, tour)
            self._keepsake(side, tour)
        else:
            self._pick(room, tour) if tour.picking else self._gig(room, tour)
            shown = min(max(self.backstage.shown_gig, tour.wins), len(tour.gigs) - 1)
            key = "tour.next" if shown == tour.wins else "tour.later"
            kicker = self.backstage.say(key, n=shown + 1, of=len(tour.gigs))
            self.panels.band(side, tour.gigs[shown], kicker)

    def _ready_decks(self, room: Box) -> None:
        backstage, board, say = self.backstage, self.board, self.backstage.say
        words, room = room.cut_left(room.w * 0.27, 12)
        decks = list(backstage.box.decks.values())
        if len(decks) > _DECKS_A_PAGE:
            stepper, words = words.cut_bottom(32, 4)
            label = say("builder.page", n=backstage.chosen_deck + 1, pages=len(decks))
            board.stepper(
                "decks", stepper, label, lambda by: backstage.choose(backstage.chosen_deck + by)
            )
        self.panels.words(words, say("tour.new"), say("tour.choose"), say("tour.choose_text"), 2)
        cells = [cell for row in room.rows(2, 8) for cell in row.columns(3, 8)]
        first = backstage.chosen_deck // _DECKS_A_PAGE * _DECKS_A_PAGE
        for index, (deck, cell) in enumerate(zip(decks[first:], cells, strict=False), first):
            chosen = index == backstage.chosen_deck
            board.show(Panel(theme.CARD if chosen else DUSK, None if chosen else theme.LINE), cell)
            name, face = cell.inset(6).cut_bottom(24, 2)
            art = backstage.pieces.art(leader_of(deck, backstage.cards))
            board.show(Face(art, theme.INK if chosen else theme.CARD), face.fit(1))
            style = Style("title", 18, theme.INK if chosen else theme.CARD, capitals=True)
            board.text(deck.name, name, style, "centre")
            if chosen:
                board.show(Picture("icons/check", theme.INK), Box(cell.x + 9, cell.y + 9, 17, 17))
            choose = partial(backstage.choose, index)
            board.control(
                Control(("deck", index), cell, deck.name, choose, role="choice", chosen=chosen)
            )

    def _setting_out(self, box: Box) -> None:
        backstage, board, say = self.backstage, self.board, self.backstage.say
        board.panel(box)
        start, room = box.inset(18, 14).cut_bottom(46, 10)
        tours, room = room.cut_bottom(36, 6)
        deck = backstage.ready_deck
        self.panels.words(room, say("tour.your_band"), deck.name, deck.plan)
        for number, cell in enumerate(tours.columns(len(backstage.plans), 6), 1):
            name, key = backstage.tour_name(number), ("tour", number)
            if number > backstage.diary.hardest_won + 1:
                locked = refuse("locked", tour=backstage.tour_name(number - 1))
                board.move_button(key, cell, name, locked, icon="lock")
                continue
            chosen, won = number == backstage.chosen_tour, number <= backstage.diary.hardest_won
            icon = "check" if chosen else "crown" if won else None
            choose = partial(setattr, backstage, "chosen_tour", number)
            board.button(key, cell, name, choose, icon=icon, tone="chosen" if chosen else "quiet")
        board.move_button(
            "go", start, say("tour.start"), self.ways.begin, icon="play", tone="primary"
        )

    def _pick(self, room: Box, tour: Tour) -> None:
        say, limits = self.backstage.say, self.backstage.box.limits
        words, room = room.cut_left(max(room.w * 0.235, 168), 14)
        keep, words = words.cut_bottom(36, 4)
        text = say("tour.pick_text", low=limits.fewest_stars, high=limits.most_stars)
        self.panels.words(words, say("tour.gig_won", n=tour.wins), say("tour.pick"), text, 2)
        self.board.move_button("decline", keep, say("tour.decline"), partial(self.ways.pick, None))
        self.panels.offer(room.inset(0, 2), tour.offer)

    def _gig(self, room: Box, tour: Tour) -> None:
        backstage, board, say = self.backstage, self.board, self.backstage.say
        venue = venues(len(tour.gigs))[tour.wins]
        poster, room = room.cut_right(min(room.h * 1.1, room.w * 0.4), 18)
        self._poster(poster, f"star/venue-{venue}")
        buttons, room = room.cut_bottom(46, 6)
        lost = tour.results[-1:] == ("lost",) and not backstage.under_way
        kicker = say("tour.gig_lost" if lost else "tour.tonight")
        name = say(f"tour.venue.{venue.replace('-', '_')}")
        self.panels.words(room, kicker, name, backstage.edition.phrases.paragraph(self._news(tour)))
        if tour.offer:
            undo, buttons = buttons.cut_right(buttons.w * 0.45, 8)
            back = partial(backstage.diary.step, Tour.undecided)
            label = say("tour.pick_again")
            board.move_button(
                "undo", undo, label, back, icon="undo", hotkey=Command.UNDO, show_key=False
            )
        label = say("tour.resume" if backstage.under_way else "tour.retry" if lost else "tour.play")
        play: Move = self.ways.play
        if not (backstage.under_way or tour.is_playable(backstage.box)):
            play = refuse("unplayable")
        board.move_button("go", buttons, label, play, icon="play", tone="primary")

    def _news(self, tour: Tour) -> list[str]:
        backstage, say = self.backstage, self.backstage.say
        if backstage.under_way:
            return [say("tour.under_way"), say("tour.resigning")]
        if not tour.is_playable(backstage.box):
            missing = backstage.edition.phrases.listed(tour.missing(backstage.box))
            return [say("tour.missing", cards=missing) if missing else say("tour.other_limits")]
        news = [say("tour.stakes", n=tour.lives_left)]
        if tour.results[-1:] == ("lost",):
            return [say("tour.lost_to", band=self._billed(tour.gig)), *news]
        if tour.picks and (pick := tour.picks[-1]).after == tour.wins:
            out, into = (getattr(backstage.cards.get(c), "name", c) for c in (pick.out, pick.into))
            news.insert(0, say("tour.picked", out=out, into=into))
        last = tour.wins + 1 == len(tour.gigs)
        return [*news, say("tour.prize_last" if last else "tour.prize", n=tour.offers)]

    def _billed(self, gig: Gig) -> str:
        edition = self.backstage.edition
        if gig.level not in edition.rivals:
            return gig.band.name
        return self.backstage.say("tour.band_of", name=kind_name(edition.phrases, gig.level))

    def _poster(self, box: Box, sprite: str) -> None:
        self.board.show(Cover("star/backdrop-star", 10), box)
        crowd = box.inset(4, 0).cut_bottom((box.w - 8) / 4)[0]
        self.board.show(Picture(sprite), box.inset(14, 8).cut_bottom(crowd.h * 0.4)[1].fit(1))
        self.board.show(Picture("star/crowd", theme.BAR), crowd)

    def _result(self, room: Box, tour: Tour) -> None:
        backstage, board, say = self.backstage, self.board, self.backstage.say
        poster, room = room.cut_right(min(room.h * 1.1, room.w * 0.4), 18)
        self._poster(poster, "star/venue-bowl" if tour.won else "star/tour-bus")
        tiles, room = room.cut_bottom(68, 4)
        ending = "won" if tour.won else "given_up" if tour.given_up else "lost"
        texts = [say(f"tour.ending.{ending}_text", band=self._billed(tour.gig), n=tour.wins + 1)]
        if tour.won and tour.number < len(backstage.plans):
            texts.append(say("tour.opened", tour=backstage.tour_name(tour.number + 1)))
        text = backstage.edition.phrases.paragraph(texts)
        self.panels.words(
            room, backstage.tour_name(tour.number), say(f"tour.ending.{ending}"), text
        )
        figures = {"gigs": tour.wins, "lives": tour.lives_left, "picks": len(tour.picks)}
        for (key, figure), cell in zip(figures.items(), tiles.columns(3, 8), strict=True):
            board.show(Panel(theme.WELL), cell)
            caption, number = cell.inset(4).cut_bottom(20)
            label = say(f"tour.figure.{key}")
            board.number(key, figure, number, HEADLINE.sized(32).ink(theme.GOLD), label=label)
            board.text(label, caption, theme.CAPTION, "centre")

    def _keepsake(self, box: Box, tour: Tour) -> None:
        backstage, board, say = self.backstage, self.board, self.backstage.say
        board.panel(box)
        buttons, room = box.inset(18, 14).cut_bottom(46, 10)
        face, room = room.cut_right(min(room.h, 130), 12)
        deck, kept = backstage.keepsake(tour), backstage.kept_as(tour)
        board.show(
            Face(backstage.pieces.art(leader_of(deck, backstage.cards)), theme.GOLD), face.fit(1)
        )
        kicker, room = room.cut_top(20, 2)
        name, room = room.cut_top(46, 4)
        board.text(say("tour.keepsake"), kicker, KICKER)
        board.text(kept or deck.name, name, HEADLINE.sized(30))
        board.text(
            say("tour.kept" if kept else "tour.keep_text"), room, PROSE.sized(18), lines=5, top=True
        )
        keep, again = buttons.columns(2, 8)
        keeping = backstage.keeping_refusal(tour) or partial(backstage.keep_deck, tour)
        first = not kept and callable(keeping)
        icon = "check" if kept else "cards"
        board.move_button(
            "keep", keep, say("tour.keep"), keeping, icon=icon, tone="primary" if first else "plain"
        )
        board.move_button(
            "again", again, say("tour.new"), self.ways.move_on, tone="plain" if first else "primary"
        )
