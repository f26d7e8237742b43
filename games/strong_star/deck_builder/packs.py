"""Card packs: files that hold only new or changed cards, and are laid over the pool."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Final, NamedTuple

from engine.content.errors import ContentError, RecordError, quote, unknown
from engine.content.fields import Id, Name, fold, sprite_name
from engine.content.nodes import Node, from_plain
from engine.content.records import Reader, to_plain
from engine.content.source import DataSource
from games.strong_star.content import Blurb, EquipmentCard, GrooveCard, Pool, Printed, StarRecord

POOL: Final = "strong-star/cards.yaml"
PACKS: Final = "strong-star/packs"
SECTIONS: Final = {"stars": StarRecord, "grooves": GrooveCard, "equipment": EquipmentCard}
_MOST_OF_A_KIND: Final = 200


@dataclass(frozen=True)
class _PackFile:
    name: Name = "Cards"
    about: Blurb = ""
    stars: dict[Id, Node] = field(default_factory=dict)
    grooves: dict[Id, Node] = field(default_factory=dict)
    equipment: dict[Id, Node] = field(default_factory=dict)


@dataclass(frozen=True)
class PackedCard:
    """A pack's card, whole, and where it is written."""

    id: str
    section: str
    card: Printed
    path: Path
    line: int

    def fault(self, problem: str) -> ContentError:
        return ContentError(self.path, self.line, problem)


class Packed(NamedTuple):
    base: Pool
    pool: Pool  # with the packs
    cards: list[PackedCard]


def load_packs(source: DataSource) -> Packed:
    """A pack that has a fault is left out whole, and the others still count."""
    base = pool = source.read(Pool, POOL)
    taken: list[PackedCard] = []
    folders = (PACKS, *source.subfolders(PACKS))
    for name in (name for folder in folders for name in source.listing(folder, ".yaml")):
        try:
            cards = read_pack(source, name, base)
            pool = with_pack(pool, cards, taken)
        except ContentError as fault:
            source.notices.append(fault)
        else:
            taken += cards
    return Packed(base, pool, taken)


def read_pack(source: DataSource, name: str, base: Pool) -> list[PackedCard]:
    """A card that the pool has already keeps whatever the pack does not mention."""
    path = source.find(name)
    reader, root = source.open(path)
    reader.read(_PackFile, root)
    cards = []
    for section, key, node in written_cards(reader, root):
        card_id = fold(reader.read(str, key))
        home = next((other for other in SECTIONS if card_id in getattr(base, other)), section)
        if home != section:
            raise reader.error(key, f"{quote(card_id)} is a card of the pool's '{home}'")
        given = _with_picture_beside(reader.entries(node), source, name.rpartition("/")[0])
        if old := getattr(base, section).get(card_id):
            given = reader.entries(from_plain(to_plain(old), path)) | given
        elif "name" not in given:
            problem = unknown("card", card_id, getattr(base, section))
            raise reader.error(key, f"a new card needs a 'name', or else this is an {problem}")
        try:
            card: Printed = reader.read(SECTIONS[section], Node.mapping(given, key.line))
        except ContentError as fault:  # what the pool gave has no line in this file
            raise ContentError(path, fault.line or key.line, fault.problem) from None
        cards.append(PackedCard(card_id, section, card, path, key.line))
    if not cards:
        raise reader.error(root, "holds no card under 'stars', 'grooves' or 'equipment'")
    return cards


def written_cards(reader: Reader, root: Node) -> Iterator[tuple[str, Node, Node]]:
    """Each card's section, key and body."""
    for section, (_, cards) in reader.entries(root).items():
        if section in SECTIONS:
            yield from ((section, *card) for card in reader.entries(cards).values())


def _with_picture_beside(
    given: dict[str, tuple[Node, Node]], source: DataSource, folder: str
) -> dict[str, tuple[Node, Node]]:
    """A picture is looked for from the pack's own folder first."""
    if "picture" not in given or not isinstance(written := given["picture"][1].value, str):
        return given
    try:
        name = f"{folder}/{sprite_name(written).removeprefix('./')}"
    except RecordError:  # the reader says what is wrong with it, and where
        return given
    key, value = given["picture"]
    beside = {"picture": (key, replace(value, value=name))}
    return given | beside if source.first_picture(name) else given


def with_pack(pool: Pool, cards: list[PackedCard], taken: list[PackedCard]) -> Pool:
    sections: dict[str, dict[str, Any]] = {name: dict(getattr(pool, name)) for name in SECTIONS}
    written = {each.id: each for each in taken}
    for each in cards:
        if other := written.get(each.id):
            where = f"{other.path}:{other.line}"
            raise each.fault(f"the card {quote(each.id)} is also in {where}; keep one of them")
        written[each.id] = each
        sections[each.section][each.id] = each.card
        if len(sections[each.section]) > _MOST_OF_A_KIND:
            raise each.fault(f"would make more than {_MOST_OF_A_KIND} '{each.section}'")
    # A list of cards goes by their names, so two of one name could not be told apart.
    names = [(key, fold(card.name)) for kind in sections.values() for key, card in kind.items()]
    for each in cards:
        for key in (k for k, name in names if name == fold(each.card.name) and k != each.id):
            other = written.get(key)
            where = f"{other.path}:{other.line}" if other else POOL
            raise each.fault(f"{quote(each.card.name)} is the name of {quote(key)} in {where}")
    return Pool(**sections)
