"""Looks for a way to knock the last rival out in this turn."""

from typing import Final

from engine.core.chance import Rng
from engine.core.rules import Action, Seat
from games.strong_star.bots.evaluation import foreseen
from games.strong_star.bots.prices import prices_of
from games.strong_star.rules.actions import END_TURN, Attack, Equip, Play, Use
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import OVER, PLAYING, State, attack_damage

_WIDTH: Final = 3  # lines that are followed at once
_LAST_CHANCE_WIDTH: Final = 12
_DEPTH: Final = 16


def lethal_line(rules: StarRules, state: State, seat: Seat, rng: Rng) -> tuple[Action, ...]:
    """Actions that win if nobody answers, or none. It is quick, and misses some long lines."""
    return _search(rules, state, seat, rng, thorough=False)


def last_chance(rules: StarRules, state: State, seat: Seat, rng: Rng) -> tuple[Action, ...]:
    """The same, but in a Rush it looks much harder, since there may be no other turn.

    A line may then end the turn, with the rival too hurt to put off a fatal draw.
    """
    line = lethal_line(rules, state, seat, rng)
    if line or not state.bands[seat].rush:
        return line
    return _search(rules, state, seat, rng, thorough=True)


def _search(
    rules: StarRules, state: State, seat: Seat, rng: Rng, *, thorough: bool
) -> tuple[Action, ...]:
    rivals = state.rivals(seat)
    if len(rivals) > 1:
        return ()
    rival, frontier = rivals[0], [(0.0, state, tuple[Action, ...]())]
    width = _LAST_CHANCE_WIDTH if thorough else _WIDTH
    for _ in range(_DEPTH):
        reached: dict[float, tuple[float, State, tuple[Action, ...]]] = {}
        for _, before, line in frontier:
            if not thorough and _reach(rules, before, seat) < sum(before.bands[rival].remaining()):
                continue
            must_draw = thorough and not before.bands[rival].deck
            if must_draw and foreseen(rules, before, seat, END_TURN, rng).bands[rival].out:
                return (*line, END_TURN)
            for action in _worth_trying(rules, before, seat):
                after = rules.unanswered(before, seat, action, rng)
                if after.bands[seat].out:
                    continue
                if after.phase == OVER:
                    return (*line, action)
                # Lines of equal promise are nearly always the same cards in another order.
                promise = _promise(rules, after, seat, rival)
                reached.setdefault(promise, (promise, after, (*line, action)))
        frontier = [reached[promise] for promise in sorted(reached, reverse=True)[:width]]
    return ()


def _worth_trying(rules: StarRules, state: State, seat: Seat) -> list[Action]:
    prices = prices_of(rules)
    band = state.bands[seat]
    found: list[Action] = []
    triggered = bool(band.triggered("groove") or band.triggered("equip"))
    for action in rules.legal(state, seat):
        if not isinstance(action, Play | Equip | Use | Attack):
            continue
        key = action.card
        plain = isinstance(action, Attack | Equip) or rules.cards[key].kind == "star"
        if plain or triggered or prices.reach[key] or key in prices.drawers:
            found.append(action)
    return found


def _attacks(state: State, seat: Seat, rival: Seat | None) -> list[int]:
    """The most that each Star that may attack deals to the rival's leader, or with no guard."""
    band = state.bands[seat]
    guards = [] if rival is None else state.bands[rival].modifiers(0)
    return [
        max(
            attack_damage(strike.damage, band.strike_modifiers(slot, strike), guards)
            + sum([2 * effect.n for effect in strike.after if effect.do == "damage"])
            for strike in band.stars[slot].card.strikes
        )
        for slot in state.attackers()
    ]


def _stored(rules: StarRules, state: State, seat: Seat) -> float:
    """The damage that waits in the hand and in Equipment."""
    band, prices = state.bands[seat], prices_of(rules)
    if state.phase != PLAYING:
        return sum([prices.reach[card] for card in band.hand if card in rules.instants])
    total = float(sum([prices.reach[card] for card in band.hand]))
    for gear in band.gear:
        if gear:
            uses = (gear.charges or 1) * gear.usable
            total += max(prices.use[gear.card.id], 0) * uses + prices.replaced[gear.card.id]
    return total


def _reach(rules: StarRules, state: State, seat: Seat) -> float:
    """More than the seat can deal in this turn, so that hopeless lines are not searched."""
    band, prices = state.bands[seat], prices_of(rules)
    attacks, total = _attacks(state, seat, None), _stored(rules, state, seat)
    ready = [gear.card.id for gear in band.gear if gear and gear.usable]
    draws = len(prices.drawers.intersection((*band.hand, *ready)))
    draws += any(e.do == "draw" for s in band.stars for k in s.card.strikes for e in k.after)
    if band.rush or draws >= len(band.deck):
        total += sum(attacks) + (0 if band.rush else 6)
        total += 4 * sum([rules.cards[card].kind == "star" for card in band.hand])
    else:
        total += max(attacks, default=0) + 2 * draws
    if any(effect.do == "damage" for effect in band.stars[0].card.effects):
        total += len(band.hand)
    return total


def _promise(rules: StarRules, state: State, seat: Seat, rival: Seat) -> float:
    band, attacks = state.bands[seat], _attacks(state, seat, rival)
    coming = sum(attacks) if band.rush else max(attacks, default=0)
    left = state.bands[rival].remaining()
    return coming + 0.6 * _stored(rules, state, seat) - sum(left) - len(left) / 4 - len(band.deck)
