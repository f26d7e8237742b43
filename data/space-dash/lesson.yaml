format: 1
opponents: [mira, orion]
# Each line is one pile, from its top card down.
stack:
  "deck:0": [star_5, star_2,
             star_4, circle_3, triangle_2,
             star_1, square_1, circle_1, square_5,
             square_3, triangle_4, star_3, circle_4, square_2,
             triangle_1, circle_5]
  "deck:1": [circle_5, star_3,
             circle_4, circle_3, square_2,
             triangle_3, square_5, star_5, triangle_5,
             square_1, star_1, star_2, star_4, circle_1,
             triangle_2]
  "deck:2": [circle_4, square_5,
             square_4, star_5, circle_5,
             star_1, triangle_5, circle_1, circle_2,
             triangle_1, square_1, square_2, square_3, star_2,
             triangle_4]
steps:
  - say: Space Dash is a race with no turns. These are your 20 cards, and the first player to get rid of them all wins. In this lesson your rivals will wait for you.
    spot: ["seat:0"]
  - say: Cards go to the centre, where each pile counts down from 5 to 1. A 5 opens a pile, and while you show one you must play it first. Drag the star 5 to the marked pad, which is a place for a pile.
    play: [{do: lift, pile: 0}, {do: play, pad: 7}]
  - say: The card under it has turned up. A pile takes the next lower card of the same shape. Dragging is slow, so this time just click the star 4.
    play: [{do: lift, pile: 1}, {do: play, pad: 7}]
  - say: The centre belongs to everyone. Mira opens a circle pile, and then plays a star 3 on the pile that you began.
    spot: ["pad:1", "pad:7"]
    play:
      - {seat: 1, do: lift, pile: 0, toward: centre}
      - {seat: 1, do: play, pad: 1}
      - {seat: 1, do: lift, pile: 0, toward: centre}
      - {seat: 1, do: play, pad: 7}
  - say: The keys are quicker still. Each pile has its key or button shown under it. Press the one under the star 2, and then the one under the star 1.
    play: [{do: lift, pile: 0}, {do: play, pad: 7}, {do: lift, pile: 2}, {do: play, pad: 7}]
  - say: Space Dash! A 1 finishes its pile, which flies off and frees the pad. That scores nothing. What counts is how many cards you have left.
    spot: ["left:0"]
  - say: Mira and Orion both have a circle 4. The first to land stays. The other would go on to another circle 5, but there is none, so it flies home.
    spot: ["pad:1"]
    play:
      - {seat: 1, do: lift, pile: 1, toward: centre}
      - {seat: 2, do: lift, pile: 0, toward: centre}
      - {seat: 1, do: play, pad: 1}
      - {seat: 2, do: play, pad: 1}
  - say: Now Mira reaches for a circle 3, and you have one too. A card in the air has not landed yet. Get there first!
    play:
      - {seat: 1, do: lift, pile: 1, toward: centre}
      - {do: lift, pile: 1}
      - {do: play, pad: 1}
      - {seat: 1, do: play, pad: 1}
  - say: Nothing of yours fits now, so move a card aside to reach the one under it. On your own piles a card goes on one that is one lower and of another shape. Drag the square 3 onto the triangle 2.
    play: [{do: lift, pile: 3}, {do: shift, pile: 1}]
  - say: An empty pile takes any card. Use it to get into your tallest pile, and drag the triangle 1 across.
    play: [{do: lift, pile: 4}, {do: shift, pile: 0}]
  - say: You have found a 5. Until it is played you can do nothing else, so click it.
    play: [{do: lift, pile: 4}, {do: play, pad: 0}]
  - say: Look before you click, since a card that fits nowhere costs you a moment. To move a card aside without dragging, pick a card up with a right click, or with Shift and its key.
    spot: ["seat:0"]
  - say: If nobody can move, that is a jam, and everyone’s cards are dealt again. Play your last card, and you win with a Touch Down! In a real race, nobody waits.
