# Strong Star's card pool. To add a card, copy one of its kind and give it a new id.
# A line reads {when: trigger, if: condition, do: effect, n: amount, to: target}, and the card's
# text is made from its lines. docs/games/strong-star-cards.md lists every word.
format: 1

stars:
  tempo_nova:
    name: Tempo Nova
    flavour: She counts to four, and there is a universe.
    picture: star/tempo-nova
    health: 11
    attacks:
      - {name: Downbeat, damage: 2}
    leader:
      - {when: always, if: provoked, do: boost, n: 3, to: band}

  cinder_comet:
    name: Cinder Comet
    flavour: In town one night every eighty years.
    picture: star/cinder-comet
    health: 10
    attacks:
      - name: Burnout Riff
        damage: 2
        effects:
          - {if: rush, do: boost, n: 3, to: self}
    leader:
      - {when: always, if: rush, do: boost, n: 1, to: band}

  pip_pulsar:
    name: Pip Pulsar
    flavour: Seven hundred beats a second, and never one late.
    picture: star/pip-pulsar
    health: 10
    attacks:
      - {name: Blast Beat, damage: 2}
      - name: Count In
        damage: 1
        effects:
          - {do: draw, n: 1, to: you}
    leader:
      - {when: fallen, do: damage, n: 3, to: weakest_enemy}

  madame_vermilion:
    name: Madame Vermilion
    flavour: She had a band once. It is still in orbit.
    picture: star/madame-vermilion
    health: 11
    attacks:
      - name: High C
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 5, to: self}
      - name: Fill the Hall
        damage: 1
        effects:
          - {if: provoked, do: damage, n: 1, to: enemy_band}
    leader:
      - {when: always, if: solo, do: boost, n: 1, to: self}

  luna_lullaby:
    name: Luna Lullaby
    flavour: Nobody has ever heard the last verse.
    picture: star/luna-lullaby
    health: 10
    attacks:
      - {name: Tidal Pull, damage: 2}
      - name: Cradle Song
        damage: 1
        effects:
          - {do: heal, n: 2, to: band}
    leader:
      - {when: turn_start, do: heal, n: 1, to: band}

  grandpa_gravity:
    name: Grandpa Gravity
    flavour: Sooner or later, everyone comes round to the bass.
    picture: star/grandpa-gravity
    health: 12
    attacks:
      - name: Walking Bass
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 5, to: self}
    leader:
      - {when: always, if: duo, do: guard, n: 1, to: band}

  sunspot_sal:
    name: Sunspot Sal
    flavour: Every record she plays is a little bit melted.
    picture: star/sunspot-sal
    health: 9
    attacks:
      - {name: Scorch Mix, damage: 1}
    leader:
      - {when: groove, do: damage, n: 1, to: weakest_enemy}

  aria_aurora:
    name: Aria Aurora
    flavour: Walls are only a suggestion.
    picture: star/aria-aurora
    health: 9
    attacks:
      - name: Polar Cry
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 4, to: self}
    leader:
      - {when: always, do: pierce, to: band}
      - {when: always, if: duo, do: boost, n: 1, to: band}

  ratchet_quasar:
    name: Ratchet Quasar
    flavour: If it sparks, it is working.
    picture: star/ratchet-quasar
    health: 8
    attacks:
      - name: Spanner Solo
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
    leader:
      - {when: equip, do: damage, n: 1, to: weakest_enemy}

  volta_magnetar:
    name: Volta Magnetar
    flavour: Please keep your cutlery away from the stage.
    picture: star/volta-magnetar
    health: 8
    attacks:
      - name: Arc Arpeggio
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 2, to: self}
      - name: Jump Start
        damage: 1
        effects:
          - {do: recharge, n: 1, to: you}
    leader:
      - {when: turn_start, do: recharge, n: 1, to: you}

  tuba_boulder:
    name: Tuba Boulder
    flavour: Carries the tune, the amps and the van.
    picture: star/tuba-boulder
    health: 8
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
    health: 10
    attacks:
      - name: Shadow Verse
        damage: 1
        effects:
          - {if: provoked, do: boost, n: 4, to: self}
    leader:
      - {when: attacked, do: damage, n: 2, to: attacker}

  baron_blackhole:
    name: Baron Blackhole
    flavour: Requests go in. Nothing comes out.
    picture: star/baron-blackhole
    health: 10
    attacks:
      - {name: Crushing Chord, damage: 2}
      - name: Swallow the Set
        damage: 1
        effects:
          - {if: trio, do: mill, n: 1, to: opponent}
    leader:
      - {when: fallen, do: heal, n: 3, to: self}

  wisp_whitedwarf:
    name: Wisp Whitedwarf
    flavour: Very small, very dense, very cross.
    picture: star/wisp-whitedwarf
    health: 7
    attacks:
      - name: Needle Note
        damage: 4
        effects:
          - {do: pierce, to: self}
    leader:
      - {when: always, if: solo, do: boost, n: 3, to: self}

grooves:
  power_chord:
    name: Power Chord
    flavour: Two notes. No survivors.
    picture: star/power-chord
    effects:
      - {do: damage, n: 3, to: enemy}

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
      - {do: boost, n: 2, to: ally}
      - {do: draw, n: 1, to: you}

  grand_finale:
    name: Grand Finale
    flavour: Save nothing for the journey home.
    picture: star/grand-finale
    effects:
      - {do: boost, n: 1, to: band}
      - {if: rush, do: boost, n: 1, to: band}

  spotlight_serenade:
    name: Spotlight Serenade
    flavour: There is room in this light for one.
    picture: star/spotlight-serenade
    effects:
      - {do: damage, n: 2, to: enemy}
      - {if: solo, do: heal, n: 3, to: band}

  da_capo:
    name: Da Capo
    flavour: From the top, as if it never happened.
    picture: star/da-capo
    effects:
      - {do: recycle, to: discard}

  weightless_waltz:
    name: Weightless Waltz
    flavour: One, two, three, float.
    picture: star/weightless-waltz
    effects:
      - {do: heal, n: 3, to: band}

  early_curfew:
    name: Early Curfew
    flavour: The next galaxy has complained about the noise.
    picture: star/early-curfew
    effects:
      - {do: mill, n: 1, to: opponent}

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
      - {do: boost, n: 2, to: ally}

  solar_wind_up:
    name: Solar Wind-Up
    flavour: Ninety million miles of extension lead.
    picture: star/solar-wind-up
    effects:
      - {do: recharge, n: 2, to: you}
      - {do: heal, n: 1, to: band}

  rimshot:
    name: Rimshot
    flavour: The joke is on you.
    picture: star/rimshot
    instant: true
    effects:
      - {do: damage, n: 2, to: enemy}

  sudden_rest:
    name: Sudden Rest
    flavour: The best note is the one that misses.
    picture: star/sudden-rest
    instant: true
    effects:
      - {do: guard, n: 3, to: ally}

  second_wind:
    name: Second Wind
    flavour: Breathe in. There is no air, but breathe in.
    picture: star/second-wind
    instant: true
    effects:
      - {do: heal, n: 4, to: ally}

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

  feedback_squeal:
    name: Feedback Squeal
    flavour: Stand a little closer. Go on.
    picture: star/feedback-squeal
    instant: true
    effects:
      - {do: damage, n: 3, to: attacker}

  one_more_song:
    name: One More Song
    flavour: Eight planets, all stamping their feet.
    picture: star/one-more-song
    instant: true
    effects:
      - {do: recycle, to: top_discard}

equipment:
  meteor_sticks:
    name: Meteor Sticks
    flavour: They get hotter on the way down.
    picture: star/meteor-sticks
    effects:
      - {when: always, do: boost, n: 1, to: self}
      - {when: always, if: rush, do: boost, n: 1, to: self}

  diamond_pick:
    name: Diamond Pick
    flavour: Chipped from the heart of a dead sun.
    picture: star/diamond-pick
    effects:
      - {when: always, do: boost, n: 1, to: self}
      - {when: always, do: pierce, to: self}

  gravity_amp:
    name: Gravity Amp
    flavour: The heaviest sound there is.
    picture: star/gravity-amp
    effects:
      - {when: always, do: boost, n: 1, to: self}
      - {when: always, if: solo, do: boost, n: 1, to: self}

  vacuum_earplugs:
    name: Vacuum Earplugs
    flavour: Pardon?
    picture: star/vacuum-earplugs
    effects:
      - {when: always, do: guard, n: 1, to: self}

  urchin_jacket:
    name: Urchin Jacket
    flavour: No hugs.
    picture: star/urchin-jacket
    effects:
      - {when: attacked, do: damage, n: 2, to: attacker}

  lunar_platforms:
    name: Lunar Platforms
    flavour: One small step takes about a minute.
    picture: star/lunar-platforms
    health: 5

  nebula_cape:
    name: Nebula Cape
    flavour: Dry-clean only. Contains young stars.
    picture: star/nebula-cape
    health: 3
    effects:
      - {when: turn_start, do: heal, n: 1, to: self}

  flight_case:
    name: Flight Case
    flavour: Survived re-entry. Twice.
    picture: star/flight-case
    health: 3
    effects:
      - {when: replaced, do: recycle, to: top_discard}

  laser_harp:
    name: Laser Harp
    flavour: Count your fingers after every song.
    picture: star/laser-harp
    charge: 3
    effects:
      - {when: use, do: damage, n: 1, to: enemy}

  stardust_tea:
    name: Stardust Tea
    flavour: Good for the voice. Made of the same stuff.
    picture: star/stardust-tea
    charge: 2
    effects:
      - {when: use, do: heal, n: 2, to: ally}

  tape_loop:
    name: Tape Loop
    flavour: You have heard this one. You have heard this one.
    picture: star/tape-loop
    charge: 1
    effects:
      - {when: use, do: recycle, to: discard}

  fuzz_pedal:
    name: Fuzz Pedal
    flavour: It purrs until you step on it.
    picture: star/fuzz-pedal
    charge: 2
    effects:
      - {when: use, do: boost, n: 1, to: self}

  runaway_metronome:
    name: Runaway Metronome
    flavour: It keeps time. You keep up.
    picture: star/runaway-metronome
    effects:
      - {when: use, do: boost, n: 1, to: self}
      - {when: use, do: draw, n: 1, to: you}

  doomed_guitar:
    name: Doomed Guitar
    flavour: Built for one last chord.
    picture: star/doomed-guitar
    effects:
      - {when: always, do: boost, n: 1, to: self}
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
    effects:
      - {when: always, do: guard, n: 1, to: self}
      - {when: replaced, do: heal, n: 2, to: band}
