"""What a game is being played for: the strip under its table, and what help would cost."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Final, Literal

from engine.career.reckoning import why_unrated
from engine.career.rubbers import Rubber
from engine.catalogue.circuit import MEDALS
from engine.catalogue.measures import SECONDS, Measure, Scorer
from engine.catalogue.setup import Setup
from engine.screens.career.billing import caption_of, twist_of
from engine.screens.career.looks import Medal
from engine.screens.career.wording import goal
from engine.screens.shell import Shell
from engine.storage.saved_games import SaveFile
from engine.storage.ticket import Ticket
from engine.table.board import Board
from engine.table.overlay import Overlay
from engine.table.scene import TableScene
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look, Painter
from engine.ui.tree import Thing
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Panel, Pill

_HIGH: Final = 34

FeatState = Literal["open", "done", "missed"]


@dataclass(frozen=True)
class FeatLine(Look):
    metal: str
    text: str
    progress: str
    state: FeatState

    def things(self, box: Box) -> Iterable[Thing]:
        return [Thing("plate", self.text, box, self.progress, (self.state,))]

    def paint(self, p: Painter) -> None:
        inks = {"open": theme.GOLD, "done": theme.MINT, "missed": theme.WARNING}
        figure = theme.NAME.sized(14).ink(inks[self.state])
        words = theme.BODY.sized(14).ink(theme.DISABLED if self.state == "missed" else theme.CARD)
        medal, room = p.box.inset(0, 3).cut_left(p.box.h - 6, 6)
        p.look(Medal(self.metal, self.state == "done"), medal)
        left = room.w - p.text_width(self.progress, figure) - 10
        text, rest = room.cut_left(min(p.text_width(self.text, words), left), 8)
        p.text(self.text, text, words)
        p.text(self.progress, rest, figure)


class StakesStrip(Overlay):
    def __init__(self, shell: Shell, scene: TableScene, setup: Setup, file: SaveFile) -> None:
        self._shell, self._scene, self._client = shell, scene, scene.client
        self._setup, self._file = setup, file
        game, career, ticket = scene.client.edition.game, shell.career, self.ticket
        self._contest = career.contest(ticket.event, game.id)
        self._rubber = career.ledger.rubbers.value.find(ticket.leg.match) if ticket.leg else None
        self._measures = career.measures(game).measures if self._contest else {}
        self._scorer, self._jumps = Scorer(game, scene.client.words), scene.client.jumps
        self._shown: list[FeatLine] = []
        if twist := twist_of(shell, game, ticket):
            shell.director.notify(twist, 4500, good=True)

    @property
    def ticket(self) -> Ticket:
        return self._file.ticket or Ticket()

    @property
    def margins(self) -> tuple[float, float]:
        return 0, _HIGH * bool(self._contest or self._rubber)

    def before_a_hint(self, give: Callable[[], None]) -> None:
        """A newcomer with nothing to lose is only told."""
        ticket, say, director = self.ticket, self._shell.say, self._shell.director

        def take() -> None:
            self._file.stamp(replace(self.ticket, hinted=True))
            give()

        rated = why_unrated(self._setup, ticket) is None
        costs = {
            "rating.hint_unrated": rated and self._shell.career.skill(self._client.edition.game),
            "rating.hint_feats": self._contest,
            "rating.hint_daily": ticket.day and not self._setup.practice,
        }
        if not ticket.hinted and (texts := [say(key) for key, cost in costs.items() if cost]):
            answers = [Answer(say("rating.hint_no")), Answer(say("rating.hint_yes"), take)]
            director.push(Dialog(director, say("rating.hint_title"), texts, answers))
            return
        if rated:
            director.notify(say("rating.hint_taken"), 3000, good=True)
        take()

    def update(self, ms: int) -> bool:
        """Only a clock changes a feat without an event, which would lay the board out anew."""
        if self._scene.pacer.race_pace < 1 and not self.ticket.slowed:
            self._mark_as_slowed()
        timed = self._client.rules.race and self._contest and self._feats() != self._shown
        if timed:
            self._scene.arrange()
        return bool(timed)

    def lay_out(self, board: Board) -> None:
        if not any(self.margins):
            return
        strip = self._shell.director.area.cut_bottom(_HIGH)[0]
        client = self._client
        caption = caption_of(self._shell, client.edition.game, self.ticket)
        board.group(caption, strip)
        board.show(Panel(theme.BAR, radius=0), strip)
        title, room = strip.inset(14, 0).cut_left(strip.w * 0.23, 10)
        board.text(caption, title, theme.STRONG.sized(14).ink(theme.QUIET))
        if self._rubber:
            self._lay_out_scores(board, room, self._rubber)
            return
        feats = self._feats()
        done = [sum(feat.state == "done" for feat in some) for some in (self._shown, feats)]
        if self._shown and done[1] > done[0] and not client.status.outcome:
            self._shell.director.sounds.play("coin")
        self._shown = feats
        win, room = room.cut_left(room.w * 0.17, 8)
        for feat, cell in zip(feats, (win, *room.columns(2, 8)), strict=False):
            board.show(feat, cell)

    def _mark_as_slowed(self) -> None:
        """Only a player who has a rating in this game is told at once."""
        shell, rated = self._shell, why_unrated(self._setup, self.ticket) is None
        if rated and shell.career.skill(self._client.edition.game):
            shell.director.notify(shell.say("rating.slowed"), 4500, good=True)
        self._file.stamp(replace(self.ticket, slowed=True))

    def _lay_out_scores(self, board: Board, room: Box, rubber: Rubber) -> None:
        words = self._client.words
        cells = room.inset(0, 4).columns(len(rubber.seats), 6, 170)
        for seat, (total, cell) in enumerate(zip(rubber.totals, cells, strict=True)):
            text = words.say("rubber.score", name=words.label(seat), n=total)
            board.show(Pill(text, theme.PANEL, theme.STRONG.sized(14), line=theme.LINE), cell)

    def _feats(self) -> list[FeatLine]:
        client, contest = self._client, self._contest
        assert contest is not None
        if self._jumps != client.jumps or self._scorer.heard > len(client.public_events):
            self._scorer, self._jumps = Scorer(client.edition.game, client.words), client.jumps
        for event in client.public_events[self._scorer.heard :]:
            self._scorer.hear(event)
        outcome = None if client.frames else client.status.outcome
        won = outcome and self._setup.humans[0] in outcome.winners
        ending: FeatState = "open" if outcome is None else "done" if won else "missed"
        return [
            FeatLine(MEDALS[0], client.words.say("voyage.win"), "", ending),
            *(
                self._feat(metal, key, self._measures[key], target, ending)
                for metal, (key, target) in zip(MEDALS[1:], contest.feats.items(), strict=True)
                if key in self._measures
            ),
        ]

    def _feat(
        self, metal: str, key: str, measure: Measure, target: int, ending: FeatState
    ) -> FeatLine:
        client, phrases = self._client, self._client.words.phrases
        value = self._scorer.value(measure, self._setup.humans[0], client.view, client.clock)
        met, more = measure.meets(value, target), measure.aim == "more"
        state: FeatState = "open"
        if self.ticket.hinted or (not met and not more and not measure.can_fall):
            state = "missed"
        elif ending != "open":
            state = "done" if met and (ending == "done" or not measure.needs_a_win) else "missed"
        elif met and more and not measure.can_fall:
            state = "done"
        shown = phrases.number(int(value) if measure.deeds == (SECONDS,) else round(value))
        going = "progress" if more else "at_most" if target else "clean"
        said = going if state == "open" else state
        progress = phrases.say(f"voyage.{said}", value=shown, target=target)
        return FeatLine(metal, goal(phrases, key, measure, target), progress, state)
