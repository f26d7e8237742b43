"""What the results say, before any of it is drawn."""

from typing import Final, NamedTuple

from engine.catalogue.characters import Mood
from engine.catalogue.names import winners_line
from engine.catalogue.remarks import Conversation, Remark
from engine.catalogue.story import Fact, Vignette
from engine.core.rules import RESIGNED, UNFINISHED, Seat
from engine.host.chronicle import Chronicle, TurningPoint
from engine.host.client import Client
from engine.screens.match.results.honours import Honours
from engine.screens.scenery import Portrait, portrait

FACTS: Final = 3


class Finisher(NamedTuple):
    seat: Seat
    name: str
    place: int | None  # none for a seat that resigned, or in a game that was broken off
    won: bool
    mood: Mood
    figure: str
    detail: str


class Telling:
    def __init__(
        self,
        client: Client,
        conversation: Conversation | None = None,
        honours: Honours | None = None,
    ) -> None:
        record, outcome, story = client.record, client.status.outcome, client.edition.game.story
        assert record is not None and outcome is not None
        self.client, self.record, self.outcome = client, record, outcome
        self.honours = honours
        self.words, self.say = client.words, client.words.say
        self.chronicle = Chronicle(client, story(client.words)) if story else None
        self._abandoned = outcome.ending == RESIGNED
        self.last_word = self._last_word(conversation) if conversation else None

    @property
    def ready(self) -> bool:
        return self.chronicle is None or self.chronicle.done

    def read_on(self, actions: int) -> None:
        if self.chronicle:
            self.chronicle.read(actions)

    @property
    def glad(self) -> bool:
        """Somebody at this screen has won, or it has only been watching."""
        winners, seats = self.outcome.winners, self.client.seats
        return bool(winners) and (not seats or any(seat in winners for seat in seats))

    @property
    def drawn(self) -> bool:
        broken_off = self.client.status.resigned or self.outcome.ending == UNFINISHED
        return not (self.outcome.winners or broken_off)

    def headline(self) -> str:
        winners = self.outcome.winners
        if len(winners) == 1:
            return self.words.about(winners[0], "results.wins")
        if winners:
            return self.say("results.shared")
        return self.say("results.draw" if self.drawn else "results.over")

    def verdict(self) -> str:
        """Under the headline: what it means for whoever is looking."""
        words, winners = self.words, self.outcome.winners
        own = next((row for row in self.finishers() if row.seat == words.you), None)
        if len(winners) > 1:
            return winners_line(words.phrases, words.names, words.you, winners)
        if own and own.seat in self.client.status.resigned:
            return self.say("results.you_resigned")
        if own and own.place and winners and not own.won:
            return self.say(f"results.came.{max(own.place, 2)}")
        if self.honours and self.honours.caption:
            return self.honours.caption
        return self.say("results.table_of", game=self.client.edition.title, n=len(words.names))

    def finishers(self) -> list[Finisher]:
        """Best first. Whoever resigned is last, however the seat was played afterwards."""
        winners, resigned = self.outcome.winners, self.client.status.resigned
        rows = self.words.standings(self.record.view)
        ranks = {
            row.seat: (row.seat in resigned, row.seat not in winners, row.place) for row in rows
        }
        finishers = []
        for seat, _, figure, detail in sorted(rows, key=lambda row: ranks[row.seat]):
            won, gave_up = seat in winners, seat in resigned
            place = 1 if won else 1 + sum(rank < ranks[seat] for rank in ranks.values())
            placed = won or not (gave_up or self._abandoned)
            beaten = bool(winners) and (seat in self.client.seats or place in (2, len(rows)))
            mood: Mood = "glad" if won else "sore" if gave_up or beaten else "calm"
            if winners and (rival := self.words.likenesses[seat].character):
                mood = rival.shows.at_the_end(won=won)
            finishers.append(
                Finisher(
                    seat,
                    self.words.label(seat),
                    place if placed else None,
                    won,
                    mood,
                    figure,
                    self.say("results.resigned") if gave_up else detail,
                )
            )
        return finishers

    def portrait(self, finisher: Finisher) -> Portrait:
        return portrait(self.words.likenesses[finisher.seat], finisher.mood)

    def _last_word(self, conversation: Conversation) -> Remark | None:
        """The best-placed rival has it."""
        rivals = (row for row in self.finishers() if self.words.likenesses[row.seat].character)
        if not self.outcome.winners or (row := next(rivals, None)) is None:
            return None
        if remark := conversation.last_word(row.seat, won=row.won):
            conversation.spoken(remark)
        return remark

    def turning_point(self) -> TurningPoint | None:
        assert self.chronicle is not None
        winners = self.outcome.winners
        earned = len(winners) == 1 and not self._abandoned
        return self.chronicle.turning_point(winners[0] if earned else None)

    def explain(self, point: TurningPoint) -> str:
        lead = self.words.about(point.seat, f"results.lead.{point.lead}") if point.lead else ""
        if point.incident:
            return self.words.phrases.paragraph([point.incident.text, lead])
        return lead or self.words.about(point.seat, "results.gained")

    def facts(self) -> list[Fact]:
        """The game's own, made up with what can be said of any game."""
        own = self.chronicle.best_facts(FACTS, self.client.seats) if self.chronicle else []
        phrases, turns, moves = self.words.phrases, self.outcome.turns, len(self.record.log)
        clock, seats = self.client.status.clock, len(self.client.players)
        plain = [
            ("turns", turns, phrases.number(turns), Vignette("brand/mark")),
            ("time", clock // 1000, phrases.duration(clock), Vignette("icons/clock")),
            ("moves", moves, phrases.number(moves), Vignette("icons/cards")),
            ("seats", seats, phrases.number(seats), Vignette("icons/person")),
        ]
        plain.sort(key=lambda fact: fact[1] <= 0 or fact[:2] == ("moves", turns))
        return [
            *own,
            *(
                Fact(
                    kind, None, n, 0, figure, self.say(f"results.fact.{kind}", n=n), "", (picture,)
                )
                for kind, n, figure, picture in plain
            ),
        ][:FACTS]
