"""From a short code to a sealed connection.

SPAKE2 turns the code into a key, so an eavesdropper learns nothing and an impostor gets one guess
a connection. HKDF makes a key for each direction, and ChaCha20-Poly1305 with a counter seals each
record, so that none can be changed, dropped or repeated.
"""

import itertools
import struct
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Final, NoReturn, Protocol

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B

from engine.net import limits
from engine.net.invitation import Code
from engine.net.limits import RECORD_BYTES, Quota
from engine.net.passes import TICKET_BYTES, ReturnPass
from engine.net.trouble import NetError, Trouble
from engine.net.version import OUR_VERSION

# Every release begins its first message like this, so that any two can tell which is the older.
_HEAD: Final = struct.Struct(">4s4H")
_MAGIC: Final = b"NOVA"
_NEWCOMER: Final = bytes(TICKET_BYTES)
_MORE, _LAST = b"\0", b"\1"
_REFUSALS: Final[dict[bytes, Trouble]] = {b"wrong": "wrong_code", b"wait": "too_many_guesses"}


class Socket(Protocol):
    def send(self, message: bytes, /) -> Awaitable[None]: ...

    def recv(self, decode: bool, /) -> Awaitable[Any]: ...


class Seal:
    def __init__(self, sending: bytes, receiving: bytes) -> None:
        self._sending, self._receiving = ChaCha20Poly1305(sending), ChaCha20Poly1305(receiving)
        self._sent, self._received = itertools.count(), itertools.count()

    def records(self, packet: bytes) -> Iterator[bytes]:
        for at in range(0, len(packet) or 1, RECORD_BYTES):
            mark = _MORE if at + RECORD_BYTES < len(packet) else _LAST
            nonce = next(self._sent).to_bytes(12)
            yield self._sending.encrypt(nonce, mark + packet[at : at + RECORD_BYTES], None)

    def open(self, record: bytes) -> tuple[bytes, bool]:
        """A part of a packet, and whether it is the last."""
        try:
            part = self._receiving.decrypt(next(self._received).to_bytes(12), record, None)
        except InvalidTag:
            raise NetError("no_answer") from None  # anybody on the way could have done this
        return part[1:], part[:1] == _LAST


async def knock(socket: Socket, code: Code, earlier: ReturnPass | None) -> Seal:
    """The guest's side. It proves itself first, so that the host can count wrong guesses."""
    spake = SPAKE2_A(_password(code, earlier))
    ours = _head() + (earlier.ticket if earlier else _NEWCOMER) + spake.start()
    await socket.send(ours)
    theirs = await socket.recv(False)
    seal = Seal(*_keys(spake, _unless_refused(_body(theirs)), ours + theirs))
    await socket.send(*seal.records(b""))
    seal.open(_unless_refused(await socket.recv(False)))
    return seal


class Doorkeeper:
    """The host's side. Strangers can use up what is allowed to newcomers, but cannot keep out a
    guest who has a pass."""

    def __init__(self, secret: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._secret, self._clock = secret, clock
        self._guesses = Quota(limits.WRONG_GUESSES)
        self._newcomers, self._returning = Quota(limits.HANDSHAKES), Quota(limits.HANDSHAKES)

    async def answer(self, socket: Socket, code: Code, recognised: Callable[[], object]) -> Seal:
        """`recognised` is called as soon as the caller has shown a ticket of this table."""
        theirs = await socket.recv(False)
        try:
            body = _body(theirs)
        except NetError:
            await socket.send(_head())
            raise
        ticket, earlier = body[:TICKET_BYTES], None
        if ticket != _NEWCOMER:
            if (earlier := ReturnPass.of_ticket(self._secret, ticket)) is None:
                await _refuse(socket, "wrong_code", _head())
            recognised()
        if not (self._returning if earlier else self._newcomers).spend(1, self._clock()):
            raise NetError("no_answer")
        spake = SPAKE2_B(_password(code, earlier))
        await socket.send(ours := _head() + spake.start())
        seal = Seal(*reversed(_keys(spake, body[TICKET_BYTES:], theirs + ours)))
        proof = await socket.recv(False)
        # Asked only now, or many guesses made at once would all be judged.
        if not (earlier or self._guesses.has(1, self._clock())):
            await _refuse(socket, "too_many_guesses")
        try:
            seal.open(proof)
        except NetError:
            self._guesses.spend(not earlier, self._clock())
            await _refuse(socket, "wrong_code")
        await socket.send(*seal.records(b""))
        return seal


async def _refuse(socket: Socket, trouble: Trouble, head: bytes = b"") -> NoReturn:
    await socket.send(head + next(said for said, why in _REFUSALS.items() if why == trouble))
    raise NetError(trouble)


def _unless_refused(said: bytes) -> bytes:
    if said in _REFUSALS:
        raise NetError(_REFUSALS[said])
    return said


def _password(code: Code, earlier: ReturnPass | None) -> bytes:
    return str(code).encode() + (earlier.key if earlier else b"")


def _head() -> bytes:
    return _HEAD.pack(_MAGIC, *OUR_VERSION)


def _body(message: bytes) -> bytes:
    if len(message) < _HEAD.size or not message.startswith(_MAGIC):
        raise NetError("no_answer")
    version = _HEAD.unpack_from(message)[1:]
    if version != OUR_VERSION:
        raise NetError("update_here" if version > OUR_VERSION else "update_there")
    return message[_HEAD.size :]


def _keys(spake: Any, theirs: bytes, transcript: bytes) -> tuple[bytes, bytes]:
    """The guest's for sending, and the host's."""
    if len(theirs) != 33:
        raise NetError("no_answer")
    try:
        secret = spake.finish(theirs)
    except Exception:  # the library has no one class for a point that is not on its curve
        raise NetError("no_answer") from None
    keys = HKDF(SHA256(), 64, salt=None, info=transcript).derive(secret)
    return keys[:32], keys[32:]
