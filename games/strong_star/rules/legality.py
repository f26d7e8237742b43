"""What a seat may do, and why not."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from engine.core.rules import Action, Refusal, Seat, refuse
from games.strong_star.content import SLOTS
from games.strong_star.rules.actions import (
    END_TURN,
    PASS,
    READY,
    Attack,
    EndTurn,
    Equip,
    Field,
    Pass,
    Play,
    Ready,
    Use,
)
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.rules.effects import rival_groove
from games.strong_star.rules.state import PLAYING, Band, State

CardsById = Mapping[CardId, Card]
Aim = tuple[Seat | None, CardId | None]
Aims = tuple[Aim, ...]
Enemies = tuple[tuple[Seat, CardId], ...]

_UNAIMED: Final[Aims] = ((None, None),)

# Each action is built once, and so is each list of them: a look-up costs a fifth as much.
_LISTS_KEPT: Final = 4096
_field: Final = lru_cache(_LISTS_KEPT)(Field)
_play: Final = lru_cache(_LISTS_KEPT)(Play)
_attack: Final = lru_cache(_LISTS_KEPT)(Attack)


@lru_cache(_LISTS_KEPT)
def _unaimed(card: CardId) -> Play:
    return _play(card, None, None)


@lru_cache(_LISTS_KEPT)
def _plays(card: CardId, possible: Aims) -> tuple[Play, ...]:
    return tuple(_play(card, *aim) for aim in possible)


@lru_cache(_LISTS_KEPT)
def _uses(card: CardId, possible: Aims) -> tuple[Use, ...]:
    return tuple(Use(card, *aim) for aim in possible)


@lru_cache(_LISTS_KEPT)
def _attacks(card: CardId, strikes: int, enemies: Enemies) -> tuple[Attack, ...]:
    return tuple(_attack(card, strike, *aim) for strike in range(strikes) for aim in enemies)


@lru_cache(_LISTS_KEPT)
def _equips(card: CardId) -> tuple[Equip, ...]:
    return tuple(Equip(card, slot) for slot in range(SLOTS))


def enemy_stars(state: State, seat: Seat) -> Enemies:
    found: Enemies = ()
    for rival in state.rivals(seat):
        for star in state.bands[rival].stars:
            found += ((rival, star.card.id),)
    return found


def aims(cards: CardsById, state: State, seat: Seat, card: Card) -> Aims:
    """Everything that the card could be aimed at now; nothing if it cannot be played."""
    if card.answers and not _has_cue(cards, state, seat, card):
        return ()
    return _choices(state, seat, card)


def _choices(state: State, seat: Seat, card: Card) -> Aims:
    choice = card.choice
    if choice is None:
        return _UNAIMED
    if choice == "enemy":
        return enemy_stars(state, seat)
    if choice == "ally":
        attack = state.attack_on(seat) if card.redirects else None
        found: Aims = ()
        for star in state.bands[seat].stars:
            if attack is None or star.card.id != attack.target:
                found += ((seat, star.card.id),)
        return found
    if choice == "discard":
        return tuple([(seat, discard) for discard in state.bands[seat].returnable()])
    rivals = state.rivals(seat)
    if choice == "opponent":
        return tuple([(rival, None) for rival in rivals])
    return tuple(
        [(rival, gear.card.id) for rival in rivals for gear in state.bands[rival].gear if gear]
    )


def _has_cue(cards: CardsById, state: State, seat: Seat, card: Card) -> bool:
    if card.answers == "attack":
        return state.attack_on(seat) is not None
    return bool(state.stack) and rival_groove(cards, state.stack[-1], seat) is not None


def openings(cards: CardsById, band: Band) -> list[Action]:
    stars = sorted([card for card in band.deck if cards[card].kind == "star"])
    fields: list[Action] = [*map(_field, stars)] if len(band.stars) < SLOTS else []
    return [*fields, READY] if band.stars else fields


def answers(
    cards: CardsById, state: State, seat: Seat, instants: frozenset[CardId]
) -> Sequence[Action]:
    found: list[Action] = [PASS]
    for key in state.bands[seat].hand:
        if key in instants:
            card = cards[key]
            if not card.answers or _has_cue(cards, state, seat, card):
                found += _plays(key, _choices(state, seat, card))
    return found


def moves(cards: CardsById, state: State, seat: Seat) -> list[Action]:
    """What the seat can do in its own turn, while nothing waits."""
    band, playing = state.bands[seat], state.phase == PLAYING
    found: list[Action] = [END_TURN]
    enemies: Enemies = ()
    for key in band.hand:
        card = cards[key]
        kind = card.kind
        if kind == "instant":
            if card.answers:
                continue
        elif not playing:
            continue
        if kind == "equipment":
            found += _equips(key)
        elif kind == "star":
            if len(band.stars) < SLOTS:
                found.append(_unaimed(key))
        elif card.choice == "enemy":
            enemies = enemies or enemy_stars(state, seat)
            found += _plays(key, enemies)
        elif card.choice:
            found += _plays(key, _choices(state, seat, card))
        else:
            found.append(_unaimed(key))
    if playing:
        for gear in band.gear:
            if gear and "use" in gear.card.on and gear.usable:
                found += _uses(gear.card.id, _choices(state, seat, gear.card))
    if state.round > 1 and (playing or band.rush) and (attackers := state.attackers()):
        enemies = enemies or enemy_stars(state, seat)
        for slot in attackers:
            card = band.stars[slot].card
            found += _attacks(card.id, len(card.strikes), enemies)
    return found


def opening_refusal(cards: CardsById, band: Band, action: Action) -> Refusal | None:
    if isinstance(action, Ready):
        return None if band.stars else refuse("no_leader")
    if not isinstance(action, Field):
        return refuse("choose_first")
    if action.card not in band.deck or cards[action.card].kind != "star":
        return refuse("not_a_spare_star")
    return refuse("field_full") if len(band.stars) == SLOTS else None


def move_refusal(cards: CardsById, state: State, seat: Seat, action: Action) -> Refusal | None:
    """Why the seat whose move or answer it is may not do this."""
    band = state.bands[seat]
    if isinstance(action, Pass):
        return None if state.stack else refuse("nothing_to_answer")
    if isinstance(action, Play | Equip):
        if action.card not in band.hand:
            return refuse("not_in_hand")
        return _card_refusal(cards, state, seat, action)
    if state.stack:
        return refuse("instants_only")
    if isinstance(action, Use):
        return _use_refusal(cards, state, seat, action)
    if isinstance(action, Attack):
        return _attack_refusal(state, seat, action)
    return None if isinstance(action, EndTurn) else refuse("already_begun")


def _card_refusal(
    cards: CardsById, state: State, seat: Seat, action: Play | Equip
) -> Refusal | None:
    card = cards[action.card]
    if card.kind != "instant" and (state.stack or state.phase != PLAYING):
        return refuse("instants_only" if state.stack else "attacked_already")
    if isinstance(action, Equip):
        if card.kind != "equipment":
            return refuse("not_equipment")
        return None if action.slot in range(SLOTS) else refuse("needs_slot")
    if card.kind == "equipment":
        return refuse("needs_slot")
    if card.kind == "star" and len(state.bands[seat].stars) == SLOTS:
        return refuse("field_full")
    return _aim_refusal(cards, state, seat, card, (action.owner, action.target))


def _use_refusal(cards: CardsById, state: State, seat: Seat, action: Use) -> Refusal | None:
    band = state.bands[seat]
    slot = band.find_gear(action.card)
    gear = None if slot is None else band.gear[slot]
    if gear is None or "use" not in gear.card.on:
        return refuse("nothing_to_use")
    if state.phase != PLAYING:
        return refuse("attacked_already")
    if not gear.usable:
        return refuse("no_charges" if gear.card.charge else "used_already")
    return _aim_refusal(cards, state, seat, gear.card, (action.owner, action.target))


def _attack_refusal(state: State, seat: Seat, action: Attack) -> Refusal | None:
    band = state.bands[seat]
    slot = band.find(action.card)
    if slot is None or action.strike not in range(len(band.stars[slot].card.strikes)):
        return refuse("no_such_attack")
    if state.round == 1:
        return refuse("first_round")
    if slot not in state.attackers():
        return refuse("star_has_attacked" if band.rush else "one_attack")
    if (action.owner, action.target) not in enemy_stars(state, seat):
        return refuse("aim.enemy")
    return None


def _aim_refusal(
    cards: CardsById, state: State, seat: Seat, card: Card, aim: Aim
) -> Refusal | None:
    possible = aims(cards, state, seat, card)
    if aim in possible:
        return None
    if card.answers and not _has_cue(cards, state, seat, card):
        return refuse(f"answers_{card.answers}")
    if card.redirects:
        return refuse("aim.another_ally")
    if card.choice == "discard" and aim[0] == seat and aim[1] in state.bands[seat].recycled:
        return refuse("returned_already")
    return refuse(f"aim.{card.choice or 'none'}" if possible else f"no_aim.{card.choice}")
