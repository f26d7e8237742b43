"""Sets up a position, so that a test can be a short story."""

from games.space_rush.rules.state import ACTING
from tests.support import frames_of, match_of

SLOTS = (
    *("president", "general", "rocket_scientist", "pilot", "fighter_pilot"),
    *("command_center", "space_station", "fuel_depot", "shuttle", "fighter_ship"),
)
NINE = SLOTS[:-1]  # lacks the Fighter Ship
FILLER = ("secret_service", "engineer", "double_agent", *SLOTS)


def arrange(match, hands=(), teams=(), discard=(), top=(), drawn=True):
    """Seat 0 is to act. `blob:pilot` is a Blob in that slot; `top` is drawn first to last.

    Hands are filled up with cards that none of the listed Attacks or teams has a use for.
    """
    rules, state = match.rules, match.state
    seats, left = range(rules.terms.seats), dict(rules.cards.copies)
    hands = [list(hands[seat]) if seat < len(hands) else [] for seat in seats]
    for seat, team in enumerate(teams):
        for entry in team:
            card, _, slot = entry.partition(":")
            state.teams[seat] |= rules.cards.bit[slot or card]
            state.blobs[seat] |= rules.cards.bit[slot] if slot else 0
            left[card] -= 1
    for card in (*discard, *top, *(card for hand in hands for card in hand)):
        left[card] -= 1
    assert min(left.values()) >= 0
    answers = {rules.cards.defence.get(card) for card in (*hands[0], *discard)}
    for seat, hand in enumerate(hands):
        while len(hand) < rules.deck.hand + (drawn and seat == 0):
            hand.append(next(card for card in FILLER if left[card] and card not in answers))
            left[hand[-1]] -= 1
    state.hands[:] = map(tuple, hands)
    state.deck[:] = [card for card, count in left.items() for _ in range(count)] + [*top][::-1]
    state.discard = tuple(discard)
    state.phase = ACTING if drawn else state.phase
    return match


def stage(seats=2, options=None, **position):
    return arrange(match_of("space-rush", seats, **options or {}), **position)


def play(match, *steps):
    for step in steps:
        (seat,) = match.waiting()
        assert match.submit(seat, (step,)) is None, step


def why_not(match, *steps):
    refusal = match.refusal(match.waiting()[0], steps)
    return refusal and refusal.reason


def idle(match, turns=1):
    """Draw and throw away the same card."""
    for _ in range(turns):
        (seat,) = match.waiting()
        if match.state.phase != ACTING:
            play(match, match.legal(seat)[0])
        play(match, match.rules.legality.discard[match.state.hands[seat][-1]])


def team_of(match, seat):
    held = {slot: match.rules.occupant(match.state, seat, slot) for slot in match.rules.cards.slots}
    return {slot if card == slot else f"blob:{slot}" for slot, card in held.items() if card}


def listen(match, viewer):
    return frames_of(match, viewer)
