# How each rival plays Space Dash. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {lunges: 5, fumbles: 0.2}, most: lunges}
  orion: {skill: -0.705, tastes: {dithers: 0.3}, most: dithers}
  lyra: {skill: -0.635, tastes: {streaks: 0.25}, most: streaks}
  rigel: {skill: -0.208, tastes: {snatches: 10}, most: snatches}
  vega: {skill: 0.035, tastes: {deepest: 10}, most: deepest}
  altair: {skill: 0.64, tastes: {digs: 0.4}, most: digs}
  sirius: {skill: 0.815, tastes: {feints: 0.12}, most: feints}
  nova: {skill: 1, most: swift}
