import multiprocessing
import os
from functools import partial
from itertools import count, islice

import pytest

from engine.arena.parallel import WorkerError, Workers, parallel_map
from engine.content.errors import ContentError


def square_or_die_once(mark, number):
    if number == 7 and not mark.exists():
        mark.touch()
        os._exit(9)
    return number * number


def refuse(number):
    raise ContentError("deck.yaml", number, "is at fault")


def test_what_a_dead_worker_had_is_done_again_and_comes_in_order(tmp_path):
    squares = parallel_map(partial(square_or_die_once, tmp_path / "died"), range(40), 2, chunk=3)
    assert list(squares) == [number * number for number in range(40)]
    assert (tmp_path / "died").exists()
    assert multiprocessing.active_children() == []


def test_work_that_kills_every_worker_ends_with_a_reason():
    with pytest.raises(WorkerError, match=r"3 worker processes died .* exit code 5"):
        list(parallel_map(os._exit, [5], 2))
    assert multiprocessing.active_children() == []


def test_workers_serve_one_map_after_another_whatever_became_of_the_last():
    with Workers(2) as workers:
        assert list(islice(workers.map(str, count()), 3)) == ["0", "1", "2"]
        with pytest.raises(ContentError) as raised:
            list(workers.map(refuse, [4]))
        assert str(raised.value) == "deck.yaml:4: is at fault"
        for child in multiprocessing.active_children():
            child.kill()
        assert list(workers.map(abs, [-1, -2, 3])) == [1, 2, 3]
    assert multiprocessing.active_children() == []
