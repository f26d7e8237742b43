# What the rivals are called. A game has its own `rival.ID.habit`; these are for one that has none.
format: 1

rival:
  mira: {name: Mira, character: Reckless, habit: "Leaps first, and looks later"}
  orion: {name: Orion, character: Timid, habit: "Takes the safe way every time"}
  lyra: {name: Lyra, character: Gambler, habit: "Likes a long shot"}
  rigel: {name: Rigel, character: Spiteful, habit: "Never forgets who did it"}
  vega: {name: Vega, character: By the book, habit: "Makes the sound move"}
  altair: {name: Altair, character: Patient, habit: "Waits for the right moment"}
  sirius: {name: Sirius, character: Bluffer, habit: "Is hard to read"}
  nova: {name: Nova, character: Champion, habit: "Misses very little"}

rivals:
  title: Rivals
  namesake: "{name} {n}"
  billing: "{character}, rated {rating}. {habit}"
  seated: Seated
  already: "{name} has a chair already. Drag the card to another one to change places."
  let_go: Let go to seat {name} here
  leave: Send {name} away
  others: Or a plain opponent, or a human
  mood: {calm: calm, glad: glad, sore: sore}
  says: "{name} says"
  record: "{won} of {n} won"
  not_met: Not met yet
