"""What the contract suite needs to know about Astral War."""

from games.astral_war.rules.actions import LAUNCH, READY, Load, Place
from games.astral_war.rules.state import ALL, CLEAR_DESK, FLYING, LOADING, Desk, Orders


def census(rules, state):
    """Minerals come only from income, and go only to the supply."""
    return sum(state.amounts) + sum(state.aboard) + state.supply - sum(state.mined)


def candidates(rules, state, seat):
    """Cargo stays within `LISTED_CARGO`, beyond which `refusal` accepts more than is listed."""
    ids, crafts = rules.game_map.ids, ("first", "second", "decoy", "third")
    ends = [(ids[a], ids[b]) for lane in rules.game_map.lanes for a, b in (lane, lane[::-1])]
    ends += [(ids[0], ids[0]), (ids[0], ids[-1]), (ids[0], "nowhere")]
    worth = min(rules.worth(state, seat), 254)
    cargoes = (-1, 0, 1, worth, worth + 1, "all", "some")
    return [
        READY,
        LAUNCH,
        *(Place(craft, *pair) for craft in crafts for pair in ends),
        *(Load(craft, cargo) for craft in crafts for cargo in cargoes),
    ]


def scramble(rules, state, viewer, rng):
    """Give the other side different orders, on the same lanes if those have been shown."""
    for seat in {0, 1} - {viewer}:
        if state.phase >= FLYING:
            return
        routes = list(state.shown[seat])
        if state.phase != LOADING:
            home = rules.game_map.planets[seat]
            routes = [(home, rng.choice(rules.game_map.neighbours[home])) for _ in range(3)]
        rng.mix(routes)
        moves = [(*route, rng.choice((1, 2, ALL))) for route in routes[:2]] + [None]
        orders = Orders((moves[0], moves[1]), tuple(routes[2:]))
        finished = state.phase == LOADING or seat not in state.waiting
        state.desks[seat] = Desk(orders) if finished else CLEAR_DESK
