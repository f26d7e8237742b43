# Strong Star's card pool. To add a card, copy one of its kind and give it a new id.
# A line reads {when: trigger, if: condition, do: effect, n: amount, to: target}, and the card's
# text is made from its lines. docs/strong-star-cards.md lists every word.
format: 1

stars:
  tempo_nova:
    name: Tempo Nova
    flavour: She counts to four, and there is a universe.
    picture: star/tempo-nova
    health: 13
    attacks:
      - {name: Downbeat, damage: 3}
    leader:
      - {when: always, if: provoked, do: boost, n: 4, to: band}

  cinder_comet:
    name: Cinder Comet
    flavour: In town one night every eighty years.
    picture: star/cinder-comet
    health: 12
    attacks:
      - name: Burnout Riff
        damage: 2
        effects:
          - {if: rush, do: boost, n: 3, to: self}
    leader:
      - {when: always, if: rush, do: boost, n: 2, to: band}

  pip_pulsar:
    name: Pip Pulsar
    flavour: Seven hundred beats a second, and never one late.
    picture: star/pip-pulsar
    health: 12
    attacks:
      - name: Blast Beat
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
      - name: Count In
        damage: 2
        effects:
          - {do: draw, n: 1, to: you}
    leader:
      - {when: fallen, do: damage, n: 4, to: weakest_enemy}

  madame_vermilion:
    name: Madame Vermilion
    flavour: She had a band once. It is still in orbit.
    picture: star/madame-vermilion
    health: 14
    attacks:
      - name: High C
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
      - name: Fill the Hall
        damage: 0
        effects:
          - {if: solo, do: damage, n: 2, to: enemy_band}
    leader:
      - {when: always, if: solo, do: boost, n: 7, to: self}
      - {when: always, if: solo, do: guard, n: 2, to: self}

  luna_lullaby:
    name: Luna Lullaby
    flavour: Nobody has ever heard the last verse.
    picture: star/luna-lullaby
    health: 11
    attacks:
      - name: Tidal Pull
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
      - name: Cradle Song
        damage: 1
        effects:
          - {do: heal, n: 2, to: band}
    leader:
      - {when: turn_start, do: heal, n: 2, to: band}

  grandpa_gravity:
    name: Grandpa Gravity
    flavour: Sooner or later, everyone comes round to the bass.
    picture: star/grandpa-gravity
    health: 12
    attacks:
      - name: Walking Bass
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 4, to: self}
    leader:
      - {when: always, if: duo, do: guard, n: 2, to: band}
      - {when: always, if: duo, do: boost, n: 4, to: band}

  sunspot_sal:
    name: Sunspot Sal
    flavour: Every record she plays is a little bit melted.
    picture: star/sunspot-sal
    health: 13
    attacks:
      - name: Scorch Mix
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
    leader:
      - {when: groove, if: provoked, do: damage, n: 3, to: weakest_enemy}

  aria_aurora:
    name: Aria Aurora
    flavour: Walls are only a suggestion.
    picture: star/aria-aurora
    health: 11
    attacks:
      - name: Polar Cry
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 4, to: self}
    leader:
      - {when: always, do: pierce, to: band}
      - {when: always, if: duo, do: boost, n: 5, to: band}

  ratchet_quasar:
    name: Ratchet Quasar
    flavour: If it sparks, it is working.
    picture: star/ratchet-quasar
    health: 13
    attacks:
      - name: Spanner Solo
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
    leader:
      - {when: equip, if: provoked, do: damage, n: 4, to: weakest_enemy}

  volta_magnetar:
    name: Volta Magnetar
    flavour: Please keep your cutlery away from the stage.
    picture: star/volta-magnetar
    health: 13
    attacks:
      - name: Arc Arpeggio
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
      - name: Jump Start
        damage: 2
        effects:
          - {do: recharge, n: 1, to: you}
    leader:
      - {when: turn_start, do: recharge, n: 2, to: you}

  tuba_boulder:
    name: Tuba Boulder
    flavour: Carries the tune, the amps and the van.
    picture: star/tuba-boulder
    health: 12
    attacks:
      - name: Oompah Impact
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 4, to: self}
    leader:
      - {when: equip, do: heal, n: 2, to: band}

  echo_eclipse:
    name: Echo Eclipse
    flavour: Whatever you said, she says it louder.
    picture: star/echo-eclipse
    health: 14
    attacks:
      - name: Shadow Verse
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 4, to: self}
    leader:
      - {when: attacked, do: damage, n: 5, to: attacker}

  baron_blackhole:
    name: Baron Blackhole
    flavour: Requests go in. Nothing comes out.
    picture: star/baron-blackhole
    health: 12
    attacks:
      - name: Crushing Chord
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
      - name: Swallow the Set
        damage: 0
        effects:
          - {if: rush, do: mill, n: 1, to: opponent}
    leader:
      - {when: fallen, do: heal, n: 5, to: band}

  wisp_whitedwarf:
    name: Wisp Whitedwarf
    flavour: Very small, very dense, very cross.
    picture: star/wisp-whitedwarf
    health: 13
    attacks:
      - name: Needle Note
        damage: 2
        effects:
          - {do: pierce, to: self}
    leader:
      - {when: always, if: solo, do: guard, n: 4, to: self}
      - {when: always, if: solo, do: boost, n: 6, to: self}

  sable_supernova:
    name: Sable Supernova
    flavour: This is her ninth farewell tour.
    picture: star/sable-supernova
    health: 12
    attacks:
      - name: Last Light
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
    leader:
      - {when: fallen, do: recycle, to: top_discard}

  hex_redshift:
    name: Hex Redshift
    flavour: Gives everything, every night. There is less each time.
    picture: star/hex-redshift
    health: 12
    attacks:
      - {name: Raw Nerve, damage: 3}
    leader:
      - {when: always, do: boost, n: 3, to: band}
      - {when: turn_start, do: damage, n: 2, to: self}

  dizzy_doppler:
    name: Dizzy Doppler
    flavour: Sharp on the way in, flat on the way out.
    picture: star/dizzy-doppler
    health: 13
    attacks:
      - name: Drive-By Solo
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 1, to: self}
    leader:
      - {when: groove, do: boost, n: 3, to: self}

  gemma_gemini:
    name: Gemma Gemini
    flavour: She has never once agreed with herself.
    picture: star/gemma-gemini
    health: 12
    attacks:
      - name: Swap Places
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
          - {do: promote, to: self}
    leader:
      - {when: turn_start, if: duo, do: damage, n: 3, to: weakest_enemy}

  orson_oort:
    name: Orson Oort
    flavour: Plays to nobody, a light-year out, and likes it.
    picture: star/orson-oort
    health: 13
    attacks:
      - name: Far Cry
        damage: 1
        effects:
          - {if: solo, do: boost, n: 3, to: self}
    leader:
      - {when: groove, if: solo, do: heal, n: 6, to: self}
      - {when: groove, if: solo, do: damage, n: 1, to: weakest_enemy}

  kit_kuiper:
    name: Kit Kuiper
    flavour: It was lying about. Now it is a drum.
    picture: star/kit-kuiper
    health: 13
    attacks:
      - name: Scrap Rattle
        damage: 2
        effects:
          - {if: provoked, do: boost, n: 1, to: self}
    leader:
      - {when: equip, do: boost, n: 2, to: self}

grooves:
  power_chord:
    name: Power Chord
    flavour: Two notes. No survivors.
    picture: star/power-chord
    effects:
      - {do: damage, n: 5, to: enemy}

  meteor_mambo:
    name: Meteor Mambo
    flavour: Everybody dances. It is that or get hit.
    picture: star/meteor-mambo
    effects:
      - {do: damage, n: 2, to: enemy_band}

  double_time:
    name: Double Time
    flavour: The same song, home by nine.
    picture: star/double-time
    effects:
      - {do: boost, n: 3, to: ally}
      - {if: provoked, do: draw, n: 1, to: you}

  grand_finale:
    name: Grand Finale
    flavour: Save nothing for the journey home.
    picture: star/grand-finale
    effects:
      - {do: boost, n: 1, to: band}
      - {if: rush, do: boost, n: 2, to: band}

  spotlight_serenade:
    name: Spotlight Serenade
    flavour: There is room in this light for one.
    picture: star/spotlight-serenade
    effects:
      - {do: damage, n: 2, to: enemy}
      - {if: solo, do: heal, n: 9, to: band}

  da_capo:
    name: Da Capo
    flavour: From the top, as if it never happened.
    picture: star/da-capo
    effects:
      - {do: recycle, to: discard}
      - {do: damage, n: 7, to: band}

  weightless_waltz:
    name: Weightless Waltz
    flavour: One, two, three, float.
    picture: star/weightless-waltz
    effects:
      - {do: heal, n: 5, to: band}

  early_curfew:
    name: Early Curfew
    flavour: The next galaxy has complained about the noise.
    picture: star/early-curfew
    effects:
      - {do: mill, n: 1, to: opponent}
      - {do: damage, n: 5, to: band}

  unplugged_blues:
    name: Unplugged Blues
    flavour: Woke up this morning, and your amp was gone.
    picture: star/unplugged-blues
    effects:
      - {do: scrap, to: enemy_gear}

  take_the_mic:
    name: Take the Mic
    flavour: This next one is mine.
    picture: star/take-the-mic
    effects:
      - {do: promote, to: ally}
      - {do: boost, n: 4, to: ally}

  solar_wind_up:
    name: Solar Wind-Up
    flavour: Ninety million miles of extension lead.
    picture: star/solar-wind-up
    effects:
      - {do: recharge, n: 2, to: you}
      - {do: heal, n: 3, to: band}

  three_part_harmony:
    name: Three-Part Harmony
    flavour: Three moons, in tune for one night only.
    picture: star/three-part-harmony
    effects:
      - {if: trio, do: heal, n: 3, to: band}
      - {if: trio, do: damage, n: 2, to: enemy_band}

  binary_duet:
    name: Binary Duet
    flavour: They have been circling each other for years.
    picture: star/binary-duet
    effects:
      - {if: duo, do: heal, n: 3, to: band}
      - {if: duo, do: damage, n: 5, to: enemy}

  diss_track:
    name: Diss Track
    flavour: You know what you did. Now everybody does.
    picture: star/diss-track
    effects:
      - {if: provoked, do: damage, n: 5, to: enemy}
      - {if: provoked, do: pierce, to: band}

  mosh_pit:
    name: Mosh Pit
    flavour: An asteroid belt, with elbows.
    picture: star/mosh-pit
    effects:
      - {do: damage, n: 3, to: enemy_band}
      - {do: damage, n: 3, to: band}

  skip_a_track:
    name: Skip a Track
    flavour: Nobody came for the slow one.
    picture: star/skip-a-track
    effects:
      - {if: provoked, do: mill, n: 1, to: you}
      - {if: provoked, do: damage, n: 6, to: enemy}

  swan_song:
    name: Swan Song
    flavour: One of us is not coming back for the encore.
    picture: star/swan-song
    effects:
      - {do: damage, n: 4, to: ally}
      - {do: boost, n: 3, to: band}

  cover_version:
    name: Cover Version
    flavour: Our own song, but we wear a moustache.
    picture: star/cover-version
    effects:
      - {if: duo, do: recycle, to: top_discard}
      - {if: duo, do: damage, n: 1, to: band}

  rimshot:
    name: Rimshot
    flavour: The joke is on you.
    picture: star/rimshot
    instant: true
    effects:
      - {do: damage, n: 3, to: enemy}

  sudden_rest:
    name: Sudden Rest
    flavour: The best note is the one that misses.
    picture: star/sudden-rest
    instant: true
    effects:
      - {do: guard, n: 4, to: ally}

  second_wind:
    name: Second Wind
    flavour: Breathe in. There is no air, but breathe in.
    picture: star/second-wind
    instant: true
    effects:
      - {do: heal, n: 5, to: ally}

  stage_dive:
    name: Stage Dive
    flavour: That one was meant for the singer.
    picture: star/stage-dive
    instant: true
    effects:
      - {do: redirect, to: ally}
      - {do: guard, n: 1, to: ally}

  dead_air:
    name: Dead Air
    flavour: It is a vacuum. What did you expect?
    picture: star/dead-air
    instant: true
    effects:
      - {do: cancel, to: groove}
      - {do: damage, n: 7, to: band}

  feedback_squeal:
    name: Feedback Squeal
    flavour: Stand a little closer. Go on.
    picture: star/feedback-squeal
    instant: true
    effects:
      - {do: damage, n: 5, to: attacker}

  one_more_song:
    name: One More Song
    flavour: Eight planets, all stamping their feet.
    picture: star/one-more-song
    instant: true
    effects:
      - {do: recycle, to: top_discard}
      - {do: damage, n: 7, to: band}

  key_change:
    name: Key Change
    flavour: Everybody up a step. You, up two.
    picture: star/key-change
    instant: true
    effects:
      - {do: promote, to: ally}
      - {do: heal, n: 4, to: ally}

  curtain_call:
    name: Curtain Call
    flavour: It weighs nine tons, and it is coming down.
    picture: star/curtain-call
    instant: true
    effects:
      - {if: rush, do: damage, n: 2, to: enemy_band}

  wall_of_sound:
    name: Wall of Sound
    flavour: Load-bearing.
    picture: star/wall-of-sound
    instant: true
    effects:
      - {do: guard, n: 3, to: band}

equipment:
  meteor_sticks:
    name: Meteor Sticks
    flavour: They get hotter on the way down.
    picture: star/meteor-sticks
    health: 1
    effects:
      - {when: always, do: boost, n: 2, to: self}
      - {when: always, if: rush, do: boost, n: 2, to: self}

  diamond_pick:
    name: Diamond Pick
    flavour: Chipped from the heart of a dead sun.
    picture: star/diamond-pick
    health: 2
    effects:
      - {when: always, do: boost, n: 2, to: self}
      - {when: always, do: pierce, to: self}

  gravity_amp:
    name: Gravity Amp
    flavour: The heaviest sound there is.
    picture: star/gravity-amp
    effects:
      - {when: always, do: boost, n: 1, to: self}
      - {when: always, if: solo, do: boost, n: 5, to: self}

  vacuum_earplugs:
    name: Vacuum Earplugs
    flavour: Pardon?
    picture: star/vacuum-earplugs
    health: 2
    effects:
      - {when: always, if: solo, do: guard, n: 4, to: self}

  urchin_jacket:
    name: Urchin Jacket
    flavour: No hugs.
    picture: star/urchin-jacket
    health: 3
    effects:
      - {when: attacked, do: damage, n: 5, to: attacker}

  lunar_platforms:
    name: Lunar Platforms
    flavour: One small step takes about a minute.
    picture: star/lunar-platforms
    health: 5

  nebula_cape:
    name: Nebula Cape
    flavour: Dry-clean only. Contains young stars.
    picture: star/nebula-cape
    health: 4
    effects:
      - {when: turn_start, if: solo, do: heal, n: 4, to: self}

  flight_case:
    name: Flight Case
    flavour: Survived re-entry. Twice.
    picture: star/flight-case
    health: 2
    effects:
      - {when: replaced, do: recycle, to: top_discard}
      - {when: replaced, do: damage, n: 2, to: band}

  laser_harp:
    name: Laser Harp
    flavour: Count your fingers after every song.
    picture: star/laser-harp
    health: 2
    charge: 3
    effects:
      - {when: use, do: damage, n: 1, to: enemy}

  stardust_tea:
    name: Stardust Tea
    flavour: Good for the voice. Made of the same stuff.
    picture: star/stardust-tea
    health: 1
    charge: 2
    effects:
      - {when: use, do: heal, n: 3, to: ally}

  tape_loop:
    name: Tape Loop
    flavour: You have heard this one. You have heard this one.
    picture: star/tape-loop
    charge: 1
    effects:
      - {when: use, do: recycle, to: discard}
      - {when: use, do: damage, n: 7, to: band}

  fuzz_pedal:
    name: Fuzz Pedal
    flavour: It purrs until you step on it.
    picture: star/fuzz-pedal
    health: 2
    charge: 2
    effects:
      - {when: use, do: boost, n: 2, to: self}

  runaway_metronome:
    name: Runaway Metronome
    flavour: It keeps time. You keep up.
    picture: star/runaway-metronome
    charge: 1
    effects:
      - {when: use, do: boost, n: 2, to: self}
      - {when: use, do: draw, n: 1, to: you}

  doomed_guitar:
    name: Doomed Guitar
    flavour: Built for one last chord.
    picture: star/doomed-guitar
    health: 2
    effects:
      - {when: always, do: boost, n: 2, to: self}
      - {when: replaced, do: damage, n: 3, to: weakest_enemy}

  confetti_cannon:
    name: Confetti Cannon
    flavour: Always check that it is empty.
    picture: star/confetti-cannon
    charge: 1
    effects:
      - {when: use, do: damage, n: 1, to: enemy_band}
      - {when: replaced, do: damage, n: 2, to: weakest_enemy}

  fog_machine:
    name: Fog Machine
    flavour: The band is in there somewhere.
    picture: star/fog-machine
    health: 2
    effects:
      - {when: always, do: guard, n: 1, to: band}
      - {when: replaced, do: heal, n: 4, to: band}

  mirror_ball:
    name: Mirror Ball
    flavour: A small moon, and very pleased with itself.
    picture: star/mirror-ball
    health: 1
    effects:
      - {when: groove, do: heal, n: 2, to: band}

  twin_neck:
    name: Twin Neck
    flavour: One each. No, that one is mine.
    picture: star/twin-neck
    health: 1
    effects:
      - {when: always, if: duo, do: boost, n: 5, to: band}

  tribute_candle:
    name: Tribute Candle
    flavour: For absent friends. Point it away from you.
    picture: star/tribute-candle
    health: 2
    effects:
      - {when: fallen, do: damage, n: 5, to: weakest_enemy}

  pyro_rig:
    name: Pyro Rig
    flavour: Eyebrows grow back.
    picture: star/pyro-rig
    health: 2
    effects:
      - {when: turn_start, do: damage, n: 3, to: weakest_enemy}
      - {when: turn_start, do: damage, n: 1, to: self}

  dance_dynamo:
    name: Dance Dynamo
    flavour: The lights stay on while the feet keep moving.
    picture: star/dance-dynamo
    health: 3
    effects:
      - {when: groove, do: recharge, n: 1, to: you}

  cable_cutters:
    name: Cable Cutters
    flavour: For a really short set.
    picture: star/cable-cutters
    charge: 1
    effects:
      - {when: use, do: scrap, to: enemy_gear}
      - {when: use, do: damage, n: 2, to: self}

  crash_barrier:
    name: Crash Barrier
    flavour: It takes three to hold it up.
    picture: star/crash-barrier
    health: 2
    effects:
      - {when: always, if: trio, do: guard, n: 3, to: band}

  hungry_theremin:
    name: Hungry Theremin
    flavour: You never touch it. It touches you.
    picture: star/hungry-theremin
    effects:
      - {when: use, do: damage, n: 3, to: enemy}
      - {when: use, do: damage, n: 2, to: self}
