"""How a package is installed, started and removed on each system that Linux can stand in for."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import linux
import windows
import wine
from building import run
from product import COMMAND, FILE_TYPES, IDENTIFIER, NAME

from trial.desktop import output_of, wait_for


class System(ABC):
    package: Path
    tools: tuple[str, ...]
    folder: Path  # of the installed program
    home: Path  # of the player's files, in their usual place
    console: list[object]
    windowed: list[object]

    @abstractmethod
    def fresh(self, scratch: Path) -> AbstractContextManager[None]: ...

    @abstractmethod
    def install(self, package: Path) -> None: ...

    @abstractmethod
    def uninstall(self) -> None: ...

    @abstractmethod
    def double_click(self, path: Path) -> list[object]: ...

    @abstractmethod
    def claims(self, path: Path) -> bool:
        """Whether a double-click on it would start the program."""

    @abstractmethod
    def traces(self) -> list[object]:
        """What is installed, outside the program's folder."""


class Debian(System):
    package, tools = linux.DEB, ("dpkg", "gio", "appstreamcli", "desktop-file-validate")
    folder = Path("/usr/lib", COMMAND)
    console = windowed = [Path("/usr/bin", COMMAND)]  # noqa: RUF012

    @contextmanager
    def fresh(self, scratch: Path) -> Iterator[None]:
        if self.folder.exists():
            raise SystemExit(f"{NAME} is installed here already, and the trial would remove it.")
        os.environ["XDG_DATA_HOME"], self.home = str(scratch), scratch / COMMAND
        try:
            yield
        finally:
            if self.folder.exists():
                self.uninstall()

    def install(self, package: Path) -> None:
        run("dpkg", "--install", package)
        run("desktop-file-validate", f"/usr/share/applications/{COMMAND}.desktop")
        about = f"/usr/share/metainfo/{IDENTIFIER}.metainfo.xml"
        run("appstreamcli", "validate", "--no-net", about)

    def uninstall(self) -> None:
        run("dpkg", "--purge", COMMAND)

    def double_click(self, path: Path) -> list[object]:
        return ["gio", "open", path]

    def claims(self, path: Path) -> bool:
        told = output_of("gio", "info", "--attributes=standard::content-type", path)
        default = output_of("gio", "mime", told.split()[-1]).splitlines()[0]
        return f"{COMMAND}.desktop" in default

    def traces(self) -> list[object]:
        patterns = "applications/", "metainfo/*", "icons/*/*/apps/", "mime/*/*", "doc/"
        shared = Path("/usr/share")
        return [path for start in patterns for path in shared.glob(f"{start}{COMMAND}*")]


class WindowsUnderWine(System):
    package, tools = windows.INSTALLER, wine.TOOLS

    @contextmanager
    def fresh(self, scratch: Path) -> Iterator[None]:
        with wine.windows(scratch / "wine"):
            (self._user,) = {*(scratch / "wine/drive_c/users").glob("*/AppData/Local")}
            self.folder, self.home = self._user / "Programs" / NAME, self._user / COMMAND
            self.console = ["wine", self.folder / f"{COMMAND}.exe"]
            self.windowed = ["wine", self.folder / f"{NAME}.exe"]
            yield

    def install(self, package: Path) -> None:
        wine.wine(package, "/S")

    def uninstall(self) -> None:
        wine.wine(self.folder / "uninstall.exe", "/S")
        wait_for("the uninstaller", lambda: not self.traces())  # it goes on from a copy of itself

    def double_click(self, path: Path) -> list[object]:
        # Windows looks among the user's own file types too, and Wine only among the machine's.
        wine.wine("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        return ["wine", "start", "/unix", path]

    def claims(self, path: Path) -> bool:
        return "NovaTable" in self._registry(rf"HKCU\Software\Classes\{path.suffix}")

    def scale_screen(self, percent: int) -> None:
        dots = "/v", "LogPixels", "/t", "REG_DWORD", "/d", 96 * percent // 100
        wine.wine("reg", "add", r"HKCU\Control Panel\Desktop", *dots, "/f")

    def traces(self) -> list[object]:
        links = self._user.parents[1].rglob(f"{NAME}.lnk")
        ours = "|".join(["NovaTable", NAME, COMMAND, *(kind.ending for kind in FILE_TYPES)])
        return [*links, *re.findall(rf"(?m)^HKEY.*(?:{ours}).*", self._registry(r"HKCU\Software"))]

    def _registry(self, key: str) -> str:
        return output_of("wine", "reg", "query", key, "/s")
