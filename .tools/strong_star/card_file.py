"""Changes the numbers of a `cards.yaml` one step at a time, and writes it back in its own style."""

from pathlib import Path
from typing import Any

import yaml

_SECTIONS = ("stars", "grooves", "equipment")
_MOST = 9  # of any amount, so that it stays one digit
_STAR_HEALTH = range(9, 16)
_SOLO_HEALTH = range(12, 16)  # a lone Star must live to see its first turn
_SPARE_HEALTH = 3  # on Equipment, the fine steps between one amount and the next

Record = dict[str, Any]


class CardFile:
    """A `step` is 1 for stronger and -1 for weaker."""

    def __init__(self, path: Path) -> None:
        self._path, text = path, path.read_text()
        self._head, self._pool = text[: text.index("\nstars:")], yaml.safe_load(text)
        self._cards = {key: card for part in _SECTIONS for key, card in self._pool[part].items()}

    def band_size(self, key: str) -> int | None:
        """The number of Stars that a card is made for, if that is one or two."""
        card = self._cards[key]
        lines = card.get("leader") or card.get("effects", [])
        return {"solo": 1, "duo": 2}.get(lines[-1].get("if")) if lines else None

    def stalls(self, key: str) -> bool:
        lines = self._cards[key].get("effects", [])
        return any(line["do"] == "recycle" or line["to"] == "opponent" for line in lines)

    def move_leader(self, star: str, step: int) -> None:
        if not _move_line(self._cards[star]["leader"], step):
            self.move(star, step)

    def move(self, key: str, step: int) -> None:
        card = self._cards[key]
        health = card.get("health", 0) + step
        if key in self._pool["stars"]:
            if health in (_SOLO_HEALTH if self.band_size(key) == 1 else _STAR_HEALTH):
                card["health"] = health
        elif key in self._pool["grooves"] or self.band_size(key):
            _move_line(card["effects"], step)
        elif 0 <= health <= _SPARE_HEALTH or not _move_line(card.get("effects", []), step):
            card["health"] = min(max(health, 0), _MOST)
        else:
            card["health"] = 0 if step > 0 else _SPARE_HEALTH - 1

    def save(self) -> None:
        text = self._head
        for part in _SECTIONS:
            cards = (f"  {key}:\n{_block(card, '    ')}" for key, card in self._pool[part].items())
            text += f"\n{part}:\n" + "\n".join(cards)
        self._path.write_text(text)


def _move_line(lines: list[Record], step: int) -> bool:
    """Move the largest gain, or else a cost the other way. Gives whether any could move."""
    gains, costs = [], []
    for line in reversed(lines):
        if line["do"] in ("damage", "heal", "boost", "guard", "recharge"):
            hurts = line["do"] == "damage" and line["to"] in ("self", "ally", "band")
            (costs if hurts else gains).append(line)
    gains.sort(key=lambda line: -line["n"])
    for line, by in [*((line, step) for line in gains), *((line, -step) for line in costs)]:
        if 1 <= line["n"] + by <= _MOST:
            line["n"] += by
            return True
    return False


def _block(record: Record, indent: str) -> str:
    text = ""
    order = ("name", "flavour", "picture", "instant", "health", "charge", "damage")
    for key in sorted(record, key=lambda key: order.index(key) if key in order else len(order)):
        value = record[key]
        if isinstance(value, list):
            text += f"{indent}{key}:\n" + "".join(_item(item, indent) for item in value)
        elif value or key == "damage":
            text += f"{indent}{key}: {'true' if value is True else value}\n"
    return text


def _item(record: Record, indent: str) -> str:
    if "effects" in record:
        return f"{indent}  - {_block(record, indent + '    ').lstrip()}"
    return f"{indent}  - {{{', '.join(f'{key}: {value}' for key, value in record.items())}}}\n"
