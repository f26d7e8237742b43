import gc
import os

import pytest

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


@pytest.fixture(scope="session", autouse=True)
def economies():
    from tests.economies import economise

    with pytest.MonkeyPatch.context() as patch:
        economise(patch)
        yield


@pytest.fixture(autouse=True)
def swept():
    """The last test's pictures hang in cycles, and weigh more than the collector thinks."""
    gc.collect(1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees, or touches, the real player's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("NOVATABLE_HOME", str(folder))
    return folder


@pytest.fixture
def rig(home):
    from tests.rig import Rig

    rig = Rig(home)
    yield rig
    rig.close()
