# PyInstaller's recipe for Linux, Windows and macOS: one folder that needs no Python.
# Run it on the system that it is to be built for; docs/installing.md has the command.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

root = Path(SPECPATH).parent
icon = str(root / "assets" / "icon.ico")  # Pillow converts it for macOS

analysis = Analysis(
    [str(root / "main.py")],
    pathex=[str(root)],
    # The same names as in a checkout, so that the engine finds them beside itself.
    datas=[(str(root / name), name) for name in ("assets", "data")],
    hiddenimports=collect_submodules("zeroconf"),  # compiled, so its own imports cannot be seen
    # Libraries reach for these where they can; the game never does.
    excludes=["tkinter", "numpy", "setuptools", "pkg_resources", "rlcard", "pyspiel"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="novatable",
    console=False,
    icon=None if sys.platform.startswith("linux") else icon,  # Linux: in the window and launcher
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="Nova Table")
if sys.platform == "darwin":
    BUNDLE(folder, name="Nova Table.app", icon=icon, info_plist={"NSHighResolutionCapable": True})
