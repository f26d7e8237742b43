"""The commands, as real processes. `chaos.py` plays many more games in this way."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from engine.cli.program import run
from engine.content.source import ROOT
from engine.net import guest
from engine.net.invitation import Address, Code
from engine.net.sockets import SocketTransport
from engine.net.transport import Routes
from games import CATALOGUE
from tests.engine.net import chaos
from tests.support import edition_of

# A network of its own, with one wire that leads nowhere.
OWN_NETWORK = """
ip link set lo up && ip link add near type veth peer name far && ip link set far up &&
ip address add 192.168.77.1/24 dev near && ip link set near up && ip route add default dev near
"""
BY_CODE_ALONE = """
timeout 80 "$@" host astral-war --seats friend,random --option limit=1 --no-window --fast --json | {
    read -r ready && echo "$ready"
    code=$(echo "$ready" | cut -d'"' -f4)
    NOVATABLE_HOME="$NOVATABLE_HOME-guest" "$@" join "$code" --as random --json
    cat
}
"""


def in_a_namespace(script, *arguments):
    command = ["unshare", "--map-root-user", "--net", "sh", "-ec", script, "sh", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=90)


def test_a_whole_game_is_played_through_the_relay(tmp_path):
    def game(relay):
        short = ("--option", "limit=1")
        return chaos.play(tmp_path, edition_of("astral-war").game, 1, relay, options=short)

    result, moves = asyncio.run(chaos.with_a_relay(tmp_path, game))
    assert result.keys() == {"winners", "ending"} and moves > 10


def test_a_guest_on_the_same_network_needs_only_the_code():
    if not shutil.which("unshare") or in_a_namespace(OWN_NETWORK).returncode:
        pytest.skip("no network namespace can be made here")
    script = f"{{ {OWN_NETWORK} }} || exit\n{BY_CODE_ALONE}"
    done = in_a_namespace(script, sys.executable, ROOT / "main.py")
    ready, guests, hosts = map(json.loads, done.stdout.splitlines())
    assert (ready["address"], done.stderr) == ("192.168.77.1:47470", "")
    assert guests == hosts and "winners" in hosts


def test_a_wrong_code_and_no_answer_exit_1_and_say_what_to_try(capsys, monkeypatch):
    monkeypatch.setattr(guest, "FIRST_CALL_MS", 0)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with closing(SocketTransport()) as transport, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        routes = Routes(Address("127.0.0.1", 0))
        door = transport.listen(Code.read("7 comet tiger lamp"), "s", routes, may_renumber=False)
        while not door.ready:
            transport.stirred.wait(0.01)
        for code, at, told in (
            ("7-comet-tiger-lion", door.address, "Wrong code"),
            ("7-comet-tiger-lampp", door.address, "no code has the word"),
            ("7-comet-tiger-lamp", Address(*deaf.getsockname()), "No answer"),
        ):
            assert run(CATALOGUE, ["join", code, "--at", str(at), "--as", "easy"]) == 1
            assert told in capsys.readouterr().err
        door.close()


@pytest.mark.parametrize(
    ("call", "told"),
    [
        ("play push --seats human,friend", "needs 'novatable host'"),
        ("host push --seats human,friend --no-window --listen 127.0.0.1:0", "is a 'friend'"),
        ("join 7-comet-tiger-lamp --at 127.0.0.1:0 --as human", "names an opponent"),
    ],
)
def test_a_wrong_call_says_why(capsys, call, told):
    assert run(CATALOGUE, call.split()) == 2
    assert told in capsys.readouterr().err


def test_the_lobby_loads_no_network_library_host_or_command():
    look = "import sys, games, engine.cli.program, engine.screens.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", look], cwd=ROOT, text=True).split()
    assert not {"websockets", "zeroconf", "cryptography", "engine.net.room"} & set(loaded)
    assert not {"engine.host.host", "engine.cli.commands"} & set(loaded)
