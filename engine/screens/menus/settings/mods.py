"""The Mods tab: each game's mod with its switch, and the chosen one's files and faults."""

from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from engine.catalogue.mods import Mod
from engine.catalogue.owners import TABLE
from engine.content.fields import clean, fold
from engine.content.pictures import PICTURE_ENDINGS
from engine.screens.menus.settings.looks import Badge, SwitchFace
from engine.screens.menus.settings.tab import GAP, ROW_NOTE, ROW_TITLE, Tab, corner
from engine.screens.shell import Screen
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.painter import Look
from engine.ui.reveal import open_folder
from engine.ui.widgets.looks import Cover, Panel, Picture
from engine.ui.widgets.sheet import Control, Sheet

_LOOK_AGAIN_MS: Final = 1000
_ROW_HEIGHT: Final = 74
_STEPS: Final = {"copy": "folder", "edit": "log", "play": "play"}


class _File(NamedTuple):
    place: str
    text: str
    mark: Look
    at_fault: bool = False


class ModsTab(Tab):
    key, icon, colour = "mods", "jigsaw", "#8358CF"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.shell.library.refresh()
        mods = sorted(self.shell.mods.installed, key=lambda mod: not mod.faults)
        self.chosen = mods[0].owner if mods else self.shell.library.games[0].id
        self._folder = self.shell.library.mods or self.shell.home / "mods"
        self._page, self._pages, self._waited_ms = 0, 1, 0

    def summary(self) -> str:
        mods = [mod for mod in self.shell.mods.installed if not self._is_off(mod)]
        if faults := sum(len(mod.faults) for mod in mods):
            return self.say("mods.faults", n=faults)
        in_use = sum(mod.owner is not None for mod in mods)
        return self.say("mods.in_use", n=in_use) if in_use else self.say("mods.none_in_use")

    def update(self, ms: int) -> bool:
        """A modder sees a fault go as soon as the file is saved."""
        self._waited_ms += ms
        if self._waited_ms < _LOOK_AGAIN_MS:
            return False
        self._waited_ms, library = 0, self.shell.library
        before = library.revision
        library.refresh()
        if changed := library.revision != before:
            self.screen.arrange()
        return changed

    def wheel(self, notches: int) -> None:
        self._turn(-notches)

    def compose_list(self, sheet: Sheet, room: Box) -> None:
        footer, room = room.cut_bottom(34, GAP)
        mods = self._mods()
        if self.chosen not in mods:
            self.chosen = next(iter(mods))
        for mod, box in zip(mods.values(), room.rows(len(mods), GAP), strict=True):
            self._compose_mod(sheet, box, mod)
        button, note = footer.cut_left(210, 12)
        sheet.button("folder", button, self.say("mods.open"), self._open_folder, icon="folder")
        sheet.text(self.say("mods.next_game"), note.inset(3, 0), ROW_NOTE, "right")

    def compose_frame(self, sheet: Sheet, room: Box) -> None:
        mod = self._mods()[self.chosen]
        files = self._files(mod)
        fitting = max(int((room.h - 90) / _ROW_HEIGHT), 1)
        self._pages = max(-(-len(files) // fitting), 1)
        self._page = min(self._page, self._pages - 1)
        spare = 150 if self._pages > 1 else 0
        stage = self.frame(sheet, room, self._title(mod), self._state(mod), spare)
        foot, stage = stage.cut_bottom(20, 6)
        where = self.say("mods.folder", folder=clean(str(self._folder)))
        sheet.text(where, foot, ROW_NOTE, "centre")
        if spare:
            label = self.say("mods.page", page=self._page + 1, pages=self._pages)
            sheet.stepper("page", corner(room, spare - 6), label, self._turn)
        if not files:
            self._compose_steps(sheet, stage, mod)
        shown = files[self._page * fitting :][:fitting]
        for file, box in zip(shown, stage.rows(fitting, 6), strict=False):
            sheet.group(file.place, box)
            sheet.show(Panel(theme.WELL, theme.WARNING if file.at_fault else theme.BUTTON, 10), box)
            mark, words = box.inset(12, 6).cut_left(44, 12)
            place, text = words.cut_top(words.h * (0.42 if file.at_fault else 0.55))
            sheet.show(file.mark, mark.fit(1))
            sheet.text(file.place, place, theme.STRONG)
            style = ROW_NOTE.ink(theme.WARNING) if file.at_fault else ROW_NOTE
            sheet.text(file.text, text, style, lines=2, top=True)

    def _compose_mod(self, sheet: Sheet, box: Box, mod: Mod) -> None:
        chosen, title, state = mod.owner == self.chosen, self._title(mod), self._state(mod)
        sheet.show(Panel(theme.WELL, theme.MINT if chosen else None, 10, 2), box)
        press = partial(self._choose, mod.owner)
        row = Control(("mod", mod.owner), box, title, press, role="choice", value=state)
        row.chosen = chosen
        sheet.control(row)
        picture, words = box.inset(8).cut_left(min(box.h - 16, 64) * 1.25, 13)
        sheet.show(self._picture(mod), picture)
        switch, words = words.cut_right(92, 4)
        name, note = Box.around(words.centre, words.w, min(words.h, 48)).rows(2)
        sheet.text(title, name.inset(0, -1), ROW_TITLE)
        if mod.faults and not self._is_off(mod):
            sign, note = note.cut_left(15, 6)
            sheet.show(Picture("icons/warning", theme.WARNING), sign)
            sheet.text(state, note, ROW_NOTE.ink(theme.WARNING))
        else:
            sheet.text(state, note, ROW_NOTE)
        if mod.owner and self._can_be_switched(mod):
            on = not self._is_off(mod)
            face, word = Box.around(switch.centre, 84, 28), self.shell.say("on" if on else "off")
            sheet.show(SwitchFace(on, word), face)
            label, press = self.say("mods.switch", game=title), partial(self._switch, mod.owner)
            key = ("switch", mod.owner)
            sheet.control(Control(key, face.inset(-4), label, press, role="switch", value=word))

    def _compose_steps(self, sheet: Sheet, stage: Box, mod: Mod) -> None:
        banner, room = stage.cut_top(stage.h * 0.48, 12)
        sheet.show(self._picture(mod), banner)
        for (step, icon), box in zip(_STEPS.items(), room.columns(len(_STEPS), 10), strict=True):
            sheet.show(Panel(theme.WELL, theme.BUTTON), box)
            badge, words = box.inset(14).cut_top(52, 8)
            title, text = words.cut_top(30, 4)
            sheet.show(Badge(icon, self.colour), badge)
            sheet.text(self.say(f"mods.{step}.label"), title, ROW_TITLE, "centre")
            told = self.say(f"mods.{step}.text", folder=mod.owner)
            sheet.text(told, text, ROW_NOTE.sized(14), "centre", lines=5, top=True)

    def _mods(self) -> dict[str | None, Mod]:
        """Every game and the table, modded or not."""
        owners = (*(game.id for game in self.shell.library.games), TABLE)
        return {owner: Mod(owner) for owner in owners} | {
            mod.owner: mod for mod in self.shell.mods.installed
        }

    def _files(self, mod: Mod) -> list[_File]:
        mods, warning = self.shell.mods, Badge("warning", theme.RED)
        files = [_File(mods.place(f), mods.problem(f), warning, True) for f in mod.faults]
        blamed = {Path(fault.file) for fault in mod.faults}
        for path in (path for path in mod.used if path not in blamed):
            drawn = fold(path.suffix) in PICTURE_ENDINGS
            if self._is_off(mod) and self._in_mods(path):
                files.append(
                    _File(mods.name(path), self.say("mods.idle"), Badge("pause", theme.LINE))
                )
                continue
            mark = Picture(mods.name(path)) if drawn else Badge("check", "#2E9B57")
            files.append(_File(mods.name(path), self.say("mods.used"), mark))
        return files

    def _title(self, mod: Mod) -> str:
        library = self.shell.library
        if mod.owner in (TABLE, None):
            return self.say("mods.table" if mod.owner else "mods.others")
        return library.cover(library.game(mod.owner or ""))[0].say("title")

    def _state(self, mod: Mod) -> str:
        if not (mod.used or mod.faults):
            return self.say("mods.unmodded")
        if self._is_off(mod):
            return self.say("mods.off")
        if mod.left_out:
            return self.say("mods.left_out")
        if mod.faults:
            return self.say("mods.faults", n=len(mod.faults))
        return self.say("mods.files", n=len(mod.used))

    def _picture(self, mod: Mod) -> Look:
        if mod.owner is None:
            return Badge("folder", theme.LINE)
        return (
            Picture("brand/mark") if mod.owner == TABLE else Cover(f"posters/{mod.owner}", 7, 0.35)
        )

    def _is_off(self, mod: Mod) -> bool:
        return mod.owner in self.shell.library.switched_off

    def _can_be_switched(self, mod: Mod) -> bool:
        """What `--data` names is always used."""
        return any(map(self._in_mods, (*mod.used, *(Path(fault.file) for fault in mod.faults))))

    def _in_mods(self, path: Path) -> bool:
        return path.is_relative_to(self._folder)

    def _choose(self, owner: str | None) -> None:
        self.chosen, self._page = owner, 0

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))

    def _switch(self, owner: str) -> None:
        self._choose(owner)
        self.shell.set(mods_off=tuple(sorted({*self.shell.settings.mods_off} ^ {owner})))

    def _open_folder(self) -> None:
        if not open_folder(self._folder):
            self.shell.director.notify(self.say("mods.cannot_open", folder=self._folder))
