"""What an action would come to, worked out from a view: for previews, warnings and hints."""

from typing import NamedTuple

from engine.core.chance import Rng
from engine.core.rules import Action, Seat
from games.strong_star.actions import END_TURN, PASS, Attack
from games.strong_star.cards import CardId, Effect
from games.strong_star.rules import StarRules
from games.strong_star.state import OVER, State, View, attack_damage

_PLACES = tuple[Seat, CardId]


class Change(NamedTuple):
    """A Star's Remaining Health before and after; 0 if it falls."""

    before: int
    after: int


class Forecast(NamedTuple):
    """The table as it would be if nobody answered."""

    changes: dict[_PLACES, Change]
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
    after = rules.unanswered(rules.imagine(view, rng), view.viewer, action, rng)
    changes = {}
    for seat, (old, new) in enumerate(zip(table.bands, after.bands, strict=True)):
        left = dict(zip((star.card.id for star in new.stars), new.remaining(), strict=True))
        for star, before in zip(old.stars, old.remaining(), strict=True):
            if (now := left.get(star.card.id, 0)) != before:
                changes[seat, star.card.id] = Change(before, now)
    return Forecast(changes, after.losers[len(table.losers) :], after)


def attack_sum(table: State, seat: Seat, attack: Attack) -> AttackSum | None:
    """None if either Star has left the field."""
    band, foe = table.bands[seat], table.bands[attack.seat]
    slot, foe_slot = band.find(attack.card), foe.find(attack.target)
    if slot is None or foe_slot is None:
        return None
    strike = band.stars[slot].card.strikes[attack.strike]
    boosts, guards = band.strike_modifiers(slot, strike), foe.modifiers(foe_slot)
    pierces = any(effect.do == "pierce" for effect in boosts)
    terms = [Term(effect, seat) for effect in boosts if effect.do == "boost"]
    terms += [Term(e, attack.seat, pierces and not e.leader) for e in guards if e.do == "guard"]
    return AttackSum(strike.damage, terms, attack_damage(strike.damage, boosts, guards))


def in_peril(rules: StarRules, view: View) -> bool:
    """Whether the viewer, who is asked for an answer, could be out before it is asked again.

    What waits may be harmless and the viewer still in peril: this is its last window before a
    draw from an empty deck, or before the rest of an Adrenaline Rush.
    """
    table, seat = view.table, view.viewer
    if seat in forecast(rules, view, PASS).out:
        return True
    attacked = table.attack_on(seat) is not None
    return attacked and table.bands[table.turn].rush and bool(table.attackers())


def wastes_last_turn(view: View, action: Action) -> bool:
    """Whether the action ends a turn with attacks unmade, when the next draw puts the seat out."""
    table = view.table
    doomed = table.phase != OVER and not table.bands[table.turn].deck
    return action == END_TURN and doomed and bool(table.attackers())
