"""What the window knows of the mods, and which of their faults the player has been told."""

import os
from collections.abc import Iterable
from pathlib import Path

from engine.catalogue.library import Library
from engine.catalogue.mods import Mod, survey
from engine.content.errors import ContentError
from engine.content.fields import clean
from engine.ui.scenes import Director

_KIND = "mods"


class ModWatch:
    def __init__(self, library: Library, director: Director) -> None:
        self._library, self._director = library, director
        self._surveyed: tuple[int, list[Mod]] = (-1, [])
        self._told: set[str] = set()

    @property
    def installed(self) -> list[Mod]:
        if self._surveyed[0] != self._library.revision:
            self._surveyed = (self._library.revision, survey(self._library))
        return self._surveyed[1]

    def tell(self, others: Iterable[ContentError] = ()) -> None:
        """Names each new fault once: the mods', and any others that a game met as it was opened."""
        library = self._library
        library.refresh()
        on = (mod for mod in self.installed if mod.owner not in library.switched_off)
        faults = {str(fault): fault for mod in on for fault in mod.faults}
        for key, fault in faults.items():
            if key not in self._told:
                facts = {"place": self.place(fault), "problem": self.problem(fault)}
                text = library.phrases.say("settings.mods.notice", **facts)
                self._director.notify(text, kind=_KIND, gather=self._gather)
        for fault in others:
            if str(fault) not in faults:
                text = library.phrases.say("lobby.left_out", fault=self._whole(fault))
                self._director.notify(text, kind="left_out")
        self._told = set(faults)

    def hush(self) -> None:
        self._director.withdraw(_KIND)

    def name(self, path: Path) -> str:
        """As it is inside its overlay."""
        root = next(filter(path.is_relative_to, self._library.overlays), None)
        inside = path.relative_to(root).as_posix() if root and root != path else str(path)
        return clean(inside)

    def place(self, fault: ContentError) -> str:
        name = self.name(Path(fault.file))
        return f"{name}:{fault.line}" if fault.line else name

    def problem(self, fault: ContentError) -> str:
        problem = clean(fault.problem.replace(f"{self._library.mods}{os.sep}", ""))
        return self._library.phrases.fault(problem)

    def _whole(self, fault: ContentError) -> str:
        return self._library.phrases.fault(clean(str(fault)))

    def _gather(self, texts: list[str]) -> str:
        return self._library.phrases.say("settings.mods.notices", first=texts[0], n=len(texts) - 1)
