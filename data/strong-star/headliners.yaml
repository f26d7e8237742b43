# Strong decks that the deck search found. Each beats some of the others, and loses to some.
# One that a mod's cards or limits rule out is left out. The keys are those of decks.yaml.
format: 1

headliners:
  hard_to_hug:
    name: Hard to Hug
    plan: Stand alone, heal, and make every attacker bleed.
    opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, spotlight_serenade, nebula_cape, dead_air,
            diamond_pick, fuzz_pedal, vacuum_earplugs, urchin_jacket, key_change]

  double_act:
    name: Double Act
    plan: Keep both Stars standing, and hit hard every turn.
    opening: [aria_aurora, wisp_whitedwarf]
    cards: [aria_aurora, wisp_whitedwarf, twin_neck, unplugged_blues, stardust_tea,
            gravity_amp, fuzz_pedal, second_wind, stage_dive, meteor_sticks]

  live_wire:
    name: Live Wire
    plan: Recharge your Equipment every turn, and stretch the game to use it.
    opening: [volta_magnetar, cinder_comet, echo_eclipse]
    cards: [volta_magnetar, cinder_comet, echo_eclipse, stardust_tea, early_curfew,
            da_capo, solar_wind_up, fuzz_pedal, confetti_cannon, laser_harp]

  on_repeat:
    name: On Repeat
    plan: Recharge the Tape Loop, and return cards until the rival runs out.
    opening: [kit_kuiper, volta_magnetar, ratchet_quasar]
    cards: [kit_kuiper, volta_magnetar, ratchet_quasar, early_curfew, mirror_ball,
            tape_loop, solar_wind_up, sudden_rest, unplugged_blues, wall_of_sound]

  heatwave:
    name: Heatwave
    plan: Get provoked, and then burn the whole band down with Grooves.
    opening: [sunspot_sal, dizzy_doppler, echo_eclipse]
    cards: [sunspot_sal, dizzy_doppler, echo_eclipse, diss_track, skip_a_track,
            power_chord, double_time, swan_song, three_part_harmony, rimshot]

  high_note:
    name: High Note
    plan: Pile boosts on one Star, and fell a rival with every attack.
    opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, spotlight_serenade, nebula_cape, dead_air,
            second_wind, fuzz_pedal, unplugged_blues, pyro_rig, diamond_pick]

  short_fuse:
    name: Short Fuse
    plan: Hurry to the last card, and put every boost into one Rush.
    opening: [sunspot_sal, tuba_boulder, grandpa_gravity]
    cards: [sunspot_sal, tuba_boulder, grandpa_gravity, diss_track, skip_a_track,
            swan_song, runaway_metronome, grand_finale, double_time, binary_duet]

  grand_exit:
    name: Grand Exit
    plan: Build up for the Rush, and return a card to have it twice.
    opening: [cinder_comet, echo_eclipse, tuba_boulder]
    cards: [cinder_comet, echo_eclipse, tuba_boulder, curtain_call, runaway_metronome,
            tribute_candle, grand_finale, one_more_song, meteor_sticks, diamond_pick]

  iron_diva:
    name: Iron Diva
    plan: Guard one Star until nothing gets through, and strip the rival’s Equipment.
    opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, nebula_cape, urchin_jacket, unplugged_blues,
            sudden_rest, doomed_guitar, wall_of_sound, spotlight_serenade, diamond_pick]

  fast_forward:
    name: Fast Forward
    plan: Skip to the Rush, with a Groove that burns at every step.
    opening: [sunspot_sal, sable_supernova, cinder_comet]
    cards: [sunspot_sal, sable_supernova, cinder_comet, swan_song, skip_a_track,
            double_time, diss_track, runaway_metronome, grand_finale, rimshot]

  power_surge:
    name: Power Surge
    plan: Fire the Harp and the Cannon, recharge them, and fire again.
    opening: [volta_magnetar, cinder_comet, ratchet_quasar]
    cards: [volta_magnetar, cinder_comet, ratchet_quasar, fuzz_pedal, feedback_squeal,
            tribute_candle, laser_harp, confetti_cannon, solar_wind_up, cable_cutters]

  slow_fade:
    name: Slow Fade
    plan: Heal with each piece of Equipment, and return cards until the rival runs out.
    opening: [tuba_boulder, sable_supernova, wisp_whitedwarf]
    cards: [tuba_boulder, sable_supernova, wisp_whitedwarf, lunar_platforms, early_curfew,
            flight_case, vacuum_earplugs, tape_loop, laser_harp, nebula_cape]

  closing_time:
    name: Closing Time
    plan: Hide behind the barrier until the rival’s deck is gone.
    opening: [tuba_boulder, wisp_whitedwarf, madame_vermilion]
    cards: [tuba_boulder, wisp_whitedwarf, madame_vermilion, early_curfew, lunar_platforms,
            crash_barrier, flight_case, nebula_cape, fog_machine, one_more_song]

  last_duet:
    name: Last Duet
    plan: Strike through any guard as a duo, and take revenge when one falls.
    opening: [aria_aurora, madame_vermilion]
    cards: [aria_aurora, madame_vermilion, twin_neck, doomed_guitar, unplugged_blues,
            fuzz_pedal, tribute_candle, stage_dive, feedback_squeal, diamond_pick]

  old_guard:
    name: Old Guard
    plan: Soak up every attack, and heal the rest when a Star falls.
    opening: [baron_blackhole, tuba_boulder, wisp_whitedwarf]
    cards: [baron_blackhole, tuba_boulder, wisp_whitedwarf, early_curfew, flight_case,
            stage_dive, lunar_platforms, stardust_tea, crash_barrier, vacuum_earplugs]

  fireworks:
    name: Fireworks
    plan: Hurt the rival’s whole band at once, and let the Pyro Rig pick off the weakest.
    opening: [tempo_nova, aria_aurora, echo_eclipse]
    cards: [tempo_nova, aria_aurora, echo_eclipse, tribute_candle, feedback_squeal,
            three_part_harmony, hungry_theremin, doomed_guitar, meteor_mambo, pyro_rig]

  heckler:
    name: Heckler
    plan: Wear down the weakest Star with Equipment, and finish it with a Groove.
    opening: [ratchet_quasar, sunspot_sal, madame_vermilion]
    cards: [ratchet_quasar, sunspot_sal, madame_vermilion, hungry_theremin, three_part_harmony,
            diss_track, power_chord, skip_a_track, tribute_candle, take_the_mic]

  riot_act:
    name: Riot Act
    plan: Hurt both bands in the Mosh Pit, and reach your Rush first.
    opening: [sunspot_sal, pip_pulsar, aria_aurora]
    cards: [sunspot_sal, pip_pulsar, aria_aurora, grand_finale, runaway_metronome,
            diss_track, skip_a_track, tribute_candle, mosh_pit, double_time]
