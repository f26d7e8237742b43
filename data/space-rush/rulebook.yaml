format: 1
pages:
  - title: The idea
    text:
      - Fill the ten slots of your team, then launch a Nuclear Strike. Rivals who cannot get safe in one turn are out, and the last player left wins.
      - Each slot takes one kind of blue card. Five are Personnel and five are Technology, and the deck has four of each.
      - Meanwhile, everyone is wrecking and robbing each other’s teams.
    amendments:
      - option: goal
        value: first-strike
        paragraph: 1
        text: Fill the ten slots of your team, then launch a Nuclear Strike. The first player to launch one wins.
    figures:
      - {show: [team], caption: "A full team: Personnel above, Technology below"}
  - title: Your turn
    text:
      - Draw a card, then play one card or discard one. You always end with five in your hand.
      - If the top discard is a team card that you need, you may take it instead. It goes straight to its slot, and that is your whole turn.
      - So look at the next player’s gaps before you discard. When the draw pile runs out, the discards under the top one are shuffled to make a new one.
    figures:
      - {show: [tile_shuttle], verdict: yes, caption: A team card that you need can be picked up}
      - {show: [tile_blob, tile_spy], verdict: no, caption: No other card can}
  - title: Attack and defence
    text:
      - Drop a red card on the very card that you want to hit. The Assassin destroys Personnel and the Saboteur destroys Technology. The Spy steals a card that you need for your own team.
      - Its owner may stop the attack at once with the one defence that fits, and then draws back to five cards.
      - A destroyed card is discarded under the Attack, so nobody can simply pick it up again.
    amendments:
      - option: spy
        value: any
        paragraph: 1
        text: Drop a red card on the very card that you want to hit. The Assassin destroys Personnel and the Saboteur destroys Technology. The Spy steals any team card, and one that you have no place for is discarded under the Spy.
      - option: destroyed
        value: on-top
        paragraph: 3
        text: A destroyed card is discarded on top of the Attack, so the next player may pick it up, even if they have just lost it.
    figures:
      - {show: [tile_assassin, tile_secret_service], caption: The Secret Service stops an Assassin}
      - {show: [tile_saboteur, tile_engineer], caption: An Engineer stops a Saboteur}
      - {show: [tile_spy, tile_double_agent], caption: A Double Agent stops a Spy}
  - title: The Blob
    text:
      - A Blob fills any empty slot of your team. When the real card arrives, you move the Blob to another gap, so nothing is wasted.
      - Whatever can destroy the card that it stands in for can destroy the Blob. A Spy can steal it from any slot, and the thief picks its new one.
      - Put it where the real card will be hardest to find.
    figures:
      - {show: [blob], caption: Two in the deck}
      - {show: [blob_as_pilot], caption: Hit by an Assassin}
      - {show: [blob_as_shuttle], caption: Hit by a Saboteur}
  - title: The Targeting System
    text:
      - The Orbital Targeting System fetches a card from anywhere in the discard pile. You must be able to play that card at once, and doing so is your action.
      - When you are attacked, it can fetch the defence that you lack. When a strike is coming, it can fetch a Force Field or your tenth card.
      - It cannot fetch another Targeting System. Anyone may look through the discard pile at any time.
    amendments:
      - option: fetch
        value: keep
        paragraph: 1
        text: The Orbital Targeting System fetches a card from anywhere in the discard pile, as your action. Play that card at once, or take it into your hand and discard another.
    figures:
      - {show: [targeting_system, fuel_depot], caption: Fill a gap}
      - {show: [targeting_system, engineer], caption: Or stop an attack}
  - title: The strike
    text:
      - With a full team, play a Nuclear Strike as your action, or straight from your hand after your tenth card arrives. Nobody can attack you until your next turn.
      - Each rival then has one turn. They survive by playing a Force Field, or by ending that turn with ten team cards. Otherwise they are out.
      - A rival with a full team may strike back. One Force Field saves you from every strike that is on its way.
    figures:
      - {show: [nuclear_strike], caption: Needs all ten slots filled}
      - {show: [force_field], caption: Only when a strike is coming}
  - title: Winning
    text:
      - The last player left wins. If others survive your strike, play goes on, and you need another.
      - At the round limit, usually 200 rounds, the largest team wins, and a tie is shared. The table warns you ten rounds ahead.
      - "House rules: the first strike to be launched can win outright, for a shorter game, and the round limit can be changed or lifted. The printed rules have no limit, and differ on destroyed cards, the Spy and the Targeting System."
    amendments:
      - option: goal
        value: first-strike
        paragraph: 1
        text: The first player to launch a strike wins at once.
      - option: limit
        value: none
        paragraph: 2
        text: This game has no round limit, so it can run long.
    figures:
      - {show: [nuclear_strike, force_field, targeting_system], caption: Cards worth holding late in the game}
