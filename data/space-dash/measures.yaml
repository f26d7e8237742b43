# What can be counted in Space Dash, for feats and personal bests. docs/circuits.md explains the keys.
format: 1

measures:
  time: {of: seconds, aim: fewer, picture: icons/clock}
  lead: {of: lead, picture: icons/stats}
  played: {of: play}
  run: {of: run, take: best, picture: icons/bolt}
  snatches: {of: snatch, picture: icons/spark}
  shifts: {of: shift}
  few_shifts: {of: shift, aim: fewer}
  bounces: {of: bounce, aim: fewer}

bests: [time, lead, run, snatches]
daily: [time, played]
