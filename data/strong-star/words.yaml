format: 1
title: Strong Star
tagline: Ten cards, three Stars, and one band left on stage.

option:
  decks:
    label: Deck
    own: Your deck
    dealt: Any ready deck
    headliner: Any headliner
  crowds:
    label: With three or more
    encore: Encores
    none: No encores

printed:
  note: The printed rules have no encores, so in a crowd most games end with an empty deck.

kind: {star: Star, groove: Groove, instant: Instant Groove, equipment: Equipment}

# A card’s text is made from its lines: a sentence from `do`, `always` or `in_attack` for each,
# under the labels of `when` and `if`.
card:
  health: Its Star has {n} more Health.
  star_health: It has {n} Health.
  charges: {one: It has 1 charge., other: "It has {n} charges."}
  attack: "{name} deals {n} damage. {text}"
  leader: "As leader: {text}"
  more: Add {n} more.
  either_way: "Either way: {text}"  # after a line with a condition
  star_ribbon: "Star · {n} Health"
when:
  use: "Use a charge: {text}"
  turn_start: "As your turn starts: {text}"
  groove: "After you play a Groove: {text}"
  equip: "After you play Equipment: {text}"
  attacked: "When attacked: {text}"
  fallen: "When a Star of yours falls: {text}"
  replaced: "When replaced: {text}"
  use_once: "Use once a turn: {text}"
if:
  solo: "If solo: {text}"
  duo: "In a duo: {text}"
  trio: "In a trio: {text}"
  rush: "In a Rush: {text}"
  provoked: "If provoked: {text}"
do:
  damage:
    self: Deal {n} damage to this Star.
    bearer: Deal {n} damage to its Star.
    ally: Deal {n} damage to a Star of yours.
    band: Deal {n} damage to each of your Stars.
    enemy: Deal {n} damage to an enemy Star.
    enemy_band: Deal {n} to all of a rival’s Stars.
    weakest_enemy: Deal {n} damage to the weakest enemy.
    attacker: Deal {n} damage to the attacker.
  heal:
    self: Heal this Star by {n}.
    bearer: Heal its Star by {n}.
    ally: Heal a Star of yours by {n}.
    band: Heal your Stars by {n}.
  boost:
    self: Its attacks deal {n} more this turn.
    bearer: Its Star’s attacks deal {n} more this turn.
    ally: The attacks of one of your Stars deal {n} more this turn.
    band: Your attacks deal {n} more this turn.
  guard:
    self: Attacks on this Star deal {n} less this turn.
    bearer: Attacks on its Star deal {n} less this turn.
    ally: Attacks on a Star of yours deal {n} less this turn.
    band: Attacks on your Stars deal {n} less this turn.
  pierce:
    self: Its attacks pierce this turn.
    bearer: Its Star’s attacks pierce this turn.
    ally: The attacks of one of your Stars pierce this turn.
    band: Your attacks pierce this turn.
  draw:
    you: {one: Draw a card., other: "Draw {n} cards."}
  mill:
    you: {one: Discard the top card of your deck., other: "Discard the top {n} cards of your deck."}
    opponent:
      one: Discard the top card of a rival’s deck.
      other: Discard the top {n} cards of a rival’s deck.
  recycle:
    discard: Put one of your discards in your deck.
    top_discard: Put your top discard in your deck.
  scrap:
    enemy_gear: Discard one of a rival’s Equipment cards.
  recharge:
    you: {one: Your Equipment regains a charge., other: "Your Equipment regains {n} charges."}
  promote:
    self: This Star becomes your leader.
    bearer: Its Star becomes your leader.
    ally: Make one of your Stars the leader.
  redirect:
    ally: Turn an attack onto another of your Stars.
  cancel:
    groove: Cancel a Groove as a rival plays it.
# A line whose Star was chosen by the line before.
again:
  damage: Deal {n} damage to it.
  heal: Heal it by {n}.
  boost: Its attacks deal {n} more this turn.
  guard: Attacks on it deal {n} less this turn.
  pierce: Its attacks pierce this turn.
  promote: It becomes your leader.
always:
  boost:
    self: Its attacks deal {n} more.
    bearer: Its Star’s attacks deal {n} more.
    band: Your attacks deal {n} more.
  guard:
    self: Attacks on this Star deal {n} less.
    bearer: Attacks on its Star deal {n} less.
    band: Attacks on your Stars deal {n} less.
  pierce:
    self: Its attacks pierce.
    bearer: Its Star’s attacks pierce.
    band: Your attacks pierce.
in_attack:
  boost: {self: "Deal {n} more."}
  pierce: {self: This attack pierces.}
  promote: {self: This Star takes the lead.}
  damage: {enemy: "Then deal {n} more damage to it.", enemy_band: "Deal {n} to each of their Stars."}
  heal: {band: "Heal your Stars by {n}."}
  mill:
    opponent: {one: Their deck loses a card., other: "Their deck loses {n} cards."}
  recharge:
    you: {one: Your Equipment regains a charge., other: "Your Equipment regains {n} charges."}

# Said beside a card’s close-up, for each of these words that the card uses.
glossary:
  star: The ability by the crown counts only while this Star is your leader.
  instant: "Instant: You may play it in anybody’s turn, and it acts before what it answers."
  equipment: "Its Star: The Star above this Equipment, or your leader if there is none."
  solo: "Solo: You have exactly one Star on the field."
  duo: "Duo: You have exactly two Stars on the field."
  trio: "Trio: You have three Stars on the field."
  rush: "Rush: It is your turn, and your deck is empty."
  provoked: "Provoked: An attack has hit one of your Stars since your last turn."
  pierce: "Pierce: The attack ignores cards that would make it deal less, except a leader’s ability."
  mill: A deck’s last card is never discarded in this way.
  recycle: The card is shuffled in. Each card can go back only once in a game.
  weakest_enemy: "Weakest enemy: The rival Star with the least Health left."
  replaced: "Replaced: You play other Equipment on top of it."
  groove: "Groove: A card that acts once, and is then discarded."
  charges: "Charge: Each use spends one, and you may spend several in a turn."
  use_once: It needs no charges. You may use it once in each of your turns.

screen: {decks: Deck builder, tour: The Tour}
screen_note:
  tour: Seven gigs on three lives.
  decks: Make a deck of your own.

builder:
  search: Search names and text
  filter: {all: All, star: Stars, groove: Grooves, instant: Instants, equipment: Equipment}
  use:
    label: Show only
    any: Any effect
    damage: Deal damage
    attacks: Boost attacks
    heal: Heal
    defend: Defend
    draw: Draw or recycle
    disrupt: Discard cards
    rush: Gain from a Rush
    unused: Not in this deck
  order:
    label: Sort the cards
    kind: By kind
    name: By name
    health: Most Health
    damage: Most damage
    simplest: Simplest first
  page: "{n} of {pages}"
  pool: The card pool
  deck: The deck
  in_deck: In deck
  none_found: No card matches that.
  missing: "Missing: {card}"
  name: Name this deck
  new_name: My deck
  foreign: Opened from {file}. Save it to make it one of your decks.
  copy_name: "{name} copy"
  unsaved: Not saved yet
  own_deck: Your deck {n} of {of}
  ready_deck: Ready deck {n} of {of}
  how: Drag cards in from the pool, or click them. Drag one out, or click it, to remove it.
  changed: There are changes that you have not saved.
  file: Saved as {file} in your decks folder.
  fault: "{file}, line {line}: {problem}"
  rule:
    size: "{size} cards: it has {n}"
    stars: "{low} to {high} Stars: it has {n}"
    different: No card twice
    known: No missing card
  save: Save
  save_new: Save as a new deck
  new: New
  copy: Duplicate
  folder: Folder
  delete: Delete
  keep: Keep editing
  drop: Discard changes
  keep_deck: Keep it
  lose_changes: “{name}” has changes that are not saved.
  delete_text: “{name}” will be deleted for good. Saved games that use it still open.
  try: Try it out
  stop: Stop
  trial_failed: The games could not be played. Try again.
  overall: "{n} games, ±{margin}%"
  refusal:
    in_deck: A deck holds each card once
    too_many_stars: {one: A deck holds one Star at most, other: "A deck holds {n} Stars at most"}
    deck_full: The deck is full; drop this on the card that it should replace
    rule_unmet: The deck must meet all four rules first
    no_name: Give the deck a name first
    nothing_to_copy: There are no cards to copy
    not_yours: Only a deck that you have saved can be deleted
    shelf_full: You have {n} decks; delete one first

trial:
  about: See how it fares against each ready deck and headliner, and which swap would help most.
  field: {ready: Ready decks, headliners: Headliners}
  report: Report
  cards: Cards
  playing: A normal opponent is playing both sides…
  seeking: Looking for the one swap that would help most…
  no_search: No swap was tried to the end.
  no_better: The most promising swap did no better than the deck as it is.
  best_swap: The best swap found
  swap: Take out {out}, and put in {into}
  gain: On the same deals against all these decks, it took the wins from {before} to {after}.
  small_gain: On the same deals it took the wins from {before} to {after}, which could be luck.
  make_swap: Make the swap

travel:
  copy_code: Copy code
  copy_list: Copy list
  paste: Paste
  code_copied: "The code is copied: {code}"
  list_copied: The list of cards is copied.
  not_copied: The clipboard would not take it. Try again.
  pasted_name: Pasted deck
  read: How the deck was read
  empty: Copy a deck’s code or a list of cards first, and then paste it here.
  no_deck: That text holds neither a deck’s code nor a list of cards.
  too_long: That text is too long to be a deck.
  bad_code: That code is cut short, or has a wrong letter in it.
  newer_code: That code comes from a newer Nova Table.
  fault: "Line {line}: {problem}"
  missing:
    one: One of its cards is not in your pool. It may come from a card pack that you do not have.
    other: "{n} of its cards are not in your pool. They may come from a card pack that you do not have."
  guessed: “{typed}” was taken for {card}.
  repeated:
    one: A deck holds each card once, so it has only one {cards}.
    other: A deck holds each card once, so it has only one each of {cards}.
  skipped:
    one: "{names} is not like any card’s name, and was left out."
    other: "{names} are not like any card’s name, and were left out."

pack:
  ask: Install this card pack?
  adds: It adds {cards}.
  changes: It changes {cards}.
  more: "{n} more"
  where: It will be copied to your mods folder, which you can open from the settings.
  install: Install
  installed: The pack is installed, and its cards come first here.
  switched_off: The pack is installed, but Strong Star’s mod is switched off in the settings.

tour:
  name: {1: The Tour, 2: The Comeback, 3: The Farewell}
  numbered: Tour {n}
  waiting: Your tour with {deck} is under way.
  venue:
    cafe: Crater Café
    diner: Saucer Diner
    drive_in: Comet Drive-In
    scrapyard: The Scrapyard
    opera: Nebula Opera
    horizon: Event Horizon
    bowl: Supernova Bowl
  band: {ready: A local band, headliner: A headliner}
  band_of: "{name}’s band"
  fronted: "{name} · {band}"
  ahead: "{gigs} gigs to win"
  progress: {one: "One gig won, {left} to go", other: "{n} gigs won, {left} to go"}
  tally: "{n} of {gigs} gigs won"
  lives: Lives
  lives_left: "{n} of {of}"
  leave: Save and leave
  give_up: Give up
  give_up_text: This ends the tour. You can keep its deck, but you cannot go on from here.
  gig: Gig {n}
  state: {won: won, next: next, ahead: still to come}
  losses: {one: one life lost, other: "{n} lives lost"}
  deck: Your deck
  count:
    star: {one: 1 Star, other: "{n} Stars"}
    groove: {one: 1 Groove, other: "{n} Grooves"}
    equipment: "{n} Equipment"
  read: Point at a card to read it, or click a gig to see its band
  read_card: Point at a card to read it
  new: New tour
  choose: Choose a band
  choose_text: Set out with a ready deck. Each gig that you win earns it a new card, and each that you lose costs a life.
  your_band: Your band
  start: Start the tour
  next: Next · Gig {n} of {of}
  later: Later · Gig {n} of {of}
  short_handed: Some of its Stars could not come tonight.
  stand_ins: {one: 1 stand-in, other: "{n} stand-ins"}
  gig_won: Gig {n} won
  pick: Pick one card
  pick_text: Drop it on the card that it replaces. Your deck must keep from {low} to {high} Stars.
  replace: Replace
  replace_card: Replace {card}
  decline: Keep my deck
  pick_again: Pick again
  picked: "{into} has taken the place of {out}."
  tonight: Tonight
  gig_lost: Gig lost
  lost_to: "{band} stole the show, but you can play them again with a new deal."
  stakes:
    one: You are on your last life, so a loss ends the tour.
    other: A loss costs one of your {n} lives.
  prize: {one: A win offers you a new card., other: "A win lets you pick one of {n} new cards."}
  prize_last: A win here wins the tour.
  under_way: This gig is under way, just as you left it.
  resigning: Resigning it costs a life, like any other loss.
  missing: "This tour needs cards that are no longer in the pool: {cards}. Put their pack or mod back to go on."
  other_limits: A deck of this tour no longer fits the rules. If a mod has changed them, switch it off to go on.
  play: Play the gig
  retry: Play them again
  resume: Go on with the gig
  back: Back to the tour
  ending:
    won: Tour won!
    won_text: You upstaged {band}, and the whole Bowl is singing your songs.
    lost: The tour is over
    lost_text: "{band} took your last life at gig {n}."
    given_up: The bus goes home
    given_up_text: You gave up at gig {n}.
  opened: "{tour} is open to you now, and its bands are stronger."
  figure: {gigs: Gigs won, lives: Lives left, picks: New cards}
  keepsake: A deck to keep
  deck_name: "{name} on tour"
  keep: Keep the deck
  keep_text: Make it one of your own decks, to play at any table and to change in the deck builder.
  kept: This is one of your own decks. Choose it at any table, or change it in the deck builder.
  unkept: Keep this tour’s deck?
  unkept_text: A new tour starts from a ready deck. This one is gone unless you keep it.
  let_go: Let it go
  refusal:
    locked: Win {tour} first
    too_many_stars: {one: A deck holds one Star at most, other: "A deck holds {n} Stars at most"}
    too_few_stars: {one: A deck needs a Star, other: "A deck needs {n} Stars at least"}
    unplayable: The cards of this tour do not fit the pool as it is now
    kept: You have this deck already
    shelf_full: You have {n} decks; delete one in the deck builder first

table:
  hidden: A hidden card
  health: "{n} of {of} Health"
  pass_on: Pass until something touches me
  deck: Deck
  hand: Hand
  discard: Discard
  field: Field
  stack: Cards that wait for answers
  your_stars: {you: Your Stars, other: "{who}’s Stars"}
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
  fatal_draw: This puts you out!
  attacks_left: {one: 1 attack left, other: "{n} attacks left"}
  no_attack: No attack
  crowd_plan: "{plan} In a crowd, other starting Stars may do better."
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
  if_unanswered: If nobody answers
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
    boost: Deals {n} more
    guard: Takes {n} less
    pierce: Pierces
    attacked: Has attacked
  phase: {draw: Draw, play: Play, attack: Attack}
  rule:
    first_round: Any number of cards may be played. Nobody attacks in the first round.
    play: Any number of cards may be played, and then one Star may attack.
    attack: After the attack, only instants may be played.
    rush: The deck is empty, so every Star may attack once. The next draw loses the game.
  ask: {always: Ask me always, attacked: Ask if attacked, survival: Ask if in danger}
  term:
    plain: "{card}"
    solo: "{card}, solo"
    duo: "{card}, duo"
    trio: "{card}, trio"
    rush: "{card}, in a Rush"
    provoked: "{card}, provoked"
    pierced: "{card}, ignored"
    others: "{n} more cards"
  caution:
    out: That puts you out!
    instants_only: After this, only instants can be played.
    answers: A rival may hold an answer.
  pop:
    damage: "−{n}"
    heal: "+{n}"
    boost: Deals {n} more
    guard: Takes {n} less
    pierce: Pierces
    recycle: Back in the deck
    scrap: Discarded
    recharge: {one: "+1 charge", other: "+{n} charges"}
    promote: New leader
    redirect: Takes the attack
    cancel: Cancelled
    mill: Card lost
    encore: Encore!
    missed: Too late
  browse:
    choose: Click the card to return to your deck.
    discard: {you: "Your discards, the latest first", other: "{who}’s discards, the latest first"}
    hand: {you: Your hand, other: "{who}’s hand"}
    deck: {you: "Still in your deck, {deck}, in no order", other: "Still in {who}’s deck, {deck}, in no order"}
    unseen: {you: "In your hand or deck, {deck}", other: "In {who}’s hand or deck, {deck}"}
    empty: There are no cards here.

warning:
  deck_out: That makes you draw from an empty deck, which puts you out of the game.
  knock_out: Your last Star would fall, which puts you out of the game.
  pass: If you pass you are out of the game, and you hold an instant that can prevent it.
  attacks_left: Your deck is empty, so this may be your last turn, and you still have an attack to make.
  return_left: Your next draw puts you out, and you could still return a card to your deck.

prompt:
  answer_tag: Your answer
  won: {you: Yours is the last band on stage., other: "{who} has the last band on stage."}
  do:
    choose: Drag a Star to the crowned slot. It will be your leader.
    ready: Add more Stars, or press Ready. Each one that starts leaves one card fewer in your deck.
    first_round: Play cards and use Equipment. Nobody attacks in the first round.
    play: Play cards first, then drag an attack onto an enemy Star.
    attack: Drag an attack onto an enemy Star. You have one attack this turn.
    rush: Adrenaline Rush! Play your cards, then attack once with each of your Stars.
    attacked: You have attacked. Play an instant, or end your turn.
    answer: "{what} Play an instant, or pass."
  wait:
    choose: The starting Stars are being chosen in secret.
    turn: {you: You are playing., other: "{who} is playing."}
    rush:
      you: You are in an Adrenaline Rush, and may attack with every Star.
      other: "{who} is in an Adrenaline Rush, and may attack with every Star."

# For a screen reader.
aloud:
  turn: {you: It is your turn., other: "It is {who}’s turn."}
  leader: "{card} leads, with {n} of {of} Health."
  star: "{card} has {n} of {of} Health."
  gear: "{star} wears {card}."
  piles: "Cards in the hand: {hand}. In the deck: {deck}. Discarded: {discard}."
  line_up: You start with {stars}. {leader} leads.
  no_stars: You have chosen no Star yet.
  left: "{card} would have {n} Health."
  falls: "{card} would fall."
  attack: "{card}’s {attack}"
  damage: "{n} damage"
  charges: {one: 1 charge left, other: "{n} charges left"}

log:
  opened:
    you: {one: "You started with {leader} alone.", other: "You started with {n} Stars, led by {leader}."}
    one: "{who} started with {leader} alone."
    other: "{who} started with {n} Stars, led by {leader}."
  drew: {you: "You drew {card}.", other: "{who} drew {card}."}
  drew_hidden: {you: You drew a card., other: "{who} drew a card."}
  rush: {you: You are in an Adrenaline Rush!, other: "{who} is in an Adrenaline Rush!"}
  play: {you: "You played {card}.", other: "{who} played {card}."}
  play_on:
    you: {on_you: "You played {card} on your {target}.", other: "You played {card} on {whose}’s {target}."}
    on_you: "{who} played {card} on your {target}."
    other: "{who} played {card} on {whose}’s {target}."
  play_at: {you: "You played {card} against {rival}.", other: "{who} played {card} against {rival}."}
  play_at_you: "{who} played {card} against you."
  equip: {you: "You played {card}.", other: "{who} played {card}."}
  use: {you: "You used {card}.", other: "{who} used {card}."}
  use_on:
    you: {on_you: "You used {card} on your {target}.", other: "You used {card} on {whose}’s {target}."}
    on_you: "{who} used {card} on your {target}."
    other: "{who} used {card} on {whose}’s {target}."
  use_at: {you: "You used {card} against {rival}.", other: "{who} used {card} against {rival}."}
  use_at_you: "{who} used {card} against you."
  attack_on:
    you: Your {card} attacks {whose}’s {target}.
    on_you: "{who}’s {card} attacks your {target}."
    other: "{who}’s {card} attacks {whose}’s {target}."
  end_turn: {you: Your turn is ending., other: "{who}’s turn is ending."}
  replaced: {you: "You replaced {card} with {by}.", other: "{who} replaced {card} with {by}."}
  hit:
    you: Your {source} hit {whose}’s {card} for {n} damage.
    on_you: "{who}’s {source} hit your {card} for {n} damage."
    other: "{who}’s {source} hit {whose}’s {card} for {n} damage."
  milled:
    you: "{source} discarded {card} from your deck."
    other: "{source} discarded {card} from {who}’s deck."
  encore:
    you: "Encore! A rival’s loss returned your {card} to your deck."
    other: "Encore! A rival’s loss returned {who}’s {card} to their deck."
  missed:
    you: Your {card} came too late, and did nothing.
    other: "{who}’s {card} came too late, and did nothing."
  fell: {you: "Your {card} fell.", other: "{who}’s {card} fell."}
  knock_out: {you: "You have no Star left, and are out.", other: "{who} has no Star left, and is out."}
  deck_out:
    you: You had no card left to draw, and are out.
    other: "{who} had no card left to draw, and is out."
  do:
    damage:
      you:
        on_you: Your {source} dealt {n} damage to your {card}.
        other: Your {source} dealt {n} damage to {whose}’s {card}.
      on_you: "{who}’s {source} dealt {n} damage to your {card}."
      other: "{who}’s {source} dealt {n} damage to {whose}’s {card}."
    heal: {you: "{source} healed your {card} by {n}.", other: "{source} healed {who}’s {card} by {n}."}
    boost:
      you: "{source} makes your {card} deal {n} more this turn."
      other: "{source} makes {who}’s {card} deal {n} more this turn."
    guard:
      you: "{source} makes your {card} take {n} less this turn."
      other: "{source} makes {who}’s {card} take {n} less this turn."
    pierce:
      you: "{source} lets your {card} pierce this turn."
      other: "{source} lets {who}’s {card} pierce this turn."
    recycle: {you: "{card} went back into your deck.", other: "{card} went back into {who}’s deck."}
    scrap:
      you: Your {source} discarded {whose}’s {card}.
      on_you: "{who}’s {source} discarded your {card}."
      other: "{who}’s {source} discarded {whose}’s {card}."
    recharge:
      you: {one: "{source} gave your {card} a charge.", other: "{source} gave your {card} {n} charges."}
      one: "{source} gave {who}’s {card} a charge."
      other: "{source} gave {who}’s {card} {n} charges."
    promote: {you: "Your {card} became the leader.", other: "{who}’s {card} became the leader."}
    redirect: {you: "The attack turned onto your {card}.", other: "The attack turned onto {who}’s {card}."}
    cancel:
      you: Your {source} cancelled {whose}’s {card}.
      on_you: "{who}’s {source} cancelled your {card}."
      other: "{who}’s {source} cancelled {whose}’s {card}."

moment:
  fall: A Star falls!
  knock_out: Knock-out!
  damage: Damage
  stars_left:
    you: {one: You have 1 Star left., other: "You have {n} Stars left."}
    one: "{who} has 1 Star left."
    other: "{who} has {n} Stars left."
  is_out: {you: You are out, other: "{who} is out"}
  last_star: {you: "{card} was your last Star.", other: "{card} was {who}’s last Star."}
  no_cards: {you: "You had to draw, and your deck was empty.", other: "{who} had to draw, and the deck was empty."}
  last_turn: {you: Your deck is empty, other: "{who}’s deck is empty"}
  rush_all: {you: "Each of your Stars may attack, but your next draw puts you out.", other: "Each of {who}’s Stars may attack before the next draw ends it."}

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
  used_already: It can be used only once a turn, and you have used it
  no_such_attack: That Star has no such attack
  first_round: Nobody attacks in the first round
  one_attack: You have had your one attack this turn
  star_has_attacked: This Star has attacked already
  answers_attack: This card answers an attack on you
  answers_groove: This card answers a rival’s Groove
  returned_already: Each card returns to the deck only once
  aim:
    none: This card takes no target
    ally: Aim it at a Star of yours
    another_ally: Aim it at a Star of yours that is not under attack
    enemy: Aim it at an enemy Star
    opponent: Aim it at a rival
    discard: Aim it at a card in your discard pile
    enemy_gear: Aim it at a rival’s Equipment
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
  attack_on: Attack {rival}’s {target} with {attack}.
  end_turn: End your turn.
  pass: Pass.

why:
  start_1: That leaves {n} cards to draw, so your deck lasts as long as it can.
  start_2: Two Stars share the blows, and {n} cards are left to draw.
  start_3:
    one: All three Stars can attack in your Adrenaline Rush, when your one card is drawn.
    other: All three Stars can attack in your Adrenaline Rush, when your {n} cards are drawn.
  hold: That keeps your instants for later.
  no_answer: You hold nothing that answers this.
  keep: That keeps what you hold for later.
  quiet: An attack would provoke its target, whose cards are then stronger.
  done: Nothing more would help in this turn.
  survive: Without it you are out of the game.
  put_out: If nobody answers, {rival} is out of the game.
  kill: If nobody answers, {card} falls.
  save: Without it {card} falls.
  rush: It empties your deck, and in the Rush each of your Stars may attack.
  outlast: Your deck then lasts a turn longer.
  wear_down: If nobody answers, that brings {card} down to {n} Health.
  equip: There it works for {card}.
  star: With another Star on stage, you are harder to put out.
  health: It leaves your Stars {n} more Health.
  do:
    boost: Your attack then hits harder.
    pierce: Your attack then ignores the cards that soften it.
    draw: You get another card to play now.
    mill: Their deck then runs out a turn sooner.
    scrap: That Equipment does a lot for its owner.
    recharge: Your Equipment can then be used again.
    promote: Its leader ability then counts.
    redirect: That Star can better take the blow.
    cancel: That Groove would do more for them than this card does in your hand.

# Why the better of two moves is better, for the review. "You" is whoever made the move.
versus:
  survive:
    title: A way to stay in
    text: "After the worse move you are out of the game, and after the better one you are not."
  put_out:
    title: A missed finish
    text: "If nobody answers, the better move puts {rival} out of the game."
  last_turn:
    title: Nothing to wait for
    text: Your deck is empty, so there may be no other turn. The worse move ends this one, and the better one plays on.
  too_soon:
    title: Cards first
    text: "After an attack it is too late for {card}. The better move takes that first, and can still make the same attack."
  kill:
    title: A missed knock-out
    text: "If nobody answers, {card} falls to the better move, and not to the other."
  save:
    title: A Star to save
    text: "{card} falls after the worse move, and stands after the better one."
  damage:
    title: Hit harder
    text: "If nobody answers, the better move takes {n} Health from rival Stars, and the other {other}."
  health:
    title: Health to spare
    text: "If nobody answers, the better move leaves your Stars {n} more Health than the other."
  star:
    title: Room on the stage
    text: "The better move leaves you {n} Stars, so one more must fall before you are out."
  outlast:
    title: Mind the deck
    text:
      one: "The better move leaves {n} card in your deck, and the other {other}."
      other: "The better move leaves {n} cards in your deck, and the other {other}."
  equip:
    title: Left in the hand
    text: "{card} does nothing until it is in a slot, and ending the turn leaves it in your hand."
  provoke:
    title: Best left alone
    text: "The worse move provokes {rival}, whose {card} then does more."
  provoke_unseen:
    title: Best left alone
    text: "The worse move provokes {rival}, who may hold or draw {card}, which then does more."
  blunt:
    title: The wrong order
    text: "After {card}, the same attack deals only {n} instead of {other}."
  rush:
    title: A Rush to start
    text: "The better move empties your deck, and in the Rush each of your {n} Stars has an attack."
  mill:
    title: Run them dry
    text:
      one: "The better move leaves {n} card in {rival}’s deck, and the other {other}."
      other: "The better move leaves {n} cards in {rival}’s deck, and the other {other}."
  focus:
    title: The wrong target
    text: "If nobody answers, the better move leaves {card} on {n} Health. After the other, none of that band is below {other}."
  unspent:
    title: Spent too soon
    text: "The worse move spends {card}, and the better one leaves it in your hand."
  leader:
    title: The wrong leader
    text: "Only the leader’s ability counts: the better line-up has {card}’s, and the other {other}’s."
  sturdy:
    title: A frail band
    text: "The better line-up has {n} Health in all, and the other {other}."
  boost:
    title: The wrong order
    text: "With {card} first, the same attack deals {n} instead of {other}."
  keep:
    title: Spent too soon
    text: "Waiting keeps {card} in your hand, for a moment when it does more."
  more_stars:
    title: Too few Stars
    text:
      one: "The better line-up has {n} more Star to share the blows, and to attack in your Rush."
      other: "The better line-up has {n} more Stars to share the blows, and to attack in your Rush."
  fewer_stars:
    title: Too many Stars
    text:
      one: "The better line-up leaves {n} more card in your deck, so it lasts longer."
      other: "The better line-up leaves {n} more cards in your deck, so it lasts longer."

standing:
  health: "{n} Health left"
  knock_out: Knocked out
  deck_out: Out of cards

# Said in place of the sentence with the same key, while a controller is in use.
on_controller:
  prompt:
    do:
      choose: Move a Star to the crowned slot. It will be your leader.
      play: Play cards first, then pick up an attack and aim it at an enemy Star.
      attack: Pick up an attack and aim it at an enemy Star. You have one attack this turn.
  table: {browse: {choose: Choose the card to return to your deck.}}
  tour:
    read: Move to a card to read it, or choose a gig to see its band
    read_card: Move to a card to read it
  builder: {how: "Choose a card in the pool to add it, or one in the deck to remove it."}

keys:
  end: End your turn
  pass_on: Keep passing
  ask: Change when you are asked
  card: "Card {n} of your hand"

ending:
  knock_out: A knock-out ended the game.
  deck_out: An empty deck ended the game.

# What set-up says of how each rival plays this game.
rival:
  mira: {habit: "Burns through the deck at every chance"}
  orion: {habit: "Heals and guards at the first scratch"}
  lyra: {habit: "Starts few Stars, and bets on the draw"}
  rigel: {habit: "Goes for your leader"}
  vega: {habit: "Finishes the weakest Star first"}
  altair: {habit: "Saves Grooves for the Rush"}
  sirius: {habit: "Keeps an Instant up a sleeve"}
  nova: {habit: "Holds fire rather than provoke you"}

story:
  race: Health on stage after each round
  hit:
    you: Your {source} hit {whose}’s {star} for {n}.
    on_you: "{who}’s {source} hit your {star} for {n}."
    other: "{who}’s {source} hit {whose}’s {star} for {n}."
  healed: {you: "You healed {star} by {n}.", other: "{who} healed {star} by {n}."}
  played:
    you: You played {card}, for {n} more Health.
    other: "{who} played {card}, for {n} more Health."
  deck_out: {you: You ran out of cards., other: "{who} ran out of cards."}
  fact:
    hit:
      title: Damage in one attack
      detail: {you: "Your {star} dealt it.", other: "{who}’s {star} dealt it."}
    damage:
      title: Damage in all
      detail: {you: Your band dealt it., other: "{who}’s band dealt it."}
    felled:
      title: {one: Star brought down, other: Stars brought down}
      detail: {you: You struck the last blow., other: "{who} struck the last blow."}
    healing:
      title: Health won back
      detail: {you: You kept your band going., other: "{who} kept the band going."}
    instants:
      title: {one: Instant played, other: Instants played}
      detail: {you: You had an answer ready., other: "{who} had an answer ready."}

# What feats and personal bests count; see measures.yaml.
measure:
  health:
    goal: {one: Win 1 Health ahead, other: "Win {n} Health ahead"}
  turns:
    name: "Quickest win, in turns"
    goal: {one: Win in 1 turn, other: "Win within {n} turns"}
    figure: {one: 1 turn, other: "{n} turns"}
  hit:
    name: Hardest hit
    goal: {one: Deal 1 damage at once, other: "Deal {n} damage at once"}
  damage:
    name: Most damage in a game
    goal: {one: Deal 1 damage in all, other: "Deal {n} damage in all"}
    figure: {one: 1 damage dealt, other: "{n} damage dealt"}
  felled:
    goal: {one: Knock out 1 Star, other: "Knock out {n} Stars"}
  healing:
    name: Most Health won back
    goal: {one: Win back 1 Health, other: "Win back {n} Health"}
  grooves:
    goal: {one: Play 1 Groove, other: "Play {n} Grooves"}
  instants:
    goal: {one: Play 1 Instant, other: "Play {n} Instants"}
  equipment:
    goal: {one: Play 1 piece of Equipment, other: "Play {n} pieces of Equipment"}
  hurt:
    goal: {one: "Win, and take at most 1 damage", other: "Win, and take at most {n} damage"}
  fallen:
    goal: {one: "Win, and lose at most 1 Star", other: "Win, and lose at most {n} Stars"}
    none: Win without losing a Star
