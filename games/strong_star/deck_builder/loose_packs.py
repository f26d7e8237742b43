"""A card pack that lies anywhere: what it holds, and installing it with its pictures."""

from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from engine.catalogue.likeness import top_keys
from engine.content.fields import fold
from engine.content.nodes import parse
from engine.content.pictures import MAX_PICTURE_BYTES
from engine.content.source import OWN, DataSource, read_bytes
from engine.storage.bundles import add_folder
from games.strong_star.content import Pool, StarRecord
from games.strong_star.deck_builder.packs import (
    PACKS,
    POOL,
    SECTIONS,
    PackedCard,
    load_packs,
    read_pack,
    with_pack,
    written_cards,
)

_FOLDER_NAME: Final = "pack-{}"


class LoosePack(NamedTuple):
    added: list[PackedCard]
    changed: list[PackedCard]
    files: dict[str, bytes]  # itself and its pictures, by their paths from its folder
    installed: bool = False

    def install(self, mods: Path) -> Path:
        """Raises `OSError`."""
        return add_folder(mods / PACKS, map(_FOLDER_NAME.format, count(1)), self.files)


def read(path: Path, source: DataSource) -> LoosePack | None:
    """None if it is no pack. A clash with an installed one is a fault."""
    if not _lists_cards(path):
        return None
    base, pool, taken = load_packs(source)
    if (pack := _read(path, source, base)) is None:
        return None
    if read_bytes(path) in map(read_bytes, {card.path for card in taken}):
        return pack._replace(installed=True)
    with_pack(pool, pack.added + pack.changed, taken)
    return pack


def inspect_pack(path: Path, keys: frozenset[str], source: DataSource) -> str | None:
    """What it holds, for `check`."""
    is_pack = keys & SECTIONS.keys() and _lists_cards(path)
    if not is_pack or not (pack := _read(path, source, source.read(Pool, POOL))):
        return None
    held = [f"adds {_figures(card)}" for card in pack.added]
    held += [f"changes {_figures(card)}" for card in pack.changed]
    return f"a Strong Star card pack: {', '.join(held)}"


def _lists_cards(path: Path) -> bool:
    """Another game's file may have one of a pack's keys, such as a number of `stars`."""
    root = parse(read_bytes(path), path)
    pairs = root.pairs() if root.is_map else ()
    return any(fold(str(key.value)) in SECTIONS and cards.is_map for key, cards in pairs)


def _read(path: Path, source: DataSource, base: Pool) -> LoosePack | None:
    """A copy of the whole pool is no pack."""
    ids = set(base.ids)
    named = {fold(str(key.value)) for _, key, _ in written_cards(*source.open(path))}
    if top_keys(path) == SECTIONS.keys() and 2 * len(named & ids) > len(ids):
        return None
    # Its own folder stands for the player's, so that its pictures are found beside it.
    beside = DataSource(source.overlays, path.parent)
    cards = read_pack(beside, f"{OWN}./{path.name}", base)
    with_pack(base, cards, [])
    pictures = (name for name in beside.trace.names if name.startswith(OWN))
    found = filter(None, map(beside.first_picture, pictures))
    files = {
        file.relative_to(path.parent).as_posix(): read_bytes(file, MAX_PICTURE_BYTES)
        for file in (path, *found)
    }
    added = [card for card in cards if card.id not in ids]
    return LoosePack(added, [card for card in cards if card.id in ids], files)


def _figures(packed: PackedCard) -> str:
    card = packed.card
    health = f", {card.health} Health" if isinstance(card, StarRecord) else ""
    return f"{packed.id} ({card.name}{health})"
