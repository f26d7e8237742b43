"""Games of a few moves, written out as trees, whose best play can be seen by eye."""

from dataclasses import dataclass, replace

from engine.core.rules import Action, Outcome, Rules, Terms, Window


@dataclass(frozen=True)
class Say(Action):
    """A word that ends in a comma only begins a move."""

    stored_as = "say"
    word: str


@dataclass
class Spot:
    node: object
    coin: int
    orders: tuple = ()

    def copy(self):
        return replace(self)


def turn(seat, **words):
    return {"seats": (seat,), "words": {w.replace("_", ","): n for w, n in words.items()}}


def window(seat, **words):
    return turn(seat, **words) | {"window": True}


def secret(choices, results):
    """Seats 0 and 1 each say one of their `choices`; `results` is keyed by both words."""
    return {"seats": (0, 1), "choices": choices, "words": results}


def coin(heads, tails):
    """Decided by a coin that was tossed at the deal, and that nobody can see."""
    return ("coin", heads, tails)


def die(*faces):
    return ("die", *faces)


class ToyRules(Rules):
    """A leaf of the tree is the seat that wins."""

    def __init__(self, tree, seats=2):
        self.tree, self.terms = tree, Terms(seats)

    def start(self, chance):
        return Spot(self.tree, chance.pick("coin", (0, 1)))

    def to_act(self, state):
        if isinstance(state.node, int):
            return ()
        return tuple(seat for seat in state.node["seats"] if seat not in dict(state.orders))

    def legal(self, state, seat):
        if seat not in self.to_act(state):
            return ()
        node = state.node
        return [
            Say(word) for word in (node["choices"][seat] if "choices" in node else node["words"])
        ]

    def refusal(self, state, seat, action):
        assert action in self.legal(state, seat)

    def apply(self, state, seat, action, chance, tell):
        state.orders += ((seat, action.word),)
        if self.to_act(state):
            return
        node = state.node["words"]["".join(word for _, word in sorted(state.orders))]
        while isinstance(node, tuple):
            node = node[1 + state.coin] if node[0] == "coin" else chance.pick("die", node[1:])
        state.node, state.orders = node, ()

    def view(self, state, viewer):
        return state.node, tuple(order for order in state.orders if order[0] == viewer)

    def imagine(self, view, rng):
        return Spot(view[0], rng.below(2), view[1])

    def outcome(self, state):
        return Outcome((state.node,), "leaf", 1) if isinstance(state.node, int) else None

    def partial(self, action):
        return action.word.endswith(",")

    def window(self, state):
        if isinstance(state.node, dict) and "window" in state.node:
            return Window(id(state.node), state.node["seats"], Say("no"))
        return None
