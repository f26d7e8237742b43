"""A folder that Windows guards looks writable, and refuses every new name."""

import os
import tempfile
from types import SimpleNamespace

import pytest

from engine.storage.bundles import add_folder
from engine.storage.files import write_safely


@pytest.mark.parametrize(
    ("making", "write"),
    [
        ("open", lambda folder: write_safely(folder / "file", b"")),
        ("mkdir", lambda folder: add_folder(folder, ["map"], {"file": b""})),
    ],
    ids=["file", "folder"],
)
def test_one_refusal_is_taken_for_an_answer(tmp_path, monkeypatch, making, write):
    asked = []

    def refuse(path, *_):
        asked.append(path)
        raise PermissionError

    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr(os, making, refuse)
        patch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        patch.setattr(tempfile, "TMP_MAX", 50)
        write(tmp_path)
    assert len([path for path in asked if path != tmp_path]) == 1
