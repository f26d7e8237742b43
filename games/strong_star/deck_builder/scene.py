"""The deck builder: the pool on the left, one deck on the right, and a trial below."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from engine.catalogue.game import Game
from engine.core.rules import Refusal, refuse
from engine.screens.shell import Shell
from engine.table.board import Board, Move, Piece, Zone
from engine.table.board_scene import BoardScene
from engine.text.content_names import with_names
from engine.ui import theme
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop
from engine.ui.widgets.text_field import TextField
from games.strong_star.content import MAX_OWN_DECKS, Content, Deck
from games.strong_star.deck_builder.deck_files import DeckFiles, Shelved
from games.strong_star.deck_builder.opening import Opened
from games.strong_star.deck_builder.panels import Panels
from games.strong_star.deck_builder.pool_panel import PoolPanel
from games.strong_star.deck_builder.sharing import Sharing, share_as_file
from games.strong_star.deck_builder.swaps import Swap
from games.strong_star.deck_builder.trial_panels import TrialPanels
from games.strong_star.deck_builder.try_out import TryOut
from games.strong_star.deck_builder.workbench import Workbench
from games.strong_star.rules.cards import cards_of
from games.strong_star.table.pieces import Pieces

_NAME_LIMIT: Final = 24


class DeckBuilder(BoardScene):
    follows_hover = True

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell.director)
        self.shell, self.edition = shell, shell.library.reopen(game)
        self.say = self.edition.phrases.say
        self.box: Content = with_names(self.edition.content, self.edition.phrases)
        self.cards, self.pieces = cards_of(self.box.pool), Pieces(self.edition.phrases)
        self.shelf = DeckFiles(shell.home, self.box, shell.store)
        self.own = self._read_shelf()
        self.sharing = Sharing(self.director, self.edition)
        self.pool = PoolPanel(self.director, self.edition.phrases, self.cards, self.pieces)
        self.trial: TryOut | None = None
        self.reporting = False  # whether the trial's report stands in the pool's place
        self.place: int | None = None  # among the own decks and then the ready ones
        self.foreign: Shelved | None = None  # the file from elsewhere that is on the bench
        self._show_file(None)

    @classmethod
    def open_with(cls, shell: Shell, game: Game, opened: Opened) -> None:
        """A deck from elsewhere becomes one of the player's own only when they save it."""
        builder, file = cls(shell, game), opened.file
        own = [entry for entry in builder.own if entry.path.resolve() == file.path.resolve()]
        if own := own or [entry for entry in builder.own if entry.deck == file.deck]:
            builder._show_file(own[0].path)
        elif file.deck:
            builder._begin(file.deck)
            builder.foreign = file
        shell.director.push(builder)
        builder.sharing.tell(opened.remarks)

    def lay_out(self, board: Board) -> None:
        area = self.director.area
        board.show(Backdrop(), area)
        room = Box.around(area.centre, min(area.w - 24, 1560), min(area.h - 24, 940))
        deck, room = room.cut_right(384, 12)
        top, room = room.cut_top(40, 10)
        strip, room = room.cut_bottom(80, 10)
        back, top = top.cut_left(44, 14)
        title, top = top.cut_left(210, 12)
        board.button("back", back, self.say("back"), self.back, icon="chevron-left")
        style = theme.TITLE.in_capitals().ink(self.edition.game.accent)
        board.heading(self.say("screen.decks"), title, style)
        if self.trial and self.reporting:
            swap = partial(self._swap, self.trial.advice.swap) if self.trial.advice else ()
            self._trial_panels(board, self.trial).report(room, swap)
        else:
            self.pool.lay_out(board, top, room, self.bench)
        self._lay_out_deck(board, deck)
        self._lay_out_trial(board, strip)
        if self.hover and not self.hand.held:
            self.pieces.explain(board, self.hover.piece, area.inset(8))

    def intent(self, piece: Piece, target: Zone) -> Move | None:
        bench = self.bench
        match piece.data, target.data:
            case ("pool", card), ("deck", index):
                # While there is room a card is added; in a full deck it takes another's place.
                full = len(bench.cards) >= self.box.limits.deck_size
                if index is not None and not full:
                    return None
                return bench.adding_refusal(card, index) or partial(bench.add, card, index)
            case ("deck", index), "pool":
                return partial(bench.remove, index)
        return None

    def refusal(self, move: Move) -> Refusal | None:
        return move if isinstance(move, Refusal) else None

    def reason(self, refusal: Refusal) -> str:
        return self.say(f"builder.refusal.{refusal.reason}", **refusal.facts)

    def carry_out(self, move: Move) -> None:
        assert callable(move)
        move()
        self.director.sounds.play("place")
        if self.trial and sorted(self.trial.deck.cards) != sorted(self.bench.cards):
            self._end_trial()
        self.arrange()

    def update(self, ms: int) -> bool:
        news = bool(self.trial and self.trial.advance())
        if news:
            self.arrange()
        return super().update(ms) or news

    def wheel(self, notches: int) -> None:
        self.pool.page -= notches

    def back(self) -> None:
        if self.reporting:
            self._show_report(False)
        else:
            self._leaving(self.director.pop)

    def before_leaving(self, go_on: Callable[[], None]) -> None:
        self._leaving(go_on)

    def close(self) -> None:
        self._end_trial()

    def _lay_out_deck(self, board: Board, box: Box) -> None:
        say, bench = self.say, self.bench
        board.panel(box)
        chooser, room = box.inset(12).cut_top(36, 8)
        name, room = room.cut_top(40, 4)
        note, room = room.cut_top(52, 4)
        travel, room = room.cut_bottom(34, 6)
        buttons, room = room.cut_bottom(34, 6)
        save, room = room.cut_bottom(42, 8)
        rules, room = room.cut_bottom(44, 8)
        board.stepper("deck", chooser, self._place_label(), self._step)
        board.field("name", name, say("builder.name"), self.name)
        text, alarming = self._note()
        board.text(text, note, theme.SMALL.ink(theme.WARNING) if alarming else theme.SMALL, lines=3)
        panels = Panels(board, say, bench)
        panels.deck_list(room, self.cards, self.pieces)
        panels.rules(rules)
        label = say("builder.save" if bench.path else "builder.save_new")
        saving = self._saving_refusal() or self._save
        board.move_button(
            "save", save, label, saving, tone="primary", hotkey=Command.SAVE, show_key=False
        )
        moves: dict[str, Move] = {
            "new": partial(self._leaving, lambda: self._begin(self._blank())),
            "copy": self._copy if bench.cards else refuse("nothing_to_copy"),
            "delete": self._ask_to_delete if bench.path else refuse("not_yours"),
            "folder": partial(self.sharing.open_folder, self.shelf.folder),
        }
        for (key, move), cell in zip(moves.items(), buttons.columns(4, 6), strict=True):
            board.move_button(key, cell, say(f"builder.{key}"), move)
        self._lay_out_travel(board, travel)

    def _lay_out_travel(self, board: Board, row: Box) -> None:
        deck, sharing = self.bench.deck, self.sharing
        empty = None if deck.cards else refuse("nothing_to_copy")
        buttons: tuple[tuple[str, Move, Command | None], ...] = (
            ("copy_code", empty or partial(sharing.copy_code, deck), Command.COPY),
            ("copy_list", empty or partial(sharing.copy_list, deck), None),
            ("paste", self._paste, Command.PASTE),
        )
        file, row = row.cut_right(row.h, 6)
        share = empty or partial(share_as_file, self.shell, deck)
        board.move_button("share", file, self.say("opening.share"), share, icon="share")
        for (key, move, hotkey), cell in zip(buttons, row.columns(3, 6), strict=True):
            label = self.say(f"travel.{key}")
            board.move_button(key, cell, label, move, hotkey=hotkey, show_key=False)

    def _lay_out_trial(self, board: Board, box: Box) -> None:
        say, trial = self.say, self.trial
        board.panel(box, theme.WELL)
        button, room = box.inset(12, 10).cut_left(136, 12)
        running = trial is not None and not trial.done
        move: Move = trial.stop if trial and running else self._start_trial
        move = move if all(self.bench.rules) else refuse("rule_unmet")
        label = say("builder.stop" if running else "builder.try")
        board.move_button(
            "try", button.inset(0, 7), label, move, icon="pause" if running else "play"
        )
        if trial is None:
            board.text(say("trial.about"), room, theme.SMALL.sized(15), lines=3)
            return
        button, room = room.cut_right(112, 12)
        label, icon = ("trial.cards", "cards") if self.reporting else ("trial.report", "stats")
        switch = partial(self._show_report, not self.reporting)
        board.button("report", button.inset(0, 7), say(label), switch, icon=icon)
        self._trial_panels(board, trial).strip(room)

    def _trial_panels(self, board: Board, trial: TryOut) -> TrialPanels:
        return TrialPanels(board, self.edition.phrases, self.box, self.cards, self.pieces, trial)

    def _place_label(self) -> str:
        if self.place is None:
            return self.say("builder.unsaved")
        if self.place < len(self.own):
            return self.say("builder.own_deck", n=self.place + 1, of=len(self.own))
        return self.say(
            "builder.ready_deck", n=self.place - len(self.own) + 1, of=len(self.box.decks)
        )

    def _note(self) -> tuple[str, bool]:
        """What stands under the name, and whether it is a fault."""
        if self.name.problem:
            return self.say(self.name.problem), True
        entry = next((entry for entry in self.own if entry.path == self.bench.path), None)
        if self.bench.changed:
            return self.say("builder.changed"), False
        if entry and not self.shelf.is_written(entry.path):
            return self.say("storage.waiting"), True
        if (shown := entry or self.foreign) and (fault := shown.fault):
            problem = self.edition.phrases.fault(fault.problem)
            facts = {"file": shown.path.name, "line": fault.line, "problem": problem}
            return self.say("builder.fault", **facts), True
        if entry:
            return self.say("builder.file", file=entry.path.name), False
        if self.foreign:
            return self.say("builder.foreign", file=self.foreign.path.name), False
        return self.bench.opened.plan or self.say("builder.how"), False

    def _blank(self) -> Deck:
        return Deck(name=self.say("builder.new_name"), cards=())

    def _begin(self, deck: Deck, entry: Shelved | None = None, place: int | None = None) -> None:
        self._end_trial()
        self.foreign = None
        self.bench, self.place = Workbench(self.box, deck, entry.path if entry else None), place
        self.name = TextField(deck.name, max(_NAME_LIMIT, len(deck.name)), changed=self._rename)

    def _rename(self, name: str) -> None:
        self.bench.name = name

    def _open_place(self, place: int) -> None:
        if place < len(self.own):
            self._begin(self.own[place].deck or self._blank(), self.own[place], place)
        else:
            self._begin(list(self.box.decks.values())[place - len(self.own)], None, place)

    def _step(self, step: int) -> None:
        start = self.place if self.place is not None else -1 if step > 0 else 0
        self._leaving(
            partial(self._open_place, (start + step) % (len(self.own) + len(self.box.decks)))
        )

    def _copy(self) -> None:
        deck = self.bench.deck
        name = self.say("builder.copy_name", name=deck.name[: _NAME_LIMIT - 5])
        self._begin(replace(deck, name=name))
        self.bench.unkept = True

    def _paste(self) -> None:
        def take(deck: Deck, remarks: Sequence[str]) -> None:
            self._begin(deck)
            self.bench.unkept = True
            self.arrange()
            self.animator.finish()  # or a dialog would stop the cards in mid-air
            self.sharing.tell(remarks)

        if arrival := self.sharing.pasted():
            self._leaving(partial(take, *arrival))

    def _leaving(self, go_on: Callable[[], object]) -> None:
        """Ask first, if changes would be lost."""
        if not self.bench.changed:
            go_on()
            return

        def then(*, save: bool) -> None:
            if save:
                self._save()
            go_on()
            self._rearrange()

        answers = [
            Answer(self.say("builder.keep")),
            Answer(self.say("builder.drop"), partial(then, save=False), "danger"),
        ]
        if self._saving_refusal() is None:
            answers.append(Answer(self.say("builder.save"), partial(then, save=True), "primary"))
        text = self.say("builder.lose_changes", name=self.bench.name)
        self.director.push(Dialog(self.director, self.say("builder.unsaved"), [text], answers))

    def _saving_refusal(self) -> Refusal | None:
        if self.bench.path is None and len(self.own) >= MAX_OWN_DECKS:
            return refuse("shelf_full", n=MAX_OWN_DECKS)
        return self.bench.saving_refusal()

    def _save(self) -> None:
        path = self.shelf.save(self.bench.deck, self.bench.path)
        trial, self.trial = (self.trial, self.reporting), None
        self._shelf_changed(path)
        self.trial, self.reporting = trial

    def _ask_to_delete(self) -> None:
        say = self.say
        answers = [
            Answer(say("builder.keep_deck")),
            Answer(say("builder.delete"), self._delete, "danger"),
        ]
        text = say("builder.delete_text", name=self.bench.opened.name)
        self.director.push(Dialog(self.director, say("ask.sure"), [text], answers))

    def _delete(self) -> None:
        assert self.bench.path is not None
        self.shelf.delete(self.bench.path)
        self._shelf_changed(None)
        self.arrange()

    def _read_shelf(self) -> list[Shelved]:
        found = self.shelf.read()
        for path, _, fault in found:
            if path == self.shelf.folder:
                self.director.notify(self.edition.phrases.fault(fault))
        return [entry for entry in found if entry.path != self.shelf.folder]

    def _shelf_changed(self, show: Path | None) -> None:
        self.own = self._read_shelf()
        self.shell.library.reopen(self.edition.game)
        self._show_file(show)

    def _show_file(self, show: Path | None) -> None:
        """Open that deck, or else the first of the player's own, or else a new one."""
        paths = [entry.path for entry in self.own]
        if paths:
            self._open_place(next((n for n, path in enumerate(paths) if path == show), 0))
        else:
            self._begin(self._blank())

    def _start_trial(self) -> None:
        self.trial = TryOut(self.box, self.bench.deck, self.shell.thinker, self.edition.stand_in)
        self.reporting = True

    def _show_report(self, shown: bool) -> None:
        self.reporting = shown
        self.arrange()

    def _swap(self, swap: Swap) -> None:
        self.bench.add(swap.into, self.bench.cards.index(swap.out))

    def _end_trial(self) -> None:
        if self.trial:
            self.trial.stop()
        self.trial, self.reporting = None, False
