format: 1
title: Strong Star
tagline: Ten cards, three Stars, and one band left on stage.

option:
  decks:
    label: Deck
    dealt: A ready deck, by chance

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
  damage: {enemy: "Then deal it {n}.", enemy_band: "Deal {n} to its band."}
  heal: {band: "Heal yours by {n}."}
  mill: {opponent: "Cut their deck by {n}."}
  recharge: {you: "Recharge {n}."}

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
  attack_on: "{card} attacked {target}."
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
