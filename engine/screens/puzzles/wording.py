"""What the coach says at each stage of a puzzle, before any of it is drawn."""

from typing import NamedTuple

from engine.career.puzzles.attempt import Attempt
from engine.career.puzzles.position import Judgement, PuzzlePosition
from engine.screens.match.review.slides import ShownMove, short_of_sure


class CoachNote(NamedTuple):
    title: str
    text: str
    prompt: str | None = None  # in place of the game's own
    moves: tuple[ShownMove, ...] = ()


def task(position: PuzzlePosition) -> CoachNote:
    say, dig = position.words.say, position.dig
    if dig:
        facts = {"card": position.digger.name(position.words, dig.goal), "n": len(dig.line)}
        texts = (say(f"puzzle.task.{key}", **facts) for key in ("dig", "dig_prompt"))
        return CoachNote(say("puzzle.task.dig_title"), next(texts), next(texts))
    return CoachNote(say("puzzle.task.title"), say(f"puzzle.task.{_kind(position)}"))


def verdict(attempt: Attempt) -> CoachNote:
    position, say = attempt.position, attempt.position.words.say
    if attempt.stage == "wrong":
        return _miss(position, attempt.given)
    key = "puzzle.right" if attempt.stage == "solved" else "puzzle.shown"
    reason, foil = position.why(attempt.missed)
    why = say(f"versus.{reason.key}.text", **reason.facts) if reason else say("review.text.subtle")
    if foil is None:
        why = say("puzzle.right.other_line", why=why) if attempt.went_another_way else why
        return CoachNote(say(f"{key}.title"), why, say(f"{key}.dig_prompt"))
    moves = _shown(position, position.answers[0], "best"), _shown(position, foil, "other")
    given = attempt.given if attempt.stage == "solved" else None
    if given and position.words.move(position.view, given.steps) != moves[0].text:
        why = position.words.phrases.paragraph([say("puzzle.right.as_good"), why])
    return CoachNote(say(f"{key}.title"), why, say(f"{key}.prompt"), moves)


def _miss(position: PuzzlePosition, given: Judgement | None) -> CoachNote:
    say, dig = position.words.say, position.dig
    if dig:
        card = position.digger.name(position.words, dig.goal)
        text = say("puzzle.wrong.dig", card=card, n=len(dig.line))
        return CoachNote(say("puzzle.wrong.dig_title"), text, say("puzzle.wrong.dig_prompt"))
    text, best = say("puzzle.wrong.unknown"), position.answers[0].wins
    if given and given.wins is not None and best is not None:
        worse, better = (
            position.words.phrases.percent(short_of_sure(wins)) for wins in (given.wins, best)
        )
        key = "orders" if _kind(position) == "orders" else "text"
        text = say(f"puzzle.wrong.{key}", worse=worse, better=better)
    return CoachNote(say("puzzle.wrong.title"), text, say("puzzle.wrong.prompt"))


def _kind(position: PuzzlePosition) -> str:
    if position.puzzle.missed is not None:
        return "own"
    return "orders" if position.secret and position.save.edition.game.examiner else "move"


def _shown(position: PuzzlePosition, answer: Judgement, tag: str) -> ShownMove:
    words, chance = position.words, short_of_sure(answer.wins or 0)
    text = words.move(position.view, answer.steps)
    return ShownMove(answer.steps, text, words.say(f"puzzle.move.{tag}"), answer.right, chance)
