# What a deck must be, and the ready decks.
format: 1

limits:
  deck_size: 10  # all different
  fewest_stars: 1
  most_stars: 3
  opening_hand: 3

# `opening` is advice, not a rule: good starting Stars for two seats, the leader first.
# `crowd_opening` is the same for three seats or more.
decks:
  big_bang:
    name: Big Bang
    plan: Race to the bottom of the deck, and win in one Adrenaline Rush.
    opening: [cinder_comet, pip_pulsar]
    crowd_opening: [pip_pulsar, cinder_comet, tempo_nova]
    cards: [tempo_nova, cinder_comet, pip_pulsar, double_time, grand_finale,
            runaway_metronome, skip_a_track, one_more_song, take_the_mic, unplugged_blues]

  solo_act:
    name: Solo Act
    plan: One giant Star wears all the Equipment, and fells a Star a turn.
    opening: [madame_vermilion]
    crowd_opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, laser_harp, unplugged_blues, dead_air,
            wall_of_sound, stardust_tea, urchin_jacket, power_chord, nebula_cape]

  endless_encore:
    name: Endless Encore
    plan: Play as a duo with a Star in reserve, and still be playing when the others run out.
    opening: [grandpa_gravity, wisp_whitedwarf]
    crowd_opening: [luna_lullaby, grandpa_gravity, wisp_whitedwarf]
    cards: [grandpa_gravity, luna_lullaby, wisp_whitedwarf, one_more_song, twin_neck,
            stardust_tea, tape_loop, double_time, lunar_platforms, diamond_pick]

  solar_flare:
    name: Solar Flare
    plan: Burn Stars down with a string of Grooves, which no guard can stop.
    opening: [aria_aurora, sunspot_sal]
    crowd_opening: [sunspot_sal, aria_aurora, pip_pulsar]
    cards: [sunspot_sal, aria_aurora, pip_pulsar, power_chord, meteor_mambo,
            rimshot, second_wind, laser_harp, double_time, skip_a_track]

  road_crew:
    name: Road Crew
    plan: Play Equipment after Equipment, and smash the old by playing more on top.
    opening: [tuba_boulder, ratchet_quasar, volta_magnetar]
    crowd_opening: [tuba_boulder, ratchet_quasar, volta_magnetar]
    cards: [ratchet_quasar, volta_magnetar, tuba_boulder, doomed_guitar, flight_case,
            crash_barrier, one_more_song, confetti_cannon, hungry_theremin, twin_neck]

  backlash:
    name: Backlash
    plan: Let them attack, and make every attack hurt them.
    opening: [echo_eclipse, wisp_whitedwarf]
    crowd_opening: [echo_eclipse, baron_blackhole]
    cards: [echo_eclipse, baron_blackhole, wisp_whitedwarf, feedback_squeal, power_chord,
            urchin_jacket, one_more_song, twin_neck, tribute_candle, dead_air]
