import shutil
import subprocess
import sys

import pytest

from engine.cli import shortcut
from engine.cli.program import run
from engine.cli.shortcut import desktop_entry
from games import CATALOGUE


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_launchers_are_added_and_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "Desktop").mkdir()
    assert run(CATALOGUE, ["shortcut"]) == 0
    places = {str(path.parent.relative_to(tmp_path)) for path in tmp_path.rglob("*.desktop")}
    assert places == {"Desktop", ".local/share/applications"}
    assert run(CATALOGUE, ["shortcut", "--remove"]) == 0
    assert not list(tmp_path.rglob("*.desktop"))


def test_an_awkward_path_is_quoted():
    assert r'Exec="/a b/100%% \\$x \\"ゲーム\\""' in desktop_entry(['/a b/100% $x "ゲーム"'])


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_entry_is_valid(tmp_path):
    path = tmp_path / "novatable.desktop"
    path.write_text(desktop_entry(['/a b/100% $x "ゲーム"/nova\\table']), encoding="utf-8")
    checked = subprocess.run(["desktop-file-validate", path], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


@pytest.mark.skipif(sys.platform != "win32", reason="links are Windows's")
def test_a_link_keeps_a_path_in_any_script(tmp_path):
    shortcut._write_link(link := tmp_path / "ゲーム.lnk", [sys.executable, "C:\\Моя игра\\main.py"])
    assert '"C:\\Моя игра\\main.py"'.encode("utf-16-le") in link.read_bytes()


def test_a_launcher_that_was_not_written_is_not_said_to_be(tmp_path, monkeypatch, capsys):
    for system in ("_WINDOWS", "_MACOS", "_FREEDESKTOP"):
        monkeypatch.setattr(shortcut, system, ("launcher", lambda: tmp_path, lambda *_: None))
    assert run(CATALOGUE, ["shortcut"]) == 1
    assert capsys.readouterr().out == ""
