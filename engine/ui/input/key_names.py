"""What the keys are called in the player's language."""

import sys
from typing import Final

from engine.content.fields import fold
from engine.text.phrases import Phrases

_OF_A_MAC: Final = {"ctrl": "Cmd", "alt": "Option"} if sys.platform == "darwin" else {}

# The window's, set by its shell: a caption is asked for deep in a layout, where none is at hand.
phrases = Phrases({"key_name.escape": "Esc"})


def name_of_key(key: str) -> str:
    sentence = f"key_name.{fold(key)}"
    return _OF_A_MAC.get(key) or (phrases.say(sentence) if sentence in phrases else key.title())
