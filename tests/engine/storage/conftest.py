import pytest

from engine.storage import files
from engine.storage.store import Store
from tests.engine.storage.failing_disk import FailingDisk


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr(files, "_PAUSES", (0,))
    return FailingDisk(monkeypatch)


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(home, told):
    home.mkdir(exist_ok=True)
    store = Store(home, told.append)
    yield store
    store.close()
