# What the Circuit's ports and events are called, and what each event's twist is.
format: 1

circuit:
  nova:
    title: The Circuit
    splashdown:
      name: Splashdown
      greeting: A new face! Jump in. Nobody here ever checks how deep it is.
      push: {title: Calm Waters, text: "Only 6 Rolls in the deck, so push on."}
      space_rush: {title: Short Countdown, text: The first strike to be launched wins.}
      space_dash: {title: Short Hop, text: The sets run only up to 4.}
      astral_war: {title: Pocket Money, text: Earth starts with 6 minerals.}
      strong_star: {title: First Gig, text: You play Solo Act. Dress your one Star.}
    hideaway:
      name: Hideaway
      greeting: Oh. You found it. Could we play quietly, please?
      push: {title: Narrow Ledge, text: There are only two columns.}
      space_rush: {title: Deep Pockets, text: Everybody holds seven cards.}
      space_dash: {title: Back Alleys, text: Build any higher card on your own piles.}
      astral_war: {title: One Way In, text: Few lanes lead across the Narrows.}
      strong_star: {title: Stage Fright, text: You play Solar Flare. Burn them down.}
    double_down:
      name: Double Down
      greeting: The house always wins, darling. And I am the house.
      push: {title: Loaded Deck, text: Twice as many Rolls. Bank early.}
      space_rush: {title: Wild Cards, text: Six Blobs are in the deck.}
      space_dash: {title: Three of a Kind, text: "Three sets, and they run up to 6."}
      astral_war: {title: The Jackpot, text: The centre pays 16 a turn.}
      strong_star: {title: All In, text: "You play Big Bang, and both start with five cards."}
    grudge_reef:
      name: Grudge Reef
      greeting: I keep a list. You were on it before you even landed.
      push: {title: Cruel Stars, text: A star on the die costs your whole bench.}
      space_rush: {title: Claws Out, text: Twice as many Saboteurs.}
      space_dash: {title: Slippery Rocks, text: A wrong click costs three times as long.}
      astral_war: {title: The Pincer, text: The Ring can be circled either way.}
      strong_star: {title: Bad Blood, text: You play Road Crew against Backlash.}
    meridian:
      name: Meridian
      greeting: You are on time. Please read the rules, and then lose by them.
      push: {title: The Committee, text: Five at the table. Mind what you leave.}
      space_rush: {title: On the Clock, text: The largest team after 10 rounds wins.}
      space_dash: {title: Rush Hour, text: Six racers want the same piles.}
      astral_war: {title: The Audit, text: The richer side wins after 12 turns.}
      strong_star: {title: Triple Bill, text: You play Endless Encore against two bands.}
    long_roost:
      name: Long Roost
      greeting: Sit. The tea takes an hour, and so, I hope, will you.
      push: {title: Wide Sky, text: There are four columns.}
      space_rush: {title: Slim Pickings, text: Seven Targeting Systems. Keep what you fetch.}
      space_dash: {title: The Long Haul, text: "The sets run up to 7, in 28 cards."}
      astral_war: {title: Uneven Ground, text: The two halves of the map are not alike.}
      strong_star: {title: Slow Burn, text: You play Backlash. Let them come.}
    false_front:
      name: False Front
      greeting: I have a dreadful hand, friend. Ask anybody.
      push: {title: Fool's Gold, text: "No 5s or 6s, but ten cards are worth 12."}
      space_rush: {title: Spy Ring, text: "Nine Spies, who may steal any card."}
      space_dash: {title: False Bottoms, text: Four deep piles. Build any higher card.}
      astral_war: {title: Smoke and Mirrors, text: Each side has four decoys.}
      strong_star: {title: Top of the Bill, text: You play Fireworks against Heckler.}
    corona:
      name: The Corona
      greeting: Seven ports have told me about you. Show me three wins.
      push: {title: Twin Suns, text: "The die has two stars. Each costs your bench."}
      space_rush: {title: No Shelter, text: "Seven Nuclear Strikes, and no Force Field."}
      space_dash: {title: Photo Finish, text: Seven shallow piles hide very little.}
      astral_war: {title: Eclipse, text: "Orders are sealed, and Nova starts with 5."}
      strong_star: {title: The Mirror, text: You both play Big Bang.}
