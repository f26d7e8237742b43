# What is said about the controller, binding keys, and the high-contrast table.
format: 1

pad:
  plugged_in: A controller is connected. Press any of its buttons to use it.
  unplugged: The controller has been disconnected.
  hurry: Hurries the opponents
  # Short: these stand in one row along the foot of the window.
  does:
    move: Move
    zone: Jump
    target: Next place
    choose: Choose
    play: Play
    pick_up: Pick up
    put_down: Put down
    put_back: Put back
    type: Type
    hurry: Hurry
    skip: Skip
    back: Back
    close: Close
    menu: Menu
    inspect: Look closer
    earlier: Previous
    later: Next
    log: Log
    speed: Speed
    hold_to_lift: Hold to pick up
  keyboard:
    title: Keyboard
    letters: abc
    accents: äñ
    cyrillic: абв
    signs: "@/:"
    capitals: Capitals
    space: Space
    erase: Erase
    left: Caret left
    right: Caret right
    paste: Paste
    done: Done
    switch: Other letters
  # The rule book's last page, and the settings.
  guide:
    title: Controller
    text: It works every screen. The foot of the window says what each button does there.
    move: The stick or the d-pad moves between cards and buttons.
    a: Pick up, put down or press. While opponents play, hurry them.
    b: Put the card back, or go back.
    x: Make the usual move, such as drawing.
    y: See a card large.
    rb: Either shoulder jumps to another part of the table.
    lt: Take back your move, or turn a page back.
    rt: Make the other move, such as stopping, or turn a page on.
    view: See a good move, and why.
    menu: Open the menu. Your game is saved at every move.

keys:
  general: All games
  page: "{title} · {page} of {n}"
  usual: Back to {key}
  also: "Also: {other}"
  in_game: "{game}: {action}"
  clashes: {one: "{n} key clashes", other: "{n} keys clash"}
  changed: {one: "{n} key changed", other: "{n} keys changed"}
  how: Choose a row, then press its new key.
  ask: Press the new key
  now: It is {key} now.
  cancel: Cancel
  taken: "{key} is in use"
  swap: Swap them
  swap_text: "A swap gives {key} to:"
  reserved: "{key} is kept for editing text. Press another key."
  unknown: That key cannot be used. Press another key.
  reset: Usual keys
  reset_title: Go back to the usual keys?
  reset_text: Every key that you have changed, in every game, is set back.

settings:
  high_contrast: {label: High contrast, text: A black table and bold outlines.}
  command:
    pick_up: Pick up a card that a press would play
    previous: Go to the previous card or button
    left: Move left
    right: Move right
    up: Move up
    down: Move down
    page_up: Turn a page back
    page_down: Turn a page on
    to_start: Go to a replay’s start
    to_end: Go to a replay’s end
    decline: Decline to respond
    browse: Look through a pile
    next_viewer: Watch from the next seat
    save: Save a deck
    review: Open the review
    try_again: Try a reviewed move again
    speed: Change a replay’s speed
    next_finding: Go to the review’s next move
    previous_finding: Go to the review’s previous move
    emote: Send an emote
