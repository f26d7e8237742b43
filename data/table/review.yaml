# What the coach says after a game.
format: 1

results:
  review: Review

review:
  title: Review
  chance: {you: Your chance to win, other: "Chance to win: {who}"}
  first: First decision
  last: Result
  point: "Decision {n}: {percent}%"
  working: The coach is going through decision {n} of {total}.
  checking: The coach is taking a second look at the closest calls.
  costliest: {one: The decision that cost most, other: "The {n} decisions that cost most"}
  basis: Judged only from what could be seen at the time.
  missed:
    one: One decision could not be judged.
    other: "{n} decisions could not be judged."
  clean: No clear mistakes
  clean_text: Wherever the coach would have played otherwise, the difference was too small to be sure of.
  none: Nothing to review
  none_text: The game ended before there was a choice to make.
  decision: Decision {n}
  cost: "{played}% instead of {better}%"
  played: Played
  better: Better
  show: Show on the table
  advice: "Better: {move} {why}"
