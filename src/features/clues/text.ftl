# The box's words, which are shown in capitals. `.means` is what a player can check against the map.
clue-part = { $part ->
        [front] not far in
        [middle] halfway in
       *[back] right at the back
    }
    .means = { $part ->
        [front] { $to ->
            [one] at most 1 door from the { $name }
           *[other] at most { $to } doors from the { $name }
        }
        [middle] { $from } to { $to } doors from the { $name }
       *[back] { $from } doors or more from the { $name }
    }
clue-beside = I can hear the { $name }
    .means = next door to the { $name }
clue-light = { $dark ->
        [true] no light, ever
       *[false] they left the light on
    }
    .means = { $dark ->
        [true] a dark room
       *[false] a lit room
    }
clue-doors = { $doors ->
        [1] only one way out
        [2] in one door, out the other
       *[other] so many doors
    }
    .means = { $doors ->
        [1] a dead end
        [2] two doors
       *[other] three doors or more
    }
clue-room = the { $name }… the { $name }… please
    .means = in the { $name }

door-ruled-out = not there
clues-first = 📻 The box switches itself on. **{ $words }**
clues-next = 📻 The box again, closer to your ear. **{ $words }**
clues-gist = 📻 { $holder } · { $clues }
clues-told = you were told: the **{ $name }**
clues-here = 📻 **{ $holder }**, whispers the box, and here it is.{ $lock ->
        [fits] { " " }It is locked, and you have what opens it.
        [force] { " " }It is locked, but it can be **forced**.
       *[none] { "" }
    }
clues-case = 📄 The file has one more line. The { $keepsake } was left in the **{ $room }**.
clues-unmapped = The { $keepsake } was in the **{ $room }**, which is not on your map yet.
clues-notes =
    📻 **What the box told the whole crew.** All of it is true.
    { $lines }
clues-line = { $words } *{ $means }*
clues-holder = what holds the keepsake
clues-more = -# Think where such a thing belongs. It will say more, if you are slow.
