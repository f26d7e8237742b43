"""All that passes between a room and its guests. A packet is a JSON list of these."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Final, Generic, Literal, TypeVar, get_args

from engine.content.codec import Codec, Coder
from engine.content.errors import ContentError
from engine.core.rules import Seat
from engine.net import limits
from engine.net.trouble import NetError, Trouble
from engine.storage.friends import Customs

T = TypeVar("T")
_LARGEST: Final = 10**20  # a deal number may be typed with twenty digits

Plain = Annotated[Any, "plain"]  # to be decoded by whoever knows the game
Emote = Literal["hello", "laugh", "wow", "think", "bravo"]
EMOTES: Final[tuple[Emote, ...]] = get_args(Emote)
Presence = Literal["empty", "here", "away", "covered"]
Happening = Literal["resigned", "undid", "late", "rematch"]


@dataclass(frozen=True, slots=True)
class Hello:
    """A guest's first words. Whoever brings the same token again is the same guest."""

    token: str
    name: str
    watches: bool = False
    robot: bool = False


@dataclass(frozen=True, slots=True)
class SetReady:
    ready: bool


@dataclass(frozen=True, slots=True)
class Bring:
    game: str
    choice: str
    luggage: Plain


@dataclass(frozen=True, slots=True)
class SendEmote:
    emote: Emote


@dataclass(frozen=True, slots=True)
class Pong:
    sent: int


@dataclass(frozen=True, slots=True)
class FillIn:
    """Let a rival play this seat until its player is back."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Waive:
    """Pass for me in this response window, when it comes to me."""

    window: int


@dataclass(frozen=True, slots=True)
class Ask:
    deal: str
    request: Plain


@dataclass(frozen=True, slots=True)
class Filed:
    """The finished game is safely stored."""

    deal: str


@dataclass(frozen=True, slots=True)
class Goodbye:
    """Between games it gives up the seat."""


Plea = Hello | SetReady | Bring | SendEmote | Pong | FillIn | Waive | Ask | Filed | Goodbye


@dataclass(frozen=True, slots=True)
class Admitted:
    return_pass: str


@dataclass(frozen=True, slots=True)
class Sitter:
    name: str
    kind: str  # `human` is the host
    presence: Presence = "here"
    ready: bool = True
    round_trip: int = 0
    brings: str = ""
    chose: str = ""  # its id, if every edition has it and so a name of its own for it


@dataclass(frozen=True, slots=True)
class Company:
    """Who is at the table, and on what terms."""

    game: str
    host: str
    sitters: tuple[Sitter, ...]
    first: Seat
    options: tuple[tuple[str, str, str], ...]  # key, value, and the host's words for that
    customs: Customs
    watchers: int
    playing: bool
    halted: bool  # a race waits for somebody, or is being counted in again
    count: int
    pace: int  # how many times faster than life a race between programs runs
    seat: Seat | None = None  # the reader's
    declined: bool = False  # what the reader has brought is not allowed here


@dataclass(frozen=True, slots=True)
class Emoted:
    seat: Seat
    emote: Emote


@dataclass(frozen=True, slots=True)
class Happened:
    """What a player has done that no event of the game tells."""

    seat: Seat
    what: Happening


@dataclass(frozen=True, slots=True)
class Wording:
    """What the host's mod says in place of the game's own sentences and rule book."""

    game: str
    sentences: tuple[tuple[str, str], ...] = ()
    rulebook: Plain = None


@dataclass(frozen=True, slots=True)
class Ping:
    sent: int


@dataclass(frozen=True, slots=True)
class Told:
    """The host's messages, and how many more of the guest's requests they answer."""

    deal: str
    answered: int
    messages: tuple[Plain, ...]


@dataclass(frozen=True, slots=True)
class Dismissed:
    trouble: Trouble


News = Admitted | Wording | Company | Emoted | Happened | Ping | Told | Dismissed


class Packets(Generic[T]):
    def __init__(self, hint: Any) -> None:
        untouched = Coder(lambda plain: plain, lambda plain: plain)
        self._coder = Codec({}, {"plain": untouched}).coder(tuple[hint, ...])

    def pack(self, items: Sequence[T]) -> bytes:
        return json.dumps(self._coder.encode(items), separators=(",", ":")).encode()

    def unpack(self, packet: bytes) -> tuple[T, ...]:
        """Raises `NetError`, and nothing else, for anything that `pack` could not have given."""
        # Counted in the bytes, before any of them takes up memory.
        if sum(map(packet.count, b",[{")) > limits.VALUES:
            raise NetError("bad_peer")
        try:
            plain = json.loads(packet.decode())
        except (ValueError, RecursionError):
            raise NetError("bad_peer") from None
        check_plain(plain, _LARGEST)
        items: tuple[T, ...] = decoded(self._coder, plain)
        return items


PLEAS: Final = Packets[Plea](Plea)
NEWS: Final = Packets[News](News)


def decoded(coder: Coder, plain: Any) -> Any:
    try:
        return coder.decode(plain)
    except (ValueError, TypeError, LookupError, ContentError):
        raise NetError("bad_peer") from None


def check_plain(plain: Any, largest: int) -> None:
    """Refuses deep nesting, a number past `largest`, and text that no font could take."""
    level = [plain]
    for _ in range(limits.DEPTH):
        below: list[Any] = []
        for value in level:
            kind = type(value)
            if kind is int or kind is float:
                if not -largest <= value <= largest:  # nor is NaN between them
                    raise NetError("bad_peer")
            elif kind is list or kind is tuple:
                below += value
            elif kind is dict:
                below += (*value, *value.values())
            elif kind is str and (len(value) > limits.TEXT_LETTERS or not value.isprintable()):
                raise NetError("bad_peer")
        if not (level := below):
            return
    raise NetError("bad_peer")
