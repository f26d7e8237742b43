format: 1
title: Space Rush
tagline: Build your team, wreck theirs, and strike first.

option:
  goal:
    label: The winner is
    last_standing: The last player left
    first_strike: The first to strike
  limit:
    label: Round limit
    number: "{n} rounds"
    none: None
  destroyed:
    label: A destroyed card lies
    under: Under the Attack
    on_top: On top, free to take
  spy:
    label: A Spy steals
    needed: Only a card that you need
    any: Any team card
  fetch:
    label: A fetched card
    play: Is played at once
    keep: May go to your hand

printed:
  note: The printed rules have no round limit, so such games can run long.

card:
  a: a {card}
  team: team
  nothing: nothing

# What each kind of card says on its face.
face:
  team: {text: Fills its slot in your team., foot: "Hit by {attacks}"}
  safe_team: {text: Fills its slot in your team., foot: Nothing can hit it}
  destroy: {text: "Destroys one rival {branch} card.", foot: "{defence} stops it"}
  steal: {text: "Steals a rival {branch} card that you need.", foot: "{defence} stops it"}
  defence: {text: "Play it when attacked, then draw a card.", foot: "Stops {attacks}"}
  blob: {text: Stands in for any card that your team lacks., foot: Can be attacked too}
  targeting_system: {text: Fetch a discarded card and play it at once., foot: Can fetch a defence}
  force_field: {text: Play it on your turn if a strike is coming., foot: Stops a strike}
  nuclear_strike: {text: "With a full team, strike every rival.", foot: "{field} stops it"}
  steal_any: {text: "Steals any rival {branch} card.", foot: "{defence} stops it"}
  targeting_system_keep: {text: Fetch a discarded card to play or to keep., foot: Can fetch a defence}

# Said beside a card that is pointed at.
keyword:
  branch: "{branch}: The {cards} of a team."
  strike: "Strike: After a {strike}, each rival has one turn to fill their team or play a {field}. Otherwise they are out."
  blob: "Stand in: The Blob counts as that card, and can be attacked like it. When the real card comes, the Blob moves on."
  targeting_system: "Fetch: Take a card from anywhere in the discard pile. When you are attacked, that can be the defence that you lack."

tag:
  attack: Under attack
  strike: Strike incoming
  attacked: {you: You are attacked, other: "{who} defends"}

prompt:
  settling: {you: Your turn is ending., other: "{who}’s turn is ending."}
  do:
    draw: Click the draw pile to take a card.
    draw_or_take: Draw a card, or drag the discarded {top} to its slot.
    act: Play one card, or drag one to the discard pile.
    discard: Nothing can be played now. Drag a card to the discard pile.
    strike: Your team is complete. You can launch your {strike}.
    fetched: Now play the {card} that you fetched.
    shift: The Blob must move. Drag it to an empty slot.
    launch: Your team is complete! Launch your {strike} now, or hold it.
    no_launch: Your team is complete! All that you lack is a {strike}.
    trim: You hold one card too many. Drag one to the discard pile.
  attacked:
    play: "{who}’s {card} is after your {victim}. Your {defence} can stop it."
    fetch: "{who}’s {card} is after your {victim}. Your {system} can fetch a defence."
    pass: "{who}’s {card} is after your {victim}, and you have no {defence}."
  wait:
    turn:
      you: You draw a card, then play or discard one.
      other: "{who} draws a card, then plays or discards one."
    threatened:
      you: You have this one turn to get safe from the strike.
      other: "{who} has this one turn to get safe from the strike."
    shift:
      you: You are choosing a new slot for the Blob.
      other: "{who} is choosing a new slot for the Blob."
    launch:
      you: You have a full team. Will a strike follow?
      other: "{who} has a full team. Will a strike follow?"
    trim:
      you: You are choosing a card to discard.
      other: "{who} is choosing a card to discard."
    attack:
      you: Can {whose} stop your {card}?
      on_you: "{who}’s {card} is after your {victim}."
      other: "{who}’s {card} is after {whose}’s {victim}."

rescue:
  safe_draw: Your full team keeps you safe. Draw a card.
  safe: Your full team keeps you safe. Play one card, or discard one.
  take: Take the discarded {top} to complete your team and survive.
  hope:
    one: Only a {field} or your last team card saves you. Draw, and hope.
    other: Only a {field} can save you. Draw, and hope.
  none: Nothing that you hold can save you. Play or discard your last card.
  after_draw:
    play: Draw a card, then play your {card} to survive.
    fetch: Draw a card, then fetch the {card} from the discard pile to survive.
    steal: Draw a card. Your {card} can then try to steal your last team card.
  now:
    play: Play your {card} to survive.
    fetch: Fetch the {card} with your {system} to survive.
    steal: Steal your last team card with your {card} to survive.

# For a screen reader.
aloud:
  drew: {you: You drew a card., other: "{who} drew a card."}
  top: On the discard pile lies {card}.
  piles: "Cards in the draw pile: {deck}. Discarded: {discard}."
  threat: {one: A strike falls in 1 turn, other: "A strike falls in {n} turns"}
  has: "Has {n} of {of}: {cards}."
  lacks: "Lacks: {cards}."
  holds: {one: Holds 1 card., other: "Holds {n} cards."}

log:
  drew: {you: "You drew {card}.", other: "{who} drew {card}."}
  played: {you: "You played {card}.", other: "{who} played {card}."}
  took: {you: "You took {card} from the discards.", other: "{who} took {card} from the discards."}
  blob: {you: "You played a Blob as {card}.", other: "{who} played a Blob as {card}."}
  shifted: {you: "Your Blob became {card}.", other: "{who}’s Blob became {card}."}
  fetched: {you: "You fetched {card} from the discards.", other: "{who} fetched {card} from the discards."}
  discarded: {you: "You discarded {card}.", other: "{who} discarded {card}."}
  kept:
    you: You took {card} from the discards into your hand.
    other: "{who} took {card} from the discards into their hand."
  dumped:
    you: You stole {whose}’s {victim}, had no place for it, and discarded it.
    on_you: "{who} stole your {victim}, had no place for it, and discarded it."
    other: "{who} stole {whose}’s {victim}, had no place for it, and discarded it."
  attacked:
    you: Your {card} went for {whose}’s {victim}.
    on_you: "{who}’s {card} went for your {victim}."
    other: "{who}’s {card} went for {whose}’s {victim}."
  defended: {you: "You stopped the attack with {defence}.", other: "{who} stopped the attack with {defence}."}
  destroyed:
    on_you: You lost your {victim}.
    other: "{whose} lost the {victim}."
  stole:
    you: You stole {whose}’s {victim}.
    on_you: "{who} stole your {victim}."
    other: "{who} stole {whose}’s {victim}."
  completed: {you: Your team is complete., other: "{who}’s team is complete."}
  launched: {you: "You launched {card}!", other: "{who} launched {card}!"}
  fell: {you: The strike fell on you., other: "The strike fell on {who}."}
  shielded: {you: "You survived the strike under {card}.", other: "{who} survived the strike under {card}."}
  survived:
    you: You survived the strike with a full team.
    other: "{who} survived the strike with a full team."
  eliminated: {you: The strike put you out., other: "The strike put {who} out."}
  reshuffled:
    one: 1 discard was shuffled into a new draw pile.
    other: "{n} discards were shuffled into a new draw pile."
  limit:
    one: This is the last round. The largest team wins.
    other: "{n} rounds are left. Then the largest team wins."

moment:
  stopped: Stopped!
  stolen: Stolen!
  destroyed: Destroyed!
  team_size: "{n} of {of}"
  team_kept: {you: Your team is unharmed., other: "{who}’s team is unharmed."}
  team_hit: {you: You must fill that slot again., other: "{who} must fill that slot again."}
  ready: {you: You are ready, other: "{who} is ready"}
  may_strike: {you: "With a full team, you may launch a strike.", other: "With a full team, {who} may launch a strike."}
  braced: Safe while the team is full.
  in_danger: A full team or a Force Field is needed.
  survives: {you: You survive, other: "{who} survives"}
  direct_hit: Direct hit!
  out: {you: You are out, other: "{who} is out"}

refusal:
  draw_first: Draw a card first
  already_drawn: You have drawn. Now play or discard a card
  defend_or_pass: Defend yourself, or let the attack through
  blob_first: Give the Blob a slot first
  strike_or_pass: Launch a strike now, or hold your fire
  take_team_only: Only a team card can be taken from the discard pile
  play_fetched: Play the card that you fetched
  not_in_hand: You do not hold that card
  not_discarded: That card is not in the discard pile
  fetch_own_kind: It cannot fetch another of its kind
  nothing_to_fetch: The discard pile has nothing that you can play
  needs_aim: Drop this card on what it is meant for
  blob_needs_gap: A Blob needs an empty slot
  wrong_defence: Only the {defence} stops the {card}
  team_full: Your team is already full
  have_one: You already have your {card}
  team_not_full: {one: Your team needs 1 more card first, other: "Your team needs {n} more cards first"}
  no_target: No rival has a card that it can hit
  no_strike: Keep it until a strike is on its way
  not_attacked: Keep it until you are attacked
  not_an_attack: That card cannot attack
  rivals_only: Aim it at a rival’s team
  untouchable: Whoever launched a strike cannot be attacked until their next turn
  empty_slot: That slot is empty
  other_slot: This slot is for the {card}
  own_team: It belongs in your own team
  take_to_slot: A discard can only go straight to its slot
  out_of_reach: The {card} cannot hit {branch} cards
  discard_now: You hold one card too many, so discard one

move:
  draw: Draw a card.
  take: Take the {card} from the discard pile.
  play: Play the {card}.
  fetch: Fetch the {card}.
  discard: Discard the {card}.
  imitate: Let the Blob stand in for {card}.
  attack: Send the {card} after {whose}’s {victim}.
  let_through: Let the attack through.
  hold_fire: Hold your fire.
  keep: Fetch the {card} into your hand.

why:
  saves: It saves you from the strike.
  may_save: If the theft succeeds, your team is complete and you survive.
  draw_to_save: Taking the discard would end your turn before you are safe.
  draw: A new card gives you more to choose from.
  take: It adds to your team, and costs nothing from your hand.
  grow: Your team grows to {n} of {of}.
  scarce:
    one: Only 1 copy of that card can still be drawn, so the slot is hard to fill.
    other: At most {n} copies of that card can still be drawn, so the slot is hard to fill.
  none_left: No copy of that card is left to draw, so the slot is hard to fill.
  fetch: That card does more for you now than any in your hand.
  steal: If it gets through, your team gains a card and {whose}’s loses one.
  attack: "{whose} has {size} team cards, and this may set them back."
  attack_scarce: "{whose} has {size} team cards, and no card for that slot is left to draw."
  defend: It saves your {card}, and you draw a new card.
  keep_defence: You hold another such card, so your defence can wait.
  strike: Each rival then has one turn to get safe, and nobody can attack you.
  field: It saves you from every strike that is on its way.
  keep_strike: Every rival’s team is complete, so it would be wasted now.
  strike_wins: The first strike wins the game.
  no_choice: You hold nothing to play now.
  discard_safe: The next player cannot use it, and you can spare it.
  discard_twin: You hold another one.
  discard_least: It is the card that you will miss least.
  discard_gift: The next player may take it, but your other cards are worth more.
  keep: It is worth more to you in your hand than in the discard pile.
  dump: You have no place for it, but if it gets through {whose} loses it all the same.
  attack_on_top: "{whose} can take the card back, but that costs a whole turn."

# Why the better of two moves is better, for the review. "You" is whoever made the move.
versus:
  saves:
    title: A way out
    text: "The better move saves you from the strike, and the other does not."
  may_save:
    title: A way out
    text: "If the theft succeeds, your team is complete and you survive the strike."
  draw_to_save:
    title: A way out
    text: "You held a way to survive the strike, and taking the discard ends your turn before you can use it."
  defend:
    title: Left undefended
    text: "You could stop the attack, and so keep your {card}."
  spare:
    title: A wasted defence
    text: "You held another {card} to fill the gap, so the {defence} could wait for a worse attack."
  strike:
    title: Time to strike
    text:
      one: "Your team was complete, and {n} rival’s was not."
      other: "Your team was complete, and {n} rivals’ were not."
  hold_fire:
    title: A wasted strike
    text: "Every rival had a complete team, which a strike cannot harm."
  gift:
    title: A gift for a rival
    text: "Discarding the {card} hands it to {whose}, who plays next and needs it for a team of {n} so far."
  draw:
    title: A common card
    text: "Taking the {card} uses up your turn, while up to {n} more could still be drawn."
  take:
    title: A sure card
    text: "The discard is sure to bring your team to {n} of {of}, and a draw may bring nothing."
  grow:
    title: Build the team
    text: "The better move brings your team to {n} of {of}, and the other adds nothing to it."
  scarce:
    title: The harder slot
    text: "Fill the slot that is harder to draw: the pile could hold {n} of the {card}, and {more} of the {other}."
  steal:
    title: Two for one
    text: "If it gets through, the theft both adds to your team and takes from {whose}’s."
  attack:
    title: Slow them down
    text: "{whose} had {n} of {of} team cards. The better move can take one away, and the other leaves them alone."
  leader:
    title: The wrong target
    text: "{whose} had {n} team cards, and the other target only {other}."
  aim:
    title: The wrong card
    text: "Hit what is harder to replace: the pile could hold {n} of the {card}, and {more} of the {other}."
  steal_blob:
    title: The best prize
    text: "If it gets through, the theft brings you a {card}, which can fill whichever of your slots is hardest."
  aim_rare:
    title: The wrong card
    text: "Hit what is harder to replace: {n} of the {card} could still come into play, and {more} of the {other}."
  aim_past:
    title: The wrong card
    text: "The worse attack only hits a {card}, which could come round again and fill any slot."
  undone:
    title: Easily undone
    text: "The worse attack leaves the {card} on top of the discards, for its owner to take straight back."
  plenty:
    title: Spend what you have most of
    text: "You held {more} of the {card}, which the better move spends, and only {n} of the {other}."
  keep_blob:
    title: Worth keeping
    text: "The better move keeps your only {card}, which can fill whichever slot is hardest later."
  keep_targeting_system:
    title: Worth keeping
    text: "The better move keeps your only {card}, which can fetch a card when you need it most."
  keep_nuclear_strike:
    title: Worth keeping
    text: "The better move keeps your only {card}, which a complete team needs to put rivals out."
  keep_force_field:
    title: Worth keeping
    text: "The better move keeps your only {card}, which would save you from a strike."
  twin:
    title: The wrong discard
    text: "You held more than one {twin}, but only one {card}."
  keep_needed:
    title: The wrong discard
    text: "Your team still lacked the {card}, and the worse move throws your only one away."
  keep_spare:
    title: The wrong discard
    text: "The better move keeps a spare {card}, in case the one in your team is hit."
  keep_defence:
    title: The wrong discard
    text: "The better move keeps your only {card}, which can stop an attack."
  keep_attack:
    title: Worth keeping
    text: "The better move keeps your only {card}, to set a rival back later."

result:
  team: "{n} of {of}"
  out: Out
  fate: {one: The first to fall, other: Fell to a strike}

# Said in place of the sentence with the same key, while a controller is in use.
on_controller:
  prompt:
    do:
      draw: Draw a card.
      draw_or_take: Draw a card, or move the discarded {top} to its slot.
      act: Play one card, or move one to the discard pile.
      discard: Nothing can be played now. Move a card to the discard pile.
      shift: The Blob must move. Put it in an empty slot.
      trim: You hold one card too many. Move one to the discard pile.
  holding:
    fetching: Choose a lit card to play it.
    fetching_keep: Move a lit card to where it is played, or into your hand.

keys:
  discard: Discard the card that you hold
  keep: Keep a fetched card
  answer: "Defend, or launch"
  card: "Card {n} of your hand"

ending:
  last_standing: Only one player is left standing.
  first_strike: The first strike has been launched.
  round_limit: The last round is over, and the largest team wins.

table:
  team: Cards in the team
  countdown: Turns until the strike lands
  hand: Hand
  hidden: A hidden card
  blob_as: A Blob as {card}
  of: of {n}
  times: ×{n}
  round: "{n}/{of}"
  needed: Needed
  spare: Not needed
  draw_pile: Draw pile
  deck_size: Draw pile · {n}
  shuffle: Reshuffle
  discard_pile: Discard pile
  discard_size: Discards · {n}
  bin: Throw away
  close: Close
  spread:
    one: The discard pile holds 1 card. Anyone may look.
    other: The discard pile holds {n} cards. Anyone may look.
  spread_fetch: Your {system} can fetch any lit card.
  out: Out
  threatened: In danger
  braced: "Safe: team is full"
  untouchable: Cannot be attacked
  defend: Defend
  let_through: Let it hit
  launch: Launch
  hold_fire: Hold fire
  stopped: Stopped
  stolen: Stolen
  destroyed: Destroyed
  full: Team complete
  shielded: Shielded
  survived: Survived
  rounds_left: {one: Last round, other: "{n} rounds left"}
  spread_keep: Play a gold-edged card now, or take any lit card into your hand.
  keep: Into your hand
  dumped: Stolen and discarded

goal:
  building: Fill all {n} slots to launch a {strike}.
  threatened: Fill every slot or play a {field} on your turn, or you are out.
  full: A full team survives any strike, and can launch one.
  striking: Nobody can attack you until your next turn.

# The prompt while a card is being dragged.
holding:
  team: Drop the {card} on its slot in your team, or discard it.
  destroy: Drop the {card} on the rival’s card that it should destroy, or discard it.
  steal: Drop the {card} on the rival’s card that you want, or discard it.
  blob: Drop the Blob on the empty slot that it should fill, or discard it.
  targeting_system: Drop it on the discard pile to choose a card from there.
  force_field: Drop the {card} on your team.
  nuclear_strike: Drop the {card} on any team to launch it.
  fetching: Click a lit card, or drag it to where it is played.
  idle: The {card} cannot be played now. Keep it, or discard it.
  idle_system: The discard pile has nothing for you now. Keep this card, or throw it away.
  steal_any: Drop the {card} on any rival’s card. One that you cannot use is discarded.
  fetching_keep: Drag a lit card to where it is played, or into your hand.

caption:
  destroy: Destroy {whose}’s {victim}
  steal: Steal {whose}’s {victim}
  blob: Stand in for {card}
  defend: Stop the {card}
  search: Search the pile
  discard: Discard the {card}
  gift: Discard it, though {who} can take it
  dump: Steal and discard {whose}’s {victim}
  keep: Keep it, then discard a card

warning:
  rescue: This move would put you out of the game, and you can do better. {rescue}
  field: Your full team already keeps you safe, so the {field} would be wasted.
  strike: Every rival has a full team, and a full team survives a strike.

note:
  deck:
    one: 1 card is left to draw. When none are left, the discards under the top one are reshuffled.
    other: "{n} cards are left to draw. When none are left, the discards under the top one are reshuffled."
  team: A team has one slot for this card. If you need it and it is the top discard, you may take it instead of drawing. The deck has {n}.
  destroy: Drop it on the very card that you want gone. That card is discarded under this one. The deck has {n}.
  steal: The stolen card joins your team at once. It can also take a Blob from any slot. The deck has {n}.
  defence: It is played out of turn, when the attack comes, and you draw back to a full hand. The deck has {n}.
  blob: When the real card arrives, the Blob moves to another empty slot. Whatever can attack the card that it stands in for can attack the Blob. The deck has {n}.
  targeting_system: Click it to open the discard pile. It fetches any card that you can play at once, even a defence. The deck has {n}.
  force_field: It is your action for the turn, and saves you from every strike that is on its way. The deck has {n}.
  nuclear_strike: It may follow your last team card in the same turn. Each rival then has one turn to get safe. The deck has {n}.
  destroy_on_top: Drop it on the very card that you want gone. That card is discarded on top of this one, where the next player can take it. The deck has {n}.
  steal_any: The stolen card joins your team if you have a place for it, and is discarded under this one if not. It can also take a Blob from any slot. The deck has {n}.
  targeting_system_keep: Click it to open the discard pile. Play a card from there at once, even a defence, or on your turn take one into your hand and discard another. The deck has {n}.

# What set-up says of how each rival plays this game.
rival:
  mira: {habit: "Throws defences away"}
  orion: {habit: "Never parts with a defence"}
  lyra: {habit: "Draws blind rather than take a discard"}
  rigel: {habit: "Attacks at every chance"}
  vega: {habit: "Hits the card that is hardest to replace"}
  altair: {habit: "Saves Blobs and Targeting Systems"}
  sirius: {habit: "Hides team cards in the hand"}
  nova: {habit: "Keeps back the last cards that you need"}

story:
  race: Cards in each team after each round
  joined: {you: "You added {card} to your team.", other: "{who} added {card} to their team."}
  blob: {you: "You played a Blob as {card}.", other: "{who} played a Blob as {card}."}
  destroyed:
    you: You destroyed {whose}’s {victim}.
    on_you: "{who} destroyed your {victim}."
    other: "{who} destroyed {whose}’s {victim}."
  stole:
    you: You stole {whose}’s {victim}.
    on_you: "{who} stole your {victim}."
    other: "{who} stole {whose}’s {victim}."
  launched: {you: You launched a strike., other: "{who} launched a strike."}
  eliminated: {you: "A strike wiped out your team of {n}.", other: "A strike wiped out {who}’s team of {n}."}
  fact:
    team:
      title: Rounds to a full team
      detail: {you: You filled every slot., other: "{who} filled every slot."}
    hits:
      title: {one: Card destroyed, other: Cards destroyed}
      detail: {you: You did the damage., other: "{who} did the damage."}
    thefts:
      title: {one: Card stolen, other: Cards stolen}
      detail: {you: You were the thief., other: "{who} was the thief."}
    losses:
      title: {one: Card lost to an attack, other: Cards lost to attacks}
      detail: {you: You were the target., other: "{who} was the target."}
    defences:
      title: {one: Attack stopped, other: Attacks stopped}
      detail: {you: You had the answer., other: "{who} had the answer."}
    strikes:
      title: {one: Strike launched, other: Strikes launched}
      detail:
        you: {one: "You fired it in round {lap}.", other: "You last fired in round {lap}."}
        one: "{who} fired it in round {lap}."
        other: "{who} last fired in round {lap}."
    survivals:
      title: {one: Strike survived, other: Strikes survived}
      detail: {you: You came through., other: "{who} came through."}

# What feats and personal bests count; see measures.yaml.
measure:
  lasted:
    figure: {one: Lasted 1 turn, other: "Lasted {n} turns"}
  team:
    goal: {one: End with 1 card in your team, other: "End with {n} cards in your team"}
  lead:
    goal: {one: Win by 1 card or more, other: "Win by {n} cards or more"}
  turns:
    name: "Quickest win, in turns"
    goal: {one: Win in 1 turn, other: "Win within {n} turns"}
    figure: {one: 1 turn, other: "{n} turns"}
  hits:
    name: Most attacks landed
    goal: {one: Land 1 attack, other: "Land {n} attacks"}
  thefts:
    name: Most cards stolen
    goal: {one: Steal 1 card, other: "Steal {n} cards"}
  defences:
    name: Most attacks stopped
    goal: {one: Stop 1 attack, other: "Stop {n} attacks"}
  salvaged:
    goal: {one: Take 1 card from the discard pile, other: "Take {n} cards from the discard pile"}
  blobs:
    goal: {one: Play a Blob, other: "Play {n} Blobs"}
  fetches:
    goal: {one: Fetch 1 card with a Targeting System, other: "Fetch {n} cards with Targeting Systems"}
  losses:
    goal: {one: "Win, and lose at most 1 team card", other: "Win, and lose at most {n} team cards"}
    none: Win without losing a team card
  foiled:
    goal: {one: Win with at most 1 of your attacks stopped, other: "Win with at most {n} of your attacks stopped"}
    none: Win with none of your attacks stopped
  strikes:
    goal: {one: Win with just 1 strike, other: "Win with at most {n} strikes"}
