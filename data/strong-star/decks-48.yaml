# In place of decks.yaml under a mod's cards.yaml that has only the first 48 cards.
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
    crowd_opening: [tempo_nova]
    cards: [tempo_nova, cinder_comet, pip_pulsar, double_time, grand_finale,
            stage_dive, sudden_rest, meteor_sticks, diamond_pick, runaway_metronome]

  solo_act:
    name: Solo Act
    plan: One giant Star wears all three pieces of Equipment and fells a Star a turn.
    opening: [madame_vermilion]
    crowd_opening: [madame_vermilion]
    cards: [madame_vermilion, spotlight_serenade, second_wind, dead_air, sudden_rest,
            power_chord, gravity_amp, lunar_platforms, nebula_cape, diamond_pick]

  endless_encore:
    name: Endless Encore
    plan: Heal, put old songs back in the deck, and still be playing when the others run out.
    opening: [grandpa_gravity, luna_lullaby]
    crowd_opening: [grandpa_gravity, luna_lullaby]
    cards: [luna_lullaby, grandpa_gravity, da_capo, weightless_waltz, one_more_song,
            unplugged_blues, gravity_amp, stardust_tea, vacuum_earplugs, sudden_rest]

  solar_flare:
    name: Solar Flare
    plan: Burn Stars down with a string of Grooves, which no guard can stop.
    opening: [sunspot_sal, aria_aurora]
    crowd_opening: [sunspot_sal]
    cards: [sunspot_sal, aria_aurora, power_chord, meteor_mambo, take_the_mic,
            unplugged_blues, rimshot, second_wind, double_time, laser_harp]

  road_crew:
    name: Road Crew
    plan: Play Equipment, drain it, then smash it by playing more on top.
    opening: [ratchet_quasar, volta_magnetar]
    crowd_opening: [ratchet_quasar, volta_magnetar]
    cards: [ratchet_quasar, volta_magnetar, tuba_boulder, solar_wind_up, laser_harp,
            doomed_guitar, confetti_cannon, fog_machine, flight_case, fuzz_pedal]

  backlash:
    name: Backlash
    plan: Cut their set short so that they must attack, and make every attack hurt them.
    opening: [echo_eclipse, baron_blackhole]
    crowd_opening: [echo_eclipse]
    cards: [echo_eclipse, baron_blackhole, wisp_whitedwarf, early_curfew, feedback_squeal,
            stage_dive, dead_air, rimshot, urchin_jacket, meteor_sticks]
