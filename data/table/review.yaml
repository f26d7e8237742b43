# What the coach says after a game. Each game's reasons are under `versus` in its own words.
format: 1

results:
  review: Review

review:
  title: Review
  coach: The coach
  wait: One moment
  progress: The coach has gone through {done} of the game.
  none: Nothing to review
  none_text: The game ended before there was a choice to make.
  failed: The coach could not go through this game. Open the review again to let it try once more.
  basis: Judged only from what could be seen at the time.
  missed: {one: One move could not be judged., other: "{n} moves could not be judged."}
  again: Try it again
  next: Next
  previous: Previous
  show: Show on the table

  timeline: The game from start to finish
  chance: {you: Your chance to win, other: "{who}’s chance to win"}
  lead: {you: Your lead in cards, other: "{who}’s lead in cards"}
  when: {round: "Round {n}", turn: "Turn {n}", move: "Move {n}"}
  speed: {title: Speed, half: ½×, usual: 1×, double: 2×, fastest: 4×}
  pin:
    mistake: Mistake
    close: Close call
    best: Best move
    missed: Missed play
    slow: Slow play
    lucky: Good luck
    unlucky: Bad luck
    moment: Moment

  caption:
    mistake: Mistake {n} of {total} · {when}
    lesser: A smaller slip · {when}
    close: All sound · {when}
    unsure: No clear mistake · {when}
    best: Well found · {when}
    missed: Missed {n} of {total} · {when}
    slow: Slow play {n} of {total} · {when}
  title_of:
    mistake: A better move
    close: A close call
    unsure: An open question
    best: {you: Your best move, other: "{who}’s best move"}
  text:
    mistake: "In 100 games: {better} wins, against {worse}."
    best: "In 100 games: {better} wins, against {worse} for the next best."
    close: These two moves are so near that the coach cannot be sure which is better. Either was sound.
    unsure: One of these moves may be better, but the coach’s trials scatter too widely to be sure.
    subtle: No one thing on the table decides it; it tells over the rest of the game.
  tag:
    played: {you: You played, other: "{who} played"}
    mistake: Better
    close: The other way
    best: Next best

  accuracy: Accuracy
  sound: {one: "{sound} of 1 move sound", other: "{sound} of {n} moves sound"}
  worst: The worst cost {n}%
  clean: No clear mistakes
  rivals_mistakes: "Rivals’ mistakes: {n}"
  luck:
    title: Luck
    # A whole game's luck adds up to more than a chance can, so it is counted in wins.
    lost: −{whole}.{tenths} wins
    gained: +{whole}.{tenths} wins
    cruel: Cruel, {wins}
    bad: Unkind, {wins}
    even: About even
    good: Kind, {wins}
    charmed: Charmed, {wins}
  gauges:
    title: Accuracy and luck
    accuracy: Accuracy counts the choices in which a clear mistake could be made, and is the share of them that you got right.
    luck: Luck is how far cards, dice and guesses moved your chance to win, added up over the game. Nobody’s mistakes count as luck.
    wins: It is counted in wins, so +0.3 means that luck added 30 points to your chance in all.
    close: Got it

  race:
    seconds: "{whole}.{tenths} s"
    time: Where the time went
    spent:
      looking: With a play in sight
      carrying: Carrying cards
      digging: With a way to dig
      waiting: With nothing to do
    made: {one: "{made} of 1 play made", other: "{made} of {n} plays made"}
    missed: "{n} missed"
    reaction: Reaction
    to_see: to see a play, as a rule
    taken:
      title: A rival was first
      text: "{move} That play was open for {time}, until a rival’s move closed it."
      tag: Open for {time}
    spoiled:
      title: Given up
      text: "{move} That play was open for {time}, until it was covered up or moved aside."
      tag: Open for {time}
    left:
      title: Left on the table
      text: "{move} That play had been open for {time} when the race ended."
      tag: Open for {time}
    slow:
      title: Seen late
      text: "{move} That play was made, but only after {time} with an empty hand."
      tag: Seen after {time}
    best:
      title: The quickest play
      text: "{move} That play was seen after only {time}."
      tag: Seen after {time}
