# How each rival plays Space Dash. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {lunges: 5}, most: lunges}
  orion: {skill: -0.57, tastes: {dithers: 0.3}, most: dithers}
  lyra: {skill: -0.51, tastes: {streaks: 0.25}, most: streaks}
  rigel: {skill: -0.125, tastes: {snatches: 10}, most: snatches}
  vega: {skill: 0.1, tastes: {deepest: 10}, most: deepest}
  altair: {skill: 0.7, tastes: {digs: 0.4}, most: digs}
  sirius: {skill: 0.87, tastes: {feints: 0.12}, most: feints}
  nova: {skill: 1, most: swift}
