"""The window's language: the one asked for this run, or the settings', or the system's."""

import os
from collections.abc import Sequence

import pygame

from engine.text.language import ENGLISH
from engine.text.translator import Translator


def system_languages() -> list[str]:
    """Best first. SDL knows Windows' and macOS's, but reads the variables in the wrong order."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if named := list(filter(None, (*os.environ.get("LANGUAGE", "").split(":"), locale))):
        return named
    locales = pygame.system.get_pref_locales()
    return ["_".join(filter(None, (each["language"], each["country"]))) for each in locales]


class LanguageChoice:
    def __init__(self, translator: Translator, system: Sequence[str]) -> None:
        self._translator, self._system = translator, system
        self.chosen = ""  # none for the system's

    @property
    def of_system(self) -> str:
        return self._translator.nearest(self._system) or ENGLISH.code

    def follow(self, setting: str) -> bool:
        """Gives whether the language has changed. One whose mod has gone is passed over."""
        translator = self._translator
        wish = translator.asked_for or setting
        self.chosen = (wish and translator.nearest([wish])) or ""
        code, before = self.chosen or self.of_system, translator.code
        if code != before:
            translator.switch_to(code)
        return code != before
