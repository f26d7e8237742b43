"""What an action would come to, worked out from a view: for previews, warnings and hints."""

from typing import NamedTuple

from engine.core.chance import Rng
from engine.core.rules import Action, Seat
from games.strong_star.rules.actions import END_TURN, PASS, Attack, Play, Use
from games.strong_star.rules.cards import CardId, Effect
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import CHOOSING, OVER, State, View, attack_damage


class Change(NamedTuple):
    """A Star's Remaining Health before and after; 0 if it falls."""

    before: int
    after: int


class Forecast(NamedTuple):
    """The table as it would be if nobody answered."""

    changes: dict[tuple[Seat, CardId], Change]
    out: tuple[Seat, ...]  # who would go out
    after: State


class Term(NamedTuple):
    """A part of an attack's sum. A guard that is `pierced` does not count."""

    effect: Effect
    seat: Seat
    pierced: bool = False


class AttackSum(NamedTuple):
    base: int
    terms: list[Term]
    damage: int


def forecast(rules: StarRules, view: View, action: Action) -> Forecast:
    """For an action of the viewer's that is legal, or for `PASS` to see what waits resolve."""
    table, rng = view.table, Rng("forecast")
    state = rules.imagine(view, rng)
    after = rules.unanswered(short_of_the_draw(state), view.viewer, action, rng)
    changes = {}
    for seat, (old, new) in enumerate(zip(table.bands, after.bands, strict=True)):
        left = dict(zip((star.card.id for star in new.stars), new.remaining(), strict=True))
        for star, before in zip(old.stars, old.remaining(), strict=True):
            if (now := left.get(star.card.id, 0)) != before:
                changes[seat, star.card.id] = Change(before, now)
    return Forecast(changes, after.losers[len(table.losers) :], after)


def short_of_the_draw(state: State) -> State:
    """The state without the turn's end that waits, unless the draw that follows is fatal."""
    ending = state.stack and state.stack[0].action == END_TURN
    if not ending or not state.bands[state.rivals(state.turn)[0]].deck:
        return state
    state = state.copy()
    state.stack = state.stack[1:]
    return state


def attack_sum(table: State, seat: Seat, attack: Attack) -> AttackSum | None:
    """None if either Star has left the field."""
    band, foe = table.bands[seat], table.bands[attack.owner]
    slot, foe_slot = band.find(attack.card), foe.find(attack.target)
    if slot is None or foe_slot is None:
        return None
    strike = band.stars[slot].card.strikes[attack.strike]
    boosts, guards = band.strike_modifiers(slot, strike), foe.modifiers(foe_slot)
    pierces = any(effect.do == "pierce" for effect in boosts)
    terms = [Term(effect, seat) for effect in boosts if effect.do == "boost"]
    terms += [Term(e, attack.owner, pierces and not e.leader) for e in guards if e.do == "guard"]
    return AttackSum(strike.damage, terms, attack_damage(strike.damage, boosts, guards))


def in_peril(rules: StarRules, view: View) -> bool:
    """Whether the viewer is out if it passes, or the attacks still to come could put it out."""
    idle, seat = forecast(rules, view, PASS), view.viewer
    after = idle.after
    if seat in idle.out or after.turn == seat or after.phase == OVER:
        return seat in idle.out
    foe = after.bands[after.turn]
    blows = [
        max(
            attack_damage(strike.damage, foe.strike_modifiers(slot, strike), ())
            for strike in foe.stars[slot].card.strikes
        )
        for slot in (after.attackers() if after.turn == view.table.turn else ())
    ]
    return (sum(blows) if foe.rush else max(blows, default=0)) >= sum(after.bands[seat].remaining())


def under_fire(rules: StarRules, view: View) -> bool:
    """Whether something that waits is aimed at the viewer, or would fell one of its Stars."""
    me = view.viewer
    for pending in view.table.stack:
        seat, action = pending.seat, pending.action
        if seat != me and isinstance(action, Play | Use | Attack) and action.owner == me:
            return True
    changes = forecast(rules, view, PASS).changes
    return any(seat == me and not change.after for (seat, _), change in changes.items())


def answer_matters(rules: StarRules, view: View) -> bool:
    """Whether any answer would do more now than hurt its own band.

    A guard with no attack to meet would not.
    """
    me, idle = view.viewer, forecast(rules, view, PASS).after

    def matters(after: State) -> bool:
        for seat, (band, other) in enumerate(zip(after.bands, idle.bands, strict=True)):
            if (band.gear, len(band.deck)) != (other.gear, len(other.deck)):
                return True
            if seat != me and band.stars != other.stars:
                return True
        hurts = {star.card.id: star.damage for star in idle.bands[me].stars}
        left = {star.card.id: star.damage for star in after.bands[me].stars}
        moved = [*left] != [card for card in hurts if card in left]
        return moved or any(damage < hurts[card] for card, damage in left.items())

    answers = (forecast(rules, view, action) for action in rules.legal(view.table, me)[1:])
    return any(me not in answer.out and matters(answer.after) for answer in answers)


def blunder(rules: StarRules, view: View, action: Action) -> str | None:
    """How the viewer's action would lose the game, or throw its last chance away."""
    table, seat = view.table, view.viewer
    if table.phase == CHOOSING:
        return None

    def loses(step: Action) -> str:
        return forecast(rules, view, step).after.bands[seat].out

    legal = rules.legal(table, seat)
    if action == PASS:
        return "pass" if loses(PASS) and not all(map(loses, legal)) else None
    if action != END_TURN:
        return loses(action) if loses(action) and not loses(PASS) else None
    if table.bands[seat].deck:
        return None
    if table.attackers():
        return "attacks_left"
    # An instant can wait for the last window; anything else that saves the seat must come now.
    now = [a for a in legal if isinstance(a, Play | Use) and a.card not in rules.instants]
    saves = any(forecast(rules, view, step).after.bands[seat].deck for step in now)
    return "return_left" if saves else None
