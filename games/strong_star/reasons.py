"""Why one action of Strong Star beats another, by what each comes to if nobody answers."""

from collections.abc import Sequence

from engine.catalogue.words import Reason
from engine.core.rules import Action, Steps
from games.strong_star.rules.actions import END_TURN, PASS, Attack, Equip, Field, Play, Use
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.rules.preview import Forecast, attack_sum, forecast
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, View


def versus(
    rules: StarRules, view: View, better: Steps, worse: Steps, names: Sequence[str]
) -> Reason | None:
    """The weightiest comes first."""
    if view.table.phase == CHOOSING:
        return _line_up(rules, better, worse)
    me, good_step, bad_step = view.viewer, better[0], worse[0]
    # The end of a turn is weighed as doing nothing, without the rival's draw that follows it.
    good, bad = (forecast(rules, view, PASS if s == END_TURN else s) for s in (good_step, bad_step))
    if me in bad.out and me not in good.out:
        return Reason("survive")
    # What can still be done afterwards was not lost, so it is no reason.
    if bad_step not in (PASS, END_TURN) and good_step in rules.legal(bad.after, me):
        return (
            _order(rules, view, good_step, bad_step, good, bad)
            or _price(rules, view, good, bad, names)
            or _keeps(rules, good_step, bad_step)
        )
    if beaten := [seat for seat in good.out if seat != me and seat not in bad.out]:
        return Reason("put_out", {"rival": names[beaten[0]]})
    for seat, card in sorted(_fallen(good) ^ _fallen(bad)):
        if (seat == me) == ((seat, card) in _fallen(bad)) and _trade(good, me) >= _trade(bad, me):
            return Reason("save" if seat == me else "kill", {"card": rules.cards[card].name})
    if reason := _too_soon(rules, view, good_step, bad_step, good):
        return reason
    mine, other = good.after.bands[me], bad.after.bands[me]
    dealt, rather = (_dealt(each, me) for each in (good, bad))
    spared = sum(mine.remaining()) - sum(other.remaining())
    if dealt > 0 and dealt - max(rather, 0) > max(spared, 0):
        return Reason("damage", {"n": dealt, "other": max(rather, 0)})
    if mine.rush and not other.rush and len(mine.stars) > 1:
        return Reason("rush", {"n": len(mine.stars)})
    if len(mine.stars) > len(other.stars):
        return Reason("star", {"n": len(mine.stars)})
    if reason := _price(rules, view, good, bad, names) or _pressure(rules, view, good, bad, names):
        return reason
    if isinstance(good_step, Equip) and bad_step == END_TURN:
        return Reason("equip", {"card": rules.cards[good_step.card].name})
    return _keeps(rules, good_step, bad_step)


def _line_up(rules: StarRules, better: Steps, worse: Steps) -> Reason | None:
    good, bad = (
        [rules.cards[step.card] for step in move if isinstance(step, Field)]
        for move in (better, worse)
    )
    if more := len(good) - len(bad):
        return Reason("more_stars" if more > 0 else "fewer_stars", {"n": abs(more)})
    if good and good[0] != bad[0]:
        return Reason("leader", {"card": good[0].name, "other": bad[0].name})
    health, other = (sum(card.health for card in stars) for stars in (good, bad))
    return Reason("sturdy", {"n": health, "other": other}) if health > other else None


def _too_soon(
    rules: StarRules, view: View, better: Action, worse: Action, good: Forecast
) -> Reason | None:
    """The worse move closes the door on the better one, and could have waited."""
    me = view.viewer
    if good.out or worse not in rules.legal(good.after, me):
        return None
    if worse == END_TURN and not good.after.bands[me].deck and not view.table.bands[me].deck:
        return Reason("last_turn")
    if isinstance(worse, Attack) and isinstance(better, Play | Equip | Use):
        return Reason("too_soon", {"card": rules.cards[better.card].name})
    return None


def _order(
    rules: StarRules, view: View, better: Action, worse: Action, good: Forecast, bad: Forecast
) -> Reason | None:
    """What one of the two does to the other, which is an attack."""
    for key, attack, card, after in (("boost", worse, better, good), ("blunt", better, worse, bad)):
        if isinstance(attack, Attack) and isinstance(card, Play | Equip | Use):
            now, then = (attack_sum(at, view.viewer, attack) for at in (view.table, after.after))
            if now and then and (then.damage - now.damage) * (1 if key == "boost" else -1) > 0:
                name = rules.cards[card.card].name
                return Reason(key, {"card": name, "n": then.damage, "other": now.damage})
    return None


def _price(
    rules: StarRules, view: View, good: Forecast, bad: Forecast, names: Sequence[str]
) -> Reason | None:
    """What the worse move pays, and no later move gets back."""
    mine, other = good.after.bands[view.viewer], bad.after.bands[view.viewer]
    if (spared := sum(mine.remaining()) - sum(other.remaining())) > 0:
        return Reason("health", {"n": spared})
    if len(mine.deck) > len(other.deck) and not other.rush:
        return Reason("outlast", {"n": len(mine.deck), "other": len(other.deck)})
    for seat in view.table.rivals(view.viewer):
        band = bad.after.bands[seat]
        if band.provoked and not good.after.bands[seat].provoked:
            out = [piece.card for piece in (*band.stars, *band.gear) if piece]
            deck = (key for key in rules.decks[band.deck_id].cards if key not in band.discard)
            for card in (*out, *map(rules.cards.__getitem__, deck)):
                if _thrives(card, leads=bool(out) and card == out[0]):
                    key = "provoke" if card in out else "provoke_unseen"
                    return Reason(key, {"rival": names[seat], "card": rules.cards[card.id].name})
    return None


def _pressure(
    rules: StarRules, view: View, good: Forecast, bad: Forecast, names: Sequence[str]
) -> Reason | None:
    for seat in view.table.rivals(view.viewer):
        band, other = good.after.bands[seat], bad.after.bands[seat]
        if band.out or other.out:
            continue
        if len(band.deck) < len(other.deck):
            facts = {"rival": names[seat], "n": len(band.deck), "other": len(other.deck)}
            return Reason("mill", facts)
        left, least = band.remaining(), min(other.remaining())
        if min(left) < least:
            card = rules.cards[band.stars[left.index(min(left))].card.id].name
            return Reason("focus", {"card": card, "n": min(left), "other": least})
    return None


def _keeps(rules: StarRules, better: Action, worse: Action) -> Reason | None:
    if not isinstance(worse, Play | Equip) or getattr(better, "card", None) == worse.card:
        return None
    key = "keep" if better in (PASS, END_TURN) else "unspent"
    return Reason(key, {"card": rules.cards[worse.card].name})


def _thrives(card: Card, *, leads: bool) -> bool:
    """Whether it does more while its band is provoked. A Star's own ability is a leader's."""
    lines = [line for strike in card.strikes for line in (*strike.during, *strike.after)]
    lines += card.effects if leads or card.kind != "star" else ()
    return any(line.if_ == "provoked" for line in lines)


def _fallen(result: Forecast) -> set[tuple[int, CardId]]:
    return {star for star, change in result.changes.items() if not change.after}


def _trade(result: Forecast, me: int) -> int:
    return sum(-1 if seat == me else 1 for seat, _ in _fallen(result))


def _dealt(result: Forecast, me: int) -> int:
    changes = result.changes.items()
    return sum(each.before - each.after for (seat, _), each in changes if seat != me)
