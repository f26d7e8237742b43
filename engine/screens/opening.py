"""Opens a file that was double-clicked, named on the command line or dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from engine.catalogue.file_kinds import SHARED_GAME, has_suffix
from engine.content.errors import ContentError
from engine.screens.match.play import continue_game, play_on, watch_replay
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.save import Save, read_save
from engine.table.scene import TableScene
from engine.ui.widgets.dialog import Answer, Dialog

_SAVES: Final = (".json", ".previous", SHARED_GAME)
_BRIEF_MS: Final = 4000

Show = Callable[[], object]


def open_files(shell: Shell, paths: Sequence[Path]) -> None:
    """The window shows one thing at a time, so only the first is opened."""
    path, director = paths[0], shell.director
    if len(paths) > 1:
        director.notify(shell.say("opening.only_first", file=path.name), _BRIEF_MS)
    try:
        show = _read(shell, path)
    except ContentError as fault:
        _refuse(shell, path, fault)
    else:
        director.leave_scenes(partial(_leave_table, shell, path, show))


def _read(shell: Shell, path: Path) -> Show:
    library = shell.library
    if has_suffix(path, _SAVES):
        return partial(_show_save, shell, path, read_save(path, library))
    for game in library.games:
        for kind in (kind for kind in game.opens if has_suffix(path, kind.suffixes)):
            if (held := kind.read(path, library.source())) is not None:
                return partial(kind.show(), shell, game, kind.understand(held, library.open(game)))
    raise ContentError(path, 0, shell.say("opening.unknown"))


def _leave_table(shell: Shell, path: Path, show: Show) -> None:
    """A game is saved as it is played. A lesson is not, so the player is asked."""
    director, say = shell.director, shell.say
    tables = [scene.client for scene in director.stack if isinstance(scene, TableScene)]
    playing = [c for c in tables if c.humans and not (c.status.outcome or c.playback)]

    def go_on() -> None:
        director.unwind(ABOVE_LOBBY)
        try:
            show()
        except ContentError as fault:
            _refuse(shell, path, fault)

    if any(client.teaching for client in playing):
        answers = [Answer(say("ask.go_back")), Answer(say("ask.go_on"), go_on, "primary")]
        director.push(Dialog(director, say("lesson.leave"), [say("lesson.leave_text")], answers))
        return
    if playing:
        director.notify(say("opening.game_kept"), _BRIEF_MS, good=True)
    go_on()


def _show_save(shell: Shell, path: Path, save: Save) -> None:
    # A network table is reopened by Continue alone, so that no click on a file starts to listen.
    if save.heading.winners is not None or not save.setup.humans or save.setup.has_friends:
        shell.director.push(watch_replay(shell, save))
        return
    own = (listed.path for listed in shell.saved_games.in_progress())
    if slot := next((slot for slot in own if slot.resolve() == path.resolve()), None):
        continue_game(shell, slot)
    else:  # as a copy: a file from elsewhere is never written to
        play_on(shell, save)


def _refuse(shell: Shell, path: Path, fault: ContentError) -> None:
    director, say = shell.director, shell.say
    # By its name alone, since a whole path would crowd out the reason.
    reason = ContentError(Path(fault.file).name or path, fault.line, fault.problem)
    answers = [Answer(say("close"), tone="primary")]
    director.push(
        Dialog(director, say("opening.refused"), [shell.library.phrases.fault(reason)], answers)
    )
