# How each rival plays Push. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {pushes: 0.22}, most: pushes}
  orion: {skill: -0.9, tastes: {pushes: -0.27}, least: pushes}
  lyra: {skill: -0.62, tastes: {dices: 0.3}, most: dices}
  rigel: {skill: -0.52, tastes: {poisons: 0.2}, most: poisons}
  vega: {skill: -0.39, tastes: {by_the_book: 0.1}, most: by_the_book}
  altair: {skill: -0.25, tastes: {banks: 0.2}, most: banks}
  sirius: {skill: -0.09, tastes: {baits: 0.12, spreads: 0.03}, most: baits}
  nova: {skill: 1, least: spreads}
