format: 1
title: Strong Star
tagline: Ten cards, three Stars, and one band left on stage.

option:
  decks:
    label: Deck
    dealt: Any ready deck

kind: {star: Star, groove: Groove, instant: Instant Groove, equipment: Equipment}

# A card's text is made from its lines: a sentence from `do`, `always` or `in_attack` for each,
# under the labels of `when` and `if`.
card:
  health: "+{n} Health."
  star_health: "{n} Health."
  charges: {one: 1 charge., other: "{n} charges."}
  attack: "{name}: {n} damage. {text}"
  leader: "As leader: {text}"
  more: "{n} more."
  star_ribbon: "Star · {n} Health"
when:
  use: "Use: {text}"
  turn_start: "Start of your turn: {text}"
  groove: "After your Groove: {text}"
  equip: "After you equip: {text}"
  attacked: "When attacked: {text}"
  fallen: "When your Star falls: {text}"
  replaced: "Replaced: {text}"
if:
  solo: "Solo: {text}"
  duo: "Duo: {text}"
  trio: "Trio: {text}"
  rush: "In a Rush: {text}"
  provoked: "Provoked: {text}"
do:
  damage:
    self: Deal {n} to this Star.
    bearer: Deal {n} to its bearer.
    ally: Deal {n} to a Star of yours.
    band: Deal {n} to all your Stars.
    enemy: Deal {n} to an enemy Star.
    enemy_band: Deal {n} to all of a rival's Stars.
    weakest_enemy: Deal {n} to the weakest enemy.
    attacker: Deal {n} to the attacker.
  heal:
    self: Heal this Star by {n}.
    bearer: Heal its bearer by {n}.
    ally: Heal a Star of yours by {n}.
    band: Heal your Stars by {n}.
  boost:
    self: This Star attacks for +{n} this turn.
    bearer: Its bearer attacks for +{n} this turn.
    ally: A Star of yours attacks for +{n} this turn.
    band: Your Stars attack for +{n} this turn.
  guard:
    self: Attacks on this Star deal {n} less this turn.
    bearer: Attacks on its bearer deal {n} less this turn.
    ally: Attacks on a Star of yours deal {n} less this turn.
    band: Attacks on your Stars deal {n} less this turn.
  pierce:
    self: This Star pierces this turn.
    bearer: Its bearer pierces this turn.
    ally: A Star of yours pierces this turn.
    band: Your Stars pierce this turn.
  draw:
    you: Draw {n}.
  mill:
    you: Cut your deck by {n}.
    opponent: Cut a rival's deck by {n}.
  recycle:
    discard: Return a discard of yours to your deck.
    top_discard: Return your top discard to your deck.
  scrap:
    enemy_gear: Discard a rival's Equipment.
  recharge:
    you: Recharge your Equipment by {n}.
  promote:
    self: This Star becomes leader.
    bearer: Its bearer becomes leader.
    ally: Make a Star of yours leader.
  redirect:
    ally: Turn an attack onto another Star of yours.
  cancel:
    groove: Cancel a rival's Groove.
# A line whose Star was chosen by the line before.
again:
  damage: Deal {n} to it.
  heal: Heal it by {n}.
  boost: It attacks for +{n} this turn.
  guard: Attacks on it deal {n} less.
  pierce: It pierces this turn.
  promote: It becomes leader.
always:
  boost:
    self: This Star attacks for +{n}.
    bearer: Its bearer attacks for +{n}.
    band: Your Stars attack for +{n}.
  guard:
    self: Attacks on this Star deal {n} less.
    bearer: Attacks on its bearer deal {n} less.
    band: Attacks on your Stars deal {n} less.
  pierce:
    self: This Star pierces.
    bearer: Its bearer pierces.
    band: Your Stars pierce.
in_attack:
  boost: {self: "+{n}."}
  pierce: {self: Pierces.}
  damage: {enemy: "Then deal it {n}.", enemy_band: "{n} to all."}
  heal: {band: "Heal yours by {n}."}
  mill: {opponent: "Cut deck by {n}."}
  recharge: {you: "Recharge {n}."}

# Said beside a card's close-up, for each of these words that the card uses.
glossary:
  star: A Star's crowned ability counts only while it leads.
  instant: An instant can be played in anybody's turn.
  equipment: Equipment works for the Star above it, or else for your leader.
  solo: Solo holds while you have exactly one Star.
  duo: Duo holds while you have exactly two Stars.
  trio: Trio holds while you have three Stars.
  rush: You are in a Rush in a turn in which your deck is empty.
  provoked: You are provoked if an attack has hit a Star of yours since your last turn.
  pierce: An attack that pierces ignores guard, unless a leader gives it.
  mill: A cut discards from the top of a deck, but never its last card.
  recycle: Each card can return only once in a game.
  weakest_enemy: The weakest enemy is the one with the least Health left.
  replaced: Equipment is replaced when you play other Equipment on top of it.

screen: {decks: Deck builder}

builder:
  search: Search names and text
  filter: {all: All, star: Stars, groove: Grooves, instant: Instants, equipment: Equipment}
  page: "{n} of {pages}"
  pool: The card pool
  deck: The deck
  in_deck: In deck
  none_found: No card matches that.
  missing: "Missing: {card}"
  name: Name this deck
  new_name: My deck
  copy_name: "{name} copy"
  unsaved: Not saved yet
  own_deck: Your deck {n} of {of}
  ready_deck: Ready deck {n} of {of}
  how: Drag cards in from the pool, or click them. Drag one out, or click it, to remove it.
  changed: There are changes that you have not saved.
  file: Saved as {file} in your decks folder. Copy that file to share it.
  fault: "{file}, line {line}: {problem}"
  rule:
    size: "{size} cards: it has {n}"
    stars: "{low} to {high} Stars: it has {n}"
    different: No card twice
    known: No missing card
  save: Save
  save_new: Save as a new deck
  new: New
  copy: Copy
  delete: Delete
  keep: Keep editing
  drop: Discard changes
  keep_deck: Keep it
  lose_changes: “{name}” has changes that are not saved.
  delete_text: “{name}” will be deleted for good. Saved games that use it still open.
  not_saved: "The deck could not be saved: {why}."
  not_deleted: "The deck could not be deleted: {why}."
  try: Try it out
  stop: Stop
  trial_about: A normal opponent plays this deck against each ready deck, and you see how often it wins.
  trial_failed: The games could not be played. Try again.
  percent: "{n}%"
  overall: ±{margin}, {n} games
  refusal:
    in_deck: A deck holds each card once
    too_many_stars: {one: A deck holds one Star at most, other: "A deck holds {n} Stars at most"}
    deck_full: The deck is full; drop this on the card that it should replace
    rule_unmet: The deck must meet all four rules first
    no_name: Give the deck a name first
    nothing_to_copy: There are no cards to copy
    not_yours: Only a deck that you have saved can be deleted
    shelf_full: You have {n} decks; delete one first

table:
  deck: Deck
  hand: Hand
  discard: Discard
  field: Your field
  stack: What waits for answers
  your_stars: {you: Your Stars, other: "{who}'s Stars"}
  bench: Stars that stay in the deck
  leader_slot: Leader
  star_slot: Star
  subtitle: "{kind} · {deck}"
  cards: {one: 1 card, other: "{n} cards"}
  in_hand: "{n} in hand"
  no_cards: No cards in hand
  rush: Adrenaline Rush
  rush_in: {one: Rush with the next draw, other: "Rush in {n} draws"}
  last_draw: {you: Your next draw puts you out, other: Out at the next draw}
  fatal_draw: Puts you out!
  attacks_left: {one: 1 attack left, other: "{n} attacks left"}
  no_attack: No attack
  turns_ahead: {one: "You will have 1 card to draw, so one turn: your Adrenaline Rush.", other: "You will have {n} cards to draw, so {n} turns. The last is your Adrenaline Rush."}
  ready: Ready
  end_turn: End turn
  pass: Pass
  close: Close
  round: Round {n}
  attacks: "{card} attacks"
  takes: "{card} takes {n}"
  falls: "{card} falls"
  health_left: "{n} left"
  if_unanswered: Unless answered
  status:
    choosing: Choosing
    ready: Ready
    out: Out
    rush: Rush!
    empty: No deck
    provoked: Provoked
    solo: Solo
    duo: Duo
    trio: Trio
  tag:
    boost: "+{n} this turn"
    guard: Guard {n}
    pierce: Pierces
    attacked: Has attacked
  phase: {draw: Draw, play: Play, attack: Attack}
  rule:
    first_round: Any number of cards may be played. Nobody attacks in the first round.
    play: Any number of cards may be played, and then one Star may attack.
    attack: After the attack, only instants may be played.
    rush: The deck is empty, so every Star may attack once. The next draw is fatal.
  ask:
    always: "Ask: always"
    attacked: "Ask: if attacked"
    survival: "Ask: to survive"
  term:
    plain: "{card}"
    solo: "{card}, solo"
    duo: "{card}, duo"
    trio: "{card}, trio"
    rush: "{card}, in a Rush"
    provoked: "{card}, provoked"
    pierced: "{card} is pierced"
    others: "{n} more cards"
  caution:
    out: That puts you out!
    instants_only: After this, only instants can be played.
    answers: A rival may hold an answer.
  pop:
    damage: "−{n}"
    heal: "+{n}"
    boost: Attack +{n}
    guard: Guard {n}
    pierce: Pierces
    recycle: Returned
    scrap: Scrapped
    recharge: Charge +{n}
    promote: Leader
    redirect: Takes the attack
    cancel: Cancelled
    mill: Cut
    missed: Too late
  browse:
    choose: Click the card to return to your deck.
    discard: {you: "Your discards, the latest first", other: "{who}'s discards, the latest first"}
    hand: {you: Your hand, other: "{who}'s hand"}
    deck: {you: "Still in your deck, {deck}, in no order", other: "Still in {who}'s deck, {deck}, in no order"}
    unseen: {you: "In your hand or deck, {deck}", other: "In {who}'s hand or deck, {deck}"}
    empty: There are no cards here.

warning:
  deck_out: That makes you draw from an empty deck, which puts you out of the game.
  knock_out: That would fell your last Star, which puts you out of the game.
  pass: If you pass you are out of the game, and you hold an instant that can prevent it.
  attacks_left: Your deck is empty, so this may be your last turn, and you still have an attack to make.
  return_left: Your next draw puts you out, and you could still return a card to your deck.

prompt:
  answer_tag: Your answer
  won: {you: Yours is the last band on stage., other: "{who} has the last band on stage."}
  do:
    choose: Drag a Star to the crowned slot. It will be your leader.
    ready: Add more Stars, or press Ready. Each one that starts is a card less to draw.
    first_round: Play cards and use Equipment. Nobody attacks in the first round.
    play: Play cards first, then drag an attack onto an enemy Star.
    attack: Drag an attack onto an enemy Star. You have one attack this turn.
    rush: Adrenaline Rush! Play your cards, then attack once with each of your Stars.
    attacked: You have attacked. Play an instant, or end your turn.
    answer: "{what} Play an instant, or pass."
  wait:
    choose: The starting Stars are being chosen in secret.
    turn: "{who} is playing."
    rush: "{who} is in an Adrenaline Rush, and may attack with every Star."

log:
  opened:
    one: "{who} opened with {leader} alone."
    other: "{who} opened with {n} Stars, led by {leader}."
  drew: "{who} drew {card}."
  drew_hidden: "{who} drew a card."
  rush: {you: You are in an Adrenaline Rush!, other: "{who} is in an Adrenaline Rush!"}
  play: "{who} played {card}."
  play_on: "{who} played {card} on {target}."
  play_at: "{who} played {card} against {rival}."
  play_at_you: "{who} played {card} against you."
  equip: "{who} played {card}."
  use: "{who} used {card}."
  use_on: "{who} used {card} on {target}."
  use_at: "{who} used {card} against {rival}."
  use_at_you: "{who} used {card} against you."
  attack_on: "{card} attacks {target}."
  end_turn: {you: Your turn is ending., other: "{who}'s turn is ending."}
  replaced: "{by} replaced {card}."
  hit: "{source} hit {card} for {n}."
  milled: {you: "{source} cut {card} from your deck.", other: "{source} cut {card} from {who}'s deck."}
  missed: "{card} came too late."
  fell: "{card} fell."
  knock_out: {you: "You have no Star left, and are out.", other: "{who} has no Star left, and is out."}
  deck_out: {you: "You could not draw, and are out.", other: "{who} could not draw, and is out."}
  do:
    damage: "{source} dealt {n} to {card}."
    heal: "{source} healed {card} by {n}."
    boost: "{source} gave {card} +{n}."
    guard: "{source} guarded {card} by {n}."
    pierce: "{source} lets {card} pierce."
    recycle: "{card} went back into the deck."
    scrap: "{source} scrapped {card}."
    recharge: "{source} recharged {card} by {n}."
    promote: "{card} took the lead."
    redirect: "The attack turned onto {card}."
    cancel: "{source} cancelled {card}."

refusal:
  no_leader: Choose a leader first
  choose_first: Choose your starting Stars first
  not_a_spare_star: Only the Stars of your deck can start
  field_full: You have three Stars on the field
  already_begun: The starting Stars have been chosen
  nothing_to_answer: There is nothing to answer
  not_in_hand: That card is not in your hand
  instants_only: Only an instant can answer
  attacked_already: After an attack, only instants can be played
  not_equipment: Only Equipment goes in this row
  needs_slot: Equipment goes in one of your three lower slots
  nothing_to_use: This Equipment works by itself
  no_charges: It has no charges left
  used_already: It can be used once a turn
  no_such_attack: That Star has no such attack
  first_round: Nobody attacks in the first round
  one_attack: You have had your one attack this turn
  star_has_attacked: This Star has attacked already
  answers_attack: This card answers an attack on you
  answers_groove: This card answers a rival's Groove
  returned_already: Each card returns to the deck only once
  aim:
    none: This card takes no target
    ally: Aim it at a Star of yours
    another_ally: Aim it at a Star of yours that is not under attack
    enemy: Aim it at an enemy Star
    opponent: Aim it at a rival
    discard: Aim it at a card in your discard pile
    enemy_gear: Aim it at a rival's Equipment
  no_aim:
    ally: You have no Star to choose
    enemy: There is no enemy Star
    opponent: There is no rival
    discard: You have no discard that may return
    enemy_gear: No rival has any Equipment

move:
  start_1: Start with {leader} alone.
  start_2: Start with {leader} as leader, and {second}.
  start_3: Start with {leader} as leader, then {second} and {third}.
  play: Play {card}.
  play_on: Play {card} on {target}.
  play_at: Play {card} against {rival}.
  play_at_you: Play {card} against you.
  equip: Put {card} in Equipment slot {slot}.
  use: Use {card}.
  use_on: Use {card} on {target}.
  use_at: Use {card} against {rival}.
  use_at_you: Use {card} against you.
  attack_on: Attack {target} with {attack}.
  end_turn: End your turn.
  pass: Pass.

why:
  start_1: That leaves {n} cards to draw, so your deck lasts as long as it can.
  start_2: Two Stars share the blows, and {n} cards are left to draw.
  start_3: Three Stars attack in your Adrenaline Rush, which comes with draw {n}.
  hold: Your instants will do more later.
  no_answer: You hold nothing that answers this.
  keep: What you hold will do more later.
  done: Nothing more would help in this turn.
  survive: Without it you are out of the game.
  put_out: If nobody answers, {rival} is out of the game.
  kill: If nobody answers, {card} falls.
  save: Without it {card} falls.
  rush: It empties your deck, and in the Rush each of your Stars may attack.
  outlast: Your deck then lasts a turn longer.
  wear_down: That brings {card} down to {n}.
  equip: There it works for {card}.
  star: One more Star must fall before you are out.
  health: It leaves your Stars {n} more Health.
  gamble: It sets up what you do next.
  do:
    boost: Your attack then hits harder.
    pierce: Your attack then gets past their guard.
    draw: You get another card to play now.
    mill: Their deck then runs out a turn sooner.
    scrap: That Equipment does a lot for its owner.
    recharge: Your Equipment can then be used again.
    promote: Its leader ability then counts.
    redirect: That Star can better take the blow.
    cancel: That Groove would do more for them than this card does in your hand.

standing:
  health: "{n} Health left"
  knock_out: Knocked out
  deck_out: Out of cards

ending:
  knock_out: The last rival was knocked out.
  deck_out: The last rival ran out of cards.
