# The tours, easiest first. Winning one opens the next. `novatable tour-odds` measures them.
# A gig's `band` is a ready deck or a headliner, drawn anew for each tour, and `level` plays it.
# The band keeps at most `stars` of its Stars. The others, and `stand_ins` of its Grooves and
# Equipment, give way to Grooves and Equipment drawn at random.
format: 1

tours:
  - lives: 3
    offers: 3  # cards to pick from after each win
    gigs:
      - {level: easy, band: ready, stars: 1, stand_ins: 3}
      - {level: easy, band: ready, stars: 2, stand_ins: 6}
      - {level: normal, band: ready, stars: 2, stand_ins: 5}
      - {level: normal, band: ready, stars: 2, stand_ins: 2}
      - {level: normal, band: ready, stand_ins: 4}
      - {level: normal, band: headliner, stand_ins: 4}
      - {level: hard, band: headliner}

  - lives: 3
    offers: 3
    gigs:
      - {level: normal, band: ready, stars: 1, stand_ins: 1}
      - {level: normal, band: ready, stars: 2, stand_ins: 4}
      - {level: normal, band: ready, stand_ins: 4}
      - {level: normal, band: ready}
      - {level: hard, band: ready, stand_ins: 2}
      - {level: hard, band: headliner, stand_ins: 3}
      - {level: hard, band: headliner}

  - lives: 3
    offers: 3
    gigs:
      - {level: normal, band: ready, stars: 2, stand_ins: 1}
      - {level: normal, band: ready, stand_ins: 3}
      - {level: normal, band: ready}
      - {level: hard, band: ready}
      - {level: hard, band: headliner, stand_ins: 2}
      - {level: hard, band: headliner, stand_ins: 1}
      - {level: hard, band: headliner}
