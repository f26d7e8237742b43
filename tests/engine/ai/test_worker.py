"""The opponents' process, when it works and when it does not."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from engine.ai.worker import WorkerThinker
from engine.content.source import ROOT


@pytest.fixture
def thinker():
    thinker = WorkerThinker()
    yield thinker
    thinker.close()


def ask(thinker, job, seconds=30):
    return thinker.submit(job, lambda: "weaker move", seconds).result(60)


def test_thinking_happens_in_another_process(thinker):
    assert ask(thinker, os.getpid) not in (os.getpid(), "weaker move")


@pytest.mark.parametrize(
    ("job", "seconds"), [(partial(time.sleep, 600), 0.2), (partial(os._exit, 1), 30)]
)
def test_a_worker_that_hangs_or_dies_costs_one_weaker_move(thinker, job, seconds):
    assert ask(thinker, job, seconds) == "weaker move"
    assert ask(thinker, partial(abs, -3)) == 3


def spin_until(begun, release):
    with begun.open("a") as file:
        file.write("x")
    while not release.exists():
        pass
    return os.getpid()


def test_a_spare_job_gives_way_to_any_other_and_is_done_afterwards(thinker, tmp_path):
    begun, release = tmp_path / "begun", tmp_path / "release"
    spare = thinker.when_idle(partial(spin_until, begun, release), lambda: None, 60)
    while not (begun.exists() and begun.read_text()):
        assert not spare.done()
        time.sleep(0.01)
    worker = ask(thinker, os.getpid)
    assert not spare.done()
    release.touch()
    assert spare.result(60) == worker
    assert begun.read_text() == "xx"


def test_quitting_in_mid_thought_leaves_no_process(thinker):
    worker = ask(thinker, os.getpid)
    thinker.submit(partial(time.sleep, 600), lambda: None, 600)
    thinker.close()
    assert worker not in [child.pid for child in multiprocessing.active_children()]


def test_a_worker_ends_when_the_program_is_killed_in_mid_thought():
    program = (
        "import os, time; from functools import partial; from engine.ai.worker import *\n"
        "t = WorkerThinker(); t.submit(os.getpid, int, 60).result()\n"
        "t.submit(partial(time.sleep, 600), int, 600); time.sleep(0.3); os._exit(9)"
    )
    # The worker shares the output pipe, so this returns only once it has gone too.
    ended = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, timeout=90
    )
    assert ended.returncode == 9
