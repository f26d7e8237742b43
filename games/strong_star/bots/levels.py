"""Strong Star's computer opponents."""

from collections.abc import Sequence
from typing import Final

from engine.ai.bot import Budget
from engine.ai.weights import Weights
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.strong_star.bots.openings import opening, opening_steps
from games.strong_star.bots.search import lethal_line
from games.strong_star.bots.thumb import WON, Evaluation, Temper
from games.strong_star.rules.actions import (
    END_TURN,
    PASS,
    Attack,
    EndTurn,
    Equip,
    Play,
    Use,
)
from games.strong_star.rules.preview import short_of_the_draw
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, State, View

WORTH_DOING: Final = 0.05


def gains(
    rules: StarRules, state: State, seat: Seat, legal: Sequence[Action], rng: Rng, temper: Temper
) -> list[float]:
    """What each action adds for the seat if nobody answers, against doing nothing more."""
    judge = Evaluation(rules, state, seat, temper)
    state = short_of_the_draw(state)
    idle = rules.unanswered(state, seat, PASS, rng)
    still, prospect = judge.worth(idle), judge.prospect(idle)
    found = []
    for action in legal:
        if action in (PASS, END_TURN):
            found.append(0.0)
            continue
        after = rules.unanswered(state, seat, action, rng)
        if isinstance(action, Attack):
            found.append(judge.worth(after) - still)
        else:
            found.append(judge.worth(after) + judge.prospect(after) - still - prospect)
    return found


def looks_on(table: State, seat: Seat) -> bool:
    """Whether what waits is between other seats, so that an instant can wait for the turn's end."""
    if len(table.stack) != 1 or len(table.rivals(seat)) < 2:
        return False
    action = table.stack[0].action
    if isinstance(action, Play | EndTurn) or min(table.bands[seat].remaining()) <= 4:
        return False
    return isinstance(action, Equip) or action.owner != seat


def in_order(legal: Sequence[Action], worths: Sequence[float]) -> Action:
    """A win at once; else drain Equipment before it is replaced, then cards, then attacks."""

    def rank(index: int) -> tuple[int, float]:
        action, worth = legal[index], worths[index]
        if worth > WON / 2:
            return 4, worth
        if worth < WORTH_DOING:
            return 0, action in (PASS, END_TURN)
        return 3 if isinstance(action, Use) else 1 if isinstance(action, Attack) else 2, worth

    return legal[max(range(len(legal)), key=rank)]


class NormalBot:
    """Weighs each action by what it leaves, keeps instants until they pay, and sees a kill."""

    temper = Temper()

    def __init__(
        self, rules: StarRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rules, seat, rng = self._rules, self._seat, self._rng
        if view.table.phase == CHOOSING:
            band = view.table.bands[seat]
            return opening_steps(band, opening(rules, band))
        if looks_on(view.table, seat):
            return (PASS,)
        state = rules.imagine(view, rng)
        if not state.stack and (line := lethal_line(rules, state, seat, rng)):
            return line[:1]
        return (in_order(legal, gains(rules, state, seat, legal, rng, self.temper)),)


class EasyBot:
    """A beginner: starts two Stars, spends cards at once, hits the leader and forgets the deck."""

    temper = Temper(patience=0.0, outlasting=0.0, turn=0.0, doom=0.0, field=0.3, focus=0.0)

    def __init__(
        self, rules: StarRules, seat: Seat, rng: Rng, weights: Weights | None = None
    ) -> None:
        self._rules, self._seat, self._rng = rules, seat, rng

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rules, seat, rng, bands = self._rules, self._seat, self._rng, view.table.bands
        if view.table.phase == CHOOSING:
            return opening_steps(bands[seat], opening(rules, bands[seat])[:2])
        if view.table.stack and rng.random() < 0.3:
            return (PASS,)  # did not think of it
        worths = gains(rules, rules.imagine(view, rng), seat, legal, rng, self.temper)
        for index, action in enumerate(legal):
            if isinstance(action, Attack | Play) and action.owner is not None:
                at_leader = action.owner != seat and bands[action.owner].find(action.target) == 0
                worths[index] += 2 * (at_leader and worths[index] > WORTH_DOING)
            elif isinstance(action, Equip) and not bands[seat].gear[action.slot]:
                worths[index] += 1  # it fills its slots, though it sees no worth in a charge
        return (in_order(legal, worths),)
