"""What the contract suite needs to know about Strong Star."""

from collections import Counter
from itertools import product

from games.strong_star.rules.actions import END_TURN, PASS, READY, Attack, Equip, Field, Play, Use
from games.strong_star.rules.state import CHOOSING, Star


def census(rules, state):
    cards = Counter()
    for seat, band in enumerate(state.bands):
        fielded = [piece.card.id for piece in (*band.stars, *band.gear) if piece]
        cards.update((seat, card) for card in (*band.deck, *band.hand, *band.discard, *fielded))
    cards.update((p.seat, p.action.card) for p in state.stack if isinstance(p.action, Play | Equip))
    return cards


def candidates(rules, state, seat):
    band = state.bands[seat]
    fielded = [piece.card.id for piece in (*band.stars, *band.gear) if piece]
    cards = [*band.hand, *fielded, *band.deck[:1], "no_such_card"]
    found = [READY, END_TURN, PASS, *map(Field, (*band.deck, *cards))]
    found += [Equip(card, slot) for card in cards for slot in (-1, 0, 2, 3)]
    aims = [(None, None), (-1, None), (9, fielded[0] if fielded else None)]
    if seat in rules.to_act(state):
        for owner, other in enumerate(state.bands):
            pieces = [piece.card.id for piece in (*other.stars, *other.gear) if piece]
            aims += [(owner, target) for target in (None, *pieces, *other.discard[-2:])]
    for card, aim in product(cards, aims):
        found += [Play(card, *aim), Use(card, *aim)]
    stars = [star.card.id for star in band.stars] + cards[-1:]
    return found + [Attack(s, n, *aim) for s, n, aim in product(stars, (-1, 0, 1, 2), aims)]


def scramble(rules, state, viewer, rng):
    for seat, band in enumerate(state.bands):
        deck = list(band.deck)
        if seat != viewer and state.phase == CHOOSING and band.stars:
            deck += [star.card.id for star in band.stars]
            rng.mix(deck)
            leader = next(card for card in deck if rules.cards[card].kind == "star")
            deck.remove(leader)
            band.stars = (Star(rules.cards[leader]),)
        elif seat != viewer:
            loose = [card for card in band.hand + band.deck if card not in band.sunk + band.shown]
            rng.mix(loose)
            split = len(band.hand) - len(band.shown)
            band.hand, deck = (*band.shown, *loose[:split]), [*band.sunk, *loose[split:]]
        rng.mix(deck)
        band.deck = tuple(deck)
