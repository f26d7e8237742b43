# The Circuit. Its words are in ../circuit-words.yaml, and docs/circuits.md explains the keys.
format: 1

ports:
  splashdown:
    rival: mira
    events:
      push: {twist: cards, changes: {rolls: 6}, feats: {push: 6, bank: 22}}
      space-rush: {twist: house_rule, options: {goal: first_strike}, feats: {hits: 2, salvaged: 2}}
      space-dash:
        twist: cards
        others: [easy]
        changes: {deck.highest: 4, deck.piles: [2, 3, 3, 4, 4]}
        feats: {shifts: 3, run: 4}
      astral-war:
        twist: head_start
        options: {map: skirmish}
        changes: {bodies.earth.minerals: 6}
        feats: {centre: 1, refusals: 0}
      strong-star: {twist: deck, options: {decks: "solo_act,endless_encore"}, feats: {equipment: 3, health: 17}}

  hideaway:
    rival: orion
    medals: 3
    events:
      push: {twist: house_rule, changes: {columns: 2}, feats: {column: 13, busts: 0}}
      space-rush: {twist: house_rule, changes: {hand: 7}, feats: {defences: 3, losses: 1}}
      space-dash: {twist: house_rule, others: [mira], options: {build: any}, feats: {shifts: 8, lead: 6}}
      astral-war: {twist: map, options: {map: narrows}, feats: {centre: 3, losses: 2}}
      strong-star: {twist: deck, options: {decks: "solar_flare,solo_act"}, feats: {turns: 3, grooves: 4}}

  double_down:
    rival: lyra
    medals: 7
    events:
      push: {twist: cards, changes: {rolls: 36}, feats: {banked: 60, burnt: 32}}
      space-rush: {twist: cards, changes: {specials.blob.copies: 6}, feats: {blobs: 3, turns: 18}}
      space-dash:
        twist: cards
        others: [orion]
        changes: {deck.sets.triangle: null, deck.highest: 6, deck.piles: [2, 3, 4, 4, 5]}
        feats: {snatches: 2, run: 6}
      astral-war: {twist: map, changes: {pieces.classes.centre.income: 16}, feats: {centre: 6, turns: 12}}
      strong-star:
        twist: house_rule
        options: {decks: "big_bang,solo_act"}
        changes: {limits.opening_hand: 5}
        feats: {hit: 11, health: 22}

  grudge_reef:
    rival: rigel
    medals: 12
    events:
      push: {twist: house_rule, others: [mira, lyra], options: {star: bust}, feats: {banked: 20, busts: 0}}
      space-rush: {twist: cards, changes: {attacks.saboteur.copies: 8}, feats: {hits: 5, foiled: 1}}
      space-dash:
        twist: house_rule
        others: [lyra]
        changes: {timing.misclick_ms: 2400}
        feats: {played: 18, bounces: 0}
      astral-war: {twist: map, options: {map: ring}, feats: {seized: 5, refusals: 0}}
      strong-star: {twist: deck, options: {decks: "road_crew,backlash"}, feats: {equipment: 5, hurt: 20}}

  meridian:
    rival: vega
    medals: 17
    events:
      push: {twist: crowd, others: [orion, lyra, rigel], feats: {column: 16, left: 8}}
      space-rush: {twist: house_rule, options: {limit: 10}, feats: {team: 6, lead: 2}}
      space-dash: {twist: crowd, others: [mira, orion, lyra, rigel], feats: {snatches: 2, time: 50}}
      astral-war: {twist: map, options: {map: archipelago, limit: 12}, feats: {claimed: 5, minerals: 58}}
      strong-star:
        twist: crowd
        others: [rigel]
        options: {decks: "endless_encore,solar_flare,backlash"}
        feats: {healing: 14, fallen: 1}

  long_roost:
    rival: altair
    medals: 23
    events:
      push: {twist: house_rule, changes: {columns: 4}, feats: {push: 10, rolls: 3}}
      space-rush:
        twist: cards
        options: {fetch: keep}
        changes: {specials.targeting_system.copies: 7}
        feats: {fetches: 5, strikes: 1}
      space-dash:
        twist: cards
        others: [vega]
        changes: {deck.highest: 7, deck.piles: [2, 3, 4, 4, 5, 5, 5]}
        feats: {played: 24, run: 5}
      astral-war: {twist: map, options: {map: lopsided}, feats: {offer: 35, losses: 2}}
      strong-star: {twist: deck, options: {decks: "backlash,big_bang"}, feats: {instants: 2, health: 12}}

  false_front:
    rival: sirius
    medals: 29
    events:
      push:
        twist: cards
        changes: {numbers: {1: 4, 2: 4, 3: 4, 4: 4, 12: 2}}
        feats: {column: 19, bank: 26}
      space-rush:
        twist: cards
        options: {spy: any}
        changes: {attacks.spy.copies: 9}
        feats: {thefts: 3, losses: 2}
      space-dash:
        twist: cards
        others: [vega]
        options: {build: any}
        changes: {deck.piles: [5, 5, 5, 5]}
        feats: {played: 17, few_shifts: 6}
      astral-war: {twist: cards, changes: {pieces.decoys: 4}, feats: {seized: 4, bargains: 2}}
      strong-star: {twist: deck, options: {decks: "fireworks,heckler"}, feats: {felled: 1, turns: 5}}

  corona:
    rival: nova
    medals: 36
    events:
      push: {twist: house_rule, options: {star: bust}, changes: {stars: 2}, feats: {banked: 85, lead: 25}}
      space-rush:
        twist: cards
        changes: {specials.force_field.copies: 0, specials.nuclear_strike.copies: 7}
        feats: {defences: 3, turns: 15}
      space-dash:
        twist: cards
        others: [altair]
        changes: {deck.piles: [2, 3, 3, 3, 3, 3, 3]}
        feats: {played: 17, lead: 2}
      astral-war:
        twist: head_start
        options: {orders: sealed}
        changes: {bodies.zorn.minerals: 5}
        feats: {centre: 4, turns: 14}
      strong-star: {twist: deck, options: {decks: "big_bang,big_bang"}, feats: {damage: 25, health: 10}}
