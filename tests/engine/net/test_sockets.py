"""The handshake, the limits on a connection and the relay, over loopback."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from engine.net import limits, relay, sealing, websocket
from engine.net.invitation import Address, Code, Invitation
from engine.net.limits import Rate
from engine.net.listening import SocketListener
from engine.net.passes import ReturnPass, relay_claim
from engine.net.sealed_pipe import SealedPipe
from engine.net.sockets import SocketTransport
from engine.net.transport import Routes
from engine.net.trouble import NetError
from engine.net.websocket import call, take_calls

CODE = Code(7, ("comet", "tiger", "lamp"))
WRONG = CODE._replace(words=("comet", "tiger", "lion"))
LOOPBACK = Address("127.0.0.1", 0)
SECRET = "the table's"


def in_a_loop(test):
    def run(monkeypatch):
        asyncio.run(asyncio.wait_for(test(monkeypatch), 30))

    run.__name__ = test.__name__
    return run


async def soon(condition):
    while not (value := condition()):
        await asyncio.sleep(0.002)
    return value


def address_of(server):
    return LOOPBACK._replace(port=next(iter(server.sockets)).getsockname()[1])


@asynccontextmanager
async def door(via=None, secret=SECRET, may_renumber=False):
    """It has no neighbourhood, so it would fail if it tried to announce itself."""
    listener = SocketListener(CODE, secret, Routes(None if via else LOOPBACK, via), lambda: None)
    listener.may_renumber = may_renumber
    task = asyncio.create_task(listener.run(None))
    await soon(lambda: listener.ready or listener.trouble)
    try:
        yield listener
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


@asynccontextmanager
async def inside(listener, code=CODE, earlier=None):
    """Gives the guest's socket and seal, and the host's pipe."""
    async with call(listener.invitation.address, f"join/{code.number}") as socket:
        seal = await sealing.knock(socket, code, earlier)
        await soon(lambda: listener.arrivals)
        yield socket, seal, listener.arrivals.pop()


async def answer_to(listener, code, earlier=None):
    try:
        async with inside(listener, code, earlier):
            return "in"
    except NetError as error:
        return error.trouble


@in_a_loop
async def test_wrong_guesses_are_limited_but_keep_out_nobody_who_has_a_pass(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESSES", Rate(0, 2))
    async with door() as listener:
        answers = [await answer_to(listener, code) for code in (CODE, WRONG, WRONG, WRONG, CODE)]
        assert answers == ["in", "wrong_code", "wrong_code", *["too_many_guesses"] * 2]
        assert await answer_to(listener, CODE, ReturnPass.issue(SECRET, "ann")) == "in"


@in_a_loop
async def test_a_guest_who_knows_the_code_can_pose_neither_as_the_host_nor_as_another(monkeypatch):
    ann, bo = (ReturnPass.issue(SECRET, token) for token in ("ann", "bo"))
    async with door(secret="a guess") as impostor:
        assert await answer_to(impostor, CODE, ann) == "wrong_code"
    async with door() as listener:
        assert await answer_to(listener, CODE, ann._replace(key=bo.key)) == "wrong_code"


@in_a_loop
async def test_the_older_side_is_the_one_that_must_update(monkeypatch):
    async def another_release(socket):
        await socket.recv(False)
        await socket.send(b"NOVA" + bytes([0, protocol]) + bytes(6))

    async with await take_calls(LOOPBACK, another_release, 9) as server:
        for protocol, trouble in ((0, "update_there"), (99, "update_here")):  # noqa: B007
            async with call(address_of(server), "join/7") as socket:
                with pytest.raises(NetError, match=trouble):
                    await sealing.knock(socket, CODE, None)
    async with door() as listener, call(listener.address, "join/7") as socket:
        await socket.send(b"NOVA" + bytes(8))
        assert await socket.recv(False) == sealing._head()


@in_a_loop
async def test_a_repeated_changed_oversized_or_flooding_record_ends_the_connection(monkeypatch):
    def repeated(seal):
        return [*seal.records(b"move")] * 2

    def changed(seal):
        return [b"x" + record[1:-1] for record in seal.records(b"move")]

    def too_long(seal):
        return [bytes(limits.FRAME_BYTES + 1)]

    def too_large(seal):
        return seal.records(bytes(limits.FROM_GUEST.packet_bytes + 1))

    def flood(seal):
        return (record for _ in range(10**6) for record in seal.records(bytes(30_000)))

    async with door() as listener:
        for records, most in (
            (repeated, 1),
            (changed, 0),
            (too_long, 0),
            (too_large, 0),
            (flood, 33),
        ):
            async with inside(listener) as (socket, seal, pipe):
                with pytest.raises(ConnectionClosed):
                    for record in records(seal):
                        await socket.send(record)
                        await asyncio.sleep(0)
                    await socket.recv()
                await soon(lambda pipe=pipe: pipe.trouble)
                assert len(pipe.inbox.take()) <= most, records


@in_a_loop
async def test_a_silent_caller_and_one_who_stops_reading_are_dropped(monkeypatch):
    monkeypatch.setattr(websocket, "STALL_SECONDS", 0.05)
    async with door() as listener:
        async with inside(listener) as (socket, _, pipe):
            socket.transport.pause_reading()
            while not pipe.trouble:
                pipe.send(bytes(200_000))
                await asyncio.sleep(0.002)
            websocket.cut(socket)
        monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.05)
        async with call(listener.address, "join/7") as socket:
            await socket.wait_closed()
        assert not listener.arrivals


@in_a_loop
async def test_a_guest_drops_a_host_that_never_ends_its_packet(monkeypatch):
    async def bad_host(socket):
        seal = await sealing.Doorkeeper(SECRET).answer(socket, CODE, lambda: None)
        for record in seal.records(bytes(2 * limits.FROM_HOST.packet_bytes)):
            await socket.send(record)

    async with await take_calls(LOOPBACK, bad_host, 9) as server:
        socket = await call(address_of(server), "join/7")
        pipe = SealedPipe(asyncio.get_running_loop(), limits.FROM_HOST, lambda: None)
        await pipe.carry(socket, await sealing.knock(socket, CODE, None))
        assert (pipe.trouble, pipe.inbox.take()) == ("bad_peer", [])


@in_a_loop
async def test_the_relay_sees_only_ciphertext_and_cuts_a_flood(monkeypatch):
    seen = []
    monkeypatch.setattr(relay, "send_soon", lambda to, sent: seen.append(sent) or to.send(sent))
    async with await relay.Relay().open(LOOPBACK) as server, door(address_of(server)) as listener:
        async with inside(listener) as (socket, seal, pipe):
            await socket.send(*seal.records(b"my hand"))
            assert await soon(pipe.inbox.take) == [b"my hand"]
            assert seen and not any(word in b"".join(seen) for word in (b"my hand", b"tiger"))
        async with inside(listener) as (socket, seal, pipe):
            monkeypatch.setattr(relay, "send_soon", lambda to, sent: asyncio.sleep(0))
            with pytest.raises(ConnectionClosed):
                while True:
                    await socket.send(bytes(30_000))
                    await asyncio.sleep(0)
        async with call(address_of(server), "join/8") as socket:
            await socket.wait_closed()


@in_a_loop
async def test_the_relay_drops_nonsense_and_silence_and_goes_on(monkeypatch):
    async with await relay.Relay().open(LOOPBACK) as server, door(address_of(server)) as listener:
        via = address_of(server)
        reader, writer = await asyncio.open_connection(via.host, via.port)
        writer.write(b"\xff nonsense\r\n\r\n")
        await reader.read()
        writer.close()
        with monkeypatch.context() as hurried:
            hurried.setattr(limits, "HANDSHAKE_SECONDS", 0.05)
            for path, said in (("host/8", []), ("host/8", [bytes(40_000)]), ("answer/00", [])):
                async with call(via, path) as socket:
                    for record in said:
                        await socket.send(record)
                    await socket.wait_closed()
        assert await answer_to(listener, CODE) == "in"


@in_a_loop
async def test_a_number_at_the_relay_stays_its_hosts(monkeypatch):
    async with await relay.Relay().open(LOOPBACK) as server:
        via = address_of(server)
        async with door(via):
            pass
        async with door(via, "another table's") as late:
            assert late.trouble == "number_taken"
        async with door(via, "a new table's", may_renumber=True) as new:
            assert new.code.words == CODE.words and new.code.number != CODE.number
        async with door(via) as again:
            assert await answer_to(again, CODE) == "in"
    assert relay_claim(SECRET).hex()[:16] not in str(ReturnPass.issue(SECRET, "ann"))


def test_the_real_transport_carries_a_large_packet_and_never_looks_around_on_loopback():
    transport, packet = SocketTransport(), bytes(range(256)) * 1000

    def wait_for(condition):
        for _ in range(5000):
            if value := condition():
                return value
            time.sleep(0.004)
        raise AssertionError("it never happened")

    transport._neighbourhood._open = pytest.fail
    listener = transport.listen(CODE, SECRET, Routes(LOOPBACK), may_renumber=False)
    wait_for(lambda: listener.ready)
    guest = transport.dial(Invitation(CODE, listener.address), None)
    host = wait_for(lambda: listener.arrivals).pop()
    host.send(packet)
    host.close()
    wait_for(lambda: guest.trouble)
    assert guest.inbox.take() == [packet]
    listener.close()
    transport.close()
