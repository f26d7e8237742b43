"""The language that is being read, and the PO files that it comes from."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import Final

from engine.content.fields import fold
from engine.content.source import DATA, DataSource, look_up
from engine.text.faults import FAULT, FaultReader
from engine.text.language import ENGLISH
from engine.text.pseudo import PSEUDO, stretched
from engine.text.translation import AS_IN_ENGLISH, Rendering, Translation

TABLE: Final = "table"
LANGUAGES: Final = "languages"  # in the table's folder, and in each game's
OWN_NAME: Final = ("language.name", "English")  # the entry in which a language names itself

_Asked = tuple[Sequence[str], str, str, str | None]


def po_name(folder: str, code: str) -> str:
    return f"{folder}/{LANGUAGES}/{code}.po"


class Translator:
    """All of a library's `Phrases` share one, so a change of language reaches them at once."""

    def __init__(self) -> None:
        self.code = ENGLISH.code
        self.asked_for: str | None = None  # for this run, whatever the settings say
        self.on_controller = False  # sentences about the mouse give way to their doubles
        self.read_from(DataSource())

    def __getstate__(self) -> dict[str, object]:
        """A worker is sent no file that is half read."""
        return self.__dict__ | {"_files": {}, "_found": {}}

    def read_from(self, source: DataSource) -> None:
        self._source = source
        self._files: dict[tuple[str, str], list[Translation]] = {}
        self._found: dict[_Asked, Rendering | None] = {}

    @property
    def is_english(self) -> bool:
        return self.code == ENGLISH.code

    def codes(self) -> list[str]:
        """English, and each language that the table has, installed or in a mod."""
        names = self._source.listing(f"{TABLE}/{LANGUAGES}", ".po")
        return list(dict.fromkeys([ENGLISH.code, *(PurePosixPath(name).stem for name in names)]))

    def nearest(self, wishes: Iterable[str]) -> str | None:
        """For the first that can be met of such as `de`, `es_MX.UTF-8` and `zh-CN`."""
        codes = {fold(code): code for code in (*self.codes(), PSEUDO)}
        for wish in wishes:
            asked = fold(re.split(r"[.@]", wish)[0])
            family = asked.partition("_")[0]
            akin = (code for key, code in codes.items() if key.partition("_")[0] == family)
            if code := codes.get(asked) or codes.get(family) or next(akin, None):
                return code
        return None

    def switch_to(self, code: str) -> None:
        self.code, self._found = code, {}

    def name_of(self, code: str) -> str:
        """As the language calls itself."""
        named = filter(None, (file.wording(*OWN_NAME) for file in self.files(TABLE, code)))
        unnamed = OWN_NAME[1] if code == ENGLISH.code else code
        return next((wording.fill({}) for wording in named), unnamed)

    def files(self, folder: str, code: str) -> list[Translation]:
        """A mod's first: it may correct one sentence, and leave out the rest."""
        if (folder, code) not in self._files:
            name, files = po_name(folder, code), list[Translation]()
            modded = self._source.find(name)
            for path in dict.fromkeys(filter(None, (look_up(DATA, name), modded))):
                if path.exists():
                    under = files or (self.files(TABLE, code) if folder != TABLE else [])
                    files.insert(0, Translation(path, under[0].plurals if under else AS_IN_ENGLISH))
            self._files[folder, code] = files
        return self._files[folder, code]

    def wording(
        self, folders: Sequence[str], context: str, english: str, plural: str | None = None
    ) -> Rendering | None:
        """None where English must do."""
        if (asked := (folders, context, english, plural)) not in self._found:
            files = (file for folder in folders for file in self.files(folder, self.code))
            found = filter(None, (file.wording(context, english, plural) for file in files))
            is_pseudo = self.code == PSEUDO
            self._found[asked] = stretched(english, plural) if is_pseudo else next(found, None)
        return self._found[asked]

    def fault(self, problem: str) -> str:
        """Those of every game are in the table's file."""
        if self.code == PSEUDO:
            return stretched(problem).templates[0]
        entries = (key for file in self.files(TABLE, self.code) for key in file.entries)
        wordings = (english for context, english in entries if context == FAULT)
        reader = FaultReader(wordings, lambda english: self.wording((TABLE,), FAULT, english))
        return reader.translate(problem)
