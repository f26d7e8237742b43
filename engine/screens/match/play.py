"""The table of a game being played, and the ways to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.career.dealing import event_game, free_game
from engine.catalogue.edition import Edition
from engine.catalogue.game import Game
from engine.catalogue.options import SetupError
from engine.catalogue.setup import Setup, new_seed
from engine.content.errors import ContentError
from engine.host import local
from engine.host.client import Client
from engine.host.history import History
from engine.screens.career.stakes import StakesStrip
from engine.screens.match.changes import Changes
from engine.screens.match.controls import GameControls
from engine.screens.match.count_in import CountIn
from engine.screens.match.forced import ForcedMoves
from engine.screens.match.handover import Handover
from engine.screens.match.hints import Hints
from engine.screens.match.race_aids import RaceAids
from engine.screens.match.results import Door, Ending
from engine.screens.match.results.honours import Honours
from engine.screens.match.table_talk import TableTalk
from engine.screens.puzzles.keeper import MistakeKeeper, keep_when_reviewed
from engine.screens.shell import ABOVE_LOBBY, Shell
from engine.storage.save import Save
from engine.storage.saved_games import SaveFile
from engine.storage.ticket import Booking, Ticket
from engine.table.scene import TableScene
from engine.ui.widgets.dialog import Answer, Dialog


def play_table(
    shell: Shell,
    client: Client,
    typed_seed: int | None = None,
    doors: Callable[[Client], Sequence[Door]] | None = None,
    ticketed: tuple[Setup, SaveFile] | None = None,
) -> TableScene:
    """`doors` lead on from the results, if not to another game like this one."""
    game = client.edition.game
    scene = TableScene(shell.director, client, shell.preferences(game), shell.speeds)
    hints = Hints(scene, shell.thinker)
    talk = TableTalk(shell, scene)
    honours = partial(_honours, shell, client, ticketed[1] if ticketed else None)
    ending = Ending(shell, scene, doors or partial(_doors, shell), talk.conversation, honours)
    controls = GameControls(shell, scene, hints, ending, typed_seed)
    scene.overlays += [controls, talk, hints, Handover(shell, scene), ending]
    scene.overlays.append(MistakeKeeper(shell, client))
    if ticketed:
        scene.overlays.append(stakes := StakesStrip(shell, scene, *ticketed))
        controls.ask_hint = partial(stakes.before_a_hint, hints.ask)
    if not game.race:
        scene.overlays += [ForcedMoves(scene, lambda: shell.settings.plays_forced), Changes(scene)]
    else:
        if put_back := client.rules.put_back:  # it may have been left with a card in the hand
            client.submit((put_back,))
            client.catch_up()
        scene.overlays += [CountIn(scene), RaceAids(shell, scene)]
    return scene


def table_of(shell: Shell, save: Save, file: SaveFile | None) -> TableScene:
    """From where the save stands. With no file, nothing is kept."""
    setup, ticket = save.setup, save.heading.ticket if file else None
    if file:
        file.ticket = ticket
    if suit := shell.career.profile.suit:
        save = replace(save, edition=replace(save.edition, suit=suit))
    client, seed = local.play(save, shell.thinker, file), setup.seed if setup.seed_typed else None
    if not (file and ticket):
        return play_table(shell, client, seed)
    return play_table(shell, client, seed, partial(_onward_doors, shell, ticket), (setup, file))


def new_table(shell: Shell, edition: Edition, setup: Setup) -> TableScene:
    # With no human there is nothing to continue, and the seed gives the game again.
    file = shell.saved_games.new_slot(edition.game.id) if setup.humans else None
    return table_of(shell, free_game(edition, setup), file)


def begin(shell: Shell, save: Save) -> None:
    """A game that has just been dealt, with its ticket."""
    play_on(shell, save, shell.saved_games.new_slot(save.heading.game))


def begin_event(shell: Shell, game: Game, booking: Booking) -> None:
    try:
        begin(shell, event_game(shell.library, shell.career.profile, booking, game.id, new_seed()))
    except ContentError as fault:
        say, director = shell.say, shell.director
        answers = [Answer(say("close"), tone="primary")]
        director.push(
            Dialog(director, say("voyage.broken"), [shell.library.phrases.fault(fault)], answers)
        )


def start_game(shell: Shell, edition: Edition, setup: Setup) -> None:
    shell.mods.tell()
    if edition.revision != shell.library.revision:
        edition, setup = _latest(shell, edition, setup)
    shell.director.replace(new_table(shell, edition, setup), keep=ABOVE_LOBBY)


def _latest(shell: Shell, edition: Edition, setup: Setup) -> tuple[Edition, Setup]:
    """With the files as they are now, unless the set-up no longer fits them."""
    latest = shell.library.open(edition.game)
    try:
        return latest, latest.settle(setup)
    except SetupError:
        return edition, setup


def play_on(shell: Shell, save: Save, file: SaveFile | None = None) -> None:
    """From where a stored game stands; without its file, as a new game that is not rated."""

    copy = Ticket() if save.setup.practice else None  # so that it is marked as practice

    def sit_down() -> None:
        slot = file or shell.saved_games.new_slot(save.heading.game)
        shell.director.replace(
            table_of(shell, save if file else save.with_ticket(copy), slot), keep=ABOVE_LOBBY
        )

    shell.director.leave_scenes(sit_down)  # a table of friends may lie under a review


def continue_game(
    shell: Shell, path: Path, go_on: Callable[[Shell, Save, SaveFile], None] = play_on
) -> bool:
    """Gives whether it could be opened; if not, the player has been told why."""
    file = shell.saved_games.claim(path)
    save = shell.saved_games.open(path) if file else None
    if file and save:
        go_on(shell, save, file)
    elif file:
        file.release()
    return save is not None


def watch_replay(shell: Shell, save: Save) -> TableScene:
    return _look_back(shell, History(save, shell.thinker), coached=False)


def review(shell: Shell, save: Save) -> TableScene:
    return _look_back(shell, History(save, shell.thinker), coached=True)


def own_replay(shell: Shell, save: Save, *, coached: bool = False) -> TableScene:
    """The replay or the review of one of the profile's own games, whose mistakes are kept."""
    keep_when_reviewed(shell, history := History(save, shell.thinker))
    return _look_back(shell, history, coached=coached)


def looking_back(shell: Shell, client: Client) -> list[Door]:
    """To a finished game's review, if it has one, and to its replay."""

    def open_it(*, coached: bool) -> None:
        history = local.history_of(client, shell.thinker)
        shell.director.push(_look_back(shell, history, coached=coached))

    replay = Door("replay", "clock", partial(open_it, coached=False))
    if not client.edition.game.has_review:
        return [replay]
    return [Door("review", "stats", partial(open_it, coached=True)), replay]


def _look_back(shell: Shell, history: History, *, coached: bool) -> TableScene:
    from engine.screens.match.review import tables  # late: the lobby has no use for them

    return (tables.review_table if coached else tables.replay_table)(shell, history, play_on)


def _honours(shell: Shell, client: Client, file: SaveFile | None) -> Honours | None:
    receipt = shell.career.ledger.receipt
    if file and file.ticket and file.finished and receipt:
        return Honours(shell, client.edition, file.ticket, receipt)
    return None


def _onward_doors(shell: Shell, ticket: Ticket, client: Client) -> list[Door]:
    game, say, back = client.edition.game, shell.say, looking_back(shell, client)
    onward = partial(shell.return_to, game, ticket)
    if ticket.day:
        return [Door("daily", "play", onward, say("daily.compare")), *back]
    if ticket.leg:
        return [Door("sheet", "play", onward, say("rubber.sheet")), *back]
    if not (ticket.event and (voyage := shell.career.voyage(ticket.event.circuit))):
        return _doors(shell, client)
    crowning = voyage.crowned and voyage.id not in shell.career.ledger.logbook.value.endings
    doors = [
        Door("next", "play", onward, say("voyage.to_ending" if crowning else "voyage.next")),
        Door("again", "undo", partial(begin_event, shell, game, ticket.event), say("voyage.again")),
    ]
    won = client.status.outcome and client.seats[0] in client.status.outcome.winners
    first, second = doors if won else reversed(doors)
    return [first, *back[:-1], second, back[-1]]


def _doors(shell: Shell, client: Client) -> list[Door]:
    assert client.record is not None
    setup, edition = client.record.setup, client.edition
    first = (setup.first + 1) % len(setup.players) if edition.game.has_first else 0
    again = replace(setup, first=first, seed=new_seed(), seed_typed=False)
    same = replace(setup, seed_typed=True)
    *reviewing, replay = looking_back(shell, client)
    return [
        # A continued game has the data that it was saved with, which a new one must not inherit.
        Door("again", "play", lambda: start_game(shell, *_latest(shell, edition, again))),
        *reviewing,
        Door("same_deal", "undo", lambda: start_game(shell, edition, same)),
        replay,
    ]
