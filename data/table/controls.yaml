# What is said about the controller, binding keys, and the high-contrast table.
format: 1

pad:
  plugged_in: A controller is connected. Press any of its buttons to use it.
  unplugged: The controller has been disconnected.
  in_lessons: "On a controller, “click” means choose. To “drag”, pick a card up, move to its place and put it down."
  # Short: these stand in one row along the foot of the window.
  does:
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
    hold_to_lift: "Held: pick up instead"
  keyboard:
    title: Keyboard
    letters: abc
    accents: äñ
    cyrillic: абв
    signs: "@/:"
    capitals: Capitals
    space: Space
    erase: Erase
    caret: Caret
    complete: Complete
    completed: "It can be completed: {text}"
    paste: Paste
    done: Done
    switch: Other letters
  # The rule book's last page, and the settings.
  guide:
    title: Controller
    text: It works every screen.
    move: The stick or the d-pad moves between cards and buttons.
    a: Pick up, put down or press. While opponents play, hurry them.
    b: Put the card back, or go back.
    x: Make the usual move, such as drawing.
    y: See a card large.
    shoulders: Either shoulder jumps to another part of the table.
    lt: Take back your move, or turn a page back.
    rt: Make the other move, such as stopping, or turn a page on.
    view: See a good move, and why.
    menu: Open the menu. Your game is saved at every move.
    piles: Send a pile’s top card to the centre, or put the card that you hold on that pile.
    lift: Hold down, and a pile’s button picks its card up instead.
    lift_focused: Pick up the card that has the focus.

# Said in place of the sentence with the same key, while a controller is in use.
on_controller:
  play: {hurry: Press to hurry, skip: Any button skips}
  curtain: {soon: You can still undo. Press a button to pass the screen now.}
  friends: {completes: "It can be completed: {code}"}
  rivals: {already: "{name} has a chair already. Choose another chair to change places."}
  setup:
    drag: Choose one, or choose a chair.
    no_chair: There is no chair to give. Choose the one that you want changed.

keys:
  general: All games
  page: "{title} · {page} of {n}"
  usual: Back to {key}
  also: "Also: {other}"
  in_game: "{action} ({game})"
  clashes: {one: "{n} key clashes", other: "{n} keys clash"}
  changed: {one: "{n} key changed", other: "{n} keys changed"}
  how: Choose a row, then press its new key.
  press_new: Press the new key
  now: It is {key} now.
  needs_keyboard: This needs a keyboard. A controller’s buttons cannot be changed.
  cancel: Cancel
  taken: "{key} is in use"
  swap: Swap them
  swap_text: "“{action}” has it. After a swap, that has {key} instead."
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
