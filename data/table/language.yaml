# Choosing a language.
format: 1

language:
  # The language's own name for itself.
  name: English

name:
  # A name that a player typed, in a sentence. A language with cases may give it forms here.
  typed: "{name}"

settings:
  tab: {language: Language}
  language:
    system: As the system
    system_note: "Now {language}"
    original: The original
    model_made: Translated by a model
    from_mod: From your mods
    title: In your words
    text: It changes at once, even in mid-game.
    honest: The translations were made by a language model, and no native speaker has checked them.
    correct: To correct one, copy a file such as {file} to {copy} in the mods folder, and edit it in Poedit or any text editor.

# As they are printed on a keyboard.
key_name:
  space: Space
  enter: Enter
  escape: Esc
  tab: Tab
  shift: Shift
  ctrl: Ctrl
  alt: Alt
  backspace: Backspace
  delete: Delete
  insert: Insert
  home: Home
  end: End
  page_up: Page Up
  page_down: Page Down
  left: Left
  right: Right
  up: Up
  down: Down
