"""What a guest who has been let in comes back with.

Every guest knows the code, so the code alone would let one of them pose as the host to another, and
learn the token that holds that one's seat. A pass is known only to the host and its own guest. The
host keeps none of them: it makes each again from the table's secret.
"""

import hashlib
import hmac
import re
from typing import Final, NamedTuple

TICKET_BYTES: Final = 16
_HALF: Final = TICKET_BYTES // 2


class ReturnPass(NamedTuple):
    ticket: bytes  # shown in the open; only the host can make one
    key: bytes

    @classmethod
    def issue(cls, secret: str, token: str) -> "ReturnPass":
        return cls._numbered(secret, _signed(secret, b"guest", token.encode())[:_HALF])

    @classmethod
    def of_ticket(cls, secret: str, ticket: bytes) -> "ReturnPass | None":
        """None for a ticket that this table did not issue."""
        genuine = cls._numbered(secret, ticket[:_HALF])
        return genuine if hmac.compare_digest(genuine.ticket, ticket) else None

    @classmethod
    def read(cls, text: str) -> "ReturnPass | None":
        if not re.fullmatch("[0-9a-f]{64}", text):
            return None
        whole = bytes.fromhex(text)
        return cls(whole[:TICKET_BYTES], whole[TICKET_BYTES:])

    @classmethod
    def _numbered(cls, secret: str, number: bytes) -> "ReturnPass":
        ticket = number + _signed(secret, b"ticket", number)[:_HALF]
        return cls(ticket, _signed(secret, b"key", number)[:16])

    def __str__(self) -> str:
        return (self.ticket + self.key).hex()


def relay_claim(secret: str) -> bytes:
    """By which a relay knows a table's host again."""
    return _signed(secret, b"relay", b"")


def _signed(secret: str, purpose: bytes, value: bytes) -> bytes:
    return hmac.digest(secret.encode(), purpose + b" " + value, hashlib.sha256)
