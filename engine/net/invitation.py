"""What a host hands to friends: a code, and with it perhaps an address."""

import re
import secrets
import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from typing import Final, NamedTuple

from engine.content.errors import quote
from engine.net.code_words import CODE_WORDS

_WORDS: Final = 3
USUAL_PORT: Final = 47_470
_ADDRESS: Final = re.compile(
    r"(?:(?P<scheme>wss?)://)?"
    r"(?:\[(?P<six>[0-9a-f:.]{2,45})\]|(?P<name>(?:[a-z0-9-]{1,63}\.){0,8}[a-z0-9-]{1,63}))"
    r"(?::(?P<port>[0-9]{1,5}))?/?"
)


class InvitationError(ValueError):
    """`reason` names a sentence, `friends.typed.REASON`."""

    def __init__(self, reason: str, problem: str) -> None:
        super().__init__(problem)
        self.reason = reason


class Code(NamedTuple):
    """The number finds the table, and is no secret. The words are, and never travel."""

    number: int
    words: tuple[str, ...]

    @classmethod
    def new(cls) -> "Code":
        words = tuple(secrets.choice(CODE_WORDS) for _ in range(_WORDS))
        return cls(1 + secrets.randbelow(99), words)

    @classmethod
    def read(cls, text: str) -> "Code":
        """In any letter case, with spaces or dashes."""
        match re.findall(r"[0-9]+|[^\W\d_]+", _plain(text)):
            case [number, *words] if (
                re.fullmatch("[0-9]{1,6}", number)
                and len(words) == _WORDS
                and all(map(str.isalpha, words))
            ):
                return cls(int(number), tuple(words))
        problem = f"a code is a number and three words, like 7-comet-tiger-lamp, not {quote(text)}"
        raise InvitationError("code", problem)

    def renumbered(self) -> "Code":
        """For a relay at which its number is in use."""
        return self._replace(number=100 + secrets.randbelow(99_900))

    @property
    def strange_word(self) -> str | None:
        """One that no code holds, and so was mistyped."""
        return next((word for word in self.words if word not in CODE_WORDS), None)

    def __str__(self) -> str:
        return "-".join((str(self.number), *self.words))


class Address(NamedTuple):
    """Of a host or of a relay: a guest calls both in the same way."""

    host: str
    port: int
    tls: bool = False

    @classmethod
    def read(cls, text: str, usual_port: int | None = None) -> "Address":
        if found := _ADDRESS.fullmatch(_plain(text)):
            tls = found["scheme"] == "wss"
            port = found["port"] or (443 if tls else usual_port)
            if port is not None and int(port) < 2**16:
                return cls(found["six"] or found["name"], int(port), tls)
        raise InvitationError("address", f"expected HOST:PORT or wss://HOST, not {quote(text)}")

    @property
    def is_loopback(self) -> bool:
        with suppress(ValueError):
            return ip_address(self.host).is_loopback
        return self.host == "localhost"

    def url(self, path: str) -> str:
        return f"{self}/{path}" if self.tls else f"ws://{self}/{path}"

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss://' * self.tls}{host}:{self.port}"


class Invitation(NamedTuple):
    code: Code
    address: Address | None = None  # with none, the table is looked for nearby

    @classmethod
    def read(cls, text: str) -> "Invitation":
        code, at, address = _plain(text).partition("@")
        return cls(
            Code.read(code), Address.read(address.strip(" .\"'<>“”"), USUAL_PORT) if at else None
        )

    def __str__(self) -> str:
        return f"{self.code}@{self.address}" if self.address else str(self.code)


def completion(text: str) -> str:
    """The rest of the word that is being typed, once only one word of a code begins so."""
    begun = (
        re.split(r"[\W\d_]", _plain(text))[-1] if "@" not in text and text[-1:].isalpha() else ""
    )
    fitting = [word for word in CODE_WORDS if begun and word.startswith(begun)]
    return fitting[0].removeprefix(begun) if len(fitting) == 1 else ""


def _plain(text: str) -> str:
    """As it was meant, whatever an input method or a chat program has made of it."""
    seen = (c for c in unicodedata.normalize("NFKC", text[:400]) if unicodedata.category(c) != "Cf")
    return "".join(seen).strip().lower()
