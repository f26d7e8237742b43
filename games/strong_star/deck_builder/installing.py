"""Offers to install a card pack that was dropped on the window."""

from functools import partial
from typing import Final

from engine.catalogue.game import Game
from engine.screens.shell import Shell
from engine.ui.widgets.dialog import Answer, Dialog
from games.strong_star.deck_builder.loose_packs import LoosePack
from games.strong_star.deck_builder.packs import PACKS
from games.strong_star.deck_builder.scene import DeckBuilder

_MOST_NAMES: Final = 8


def offer_pack(shell: Shell, game: Game, pack: LoosePack) -> None:
    phrases = shell.library.open(game).phrases
    say, director = phrases.say, shell.director

    def show() -> None:
        builder = DeckBuilder(shell, game)
        builder.pool.browsing.first = {card.id for card in pack.added + pack.changed}
        director.push(builder)
        off = game.id in shell.library.switched_off
        director.notify(say("pack.switched_off" if off else "pack.installed"), good=not off)

    def install() -> None:
        mods = shell.home / "mods"
        if shell.store.make(mods / PACKS / next(iter(pack.files)), partial(pack.install, mods)):
            show()

    if pack.installed:
        show()
        return
    texts = []
    for key, cards in (("adds", pack.added), ("changes", pack.changed)):
        names = [packed.card.name for packed in cards[:_MOST_NAMES]]
        names += [say("pack.more", n=len(cards) - _MOST_NAMES)] * (len(cards) > _MOST_NAMES)
        texts += [say(f"pack.{key}", cards=phrases.all_of(names))] if names else []
    answers = [Answer(say("ask.go_back")), Answer(say("pack.install"), install, "primary")]
    director.push(Dialog(director, say("pack.ask"), [*texts, say("pack.where")], answers))
