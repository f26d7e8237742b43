format: 1
title: Astral War
tagline: Bribe the asteroids, bluff the enemy, take their planet.

role:
  0: Humans
  1: Aliens

option:
  orders:
    label: Orders
    open: Lanes are shown
    sealed: All is secret
  limit:
    label: Turn limit
    number: {one: 1 turn, other: "{n} turns"}
    none: No limit
  declined:
    label: Cargo that is turned away
    risked: Can be lost
    safe: Always comes back
  map:
    label: Map
    classic: Classic
    skirmish: Skirmish
    narrows: Narrows
    ring: Ring
    archipelago: Archipelago
    lopsided: Lopsided
    random: Random
    number: "{n}"

printed:
  note: Orders are sealed, there is no turn limit, and cargo that is turned away always comes back.

minerals: {one: 1 mineral, other: "{n} minerals"}
conquest: "Took {planet}, with {n} to spare"
record: "{captures} captured · {mined} earned"

tag:
  orders: {you: Your orders, other: "{who}’s orders"}
  secret: Secret orders
  reveal: The reveal

prompt:
  place: Drag from your planet or an asteroid of yours to a neighbour, to send a craft there.
  ready: Click a craft to set its cargo. Add decoys if you like, then press Ready.
  sealed: Click a craft to set its cargo, add a second move if you like, then launch.
  load: Now you see their lanes. Swap your craft or change their cargo if you like, then launch.
  waiting: {you: You are giving secret orders., other: "{who} is giving secret orders."}
  both: Both sides are giving secret orders.
  launching: Both sides have launched.
  reveal: Both sides’ orders turn over together.
  first: The first moves fly.
  second: The second moves fly.
  income: Both sides collect their income.

craft:
  first: Green 1
  second: Green 2
  decoy: Decoy
  back: Face-down craft
  on: "{craft}, {source} to {target}"

table:
  map: The map
  hangar: Hangar
  turn: Turn
  step_place: Place your craft
  step_load: Load and launch
  step_sealed: Give sealed orders
  step_reveal: The reveal
  role_and_level: "{role} · {level}"
  is_ready: Ready
  income: income
  minerals: minerals
  asteroids: asteroids
  in_hangar: In the hangar
  secret: Orders are secret
  launched: Launched
  route: "{source} to {target}"
  becomes: "→ {n}"
  swap: Swap the two craft
  ready: Ready
  launch: Launch
  close: Close
  recall: Take back
  cargo: Cargo
  more: "+{n}"
  less: "−{n}"
  least: Just enough
  all: All
  neutral: Nobody’s
  news: News of the map
  point: Point at a planet or an asteroid to see who can reach it.
  revealing: The first moves fly, and then the second.

key:
  title: Reading the map
  show: Key
  hide: Log
  ring: "Ring: who owns it"
  garrison: "Guard: beat it to take it"
  price: "Price: pay it to own it"
  green: Green 1 flies, then green 2
  decoy: "Hollow: only a decoy"

lead:
  income: {you: "You lead in income by {n}", other: "{who} leads in income by {n}"}
  minerals: {you: "You lead in minerals by {n}", other: "{who} leads in minerals by {n}"}
  income_level: Level in income
  minerals_level: Level in minerals

reach:
  title: Who can reach {place}
  now: This turn
  later: Next turn
  told:
    you: You can get {now} there this turn, and {later} by the next.
    other: "{who} can get {now} there this turn, and {later} by the next."

clash:
  bought: Move {move} · price paid
  seized: Move {move} · attack
  short: Move {move} · too little
  held: Move {move} · attack
  outbid: Move {move} · two offers
  tied: Move {move} · two offers
  won: {you: You take it, other: "{who} takes it"}
  declined: Turned away
  told_won:
    you: You take {place} with {n} against {against}.
    other: "{who} takes {place} with {n} against {against}."
  told_declined:
    you: Your {n} do not win {place} against {against}.
    other: "{who}’s {n} do not win {place} against {against}."

recap:
  good: Good turn!
  bad: Bad turn
  even: Even turn
  took: {you: "You took {places}.", other: "{who} took {places}."}
  lost: {you: "You lost {places}.", other: "{who} lost {places}."}
  destroyed:
    you: {one: "You lost {n} mineral.", other: "You lost {n} minerals."}
    one: "{who} lost {n} mineral."
    other: "{who} lost {n} minerals."
  nothing: Nothing changed hands.
  last: "Last turn: {result}"
  income: Income
  change: "{before} → {after}"

conquered:
  fallen: "{planet} has fallen"
  wins: {you: You win the war, other: "{who} wins the war"}
  landed: Landed
  stood: On guard

gallery:
  tab: Maps
  hint: Click a picture to play there.
  note:
    classic: The one to learn on
    skirmish: Small and quick
    narrows: One rich pass, or the long way
    ring: Two fronts to hold at once
    archipelago: Wide, with many lanes
    lopsided: Unequal halves, a fair fight
    random: A new map with every roll
    own: {one: "Your own, with {n} asteroid", other: "Your own, with {n} asteroids"}
    joined: "{one} meets {other}"
  joined: Two halves
  half_0: Humans’ half
  half_1: Aliens’ half
  reroll: Reroll
  keep: Keep this map
  kept: This map is now {name}, in your maps folder.
  not_kept: "The map could not be kept: {why}."
  folder: Open the maps folder
  folder_note: Maps you add appear here
  folder_is: Your maps folder is {folder}.
  faults: {one: "{n} map cannot be read", other: "{n} maps cannot be read"}

summary:
  transfer: Adds to yours · leaves {left}
  offer: Costs {held} · leaves {left}
  attack: Must beat {held} · leaves {left}
  void: Flies only if you own its start
  empty: Empty, so it does nothing

outlook:
  transfer: It adds to your own, making {total} on {target}.
  offer: Enough to pay the price of {held}.
  offer_contested: Enough to pay the price of {held}, but your rival could offer more.
  offer_short: "Too little: the price is {held}, so the cargo would come back."
  attack: It beats the {held} there.
  attack_contested: It beats the {held} there, but your rival could add more first.
  attack_short: Too little to beat the {held} there, unless they fly away first.
  void: "{source} will not be yours by then, so this craft will not fly."
  empty: An empty craft does nothing.
  leaves: Leaves {left} on {source}.
  leaves_arriving: Leaves {left} on {source} ({before} + {arriving} arriving − {cargo}).

alarm: "{home} could be conquered: {n} could come from {source} against your {held}."
early_alarm: "{home} could fall next turn: {n} could come from {source}, and after these orders you could get only {held} there."

note:
  neutral: Nobody owns it. Send {n} or more minerals to win it. It can earn {income} a turn.
  owned: The {role} own it. Send more than the {n} there to take it. It can earn {income} a turn.
  planet: The {role} own it. Whoever lands more than the {n} there wins the war.
  green: It carries minerals along one lane. Green 1 flies before green 2.
  decoy: A decoy carries nothing, but your rival cannot tell it from a green craft.

cue:
  void: Cannot fly
  bare: Nothing to load
  empty: Empty
  cut: Only {n} there
  lost: "{n} lost"
  conquest: Conquest
  time: Time is up
  turns_left: {one: The last turn, other: "{n} turns left"}

# For a screen reader.
aloud:
  neutral: "{place}: nobody’s, price {n}, earns {income}."
  owned:
    you: "{place}: yours, holds {n}, earns {income}."
    other: "{place}: {who}’s, holds {n}, earns {income}."
  lane: Lane to {place}
  distance: {one: "1 lane from {planet}.", other: "{n} lanes from {planet}."}
  holding: "{place} holds {n}."
  score:
    one: minerals {minerals}, income {income}, 1 asteroid
    other: minerals {minerals}, income {income}, {n} asteroids
  craft: "{craft}."
  laden: "{craft}, carries {n}."
  shown:
    you: Your face-down craft points from {source} to {target}.
    other: "{who}’s face-down craft points from {source} to {target}."
  hangar: {one: 1 craft is in the hangar., other: "{n} craft are in the hangar."}
  send: Send {craft} from {source} to {target}.
  swap: Swap {craft} with {other}.
  recall: Take back {craft}.
  left: your orders leave {n}
  no_orders: No craft is out.

log:
  turn: Turn {turn}.
  limit:
    one: Turn {turn} is the last. Whoever then has more minerals wins.
    other: Turn {turn}. In {n} turns, whoever has more minerals wins.
  laid: {you: "You placed {n} craft.", other: "{who} placed {n} craft."}
  decoy: {you: Your decoy was found out., other: "{who}’s decoy was found out."}
  decoys: {you: "Your {n} decoys were found out.", other: "{who}’s {n} decoys were found out."}
  first: The first moves fly.
  second: The second moves fly.
  grounded:
    void:
      you: You did not own {source}, so nothing flew to {target}.
      other: "{who} did not own {source}, so nothing flew to {target}."
    bare:
      you: You had nothing on {source} to send to {target}.
      other: "{who} had nothing on {source} to send to {target}."
    empty:
      you: You flew empty from {source} to {target}.
      other: "{who} flew empty from {source} to {target}."
  cut:
    you: You meant to send {ordered}, but only {n} lay on {source}.
    other: "{who} meant to send {ordered}, but only {n} lay on {source}."
  moved:
    you: You moved {n} to {target}, making {total}.
    other: "{who} moved {n} to {target}, making {total}."
  reinforced:
    you: You moved {n} to {target}, making {total} before the attack arrived.
    other: "{who} moved {n} to {target}, making {total} before the attack arrived."
  bought:
    you: "You won {target}: {n} pays its price of {held}."
    other: "{who} won {target}: {n} pays its price of {held}."
  seized:
    you: You took {target} with {n}, and wiped out the {held} there.
    other: "{who} took {target} with {n}, and wiped out the {held} there."
  walked_in:
    you: "You took {target} with {n}: it had been left empty."
    other: "{who} took {target} with {n}: it had been left empty."
  short:
    you: You offered {n} for {target}, but its price is {against}.
    other: "{who} offered {n} for {target}, but its price is {against}."
  held:
    you: You sent {n} against {target}, too few to beat the {against} there.
    other: "{who} sent {n} against {target}, too few to beat the {against} there."
  outbid:
    you: You offered {n} for {target}, but the other side offered {against}.
    other: "{who} offered {n} for {target}, but the other side offered {against}."
  tied:
    you: You offered {n} for {target}. So did the other side, and neither gets it.
    other: "{who} offered {n} for {target}. So did the other side, and neither gets it."
  returned:
    you: {one: "You got {n} mineral back on {source}.", other: "You got {n} minerals back on {source}."}
    one: "{who} got {n} mineral back on {source}."
    other: "{who} got {n} minerals back on {source}."
  lost:
    you:
      one: "You lost {n} mineral: {source} fell while the cargo was away."
      other: "You lost {n} minerals: {source} fell while the cargo was away."
    one: "{who} lost {n} mineral: {source} fell while the cargo was away."
    other: "{who} lost {n} minerals: {source} fell while the cargo was away."
  diverted:
    you: "{source} fell while your cargo was away, so the {n} went to {home}."
    other: "{source} fell while {who}’s cargo was away, so the {n} went to {home}."
  earned:
    you: {one: "You earned {n} mineral from {best}.", other: "You earned {n} minerals from {best}."}
    one: "{who} earned {n} mineral from {best}."
    other: "{who} earned {n} minerals from {best}."
  conquered:
    you:
      one: You conquered {planet}, with {n} mineral more than its defence.
      other: You conquered {planet}, with {n} minerals more than its defence.
    one: "{who} conquered {planet}, with {n} mineral more than its defence."
    other: "{who} conquered {planet}, with {n} minerals more than its defence."
  both_fell:
    you: Both planets fell. You won by the larger margin, {n} to {against}.
    other: Both planets fell. {who} won by the larger margin, {n} to {against}.
  both_fell_level: Both planets fell, each by {n}. It is a draw.
  time:
    you: Time is up. You won on minerals, {n} to {against}.
    other: Time is up. {who} won on minerals, {n} to {against}.
  time_level: Time is up, with {n} minerals each. It is a draw.

refusal:
  no_body: There is no such planet or asteroid on the map
  no_lane: No lane joins {source} and {target}
  out_of_reach: "{source} is not yours, nor next to anything of yours"
  craft_out: That craft is already on a lane
  no_decoy: You have no decoy left
  lanes_fixed: The lanes are fixed now; you can only swap your craft
  bare_lane: Every lane that you showed must keep a craft
  not_placed: Place that green craft before you load it
  loaded: That craft is already loaded
  cargo: A craft cannot carry more than the {n} that you own
  all_out: All your craft are out; drag one back to the hangar
  on_a_lane: Drop the craft on a lane, at the end that it leaves
  no_more: There is no more than {n} on {source}
  no_less: The craft is empty
  no_craft: Place a craft first; to move nothing, place just a decoy
  ready_first: Press Ready first; launching comes after it
  launch_now: The next step is to launch

move:
  none: Move nothing, and bluff with empty craft.
  one_move: Send {cargo1} from {source1} to {target1}.
  late: Send {cargo1} from {source1} to {target1} with green 2.
  two: Send {cargo1} from {source1} to {target1}, then {cargo2} from {source2} to {target2}.
  decoys: {one: "{move} Add a decoy.", other: "{move} Add {n} decoys."}
  chain: Send {cargo1} from {source1} to {target1}, then {cargo2} on to {target2}.
  back: Send {cargo1} from {source1} to {target1}, then bring {cargo2} back.

why:
  conquer: "{n} beats the {held} on {target}, and wins the war unless more arrive there first."
  defend: It keeps {home} safe from the {n} that could land there this turn.
  destroy: Taking {target} wipes out the {held} that lie there, if they stay.
  income: "Taking {target} raises your income to {income}."
  deny: Your rival’s income comes from {target}.
  gamble: It takes {target} if the {held} there move away first.
  gather: One stack of {total} on {target} is stronger than two small ones.
  advance: From {target} your {n} stand closer to the enemy planet.
  wait: Nothing can take {home} this turn, and it goes on earning.

# Why the better of two moves is better, for the review. "You" is whoever made the move.
versus:
  defend:
    title: The door left open
    text: "After the worse orders, {n} could land on {home} against {held} this turn. The better orders keep it safe."
  conquer:
    title: A shot at the war
    text: "The better orders take {target} unless your rival guards it in time, and the others do not."
  sure_win:
    title: The war was yours
    text: "The better orders take {target} whatever your rival loads. The others can be stopped."
  sure_income:
    title: Income at stake
    text: "Against your rival’s best reply, the better orders leave your income at {n}, and the others at {other}."
  sure_deny:
    title: Keep them poor
    text: "Against the better orders your rival’s best reply earns an income of {n}, and against the others {other}."
  sure_minerals:
    title: Minerals at stake
    text: "Against your rival’s best reply to each, the better orders leave you {n} minerals better off than the others."
  near:
    title: Out of position
    text: "If nothing is in their way, the better orders leave you {n} within {lanes} lanes of {target}, and the others {other}."
  nearer:
    title: The long way round
    text:
      one: "The better orders bring a stack to {n} lane from {target}, the richest body. The others stay {other} away."
      other: "The better orders bring a stack to {n} lanes from {target}, the richest body. The others stay {other} away."
  upon:
    title: Out of position
    text: "If nothing is in their way, the better orders leave you {n} on {target}, and the others {other}."
  looming:
    title: A march unanswered
    text: "After the worse orders, {n} could reach {home} next turn against {held} at most. The better ones leave an answer."
  income:
    title: Income first
    text: "Unless your rival gets in the way, the better orders leave your income at {n}, and the others at {other}."
  deny:
    title: Cut their income
    text: "Unless your rival moves first, the better orders leave their income at {n}, and the others at {other}."
  destroy:
    title: A stack to hit
    text: "If your rival’s minerals stay where they are, the better orders wipe out {n} more of them."
  short:
    title: Too small an offer
    text: "The worse orders send {n} to {target}, where it takes {needed} as things stand."
  threat:
    title: Make a threat
    text: "The better orders bring enough within reach to threaten {target} next turn, and the others do not."
  gather:
    title: Spread too thin
    text: "If nothing is in their way, the better orders leave you a stack of {n}, and the others none above {other}."
  spread:
    title: Ground to gain
    text: "If nothing is in their way, the better orders leave you {n} bodies, and the others {other}."

# Said in place of the sentence with the same key, while a controller is in use.
on_controller:
  prompt:
    place: Pick up from your planet or an asteroid of yours, and send a craft to a neighbour.
    ready: Choose a craft to set its cargo. Add decoys if you like, then press Ready.
    sealed: Choose a craft to set its cargo, add a second move if you like, then launch.
  table: {point: Move to a planet or an asteroid to see who can reach it.}
  gallery: {hint: Choose a picture to play there.}

keys:
  more: Load one more
  less: Load one less
  all: Load all
  recall: Recall the craft
  craft: "Craft {n}"

ending:
  conquest: The war ended in conquest.
  turn_limit: The turn limit was reached, so minerals decide.

# What set-up says of how each rival plays this game.
rival:
  mira: {habit: "Charges straight at your planet"}
  orion: {habit: "Keeps a heavy guard at home"}
  lyra: {habit: "Splits minerals among many bets"}
  rigel: {habit: "Goes for your asteroids first"}
  vega: {habit: "Masses round the richest asteroid"}
  altair: {habit: "Sits still, and saves up"}
  sirius: {habit: "Points decoys at your planet"}
  nova: {habit: "Threatens from several bodies at once"}

story:
  race: Minerals held after each turn
  seized:
    you: You took {body} with {n} against {held}.
    other: "{who} took {body} with {n} against {held}."
  lost:
    you: You lost a cargo of {n} when {body} fell.
    other: "{who} lost a cargo of {n} when {body} fell."
  earned:
    you: {one: "You earned 1 mineral from {body}.", other: "You earned {n} minerals from {body}."}
    one: "{who} earned 1 mineral from {body}."
    other: "{who} earned {n} minerals from {body}."
  conquered: {you: "You conquered {body}.", other: "{who} conquered {body}."}
  fact:
    offer:
      title: {one: Mineral in one bribe, other: Minerals in one bribe}
      detail: {you: "You took {body} in turn {lap}.", other: "{who} took {body} in turn {lap}."}
    held:
      title: {one: Mineral turned away, other: Minerals turned away}
      detail: {you: "You held {body} in turn {lap}.", other: "{who} held {body} in turn {lap}."}
    captures:
      title: {one: Capture, other: Captures}
      detail: {you: Taken by you in all., other: "Taken by {who} in all."}
    decoys:
      title: {one: Decoy flown, other: Decoys flown}
      detail: {you: You kept them guessing., other: "{who} kept bluffing."}
    mined:
      title: {one: Mineral mined, other: Minerals mined}
      detail: {you: That was your whole income., other: "That was {who}’s whole income."}

opened_map: This map is now among your own, as {name}.

# What feats and personal bests count; see measures.yaml.
measure:
  lasted:
    figure: {one: Lasted 1 turn, other: "Lasted {n} turns"}
  minerals:
    goal: {one: End with 1 mineral, other: "End with {n} minerals"}
  turns:
    name: "Quickest win, in turns"
    goal: {one: Win in 1 turn, other: "Win within {n} turns"}
    figure: {one: 1 turn, other: "{n} turns"}
  claimed:
    goal: {one: Claim 1 free asteroid, other: "Claim {n} free asteroids"}
  seized:
    name: Most taken from the enemy
    goal: {one: Capture from the enemy once, other: "Capture from the enemy {n} times"}
  offer:
    name: Largest winning offer
    goal: {one: Capture with a cargo of 1, other: "Capture with a cargo of {n}"}
  bargains:
    goal: {one: Capture by just one mineral, other: "Capture by just one mineral, {n} times"}
  centre:
    name: Most turns at the centre
    goal: {one: Earn from the centre once, other: "Earn from the centre {n} times"}
  losses:
    goal: {one: "Win, and lose at most 1 asteroid", other: "Win, and lose at most {n} asteroids"}
    none: Win without losing an asteroid
  refusals:
    goal: {one: Win with at most 1 offer declined, other: "Win with at most {n} offers declined"}
    none: Win with no offer declined
