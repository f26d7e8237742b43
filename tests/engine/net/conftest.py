import pytest

from tests.engine.net.evening import Evening


@pytest.fixture
def evening(rig, tmp_path):
    return Evening(rig, tmp_path, round_trip=200)
