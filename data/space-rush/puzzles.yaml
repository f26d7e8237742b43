# novatable mine space-rush --games 240 --each 10 --seed 1
format: 1
game: space-rush
puzzles:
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
- id: 9aecc55eb6
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    - name: Vega
      kind: vega
    - name: Mira
      kind: mira
    seed: 40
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
  log: 0 draw, 0 discard assassin, 1 draw, 1 discard space_station, 2 take, 3 draw, 3 play fighter_ship, 0 draw, 0 play shuttle, 1 draw, 1 discard saboteur, 2 draw, 2 play command_center, 3 draw, 3 play president, 0 draw, 0 play command_center, 1 draw, 1 play fighter_pilot, 2 draw, 2 play president, 3 draw, 3 play command_center, 0 draw, 0 play fighter_ship, 1 draw, 1 play space_station, 2 draw, 2 play rocket_scientist, 3 draw, 3 attack spy 2 space_station, 2 pass, 0 draw, 0 play pilot, 1 draw, 1 play fuel_depot, 2 draw, 2 play pilot, 3 draw, 3 play fighter_pilot, 0 draw, 0 play general, 1 draw, 1 play fighter_ship, 2 draw, 2 play general, 3 draw, 3 discard fighter_ship, 0 draw, 0 discard command_center, 1 take, 2 take, 3 draw, 3 discard fighter_pilot, 0 take, 1 draw, 1 play rocket_scientist, 2 draw, 2 imitate space_station, 3 draw, 3 discard shuttle, 0 draw, 0 play space_station, 1 take, 2 draw, 2 attack spy 1 fighter_pilot, 1 play double_agent, 3 draw, 3 attack spy 2 space_station, 2 pass, 3 imitate fuel_depot, 0 draw, 0 play fuel_depot, 1 draw, 1 play general, 2 draw, 2 attack spy 1 fuel_depot, 1 play double_agent, 3 draw, 3 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard space_station, 1 draw, 1 attack assassin 0 general, 0 pass, 2 draw, 2 attack saboteur 3 space_station, 3 play engineer, 3 draw, 3 discard president, 0 take, 1 draw, 1 attack assassin 0 president, 0 pass, 2 draw, 2 discard pilot, 3 draw, 3 play shuttle, 0 draw, 0 discard fuel_depot, 1 draw, 1 attack assassin 0 pilot, 0 pass, 2 draw, 2 fetch fuel_depot, 2 play fuel_depot, 3 draw, 3 play fuel_depot, 3 imitate rocket_scientist, 0 draw, 0 imitate rocket_scientist, 1 draw, 1 attack saboteur 3 shuttle, 3 fetch engineer, 3 play engineer, 2 draw, 2 discard secret_service, 3 draw, 3 discard shuttle, 0 draw, 0 discard fighter_pilot, 1 draw, 1 play pilot, 2 take, 3 draw, 3 play rocket_scientist, 3 imitate general, 0 draw, 0 play rocket_scientist, 0 imitate pilot, 1 draw, 1 attack assassin 3 general, 3 pass, 2 draw, 2 discard secret_service, 3 draw, 3 discard shuttle, 0 draw, 0 play pilot, 0 imitate president, 1 draw
  grade: 1
  rules_version: 1
  moves:
  - play: attack spy 0 president
    wins: 0.441
  - play: attack spy 2 president
    wins: 0.296
  - play: attack spy 3 president
    wins: 0.296
  - play: discard nuclear_strike
    wins: 0.193
  - play: discard spy
    wins: 0.193
  - play: discard secret_service
    wins: 0.206
  - play: discard engineer
    wins: 0.19
  slack: 0.025
  line: []
- id: 90c9234a12
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    seed: 153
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
  log: 0 draw, 0 play space_station, 1 draw, 1 play fighter_pilot, 0 draw, 0 play fuel_depot, 1 draw, 1 play general, 0 draw, 0 play command_center, 1 draw, 1 play fighter_ship, 0 draw, 0 play shuttle, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 0 draw, 0 play rocket_scientist, 1 draw, 1 attack saboteur 0 shuttle, 0 pass, 0 draw, 0 play president, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 attack spy 0 fuel_depot, 0 pass, 0 draw, 0 discard space_station, 1 take, 0 draw, 0 discard president, 1 take, 0 draw, 0 play general, 1 draw, 1 imitate shuttle, 0 draw, 0 play pilot, 1 draw, 1 fetch shuttle, 1 play shuttle, 1 imitate command_center, 0 draw, 0 play fighter_ship, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 discard nuclear_strike, 1 draw, 1 imitate pilot, 1 pass, 0 draw, 0 discard president, 1 draw, 1 discard shuttle, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard president, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fuel_depot, 0 take, 1 draw, 1 discard general, 0 draw, 0 attack spy 1 pilot, 1 play double_agent, 1 draw, 1 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard command_center, 1 draw, 1 discard command_center, 0 draw, 0 discard engineer, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 discard shuttle, 1 draw, 1 attack assassin 0 pilot, 0 pass, 0 draw, 0 play shuttle, 1 draw, 1 discard fuel_depot, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard pilot, 0 take, 1 draw, 1 discard general, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard double_agent, 1 draw, 1 discard rocket_scientist, 0 take, 1 draw, 1 play nuclear_strike, 0 draw, 0 fetch president, 0 play president, 0 pass, 1 draw, 1 discard pilot, 0 draw, 0 discard space_station, 1 draw, 1 discard spy, 0 draw, 0 discard space_station, 1 draw, 1 discard command_center, 0 draw, 0 discard force_field, 1 draw, 1 discard force_field, 0 draw, 0 discard secret_service, 1 draw, 1 discard command_center, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 attack spy 0 command_center, 0 pass, 1 pass, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard general, 0 draw, 0 fetch blob, 0 imitate command_center, 0 play nuclear_strike, 1 draw, 1 discard force_field, 0 draw, 0 discard president, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw
  grade: 1
  rules_version: 1
  moves:
  - play: attack spy 0 command_center
    wins: 0.592
  - play: attack spy 0 pilot
    wins: 0.449
  - play: discard fuel_depot
    wins: 0.402
  - play: discard double_agent
    wins: 0.356
  - play: discard assassin
    wins: 0.412
  - play: attack assassin 0 president
    wins: 0.386
  - play: attack assassin 0 general
    wins: 0.386
  - play: attack assassin 0 rocket_scientist
    wins: 0.386
  - play: attack assassin 0 fighter_pilot
    wins: 0.386
  - play: attack assassin 0 pilot
    wins: 0.385
  - play: discard spy
    wins: 0.265
  - play: discard secret_service
    wins: 0.39
  slack: 0.025
  line: []
- id: a7582694ba
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Orion
      kind: orion
    seed: 194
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
  log: 0 draw, 0 play fuel_depot, 1 draw, 1 imitate fuel_depot, 0 draw, 0 play rocket_scientist, 1 draw, 1 play general, 0 draw, 0 play fighter_ship, 1 draw, 1 play space_station, 0 draw, 0 play president, 1 draw, 1 play pilot, 0 draw, 0 attack spy 1 fuel_depot, 1 pass, 0 imitate general, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 imitate pilot, 1 draw, 1 play command_center, 0 draw, 0 play general, 0 imitate space_station, 1 draw, 1 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 discard president, 1 take, 0 draw, 0 discard fighter_ship, 1 take, 0 draw, 0 discard general, 1 draw, 1 fetch spy, 1 attack spy 0 pilot, 0 play double_agent, 0 draw, 0 play space_station, 0 imitate command_center, 1 draw, 1 attack spy 0 pilot, 0 pass, 1 imitate rocket_scientist, 0 draw, 0 discard pilot, 1 draw, 1 play shuttle, 0 draw, 0 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 play fighter_pilot, 0 draw, 0 play pilot, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 discard rocket_scientist, 0 draw, 0 attack spy 1 fighter_pilot, 1 pass, 1 draw, 1 play fighter_pilot, 0 draw, 0 discard president, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard fighter_ship, 1 take, 0 draw, 0 discard general, 1 draw, 1 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard engineer, 0 draw, 0 discard secret_service, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard force_field, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard command_center, 0 draw, 0 discard pilot, 1 draw, 1 attack assassin 0 general, 0 fetch secret_service, 0 play secret_service, 0 draw, 0 play command_center, 0 pass, 1 draw, 1 discard shuttle, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard force_field, 1 draw, 1 play fuel_depot, 0 draw, 0 discard spy, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard double_agent, 1 draw, 1 discard shuttle, 0 draw
  grade: 1
  rules_version: 1
  moves:
  - play: discard fuel_depot
    wins: 0.695
  - play: discard space_station
    wins: 0.472
  - play: discard president
    wins: 0.695
  - play: discard command_center
    wins: 0.695
  - play: discard double_agent
    wins: 0.642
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
- id: 1307856e17
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Player 2
      kind: human
    - name: Lyra
      kind: lyra
    - name: Altair
      kind: altair
    seed: 88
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
  log: 0 draw, 0 discard saboteur, 1 draw, 1 discard assassin, 2 draw, 2 discard president, 3 take, 0 draw, 0 discard saboteur, 1 draw, 1 discard engineer, 2 draw, 2 attack assassin 3 president, 3 pass, 3 draw, 3 play president, 0 draw, 0 play general, 1 draw, 1 attack assassin 3 president, 3 pass, 2 draw, 2 play space_station, 3 draw, 3 play general, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fighter_ship, 2 draw, 2 discard secret_service, 3 draw, 3 play pilot, 0 draw, 0 play shuttle, 1 draw, 1 attack assassin 3 general, 3 pass, 2 draw, 2 play general, 3 draw, 3 play rocket_scientist, 0 draw, 0 discard fuel_depot, 1 take, 2 draw, 2 play fighter_pilot, 3 draw, 3 play fighter_pilot, 0 draw, 0 play fuel_depot, 1 draw, 1 play pilot, 2 draw, 2 discard space_station, 3 take, 0 draw, 0 imitate fighter_pilot, 1 draw, 1 play president, 2 draw, 2 play shuttle, 3 draw, 3 play shuttle, 0 draw, 0 play command_center, 1 draw, 1 play command_center, 2 draw, 2 attack spy 0 fighter_pilot, 0 play double_agent, 3 draw, 3 play fuel_depot, 0 draw, 0 play space_station, 1 draw, 1 play fighter_pilot, 2 draw, 2 play pilot, 3 draw, 3 play command_center, 0 draw, 0 discard shuttle, 1 take, 2 draw, 2 play president, 3 draw, 3 imitate fighter_ship, 0 draw, 0 play fighter_ship, 1 draw, 1 play rocket_scientist, 2 draw, 2 attack spy 3 fighter_ship, 3 pass, 2 imitate rocket_scientist, 3 draw, 3 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 attack spy 3 fighter_pilot, 3 pass, 0 imitate president, 1 draw, 1 play general, 2 draw, 2 discard secret_service, 3 draw, 3 attack saboteur 1 command_center, 1 play engineer, 0 draw, 0 play pilot, 0 pass, 1 draw, 1 fetch spy, 1 attack spy 0 president, 0 pass, 1 play nuclear_strike, 2 draw, 2 fetch saboteur, 2 attack saboteur 0 command_center, 0 play engineer, 3 draw, 3 play force_field, 0 draw, 0 imitate president, 0 pass, 1 draw, 1 discard rocket_scientist, 3 draw, 3 attack assassin 1 general, 1 play secret_service, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw
  grade: 1
  rules_version: 1
  moves:
  - play: attack spy 0 president
    wins: 0.671
  - play: attack spy 3 space_station
    wins: 0.584
  - play: attack spy 0 space_station
    wins: 0.606
  - play: discard pilot
    wins: 0.537
  - play: discard spy
    wins: 0.501
  - play: discard force_field
    wins: 0.433
  - play: discard double_agent
    wins: 0.497
  - play: fetch president, play president
    wins: 0.503
  - play: fetch assassin, attack assassin 0 president
    wins: 0.392
  - play: discard targeting_system
    wins: 0.376
  - play: fetch assassin, attack assassin 0 pilot
    wins: 0.423
  - play: fetch assassin, attack assassin 0 rocket_scientist
    wins: 0.401
  - play: fetch assassin, attack assassin 0 general
    wins: 0.402
  - play: fetch assassin, attack assassin 0 fighter_pilot
    wins: 0.402
  - play: fetch assassin, attack assassin 3 rocket_scientist
    wins: 0.405
  - play: fetch assassin, attack assassin 3 pilot
    wins: 0.41
  slack: 0.025
  line: []
- id: 4bc6333f32
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Player 2
      kind: human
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
  log: 0 draw, 0 play president, 1 draw, 1 play fighter_ship, 0 draw, 0 play general, 1 draw, 1 play shuttle, 0 draw, 0 discard assassin, 1 draw, 1 play command_center, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 play general, 0 draw, 0 play space_station, 1 draw, 1 discard general, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fuel_depot, 0 draw, 0 discard force_field, 1 draw, 1 discard fighter_ship, 0 take, 1 draw, 1 play fighter_pilot, 0 draw, 0 discard engineer, 1 draw, 1 imitate president, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack spy 0 president, 0 play double_agent, 0 draw, 0 discard president, 1 draw, 1 discard secret_service, 0 draw, 0 fetch spy, 0 attack spy 1 president, 1 pass, 0 imitate fighter_pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard space_station, 1 draw, 1 discard general, 0 draw, 0 discard president, 1 draw, 1 discard shuttle, 0 draw, 0 discard space_station, 1 draw, 1 play pilot, 0 draw, 0 discard space_station, 1 take, 0 draw, 0 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 play command_center, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 discard pilot, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard shuttle, 0 draw, 0 play fuel_depot, 1 draw, 1 discard nuclear_strike, 0 draw, 0 play pilot, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw, 0 discard double_agent, 1 draw, 1 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 discard fuel_depot, 1 draw, 1 attack spy 0 fighter_pilot, 0 fetch double_agent, 0 play double_agent, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 discard engineer, 0 draw, 0 discard engineer, 1 draw, 1 discard fighter_pilot, 0 take, 0 imitate command_center, 1 draw, 1 attack spy 0 command_center, 0 play double_agent, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 play president, 0 draw, 0 imitate shuttle, 1 draw, 1 discard nuclear_strike, 0 draw, 0 attack assassin 1 president, 1 pass, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard pilot, 1 draw, 1 fetch spy, 1 attack spy 0 shuttle, 0 pass, 1 imitate space_station, 0 draw, 0 play command_center, 0 imitate shuttle, 1 draw, 1 discard command_center, 0 draw, 0 discard command_center, 1 draw
  grade: 2
  rules_version: 1
  moves:
  - play: attack spy 0 shuttle
    wins: 0.676
  - play: attack spy 0 rocket_scientist
    wins: 0.422
  - play: attack spy 0 president
    wins: 0.529
  - play: attack spy 0 general
    wins: 0.529
  - play: discard fuel_depot
    wins: 0.61
  - play: discard nuclear_strike
    wins: 0.569
  - play: discard shuttle
    wins: 0.376
  - play: discard force_field
    wins: 0.524
  - play: discard double_agent
    wins: 0.559
  - play: discard spy
    wins: 0.407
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
- id: 3a6f0c4b32
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    seed: 29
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
  log: 0 draw, 0 play president, 1 draw, 1 play fighter_pilot, 0 draw, 0 play rocket_scientist, 1 draw, 1 play shuttle, 0 draw, 0 play command_center, 1 draw, 1 play pilot, 0 draw, 0 play fighter_pilot, 1 draw, 1 play space_station, 0 draw, 0 attack spy 1 pilot, 1 play double_agent, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play general, 0 draw, 0 attack saboteur 1 space_station, 1 pass, 1 draw, 1 play fighter_ship, 0 draw, 0 attack saboteur 1 shuttle, 1 pass, 1 draw, 1 play shuttle, 0 draw, 0 discard president, 1 take, 0 draw, 0 discard command_center, 1 take, 0 draw, 0 discard command_center, 1 draw, 1 play space_station, 0 draw, 0 discard engineer, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 0 draw, 0 play space_station, 1 draw, 1 attack saboteur 0 command_center
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.314
  - play: fetch engineer, play engineer
    wins: 0.252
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
- id: 58ed01c692
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Sirius
      kind: sirius
    - name: Player 3
      kind: human
    - name: Altair
      kind: altair
    seed: 28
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
  log: 0 draw, 0 discard assassin, 1 draw, 1 discard engineer, 2 draw, 2 play fighter_ship, 3 draw, 3 play fuel_depot, 0 draw, 0 discard fighter_pilot, 1 draw, 1 play president, 2 draw, 2 play command_center, 3 draw, 3 discard rocket_scientist, 0 draw, 0 attack saboteur 2 command_center, 2 pass, 1 draw, 1 play general, 2 draw, 2 play shuttle, 3 draw, 3 play space_station, 0 draw, 0 play rocket_scientist, 1 draw, 1 discard president, 2 draw, 2 discard fighter_ship, 3 take, 0 take, 1 draw, 1 discard fuel_depot, 2 take, 3 draw, 3 play pilot, 0 draw, 0 play fighter_pilot, 1 draw, 1 play command_center, 2 draw, 2 attack spy 0 president, 0 pass, 3 draw, 3 play general, 0 draw, 0 attack assassin 3 general, 3 pass, 1 draw, 1 imitate fighter_ship, 2 draw, 2 discard shuttle, 3 take, 0 draw, 0 play pilot, 1 draw, 1 play fuel_depot, 2 draw, 2 play rocket_scientist, 3 draw, 3 attack spy 1 fighter_ship, 1 play double_agent, 0 draw, 0 play command_center, 1 draw, 1 discard command_center, 2 take, 3 draw, 3 play rocket_scientist, 0 draw, 0 play president, 1 draw, 1 discard general, 2 take, 3 draw, 3 discard space_station, 0 draw, 0 play space_station, 1 draw, 1 attack assassin 2 rocket_scientist, 2 pass, 2 draw, 2 attack assassin 0 rocket_scientist, 0 pass, 3 draw, 3 play general, 0 draw, 0 discard pilot, 1 take, 2 draw, 2 imitate pilot, 3 draw, 3 attack spy 2 pilot, 2 pass, 3 imitate president, 0 draw, 0 play fuel_depot, 1 draw, 1 discard pilot, 2 take, 3 draw, 3 play president, 3 imitate command_center, 0 draw, 0 attack saboteur 3 command_center, 3 fetch engineer, 3 play engineer, 1 draw, 1 attack saboteur 3 fuel_depot, 3 pass, 2 draw, 2 discard engineer, 3 draw, 3 discard shuttle, 0 draw, 0 attack saboteur 3 command_center, 3 pass, 1 draw, 1 play space_station, 2 draw, 2 discard shuttle, 3 draw, 3 discard fighter_ship, 0 draw, 0 play fighter_ship, 1 take, 1 imitate rocket_scientist, 2 draw, 2 discard secret_service, 3 draw, 3 discard space_station, 0 draw, 0 attack spy 2 general, 2 pass, 1 draw, 1 attack saboteur 3 fighter_ship, 3 pass, 2 draw, 2 discard command_center, 3 draw, 3 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard fighter_pilot, 1 take, 2 draw, 2 discard shuttle, 3 draw, 3 discard double_agent, 0 draw, 0 play rocket_scientist, 1 draw, 1 discard secret_service, 2 draw, 2 imitate general, 3 draw, 3 attack spy 0 command_center, 0 pass, 0 draw, 0 attack assassin 1 fighter_pilot, 1 play secret_service, 1 draw, 1 attack assassin 2 general, 2 pass, 2 draw, 2 discard shuttle, 3 draw, 3 attack assassin 1 president, 1 play secret_service, 0 draw, 0 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 attack assassin 3 president, 3 pass, 2 draw, 2 attack spy 0 general, 0 pass, 3 draw, 3 discard double_agent, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard fuel_depot, 2 draw, 2 discard shuttle, 3 draw, 3 discard rocket_scientist, 0 draw, 0 attack spy 1 rocket_scientist, 1 play double_agent, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 2 draw, 2 fetch rocket_scientist, 2 play rocket_scientist, 3 draw, 3 play president, 0 draw, 0 play general, 1 draw, 1 attack spy 0 rocket_scientist, 0 pass, 1 play nuclear_strike, 2 draw, 2 play force_field, 3 draw, 3 fetch force_field, 3 play force_field, 0 draw, 0 play force_field, 1 draw, 1 attack assassin 0 fighter_pilot, 0 pass, 2 draw, 2 attack assassin 1 president, 1 pass, 3 draw, 3 discard command_center, 0 draw, 0 play rocket_scientist, 1 draw, 1 attack assassin 2 president, 2 pass, 2 draw, 2 attack saboteur 1 space_station, 1 play engineer, 3 draw, 3 imitate fuel_depot, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack saboteur 2 fighter_ship
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.343
  - play: fetch engineer, play engineer
    wins: 0.255
  slack: 0.025
  line: []
- id: 60c9aa9345
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    - name: Sirius
      kind: sirius
    seed: 171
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
  log: 0 draw, 0 discard saboteur, 1 draw, 1 discard assassin, 2 draw, 2 play fighter_pilot, 0 draw, 0 discard saboteur, 1 draw, 1 attack assassin 2 fighter_pilot, 2 pass, 2 draw, 2 play general, 0 draw, 0 play rocket_scientist, 1 draw, 1 play fighter_pilot, 2 draw, 2 play command_center, 0 draw, 0 discard rocket_scientist, 1 take, 2 draw, 2 play shuttle, 0 draw, 0 play command_center, 1 draw, 1 attack saboteur 2 command_center, 2 pass, 2 draw, 2 discard shuttle, 0 take, 1 draw, 1 discard fuel_depot, 2 take, 0 draw, 0 play fighter_ship, 1 draw, 1 play president, 2 draw, 2 play fighter_ship, 0 draw, 0 discard engineer, 1 draw, 1 discard secret_service, 2 draw, 2 discard nuclear_strike, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard secret_service, 2 draw, 2 play rocket_scientist, 0 draw, 0 discard shuttle, 1 take, 2 draw, 2 discard fuel_depot, 0 take, 1 draw, 1 play fuel_depot, 2 draw, 2 imitate fighter_pilot, 0 draw, 0 attack spy 2 fighter_pilot, 2 play double_agent, 1 draw, 1 attack assassin 2 fighter_pilot, 2 pass, 2 draw, 2 play president, 0 draw, 0 discard engineer, 1 draw, 1 play fighter_ship, 2 draw, 2 play space_station, 0 draw, 0 discard double_agent, 1 draw, 1 discard rocket_scientist, 2 draw, 2 discard space_station, 0 take, 1 draw, 1 discard secret_service, 2 draw, 2 discard space_station, 0 draw, 0 play general, 1 take, 2 draw, 2 fetch blob, 2 imitate pilot, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 discard nuclear_strike, 0 draw, 0 attack spy 2 pilot, 2 play double_agent, 1 draw, 1 imitate pilot, 2 draw, 2 play pilot, 2 imitate fighter_pilot, 0 draw, 0 fetch spy, 0 attack spy 1 pilot, 1 fetch double_agent, 1 play double_agent, 1 draw, 1 play pilot, 1 pass, 2 draw, 2 discard fighter_ship, 0 draw, 0 attack assassin 2 fighter_pilot, 2 pass, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 2 draw, 2 discard engineer, 0 draw, 0 discard space_station, 1 draw, 1 discard president, 2 draw, 2 discard pilot, 0 draw, 0 play pilot, 1 draw, 1 discard shuttle, 2 draw, 2 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 attack spy 2 president, 2 pass, 0 pass, 1 draw, 1 attack saboteur 2 fuel_depot, 2 pass, 2 draw, 2 play president, 0 draw, 0 discard general, 1 draw, 1 discard president, 2 draw, 2 discard fighter_ship, 0 draw, 0 attack saboteur 2 shuttle, 2 pass, 1 draw, 1 discard command_center, 2 take, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard secret_service, 2 draw, 2 discard nuclear_strike, 0 draw, 0 discard general, 1 draw, 1 discard fuel_depot, 2 take, 0 draw, 0 discard space_station, 1 draw, 1 discard rocket_scientist, 2 draw, 2 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 discard pilot, 1 draw, 1 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 attack assassin 2 president, 2 play secret_service, 1 draw, 1 discard double_agent, 2 draw, 2 discard command_center, 0 draw, 0 attack saboteur 2 command_center, 2 pass, 1 draw, 1 discard spy, 2 draw, 2 attack assassin 0 president, 0 pass, 0 draw, 0 imitate president, 0 play nuclear_strike, 1 draw, 1 discard spy, 2 draw, 2 play force_field, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 play nuclear_strike, 2 draw, 2 fetch force_field, 2 play force_field, 0 draw, 0 discard assassin, 1 draw, 1 discard president, 2 draw, 2 play fighter_pilot, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard spy, 2 draw, 2 discard general, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard general, 2 draw, 2 play shuttle, 0 draw, 0 discard space_station, 1 draw, 1 discard spy, 2 draw, 2 discard saboteur, 0 draw, 0 discard pilot, 1 draw, 1 discard fuel_depot, 2 draw, 2 discard saboteur, 0 draw, 0 discard command_center, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 2 draw, 2 discard nuclear_strike, 0 draw, 0 discard shuttle, 1 draw, 1 discard command_center, 0 draw, 0 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 0 draw, 0 discard engineer, 1 draw, 1 discard saboteur, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard double_agent, 0 draw, 0 discard spy, 1 draw, 1 discard shuttle, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard command_center, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard force_field, 1 draw, 1 play nuclear_strike, 0 draw, 0 discard president, 1 draw, 1 play nuclear_strike, 0 draw, 0 discard pilot, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 0 draw, 0 discard engineer, 1 draw, 1 discard spy, 0 draw, 0 discard pilot, 1 draw, 1 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard spy, 0 draw, 0 discard general, 1 draw, 1 discard double_agent, 0 draw, 0 discard assassin, 1 draw, 1 discard space_station, 0 draw, 0 discard general, 1 draw, 1 discard double_agent, 0 draw, 0 attack saboteur 1 fuel_depot, 1 play engineer, 1 draw, 1 fetch saboteur, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 fetch spy, 0 attack spy 1 general, 1 play double_agent, 1 draw, 1 discard secret_service, 0 draw, 0 attack saboteur 1 fuel_depot, 1 play engineer, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 0 draw, 0 attack spy 1 general, 1 fetch double_agent, 1 play double_agent, 1 draw, 1 discard space_station, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard fighter_pilot, 1 draw, 1 attack saboteur 0 command_center, 0 pass, 0 draw, 0 discard shuttle, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard nuclear_strike, 1 draw, 1 attack saboteur 0 space_station, 0 pass, 0 draw
  grade: 2
  rules_version: 1
  moves:
  - play: attack spy 1 general
    wins: 0.753
  - play: attack spy 1 fuel_depot
    wins: 0.643
  - play: attack spy 1 space_station
    wins: 0.676
  - play: attack spy 1 president
    wins: 0.577
  - play: discard force_field
    wins: 0.662
  - play: attack spy 1 command_center
    wins: 0.578
  - play: discard secret_service
    wins: 0.624
  - play: discard nuclear_strike
    wins: 0.676
  - play: discard double_agent
    wins: 0.604
  - play: discard spy
    wins: 0.56
  slack: 0.025
  line: []
- id: 5e7f603a07
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Lyra
      kind: lyra
    - name: Player 3
      kind: human
    seed: 139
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
  log: 0 draw, 0 play command_center, 1 draw, 1 play fighter_pilot, 2 draw, 2 play rocket_scientist, 0 draw, 0 play fighter_pilot, 1 draw, 1 play rocket_scientist, 2 draw, 2 play command_center, 0 draw, 0 play general, 1 draw, 1 play shuttle, 2 draw, 2 play fighter_pilot, 0 draw, 0 play pilot, 1 draw, 1 play space_station, 2 draw, 2 play president, 0 draw, 0 attack spy 1 space_station, 1 pass, 1 draw, 1 play pilot, 2 draw, 2 play fighter_ship, 0 draw, 0 discard general, 1 take, 2 draw, 2 play space_station, 0 draw, 0 attack assassin 1 fighter_pilot, 1 pass, 1 draw, 1 imitate fuel_depot, 2 draw, 2 discard fuel_depot, 0 take, 1 draw, 1 play space_station, 2 draw, 2 play pilot, 0 draw, 0 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 play fighter_ship, 2 draw, 2 play fuel_depot, 0 draw, 0 play rocket_scientist, 1 draw, 1 attack assassin 2 president, 2 play secret_service, 2 draw, 2 discard president, 0 take, 1 draw, 1 discard shuttle, 2 take, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 discard shuttle, 2 draw, 2 attack spy 1 fuel_depot, 1 play double_agent, 0 draw, 0 fetch shuttle, 0 play shuttle, 1 draw, 1 discard shuttle, 2 draw, 2 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 attack spy 1 fighter_ship, 1 play double_agent, 1 draw, 1 attack saboteur 2 fighter_ship, 2 play engineer, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard general, 1 take, 2 draw, 2 discard rocket_scientist, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 discard fighter_pilot, 0 draw, 0 attack spy 2 fighter_ship, 2 fetch double_agent, 2 play double_agent, 1 draw, 1 play president, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard president, 1 draw, 1 discard fighter_ship, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 0 draw, 0 fetch fighter_ship, 0 play fighter_ship, 0 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 play force_field, 0 draw, 0 discard command_center, 1 take, 2 draw, 2 attack saboteur 1 command_center, 1 pass, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard space_station, 2 draw, 2 discard nuclear_strike, 0 draw, 0 discard fuel_depot, 1 take, 1 imitate rocket_scientist, 2 draw, 2 discard shuttle, 0 draw, 0 play nuclear_strike, 1 draw, 1 attack saboteur 2 fuel_depot, 2 play engineer, 2 draw, 2 fetch blob, 2 imitate general, 2 pass, 0 draw, 0 attack assassin 2 fighter_pilot, 2 pass, 2 draw, 2 attack spy 0 general, 0 play double_agent, 0 draw, 0 attack assassin 2 president, 2 play secret_service, 2 draw, 2 attack spy 0 general, 0 pass, 2 pass, 0 draw, 0 play general, 0 pass, 2 draw, 2 discard command_center, 0 draw, 0 discard rocket_scientist, 2 draw, 2 discard spy, 0 draw, 0 attack saboteur 2 fighter_ship, 2 pass, 2 draw, 2 attack spy 0 fighter_ship, 0 pass, 2 pass, 0 draw, 0 imitate fighter_ship, 0 pass, 2 draw, 2 discard assassin, 0 draw, 0 attack assassin 2 fighter_pilot, 2 play secret_service, 2 draw, 2 discard double_agent, 0 draw, 0 discard rocket_scientist, 2 draw, 2 discard saboteur, 0 draw, 0 discard command_center, 2 draw, 2 discard general, 0 draw, 0 discard fuel_depot, 2 draw, 2 discard president, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 2 draw, 2 discard fighter_pilot, 0 draw, 0 attack saboteur 2 fighter_ship, 2 play engineer, 2 draw, 2 discard fighter_pilot, 0 draw, 0 discard force_field, 2 draw, 2 discard shuttle, 0 draw, 0 discard force_field, 2 draw, 2 discard rocket_scientist, 0 draw, 0 discard general, 2 draw, 2 discard pilot, 0 draw, 0 play nuclear_strike, 2 draw, 2 discard assassin, 0 draw, 0 discard president, 2 draw, 2 discard saboteur, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 discard space_station, 2 draw, 2 discard assassin, 0 draw, 0 discard secret_service, 2 draw, 2 discard fighter_ship, 0 draw, 0 discard space_station, 2 draw, 2 discard shuttle, 0 draw, 0 attack saboteur 2 fighter_ship
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.629
  - play: fetch engineer, play engineer
    wins: 0.52
  slack: 0.025
  line: []
- id: d77a09d717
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
  log: 0 draw, 0 play rocket_scientist, 1 draw, 1 play space_station, 2 draw, 2 play general, 0 draw, 0 play shuttle, 1 draw, 1 play command_center, 2 draw, 2 play shuttle, 0 draw, 0 play space_station, 1 draw, 1 play fighter_ship, 2 draw, 2 play fighter_ship, 0 draw, 0 play fighter_pilot, 1 draw, 1 play shuttle, 2 draw, 2 play command_center, 0 draw, 0 play general, 1 draw, 1 play rocket_scientist, 2 draw, 2 play space_station, 0 draw, 0 play fighter_ship, 1 draw, 1 attack spy 0 general, 0 play double_agent, 2 draw, 2 play fuel_depot, 0 draw, 0 attack assassin 1 rocket_scientist, 1 play secret_service, 1 draw, 1 play fighter_pilot, 2 draw, 2 discard general, 0 draw, 0 attack spy 2 fuel_depot, 2 play double_agent, 1 draw, 1 play pilot, 2 draw, 2 discard fuel_depot, 0 take, 1 draw, 1 attack spy 2 general, 2 pass, 2 draw, 2 play president, 0 draw, 0 play president, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 2 draw, 2 discard space_station, 0 draw, 0 attack saboteur 2 fuel_depot, 2 play engineer, 1 draw, 1 attack assassin 0 president, 0 fetch secret_service, 0 play secret_service, 2 draw, 2 play fighter_pilot, 0 draw, 0 discard fuel_depot, 1 take, 2 draw, 2 attack saboteur 1 fuel_depot, 1 pass, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard command_center, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack assassin 0 rocket_scientist, 0 pass, 2 draw, 2 attack assassin 0 president, 0 pass, 0 draw, 0 play president, 1 draw, 1 imitate president, 2 draw, 2 discard secret_service, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard pilot, 2 take, 0 draw, 0 discard force_field, 1 draw, 1 fetch fuel_depot, 1 play fuel_depot, 1 play nuclear_strike, 2 draw, 2 play force_field, 0 draw, 0 attack spy 2 pilot
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.285
  - play: fetch double_agent, play double_agent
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
- id: 1c27c9f8af
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    seed: 202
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
  log: 0 draw, 0 play general, 1 draw, 1 play fighter_pilot, 0 draw, 0 play command_center, 1 draw, 1 play command_center, 0 draw, 0 play fuel_depot, 1 draw, 1 play fighter_ship, 0 draw, 0 play pilot, 1 draw, 1 play shuttle, 0 draw, 0 play shuttle, 1 draw, 1 discard nuclear_strike, 0 draw, 0 imitate rocket_scientist, 1 draw, 1 play president, 0 draw, 0 discard general, 1 take, 0 draw, 0 imitate fighter_pilot, 1 draw, 1 play rocket_scientist, 0 draw, 0 play president, 1 draw, 1 discard president, 0 draw, 0 discard general, 1 draw, 1 play fuel_depot, 0 draw, 0 discard general, 1 draw, 1 discard rocket_scientist, 0 take, 0 imitate fighter_ship, 1 draw, 1 discard double_agent, 0 draw, 0 play fighter_ship, 0 pass, 1 draw, 1 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 discard space_station, 1 take, 0 draw, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard pilot, 1 take, 1 pass, 0 draw, 0 discard shuttle, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard pilot, 1 draw, 1 discard shuttle, 0 draw, 0 discard space_station, 1 draw, 1 discard spy, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard pilot, 0 draw, 0 discard spy, 1 draw, 1 discard force_field, 0 draw, 0 discard secret_service, 1 draw, 1 discard spy, 0 draw, 0 attack assassin 1 pilot, 1 play secret_service, 1 draw, 1 discard command_center, 0 draw, 0 discard space_station, 1 draw, 1 discard force_field, 0 draw, 0 attack assassin 1 rocket_scientist, 1 pass, 1 draw, 1 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 discard space_station, 1 draw, 1 fetch spy, 1 attack spy 0 space_station, 0 play double_agent, 0 draw, 0 attack assassin 1 pilot, 1 pass, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard fuel_depot, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 discard double_agent, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard command_center, 0 draw, 0 discard fighter_pilot, 1 draw, 1 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 discard fighter_ship, 1 take, 0 draw, 0 discard rocket_scientist, 1 take, 0 draw, 0 discard president, 1 draw, 1 discard shuttle, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard command_center, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard spy, 1 draw, 1 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 discard fighter_ship, 1 draw
  grade: 3
  rules_version: 1
  moves:
  - play: fetch saboteur, attack saboteur 0 space_station
    wins: 0.642
  - play: attack assassin 0 rocket_scientist
    wins: 0.443
  - play: discard space_station
    wins: 0.452
  - play: discard nuclear_strike
    wins: 0.405
  - play: discard assassin
    wins: 0.47
  - play: attack assassin 0 fighter_pilot
    wins: 0.443
  - play: attack assassin 0 pilot
    wins: 0.451
  - play: attack assassin 0 president
    wins: 0.443
  - play: attack assassin 0 general
    wins: 0.45
  - play: fetch saboteur, attack saboteur 0 command_center
    wins: 0.333
  - play: fetch saboteur, attack saboteur 0 fuel_depot
    wins: 0.333
  - play: fetch saboteur, attack saboteur 0 shuttle
    wins: 0.333
  - play: fetch saboteur, attack saboteur 0 fighter_ship
    wins: 0.333
  - play: discard engineer
    wins: 0.426
  - play: discard targeting_system
    wins: 0.334
  - play: fetch spy, attack spy 0 space_station
    wins: 0.184
  - play: fetch spy, attack spy 0 fighter_pilot
    wins: 0.184
  - play: fetch spy, attack spy 0 pilot
    wins: 0.184
  slack: 0.025
  line: []
- id: 01b1c14d83
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    seed: 90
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
  log: 0 draw, 0 imitate fuel_depot, 1 draw, 1 play general, 0 draw, 0 play fuel_depot, 0 imitate general, 1 draw, 1 play president, 0 draw, 0 discard saboteur, 1 draw, 1 play fighter_pilot, 0 draw, 0 play space_station, 1 draw, 1 attack assassin 0 general, 0 pass, 0 draw, 0 fetch blob, 0 imitate president, 1 draw, 1 play shuttle, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 attack spy 0 president, 0 play double_agent, 0 draw, 0 discard engineer, 1 draw, 1 play command_center, 0 draw, 0 discard nuclear_strike, 1 draw, 1 attack spy 0 president, 0 play double_agent, 0 draw, 0 play rocket_scientist, 1 draw, 1 play pilot, 0 draw, 0 play fighter_ship, 1 draw, 1 discard fuel_depot, 0 draw, 0 play president, 0 imitate pilot, 1 draw, 1 play fuel_depot, 0 draw, 0 play command_center, 1 draw, 1 play space_station, 0 draw, 0 play fighter_pilot, 1 draw, 1 attack assassin 0 pilot, 0 pass, 0 draw, 0 fetch blob, 0 imitate pilot, 1 draw, 1 play rocket_scientist, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard command_center, 0 draw, 0 discard engineer, 1 draw, 1 play general, 0 draw, 0 fetch spy, 0 attack spy 1 pilot, 1 pass, 0 imitate shuttle, 1 draw, 1 attack saboteur 0 shuttle, 0 pass, 0 draw, 0 play general, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard space_station, 1 draw, 1 discard president, 0 draw, 0 discard engineer, 1 draw, 1 play pilot, 0 draw, 0 discard president, 1 draw, 1 discard fuel_depot, 0 draw, 0 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 discard pilot, 0 draw, 0 discard secret_service, 1 draw, 1 attack spy 0 fuel_depot, 0 play double_agent, 0 draw, 0 discard general, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 discard fighter_ship, 1 draw, 1 play fighter_ship, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard fighter_pilot, 0 draw, 0 play shuttle, 1 draw, 1 imitate fuel_depot, 1 pass, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard space_station, 0 draw, 0 discard command_center, 1 draw, 1 discard shuttle, 0 draw, 0 attack spy 1 fuel_depot, 1 pass, 0 play nuclear_strike, 1 draw, 1 play fuel_depot, 1 pass, 0 draw, 0 discard pilot, 1 draw, 1 discard shuttle, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard general, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard command_center, 0 draw, 0 discard spy, 1 draw, 1 play nuclear_strike, 0 draw, 0 discard engineer, 1 draw, 1 discard assassin, 0 draw, 0 attack assassin 1 general, 1 play secret_service, 1 draw, 1 attack saboteur 0 fuel_depot, 0 play engineer, 0 draw, 0 discard secret_service, 1 draw, 1 discard spy, 0 draw, 0 discard double_agent, 1 draw, 1 discard shuttle, 0 draw, 0 attack saboteur 1 shuttle, 1 fetch engineer, 1 play engineer, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 discard space_station, 0 draw, 0 discard secret_service, 1 draw, 1 discard command_center, 0 draw, 0 discard president, 1 draw, 1 fetch spy, 1 attack spy 0 fuel_depot, 0 play double_agent, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard general, 1 take, 1 pass, 0 draw, 0 attack assassin 1 general, 1 pass, 1 draw, 1 imitate general, 1 pass, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard space_station, 0 draw, 0 attack saboteur 1 fuel_depot, 1 pass, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 attack spy 1 general, 1 play double_agent, 1 draw, 1 discard secret_service, 0 draw, 0 play fuel_depot, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard president, 0 draw, 0 discard pilot, 1 draw, 1 discard double_agent, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard nuclear_strike, 0 draw, 0 discard shuttle, 1 draw, 1 discard secret_service, 0 draw, 0 discard fighter_pilot, 1 draw, 1 play general, 1 pass, 0 draw, 0 discard space_station, 1 draw, 1 discard force_field, 0 draw, 0 discard saboteur, 1 draw, 1 discard double_agent, 0 draw, 0 discard fighter_ship, 1 draw, 1 discard saboteur, 0 draw, 0 discard fighter_ship, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 attack spy 1 fuel_depot, 1 play double_agent, 1 draw, 1 discard fighter_pilot, 0 draw, 0 play president, 0 pass, 1 draw, 1 discard secret_service, 0 draw, 0 discard command_center, 1 draw, 1 discard saboteur, 0 draw, 0 discard saboteur, 1 draw, 1 discard fuel_depot, 0 draw, 0 discard pilot, 1 draw, 1 discard spy, 0 draw, 0 discard general, 1 draw, 1 discard spy, 0 draw, 0 discard engineer, 1 draw, 1 discard secret_service, 0 draw, 0 discard engineer, 1 draw, 1 discard space_station, 0 draw, 0 discard fuel_depot, 1 draw, 1 attack assassin 0 president, 0 fetch secret_service, 0 play secret_service, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 imitate president, 0 pass, 1 draw, 1 discard shuttle, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard general, 0 draw, 0 discard command_center, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard force_field, 0 draw, 0 discard general, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 fetch blob, 0 imitate president, 0 play nuclear_strike, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard command_center, 1 draw, 1 discard spy, 0 draw, 0 discard space_station, 1 draw, 1 discard pilot, 0 draw, 0 discard nuclear_strike, 1 draw, 1 discard force_field, 0 draw, 0 discard pilot, 1 draw, 1 discard secret_service, 0 draw, 0 discard shuttle, 1 draw, 1 attack assassin 0 president, 0 play secret_service, 0 draw, 0 discard double_agent, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard shuttle, 1 draw, 1 attack assassin 0 president, 0 pass, 0 draw, 0 discard rocket_scientist, 1 draw, 1 discard spy, 0 draw, 0 discard double_agent, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 0 draw, 0 discard command_center, 1 draw, 1 attack saboteur 0 command_center, 0 play engineer, 0 draw, 0 play president, 0 pass, 1 draw, 1 fetch saboteur, 1 attack saboteur 0 command_center, 0 pass, 0 draw, 0 fetch spy, 0 attack spy 1 fuel_depot, 1 play double_agent, 1 draw, 1 discard fighter_pilot, 0 draw, 0 discard fuel_depot, 1 draw, 1 discard engineer, 0 draw, 0 discard space_station, 1 draw, 1 discard president, 0 draw, 0 attack saboteur 1 fighter_ship, 1 pass, 1 draw, 1 attack spy 0 fighter_ship, 0 pass, 1 pass, 0 draw, 0 discard fuel_depot, 1 draw, 1 attack saboteur 0 fuel_depot, 0 pass, 0 draw, 0 play fighter_ship, 1 draw, 1 discard fighter_pilot, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 discard rocket_scientist, 0 draw, 0 play command_center, 1 draw, 1 discard general, 0 draw, 0 discard president, 1 draw, 1 discard shuttle, 0 draw, 0 discard double_agent, 1 draw, 1 attack assassin 0 general, 0 pass, 0 draw, 0 discard saboteur, 1 draw, 1 discard president, 0 draw, 0 discard saboteur, 1 draw, 1 discard force_field, 0 draw
  grade: 3
  rules_version: 1
  moves:
  - play: attack spy 1 fuel_depot
    wins: 0.624
  - play: play general
    wins: 0.559
  - play: discard secret_service
    wins: 0.56
  - play: attack spy 1 general
    wins: 0.532
  - play: discard spy
    wins: 0.409
  - play: discard nuclear_strike
    wins: 0.548
  - play: discard double_agent
    wins: 0.416
  - play: discard general
    wins: 0.536
  - play: discard force_field
    wins: 0.539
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
- id: 85db775f27
  setup:
    players:
    - name: Altair
      kind: altair
    - name: Player 2
      kind: human
    - name: Orion
      kind: orion
    seed: 83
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
  log: 0 draw, 0 play fighter_pilot, 1 draw, 1 attack assassin 0 fighter_pilot, 0 pass, 2 draw, 2 play general, 0 draw, 0 play space_station, 1 draw, 1 attack assassin 2 general, 2 play secret_service, 2 draw, 2 attack saboteur 0 space_station, 0 pass, 0 draw, 0 play president, 1 draw, 1 play pilot, 2 draw, 2 imitate space_station, 0 draw, 0 attack saboteur 2 space_station, 2 play engineer, 1 draw, 1 discard rocket_scientist, 2 take, 0 draw, 0 play fighter_ship, 1 draw, 1 play fighter_ship, 2 draw, 2 play pilot, 0 draw, 0 discard president, 1 take, 2 draw, 2 play president, 0 draw, 0 attack spy 2 space_station, 2 play double_agent, 1 draw, 1 attack spy 2 space_station, 2 play double_agent, 2 draw, 2 play command_center, 0 draw, 0 play fighter_pilot, 1 draw, 1 discard pilot, 2 draw, 2 attack saboteur 0 fighter_ship, 0 pass, 0 draw, 0 play pilot, 1 draw, 1 play rocket_scientist, 2 draw, 2 attack spy 0 fighter_pilot, 0 play double_agent, 0 draw, 0 play general, 1 draw, 1 play fuel_depot, 2 draw, 2 play fighter_ship, 0 draw, 0 play rocket_scientist, 1 draw, 1 play command_center, 2 draw, 2 attack assassin 1 rocket_scientist, 1 pass, 0 draw, 0 play space_station, 1 draw, 1 discard fuel_depot, 2 draw, 2 play fuel_depot, 0 take, 1 draw, 1 play fighter_pilot, 2 draw, 2 attack spy 0 fighter_pilot, 0 fetch double_agent, 0 play double_agent, 0 draw, 0 discard secret_service, 1 draw, 1 attack assassin 2 pilot, 2 play secret_service, 2 draw, 2 discard fuel_depot, 0 draw, 0 imitate fighter_ship, 1 draw, 1 fetch spy, 1 attack spy 0 fighter_ship, 0 fetch double_agent, 0 play double_agent, 2 draw, 2 play space_station, 2 imitate fighter_pilot, 0 draw, 0 play shuttle, 1 draw, 1 play general, 2 draw, 2 play fighter_pilot, 2 pass, 0 draw, 0 discard engineer, 1 draw, 1 discard nuclear_strike, 2 draw, 2 discard general, 0 draw, 0 attack saboteur 2 shuttle, 2 play engineer, 1 draw, 1 discard command_center, 2 draw, 2 discard president, 0 draw, 0 discard shuttle, 1 draw, 1 discard pilot, 2 draw, 2 discard fuel_depot, 0 draw, 0 discard space_station, 1 draw, 1 attack saboteur 0 fighter_ship, 0 play engineer, 2 draw, 2 discard shuttle, 0 draw, 0 attack assassin 2 pilot, 2 pass, 1 draw, 1 discard nuclear_strike, 2 draw, 2 play shuttle, 2 pass, 0 draw, 0 attack spy 2 pilot, 2 pass, 0 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 fetch pilot, 2 play pilot, 2 pass, 0 draw, 0 attack saboteur 2 fuel_depot, 2 pass, 1 draw, 1 discard command_center, 2 draw, 2 discard command_center, 0 draw, 0 fetch nuclear_strike, 0 play nuclear_strike, 1 draw, 1 play force_field, 2 draw, 2 discard rocket_scientist, 0 draw, 0 play nuclear_strike, 1 draw, 1 play force_field, 0 draw, 0 attack saboteur 1 command_center, 1 pass, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard president, 1 draw, 1 discard general, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 play rocket_scientist, 0 draw, 0 discard engineer, 1 draw, 1 attack spy 0 command_center, 0 play double_agent, 0 draw, 0 discard fighter_pilot, 1 draw, 1 fetch spy, 1 attack spy 0 fighter_ship, 0 pass, 1 imitate command_center, 0 draw, 0 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard fighter_pilot, 1 draw, 1 discard assassin, 0 draw, 0 play command_center, 0 pass, 1 draw, 1 discard fighter_ship, 0 draw, 0 discard fuel_depot, 1 draw
  grade: 3
  rules_version: 1
  moves:
  - play: attack spy 0 fighter_ship
    wins: 0.795
  - play: attack spy 0 command_center
    wins: 0.63
  - play: attack spy 0 shuttle
    wins: 0.582
  - play: discard double_agent
    wins: 0.723
  - play: discard force_field
    wins: 0.731
  - play: attack spy 0 space_station
    wins: 0.554
  - play: discard secret_service
    wins: 0.72
  - play: discard nuclear_strike
    wins: 0.633
  - play: discard spy
    wins: 0.471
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
- id: 41c74863b2
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    seed: 98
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
  log: 0 draw, 0 play shuttle, 1 draw, 1 play fighter_ship, 0 draw, 0 play command_center, 1 draw, 1 play general, 0 draw, 0 imitate general, 1 draw, 1 play rocket_scientist, 0 draw, 0 attack spy 1 general, 1 pass, 0 imitate rocket_scientist, 1 draw, 1 attack saboteur 0 shuttle, 0 play engineer, 0 draw, 0 discard general, 1 take, 0 draw, 0 discard general, 1 draw, 1 discard fighter_ship, 0 draw, 0 attack spy 1 fighter_ship, 1 play double_agent, 1 draw, 1 discard general, 0 draw, 0 play fuel_depot, 1 draw, 1 play president, 0 draw, 0 play space_station, 1 draw, 1 discard rocket_scientist, 0 take, 0 imitate president, 1 draw, 1 play shuttle, 0 draw, 0 play pilot, 1 draw, 1 play command_center, 0 draw, 0 discard fuel_depot, 1 take, 0 draw, 0 discard shuttle, 1 draw, 1 discard fighter_ship, 0 take, 1 draw, 1 play fighter_pilot, 0 draw, 0 discard command_center, 1 draw, 1 attack spy 0 president, 0 play double_agent, 0 draw, 0 attack spy 1 fighter_pilot, 1 fetch double_agent, 1 play double_agent, 1 draw, 1 discard force_field, 0 draw, 0 attack saboteur 1 command_center, 1 play engineer, 1 draw, 1 attack assassin 0 general, 0 play secret_service, 0 draw, 0 discard double_agent, 1 draw, 1 discard force_field, 0 draw, 0 fetch spy, 0 attack spy 1 president
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.333
  - play: fetch double_agent, play double_agent
    wins: 0.26
  slack: 0.025
  line: []
- id: b23f70045a
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    seed: 122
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
  log: 0 draw, 0 play general, 1 draw, 1 play fuel_depot, 0 draw, 0 play president, 1 draw, 1 play command_center, 0 draw, 0 imitate command_center, 1 draw, 1 play rocket_scientist, 0 draw, 0 play space_station, 1 draw, 1 play president, 0 draw, 0 attack assassin 1 president, 1 play secret_service, 1 draw, 1 play space_station, 0 draw, 0 attack saboteur 1 space_station, 1 play engineer, 1 draw, 1 play fighter_pilot, 0 draw, 0 discard president, 1 draw, 1 imitate shuttle, 0 draw, 0 discard space_station, 1 draw, 1 play fighter_ship, 0 draw, 0 attack spy 1 shuttle, 1 play double_agent, 1 draw, 1 attack spy 0 command_center, 0 pass, 1 imitate general, 0 draw, 0 discard secret_service, 1 draw, 1 attack spy 0 general, 0 pass, 1 pass, 0 draw, 0 play rocket_scientist, 1 draw, 1 attack saboteur 0 space_station, 0 play engineer, 0 draw, 0 play shuttle, 1 draw, 1 discard command_center, 0 draw, 0 play pilot, 1 draw, 1 discard pilot, 0 draw, 0 play fuel_depot, 1 draw, 1 discard rocket_scientist, 0 draw, 0 discard nuclear_strike, 1 draw, 1 fetch nuclear_strike, 1 play nuclear_strike, 0 draw, 0 play force_field, 1 draw, 1 attack saboteur 0 shuttle
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.331
  - play: fetch engineer, play engineer
    wins: 0.148
  slack: 0.025
  line: []
boxes:
  '8754054298': '{"hand":5,"team":{"personnel":{"name":"Personnel","look":{"ink":"#1F4496","backdrop":"rush/backdrop-personnel","badge":"person"},"cards":{"president":{"name":"President","copies":4,"picture":"rush/president","stands":true},"general":{"name":"General","copies":4,"picture":"rush/general","stands":true},"rocket_scientist":{"name":"Rocket Scientist","copies":4,"picture":"rush/rocket-scientist","stands":true},"pilot":{"name":"Pilot","copies":4,"picture":"rush/pilot","stands":true},"fighter_pilot":{"name":"Fighter Pilot","copies":4,"picture":"rush/fighter-pilot","stands":true}}},"technology":{"name":"Technology","look":{"ink":"#1F4496","backdrop":"rush/backdrop-technology","badge":"gear"},"cards":{"command_center":{"name":"Command Center","copies":4,"picture":"rush/command-center","stands":false},"space_station":{"name":"Space Station","copies":4,"picture":"rush/space-station","stands":false},"fuel_depot":{"name":"Fuel Depot","copies":4,"picture":"rush/fuel-depot","stands":false},"shuttle":{"name":"Shuttle","copies":4,"picture":"rush/shuttle","stands":false},"fighter_ship":{"name":"Fighter Ship","copies":4,"picture":"rush/fighter-ship","stands":false}}}},"attacks":{"assassin":{"name":"Assassin","called":"an Assassin","copies":4,"picture":"rush/assassin","stands":true,"effect":"destroy","hits":["personnel"],"stopped_by":"secret_service"},"saboteur":{"name":"Saboteur","copies":4,"picture":"rush/saboteur","stands":true,"effect":"destroy","hits":["technology"],"stopped_by":"engineer"},"spy":{"name":"Spy","copies":4,"picture":"rush/spy","stands":true,"effect":"steal","hits":["personnel","technology"],"stopped_by":"double_agent"}},"defences":{"secret_service":{"name":"Secret Service","called":"the Secret Service","copies":4,"picture":"rush/secret-service","stands":true},"engineer":{"name":"Engineer","called":"an Engineer","copies":4,"picture":"rush/engineer","stands":true},"double_agent":{"name":"Double Agent","copies":4,"picture":"rush/double-agent","stands":true}},"specials":{"blob":{"name":"Shapeshifting Blob","short":"Blob","copies":2,"picture":"rush/blob","stands":true},"targeting_system":{"name":"Orbital Targeting System","short":"Targeting System","copies":3,"picture":"rush/orbital-targeting-system","stands":false},"force_field":{"name":"Force Field","copies":3,"picture":"rush/force-field","stands":true},"nuclear_strike":{"name":"Nuclear Strike","copies":4,"picture":"rush/nuclear-strike","stands":true}},"looks":{"attack":{"ink":"#C8372D","backdrop":"rush/backdrop-attack","badge":"target"},"defence":{"ink":"#12726E","backdrop":"rush/backdrop-defence","badge":"shield"},"special":{"ink":"#4A2A8C","backdrop":"rush/backdrop-special","badge":"spark"},"strike":{"ink":"#FBC140","backdrop":"rush/backdrop-strike","badge":"warning"}}}'
