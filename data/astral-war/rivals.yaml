# How each rival plays Astral War. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {charges: 1.5}, most: charges}
  orion: {skill: -0.85, tastes: {stays_home: 0.8}, most: stays_home}
  lyra: {skill: -0.6, tastes: {dares: 0.4}, most: dares}
  rigel: {skill: -0.4, tastes: {raids: 0.6}, most: raids}
  vega: {skill: -0.2, tastes: {centres: 0.6}, most: centres}
  altair: {skill: 0, tastes: {waits: 0.4}, most: waits}
  sirius: {skill: 0.5, tastes: {feints: 0.3}, most: feints}
  nova: {skill: 1, most: gathers}
