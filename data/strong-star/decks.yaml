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
    plan: Start the whole band, race to the bottom of the deck and win in one Adrenaline Rush.
    opening: [tempo_nova, cinder_comet, pip_pulsar]
    crowd_opening: [pip_pulsar]
    cards: [tempo_nova, cinder_comet, pip_pulsar, double_time, grand_finale,
            runaway_metronome, one_more_song, meteor_sticks, dead_air, second_wind]

  solo_act:
    name: Solo Act
    plan: One giant Star wears all the Equipment, and fells a Star a turn.
    opening: [madame_vermilion]
    crowd_opening: [madame_vermilion]
    cards: [madame_vermilion, gravity_amp, stardust_tea, unplugged_blues, second_wind,
            meteor_sticks, diamond_pick, lunar_platforms, power_chord, wall_of_sound]

  endless_encore:
    name: Endless Encore
    plan: Play as a duo with a Star in reserve, heal, and still be playing when the others run out.
    opening: [grandpa_gravity, wisp_whitedwarf]
    crowd_opening: [luna_lullaby, grandpa_gravity, wisp_whitedwarf]
    cards: [grandpa_gravity, luna_lullaby, wisp_whitedwarf, one_more_song, twin_neck,
            diss_track, fuzz_pedal, mirror_ball, lunar_platforms, tape_loop]

  solar_flare:
    name: Solar Flare
    plan: Burn Stars down with a string of Grooves, which no guard can stop.
    opening: [aria_aurora, pip_pulsar]
    crowd_opening: [aria_aurora, pip_pulsar]
    cards: [sunspot_sal, aria_aurora, pip_pulsar, power_chord, meteor_mambo,
            rimshot, second_wind, laser_harp, double_time, skip_a_track]

  road_crew:
    name: Road Crew
    plan: Play Equipment after Equipment, and smash the old by playing more on top.
    opening: [tuba_boulder, ratchet_quasar]
    crowd_opening: [tuba_boulder]
    cards: [ratchet_quasar, volta_magnetar, tuba_boulder, doomed_guitar, flight_case,
            laser_harp, diamond_pick, confetti_cannon, feedback_squeal, twin_neck]

  backlash:
    name: Backlash
    plan: Cut their set short so that they must attack, and make every attack hurt them.
    opening: [echo_eclipse, baron_blackhole]
    crowd_opening: [echo_eclipse, baron_blackhole, wisp_whitedwarf]
    cards: [echo_eclipse, baron_blackhole, wisp_whitedwarf, feedback_squeal, tribute_candle,
            fuzz_pedal, one_more_song, twin_neck, early_curfew, dead_air]
