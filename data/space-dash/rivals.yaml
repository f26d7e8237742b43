# How each rival plays Space Dash. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {lunges: 5}, most: lunges}
  orion: {skill: -0.6, tastes: {dithers: 0.3}, most: dithers}
  lyra: {skill: -0.55, tastes: {streaks: 0.25}, most: streaks}
  rigel: {skill: -0.18, tastes: {snatches: 10}, most: snatches}
  vega: {skill: 0.02, tastes: {deepest: 10}, most: deepest}
  altair: {skill: 0.45, tastes: {digs: 0.4}, most: digs}
  sirius: {skill: 0.8, tastes: {feints: 0.12}, most: feints}
  nova: {skill: 1, most: swift}
