format: 1
pages:
  - title: The idea
    text:
      - Space Dash is a race with no turns. Everyone plays at once, and the first to get rid of all their cards wins.
      - Your deck has four shapes, each numbered 1 to 5. It lies before you in five piles, with only the top cards face up.
      - Move a top card away, and the card under it turns up.
    figures:
      - {show: [circle_1, square_2, star_3, triangle_4], caption: "Four shapes, five cards of each"}
      - {show: [back], caption: "Piles of 2, 3, 4, 5 and 6 cards"}
  - title: Counting down
    text:
      - A 5 opens a new pile on any empty pad in the centre. While you have a 5 on top, you may do nothing but play a 5.
      - Each pile counts down in one shape. You may play on any pile, whoever opened it.
      - The 1 finishes the pile, which flies off and frees its pad. Finished piles are counted for the glory, but do not decide the race.
    figures:
      - {show: [star_5, star_4, star_3, star_2, star_1], arrange: fan, verdict: yes, caption: Space Dash!}
      - {show: [star_5, circle_4], arrange: fan, verdict: no, caption: Another shape}
      - {show: [star_5, star_3], arrange: fan, verdict: no, caption: A number missed}
  - title: Digging
    text:
      - When nothing fits in the centre, move cards between your own piles to reach the ones below.
      - There the rule is the other way round. A card goes on a card that is one lower and of another shape. An empty pile takes any card.
      - Only the top card of a pile ever moves. The printed rules, which you can choose at set-up, let it go on any lower card of another shape.
    amendments:
      - option: build
        value: any
        paragraph: 2
        text: There the rule is the other way round. A card goes on any lower card of another shape. An empty pile takes any card.
      - option: build
        value: any
        paragraph: 3
        text: Only the top card of a pile ever moves.
    figures:
      - {show: [square_2, circle_3], arrange: fan, verdict: yes, caption: "One up, another shape"}
      - {show: [square_2, square_3], arrange: fan, verdict: no, caption: The same shape}
      - {show: [square_2, circle_1], arrange: fan, verdict: no, caption: Lower}
  - title: Your hand
    text:
      - Click a card, or press the key or button shown under it, to send it to the centre. If it fits nowhere, you lose a moment, so look first.
      - Drag a card to put it exactly where you want it. Or pick it up with a right click or Shift and its key, and put it down with a click or a key.
      - You hold one card at a time, and do not see what lies under it until it lands.
    figures:
      - {show: [triangle_4], caption: Click it…}
      - {show: [triangle_5], caption: …and it flies here}
  - title: Races and jams
    text:
      - When two cards make for one pile, the first to land stays. The other goes on to another pile that it fits, or else comes home at no cost.
      - If nobody can play a card or uncover a new one, that is a jam. Everyone’s cards are shuffled and dealt again, and the centre stays as it is.
      - If only you can move and you have not seen how, the table soon shows you.
    figures:
      - {show: [circle_3, circle_4, circle_3], caption: "Two 3s, and room for one"}
  - title: Touch Down!
    text:
      - Play your last card to win. The others rank by the cards that they have left.
      - Pausing stops the clock and hides the cards, and so does leaving the window.
      - Work on your tallest piles first, and use an empty pile to turn up a new card.
    figures:
      - {show: [rocket], caption: No cards left}
