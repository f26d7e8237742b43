# How each rival plays Space Rush. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {disarms: 0.25}, most: disarms}
  orion: {skill: -0.9, tastes: {disarms: -0.5}, least: disarms}
  lyra: {skill: -0.65, tastes: {draws_blind: 0.1}, most: draws_blind}
  rigel: {skill: -0.5, tastes: {attacks: 0.2}, most: attacks}
  vega: {skill: -0.35, tastes: {aims: 0.3}, most: aims}
  altair: {skill: -0.2, tastes: {spends: -0.2}, least: spends}
  sirius: {skill: -0.05, tastes: {builds: -0.06}, least: builds}
  nova: {skill: 1, least: feeds}
