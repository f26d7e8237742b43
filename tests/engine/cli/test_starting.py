"""A double-click on `main.py`, and a start that fails with nobody to read why."""

import io
import os
import sys

import pytest

import main
from engine.cli.starting import checkout, failure
from engine.cli.starting.prompts import TerminalPrompter
from engine.content.requirements import lacking
from engine.other_programs import system_libraries


class Player:
    def __init__(self, agrees):
        self.agrees, self.heard = agrees, []

    def ask(self, question):
        self.heard.append(question)
        return self.agrees

    def tell(self, text):
        self.heard.append(text)

    def follow(self, progress):
        self.heard += progress
        return True


def project_in(folder, *needs):
    (path := folder / "pyproject.toml").write_text(f"[project]\ndependencies = {list(needs)}")
    return path


@pytest.fixture
def started(monkeypatch):
    """The commands that took this process's place."""
    commands = []
    monkeypatch.setattr(checkout.os, "execv", lambda _, command: commands.append(command))
    monkeypatch.setattr(checkout.subprocess, "call", commands.append)
    monkeypatch.setattr(sys, "argv", ["main.py", "a game.novagame"])
    return commands


def make_venv(folder):
    (python := checkout._python(folder)).parent.mkdir(parents=True)
    python.touch()
    return [str(python), str(folder / "main.py"), "a game.novagame"]


def test_what_is_lacking_follows_the_project_file(tmp_path):
    needs = "pyyaml>=6", "Pygame.CE", "no-such-thing[extra]~=1.0", "other; os_name == 'java'"
    assert lacking(project_in(tmp_path, *needs)) == ["no-such-thing"]
    assert lacking() == []


def test_a_bare_python_hands_over_to_the_checkouts_own(tmp_path, started):
    command = make_venv(tmp_path)
    checkout.start_elsewhere(project_in(tmp_path, "no-such-thing"))
    assert started == [command]


@pytest.mark.parametrize("chosen", [True, False])
def test_only_a_chosen_environment_goes_before_the_checkouts(
    tmp_path, started, monkeypatch, chosen
):
    make_venv(tmp_path)
    monkeypatch.setattr(sys, "base_prefix", "elsewhere" if chosen else sys.prefix)
    checkout.start_elsewhere(project_in(tmp_path, "pytest"))
    assert bool(started) != chosen


@pytest.mark.parametrize("agrees", [True, False])
def test_nothing_is_installed_unasked(tmp_path, started, monkeypatch, agrees):
    player = Player(agrees)
    monkeypatch.setattr(checkout, "choose_prompt", lambda: player)
    monkeypatch.setattr(checkout, "_output_of", lambda command, folder: [command[2]])
    checkout.start_elsewhere(project_in(tmp_path, "no-such-thing"))
    assert "no-such-thing" in player.heard[0]
    assert (player.heard[2:], len(started)) == ((["venv", "pip"], 1) if agrees else ([], 0))


def test_a_failing_step_is_quoted_and_nothing_is_started(tmp_path, started, monkeypatch):
    player, failing = Player(True), [sys.executable, "-c", "raise SystemExit('no network')"]
    monkeypatch.setattr(checkout, "choose_prompt", lambda: player)
    monkeypatch.setattr(checkout, "_steps", lambda root: checkout._output_of(failing, root))
    assert checkout.start_elsewhere(project_in(tmp_path, "no-such-thing")) == 1
    assert "no network" in player.heard[-1] and "-m venv .venv" in player.heard[-1]
    assert started == []


def test_cancelling_stops_the_step(tmp_path):
    script = "import time; print('begun', flush=True); time.sleep(50); open('ended', 'w')"
    progress = checkout._output_of([sys.executable, "-c", script], tmp_path)
    assert next(progress) == "begun"
    progress.close()  # which waits for the process
    assert not (tmp_path / "ended").exists()


def test_a_script_is_told_the_commands(tmp_path, started, capsys):
    assert checkout.start_elsewhere(project_in(tmp_path, "no-such-thing")) == 1
    assert "pip install -e ." in capsys.readouterr().err


@pytest.mark.parametrize(("typed", "yes"), [("\n", 1), (" Yes\n", 1), ("n\n", 0), ("", 0)])
def test_a_closed_terminal_is_no_yes(monkeypatch, typed, yes):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert TerminalPrompter().ask("?") == yes


def refuse():
    print("mods: no such folder", file=sys.stderr)
    return 1


def crash():
    raise ImportError("SDL2 is gone")


def grumble():
    print("a mod is left out", file=sys.stderr)
    return 0


@pytest.mark.parametrize(
    ("start", "code", "told"),
    [
        (refuse, 1, ["mods: no such folder"]),
        (crash, 1, ["ImportError: SDL2 is gone"]),
        (grumble, 0, []),
    ],
)
def test_a_failed_start_is_shown_after_a_double_click(monkeypatch, start, code, told):
    shown = []
    monkeypatch.setattr(sys, "argv", ["main.py"])
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(failure, "show_message", shown.append)
    assert failure.with_failure_shown(start) == code
    assert [text.splitlines()[-1] for text in shown] == told


def test_a_typed_command_shows_no_box(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["main.py", "check"])
    monkeypatch.setattr(failure, "show_message", pytest.fail)
    assert failure.with_failure_shown(refuse) == 1


def test_another_program_is_not_given_a_frozen_builds_libraries(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app/_internal:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    with system_libraries():
        assert os.environ["LD_LIBRARY_PATH"] == "/theirs"
    assert os.environ["LD_LIBRARY_PATH"] == "/app/_internal:/theirs"


def test_a_worker_whose_window_has_gone_ends_without_an_alarm(monkeypatch):
    def orphaned():
        raise OSError(6, "The handle is invalid")

    monkeypatch.setattr(main.multiprocessing, "freeze_support", orphaned)
    assert main.main() == 1
