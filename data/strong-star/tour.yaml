# The tours, easiest first. Winning one opens the next. `novatable tour-odds` measures them.
# A gig's `band` is a ready deck or a headliner, drawn anew for each tour, and `rival` fronts
# and plays it. A `level` may stand in the rival's place.
# The band keeps at most `stars` of its Stars. The others, and `stand_ins` of its Grooves and
# Equipment, give way to Grooves and Equipment drawn at random.
format: 1

tours:
  - lives: 3
    offers: 3  # cards to pick from after each win
    gigs:
      - {rival: mira, band: ready, stars: 1, stand_ins: 3}
      - {rival: orion, band: ready, stars: 2, stand_ins: 6}
      - {rival: lyra, band: ready, stars: 2, stand_ins: 5}
      - {rival: rigel, band: ready, stars: 2, stand_ins: 2}
      - {rival: vega, band: ready, stand_ins: 4}
      - {rival: altair, band: headliner, stand_ins: 4}
      - {rival: sirius, band: headliner}

  - lives: 3
    offers: 3
    gigs:
      - {rival: orion, band: ready, stars: 1, stand_ins: 1}
      - {rival: lyra, band: ready, stars: 2, stand_ins: 4}
      - {rival: rigel, band: ready, stand_ins: 4}
      - {rival: vega, band: ready}
      - {rival: altair, band: ready, stand_ins: 2}
      - {rival: sirius, band: headliner, stand_ins: 3}
      - {rival: nova, band: headliner}

  - lives: 3
    offers: 3
    gigs:
      - {rival: lyra, band: ready, stars: 2, stand_ins: 1}
      - {rival: rigel, band: ready, stand_ins: 3}
      - {rival: vega, band: ready}
      - {rival: altair, band: ready}
      - {rival: sirius, band: headliner, stand_ins: 2}
      - {rival: nova, band: headliner, stand_ins: 1}
      - {rival: nova, band: headliner}
