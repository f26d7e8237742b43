# What can be counted in Space Rush, for feats and personal bests. docs/circuits.md explains the keys.
format: 1

measures:
  team: {of: standing, picture: icons/person}
  lead: {of: lead, picture: icons/stats}
  lasted: {of: turn}
  turns: {of: turn, aim: fewer, picture: icons/clock}
  hits: {of: [destroy, steal], picture: icons/target}
  thefts: {of: steal, picture: icons/swap}
  defences: {of: defend, picture: icons/shield}
  salvaged: {of: salvage}
  blobs: {of: imitate}
  fetches: {of: fetch}
  losses: {of: [destroy, steal], whose: against_you, aim: fewer}
  foiled: {of: foiled, aim: fewer}
  strikes: {of: launch, aim: fewer}

bests: [turns, hits, thefts, defences]
daily: [turns, lasted]
