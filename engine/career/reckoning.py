"""What a finished game comes to, read from its save alone, so that any run gives the same."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.catalogue.measures import Measure, Measures, Scorer
from engine.catalogue.setup import Setup
from engine.core.rules import ONLOOKER, RESIGNED, UNFINISHED, Seat, WindowOpened
from engine.storage.save import Save
from engine.storage.ticket import Ticket

Unrated = Literal[
    "shared", "practice", "seed", "mod", "twist", "hint", "slow", "random", "undecided"
]


class Reckoning(NamedTuple):
    """`place` and `values` are those of one seat."""

    seat: Seat
    winners: tuple[Seat, ...]
    resigned: tuple[Seat, ...]
    finished: bool  # by the rules, or by resigning; not for its length
    place: int
    standings: tuple[int, ...]
    values: Mapping[str, float]  # by measure

    @property
    def won(self) -> bool:
        return self.seat in self.winners

    def counts(self, measure: Measure) -> bool:
        return self.seat not in self.resigned and (self.won or not measure.needs_a_win)

    def score(self, seats: int) -> float | None:
        """For a rating. None if it tells nothing: nobody has won at a crowded table."""
        if self.seat in self.resigned:
            return 0
        if not self.winners:
            return 0.5 if seats == 2 and self.finished else None
        return self.won and (1 if len(self.winners) == 1 else 0.5)


def reckon(save: Save, measures: Measures, seat: Seat) -> Reckoning:
    match = save.deal()
    rules = match.rules
    words = save.edition.words(rules, save.setup.players)
    scorer = Scorer(save.edition.game, words)
    match.listeners.append(
        lambda event: (
            None if isinstance(event, WindowOpened) else scorer.hear(rules.redact(event, ONLOOKER))
        )
    )
    save.play_into(match)
    outcome, view, resigned = match.outcome, match.view(ONLOOKER), tuple(match.resigned)
    assert outcome is not None
    places = {row.seat: row.place for row in words.standings(view) if row.seat not in resigned}
    winners = outcome.winners
    if outcome.ending == RESIGNED and not winners:  # whoever stood best is left holding the table
        winners = tuple(one for one, place in places.items() if place == min(places.values()))
    place = 1 if seat in winners else max(places.get(seat, rules.terms.seats), 1 + bool(winners))
    return Reckoning(
        seat,
        winners,
        resigned,
        outcome.ending != UNFINISHED,
        place,
        tuple(map(round, scorer.standings(view))),
        {
            key: scorer.value(measure, seat, view, match.clock)
            for key, measure in measures.measures.items()
        },
    )


def why_unrated(setup: Setup, ticket: Ticket) -> Unrated | None:
    """As far as can be told before the game is over."""
    marks: dict[Unrated, bool] = {
        "shared": len(setup.humans) != 1 or setup.has_friends,
        "practice": setup.practice,
        "seed": setup.seed_typed,
        "mod": ticket.modded,
        "twist": ticket.twisted,
        "hint": ticket.hinted,
        "slow": ticket.slowed,
        "random": any(player.kind == "random" for player in setup.players),
    }
    return next((mark for mark, holds in marks.items() if holds), None)
