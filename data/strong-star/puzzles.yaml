# novatable mine strong-star --games 240 --keep 30 --seed 1
format: 1
game: strong-star
puzzles:
- id: bb93d2d5bf
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 10
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 ready, 1 field aria_aurora, 1 field pip_pulsar, 1 ready, 0 end_turn, 1 pass, 1 play power_chord 0 echo_eclipse, 0 pass, 1 equip laser_harp 1, 0 pass, 1 end_turn, 0 pass, 0 equip tribute_candle 1, 1 pass, 0 end_turn, 1 pass, 1 play meteor_mambo 0 ~, 0 pass, 1 use laser_harp 0 echo_eclipse, 0 pass, 1 use laser_harp 0 baron_blackhole, 0 pass, 1 use laser_harp 0 baron_blackhole, 0 pass, 1 play second_wind 1 aria_aurora, 0 pass, 1 attack pip_pulsar 1 0 baron_blackhole, 0 play feedback_squeal ~ ~, 1 pass, 0 pass, 1 end_turn, 0 pass, 0 equip twin_neck 0, 1 pass, 0 play early_curfew 1 ~, 1 pass
  grade: 1
  rules_version: 1
  moves:
  - play: play wisp_whitedwarf ~ ~
    wins: 1.0
  - play: attack echo_eclipse 0 1 pip_pulsar
    wins: 0.0
  - play: attack baron_blackhole 0 1 pip_pulsar
    wins: 0.0
  - play: end_turn
    wins: 0.0
  - play: attack baron_blackhole 0 1 aria_aurora
    wins: 0.0
  - play: attack baron_blackhole 1 1 pip_pulsar
    wins: 0.0
  - play: attack echo_eclipse 0 1 aria_aurora
    wins: 0.0
  - play: attack baron_blackhole 1 1 aria_aurora
    wins: 0.0
  slack: 0.025
  line: []
- id: d500f94b3e
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    seed: 29
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: ''
  grade: 1
  rules_version: 1
  moves:
  - play: field grandpa_gravity, field wisp_whitedwarf, ready
    wins: 0.666
  - play: field grandpa_gravity, field luna_lullaby, field wisp_whitedwarf, ready
    wins: 0.588
  - play: field luna_lullaby, field grandpa_gravity, field wisp_whitedwarf, ready
    wins: 0.591
  - play: field grandpa_gravity, field luna_lullaby, ready
    wins: 0.539
  - play: field luna_lullaby, field wisp_whitedwarf, ready
    wins: 0.557
  - play: field luna_lullaby, field grandpa_gravity, ready
    wins: 0.493
  - play: field wisp_whitedwarf, field grandpa_gravity, field luna_lullaby, ready
    wins: 0.464
  - play: field wisp_whitedwarf, field grandpa_gravity, ready
    wins: 0.473
  - play: field wisp_whitedwarf, ready
    wins: 0.48
  - play: field grandpa_gravity, ready
    wins: 0.356
  - play: field luna_lullaby, ready
    wins: 0.332
  - play: field wisp_whitedwarf, field luna_lullaby, ready
    wins: 0.411
  slack: 0.025
  line: []
- id: a72c11c01f
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    - name: Lyra
      kind: lyra
    seed: 103
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field luna_lullaby, 0 field grandpa_gravity, 0 field wisp_whitedwarf, 0 ready, 1 field pip_pulsar, 1 ready, 2 field echo_eclipse, 2 field baron_blackhole, 2 ready, 0 end_turn, 1 pass, 2 pass, 1 end_turn, 2 pass, 0 pass, 2 play wisp_whitedwarf ~ ~, 0 pass, 1 pass, 2 equip fuzz_pedal 1, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 equip mirror_ball 1, 1 pass, 2 pass, 0 equip tape_loop 0, 1 pass, 2 pass, 0 equip lunar_platforms 2, 1 pass, 2 pass, 0 attack luna_lullaby 0 2 wisp_whitedwarf, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 attack pip_pulsar 1 0 grandpa_gravity, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 use fuzz_pedal ~ ~, 0 pass, 1 pass, 2 use fuzz_pedal ~ ~, 0 pass, 1 pass, 2 equip twin_neck 2, 0 pass, 1 pass, 2 attack baron_blackhole 0 0 luna_lullaby, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 attack grandpa_gravity 0 2 wisp_whitedwarf, 1 pass, 2 play feedback_squeal ~ ~, 0 pass, 1 pass, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play cinder_comet ~ ~, 2 pass, 0 pass, 1 attack pip_pulsar 0 2 baron_blackhole, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 attack baron_blackhole 0 0 luna_lullaby, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play diss_track 1 pip_pulsar, 1 pass, 2 pass, 0 use tape_loop 0 diss_track, 1 pass, 2 pass, 0 attack wisp_whitedwarf 0 1 pip_pulsar, 1 pass, 2 pass, 0 attack grandpa_gravity 0 1 pip_pulsar, 1 pass, 2 pass, 0 end_turn, 1 play one_more_song ~ ~, 2 pass, 0 pass, 1 play second_wind 1 cinder_comet, 2 pass, 0 pass, 1 pass, 2 pass, 1 play tempo_nova ~ ~, 2 pass, 0 pass, 1 equip runaway_metronome 0, 2 pass, 0 pass, 1 equip meteor_sticks 2, 2 pass, 0 pass, 1 use runaway_metronome ~ ~, 2 pass, 0 pass, 1 play pip_pulsar ~ ~, 2 pass, 0 pass, 1 attack cinder_comet 0 2 baron_blackhole, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 attack echo_eclipse 0 1 cinder_comet, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play diss_track 1 cinder_comet, 1 pass, 2 pass, 0 equip twin_neck 1, 1 pass, 2 pass, 0 attack grandpa_gravity 0 1 cinder_comet, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 attack tempo_nova 0 2 wisp_whitedwarf, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 equip tribute_candle 0, 0 pass, 1 pass, 2 attack echo_eclipse 0 1 tempo_nova, 0 pass, 1 pass, 2 attack baron_blackhole 0 0 grandpa_gravity, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play luna_lullaby ~ ~, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play cinder_comet ~ ~, 2 pass, 0 pass, 1 play grand_finale ~ ~, 2 pass, 0 pass, 1 attack tempo_nova 0 2 baron_blackhole, 2 pass, 0 pass, 1 attack cinder_comet 0 0 wisp_whitedwarf, 2 pass, 0 pass, 1 attack pip_pulsar 0 0 luna_lullaby, 2 pass, 0 pass, 1 end_turn, 2 play one_more_song ~ ~, 0 pass, 1 play dead_air ~ ~, 2 pass, 0 pass, 2 pass, 0 pass, 0 pass, 1 pass
  grade: 1
  rules_version: 1
  moves:
  - play: play wisp_whitedwarf ~ ~
    wins: 0.988
  - play: end_turn
    wins: 0.0
  - play: equip fuzz_pedal 2
    wins: 0.909
  - play: equip fuzz_pedal 0
    wins: 0.829
  - play: equip fuzz_pedal 1
    wins: 0.527
  - play: attack luna_lullaby 1 1 pip_pulsar
    wins: 0.001
  - play: attack luna_lullaby 1 1 cinder_comet
    wins: 0.001
  - play: attack luna_lullaby 0 1 pip_pulsar
    wins: 0.001
  - play: attack luna_lullaby 0 1 cinder_comet
    wins: 0.001
  - play: play one_more_song ~ ~
    wins: 0.001
  slack: 0.025
  line: []
- id: ac828ca1d9
  setup:
    players:
    - name: Rigel
      kind: rigel
    - name: Player 2
      kind: human
    - name: Sirius
      kind: sirius
    seed: 123
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 ready, 1 field luna_lullaby, 1 field grandpa_gravity, 1 ready, 2 field tuba_boulder, 2 ready, 0 equip twin_neck 1, 1 pass, 2 pass, 0 equip fuzz_pedal 0, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip twin_neck 0, 2 pass, 0 pass, 1 equip lunar_platforms 1, 2 pass, 0 pass, 1 equip tape_loop 2, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 end_turn, 0 pass, 1 pass, 0 use fuzz_pedal ~ ~, 1 pass, 2 pass, 0 use fuzz_pedal ~ ~, 1 pass, 2 pass, 0 attack echo_eclipse 0 1 luna_lullaby, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play diss_track 0 echo_eclipse, 2 pass, 0 pass, 1 attack grandpa_gravity 0 0 baron_blackhole, 2 pass, 0 play feedback_squeal ~ ~, 1 pass, 2 pass, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 play ratchet_quasar ~ ~, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play wisp_whitedwarf ~ ~, 1 pass, 2 pass, 0 attack echo_eclipse 0 1 luna_lullaby, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip mirror_ball 2, 2 pass, 0 pass, 1 attack grandpa_gravity 0 2 tuba_boulder, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 equip flight_case 0, 0 pass, 1 pass, 2 equip doomed_guitar 2, 0 pass, 1 pass, 2 attack tuba_boulder 0 0 wisp_whitedwarf, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 attack echo_eclipse 0 2 tuba_boulder, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play wisp_whitedwarf ~ ~, 2 pass, 0 pass, 1 attack wisp_whitedwarf 0 2 tuba_boulder, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 end_turn, 0 pass, 1 pass, 0 attack baron_blackhole 0 2 ratchet_quasar, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 attack grandpa_gravity 0 0 echo_eclipse, 2 pass, 0 play feedback_squeal ~ ~
  grade: 1
  rules_version: 1
  moves:
  - play: pass
    wins: 0.361
  - play: play one_more_song ~ ~
    wins: 0.147
  slack: 0.025
  line: []
- id: 6c0735ac21
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    seed: 186
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field tempo_nova, 0 field cinder_comet, 0 ready, 1 field aria_aurora, 1 field pip_pulsar, 1 ready, 0 equip runaway_metronome 0, 1 pass, 0 end_turn, 1 pass, 1 play sunspot_sal ~ ~, 0 pass, 1 equip laser_harp 0, 0 pass, 1 use laser_harp 0 tempo_nova, 0 pass, 1 use laser_harp 0 tempo_nova, 0 pass, 1 use laser_harp 0 tempo_nova, 0 play second_wind 0 tempo_nova, 1 pass, 0 pass
  grade: 1
  rules_version: 1
  moves:
  - play: end_turn
    wins: 0.562
  - play: play double_time 1 pip_pulsar
    wins: 0.501
  - play: play double_time 1 sunspot_sal
    wins: 0.501
  - play: play double_time 1 aria_aurora
    wins: 0.508
  - play: play second_wind 1 aria_aurora
    wins: 0.468
  - play: play second_wind 1 pip_pulsar
    wins: 0.468
  - play: play second_wind 1 sunspot_sal
    wins: 0.468
  slack: 0.025
  line: []
- id: af9bebeebc
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Altair
      kind: altair
    - name: Player 3
      kind: human
    - name: Sirius
      kind: sirius
    seed: 216
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field pip_pulsar, 0 ready, 1 field aria_aurora, 1 field pip_pulsar, 1 ready, 2 field luna_lullaby, 2 field grandpa_gravity, 2 field wisp_whitedwarf, 2 ready, 3 field echo_eclipse, 3 field baron_blackhole, 3 field wisp_whitedwarf, 3 ready, 0 play tempo_nova ~ ~, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play meteor_mambo 2 ~, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 play grand_finale ~ ~, 1 pass, 2 pass, 3 pass, 0 attack tempo_nova 0 2 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 attack pip_pulsar 1 2 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 attack luna_lullaby 1 3 wisp_whitedwarf, 3 play feedback_squeal ~ ~, 0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 attack echo_eclipse 0 0 tempo_nova, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 play cinder_comet ~ ~, 1 pass, 2 pass, 3 pass, 0 play second_wind 0 tempo_nova, 1 pass, 2 pass, 3 pass, 0 attack pip_pulsar 0 2 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 attack pip_pulsar 1 2 luna_lullaby, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip mirror_ball 1, 3 pass, 0 pass, 1 pass, 2 play diss_track 0 cinder_comet, 3 pass, 0 pass, 1 pass, 2 equip twin_neck 0, 3 pass, 0 pass, 1 pass, 2 attack grandpa_gravity 0 0 tempo_nova, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 attack baron_blackhole 0 0 cinder_comet, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 equip meteor_sticks 0, 1 pass, 2 pass, 3 pass, 0 attack pip_pulsar 0 2 grandpa_gravity, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip laser_harp 0, 2 pass, 3 pass, 0 pass, 1 use laser_harp 2 grandpa_gravity, 2 pass, 3 pass, 0 pass, 1 use laser_harp 2 grandpa_gravity, 2 pass, 3 pass, 0 pass, 1 use laser_harp 2 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 play second_wind 1 aria_aurora, 2 pass, 3 pass, 0 pass, 1 play rimshot 2 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 attack pip_pulsar 0 0 cinder_comet, 2 pass, 3 pass, 0 pass, 1 attack aria_aurora 0 0 pip_pulsar, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip tape_loop 2, 3 pass, 0 pass, 1 pass, 2 play diss_track 3 baron_blackhole, 3 pass, 0 pass, 1 pass, 2 attack grandpa_gravity 0 3 wisp_whitedwarf, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip twin_neck 0, 0 pass, 1 pass, 2 pass, 3 attack baron_blackhole 0 2 grandpa_gravity, 0 pass, 1 pass, 2 pass, 3 attack echo_eclipse 0 2 wisp_whitedwarf, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 equip runaway_metronome 1, 1 pass, 2 pass, 3 pass, 0 use runaway_metronome ~ ~, 1 pass, 2 pass, 3 pass, 0 attack pip_pulsar 0 1 aria_aurora, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play skip_a_track 2 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 play meteor_mambo 3 ~, 2 pass, 3 pass, 0 pass, 1 attack pip_pulsar 1 0 pip_pulsar, 2 pass, 3 pass, 0 pass, 1 play second_wind 1 aria_aurora, 2 pass, 3 pass, 1 play rimshot 2 wisp_whitedwarf, 2 pass, 3 pass, 1 attack aria_aurora 0 3 baron_blackhole, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 play luna_lullaby ~ ~, 3 pass, 2 use tape_loop 2 wisp_whitedwarf, 3 pass, 2 equip fuzz_pedal 2, 3 pass, 2 use fuzz_pedal ~ ~, 3 pass, 2 use fuzz_pedal ~ ~, 3 pass, 2 end_turn, 3 pass, 3 play wisp_whitedwarf ~ ~, 2 pass, 3 attack echo_eclipse 0 1 aria_aurora, 2 pass, 3 end_turn, 2 pass, 1 play sunspot_sal ~ ~, 2 pass, 3 pass, 1 attack pip_pulsar 0 2 luna_lullaby, 2 pass, 3 pass, 1 attack sunspot_sal 0 3 wisp_whitedwarf, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 play wisp_whitedwarf ~ ~, 3 pass, 2 attack luna_lullaby 0 3 echo_eclipse, 3 pass, 2 end_turn, 3 pass, 3 play early_curfew 2 ~, 2 pass, 3 equip tribute_candle 1, 2 pass, 3 equip fuzz_pedal 2, 2 pass, 3 use fuzz_pedal ~ ~, 2 pass, 3 use fuzz_pedal ~ ~, 2 pass, 3 attack echo_eclipse 0 2 wisp_whitedwarf, 2 pass, 3 end_turn, 2 pass, 2 pass, 3 pass, 2 equip lunar_platforms 2, 3 pass, 2 end_turn, 3 play one_more_song ~ ~, 2 pass, 3 pass, 3 play baron_blackhole ~ ~, 2 pass, 3 end_turn, 2 pass
  grade: 1
  rules_version: 1
  moves:
  - play: play grandpa_gravity ~ ~
    wins: 1.0
  - play: end_turn
    wins: 0.0
  - play: attack wisp_whitedwarf 0 3 baron_blackhole
    wins: 0.0
  - play: play one_more_song ~ ~
    wins: 0.0
  - play: attack wisp_whitedwarf 0 3 wisp_whitedwarf
    wins: 0.0
  slack: 0.025
  line: []
- id: 84c8023a71
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    - name: Mira
      kind: mira
    seed: 55
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field pip_pulsar, 0 ready, 1 field echo_eclipse, 1 field baron_blackhole, 1 ready, 2 field aria_aurora, 2 field pip_pulsar, 2 ready, 0 play tempo_nova ~ ~, 1 pass, 2 pass, 0 equip meteor_sticks 0, 1 pass, 2 pass, 0 equip runaway_metronome 1, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip tribute_candle 1, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 equip laser_harp 1, 0 pass, 1 pass, 2 use laser_harp 0 tempo_nova, 0 pass, 1 pass, 2 use laser_harp 0 tempo_nova, 0 pass, 1 pass, 2 use laser_harp 1 baron_blackhole, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 use runaway_metronome ~ ~, 1 pass, 2 pass, 0 play cinder_comet ~ ~, 1 pass, 2 pass, 0 play double_time 0 tempo_nova, 1 pass, 2 pass, 0 attack tempo_nova 0 2 aria_aurora, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play wisp_whitedwarf ~ ~, 2 pass, 0 pass, 1 attack baron_blackhole 0 0 pip_pulsar, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 attack pip_pulsar 1 0 cinder_comet, 0 pass, 1 pass, 2 play rimshot 1 baron_blackhole, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play grand_finale ~ ~, 1 pass, 2 pass, 0 attack pip_pulsar 0 1 baron_blackhole, 1 play feedback_squeal ~ ~, 2 pass, 0 pass, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip fuzz_pedal 0, 2 pass, 0 pass, 1 use fuzz_pedal ~ ~, 2 pass, 0 pass, 1 use fuzz_pedal ~ ~, 2 pass, 0 pass, 1 attack echo_eclipse 0 0 cinder_comet, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 attack pip_pulsar 1 0 pip_pulsar, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play second_wind 0 tempo_nova, 1 pass, 2 pass, 0 attack tempo_nova 0 1 wisp_whitedwarf, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip twin_neck 2, 2 pass, 0 pass, 1 attack echo_eclipse 0 0 tempo_nova, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 play sunspot_sal ~ ~, 0 pass, 1 pass, 2 play double_time 2 pip_pulsar, 0 pass, 1 pass, 2 play meteor_mambo 1 ~, 0 pass, 1 pass, 2 attack pip_pulsar 0 1 wisp_whitedwarf, 0 pass, 1 pass, 2 play second_wind 2 pip_pulsar, 1 pass, 2 attack sunspot_sal 0 1 echo_eclipse, 1 pass, 2 end_turn, 1 pass, 1 play wisp_whitedwarf ~ ~, 2 pass, 1 attack echo_eclipse 0 2 pip_pulsar, 2 pass, 1 end_turn, 2 pass, 2 play aria_aurora ~ ~, 1 pass, 2 play rimshot 1 echo_eclipse, 1 pass, 2 attack aria_aurora 0 1 wisp_whitedwarf, 1 pass, 2 end_turn, 1 pass, 1 attack echo_eclipse 0 2 aria_aurora, 1 end_turn, 2 play power_chord 1 echo_eclipse, 1 pass, 2 play skip_a_track 1 wisp_whitedwarf, 1 pass, 2 play meteor_mambo 1 ~, 1 pass, 2 attack pip_pulsar 0 1 wisp_whitedwarf
  grade: 1
  rules_version: 1
  moves:
  - play: play feedback_squeal ~ ~
    wins: 1.0
  - play: pass
    wins: 0.0
  - play: play one_more_song ~ ~
    wins: 0.0
  slack: 0.025
  line: []
- id: 1790919b54
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    - name: Mira
      kind: mira
    seed: 39
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: ''
  grade: 1
  rules_version: 1
  moves:
  - play: field aria_aurora, field pip_pulsar, ready
    wins: 0.386
  - play: field aria_aurora, field pip_pulsar, field sunspot_sal, ready
    wins: 0.323
  - play: field aria_aurora, field sunspot_sal, ready
    wins: 0.333
  - play: field aria_aurora, ready
    wins: 0.311
  - play: field sunspot_sal, field pip_pulsar, ready
    wins: 0.301
  - play: field sunspot_sal, field aria_aurora, ready
    wins: 0.304
  - play: field sunspot_sal, field aria_aurora, field pip_pulsar, ready
    wins: 0.275
  - play: field sunspot_sal, ready
    wins: 0.235
  - play: field pip_pulsar, field aria_aurora, ready
    wins: 0.249
  - play: field pip_pulsar, field aria_aurora, field sunspot_sal, ready
    wins: 0.225
  - play: field pip_pulsar, field sunspot_sal, ready
    wins: 0.236
  - play: field pip_pulsar, ready
    wins: 0.179
  slack: 0.025
  line: []
- id: 94c9e58df2
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Orion
      kind: orion
    - name: Player 3
      kind: human
    seed: 235
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field echo_eclipse, 1 field baron_blackhole, 1 field wisp_whitedwarf, 1 ready, 2 field pip_pulsar, 2 ready, 0 play sunspot_sal ~ ~, 1 pass, 2 pass, 0 play meteor_mambo 1 ~, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 end_turn, 2 pass, 0 pass, 2 play cinder_comet ~ ~, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 play power_chord 1 echo_eclipse, 1 play one_more_song ~ ~, 2 pass, 0 pass, 1 pass
  grade: 1
  rules_version: 1
  moves:
  - play: pass
    wins: 0.391
  - play: play dead_air ~ ~
    wins: 0.27
  - play: play second_wind 2 pip_pulsar
    wins: 0.272
  - play: play second_wind 2 cinder_comet
    wins: 0.272
  slack: 0.025
  line: []
- id: f391d6fe88
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Mira
      kind: mira
    seed: 130
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 ready, 1 field aria_aurora, 1 field pip_pulsar, 1 ready, 0 equip tribute_candle 1, 1 pass, 0 end_turn, 1 pass, 1 play double_time 1 pip_pulsar, 0 pass, 1 equip laser_harp 0, 0 pass, 1 use laser_harp 0 baron_blackhole, 0 pass, 1 use laser_harp 0 baron_blackhole, 0 pass, 1 use laser_harp 0 baron_blackhole, 0 pass, 1 play rimshot 0 baron_blackhole, 0 pass, 1 end_turn, 0 pass, 0 equip twin_neck 0, 1 pass, 0 attack baron_blackhole 0 1 aria_aurora, 1 pass, 0 end_turn, 1 pass, 1 play skip_a_track 0 baron_blackhole, 0 pass, 1 attack aria_aurora 0 0 baron_blackhole, 0 pass, 1 end_turn, 0 pass, 0 attack echo_eclipse 0 1 pip_pulsar, 0 end_turn, 1 attack pip_pulsar 1 0 echo_eclipse, 0 pass, 1 attack aria_aurora 0 0 echo_eclipse
  grade: 1
  rules_version: 1
  moves:
  - play: play feedback_squeal ~ ~
    wins: 1.0
  - play: pass
    wins: 0.0
  - play: play one_more_song ~ ~
    wins: 0.0
  slack: 0.025
  line: []
- id: d66e3c12ea
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    - name: Mira
      kind: mira
    seed: 175
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field luna_lullaby, 0 field grandpa_gravity, 0 field wisp_whitedwarf, 0 ready, 1 field echo_eclipse, 1 field baron_blackhole, 1 ready, 2 field madame_vermilion, 2 ready, 0 equip mirror_ball 1, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip twin_neck 1, 2 pass, 0 pass, 1 equip fuzz_pedal 0, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 equip gravity_amp 0, 0 pass, 1 pass, 2 play unplugged_blues 1 twin_neck, 0 pass, 1 pass, 2 equip stardust_tea 1, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 attack luna_lullaby 0 1 baron_blackhole, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 use fuzz_pedal ~ ~, 2 pass, 0 pass, 1 use fuzz_pedal ~ ~, 2 pass, 0 pass, 1 attack echo_eclipse 0 0 luna_lullaby, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 play one_more_song ~ ~, 1 pass, 2 pass, 2 pass, 2 attack madame_vermilion 1 0 wisp_whitedwarf, 1 pass, 2 end_turn, 1 pass, 0 equip lunar_platforms 0, 1 pass, 2 pass, 0 equip fuzz_pedal 2, 1 pass, 2 pass, 0 use fuzz_pedal ~ ~, 1 pass, 2 pass, 0 use fuzz_pedal ~ ~, 1 pass, 2 pass, 0 attack grandpa_gravity 0 2 madame_vermilion, 1 pass, 2 play wall_of_sound ~ ~, 1 pass, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 equip tribute_candle 1, 2 play second_wind 2 madame_vermilion, 1 pass, 1 attack baron_blackhole 0 0 grandpa_gravity, 1 end_turn, 2 equip meteor_sticks 2, 1 pass, 2 attack madame_vermilion 1 1 echo_eclipse
  grade: 2
  rules_version: 1
  moves:
  - play: play feedback_squeal ~ ~
    wins: 0.369
  - play: pass
    wins: 0.246
  - play: play one_more_song ~ ~
    wins: 0.204
  slack: 0.025
  line: []
- id: 2daf0841aa
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Player 2
      kind: human
    - name: Orion
      kind: orion
    - name: Sirius
      kind: sirius
    seed: 152
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field luna_lullaby, 1 field grandpa_gravity, 1 field wisp_whitedwarf, 1 ready, 2 field madame_vermilion, 2 ready, 3 field echo_eclipse, 3 field baron_blackhole, 3 field wisp_whitedwarf, 3 ready, 0 play sunspot_sal ~ ~, 1 pass, 2 pass, 3 pass, 0 play power_chord 3 echo_eclipse, 1 pass, 2 pass, 3 pass, 0 play meteor_mambo 1 ~, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip lunar_platforms 0, 3 pass, 0 pass, 1 pass, 2 equip meteor_sticks 1, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip tribute_candle 1, 0 pass, 1 pass, 2 pass, 3 equip fuzz_pedal 2, 0 pass, 1 pass, 2 pass, 3 use fuzz_pedal ~ ~, 0 pass, 1 pass, 2 pass, 3 use fuzz_pedal ~ ~, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 play rimshot 3 echo_eclipse, 1 pass, 2 pass, 3 play one_more_song ~ ~, 0 pass, 1 pass, 2 pass, 1 pass, 2 pass, 3 pass, 0 play double_time 0 pip_pulsar, 1 pass, 2 pass, 3 pass, 0 attack pip_pulsar 0 1 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 attack luna_lullaby 1 0 pip_pulsar, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 play unplugged_blues 3 tribute_candle, 3 pass, 1 pass, 2 attack madame_vermilion 1 1 grandpa_gravity, 3 pass, 1 pass, 2 end_turn, 3 pass, 1 pass, 3 equip twin_neck 1, 1 pass, 2 pass, 3 end_turn, 1 pass, 2 pass, 0 play skip_a_track 3 baron_blackhole, 1 pass, 2 pass, 3 play dead_air ~ ~, 1 pass, 2 pass, 0 attack aria_aurora 0 3 baron_blackhole, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 attack luna_lullaby 0 3 baron_blackhole, 2 pass, 1 end_turn, 2 pass, 2 play power_chord 0 aria_aurora, 1 pass, 2 attack madame_vermilion 1 0 sunspot_sal, 1 pass, 2 end_turn, 1 pass, 3 attack wisp_whitedwarf 0 0 sunspot_sal, 1 pass, 2 pass, 3 end_turn, 1 pass, 2 pass, 0 play second_wind 0 pip_pulsar, 1 pass, 2 pass, 3 pass, 0 attack pip_pulsar 0 2 madame_vermilion, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip lunar_platforms 1, 2 pass, 3 pass, 1 equip mirror_ball 0, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 play second_wind 2 madame_vermilion, 3 pass, 1 pass, 2 equip stardust_tea 2, 3 pass, 1 pass, 2 attack madame_vermilion 1 1 wisp_whitedwarf, 3 pass
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.57
  - play: play one_more_song ~ ~
    wins: 0.391
  slack: 0.025
  line: []
- id: 2272672ed2
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    - name: Vega
      kind: vega
    seed: 207
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 ready, 1 field tuba_boulder, 1 ready, 2 field madame_vermilion, 2 ready, 0 equip tribute_candle 1, 1 pass, 2 pass, 0 equip fuzz_pedal 0, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play ratchet_quasar ~ ~, 2 pass, 0 pass, 1 equip doomed_guitar 0, 2 pass, 0 pass, 1 equip laser_harp 1, 2 pass, 0 pass, 1 use laser_harp 0 baron_blackhole, 2 pass, 0 pass, 1 use laser_harp 0 baron_blackhole, 2 pass, 0 pass, 1 use laser_harp 0 baron_blackhole, 2 pass, 0 pass, 1 equip confetti_cannon 2, 2 pass, 0 pass, 1 use confetti_cannon 0 ~, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 equip diamond_pick 0, 0 pass, 2 play unplugged_blues 0 fuzz_pedal, 0 pass, 2 play power_chord 1 ratchet_quasar, 0 pass, 2 end_turn, 0 pass, 0 attack baron_blackhole 0 1 tuba_boulder, 2 pass, 0 end_turn, 2 pass, 1 equip diamond_pick 2, 2 pass, 0 pass, 1 attack tuba_boulder 0 2 madame_vermilion, 2 pass, 0 pass, 1 end_turn, 2 play second_wind 2 madame_vermilion, 0 pass, 0 pass, 2 attack madame_vermilion 1 0 baron_blackhole, 0 pass, 2 end_turn, 0 pass, 0 attack echo_eclipse 0 1 tuba_boulder, 2 pass, 0 end_turn, 2 pass, 1 attack tuba_boulder 0 2 madame_vermilion, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 attack madame_vermilion 0 0 echo_eclipse, 0 pass, 1 pass, 2 end_turn, 1 pass, 1 equip flight_case 1, 2 pass, 1 attack tuba_boulder 0 2 madame_vermilion, 2 pass, 1 end_turn, 2 pass, 2 attack madame_vermilion 1 1 tuba_boulder
  grade: 2
  rules_version: 1
  moves:
  - play: play feedback_squeal ~ ~
    wins: 1.0
  - play: pass
    wins: 0.949
  slack: 0.025
  line: []
- id: d0d781f590
  setup:
    players:
    - name: Vega
      kind: vega
    - name: Rigel
      kind: rigel
    - name: Player 3
      kind: human
    - name: Nova
      kind: nova
    seed: 116
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field tuba_boulder, 1 ready, 2 field pip_pulsar, 2 ready, 3 field echo_eclipse, 3 field baron_blackhole, 3 field wisp_whitedwarf, 3 ready, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip laser_harp 0, 2 pass, 3 pass, 0 pass, 1 equip doomed_guitar 1, 2 pass, 3 pass, 0 pass, 1 use laser_harp 3 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip meteor_sticks 0, 3 pass, 0 pass, 1 pass, 2 equip runaway_metronome 1, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack pip_pulsar 1 1 tuba_boulder, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip confetti_cannon 2, 2 pass, 3 pass, 0 pass, 1 use confetti_cannon 3 ~, 2 pass, 3 pass, 0 pass, 1 attack tuba_boulder 0 2 pip_pulsar, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 play second_wind 2 pip_pulsar, 3 pass, 0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 2 use runaway_metronome ~ ~, 3 pass, 0 pass, 1 pass, 2 play grand_finale ~ ~, 3 pass, 0 pass, 1 pass, 2 attack pip_pulsar 0 3 baron_blackhole, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 attack echo_eclipse 0 1 tuba_boulder, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack pip_pulsar 0 1 tuba_boulder, 1 pass, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 pass, 2 play cinder_comet ~ ~, 3 pass, 0 play rimshot 2 pip_pulsar, 2 pass, 3 pass, 3 pass, 0 pass, 2 attack pip_pulsar 0 0 aria_aurora, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 3 end_turn, 0 pass, 2 pass, 0 play second_wind 0 aria_aurora, 2 pass, 3 pass, 0 play meteor_mambo 2 ~, 2 pass, 3 pass, 0 equip laser_harp 1, 2 pass, 3 pass, 0 use laser_harp 2 pip_pulsar, 2 pass, 3 pass, 0 use laser_harp 2 pip_pulsar, 2 pass, 3 pass, 0 use laser_harp 2 pip_pulsar, 2 pass, 3 pass, 0 play power_chord 2 pip_pulsar, 2 pass, 3 pass, 0 play double_time 0 pip_pulsar, 2 pass, 3 pass, 0 play meteor_mambo 3 ~, 2 pass, 3 pass, 0 play skip_a_track 3 wisp_whitedwarf, 2 pass, 3 pass, 0 attack aria_aurora 0 3 wisp_whitedwarf, 2 pass, 3 pass, 0 attack pip_pulsar 1 3 echo_eclipse, 2 pass, 3 pass, 0 end_turn, 2 pass, 2 play pip_pulsar ~ ~, 0 pass, 2 attack cinder_comet 0 0 aria_aurora, 0 pass, 2 end_turn, 0 pass, 0 attack pip_pulsar 0 2 cinder_comet, 2 pass, 0 play second_wind 0 aria_aurora
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.28
  - play: play dead_air ~ ~
    wins: 0.038
  - play: play one_more_song ~ ~
    wins: 0.051
  slack: 0.025
  line: []
- id: ed103f2fa6
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Player 2
      kind: human
    seed: 217
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field tempo_nova, 0 field cinder_comet, 0 field pip_pulsar, 0 ready, 1 field echo_eclipse, 1 field baron_blackhole, 1 ready, 0 end_turn, 1 pass, 1 play wisp_whitedwarf ~ ~, 0 pass, 1 play early_curfew 0 ~, 0 play dead_air ~ ~, 1 pass, 1 end_turn, 0 pass, 0 attack pip_pulsar 1 1 baron_blackhole, 1 pass, 0 end_turn, 1 pass, 1 equip twin_neck 1, 0 pass
  grade: 2
  rules_version: 1
  moves:
  - play: end_turn
    wins: 1.0
  - play: attack echo_eclipse 0 0 tempo_nova
    wins: 0.0
  - play: attack echo_eclipse 0 0 cinder_comet
    wins: 0.0
  - play: attack echo_eclipse 0 0 pip_pulsar
    wins: 0.0
  - play: attack baron_blackhole 0 0 cinder_comet
    wins: 0.0
  - play: attack baron_blackhole 0 0 pip_pulsar
    wins: 0.0
  - play: attack baron_blackhole 0 0 tempo_nova
    wins: 0.0
  - play: attack wisp_whitedwarf 0 0 cinder_comet
    wins: 0.312
  - play: attack wisp_whitedwarf 0 0 pip_pulsar
    wins: 0.312
  - play: attack baron_blackhole 1 0 tempo_nova
    wins: 0.0
  - play: attack baron_blackhole 1 0 cinder_comet
    wins: 0.0
  - play: attack baron_blackhole 1 0 pip_pulsar
    wins: 0.0
  - play: attack wisp_whitedwarf 0 0 tempo_nova
    wins: 0.0
  - play: play one_more_song ~ ~
    wins: 0.0
  slack: 0.025
  line: []
- id: 9fd5f5a180
  setup:
    players:
    - name: Altair
      kind: altair
    - name: Sirius
      kind: sirius
    - name: Player 3
      kind: human
    - name: Vega
      kind: vega
    seed: 208
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field luna_lullaby, 0 field grandpa_gravity, 0 ready, 1 field aria_aurora, 1 field pip_pulsar, 1 ready, 2 field echo_eclipse, 2 field baron_blackhole, 2 field wisp_whitedwarf, 2 ready, 3 field madame_vermilion, 3 ready, 0 play wisp_whitedwarf ~ ~, 1 pass, 2 pass, 3 pass, 0 equip lunar_platforms 0, 1 pass, 2 pass, 3 pass, 0 equip mirror_ball 1, 1 pass, 2 pass, 3 pass, 0 equip fuzz_pedal 2, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play meteor_mambo 0 ~, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 end_turn, 3 pass, 1 pass, 3 play wall_of_sound ~ ~, 1 pass, 2 pass, 3 equip lunar_platforms 0, 1 pass, 2 pass, 3 equip stardust_tea 1, 1 pass, 2 pass, 3 use stardust_tea 3 madame_vermilion, 1 pass, 2 pass, 3 use stardust_tea 3 madame_vermilion, 1 pass, 2 pass, 3 end_turn, 1 pass, 2 pass, 0 use fuzz_pedal ~ ~, 1 pass, 2 pass, 3 pass, 0 use fuzz_pedal ~ ~, 1 pass, 2 pass, 3 pass, 0 attack wisp_whitedwarf 0 2 baron_blackhole, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 attack pip_pulsar 1 0 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 attack echo_eclipse 0 0 wisp_whitedwarf, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 attack madame_vermilion 0 0 luna_lullaby, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack luna_lullaby 1 1 aria_aurora, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 attack pip_pulsar 1 0 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 play rimshot 3 madame_vermilion, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 play power_chord 0 grandpa_gravity, 0 pass, 1 pass, 2 pass, 3 equip diamond_pick 2, 0 pass, 1 pass, 2 pass, 3 attack madame_vermilion 0 0 luna_lullaby, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 equip twin_neck 2, 1 pass, 2 pass, 3 pass, 0 attack luna_lullaby 1 2 baron_blackhole, 1 pass
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.51
  - play: play feedback_squeal ~ ~
    wins: 0.224
  - play: play one_more_song ~ ~
    wins: 0.0
  slack: 0.025
  line: []
- id: 77e7a8bf7a
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    - name: Orion
      kind: orion
    - name: Mira
      kind: mira
    seed: 212
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 field wisp_whitedwarf, 0 ready, 1 field tuba_boulder, 1 ready, 2 field pip_pulsar, 2 ready, 3 field madame_vermilion, 3 ready, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play ratchet_quasar ~ ~, 2 pass, 3 pass, 0 pass, 1 equip diamond_pick 1, 2 pass, 3 pass, 0 pass, 1 equip twin_neck 0, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip meteor_sticks 0, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip lunar_platforms 0, 0 pass, 1 pass, 2 pass, 3 equip diamond_pick 1, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack baron_blackhole 0 2 pip_pulsar, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip laser_harp 2, 2 pass, 3 pass, 0 pass, 1 attack ratchet_quasar 0 2 pip_pulsar, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 play double_time 2 pip_pulsar, 3 pass, 0 pass, 1 pass, 2 play cinder_comet ~ ~, 3 pass, 0 pass, 1 pass, 2 attack pip_pulsar 1 3 madame_vermilion, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 play second_wind 3 madame_vermilion, 0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 pass, 3 attack madame_vermilion 1 0 wisp_whitedwarf, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack echo_eclipse 0 1 tuba_boulder, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 use laser_harp 3 madame_vermilion, 2 pass, 3 pass, 0 pass, 1 use laser_harp 3 madame_vermilion, 2 pass, 3 pass, 0 pass, 1 use laser_harp 3 madame_vermilion, 2 pass, 3 pass, 0 pass, 1 attack tuba_boulder 0 3 madame_vermilion, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip runaway_metronome 1, 3 pass, 0 pass, 1 pass, 2 attack pip_pulsar 1 0 wisp_whitedwarf, 3 pass
  grade: 2
  rules_version: 1
  moves:
  - play: pass
    wins: 0.41
  - play: play feedback_squeal ~ ~
    wins: 0.201
  - play: play one_more_song ~ ~
    wins: 0.2
  slack: 0.025
  line: []
- id: a926943fc6
  setup:
    players:
    - name: Nova
      kind: nova
    - name: Player 2
      kind: human
    - name: Rigel
      kind: rigel
    seed: 147
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field tuba_boulder, 1 ready, 2 field luna_lullaby, 2 field grandpa_gravity, 2 field wisp_whitedwarf, 2 ready, 0 play meteor_mambo 2 ~, 1 pass, 2 pass, 0 play rimshot 2 wisp_whitedwarf, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play ratchet_quasar ~ ~, 2 pass, 0 pass, 1 play volta_magnetar ~ ~, 2 pass, 0 pass, 1 equip doomed_guitar 0, 2 pass, 0 pass, 1 equip confetti_cannon 1, 2 pass, 0 pass, 1 use confetti_cannon 2 ~, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 end_turn, 0 pass, 0 attack pip_pulsar 1 1 ratchet_quasar, 2 pass, 0 end_turn, 2 pass, 1 equip flight_case 1, 2 pass, 0 pass, 1 attack tuba_boulder 0 2 wisp_whitedwarf, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 end_turn, 0 pass, 0 attack aria_aurora 0 1 tuba_boulder, 2 pass, 0 play second_wind 0 aria_aurora, 2 pass, 0 end_turn, 2 pass, 1 equip confetti_cannon 2, 2 pass, 1 use confetti_cannon 0 ~, 2 pass, 1 attack tuba_boulder 0 0 aria_aurora, 2 pass, 1 end_turn, 2 pass, 2 equip mirror_ball 1, 2 equip lunar_platforms 0, 2 equip twin_neck 2, 2 attack luna_lullaby 0 0 aria_aurora, 2 end_turn, 0 play sunspot_sal ~ ~, 2 pass, 0 play skip_a_track 1 tuba_boulder, 2 pass, 0 attack pip_pulsar 0 1 tuba_boulder, 2 pass, 0 attack sunspot_sal 0 2 grandpa_gravity, 2 pass, 0 end_turn, 2 pass, 1 attack ratchet_quasar 0 2 luna_lullaby, 2 pass, 1 end_turn, 2 pass, 2 attack luna_lullaby 1 1 volta_magnetar, 1 play feedback_squeal ~ ~, 2 pass, 2 end_turn, 0 equip laser_harp 1, 2 pass, 0 use laser_harp 2 luna_lullaby, 2 pass, 0 use laser_harp 2 luna_lullaby, 2 pass, 0 use laser_harp 1 volta_magnetar, 2 pass, 0 play double_time 0 pip_pulsar, 2 pass, 0 attack sunspot_sal 0 1 volta_magnetar, 2 pass, 0 attack pip_pulsar 0 2 luna_lullaby, 2 pass, 0 end_turn, 2 pass, 1 equip twin_neck 2, 2 pass, 1 attack ratchet_quasar 0 0 pip_pulsar, 2 pass, 1 end_turn, 2 play one_more_song ~ ~, 2 play wisp_whitedwarf ~ ~, 2 end_turn, 2 pass, 1 equip diamond_pick 0, 2 pass, 1 attack ratchet_quasar 0 2 grandpa_gravity, 2 pass, 1 end_turn, 2 pass, 2 attack grandpa_gravity 0 1 volta_magnetar, 2 end_turn, 1 play tuba_boulder ~ ~, 2 pass
  grade: 2
  rules_version: 1
  moves:
  - play: attack ratchet_quasar 0 2 grandpa_gravity
    wins: 0.223
  - play: attack ratchet_quasar 0 2 wisp_whitedwarf
    wins: 0.0
  - play: attack tuba_boulder 0 2 grandpa_gravity
    wins: 0.223
  - play: end_turn
    wins: 0.0
  - play: attack tuba_boulder 0 2 wisp_whitedwarf
    wins: 0.0
  slack: 0.025
  line: []
- id: e5dc908bae
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Altair
      kind: altair
    - name: Rigel
      kind: rigel
    - name: Player 4
      kind: human
    seed: 176
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field tuba_boulder, 0 ready, 1 field luna_lullaby, 1 field grandpa_gravity, 1 ready, 2 field echo_eclipse, 2 field baron_blackhole, 2 ready, 3 field pip_pulsar, 3 ready, 0 play ratchet_quasar ~ ~, 1 pass, 2 pass, 3 pass, 0 equip doomed_guitar 0, 1 pass, 2 pass, 3 pass, 0 equip confetti_cannon 1, 1 pass, 2 pass, 3 pass, 0 use confetti_cannon 2 ~, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play wisp_whitedwarf ~ ~, 2 pass, 3 pass, 0 pass, 1 equip twin_neck 0, 2 pass, 3 pass, 0 pass, 1 equip tape_loop 1, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 play wisp_whitedwarf ~ ~, 3 pass, 0 pass, 1 pass, 2 equip fuzz_pedal 1, 3 pass, 0 pass, 1 pass, 2 equip twin_neck 0, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 play volta_magnetar ~ ~, 1 pass, 2 pass, 3 pass, 0 attack tuba_boulder 0 1 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip mirror_ball 2, 2 pass, 3 pass, 0 pass, 1 attack grandpa_gravity 0 0 tuba_boulder, 2 pass, 3 pass, 0 play feedback_squeal ~ ~, 1 pass, 2 pass, 3 pass, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 use fuzz_pedal ~ ~, 3 pass, 1 pass, 2 use fuzz_pedal ~ ~, 3 pass, 1 pass, 2 attack baron_blackhole 0 0 tuba_boulder, 3 pass, 1 pass, 2 end_turn, 3 pass, 1 pass, 3 attack pip_pulsar 1 2 baron_blackhole, 1 pass, 2 pass, 3 end_turn, 1 pass, 2 pass, 0 equip twin_neck 1, 1 pass, 2 pass, 3 pass, 0 attack tuba_boulder 0 1 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip fuzz_pedal 1, 2 pass, 3 pass, 1 use fuzz_pedal ~ ~, 2 pass, 3 pass, 1 use fuzz_pedal ~ ~, 2 pass, 3 pass, 1 play one_more_song ~ ~, 2 pass, 3 pass, 1 attack wisp_whitedwarf 0 2 wisp_whitedwarf, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 attack echo_eclipse 0 0 tuba_boulder, 3 pass, 2 end_turn, 3 pass, 3 equip meteor_sticks 0, 2 pass, 3 attack pip_pulsar 0 2 baron_blackhole, 2 pass, 3 end_turn, 2 pass, 0 equip diamond_pick 2, 2 pass, 3 pass, 0 attack tuba_boulder 0 1 grandpa_gravity, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 pass, 1 equip lunar_platforms 0, 2 pass, 3 pass, 1 attack wisp_whitedwarf 0 0 ratchet_quasar, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 equip tribute_candle 2, 3 pass, 2 attack echo_eclipse 0 0 ratchet_quasar, 3 pass, 2 end_turn, 3 pass, 3 play tempo_nova ~ ~, 2 pass, 3 equip runaway_metronome 1, 2 pass, 3 attack pip_pulsar 0 0 volta_magnetar, 2 pass, 3 end_turn, 2 pass, 0 equip laser_harp 1, 2 pass, 3 pass, 0 use laser_harp 2 wisp_whitedwarf, 2 pass, 3 pass, 0 use laser_harp 2 wisp_whitedwarf, 2 pass, 3 pass, 0 use laser_harp 2 wisp_whitedwarf, 2 pass, 3 pass, 0 attack tuba_boulder 0 3 pip_pulsar, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 play second_wind 3 pip_pulsar, 2 pass, 2 pass, 3 pass, 1 play diss_track 2 echo_eclipse, 2 play dead_air ~ ~, 3 pass, 1 attack wisp_whitedwarf 0 0 tuba_boulder, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 attack baron_blackhole 0 3 pip_pulsar, 3 pass, 2 attack echo_eclipse 0 3 pip_pulsar, 3 pass, 2 end_turn, 3 pass, 3 play cinder_comet ~ ~, 2 pass, 3 attack cinder_comet 0 0 tuba_boulder, 2 pass, 3 attack tempo_nova 0 1 wisp_whitedwarf, 2 pass, 3 end_turn, 2 pass, 0 use laser_harp 3 tempo_nova, 2 pass, 3 pass, 0 use laser_harp 3 tempo_nova, 2 pass, 3 pass, 0 equip flight_case 0, 2 pass, 3 pass, 0 attack volta_magnetar 0 3 tempo_nova, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 pass, 1 attack wisp_whitedwarf 0 0 volta_magnetar, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 attack echo_eclipse 0 3 cinder_comet, 3 pass, 2 end_turn, 3 play one_more_song ~ ~, 2 pass, 3 pass, 3 play pip_pulsar ~ ~, 2 pass, 3 play double_time 3 pip_pulsar, 2 pass, 3 play tempo_nova ~ ~, 2 pass, 3 play grand_finale ~ ~, 2 pass, 3 attack cinder_comet 0 1 wisp_whitedwarf, 2 pass, 3 attack pip_pulsar 1 0 volta_magnetar, 2 pass, 3 attack tempo_nova 0 1 wisp_whitedwarf, 2 pass, 3 end_turn, 2 pass, 2 play baron_blackhole ~ ~, 3 pass, 2 attack baron_blackhole 1 3 cinder_comet, 3 pass, 2 end_turn, 3 pass, 3 play double_time 3 cinder_comet, 2 pass, 3 use runaway_metronome ~ ~, 2 pass, 3 attack cinder_comet 0 2 baron_blackhole, 2 play feedback_squeal ~ ~
  grade: 2
  rules_version: 1
  moves:
  - play: play second_wind 3 cinder_comet
    wins: 1.0
  - play: pass
    wins: 0.0
  - play: play second_wind 3 pip_pulsar
    wins: 0.0
  - play: play second_wind 3 tempo_nova
    wins: 0.0
  - play: play dead_air ~ ~
    wins: 0.0
  - play: play one_more_song ~ ~
    wins: 0.0
  slack: 0.025
  line: []
- id: d84eeb07b6
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    - name: Orion
      kind: orion
    - name: Lyra
      kind: lyra
    seed: 20
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field luna_lullaby, 0 field grandpa_gravity, 0 field wisp_whitedwarf, 0 ready, 1 field tuba_boulder, 1 ready, 2 field pip_pulsar, 2 ready, 3 field madame_vermilion, 3 ready, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play ratchet_quasar ~ ~, 2 pass, 3 pass, 0 pass, 1 play volta_magnetar ~ ~, 2 pass, 3 pass, 0 pass, 1 equip laser_harp 0, 2 pass, 3 pass, 0 pass, 1 use laser_harp 0 luna_lullaby, 2 pass, 3 pass, 0 pass, 1 use laser_harp 0 luna_lullaby, 2 pass, 3 pass, 0 pass, 1 use laser_harp 0 luna_lullaby, 2 pass, 3 pass, 0 pass, 1 equip flight_case 1, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip runaway_metronome 0, 3 pass, 0 pass, 2 use runaway_metronome ~ ~, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 3 play power_chord 1 ratchet_quasar, 0 pass, 2 pass, 3 equip diamond_pick 0, 0 pass, 2 pass, 3 end_turn, 0 pass, 2 pass, 0 attack luna_lullaby 1 2 pip_pulsar, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 pass, 1 equip diamond_pick 2, 2 pass, 3 pass, 0 pass, 1 attack volta_magnetar 0 0 luna_lullaby, 2 pass, 3 play wall_of_sound ~ ~, 0 pass, 2 pass, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 attack pip_pulsar 1 1 ratchet_quasar, 3 pass, 0 pass, 2 play second_wind 2 pip_pulsar, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 3 attack madame_vermilion 1 1 volta_magnetar, 0 pass, 2 pass, 3 end_turn, 0 pass, 2 pass, 0 attack grandpa_gravity 0 1 tuba_boulder, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 pass, 1 equip doomed_guitar 0, 2 pass, 3 pass, 0 pass, 1 attack tuba_boulder 0 0 luna_lullaby, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 play cinder_comet ~ ~, 3 pass, 0 pass, 2 play tempo_nova ~ ~, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 3 end_turn, 0 pass, 2 pass, 0 equip lunar_platforms 1, 2 pass, 3 pass, 0 equip mirror_ball 2, 2 pass, 3 pass, 0 play diss_track 3 madame_vermilion, 2 pass, 3 pass, 0 equip fuzz_pedal 0, 2 pass, 3 pass, 0 use fuzz_pedal ~ ~, 2 pass, 3 pass, 0 use fuzz_pedal ~ ~, 2 pass, 3 pass, 0 equip tape_loop 0, 2 pass, 3 play second_wind 3 madame_vermilion, 0 pass, 2 pass, 2 pass, 0 attack grandpa_gravity 0 1 tuba_boulder, 2 pass, 0 attack wisp_whitedwarf 0 1 tuba_boulder, 2 pass, 0 attack luna_lullaby 0 1 volta_magnetar, 2 pass, 0 end_turn, 2 pass, 1 equip twin_neck 0, 2 pass, 0 pass, 1 attack tuba_boulder 0 2 tempo_nova, 2 pass, 0 pass, 1 end_turn, 2 play one_more_song ~ ~, 0 pass, 2 pass, 0 pass, 2 play tempo_nova ~ ~, 0 pass, 2 attack pip_pulsar 0 0 grandpa_gravity, 0 pass, 2 end_turn, 0 pass, 3 equip gravity_amp 1, 0 pass, 2 pass, 3 equip lunar_platforms 2, 0 pass, 2 pass, 3 end_turn, 0 pass, 2 pass, 0 equip twin_neck 0, 2 pass, 0 equip fuzz_pedal 2, 2 pass, 0 use fuzz_pedal ~ ~, 2 pass, 0 use fuzz_pedal ~ ~, 2 pass, 0 attack wisp_whitedwarf 0 1 tuba_boulder, 2 pass
  grade: 2
  rules_version: 1
  moves:
  - play: attack grandpa_gravity 0 3 madame_vermilion
    wins: 0.485
  - play: attack grandpa_gravity 0 1 ratchet_quasar
    wins: 0.087
  - play: end_turn
    wins: 0.317
  - play: attack grandpa_gravity 0 2 pip_pulsar
    wins: 0.153
  - play: attack grandpa_gravity 0 2 cinder_comet
    wins: 0.1
  - play: attack grandpa_gravity 0 2 tempo_nova
    wins: 0.131
  - play: play one_more_song ~ ~
    wins: 0.152
  slack: 0.025
  line: []
- id: ad4900211c
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Altair
      kind: altair
    seed: 142
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field tempo_nova, 0 field cinder_comet, 0 ready, 1 field echo_eclipse, 1 field baron_blackhole, 1 ready, 0 equip meteor_sticks 0, 1 pass, 0 equip runaway_metronome 1, 1 pass, 0 end_turn, 1 pass, 1 equip twin_neck 1, 0 pass, 1 equip tribute_candle 0, 0 pass, 1 end_turn, 0 pass, 0 play double_time 0 tempo_nova, 1 pass, 0 attack tempo_nova 0 1 baron_blackhole, 1 play feedback_squeal ~ ~, 0 pass, 1 pass, 0 end_turn, 1 pass, 1 equip fuzz_pedal 2, 0 pass, 1 use fuzz_pedal ~ ~, 0 pass, 1 use fuzz_pedal ~ ~, 0 pass, 1 attack echo_eclipse 0 0 cinder_comet, 0 pass, 1 end_turn, 0 pass, 0 use runaway_metronome ~ ~, 1 pass, 0 play pip_pulsar ~ ~, 1 pass, 0 play grand_finale ~ ~, 1 pass
  grade: 3
  rules_version: 1
  moves:
  - play: attack pip_pulsar 1 1 baron_blackhole
    wins: 1.0
  - play: attack tempo_nova 0 1 echo_eclipse
    wins: 0.375
  - play: attack pip_pulsar 1 1 echo_eclipse
    wins: 0.692
  - play: end_turn
    wins: 0.188
  - play: play one_more_song ~ ~
    wins: 0.0
  - play: attack tempo_nova 0 1 baron_blackhole
    wins: 0.125
  - play: attack pip_pulsar 0 1 baron_blackhole
    wins: 0.125
  - play: attack pip_pulsar 0 1 echo_eclipse
    wins: 0.125
  slack: 0.025
  line: []
- id: ee0f328c47
  setup:
    players:
    - name: Mira
      kind: mira
    - name: Nova
      kind: nova
    - name: Player 3
      kind: human
    - name: Sirius
      kind: sirius
    seed: 184
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field luna_lullaby, 1 field grandpa_gravity, 1 ready, 2 field tuba_boulder, 2 ready, 3 field madame_vermilion, 3 ready, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip twin_neck 0, 2 pass, 3 play wall_of_sound ~ ~, 0 pass, 1 pass, 2 pass, 2 pass, 3 pass, 0 pass, 1 equip lunar_platforms 1, 2 pass, 3 pass, 0 pass, 1 equip tape_loop 2, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 play volta_magnetar ~ ~, 3 pass, 0 pass, 1 pass, 2 equip twin_neck 0, 3 pass, 0 pass, 1 pass, 2 equip laser_harp 1, 3 pass, 0 pass, 1 pass, 2 use laser_harp 1 luna_lullaby, 3 pass, 0 pass, 1 pass, 2 use laser_harp 1 luna_lullaby, 3 pass, 0 pass, 1 pass, 2 use laser_harp 1 luna_lullaby, 3 pass, 0 pass, 1 pass, 2 equip confetti_cannon 2, 3 pass, 0 pass, 1 pass, 2 use confetti_cannon 1 ~, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip gravity_amp 0, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 0 attack pip_pulsar 1 2 volta_magnetar, 1 pass, 3 pass, 0 end_turn, 1 pass, 3 pass, 1 play wisp_whitedwarf ~ ~, 3 pass, 0 pass, 1 attack luna_lullaby 1 0 aria_aurora, 3 pass, 0 pass, 1 end_turn, 3 pass, 0 pass, 2 equip doomed_guitar 2, 3 pass, 0 pass, 1 pass, 2 attack tuba_boulder 0 1 wisp_whitedwarf, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip lunar_platforms 1, 0 pass, 1 pass, 3 attack madame_vermilion 1 1 grandpa_gravity, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 0 play double_time 0 aria_aurora, 1 pass, 3 pass, 0 play second_wind 0 aria_aurora, 1 pass, 3 pass, 0 play rimshot 3 madame_vermilion, 1 pass, 3 pass, 0 play skip_a_track 3 madame_vermilion, 1 pass, 3 pass, 0 play meteor_mambo 2 ~, 1 pass, 3 pass, 0 play power_chord 2 volta_magnetar, 1 pass, 3 pass, 0 equip laser_harp 1, 1 pass, 3 pass, 0 use laser_harp 3 madame_vermilion, 1 pass, 3 pass, 0 attack pip_pulsar 0 2 volta_magnetar, 1 pass, 3 pass, 0 attack aria_aurora 0 1 luna_lullaby, 1 pass, 3 pass, 0 end_turn, 1 pass, 3 pass, 1 play diss_track 0 aria_aurora, 3 pass, 1 equip fuzz_pedal 2, 3 pass, 1 use fuzz_pedal ~ ~, 3 pass, 1 use fuzz_pedal ~ ~, 3 pass, 1 attack luna_lullaby 0 0 aria_aurora, 3 pass, 1 end_turn, 3 pass, 2 play ratchet_quasar ~ ~, 3 pass, 2 attack tuba_boulder 0 3 madame_vermilion, 3 pass, 2 end_turn, 3 pass, 3 equip stardust_tea 2, 3 use stardust_tea 3 madame_vermilion, 3 use stardust_tea 3 madame_vermilion, 3 play unplugged_blues 2 twin_neck, 3 attack madame_vermilion 0 0 pip_pulsar, 3 end_turn, 1 equip mirror_ball 0, 3 pass, 1 attack luna_lullaby 1 2 tuba_boulder, 3 pass, 1 end_turn, 3 pass, 2 equip flight_case 0, 3 pass
  grade: 3
  rules_version: 1
  moves:
  - play: attack tuba_boulder 0 3 madame_vermilion
    wins: 0.348
  - play: attack tuba_boulder 0 1 luna_lullaby
    wins: 0.105
  - play: end_turn
    wins: 0.175
  - play: attack ratchet_quasar 0 3 madame_vermilion
    wins: 0.258
  - play: attack ratchet_quasar 0 1 luna_lullaby
    wins: 0.221
  slack: 0.025
  line: []
- id: 4944e5ca73
  setup:
    players:
    - name: Sirius
      kind: sirius
    - name: Vega
      kind: vega
    - name: Player 3
      kind: human
    seed: 199
    first: 0
    options:
      decks: dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 field wisp_whitedwarf, 0 ready, 1 field pip_pulsar, 1 ready, 2 field madame_vermilion, 2 ready, 0 end_turn, 1 pass, 2 pass, 1 play cinder_comet ~ ~, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 equip diamond_pick 0, 0 pass, 1 pass, 2 equip stardust_tea 1, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 attack baron_blackhole 0 1 pip_pulsar, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 attack pip_pulsar 1 0 baron_blackhole, 2 pass, 0 pass, 1 play second_wind 1 pip_pulsar, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 play power_chord 0 echo_eclipse, 0 pass, 1 pass, 2 attack madame_vermilion 1 0 baron_blackhole, 0 pass, 1 pass, 2 end_turn, 0 pass, 1 pass, 0 equip twin_neck 0, 1 pass, 2 pass, 0 equip tribute_candle 2, 1 pass, 2 pass, 0 attack echo_eclipse 0 1 pip_pulsar, 1 pass, 2 pass, 0 end_turn, 1 pass, 2 pass, 1 play double_time 1 cinder_comet, 2 pass, 0 pass, 1 equip runaway_metronome 0, 2 pass, 0 pass, 1 play tempo_nova ~ ~, 2 pass, 0 pass, 1 use runaway_metronome ~ ~, 2 pass, 0 pass, 1 equip meteor_sticks 0, 2 pass, 0 pass, 1 attack pip_pulsar 0 0 echo_eclipse, 2 pass, 0 pass, 1 attack cinder_comet 0 2 madame_vermilion, 2 pass, 0 pass, 1 end_turn, 2 pass, 0 pass, 2 use stardust_tea 2 madame_vermilion, 0 pass, 1 pass, 2 use stardust_tea 2 madame_vermilion, 0 pass, 1 pass, 2 equip gravity_amp 2, 0 play one_more_song ~ ~, 1 pass, 2 pass, 0 pass, 1 pass, 2 play unplugged_blues 1 meteor_sticks, 0 pass, 1 pass
  grade: 3
  rules_version: 1
  moves:
  - play: attack madame_vermilion 0 0 wisp_whitedwarf
    wins: 0.349
  - play: attack madame_vermilion 1 1 cinder_comet
    wins: 0.202
  - play: attack madame_vermilion 1 0 wisp_whitedwarf
    wins: 0.349
  - play: attack madame_vermilion 0 1 cinder_comet
    wins: 0.226
  - play: attack madame_vermilion 1 1 tempo_nova
    wins: 0.223
  - play: attack madame_vermilion 0 1 tempo_nova
    wins: 0.211
  - play: end_turn
    wins: 0.12
  - play: play wall_of_sound ~ ~
    wins: 0.119
  slack: 0.025
  line: []
- id: ed565e0025
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Nova
      kind: nova
    - name: Altair
      kind: altair
    - name: Orion
      kind: orion
    seed: 104
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field echo_eclipse, 0 field baron_blackhole, 0 field wisp_whitedwarf, 0 ready, 1 field madame_vermilion, 1 ready, 2 field tuba_boulder, 2 ready, 3 field aria_aurora, 3 field pip_pulsar, 3 ready, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 play sunspot_sal ~ ~, 0 pass, 1 pass, 2 pass, 3 play rimshot 0 echo_eclipse, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack baron_blackhole 0 2 tuba_boulder, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip meteor_sticks 0, 2 pass, 3 pass, 0 pass, 1 attack madame_vermilion 0 2 tuba_boulder, 2 pass, 3 pass, 0 pass, 1 end_turn, 3 pass, 0 pass, 3 play meteor_mambo 0 ~, 0 pass, 1 pass, 3 play double_time 3 pip_pulsar, 0 pass, 1 pass, 3 attack pip_pulsar 0 0 baron_blackhole, 0 play feedback_squeal ~ ~, 1 pass, 3 pass, 0 pass, 1 pass, 3 play second_wind 3 pip_pulsar, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 0 attack echo_eclipse 0 1 madame_vermilion, 1 pass, 0 end_turn, 1 pass, 1 equip gravity_amp 1, 0 pass, 1 equip diamond_pick 2, 0 pass, 1 attack madame_vermilion 1 3 aria_aurora, 0 pass, 1 end_turn, 0 pass, 3 play power_chord 1 madame_vermilion, 0 pass, 1 pass, 3 attack pip_pulsar 0 0 wisp_whitedwarf, 0 pass, 1 play second_wind 1 madame_vermilion, 0 play dead_air ~ ~, 1 pass, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 0 equip twin_neck 1, 1 pass, 0 equip tribute_candle 0, 1 pass, 0 attack wisp_whitedwarf 0 1 madame_vermilion, 1 pass
  grade: 3
  rules_version: 1
  moves:
  - play: attack echo_eclipse 0 1 madame_vermilion
    wins: 0.554
  - play: attack echo_eclipse 0 3 sunspot_sal
    wins: 0.147
  - play: attack echo_eclipse 0 3 pip_pulsar
    wins: 0.431
  - play: end_turn
    wins: 0.0
  - play: play one_more_song ~ ~
    wins: 0.0
  slack: 0.025
  line: []
- id: 3354f9c923
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Sirius
      kind: sirius
    seed: 14
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field tempo_nova, 1 field cinder_comet, 1 ready, 0 play sunspot_sal ~ ~, 1 pass, 0 play rimshot 1 tempo_nova, 1 pass, 0 end_turn, 1 play second_wind 1 tempo_nova, 0 pass, 1 pass, 1 equip meteor_sticks 0, 0 pass, 1 equip runaway_metronome 1, 0 pass, 1 end_turn, 0 pass, 0 equip laser_harp 0, 1 pass, 0 use laser_harp 1 tempo_nova, 1 pass, 0 use laser_harp 1 tempo_nova, 1 pass, 0 use laser_harp 1 tempo_nova, 1 pass, 0 attack pip_pulsar 0 1 tempo_nova, 1 pass, 0 end_turn, 1 pass, 1 play double_time 1 tempo_nova, 0 pass, 1 play pip_pulsar ~ ~, 0 pass, 1 attack tempo_nova 0 0 aria_aurora, 0 pass, 1 end_turn, 0 play second_wind 0 aria_aurora, 1 pass, 0 play power_chord 1 tempo_nova, 1 pass
  grade: 3
  rules_version: 1
  moves:
  - play: end_turn
    wins: 1.0
  - play: play skip_a_track 1 tempo_nova
    wins: 0.0
  - play: attack aria_aurora 0 1 tempo_nova
    wins: 0.0
  - play: attack pip_pulsar 0 1 tempo_nova
    wins: 0.0
  - play: attack sunspot_sal 0 1 tempo_nova
    wins: 0.0
  - play: attack pip_pulsar 1 1 cinder_comet
    wins: 0.0
  - play: attack pip_pulsar 1 1 pip_pulsar
    wins: 0.0
  - play: attack pip_pulsar 1 1 tempo_nova
    wins: 0.0
  - play: play skip_a_track 1 pip_pulsar
    wins: 0.0
  - play: play skip_a_track 1 cinder_comet
    wins: 0.0
  - play: attack aria_aurora 0 1 cinder_comet
    wins: 0.0
  - play: attack aria_aurora 0 1 pip_pulsar
    wins: 0.0
  - play: attack pip_pulsar 0 1 cinder_comet
    wins: 0.0
  - play: attack sunspot_sal 0 1 cinder_comet
    wins: 0.0
  - play: attack pip_pulsar 0 1 pip_pulsar
    wins: 0.0
  - play: attack sunspot_sal 0 1 pip_pulsar
    wins: 0.0
  slack: 0.025
  line: []
- id: ba961c3139
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Player 2
      kind: human
    seed: 181
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: ''
  grade: 3
  rules_version: 1
  moves:
  - play: field ratchet_quasar, field tuba_boulder, field volta_magnetar, ready
    wins: 0.38
  - play: field tuba_boulder, field ratchet_quasar, ready
    wins: 0.175
  - play: field ratchet_quasar, field volta_magnetar, ready
    wins: 0.296
  - play: field volta_magnetar, field ratchet_quasar, field tuba_boulder, ready
    wins: 0.226
  - play: field tuba_boulder, field ratchet_quasar, field volta_magnetar, ready
    wins: 0.226
  - play: field ratchet_quasar, field tuba_boulder, ready
    wins: 0.278
  - play: field tuba_boulder, field volta_magnetar, ready
    wins: 0.212
  - play: field volta_magnetar, field tuba_boulder, ready
    wins: 0.182
  - play: field ratchet_quasar, ready
    wins: 0.116
  - play: field volta_magnetar, field ratchet_quasar, ready
    wins: 0.157
  - play: field volta_magnetar, ready
    wins: 0.059
  - play: field tuba_boulder, ready
    wins: 0.108
  slack: 0.025
  line: []
- id: e164aba284
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    seed: 74
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: ''
  grade: 3
  rules_version: 1
  moves:
  - play: field cinder_comet, field pip_pulsar, field tempo_nova, ready
    wins: 0.641
  - play: field tempo_nova, field cinder_comet, ready
    wins: 0.285
  - play: field pip_pulsar, field cinder_comet, field tempo_nova, ready
    wins: 0.533
  - play: field tempo_nova, field cinder_comet, field pip_pulsar, ready
    wins: 0.389
  - play: field cinder_comet, field tempo_nova, ready
    wins: 0.437
  - play: field cinder_comet, field pip_pulsar, ready
    wins: 0.403
  - play: field pip_pulsar, field cinder_comet, ready
    wins: 0.318
  - play: field pip_pulsar, field tempo_nova, ready
    wins: 0.296
  - play: field cinder_comet, ready
    wins: 0.218
  - play: field tempo_nova, field pip_pulsar, ready
    wins: 0.224
  - play: field pip_pulsar, ready
    wins: 0.156
  - play: field tempo_nova, ready
    wins: 0.158
  slack: 0.025
  line: []
- id: 2146ad87a1
  setup:
    players:
    - name: Player 1
      kind: human
    - name: Lyra
      kind: lyra
    seed: 22
    first: 0
    options:
      decks: dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: ''
  grade: 3
  rules_version: 1
  moves:
  - play: field wisp_whitedwarf, ready
    wins: 0.512
  - play: field echo_eclipse, field baron_blackhole, ready
    wins: 0.347
  - play: field baron_blackhole, field echo_eclipse, ready
    wins: 0.41
  - play: field baron_blackhole, field wisp_whitedwarf, ready
    wins: 0.415
  - play: field wisp_whitedwarf, field echo_eclipse, ready
    wins: 0.357
  - play: field echo_eclipse, field wisp_whitedwarf, ready
    wins: 0.329
  - play: field baron_blackhole, ready
    wins: 0.352
  - play: field wisp_whitedwarf, field baron_blackhole, ready
    wins: 0.361
  - play: field echo_eclipse, ready
    wins: 0.301
  - play: field baron_blackhole, field echo_eclipse, field wisp_whitedwarf, ready
    wins: 0.27
  - play: field wisp_whitedwarf, field baron_blackhole, field echo_eclipse, ready
    wins: 0.205
  - play: field echo_eclipse, field baron_blackhole, field wisp_whitedwarf, ready
    wins: 0.145
  slack: 0.025
  line: []
- id: 0192a01772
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
    seed: 224
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field aria_aurora, 0 field pip_pulsar, 0 ready, 1 field madame_vermilion, 1 ready, 2 field echo_eclipse, 2 field baron_blackhole, 2 ready, 3 field luna_lullaby, 3 field grandpa_gravity, 3 ready, 0 play rimshot 2 echo_eclipse, 1 pass, 2 pass, 3 pass, 0 play meteor_mambo 3 ~, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 play power_chord 0 aria_aurora, 2 pass, 3 pass, 0 pass, 1 equip stardust_tea 0, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip tribute_candle 0, 3 pass, 0 pass, 1 pass, 2 equip fuzz_pedal 1, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 play wisp_whitedwarf ~ ~, 0 pass, 1 pass, 2 pass, 3 equip fuzz_pedal 0, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 play double_time 0 pip_pulsar, 1 pass, 2 pass, 3 pass, 0 equip laser_harp 0, 1 pass, 2 pass, 3 pass, 0 use laser_harp 3 grandpa_gravity, 1 pass, 2 pass, 3 pass, 0 use laser_harp 3 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 use laser_harp 3 luna_lullaby, 1 pass, 2 pass, 3 pass, 0 attack pip_pulsar 0 3 grandpa_gravity, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 equip lunar_platforms 1, 2 pass, 3 pass, 0 pass, 1 play unplugged_blues 2 tribute_candle, 2 pass, 3 pass, 0 pass, 1 attack madame_vermilion 1 0 aria_aurora, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 use fuzz_pedal ~ ~, 3 pass, 0 pass, 1 pass, 2 use fuzz_pedal ~ ~, 3 pass, 0 pass, 1 pass, 2 attack baron_blackhole 0 3 luna_lullaby, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 use fuzz_pedal ~ ~, 0 pass, 1 pass, 2 pass, 3 play diss_track 1 madame_vermilion, 0 pass, 1 pass, 2 pass, 3 equip tape_loop 1, 0 pass, 1 play second_wind 1 madame_vermilion, 2 pass, 3 pass, 0 pass, 0 pass, 2 pass, 3 attack luna_lullaby 0 2 echo_eclipse, 0 pass, 2 pass, 3 end_turn, 0 pass, 2 pass, 0 play skip_a_track 1 madame_vermilion, 2 pass, 3 pass, 0 play second_wind 0 pip_pulsar, 2 pass, 3 pass, 0 attack pip_pulsar 0 2 baron_blackhole, 2 play feedback_squeal ~ ~, 3 pass, 2 pass, 3 pass, 0 end_turn, 2 pass, 3 pass, 1 use stardust_tea 1 madame_vermilion, 2 pass, 3 pass, 1 use stardust_tea 1 madame_vermilion, 2 pass, 3 pass, 1 attack madame_vermilion 1 0 pip_pulsar, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 2 attack baron_blackhole 0 1 madame_vermilion, 3 pass, 1 play wall_of_sound ~ ~, 2 pass, 3 pass, 3 pass, 2 end_turn, 3 pass, 3 use fuzz_pedal ~ ~, 2 pass, 3 equip lunar_platforms 2, 2 pass, 3 attack luna_lullaby 1 2 baron_blackhole, 2 pass, 3 end_turn, 2 pass, 1 play unplugged_blues 3 lunar_platforms, 2 pass, 3 pass
  grade: 3
  rules_version: 1
  moves:
  - play: attack madame_vermilion 0 2 baron_blackhole
    wins: 0.883
  - play: attack madame_vermilion 1 3 wisp_whitedwarf
    wins: 0.658
  - play: attack madame_vermilion 1 2 baron_blackhole
    wins: 0.883
  - play: attack madame_vermilion 0 3 wisp_whitedwarf
    wins: 0.633
  - play: end_turn
    wins: 0.617
  - play: attack madame_vermilion 1 3 luna_lullaby
    wins: 0.436
  - play: attack madame_vermilion 0 3 luna_lullaby
    wins: 0.409
  slack: 0.025
  line: []
- id: 059445e681
  setup:
    players:
    - name: Lyra
      kind: lyra
    - name: Sirius
      kind: sirius
    - name: Nova
      kind: nova
    - name: Player 4
      kind: human
    seed: 108
    first: 0
    options:
      decks: dealt,dealt,dealt,dealt
      crowds: encore
    practice: true
    seed_typed: false
  box: a7a837787e
  log: 0 field luna_lullaby, 0 field grandpa_gravity, 0 field wisp_whitedwarf, 0 ready, 1 field aria_aurora, 1 field pip_pulsar, 1 ready, 2 field madame_vermilion, 2 ready, 3 field echo_eclipse, 3 field baron_blackhole, 3 field wisp_whitedwarf, 3 ready, 0 equip lunar_platforms 1, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 equip lunar_platforms 0, 3 pass, 0 pass, 1 pass, 2 play unplugged_blues 0 lunar_platforms, 3 pass, 0 pass, 1 pass, 2 equip meteor_sticks 1, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip tribute_candle 2, 0 pass, 1 pass, 2 pass, 3 end_turn, 0 pass, 1 pass, 2 pass, 0 attack luna_lullaby 0 3 baron_blackhole, 1 pass, 2 pass, 3 pass, 0 end_turn, 1 pass, 2 pass, 3 pass, 1 attack pip_pulsar 1 3 wisp_whitedwarf, 2 pass, 3 pass, 0 pass, 1 play rimshot 2 madame_vermilion, 2 pass, 3 pass, 0 pass, 1 end_turn, 2 pass, 3 pass, 0 pass, 2 play second_wind 2 madame_vermilion, 3 pass, 0 pass, 1 pass, 2 equip stardust_tea 2, 3 pass, 0 pass, 1 pass, 2 attack madame_vermilion 1 0 grandpa_gravity, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 attack echo_eclipse 0 2 madame_vermilion, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 0 equip mirror_ball 1, 1 pass, 3 pass, 0 equip twin_neck 0, 1 pass, 3 pass, 0 attack luna_lullaby 0 3 wisp_whitedwarf, 1 pass, 3 pass, 0 end_turn, 1 pass, 3 pass, 1 equip laser_harp 1, 3 pass, 0 pass, 1 use laser_harp 0 luna_lullaby, 3 pass, 0 pass, 1 use laser_harp 0 luna_lullaby, 3 pass, 0 pass, 1 attack pip_pulsar 0 2 madame_vermilion, 3 pass, 0 pass, 1 end_turn, 3 pass, 0 pass, 2 use stardust_tea 2 madame_vermilion, 3 pass, 0 pass, 1 pass, 2 use stardust_tea 2 madame_vermilion, 3 pass, 0 pass, 1 pass, 2 play second_wind 2 madame_vermilion, 3 pass, 0 pass, 1 pass, 2 attack madame_vermilion 1 0 luna_lullaby, 3 pass, 0 pass, 1 pass, 2 end_turn, 3 pass, 0 pass, 1 pass, 3 equip twin_neck 0, 0 pass, 1 pass, 3 attack echo_eclipse 0 2 madame_vermilion, 0 pass, 1 pass, 3 end_turn, 0 pass, 1 pass, 0 equip tape_loop 2, 1 pass, 3 pass, 0 equip fuzz_pedal 2, 1 pass, 3 pass, 0 attack wisp_whitedwarf 0 2 madame_vermilion, 1 pass, 3 pass, 0 end_turn, 1 pass, 3 pass, 1 play second_wind 1 aria_aurora, 3 pass, 0 pass, 1 use laser_harp 3 baron_blackhole, 3 pass, 0 pass, 1 play meteor_mambo 0 ~, 3 pass, 0 pass, 1 play double_time 1 aria_aurora, 3 pass, 0 pass, 1 attack aria_aurora 0 3 baron_blackhole, 3 play one_more_song ~ ~, 0 pass
  grade: 3
  rules_version: 1
  moves:
  - play: pass
    wins: 0.339
  - play: play feedback_squeal ~ ~
    wins: 0.0
  slack: 0.025
  line: []
boxes:
  a7a837787e: '{"pool":{"stars":{"tempo_nova":{"name":"Tempo Nova","flavour":"She counts to four, and there is a universe.","picture":"star/tempo-nova","health":12,"attacks":[{"name":"Downbeat","damage":3,"effects":[]}],"leader":[{"when":"always","if":"provoked","do":"boost","n":3,"to":"band"}]},"cinder_comet":{"name":"Cinder Comet","flavour":"In town one night every eighty years.","picture":"star/cinder-comet","health":13,"attacks":[{"name":"Burnout Riff","damage":2,"effects":[{"if":"rush","do":"boost","n":3,"to":"self"}]}],"leader":[{"when":"always","if":"rush","do":"boost","n":2,"to":"band"}]},"pip_pulsar":{"name":"Pip Pulsar","flavour":"Seven hundred beats a second, and never one late.","picture":"star/pip-pulsar","health":12,"attacks":[{"name":"Blast Beat","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]},{"name":"Count In","damage":2,"effects":[{"do":"draw","n":1,"to":"you"}]}],"leader":[{"when":"fallen","do":"damage","n":4,"to":"weakest_enemy"}]},"madame_vermilion":{"name":"Madame Vermilion","flavour":"She had a band once. It is still in orbit.","picture":"star/madame-vermilion","health":14,"attacks":[{"name":"High C","damage":1,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]},{"name":"Fill the Hall","damage":0,"effects":[{"if":"solo","do":"damage","n":2,"to":"enemy_band"}]}],"leader":[{"when":"always","if":"solo","do":"boost","n":7,"to":"self"},{"when":"always","if":"solo","do":"guard","n":2,"to":"self"}]},"luna_lullaby":{"name":"Luna Lullaby","flavour":"Nobody has ever heard the last verse.","picture":"star/luna-lullaby","health":11,"attacks":[{"name":"Tidal Pull","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]},{"name":"Cradle Song","damage":1,"effects":[{"do":"heal","n":2,"to":"band"}]}],"leader":[{"when":"turn_start","do":"heal","n":2,"to":"band"}]},"grandpa_gravity":{"name":"Grandpa Gravity","flavour":"Sooner or later, everyone comes round to the bass.","picture":"star/grandpa-gravity","health":11,"attacks":[{"name":"Walking Bass","damage":1,"effects":[{"if":"provoked","do":"boost","n":4,"to":"self"}]}],"leader":[{"when":"always","if":"duo","do":"guard","n":2,"to":"band"},{"when":"always","if":"duo","do":"boost","n":4,"to":"band"}]},"sunspot_sal":{"name":"Sunspot Sal","flavour":"Every record she plays is a little bit melted.","picture":"star/sunspot-sal","health":12,"attacks":[{"name":"Scorch Mix","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]}],"leader":[{"when":"groove","if":"provoked","do":"damage","n":2,"to":"weakest_enemy"}]},"aria_aurora":{"name":"Aria Aurora","flavour":"Walls are only a suggestion.","picture":"star/aria-aurora","health":11,"attacks":[{"name":"Polar Cry","damage":1,"effects":[{"if":"provoked","do":"boost","n":4,"to":"self"}]}],"leader":[{"when":"always","do":"pierce","to":"band"},{"when":"always","if":"duo","do":"boost","n":5,"to":"band"}]},"ratchet_quasar":{"name":"Ratchet Quasar","flavour":"If it sparks, it is working.","picture":"star/ratchet-quasar","health":13,"attacks":[{"name":"Spanner Solo","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]}],"leader":[{"when":"equip","do":"damage","n":1,"to":"weakest_enemy"}]},"volta_magnetar":{"name":"Volta Magnetar","flavour":"Please keep your cutlery away from the stage.","picture":"star/volta-magnetar","health":13,"attacks":[{"name":"Arc Arpeggio","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]},{"name":"Jump Start","damage":2,"effects":[{"do":"recharge","n":1,"to":"you"}]}],"leader":[{"when":"turn_start","do":"recharge","n":2,"to":"you"}]},"tuba_boulder":{"name":"Tuba Boulder","flavour":"Carries the tune, the amps and the van.","picture":"star/tuba-boulder","health":12,"attacks":[{"name":"Oompah Impact","damage":1,"effects":[{"if":"provoked","do":"boost","n":4,"to":"self"}]}],"leader":[{"when":"equip","do":"heal","n":3,"to":"band"}]},"echo_eclipse":{"name":"Echo Eclipse","flavour":"Whatever you said, she says it louder.","picture":"star/echo-eclipse","health":13,"attacks":[{"name":"Shadow Verse","damage":1,"effects":[{"if":"provoked","do":"boost","n":4,"to":"self"}]}],"leader":[{"when":"attacked","do":"damage","n":4,"to":"attacker"}]},"baron_blackhole":{"name":"Baron Blackhole","flavour":"Requests go in. Nothing comes out.","picture":"star/baron-blackhole","health":12,"attacks":[{"name":"Crushing Chord","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]},{"name":"Swallow the Set","damage":0,"effects":[{"if":"rush","do":"mill","n":1,"to":"opponent"}]}],"leader":[{"when":"fallen","do":"heal","n":5,"to":"band"}]},"wisp_whitedwarf":{"name":"Wisp Whitedwarf","flavour":"Very small, very dense, very cross.","picture":"star/wisp-whitedwarf","health":13,"attacks":[{"name":"Needle Note","damage":2,"effects":[{"do":"pierce","to":"self"}]}],"leader":[{"when":"always","if":"solo","do":"guard","n":4,"to":"self"},{"when":"always","if":"solo","do":"boost","n":6,"to":"self"}]},"sable_supernova":{"name":"Sable Supernova","flavour":"This is her ninth farewell tour.","picture":"star/sable-supernova","health":11,"attacks":[{"name":"Last Light","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"}]}],"leader":[{"when":"fallen","do":"recycle","to":"top_discard"}]},"hex_redshift":{"name":"Hex Redshift","flavour":"Gives everything, every night. There is less each time.","picture":"star/hex-redshift","health":13,"attacks":[{"name":"Raw Nerve","damage":3,"effects":[]}],"leader":[{"when":"always","do":"boost","n":3,"to":"band"},{"when":"turn_start","do":"damage","n":2,"to":"self"}]},"dizzy_doppler":{"name":"Dizzy Doppler","flavour":"Sharp on the way in, flat on the way out.","picture":"star/dizzy-doppler","health":13,"attacks":[{"name":"Drive-By Solo","damage":2,"effects":[{"if":"provoked","do":"boost","n":1,"to":"self"}]}],"leader":[{"when":"groove","do":"boost","n":3,"to":"self"}]},"gemma_gemini":{"name":"Gemma Gemini","flavour":"She has never once agreed with herself.","picture":"star/gemma-gemini","health":13,"attacks":[{"name":"Swap Places","damage":2,"effects":[{"if":"provoked","do":"boost","n":2,"to":"self"},{"do":"promote","to":"self"}]}],"leader":[{"when":"turn_start","if":"duo","do":"damage","n":3,"to":"weakest_enemy"}]},"orson_oort":{"name":"Orson Oort","flavour":"Plays to nobody, a light-year out, and likes it.","picture":"star/orson-oort","health":13,"attacks":[{"name":"Far Cry","damage":1,"effects":[{"if":"solo","do":"boost","n":3,"to":"self"}]}],"leader":[{"when":"groove","if":"solo","do":"heal","n":7,"to":"self"},{"when":"groove","if":"solo","do":"damage","n":2,"to":"weakest_enemy"}]},"kit_kuiper":{"name":"Kit Kuiper","flavour":"It was lying about. Now it is a drum.","picture":"star/kit-kuiper","health":13,"attacks":[{"name":"Scrap Rattle","damage":2,"effects":[{"if":"provoked","do":"boost","n":1,"to":"self"}]}],"leader":[{"when":"equip","do":"boost","n":2,"to":"self"}]}},"grooves":{"power_chord":{"name":"Power Chord","flavour":"Two notes. No survivors.","picture":"star/power-chord","instant":false,"effects":[{"do":"damage","n":5,"to":"enemy"}]},"meteor_mambo":{"name":"Meteor Mambo","flavour":"Everybody dances. It is that or get hit.","picture":"star/meteor-mambo","instant":false,"effects":[{"do":"damage","n":2,"to":"enemy_band"}]},"double_time":{"name":"Double Time","flavour":"The same song, home by nine.","picture":"star/double-time","instant":false,"effects":[{"do":"boost","n":3,"to":"ally"},{"if":"provoked","do":"draw","n":1,"to":"you"}]},"grand_finale":{"name":"Grand Finale","flavour":"Save nothing for the journey home.","picture":"star/grand-finale","instant":false,"effects":[{"do":"boost","n":1,"to":"band"},{"if":"rush","do":"boost","n":2,"to":"band"}]},"spotlight_serenade":{"name":"Spotlight Serenade","flavour":"There is room in this light for one.","picture":"star/spotlight-serenade","instant":false,"effects":[{"do":"damage","n":2,"to":"enemy"},{"if":"solo","do":"heal","n":9,"to":"band"}]},"da_capo":{"name":"Da Capo","flavour":"From the top, as if it never happened.","picture":"star/da-capo","instant":false,"effects":[{"do":"recycle","to":"discard"},{"do":"damage","n":7,"to":"band"}]},"weightless_waltz":{"name":"Weightless Waltz","flavour":"One, two, three, float.","picture":"star/weightless-waltz","instant":false,"effects":[{"do":"heal","n":5,"to":"band"}]},"early_curfew":{"name":"Early Curfew","flavour":"The next galaxy has complained about the noise.","picture":"star/early-curfew","instant":false,"effects":[{"do":"mill","n":1,"to":"opponent"}]},"unplugged_blues":{"name":"Unplugged Blues","flavour":"Woke up this morning, and your amp was gone.","picture":"star/unplugged-blues","instant":false,"effects":[{"do":"scrap","to":"enemy_gear"}]},"take_the_mic":{"name":"Take the Mic","flavour":"This next one is mine.","picture":"star/take-the-mic","instant":false,"effects":[{"do":"promote","to":"ally"},{"do":"boost","n":4,"to":"ally"}]},"solar_wind_up":{"name":"Solar Wind-Up","flavour":"Ninety million miles of extension lead.","picture":"star/solar-wind-up","instant":false,"effects":[{"do":"recharge","n":2,"to":"you"},{"do":"heal","n":3,"to":"band"}]},"three_part_harmony":{"name":"Three-Part Harmony","flavour":"Three moons, in tune for one night only.","picture":"star/three-part-harmony","instant":false,"effects":[{"if":"trio","do":"heal","n":2,"to":"band"},{"if":"trio","do":"damage","n":3,"to":"enemy_band"}]},"binary_duet":{"name":"Binary Duet","flavour":"They have been circling each other for years.","picture":"star/binary-duet","instant":false,"effects":[{"if":"duo","do":"heal","n":3,"to":"band"},{"if":"duo","do":"damage","n":5,"to":"enemy"}]},"diss_track":{"name":"Diss Track","flavour":"You know what you did. Now everybody does.","picture":"star/diss-track","instant":false,"effects":[{"if":"provoked","do":"damage","n":4,"to":"enemy"},{"if":"provoked","do":"pierce","to":"band"}]},"mosh_pit":{"name":"Mosh Pit","flavour":"An asteroid belt, with elbows.","picture":"star/mosh-pit","instant":false,"effects":[{"do":"damage","n":3,"to":"enemy_band"},{"do":"damage","n":2,"to":"band"}]},"skip_a_track":{"name":"Skip
    a Track","flavour":"Nobody came for the slow one.","picture":"star/skip-a-track","instant":false,"effects":[{"if":"provoked","do":"mill","n":1,"to":"you"},{"if":"provoked","do":"damage","n":4,"to":"enemy"}]},"swan_song":{"name":"Swan Song","flavour":"One of us is not coming back for the encore.","picture":"star/swan-song","instant":false,"effects":[{"do":"damage","n":4,"to":"ally"},{"do":"boost","n":3,"to":"band"}]},"cover_version":{"name":"Cover Version","flavour":"Our own song, but we wear a moustache.","picture":"star/cover-version","instant":false,"effects":[{"if":"duo","do":"recycle","to":"top_discard"},{"if":"duo","do":"damage","n":1,"to":"band"}]},"rimshot":{"name":"Rimshot","flavour":"The joke is on you.","picture":"star/rimshot","instant":true,"effects":[{"do":"damage","n":3,"to":"enemy"}]},"sudden_rest":{"name":"Sudden Rest","flavour":"The best note is the one that misses.","picture":"star/sudden-rest","instant":true,"effects":[{"do":"guard","n":4,"to":"ally"}]},"second_wind":{"name":"Second Wind","flavour":"Breathe in. There is no air, but breathe in.","picture":"star/second-wind","instant":true,"effects":[{"do":"heal","n":5,"to":"ally"}]},"stage_dive":{"name":"Stage Dive","flavour":"That one was meant for the singer.","picture":"star/stage-dive","instant":true,"effects":[{"do":"redirect","to":"ally"},{"do":"guard","n":1,"to":"ally"}]},"dead_air":{"name":"Dead Air","flavour":"It is a vacuum. What did you expect?","picture":"star/dead-air","instant":true,"effects":[{"do":"cancel","to":"groove"},{"do":"damage","n":4,"to":"band"}]},"feedback_squeal":{"name":"Feedback Squeal","flavour":"Stand a little closer. Go on.","picture":"star/feedback-squeal","instant":true,"effects":[{"do":"damage","n":5,"to":"attacker"}]},"one_more_song":{"name":"One More Song","flavour":"Eight planets, all stamping their feet.","picture":"star/one-more-song","instant":true,"effects":[{"do":"recycle","to":"top_discard"},{"do":"damage","n":7,"to":"band"}]},"key_change":{"name":"Key Change","flavour":"Everybody up a step. You, up two.","picture":"star/key-change","instant":true,"effects":[{"do":"promote","to":"ally"},{"do":"heal","n":5,"to":"ally"}]},"curtain_call":{"name":"Curtain Call","flavour":"It weighs nine tons, and it is coming down.","picture":"star/curtain-call","instant":true,"effects":[{"if":"rush","do":"damage","n":3,"to":"enemy_band"}]},"wall_of_sound":{"name":"Wall of Sound","flavour":"Load-bearing.","picture":"star/wall-of-sound","instant":true,"effects":[{"do":"guard","n":3,"to":"band"}]}},"equipment":{"meteor_sticks":{"name":"Meteor Sticks","flavour":"They get hotter on the way down.","picture":"star/meteor-sticks","health":1,"charge":0,"effects":[{"when":"always","do":"boost","n":2,"to":"self"},{"when":"always","if":"rush","do":"boost","n":2,"to":"self"}]},"diamond_pick":{"name":"Diamond Pick","flavour":"Chipped from the heart of a dead sun.","picture":"star/diamond-pick","health":2,"charge":0,"effects":[{"when":"always","do":"boost","n":2,"to":"self"},{"when":"always","do":"pierce","to":"self"}]},"gravity_amp":{"name":"Gravity Amp","flavour":"The heaviest sound there is.","picture":"star/gravity-amp","health":0,"charge":0,"effects":[{"when":"always","do":"boost","n":1,"to":"self"},{"when":"always","if":"solo","do":"boost","n":6,"to":"self"}]},"vacuum_earplugs":{"name":"Vacuum Earplugs","flavour":"Pardon?","picture":"star/vacuum-earplugs","health":2,"charge":0,"effects":[{"when":"always","if":"solo","do":"guard","n":5,"to":"self"}]},"urchin_jacket":{"name":"Urchin Jacket","flavour":"No hugs.","picture":"star/urchin-jacket","health":3,"charge":0,"effects":[{"when":"attacked","do":"damage","n":5,"to":"attacker"}]},"lunar_platforms":{"name":"Lunar Platforms","flavour":"One small step takes about a minute.","picture":"star/lunar-platforms","health":5,"charge":0,"effects":[]},"nebula_cape":{"name":"Nebula Cape","flavour":"Dry-clean only. Contains young stars.","picture":"star/nebula-cape","health":4,"charge":0,"effects":[{"when":"turn_start","if":"solo","do":"heal","n":6,"to":"self"}]},"flight_case":{"name":"Flight Case","flavour":"Survived re-entry. Twice.","picture":"star/flight-case","health":2,"charge":0,"effects":[{"when":"replaced","do":"recycle","to":"top_discard"},{"when":"replaced","do":"damage","n":2,"to":"band"}]},"laser_harp":{"name":"Laser Harp","flavour":"Count your fingers after every song.","picture":"star/laser-harp","health":2,"charge":3,"effects":[{"when":"use","do":"damage","n":1,"to":"enemy"}]},"stardust_tea":{"name":"Stardust Tea","flavour":"Good for the voice. Made of the same stuff.","picture":"star/stardust-tea","health":1,"charge":2,"effects":[{"when":"use","do":"heal","n":3,"to":"ally"}]},"tape_loop":{"name":"Tape Loop","flavour":"You have heard this one. You have heard this one.","picture":"star/tape-loop","health":0,"charge":1,"effects":[{"when":"use","do":"recycle","to":"discard"},{"when":"use","do":"damage","n":6,"to":"band"}]},"fuzz_pedal":{"name":"Fuzz Pedal","flavour":"It purrs until you step on it.","picture":"star/fuzz-pedal","health":2,"charge":2,"effects":[{"when":"use","do":"boost","n":2,"to":"self"}]},"runaway_metronome":{"name":"Runaway Metronome","flavour":"It keeps time. You keep up.","picture":"star/runaway-metronome","health":0,"charge":1,"effects":[{"when":"use","do":"boost","n":2,"to":"self"},{"when":"use","do":"draw","n":1,"to":"you"}]},"doomed_guitar":{"name":"Doomed Guitar","flavour":"Built for one last chord.","picture":"star/doomed-guitar","health":2,"charge":0,"effects":[{"when":"always","do":"boost","n":2,"to":"self"},{"when":"replaced","do":"damage","n":3,"to":"weakest_enemy"}]},"confetti_cannon":{"name":"Confetti Cannon","flavour":"Always check that it is empty.","picture":"star/confetti-cannon","health":0,"charge":1,"effects":[{"when":"use","do":"damage","n":1,"to":"enemy_band"},{"when":"replaced","do":"damage","n":2,"to":"weakest_enemy"}]},"fog_machine":{"name":"Fog Machine","flavour":"The band is in there somewhere.","picture":"star/fog-machine","health":2,"charge":0,"effects":[{"when":"always","do":"guard","n":1,"to":"band"},{"when":"replaced","do":"heal","n":4,"to":"band"}]},"mirror_ball":{"name":"Mirror Ball","flavour":"A small moon, and very pleased with itself.","picture":"star/mirror-ball","health":1,"charge":0,"effects":[{"when":"groove","do":"heal","n":3,"to":"band"}]},"twin_neck":{"name":"Twin Neck","flavour":"One each. No, that one is mine.","picture":"star/twin-neck","health":1,"charge":0,"effects":[{"when":"always","if":"duo","do":"boost","n":5,"to":"band"}]},"tribute_candle":{"name":"Tribute Candle","flavour":"For absent friends. Point it away from you.","picture":"star/tribute-candle","health":2,"charge":0,"effects":[{"when":"fallen","do":"damage","n":5,"to":"weakest_enemy"}]},"pyro_rig":{"name":"Pyro Rig","flavour":"Eyebrows grow back.","picture":"star/pyro-rig","health":2,"charge":0,"effects":[{"when":"turn_start","do":"damage","n":3,"to":"weakest_enemy"},{"when":"turn_start","do":"damage","n":1,"to":"self"}]},"dance_dynamo":{"name":"Dance Dynamo","flavour":"The lights stay on while the feet keep moving.","picture":"star/dance-dynamo","health":3,"charge":0,"effects":[{"when":"groove","do":"recharge","n":1,"to":"you"}]},"cable_cutters":{"name":"Cable Cutters","flavour":"For a really short set.","picture":"star/cable-cutters","health":0,"charge":1,"effects":[{"when":"use","do":"scrap","to":"enemy_gear"},{"when":"use","do":"damage","n":2,"to":"self"}]},"crash_barrier":{"name":"Crash Barrier","flavour":"It takes three to hold it up.","picture":"star/crash-barrier","health":2,"charge":0,"effects":[{"when":"always","if":"trio","do":"guard","n":3,"to":"band"}]},"hungry_theremin":{"name":"Hungry Theremin","flavour":"You never touch it. It touches you.","picture":"star/hungry-theremin","health":0,"charge":0,"effects":[{"when":"use","do":"damage","n":3,"to":"enemy"},{"when":"use","do":"damage","n":2,"to":"self"}]}}},"limits":{"deck_size":10,"fewest_stars":1,"most_stars":3,"opening_hand":3},"decks":{"big_bang":{"name":"Big Bang","plan":"Start the whole band, race to the bottom of the deck and win in one Adrenaline Rush.","opening":["tempo_nova","cinder_comet","pip_pulsar"],"crowd_opening":["pip_pulsar"],"cards":["tempo_nova","cinder_comet","pip_pulsar","double_time","grand_finale","runaway_metronome","one_more_song","meteor_sticks","dead_air","second_wind"]},"solo_act":{"name":"Solo Act","plan":"One giant Star wears all the Equipment, and fells a Star a turn.","opening":["madame_vermilion"],"crowd_opening":["madame_vermilion"],"cards":["madame_vermilion","gravity_amp","stardust_tea","unplugged_blues","second_wind","meteor_sticks","diamond_pick","lunar_platforms","power_chord","wall_of_sound"]},"endless_encore":{"name":"Endless Encore","plan":"Play as a duo with a Star in reserve, heal, and still be playing when the others run out.","opening":["grandpa_gravity","wisp_whitedwarf"],"crowd_opening":["luna_lullaby","grandpa_gravity","wisp_whitedwarf"],"cards":["grandpa_gravity","luna_lullaby","wisp_whitedwarf","one_more_song","twin_neck","diss_track","fuzz_pedal","mirror_ball","lunar_platforms","tape_loop"]},"solar_flare":{"name":"Solar Flare","plan":"Burn Stars down with a string of Grooves, which no guard can stop.","opening":["aria_aurora","pip_pulsar"],"crowd_opening":["aria_aurora","pip_pulsar"],"cards":["sunspot_sal","aria_aurora","pip_pulsar","power_chord","meteor_mambo","rimshot","second_wind","laser_harp","double_time","skip_a_track"]},"road_crew":{"name":"Road Crew","plan":"Play Equipment after Equipment, and smash the old by playing more on top.","opening":["tuba_boulder","ratchet_quasar"],"crowd_opening":["tuba_boulder"],"cards":["ratchet_quasar","volta_magnetar","tuba_boulder","doomed_guitar","flight_case","laser_harp","diamond_pick","confetti_cannon","feedback_squeal","twin_neck"]},"backlash":{"name":"Backlash","plan":"Cut their set short so that they must attack, and make every attack hurt them.","opening":["echo_eclipse","baron_blackhole"],"crowd_opening":["echo_eclipse","baron_blackhole","wisp_whitedwarf"],"cards":["echo_eclipse","baron_blackhole","wisp_whitedwarf","feedback_squeal","tribute_candle","fuzz_pedal","one_more_song","twin_neck","early_curfew","dead_air"]}},"own_decks":{},"headliners":{"hard_to_hug":{"name":"Hard
    to Hug","plan":"Stand alone, heal, and make every attacker bleed.","opening":["madame_vermilion"],"crowd_opening":[],"cards":["madame_vermilion","gravity_amp","spotlight_serenade","nebula_cape","dead_air","diamond_pick","fuzz_pedal","vacuum_earplugs","urchin_jacket","key_change"]},"double_act":{"name":"Double Act","plan":"Keep both Stars standing, and hit hard every turn.","opening":["aria_aurora","wisp_whitedwarf"],"crowd_opening":[],"cards":["aria_aurora","wisp_whitedwarf","meteor_sticks","twin_neck","runaway_metronome","feedback_squeal","double_time","vacuum_earplugs","gravity_amp","unplugged_blues"]},"live_wire":{"name":"Live Wire","plan":"Race to the Rush, recharge your Equipment, and have the Rush again.","opening":["pip_pulsar","hex_redshift","cinder_comet"],"crowd_opening":[],"cards":["pip_pulsar","hex_redshift","cinder_comet","take_the_mic","tape_loop","one_more_song","swan_song","double_time","runaway_metronome","solar_wind_up"]},"on_repeat":{"name":"On Repeat","plan":"Heal with every Groove, and return cards until the rival runs out.","opening":["dizzy_doppler","orson_oort","madame_vermilion"],"crowd_opening":[],"cards":["dizzy_doppler","madame_vermilion","orson_oort","dead_air","early_curfew","solar_wind_up","second_wind","da_capo","one_more_song","mirror_ball"]},"heatwave":{"name":"Heatwave","plan":"Burn the whole band down with Grooves, and finish with your leader.","opening":["dizzy_doppler","cinder_comet","orson_oort"],"crowd_opening":[],"cards":["dizzy_doppler","cinder_comet","orson_oort","one_more_song","three_part_harmony","feedback_squeal","take_the_mic","power_chord","meteor_mambo","dead_air"]},"high_note":{"name":"High Note","plan":"Guard and heal one small Star, who fells a rival with every attack.","opening":["wisp_whitedwarf"],"crowd_opening":[],"cards":["wisp_whitedwarf","flight_case","gravity_amp","unplugged_blues","vacuum_earplugs","doomed_guitar","second_wind","nebula_cape","early_curfew","laser_harp"]},"short_fuse":{"name":"Short Fuse","plan":"Hurry to the last card, and put every boost into one Rush.","opening":["dizzy_doppler","cinder_comet","wisp_whitedwarf"],"crowd_opening":[],"cards":["dizzy_doppler","cinder_comet","wisp_whitedwarf","one_more_song","tape_loop","runaway_metronome","three_part_harmony","unplugged_blues","double_time","swan_song"]},"grand_exit":{"name":"Grand Exit","plan":"Build up for the Rush, and return a card to have it twice.","opening":["cinder_comet","volta_magnetar","kit_kuiper"],"crowd_opening":[],"cards":["cinder_comet","volta_magnetar","kit_kuiper","runaway_metronome","double_time","dead_air","one_more_song","swan_song","grand_finale","tape_loop"]},"iron_diva":{"name":"Iron Diva","plan":"Guard one Star until nothing gets through, and strip the rival\u2019s Equipment.","opening":["madame_vermilion"],"crowd_opening":[],"cards":["madame_vermilion","gravity_amp","dead_air","wall_of_sound","nebula_cape","second_wind","vacuum_earplugs","key_change","power_chord","unplugged_blues"]},"fast_forward":{"name":"Fast Forward","plan":"Skip to the Rush, with a Groove that lifts your leader at every step.","opening":["dizzy_doppler","cinder_comet","madame_vermilion"],"crowd_opening":[],"cards":["dizzy_doppler","cinder_comet","madame_vermilion","one_more_song","power_chord","grand_finale","dead_air","runaway_metronome","three_part_harmony","double_time"]},"power_surge":{"name":"Power Surge","plan":"Play Groove after Groove, and pour them all into one attack.","opening":["dizzy_doppler","cinder_comet","orson_oort"],"crowd_opening":[],"cards":["dizzy_doppler","cinder_comet","orson_oort","unplugged_blues","take_the_mic","double_time","power_chord","hungry_theremin","one_more_song","grand_finale"]},"slow_fade":{"name":"Slow Fade","plan":"Heal with each piece of Equipment, and return cards until the rival runs out.","opening":["tuba_boulder","sable_supernova","wisp_whitedwarf"],"crowd_opening":[],"cards":["tuba_boulder","sable_supernova","wisp_whitedwarf","lunar_platforms","early_curfew","flight_case","vacuum_earplugs","tape_loop","laser_harp","nebula_cape"]},"closing_time":{"name":"Closing Time","plan":"Hide behind the barrier until the rival\u2019s deck is gone.","opening":["luna_lullaby","madame_vermilion","kit_kuiper"],"crowd_opening":[],"cards":["luna_lullaby","madame_vermilion","kit_kuiper","unplugged_blues","flight_case","early_curfew","fog_machine","dead_air","stardust_tea","crash_barrier"]},"last_duet":{"name":"Last Duet","plan":"Strike through any guard as a duo, and keep both Stars out of harm\u2019s way.","opening":["aria_aurora","wisp_whitedwarf"],"crowd_opening":[],"cards":["aria_aurora","wisp_whitedwarf","dead_air","twin_neck","gravity_amp","unplugged_blues","tape_loop","diamond_pick","doomed_guitar","stage_dive"]},"old_guard":{"name":"Old Guard","plan":"Soak up every attack as a duo, and cut the rival\u2019s set short.","opening":["grandpa_gravity","wisp_whitedwarf"],"crowd_opening":[],"cards":["grandpa_gravity","wisp_whitedwarf","tape_loop","twin_neck","early_curfew","doomed_guitar","flight_case","second_wind","stardust_tea","feedback_squeal"]},"fireworks":{"name":"Fireworks","plan":"Hurt the rival\u2019s whole band at once, and then hit hard with every Star.","opening":["hex_redshift","pip_pulsar","cinder_comet"],"crowd_opening":[],"cards":["hex_redshift","pip_pulsar","cinder_comet","one_more_song","twin_neck","mosh_pit","meteor_sticks","confetti_cannon","double_time","laser_harp"]},"heckler":{"name":"Heckler","plan":"Stand alone and answer everything. Each Groove heals you, and stings.","opening":["orson_oort"],"crowd_opening":[],"cards":["orson_oort","feedback_squeal","early_curfew","key_change","vacuum_earplugs","dead_air","wall_of_sound","mosh_pit","sudden_rest","second_wind"]},"riot_act":{"name":"Riot Act","plan":"Hit hard whatever it costs, and carry on as a duo when a Star falls.","opening":["hex_redshift","pip_pulsar","wisp_whitedwarf"],"crowd_opening":[],"cards":["hex_redshift","pip_pulsar","wisp_whitedwarf","one_more_song","swan_song","stage_dive","second_wind","feedback_squeal","doomed_guitar","twin_neck"]}}}'
