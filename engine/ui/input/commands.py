"""What the player asks for, whichever device asked."""

from dataclasses import dataclass
from enum import Enum, auto


class Command(Enum):
    CONFIRM = auto()  # use what has the focus
    PROCEED = auto()  # the screen's usual next move, such as drawing; where it has none, confirm
    PICK_UP = auto()  # where confirming would play the card at once
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    TO_START = auto()
    TO_END = auto()

    UNDO = auto()
    HINT = auto()
    DECLINE = auto()  # where confirming out of habit would cost something
    INSPECT = auto()
    BROWSE = auto()  # open or close a pile
    LOG = auto()
    PAUSE = auto()
    RULES = auto()
    NEXT_VIEWER = auto()
    SAVE = auto()
    REVIEW = auto()
    TRY_AGAIN = auto()
    SPEED = auto()
    NEXT_FINDING = auto()
    PREVIOUS_FINDING = auto()
    EMOTE = auto()

    # These are heard only while a screen reader is running.
    READ_KEYS = auto()
    READ_SCREEN = auto()
    READ_NEWS = auto()
    READ_MOVES = auto()
    READ_HAND = auto()
    READ_MINE = auto()
    READ_RIVAL = auto()
    READ_MIDDLE = auto()
    READ_SCORES = auto()
    SPEAK_BY_FOCUS = auto()

    # The window obeys these itself, on every screen.
    FULL_SCREEN = auto()
    QUIT = auto()

    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    SELECT_LEFT = auto()
    SELECT_RIGHT = auto()
    SELECT_WORD_LEFT = auto()
    SELECT_WORD_RIGHT = auto()
    SELECT_TO_START = auto()
    SELECT_TO_END = auto()
    SELECT_ALL = auto()
    ERASE_LEFT = auto()
    ERASE_RIGHT = auto()
    ERASE_WORD_LEFT = auto()
    ERASE_WORD_RIGHT = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()


@dataclass(frozen=True, slots=True)
class Shortcut:
    """Use whatever declared this as its hotkey, such as a game's third column."""

    key: str


AnyCommand = Command | Shortcut

# How a button, piece or zone declares what reaches it at once: a command, or for a game's own
# moves the name of a key, such as `s`, `3` or `space`. The keymap says which command that is.
Hotkey = Command | str
