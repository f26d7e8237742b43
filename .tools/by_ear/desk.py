"""A desktop of the script's own: a display, a session bus and the accessibility service."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_INSIDE = "BY_EAR_INSIDE"
# So that a run takes minutes. Nothing else is set, and no game is chosen or seeded.
_QUICK = {"animation_speed": 400, "opponent_speed": 400, "reduced_motion": True}


def enter_a_network_of_its_own() -> None:
    """Runs the script again where only loopback exists, since Play with friends multicasts."""
    if _INSIDE not in os.environ:
        os.environ[_INSIDE] = "1"
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", sys.executable, *sys.argv])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


class Desk(ExitStack):
    """Ends each process that it started."""

    def __init__(self, folder: Path, display: str, python: str) -> None:
        super().__init__()
        self.folder, self._python = folder, python
        (folder / "run").mkdir(mode=0o700)
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS"):
            os.environ.pop(name, None)
        os.environ |= {
            "DISPLAY": display,
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/run/bus",
            "GSETTINGS_BACKEND": "memory",
            "SDL_AUDIODRIVER": "dummy",
            "LANGUAGE": "en",
        }

    def open(self) -> None:
        self.start("Xvfb", os.environ["DISPLAY"], "-screen", "0", "1280x800x24", "-nolisten", "tcp")
        self.start("dbus-daemon", "--session", "--address", os.environ["DBUS_SESSION_BUS_ADDRESS"])
        time.sleep(2)
        self.start("openbox")
        self.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        time.sleep(1)

    def tell_of_a_reader(self, running: bool) -> None:
        """As a screen reader does when it starts."""
        for name in ("IsEnabled", "ScreenReaderEnabled"):
            call = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus"]
            call += ["/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
            call += ["string:org.a11y.Status", f"string:{name}"]
            subprocess.run([*call, f"variant:boolean:{str(running).lower()}"], **_SILENT)

    def start(self, *command: str, **options: object) -> subprocess.Popen:
        log = self.enter_context((self.folder / "programs.log").open("a"))
        options = {"stdout": log, "stderr": log, "start_new_session": True} | options
        process = subprocess.Popen(command, **options)
        self.callback(end, process)
        return process

    def novatable(self, *arguments: str, home: str, **options: object):
        folder = self.folder / home
        folder.mkdir(exist_ok=True)
        settings = {"novatable": "settings", "format": 2, "window": [1024, 640], **_QUICK}
        (folder / "settings.json").write_text(json.dumps(settings))
        options["env"] = os.environ | {"NOVATABLE_HOME": str(folder)}
        return self.start(self._python, str(ROOT / "main.py"), *arguments, **options)


_SILENT = {"check": True, "stdout": subprocess.DEVNULL}


def end(process: subprocess.Popen) -> None:
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGTERM)
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
