"""Why one step of Push beats another: a count on the table in which the better one is ahead."""

from typing import Final, NamedTuple

from engine.catalogue.words import Reason
from engine.core.rules import Action
from games.push.rules.actions import Bank, Draw, Place, Stop, Take
from games.push.rules.rules import PushRules
from games.push.rules.state import Pile, View

REAL_RISK: Final = 0.08  # a smaller chance of a bust is seldom what decides
_LAST_CARDS: Final = 12  # with so few left, the score decides more than the columns
_FITTING_CARD: Final = 2.0  # roughly, the points in being sure that the next card fits


class Outlook(NamedTuple):
    """The columns as the pusher would collect them."""

    own: int  # points in the column that is best to take
    own_roll: bool
    left: int  # in the richest of the others that has no Roll
    risk: float
    fitting: int  # number cards in the pile that the best column would take


def versus(rules: PushRules, view: View, better: Action, worse: Action) -> Reason | None:
    match better, worse:
        case Stop(), Draw():
            return _stopping(rules, view)
        case Draw(), Stop():
            return _drawing(rules, view)
        case Bank(colour), Bank(other):
            more, fewer = (_benched(rules, view, each) for each in (colour, other))
            return Reason("bank_more", {"n": more, "other": fewer}) if more > fewer else None
        case Bank(colour), _:
            rolls, points = rules.unseen(view)[rules.roll], _benched(rules, view, colour)
            facts = {"points": points, "n": rolls, "colour": rules.suits[colour].name}
            return Reason("bank", facts) if rolls else None
        case _, Bank(colour):
            return _pushing(rules, view, _benched(rules, view, colour))
        case Take(column), Take(other):
            return _taking(rules, view, view.columns[column], view.columns[other])
        case Place(column), Place(other):
            return _placing(rules, placed(view, column), placed(view, other))
    return None


def roll_cost(rules: PushRules, view: View, column: Pile) -> float:
    """The points that the viewer loses to the die, on average, by taking the column."""
    if rules.roll not in column:
        return 0.0
    bench = view.benches[view.viewer] + tuple(card for card in column if card != rules.roll)
    return sum(rules.points(rules.lost_to(face, bench)) for face in rules.die) / len(rules.die)


def worth(rules: PushRules, view: View, column: Pile) -> float:
    return rules.points(column) - roll_cost(rules, view, column)


def placed(view: View, column: int) -> View:
    assert view.drawn is not None
    columns = [*view.columns, ()]
    columns[column] += (view.drawn,)
    return view._replace(columns=tuple(filter(None, columns)), drawn=None)


def outlook(rules: PushRules, view: View) -> Outlook:
    own, *others = sorted(view.columns, key=lambda pile: -worth(rules, view, pile)) or [()]
    left = max((rules.points(pile) for pile in others if rules.roll not in pile), default=0)
    unseen, mask = rules.unseen(view), rules.mask(own)
    fitting = sum(unseen[card] for card in range(rules.roll) if not rules.mask_of[card] & mask)
    return Outlook(rules.points(own), rules.roll in own, left, rules.bust_chance(view), fitting)


def _benched(rules: PushRules, view: View, colour: int) -> int:
    return rules.points(rules.of_colour(view.benches[view.viewer], colour))


def _lead(rules: PushRules, view: View) -> int:
    scores = rules.scores(view)
    return scores.pop(view.viewer) - max(scores)


def _pushing(rules: PushRules, view: View, benched: int) -> Reason:
    if not rules.unseen(view)[rules.roll]:
        return Reason("no_rolls", {"n": benched})
    if view.deck_size <= 2 * _LAST_CARDS and (lead := _lead(rules, view)) < 0:
        return Reason("push_behind", {"n": view.deck_size, "behind": -lead})
    return Reason("push", {"n": benched})


def _stopping(rules: PushRules, view: View) -> Reason | None:
    now = outlook(rules, view)
    columns = sorted(map(rules.points, view.columns))
    if view.deck_size <= _LAST_CARDS and columns and not now.own_roll:
        columns.remove(now.own)
        if (lead := _lead(rules, view) + now.own - max(columns, default=0)) > 0:
            return Reason("stop_lead", {"n": view.deck_size, "lead": lead})
    if now.risk >= REAL_RISK:
        return Reason("stop", {"risk": round(100 * now.risk), "n": now.own})
    if now.own > now.left and not now.own_roll and 2 * now.fitting < view.deck_size:
        facts = {"n": now.own, "left": now.left, "fitting": now.fitting, "cards": view.deck_size}
        return Reason("stop_ahead", facts)
    return None


def _drawing(rules: PushRules, view: View) -> Reason | None:
    now = outlook(rules, view)
    facts = {"n": now.own, "risk": round(100 * now.risk), "left": now.left}
    lead = _lead(rules, view) + max(map(rules.points, view.columns), default=0)
    if view.deck_size <= _LAST_CARDS and lead < 0:
        return Reason("draw_behind", {"n": view.deck_size, "behind": -lead})
    if not now.risk:
        return Reason("draw_free", facts)
    return Reason("draw", facts) if now.risk < 0.5 else None


def _taking(rules: PushRules, view: View, better: Pile, worse: Pile) -> Reason | None:
    if worth(rules, view, better) <= worth(rules, view, worse):
        return None
    facts: dict[str, object] = {"n": rules.points(better), "other": rules.points(worse)}
    if rules.roll in better and rules.roll not in worse:
        return Reason("take_despite", facts | {"cost": round(roll_cost(rules, view, better))})
    cost = roll_cost(rules, view, worse) * (rules.roll not in better)
    if cost >= max(1, rules.points(better) - rules.points(worse)):
        return Reason("take_safe", {"n": round(cost)})
    return Reason("take_more", facts) if rules.points(better) > rules.points(worse) else None


def _placing(rules: PushRules, better: View, worse: View) -> Reason | None:
    """Of the ways in which the better place is ahead, the one that is worth most in points."""
    good, bad = outlook(rules, better), outlook(rules, worse)
    risks = {"risk": round(100 * good.risk), "other": round(100 * bad.risk)}
    fits = {"n": good.fitting, "other": bad.fitting}
    clean = bad.own_roll and not good.own_roll
    gains = [
        (rules.deck.columns * clean, Reason("place_clean", {"n": good.own})),
        (
            (good.own - bad.own) * (not good.own_roll),
            Reason("place_own", {"n": good.own, "other": bad.own}),
        ),
        (bad.left - good.left, Reason("place_left", {"n": good.left, "other": bad.left})),
        ((risks["other"] - risks["risk"]) / 100 * 2 * good.own, Reason("place_risk", risks)),
        (
            (good.fitting - bad.fitting) / max(better.deck_size, 1) * _FITTING_CARD,
            Reason("place_fits", fits),
        ),
    ]
    gain, reason = max(gains, key=lambda pair: pair[0])
    return reason if gain > 0 else None
