"""Puzzles without a window: the installed ones, the miner, a player's mistakes and `check`."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from engine.ai.bot import Budget
from engine.ai.play_out import play_out
from engine.ai.review.examiner import Examiner
from engine.ai.worker import Thinker
from engine.career.puzzles.attempt import Attempt
from engine.career.puzzles.mining import Find, choose
from engine.career.puzzles.mistakes import MOST_KEPT, Mistakes, gather
from engine.career.puzzles.notation import read_log, write_log
from engine.career.puzzles.position import set_up
from engine.career.puzzles.progress import PuzzleMarks, tally
from engine.career.puzzles.puzzle import written
from engine.career.puzzles.shelf import shelved
from engine.catalogue.library import Library
from engine.cli.program import run
from engine.content.source import DATA
from engine.core.match import Match
from engine.host.history import History
from engine.storage.save import Save
from games import CATALOGUE
from games.astral_war.bots.policy import man
from games.astral_war.rules.actions import LAUNCH
from games.astral_war.rules.loadings import loadings
from games.astral_war.rules.state import PASS
from tests.support import FIVE, edition_of, setup_of

every_game = pytest.mark.parametrize("game", FIVE, ids=lambda game: game.id)


@cache
def positions(game_id):
    edition = edition_of(game_id)
    collection, fault = shelved(Library(CATALOGUE), edition.game)
    assert fault is None
    return [set_up(edition, collection, puzzle) for puzzle in collection.puzzles]


def attempted(position, *moves):
    attempt = Attempt(position, lambda stage: None)
    for move in moves:
        attempt.client.submit(move)
        attempt.client.catch_up()
    return attempt


def solution(position):
    return position.dig.line if position.dig else [position.answers[0].steps]


@every_game
def test_a_game_has_25_graded_puzzles_of_many_ideas_and_each_says_why(game):
    found = positions(game.id)
    assert len(found) >= 25
    assert tally(Library(CATALOGUE), PuzzleMarks(), game) == (0, len(found))
    assert min(Counter(each.puzzle.grade for each in found)[grade] for grade in (1, 2, 3)) >= 5
    ideas = Counter()
    for position in found:
        reason, _ = position.why()
        assert position.words.say(f"versus.{reason.key}.text", **reason.facts)
        ideas[reason.key] += 1
        wrong = [each.wins for each in position.answers if not each.right]
        assert position.dig or position.answers[0].wins - max(wrong) >= Examiner.margin - 0.0015
    assert len(ideas) >= 6
    assert max(ideas.values()) <= len(found) / 3


@every_game
def test_the_answer_solves_a_puzzle_and_the_tempting_move_does_not(game):
    for position in positions(game.id)[::6]:
        attempt = attempted(position, *solution(position))
        assert attempt.stage == "solved"
        assert not attempt.client.to_move
        assert attempt.client.record is None
        if not position.dig:
            attempt = attempted(position, position.answers[1].steps)
            assert attempt.stage == "wrong"
            attempt.retry()
            attempt.client.advance(0)
            assert (attempt.client.to_move, attempt.client.view) == (True, position.view)


def test_no_way_to_dig_is_shorter_than_the_line():
    """Every run of moves is tried, by the rules alone and with the real hidden cards."""

    def plays_it(rules, state, seat, goal, moves):
        for lift in (step for step in rules.legal(state, seat) if step.toward is None):
            held = state.copy()
            rules.apply(held, seat, lift, None, None)
            for landing in rules.legal(held, seat)[:-1]:
                after = held.copy()
                rules.apply(after, seat, landing, Match(rules, 1).chance, None)
                if goal in after.scores[seat].played:
                    return True
                if moves > 1 and plays_it(rules, after, seat, goal, moves - 1):
                    return True
        return False

    for position in positions("space-dash")[:12:5]:
        match, (goal, line) = attempted(position).match, position.dig
        assert plays_it(match.rules, match.state, position.seat, goal, len(line))
        assert not plays_it(match.rules, match.state, position.seat, goal, len(line) - 1)


def test_a_card_that_is_put_back_is_no_move_and_running_out_of_moves_is_a_miss():
    position = positions("space-dash")[-1]
    (lift, _), back = position.dig.line[0], position.words.rules.put_back
    attempt = attempted(position, (lift,), (back,), *position.dig.line[:-1])
    assert (attempt.stage, attempt.moves_made) == ("open", len(position.dig.line) - 1)
    short = replace(position, dig=position.dig._replace(line=position.dig.line[:2]))
    assert attempted(short, *position.dig.line[:2]).stage == "wrong"


def test_astral_war_judges_any_loading_and_flies_the_reply_that_tests_it():
    position = positions("astral-war")[0]
    rules, view, seat = position.words.rules, position.view, position.seat

    def orders(plan):
        return (*rules.steps_for(man(view.shown[seat], plan, rules.decoys)), LAUNCH)

    verdicts = [position.judge(orders(plan)) for plan in list(loadings(view, seat))[::29]]
    for each in verdicts:
        assert each.right == (position.answers[0].wins - each.wins < position.puzzle.slack)
    attempt = attempted(position, orders(PASS))
    assert attempt.stage == "wrong"
    assert attempt.client.view.turn > view.turn or attempt.match.outcome


def test_launching_the_craft_as_they_stand_solves_nothing():
    assert not any(each.judge((LAUNCH,)).right for each in positions("astral-war"))


def test_the_order_behind_the_leader_does_not_decide_a_line_up():
    position = next(each for each in positions("strong-star") if len(each.answers[0].steps) == 4)
    leader, second, third, ready = position.answers[0].steps
    assert position.judge((leader, third, second, ready)).right
    assert not position.judge((second, leader, third, ready)).right


def test_a_mod_that_changes_the_cards_changes_no_puzzle(home):
    (deck := home / "mods/push/deck.yaml").parent.mkdir(parents=True)
    deck.write_text((DATA / "push/deck.yaml").read_text().replace("columns: 3", "columns: 2"))
    library = Library(CATALOGUE, home=home)
    modded = library.open(library.game("push"))
    assert modded.content.columns == 2
    collection, _ = shelved(library, modded.game)
    for puzzle, usual in zip(collection.puzzles, positions("push"), strict=True):
        assert set_up(modded, collection, puzzle).view == usual.view


def test_the_longer_search_refuses_a_move_that_only_looked_best():
    position = next(each for each in positions("space-rush") if each.answers[0].wins > 0.3)
    examiner, view, seat = position.examiner, position.view, position.seat
    screened = examiner.screen(view, seat)
    assert position.judge(next(iter(screened))).right
    best, *_, worst = screened
    assert examiner.confirm(view, seat, {worst: 0.9, best: 0.1}) is None


def test_the_miner_writes_a_file_that_check_accepts(tmp_path, capsys):
    file = str(tmp_path / "found.yaml")
    mine = ["mine", "space-dash", "--games", "2", "--keep", "3", "--jobs", "1", "-o", file]
    assert run(CATALOGUE, mine) == run(CATALOGUE, ["check", file]) == 0
    assert "2 puzzles of space-dash" in capsys.readouterr().out
    assert run(CATALOGUE, [*mine, "--variant", "build=sideways"]) == 2


def test_the_miner_spreads_its_choice_over_ideas_and_games():
    finds = [Find(n, 1, "common", 9, None) for n in range(20)]
    finds += [
        Find(20, 1, "rare", 1, None),
        Find(20, 1, "twin", 0, None),
        Find(21, 1, "bad", 5, None),
    ]
    chosen = [find.idea for find, kept in choose(finds, 3, lambda f: f.idea != "bad") if kept]
    assert sorted(chosen) == ["common", "common", "rare"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("log: 0 draw", "log: 0 stop", "action 1 (stop) is not legal"),
        ("log: 0 draw", "log: 0 drwa", "did you mean 'draw'"),
        ("- play: ", "- play: draw, ", "not one whole move"),
        ("  box: ", "  box: x", "there is no box"),
        ('"columns":3', '"columns":"x"', "in its box"),
        ("kind: human", "kind: easy", "exactly one human"),
        ("rules_version: 1", "rules_version: 99", "newer Nova Table"),
        ("game: push", "game: space-rush", "in the folder of push"),
    ],
)
def test_check_names_the_line_of_a_fault(tmp_path, capsys, old, new, problem):
    (file := tmp_path / "push/puzzles.yaml").parent.mkdir()
    file.write_text((DATA / "push/puzzles.yaml").read_text().replace(old, new, 1))
    assert run(CATALOGUE, ["check", str(file)]) == 1
    said = capsys.readouterr().err
    assert problem in said
    assert said.removeprefix(f"{file}:")[0].isdigit()


def test_a_mod_may_bring_its_own_puzzles_however_it_was_saved(home, capsys):
    (file := home / "mods/push/Puzzles.yml").parent.mkdir(parents=True)
    text = (DATA / "push/puzzles.yaml").read_text()
    second = text.index("\n- id:", text.index("\n- id:") + 1)
    text = text[:second] + text[text.index("\nboxes:") :]
    file.write_bytes(text.replace("- id:", "-\n  ID:").replace("\n", "\r\n").encode("utf-16"))
    library = Library(CATALOGUE, home=home)
    assert tally(library, PuzzleMarks(), library.game("push")) == (0, 1)
    assert not library.open(library.game("push")).modded
    assert run(CATALOGUE, ["check", str(home / "mods")]) == 0
    assert "1 puzzles of push" in capsys.readouterr().out


def played(game_id, level, actions, seed=1, stacked=None):
    edition = edition_of(game_id)
    others = ",normal" * (edition.game.seats[0] - 1)
    setup = setup_of(game_id, f"human{others}", seed)
    match = Match(edition.rules(setup), setup.seed, stacked=stacked)
    bots = edition.bots(match.rules, setup_of(game_id, level + others, seed))
    play_out(match, bots, Budget(4), actions)
    return Save.of(edition, setup, match)


def mistakes_in(save):
    work = gather(History(save, Thinker(Budget(24))), 0)
    while True:
        try:
            next(work)
        except StopIteration as ended:
            return ended.value


@every_game
def test_a_players_mistakes_come_back_as_puzzles(game):
    level, actions = ("easy", 400) if game.race else ("random", 110)
    saves = (played(game.id, level, actions, seed) for seed in range(1, 9))
    save, found = next((save, found) for save in saves if (found := mistakes_in(save)).puzzles)
    untimed = tuple(entry._replace(time=0) for entry in save.log)
    assert read_log(game.actions, write_log(save.log)) == untimed
    for puzzle in found.puzzles:
        position = set_up(edition_of(game.id), found, puzzle)
        assert attempted(position, *solution(position)).stage == "solved"
        if not game.race:
            then = [entry.action for entry in save.log[len(position.save.log) :] if entry.seat == 0]
            steps = position.answers[1].steps
            assert list(steps) == then[: len(steps)]
            assert attempted(position, steps).stage == "wrong"


def test_a_stacked_deal_is_kept_with_its_puzzle():
    save = played("push", "easy", 2, stacked={"deck": ["red_6"]})
    draw, stop, *_ = (match := save.deal()).replay(save.log) or match.legal(0)
    found = written(save, chances={(draw,): 0.6, (stop,): 0.4})
    assert set_up(edition_of("push"), found, found.puzzles[0]).view == match.view(0)
    assert found.puzzles[0].chance


def test_solved_mistakes_make_room_first_and_their_boxes_go_with_them():
    whole, _ = shelved(Library(CATALOGUE), edition_of("astral-war").game)
    kept, ids = Mistakes(), [puzzle.id for puzzle in whole.puzzles[: MOST_KEPT + 2]]
    for puzzle in whole.puzzles[: MOST_KEPT + 2]:
        kept = kept.with_more(whole.only([puzzle]), PuzzleMarks({ids[5]: "solved"}))
    left = kept.of("astral-war")
    assert [puzzle.id for puzzle in left.puzzles] == ids[1:5] + ids[6:]
    assert set(left.boxes) == {puzzle.box for puzzle in left.puzzles}


def test_only_an_unaided_first_try_is_clean_and_nothing_unsolves_a_puzzle():
    marks = PuzzleMarks().after("a", solved=True).after("b", solved=False)
    marks = marks.after("a", solved=False).after("b", solved=True).after("c", solved=False)
    assert marks.marks == {"a": "clean", "b": "solved", "c": "tried"}
