"""What a seat knows of a position, as the inputs of a network.

Cards go by what they do and not by their names, so a mod's new Attack is judged like the others.
"""

from typing import Final

from engine.ai.network import Network, weighed
from engine.core.rules import Seat
from games.space_rush.rules.cards import BLOB, FORCE_FIELD, STRIKE, TARGETING
from games.space_rush.rules.memory import count_unseen
from games.space_rush.rules.rules import RushRules
from games.space_rush.rules.state import DRAWING, LAUNCHING, Position

_SPECIALS: Final = (BLOB, TARGETING, FORCE_FIELD, STRIKE)
_PILE_STAGES: Final = (0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, *[5] * 12, *[6] * 18)
_LATE: Final = 14  # cards in the pile, below which the discards will soon be drawn again
_AMOUNTS: Final = {
    "gaps": 4,
    "rival_gaps": 4,
    "other_gaps": 4,
    "fillers": 1,
    "spares": 1,
    "blobs": 1,
    "rival_blobs": 1,
    "hardness": 24,
    "rival_hardness": 24,
    "supply": 24,
    "rival_supply": 24,
    "pile": 30,
    "discards": 30,
    "pile_share": 12,
    "exposure": 12,
    "thieves_about": 12,
    "cover": 2,
    "bite": 12,
    **{f"rival_{card}": 8 for card in _SPECIALS},
    "strike_to_draw": 8,
    "field_to_draw": 8,
}
_FLAGS: Final = (
    "armed",
    "shielded",
    "loaded",
    "threatened",
    "doomed",
    "rival_threatened",
    "other_threatened",
    "untouchable",
    "rival_untouchable",
    "launching",
    "reshuffled",
    "destroyed_on_top",
    "spy_takes_any",
    "fetch_may_keep",
    "first_strike",
)


def _scarcest(by_copies: list[int], slots: int) -> int:
    """The fewest copies that any of these slots has, up to 3."""
    for copies, scarce in enumerate(by_copies):
        if scarce & slots:
            return copies
    return 3


class Features:
    """The `rival` is the one with the largest team. Shares are in sixteenths."""

    def __init__(self, rules: RushRules, network: Network) -> None:
        self.network, self._rules, self._cards = network, rules, rules.cards
        cards, rank = rules.cards, rules.cards.rank
        self._slots = [rank[slot] for slot in cards.slots]
        self._attacks = [
            (card, rank[card], rank[cards.defence[card]], card in cards.thieves, cards.reach[card])
            for card in cards.reach
        ]
        self._specials = [rank[card] for card in _SPECIALS]
        self._amounts = network.rows("amount", _AMOUNTS)
        self._flags = network.rows("flag", dict.fromkeys(_FLAGS, 1))
        self._race = network.table("gaps, rival's, mover", 6, 6, 3)
        self._race_in_hand = network.table("gaps after the hand, rival's, armed", 5, 4, 2)
        self._crowd = network.table("rivals, other's gaps, wait", 2, 5, 4)
        self._slot = network.table("slot: own, rival's, held, discarded, drawable", 3, 3, 2, 2, 4)
        self._attack = network.table("attack: steals, held, defences, aim, lapse", 2, 2, 4, 2, 2)
        self._defence = network.table("defence: steals, held, attacks, exposed", 2, 3, 4, 2)
        self._discarded = network.table("discarded: steals, defence, system", 2, 2, 2)
        self._special = network.table("special, held, unseen, discarded", 4, 3, 4, 2)
        self._takeable = network.table("takeable: mover, gaps", 3, 4)
        self._stage = network.table("pile", 8)
        self._lack = network.table("lack: rival's, copies about, late", 2, 5, 2)
        self._hit = network.table("hit: steals, scarcest, defences", 2, 4, 3)
        self._weakness = network.table("weakness: steals, scarcest, attacks", 2, 4, 3)

    def inputs(self, at: Position, seat: Seat, may_take: bool = True) -> int:
        """Without `may_take`, it is as if the top discard were no use to the seat that moves."""
        cards, rules, teams, blobs = self._cards, self._rules, at.teams, at.blobs
        seats, full, pile = len(teams), cards.full, at.deck_size
        held = cards.counts(cards.tally(at.hands[seat]))
        binned = cards.counts(cards.tally(at.discard))
        left, drawable = count_unseen(cards, at, seat)
        share = 16 * pile // max(1, sum(drawable))
        order = [(at.turn + step) % seats for step in range(seats)]
        living = [other for other in order if other not in at.out]
        ranked = sorted(
            [((full ^ teams[s]).bit_count(), n) for n, s in enumerate(living) if s != seat]
        )
        rival_gaps, rival, rivals = ranked[0][0], living[ranked[0][1]], len(ranked)
        own, own_blobs, theirs, their_blobs = teams[seat], blobs[seat], teams[rival], blobs[rival]
        gaps = (full ^ own).bit_count()
        mover = 0 if at.turn == seat else 1 if at.turn == rival else 2

        total = self._race[(min(gaps, 5) * 6 + min(rival_gaps, 5)) * 3 + mover]
        total += self._stage[_PILE_STAGES[pile] if pile < len(_PILE_STAGES) else 7]
        if rivals > 1:
            total += self._crowd[((rivals - 2) * 5 + min(ranked[1][0], 4)) * 4 + living.index(seat)]

        ready = spares = fetchable = hardness = their_hardness = supply = their_supply = 0
        bit, late = 1, int(pile < _LATE)
        scarce, unbacked = [0, 0, 0], [0, 0, 0]  # the slots with 0, 1 and 2 copies to draw
        for kind in self._slots:
            mine = 0 if not own & bit else 1 if own_blobs & bit else 2
            rivals_own = 0 if not theirs & bit else 1 if their_blobs & bit else 2
            in_hand, discarded, copies = min(held[kind], 1), min(binned[kind], 1), drawable[kind]
            case = ((mine * 3 + rivals_own) * 2 + in_hand) * 2 + discarded
            total += self._slot[case * 4 + min(copies, 3)]
            spares += held[kind]
            about = min(left[kind] + binned[kind], 4)
            if copies < 3:
                scarce[copies] |= bit
                unbacked[copies] |= 0 if in_hand else bit
            if mine < 2 and gaps:
                if in_hand:
                    ready += 1
                else:
                    total += self._lack[about * 2 + late]
                    fetchable += discarded
                    hardness += 256 // (16 + copies * share)
                    supply += copies * share
            if rivals_own < 2 and rival_gaps:
                total += self._lack[(5 + about) * 2 + late]
                their_hardness += 256 // (16 + copies * share)
                their_supply += copies * share
            bit *= 2

        blob, system, field, strike = self._specials
        systems = min(held[system], 1)
        exposure = thieves = cover = bite = 0
        for card, attack, defence, steals, reach in self._attacks:
            # The copies that one rival holds, on average.
            about = (16 * left[attack] - share * drawable[attack]) // rivals
            guards = (16 * left[defence] - share * drawable[defence]) // rivals
            if count := held[attack]:
                aim = theirs & reach & (rules.loot(at, seat, rival) if steals else full)
                lapse = at.turns - at.lapses.get((rival, card), -99) <= 3 * seats
                case = ((steals * 2 + min(count - 1, 1)) * 4 + min(left[defence], 3)) * 2
                total += self._attack[(case + bool(aim)) * 2 + lapse]
                if aim:
                    bite += max(16 - guards, 4)
                    case = (steals * 4 + _scarcest(scarce, aim)) * 3 + min((guards + 7) // 8, 2)
                    total += self._hit[case]
            case = (steals * 3 + min(held[defence], 2)) * 4 + min(left[attack], 3)
            total += self._defence[case * 2 + bool(own & reach)]
            if binned[attack]:
                total += self._discarded[steals * 4 + systems]
            if binned[defence]:
                total += self._discarded[steals * 4 + 2 + systems]
            if held[defence] or (systems and binned[defence]):
                cover += 1
            else:
                exposure += about
                thieves += about * steals
                case = (steals * 4 + _scarcest(unbacked, own & reach)) * 3 + min(left[attack], 2)
                total += self._weakness[case]

        in_hands = []
        for place, kind in enumerate(self._specials):
            case = (place * 3 + min(held[kind], 2)) * 4 + min(left[kind], 3)
            total += self._special[case * 2 + min(binned[kind], 1)]
            in_hands.append((16 * left[kind] - share * drawable[kind]) // rivals)

        takes = may_take and at.phase == DRAWING and rules.legality.can_take(at, at.turn)
        if takes:
            total += self._takeable[mover * 4 + min((full ^ teams[at.turn]).bit_count(), 4) - 1]
        fillers = ready + held[blob] + min(held[system], fetchable + binned[blob])
        fillers = min(gaps, fillers + int(takes and not mover))
        armed = bool(held[strike] or (systems and binned[strike]))
        shielded = bool(held[field] or (systems and binned[field]))
        total += self._race_in_hand[(min(gaps - fillers, 4) * 4 + min(rival_gaps, 3)) * 2 + armed]
        draws = max(pile, 3)
        amounts = [
            gaps,
            rival_gaps,
            ranked[1][0] if rivals > 1 else 0,
            fillers,
            spares - ready,
            own_blobs.bit_count(),
            their_blobs.bit_count(),
            hardness,
            their_hardness,
            min(4 * supply // draws, 64),
            min(4 * their_supply // draws, 64),
            min(pile, 80),
            min(len(at.discard), 80),
            share,
            exposure,
            thieves,
            cover,
            bite,
            *in_hands,
            0 if armed else 4 * drawable[strike] * share // draws,
            0 if shielded else 4 * drawable[field] * share // draws,
        ]
        in_peril = [other for other in at.threatened if teams[other] != full]
        flags = [
            armed,
            shielded,
            armed and fillers == gaps <= 1,
            seat in in_peril,
            seat in in_peril and not shielded and not gaps == fillers == 1,
            rival in in_peril,
            len(in_peril) > (seat in in_peril) + (rival in in_peril),
            seat in at.strikers,
            rival in at.strikers,
            at.phase == LAUNCHING,
            bool(at.reshuffled),
            rules.victim_on_top,
            rules.steals_any,
            rules.may_keep,
            rules.first_strike_wins,
        ]
        for place, flag in enumerate(flags):
            if flag:
                total += self._flags[place]
        return total + weighed(self._amounts, amounts)


class Hands:
    """The inputs by which a third network guesses whether a rival holds a kind of card.

    Good cards stay in hands and poor ones do not, which counting alone cannot tell.
    """

    def __init__(self, rules: RushRules, network: Network) -> None:
        self.network, self._cards = network, rules.cards
        roles = len(_SPECIALS) + 6
        self._role = network.table("role, drawable, certain", roles, 4, 2)
        self._stage = network.table("pile, reshuffled", 8, 2)
        self._lapse = network.table("rounds since a lapse", 8)
        self._gaps, self._rivals = network.table("gaps", 6), network.table("rivals", 3)
        self._share = network.row("share in hands", 8)

    def inputs(self, at: Position, seat: Seat, rival: Seat) -> dict[str, int]:
        """For each kind of which the seat cannot see every copy."""
        cards, pile, seats = self._cards, at.deck_size, len(at.teams)
        left, drawable = count_unseen(cards, at, seat)
        needs = cards.needs(at.teams[rival], at.blobs[rival])
        stage = _PILE_STAGES[pile] if pile < len(_PILE_STAGES) else 7
        common = self._stage[2 * stage + bool(at.reshuffled)]
        common += self._gaps[min((cards.full ^ at.teams[rival]).bit_count(), 5)]
        common += self._rivals[seats - len(at.out) - 2]
        common += self._share * (16 - 16 * pile // max(1, sum(drawable)))
        found = {}
        for card, kind in cards.rank.items():
            if not left[kind]:
                continue
            total = common
            if card in cards.bit:
                role = int(bool(cards.bit[card] & needs))
            elif card in cards.reach:
                role = 2 + (card in cards.thieves)
            elif card in cards.stops:
                attacks = cards.stops[card]
                role = 4 + (not cards.thieves.isdisjoint(attacks))
                lapse = max(
                    [at.lapses.get((rival, attack), -99) for attack in attacks], default=-99
                )
                total += self._lapse[min((at.turns - lapse) // seats, 7)]
            else:
                role = 6 + _SPECIALS.index(card)
            case = (role * 4 + min(drawable[kind], 3)) * 2 + (left[kind] > drawable[kind])
            found[card] = total + self._role[case]
        return found
