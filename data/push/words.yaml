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
  score: Points
  points: {one: point, other: points}
  bench: Bench
  bank: Bank {n}
  draw_pile: Draw pile
  cards: {one: 1 card, other: "{n} cards"}
  discard: Discard
  track: The order of taking columns
  clockwise: Clockwise
  anticlockwise: Anticlockwise
  column: Column {n}
  grows: Grows to {then}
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
  bust_chance: "{chance} chance of a bust"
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
  switch: It reverses the order in which columns are taken, which the arrows round the table show. Turns still pass clockwise.
  die: The colour rolled is lost from the roller’s bench. A star is safe.
  die_busts: The colour rolled is lost from the roller’s bench. A star costs the whole bench.
  bank: A bank scores, and no roll can take from it. It holds {cards}.

prompt:
  do:
    push: Click the draw pile to turn over your first card.
    push_or_bank: Draw a card, or drag one colour to your bank, where no roll can take it.
    place: Place the {colour} {number} in a column that has no {colour} card and no {number}.
    place_roll: Place the Roll in a column without one. Whoever takes that column rolls the die.
    switch: A Switch reverses the order in which columns are taken.
    draw_or_stop: Draw another card, or stop and take the column that you like best.
    take: Drag a column to your bench, where its cards score.
    roll: The die decides which colour you lose from your bench.
  wait:
    push: {you: You are about to draw., other: "{who} is about to draw."}
    push_or_bank: {you: "You may draw, or bank a colour.", other: "{who} may draw, or bank a colour."}
    place: {you: "You are placing the {colour} {number}.", other: "{who} is placing the {colour} {number}."}
    place_roll: {you: You are placing a Roll., other: "{who} is placing a Roll."}
    switch: A Switch reverses the order in which columns are taken.
    draw_or_stop: {you: "You may draw again, or stop.", other: "{who} may draw again, or stop."}
    take: {you: You are taking a column., other: "{who} is taking a column."}
    roll: {you: The die decides which colour you lose., other: "The die decides which colour {who} loses."}

# For a screen reader.
aloud:
  turn: {you: It is your turn., other: "It is {who}’s turn."}
  risk: The next draw has a {chance} chance of a bust.
  column:
    one: "Column {column} has {cards}: 1 point."
    other: "Column {column} has {cards}: {n} points."
  no_column: Column {column} is empty.
  drawn: "Just drawn: {card}."
  order: "Columns are taken in this order: {names}."
  deck: {one: 1 card is left to draw., other: "{n} cards are left to draw."}
  banks: {one: That makes 1 point safe., other: "That makes {n} points safe."}
  points: {one: 1 point., other: "{n} points."}
  colour: "{n} in {colour}"
  bench: "On the bench: {colours}."
  no_bench: The bench is empty.
  bank: "In the bank: {n}."

log:
  drew: {you: "You drew a {card}.", other: "{who} drew a {card}."}
  placed: {you: "You put a {card} in column {column}.", other: "{who} put a {card} in column {column}."}
  clockwise: Columns are now taken clockwise.
  anticlockwise: Columns are now taken anticlockwise.
  busted:
    you: "You went bust: the {card} fits no column."
    other: "{who} went bust: the {card} fits no column."
  stopped: {you: You stopped., other: "{who} stopped."}
  last_card: That was the last card.
  took:
    you:
      one: You took column {column}, worth {n} point.
      other: You took column {column}, worth {n} points.
    one: "{who} took column {column}, worth {n} point."
    other: "{who} took column {column}, worth {n} points."
  lost:
    you: {one: "You rolled {colour} and lost {n} point.", other: "You rolled {colour} and lost {n} points."}
    one: "{who} rolled {colour} and lost {n} point."
    other: "{who} rolled {colour} and lost {n} points."
  spared: {you: "You rolled {colour}, with none to lose.", other: "{who} rolled {colour}, with none to lose."}
  star_safe: {you: You rolled a star and lost nothing., other: "{who} rolled a star and lost nothing."}
  star_lost:
    you:
      one: You rolled a star and lost the whole bench, worth {n} point.
      other: You rolled a star and lost the whole bench, worth {n} points.
    one: "{who} rolled a star and lost the whole bench, worth {n} point."
    other: "{who} rolled a star and lost the whole bench, worth {n} points."
  banked:
    you: {one: "You banked {n} point in {colour}.", other: "You banked {n} points in {colour}."}
    one: "{who} banked {n} point in {colour}."
    other: "{who} banked {n} points in {colour}."
  cleared: {one: The last column was discarded., other: "{n} columns were discarded."}

moment:
  bust: Bust!
  fits_nowhere: The {card} fits nowhere
  risked: {you: "You drew with a {risk} chance of a bust.", other: "{who} drew with a {risk} chance of a bust."}
  no_column: {you: "You take no column, and must roll the die.", other: "{who} takes no column, and must roll the die."}
  rolls: {you: "Your column held a Roll, so you roll the die.", other: "{who}’s column held a Roll, so the die is rolled."}
  shows_colour: The die shows {colour}
  shows_star: The die shows a star
  colour_lost: {you: "Every {colour} card on your bench is lost.", other: "Every {colour} card on {who}’s bench is lost."}
  colour_safe: {you: "You have no {colour} card on your bench.", other: "{who} has no {colour} card on the bench."}
  star_lost: {you: Your whole bench is lost., other: "{who}’s whole bench is lost."}
  star_safe: {you: You lose nothing., other: "{who} loses nothing."}
  lost: Lost
  change: "{before} → {after}"
  big_bank: Big bank!
  banked: {you: "You put {n} points where no roll can take them.", other: "{who} puts {n} points where no roll can take them."}
  in_bank: In the bank
  last_card: Last card!
  last_turn: When this turn’s columns are taken, the game is over.
  standing: The points so far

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
  push: Drawing should gain more than banking would save.
  draw_free: No card left in the pile can bust you now.
  draw: The risk of a bust is {risk}%, and there is more to win than to lose.
  stop: The risk of a bust is {risk}%, too high for what one more card adds.
  stop_lead: That puts you at least {lead} ahead, and the pile is nearly empty.
  stop_ahead: You are ahead, and most of the cards left cannot add to your column.
  roll: There it stays out of your best column.
  new_column: That spoils none of the columns that you have begun.
  grow:
    one: That column grows to {n} point, and you pick first if you stop.
    other: That column grows to {n} points, and you pick first if you stop.
  take_best:
    one: With {n} point it is the richest, and it has no Roll.
    other: With {n} points it is the richest, and it has no Roll.
  take_safe: Every richer column holds a Roll, and this one puts nothing at risk.
  take_roll:
    one: It holds a Roll, but with {n} point it is still the best that is left.
    other: It holds a Roll, but with {n} points it is still the best that is left.
  bank:
    one: One roll of the die could cost you that point.
    other: One roll of the die could cost you those {n} points.

# Why the better of two moves is better, for the review. "You" is whoever made the move.
versus:
  stop:
    title: One card too many
    text:
      one: "Another card had a {risk}% chance to bust you, which would cost you a column of {n} point and a roll of the die."
      other: "Another card had a {risk}% chance to bust you, which would cost you a column of {n} points and a roll of the die."
  stop_lead:
    title: Quit while ahead
    text:
      one: "Stopping puts you at least {lead} ahead, whichever columns your rivals take, and only {n} card is left to draw."
      other: "Stopping puts you at least {lead} ahead, whichever columns your rivals take, and only {n} cards are left to draw."
  draw_behind:
    title: No time to settle
    text:
      one: "Stopping leaves you at least {behind} behind, with only {n} card left to catch up from."
      other: "Stopping leaves you at least {behind} behind, with only {n} cards left to catch up from."
  push_behind:
    title: No time to bank
    text:
      one: "You were {behind} behind with only {n} card left, and banking wins no points."
      other: "You were {behind} behind with only {n} cards left, and banking wins no points."
  no_rolls:
    title: Banked too soon
    text:
      one: "No Roll was left in the pile, so only a bust could cost you the {n} point that banking guards."
      other: "No Roll was left in the pile, so only a bust could cost you the {n} points that banking guards."
  stop_ahead:
    title: Enough was enough
    text: "Your column held {n} and the next safe one {left}. Only {fitting} of the {cards} cards left could have added to yours."
  draw_free:
    title: A free card
    text:
      one: "No card could bust you, so there was no need to settle for {n} point."
      other: "No card could bust you, so there was no need to settle for {n} points."
  draw:
    title: Stopped too soon
    text:
      one: "A bust had only a {risk}% chance, and stopping settles for {n} point."
      other: "A bust had only a {risk}% chance, and stopping settles for {n} points."
  bank:
    title: Points at risk
    text:
      one: "One roll of the die could take all {points} of your {colour}, and {n} Roll was still in the pile."
      other: "One roll of the die could take all {points} of your {colour}, and {n} Rolls were still in the pile."
  bank_more:
    title: The wrong colour
    text: "Banking the better colour makes {n} points safe, and the other only {other}."
  push:
    title: Banked too soon
    text:
      one: "Banking gives up a whole turn’s column, to guard {n} point that the die might never take."
      other: "Banking gives up a whole turn’s column, to guard {n} points that the die might never take."
  take_safe:
    title: A costly Roll
    text:
      one: "The worse column holds a Roll, which would cost you about {n} point on average."
      other: "The worse column holds a Roll, which would cost you about {n} points on average."
  take_despite:
    title: Worth the Roll
    text: "The better column holds {n} points against {other}, and its Roll would cost you only about {cost} on average."
  take_more:
    title: Points left behind
    text:
      one: "The better column holds {n} point, and the other only {other}."
      other: "The better column holds {n} points, and the other only {other}."
  place_clean:
    title: A spoiled column
    text:
      one: "The better place leaves you {n} point to take with no Roll. After the other, your best column holds one."
      other: "The better place leaves you {n} points to take with no Roll. After the other, your best column holds one."
  place_own:
    title: A poorer column
    text:
      one: "The better place leaves you a column of {n} point to take, and the other only {other}."
      other: "The better place leaves you a column of {n} points to take, and the other only {other}."
  place_left:
    title: A gift for a rival
    text:
      one: "After your pick, the better place leaves a rival {n} safe point at most, and the other {other}."
      other: "After your pick, the better place leaves a rival {n} safe points at most, and the other {other}."
  place_risk:
    title: No room left
    text: "After the better place the next card busts you {risk}% of the time, and after the other {other}%."
  place_fits:
    title: No room to grow
    text:
      one: "After the better place {n} card in the pile would add to your best column, and after the other only {other}."
      other: "After the better place {n} cards in the pile would add to your best column, and after the other only {other}."

# Said in place of the sentence with the same key, while a controller is in use.
on_controller:
  prompt:
    do:
      push: Draw your first card.
      push_or_bank: Draw a card, or move one colour to your bank, where no roll can take it.
      take: Choose a column for your bench, where its cards score.

keys:
  stop: Stop and collect
  column: "Column {n}"

ending:
  deck_empty: The draw pile has run out.

# What set-up says of how each rival plays this game.
rival:
  mira: {habit: "Draws on when others would stop"}
  orion: {habit: "Stops as soon as a bust could come"}
  lyra: {habit: "Takes the rich column, Roll and all"}
  rigel: {habit: "Drops every Roll on your column"}
  vega: {habit: "Stops at one chance in six of a bust"}
  altair: {habit: "Banks each colour as it ripens"}
  sirius: {habit: "Sweetens a Roll with high cards"}
  nova: {habit: "Keeps a column free for a high card"}

story:
  race: Points after each turn
  took:
    you: {one: You took a column worth 1 point., other: "You took a column worth {n} points."}
    one: "{who} took a column worth 1 point."
    other: "{who} took a column worth {n} points."
  lost:
    you: {one: "You rolled {colour} and lost 1 point.", other: "You rolled {colour} and lost {n} points."}
    one: "{who} rolled {colour} and lost 1 point."
    other: "{who} rolled {colour} and lost {n} points."
  star:
    you: {one: You rolled a star and lost 1 point., other: "You rolled a star and lost {n} points."}
    one: "{who} rolled a star and lost 1 point."
    other: "{who} rolled a star and lost {n} points."
  fact:
    column:
      title: {one: Point in one column, other: Points in one column}
      detail: {you: "You took it in turn {lap}.", other: "{who} took it in turn {lap}."}
    push:
      title: {one: Card in one push, other: Cards in one push}
      detail: {you: "You got that far in turn {lap}.", other: "{who} got that far in turn {lap}."}
    dare:
      title: Risk of a bust
      detail: {you: You dared it and got away., other: "{who} dared it and got away."}
    bank:
      title: {one: Point banked at once, other: Points banked at once}
      detail: {you: "You banked in turn {lap}.", other: "{who} banked in turn {lap}."}
    roll:
      title: {one: Point lost to one roll, other: Points lost to one roll}
      detail: {you: "You rolled it in turn {lap}.", other: "{who} rolled it in turn {lap}."}
    busts:
      title: {one: Bust, other: Busts}
      detail: {you: You drew a card too many., other: "{who} drew a card too many."}

# What feats and personal bests count; see measures.yaml.
measure:
  points:
    name: Highest score
    figure: {one: 1 point, other: "{n} points"}
  lead:
    name: Widest win
    goal: {one: Win by 1 point or more, other: "Win by {n} points or more"}
  bank:
    name: Largest bank
    goal: {one: Bank 1 point in one turn, other: "Bank {n} points in one turn"}
  banked:
    goal: {one: Bank 1 point in all, other: "Bank {n} points in all"}
  column:
    goal: {one: Take a column worth 1 point, other: "Take a column worth {n} points"}
  push:
    name: Longest safe push
    goal: {one: "Place 1 card in a turn, and stop", other: "Place {n} cards in a turn, and stop"}
  busts:
    goal: {one: Win with at most 1 bust, other: "Win with at most {n} busts"}
    none: Win without a bust
  rolls:
    goal: {one: Win with at most 1 roll of the die, other: "Win with at most {n} rolls of the die"}
  burnt:
    goal: {one: "Win, and lose at most 1 point to the die", other: "Win, and lose at most {n} points to the die"}
  left:
    goal: {one: "Win, and leave nobody more than 1 point", other: "Win, and leave nobody a column over {n} points"}
