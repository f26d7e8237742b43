"""The Tour's screen, and the way from it to a gig's table and back."""

from functools import partial
from typing import Final

from engine.catalogue.game import Game
from engine.catalogue.setup import new_seed
from engine.core.rules import Refusal, refuse
from engine.host import local
from engine.host.client import Client
from engine.screens.match.play import looking_back, play_table
from engine.screens.match.results import Door
from engine.screens.menus.rulebook import RuleBookScreen
from engine.screens.shell import Shell
from engine.table.animation.flourishes import Burst
from engine.table.bar import BAR_HEIGHT
from engine.table.board import Board, Move, Piece, Zone
from engine.table.board_scene import BoardScene
from engine.text.content_names import with_names
from engine.text.line_breaks import breadth
from engine.ui import theme
from engine.ui.draw.canvas import Canvas
from engine.ui.easing import ease_out
from engine.ui.geometry import Box
from engine.ui.input.commands import Command
from engine.ui.theme import Style
from engine.ui.widgets.dialog import Answer, Dialog
from engine.ui.widgets.looks import Backdrop, Panel, Pill
from games.strong_star.deck_builder.swaps import Swap, is_legal, legal_swaps
from games.strong_star.table.looks import PINK
from games.strong_star.tour.screen.backstage import Backstage
from games.strong_star.tour.screen.panels import PROSE, Panels
from games.strong_star.tour.screen.road import Road, lay_out_lives
from games.strong_star.tour.screen.stages import Stages, Ways
from games.strong_star.tour.tour import Tour

_DRIVE_MS: Final = 1100


class TourScreen(BoardScene):
    follows_hover = True
    default = "go"

    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell.director)
        self.shell, self.music = shell, game.id
        self.backstage = backstage = Backstage(shell, game)
        self.edition, self.box, self.diary = backstage.edition, backstage.box, backstage.diary
        self.say = backstage.say
        self._driving_ms = 0
        self._catch_up()

    @classmethod
    def posed(cls, shell: Shell, game: Game, seed: int, moves: int) -> "TourScreen":
        """For `screenshot`: as if so many gigs were won, each with the first card taken."""
        screen = cls(shell, game)
        box = screen.box
        tour = screen.backstage.new_tour(seed)
        while tour.wins < moves and not tour.over:
            swaps = legal_swaps(tour.deck(box), box, tour.offer[:1])
            tour = tour.after_pick(swaps[-tour.wins % len(swaps)] if swaps else None, box)
            tour = tour.after_game(box, won=True)
        screen.diary.begin(tour)
        screen.backstage.shown_gig = tour.wins
        return screen

    def lay_out(self, board: Board) -> None:
        area, phrases = self.director.area, self.edition.phrases
        tour = with_names(self.diary.tour, phrases)
        board.show(Backdrop(), area)
        bar, room = area.cut_top(BAR_HEIGHT)
        room = Box.around(room.centre, min(room.w - 24, 1500), min(room.h - 18, 780))
        road, room = room.cut_top(room.h * 0.29, 8)
        deck, middle = room.cut_bottom(room.h * 0.405, 4)
        self._lay_out_bar(board, bar, tour)
        bus = (tour.wins if tour else 0) - (1 - ease_out(1 - self._driving_ms / _DRIVE_MS))
        backstage, ways = self.backstage, Ways(self.begin, self.pick, self.play, self.move_on)
        parts = board, phrases, backstage.cards, backstage.pieces, backstage.edition.rivals
        plan, panels = backstage.plans[backstage.chosen_tour - 1], Panels(*parts)
        look_at = partial(setattr, backstage, "shown_gig")
        Road(*parts, tour, plan, backstage.shown_gig, look_at).lay_out(road, bus)
        Stages(backstage, ways, board, panels).lay_out(middle, tour)
        band, picks = (tour.deck(self.box), tour.picks) if tour else (backstage.ready_deck, ())
        advice = self.say("tour.read" if tour and not tour.over else "tour.read_card")
        panels.deck(deck, band, picks, advice)
        if self.hover and not self.hand.held:
            backstage.pieces.explain(board, self.hover.piece, area.inset(8))

    def intent(self, piece: Piece, target: Zone) -> Move | None:
        if (tour := self.diary.tour) is None:
            return None
        swap, limits = Swap(target.data, piece.data), self.box.limits
        if is_legal(swap, tour.deck(self.box), self.box):
            return partial(self.pick, swap)
        if swap.into in self.box.pool.stars:
            return refuse("too_many_stars", n=limits.most_stars)
        return refuse("too_few_stars", n=limits.fewest_stars)

    def refusal(self, move: Move) -> Refusal | None:
        return move if isinstance(move, Refusal) else None

    def reason(self, refusal: Refusal) -> str:
        return self.say(f"tour.refusal.{refusal.reason}", **refusal.facts)

    def carry_out(self, move: Move) -> None:
        assert callable(move)
        move()
        self.arrange()

    def draw_guides(self, canvas: Canvas) -> None:
        if (target := self.hand.target) and not self.hand.verdicts[target]:
            canvas.put(Panel("#0C133099", radius=8), target.box)
            tag = Pill(self.say("tour.replace"), theme.MINT, theme.STRONG.ink(theme.INK), "swap")
            canvas.put(tag, Box.around(target.box.at(0.5, 0.56), target.box.w, 28))

    def update(self, ms: int) -> bool:
        driving = self._driving_ms > 0
        if driving:
            self._driving_ms = max(self._driving_ms - ms, 0)
            self.arrange()
        return super().update(ms) or driving

    def resume(self) -> None:
        self._catch_up()
        self.arrange()

    def reword(self) -> None:
        self.backstage.reword()
        self.box = self.backstage.box

    def close(self) -> None:
        self.diary.catch_up()

    def begin(self) -> None:
        self.diary.begin(self.backstage.new_tour(new_seed()))
        self.director.sounds.play("chord")

    def pick(self, swap: Swap | None) -> None:
        self.diary.step(lambda tour: tour.after_pick(swap, self.box))
        self.focus_key = None
        if swap and (place := self.board.box_of(f"deck:{swap.out}")):
            self.director.sounds.play("gain")
            self.animator.play([Burst(place.centre)])

    def play(self) -> None:
        if found := self.diary.next_game():
            save, file = found
            client = local.play(save, self.shell.thinker, file)
            self.director.push(play_table(self.shell, client, doors=self._doors))
        else:
            self._catch_up()

    def move_on(self) -> None:
        """From a tour that is over to setting out again."""

        def clear(*, keep: bool = False) -> None:
            if tour and keep:
                self.backstage.keep_deck(tour)
            self.diary.step(lambda old: None if old.over else old)
            self.resume()

        tour, say = self.diary.tour, self.say
        if tour is None or not tour.picks or self.backstage.keeping_refusal(tour):
            clear()
            return
        answers = [
            Answer(say("ask.go_back")),
            Answer(say("tour.let_go"), clear, "danger"),
            Answer(say("tour.keep"), partial(clear, keep=True), "primary"),
        ]
        texts = [say("tour.unkept_text")]
        self.director.push(Dialog(self.director, say("tour.unkept"), texts, answers))

    def _catch_up(self) -> None:
        before, self.backstage.under_way = self.diary.tour, self.diary.catch_up()
        self.backstage.shown_gig = self.diary.tour.wins if self.diary.tour else 0
        if (tour := self.diary.tour) is None:
            self.backstage.chosen_tour = min(self.diary.hardest_won + 1, len(self.backstage.plans))
        elif before and tour.wins > before.wins:
            self._driving_ms = 0 if self.director.reduced_motion else _DRIVE_MS
            if tour.won:
                self.director.sounds.play("triumph")
                centre = self.director.area.at(0.5, 0.35)
                self.animator.play([Burst(centre, (theme.GOLD, PINK, theme.MINT), 560, 60)])

    def _doors(self, client: Client) -> list[Door]:
        back = partial(self.director.unwind, self.director.stack.index(self) + 1)
        return [
            Door("tour", "play", back, self.say("tour.back")),
            *looking_back(self.shell, client),
        ]

    def _lay_out_bar(self, board: Board, bar: Box, tour: Tour | None) -> None:
        say, touring = self.say, tour is not None and not tour.over
        board.show(Panel(theme.BAR, radius=0), bar)
        corner, rest = bar.inset(12, 8).cut_left(40, 12)
        game, rest = rest.cut_left(128, 8)
        name = self.backstage.tour_name(tour.number if tour else self.backstage.chosen_tour)
        title, rest = rest.cut_left(min(9 * breadth(name), 170), 10)
        rules, rest = rest.cut_right(86, 6)
        leave, rest = rest.cut_right(150, 6)
        board.button("back", corner, say("back"), self.back, icon="chevron-left")
        board.heading(name, title, theme.NAME)
        board.text(self.edition.title, game, Style("title", 21, PINK, 0.04, capitals=True))
        book = partial(RuleBookScreen.open, self.shell, self.edition)
        board.button("rules", rules, say("bar.rules"), book, icon="rules", hotkey=Command.RULES)
        label = say("tour.leave" if touring else "bar.leave")
        board.button("leave", leave, label, self.back, icon="pause" if touring else "cross")
        if touring:
            box, rest = rest.cut_right(104, 6)
            board.button("give_up", box, say("tour.give_up"), self._ask_to_give_up, tone="quiet")
        plan = tour or self.backstage.plans[self.backstage.chosen_tour - 1]
        lives, rest = rest.cut_right(20)[1].cut_right(66 + 36 * plan.lives, 8)
        left = tour.lives_left if tour else plan.lives
        lay_out_lives(board, lives, self.edition.phrases, left, plan.lives)
        wins, gigs = tour.wins if tour else 0, len(plan.gigs)
        key = "tour.progress" if touring and wins else "tour.tally" if wins else "tour.ahead"
        board.text(say(key, n=wins, gigs=gigs, left=gigs - wins), rest, PROSE)

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self.diary.give_up()
            self.resume()

        say = self.say
        answers = [Answer(say("pause.play_on")), Answer(say("tour.give_up"), give_up, "danger")]
        self.director.push(
            Dialog(self.director, say("ask.sure"), [say("tour.give_up_text")], answers)
        )
