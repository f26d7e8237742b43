"""A game with its data loaded: all that is needed to seat players and deal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from engine.ai.bot import Budget
from engine.ai.guide import AnyGuide
from engine.ai.review.calibration import Calibration
from engine.ai.review.coach import Coach
from engine.ai.review.examiner import Digger, Examiner
from engine.ai.rival import PlayStyle, Rival
from engine.ai.weights import Weights
from engine.catalogue.characters import Character
from engine.catalogue.faces import likenesses
from engine.catalogue.game import LEVELS, RIVALS, Game
from engine.catalogue.names import addressed, names, usual_name
from engine.catalogue.options import Option, SetupError, settle_options
from engine.catalogue.setup import HUMAN, PEOPLE, Player, Setup
from engine.catalogue.styles import Ratings, Styles
from engine.catalogue.words import Words
from engine.content.errors import ContentError, unknown
from engine.content.fields import fold
from engine.content.records import to_plain
from engine.content.rulebook import RuleBook
from engine.core.chance import Rng
from engine.core.rules import AnyRules, Seat, Terms
from engine.text.content_names import with_names
from engine.text.phrases import Phrases

T = TypeVar("T")


@dataclass(frozen=True)
class Edition:
    game: Game
    content: Any
    phrases: Phrases
    rulebook: RuleBook
    modded: bool = False
    notices: tuple[ContentError, ...] = ()
    revision: int = 0  # its library's, when it was read
    weights: Weights | None = None  # none for the installed ones
    styles: Styles = field(default_factory=Styles)
    ratings: Ratings = field(default_factory=Ratings)
    rivals: Mapping[str, Character] = field(default_factory=dict)
    suit: int = 0  # the first human's picture
    calibration: Calibration = field(default_factory=Calibration)

    @property
    def title(self) -> str:
        return self.phrases.say("title")

    @cached_property
    def plain_content(self) -> Any:
        """As a save holds it."""
        return to_plain(self.content)

    def seat(self, kinds: Sequence[str], seed: int, options: Mapping[str, str]) -> Setup:
        """A checked set-up with the usual names."""
        players = tuple(
            Player(self.usual_name(seat, kinds), kind) for seat, kind in enumerate(kinds)
        )
        return self.settle(Setup(players, seed, options=dict(options)))

    def usual_name(self, seat: Seat, kinds: Sequence[str]) -> str:
        """As it is stored. `shown_name` gives it in the player's language."""
        return usual_name(self.phrases.english, seat, kinds)

    def option_name(self, option: Option, value: str) -> str:
        key = f"option.{option.key}.{fold(value)}"
        if key in self.phrases:
            return self.phrases.say(key)
        if option.listed and value in (
            listed := option.listed(with_names(self.content, self.phrases))
        ):
            return listed[value]
        if option.worded and (name := option.worded(self.phrases.say, value)):
            return name
        n = int(value) if value.isdecimal() else value
        return self.phrases.say(f"option.{option.key}.number", n=n)

    def settle(self, setup: Setup) -> Setup:
        """The set-up with every option filled in, or a `SetupError` that says what is wrong."""
        game, seats = self.game, len(setup.players)
        if seats not in game.seats:
            span = "–".join(map(str, sorted({game.seats[0], game.seats[-1]})))
            raise SetupError(f"{self.title} takes {span} seats, not {seats}")
        for player in setup.players:
            if player.kind not in (*PEOPLE, *game.levels, *RIVALS):
                raise SetupError(unknown("seat", player.kind, (HUMAN, *game.levels, *RIVALS)))
        if game.race and len(setup.humans) > 1:
            raise SetupError(f"{self.title} is a race with one mouse, so it takes one human")
        options = settle_options(game.options, setup.options, self.content, seats)
        named = zip(setup.players, names(self.phrases.english, setup.players), strict=True)
        players = tuple(replace(player, name=name) for player, name in named)
        return replace(setup, players=players, options=options)

    def settle_stored(self, setup: Setup) -> Setup:
        """As `settle`, but an option that a save lacks means what the game did before it."""
        seats = len(setup.players)
        then = {o.key: o.for_all(o.formerly, seats) for o in self.game.options if o.formerly}
        return self.settle(replace(setup, options=then | setup.options))

    def unlike_print(self, options: Mapping[str, str]) -> tuple[Option, ...]:
        """Which of these settled options differ from the printed rules; none if all agree."""
        return tuple(o for o in self.game.options if not o.is_as_printed(options[o.key]))

    def switched(self, options: Mapping[str, str], seats: int, *, printed: bool) -> dict[str, str]:
        """With every house rule as printed, or at its default. Other choices, a deck say, stay."""
        return dict(options) | {
            option.key: option.for_all(option.printed if printed else option.choices[0], seats)
            for option in self.game.options
            if option.printed
        }

    def narrowed(self, setup: Setup) -> "Edition":
        """With only the content that this set-up plays with."""
        content = self.game.narrow(self.content, setup) if self.game.narrow else self.content
        return self if content is self.content else replace(self, content=content)

    def rules(self, setup: Setup, version: int | None = None) -> AnyRules:
        version = version or self.game.rules_version
        terms = Terms(len(setup.players), setup.first, setup.options, version)
        return self.game.rules(with_names(self.narrowed(setup).content, self.phrases), terms)

    def words(self, rules: AnyRules, players: Sequence[Player]) -> Words[Any, Any]:
        phrases = self.phrases
        words = self.game.words(rules, phrases, names(phrases, players), addressed(players))
        words.likenesses = likenesses([player.kind for player in players], self.rivals, self.suit)
        return words

    def bots(self, rules: AnyRules, setup: Setup) -> dict[Seat, Any]:
        """A bot for every seat, each with its own stream. `normal` stands in for a human."""
        return {
            seat: self.opponent(player.kind)(rules, seat, Rng(setup.seed, "bot", seat))
            for seat, player in enumerate(setup.players)
        }

    def opponent(self, kind: str) -> Callable[..., Any]:
        """What makes the bot for a kind of seat."""
        levels = self.game.levels
        if kind in PEOPLE:
            kind = "normal" if "normal" in levels else "random"
        if kind in RIVALS:
            return self._rival(self.styles.of(kind))
        if kind not in levels:
            raise SetupError(unknown("seat", kind, (*levels, *RIVALS)))
        return levels[kind] if kind == "random" else self._taught(levels[kind])

    @property
    def stand_in(self) -> Callable[..., Any]:
        return self.opponent(HUMAN)

    def rating(self, kind: str) -> int:
        """A rival's or a level's, on Elo's scale, as the tournament measured it in this game."""
        return self.ratings.of(kind)

    def guide(self, rules: AnyRules) -> AnyGuide:
        return self._taught(self.game.guide)(rules)

    def coach(self, rules: AnyRules, most: Budget) -> Coach:
        guide, expert = self._taught(self.game.guide), self.opponent("hard")
        return Coach(rules, guide, expert, most, self.calibration)

    def examiner(self, rules: AnyRules) -> Examiner | Digger:
        kind: type[Any] = self.game.examiner() if self.game.examiner else Examiner
        made: Examiner | Digger = kind(rules if self.game.race else self.guide(rules))
        return made

    def _rival(self, style: PlayStyle) -> Callable[..., Any]:
        game = self.game
        if game.rival:
            return partial(game.rival, style=style)
        easy, normal, hard = (self.opponent(k if k in game.levels else HUMAN) for k in LEVELS[1:])
        if game.race:
            return (easy, normal, hard)[1 + round(style.skill)]
        return Rival(style, (easy, normal, hard), self._taught(game.guide), game.traits)

    def _taught(self, make: Callable[..., T]) -> Callable[..., T]:
        return partial(make, weights=self.weights) if self.weights else make
