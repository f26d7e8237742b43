"""Space Dash's puzzles: a buried card, and the fewest moves that bring it to the centre."""

from collections.abc import Iterator, Mapping
from typing import Final

from engine.ai.review.examiner import Dig, Digger
from engine.core.chance import Rng
from engine.core.rules import Seat, Steps
from games.space_dash.rules.actions import Card, Lift, Play, Shift
from games.space_dash.rules.rules import DashRules
from games.space_dash.rules.state import State, View
from games.space_dash.words import DashWords

_LONGEST: Final = 9  # moves
_MOST_POSITIONS: Final = 4000  # the game's own deck stays far below it; a much larger one may not


class DashDigger(Digger):
    rules: DashRules

    def digs(self, state: State, seat: Seat) -> list[Dig]:
        tableau = state.tableaus[seat]
        buried = [card for up in tableau.up for card in up[:-1]]
        if not buried or state.hands[seat] or self.rules.cards.openers(tableau):
            return []
        known = self._lines(state, seat, _LONGEST, turning_up=False)
        if not (lines := {card: known[card] for card in buried if card in known}):
            return []
        lucky = self._lines(state, seat, max(map(len, lines.values())), turning_up=True)
        return [Dig(c, line) for c, line in lines.items() if len(lucky.get(c, ())) == len(line)]

    def played(self, view: View, goal: Card) -> bool:
        return goal in view.scores[view.viewer].played

    def name(self, words: DashWords, goal: Card) -> str:
        return words.card(goal)

    def piece(self, seat: Seat, goal: Card) -> tuple[Seat, Card]:
        return seat, goal

    def explain(self, view: View, dig: Dig) -> tuple[str, Mapping[str, object]]:
        """The least obvious thing that the line does."""
        cards, seat, state = self.rules.cards, view.viewer, self.rules.imagine(view, Rng("dig"))
        start = view.tableaus[seat].up
        home = next(pile for pile, up in enumerate(start) if dig.goal in up)
        cover = start[home][start[home].index(dig.goal) + 1 :]
        fits = cards.lands_on[dig.goal] in view.centre
        ideas: dict[str, Card] = {}
        shifted, opened = set[Card](), dict[int, tuple[str, Card]]()
        for move in dig.line[:-1]:
            lift, landing = move
            assert isinstance(lift, Lift)
            up = state.tableaus[seat].up
            card = up[lift.pile][-1]
            if isinstance(landing, Shift):
                if card in shifted:
                    ideas.setdefault("twice", card)
                if landing.pile in opened:
                    idea, mover = opened[landing.pile]
                    ideas.setdefault(idea if up[landing.pile] else "empty", mover)
                shifted.add(card)
            elif not fits and card > dig.goal and cards.suit_of[card] == cards.suit_of[dig.goal]:
                ideas.setdefault("ladder", card)
            elif card in cover:
                ideas.setdefault("lid", card)
            if lift.pile != home:
                opened[lift.pile] = "room" if isinstance(landing, Shift) else "clear", card
            state = self._after(state, seat, move)
        ranked = ("twice", "empty", "room", "clear", "ladder", "lid")
        idea = next((idea for idea in ranked if idea in ideas), "straight")
        return idea, {**cards.facts(ideas.get(idea, dig.goal)), "n": len(cover)}

    def _lines(
        self, start: State, seat: Seat, longest: int, *, turning_up: bool
    ) -> dict[Card, tuple[Steps, ...]]:
        """Breadth first, by the rules themselves. Empty if there are too many positions."""
        found: dict[Card, tuple[Steps, ...]] = {}
        frontier, reached = [(start, tuple[Steps, ...]())], set[object]()
        for before, line in frontier:
            for card, move in self._moves(before, seat):
                if isinstance(move[-1], Play):
                    found.setdefault(card, (*line, move))
                after = self._after(before, seat, move)
                up, down, _ = after.tableaus[seat]
                position = tuple(sorted(zip(up, down, after.hidden[seat], strict=True)))
                surprise = down != start.tableaus[seat].down and not turning_up
                over = after.jams != start.jams or after.winner is not None
                if not (surprise or over or position in reached or len(line) + 1 == longest):
                    reached.add(position)
                    frontier.append((after, (*line, move)))
            if len(reached) > _MOST_POSITIONS:
                return {}
        return found

    def _moves(self, state: State, seat: Seat) -> Iterator[tuple[Card, Steps]]:
        cards, tableau = self.rules.cards, state.tableaus[seat]
        for pile in cards.playable(tableau, state.centre):
            card = tableau.up[pile][-1]
            yield card, (Lift(pile), Play(cards.pads_for(state.centre, card)[0]))
        for pile, up in enumerate(() if cards.openers(tableau) else tableau.up):
            for onto in cards.piles_for(tableau, up[-1]) if up else ():
                yield up[-1], (Lift(pile), Shift(onto))

    def _after(self, state: State, seat: Seat, move: Steps) -> State:
        state = state.copy()
        for step in move:
            self.rules.apply(state, seat, step, _REGROUPS, None)
        return state


_REGROUPS: Final = Rng("regroup")  # no line goes on from one, so how it falls is nothing
