format: 1
title: Astral War
tagline: Bribe the asteroids, bluff the enemy, take their planet.

role:
  0: Humans
  1: Aliens

option:
  orders:
    label: Orders
    open: Lanes are seen before loading
    sealed: Nothing is seen before the reveal
  limit:
    label: Turn limit
    number: {one: 1 turn, other: "{n} turns"}
    none: No limit

minerals: {one: 1 mineral, other: "{n} minerals"}
conquest: Took {planet} by {n}
record: Captures {captures} · Mined {mined}

tag:
  orders: {you: Your orders, other: "{who}’s orders"}
  secret: Secret orders
  reveal: The reveal

prompt:
  place: Drag from one of your bodies to a neighbour, or drop a craft on a lane.
  ready: Click a craft to set its cargo. Add decoys if you like, then press Ready.
  sealed: Click a craft to set its cargo, add a second move if you like, then launch.
  load: Their craft are down. Swap or reload yours if you like, then launch.
  waiting: "{who} is giving secret orders."
  both: Both sides are giving secret orders.
  launching: Both sides have launched.
  reveal: The craft are face up.
  first: The first moves fly.
  second: The second moves fly.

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
  recall: Recall
  cargo: Cargo
  more: "+{n}"
  less: "−{n}"
  least: Enough
  all: All

summary:
  transfer: Transfer · leaves {left}
  offer: Must meet {held} · leaves {left}
  attack: Must beat {held} · leaves {left}
  void: Void unless you own the start
  empty: Empty, so it does nothing

outlook:
  transfer: A transfer, making {total} on {target}.
  offer: Meets the price of {held}.
  offer_contested: Meets the price of {held}, but your rival could bid for it too.
  offer_short: Must meet the price of {held}, or it is declined.
  attack: Beats the {held} there.
  attack_contested: Beats the {held} there, but your rival could add to it first.
  attack_short: Must beat {held}. It wins only if they move away first.
  void: "{source} will not be yours by then, so this move is void."
  empty: An empty craft does nothing.
  leaves: Leaves {left} on {source}.
  leaves_arriving: Leaves {left} on {source} ({before} + {arriving} arriving − {cargo}).

alarm: "{home} is open to conquest: {n} could come from {source} against your {held}."

note:
  neutral: Neutral. An offer of {n} or more wins it, and it can earn {income} a turn.
  owned: The {role} hold it with {n}, which an offer must beat. It can earn {income} a turn.
  planet: The {role} hold it with {n}. An offer that beats that wins the war.
  green: It carries cargo along one lane. Green 1 flies before green 2.
  decoy: A decoy carries nothing, but your rival cannot tell it from a green craft.

cue:
  void: Void
  bare: Nothing there
  empty: Empty
  cut: Only {n} there
  bought: "{n} meets {against}"
  seized: "{n} beats {against}"
  short: "{n} is short of {against}"
  held: "{n} does not beat {against}"
  outbid: "{n} is outbid by {against}"
  tied: Equal offers
  lost: "{n} lost"
  conquest: Conquest
  time: Time is up
  turns_left: {one: The last turn, other: "{n} turns left"}

log:
  turn: Turn {turn}.
  limit:
    one: Turn {turn}, the last. More minerals will win.
    other: "Turn {turn}. Only {n} turns are left; then more minerals win."
  laid: "{who} placed {n} craft."
  decoy: {you: Your decoy fizzled., other: "{who}’s decoy fizzled."}
  decoys: {you: "Your {n} decoys fizzled.", other: "{who}’s {n} decoys fizzled."}
  first: First moves.
  second: Second moves.
  grounded:
    void: "{who} did not own {source}, so the move to {target} was void."
    bare: "{who} had nothing on {source} to send to {target}."
    empty: "{who} flew empty from {source} to {target}."
  cut: "{who} ordered {ordered}, but only {n} lay on {source}."
  moved: "{who} moved {n} to {target}, making {total}."
  reinforced: "{who} moved {n} to {target}, making {total}: transfer comes before attack."
  bought: "{who} won {target}: {n} meets its price of {held}."
  seized: "{who} took {target}: {n} beats {held}, which goes to the supply."
  walked_in: "{who} took {target}: {n} beats 0."
  short: "{who} offered {n} for {target}, short of its price of {against}."
  held: "{who} offered {n} for {target}, which does not beat {against}."
  outbid: "{who} offered {n} for {target}, but the higher offer of {against} counts."
  tied: "{who} offered {n} for {target}; equal offers are both declined."
  returned: "{who} got {n} back on {source}."
  lost: "{who} lost {n}: {source} fell while the cargo was away."
  earned: "{who} gained {n} for {best}."
  conquered: "{who} conquered {planet}, by {n}."
  both_fell: "Both planets fell. {who} won by the larger margin, {n} to {against}."
  both_fell_level: Both planets fell, each by {n}. It is a draw.
  time: "Time is up. {who} won on minerals, {n} to {against}."
  time_level: Time is up, with {n} minerals each. It is a draw.

refusal:
  no_body: There is no such body on the map
  no_lane: No lane joins {source} and {target}
  out_of_reach: "{source} is not yours, nor next to a body of yours"
  craft_out: That craft is already on a lane
  no_decoy: You have no decoy left
  lanes_fixed: The lanes are fixed now; you can only swap your craft
  bare_lane: Every lane that you showed must keep a craft
  not_placed: Place that green craft before you load it
  loaded: That craft is already loaded
  cargo: Cargo is at most all that you own, which is {n}
  all_out: All your craft are out; drag one back to the hangar
  on_a_lane: Drop the craft on a lane, at the end that it leaves
  no_more: There is no more than {n} on {source}
  no_less: The craft is empty
  no_craft: Place a craft first; a lone decoy is a pass
  ready_first: Press Ready first; launching comes after it
  launch_now: The next step is to launch

move:
  none: Move nothing, and show only decoys.
  one_move: Send {cargo1} from {source1} to {target1}.
  late: Send {cargo1} from {source1} to {target1} with green 2.
  two: Send {cargo1} from {source1} to {target1}, then {cargo2} from {source2} to {target2}.
  chain: Send {cargo1} from {source1} to {target1}, then {cargo2} on to {target2}.

why:
  conquer: "{n} beats the {held} on {target}, and that wins the war."
  defend: It keeps {home} safe from the {n} that could land there this turn.
  destroy: Taking {target} wipes out the {held} that lie there.
  income: "{target} raises your income to {income}."
  deny: Your rival’s income comes from {target}.
  gamble: It takes {target} if the {held} there move away first.
  gather: One stack of {total} on {target} is stronger than two small ones.
  advance: From {target} your {n} stand closer to the enemy planet.
  regroup: On {target} your {n} are better placed for the next turn.
  wait: Your minerals stand well, and {home} goes on earning.

ending:
  conquest: A planet has been conquered.
  turn_limit: The turn limit was reached, so minerals decide.
