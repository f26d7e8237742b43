# What can be counted in Astral War, for feats and personal bests. docs/circuits.md explains the keys.
format: 1

measures:
  minerals: {of: standing}
  lasted: {of: turn, take: best}
  turns: {of: turn, take: best, aim: fewer, picture: icons/clock}
  claimed: {of: capture}
  seized: {of: seize, picture: icons/target}
  offer: {of: offer, take: best, picture: icons/burst}
  bargains: {of: bargain}
  centre: {of: centre, picture: icons/star}
  losses: {of: seize, whose: against_you, aim: fewer}
  refusals: {of: refused, aim: fewer}

bests: [turns, offer, seized, centre]
daily: [turns, lasted]
