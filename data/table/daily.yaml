# The daily deal takes these tables in turn. No mod changes it, so that everybody has the same.
# Changing this list changes past days' deals too.
format: 1

tables:
  - {game: push, opponents: [lyra, rigel], simulations: 40}
  - {game: strong-star, opponents: [lyra], simulations: 24}
  - {game: space-dash, opponents: [mira, orion]}
  - {game: astral-war, opponents: [orion], options: {map: random, limit: 30}, simulations: 200}
  - {game: space-rush, opponents: [lyra], options: {limit: 30}}
  - {game: push, opponents: [orion], simulations: 40}
  - {game: strong-star, opponents: [orion], options: {decks: "headliner,headliner"}, simulations: 24}
  - {game: space-dash, opponents: [mira, orion, lyra]}
  - {game: astral-war, opponents: [lyra], options: {map: random, limit: 30}, simulations: 200}
  - {game: space-rush, opponents: [mira, orion], options: {limit: 30}}
