# PyInstaller's recipe for Linux, Windows and macOS: one folder that needs no Python.
# linux.py, windows.py and macos.py run it, and wrap what it makes.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)
import notices
from product import COMMAND, ICON, IDENTIFIER, NAME, ROOT, VERSION

# Libraries reach for these where they can; the game never does.
UNUSED = [
    *("tkinter", "numpy", "setuptools", "pkg_resources", "rlcard", "pyspiel", "pytest"),
    *("readline", "curses", "sqlite3", "_uuid", "pydoc", "PIL._avif", "PIL._imagingft"),
]
# What every system has, and must not be given an older copy of; and pygame's own font.
LEFT_OUT = r"api-ms-win|ucrtbase|libstdc\+\+|libgcc_s|freesansbold"

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    # The same names as in a checkout, so that the engine finds them beside itself.
    datas=[(str(ROOT / name), name) for name in ("assets", "data")],
    # zeroconf is compiled, so its own imports cannot be seen.
    hiddenimports=notices.declared_packages() + collect_submodules("zeroconf"),
    excludes=UNUSED,
    module_collection_mode=dict.fromkeys(notices.copyleft_packages(), "py"),
)
files = [
    entry
    for entry in analysis.binaries + analysis.datas
    if not re.match(LEFT_OUT, Path(entry[0]).name, re.IGNORECASE)
]
credits = notices.gather(
    (Path(source) for _, source, _ in files + analysis.pure + analysis.scripts if source),
    (Path(source) for _, source, kind in files if kind == "BINARY"),
)
files += [(path.name, str(path), "DATA") for path in notices.write(credits, Path(workpath))]
archive = PYZ(analysis.pure)


def program(name, *, console, **details):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, **details)


if sys.platform == "win32":
    from windows import version_resource

    programs = [
        program(name, console=name == COMMAND, icon=str(ICON), version=version_resource(name))
        for name in (NAME, COMMAND)
    ]
else:
    programs = [program(COMMAND, console=False)]
folder = COLLECT(*programs, files, name=NAME)

if sys.platform == "darwin":
    from macos import INFO
    from pictures import draw

    draw(Path(workpath))
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(Path(workpath, "512.png")),  # Pillow converts it
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=INFO,
    )
