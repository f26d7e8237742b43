# Strong decks that the deck search found. Each beats some of the others, and loses to some.
# One that a mod's cards or limits rule out is left out. The keys are those of decks.yaml.
format: 1

headliners:
  hard_to_hug:
    name: Hard to Hug
    plan: Stand alone, heal, and make every attacker bleed.
    opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, diamond_pick, urchin_jacket, nebula_cape,
            unplugged_blues, key_change, feedback_squeal, vacuum_earplugs, spotlight_serenade]

  double_act:
    name: Double Act
    plan: Keep both Stars standing, and hit hard every turn.
    opening: [gemma_gemini, madame_vermilion]
    cards: [gemma_gemini, madame_vermilion, twin_neck, binary_duet, pyro_rig,
            gravity_amp, diss_track, diamond_pick, unplugged_blues, double_time]

  live_wire:
    name: Live Wire
    plan: Race to the Rush, recharge your Equipment, and have the Rush again.
    opening: [hex_redshift, cinder_comet, pip_pulsar]
    cards: [hex_redshift, cinder_comet, pip_pulsar, runaway_metronome, one_more_song,
            swan_song, doomed_guitar, solar_wind_up, meteor_sticks, grand_finale]

  on_repeat:
    name: On Repeat
    plan: Heal with every Groove, and return cards until the rival runs out.
    opening: [tuba_boulder, madame_vermilion, baron_blackhole]
    cards: [tuba_boulder, madame_vermilion, baron_blackhole, early_curfew, mirror_ball,
            one_more_song, lunar_platforms, dead_air, urchin_jacket, solar_wind_up]

  heatwave:
    name: Heatwave
    plan: Burn the whole band down with Grooves, and finish with your leader.
    opening: [sunspot_sal, cinder_comet, wisp_whitedwarf]
    cards: [sunspot_sal, cinder_comet, wisp_whitedwarf, one_more_song, double_time,
            meteor_mambo, power_chord, mosh_pit, three_part_harmony, pyro_rig]

  high_note:
    name: High Note
    plan: Guard and heal one small Star, who fells a rival with every attack.
    opening: [wisp_whitedwarf]
    cards: [wisp_whitedwarf, gravity_amp, stardust_tea, nebula_cape, spotlight_serenade,
            lunar_platforms, key_change, vacuum_earplugs, second_wind, unplugged_blues]

  short_fuse:
    name: Short Fuse
    plan: Hurry to the last card, and put every boost into one Rush.
    opening: [cinder_comet, hex_redshift, pip_pulsar]
    cards: [hex_redshift, pip_pulsar, cinder_comet, one_more_song, mosh_pit,
            runaway_metronome, solar_wind_up, power_chord, tribute_candle, swan_song]

  grand_exit:
    name: Grand Exit
    plan: Build up for the Rush, and return a card to have it twice.
    opening: [sunspot_sal, sable_supernova, cinder_comet]
    cards: [sunspot_sal, cinder_comet, sable_supernova, pyro_rig, one_more_song,
            power_chord, double_time, meteor_mambo, skip_a_track, unplugged_blues]

  iron_diva:
    name: Iron Diva
    plan: Guard one Star until nothing gets through, and strip the rival’s Equipment.
    opening: [wisp_whitedwarf]
    cards: [wisp_whitedwarf, sunspot_sal, gravity_amp, second_wind, unplugged_blues,
            vacuum_earplugs, key_change, doomed_guitar, dead_air, nebula_cape]

  fast_forward:
    name: Fast Forward
    plan: Stand alone and race through your Grooves, then finish what they started.
    opening: [orson_oort]
    cards: [orson_oort, dead_air, key_change, second_wind, double_time,
            diss_track, gravity_amp, feedback_squeal, unplugged_blues, meteor_mambo]

  power_surge:
    name: Power Surge
    plan: Play Groove after Groove, and pour them all into one attack.
    opening: [dizzy_doppler, sunspot_sal, cinder_comet]
    cards: [dizzy_doppler, sunspot_sal, cinder_comet, power_chord, one_more_song,
            double_time, take_the_mic, mosh_pit, dead_air, diss_track]

  slow_fade:
    name: Slow Fade
    plan: Heal with each piece of Equipment, and return cards until the rival runs out.
    opening: [tuba_boulder, madame_vermilion, orson_oort]
    cards: [tuba_boulder, madame_vermilion, orson_oort, one_more_song, lunar_platforms,
            nebula_cape, dead_air, flight_case, fog_machine, tape_loop]

  closing_time:
    name: Closing Time
    plan: Cut the rival’s set short, and heal until their deck is gone.
    opening: [tuba_boulder, madame_vermilion, baron_blackhole]
    cards: [tuba_boulder, baron_blackhole, madame_vermilion, one_more_song, dead_air,
            early_curfew, lunar_platforms, diamond_pick, pyro_rig, nebula_cape]

  last_duet:
    name: Last Duet
    plan: Strike through any guard as a duo, and keep both Stars out of harm’s way.
    opening: [aria_aurora, wisp_whitedwarf]
    cards: [aria_aurora, wisp_whitedwarf, pip_pulsar, twin_neck, diamond_pick,
            power_chord, unplugged_blues, gravity_amp, doomed_guitar, key_change]

  old_guard:
    name: Old Guard
    plan: Soak up every attack alone, and hit back harder.
    opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, unplugged_blues, doomed_guitar, nebula_cape,
            key_change, runaway_metronome, diamond_pick, second_wind, feedback_squeal]

  fireworks:
    name: Fireworks
    plan: Hurt the rival’s whole band at once, and then hit hard with every Star.
    opening: [sunspot_sal, hex_redshift, cinder_comet]
    cards: [hex_redshift, sunspot_sal, cinder_comet, dead_air, take_the_mic,
            power_chord, feedback_squeal, mosh_pit, meteor_mambo, three_part_harmony]

  heckler:
    name: Heckler
    plan: Stand alone and answer everything. Each Groove heals you, and stings.
    opening: [orson_oort]
    cards: [orson_oort, feedback_squeal, early_curfew, key_change, vacuum_earplugs,
            dead_air, wall_of_sound, mosh_pit, sudden_rest, second_wind]

  riot_act:
    name: Riot Act
    plan: Stand alone and start a riot. Your Grooves hurt everybody, and heal only you.
    opening: [orson_oort]
    cards: [orson_oort, gravity_amp, key_change, unplugged_blues, feedback_squeal,
            runaway_metronome, dead_air, mosh_pit, second_wind, da_capo]
