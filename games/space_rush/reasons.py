"""Why one move of Space Rush beats another: something that it does and the other does not."""

from collections.abc import Callable
from typing import Final

from engine.catalogue.words import Reason
from engine.core.rules import Steps
from games.space_rush.rules import actions as do
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Card
from games.space_rush.rules.memory import Unseen
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import ACTING, View

SCARCE: Final = 2  # copies left to draw


class Contrast:
    """The moves are whole ones, so a Fetch is followed by the use of its card."""

    def __init__(
        self, rules: RushRules, view: View, name: Callable[[Card], str], names: Callable[[int], str]
    ) -> None:
        self._rules, self._cards, self._view = rules, rules.cards, view
        self._name, self._names = name, names
        self._hand = view.hands[view.viewer]
        unseen = Unseen(rules.cards, view, view.viewer)
        self._drawable, self._left = unseen.drawable, unseen.left

    def reason(self, better: Steps, worse: Steps) -> Reason | None:
        """The weightiest comes first."""
        tests = (self._rescue, self._answer, self._strike, self._gift, self._growth, self._aim)
        return next(filter(None, (test(better, worse) for test in (*tests, self._keeps))), None)

    def _rescue(self, better: Steps, worse: Steps) -> Reason | None:
        rescues = self._rules.legality.rescues(self._view, self._view.viewer)
        if worse in rescues or not rescues:
            return None
        if better in rescues:
            return Reason("may_save" if isinstance(better[-1], do.Attack) else "saves")
        return Reason("draw_to_save") if better == (do.DRAW,) else None

    def _answer(self, better: Steps, worse: Steps) -> Reason | None:
        if not (attack := self._view.attack):
            return None
        victim = self._rules.victim(self._view, attack)
        if worse == (do.PASS,):
            return Reason("defend", {"card": self._name(victim)})
        spent = self._spent(worse)
        if better == (do.PASS,) and spent and victim in self._hand:
            return Reason("spare", {"card": self._name(victim), "defence": self._name(spent)})
        return None

    def _strike(self, better: Steps, worse: Steps) -> Reason | None:
        view, strike = self._view, do.Play(STRIKE)
        teams = (view.teams[seat] for seat in self._rules.living(view) if seat != view.viewer)
        exposed = sum(team != self._cards.full for team in teams)
        if better[-1] == strike != worse[-1] and exposed:
            return Reason("strike", {"n": exposed})
        if worse[-1] == strike != better[-1] and not (exposed or self._rules.first_strike_wins):
            return Reason("hold_fire")
        return None

    def _gift(self, better: Steps, worse: Steps) -> Reason | None:
        given = worse[-1]
        taker = self._rules.taker(self._view, given.card) if isinstance(given, do.Discard) else None
        if taker is None or self._gives(better):
            return None
        assert isinstance(given, do.Discard)
        size = self._view.teams[taker].bit_count()
        facts = {"card": self._name(given.card), "whose": self._names(taker), "n": size}
        return Reason("gift", facts)

    def _growth(self, better: Steps, worse: Steps) -> Reason | None:
        view, good, bad = self._view, self._slot(better), self._slot(worse)
        if better == (do.DRAW,) and bad and self._drawable[bad] > SCARCE:
            return Reason("draw", {"card": self._name(bad), "n": self._drawable[bad]})
        steals = isinstance(worse[-1], do.Attack) and self._rules.gains(view, worse[-1])
        if good and not (bad or steals) and view.phase <= ACTING:
            size = view.teams[view.viewer].bit_count() + 1
            key = "take" if worse == (do.DRAW,) else "grow"
            return Reason(key, {"n": size, "of": len(self._cards.slots)})
        # A card that stays in the hand fills its slot later, so only a fleeting chance is scarce.
        fleeting = isinstance(better[0], do.Imitate | do.Fetch) and type(better[0]) is type(
            worse[0]
        )
        return self._scarcer("scarce", good, bad) if good and bad and fleeting else None

    def _aim(self, better: Steps, worse: Steps) -> Reason | None:
        view, good, bad = self._view, better[-1], worse[-1]
        if not isinstance(good, do.Attack):
            return None
        size = view.teams[good.target].bit_count()
        facts = {"whose": self._names(good.target), "n": size, "of": len(self._cards.slots)}
        takes_blob = [
            isinstance(step, do.Attack)
            and self._rules.gains(view, step)
            and self._rules.victim(view, step) == BLOB
            for step in (good, bad)
        ]
        if takes_blob == [True, False]:
            return Reason("steal_blob", facts | {"card": self._name(BLOB)})
        if self._rules.gains(view, good) and not (
            isinstance(bad, do.Attack) and self._rules.gains(view, bad)
        ):
            return Reason("steal", facts)
        if not isinstance(bad, do.Attack):
            leads = size >= max(team.bit_count() for team in view.teams)
            return Reason("attack", facts) if leads or isinstance(bad, do.Discard) else None
        if size > (other := view.teams[bad.target].bit_count()):
            return Reason("leader", facts | {"other": other})
        if good.target != bad.target:
            return None
        hit, spared = (self._rules.victim(view, attack) for attack in (good, bad))
        if self._rules.can_be_undone(view, bad):
            lasts = not self._rules.can_be_undone(view, good)
            return Reason("undone", {"card": self._name(spared)}) if lasts else None
        if spared == BLOB != hit:
            return Reason("aim_past", {"card": self._name(spared)})
        return self._scarcer("aim", good.slot, bad.slot) or self._rarer(good.slot, bad.slot)

    def _rarer(self, good: Card, bad: Card) -> Reason | None:
        """A discard comes round again, and a rival's hand may hold what the pile cannot."""
        view = self._view
        others = [
            card for seat, hand in enumerate(view.hands) if seat != view.viewer for card in hand
        ]
        few, many = (self._left[c] + [*others, *view.discard].count(c) for c in (good, bad))
        facts = {"card": self._name(good), "n": few, "other": self._name(bad), "more": many}
        return Reason("aim_rare", facts) if few < many else None

    def _keeps(self, better: Steps, worse: Steps) -> Reason | None:
        cards, view, kept, spent = self._cards, self._view, self._spent(worse), self._spent(better)
        if not kept or kept == spent:
            return None
        if self._hand.count(kept) > 1:
            return self._plentiful(spent, kept)
        facts = {"card": self._name(kept)}
        if kept in (BLOB, TARGETING, STRIKE, FORCE_FIELD):
            return Reason(f"keep_{kept}", facts)
        if isinstance(worse[0], do.Attack) and isinstance(better[0], do.Discard):
            return Reason("keep_attack", facts)
        if not isinstance(worse[0], do.Discard):
            return self._plentiful(spent, kept)
        if spent and isinstance(better[0], do.Discard) and self._hand.count(spent) > 1:
            return Reason("twin", facts | {"twin": self._name(spent)})
        if kept in cards.bit:
            needed = cards.bit[kept] & ~view.teams[view.viewer]
            return Reason("keep_needed" if needed else "keep_spare", facts)
        return Reason("keep_defence" if kept in cards.stops else "keep_attack", facts)

    def _plentiful(self, spent: Card | None, kept: Card) -> Reason | None:
        if not spent or spent == TARGETING:  # a fetch is made for its card, however many one holds
            return None
        if (many := self._hand.count(spent)) <= (few := self._hand.count(kept)):
            return None
        facts = {"card": self._name(spent), "more": many, "other": self._name(kept), "n": few}
        return Reason("plenty", facts)

    def _scarcer(self, key: str, good: Card, bad: Card) -> Reason | None:
        few, many = self._drawable[good], self._drawable[bad]
        facts = {"card": self._name(good), "n": few, "other": self._name(bad), "more": many}
        return Reason(key, facts) if few < many else None

    def _gives(self, move: Steps) -> bool:
        last = move[-1]
        return isinstance(last, do.Discard) and self._rules.taker(self._view, last.card) is not None

    def _slot(self, move: Steps) -> Card | None:
        """The one that the move is sure to fill."""
        match move[-1]:
            case do.Take():
                return self._view.discard[-1]
            case do.Imitate(slot):
                return slot
            case do.Play(card) if card in self._cards.bit:
                return card
        return None

    def _spent(self, move: Steps) -> Card | None:
        """The card that leaves the hand."""
        match move[0]:
            case do.Fetch() | do.Keep():
                return TARGETING
            case do.Imitate():
                return BLOB if self._view.phase == ACTING else None
            case do.Play(card) | do.Discard(card) | do.Attack(card):
                return card
        return None
