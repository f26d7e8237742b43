# What the coach says after a game.
format: 1

results:
  review: Review

review:
  title: Review
  chance: {you: Your chance to win, other: "{who}’s chance to win"}
  first: First move
  last: Result
  point: "Move {n}: {percent}% chance to win"
  working: The coach is going through move {n} of {total}.
  checking: The coach is taking a second look at the closest calls.
  costliest: {one: The move that cost most, other: "The {n} moves that cost most"}
  basis: Judged only from what could be seen at the time.
  missed: {one: One move could not be judged., other: "{n} moves could not be judged."}
  clean: No clear mistakes
  clean_text: Wherever the coach would have played otherwise, the difference was too small to be sure of.
  none: Nothing to review
  none_text: The game ended before there was a choice to make.
  decision: Move {n} of {total}
  cost: Left a {played}% chance, not {better}%
  played: Played
  better: Better
  show: Show on the table
  advice: "Better: {move} {why}"
