"""Why one action of Strong Star beats another, by what each comes to if nobody answers."""

from collections.abc import Sequence

from engine.catalogue.words import Reason
from engine.core.rules import Action, Steps
from games.strong_star.rules.actions import END_TURN, PASS, Attack, Equip, Field, Play, Use
from games.strong_star.rules.cards import CardId
from games.strong_star.rules.preview import Forecast, attack_sum, forecast
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, Band, View


def versus(
    rules: StarRules, view: View, better: Steps, worse: Steps, names: Sequence[str]
) -> Reason | None:
    """The weightiest comes first."""
    if view.table.phase == CHOOSING:
        return _line_up(better, worse)
    me, good_step, bad_step = view.viewer, better[0], worse[0]
    # The end of a turn is weighed as doing nothing, without the rival's draw that follows it.
    good, bad = (forecast(rules, view, PASS if s == END_TURN else s) for s in (good_step, bad_step))
    if me in bad.out and me not in good.out:
        return Reason("survive")
    # What can still be done afterwards was not lost, so it is no reason.
    if bad_step not in (PASS, END_TURN) and good_step in rules.legal(bad.after, me):
        return _order(rules, view, good_step, bad_step, good) or _keeps(rules, good_step, bad_step)
    if beaten := [seat for seat in good.out if seat != me and seat not in bad.out]:
        return Reason("put_out", {"rival": names[beaten[0]]})
    for seat, card in sorted(_fallen(good) ^ _fallen(bad)):
        if (seat == me) == ((seat, card) in _fallen(bad)) and _trade(good, me) > _trade(bad, me):
            return Reason("save" if seat == me else "kill", {"card": rules.cards[card].name})
    mine, other = good.after.bands[me], bad.after.bands[me]
    dealt, rather = (_dealt(each, me) for each in (good, bad))
    spared = sum(mine.remaining()) - sum(other.remaining())
    if dealt > 0 and dealt - max(rather, 0) > max(spared, 0):
        return Reason("damage", {"n": dealt, "other": max(rather, 0)})
    if len(mine.stars) > len(other.stars):
        return Reason("star", {"n": len(mine.stars)})
    if spared > 0:
        return Reason("health", {"n": spared})
    if len(mine.deck) > len(other.deck) and not other.rush:
        return Reason("outlast", {"n": len(mine.deck), "other": len(other.deck)})
    for seat, band in enumerate(bad.after.bands):
        angered = band.provoked and not good.after.bands[seat].provoked and seat != me
        if angered and (star := _thrives_on_it(band)):
            return Reason("provoke", {"rival": names[seat], "card": star})
    if isinstance(good_step, Equip) and bad_step == END_TURN:
        return Reason("equip", {"card": rules.cards[good_step.card].name})
    return _keeps(rules, good_step, bad_step)


def _line_up(better: Steps, worse: Steps) -> Reason | None:
    good, bad = (sum(isinstance(step, Field) for step in move) for move in (better, worse))
    if good == bad:
        return None
    return Reason("more_stars" if good > bad else "fewer_stars", {"n": abs(good - bad)})


def _order(
    rules: StarRules, view: View, better: Action, worse: Action, good: Forecast
) -> Reason | None:
    if isinstance(worse, Attack) and isinstance(better, Play | Equip | Use):
        early, late = (attack_sum(table, view.viewer, worse) for table in (view.table, good.after))
        if early and late and late.damage > early.damage:
            facts = {"card": rules.cards[better.card].name, "n": late.damage, "other": early.damage}
            return Reason("boost", facts)
    return None


def _keeps(rules: StarRules, better: Action, worse: Action) -> Reason | None:
    if isinstance(worse, Play) and better in (PASS, END_TURN):
        return Reason("keep", {"card": rules.cards[worse.card].name})
    return None


def _thrives_on_it(band: Band) -> str | None:
    """A Star with an attack that does more while its band is provoked."""
    for star in band.stars:
        if any(
            effect.if_ == "provoked" for strike in star.card.strikes for effect in strike.during
        ):
            return star.card.name
    return None


def _fallen(result: Forecast) -> set[tuple[int, CardId]]:
    return {star for star, change in result.changes.items() if not change.after}


def _trade(result: Forecast, me: int) -> int:
    return sum(-1 if seat == me else 1 for seat, _ in _fallen(result))


def _dealt(result: Forecast, me: int) -> int:
    changes = result.changes.items()
    return sum(each.before - each.after for (seat, _), each in changes if seat != me)
