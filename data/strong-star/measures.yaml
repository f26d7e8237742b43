# What can be counted in Strong Star, for feats and personal bests. docs/circuits.md explains the keys.
format: 1

measures:
  health: {of: lead, picture: icons/heart}
  turns: {of: turn, aim: fewer, picture: icons/clock}
  hit: {of: hit, take: best, picture: icons/burst}
  damage: {of: hit, take: total, picture: icons/bolt}
  felled: {of: knock_out}
  healing: {of: heal, take: total, picture: icons/heart}
  grooves: {of: groove}
  instants: {of: instant}
  equipment: {of: equip}
  hurt: {of: hit, take: total, whose: against_you, aim: fewer}
  fallen: {of: knock_out, whose: against_you, aim: fewer}

bests: [hit, damage, healing, turns]
daily: [turns, damage]
