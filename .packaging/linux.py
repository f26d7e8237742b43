"""Builds the .deb and the portable archive for Linux."""

import hashlib
import os
import platform
import shutil
import tarfile
import textwrap
import time
from pathlib import Path
from typing import Final
from xml.sax.saxutils import escape

from building import BUILD, DIST, begin, emptied, finish, freeze, pictures, run
from product import (
    COMMAND,
    FILE_TYPES,
    GAME,
    IDENTIFIER,
    NAME,
    NOTICES,
    PROJECT,
    ROOT,
    SUMMARY,
    VERSION,
)

from engine.cli.desktop_entry import desktop_entry

_ARCHITECTURE: Final = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), "")
DEB: Final = DIST / f"{COMMAND}_{VERSION}_{_ARCHITECTURE}.deb"
PORTABLE: Final = DIST / f"NovaTable-{VERSION}-linux-{platform.machine()}.tar.xz"
# The project has no address, and dpkg needs none. Debian's own archive would.
_MAINTAINER: Final = os.environ.get("DEBEMAIL", f"The {NAME} project")
_ABOUT: Final = (
    "Push, Space Rush, Space Dash, Astral War and Strong Star. You play by dragging cards, each "
    "game has a lesson and a rule book, and every move is saved as it is made. Play against the "
    "computer, at one screen, or with friends over a network."
)
_PROLOGUE: Final = '<?xml version="1.0" encoding="UTF-8"?>\n'


def launcher() -> str:
    kinds = "".join(f"{kind.mime};" for kind in FILE_TYPES)
    return desktop_entry([COMMAND], COMMAND) + f"MimeType={kinds}\nKeywords=cards;board;\n"


def mime_types() -> str:
    """A stored game is known by the shape of its name, so no other `.json` file is claimed."""
    stamp = "-".join(["[0-9]" * 8, "[0-9]" * 6, "[0-9a-f]" * 6])
    games = sorted(path.parent.name for path in (ROOT / "data").glob("*/rulebook.yaml"))
    stored = [f'<glob pattern="{game}-{stamp}*.json" weight="80"/>' for game in games]
    lines = ['<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">']
    for kind in FILE_TYPES:
        facts = [
            f"<comment>{kind.description}</comment>",
            '<sub-class-of type="text/plain"/>',
            f'<icon name="{COMMAND}"/>',
            f'<glob pattern="*.{kind.ending}"/>',
            *(stored if kind is GAME else ()),
        ]
        lines += [
            f'  <mime-type type="{kind.mime}">',
            *(f"    {f}" for f in facts),
            "  </mime-type>",
        ]
    return _PROLOGUE + "\n".join([*lines, "</mime-info>\n"])


def app_stream() -> str:
    kinds = "".join(f"<mediatype>{kind.mime}</mediatype>" for kind in FILE_TYPES)
    home = PROJECT.get("urls", {}).get("Homepage")
    return f"""{_PROLOGUE}\
<component type="desktop-application">
  <id>{IDENTIFIER}</id>
  <name>{NAME}</name>
  <summary>{SUMMARY}</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description><p>{escape(PROJECT["description"])}</p><p>{_ABOUT}</p></description>
  <launchable type="desktop-id">{COMMAND}.desktop</launchable>
  <provides><binary>{COMMAND}</binary>{kinds}</provides>
  <supports><control>pointing</control><control>keyboard</control><control>gamepad</control></supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases><release version="{VERSION}" date="{time.strftime("%Y-%m-%d")}"/></releases>
  {f'<url type="homepage">{escape(home)}</url>' if home else ""}
</component>
"""


def _control(kilobytes: int) -> str:
    # SDL opens the display's libraries only as it starts, so no tool could list them.
    return f"""\
Package: {COMMAND}
Version: {VERSION}
Architecture: {_ARCHITECTURE}
Maintainer: {_MAINTAINER}
Installed-Size: {kilobytes}
Depends: libc6 (>= {platform.libc_ver()[1]}), libgcc-s1, libstdc++6, libx11-6, libxext6
Recommends: libxcursor1, libxi6, libxfixes3, libxrandr2, libxss1, libpulse0, xdg-utils,
 libwayland-client0, libwayland-cursor0, libwayland-egl1, libxkbcommon0,
 zenity | kdialog | x11-utils
Section: games
Priority: optional
Description: {SUMMARY.lower()}
{textwrap.indent(textwrap.fill(_ABOUT, 78), " ")}
"""


def _lay_out(folder: Path) -> Path:
    tree = emptied(BUILD / "linux/deb")
    shutil.copytree(folder, tree / "usr/lib" / COMMAND, symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    shared = {
        f"applications/{COMMAND}.desktop": launcher().encode(),
        f"metainfo/{IDENTIFIER}.metainfo.xml": app_stream().encode(),
        f"mime/packages/{COMMAND}.xml": mime_types().encode(),
        f"doc/{COMMAND}/copyright": (folder / NOTICES).read_bytes(),
    }
    for icon in pictures("linux").glob("[0-9]*.png"):
        shared[f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{COMMAND}.png"] = icon.read_bytes()
    for name, content in shared.items():
        (path := tree / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/md5sums").write_text("".join(sums))
    (tree / "DEBIAN/control").write_text(_control(sum(f.stat().st_size for f in files) // 1024))
    run("chmod", "-R", "u+rwX,go=rX", tree)
    return tree


def _nobodys(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main() -> None:
    begin(__doc__, "dpkg-deb", "objdump", "strip")
    folder = freeze()
    # Python's own files alone: stripping breaks the libraries that a wheel has relinked.
    pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/*/lib-dynload/*.so")]
    run("strip", "--strip-debug", *pythons)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", _lay_out(folder), DEB)
    with tarfile.open(PORTABLE, "w:xz", preset=3) as archive:
        archive.add(folder, folder.name, filter=_nobodys)
    finish(DEB, PORTABLE)


if __name__ == "__main__":
    main()
