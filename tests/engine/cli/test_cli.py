"""The command line: its output, and one clear message for every mistake."""

import json
import os
import shutil
import subprocess
import sys

import pygame
import pytest

from engine.cli.program import run
from engine.content.source import DATA, ROOT
from games import CATALOGUE


@pytest.fixture
def call(capsys):
    def call(line, *more):
        try:
            code = run(CATALOGUE, [*line.split(), *map(str, more)])
        except SystemExit as ended:
            code = ended.code
        return code, *capsys.readouterr()

    return call


def in_a_process(*arguments, **environment):
    kept = {
        k: v
        for k, v in os.environ.items()
        if k not in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    }
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=kept | environment, capture_output=True, text=True, timeout=120
    )


def test_simulate_prints_one_json_object_that_adds_up(call):
    code, out, err = call("simulate push --seats easy,random,random --games 6 --seed 3 --json")
    report = json.loads(out)
    assert (code, err) == (0, "")
    assert list(report) == [
        *("game", "games", "seed", "seats", "wins", "draws", "mean_turns", "max_turns"),
        *("actions", "cpu_seconds", "endings", "stats"),
    ]
    assert sum(report["wins"]) == pytest.approx(6)
    assert report["endings"] == {"deck-empty": 6}
    assert set(report["stats"]) == {"busts", "banks", "rolls", "points"}


def test_two_jobs_give_the_same_results_as_one(call):
    line = "simulate push --seats easy,random --games 9 --json --jobs"
    one, two = (json.loads(call(line, jobs)[1]) | {"cpu_seconds": 0} for jobs in (1, 2))
    assert one == two


def test_simulated_games_can_be_kept_checked_and_printed(call, tmp_path):
    report = json.loads(
        call("simulate push --seats easy,random --games 2 --json --save", tmp_path)[1]
    )
    replays = sorted(tmp_path.glob("*.json"))
    assert len(replays) == 2
    assert "a game of Push, finished" in call("check", replays[0])[1]
    texts = [call("replay --text", replay)[1] for replay in replays]
    assert sum(text.endswith("Won by Orb\n") for text in texts) == report["wins"][0]
    assert "Orb drew a " in texts[0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play pusk", "did you mean 'push'?"),
        ("play push --seats human", "Push takes 2–6 seats, not 1"),
        ("play push --seats human,norml", "did you mean 'normal'?"),
        ("play push --option star", "expected KEY=VALUE"),
        ("play push --option stars=bust", "did you mean 'star'?"),
        ("play push --option star=red", "expected one of safe, bust"),
        ("play push --seed ²", "expected a whole number"),
        ("play space-rush --option limit=0", "limit is a number from"),
        ("play space-dash --seats human,human,easy", "one human"),
        ("simulate push", "--seats"),
        ("simulate push --seats human,easy", "only computer opponents"),
        ("simulate push --seats easy,easy --games 0", "from 1 to"),
        ("screenshot push --size 10x10 -o a.png", "1024x640"),
        ("screenshot push -o a.txt", ".png"),
        ("dance", "invalid choice"),
    ],
)
def test_a_wrong_call_gets_one_line_and_exit_2(call, line, message):
    code, out, err = call(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    "line",
    [
        "simulate push --seats easy,easy --data",
        "play push --data",
        "--data",
        "check",
        "check --data",
    ],
)
def test_a_broken_data_file_gets_one_line_and_exit_1(call, tmp_path, line):
    (tmp_path / "push").mkdir()
    (deck := tmp_path / "push/deck.yaml").write_text("format: 1\ncolors: 3\n")
    code, _, err = call(line, tmp_path)
    assert code == 1
    assert err == f"{deck}:2: unknown key 'colors'; did you mean 'colours'?\n"


@pytest.mark.parametrize(
    "line",
    ["replay", "check", "simulate push --seats easy,easy --data", "screenshot lobby -o"],
)
def test_a_path_that_is_not_there_is_named(call, tmp_path, line):
    code, _, err = call(line, tmp_path / "gone/it.png")
    assert (code, err.count("\n")) == (1, 1)
    assert str(tmp_path / "gone/it.png") in err


def test_a_broken_mod_is_named_and_the_game_is_played_without_it(call, home):
    (home / "mods/push").mkdir(parents=True)
    (home / "mods/push/deck.yaml").write_text("format: 1\ncolors: 3\n")
    code, out, err = call("simulate push --seats easy,easy --games 1 --json")
    assert (code, json.loads(out)["games"]) == (0, 1)
    assert "deck.yaml:2: unknown key" in err


def test_check_passes_the_installed_data_and_each_of_its_files(call):
    code, out, _ = call("check")
    assert code == 0
    assert [line.partition(":")[0] for line in out.splitlines()] == [game.id for game in CATALOGUE]
    files = [*DATA.rglob("*.yaml"), *DATA.rglob("*.tmx")]
    code, out, err = call("check", *files)
    assert (code, err, out.count("\n")) == (0, "", len(files))


def test_check_names_a_file_that_nothing_would_read(call, tmp_path):
    (tmp_path / "push").mkdir()
    (tmp_path / "push/dek.yaml").write_text("format: 1")
    code, _, err = call("check", tmp_path)
    assert code == 1
    assert "did you mean 'push/deck.yaml'?" in err


@pytest.mark.parametrize("what", ["lobby", "settings", "push --moves 40"])
def test_screenshot_writes_a_picture_of_that_size(call, tmp_path, what):
    assert call(f"screenshot {what} --size 1024x640 -o", tmp_path / "a.png") == (0, "", "")
    picture = pygame.image.load(tmp_path / "a.png")
    assert picture.size == (1024, 640)
    assert len({tuple(picture.get_at((x, 300))) for x in range(1024)}) > 10


def test_a_screenshot_in_mid_race_shows_the_cards_and_not_the_count_in(call, tmp_path):
    for moves in (20, 60):
        assert call(f"screenshot space-dash --moves {moves} -o", tmp_path / f"{moves}.png")[0] == 0
    assert (tmp_path / "20.png").read_bytes() != (tmp_path / "60.png").read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_one_line_names_the_commands_that_need_none():
    ended = in_a_process("main.py")
    assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (1, "", 1)
    assert "simulate" in ended.stderr


def test_the_catalogue_rules_bots_and_storage_do_not_import_pygame():
    program = (
        "import sys, games, engine.cli.program, engine.ai.worker, engine.storage.saved_games\n"
    )
    assert in_a_process("-c", program + "sys.exit('pygame' in sys.modules)").returncode == 0


def test_without_its_libraries_main_explains_what_to_do(tmp_path):
    shutil.copytree(ROOT / "engine", tmp_path / "engine")  # a checkout with no .venv to turn to
    for name in ("main.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    ended = in_a_process("-S", tmp_path / "main.py")  # -S hides everything that was installed
    assert ended.returncode == 1
    assert "pip install -e ." in ended.stderr
    assert "Traceback" not in ended.stderr
