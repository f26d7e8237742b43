"""Every reason that the coach gives is true, as playing both moves through the rules shows."""

from collections import Counter
from operator import sub

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.review.coach import whole_move
from engine.ai.review.decisions import Trail
from engine.core.chance import Rng
from engine.core.match import Match
from games.astral_war.rules.flight import fly
from games.astral_war.rules.loadings import loadings
from games.astral_war.rules.plans import Planner
from games.push.rules.actions import DRAW
from games.push.rules.events import Busted
from games.space_rush.rules.actions import PASS, TAKE, Attack
from games.space_rush.rules.cards import STRIKE
from games.strong_star.rules import actions as star
from games.strong_star.rules.preview import short_of_the_draw
from tests.support import edition_of, setup_of


class Play:
    """A decision in one imagined world."""

    def __init__(self, words, view, seat):
        self.words, self.rules, self.view, self.seat = words, words.rules, view, seat
        self.state = self.rules.imagine(view, Rng("world"))

    def after(self, move, state=None, seat=None, tell=None):
        state = (state or self.state).copy()
        for step in move:
            self.rules.apply(state, self.seat if seat is None else seat, step, Rng("dice"), tell)
        return state


def push_is_true(play, key, facts, better, worse):
    rules, seat, points = play.rules, play.seat, play.rules.points

    def risk(state):
        busts = 0
        for card, copies in Counter(state.deck).items():
            stacked, heard = state.copy(), []
            stacked.deck.append(stacked.deck.pop(stacked.deck.index(card)))
            play.after([DRAW], stacked, tell=heard.append)
            busts += copies * any(isinstance(event, Busted) for event in heard)
        return round(100 * (busts / max(len(state.deck), 1)))

    def sums(state, rolls=True):
        return [points(pile) for pile in state.columns if rolls or rules.roll not in pile]

    def ahead(state):
        scores = [
            points(bench + bank) for bench, bank in zip(state.benches, state.banks, strict=True)
        ]
        return scores.pop(seat) - max(scores)

    def banked(move):
        return points(play.after(move).banks[seat]) - points(play.state.banks[seat])

    now, n, other = play.state, facts.get("n"), facts.get("other")
    good, bad = play.after(better), play.after(worse)
    if key.startswith("take"):
        mine, theirs = (now.columns[move[0].column] for move in (better, worse))
        if key == "take_safe":
            return rules.roll in theirs and rules.roll not in mine and n > 0
        return (points(mine), points(theirs)) == (n, other) and n - facts.get("cost", 0) >= other
    return {
        "stop": lambda: risk(now) == facts["risk"] > 0 and n in sums(now),
        "stop_lead": lambda: (
            len(now.deck) == n
            and any(
                ahead(now) + own - max([0, *sums(now)[:at], *sums(now)[at + 1 :]]) == facts["lead"]
                for at, own in enumerate(sums(now))
            )
        ),
        "draw_behind": lambda: -facts["behind"] == ahead(now) + max([0, *sums(now)]) < 0,
        "push_behind": lambda: -facts["behind"] == ahead(now) == ahead(bad) < 0,
        "no_rolls": lambda: banked(worse) == n and rules.roll not in now.deck,
        "stop_ahead": lambda: n in sums(now, False) and n > facts["left"],
        "draw": lambda: risk(now) == facts["risk"] and n in sums(now),
        "draw_free": lambda: risk(now) == 0 and n in [0, *sums(now)],
        "bank": lambda: banked(better) == facts["points"] and now.deck.count(rules.roll) == n > 0,
        "bank_more": lambda: banked(better) == n > other == banked(worse),
        "push": lambda: banked(worse) == n,
        "place_clean": lambda: n in sums(good, False) and sums(bad) != sums(bad, False),
        "place_own": lambda: n in sums(good, False) and other in sums(bad) and n > other,
        "place_left": lambda: n in [0, *sums(good, False)] and n < other in sums(bad, False),
        "place_risk": lambda: risk(good) == facts["risk"] < other == risk(bad),
        "place_fits": lambda: other < n <= len(now.deck),
    }[key]()


def rush_is_true(play, key, facts, better, worse):
    rules, seat, now, n = play.rules, play.seat, play.state, facts.get("n")
    named = {play.words.name(card): card for card in rules.cards.kinds}
    card, hand = named.get(facts.get("card")), now.hands[seat]

    def settled(move):
        """Nobody defends, and a Blob takes the first slot."""
        state = play.after(move)
        if isinstance(move[-1], Attack):
            state = play.after([PASS], state, move[-1].target)
        while state.phase == 3 and rules.to_act(state) == (seat,):
            state = play.after(rules.legal(state, seat)[:1], state)
        return state

    def size(state, of=seat):
        return state.teams[of].bit_count()

    def in_circulation(kind):
        piles = now.deck, now.discard, *(held for s, held in enumerate(now.hands) if s != seat)
        return sum(pile.count(kind) for pile in piles)

    good, bad, other = settled(better), settled(worse), named.get(facts.get("other"))
    whose = play.words.names.index(facts["whose"]) if "whose" in facts else None
    exposed = sum(now.teams[s] != rules.cards.full for s in rules.living(now) if s != seat)
    if key.startswith("keep") or key == "twin":
        gone = card not in play.after(worse[:1]).hands[seat][: len(hand) - 1]
        return hand.count(card) == 1 and gone and (card in good.hands[seat] or seat in good.out)
    return {
        "saves": lambda: seat not in good.out and seat in now.threatened and size(bad) < 10,
        "may_save": lambda: good.teams[seat] == rules.cards.full,
        "draw_to_save": lambda: seat in bad.out,
        "defend": lambda: size(good) == size(now) > size(bad),
        "spare": lambda: card in good.hands[seat],
        "strike": lambda: seat in good.strikers and exposed == n > 0,
        "hold_fire": lambda: worse[-1].card == STRIKE and not exposed,
        "gift": lambda: (
            size(now, whose) == n
            and (seat in bad.out or not rules.to_act(bad) or TAKE in rules.legal(bad, whose))
        ),
        "draw": lambda: bad.turn != seat or bad.phase > 1 or seat in bad.out,
        "take": lambda: seat in good.out or size(good) == n == size(now) + 1,
        "grow": lambda: seat in good.out or size(good) == n > size(bad),
        "scarce": lambda: now.deck.count(card) <= n < facts["more"],
        "aim": lambda: now.deck.count(card) <= n < facts["more"],
        "steal_blob": lambda: seat in good.out or good.blobs[seat] > now.blobs[seat],
        "aim_rare": lambda: in_circulation(card) == n < in_circulation(other) == facts["more"],
        "aim_past": lambda: bad.blobs[worse[-1].target] < now.blobs[worse[-1].target],
        "undone": lambda: bad.discard[-1] == card,
        "plenty": lambda: hand.count(card) == facts["more"] > n == hand.count(other),
        "steal": lambda: (
            size(good, whose) < size(now, whose) and (seat in good.out or size(good) > size(now))
        ),
        "attack": lambda: size(good, whose) < n == size(bad, whose),
        "leader": lambda: size(now, better[-1].target) == n > size(now, worse[-1].target),
    }[key]()


def astral_is_true(play, key, facts, better, worse):
    view, seat, game_map = play.view, play.seat, play.rules.game_map
    n, other = facts.get("n"), facts.get("other")

    def flown(move, answer=(None, None)):
        owners, amounts = list(view.owners), list(view.amounts)
        for pair in zip(play.after(move[:-1]).desks[seat].orders.plan, answer, strict=True):
            if any(fly(owners, amounts, pair[::-1] if seat else pair, game_map)):
                break
        return [
            {s: amounts[s] for s, o in enumerate(owners) if o == side} for side in (seat, 1 - seat)
        ]

    def can_fall(move):
        rival = Planner(game_map, view.owners, view.amounts, 1 - seat, view.shown[1 - seat] or None)
        plans = [(a, b) for a in rival.firsts for b in (None, *rival.seconds(a))]
        boards = (flown(move, plan) for plan in plans)
        return any(game_map.planets[seat] in theirs and goal in theirs for _, theirs in boards)

    def income(held):
        return max((game_map.incomes[site] for site in held), default=0)

    def at_worst(move, count):
        rival = Planner(game_map, view.owners, view.amounts, 1 - seat)
        plans = [(a, b) for a in rival.firsts for b in (None, *rival.seconds(a))]
        plans += [(None, a) for a in (None, *rival.firsts)]
        replies = loadings(view, 1 - seat) if view.shown[seat] else plans
        return min(count(*flown(move, reply)) for reply in replies)

    def both(count):
        return at_worst(better, count), at_worst(worse, count)

    def lead(own, theirs):
        return sum(own.values()) - sum(theirs.values())

    def lanes(site):
        return next(game_map.distances[site][s] for s in sites if name(s) == facts["target"])

    def around(held):
        return sum(n for site, n in held.items() if lanes(site) <= facts["lanes"])

    def nearest(held):
        return min(lanes(site) for site, n in held.items() if n)

    sites, name = range(len(view.owners)), play.words.body

    (good, good_rival), (bad, bad_rival), goal = (
        flown(better),
        flown(worse),
        game_map.planets[1 - seat],
    )
    return {
        "defend": lambda: n > facts["held"] and not can_fall(better),
        "looming": lambda: n > facts["held"],
        "conquer": lambda: goal in good and goal not in bad,
        "sure_win": lambda: at_worst(better, lambda own, _: goal in own),
        "sure_income": lambda: both(lambda own, _: income(own)) == (n, other) and n > other,
        "sure_deny": lambda: both(lambda _, theirs: -income(theirs)) == (-n, -other) and n < other,
        "sure_minerals": lambda: sub(*both(lead)) == n > 0,
        "near": lambda: around(good) == n > other == around(bad),
        "upon": lambda: around(good) == n > other == around(bad),
        "nearer": lambda: nearest(good) == n < other == nearest(bad),
        "income": lambda: income(good) == n > other == income(bad),
        "deny": lambda: income(good_rival) == n < other == income(bad_rival),
        "destroy": lambda: sum(bad_rival.values()) - sum(good_rival.values()) == n > 0,
        "short": lambda: n < facts["needed"],
        "threat": lambda: sum(good.values()) > good_rival[goal],
        "gather": lambda: max(good.values()) == n > other == max(bad.values()),
        "spread": lambda: len(good) == n > other == len(bad),
    }[key]()


def star_is_true(play, key, facts, better, worse):
    rules, seat, n = play.rules, play.seat, facts.get("n")
    if key.endswith("_stars"):
        return len(better) - len(worse) == (n if key == "more_stars" else -n)
    now = play.state
    if key in ("leader", "sturdy"):
        good, bad = (play.after(move[:-1]).bands[seat] for move in (better, worse))
        if key == "leader":
            return good.stars[0].card.name == facts["card"] != bad.stars[0].card.name
        return sum(good.remaining()) == n > facts["other"] == sum(bad.remaining())

    def passed(move):
        """Everybody passes, until nothing waits. Ending the turn is doing nothing."""
        if now.stack and now.stack[0].action == star.END_TURN:  # the last pass would draw a card
            return rules.unanswered(short_of_the_draw(now), seat, move[0], Rng("dice"))
        state = now if move[0] in (star.END_TURN, star.PASS) else play.after(move)
        while short_of_the_draw(state).stack and (asked := rules.to_act(state)):
            state = play.after([star.PASS], state, asked[0])
        return state

    def health(state, own):
        """A rival's Star that has only just arrived is left out."""
        return sum(
            left
            for s, band in enumerate(state.bands)
            for each, left in zip(band.stars, band.remaining(), strict=True)
            if (s == seat) == own and (own or now.bands[s].find(each.card.id) is not None)
        )

    def standing(state, own):
        bands = (band for s, band in enumerate(state.bands) if (s == seat) == own)
        return sum(each.card.name == facts["card"] for band in bands for each in band.stars)

    good, bad = passed(better), passed(worse)
    mine, other = good.bands[seat], bad.bands[seat]
    rivals = [(good.bands[s], bad.bands[s]) for s in now.rivals(seat)]

    def angers(holds):
        return any(b.provoked > g.provoked and facts["card"] in holds(b) for g, b in rivals)

    def on_stage(band):
        return [piece.card.name for piece in (*band.stars, *band.gear) if piece]

    return {
        "survive": lambda: other.out and not mine.out,
        "put_out": lambda: set(good.losers) - set(bad.losers) - {seat},
        "kill": lambda: standing(good, False) < standing(bad, False),
        "save": lambda: standing(good, True) > standing(bad, True),
        "damage": lambda: health(now, False) - health(good, False) == n > facts["other"],
        "health": lambda: health(good, True) - health(bad, True) == n > 0,
        "star": lambda: len(mine.stars) == n > len(other.stars),
        "outlast": lambda: len(mine.deck) == n > facts["other"] == len(other.deck),
        "provoke": lambda: angers(on_stage),
        "provoke_unseen": lambda: angers(lambda b: [rules.cards[c].name for c in b.hand + b.deck]),
        "rush": lambda: mine.rush and not mine.deck and len(mine.stars) == n and not other.rush,
        "mill": lambda: any(len(g.deck) == n < facts["other"] == len(b.deck) for g, b in rivals),
        "focus": lambda: any(
            n in g.remaining() and n < facts["other"] == min(b.remaining() or [0])
            for g, b in rivals
        ),
        "blunt": lambda: n < facts["other"] and better[0] in rules.legal(bad, seat),
        "too_soon": lambda: (
            worse[0] in rules.legal(good, seat)
            and better[0] not in rules.legal(bad, seat)
            and rules.cards[better[0].card].name == facts["card"]
        ),
        "last_turn": lambda: not mine.deck and worse == (star.END_TURN,) and good.turn == seat,
        "unspent": lambda: worse[0].card in mine.hand or mine.out,
        "equip": lambda: mine.find_gear(better[0].card) is not None,
        "boost": lambda: n > facts["other"] and worse[0] in rules.legal(good, seat),
        "keep": lambda: worse[0].card in mine.hand or mine.out,
    }[key]()


CHECKS = {
    "push": (push_is_true, 2, 12),
    "space-rush": (rush_is_true, 4, 16),
    "astral-war": (astral_is_true, 2, 7),
    "strong-star": (star_is_true, 12, 9),
}


@pytest.mark.parametrize("game_id", CHECKS)
def test_every_reason_is_true_of_its_position_and_tells_the_two_moves_apart(game_id, games=None):
    is_true, usual, kinds = CHECKS[game_id]
    edition, rng, met = edition_of(game_id), Rng("reasons"), Counter()
    for seed in range(games or usual):
        seats = edition.game.default_seats if seed % 2 else 2
        setup = setup_of(game_id, ",".join(["easy"] * seats), seed)
        match = Match(rules := edition.rules(setup), seed)
        play_out(match, edition.bots(rules, setup), Budget(4), 500)
        words = edition.words(rules, setup.players)
        for _, seat, view, played in Trail(match).read(len(match.log)):
            other = whole_move(edition.opponent("random"), rules, seat, view, Budget(1), rng)
            for better, worse in ((played, other), (other, played)) if other != played else ():
                assert words.why(view, better)
                if reason := words.versus(view, better, worse):
                    key, facts = reason
                    assert words.say(f"versus.{key}.title")
                    text = words.say(f"versus.{key}.text", **facts)
                    assert is_true(Play(words, view, seat), key, facts, better, worse), (
                        text,
                        better,
                        worse,
                    )
                    met[key] += 1
    assert len(met) >= kinds, met
