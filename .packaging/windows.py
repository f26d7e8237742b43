"""Builds the installer and the portable zip for Windows: on Windows, or on Linux under Wine."""

import shutil
import sys
from pathlib import Path
from typing import Any, Final

import wine
from building import BUILD, DIST, application, begin, finish, freeze, pictures, run
from product import BORROWED_ENDINGS, FILE_TYPES, HERE, ICON, NAME, NOTICES, SUMMARY, VERSION

INSTALLER: Final = DIST / f"NovaTable-{VERSION}-windows-setup.exe"
PORTABLE: Final = DIST / f"NovaTable-{VERSION}-windows.zip"
_NUMBERS: Final = (*map(int, VERSION.split(".")[:3]), 0)
_ENGLISH, _UNICODE = 0x409, 1200


def version_resource(program: str) -> Any:
    """What Windows shows in a program's properties, its task list and "Open with"."""
    from PyInstaller.utils.win32 import versioninfo as v

    facts = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "ProductName": NAME,
        "ProductVersion": VERSION,
        "OriginalFilename": f"{program}.exe",
        "Comments": SUMMARY,
    }
    table = v.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [*map(v.StringStruct, facts, facts.values())]
    )
    language = v.VarFileInfo([v.VarStruct("Translation", [_ENGLISH, _UNICODE])])
    return v.VSVersionInfo(
        v.FixedFileInfo(_NUMBERS, _NUMBERS), [v.StringFileInfo([table]), language]
    )


def _facts(folder: Path) -> str:
    """What installer.nsi is told."""
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    facts = {"NAME": NAME, "VERSION": VERSION, "SUMMARY": SUMMARY, "NOTICES": NOTICES}
    facts |= {"ICON": str(ICON), "FILES": str(folder / "*"), "INSTALLER": str(INSTALLER)}
    facts |= {"BANNER": str(pictures("win32") / "banner.bmp")}
    facts |= {"KILOBYTES": str(size // 1024), "NUMBERS": ".".join(map(str, _NUMBERS))}
    own = (f'!insertmacro ${{DO}} {kind.ending} "{kind.description}"' for kind in FILE_TYPES)
    borrowed = (f"!insertmacro ${{DO}} {ending}" for ending in BORROWED_ENDINGS)
    lines = [f'!define {key} "{value}"' for key, value in facts.items()]
    lines += ["!macro EachOwnType DO", *own, "!macroend"]
    lines += ["!macro EachBorrowedType DO", *borrowed, "!macroend"]
    # Windows's NSIS makes only 32-bit installers, and a 64-bit Wine runs only 64-bit ones.
    lines += ["Target amd64-unicode"] * (sys.platform != "win32")
    return "\n".join(lines) + "\n"


def main() -> None:
    if sys.platform == "win32":
        begin(__doc__, "makensis")
        freeze()
    else:
        begin(__doc__, "makensis", "micromamba", *wine.TOOLS)
        with wine.windows():
            wine.python(wine.windows_path(HERE / "building.py"))
    folder, facts = application("win32"), BUILD / "win32/facts.nsh"
    facts.write_text(_facts(folder), "utf-8")
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", facts, HERE / "installer.nsi")
    shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", folder.parent, folder.name)
    finish(INSTALLER, PORTABLE)


if __name__ == "__main__":
    main()
