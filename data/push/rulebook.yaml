format: 1
pages:
  - title: The idea
    text:
      - Collect number cards. Each scores its number, and the highest total wins when the draw pile runs out.
      - On your turn you either push or bank. To push is to turn cards over into columns for as long as you dare, and then take the best column for yourself.
      - The catch is that your rivals get the other columns, and one card too many leaves you with none.
    figures:
      - {show: [red_1, blue_2, green_3, yellow_4, purple_6], caption: "Five colours, numbered 1 to 6, three of each card"}
      - {show: [roll], caption: 18 Rolls}
      - {show: [switch], caption: 12 Switches}
  - title: Building columns
    text:
      - Draw one card at a time and put it in a column. There are three columns at most.
      - A column never holds two cards of one number, two of one colour, or two Rolls.
      - A card that fits somewhere must be placed. You may open a new column even if the card would fit an old one.
    figures:
      - {show: [blue_5, green_2, red_4], arrange: column, verdict: yes, caption: All different}
      - {show: [blue_4, yellow_1, red_4], arrange: column, verdict: no, caption: Two 4s}
      - {show: [red_6, purple_3, red_4], arrange: column, verdict: no, caption: Two red cards}
  - title: Stopping
    text:
      - After any card you may stop. You pick first, and move one column to your bench, where you keep the cards that you have won.
      - Then each other player, in the direction of the arrows, takes one column while any are left. Nobody may refuse, and nobody takes two. What is left over is discarded.
      - So make one column rich, and keep the others poor.
    figures:
      - {show: [yellow_6, blue_5, purple_4], arrange: column, caption: You take 15}
      - {show: [green_1, red_2], arrange: column, caption: The next player takes 3}
      - {show: [roll, blue_1], arrange: column, caption: The third must take this}
  - title: Going bust
    text:
      - If all three columns are open and your card fits none of them, you are bust. The card is discarded and you take no column.
      - Then you roll the die, and lose every card of that colour from your bench. A star costs nothing.
      - The other players still collect the columns.
    amendments:
      - option: star
        value: bust
        paragraph: 2
        text: Then you roll the die, and lose every card of that colour from your bench. A star costs your whole bench.
    figures:
      - {show: [red_4], verdict: no, caption: This card…}
      - {show: [blue_4, red_1, green_4], caption: …fits none of these three columns}
      - {show: [die], caption: So you roll}
  - title: Rolls and Switches
    text:
      - A Roll goes in a column like any other card. Whoever takes that column puts it on their bench first and then rolls, so the new cards are at risk too.
      - A Switch goes to its own pile and reverses the order in which columns are taken. The arrows round the table show that order.
      - Turns always pass clockwise, whatever the arrows say. With two players the Switches stay out.
    amendments:
      - option: switches
        value: reset
        paragraph: 2
        text: A Switch goes to its own pile and reverses the order in which columns are taken, for this turn only. The arrows round the table show that order.
    figures:
      - {show: [roll, die], caption: Whoever takes it rolls}
      - {show: [switch], caption: Collect the other way round}
  - title: Banking and winning
    text:
      - Instead of pushing, you may spend your turn moving all your cards of one colour from your bench to your bank. No roll ever touches the bank.
      - When the last card has been dealt with, the columns are collected and the game ends. Your bench and your bank both score. A tie is a shared win.
      - "House rules: a star can cost the whole bench, and the direction can go back to clockwise at every turn."
    figures:
      - {show: [green_6, green_5, green_5], arrange: fan, caption: 16 at risk on the bench}
      - {show: [bank], caption: Safe for good}
