format: 1
title: Space Dash
tagline: No turns. Count down from five, faster than the rest.

option:
  build:
    label: On your own piles, build
    next: Exactly one higher
    any: Any higher card

printed:
  note: The printed rules let any higher card go on your own piles.

card: "{set} {number}"
cards_left: {one: 1 card left, other: "{n} cards left"}

standing:
  touched_down: {one: Played every card · 1 pile finished, other: "Played every card · {n} piles finished"}
  last_card:
    one: Last played at {time} · 1 pile finished
    other: Last played at {time} · {n} piles finished
  no_card: No card played

table:
  launched: Lift-off!
  go: Go!
  launch: Space Dash!
  touch_down: Touch Down!
  too_late: Too late!
  jam: Jam!
  jam_why: Nobody can move, so all deal again
  steady: No fit! Wait a moment
  play_first: Play me!
  centre: The centre
  pad: Empty pad, for a new pile
  centre_pile: "{set} pile, down to {number}"
  pile: Pile {n}
  face_down: {one: 1 card face down, other: "{n} cards face down"}
  cards: {one: 1 card, other: "{n} cards"}
  empty: Empty
  left: left
  cards_left: {one: card left, other: cards left}
  launches: {one: 1 pile finished, other: "{n} piles finished"}

note:
  opener: It opens a new pile in the centre, and must be played before anything else.
  card: In the centre it goes on a {set} {under}.
  hides: "Face down in this pile, from the top: {cards}."
  launcher: In the centre it goes on a {set} {under}, and finishes that pile.

tag:
  race: Race!
  over: Touch Down!

prompt:
  ready: Look at your cards, and wait for “Go”.
  race: In the centre, go one down in the same shape. On your piles, one up in another shape.
  race_any: In the centre, go one down in the same shape. On your piles, higher in another shape.
  opener: Play your {number} first. It opens a new pile in the centre.
  regrouped: Nobody could move, so everyone’s cards were shuffled and dealt again.
  drop_opener: Drop the {set} {number} on any empty pad.
  drop: Drop the {set} {number} on a {set} {under} before a rival gets there.
  drop_at_home: The centre has no place for the {set} {number}, but one of your piles has.
  put_back: The {set} {number} fits nowhere just now. Put it back.
  watch: Everyone plays at once. The first with no cards left wins.
  won: {you: "You played every card in {time}.", other: "{who} played every card in {time}."}

# For a screen reader. It is a race, so keep these short.
aloud:
  top: "Pile {pile}: {card}."
  no_top: "Pile {pile}: empty."
  turned: "New on pile {pile}: {card}."
  shifted: "Now on pile {pile}: {card}."
  left:
    you: {one: You have 1 card left., other: "You have {n} cards left."}
    one: "{who} has 1 card left."
    other: "{who} has {n} cards left."
  takes: "The centre takes: {cards}."
  wanted: {one: "{card}", other: "{card} on {n} piles"}
  no_piles: The centre is empty, and takes only a {number}.

log:
  opened:
    you: You opened a pile with a {set} {number}.
    other: "{who} opened a pile with a {set} {number}."
  played: {you: "You played a {set} {number}.", other: "{who} played a {set} {number}."}
  diverted:
    you: You played a {set} {number} on another pile.
    other: "{who} played a {set} {number} on another pile."
  bounced: {you: "Your {set} {number} came too late.", other: "{who}’s {set} {number} came too late."}
  shifted: {you: "You moved a {set} {number} aside.", other: "{who} moved a {set} {number} aside."}
  launched: {you: "You finished a {set} pile.", other: "{who} finished a {set} pile."}
  regrouped: A jam! Nobody could move, so everyone shuffled and dealt again.
  touched_down: {you: You played every card. Touch Down!, other: "{who} played every card. Touch Down!"}

moment:
  left: {you: Cards you have left, other: "Cards {who} has left"}

refusal:
  too_hasty: Your last card did not fit, so wait a moment
  too_late: A rival got there first
  new_cards: Your cards have just been dealt again
  one_hand: You can hold only one card at a time
  empty_hand: Pick up a card first
  no_card: There is no card here
  no_pile: There is no pile here
  same_pile: The card is already on this pile
  opener_first: Play your {number} first
  opener_to_centre: A {number} must go to the centre
  fits_nowhere: There is no {set} {number} in the centre
  needs_opener: Only a {number} opens a new pile
  needs_card: This pile needs a {set} {number}
  needs_next: This pile needs a {number} of another shape
  needs_higher: This pile needs a card above {number}, of another shape
  nothing_builds: Nothing goes on a {number} in your own piles
  same_set: A {set} cannot go on a {set} in your own piles

move:
  lift: Pick up the {set} {number}.
  play: Play the {set} {number} to the centre.
  shift: Move the {set} {number} to pile {pile}.
  put_back: Put the {set} {number} back.

why:
  opener: A {number} on top must be played before anything else.
  contested: A rival shows a {set} {number} too, and there is not room for all.
  launch: It finishes a pile, and you have one card fewer.
  play: It fits now, and you have one card fewer.
  turn_up:
    one: That turns up a new card in pile {pile}.
    other: It is the first of {n} moves that turn up a card in pile {pile}.
  bare:
    one: That frees your {set} {number}, which fits in the centre.
    other: It is the first of {n} moves that free your {set} {number} for the centre.
  shift: It changes which of your cards lie on top.
  lift: The places that take it will light up.
  put_back: That frees your hand for another card.

# The idea of a puzzle's shortest line.
versus:
  straight:
    title: Straight down
    text:
      one: "The one card on the {set} {number} had a place waiting for it."
      other: "The {n} cards on the {set} {number} could move straight off it, each to the right place."
  lid:
    title: Two for one
    text: "The {set} {number} was in the way, and it could go to the centre itself."
  ladder:
    title: Down the ladder
    text: "The centre needs your {set} {number} first, and the set then counts down to your card."
  clear:
    title: A place uncovered
    text: "Playing the {set} {number} uncovers a card to build on, and that makes room for the digging."
  room:
    title: Make room first
    text: "Moving the {set} {number} aside uncovers a card to build on, and that makes room for the digging."
  empty:
    title: An empty place
    text: "Taking the {set} {number} away empties its place, and an empty place needs no match."
  twice:
    title: There and back
    text: "The {set} {number} moves twice: its first place is only a stop on the way."

# Where a race differs from the other tables.
controls:
  click: {key: Click  or  its key, text: "Send a top card to the centre. If it fits nowhere, you lose a moment."}
  inspect: {key: Right click, text: "Pick a card up, as Shift and its key do. Put it down with a click or a pile’s key."}
  undo: {key: "{pause}", text: "Pause. The clock stops, and the cards are hidden. A race has no undo."}

keys:
  pile: "Pile {n}"

ending:
  touch_down: Touch Down! The last card of a deck has been played.

opponent:
  easy: Slow hands, and time to look
  normal: Steady, and hard for a newcomer
  hard: Quick, and misses very little

# What set-up says of how each rival plays this game.
rival:
  mira: {habit: "Lunges for a pile that is being taken"}
  orion: {habit: "Stares at a card before playing it"}
  lyra: {habit: "Plays in sudden bursts"}
  rigel: {habit: "Snatches the pile that you want"}
  vega: {habit: "Always plays from the deepest pile"}
  altair: {habit: "Digs on when a card could be played"}
  sirius: {habit: "Lifts a card, and puts it back"}
  nova: {habit: "Has a card across in half a second"}

story:
  race: Cards left, second by second
  played: {you: "You played the {set} {number}.", other: "{who} played the {set} {number}."}
  burst:
    you: You played {cards} cards within {seconds} seconds.
    other: "{who} played {cards} cards within {seconds} seconds."
  fact:
    burst:
      title: Cards in {seconds} seconds
      detail: {you: That was your best run., other: "That was {who}’s best run."}
    quickest:
      title: Between two plays
      detail: {you: That was your quickest., other: "That was {who}’s quickest."}
    launches:
      title: {one: Pile finished, other: Piles finished}
      detail: {you: You laid the last card., other: "{who} laid the last card."}
    bounces:
      title: {one: Card just too late, other: Cards just too late}
      detail: {you: A rival beat you to the pad., other: "A rival beat {who} to the pad."}
    jams:
      title: {one: Fresh deal, other: Fresh deals}
      detail: Nobody could play a card.

# What feats and personal bests count; see measures.yaml.
measure:
  time:
    name: Fastest race
    goal: {one: Win within 1 second, other: "Win within {n} seconds"}
  lead:
    name: Widest win
    goal: {one: Win by 1 card or more, other: "Win by {n} cards or more"}
  played:
    goal: {one: Play 1 card, other: "Play {n} cards"}
    figure: {one: 1 card played, other: "{n} cards played"}
  run:
    name: Longest run
    goal: {one: Play 1 card before anybody else does, other: "Play {n} cards with nobody's in between"}
  snatches:
    name: Most photo finishes won
    goal: {one: Make a rival come too late, other: "Make rivals come too late {n} times"}
  shifts:
    goal: {one: Move 1 card between your own piles, other: "Move {n} cards between your own piles"}
  few_shifts:
    goal: {one: Win with at most 1 move between your piles, other: "Win with at most {n} moves between your piles"}
  bounces:
    goal: {one: "Win, and come too late at most once", other: "Win, and come too late at most {n} times"}
    none: "Win, and never come too late"
