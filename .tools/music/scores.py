"""The six pieces. Each ends on a chord that leads back to its first."""

from music.notation import Player, Score, Section


def lobby() -> Score:
    """A lounge waltz in F, AABA. Its motif climbs a chord and sighs back."""
    vibes = Player(11, 0, pan=0.2, reverb=0.6, held=1)
    clarinet = Player(71, -1, pan=0.15, reverb=0.5)
    piano = Player(0, -4, pan=-0.25, reverb=0.5, held=1.6)
    strings = Player(49, -10, reverb=0.8, held=1)
    bass = Player(32, -5, reverb=0.15)
    opening = "A4:3 C5:1 F5:2 | E5:4 C5:2 | D5:3 F5:1 A5:2 |"
    question = "G5:4 E5:2 | F5:3 D5:1 Bb4:2 | A4:2 C5 F5 | D5:3 C5:1 Bb4:2 | G4:4 -:2"
    answer = "G5:4 Db5:2 | C5:3 E5:1 G5:2 | F5:3 D5:1 Bb4:2 | G4:2 Bb4 E5 | F5:4 -:2"
    bridge = (
        "F4:2 A4 D5 | C5:5 A4:1 | F4:2 Bb4 D5 | C5:5 A4:1 |"
        "Bb4:2 D5 G5 | E5:3 C#5:1 A4:2 | D5:4 A4:2 | Bb4:2 G4 E4"
    )
    asking, closing = "F6 Am7 Bbmaj7 Am7 Gm7 Dm7 Gm7 C7", "F6 Am7 Bbmaj7 Bbm6 Am7 Gm7 C7 F6"
    waltz = {piano: "-:2 x:1 - x - | -:2 x:2 -", bass: "r:6 | r:4 f:2"}
    flowing = {piano: "1 2 3 4 3 2", bass: "r:4 f:2", strings: "x:6"}
    form = (
        Section(asking, waltz | {vibes: opening + question}),
        Section(closing, waltz | {vibes: opening + answer, strings: "2+4:6"}),
        Section("Dm7 Am7 Bb6 F6 Em7b5 A7 Dm7 C7", flowing | {clarinet: bridge}),
        Section(closing, flowing | {vibes: opening + answer}),
    )
    return Score(96, 6, form)


def push() -> Score:
    """Sly swing in G minor, ABA. Its motif dares one note more each time, and then tumbles."""
    marimba = Player(12, 0, pan=0.2)
    clarinet = Player(71, -1, pan=-0.1, held=0.9)
    guitar = Player(26, -7, pan=-0.4, reverb=0.25, held=0.6)
    bass = Player(32, -3, reverb=0.1, held=0.9)
    brushes = Player(40, -13, pan=0.15, reverb=0.25, drums=True)
    dare = (
        "G4 Bb4 D5 -:5 | G4 Bb4 D5 E5 -:4 | G4 C5 Eb5 F5 G5:2 - | G5 D5 Bb4 C5 D5:2 - |"
        "Db5:2 Bb4:1 G4 - Bb4 Db5:2 | C5:2 A4:1 F#4 - A4 C5 Eb5 | D5:2 Bb4:1 G4 -:4 |"
        "-:4 D4:1 E4 F4 F#4"
    )
    egging_on = "-:4 D4:1 Bb3 G3:2 | -:4 E4:1 D4 Bb3:2 | -:8 | -:8 | G4:8 | F#4:8 | G4:4 - | -:8"
    bridge = (
        "Eb5:3 D5:1 C5:2 G4 | A4:3 C5:1 Eb5:4 | D5:3 C5:1 Bb4:2 F4 | G4:3 Bb4:1 D5:4 |"
        "C5:3 Bb4:1 A4:2 Eb4 | F#4:3 A4:1 C5:2 Eb5 | D5:6 Bb4:2 | A4:4 -"
    )
    tiptoe = {guitar: "-:2 x - x", bass: "r:3 -:1 f:2 n", brushes: "-:2 pedal - pedal"}
    walking = {
        guitar: "x:3 x:1 -:4 | -:2 x - x",
        bass: "r:2 t f n | r:2 o f n",
        brushes: "ride:2 snare+pedal:1 ride ride:2 snare+pedal:1 ride",
    }
    verse = "Gm6 Gm6 Cm7 Gm6 Eb7 D7 Gm6 D7"
    form = (
        Section(verse, tiptoe | {marimba: dare}),
        Section("Cm7 F7 Bb6 Ebmaj7 Am7b5 D7 Gm7 D7", walking | {clarinet: bridge}),
        Section(verse, walking | {marimba: dare, clarinet: egging_on}),
    )
    return Score(108, 8, form, swing=0.3)


def space_rush() -> Score:
    """A spy film in E minor, AABA. Its motif leaps, and creeps back by steps."""
    guitar = Player(27, 0, pan=0.2, reverb=0.8)
    flute = Player(73, -3, pan=-0.2, reverb=0.7, shift=12)
    horn = Player(60, -1, pan=-0.1, reverb=0.7, held=1)
    plucks = Player(45, -7, pan=-0.4)
    pad = Player(50, -11, pan=0.3, reverb=0.8, held=1)
    bass = Player(34, -4, reverb=0.1, held=0.7)
    kit = Player(0, -11, reverb=0.3, drums=True)
    opening = (
        "E4 - B4:3 A4:1 G4 A4 | B4:4 - | E4 - C5:3 B4:1 G4 A4 | G4:4 - |"
        "A4 - E5:3 D5:1 C5 D5 | E5:3 G5:1 E5:2 C5 |"
    )
    question = "A4:3 C5:1 E5:2 C5 | B4:2 D#5 F#4 -"
    answer = "B4:3 A4:1 F#4:2 D#4 | E4:6 -:2"
    echo = "-:8 | -:4 B4:1 A4 G4 E4 | -:8 | -:4 C5:1 B4 G4 E4 | -:8 | -:8 | -:8 | -:4 B4:1 A4 G4 B4"
    bridge = (
        "G4:6 E4:2 | F#4:4 A4 | B4:6 F#4:2 | G4:4 B4 |"
        "C5:6 A4:2 | D5:4 F#4 | G4:4 B4 | A4:4 F#4:2 D#4"
    )
    asking, closing = "Em Em6 C C6 Am Am7 F#m7b5 B7", "Em Em6 C C6 Am Am7 B7 Em"
    creeping = {
        plucks: "1 - 3 2 - 4 - 2",
        bass: "r:2 -:1 r f:2 r:1 - | r:2 -:1 r o f r -",
        kit: "kick+hat hat rim kick hat hat rim hat",
    }
    chasing = {plucks: "1 2 3 4 1 2 4 3", bass: "r r o r r r f r", pad: "x:8"}
    form = (
        Section(asking, creeping | {guitar: opening + question}),
        Section(closing, creeping | {guitar: opening + answer, flute: echo, pad: "2+4:8"}),
        Section("C D Bm7 Em Am7 D G B7", creeping | chasing | {horn: bridge}),
        Section(asking, creeping | {guitar: opening + question, pad: "x:8"}),
    )
    return Score(120, 8, form)


def space_dash() -> Score:
    """An arcade sprint in D, AABA. Its motif counts down five notes, and lifts off."""
    square = Player(80, -1, pan=0.1, held=0.7, shift=-12)
    celesta = Player(8, -5, pan=0.35, reverb=0.6)
    keys = Player(5, 0, pan=0.1, reverb=0.5)
    kalimba = Player(108, -7, pan=-0.4)
    pad = Player(89, -10, reverb=0.7, held=1)
    bass = Player(38, -4, reverb=0.05, held=0.6)
    kit = Player(25, -9, reverb=0.2, drums=True)
    opening = (
        "A5:2 G5:1 F#5:2 E5:1 D5:2 | E5:2 -:1 A4 C#5 E5 A5:2 |"
        "F#5:2 E5:1 D5:2 C#5:1 B4:2 | D5:2 -:1 G4 B4 D5 G5:2 |"
    )
    question = opening + (
        "A5:2 G5:1 F#5:2 E5:1 D5:2 | C#5:2 E5:1 A5:3 E5:2 | D5 E5 G5:2 B5 G5 | A5:4 -"
    )
    answer = opening + "G5:2 F#5:1 E5:2 D5:1 B4:2 | C#5:2 E5:1 A5:3 C#5:2 | D5:6 -:2 | -:8"
    bridge = (
        "B4:3 D5 G5:2 | E5:6 -:2 | A4:3 C#5 F#5:2 | D5:6 -:2 |"
        "G4:3 B4 E5:2 | A4:3 C#5 F#5:2 | B4:3 D5 G5:2 | C#5:2 E5 G5 -"
    )
    asking = "D A Bm G D A G A"
    running = {
        kalimba: "1 3 2 4 1 3 4 2",
        bass: "r o r o r o r f",
        kit: "kick hat kick+rim hat kick hat kick+rim hat",
    }
    coasting = {bass: "r:3 r f:2", pad: "x:8", kit: "kick hat hat kick rim hat hat hat"}
    form = (
        Section(asking, running | {square: question}),
        Section("D A Bm G Em7 A D D7", running | {square: answer, celesta: answer}),
        Section("G A F#m Bm Em7 F#m G A7", running | coasting | {keys: bridge}),
        Section(asking, running | {square: question, celesta: question, pad: "x:8"}),
    )
    return Score(144, 8, form)


def astral_war() -> Score:
    """A slow march in C minor, ABA. A horn calls a rising fifth, and a flute turns it over."""
    horn = Player(60, 0, pan=-0.15, reverb=0.9, held=1)
    flute = Player(73, -1, pan=0.2, reverb=0.9, held=1)
    harp = Player(46, -6, pan=0.4, reverb=0.8, held=2)
    strings = Player(49, -6, pan=-0.3, reverb=0.9, held=1)
    choir = Player(52, -8, reverb=1, held=1)
    basses = Player(43, -7, pan=0.1, reverb=0.5, held=1)
    timpani = Player(47, -11, reverb=0.8)
    call = (
        "C4:3 G4:1 G4:4 | Ab4:3 G4:1 Eb4:4 | Eb4:3 Bb4:1 Bb4:4 | C5:2 Bb4 F4:4 |"
        "C4:3 G4:1 G4:2 C5 | Eb5:3 D5:1 C5:4 | Ab4:3 G4:1 F4:2 C4 | D4:6 -:2"
    )
    reply = (
        "Eb5:3 Ab4:1 Ab4:4 | C5:3 F5:1 Ab5:4 | Ab5:3 Db5:1 Db5:4 | F5:3 Eb5:1 Db5:4 |"
        "C5:3 Eb5:1 Ab5:4 | G5:2 F5 Db5:4 | C5:3 Ab4:1 F4:4 | G4:4 B4:2 D5"
    )
    descant = "-:4 Eb5 | C5:8 | -:4 G5 | F5:4 D5 | Eb5:8 | Ab5:8 | F5:4 Ab5 | G5:6 -:2"
    march = "Cm Ab Eb Bb Cm Ab Fm G"
    fleet = {strings: "x:8", basses: "r:8", horn: call}
    form = (
        Section(march, fleet | {harp: "1:2 2 3 4"}),
        Section(
            "Ab Fm Db Bbm Ab Db Fm G",
            {flute: reply, choir: "x:8", basses: "r:8", harp: "1 2 3 4 5 4 3 2"},
        ),
        Section(
            march,
            fleet | {flute: descant, harp: "1 2 3 4 5 4 3 2", timpani: "o:6 o:1 o | o:8"},
        ),
    )
    return Score(84, 8, form)


def strong_star() -> Score:
    """An easy rock song in A: verse, chorus, and a verse that the organ takes."""
    lead = Player(29, -1, pan=0.2, reverb=0.55)
    organ = Player(17, -1, pan=-0.1, reverb=0.5, held=0.85)
    held_organ = Player(16, -10, pan=0.35, reverb=0.5, held=1)
    rhythm = Player(27, -6, pan=-0.45, reverb=0.3, held=0.75)
    bass = Player(33, -3, reverb=0.05, held=0.85)
    kit = Player(0, -6, reverb=0.3, drums=True)
    tune = (
        "- E4 A4 B4 C#5:2 A4 | B4:3 G4:1 -:4 | - D4 F#4 G4 A4:2 F#4 | E4:4 - |"
        "- E4 A4 B4 C#5:2 E5 | D5:3 B4:1 G4:2 B4 | A4:3 F#4:1 A4:2 D5 | B4:4 -"
    )
    licks = (
        "-:8 | -:4 D4:1 E4 G4 E4 | -:8 | -:4 C5:1 C#5 A4 E4 | -:8 | -:8 | -:8 | -:4 E4:1 G#4 B4 -"
    )
    hook = (
        "C#5:3 C#5:1 E5:2 C#5 | D5:3 A4:5 | C#5:3 C#5:1 E5:2 C#5 | B4:6 -:2 |"
        "C#5:3 E5:1 F#5:4 | F#5:2 E5:1 D5:3 A4:2 | B4:3 D5:1 G5:2 D5 | E5:6 -:2"
    )
    beat = "kick+hat hat snare+hat hat kick+hat kick+hat snare+hat hat |"
    fill = "kick+hat hat snare+hat kick hat kick snare:0.5 snare snare:1"
    groove = {rhythm: "x:2 -:1 x - x x:2", bass: "r:3 r:1 r:2 f:1 o", kit: beat * 3 + fill}
    driving = {
        rhythm: "x:2 x:1 x:2 x:1 x x",
        bass: "r r r r r r f r",
        kit: beat.replace("hat", "ride") * 3 + fill,
        held_organ: "x:8",
    }
    verse = "A G D A A G D E"
    form = (
        Section(verse, groove | {lead: tune}),
        Section("F#m D A E F#m D G E", driving | {lead: hook}),
        Section(verse, groove | {organ: tune, lead: licks}),
    )
    return Score(100, 8, form)


# By file name, which for a game is its id.
SCORES = {
    score.__name__.replace("_", "-"): score()
    for score in (lobby, push, space_rush, space_dash, astral_war, strong_star)
}
