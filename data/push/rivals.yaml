# How each rival plays Push. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {pushes: 0.25}, most: pushes}
  orion: {skill: -0.85, tastes: {pushes: -0.25}, least: pushes}
  lyra: {skill: -0.65, tastes: {dices: 0.25}, most: dices}
  rigel: {skill: -0.55, tastes: {poisons: 0.2}, most: poisons}
  vega: {skill: -0.4, tastes: {by_the_book: 0.1}, most: by_the_book}
  altair: {skill: -0.27, tastes: {banks: 0.2}, most: banks}
  sirius: {skill: -0.1, tastes: {baits: 0.12}, most: baits}
  nova: {skill: 1, most: spreads}
