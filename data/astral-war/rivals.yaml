# How each rival plays Astral War. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {charges: 5}, most: charges}
  orion: {skill: -1, tastes: {stays_home: 2.5}, most: stays_home}
  lyra: {skill: -0.6, tastes: {gathers: -1}, least: gathers}
  rigel: {skill: -0.45, tastes: {raids: 0.7}, most: raids}
  vega: {skill: -0.05, tastes: {centres: 0.6}, most: centres}
  altair: {skill: 0.6, tastes: {waits: 0.22}, most: waits}
  sirius: {skill: 0.8, tastes: {feints: 0.05}, most: feints}
  nova: {skill: 1, most: fist}
