"""The real program, with output that is full or closed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.content.source import DATA, ROOT

SIMULATE = ["simulate", "push", "--seats", "random,random", "--games", "1"]
CHECK = ["check", str(DATA / "push/deck.yaml")]


def run(arguments, output, unbuffered):
    done = subprocess.run(
        [sys.executable, str(ROOT / "main.py"), *arguments],
        stdout=output,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    return done.returncode, done.stderr


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("arguments", "unbuffered"), [(SIMULATE, ""), (["--help"], "1")])
def test_a_full_disk_gives_one_line_and_fails(arguments, unbuffered):
    with Path("/dev/full").open("w") as full:
        told = "novatable: the output cannot be written: No space left on device\n"
        assert run(arguments, full, unbuffered) == (1, told)


def test_a_closed_pipe_gives_silence(closed_pipe):
    assert run(SIMULATE, closed_pipe, "") == (0, "")


def test_a_closed_pipe_does_not_make_a_failing_check_pass(closed_pipe, tmp_path):
    (bad := tmp_path / "bad.yaml").write_text("{")
    code, told = run([*CHECK, str(bad)], closed_pipe, "1")
    assert (code, told.count("\n")) == (1, 1)
    assert "bad.yaml" in told
