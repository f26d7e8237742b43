# Strong decks that the deck search found. Each beats some of the others, and loses to some.
# One that a mod's cards or limits rule out is left out. The keys are those of decks.yaml.
format: 1

headliners:
  hard_to_hug:
    name: Hard to Hug
    plan: Take a hit, and then make every piece of Equipment sting.
    opening: [ratchet_quasar, madame_vermilion]
    cards: [ratchet_quasar, madame_vermilion, flight_case, confetti_cannon, tape_loop,
            runaway_metronome, stardust_tea, doomed_guitar, laser_harp, tribute_candle]

  double_act:
    name: Double Act
    plan: Keep both Stars standing, and hit hard every turn.
    opening: [grandpa_gravity, wisp_whitedwarf]
    cards: [grandpa_gravity, wisp_whitedwarf, pip_pulsar, meteor_sticks, one_more_song,
            twin_neck, laser_harp, power_chord, unplugged_blues, second_wind]

  live_wire:
    name: Live Wire
    plan: Race to the Rush, recharge your Equipment, and have the Rush again.
    opening: [hex_redshift, pip_pulsar, tempo_nova]
    cards: [hex_redshift, pip_pulsar, tempo_nova, runaway_metronome, solar_wind_up,
            swan_song, grand_finale, power_chord, one_more_song, fuzz_pedal]

  on_repeat:
    name: On Repeat
    plan: Heal with every Groove, and return cards until the rival runs out.
    opening: [tempo_nova, echo_eclipse]
    cards: [tempo_nova, echo_eclipse, orson_oort, one_more_song, early_curfew,
            weightless_waltz, unplugged_blues, second_wind, mirror_ball, sudden_rest]

  heatwave:
    name: Heatwave
    plan: Burn the whole band down with Grooves, and finish with your leader.
    opening: [dizzy_doppler, cinder_comet, sunspot_sal]
    cards: [dizzy_doppler, sunspot_sal, cinder_comet, power_chord, one_more_song,
            double_time, take_the_mic, mosh_pit, dead_air, meteor_mambo]

  high_note:
    name: High Note
    plan: Guard and heal one small Star, who fells a rival with every attack.
    opening: [wisp_whitedwarf]
    cards: [wisp_whitedwarf, gravity_amp, second_wind, key_change, nebula_cape,
            spotlight_serenade, unplugged_blues, sudden_rest, vacuum_earplugs, wall_of_sound]

  short_fuse:
    name: Short Fuse
    plan: Hurry to the last card, and put every boost into one Rush.
    opening: [hex_redshift, cinder_comet, sable_supernova]
    cards: [hex_redshift, cinder_comet, sable_supernova, runaway_metronome, power_chord,
            solar_wind_up, twin_neck, double_time, swan_song, grand_finale]

  grand_exit:
    name: Grand Exit
    plan: Build up for the Rush, and return a card to have it twice.
    opening: [cinder_comet, pip_pulsar, sable_supernova]
    cards: [cinder_comet, pip_pulsar, sable_supernova, runaway_metronome, one_more_song,
            swan_song, solar_wind_up, twin_neck, tribute_candle, unplugged_blues]

  iron_diva:
    name: Iron Diva
    plan: Guard one Star until nothing gets through, and strip the rival’s Equipment.
    opening: [madame_vermilion]
    cards: [madame_vermilion, second_wind, gravity_amp, doomed_guitar, diamond_pick,
            key_change, nebula_cape, cable_cutters, feedback_squeal, flight_case]

  fast_forward:
    name: Fast Forward
    plan: Stand alone and race through your Grooves, then finish what they started.
    opening: [orson_oort]
    cards: [orson_oort, rimshot, feedback_squeal, second_wind, sudden_rest,
            unplugged_blues, double_time, skip_a_track, early_curfew, mosh_pit]

  power_surge:
    name: Power Surge
    plan: Play Groove after Groove, and pour them all into one attack.
    opening: [dizzy_doppler, cinder_comet, sable_supernova]
    cards: [dizzy_doppler, cinder_comet, sable_supernova, mosh_pit, power_chord,
            double_time, meteor_mambo, grand_finale, unplugged_blues, binary_duet]

  slow_fade:
    name: Slow Fade
    plan: Heal with each piece of Equipment, and return cards until the rival runs out.
    opening: [tuba_boulder, madame_vermilion]
    cards: [tuba_boulder, madame_vermilion, echo_eclipse, flight_case, unplugged_blues,
            tape_loop, urchin_jacket, nebula_cape, lunar_platforms, solar_wind_up]

  closing_time:
    name: Closing Time
    plan: Hit hard as a duo, and return a card for one last Rush.
    opening: [grandpa_gravity, pip_pulsar]
    cards: [grandpa_gravity, pip_pulsar, madame_vermilion, twin_neck, one_more_song,
            unplugged_blues, diamond_pick, doomed_guitar, runaway_metronome, power_chord]

  last_duet:
    name: Last Duet
    plan: Strike through any guard as a duo, and keep both Stars out of harm’s way.
    opening: [aria_aurora, ratchet_quasar]
    cards: [aria_aurora, ratchet_quasar, wisp_whitedwarf, pyro_rig, doomed_guitar,
            flight_case, key_change, twin_neck, tribute_candle, diamond_pick]

  old_guard:
    name: Old Guard
    plan: Soak up every attack as a duo, and hit back harder.
    opening: [grandpa_gravity, ratchet_quasar]
    cards: [grandpa_gravity, ratchet_quasar, tempo_nova, unplugged_blues, twin_neck,
            diamond_pick, flight_case, pyro_rig, doomed_guitar, fog_machine]

  fireworks:
    name: Fireworks
    plan: Hurt the rival’s whole band at once, and then hit hard with every Star.
    opening: [hex_redshift, pip_pulsar, wisp_whitedwarf]
    cards: [hex_redshift, pip_pulsar, wisp_whitedwarf, solar_wind_up, runaway_metronome,
            grand_finale, one_more_song, swan_song, cable_cutters, three_part_harmony]

  heckler:
    name: Heckler
    plan: Stand alone and answer everything. Each Groove heals you, and stings.
    opening: [orson_oort]
    cards: [orson_oort, key_change, feedback_squeal, sudden_rest, second_wind,
            early_curfew, mosh_pit, wall_of_sound, dead_air, one_more_song]

  riot_act:
    name: Riot Act
    plan: Let them hit first, and answer with a storm of Grooves.
    opening: [sunspot_sal, orson_oort]
    cards: [sunspot_sal, orson_oort, power_chord, second_wind, cover_version,
            double_time, binary_duet, one_more_song, solar_wind_up, feedback_squeal]
