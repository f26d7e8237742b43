import os

import pytest

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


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
