# novatable mine space-rush --games 300 --keep 30 --seed 1
format: 1
game: space-rush
puzzles:
- id: ee954b8d0e
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Nova
      kind: nova
    - name: Player 3
      kind: human
    seed: 127
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play general, 1 draw, 1 play fuel_depot, 2 draw, 2 attack assassin 0 general, 0 pass, 0 draw, 0 play rocket_scientist, 1 draw, 1 play space_station, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 0 draw, 0 attack spy 1 fuel_depot, 1 play double_agent, 1 draw, 1 play shuttle, 2 draw, 2 play shuttle, 0 draw, 0 attack spy 1 space_station, 1 pass, 1 draw, 1 play command_center, 2 draw, 2 play command_center, 0 draw, 0 play pilot, 1 draw, 1 discard fuel_depot, 2 take, 0 draw, 0 play general, 1 draw, 1 play general, 2 draw, 2 attack assassin 0 general, 0 pass, 0 draw, 0 attack saboteur 2 command_center, 2 play engineer, 1 draw, 1 play fighter_pilot, 2 draw, 2 play pilot, 0 draw, 0 attack spy 1 shuttle, 1 pass, 1 draw, 1 play president, 2 draw, 2 discard shuttle, 0 draw, 0 play fuel_depot, 1 take, 2 draw, 2 imitate general, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 discard general, 2 take, 2 imitate president, 0 draw, 0 attack assassin 2 pilot, 2 play secret_service, 1 draw, 1 play fighter_ship, 2 draw, 2 play fighter_pilot, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 discard fighter_pilot, 2 draw, 2 play space_station, 0 take, 1 draw, 1 discard nuclear_strike, 2 draw, 2 attack saboteur 1 fighter_ship, 1 pass, 0 draw, 0 fetch general, 0 play general, 1 draw, 1 play fighter_ship, 2 draw, 2 attack spy 1 fighter_ship, 1 play double_agent, 0 draw, 0 play president, 1 draw, 1 play space_station, 2 draw, 2 play president, 2 imitate rocket_scientist, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard president, 2 draw, 2 play fighter_ship, 2 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 fetch force_field, 1 play force_field, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 play force_field, 2 draw, 2 discard engineer, 0 draw, 0 imitate command_center, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard space_station, 0 draw, 0 discard pilot, 1 draw, 1 discard fuel_depot, 2 draw, 2 discard shuttle, 0 draw, 0 discard president, 1 draw, 1 discard command_center, 2 draw, 2 attack assassin 1 general, 1 pass, 0 draw, 0 discard pilot, 1 draw, 1 discard fighter_pilot, 2 draw
  grade: 1
  rules_version: 1
  moves:
  - play: play nuclear_strike
    wins: 0.645
  - play: discard command_center
    wins: 0.525
  - play: discard rocket_scientist
    wins: 0.584
  - play: discard force_field
    wins: 0.576
  - play: discard engineer
    wins: 0.575
  - play: discard double_agent
    wins: 0.558
  - play: discard nuclear_strike
    wins: 0.546
  slack: 0.025
  line: []
- id: e26509e861
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Orion
      kind: orion
    - name: Player 3
      kind: human
    seed: 211
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play fuel_depot, 1 draw, 1 play president, 2 draw, 2 discard president, 0 take, 1 draw, 1 discard secret_service, 2 draw, 2 play president, 0 draw, 0 play fighter_ship, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 2 draw, 2 attack assassin 0 president, 0 play secret_service, 0 draw, 0 play pilot, 1 draw, 1 play fighter_pilot, 2 draw, 2 attack assassin 0 president, 0 pass, 0 draw, 0 play space_station, 1 draw, 1 play command_center, 2 draw, 2 play shuttle, 0 draw, 0 play fuel_depot, 1 draw, 1 play fuel_depot, 2 draw, 2 play command_center, 0 draw, 0 attack saboteur 2 shuttle, 2 pass, 1 draw, 1 imitate shuttle, 2 draw, 2 play pilot, 0 draw, 0 attack assassin 2 pilot, 2 play secret_service, 1 draw, 1 play space_station, 2 draw, 2 discard engineer, 0 draw, 0 discard fighter_ship, 1 take, 2 draw, 2 discard pilot, 0 draw, 0 play fighter_pilot, 1 take, 2 draw, 2 play general, 0 draw, 0 play shuttle, 1 draw, 1 play rocket_scientist, 2 draw, 2 discard nuclear_strike, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 attack saboteur 2 command_center, 2 play engineer, 2 draw, 2 play shuttle, 0 draw, 0 discard shuttle, 1 take, 2 draw, 2 play fuel_depot, 0 draw, 0 discard space_station, 1 draw, 1 discard fighter_ship, 2 take, 0 draw, 0 discard fighter_pilot, 1 draw, 1 fetch blob, 1 imitate general, 1 pass, 2 draw, 2 play rocket_scientist, 0 draw, 0 attack spy 2 rocket_scientist, 2 play double_agent, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 play force_field, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard rocket_scientist, 0 take, 1 draw, 1 discard president, 2 draw, 2 attack spy 1 general, 1 play double_agent, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard general, 2 draw, 2 imitate space_station, 0 take, 1 draw, 1 discard general, 2 draw, 2 attack assassin 1 general, 1 play secret_service, 0 draw, 0 play command_center, 1 draw, 1 discard general, 2 draw, 2 discard command_center, 0 draw, 0 discard pilot, 1 draw, 1 discard space_station, 2 take, 2 play nuclear_strike, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard rocket_scientist, 1 draw, 1 discard spy, 2 draw, 2 discard space_station, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard shuttle, 1 draw, 1 discard spy, 2 draw, 2 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 attack assassin 2 fighter_pilot, 2 play secret_service, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 1 draw, 1 attack spy 2 fighter_pilot, 2 fetch double_agent, 2 play double_agent, 2 draw, 2 attack assassin 1 general, 1 play secret_service, 1 draw, 1 attack assassin 2 fighter_pilot, 2 play secret_service, 2 draw, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 play general, 1 pass, 2 draw, 2 attack saboteur 1 command_center, 1 fetch engineer, 1 play engineer, 1 draw, 1 discard president, 2 draw, 2 discard fighter_pilot, 1 draw, 1 discard president, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 1 draw, 1 attack spy 2 fighter_pilot, 2 play double_agent, 2 draw, 2 discard force_field, 1 draw, 1 discard assassin, 2 draw, 2 play nuclear_strike, 1 draw, 1 play command_center, 1 pass, 2 draw, 2 discard general, 1 draw, 1 discard double_agent, 2 draw, 2 discard rocket_scientist, 1 draw, 1 discard general, 2 draw, 2 discard nuclear_strike, 1 draw, 1 discard fuel_depot, 2 draw, 2 attack assassin 1 president, 1 pass, 1 draw, 1 attack spy 2 fighter_pilot, 2 play double_agent, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard command_center, 2 draw, 2 attack saboteur 1 fuel_depot, 1 fetch engineer, 1 play engineer, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard secret_service, 1 draw, 1 attack spy 2 president
  grade: 1
  rules_version: 1
  moves:
  - play: fetch double_agent, play double_agent
    wins: 0.67
  - play: pass
    wins: 0.603
  slack: 0.025
  line: []
- id: 6b1bf55ea8
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 237
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play space_station, 1 draw, 1 play rocket_scientist, 0 draw, 0 play rocket_scientist, 1 draw, 1 play command_center, 0 draw, 0 play president, 1 draw, 1 discard rocket_scientist, 0 draw, 0 play fuel_depot, 1 draw, 1 attack spy 0 president, 0 play double_agent, 0 draw, 0 play pilot, 1 draw, 1 play president, 0 draw, 0 discard pilot, 1 take, 0 draw, 0 play fighter_ship, 1 draw, 1 discard pilot, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play fighter_ship, 0 draw, 0 play fighter_pilot, 1 draw, 1 play general, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw, 1 play shuttle, 0 draw, 0 discard space_station, 1 draw, 1 attack spy 0 president, 0 fetch double_agent, 0 play double_agent, 0 draw, 0 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 discard shuttle, 0 take, 1 draw, 1 imitate president, 0 draw, 0 play general, 1 draw, 1 play president, 1 imitate space_station, 0 draw, 0 discard fighter_pilot, 1 draw, 1 attack saboteur 0 shuttle, 0 fetch engineer, 0 play engineer, 0 draw, 0 discard fuel_depot, 1 draw, 1 imitate fighter_pilot, 0 draw, 0 discard force_field, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 0 draw, 0 discard fighter_pilot, 1 take, 1 pass, 0 draw, 0 attack assassin 1 pilot, 1 pass, 1 draw, 1 play pilot, 1 pass, 0 draw, 0 discard general, 1 draw, 1 discard rocket_scientist, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 attack spy 0 space_station, 0 play double_agent, 0 draw
  grade: 1
  rules_version: 1
  moves:
  - play: fetch blob, imitate command_center
    wins: 0.747
  - play: discard engineer
    wins: 0.604
  - play: fetch saboteur, attack saboteur 1 fuel_depot
    wins: 0.612
  - play: fetch spy, attack spy 1 fuel_depot
    wins: 0.505
  - play: discard force_field
    wins: 0.558
  - play: fetch spy, attack spy 1 command_center
    wins: 0.505
  - play: discard nuclear_strike
    wins: 0.57
  - play: fetch assassin, attack assassin 1 rocket_scientist
    wins: 0.47
  - play: fetch assassin, attack assassin 1 pilot
    wins: 0.47
  - play: fetch saboteur, attack saboteur 1 shuttle
    wins: 0.414
  - play: fetch saboteur, attack saboteur 1 fighter_ship
    wins: 0.414
  - play: fetch assassin, attack assassin 1 president
    wins: 0.469
  - play: fetch assassin, attack assassin 1 general
    wins: 0.469
  - play: fetch assassin, attack assassin 1 fighter_pilot
    wins: 0.469
  - play: fetch saboteur, attack saboteur 1 command_center
    wins: 0.423
  - play: discard targeting_system
    wins: 0.4
  slack: 0.025
  line: []
- id: 45ea0e6152
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    seed: 126
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play president, 1 draw, 1 play fuel_depot, 0 draw, 0 play space_station, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 play command_center, 1 draw, 1 play fighter_ship, 0 draw, 0 play fighter_pilot, 1 draw, 1 play fighter_pilot, 0 draw, 0 play rocket_scientist, 1 draw, 1 play president, 0 draw, 0 attack saboteur 1 fuel_depot, 1 play engineer, 1 draw, 1 play general, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 discard president, 0 take, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 discard rocket_scientist, 1 draw, 1 play rocket_scientist, 0 draw, 0 imitate general, 1 draw, 1 attack spy 0 general, 0 pass, 1 imitate command_center, 0 draw, 0 imitate general, 1 draw, 1 attack spy 0 general, 0 pass, 1 imitate space_station, 0 draw, 0 play general, 1 draw, 1 play command_center, 1 imitate shuttle, 0 draw, 0 discard engineer, 1 draw, 1 play pilot, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 discard president, 0 take, 1 draw, 1 discard spy, 0 draw, 0 play shuttle, 1 draw, 1 discard pilot, 0 take, 1 draw, 1 discard secret_service, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard space_station, 0 draw, 0 discard secret_service, 1 draw, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 discard double_agent, 0 draw, 0 discard general, 1 draw, 1 discard shuttle, 0 draw, 0 play fuel_depot, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard general, 1 draw, 1 discard space_station, 0 draw, 0 discard command_center, 1 draw, 1 discard shuttle, 0 draw, 0 discard pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack spy 1 space_station, 1 play double_agent, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack saboteur 1 space_station
  grade: 1
  rules_version: 1
  moves:
  - play: play engineer
    wins: 0.526
  - play: pass
    wins: 0.382
  slack: 0.025
  line: []
- id: 0ee07d8d30
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    seed: 89
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play command_center, 1 draw, 1 play shuttle, 0 draw, 0 play space_station, 1 draw, 1 play fighter_pilot, 0 draw, 0 play president, 1 draw, 1 play space_station, 0 draw, 0 play general, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack spy 1 rocket_scientist, 1 pass, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play pilot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 play command_center, 0 draw, 0 discard president, 1 take, 0 draw, 0 play fuel_depot, 1 draw, 1 play fuel_depot, 0 draw, 0 discard secret_service, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 play fighter_ship, 1 draw, 1 imitate general, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard shuttle, 0 take, 1 draw, 1 discard president, 0 draw, 0 fetch spy, 0 attack spy 1 general, 1 pass, 0 imitate pilot, 1 draw, 1 play general, 0 draw, 0 discard double_agent, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard engineer, 0 draw, 0 discard general, 1 draw, 1 discard shuttle, 0 draw, 0 play fighter_pilot, 1 draw, 1 play fighter_ship, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 play rocket_scientist, 1 draw, 1 attack assassin 0 pilot, 0 pass, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack spy 1 fuel_depot, 1 pass, 1 draw, 1 attack spy 0 fuel_depot, 0 play double_agent, 0 draw, 0 discard force_field, 1 draw, 1 discard fighter_pilot, 0 draw
  grade: 1
  rules_version: 1
  moves:
  - play: play pilot
    wins: 0.514
  - play: discard secret_service
    wins: 0.399
  - play: discard pilot
    wins: 0.45
  - play: discard nuclear_strike
    wins: 0.411
  slack: 0.025
  line: []
- id: 029c6fe28a
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Lyra
      kind: lyra
    - name: Player 3
      kind: human
    seed: 39
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard saboteur, 1 draw, 1 discard saboteur, 2 draw, 2 play fighter_ship, 0 draw, 0 attack spy 2 fighter_ship, 2 play double_agent, 1 draw, 1 discard space_station, 2 take, 0 draw, 0 discard assassin, 1 draw, 1 play space_station, 2 draw, 2 play general, 0 draw, 0 discard fighter_pilot, 1 draw, 1 play fighter_ship, 2 take, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard command_center, 2 take, 0 draw, 0 play president, 1 draw, 1 attack assassin 2 fighter_pilot, 2 pass, 2 draw, 2 play president, 0 draw, 0 play rocket_scientist, 1 draw, 1 play command_center, 2 draw, 2 discard space_station, 0 take, 1 draw, 1 play fighter_pilot, 2 draw, 2 play pilot, 0 draw, 0 discard double_agent, 1 draw, 1 attack assassin 2 president, 2 pass, 2 draw, 2 play shuttle, 0 draw, 0 play general, 1 draw, 1 discard space_station, 2 draw, 2 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 discard rocket_scientist, 1 take, 2 draw, 2 play fuel_depot, 0 draw, 0 play fighter_ship, 1 draw, 1 play president, 2 draw, 2 fetch fighter_pilot, 2 play fighter_pilot, 0 draw, 0 play command_center, 1 draw, 1 play shuttle, 2 draw, 2 play rocket_scientist, 0 draw, 0 play shuttle, 1 draw, 1 discard fighter_pilot, 2 draw
  grade: 1
  rules_version: 1
  moves:
  - play: fetch president, play president
    wins: 0.652
  - play: discard fuel_depot
    wins: 0.511
  - play: fetch spy, attack spy 0 president
    wins: 0.527
  - play: discard secret_service
    wins: 0.439
  - play: discard force_field
    wins: 0.437
  - play: fetch spy, attack spy 1 president
    wins: 0.544
  - play: discard engineer
    wins: 0.457
  - play: discard nuclear_strike
    wins: 0.43
  - play: fetch saboteur, attack saboteur 0 command_center
    wins: 0.347
  - play: fetch saboteur, attack saboteur 0 shuttle
    wins: 0.347
  - play: fetch saboteur, attack saboteur 0 fighter_ship
    wins: 0.347
  - play: fetch assassin, attack assassin 0 rocket_scientist
    wins: 0.347
  - play: fetch assassin, attack assassin 0 president
    wins: 0.382
  - play: fetch saboteur, attack saboteur 0 space_station
    wins: 0.335
  - play: fetch assassin, attack assassin 0 fighter_pilot
    wins: 0.335
  - play: discard targeting_system
    wins: 0.316
  - play: fetch assassin, attack assassin 0 general
    wins: 0.365
  - play: fetch saboteur, attack saboteur 1 command_center
    wins: 0.37
  - play: fetch saboteur, attack saboteur 1 shuttle
    wins: 0.37
  - play: fetch saboteur, attack saboteur 1 fighter_ship
    wins: 0.37
  - play: fetch assassin, attack assassin 1 rocket_scientist
    wins: 0.37
  - play: fetch saboteur, attack saboteur 1 space_station
    wins: 0.374
  - play: fetch assassin, attack assassin 1 president
    wins: 0.374
  - play: fetch assassin, attack assassin 1 fighter_pilot
    wins: 0.374
  slack: 0.025
  line: []
- id: 987a24b112
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    seed: 225
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play space_station, 1 draw, 1 play fighter_pilot, 0 draw, 0 play pilot, 1 draw, 1 play fuel_depot, 0 draw, 0 play president, 1 draw, 1 play general, 0 draw, 0 play shuttle, 1 draw, 1 play pilot, 0 draw, 0 attack assassin 1 fighter_pilot, 1 pass, 1 draw, 1 play president, 0 draw, 0 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 play shuttle, 0 draw, 0 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 attack spy 0 space_station, 0 pass, 0 draw, 0 discard force_field, 1 draw, 1 play command_center, 0 draw, 0 imitate general, 1 draw, 1 attack spy 0 general, 0 pass, 1 imitate fighter_ship, 0 draw, 0 discard engineer, 1 draw, 1 fetch fuel_depot, 1 play fuel_depot, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack saboteur 0 shuttle, 0 pass, 0 draw, 0 play general, 1 draw, 1 discard president, 0 draw, 0 discard force_field, 1 draw, 1 discard command_center, 0 take, 1 draw, 1 discard space_station, 0 take, 1 draw, 1 play fighter_ship, 1 imitate fighter_pilot, 0 draw, 0 discard pilot, 1 draw, 1 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 play fuel_depot, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 discard command_center, 1 draw, 1 discard president, 0 draw, 0 play fuel_depot, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 play shuttle, 1 draw, 1 fetch fighter_pilot, 1 play fighter_pilot
  grade: 1
  rules_version: 1
  moves:
  - play: play nuclear_strike
    wins: 0.878
  - play: pass
    wins: 0.771
  slack: 0.025
  line: []
- id: '4904215023'
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 33
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play fighter_ship, 1 draw, 1 play fighter_pilot, 0 draw, 0 play fuel_depot, 1 draw, 1 play command_center, 0 draw, 0 play general, 1 draw, 1 play space_station, 0 draw, 0 play president, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 0 draw, 0 play shuttle, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 play space_station, 1 draw, 1 play rocket_scientist, 0 draw, 0 imitate rocket_scientist, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 fetch blob, 0 imitate rocket_scientist, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 play pilot, 1 draw, 1 play general, 0 draw, 0 discard president, 1 take, 0 draw, 0 discard fighter_ship, 1 take, 0 draw, 0 discard secret_service, 1 draw, 1 attack spy 0 pilot, 0 play double_agent, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw, 0 imitate space_station, 1 draw, 1 discard rocket_scientist, 0 take, 1 draw, 1 discard engineer, 0 draw, 0 play command_center, 1 draw, 1 attack spy 0 space_station, 0 pass, 1 imitate pilot, 0 draw, 0 discard pilot, 1 take, 1 imitate shuttle, 0 draw, 0 discard secret_service, 1 draw, 1 discard command_center, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard pilot, 0 draw, 0 discard command_center, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard general, 1 draw, 1 play fuel_depot, 1 pass, 0 draw, 0 discard shuttle, 1 draw, 1 attack assassin 0 general, 0 pass, 0 draw, 0 attack spy 1 shuttle, 1 fetch double_agent, 1 play double_agent, 1 draw, 1 discard president, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fuel_depot, 0 draw, 0 fetch spy, 0 attack spy 1 shuttle, 1 pass, 0 imitate space_station, 1 draw, 1 attack spy 0 space_station, 0 play double_agent, 0 draw, 0 discard double_agent, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard pilot, 0 draw, 0 discard double_agent, 1 draw, 1 discard force_field, 0 draw, 0 play fuel_depot, 1 draw, 1 discard engineer, 0 draw, 0 play space_station, 1 draw, 1 attack assassin 0 pilot, 0 pass, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard space_station, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard president, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard assassin, 1 draw, 1 discard secret_service, 0 draw, 0 discard space_station, 1 draw, 1 discard secret_service, 0 draw, 0 discard secret_service, 1 draw, 1 discard engineer, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard force_field, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 discard fighter_ship, 0 draw, 0 imitate president, 1 draw, 1 discard double_agent, 0 draw, 0 discard engineer, 1 draw, 1 discard nuclear_strike, 0 draw, 0 play pilot, 1 draw, 1 discard pilot, 0 draw, 0 discard force_field, 1 draw, 1 imitate space_station, 0 draw, 0 discard double_agent, 1 draw, 1 discard general, 0 take, 0 pass, 1 draw, 1 discard general, 0 draw, 0 discard space_station, 1 take, 1 pass, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 discard rocket_scientist, 0 draw
  grade: 1
  rules_version: 1
  moves:
  - play: discard shuttle
    wins: 0.455
  - play: discard president
    wins: 0.279
  - play: discard engineer
    wins: 0.385
  - play: discard double_agent
    wins: 0.319
  slack: 0.025
  line: []
- id: ebeeb10fd2
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    - name: Vega
      kind: vega
    - name: Rigel
      kind: rigel
    seed: 132
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play rocket_scientist, 1 draw, 1 play president, 2 draw, 2 play rocket_scientist, 3 draw, 3 play shuttle, 0 draw, 0 play fighter_pilot, 1 draw, 1 play general, 2 draw, 2 play command_center, 3 draw, 3 play command_center, 0 draw, 0 play command_center, 1 draw, 1 play pilot, 2 draw, 2 play fighter_pilot, 3 draw, 3 play president, 0 draw, 0 play president, 1 draw, 1 play fuel_depot, 2 draw, 2 play space_station, 3 draw, 3 play pilot, 0 draw, 0 play pilot, 1 draw, 1 attack spy 2 rocket_scientist, 2 pass, 2 draw, 2 play rocket_scientist, 3 draw, 3 play fuel_depot, 0 draw, 0 play fuel_depot, 1 draw, 1 play fighter_ship, 2 draw, 2 attack spy 1 general, 1 play double_agent, 3 draw, 3 attack saboteur 2 space_station, 2 pass, 0 draw, 0 play general, 1 draw, 1 play space_station, 2 draw, 2 attack assassin 0 president, 0 pass, 3 draw, 3 play fighter_ship, 0 draw, 0 play space_station, 1 draw, 1 play command_center, 2 draw, 2 discard rocket_scientist, 3 take, 0 draw, 0 play shuttle, 1 draw, 1 imitate shuttle, 2 draw, 2 play fighter_ship, 3 draw, 3 imitate space_station, 0 draw, 0 fetch president, 0 play president, 1 draw, 1 attack spy 0 shuttle, 0 pass, 1 play nuclear_strike, 2 draw, 2 play force_field, 3 draw, 3 play force_field, 0 draw, 0 attack assassin 3 rocket_scientist, 3 play secret_service, 1 draw, 1 attack saboteur 3 command_center, 3 fetch engineer, 3 play engineer, 2 draw, 2 play shuttle, 3 draw, 3 play general, 1 draw, 1 attack saboteur 2 shuttle, 2 pass, 2 draw, 2 attack assassin 1 president, 1 pass, 3 draw, 3 attack spy 2 fighter_pilot, 2 play double_agent, 1 draw, 1 play president, 1 pass, 2 draw, 2 discard fighter_pilot, 3 take, 3 play nuclear_strike, 1 draw, 1 attack assassin 2 rocket_scientist, 2 play secret_service, 2 draw, 2 play force_field, 3 draw, 3 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play fighter_pilot, 1 pass, 2 draw, 2 play space_station, 3 draw, 3 discard fuel_depot, 1 draw, 1 discard space_station, 2 draw, 2 fetch fuel_depot, 2 play fuel_depot, 3 draw, 3 discard president, 1 draw, 1 attack assassin 2 rocket_scientist, 2 play secret_service, 2 draw, 2 attack spy 3 president, 3 play double_agent, 3 draw, 3 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 discard command_center, 2 draw, 2 discard engineer, 3 draw, 3 attack assassin 1 pilot, 1 fetch secret_service, 1 play secret_service, 1 draw, 1 attack saboteur 3 space_station, 3 pass, 2 draw, 2 discard fuel_depot, 3 draw, 3 attack spy 1 command_center, 1 play double_agent, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 discard force_field, 3 draw, 3 attack saboteur 2 fighter_ship, 2 play engineer, 1 draw, 1 discard pilot, 2 take, 3 draw, 3 discard pilot, 1 draw, 1 discard general, 2 take, 3 draw, 3 attack assassin 1 pilot, 1 play secret_service, 1 draw, 1 discard shuttle, 2 take, 3 draw, 3 discard shuttle, 1 draw, 1 discard double_agent, 2 draw, 2 discard general, 3 draw, 3 play space_station, 3 play nuclear_strike, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 play force_field, 3 draw, 3 attack saboteur 2 fighter_ship, 2 pass, 1 draw, 1 discard command_center, 2 draw, 2 attack assassin 3 rocket_scientist, 3 play secret_service, 3 draw, 3 discard president, 1 draw, 1 discard force_field, 2 draw, 2 attack saboteur 3 fuel_depot, 3 play engineer, 3 draw, 3 attack assassin 1 president, 1 pass, 1 draw, 1 attack spy 3 president, 3 play double_agent, 2 draw, 2 discard fighter_pilot, 3 draw, 3 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 attack spy 2 command_center, 2 pass, 1 pass, 2 draw, 2 play rocket_scientist, 3 draw, 3 discard rocket_scientist, 1 draw, 1 attack saboteur 2 space_station, 2 pass, 2 draw, 2 play space_station, 3 draw, 3 discard fuel_depot, 1 draw, 1 discard command_center, 2 take, 3 draw, 3 discard fighter_ship, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 attack assassin 3 rocket_scientist, 3 play secret_service, 3 draw, 3 discard force_field, 1 draw, 1 discard general, 3 draw, 3 attack assassin 1 president, 1 play secret_service, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 3 draw, 3 discard president, 1 draw, 1 discard double_agent, 3 draw, 3 discard command_center, 1 draw, 1 discard command_center, 3 draw, 3 discard president, 1 draw, 1 discard secret_service, 3 draw, 3 discard engineer, 1 draw, 1 discard fighter_pilot, 3 draw, 3 discard fuel_depot, 1 draw, 1 discard fighter_pilot, 3 draw, 3 fetch nuclear_strike, 3 play nuclear_strike, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 3 draw, 3 play nuclear_strike, 1 draw, 1 discard fuel_depot, 3 draw, 3 discard fighter_ship, 1 draw, 1 discard rocket_scientist, 3 draw, 3 play nuclear_strike, 1 draw, 1 discard force_field, 3 draw, 3 attack saboteur 1 fighter_ship, 1 play engineer, 1 draw, 1 attack assassin 3 pilot, 3 play secret_service, 3 draw, 3 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 attack assassin 3 fighter_pilot, 3 play secret_service, 3 draw, 3 discard pilot, 1 draw, 1 attack saboteur 3 fuel_depot, 3 play engineer, 3 draw, 3 discard space_station, 1 draw, 1 attack assassin 3 general, 3 pass, 3 draw, 3 play general, 3 pass, 1 draw, 1 play nuclear_strike, 3 draw, 3 discard shuttle, 1 draw, 1 discard fighter_ship, 3 draw, 3 attack assassin 1 fighter_pilot, 1 play secret_service, 1 draw, 1 discard president, 3 draw, 3 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 attack spy 3 fighter_ship, 3 pass, 1 pass, 3 draw, 3 imitate fighter_ship, 3 pass, 1 draw, 1 discard space_station, 3 draw, 3 discard rocket_scientist, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 3 draw, 3 discard shuttle, 1 draw, 1 attack assassin 3 pilot, 3 pass, 3 draw, 3 play pilot, 3 pass, 1 draw, 1 discard general, 3 draw, 3 discard space_station, 1 draw, 1 attack saboteur 3 command_center, 3 pass, 3 draw, 3 attack spy 1 fighter_ship, 1 play double_agent, 1 draw, 1 discard president, 3 draw, 3 attack spy 1 command_center, 1 play double_agent, 1 draw, 1 play nuclear_strike, 3 draw, 3 fetch command_center, 3 play command_center, 3 pass, 1 draw, 1 play nuclear_strike, 3 draw, 3 discard president, 1 draw, 1 attack assassin 3 general, 3 pass, 3 draw, 3 play fighter_ship, 3 pass, 1 draw, 1 play nuclear_strike, 3 draw, 3 discard force_field, 1 draw, 1 attack saboteur 3 fighter_ship, 3 play engineer, 3 draw, 3 play nuclear_strike, 1 draw, 1 discard shuttle, 3 draw, 3 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 discard general, 3 draw, 3 discard command_center, 1 draw, 1 discard fighter_ship, 3 draw, 3 discard rocket_scientist, 1 draw, 1 discard fighter_pilot, 3 draw, 3 discard fighter_pilot, 1 draw, 1 fetch fuel_depot, 1 play fuel_depot, 1 pass, 3 draw, 3 discard fighter_ship, 1 draw, 1 attack assassin 3 general, 3 pass, 3 draw, 3 attack spy 1 president, 1 play double_agent, 1 draw, 1 discard command_center, 3 draw, 3 attack spy 1 president, 1 pass, 3 pass, 1 draw, 1 play president, 1 pass, 3 draw, 3 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 discard rocket_scientist, 3 draw, 3 fetch nuclear_strike, 3 play nuclear_strike, 1 draw, 1 play force_field, 3 draw, 3 discard fuel_depot, 1 draw, 1 attack assassin 3 general, 3 play secret_service, 3 draw, 3 discard pilot, 1 draw, 1 discard president, 3 draw, 3 discard pilot, 1 draw, 1 attack spy 3 shuttle, 3 pass, 1 pass, 3 draw, 3 play shuttle, 3 pass, 1 draw, 1 discard fuel_depot, 3 draw, 3 discard force_field, 1 draw, 1 play nuclear_strike, 3 draw, 3 fetch nuclear_strike, 3 play nuclear_strike, 1 draw, 1 discard space_station, 3 draw, 3 discard fighter_pilot, 1 draw, 1 discard general, 3 draw, 3 discard rocket_scientist, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 3 draw, 3 discard general, 1 draw, 1 discard command_center, 3 draw, 3 attack saboteur 1 fighter_ship, 1 pass, 1 draw
  grade: 1
  rules_version: 1
  moves:
  - play: attack spy 3 general
    wins: 0.67
  - play: attack spy 3 fighter_ship
    wins: 0.499
  - play: discard shuttle
    wins: 0.545
  - play: discard double_agent
    wins: 0.539
  - play: discard secret_service
    wins: 0.537
  - play: discard spy
    wins: 0.231
  slack: 0.025
  line: []
- id: 1d8e8f0ade
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Mira
      kind: mira
    - name: Player 3
      kind: human
    - name: Altair
      kind: altair
    seed: 16
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard assassin, 1 draw, 1 discard saboteur, 2 draw, 2 play space_station, 3 draw, 3 play president, 0 draw, 0 discard command_center, 1 draw, 1 play pilot, 2 take, 3 draw, 3 play command_center, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard pilot, 2 draw, 2 discard rocket_scientist, 3 take, 0 take, 1 draw, 1 play rocket_scientist, 2 draw, 2 discard space_station, 3 take, 0 draw, 0 imitate general, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 2 draw, 2 play president, 3 draw, 3 play general, 0 draw, 0 attack saboteur 2 space_station, 2 play engineer, 1 draw, 1 attack spy 0 general, 0 play double_agent, 2 draw, 2 play fighter_ship, 3 draw, 3 play fighter_pilot, 0 draw, 0 play command_center, 1 draw, 1 attack assassin 3 rocket_scientist, 3 play secret_service, 2 draw, 2 play rocket_scientist, 3 draw, 3 discard space_station, 0 take, 1 draw, 1 discard rocket_scientist, 2 draw, 2 play shuttle, 3 draw, 3 attack spy 0 general, 0 pass, 3 imitate pilot, 0 draw, 0 play president, 1 draw, 1 play president, 2 draw, 2 play pilot, 3 draw, 3 play pilot, 3 imitate fuel_depot, 0 draw, 0 play shuttle, 1 draw, 1 attack saboteur 3 command_center, 3 pass, 2 draw, 2 discard shuttle, 3 take, 0 draw, 0 discard engineer, 1 draw, 1 play fuel_depot, 2 draw, 2 play general, 3 draw, 3 attack spy 0 command_center, 0 pass, 0 draw, 0 attack assassin 3 president, 3 play secret_service, 1 draw, 1 play space_station, 2 draw, 2 discard shuttle, 3 draw, 3 play fighter_ship, 3 pass, 0 draw, 0 play fighter_ship, 1 draw, 1 attack saboteur 2 space_station, 2 play engineer, 2 draw, 2 discard fighter_ship, 3 draw, 3 discard fighter_pilot, 0 draw, 0 play general, 1 draw, 1 discard double_agent, 2 draw, 2 fetch fighter_pilot, 2 play fighter_pilot, 3 draw, 3 discard general, 0 draw, 0 discard engineer, 1 draw, 1 attack saboteur 2 space_station, 2 pass, 2 draw, 2 discard double_agent, 3 draw, 3 discard command_center, 0 take, 1 draw, 1 attack assassin 3 president, 3 pass, 2 draw, 2 attack spy 0 space_station, 0 pass, 3 draw, 3 attack spy 0 president, 0 pass, 3 pass, 0 draw, 0 discard fighter_pilot, 1 draw, 1 play shuttle, 2 draw, 2 discard secret_service, 3 draw, 3 discard fuel_depot, 0 draw, 0 play fuel_depot, 1 draw, 1 attack assassin 2 pilot, 2 pass, 2 draw, 2 attack saboteur 3 fuel_depot, 3 play engineer, 3 draw, 3 discard fighter_ship, 0 draw, 0 attack saboteur 2 shuttle, 2 play engineer, 1 draw, 1 discard fuel_depot, 2 take, 3 draw, 3 discard spy, 0 draw, 0 attack assassin 2 rocket_scientist, 2 play secret_service, 1 draw, 1 attack saboteur 2 space_station, 2 fetch engineer, 2 play engineer, 2 draw, 2 attack assassin 3 president, 3 play secret_service, 3 draw, 3 discard fighter_ship, 0 draw, 0 imitate rocket_scientist, 1 take, 2 draw, 2 discard command_center, 3 draw, 3 discard saboteur, 0 draw, 0 play rocket_scientist, 0 imitate space_station, 1 draw, 1 attack spy 0 space_station, 0 play double_agent, 2 draw, 2 discard president, 3 draw, 3 attack assassin 2 rocket_scientist, 2 pass, 0 draw, 0 play space_station, 0 play nuclear_strike, 1 draw, 1 discard double_agent, 2 draw, 2 play force_field, 3 draw, 3 discard saboteur, 0 draw, 0 discard fighter_pilot, 2 draw, 2 attack saboteur 3 fuel_depot, 3 pass, 3 draw, 3 attack assassin 2 president, 2 pass, 0 draw, 0 discard general, 2 draw, 2 play pilot, 3 draw, 3 attack spy 0 president, 0 pass, 3 pass, 0 draw, 0 attack saboteur 3 fuel_depot, 3 pass, 2 draw, 2 imitate president, 3 draw, 3 attack spy 0 fuel_depot, 0 play double_agent, 0 draw, 0 attack spy 2 president, 2 play double_agent, 2 draw
  grade: 1
  rules_version: 1
  moves:
  - play: play rocket_scientist
    wins: 0.488
  - play: attack saboteur 3 command_center
    wins: 0.365
  - play: attack saboteur 3 space_station
    wins: 0.365
  - play: attack saboteur 3 shuttle
    wins: 0.365
  - play: attack saboteur 3 fighter_ship
    wins: 0.365
  - play: attack saboteur 0 command_center
    wins: 0.34
  - play: attack saboteur 0 space_station
    wins: 0.34
  - play: attack saboteur 0 shuttle
    wins: 0.34
  - play: attack saboteur 0 fighter_ship
    wins: 0.34
  - play: attack saboteur 0 fuel_depot
    wins: 0.329
  - play: discard saboteur
    wins: 0.342
  - play: discard fuel_depot
    wins: 0.303
  - play: fetch spy, attack spy 0 rocket_scientist
    wins: 0.252
  - play: fetch spy, attack spy 3 president
    wins: 0.3
  - play: discard engineer
    wins: 0.319
  - play: fetch spy, attack spy 3 rocket_scientist
    wins: 0.267
  - play: discard nuclear_strike
    wins: 0.241
  - play: discard rocket_scientist
    wins: 0.261
  - play: fetch saboteur, attack saboteur 3 command_center
    wins: 0.197
  - play: fetch saboteur, attack saboteur 3 space_station
    wins: 0.197
  - play: fetch saboteur, attack saboteur 3 shuttle
    wins: 0.197
  - play: fetch saboteur, attack saboteur 3 fighter_ship
    wins: 0.197
  - play: fetch saboteur, attack saboteur 0 command_center
    wins: 0.158
  - play: fetch saboteur, attack saboteur 0 space_station
    wins: 0.158
  - play: fetch saboteur, attack saboteur 0 shuttle
    wins: 0.158
  - play: fetch saboteur, attack saboteur 0 fighter_ship
    wins: 0.158
  - play: fetch saboteur, attack saboteur 0 fuel_depot
    wins: 0.153
  - play: discard targeting_system
    wins: 0.18
  slack: 0.025
  line: []
- id: b256c5bc43
  setup:
    players:
    - name: Orion
      kind: orion
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    - name: Mira
      kind: mira
    seed: 188
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play pilot, 1 draw, 1 play rocket_scientist, 2 draw, 2 discard space_station, 3 draw, 3 discard general, 0 take, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 2 draw, 2 discard saboteur, 3 draw, 3 play general, 0 draw, 0 play fuel_depot, 1 draw, 1 discard rocket_scientist, 2 draw, 2 play space_station, 3 take, 0 draw, 0 play fighter_pilot, 1 draw, 1 play space_station, 2 draw, 2 play fuel_depot, 3 draw, 3 play fighter_pilot, 0 draw, 0 imitate fighter_ship, 1 draw, 1 play command_center, 2 draw, 2 play shuttle, 3 draw, 3 attack spy 0 fighter_ship, 0 pass, 3 imitate president, 0 draw, 0 fetch space_station, 0 play space_station, 1 draw, 1 play shuttle, 2 draw, 2 play president, 3 draw, 3 attack spy 0 space_station, 0 pass, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 play president, 2 draw, 2 discard fuel_depot, 3 take, 0 draw, 0 play fighter_ship, 1 draw, 1 discard secret_service, 2 draw, 2 attack spy 3 president, 3 pass, 2 imitate rocket_scientist, 3 draw, 3 play shuttle, 0 draw, 0 fetch shuttle, 0 play shuttle, 1 draw, 1 discard double_agent, 2 draw, 2 play fighter_pilot, 3 draw, 3 attack assassin 0 general, 0 pass, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 discard command_center, 2 take, 3 draw, 3 attack assassin 2 rocket_scientist, 2 pass, 0 draw, 0 play president, 1 draw, 1 play fighter_pilot, 2 draw, 2 play general, 3 draw, 3 play president, 0 draw, 0 imitate rocket_scientist, 1 draw, 1 discard rocket_scientist, 2 take, 3 draw, 3 attack spy 0 rocket_scientist, 0 play double_agent, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fuel_depot, 2 draw, 2 discard rocket_scientist, 3 draw, 3 play pilot, 0 take, 0 imitate command_center, 1 draw, 1 play fighter_ship, 2 draw, 2 attack saboteur 3 space_station, 3 play engineer, 3 draw, 3 play command_center, 0 draw, 0 discard fighter_ship, 1 draw, 1 play shuttle, 2 take, 3 draw, 3 discard general, 0 take, 1 draw, 1 discard fighter_ship, 2 draw, 2 attack assassin 0 president, 0 play secret_service, 3 draw, 3 attack spy 0 command_center, 0 pass, 3 play nuclear_strike, 0 draw, 0 attack assassin 2 rocket_scientist, 2 pass, 1 draw, 1 play force_field, 2 draw, 2 play force_field, 3 draw, 3 discard command_center, 1 draw, 1 attack spy 3 fighter_ship, 3 play double_agent, 2 draw, 2 imitate rocket_scientist, 3 draw, 3 attack saboteur 2 fighter_ship, 2 play engineer, 1 draw, 1 attack assassin 2 rocket_scientist, 2 fetch secret_service, 2 play secret_service, 2 draw, 2 attack spy 3 fighter_ship, 3 pass, 2 play nuclear_strike, 3 draw, 3 discard engineer, 1 draw, 1 fetch force_field, 1 play force_field, 2 draw, 2 discard double_agent, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play pilot, 2 draw, 2 attack saboteur 1 space_station, 1 pass, 1 draw, 1 discard nuclear_strike, 2 draw, 2 discard president, 1 draw, 1 fetch blob, 1 imitate fuel_depot, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard nuclear_strike, 2 draw, 2 discard spy, 1 draw, 1 discard shuttle, 2 draw, 2 discard engineer, 1 draw, 1 discard secret_service, 2 draw, 2 discard spy, 1 draw, 1 discard rocket_scientist, 2 take, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 discard command_center, 1 take, 2 draw, 2 discard secret_service, 1 draw, 1 play fuel_depot, 1 imitate general, 2 draw, 2 attack assassin 1 general, 1 play secret_service, 1 draw, 1 discard president, 2 draw, 2 play nuclear_strike, 1 draw
  grade: 2
  rules_version: 1
  moves:
  - play: play force_field
    wins: 0.561
  - play: fetch space_station, play space_station
    wins: 0.488
  - play: fetch force_field, play force_field
    wins: 0.482
  - play: discard double_agent
    wins: 0.025
  - play: discard force_field
    wins: 0.025
  - play: discard engineer
    wins: 0.025
  - play: discard targeting_system
    wins: 0.025
  - play: discard pilot
    wins: 0.025
  slack: 0.025
  line: []
- id: 4c349899e9
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Orion
      kind: orion
    - name: Player 3
      kind: human
    seed: 79
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play fighter_ship, 1 draw, 1 play space_station, 2 draw, 2 play fighter_pilot, 0 draw, 0 play president, 1 draw, 1 play shuttle, 2 draw, 2 play president, 0 draw, 0 play command_center, 1 draw, 1 play fighter_ship, 2 draw, 2 play fuel_depot, 0 draw, 0 imitate space_station, 1 draw, 1 play fighter_pilot, 2 draw, 2 attack spy 0 space_station, 0 play double_agent, 0 draw, 0 play fighter_pilot, 1 draw, 1 play rocket_scientist, 2 draw, 2 discard fuel_depot, 0 take, 1 draw, 1 play general, 2 draw, 2 attack spy 0 space_station, 0 play double_agent, 0 draw, 0 attack spy 1 shuttle, 1 pass, 1 draw, 1 discard general, 2 draw, 2 discard fighter_pilot, 0 draw, 0 play pilot, 1 draw, 1 discard general, 2 take, 0 draw, 0 play general, 1 draw, 1 discard engineer, 2 draw, 2 play space_station, 0 draw, 0 play space_station, 0 play nuclear_strike, 1 draw, 1 discard engineer, 2 draw, 2 play force_field, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 attack saboteur 2 space_station, 2 play engineer, 2 draw, 2 imitate pilot, 0 draw, 0 attack saboteur 2 fuel_depot, 2 play engineer, 2 draw, 2 fetch spy, 2 attack spy 0 rocket_scientist, 0 pass, 2 imitate command_center, 0 draw, 0 play rocket_scientist, 0 pass, 2 draw
  grade: 2
  rules_version: 1
  moves:
  - play: attack assassin 0 general
    wins: 0.632
  - play: play command_center
    wins: 0.234
  - play: attack assassin 0 fighter_pilot
    wins: 0.632
  - play: attack assassin 0 president
    wins: 0.488
  - play: attack assassin 0 rocket_scientist
    wins: 0.522
  - play: attack assassin 0 pilot
    wins: 0.519
  - play: discard assassin
    wins: 0.21
  - play: play fighter_ship
    wins: 0.222
  - play: discard command_center
    wins: 0.159
  - play: discard secret_service
    wins: 0.211
  - play: discard fighter_ship
    wins: 0.216
  - play: discard double_agent
    wins: 0.204
  slack: 0.025
  line: []
- id: 937fcaca01
  setup:
    players:
    - name: Altair
      kind: altair
    - name: Player 2
      kind: human
    - name: Nova
      kind: nova
    seed: 187
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play space_station, 1 draw, 1 discard fighter_pilot, 2 draw, 2 play general, 0 take, 1 draw, 1 discard fighter_ship, 2 draw, 2 attack assassin 0 fighter_pilot, 0 pass, 0 draw, 0 play pilot, 1 draw, 1 play fighter_ship, 2 draw, 2 play rocket_scientist, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fighter_pilot, 2 draw, 2 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 play president, 1 draw, 1 play rocket_scientist, 2 draw, 2 attack saboteur 1 fighter_ship, 1 play engineer, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 discard fighter_pilot, 2 take, 0 draw, 0 play command_center, 1 draw, 1 discard secret_service, 2 draw, 2 play fighter_ship, 0 draw, 0 discard pilot, 1 take, 2 draw, 2 play shuttle, 0 draw, 0 discard double_agent, 1 draw, 1 attack spy 2 fighter_ship, 2 pass, 2 draw, 2 imitate president, 0 draw, 0 play shuttle, 1 draw, 1 attack spy 2 president, 2 pass, 1 imitate shuttle, 2 draw, 2 attack saboteur 1 shuttle, 1 pass, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 play general, 2 draw, 2 discard fuel_depot, 0 take, 1 draw, 1 play president, 2 draw, 2 play fuel_depot, 0 draw, 0 discard shuttle, 1 take, 2 draw, 2 discard nuclear_strike, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play command_center, 2 draw, 2 play space_station, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play space_station, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard space_station, 1 draw, 1 imitate fuel_depot, 2 draw, 2 discard secret_service, 0 draw, 0 attack spy 1 fuel_depot, 1 play double_agent, 1 draw, 1 play fighter_ship, 1 pass, 2 draw, 2 play pilot, 0 draw, 0 discard engineer, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 play force_field, 1 draw, 1 discard pilot, 2 draw, 2 play command_center, 0 draw, 0 discard shuttle, 1 draw, 1 discard rocket_scientist, 2 draw, 2 play president, 0 draw, 0 play general, 1 draw, 1 discard fighter_pilot, 2 draw, 2 play fighter_ship, 2 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 discard saboteur, 2 draw, 2 attack assassin 1 rocket_scientist, 1 pass, 0 draw, 0 attack spy 1 fuel_depot, 1 play double_agent, 1 draw, 1 discard president, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 0 draw, 0 fetch force_field, 0 play force_field, 1 draw, 1 play fuel_depot, 1 pass, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 0 draw, 0 attack spy 1 rocket_scientist, 1 pass, 0 imitate fighter_pilot, 1 draw, 1 attack assassin 2 general, 2 play secret_service, 2 draw, 2 play nuclear_strike, 0 draw, 0 discard nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 attack saboteur 1 fighter_ship
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.515
  - play: fetch engineer, play engineer
    wins: 0.435
  slack: 0.025
  line: []
- id: c4ff7a5fab
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 138
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play fighter_pilot, 1 draw, 1 play shuttle, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fighter_ship, 0 draw, 0 play command_center, 1 draw, 1 play space_station, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 play general, 0 draw, 0 discard fighter_pilot, 1 take, 0 draw, 0 play shuttle, 1 draw, 1 attack assassin 0 fighter_pilot, 0 play secret_service, 0 draw, 0 play general, 1 draw, 1 attack spy 0 rocket_scientist, 0 pass, 0 draw, 0 play fighter_ship, 1 draw, 1 discard shuttle, 0 draw, 0 attack spy 1 rocket_scientist, 1 pass, 1 draw, 1 discard shuttle, 0 draw, 0 play president, 1 draw, 1 discard engineer, 0 draw, 0 play pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 imitate space_station, 1 draw, 1 fetch spy, 1 attack spy 0 space_station, 0 pass, 1 imitate president, 0 draw, 0 discard secret_service, 1 draw, 1 play fuel_depot, 0 draw, 0 discard engineer, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 0 draw, 0 discard fighter_ship, 1 draw, 1 play command_center, 0 draw, 0 play fuel_depot, 1 draw, 1 discard nuclear_strike, 0 draw, 0 fetch space_station, 0 play space_station, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard president, 1 draw, 1 discard engineer, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 discard space_station, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard command_center, 0 draw, 0 discard rocket_scientist, 1 draw, 1 attack assassin 0 rocket_scientist, 0 play secret_service, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 attack saboteur 0 shuttle, 0 pass, 0 draw, 0 discard force_field, 1 draw, 1 attack spy 0 rocket_scientist, 0 play double_agent, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw, 1 play space_station, 0 draw, 0 discard command_center, 1 draw, 1 discard pilot, 0 draw, 0 discard fuel_depot, 1 draw, 1 fetch blob, 1 imitate shuttle, 0 draw, 0 discard general, 1 draw, 1 discard fighter_pilot, 0 draw, 0 imitate shuttle, 0 pass, 1 draw, 1 discard space_station, 0 draw, 0 discard general, 1 draw, 1 discard double_agent, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard double_agent, 0 draw, 0 discard spy, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 0 draw
  grade: 2
  rules_version: 1
  moves:
  - play: discard pilot
    wins: 0.544
  - play: fetch rocket_scientist, play rocket_scientist
    wins: 0.46
  - play: discard president
    wins: 0.544
  - play: discard double_agent
    wins: 0.46
  - play: fetch assassin, attack assassin 1 general
    wins: 0.482
  - play: fetch assassin, attack assassin 1 fighter_pilot
    wins: 0.482
  - play: discard targeting_system
    wins: 0.399
  - play: fetch spy, attack spy 1 shuttle
    wins: 0.415
  slack: 0.025
  line: []
- id: 3cf3cec03c
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    seed: 57
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play command_center, 1 draw, 1 play fuel_depot, 0 draw, 0 play shuttle, 1 draw, 1 play rocket_scientist, 0 draw, 0 play fighter_ship, 1 draw, 1 play fighter_pilot, 0 draw, 0 play president, 1 draw, 1 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 imitate rocket_scientist, 1 draw, 1 attack spy 0 rocket_scientist, 0 pass, 1 imitate president, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 play space_station, 0 draw, 0 play pilot, 1 draw, 1 discard rocket_scientist, 0 take, 1 draw, 1 play pilot, 0 draw, 0 discard shuttle, 1 take, 0 draw, 0 imitate space_station, 1 draw, 1 play command_center, 0 draw, 0 play fuel_depot, 1 draw, 1 play general, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack saboteur 0 space_station, 0 fetch engineer, 0 play engineer, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard fuel_depot, 0 draw, 0 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 discard pilot, 1 draw, 1 attack assassin 0 pilot, 0 pass, 0 draw, 0 discard president, 1 take, 1 imitate fuel_depot, 0 draw
  grade: 2
  rules_version: 1
  moves:
  - play: discard nuclear_strike
    wins: 0.492
  - play: discard force_field
    wins: 0.366
  - play: discard double_agent
    wins: 0.421
  slack: 0.025
  line: []
- id: 3785b2c14e
  setup:
    players:
    - name: Altair
      kind: altair
    - name: Player 2
      kind: human
    seed: 157
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play general, 1 draw, 1 play command_center, 0 draw, 0 play fighter_pilot, 1 draw, 1 play space_station, 0 draw, 0 play space_station, 1 draw, 1 play shuttle, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fuel_depot, 0 draw, 0 attack spy 1 fuel_depot, 1 play double_agent, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw, 0 play space_station, 1 draw, 1 discard fuel_depot, 0 take, 1 draw, 1 play general, 0 draw, 0 attack spy 1 shuttle, 1 play double_agent, 1 draw, 1 play pilot, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 imitate rocket_scientist, 0 draw, 0 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 discard pilot, 0 take, 1 draw, 1 discard general, 0 draw, 0 attack assassin 1 pilot, 1 pass, 1 draw, 1 play fighter_ship, 0 draw, 0 play command_center, 1 draw, 1 play pilot, 0 draw, 0 discard force_field, 1 draw, 1 play president, 0 draw, 0 discard force_field, 1 draw, 1 attack spy 0 command_center, 0 play double_agent, 0 draw, 0 attack spy 1 shuttle, 1 play double_agent, 1 draw, 1 play fighter_pilot, 0 draw, 0 fetch blob, 0 imitate shuttle, 1 draw, 1 fetch spy, 1 attack spy 0 shuttle, 0 pass, 1 imitate rocket_scientist, 0 draw, 0 play fighter_ship, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 imitate president, 1 draw, 1 play rocket_scientist, 1 pass, 0 draw, 0 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 discard fuel_depot, 0 draw, 0 play president, 0 play nuclear_strike, 1 draw, 1 discard secret_service, 0 draw, 0 play nuclear_strike, 1 draw, 1 discard secret_service, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 1 draw, 1 discard fuel_depot, 0 draw, 0 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 discard pilot, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard shuttle, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard president, 0 draw, 0 discard president, 1 draw, 1 discard fighter_pilot, 0 draw, 0 play nuclear_strike, 1 draw, 1 discard command_center, 0 draw, 0 discard general, 1 draw, 1 discard shuttle, 0 draw, 0 discard command_center, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard space_station, 1 draw, 1 discard shuttle, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw, 1 attack spy 0 shuttle, 0 play double_agent, 0 draw, 0 discard space_station, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard pilot, 0 draw, 0 discard force_field, 1 draw, 1 fetch spy, 1 attack spy 0 shuttle, 0 play double_agent, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 discard shuttle, 0 draw, 0 discard force_field, 1 draw
  grade: 2
  rules_version: 1
  moves:
  - play: attack spy 0 shuttle
    wins: 0.626
  - play: attack spy 0 fighter_ship
    wins: 0.512
  - play: attack spy 0 president
    wins: 0.512
  - play: attack spy 0 command_center
    wins: 0.512
  - play: discard rocket_scientist
    wins: 0.481
  - play: discard saboteur
    wins: 0.483
  - play: discard nuclear_strike
    wins: 0.432
  - play: attack saboteur 0 space_station
    wins: 0.365
  - play: attack saboteur 0 fuel_depot
    wins: 0.365
  - play: attack saboteur 0 shuttle
    wins: 0.365
  - play: attack saboteur 0 fighter_ship
    wins: 0.365
  - play: attack saboteur 0 command_center
    wins: 0.365
  - play: discard spy
    wins: 0.374
  - play: discard double_agent
    wins: 0.437
  slack: 0.025
  line: []
- id: d4e6a63190
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Vega
      kind: vega
    seed: 7
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play space_station, 1 draw, 1 play general, 2 draw, 2 discard shuttle, 0 take, 1 draw, 1 play pilot, 2 draw, 2 play shuttle, 0 draw, 0 attack spy 1 general, 1 pass, 1 draw, 1 play president, 2 draw, 2 play space_station, 0 draw, 0 play president, 1 draw, 1 play fighter_ship, 2 draw, 2 play general, 0 draw, 0 play command_center, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 2 draw, 2 play pilot, 0 draw, 0 attack spy 1 pilot, 1 pass, 1 draw, 1 play fighter_pilot, 2 draw, 2 imitate command_center, 0 draw, 0 attack spy 1 fighter_pilot, 1 pass, 1 draw, 1 play pilot, 2 draw, 2 play rocket_scientist, 0 draw, 0 discard fighter_pilot, 1 take, 2 draw, 2 play fuel_depot, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 play fighter_ship, 0 draw, 0 play rocket_scientist, 1 draw, 1 play rocket_scientist, 2 draw, 2 play fighter_pilot, 0 draw, 0 attack saboteur 2 fighter_ship, 2 pass, 1 draw, 1 attack saboteur 2 space_station, 2 pass, 2 draw, 2 play fighter_ship, 0 draw, 0 play fuel_depot, 1 draw, 1 play shuttle, 2 draw, 2 play president, 0 draw, 0 fetch fighter_ship, 0 play fighter_ship, 0 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 play force_field, 0 draw, 0 discard president, 1 draw, 1 attack assassin 2 president, 2 play secret_service, 2 draw, 2 play space_station, 2 play nuclear_strike, 0 draw, 0 discard fuel_depot, 1 take, 2 draw, 2 discard fighter_pilot, 0 draw, 0 discard double_agent, 2 draw, 2 discard fighter_ship, 0 draw, 0 discard double_agent, 2 draw, 2 attack assassin 0 president, 0 pass, 0 draw, 0 attack spy 2 command_center, 2 play double_agent, 2 draw, 2 discard space_station, 0 draw, 0 discard fuel_depot, 2 draw, 2 discard rocket_scientist, 0 draw, 0 discard command_center, 2 draw, 2 discard saboteur, 0 draw, 0 discard general, 2 draw, 2 discard general, 0 draw, 0 fetch spy, 0 attack spy 2 command_center, 2 fetch double_agent, 2 play double_agent, 2 draw, 2 discard saboteur, 0 draw, 0 discard shuttle, 2 draw, 2 discard secret_service, 0 draw, 0 discard double_agent, 2 draw, 2 discard general, 0 draw, 0 play president, 0 pass, 2 draw, 2 discard nuclear_strike, 0 draw, 0 discard engineer, 2 draw, 2 discard rocket_scientist, 0 draw, 0 discard saboteur, 2 draw, 2 discard spy, 0 draw, 0 discard fighter_pilot, 2 draw, 2 discard assassin, 0 draw, 0 discard saboteur, 2 draw, 2 discard secret_service, 0 draw, 0 attack assassin 2 general, 2 play secret_service, 2 draw, 2 discard fighter_pilot, 0 draw, 0 discard double_agent, 2 draw, 2 attack assassin 0 fighter_pilot, 0 fetch secret_service, 0 play secret_service, 0 draw, 0 discard rocket_scientist, 2 draw, 2 discard nuclear_strike, 0 draw, 0 discard space_station, 2 draw, 2 discard president, 0 draw, 0 discard president, 2 draw, 2 discard space_station, 0 draw, 0 discard spy, 2 draw, 2 discard engineer, 0 draw, 0 play nuclear_strike, 2 draw, 2 discard pilot, 0 draw, 0 discard fighter_ship, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard pilot, 2 draw, 2 play nuclear_strike, 0 draw, 0 play force_field, 2 draw, 2 discard command_center, 0 draw, 0 discard shuttle, 2 draw, 2 discard fighter_ship, 0 draw, 0 attack saboteur 2 command_center, 2 play engineer, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard force_field, 2 draw, 2 discard general, 0 draw, 0 discard command_center, 2 draw, 2 discard spy, 0 draw, 0 attack assassin 2 president, 2 pass, 2 draw, 2 play command_center, 2 pass, 0 draw, 0 discard spy, 2 draw, 2 discard command_center, 0 draw, 0 discard command_center, 2 draw, 2 discard fighter_ship, 0 draw, 0 attack saboteur 2 command_center, 2 pass, 2 draw, 2 imitate command_center, 2 pass, 0 draw, 0 discard space_station, 2 draw, 2 discard pilot, 0 draw, 0 discard fighter_pilot, 2 draw, 2 discard rocket_scientist, 0 draw, 0 fetch saboteur, 0 attack saboteur 2 command_center, 2 pass, 2 draw, 2 fetch blob, 2 imitate command_center, 2 pass, 0 draw, 0 discard fuel_depot, 2 draw, 2 discard fighter_pilot, 0 draw, 0 play nuclear_strike, 2 draw, 2 discard assassin, 0 draw, 0 discard president, 2 draw, 2 discard spy, 0 draw, 0 discard double_agent, 2 draw, 2 discard general, 0 draw, 0 discard space_station, 2 draw, 2 discard force_field, 0 draw, 0 discard spy, 2 draw, 2 discard engineer, 0 draw, 0 discard double_agent, 2 draw, 2 discard rocket_scientist, 0 draw, 0 attack saboteur 2 command_center, 2 play engineer, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard president, 2 draw, 2 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard shuttle, 2 draw, 2 discard double_agent, 0 draw, 0 discard nuclear_strike, 2 draw, 2 discard fighter_ship, 0 draw, 0 discard secret_service, 2 draw, 2 discard pilot, 0 draw, 0 attack assassin 2 president, 2 play secret_service, 2 draw, 2 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard assassin, 2 draw, 2 fetch saboteur, 2 attack saboteur 0 shuttle, 0 pass, 0 draw, 0 attack spy 2 president, 2 play double_agent, 2 draw, 2 discard general, 0 draw, 0 discard fuel_depot, 2 draw, 2 discard rocket_scientist, 0 draw, 0 attack saboteur 2 command_center, 2 play engineer, 2 draw, 2 discard president, 0 draw, 0 discard command_center, 2 draw, 2 discard fighter_ship, 0 draw, 0 attack spy 2 command_center, 2 play double_agent, 2 draw, 2 discard rocket_scientist, 0 draw, 0 discard fighter_pilot, 2 draw, 2 discard spy, 0 draw
  grade: 2
  rules_version: 1
  moves:
  - play: fetch spy, attack spy 2 president
    wins: 0.736
  - play: discard force_field
    wins: 0.152
  - play: fetch spy, attack spy 2 command_center
    wins: 0.736
  - play: discard secret_service
    wins: 0.436
  - play: discard nuclear_strike
    wins: 0.307
  - play: fetch spy, attack spy 2 shuttle
    wins: 0.304
  - play: fetch saboteur, attack saboteur 2 command_center
    wins: 0.466
  - play: fetch saboteur, attack saboteur 2 fuel_depot
    wins: 0.446
  - play: fetch saboteur, attack saboteur 2 fighter_ship
    wins: 0.446
  - play: discard targeting_system
    wins: 0.164
  - play: fetch saboteur, attack saboteur 2 space_station
    wins: 0.304
  - play: fetch saboteur, attack saboteur 2 shuttle
    wins: 0.095
  slack: 0.025
  line: []
- id: 2da7768072
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 289
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play general, 1 draw, 1 play shuttle, 0 draw, 0 play fighter_ship, 1 draw, 1 play general, 0 draw, 0 play rocket_scientist, 1 draw, 1 attack saboteur 0 fighter_ship, 0 pass, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack spy 1 shuttle, 1 play double_agent, 1 draw, 1 play fighter_pilot, 0 draw, 0 play shuttle, 1 draw, 1 fetch fighter_ship, 1 play fighter_ship, 0 draw, 0 play fuel_depot, 1 draw, 1 discard shuttle, 0 draw, 0 play pilot, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 attack spy 0 general, 0 play double_agent, 0 draw, 0 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 play president, 0 draw, 0 play fighter_pilot, 1 draw, 1 play pilot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 play command_center, 0 draw, 0 play fighter_ship, 1 draw, 1 fetch fuel_depot, 1 play fuel_depot, 0 draw, 0 play space_station, 1 draw, 1 discard force_field, 0 draw, 0 discard shuttle, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard command_center, 0 take, 1 draw, 1 imitate general, 0 draw, 0 discard pilot, 1 draw, 1 play general, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 discard rocket_scientist, 0 draw
  grade: 2
  rules_version: 1
  moves:
  - play: attack spy 1 space_station
    wins: 0.491
  - play: attack spy 1 president
    wins: 0.315
  - play: discard nuclear_strike
    wins: 0.278
  - play: attack spy 1 fuel_depot
    wins: 0.315
  - play: discard secret_service
    wins: 0.281
  - play: discard double_agent
    wins: 0.296
  - play: discard engineer
    wins: 0.291
  - play: discard spy
    wins: 0.232
  slack: 0.025
  line: []
- id: 0e598b83b1
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Sirius
      kind: sirius
    seed: 123
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play rocket_scientist, 1 draw, 1 play shuttle, 2 draw, 2 play space_station, 0 draw, 0 play fuel_depot, 1 draw, 1 play space_station, 2 draw, 2 play fuel_depot, 0 draw, 0 play shuttle, 1 draw, 1 play fighter_pilot, 2 draw, 2 play pilot, 0 draw, 0 play command_center, 1 draw, 1 play pilot, 2 draw, 2 attack spy 0 shuttle, 0 play double_agent, 0 draw, 0 imitate pilot, 1 draw, 1 play fighter_ship, 2 draw, 2 imitate shuttle, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 discard pilot, 0 take, 0 imitate space_station, 1 draw, 1 attack spy 0 space_station, 0 fetch double_agent, 0 play double_agent, 2 draw, 2 discard double_agent, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 play space_station, 2 draw, 2 play rocket_scientist, 0 draw, 0 attack spy 1 fighter_ship, 1 pass, 1 draw, 1 play general, 2 draw, 2 play fighter_ship, 0 draw, 0 fetch space_station, 0 play space_station, 0 imitate president, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 2 draw, 2 discard space_station, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 attack saboteur 0 space_station, 0 pass, 0 draw, 0 discard rocket_scientist, 1 take, 2 draw, 2 discard engineer, 0 draw, 0 attack saboteur 2 shuttle, 2 play engineer, 1 draw, 1 play fighter_ship, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 2 draw, 2 play command_center, 0 draw, 0 play general, 1 draw, 1 play president, 2 draw, 2 play president, 0 draw, 0 discard general, 1 draw, 1 discard fighter_pilot, 2 take, 0 draw
  grade: 2
  rules_version: 1
  moves:
  - play: discard shuttle
    wins: 0.306
  - play: discard fuel_depot
    wins: 0.159
  - play: discard secret_service
    wins: 0.208
  - play: discard double_agent
    wins: 0.183
  - play: discard nuclear_strike
    wins: 0.195
  slack: 0.025
  line: []
- id: 143602dad7
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Orion
      kind: orion
    seed: 275
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard rocket_scientist, 1 take, 2 draw, 2 play space_station, 0 draw, 0 play command_center, 1 draw, 1 play fighter_ship, 2 draw, 2 play fuel_depot, 0 draw, 0 play fuel_depot, 1 draw, 1 play pilot, 2 draw, 2 play fighter_pilot, 0 draw, 0 discard engineer, 1 draw, 1 play command_center, 2 draw, 2 play shuttle, 0 draw, 0 play rocket_scientist, 1 draw, 1 imitate general, 2 draw, 2 play fighter_ship, 0 draw, 0 play general, 1 draw, 1 attack assassin 0 general, 0 pass, 2 draw, 2 play pilot, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack assassin 0 fighter_pilot, 0 pass, 2 draw, 2 fetch general, 2 play general, 0 draw, 0 attack spy 1 general, 1 play double_agent, 1 draw, 1 imitate shuttle, 2 draw, 2 attack saboteur 1 fighter_ship, 1 pass, 0 draw, 0 attack saboteur 2 fuel_depot, 2 pass, 1 draw, 1 discard pilot, 2 draw, 2 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 discard fuel_depot, 1 take, 2 draw, 2 discard space_station, 0 draw, 0 play fighter_pilot, 1 take, 2 draw, 2 discard space_station, 0 draw, 0 discard command_center, 1 draw, 1 play fighter_ship, 2 take, 0 draw, 0 discard fuel_depot, 1 draw, 1 attack saboteur 2 fighter_ship, 2 play engineer, 2 draw, 2 attack spy 0 fuel_depot, 0 pass, 0 draw, 0 play shuttle, 1 draw, 1 play general, 1 imitate president, 2 draw, 2 attack spy 1 president, 1 play double_agent, 0 draw, 0 play space_station, 1 draw, 1 discard force_field, 2 draw, 2 discard force_field, 0 draw, 0 attack spy 1 shuttle, 1 play double_agent, 1 draw, 1 play president, 1 play nuclear_strike, 2 draw, 2 play president, 0 draw, 0 play force_field, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard president, 1 draw, 1 discard pilot, 0 take, 1 draw, 1 discard fighter_ship, 0 take, 1 draw, 1 attack assassin 0 fighter_pilot
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.263
  - play: fetch secret_service, play secret_service
    wins: 0.093
  slack: 0.025
  line: []
- id: cc9c56d074
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Mira
      kind: mira
    - name: Vega
      kind: vega
    - name: Player 4
      kind: human
    seed: 156
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard saboteur, 1 draw, 1 play rocket_scientist, 2 draw, 2 play fighter_ship, 3 draw, 3 play space_station, 0 draw, 0 discard saboteur, 1 draw, 1 play fuel_depot, 2 draw, 2 play command_center, 3 draw, 3 play shuttle, 0 draw, 0 discard assassin, 1 draw, 1 play fighter_ship, 2 draw, 2 play space_station, 3 draw, 3 play general, 0 draw, 0 attack spy 1 fighter_ship, 1 pass, 1 draw, 1 play fighter_pilot, 2 draw, 2 play rocket_scientist, 3 draw, 3 play fighter_ship, 0 draw, 0 play president, 1 draw, 1 play general, 2 draw, 2 attack assassin 1 fighter_pilot, 1 play secret_service, 3 draw, 3 imitate fighter_pilot, 0 draw, 0 play pilot, 1 draw, 1 play pilot, 2 draw, 2 attack saboteur 0 fighter_ship, 0 pass, 3 draw, 3 play fighter_pilot, 3 imitate command_center, 0 draw, 0 play fighter_pilot, 1 draw, 1 play command_center, 2 draw, 2 play pilot, 3 draw, 3 play president, 0 draw, 0 discard pilot, 1 draw, 1 play president, 2 draw, 2 discard fighter_ship, 3 draw, 3 play command_center, 3 imitate fuel_depot, 0 take, 1 draw, 1 discard command_center, 2 draw, 2 discard space_station, 3 draw, 3 fetch pilot, 3 play pilot, 0 draw, 0 attack assassin 3 pilot, 3 play secret_service, 1 draw, 1 play shuttle, 2 draw, 2 play general, 3 draw, 3 attack saboteur 0 fighter_ship, 0 pass, 0 draw, 0 play shuttle, 1 draw, 1 discard fuel_depot, 2 take, 3 draw, 3 imitate rocket_scientist, 3 play nuclear_strike, 0 draw, 0 discard secret_service, 1 draw, 1 discard fuel_depot, 2 draw, 2 play force_field, 3 draw, 3 attack assassin 2 pilot, 2 fetch secret_service, 2 play secret_service, 2 draw, 2 attack spy 3 president
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.614
  - play: play double_agent
    wins: 0.519
  slack: 0.025
  line: []
- id: 1bf8e30cc2
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Vega
      kind: vega
    - name: Player 3
      kind: human
    seed: 55
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play rocket_scientist, 1 draw, 1 play space_station, 2 draw, 2 play general, 0 draw, 0 play shuttle, 1 draw, 1 play command_center, 2 draw, 2 play shuttle, 0 draw, 0 play space_station, 1 draw, 1 play fighter_ship, 2 draw, 2 play fighter_ship, 0 draw, 0 play fighter_pilot, 1 draw, 1 play shuttle, 2 draw, 2 play command_center, 0 draw, 0 play general, 1 draw, 1 play rocket_scientist, 2 draw, 2 play space_station, 0 draw, 0 play fighter_ship, 1 draw, 1 attack spy 0 general, 0 play double_agent, 2 draw, 2 play fuel_depot, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play fighter_pilot, 2 draw, 2 discard general, 0 draw, 0 attack spy 2 fuel_depot, 2 play double_agent, 1 draw, 1 play pilot, 2 draw, 2 discard fuel_depot, 0 take, 1 draw, 1 attack spy 2 general, 2 pass, 2 draw, 2 play president, 0 draw, 0 play president, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 2 draw, 2 discard space_station, 0 draw, 0 attack saboteur 2 fuel_depot, 2 play engineer, 1 draw, 1 attack assassin 0 president, 0 fetch secret_service, 0 play secret_service, 2 draw, 2 play fighter_pilot, 0 draw, 0 discard fuel_depot, 1 take, 2 draw, 2 attack saboteur 1 fuel_depot, 1 pass, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard command_center, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 2 draw, 2 attack assassin 0 president, 0 pass, 0 draw, 0 play president, 1 draw, 1 imitate president, 2 draw, 2 discard secret_service, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard pilot, 2 take, 0 draw, 0 discard force_field, 1 draw, 1 fetch fuel_depot, 1 play fuel_depot, 1 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 attack spy 2 pilot, 2 pass, 1 draw, 1 discard pilot, 2 draw, 2 discard president, 1 draw, 1 attack saboteur 2 space_station, 2 pass, 2 draw, 2 fetch spy, 2 attack spy 1 president, 1 pass, 2 imitate rocket_scientist, 1 draw, 1 imitate president, 1 pass, 2 draw, 2 discard command_center, 1 draw, 1 discard pilot, 2 draw, 2 play rocket_scientist, 2 imitate pilot, 1 draw, 1 discard shuttle, 2 draw, 2 discard fighter_pilot, 1 draw, 1 discard general, 2 take, 1 draw, 1 discard rocket_scientist, 2 draw, 2 discard fighter_pilot, 1 draw, 1 discard pilot, 2 take, 2 play nuclear_strike, 1 draw, 1 discard space_station, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard force_field, 2 draw, 2 discard double_agent, 1 draw, 1 discard pilot, 2 draw, 2 discard spy, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 discard spy, 1 draw, 1 discard president, 2 draw, 2 play nuclear_strike, 1 draw, 1 discard space_station, 2 draw, 2 discard command_center, 1 draw, 1 attack saboteur 2 command_center, 2 play engineer, 2 draw, 2 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 discard nuclear_strike, 1 draw, 1 discard fuel_depot, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 1 draw, 1 discard general, 2 draw, 2 play nuclear_strike, 1 draw, 1 play president, 1 pass, 2 draw, 2 fetch saboteur, 2 attack saboteur 1 command_center, 1 pass, 1 draw, 1 discard president, 2 draw, 2 discard shuttle, 1 draw, 1 discard general, 2 draw, 2 attack saboteur 1 space_station, 1 pass, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 discard double_agent, 1 draw, 1 discard fighter_ship, 2 draw, 2 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 attack spy 2 space_station, 2 play double_agent, 2 draw, 2 play rocket_scientist, 2 pass, 1 draw, 1 attack assassin 2 pilot, 2 play secret_service, 2 draw, 2 discard engineer, 1 draw, 1 discard force_field, 2 draw, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 discard fighter_ship, 1 draw, 1 discard rocket_scientist, 2 draw, 2 play nuclear_strike, 1 draw, 1 fetch force_field, 1 play force_field, 2 draw, 2 discard fighter_pilot, 1 draw, 1 attack saboteur 2 fighter_ship, 2 play engineer, 2 draw, 2 discard president, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 play space_station, 2 pass, 1 draw, 1 attack saboteur 2 shuttle, 2 pass, 2 draw, 2 play shuttle, 2 pass, 1 draw, 1 attack assassin 2 general, 2 pass, 2 draw, 2 play rocket_scientist, 2 pass, 1 draw, 1 attack saboteur 2 fuel_depot, 2 pass, 2 draw, 2 discard spy, 1 draw, 1 discard pilot, 2 draw, 2 discard shuttle, 1 draw, 1 attack spy 2 space_station, 2 pass, 2 draw, 2 discard assassin, 1 draw, 1 imitate command_center, 1 pass, 2 draw, 2 discard command_center, 1 draw, 1 discard pilot, 2 draw, 2 play fuel_depot, 1 draw, 1 discard general, 2 draw, 2 discard assassin, 1 draw, 1 discard fuel_depot, 2 draw, 2 discard double_agent, 1 draw, 1 discard double_agent, 2 draw, 2 attack spy 1 command_center, 1 play double_agent, 1 draw, 1 discard command_center, 2 draw, 2 discard nuclear_strike, 1 draw, 1 discard fighter_pilot, 2 draw, 2 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 play space_station, 2 pass, 1 draw, 1 discard general, 2 draw, 2 discard space_station, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard space_station, 1 draw, 1 attack assassin 2 president, 2 pass, 2 draw, 2 discard assassin, 1 draw, 1 discard general, 2 take, 2 play nuclear_strike, 1 draw, 1 discard president, 2 draw, 2 play nuclear_strike, 1 draw, 1 discard general, 2 draw, 2 discard rocket_scientist, 1 draw, 1 attack saboteur 2 space_station, 2 play engineer, 2 draw, 2 discard spy, 1 draw, 1 discard secret_service, 2 draw, 2 discard spy, 1 draw, 1 discard shuttle, 2 draw, 2 discard assassin, 1 draw, 1 discard force_field, 2 draw, 2 discard pilot, 1 draw, 1 discard secret_service, 2 draw, 2 discard command_center, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 discard engineer, 1 draw, 1 discard fighter_pilot, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 1 draw, 1 discard fuel_depot, 2 draw, 2 discard fighter_pilot, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard rocket_scientist, 1 draw, 1 discard president, 2 draw, 2 discard fuel_depot, 1 draw, 1 play command_center, 1 pass, 2 draw, 2 discard command_center, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 discard shuttle, 1 draw, 1 discard space_station, 2 draw, 2 discard general, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 discard pilot, 1 draw, 1 play nuclear_strike, 2 draw, 2 play force_field, 1 draw, 1 discard spy, 2 draw
  grade: 3
  rules_version: 1
  moves:
  - play: attack saboteur 1 command_center
    wins: 0.473
  - play: attack spy 1 president
    wins: 0.312
  - play: attack saboteur 1 space_station
    wins: 0.473
  - play: attack saboteur 1 fuel_depot
    wins: 0.473
  - play: attack saboteur 1 shuttle
    wins: 0.473
  - play: attack saboteur 1 fighter_ship
    wins: 0.473
  - play: attack spy 1 rocket_scientist
    wins: 0.312
  - play: discard spy
    wins: 0.377
  - play: discard engineer
    wins: 0.382
  - play: discard saboteur
    wins: 0.369
  - play: discard double_agent
    wins: 0.357
  - play: discard force_field
    wins: 0.186
  slack: 0.025
  line: []
- id: 6d0af21b88
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 114
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play president, 1 draw, 1 play fighter_ship, 0 draw, 0 play general, 1 draw, 1 play shuttle, 0 draw, 0 discard assassin, 1 draw, 1 play command_center, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play general, 0 draw, 0 play space_station, 1 draw, 1 discard general, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fuel_depot, 0 draw, 0 discard force_field, 1 draw, 1 discard fighter_ship, 0 take, 1 draw, 1 play fighter_pilot, 0 draw, 0 discard engineer, 1 draw, 1 imitate president, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack spy 0 president, 0 play double_agent, 0 draw, 0 discard president, 1 draw, 1 discard secret_service, 0 draw, 0 fetch spy, 0 attack spy 1 president, 1 pass, 0 imitate fighter_pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard space_station, 1 draw, 1 discard general, 0 draw, 0 discard president, 1 draw, 1 discard shuttle, 0 draw, 0 discard space_station, 1 draw, 1 play pilot, 0 draw, 0 discard space_station, 1 take, 0 draw, 0 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 play command_center, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 discard pilot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard shuttle, 0 draw, 0 play fuel_depot, 1 draw, 1 discard nuclear_strike, 0 draw, 0 play pilot, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw, 0 discard double_agent, 1 draw, 1 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 discard fuel_depot, 1 draw, 1 attack spy 0 fighter_pilot, 0 fetch double_agent, 0 play double_agent, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 discard engineer, 0 draw, 0 discard engineer, 1 draw, 1 discard fighter_pilot, 0 take, 0 imitate command_center, 1 draw, 1 attack spy 0 command_center, 0 play double_agent, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 play president, 0 draw, 0 imitate shuttle, 1 draw, 1 discard nuclear_strike, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard pilot, 1 draw, 1 fetch spy, 1 attack spy 0 shuttle, 0 pass, 1 imitate space_station, 0 draw, 0 play command_center, 0 imitate shuttle, 1 draw, 1 discard command_center, 0 draw, 0 discard command_center, 1 draw, 1 attack spy 0 shuttle, 0 pass, 1 imitate president, 0 draw, 0 discard rocket_scientist, 1 take, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard secret_service, 1 draw, 1 fetch spy, 1 attack spy 0 president, 0 pass, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 attack saboteur 0 command_center, 0 pass, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard shuttle, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard president, 1 draw, 1 discard general, 0 draw, 0 play president, 1 draw, 1 discard fuel_depot, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard general, 0 draw, 0 discard space_station, 1 draw, 1 discard pilot, 0 draw, 0 discard president, 1 draw, 1 discard pilot, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 play space_station, 1 pass, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 play general, 1 pass, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw, 1 attack spy 0 president, 0 pass, 1 pass, 0 draw, 0 play shuttle, 1 draw, 1 discard assassin, 0 draw, 0 discard secret_service, 1 draw, 1 discard shuttle, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 discard force_field, 0 draw, 0 fetch blob, 0 imitate president, 1 draw, 1 discard double_agent, 0 draw, 0 play space_station, 1 draw, 1 discard space_station, 0 draw, 0 fetch blob, 0 imitate command_center, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard double_agent, 1 draw, 1 discard rocket_scientist, 0 draw
  grade: 3
  rules_version: 1
  moves:
  - play: discard engineer
    wins: 0.731
  - play: discard force_field
    wins: 0.622
  - play: discard nuclear_strike
    wins: 0.621
  - play: discard double_agent
    wins: 0.224
  slack: 0.025
  line: []
- id: 58bcbf05e1
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    - name: Mira
      kind: mira
    - name: Altair
      kind: altair
    seed: 56
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play fighter_pilot, 1 draw, 1 play fighter_ship, 2 draw, 2 play rocket_scientist, 3 draw, 3 discard president, 0 draw, 0 discard rocket_scientist, 1 take, 2 take, 3 draw, 3 discard pilot, 0 take, 1 draw, 1 play pilot, 2 draw, 2 play fighter_pilot, 3 draw, 3 play pilot, 0 draw, 0 play rocket_scientist, 1 draw, 1 play shuttle, 2 draw, 2 play fuel_depot, 3 draw, 3 play president, 0 draw, 0 attack spy 2 fuel_depot, 2 pass, 1 draw, 1 attack assassin 0 rocket_scientist, 0 play secret_service, 2 draw, 2 discard fighter_pilot, 3 take, 0 draw, 0 discard fighter_pilot, 1 take, 2 draw, 2 imitate shuttle, 3 draw, 3 play shuttle, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 discard engineer, 3 draw, 3 imitate rocket_scientist, 0 draw, 0 play command_center, 1 draw, 1 attack assassin 2 rocket_scientist, 2 play secret_service, 2 draw, 2 play general, 3 draw, 3 attack saboteur 2 shuttle, 2 pass, 0 draw, 0 play president, 1 draw, 1 attack saboteur 3 shuttle, 3 play engineer, 2 draw, 2 play space_station, 3 draw, 3 attack spy 2 rocket_scientist, 2 play double_agent, 0 draw, 0 play general, 1 draw, 1 attack assassin 0 fighter_pilot, 0 pass, 2 draw, 2 discard general, 3 take, 0 draw, 0 discard fuel_depot, 1 take, 2 draw, 2 discard space_station, 3 draw, 3 play space_station, 0 take, 1 draw, 1 attack saboteur 2 space_station, 2 pass, 2 draw, 2 play fuel_depot, 3 draw, 3 play fighter_ship, 0 draw, 0 play fighter_ship, 1 draw, 1 discard rocket_scientist, 2 draw, 2 attack spy 3 rocket_scientist, 3 play double_agent, 3 draw, 3 discard president, 0 draw, 0 discard saboteur, 1 draw, 1 discard shuttle, 2 draw, 2 play space_station, 3 draw, 3 discard pilot, 0 draw, 0 fetch blob, 0 imitate shuttle, 1 draw, 1 attack assassin 3 pilot, 3 play secret_service, 2 draw, 2 discard nuclear_strike, 3 draw, 3 play command_center, 0 draw, 0 attack saboteur 2 fuel_depot, 2 pass, 1 draw, 1 discard command_center, 2 take, 3 draw, 3 discard general, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack spy 0 shuttle, 0 play double_agent, 2 draw, 2 play shuttle, 3 draw, 3 discard space_station, 0 draw, 0 attack saboteur 2 shuttle, 2 pass, 1 draw, 1 attack assassin 3 fighter_pilot, 3 pass, 2 draw, 2 discard secret_service, 3 draw, 3 discard president, 0 draw, 0 attack spy 3 rocket_scientist, 3 fetch double_agent, 3 play double_agent, 1 draw, 1 attack assassin 3 rocket_scientist, 3 pass, 2 draw, 2 attack assassin 0 president, 0 play secret_service, 3 draw, 3 attack saboteur 0 command_center, 0 pass, 0 draw, 0 discard saboteur, 1 draw, 1 attack spy 2 president, 2 fetch double_agent, 2 play double_agent, 2 draw, 2 discard rocket_scientist, 3 take, 0 draw, 0 discard pilot, 1 draw, 1 discard shuttle, 2 take, 3 draw, 3 discard engineer, 0 draw, 0 imitate command_center, 1 draw, 1 discard command_center, 2 draw, 2 discard space_station, 3 draw, 3 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack spy 0 command_center, 0 play double_agent, 2 draw, 2 attack saboteur 0 command_center, 0 play engineer, 3 draw, 3 attack saboteur 0 fuel_depot
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.36
  - play: fetch engineer, play engineer
    wins: 0.278
  slack: 0.025
  line: []
- id: 99dcf9d79a
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    seed: 63
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard saboteur, 1 draw, 1 play command_center, 2 draw, 2 play shuttle, 0 draw, 0 play command_center, 1 draw, 1 play space_station, 2 draw, 2 discard rocket_scientist, 0 draw, 0 play space_station, 1 take, 2 draw, 2 discard rocket_scientist, 0 take, 1 draw, 1 play fuel_depot, 2 draw, 2 play rocket_scientist, 0 draw, 0 play fuel_depot, 1 draw, 1 play general, 2 draw, 2 play command_center, 0 draw, 0 discard space_station, 1 draw, 1 discard secret_service, 2 draw, 2 play space_station, 0 draw, 0 play fighter_pilot, 1 draw, 1 play fighter_pilot, 2 draw, 2 play fighter_pilot, 0 draw, 0 play pilot, 1 draw, 1 discard general, 2 take, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard engineer, 2 draw, 2 discard fighter_ship, 0 draw, 0 attack spy 1 general, 1 pass, 1 draw, 1 play president, 2 draw, 2 play fighter_ship, 0 draw, 0 discard general, 1 draw, 1 play pilot, 2 draw, 2 play pilot, 0 draw, 0 play president, 1 take, 2 draw, 2 attack spy 1 president, 1 play double_agent, 0 draw, 0 play shuttle, 1 draw, 1 discard fuel_depot, 2 take, 0 draw, 0 attack spy 2 fighter_ship, 2 pass, 0 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 attack assassin 1 president, 1 pass, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 attack assassin 1 fighter_pilot, 1 play secret_service, 1 draw, 1 fetch blob, 1 imitate fighter_ship, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw, 0 attack assassin 1 fighter_pilot, 1 pass, 1 draw, 1 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 attack assassin 1 rocket_scientist
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.442
  - play: fetch secret_service, play secret_service
    wins: 0.371
  slack: 0.025
  line: []
- id: e545b256b8
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Vega
      kind: vega
    seed: 230
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play command_center, 1 draw, 1 play shuttle, 0 draw, 0 play fighter_ship, 1 draw, 1 play pilot, 0 draw, 0 play shuttle, 1 draw, 1 play fuel_depot, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard fighter_ship, 1 take, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard engineer, 0 draw, 0 attack spy 1 pilot, 1 pass, 1 draw, 1 play rocket_scientist, 0 draw, 0 discard double_agent, 1 draw, 1 discard fuel_depot, 0 take, 1 draw, 1 play space_station, 0 draw, 0 play general, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard engineer, 0 draw, 0 play president, 1 draw, 1 play command_center, 0 draw, 0 play space_station, 1 draw, 1 attack spy 0 fighter_pilot, 0 pass, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack saboteur 0 fighter_ship, 0 pass, 0 draw, 0 discard shuttle, 1 draw, 1 attack assassin 0 fighter_pilot, 0 play secret_service, 0 draw, 0 discard command_center, 1 draw, 1 discard engineer, 0 draw, 0 discard general, 1 draw, 1 attack saboteur 0 command_center, 0 pass, 0 draw, 0 discard president, 1 draw, 1 attack assassin 0 fighter_pilot, 0 pass, 0 draw, 0 discard president, 1 take, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 discard fuel_depot, 0 draw, 0 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 play fuel_depot, 0 draw, 0 fetch saboteur, 0 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 discard pilot, 0 draw, 0 discard pilot, 1 draw, 1 discard shuttle, 0 draw, 0 discard space_station, 1 draw, 1 discard rocket_scientist, 0 draw, 0 play rocket_scientist, 1 draw, 1 discard fighter_ship, 0 take, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard general, 1 take, 0 draw, 0 discard general, 1 draw, 1 discard command_center, 0 take, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 discard space_station, 1 draw, 1 discard double_agent, 0 draw, 0 discard president, 1 draw, 1 imitate fuel_depot, 0 draw, 0 fetch spy, 0 attack spy 1 fuel_depot, 1 pass, 0 imitate fuel_depot, 1 draw, 1 imitate fuel_depot, 0 draw, 0 play fighter_pilot, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard pilot, 1 draw, 1 attack spy 0 fuel_depot, 0 play double_agent, 0 draw, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard engineer, 1 draw, 1 discard president, 0 draw, 0 discard space_station, 1 draw, 1 play fuel_depot, 1 play nuclear_strike, 0 draw, 0 discard pilot, 1 draw, 1 discard assassin, 0 draw, 0 attack assassin 1 pilot, 1 play secret_service, 1 draw, 1 discard general, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard command_center, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard shuttle, 1 draw, 1 discard spy, 0 draw, 0 discard general, 1 draw, 1 play nuclear_strike, 0 draw, 0 discard assassin, 1 draw, 1 discard spy, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play pilot, 1 pass, 0 draw, 0 attack saboteur 1 command_center, 1 fetch engineer, 1 play engineer, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard shuttle, 0 draw, 0 discard spy, 1 draw, 1 discard fighter_ship, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 fetch blob, 1 imitate command_center, 1 play nuclear_strike, 0 draw, 0 discard pilot, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard force_field, 1 draw, 1 discard double_agent, 0 draw, 0 fetch saboteur, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play command_center, 1 pass, 0 draw, 0 discard engineer, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 discard president, 1 draw, 1 discard space_station, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard command_center, 0 draw, 0 discard pilot, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard command_center, 1 draw, 1 discard assassin, 0 draw, 0 discard assassin, 1 draw, 1 discard general, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 discard double_agent, 0 draw, 0 discard president, 1 draw, 1 discard spy, 0 draw, 0 discard general, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard space_station, 1 draw, 1 discard double_agent, 0 draw, 0 discard assassin, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard saboteur, 0 draw, 0 discard secret_service, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard saboteur, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard spy, 0 draw, 0 discard spy, 1 draw, 1 discard secret_service, 0 draw, 0 discard spy, 1 draw, 1 discard engineer, 0 draw, 0 discard double_agent, 1 draw, 1 discard president, 0 draw, 0 discard shuttle, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard secret_service, 1 draw, 1 discard assassin, 0 draw, 0 discard engineer, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard secret_service, 1 draw, 1 discard engineer, 0 draw, 0 discard pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard saboteur, 1 draw, 1 fetch spy, 1 attack spy 0 fuel_depot, 0 fetch double_agent, 0 play double_agent, 0 draw, 0 discard shuttle, 1 draw, 1 attack spy 0 fuel_depot, 0 fetch double_agent, 0 play double_agent, 0 draw, 0 discard fighter_pilot, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 play fuel_depot, 0 pass, 1 draw, 1 discard engineer, 0 draw, 0 attack assassin 1 fighter_pilot, 1 pass, 1 draw, 1 attack saboteur 0 shuttle, 0 pass, 0 draw, 0 imitate shuttle, 0 pass, 1 draw, 1 discard engineer, 0 draw, 0 discard spy, 1 draw, 1 discard pilot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard double_agent, 0 draw, 0 discard force_field, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard double_agent, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard secret_service, 1 draw, 1 play command_center, 0 draw, 0 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 discard president, 0 draw, 0 discard command_center, 1 draw, 1 discard nuclear_strike, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard force_field, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard general, 1 draw, 1 discard space_station, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard command_center, 0 draw, 0 discard president, 1 draw, 1 discard general, 0 draw, 0 discard space_station, 1 draw, 1 discard assassin, 0 draw, 0 attack saboteur 1 shuttle, 1 play engineer, 1 draw, 1 play fighter_pilot, 0 draw, 0 discard spy, 1 draw, 1 attack saboteur 0 shuttle, 0 pass, 0 draw
  grade: 3
  rules_version: 1
  moves:
  - play: attack spy 1 shuttle
    wins: 0.524
  - play: play shuttle
    wins: 0.468
  - play: discard fuel_depot
    wins: 0.439
  - play: discard secret_service
    wins: 0.441
  - play: discard double_agent
    wins: 0.133
  - play: discard spy
    wins: 0.39
  - play: discard shuttle
    wins: 0.106
  slack: 0.025
  line: []
- id: f75fc04062
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Nova
      kind: nova
    - name: Player 3
      kind: human
    seed: 95
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play general, 1 draw, 1 play fighter_pilot, 2 draw, 2 attack assassin 0 general, 0 pass, 0 draw, 0 attack assassin 1 fighter_pilot, 1 pass, 1 draw, 1 discard assassin, 2 draw, 2 play fighter_pilot, 0 draw, 0 attack spy 2 fighter_pilot, 2 pass, 1 draw, 1 discard pilot, 2 take, 0 draw, 0 discard fighter_pilot, 1 take, 2 draw, 2 discard pilot, 0 take, 1 draw, 1 play general, 2 draw, 2 play space_station, 0 draw, 0 play rocket_scientist, 1 draw, 1 discard fuel_depot, 2 draw, 2 play fuel_depot, 0 draw, 0 play fuel_depot, 1 draw, 1 play command_center, 2 draw, 2 play command_center, 0 draw, 0 play space_station, 1 draw, 1 play pilot, 2 draw, 2 imitate president, 0 draw, 0 play fighter_ship, 1 draw, 1 attack spy 2 president, 2 play double_agent, 2 draw, 2 play fighter_ship, 0 draw, 0 discard space_station, 1 take, 2 draw, 2 play rocket_scientist, 0 draw, 0 discard pilot, 1 draw, 1 attack saboteur 2 space_station, 2 pass, 2 draw, 2 play fighter_pilot, 0 draw, 0 discard shuttle, 1 take, 2 draw, 2 discard command_center, 0 take, 1 draw, 1 discard space_station, 2 take, 0 draw, 0 play shuttle, 1 draw, 1 play fuel_depot, 2 draw, 2 discard secret_service, 0 draw, 0 discard double_agent, 1 draw, 1 play rocket_scientist, 2 draw, 2 fetch general, 2 play general, 0 draw, 0 play president, 1 draw, 1 discard secret_service, 2 draw, 2 attack assassin 0 pilot, 0 pass, 0 draw, 0 attack saboteur 2 fighter_ship, 2 play engineer, 1 draw, 1 discard secret_service, 2 draw, 2 play president, 2 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 play force_field, 2 draw, 2 play nuclear_strike, 0 draw, 0 discard double_agent, 1 draw, 1 play force_field, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 1 draw, 1 fetch force_field, 1 play force_field, 2 draw, 2 discard general, 1 draw, 1 attack spy 2 shuttle, 2 play double_agent, 2 draw, 2 discard command_center, 1 draw, 1 play fighter_ship, 2 draw, 2 discard saboteur, 1 draw, 1 attack spy 2 shuttle, 2 pass, 1 play nuclear_strike, 2 draw, 2 imitate shuttle, 2 pass, 1 draw, 1 discard general, 2 draw, 2 discard shuttle, 1 draw, 1 discard command_center, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard space_station, 2 draw, 2 discard saboteur, 1 draw, 1 discard rocket_scientist, 2 draw, 2 discard secret_service, 1 draw, 1 discard president, 2 draw, 2 discard fighter_ship, 1 draw, 1 discard shuttle, 2 draw, 2 discard president, 1 draw, 1 discard assassin, 2 draw, 2 discard secret_service, 1 draw, 1 discard spy, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard engineer, 2 draw, 2 play nuclear_strike, 1 draw, 1 discard engineer, 2 draw, 2 play nuclear_strike, 1 draw, 1 discard assassin, 2 draw, 2 attack assassin 1 president, 1 play secret_service, 1 draw, 1 attack saboteur 2 shuttle, 2 pass, 2 draw, 2 attack spy 1 president, 1 play double_agent, 1 draw, 1 attack assassin 2 president, 2 play secret_service, 2 draw, 2 play shuttle, 2 pass, 1 draw, 1 play nuclear_strike, 2 draw, 2 discard fighter_pilot, 1 draw, 1 discard pilot, 2 draw, 2 discard general, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard double_agent, 1 draw, 1 attack saboteur 2 fuel_depot, 2 pass, 2 draw, 2 attack spy 1 president, 1 play double_agent, 1 draw, 1 discard fighter_pilot, 2 draw, 2 attack spy 1 president, 1 pass, 2 pass, 1 draw, 1 play president, 1 pass, 2 draw, 2 discard command_center, 1 draw, 1 discard space_station, 2 draw, 2 discard pilot, 1 draw, 1 discard rocket_scientist, 2 draw, 2 discard space_station, 1 draw, 1 discard command_center, 2 draw, 2 discard saboteur, 1 draw, 1 discard general, 2 draw, 2 discard saboteur, 1 draw, 1 discard engineer, 2 draw, 2 discard rocket_scientist, 1 draw, 1 discard secret_service, 2 draw, 2 discard fuel_depot, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 attack spy 1 rocket_scientist, 1 pass, 2 pass, 1 draw, 1 discard president, 2 draw, 2 discard pilot, 1 draw, 1 fetch rocket_scientist, 1 play rocket_scientist, 1 pass, 2 draw, 2 fetch assassin, 2 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard force_field, 1 draw, 1 discard shuttle, 2 draw, 2 discard double_agent, 1 draw, 1 attack saboteur 2 fuel_depot, 2 play engineer, 2 draw, 2 discard pilot, 1 draw, 1 discard nuclear_strike, 2 draw, 2 discard president, 1 draw, 1 discard spy, 2 draw, 2 discard fighter_ship, 1 draw, 1 attack assassin 2 president, 2 pass, 2 draw, 2 play fuel_depot, 2 pass, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard general, 1 draw, 1 discard saboteur, 2 draw, 2 discard shuttle, 1 draw, 1 discard spy, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard space_station, 1 draw, 1 attack assassin 2 president, 2 pass, 2 draw, 2 imitate president, 2 pass, 1 draw, 1 discard spy, 2 draw, 2 discard nuclear_strike, 1 draw, 1 discard double_agent, 2 draw, 2 attack assassin 1 president, 1 play secret_service, 1 draw, 1 discard command_center, 2 draw, 2 discard pilot, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard saboteur, 1 draw, 1 discard engineer, 2 draw, 2 discard rocket_scientist, 1 draw, 1 discard rocket_scientist, 2 draw, 2 discard nuclear_strike, 1 draw, 1 discard shuttle, 2 draw, 2 discard space_station, 1 draw, 1 discard pilot, 2 draw, 2 discard engineer, 1 draw, 1 play nuclear_strike, 2 draw, 2 discard secret_service, 1 draw, 1 attack assassin 2 president, 2 play secret_service, 2 draw, 2 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 attack assassin 2 president, 2 fetch secret_service, 2 play secret_service, 2 draw, 2 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 imitate rocket_scientist, 1 pass, 2 draw, 2 discard shuttle, 1 draw, 1 discard president, 2 draw, 2 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard fuel_depot, 1 draw, 1 attack spy 2 president, 2 play double_agent, 2 draw, 2 discard fuel_depot, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard general, 1 draw, 1 discard general, 2 draw, 2 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 discard president, 2 draw, 2 attack saboteur 1 fuel_depot, 1 fetch engineer, 1 play engineer, 1 draw, 1 discard fighter_pilot, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 discard command_center, 1 draw, 1 discard space_station, 2 draw, 2 discard spy, 1 draw, 1 discard secret_service, 2 draw, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 discard assassin, 1 draw, 1 discard nuclear_strike, 2 draw, 2 discard spy, 1 draw, 1 play rocket_scientist, 2 draw, 2 discard rocket_scientist, 1 draw, 1 discard double_agent, 2 draw, 2 discard space_station, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard spy, 1 draw, 1 discard fuel_depot, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 discard double_agent, 2 draw, 2 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 discard force_field, 1 draw, 1 discard president, 2 draw, 2 discard fighter_pilot, 1 draw, 1 discard command_center, 2 draw, 2 discard spy, 1 draw, 1 discard command_center, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 1 draw, 1 fetch force_field, 1 play force_field, 2 draw, 2 discard fighter_ship, 1 draw, 1 attack saboteur 2 command_center, 2 play engineer, 2 draw, 2 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 fetch saboteur, 1 attack saboteur 2 command_center, 2 pass, 2 draw
  grade: 3
  rules_version: 1
  moves:
  - play: attack spy 1 command_center
    wins: 0.675
  - play: play president
    wins: 0.574
  - play: attack spy 1 president
    wins: 0.528
  - play: discard fuel_depot
    wins: 0.612
  - play: discard assassin
    wins: 0.619
  - play: attack assassin 1 rocket_scientist
    wins: 0.579
  - play: attack assassin 1 fighter_pilot
    wins: 0.579
  - play: attack assassin 1 president
    wins: 0.579
  - play: attack assassin 1 general
    wins: 0.584
  - play: attack assassin 1 pilot
    wins: 0.584
  - play: discard double_agent
    wins: 0.61
  - play: discard spy
    wins: 0.46
  - play: discard president
    wins: 0.475
  slack: 0.025
  line: []
- id: 21337c44a3
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Nova
      kind: nova
    - name: Player 3
      kind: human
    - name: Mira
      kind: mira
    seed: 212
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard fuel_depot, 1 draw, 1 play rocket_scientist, 2 draw, 2 play fighter_pilot, 3 draw, 3 discard rocket_scientist, 0 draw, 0 discard fighter_ship, 1 draw, 1 play president, 2 take, 3 draw, 3 discard space_station, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play fighter_pilot, 2 draw, 2 play general, 3 draw, 3 play space_station, 0 draw, 0 play fuel_depot, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard pilot, 3 draw, 3 play president, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard president, 2 take, 3 take, 0 draw, 0 play fighter_ship, 1 draw, 1 attack assassin 2 president, 2 play secret_service, 2 draw, 2 play pilot, 3 draw, 3 attack saboteur 2 fighter_ship, 2 play engineer, 0 draw, 0 play pilot, 1 draw, 1 attack spy 2 pilot, 2 pass, 2 draw, 2 attack assassin 0 pilot, 0 play secret_service, 3 draw, 3 play command_center, 0 draw, 0 discard space_station, 1 take, 2 draw, 2 attack saboteur 1 space_station, 1 pass, 3 draw, 3 discard rocket_scientist, 0 take, 1 draw, 1 attack spy 0 fuel_depot, 0 pass, 2 draw, 2 discard fighter_ship, 3 take, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 discard general, 3 draw, 3 play rocket_scientist, 0 draw, 0 play command_center, 1 draw, 1 attack spy 3 space_station, 3 play double_agent, 2 draw, 2 play shuttle, 3 draw, 3 play general, 0 draw, 0 play space_station, 1 draw, 1 discard fuel_depot, 2 take, 3 draw, 3 discard engineer, 0 draw, 0 attack saboteur 3 fighter_ship, 3 play engineer, 1 draw, 1 play general, 2 draw, 2 play pilot, 3 draw, 3 discard command_center, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play fighter_ship, 2 draw, 2 discard fuel_depot, 3 take, 0 draw, 0 play president, 1 draw, 1 discard shuttle, 2 draw, 2 attack assassin 3 president, 3 pass, 3 draw, 3 discard nuclear_strike, 0 draw, 0 attack assassin 3 pilot, 3 play secret_service, 1 draw, 1 play shuttle, 2 draw, 2 discard secret_service, 3 draw, 3 attack saboteur 1 fighter_ship, 1 pass, 0 draw, 0 play shuttle, 1 draw, 1 play command_center, 2 draw, 2 play space_station, 3 draw, 3 attack spy 0 president, 0 pass, 0 draw, 0 imitate president, 1 draw, 1 attack spy 0 president, 0 pass, 1 imitate fighter_ship, 2 draw, 2 attack saboteur 1 fighter_ship, 1 play engineer, 3 draw, 3 attack spy 0 fighter_pilot, 0 pass, 0 draw, 0 attack assassin 3 pilot, 3 pass, 1 draw, 1 discard double_agent, 2 draw, 2 imitate rocket_scientist, 3 draw, 3 attack saboteur 1 fighter_ship, 1 play engineer, 0 draw, 0 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 discard fighter_pilot, 2 draw, 2 play rocket_scientist, 2 play nuclear_strike, 3 draw, 3 play force_field, 0 draw, 0 discard engineer, 1 draw, 1 play fighter_ship, 1 pass, 2 draw, 2 discard fighter_pilot, 3 draw, 3 attack spy 1 space_station, 1 play double_agent, 1 draw, 1 discard command_center, 2 draw, 2 discard fighter_ship, 3 draw, 3 discard fuel_depot, 1 draw, 1 discard general, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 3 draw, 3 discard president, 1 draw, 1 discard spy, 2 draw, 2 attack assassin 3 rocket_scientist, 3 pass, 3 draw, 3 play rocket_scientist, 1 draw, 1 discard shuttle, 2 draw, 2 discard secret_service, 3 draw, 3 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 discard space_station, 2 draw, 2 attack assassin 3 president, 3 fetch secret_service, 3 play secret_service, 3 draw, 3 attack spy 1 space_station, 1 play double_agent, 1 draw, 1 attack saboteur 2 command_center, 2 fetch engineer, 2 play engineer, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 3 draw, 3 discard secret_service, 1 draw, 1 attack assassin 3 president, 3 play secret_service, 2 draw, 2 discard command_center, 3 draw, 3 discard space_station, 1 draw, 1 discard pilot, 2 draw, 2 discard shuttle, 3 take, 1 draw, 1 attack assassin 3 president, 3 pass, 2 draw, 2 attack saboteur 3 shuttle, 3 pass, 3 draw, 3 attack spy 1 space_station, 1 pass, 3 imitate pilot, 1 draw, 1 attack assassin 3 pilot, 3 pass, 2 draw, 2 discard shuttle, 3 take, 1 draw, 1 attack assassin 3 general, 3 pass, 2 draw, 2 discard secret_service, 3 draw, 3 attack spy 1 pilot, 1 pass, 1 draw, 1 attack assassin 3 rocket_scientist, 3 pass, 2 draw, 2 discard pilot, 3 draw, 3 attack spy 1 president, 1 pass, 1 draw, 1 discard fighter_ship, 2 draw, 2 discard space_station, 3 draw, 3 attack spy 1 general, 1 pass, 1 draw, 1 play president, 2 draw, 2 discard general, 3 draw, 3 discard fuel_depot, 1 draw, 1 discard secret_service, 2 draw, 2 discard rocket_scientist, 3 take, 3 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 attack saboteur 1 fuel_depot, 1 play engineer, 3 draw, 3 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 fetch nuclear_strike, 2 play nuclear_strike, 3 draw, 3 discard fighter_pilot, 1 draw, 1 discard secret_service, 2 draw
  grade: 3
  rules_version: 1
  moves:
  - play: fetch assassin, attack assassin 3 president
    wins: 0.877
  - play: fetch nuclear_strike, play nuclear_strike
    wins: 0.735
  - play: fetch assassin, attack assassin 3 general
    wins: 0.877
  - play: fetch assassin, attack assassin 3 rocket_scientist
    wins: 0.877
  - play: fetch assassin, attack assassin 3 pilot
    wins: 0.877
  - play: fetch assassin, attack assassin 3 fighter_pilot
    wins: 0.877
  - play: fetch saboteur, attack saboteur 3 space_station
    wins: 0.877
  - play: fetch saboteur, attack saboteur 3 fuel_depot
    wins: 0.877
  - play: fetch saboteur, attack saboteur 3 shuttle
    wins: 0.877
  - play: fetch saboteur, attack saboteur 3 fighter_ship
    wins: 0.877
  - play: discard double_agent
    wins: 0.775
  - play: discard force_field
    wins: 0.759
  - play: discard secret_service
    wins: 0.815
  - play: discard engineer
    wins: 0.721
  - play: discard targeting_system
    wins: 0.728
  - play: fetch saboteur, attack saboteur 3 command_center
    wins: 0.699
  slack: 0.025
  line: []
- id: 8fe93b4290
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    - name: Rigel
      kind: rigel
    seed: 31
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 discard saboteur, 1 draw, 1 play shuttle, 2 draw, 2 play shuttle, 0 draw, 0 play fuel_depot, 1 draw, 1 play command_center, 2 draw, 2 play space_station, 0 draw, 0 play command_center, 1 draw, 1 play pilot, 2 draw, 2 discard space_station, 0 take, 1 draw, 1 play general, 2 draw, 2 play president, 0 draw, 0 play fighter_ship, 1 draw, 1 play fighter_pilot, 2 draw, 2 play fighter_ship, 0 draw, 0 attack saboteur 2 shuttle, 2 pass, 1 draw, 1 discard shuttle, 2 take, 0 draw, 0 discard secret_service, 1 draw, 1 discard nuclear_strike, 2 draw, 2 attack saboteur 1 shuttle, 1 play engineer, 0 draw, 0 imitate president, 1 draw, 1 play rocket_scientist, 2 draw, 2 play rocket_scientist, 0 draw, 0 discard fighter_ship, 1 take, 2 draw, 2 attack assassin 1 rocket_scientist, 1 pass, 0 draw, 0 attack assassin 2 president, 2 play secret_service, 1 draw, 1 attack spy 0 president, 0 play double_agent, 2 draw, 2 discard rocket_scientist, 0 take, 1 draw, 1 discard pilot, 2 draw, 2 play general, 0 take, 1 draw, 1 play fuel_depot, 2 draw, 2 discard double_agent, 0 draw, 0 discard fuel_depot, 1 draw, 1 play space_station, 2 take, 0 draw, 0 discard command_center, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 2 draw, 2 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard pilot, 1 draw, 1 attack spy 0 president, 0 fetch double_agent, 0 play double_agent, 2 draw, 2 fetch spy, 2 attack spy 0 president, 0 pass, 2 imitate fighter_pilot, 0 draw, 0 discard space_station, 1 draw, 1 attack assassin 2 fighter_pilot, 2 fetch secret_service, 2 play secret_service, 2 draw, 2 discard president, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard general, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard fighter_pilot, 1 draw, 1 play president, 2 take, 2 imitate pilot, 0 draw, 0 attack spy 2 pilot, 2 play double_agent, 1 draw, 1 discard fighter_pilot, 2 draw, 2 attack spy 0 pilot, 0 pass, 2 pass, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard command_center, 2 draw, 2 discard shuttle, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard pilot, 2 draw, 2 discard general, 0 draw, 0 play president, 1 draw, 1 discard fighter_pilot, 2 draw, 2 discard engineer, 0 draw, 0 discard space_station, 1 draw
  grade: 3
  rules_version: 1
  moves:
  - play: discard nuclear_strike
    wins: 0.32
  - play: discard double_agent
    wins: 0.265
  - play: discard secret_service
    wins: 0.255
  slack: 0.025
  line: []
- id: c75e091ffa
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 201
    first: 0
    options:
      goal: last-standing
      limit: '200'
      destroyed: under
      spy: needed
      fetch: play
    practice: true
    seed_typed: false
  box: '8754054298'
  log: 0 draw, 0 play president, 1 draw, 1 play fuel_depot, 0 draw, 0 play fighter_ship, 1 draw, 1 play fighter_pilot, 0 draw, 0 play command_center, 1 draw, 1 play fighter_ship, 0 draw, 0 play pilot, 1 draw, 1 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 imitate fighter_pilot, 1 draw, 1 play shuttle, 0 draw, 0 play space_station, 1 draw, 1 play general, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 0 draw, 0 attack saboteur 1 fighter_ship, 1 play engineer, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 0 draw, 0 attack spy 1 general, 1 play double_agent, 1 draw, 1 attack assassin 0 fighter_pilot, 0 pass, 0 draw, 0 play fuel_depot, 1 draw, 1 attack saboteur 0 command_center
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.595
  - play: fetch engineer, play engineer
    wins: 0.523
  slack: 0.025
  line: []
boxes:
  '8754054298': '{"hand":5,"team":{"personnel":{"name":"Personnel","look":{"ink":"#1F4496","backdrop":"rush/backdrop-personnel","badge":"person"},"cards":{"president":{"name":"President","copies":4,"picture":"rush/president","stands":true},"general":{"name":"General","copies":4,"picture":"rush/general","stands":true},"rocket_scientist":{"name":"Rocket Scientist","copies":4,"picture":"rush/rocket-scientist","stands":true},"pilot":{"name":"Pilot","copies":4,"picture":"rush/pilot","stands":true},"fighter_pilot":{"name":"Fighter Pilot","copies":4,"picture":"rush/fighter-pilot","stands":true}}},"technology":{"name":"Technology","look":{"ink":"#1F4496","backdrop":"rush/backdrop-technology","badge":"gear"},"cards":{"command_center":{"name":"Command Center","copies":4,"picture":"rush/command-center","stands":false},"space_station":{"name":"Space Station","copies":4,"picture":"rush/space-station","stands":false},"fuel_depot":{"name":"Fuel Depot","copies":4,"picture":"rush/fuel-depot","stands":false},"shuttle":{"name":"Shuttle","copies":4,"picture":"rush/shuttle","stands":false},"fighter_ship":{"name":"Fighter Ship","copies":4,"picture":"rush/fighter-ship","stands":false}}}},"attacks":{"assassin":{"name":"Assassin","called":"an Assassin","copies":4,"picture":"rush/assassin","stands":true,"effect":"destroy","hits":["personnel"],"stopped_by":"secret_service"},"saboteur":{"name":"Saboteur","copies":4,"picture":"rush/saboteur","stands":true,"effect":"destroy","hits":["technology"],"stopped_by":"engineer"},"spy":{"name":"Spy","copies":4,"picture":"rush/spy","stands":true,"effect":"steal","hits":["personnel","technology"],"stopped_by":"double_agent"}},"defences":{"secret_service":{"name":"Secret Service","called":"the Secret Service","copies":4,"picture":"rush/secret-service","stands":true},"engineer":{"name":"Engineer","called":"an Engineer","copies":4,"picture":"rush/engineer","stands":true},"double_agent":{"name":"Double Agent","copies":4,"picture":"rush/double-agent","stands":true}},"specials":{"blob":{"name":"Shapeshifting Blob","short":"Blob","copies":2,"picture":"rush/blob","stands":true},"targeting_system":{"name":"Orbital Targeting System","short":"Targeting System","copies":3,"picture":"rush/orbital-targeting-system","stands":false},"force_field":{"name":"Force Field","copies":3,"picture":"rush/force-field","stands":true},"nuclear_strike":{"name":"Nuclear Strike","copies":4,"picture":"rush/nuclear-strike","stands":true}},"looks":{"attack":{"ink":"#C8372D","backdrop":"rush/backdrop-attack","badge":"target"},"defence":{"ink":"#12726E","backdrop":"rush/backdrop-defence","badge":"shield"},"special":{"ink":"#4A2A8C","backdrop":"rush/backdrop-special","badge":"spark"},"strike":{"ink":"#FBC140","backdrop":"rush/backdrop-strike","badge":"warning"}}}'
