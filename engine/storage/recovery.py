"""Reads a stored file, or as much of it as is left, and tells the player what was wrong."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from engine.content.errors import ContentError, UnreachableError
from engine.storage.documents import MAX_BYTES, TooNewError
from engine.storage.files import keep_copy, previous_copy, read_file, spare_names
from engine.storage.notices import Notice, Report
from engine.storage.salvage import Loss

T = TypeVar("T")
Parse = Callable[[bytes, Path], tuple[T, list[Loss]]]

DAMAGED = "damaged"


class Recovery:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._told: dict[Path, Notice] = {}  # of faults that last, so that each is told once

    def read(self, path: Path, parse: Parse[T]) -> T | None:
        """The file, or else its previous copy; None if neither is left.

        A damaged one is set aside. If this raises `ContentError`, which has then been told, the
        file is still in its place and must not be written over.
        """
        try:
            return self._read(path, parse)
        except TooNewError:
            self.tell_once(path, Notice("too_new", {"file": path}))
            raise
        except ContentError as fault:
            self.tell_once(path, Notice("unreachable", {"fault": str(fault)}))
            raise

    def tell_once(self, path: Path, notice: Notice) -> None:
        if self._told.get(path) != notice:
            self._told[path] = notice
            self._report(notice)

    def forget(self, path: Path) -> None:
        """So that its fault is told again, as when the player asks for that very file."""
        self._told.pop(path, None)

    def _read(self, path: Path, parse: Parse[T]) -> T | None:
        value, damage = None, dict[str, object]()
        try:
            for candidate in (path, previous_copy(path)):
                if (data := read_file(candidate, MAX_BYTES + 1)) is None:
                    continue
                try:
                    value, losses = parse(data, candidate)
                except (TooNewError, UnreachableError):
                    raise
                except ContentError as fault:
                    kept = _set_aside(candidate, fault)
                    damage = damage or {"file": path.name, "problem": fault.problem, "kept": kept}
                else:
                    self._note(path, data, losses)
                    break
        finally:
            if damage:
                self._report(Notice("damaged" if value is None else "damaged_previous", damage))
        return value

    def _note(self, path: Path, data: bytes, losses: list[Loss]) -> None:
        if not losses:
            self.forget(path)
            return
        with suppress(OSError):
            keep_copy(path, data, DAMAGED)
        self.tell_once(path, loss_notice(path, losses))


def loss_notice(path: Path, losses: list[Loss]) -> Notice:
    first, more = losses[0], len(losses) - 1
    facts = {"file": path.name, "value": first.key[:80], "problem": first.fault.problem, "n": more}
    return Notice("bad_values" if more else "bad_value", dict(facts))


def _set_aside(path: Path, fault: ContentError) -> Path:
    try:
        return path.rename(next(name for name in spare_names(path, DAMAGED) if not name.exists()))
    except OSError:
        raise fault from None
