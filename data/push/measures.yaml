# What can be counted in Push, for feats and personal bests. docs/circuits.md explains the keys.
format: 1

measures:
  points: {of: standing, picture: icons/crown}
  lead: {of: lead, picture: icons/stats}
  bank: {of: bank, take: best, picture: icons/lock}
  banked: {of: bank, take: total, picture: icons/lock}
  column: {of: take, take: best, picture: icons/deck}
  push: {of: push, take: best, picture: icons/cards}
  busts: {of: bust, aim: fewer}
  rolls: {of: [burn, escape], aim: fewer}
  burnt: {of: burn, take: total, aim: fewer}
  left: {of: leave, take: best, aim: fewer}

bests: [points, lead, bank, push]
daily: [points, points]
totals: [200, 300, 500]
