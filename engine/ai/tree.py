"""One simulation: down a tree of what the seats have done, then a rollout, then back up."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from typing import Any

from engine.ai.guide import AnyGuide, shares
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps


class StepRecord:
    """How one step has fared for the seat that took it."""

    __slots__ = ("offered", "taken", "won")

    def __init__(self) -> None:
        self.offered = 0  # a step is legal in some imagined deals and not in others
        self.taken = 0
        self.won = 0.0


class TreeNode:
    """Every state that the same steps lead to, whatever the hidden cards are."""

    __slots__ = ("children", "records", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.children: defaultdict[Hashable, TreeNode] = defaultdict(TreeNode)
        self.records: dict[Hashable, defaultdict[Action, StepRecord]] = {}


class Simulation:
    """Plays one move of `seat` in one imagined world. The same `luck` rolls the same dice."""

    def __init__(self, guide: AnyGuide, world: Any, seat: Seat, luck: int) -> None:
        self._guide, self._rules = guide, guide.rules
        self._world, self._seat = world, seat
        self._state = world.copy()
        # Apart, so that one more choice in one line of play does not shift all its dice.
        self._chance, self._rng = Rng(luck), Rng(luck, "policy")
        self._steps = 0
        self._path: list[tuple[Seat, StepRecord]] = []

    def run(self, root: TreeNode, move: Steps) -> float:
        guide, rules, state = self._guide, self._rules, self._state
        node = self._round(root, rules.to_act(state), move)
        while (seats := rules.to_act(state)) and not guide.cut(self._world, state, self._steps):
            node.visits += 1
            if node.visits < guide.grow_after:
                self._roll_out()
                break
            node = self._round(node, seats)
        outcome = rules.outcome(state)
        chances = shares(outcome, rules.terms.seats) if outcome else guide.evaluate(state)
        for seat, record in self._path:
            record.taken += 1
            record.won += chances[seat]
        return chances[self._seat]

    def _round(self, node: TreeNode, seats: Sequence[Seat], given: Steps = ()) -> TreeNode:
        """One move of each seat. All start from one node, so secret orders stay secret."""
        moves = []
        for seat in seats:
            if given and seat == self._seat:
                self._apply(seat, given)
                moves.append((seat, given))
            else:
                moves.append((seat, self._move(node, seat)))
        # A forced pass and a chosen one lead to the same node, as they look the same at a table.
        return node.children[tuple(moves)]

    def _move(self, node: TreeNode, seat: Seat) -> Steps:
        guide, rules, state = self._guide, self._rules, self._state
        move: Steps = ()
        while not move or rules.partial(move[-1]):
            legal = rules.legal(state, seat)
            if len(legal) == 1:
                steps: Steps = (legal[0],)
            elif node.visits >= guide.grow_after and (guide.rivals_learn or seat == self._seat):
                situation = (seat, move, guide.signal(state, seat))
                records = node.records.setdefault(situation, defaultdict(StepRecord))
                steps = (self._select(records, seat, legal),)
            else:
                steps = guide.policy(state, seat, legal, self._rng)
            self._apply(seat, steps)
            move += steps
        return move

    def _select(
        self, known: dict[Action, StepRecord], seat: Seat, legal: Sequence[Action]
    ) -> Action:
        """PUCT, with the times that a step was on offer in place of its parent's visits."""
        priors = self._guide.priors(self._state, seat, legal)
        records = [known[step] for step in legal]
        usual = (sum([r.won for r in records]) + 0.5) / (sum([r.taken for r in records]) + 1)
        curiosity, lot = self._guide.exploration / sum(priors), self._rng.random
        scores = []
        for record, prior in zip(records, priors, strict=True):
            record.offered += 1
            hope = record.won + usual + curiosity * prior * sqrt(record.offered)
            scores.append(hope / (record.taken + 1) + lot() * 1e-9 if prior else -1.0)
        best = scores.index(max(scores))
        self._path.append((seat, records[best]))
        return legal[best]

    def _apply(self, seat: Seat, steps: Steps) -> None:
        for step in steps:
            self._rules.apply(self._state, seat, step, self._chance, None)
        self._steps += len(steps)

    def _roll_out(self) -> None:
        # Most of a search is spent in this loop, so it looks nothing up twice.
        rules, state, world, count = self._rules, self._state, self._world, self._steps
        to_act, legal_of, apply, partial = rules.to_act, rules.legal, rules.apply, rules.partial
        policy, cut, chance, rng = self._guide.policy, self._guide.cut, self._chance, self._rng
        while (seats := to_act(state)) and not cut(world, state, count):
            for seat in seats:
                while True:
                    legal = legal_of(state, seat)
                    for step in legal if len(legal) == 1 else policy(state, seat, legal, rng):
                        apply(state, seat, step, chance, None)
                        count += 1
                    if not partial(step):
                        break
