# How each rival plays Space Rush. See docs/opponents.md; the traits are in bots/traits.py.
format: 1

rivals:
  mira: {skill: -1, tastes: {disarms: 0.14, feeds: 0.08}, most: disarms}
  orion: {skill: -0.98, tastes: {disarms: -0.5}, least: disarms}
  lyra: {skill: -0.6, tastes: {draws_blind: 0.1}, most: draws_blind}
  rigel: {skill: -0.4, tastes: {attacks: 0.2}, most: attacks}
  vega: {skill: -0.31, tastes: {aims: 0.3}, most: aims}
  altair: {skill: -0.37, tastes: {spends: -0.2}, least: spends}
  sirius: {skill: -0.02, tastes: {builds: -0.03, feeds: 0.06}, least: builds}
  nova: {skill: 1, least: feeds}
