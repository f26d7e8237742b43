"""Enters a finished game in all that it counts towards.

A game stays among the saves until these files hold it, and the next run enters whatever it finds
finished there. Each file takes a game once, so a kill neither loses nor doubles anything.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from engine.career.daily import showing_of
from engine.career.days import DayPlayed, Days, Showing
from engine.career.logbook import Best, GameLog, Logbook, RatedGame
from engine.career.rating import Skill
from engine.career.reckoning import Reckoning, Unrated, reckon, why_unrated
from engine.career.rubbers import Rubbers, Scoreline
from engine.career.voyage import event_key, medals_earned
from engine.catalogue.circuit import Contest
from engine.catalogue.game import Game
from engine.catalogue.measures import Measures
from engine.catalogue.setup import PEOPLE
from engine.storage.save import Heading, Save
from engine.storage.store import Store
from engine.storage.ticket import Booking


@dataclass(frozen=True)
class Receipt:
    """What one game has changed, for its results."""

    reckoning: Reckoning
    unrated: Unrated | None
    medals: tuple[str, ...]  # earned in it, for the first time or not
    before: Logbook
    after: Logbook


class Ledger:
    def __init__(
        self,
        store: Store,
        folder: str,
        measures: Callable[[Game], Measures],
        contest: Callable[[Booking | None, str], Contest | None],
    ) -> None:
        self.logbook = store.record(Logbook, f"{folder}/logbook")
        self.days = store.record(Days, f"{folder}/days")
        self.rubbers = store.record(Rubbers, f"{folder}/matches")
        self.receipt: Receipt | None = None  # of the latest game
        self._measures, self._contest = measures, contest

    def enter(self, name: str, save: Save) -> None:
        heading, ticket = save.heading, save.heading.ticket
        if ticket is None or not save.setup.humans:
            return
        measures = self._measures(save.edition.game)
        reckoning = reckon(save, measures, save.setup.humans[0])
        undecided = reckoning.score(len(save.setup.players)) is None
        unrated = why_unrated(save.setup, ticket) or ("undecided" if undecided else None)
        contest = self._contest(ticket.event, heading.game)
        medals = (
            medals_earned(contest, measures, reckoning, hinted=ticket.hinted) if contest else ()
        )

        def edit(book: Logbook) -> Logbook:
            if name in book.entered:
                return book
            if ticket.event:
                book = book.awarding(event_key(ticket.event, heading.game), medals, heading.saved)
            if unrated:
                return book
            log = _with_bests(book.of(heading.game), name, save, measures, reckoning)
            return book.entering(name, heading.game, _with_rating(log, save, reckoning))

        before = self.logbook.value
        self.logbook.change(edit)
        self.receipt = Receipt(reckoning, unrated, medals, before, self.logbook.value)
        self._enter_day(heading, showing_of(reckoning, measures), name)
        if leg := ticket.leg:
            standings = (
                0 if seat in reckoning.resigned else standing
                for seat, standing in enumerate(reckoning.standings)
            )
            score = Scoreline(reckoning.winners, tuple(standings), name)
            self.rubbers.change(lambda rubbers: rubbers.scoring(leg, score))

    def _enter_day(self, heading: Heading, showing: Showing, replay: str) -> None:
        ticket = heading.ticket
        if ticket and (day := ticket.day) and not heading.setup.practice:
            offset = datetime.now().astimezone().utcoffset()
            zone = round(offset.total_seconds() / 60) if offset else 0
            played = DayPlayed(heading.game, heading.saved, zone, showing, ticket.hinted, replay)
            self.days.change(lambda days: days.adding(day, played))

    def write_now(self) -> None:
        self.logbook.write_now()
        self.days.write_now()
        self.rubbers.write_now()


def _opponents(save: Save) -> list[str]:
    """The strongest last."""
    kinds = (player.kind for player in save.setup.players if player.kind not in PEOPLE)
    return sorted(kinds, key=save.edition.rating)


def _with_rating(log: GameLog, save: Save, reckoning: Reckoning) -> GameLog:
    edition, opponents = save.edition, _opponents(save)
    score = reckoning.score(len(save.setup.players)) or 0
    before = log.skill or Skill.of_a_newcomer(edition.ratings)
    skill = before.after([*map(edition.rating, opponents)], score)
    change = skill.shown - before.shown if log.skill else 0  # the guess before it was never shown
    return log.rated(
        skill, RatedGame(save.heading.saved, skill.shown, change, float(score), opponents[-1])
    )


def _with_bests(
    log: GameLog, name: str, save: Save, measures: Measures, reckoning: Reckoning
) -> GameLog:
    bests = dict(log.bests)
    for key in measures.bests:
        measure, value, old = measures.measures[key], reckoning.values[key], bests.get(key)
        beaten = not measure.meets(old.value, value) if old else value > 0
        if beaten and reckoning.counts(measure):
            bests[key] = Best(value, save.heading.saved, _opponents(save)[-1], name)
    return replace(log, bests=bests)
