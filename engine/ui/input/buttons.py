"""A controller's buttons, named as on an Xbox pad, and the commands that each may give."""

from typing import Final

from engine.ui.input.commands import Command

DIRECTIONS: Final = {
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "up": Command.UP,
    "down": Command.DOWN,
}
LIFTS: Final = "down"  # held, it is to a pile's button what Shift is to its key
# There are fewer buttons than commands. Each gives the first of its own that the screen can use.
COMMANDS: Final[dict[str, tuple[Command, ...]]] = {
    "x": (Command.TRY_AGAIN, Command.PROCEED, Command.SAVE, Command.CONFIRM, Command.PICK_UP),
    "y": (Command.INSPECT,),
    "lt": (Command.UNDO, Command.PREVIOUS_FINDING, Command.PAGE_UP),
    "rt": (Command.DECLINE, Command.NEXT_FINDING, Command.PAGE_DOWN, Command.PICK_UP),
    "view": (Command.HINT, Command.NEXT_VIEWER, Command.RULES),
    "menu": (Command.PAUSE,),
    "ls": (Command.BROWSE, Command.SPEED, Command.REVIEW),
    "rs": (Command.LOG,),
}


def button_for(command: Command) -> str | None:
    return next((button for button, commands in COMMANDS.items() if command in commands), None)
