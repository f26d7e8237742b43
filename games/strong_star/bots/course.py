"""How Strong Star's network is trained."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Final

from engine.ai.bot import Budget
from engine.ai.learning.course import Course, LayTable, Shape, for_both_sides
from engine.ai.learning.notebook import Notebook
from engine.ai.network import to_odds
from engine.ai.weights import Networks, Weights
from engine.core.chance import Rng
from engine.core.rules import Action, Seat, Steps
from games.strong_star.bots.beginner import gains
from games.strong_star.bots.evaluation import Judge, foreseen, judge_of
from games.strong_star.bots.features import NETWORK
from games.strong_star.bots.openings import line_ups, opening, opening_steps
from games.strong_star.bots.search import lethal_line
from games.strong_star.content import Content, Deck
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, OVER, Pile, State, View

_SEATS: Final = (2,) * 34 + (3, 3, 4, 4, 5, 6)
_CHANGES: Final = (0, 0, 0, 1, 1, 2, 4, 10)  # cards of a practice deck that are drawn by lot
_ODD_OPENINGS: Final = 0.25
_DARING: Final = 0.25  # log odds, by which a pupil may misjudge an action
# Log odds for each point that an action gains at once; a pupil keeps one of these for a game.
# With none, a network that thinks a pairing lost stops attacking in it, and so proves itself right.
_GREEDS: Final = (0.0, 0.0, 0.0, 0.05, 0.2, 0.6)
_HUNCH: Final = {"field health": 2.0, "field power": 0.8, "cards held": 0.3, "threat blow": 0.3}


class StarCourse(Course):
    """It practises with the ready decks and the headliners, as they are and with cards changed."""

    content: Content
    shapes: ClassVar[Mapping[str, Shape]] = {NETWORK: Shape(56, for_both_sides(_HUNCH))}
    games = 70_000
    trust = 0.8
    own_keys = ("duel", "crowd")

    def table(self, lay: LayTable, rng: Rng) -> StarRules:
        """Rules take longer to make than a game to play, so only their decks are changed."""
        seats, key = rng.choice(_SEATS), next(iter(self.content.decks))
        rules: StarRules = lay(seats, {"decks": ",".join([key] * seats)})
        rules.deal_out([self._deck(rng) for _ in range(seats)])
        return rules

    def ask_for_rows(self, lay: LayTable, networks: Networks) -> None:
        Judge(lay(2, {}), networks)

    def pupil(
        self, rules: StarRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> "StarPupil":
        return StarPupil(rules, seat, rng, weights, notebook)

    def _deck(self, rng: Rng) -> Deck:
        box = self.content
        deck = rng.choice([*rng.choice([box.decks, box.headliners or box.decks]).values()])
        cards, stars = list(deck.cards), box.pool.stars
        for _ in range(rng.choice(_CHANGES)):
            at, card = rng.below(len(cards)), rng.choice(box.pool.ids)
            count = sum([key in stars for key in cards]) + (card in stars) - (cards[at] in stars)
            if card not in cards and box.limits.fewest_stars <= count <= box.limits.most_stars:
                cards[at] = card
        if stars.keys() & cards != stars.keys() & deck.cards:
            deck = replace(deck, opening=(), crowd_opening=())
        return replace(deck, cards=tuple(cards))


class StarPupil:
    def __init__(
        self, rules: StarRules, seat: Seat, rng: Rng, weights: Weights, notebook: Notebook
    ) -> None:
        self._rules, self._seat, self._rng, self._notebook = rules, seat, rng, notebook
        self._judge = judge_of(rules, weights)
        self._recording = judge_of(rules, notebook.recorders).features
        self._greed = rng.choice(_GREEDS)

    def watch(self, state: State) -> None: ...

    def choose(self, view: View, legal: Sequence[Action], budget: Budget) -> Steps:
        rules, seat, rng = self._rules, self._seat, self._rng
        if view.table.phase == CHOOSING:
            band, odd = view.table.bands[seat], rng.random() < _ODD_OPENINGS
            return opening_steps(
                band, rng.choice(line_ups(rules, band)) if odd else opening(rules, band)
            )
        state = rules.imagine(view, rng)
        known = state.bands[seat].hand
        if not state.stack and (line := lethal_line(rules, state, seat, rng)):
            self._note(state, known, None)
            action = line[0]
        else:
            chances = self._judge.chances(state, seat, legal, rng)
            if not state.stack:
                self._note(state, known, max(chances))
            felt = [to_odds(chance) + _DARING * rng.random() ** 2 for chance in chances]
            if self._greed:
                points = gains(rules, state, seat, legal, rng)
                felt = [odds + self._greed * gain for odds, gain in zip(felt, points, strict=True)]
            action = legal[felt.index(max(felt))]
        after = foreseen(self._rules, state, seat, action, rng)
        if after.phase != OVER and not after.bands[seat].out:
            self._note(after, known, None)
        return (action,)

    def _note(self, state: State, known: Pile, foreseen: float | None) -> None:
        seat = self._seat
        inputs, guess = (
            self._recording.inputs(state, seat, known),
            self._judge.chance(state, seat, known),
        )
        self._notebook.note(seat, NETWORK, inputs, guess, foreseen)
