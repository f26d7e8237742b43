format: 1
title: Push
tagline: Draw one more, or stop while you are ahead.

option:
  star:
    label: A star on the die
    safe: Is safe
    bust: Costs the whole bench
  switches:
    label: A Switch lasts
    persist: Until the next Switch
    reset: For that turn only

card:
  number: "{colour} {number}"
  roll: Roll
  switch: Switch
points: {one: 1 point, other: "{n} points"}
holdings: Bench {bench} · Bank {bank}

table:
  points: points
  bench: Bench
  bank: Bank {n}
  draw_pile: Draw pile
  cards: {one: 1 card, other: "{n} cards"}
  discard: Discard
  track: Collecting direction
  clockwise: Clockwise
  anticlockwise: Anticlockwise
  column: Column {n}
  grows: "{now}  ›  {then}"
  with_roll: "{n} + Roll"
  has_number: Already has a {number}
  has_colour: Already has {colour}
  has_roll: Already has a Roll
  picks_1: Picks 1st
  picks_2: Picks 2nd
  picks_3: Picks 3rd
  picks_4: Picks 4th
  picks_5: Picks 5th
  die: The die
  next_draw: Next draw
  percent: "{n}%"
  of_a_bust: chance of a bust
  show_risk: Show the risk
  hide_risk: Hide the risk
  draw: Draw a card
  draw_again: Draw another
  stop: Stop and collect
  bust: BUST!
  safe: Nothing lost

note:
  number: Scores {n} on your bench or in your bank. It cannot join a column that has its colour or its number.
  roll: Whoever takes its column rolls the die, and loses that colour from their bench. A column holds one Roll at most.
  switch: Turns the collecting direction round. Turns still pass clockwise.
  die: The colour rolled is lost from the roller's bench. A star is safe.
  die_busts: The colour rolled is lost from the roller's bench. A star costs the whole bench.
  bank: "Safe from every roll: {cards}."

prompt:
  do:
    push: Click the draw pile to turn over your first card.
    push_or_bank: Draw a card to push, or drag a colour to your bank to keep it safe.
    place: Place the {colour} {number} in a column that has no {colour} card and no {number}.
    place_roll: Place the Roll in a column without one. Its taker must roll the die.
    switch: A Switch turns the collecting direction round.
    draw_or_stop: Draw another card, or stop and take the first pick.
    take: Drag a column to your bench.
    roll: The die decides which colour leaves your bench.
  wait:
    push: "{who} is about to draw."
    push_or_bank: "{who} may draw, or bank a colour."
    place: "{who} is placing the {colour} {number}."
    place_roll: "{who} is placing a Roll."
    switch: A Switch turns the collecting direction round.
    draw_or_stop: "{who} may draw again, or stop."
    take: "{who} is taking a column."
    roll: The die decides which colour {who} loses.

log:
  drew: "{who} drew a {card}."
  placed: "{who} put a {card} in column {column}."
  clockwise: Collecting now goes clockwise.
  anticlockwise: Collecting now goes anticlockwise.
  busted: "{who} went bust on a {card}."
  stopped: "{who} stopped."
  last_card: That was the last card.
  took: "{who} took column {column}, worth {n}."
  lost: "{who} rolled {colour} and lost {n}."
  spared: "{who} rolled {colour} and had none."
  star_safe: "{who} rolled a star and lost nothing."
  star_lost: "{who} rolled a star and lost all {n}."
  banked: "{who} banked {n} in {colour}."
  cleared: {one: The last column was discarded., other: "{n} columns were discarded."}

refusal:
  has_number: This column already has a {number}
  has_colour: This column already has a {colour} card
  has_roll: This column already has a Roll
  no_column: There is no column here
  not_on_bench: You have none of that colour on your bench
  already_pushing: You have drawn, so you cannot bank this turn
  draw_first: Draw a card first
  place_first: Place the card that you drew first
  draw_or_stop: Stop first, and then take a column
  bench_first: A column goes to your bench, not to your bank
  column_first: A drawn card goes into a column
  take_first: You must take a column now

move:
  draw: Draw a card.
  stop: Stop and collect.
  place: Put the {card} in column {column}.
  take: Take column {column}.
  bank: Bank your {colour} cards.

why:
  push: A turn of pushing gains more than banking would save.
  draw_free: No card left in the pile can bust you now.
  draw: The risk of a bust is {risk}%, and there is more to win than to lose.
  stop: The risk of a bust is {risk}%, too high for what one more card adds.
  stop_ahead: Another card would help your rivals more than you.
  roll: There it spoils your own pick least.
  new_column: That spoils none of the columns that you have begun.
  grow: That column grows to {n}, and you pick first if you stop.
  take_best: With {n} it is the richest, and it has no Roll.
  take_safe: It has no Roll, so nothing on your bench is put at risk.
  take_roll: It holds a Roll, but with {n} it is still the best that is left.
  bank: One roll of the die could cost you those {n}.

ending:
  deck_empty: The draw pile has run out.
