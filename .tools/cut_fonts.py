"""Cuts the Cyrillic and Chinese fonts in assets/fonts down to the letters that are needed.

    apt-get install fonts-noto-cjk fonts-smiley-sans
    pip install -e '.[fonts]'
    python .tools/cut_fonts.py

Run it when the Chinese translation has gained a character. The cuts are renamed, as the Open Font
License asks of a changed font.
"""

import argparse
from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).resolve().parents[1]
FONTS = ROOT / "assets" / "fonts"
SIMPLIFIED = 2  # its place in Noto's collections
FIRST_WIDE = 0x2E80
CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491, ord("№")]
PUNCTUATION = [*range(0x3001, 0x3012), *map(ord, "！（），：；？～")]
_NAMES = (1, 3, 4, 6, 16)  # the records that hold a font's name


def in_translations() -> set[int]:
    texts = (path.read_text(encoding="utf-8") for path in ROOT.glob("data/*/languages/*.po"))
    return {ord(letter) for text in texts for letter in text if ord(letter) >= FIRST_WIDE}


def in_daily_use() -> set[int]:
    """GB 2312's first level, so that most names can be typed on a system with no fonts."""
    pairs = (bytes((row, cell)) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    letters = (pair.decode("gb2312", "ignore") for pair in pairs)
    return {ord(letter) for letter in letters if len(letter) == 1}


def cut(font: TTFont, letters: Iterable[int], name: str) -> None:
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    title = f"NovaTable-{Path(name).stem}"
    for record in font["name"].names:
        if record.nameID in _NAMES:
            record.string = title
    if "CFF " in font:
        font["CFF "].cff.fontNames = [title]
    font.recalcTimestamp = False  # so that the same letters give the same file
    font.save(FONTS / name)
    print(f"{name}: {len(font.getBestCmap())} letters, {(FONTS / name).stat().st_size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system-fonts", type=Path, default=Path("/usr/share/fonts"))
    system = parser.parse_args().system_fonts

    def find(name: str, number: int = -1) -> TTFont:
        return TTFont(next(system.rglob(name)), fontNumber=number)

    oswald = next(file for file in files("fontpkg-oswald") or () if file.suffix == ".ttf")
    medium = instantiateVariableFont(TTFont(oswald.locate()), {"wght": 500})
    cut(medium, CYRILLIC, "Title-Cyrillic.ttf")
    used = in_translations() | set(PUNCTUATION)
    cut(find("SmileySans-Oblique.ttf"), used, "Title-Chinese.ttf")
    cut(find("NotoSansCJK-Bold.ttc", SIMPLIFIED), used, "Bold-Chinese.otf")
    cut(find("NotoSansCJK-Regular.ttc", SIMPLIFIED), used | in_daily_use(), "Regular-Chinese.otf")


if __name__ == "__main__":
    main()
