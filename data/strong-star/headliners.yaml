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
    cards: [aria_aurora, wisp_whitedwarf, meteor_sticks, twin_neck, runaway_metronome,
            feedback_squeal, double_time, vacuum_earplugs, gravity_amp, unplugged_blues]

  live_wire:
    name: Live Wire
    plan: Race to the Rush, recharge your Equipment, and have the Rush again.
    opening: [pip_pulsar, hex_redshift, cinder_comet]
    cards: [pip_pulsar, hex_redshift, cinder_comet, take_the_mic, tape_loop,
            one_more_song, swan_song, double_time, runaway_metronome, solar_wind_up]

  on_repeat:
    name: On Repeat
    plan: Heal with every Groove, and return cards until the rival runs out.
    opening: [dizzy_doppler, orson_oort, madame_vermilion]
    cards: [dizzy_doppler, madame_vermilion, orson_oort, dead_air, early_curfew,
            solar_wind_up, second_wind, da_capo, one_more_song, mirror_ball]

  heatwave:
    name: Heatwave
    plan: Burn the whole band down with Grooves, and finish with your leader.
    opening: [dizzy_doppler, cinder_comet, orson_oort]
    cards: [dizzy_doppler, cinder_comet, orson_oort, one_more_song, three_part_harmony,
            double_time, take_the_mic, power_chord, meteor_mambo, dead_air]

  high_note:
    name: High Note
    plan: Guard and heal one small Star, who fells a rival with every attack.
    opening: [wisp_whitedwarf]
    cards: [wisp_whitedwarf, flight_case, gravity_amp, unplugged_blues, vacuum_earplugs,
            doomed_guitar, second_wind, nebula_cape, early_curfew, laser_harp]

  short_fuse:
    name: Short Fuse
    plan: Hurry to the last card, and put every boost into one Rush.
    opening: [dizzy_doppler, cinder_comet, wisp_whitedwarf]
    cards: [dizzy_doppler, cinder_comet, wisp_whitedwarf, one_more_song, tape_loop,
            runaway_metronome, grand_finale, unplugged_blues, double_time, swan_song]

  grand_exit:
    name: Grand Exit
    plan: Build up for the Rush, and return a card to have it twice.
    opening: [cinder_comet, volta_magnetar, kit_kuiper]
    cards: [cinder_comet, volta_magnetar, kit_kuiper, runaway_metronome, double_time,
            dead_air, one_more_song, swan_song, grand_finale, tape_loop]

  iron_diva:
    name: Iron Diva
    plan: Guard one Star until nothing gets through, and strip the rival’s Equipment.
    opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, dead_air, diamond_pick, nebula_cape,
            second_wind, vacuum_earplugs, key_change, power_chord, unplugged_blues]

  fast_forward:
    name: Fast Forward
    plan: Skip to the Rush, with a Groove that lifts your leader at every step.
    opening: [dizzy_doppler, cinder_comet, madame_vermilion]
    cards: [dizzy_doppler, cinder_comet, madame_vermilion, one_more_song, power_chord,
            grand_finale, dead_air, runaway_metronome, meteor_mambo, double_time]

  power_surge:
    name: Power Surge
    plan: Play Groove after Groove, and pour them all into one attack.
    opening: [dizzy_doppler, cinder_comet, orson_oort]
    cards: [dizzy_doppler, cinder_comet, orson_oort, unplugged_blues, take_the_mic,
            double_time, power_chord, hungry_theremin, one_more_song, grand_finale]

  slow_fade:
    name: Slow Fade
    plan: Heal with each piece of Equipment, and return cards until the rival runs out.
    opening: [tuba_boulder, sable_supernova, wisp_whitedwarf]
    cards: [tuba_boulder, sable_supernova, wisp_whitedwarf, lunar_platforms, early_curfew,
            flight_case, vacuum_earplugs, tape_loop, laser_harp, nebula_cape]

  closing_time:
    name: Closing Time
    plan: Hide behind the barrier until the rival’s deck is gone.
    opening: [luna_lullaby, madame_vermilion, kit_kuiper]
    cards: [luna_lullaby, madame_vermilion, kit_kuiper, unplugged_blues, flight_case,
            early_curfew, fog_machine, dead_air, stardust_tea, crash_barrier]

  last_duet:
    name: Last Duet
    plan: Strike through any guard as a duo, and keep both Stars out of harm’s way.
    opening: [aria_aurora, wisp_whitedwarf]
    cards: [aria_aurora, wisp_whitedwarf, dead_air, twin_neck, gravity_amp,
            unplugged_blues, tape_loop, diamond_pick, doomed_guitar, stage_dive]

  old_guard:
    name: Old Guard
    plan: Soak up every attack as a duo, and cut the rival’s set short.
    opening: [grandpa_gravity, wisp_whitedwarf]
    cards: [grandpa_gravity, wisp_whitedwarf, tape_loop, twin_neck, early_curfew,
            doomed_guitar, flight_case, second_wind, stardust_tea, feedback_squeal]

  fireworks:
    name: Fireworks
    plan: Hurt the rival’s whole band at once, and then hit hard with every Star.
    opening: [hex_redshift, pip_pulsar, cinder_comet]
    cards: [hex_redshift, pip_pulsar, cinder_comet, one_more_song, twin_neck,
            mosh_pit, meteor_sticks, confetti_cannon, double_time, laser_harp]

  heckler:
    name: Heckler
    plan: Stand alone and answer everything. Each Groove heals you, and stings.
    opening: [orson_oort]
    cards: [orson_oort, feedback_squeal, early_curfew, key_change, vacuum_earplugs,
            dead_air, wall_of_sound, mosh_pit, sudden_rest, second_wind]

  riot_act:
    name: Riot Act
    plan: Hit hard whatever it costs, and carry on as a duo when a Star falls.
    opening: [hex_redshift, pip_pulsar, wisp_whitedwarf]
    cards: [hex_redshift, pip_pulsar, wisp_whitedwarf, one_more_song, swan_song,
            stage_dive, second_wind, feedback_squeal, doomed_guitar, twin_neck]
