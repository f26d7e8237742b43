format: 1
pages:
  - title: The idea
    text:
      - You lead a band of up to three Stars. Be the last player left in the game.
      - You are out the moment that you have no Star on the field, or must draw when your deck is empty.
      - A deck is only ten cards, so every game is a race. Will you knock your rival out, or outlast them?
    figures:
      - {show: [tempo_nova], caption: Stars attack}
      - {show: [power_chord], caption: Grooves act once}
      - {show: [rimshot], caption: Instants answer}
      - {show: [gravity_amp], caption: Equipment stays}
  - title: Starting Stars
    text:
      - Everybody secretly picks one to three Stars from their deck. The first is the leader, and only the leader’s crowned ability counts.
      - The rest is shuffled, and you draw three cards. A Star that you leave in the deck can be played when you draw it.
      - More Stars mean more Health and a bigger finish. Fewer Stars mean more cards to draw, and so more turns.
    figures:
      - {show: [madame_vermilion], caption: "One Star: six turns"}
      - {show: [tempo_nova, cinder_comet, pip_pulsar], caption: "Three Stars: four turns"}
  - title: Your turn
    text:
      - First you draw a card. Then play as many cards as you like, and use your Equipment.
      - Last, you may make one attack. Drag an attack from one of your Stars onto any enemy Star. After that you can only play instants.
      - Nobody attacks in the first round.
    figures:
      - {show: [double_time], caption: Boost first…}
      - {show: [pip_pulsar], caption: …then attack}
      - {show: [meteor_sticks], verdict: no, caption: Too late once you have attacked}
  - title: Damage and Health
    text:
      - Damage stays on a Star until it is healed. A Star with no Health left falls, and the Stars to its right slide left. The next one leads.
      - Some cards guard a Star, so that attacks on it deal less. An attack that pierces ignores them, but not a leader’s ability.
      - Damage from a Groove, Equipment or an ability is not an attack, so no guard stops it. The weakest enemy is the one with the least Health left.
    figures:
      - {show: [vacuum_earplugs], caption: Guards against attacks}
      - {show: [diamond_pick], caption: Pierces that guard}
      - {show: [power_chord], caption: No guard stops this}
  - title: Equipment
    text:
      - Equipment goes in any of your three lower slots, and works for the Star above it. Under an empty slot it works for your leader. It stays in its slot when Stars slide.
      - Play Equipment on top of other Equipment to replace it. Some cards do their best work just then.
      - To use Equipment, drag from it. Some spends a charge each time, and works until its charges are gone. The rest says “once a turn”, and never runs out.
      - Extra Health leaves with the Equipment that gave it, and a wounded Star may then fall.
    figures:
      - {show: [laser_harp], caption: Use it once for each charge}
      - {show: [doomed_guitar], caption: Made to be replaced}
      - {show: [lunar_platforms], caption: Adds Health}
  - title: Instants
    text:
      - An Instant Groove can be played in anybody’s turn. You may answer each card, use and attack of a rival, and the end of their turn.
      - The last card played takes effect first, so an answer comes before what it answers, and can itself be answered. Whatever has lost its target by then does nothing.
      - The table asks you only when you hold an instant that you could play.
    figures:
      - {show: [sudden_rest], caption: Soften an attack}
      - {show: [feedback_squeal], caption: Strike the attacker before it hits}
      - {show: [dead_air], caption: Cancel a Groove}
  - title: The Adrenaline Rush
    text:
      - When your deck is empty in your own turn, you are in an Adrenaline Rush. Each of your Stars may attack once.
      - Make it count, for your next draw puts you out.
      - Some cards return a discard to your deck, which buys a turn and another Rush. Each card can return only once. Others discard cards from a deck, but never the last one.
    amendments:
      - option: crowds
        value: encore
        paragraph: 2
        text: Make it count, for your next draw puts you out. With three players or more there are encores. Your top discard returns to your deck whenever a rival’s Star falls in your turn, and whenever a rival goes out.
    figures:
      - {show: [cinder_comet, grand_finale], caption: At their best in a Rush}
      - {show: [one_more_song], caption: One more turn}
      - {show: [early_curfew], caption: One turn fewer}
  - title: Conditions and decks
    text:
      - Solo, Duo and Trio hold while you have exactly one, two or three Stars. You are provoked from when an attack hits one of your Stars until the end of your next turn. Badges by your name show which hold.
      - A deck is ten different cards, one to three of them Stars. Everybody may know what is in it, but not what is in your hand.
      - Take one of the ready decks, or make your own in the deck builder.
    figures:
      - {show: [wisp_whitedwarf], caption: Best alone}
      - {show: [echo_eclipse], caption: Best when provoked}
