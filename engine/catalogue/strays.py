"""Why a file in a mod is not read, and where it was probably meant to be."""

import difflib
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.likeness import top_keys
from engine.catalogue.owners import installed_data, installed_sprites, owner_of
from engine.content.errors import ContentError
from engine.content.folders import stays_in
from engine.content.pictures import PICTURE_ENDINGS
from engine.content.source import OWN, DataSource, fold_path, look_up, read_bytes
from engine.content.tiled.tags import TILED_ENDINGS

YAML_ENDINGS: Final = (".yaml", ".yml")
_READ_ENDINGS: Final = (*YAML_ENDINGS, *TILED_ENDINGS, *PICTURE_ENDINGS)

_NOTE: Final = re.compile(
    r"""(read_?me|licen[cs]e|copying|change(log|s)|credits|authors|notice|todo|notes?|makefile
        |screenshot|preview|thumbnail)s?([\W_\d].*)?
    |released_words\.json|thumbs\.db|desktop\.ini|icon\r?|(property|object)types\.(json|xml)
    |.*\.(tiled_project|tiled_session|world|code_workspace|py|sh|bat|ps1|url|lnk)
    |.*\.(xcf|psd|kra|ora|ai|afdesign|ase|aseprite|blend|mo|pot)
    |.*(~|\.bak|\.orig|\.swp|\.tmp|zone\.identifier)|\#.*\#|~\$.*""",
    re.VERBOSE,
)
_PROSE_ENDINGS: Final = (".txt", ".md", ".rst", ".rtf", ".pdf", ".htm", ".html", ".docx", ".odt")
_BY_ENDING: Final = {
    (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"): "it is an archive; unpack it",
    (".wav", ".ogg", ".mp3", ".flac", ".ttf", ".otf"): "sounds and fonts cannot be modded",
    (".gif", ".bmp", ".webp", ".tif", ".tiff", ".avif", ".heic", ".svgz"): (
        "pictures must be SVG, PNG or JPEG"
    ),
    (".po",): "a translation belongs in 'table/languages' or a game's 'languages' folder",
    (".tmj",): "save the map in Tiled's XML format, as .tmx",
}
_MARKS_OF_DATA: Final = re.compile(rb"(?im)^\W{0,3}format *: *['\"]?\d")


def is_note(path: Path) -> bool:
    """Whether a file is for people or for some tool, and was never meant to be read by a game."""
    name = fold_path(path.name)
    if _NOTE.fullmatch(name):
        return True
    if not name.endswith(_PROSE_ENDINGS) or Path(name).stem.endswith(_READ_ENDINGS):
        return False
    try:  # Notepad ends every file in .txt
        return not (name.endswith(".txt") and _MARKS_OF_DATA.search(read_bytes(path)[:600]))
    except ContentError:
        return True


def is_referred_to(name: str) -> bool:
    """Whether it is a kind of file that is read only if another one names it."""
    return name.lower().endswith((*PICTURE_ENDINGS, *TILED_ENDINGS))


class Explainer:
    """Knows every name that could have an effect: the installed ones, and those asked for."""

    def __init__(self, games: Sequence[Game], source: DataSource) -> None:
        self._games, self._source = games, source
        self._listings = [pair for pair in source.trace.listings if not pair[0].startswith(OWN)]
        posters = (f"posters/{game.id}.svg" for game in games)
        drawn = (*posters, *installed_sprites(), *filter(_is_picture, installed_data()))
        self._sprites = {_key(name): name for name in drawn}
        asked = (name for name in sorted(source.trace.names) if not name.startswith(OWN))
        data = (name for name in installed_data() if name.endswith(_READ_ENDINGS))
        self._known = {_key(name): name for name in (*asked, *data)} | self._sprites

    def replaces_sprite(self, path: Path, name: str) -> bool:
        """Code draws the installed sprites by name, so no data file need mention them."""
        sprite = self._sprites.get(_key(name)) if _is_picture(name) else None
        return sprite is not None and path == self._source.first_picture(_bare(sprite))

    def knows(self, name: str) -> bool:
        return self._right_name(name) is not None

    def explain(self, root: Path, path: Path) -> str:
        name = path.relative_to(root).as_posix()
        if cause := _obstacle(root, path):
            return cause
        if (right := self._right_name(name)) and (rival := self._rival(path, right)):
            return f"{rival} is used in its place; keep one of the two"
        if name.lower().endswith(_READ_ENDINGS) and right is None:
            meant = self._misplaced(name) or self._misspelt(name)
            return meant or self._players_own(path) or self._unwanted(name)
        stem = PurePosixPath(name).with_suffix("").as_posix() if path.suffix else name
        if stem.lower().endswith(_READ_ENDINGS):
            right = self._right_name(stem) or self._moved(stem) or stem
            return f"its name has a second ending, '{path.suffix}'; rename it '{right}'"
        for endings, cause in _BY_ENDING.items():
            if path.suffix.lower() in endings:
                return cause
        return self._misspelt(name) or self._unwanted(name)

    def _right_name(self, name: str) -> str | None:
        """The name in its proper spelling, if it is one that is read."""
        known = self._known.get(_key(name))
        if known and _is_picture(name):
            return _bare(known) + PurePosixPath(name).suffix.lower()
        folder = fold_path(name.rpartition("/")[0])
        listed = any(fold_path(f) == folder and name.lower().endswith(e) for f, e in self._listings)
        return known or (name if listed else None)

    def _rival(self, path: Path, name: str) -> Path | None:
        source = self._source
        used = source.first_picture(_bare(name)) if _is_picture(name) else source.find(name)
        overlaying = used is not None and any(map(used.is_relative_to, source.overlays))
        return used if overlaying and used != path else None

    def _moved(self, name: str) -> str | None:
        parts = name.split("/")
        tails = ["/".join(parts[start:]) for start in range(1, len(parts) - 1)]
        folders = {fold_path(game.id) for game in self._games}
        in_a_game = (tail for tail in tails if fold_path(tail.partition("/")[0]) in folders)
        guess = next(in_a_game, None) if is_referred_to(name) else None
        return next(filter(None, map(self._right_name, tails)), guess)

    def _misplaced(self, name: str) -> str | None:
        stem, _, ending = name.rpartition(".")
        if stem.lower().endswith(_READ_ENDINGS) and (right := self._right_name(stem)):
            return f"its name has a second ending, '.{ending}'; rename it '{right}'"
        if right := self._moved(name):
            return f"it lies too deep in folders; move it to '{right}'"
        folder, _, file = name.rpartition("/")
        folders = {known.rpartition("/")[0] for known in self._known.values()}
        homes = sorted(filter(None, (self._right_name(f"{each}/{file}") for each in folders)))
        homes = [home for home in homes if _key(home) in self._known]
        owner = owner_of(name, self._games)
        if not (homes := [h for h in homes if owner in (None, owner_of(h, self._games))]):
            return None
        by_folder = {home.rpartition("/")[0]: home for home in homes}
        if near := _nearest(folder, by_folder, 0.6):
            homes = [by_folder[near]]
        where = "the wrong folder" if near or owner else "no game's folder"
        return f"it lies in {where}; move it to {_either(homes)}"

    def _misspelt(self, name: str) -> str | None:
        alike = [k for k in self._known.values() if _is_drawn(k) == _is_picture(name)]
        folder, _, file = name.rpartition("/")
        beside = [k for k in alike if fold_path(k.rpartition("/")[0]) == fold_path(folder)]
        # Within the right folder only the file's own name counts, or all would look alike.
        stems = {PurePosixPath(known).stem: known for known in beside}
        plain = re.sub(r"(?i)[\W_]*(copy|\(\d+\))[\W\d]*", "", file.partition(".")[0])
        near = stems.get(_nearest(plain, stems, 0.7) or "")
        if near is None and not beside:
            near = _nearest("/".join(name.split("/")[-2:]), alike, 0.8)
        if near is None or fold_path(near) == fold_path(name):
            return None
        return f"no file of that name is read; did you mean '{near}'?"

    def _players_own(self, path: Path) -> str | None:
        for game in self._games if path.suffix.lower() in YAML_ENDINGS else ():
            with suppress(ContentError):
                if game.inspect and (said := game.inspect(path, top_keys(path), DataSource())):
                    return f"it is {said.partition(':')[0]}, which is not read from there"
        return None

    def _unwanted(self, name: str) -> str:
        if _is_picture(name):
            return f"it replaces no picture, and no data file names the sprite '{_bare(name)}'"
        if name.lower().endswith(TILED_ENDINGS):
            return "no data file or map names it"
        owner = owner_of(name, self._games)
        if owner is None:
            folders = _either([*(game.id for game in self._games), "table"])
            return f"it is in no game's folder ({folders})"
        read = [k for k in installed_data() if k.startswith(f"{owner}/") and k.endswith(".yaml")]
        listed = ((f, endings[0]) for f, endings in self._listings if f.startswith(owner))
        read += [f"{folder}/*{ending}" for folder, ending in listed if ending != ".po"]
        return f"no file of that name is read; expected {_either(sorted(read))}"


def _obstacle(root: Path, path: Path) -> str | None:
    if path.is_symlink() and not os.path.exists(path):  # noqa: PTH110
        return "it is a link to something that is not there"
    if path.is_symlink() and not stays_in(root, path):
        return "it is a link that leads out of the folder; copy what it links to, or use --data"
    if path.is_dir():
        return "nothing in it is read" if path.is_symlink() else "the folder cannot be read"
    found = look_up(root, path.relative_to(root).as_posix())
    return None if found else "it is not an ordinary file"


def _is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_ENDINGS)


def _is_drawn(known: str) -> bool:
    """A sprite that was asked for may have no ending."""
    return not known.lower().endswith((*YAML_ENDINGS, *TILED_ENDINGS))


def _bare(name: str) -> str:
    return name.rpartition(".")[0] if _is_picture(name) else name


def _key(name: str) -> str:
    return fold_path(_bare(name))


def _nearest(name: str, known: Iterable[str], likeness: float) -> str | None:
    folded = {fold_path(each): each for each in known}
    near = difflib.get_close_matches(fold_path(name)[:120], folded, 1, likeness)
    return folded[near[0]] if near else None


def _either(names: Sequence[str]) -> str:
    return " or ".join(f"'{name}'" for name in names)
