format: 1
opponents: [mira, orion]
stack:
  deck: [red_5, blue_6, red_2, green_4, yellow_1,
         purple_6, roll, switch, yellow_3, green_3,
         blue_2, green_2, yellow_2, red_2]
  die: [yellow, green]
steps:
  - say: In Push you collect number cards, and each scores its number. The highest total wins when the draw pile runs out.
    spot: [deck]
  - say: It is your turn. Click the draw pile to turn a card over.
    play: [{do: draw}]
  - say: Every card that you draw must go into one of three columns. Drag the red 5 into the first.
    play: [{do: place, column: 0}]
  - say: You will keep one column, so make one rich. Draw again, and add the card to the same column.
    play: [{do: draw}, {do: place, column: 0}]
  - say: Draw once more.
    play: [{do: draw}]
  - say: A column never holds two cards of one colour, or two of one number. The first already has a red card, so this one opens the second.
    play: [{do: place, column: 1}]
  - say: Draw two more. Put the good card in your rich column, and leave the poor one in the third.
    play: [{do: draw}, {do: place, column: 0}, {do: draw}, {do: place, column: 2}]
  - say: All three columns are open, so the next card might fit nowhere. That would be a bust, and you would get no column. This figure shows the risk.
    spot: [risk]
  - say: Fifteen points is a fine haul. Stop now, and drag the rich column down to your bench, where you keep what you have won.
    play: [{do: stop}, {do: take, column: 0}]
  - say: The other players must take what is left, one column each, in the direction of the arrows.
    play: [{seat: 1, do: take, column: 1}, {seat: 2, do: take, column: 2}]
  - say: Now it is Mira’s turn, and Mira draws a Roll card. It goes into a column like any card, and whoever takes that column must roll the die.
    spot: ["column:1"]
    play: [{seat: 1, do: draw}, {seat: 1, do: place, column: 0}, {seat: 1, do: draw}, {seat: 1, do: place, column: 1}]
  - say: A Switch turns the arrows round, so you now pick straight after Mira. Turns themselves always pass clockwise.
    spot: [switches]
    play: [{seat: 1, do: draw}]
  - say: Mira draws two more cards, stops, and takes the best column.
    play:
      - {seat: 1, do: draw}
      - {seat: 1, do: place, column: 1}
      - {seat: 1, do: draw}
      - {seat: 1, do: place, column: 2}
      - {seat: 1, do: stop}
      - {seat: 1, do: take, column: 0}
  - say: Both columns are worth 3, but one has a Roll. Take the safe one.
    play: [{do: take, column: 2}]
  - say: Orion is left with the Roll. The die shows yellow, so every yellow card leaves Orion’s bench, the new one too. A star would have been safe.
    spot: ["seat:2"]
    play: [{seat: 2, do: take, column: 1}]
  - say: Orion draws once too often, and the fourth 2 fits nowhere. A bust means a roll of the die, and no column.
    play:
      - {seat: 2, do: draw}
      - {seat: 2, do: place, column: 0}
      - {seat: 2, do: draw}
      - {seat: 2, do: place, column: 1}
      - {seat: 2, do: draw}
      - {seat: 2, do: place, column: 2}
      - {seat: 2, do: draw}
  - say: The others still collect after a bust. Mira picks first, and then you take one.
    play: [{seat: 1, do: take, column: 0}, {do: take, column: 2}]
  - say: One unlucky roll could cost you 7 in green. Instead of drawing, you can spend a turn on banking one colour. Drag your green cards to the bank.
    play: [{do: bank, colour: 2}]
  - say: No roll ever touches the bank. At the end, your bench and your bank both score.
    spot: ["bank:0", "bench:0"]
