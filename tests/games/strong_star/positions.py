"""Sets out a position by hand, so that a test reads as a short story."""

from dataclasses import replace

from engine.content.source import ROOT, DataSource
from engine.core.chance import Rng
from engine.core.rules import Terms
from games.strong_star.content import AttackRecord, Deck, Pool, StarRecord
from games.strong_star.deck_builder import deck_files
from games.strong_star.rules.actions import END_TURN, PASS, Attack, Equip, Play, Use
from games.strong_star.rules.rules import StarRules
from games.strong_star.rules.state import PLAYING, Band, Gear, Star, State
from tests.support import edition_of

FIRST_DATA = ROOT / "tests/fixtures/strong-star-1"
FIRST_BOX = deck_files.load(DataSource((FIRST_DATA,)))
# Stars with nothing special about them: 20 Health, and an attack for 3.
ANN, BOB, CAT = EXTRAS = ("ann", "bob", "cat")
FILLER = ("fog_machine", "flight_case", "tape_loop", "fuzz_pedal")


def box_with(**cards):
    """The box, the extras, and any more cards by section: `grooves={...}`.

    The cards of the first release keep the numbers that they had then, as they do in its saves,
    so that no story has to change when the pool is tuned.
    """
    box, first = edition_of("strong-star").content, FIRST_BOX.pool
    kinds = ("stars", "grooves", "equipment")
    box = replace(box, pool=Pool(*(getattr(box.pool, k) | getattr(first, k) for k in kinds)))
    plain = {
        k: StarRecord(name=k.title(), health=20, attacks=(AttackRecord("Hit", 3),)) for k in EXTRAS
    }
    pool = replace(box.pool, stars=box.pool.stars | plain)
    more = {section: getattr(pool, section) | added for section, added in cards.items()}
    return replace(box, pool=replace(pool, **more))


def side(*stars, hand=(), gear=(), deck=FILLER, discard=(), provoked=False):
    """A Star is its id, or `(id, damage)`. The top of the deck is its end."""

    def build(cards, deck_id):
        pairs = [star if isinstance(star, tuple) else (star, 0) for star in stars or (ANN,)]
        worn = [
            card and Gear(cards[card], cards[card].charge) for card in (*gear, None, None, None)
        ]
        return Band(
            deck_id,
            tuple(deck),
            tuple(hand),
            tuple(discard),
            tuple(Star(cards[card], damage) for card, damage in pairs),
            tuple(worn[:3]),
            provoked=provoked,
            ready=True,
        )

    return build


class Scene:
    """Seat 0's play phase in the second round. Each verb lets all pass, unless told to `wait`."""

    def __init__(self, *sides, box=None, rush=False):
        box = box or box_with()
        cards = StarRules(box, Terms(len(sides))).cards
        bands = [build(cards, f"deck_{seat}") for seat, build in enumerate(sides)]
        decks = {band.deck_id: Deck(name="Test", cards=_all_of(band)) for band in bands}
        self.rules = StarRules(replace(box, own_decks=decks), Terms(len(sides)))
        self.state = State(bands, 0, 0, PLAYING, round=2)
        self.bands, self.events = bands, []
        bands[0].rush = rush

    @property
    def actor(self):
        (seat,) = self.rules.to_act(self.state)
        return seat

    def refusal(self, action):
        refusal = self.rules.refusal(self.state, self.actor, action)
        return refusal and refusal.reason

    def do(self, action, wait=False):
        assert self.refusal(action) is None, self.refusal(action)
        assert action in self.rules.legal(self.state, self.actor)
        self.rules.apply(self.state, self.actor, action, Rng("scene"), self.events.append)
        while not wait and self.state.to_answer:
            self.do(PASS, wait=True)
        return self

    def play(self, card, seat=None, target=None, wait=False):
        return self.do(Play(card, seat, target), wait)

    def equip(self, card, slot=0, wait=False):
        return self.do(Equip(card, slot), wait)

    def use(self, card, seat=None, target=None, wait=False):
        return self.do(Use(card, seat, target), wait)

    def attack(self, card=ANN, target=ANN, strike=0, seat=None, wait=False):
        seat = 1 - self.actor if seat is None else seat
        return self.do(Attack(card, strike, seat, target), wait)

    def end(self, wait=False):
        return self.do(END_TURN, wait)

    def left(self, seat):
        return self.bands[seat].remaining()

    def hurt(self, seat):
        return [star.damage for star in self.bands[seat].stars]

    def stars(self, seat):
        return [star.card.id for star in self.bands[seat].stars]

    def view(self, viewer=0):
        return self.rules.view(self.state, viewer)

    @property
    def outcome(self):
        return self.rules.outcome(self.state)


def _all_of(band):
    fielded = [piece.card.id for piece in (*band.stars, *band.gear) if piece]
    return (*band.deck, *band.hand, *band.discard, *fielded)
