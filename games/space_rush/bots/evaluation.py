"""A seat's chance to win, from what it knows: a logistic model over these measures."""

import math
from operator import mul
from typing import Final

from engine.core.rules import Seat
from games.space_rush.bots.weights import FIT
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING, Slots
from games.space_rush.rules.memory import Unseen
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import DRAWING, Position

Measures = dict[str, float]

_STAGE_BY_GAPS: Final = (0, 1, 2, 3, 3, *[4] * 20)
_WEIGHTS: Final = [
    [{name: (a[own] + b[rival]) / 100 for name, (a, b) in FIT.items()} for rival in range(5)]
    for own in range(5)
]


def chance_to_win(rules: RushRules, at: Position, seat: Seat) -> float:
    outlook = _Outlook(rules, at, seat)
    weights = _WEIGHTS[_STAGE_BY_GAPS[outlook.gaps]][_STAGE_BY_GAPS[outlook.rival_gaps]]
    odds = 0.0
    for part in (outlook.standing(), outlook.hand(), outlook.supply(), outlook.strikes()):
        odds += sum(map(mul, map(weights.__getitem__, part), part.values()))
    return 1 / (1 + math.exp(-max(-12, min(12, odds))))


class _Outlook:
    """The `rival` is the one with the largest team."""

    def __init__(self, rules: RushRules, at: Position, seat: Seat) -> None:
        cards, hand = rules.cards, at.hands[seat]
        self._rules, self._cards, self._at, self._seat, self._hand = rules, cards, at, seat, hand
        self._unseen = Unseen(cards, at, seat)
        self._rivals = rules.living(at)
        self._rivals.remove(seat)
        sizes = list(map(int.bit_count, at.teams))
        self._rival = rival = max(self._rivals, key=sizes.__getitem__)
        self.gaps, self.rival_gaps = len(cards.slots) - sizes[seat], len(cards.slots) - sizes[rival]

        needs = cards.needs(at.teams[seat], at.blobs[seat])
        self._rival_needs = cards.needs(at.teams[rival], at.blobs[rival])
        self._discard = set(at.discard)
        self._held = sum(map(cards.bit.__getitem__, cards.bit.keys() & hand))
        self._discarded = sum(map(cards.bit.__getitem__, cards.bit.keys() & self._discard))
        self._lacking = needs & ~self._held
        self._ready = (needs & self._held).bit_count()
        fetchable = (self._lacking & self._discarded).bit_count() + (BLOB in self._discard)
        self._fetches = min(hand.count(TARGETING), fetchable)
        self._fillers = min(self.gaps, self._ready + hand.count(BLOB) + self._fetches)
        self._takes = at.phase == DRAWING and rules.legality.can_take(at, at.turn)
        self._per_draw = 3 / max(at.deck_size, 3)

    def standing(self) -> Measures:
        at, seat, rival, slots = self._at, self._seat, self._rival, len(self._cards.slots)
        others = [at.teams[other].bit_count() / slots for other in self._rivals if other != rival]
        return {
            "constant": 1,
            "gaps": max(0, self.gaps - 3) / 3,
            "rival_gaps": max(0, self.rival_gaps - 3) / 3,
            "other_rivals": math.log(len(self._rivals)),
            "their_teams": sum([size**3 for size in others]),
            "to_move": at.turn == seat,
            "rival_full": self.rival_gaps == 0,
            "rival_one_short": self.rival_gaps == 1,
            "blobs_played": at.blobs[seat].bit_count(),
            "rival_blobs": at.blobs[rival].bit_count(),
            "gift": self._takes and at.turn != seat and (1 if at.turn == rival else 0.4),
            "windfall": self._takes and at.turn == seat,
        }

    def hand(self) -> Measures:
        cards, at, hand, unseen = self._cards, self._at, self._hand, self._unseen
        team_cards = thieves = thief_fills = destroyers = aims = defences = 0
        for card in hand:
            if card in cards.bit:
                team_cards += 1
            elif card in cards.thieves:
                exposed, loot = self._rules.legality.exposed, self._rules.loot
                thieves += 1
                thief_fills += any(
                    exposed(at, self._seat, card, other) & loot(at, self._seat, other)
                    for other in self._rivals
                )
            elif card in cards.reach:
                destroyers += 1
                aims |= at.teams[self._rival] & cards.reach[card]
            elif card in cards.stops:
                defences += 1
        guard = exposure = menace = 0.0
        for attack, defence in cards.defence.items():
            held = unseen.in_hand(attack)
            menace += held
            if defence in hand:
                guard += unseen.left[attack] / 4
            else:
                exposure += held
        return {
            "ready": self._ready,
            "fillers": self._fillers,
            "covered": 0 < self.gaps == self._fillers,
            "spares": team_cards - self._ready,
            "withheld": (self._held & self._rival_needs).bit_count(),
            "blobs_held": hand.count(BLOB),
            "systems": hand.count(TARGETING),
            "system_fills": self._fetches,
            "thieves": thieves,
            "thief_fills": min(thief_fills, self.gaps),
            "destroyers": destroyers,
            "destroyer_aims": aims > 0,
            "defences": defences,
            "guard": guard,
            "exposure": exposure,
            "rival_menace": menace,
        }

    def supply(self) -> Measures:
        hard_gaps, supply = self._supply_of(self._lacking)
        rival_hard_gaps, rival_supply = self._supply_of(self._rival_needs)
        return {
            "hard_gaps": hard_gaps,
            "supply": supply,
            "rival_hard_gaps": rival_hard_gaps,
            "rival_supply": rival_supply,
            "gaps_discarded": min(2, (self._lacking & self._discarded).bit_count()),
            "rival_gaps_discarded": min(2, (self._rival_needs & self._discarded).bit_count()),
            "reshuffle_near": self._per_draw * (hard_gaps - rival_hard_gaps),
        }

    def strikes(self) -> Measures:
        at, seat, hand, unseen, discard = (
            self._at,
            self._seat,
            self._hand,
            self._unseen,
            self._discard,
        )
        shielded = FORCE_FIELD in hand or (TARGETING in hand and FORCE_FIELD in discard)
        armed = STRIKE in hand or (TARGETING in hand and STRIKE in discard)
        rival_fetches = unseen.in_hand(TARGETING) * (FORCE_FIELD in discard)
        rival_shielded = 1 - (1 - unseen.in_hand(FORCE_FIELD)) * (1 - rival_fetches)
        doomed = [other for other in at.threatened if at.teams[other] != self._cards.full]
        completes = self.gaps == 1 and (self._fillers or (self._takes and at.turn == seat))
        return {
            "fields": hand.count(FORCE_FIELD),
            "shielded": shielded,
            "strikes": hand.count(STRIKE),
            "armed": armed,
            "armed_in_range": armed and self.rival_gaps > 0,
            "loaded": armed and self._fillers == self.gaps <= 1,
            "strikes_to_draw": 0 if armed else unseen.in_pile(STRIKE) * self._per_draw,
            "rival_armed": 0 if shielded else unseen.in_hand(STRIKE),
            "rival_shielded": rival_shielded,
            "field_discarded": FORCE_FIELD in discard,
            "strike_discarded": STRIKE in discard,
            "threatened": seat in doomed,
            "doomed": 3 * (seat in doomed and not shielded and not completes),
            "rival_doomed": 2 * (self._rival in doomed),
            "rival_doomed_shielded": 2 * (self._rival in doomed) * rival_shielded,
            "others_doomed": len(doomed) - (seat in doomed) - (self._rival in doomed),
            "untouchable": seat in at.strikers,
        }

    def _supply_of(self, slots: Slots) -> tuple[float, float]:
        """How hard these slots are to fill, and how likely the next draws are to fill one."""
        drawable, share = self._unseen.drawable, self._unseen.pile_share
        hardness = copies = 0.0
        for slot in self._cards.among(slots):
            in_pile = drawable[slot] * share
            hardness += 1 / (1 + in_pile)
            copies += in_pile
        return hardness, min(2, copies * self._per_draw)
