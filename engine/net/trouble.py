"""Why a table cannot be reached. Each reason has a sentence, `friends.trouble.REASON`."""

from typing import Literal

Trouble = Literal[
    "no_answer",
    "wrong_code",
    "too_many_guesses",
    "table_full",
    "update_here",
    "update_there",
    "table_closed",
    "seat_freed",
    "seat_moved",
    "bad_peer",
    "false_view",
    "cannot_listen",
    "no_relay",
    "number_taken",
]


class NetError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble: Trouble = trouble
