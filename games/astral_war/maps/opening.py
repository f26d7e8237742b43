"""Shows a map that was double-clicked or dropped on the window, chosen on the set-up screen."""

from itertools import chain, count

from engine.catalogue.game import Game
from engine.content.errors import ContentError
from engine.screens.menus.setup import SetupScreen
from engine.screens.shell import Shell
from engine.storage.bundles import add_folder
from games.astral_war.content import RANDOM
from games.astral_war.map_loader import MAPS
from games.astral_war.maps.foreign import OpenedMap


def show(shell: Shell, game: Game, opened: OpenedMap) -> None:
    """A map from elsewhere is first copied to the player's own."""
    name, maps = opened.name, shell.home / MAPS
    if opened.files:
        names = chain([name], (f"{opened.name} {number}" for number in count(2)))
        taken = (*shell.library.open(game).content.maps, RANDOM)
        try:
            name = add_folder(maps, names, opened.files, taken).name
        except OSError as error:
            raise ContentError(maps, 0, f"cannot be written to: {error.strerror}") from None
    edition = shell.library.reopen(game)
    if name not in edition.content.maps:  # as when there are too many
        faults = (fault for fault in edition.notices if str(maps / name) in fault.file)
        raise next(faults, ContentError(maps / name, 0, "cannot be read as a map"))
    screen = SetupScreen(shell, game)
    screen.choose("map", name)
    shell.director.push(screen)
    if opened.files:
        shell.director.notify(edition.phrases.say("opened_map", name=name), 4000, good=True)
