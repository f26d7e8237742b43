"""The deck builder's ways in and out: the clipboard, a file to send, and the decks folder."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import pygame

from engine.catalogue.edition import Edition
from engine.screens.handing_out import hand_out
from engine.screens.shell import Shell
from engine.ui.reveal import open_folder
from engine.ui.scenes import Director
from engine.ui.widgets.dialog import Answer, Dialog
from games.strong_star.content import Deck
from games.strong_star.deck_builder import deck_codes, travel
from games.strong_star.deck_builder.deck_files import SHARED_DECK, as_file

_BRIEF_MS: Final = 3500
_MOST_REMARKS: Final = 6
_NEWS: Final = "clipboard"


def share_as_file(shell: Shell, deck: Deck) -> None:
    data = as_file(deck)
    hand_out(shell, f"deck-{zlib.crc32(data):08x}{SHARED_DECK}", data)


class Sharing:
    def __init__(self, director: Director, edition: Edition) -> None:
        self._director, self._box, self._phrases = director, edition.content, edition.phrases
        self._say = edition.phrases.say

    def copy_code(self, deck: Deck) -> None:
        code = deck_codes.encode(deck)
        self._copy(code, self._say("travel.code_copied", code=code))

    def copy_list(self, deck: Deck) -> None:
        self._copy(travel.as_list(deck, self._box, self._phrases), self._say("travel.list_copied"))

    def pasted(self) -> travel.Arrival | None:
        """None if the clipboard holds no deck, which the player has then been told."""
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):  # it is empty, or holds a picture
            text = ""
        try:
            return travel.receive(text, self._box, self._phrases, self._say("travel.pasted_name"))
        except travel.NoDeckError as error:
            self._notify(str(error) if text.strip() else self._say("travel.empty"))
            return None

    def tell(self, remarks: Sequence[str]) -> None:
        """What was guessed at must be seen, so it waits to be dismissed."""
        if len(remarks) > _MOST_REMARKS:
            remarks = [self._phrases.paragraph(remarks)]
        if remarks:
            answers = [Answer(self._say("close"), tone="primary")]
            self._director.push(Dialog(self._director, self._say("travel.read"), remarks, answers))

    def open_folder(self, folder: Path) -> None:
        if not open_folder(folder):
            self._director.notify(self._say("mods.cannot_open", folder=folder))

    def _copy(self, text: str, done: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self._notify(self._say("travel.not_copied"))
        else:
            self._notify(done, good=True)

    def _notify(self, text: str, *, good: bool = False) -> None:
        self._director.withdraw(_NEWS)
        self._director.notify(text, _BRIEF_MS * (2 - good), good=good, kind=_NEWS)
