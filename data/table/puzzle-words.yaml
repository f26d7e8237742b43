# The puzzles' screens. Why a move is best is under `versus` in each game's own words.
format: 1

bar:
  puzzles: All puzzles

puzzle:
  title: Puzzles
  motto: One position, one best move.
  solved: "{solved} of {n} solved"
  tally: "{solved} of {n}"
  shelves: Grades
  shelf: {grade_1: Warm-up, grade_2: Tricky, grade_3: Fiendish, own: Your mistakes}
  page: Page {page} of {n}
  name: Puzzle {n}
  own_name: Mistake {n}
  caption: "{shelf} · {name}"
  played: Played {when}
  next_up: Up next
  all_solved: All solved
  play: Solve it
  play_again: Solve it again
  against: Against {names}
  picture: The table as it stands
  mark:
    new: Not tried yet
    tried: Tried
    given_away: Answer seen today
    solved: Solved
    clean: Solved at the first try
  none: No puzzles here
  none_text: This game has no puzzles of this grade.
  no_mistakes: Nothing to redo
  no_mistakes_text: When the coach finds a costly move in one of your games, the position comes back here for a second try.
  left_out: "A puzzle was left out: {fault}"

  tag: Puzzle
  task:
    title: Find the best move
    move: One move is clearly best, by what you can see at this table. How the cards fall afterwards does not count.
    orders: Both sides’ lanes are shown. Load the orders that hold up best, whatever your rival loads.
    own: You have been here before, and the coach saw a better move than yours. Find it.
    dig_title: Dig it out
    dig:
      one: "Bring your {card} to the centre in 1 move. There is no clock, and your rivals keep still."
      other: "Bring your {card} to the centre in {n} moves. There is no clock, and your rivals keep still."
    dig_prompt:
      one: "Bring your {card} to the centre in 1 move."
      other: "Bring your {card} to the centre in {n} moves."
    moves_made: "{made} of {n} moves made"
  wrong:
    title: Not the best
    prompt: There is a better move.
    text: That move leaves your chance to win at {worse}. A better one makes it {better}.
    orders: Against your rival’s best reply those orders leave your chance to win at {worse}. Better ones make it {better}.
    unknown: The coach found a better move than that.
    dig_title: Out of moves
    dig_prompt: The card is not in the centre yet.
    dig:
      one: "Your {card} is not in the centre yet, and 1 move is enough."
      other: "Your {card} is not in the centre yet, and {n} moves are enough."
  right:
    title: Solved
    prompt: That is the best move.
    dig_prompt: No way is shorter.
    as_good: Your move does as well as the coach’s, which is shown here.
    other_line: "The coach went another way, just as short. {why}"
  given_away:
    title: That is it
    prompt: You saw the answer today. Solve it on another day for a medal.
  shown:
    title: The answer
    prompt: This is the best move.
    dig_prompt: This is the shortest way.
  move: {best: Better, other: The other}
  retry: Try again
  restart: Start again
  reveal: Show the answer
  next: Next puzzle
  skip: Skip it
  last: Back to the puzzles
