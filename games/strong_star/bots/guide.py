"""What the shared search needs to know to be `hard` at Strong Star."""

from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from typing import Final

from engine.ai.guide import Guide, promising
from engine.ai.weights import Weights, installed
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.strong_star.bots import odds
from games.strong_star.bots.evaluation import judge_of
from games.strong_star.bots.openings import line_ups, opening, opening_steps
from games.strong_star.bots.prices import prices_of
from games.strong_star.bots.search import last_chance, lethal_line
from games.strong_star.rules.actions import PASS, READY, Field
from games.strong_star.rules.preview import answer_matters, in_peril, under_fire
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, State, View

_TURNS: Final = 1
_CLOSE: Final = 1.0  # log odds; an action that looks this much worse than the best is not searched
_DEALS: Final = 12  # over which a line-up is judged at a glance


class StarGuide(Guide[StarRules, State]):
    """Rollouts are `normal`'s play."""

    width = 6
    doubt = 1.0
    grow_after = 10**9  # all the budget goes to more worlds at the root
    rivals_learn = False
    blur = 0.4  # a glance can miss what a whole turn comes to, so it proves no mistake

    def __init__(self, rules: StarRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._judge = judge_of(rules, weights or installed("strong-star"))
        self._looked_at: tuple[State | None, int] = None, 0  # a rollout's state, and its turn
        self._kill: Steps = ()
        self._present: View | None = None  # that the worlds are imagined from
        self._last_chances: deque[tuple[object, Steps]] = deque(maxlen=2 * self.width)

    def imagine(self, view: View, rng: Rng) -> State:
        if view is not self._present:
            self._present = view
            self._last_chances.clear()
        return super().imagine(view, rng)

    def misjudgment(self, view: View) -> float:
        """Rollouts end in the network's opinion, which is poor for line-ups that nobody plays."""
        return self.blur if view.table.phase == CHOOSING else 0.035

    def learnt(self, view: View) -> Hashable:
        table = view.table
        hands = [len(band.hand) for at, band in enumerate(table.bands) if at != view.viewer]
        return table.phase == CHOOSING, table.turns, *hands, len(table.bands[view.viewer].deck)

    def unasked(self, view: View, move: Steps) -> bool:
        if move != (PASS,) or in_peril(self.rules, view):
            return False
        return not (under_fire(self.rules, view) and answer_matters(self.rules, view))

    def glance(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        if state.phase == CHOOSING:
            return self._openings(state, seat, rng)
        legal = self.rules.legal(state, seat)
        chances = self._judge.chances(state, seat, legal, rng)
        if not state.stack and (line := last_chance(self.rules, state, seat, rng)):
            # An answer may yet stop it, so it is not certain; but nothing else is as good.
            best = max(*chances, self._judge.chance(state, seat, state.bands[seat].hand))
            sure = 0.25 if state.bands[state.rivals(seat)[0]].deck else 0.75
            chances[legal.index(line[0])] = best + (1 - best) * sure
        return {(action,): chance for action, chance in zip(legal, chances, strict=True)}

    def usual_form(self, move: Steps) -> Steps:
        stars = [step for step in move if isinstance(step, Field)]
        behind = sorted(stars[1:], key=lambda step: step.card)
        return (*stars[:1], *behind, *move[len(stars) :])

    def moves(self, state: State, seat: Seat, rng: Rng) -> Mapping[Steps, float]:
        moves = promising(self.glance(state, seat, rng), _CLOSE)
        # One card has many aims. The best of each comes before the second best of any.
        ranks: dict[object, int] = {}
        for move in sorted(moves, key=moves.__getitem__, reverse=True):
            kind = (type(move[0]), getattr(move[0], "card", None))
            ranks[kind] = ranks.get(kind, 0) + 1
            moves[move] /= ranks[kind]
        return moves

    def policy(self, state: State, seat: Seat, legal: Sequence[Action], rng: Rng) -> Steps:
        band = state.bands[seat]
        if state.phase == CHOOSING:
            return (READY,) if band.stars else opening_steps(band, opening(self.rules, band))
        if not state.stack and state.round > 1:  # a kill is looked for once in a turn
            if self._looked_at[0] is not state or self._looked_at[1] != state.turns:
                self._looked_at = state, state.turns
                self._kill = self._way_to_win(state, seat, rng)
            if self._kill and self._kill[0] in legal:
                step, self._kill = self._kill[:1], self._kill[1:]
                return step
        chances = self._judge.chances(state, seat, legal, rng)
        return (legal[chances.index(max(chances))],)

    def cut(self, root: State, state: State, steps: int) -> bool:
        """Not in a Rush, whose sums the network judges badly."""
        if state.phase == CHOOSING or state.stack or state.turns < root.turns + _TURNS:
            return False
        return not state.bands[state.turn].rush

    def evaluate(self, state: State) -> Sequence[float]:
        if state.phase == CHOOSING:
            return super().evaluate(state)
        if self.rules.box.weights:
            return odds.chances(state, prices_of(self.rules), self.rules.box.weights)
        hopes = [self._judge.chance(state, at, band.hand) for at, band in enumerate(state.bands)]
        return [hope / sum(hopes) for hope in hopes]

    def _way_to_win(self, state: State, seat: Seat, rng: Rng) -> Steps:
        """The slow search is kept for the present turn, which most worlds begin alike."""
        own, present = state.bands[seat], self._present
        if not (present and state.turns == present.table.turns and own.rush):
            return lethal_line(self.rules, state, seat, rng)
        seen = sorted(own.hand), state.phase, [(b.stars, b.gear, b.discard) for b in state.bands]
        for known, line in self._last_chances:
            if known == seen:
                return line
        self._last_chances.append((seen, line := last_chance(self.rules, state, seat, rng)))
        return line

    def _openings(self, state: State, seat: Seat, rng: Rng) -> dict[Steps, float]:
        """Each line-up in the same deals, against rivals who follow their decks' advice."""
        rules, band = self.rules, state.bands[seat]
        view = rules.view(state, seat)
        moves = [opening_steps(band, stars) for stars in line_ups(rules, band)]
        chances = dict.fromkeys(moves, 0.0)
        for _ in range(_DEALS):
            world = rules.imagine(view, rng)
            for rival in world.rivals(seat):
                for step in () if world.bands[rival].ready else self.policy(world, rival, (), rng):
                    rules.apply(world, rival, step, rng, None)
            for move in moves:
                dealt = world.copy()
                for step in move:
                    rules.apply(dealt, seat, step, rng, None)
                chances[move] += self._judge.chance(dealt, seat, dealt.bands[seat].hand) / _DEALS
        return chances
