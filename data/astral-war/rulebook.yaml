format: 1
pages:
  - title: The idea
    text:
      - Humans and Aliens face each other across a belt of asteroids. Land more minerals on the enemy planet than lie there, and you win at once.
      - Minerals are your money and your army. You send them along the lanes to bribe asteroids, and the richest asteroid that you own sets your income.
      - Both sides give their orders in secret, and they are carried out together.
    figures:
      - {show: [planet_0, planet_1], caption: "Each side has one planet, and starts with 4 on it"}
      - {show: [chip_bronze, chip_silver, chip_gold, chip_emerald], caption: "Chips are worth 1, 2, 4 and 8, and are changed as needed"}
  - title: Placing your craft
    text:
      - You have two green craft, which carry cargo, and two decoys, which carry nothing. Each turn, put one to four of them face down on lanes. To move nothing, place just a decoy.
      - A craft flies one lane, from your planet or an asteroid of yours. It may also start next to one, since green 2 can fly on from what green 1 has just won.
      - Drag from one place to its neighbour, or drop a craft on a lane. Change your mind as often as you like, then press Ready.
    figures:
      - {show: [first, second], caption: "Green 1 flies first, then green 2"}
      - {show: [decoy, decoy], caption: Decoys only mislead}
      - {show: [back], caption: "Face down, they all look alike"}
  - title: Loading
    text:
      - Now both sides see where the other’s craft lie and point, but not which are real. The lanes are fixed.
      - You may still swap which of your craft is which, and change the cargo. Cargo is any amount, or all that is there. If less lies there when the craft leaves, it takes that.
      - To keep your plan, just press Launch.
    figures:
      - {show: [back, back, back, back], caption: Which two will fly?}
      - {show: [cargo_7], caption: Green 1 with a cargo of 7}
  - title: Making an offer
    text:
      - Cargo sent to a place that is not yours is an offer. An asteroid that nobody owns accepts its price or more. An enemy asteroid or planet needs more than lies on it.
      - An accepted offer stays there as yours, and the asteroid gets your ring. What lay there leaves the game, so a larger stack wipes out a smaller one and loses nothing.
      - A declined offer flies home. An asteroid that you empty stays yours, but there an offer of 1 will take it.
    figures:
      - {show: [cargo_4, yellow_4], verdict: yes, caption: 4 pays a price of 4}
      - {show: [cargo_4, yellow_4_theirs], verdict: no, caption: 4 does not beat the enemy’s 4}
      - {show: [cargo_5, yellow_4_theirs], verdict: yes, caption: 5 does}
  - title: The reveal
    text:
      - All craft turn over. Both first moves are flown together, then both second moves. A craft does not fly from a place that is not yours by then.
      - In each move all cargo leaves first. Then cargo for your own places arrives. Only then are offers judged, against what lies there now. Craft that meet on a lane pass each other.
      - Of two offers for one asteroid the higher counts, and equal offers are both declined. Declined cargo is lost if its source fell in that same move.
    figures:
      - {show: [cargo_10, centre_8, enemy_9], verdict: yes, caption: The higher offer wins the centre}
      - {show: [cargo_3, yellow_3_yours, enemy_6], verdict: yes, caption: "Your 3 arrive first, and 6 does not beat 6"}
  - title: Income
    text:
      - After both moves your planet gains minerals for the best asteroid that you own. It need not be joined to the planet, and a second one of the same colour adds nothing.
      - With no asteroid you gain 1.
    figures:
      - {show: [brown], caption: Earns 1}
      - {show: [gray], caption: Earns 2}
      - {show: [yellow], caption: Earns 4}
      - {show: [centre], caption: Earns 8}
  - title: A worked turn
    text:
      - You start with 4 on Earth. Green 1 carries all 4 to Pebble, whose price is 1. Pebble is yours, with 4 on it.
      - Green 2 carries 3 of those on to Slate, whose price is 2. Slate is yours with 3, and 1 stays on Pebble.
      - Slate is gray, so Earth gains 2. The Aliens spent their moves on two brown asteroids, and gain only 1.
    figures:
      - {show: [planet_0_4, cargo_4, brown_1], caption: First move}
      - {show: [brown_4_yours, cargo_3, gray_2], caption: Second move}
      - {show: [planet_0_2, brown_1_yours, gray_3_yours], caption: After income}
  - title: Winning
    text:
      - Take the enemy planet and you win. If both planets fall in the same move, the larger margin wins, and equal margins draw.
      - Cargo travels two lanes a turn, so watch every enemy stack within four lanes of home. The table warns you a turn ahead, and pointing at any place shows who can reach it.
      - After 60 turns the side with more minerals in all wins.
      - "House rules: another turn limit or none, sealed orders, where nothing is seen before the reveal, and declined cargo that goes home instead of being lost."
    figures:
      - {show: [cargo_10, planet_1_9], verdict: yes, caption: 10 beats 9 and wins the war}
