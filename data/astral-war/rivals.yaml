# How each rival plays Astral War. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {charges: 5}, most: charges}
  orion: {skill: -1, tastes: {stays_home: 0.9}, most: stays_home}
  lyra: {skill: -0.35, tastes: {gathers: -1}, least: gathers}
  rigel: {skill: -0.2, tastes: {raids: 0.7}, most: raids}
  vega: {skill: -0.12, tastes: {centres: 0.6}, most: centres}
  altair: {skill: 0.55, tastes: {waits: 0.26}, most: waits}
  sirius: {skill: 0.7, tastes: {feints: 0.05}, most: feints}
  nova: {skill: 1, most: fans_out}
