"""Strong Star's cards as looks and as pieces for a board, for the table and the deck builder."""

from functools import partial
from typing import Any, Final, NamedTuple

from engine.core.rules import Seat
from engine.table.board import Board, Piece
from engine.table.cards import Artwork, IllustratedCard
from engine.table.keywords import explain_keywords
from engine.table.layouts import Layout
from engine.table.notes import next_to
from engine.text.phrases import Phrases
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.widgets.looks import Shadow
from games.strong_star.card_text import CardText
from games.strong_star.rules.cards import Card, CardId
from games.strong_star.rules.preview import Term
from games.strong_star.rules.state import Band, View, attack_damage
from games.strong_star.table.looks import (
    STAR_ASPECT,
    VIOLET,
    GearCard,
    StarCard,
    StarTile,
    StrikeRow,
    Vitals,
)
from games.strong_star.words import StarWords

HAND_ASPECT: Final = 156 / 212

_KINDS: Final = {
    "star": (VIOLET, "star"),
    "groove": ("#11706F", "note"),
    "instant": (theme.GOLD, "bolt"),
    "equipment": ("#1E4294", "gear"),
}


class Grip(NamedTuple):
    """What a piece stands for when it is picked up."""

    way: str  # `hand`, `use`, `attack` or `opening`
    card: CardId
    strike: int = 0


class Spot(NamedTuple):
    """What a zone stands for when something is dropped on it."""

    part: str  # `star`, `gear`, `grid`, `seat`, `discard`, `stack` or `bench`
    seat: Seat = -1
    slot: int = 0


class Pieces:
    def __init__(self, phrases: Phrases) -> None:
        self.text = CardText(phrases)
        self._say = phrases.say
        self._printed: dict[CardId, tuple[IllustratedCard, tuple[Look, float], str]] = {}
        self._keywords: dict[str, list[str]] = {}  # by the note that they are part of

    def art(self, card: Card) -> Artwork:
        picture = card.picture or f"icons/{_KINDS[card.kind][1]}"
        return Artwork(f"star/backdrop-{card.kind}", picture, card.kind == "star")

    def face(self, card: Card) -> IllustratedCard:
        """As it looks in the hand."""
        return self._of(card)[0]

    def close_up(self, card: Card) -> Look:
        return self._of(card)[1][0]

    def star(
        self, card: Card, band: Band, slot: int, then: int | None = None, held: int | None = None
    ) -> StarCard:
        """As it stands on the field, with its attacks as they would hit an unguarded Star."""
        star, rows = band.stars[slot], []
        for number, strike in enumerate(card.strikes):
            damage = attack_damage(strike.damage, band.strike_modifiers(slot, strike), ())
            draws = sum(e.n for e in strike.after if e.do == "draw" and not e.if_)
            fatal = draws > len(band.deck)
            text = self._say("table.fatal_draw") if fatal else self.text.strike(strike)
            boosted = damage > strike.damage
            rows.append(StrikeRow(strike.name, text, damage, boosted, number == held, fatal))
        tags = [
            self._say(f"table.tag.{verb}", n=sum(e.n for e in star.this_turn if e.do == verb))
            for verb in dict.fromkeys(effect.do for effect in star.this_turn)
        ]
        tags += [self._say("table.tag.attacked")] * (star.attacked and band.rush)
        vitals = Vitals(band.remaining()[slot], band.health(slot), then)
        ability = self.text.rules(card)
        return StarCard(
            self.art(card), card.name, vitals, tuple(rows), ability, not slot, tuple(tags)
        )

    def printed_star(self, card: Card, *, close_up: bool = False) -> StarCard:
        rows = tuple(StrikeRow(s.name, self.text.strike(s), s.damage) for s in card.strikes)
        vitals, ability = Vitals(card.health, card.health), self.text.rules(card)
        return StarCard(self.art(card), card.name, vitals, rows, ability, close_up=close_up)

    def piece(
        self,
        zone: str,
        owner: object,
        card: Card,
        box: Box,
        look: Look | None = None,
        **traits: Any,
    ) -> Piece:
        face, (detail, aspect), note = self._of(card)
        traits = {"detail": detail, "detail_aspect": aspect, "note": note, **traits}
        traits.setdefault("lines", partial(self.lines, card))
        return Piece(zone, (owner, card.id), look or face, box, card.name, **traits)

    def lines(self, card: Card, standing: StarCard | None = None) -> list[str]:
        """For a screen reader. A Star that is `standing` tells its attacks as they are now."""
        text, say = self.text, self._say
        printed = text.whole(card)
        if standing:
            attacks = (
                say("card.attack", name=row.name, n=row.damage, text=row.text).strip()
                for row in standing.strikes
            )
            printed = [*standing.tags, *attacks, *printed[1 + len(card.strikes) :]]
        return [text.kind(card), *printed, *text.glossary(card), card.flavour or ""]

    def term(self, term: Term, source: Card) -> tuple[str, int]:
        """A part of an attack's sum: where it comes from, and what it adds."""
        effect = term.effect
        key = "pierced" if term.pierced else effect.if_ or "plain"
        amount = 0 if term.pierced else -effect.n if effect.do == "guard" else effect.n
        return self._say(f"table.term.{key}", card=source.name), amount

    def explain(self, board: Board, hover: Piece | None, area: Box) -> None:
        """The close-up of the card under the pointer, and what its keywords mean."""
        if hover and (taken := show_close_up(board, hover, area)):
            explain_keywords(board, self._keywords.get(hover.note, ()), taken, area)

    def _of(self, card: Card) -> tuple[IllustratedCard, tuple[Look, float], str]:
        if card.id not in self._printed:
            colour, icon = _KINDS[card.kind]
            text, ribbon = self.text.paragraph(card), self.text.kind(card)
            if card.kind == "star":
                ribbon = self._say("card.star_ribbon", n=card.health)
                text = self._say("card.leader", text=self.text.rules(card)) if card.effects else ""
            face = IllustratedCard(self.art(card), card.name, text, ribbon, colour, icon)
            close_up: tuple[Look, float] = (face, HAND_ASPECT)
            if card.kind == "star":
                close_up = (self.printed_star(card, close_up=True), STAR_ASPECT)
            note = self.text.note(card)
            self._printed[card.id] = face, close_up, note
            self._keywords[note] = self.text.glossary(card)
        return self._printed[card.id]


StarLayout = Layout[StarWords, Pieces, View]


def _whole(piece: Piece) -> bool:
    look = piece.look
    if isinstance(look, IllustratedCard):
        return look == piece.detail and piece.box.w >= 140
    return not isinstance(look, GearCard | StarTile)


def show_close_up(board: Board, hover: Piece | None, area: Box) -> Box | None:
    """The card under the pointer, large and beside itself, if it shows less than it says.

    Gives the room that the two take, or nothing if no card is there.
    """
    pieces = [p for p in board.pieces.values() if hover and p.zone == hover.zone]
    piece = next((p for p in pieces if hover and p.kind == hover.kind), None)
    if piece is None or piece.detail is None or piece.detail_aspect is None:
        return None
    card = Box.holding(p.box for p in pieces if p.detail is piece.detail)  # an attack is a part
    if _whole(piece):
        return card
    box = next_to(card, 210, 210 / piece.detail_aspect, area, board.explanations)
    board.show(Shadow(14, 14), box.moved(0, 6))
    board.show(piece.detail, box)
    return Box.holding((card, box))
