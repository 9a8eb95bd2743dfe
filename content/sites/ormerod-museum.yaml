# A hub and four wings that lead nowhere. Every journey crosses the Rotunda, and the cover is at the far ends.
sites:
  - id: ormerod-museum
    name: Ormerod Museum
    bed: museum
    intro: Alderman Ormerod left the town everything he had ever brought home, on condition that nothing be moved. The town has kept its side of it.
    van: van
    witness:
      id: dr-sethna
      name: Dr Sethna
      room: coin-room
      colour: '#8fb4ff'
      respects: insider
      look: The cataloguer. Cotton gloves, two pairs of glasses, and a roll of parcel tape worn as a bracelet.
    keepsakes:
      - name: toy horse
        look: Wood, three legs. The label says Ritual Object. The tooth marks say otherwise.
      - name: wooden spoon
        look: Worn flat on one side, by somebody left-handed making the same thing every day.
      - name: blue bead
        look: One, on a long string. There is room on the string for a great many more.
      - name: pencil stub
        look: An inch long, and chewed. It is the only thing in the building with no number on it.
    answers:
      place: [Stolen, Labelled, Improving]
      witness: [Parcels, Thorough, Postage]
      hiding: [Jaws, Crates]
    clues:
      - { word: Feathers, rooms: [bird-gallery, egg-room] }
      - { word: Bones, rooms: [whale-hall, egyptian-room, fossil-gallery] }
      - { word: Money, rooms: [entrance-hall, rotunda, coin-room, model-room] }
      - { word: Fragile, rooms: [egg-room, china-room] }
      - { word: Stuffed, rooms: [entrance-hall, bird-gallery, egyptian-room] }
      - { word: Metal, rooms: [coin-room, armoury] }
      - { word: Town, rooms: [model-room, old-high-street] }
      - { word: Private, rooms: [keepers-office, reserve-store] }
      - { word: Stone, rooms: [rotunda, fossil-gallery, old-high-street] }
      - { word: Hunting, rooms: [bird-gallery, whale-hall, armoury] }
      - { word: Paperwork, rooms: [coin-room, keepers-office, reserve-store] }
      - { word: Teatime, rooms: [china-room, coin-room, old-high-street] }
    rooms:
      - id: van
        name: Van
        x: 25
        y: 26
        width: 6
        height: 4
        exits: [entrance-hall]
        descriptions:
          - Parked under the Alderman's statue. He has one hand out, as if you might have something for him.
          - The meter is free after six. You put a pound in anyway, to have someone expecting you.
          - A banner says Something for Everyone. It has come loose at one end.
          - From here you can see the dome, and a pigeon deciding against it.
          - You have brought a packed lunch. It seemed to be that sort of outing.

      - id: entrance-hall
        name: Entrance Hall
        x: 24
        y: 20
        width: 8
        height: 6
        exits: [rotunda]
        descriptions:
          - Admission is free. Nothing is said about the other thing.
          - A stuffed bear holds a tray for donations. It has been given a bus ticket and a tooth.
          - The will is up on the wall in gold leaf. It runs to the floor, and on along the skirting.
          - Sticks, umbrellas and opinions are to be left at the desk. The third was added by hand.
          - The turnstile clicks you in. A moment later it clicks again, to be thorough.
        things:
          - id: cloakroom-pigeonholes
            name: Cloakroom pigeonholes
            kind: object
            look: Sixty brass numbers. One hole has a school cap in it.
            readings:
              detective: Anything left for a year becomes an exhibit. That is how they got the attendant's bicycle.
              smuggler: Tolley handed in a coat and got back a better one. He has been trying to repeat it since 1990.

      - id: rotunda
        name: Rotunda
        x: 22
        y: 10
        width: 12
        height: 10
        exits: [bird-gallery, coin-room, china-room, fossil-gallery]
        descriptions:
          - Five doorways and a mosaic floor. There is nothing here to get behind.
          - A whisper at one wall can be heard at the other. You are careful to stand at neither.
          - The four wings are lettered Nature, Man, Art and Time. The way out is not lettered.
          - The Alderman's portrait has been hung where it can see down all four wings.
          - The floor is worn in a star. Everybody has always had to come back through here.
        things:
          - id: donations-globe
            name: Donations globe
            kind: object
            lock: official
            look: A glass world with a slot in the Arctic, sealed by the borough treasurer.
            readings:
              detective: Opened once a year before witnesses. It holds coins of several countries that have stopped.
              smuggler: Dessa says that it is the only honest map. You can see the money through it.

      - id: bird-gallery
        name: Bird Gallery
        x: 14
        y: 7
        width: 8
        height: 6
        exits: [egg-room]
        dark: true
        descriptions:
          - Nine hundred birds, all shot by the same man. They have been given his expression.
          - The last of something stands by itself. The label says Common.
          - Each case has a painted sky, and a small worn place in it.
          - The hummingbirds are arranged as a firework. It took four hundred.
          - Press to hear the curlew, it says. The button is already in.
        things:
          - id: drawer-of-finches
            name: Drawer of finches
            kind: object
            look: They lie on their backs in rows, with a ticket on each foot.
            readings:
              detective: The tickets give the date, the place and the weather. It was nearly always a lovely morning.
              smuggler: Pim brought in a parrot under his hat once. It still does the customs officer.

      - id: egg-room
        name: Egg Room
        x: 9
        y: 1
        width: 9
        height: 6
        exits: [whale-hall]
        dark: true
        descriptions:
          - The blinds are kept down, to save the colours for somebody.
          - Six thousand eggs, each with one small hole. It is the quietest room that you have ever been in.
          - They go from wren to ostrich, and then there is an empty stand.
          - The cotton wool has been changed lately, and tucked in round the edges.
          - You find that you are walking as if you were carrying them all.
        things:
          - id: clutch-cabinet
            name: Clutch cabinet
            kind: object
            lock: insider
            look: Forty shallow drawers. One has a second keyhole, inside the first.
            readings:
              detective: He took the whole nest each time, so as not to leave the mother with a puzzle.
              smuggler: Marguerite kept diamonds in the guillemots. She said nobody ever shakes an egg.

      - id: whale-hall
        name: Whale Hall
        x: 0
        y: 0
        width: 9
        height: 9
        descriptions:
          - It hangs from the roof on piano wire. The room was built round it, and the door afterwards.
          - The skeleton still drips oil, after a century. There is a saucer.
          - It came ashore alive, and the Alderman bought it on the second day.
          - The flipper has five fingers. Children always notice, and go quiet.
          - The ribs go over you like the roof of a small station.
        things:
          - id: inside-the-jaw
            name: Inside the jaw
            kind: place
            look: There is a bench in it, behind the baleen. People used to have tea.
            readings:
              detective: Closed to the public in 1934, after what the minutes call a courtship.
              smuggler: Fen was in here three days. He has been insufferable in church ever since.
          - id: whaleboat
            name: Whaleboat
            kind: place
            look: On chocks, with a canvas cover laced down one side.
            readings:
              detective: Listed with six oars and a bailer. The bailer is always found at the other end.
              smuggler: Tolley borrowed it for a night in 1983. It handles well, he says, for an exhibit.
          - id: harpooners-chest
            name: Harpooner's chest
            kind: object
            look: A sea chest with a whale on the lid, drawn by someone who had only seen the top.

      - id: coin-room
        name: Coin Room
        x: 14
        y: 17
        width: 8
        height: 6
        exits: [armoury]
        descriptions:
          - Two thousand years of kings, all facing the same way, like a bus queue.
          - A card table has been set up among the cases, with a kettle and a great deal of brown paper.
          - There is a magnifying glass on a chain. It has been left over a very small horse.
          - The hoard is shown as it was found, in a jug. Somebody was coming back for that.
          - Several of the cases have been respaced, beautifully.
        things:
          - id: medal-cabinet
            name: Medal cabinet
            kind: object
            lock: official
            look: Rosewood, with the insurers' tape across every drawer.
            readings:
              detective: Valued in 1961 at more than the town. The town was not told.
              smuggler: A third of these are Tolley's. He comes on Sundays to hear them admired.

      - id: armoury
        name: Armoury
        x: 7
        y: 19
        width: 7
        height: 7
        exits: [egyptian-room]
        descriptions:
          - Spears, in a sunburst. It is hard to find a place to stand that is not pointed at.
          - The suits of armour are all rather short. You feel that they have noticed too.
          - Each club is labelled Given by a Chief. It does not say how hard.
          - One visor is up. You would have said that it was the one next to it.
          - A case of things for keeping off evil, from all over. They have been moved nearer the door.
        things:
          - id: powder-chest
            name: Powder chest
            kind: object
            look: Oak and copper, with a notice about nailed boots.
            readings:
              detective: Certified empty in 1920, 1946 and 1988. People keep wanting to be sure.
              smuggler: Pim sat on this to light his pipe, and has had no eyebrows to speak of since.

      - id: egyptian-room
        name: Egyptian Room
        x: 0
        y: 16
        width: 7
        height: 9
        dark: true
        descriptions:
          - She was a singer, the label says. She has been next to the radiator since 1894.
          - Four jars, a comb and a loaf. She had packed for somewhere else.
          - The writing on the lid asks passers-by to say her name. The label gives a number.
          - The walls were painted with Egypt by a man from Oldham. It has a canal.
          - There is a mummified cat, and a worn patch on the case at stroking height.
        things:
          - id: spare-sarcophagus
            name: Spare sarcophagus
            kind: place
            look: Bought empty, for the Alderman. His widow overruled him.
            readings:
              detective: It is let out by two inches at the waist. The invoice is from a local firm.
              smuggler: Dessa says it is the best night's sleep she ever had, and she does not like that.
          - id: plaster-tomb
            name: Plaster tomb
            kind: place
            look: A passage six feet long, painted to look like sixty.
          - id: canopic-jar
            name: Canopic jar
            kind: object
            look: Alabaster, with a jackal for a lid. It turns easily.
            readings:
              detective: X-rayed in 1977. It held a bus pass, which has not been explained.
              smuggler: Fen thought it was for biscuits. We have agreed never to tell him.

      - id: china-room
        name: China Room
        x: 34
        y: 7
        width: 8
        height: 6
        exits: [model-room]
        descriptions:
          - Three hundred teapots, and the floor is sprung. You can hear yourself think about walking.
          - A dinner service for sixty, never used. He did not know sixty people.
          - One vase has been mended with rivets, and is the only thing here that looks at ease.
          - The shepherdesses have all been turned to face the shepherds. It has taken years.
          - Do Not Touch, says every shelf. There is one clean cup.
        things:
          - id: soup-tureen
            name: Soup tureen
            kind: object
            look: In the form of a cabbage, and the size of a font.
            readings:
              detective: Broken in 1952, and again in 1952. The second report is from the man sent about the first.
              smuggler: Marguerite has the real one. She says this is better, and she should know, she made it.

      - id: model-room
        name: Model Room
        x: 38
        y: 1
        width: 9
        height: 6
        exits: [old-high-street]
        descriptions:
          - The town in 1900, at an inch to the yard. There is a light on in the museum.
          - Put in a penny and the mill works. Put in another and it lays people off.
          - Ships in cases, each with the date it was launched and, smaller, the other date.
          - The model railway has one passenger. He is at a different station from last time, says a note.
          - Someone has added a very small van.
        things:
          - id: penny-slot
            name: Penny slot
            kind: object
            lock: insider
            look: A brass coin box, with a lock that has been improved.
            readings:
              detective: It takes old pennies only, and is full every quarter.
              smuggler: Pim's pension. He has had the same penny on a thread since the Coronation.
          - id: under-the-model-town
            name: Under the model town
            kind: place
            hidden: true
            look: A flap in the green baize, and a crawl among the wires.
            readings:
              detective: A hatch comes up in the reservoir, for dusting. It is worn at the elbows.
              smuggler: We planned the Co-op job on this. Nobody told us that they had moved the road.

      - id: old-high-street
        name: Old High Street
        x: 47
        y: 0
        width: 9
        height: 10
        dark: true
        descriptions:
          - Six shopfronts, saved from the ring road and put indoors. It is always ten past four.
          - Real cobbles, a painted sky, and a smell of horse that comes in drums.
          - The wax grocer has been about to serve the wax widow since 1968.
          - They knocked down the real one to build this wing.
          - Every door has a knocker, and a wall six inches behind it. One has a milk bottle out.
        things:
          - id: hansom-cab
            name: Hansom cab
            kind: place
            look: The doors fold shut over your knees. The horse is a pair of shafts.
            readings:
              detective: Still licensed. The borough renews it with the others, and has had no complaints.
              smuggler: Fen waited in this with the engine running, he says. We let him have it.
          - id: pawnshop-counter
            name: Pawnshop counter
            kind: place
            look: Three booths, with partitions, so that neighbours need not meet.
          - id: pillar-box
            name: Pillar box
            kind: object
            look: Victorian, and not in use. The slot has been taped, and the tape slit.
            readings:
              detective: Children post things to the past. The replies are kept in the office.
              smuggler: Dessa posted a letter here that she did not want to arrive. He turned up anyway.

      - id: fossil-gallery
        name: Fossil Gallery
        x: 34
        y: 17
        width: 8
        height: 6
        exits: [keepers-office]
        dark: true
        descriptions:
          - A line along the wall shows all of time. People are the last coat of paint.
          - A slab with ripples in it, from one particular afternoon.
          - The ichthyosaur is three ichthyosaurs. He liked them long.
          - Footprints cross a sheet of stone, stop, and think better of it.
          - The labels were written by a clergyman, and get shorter as they go back.
        things:
          - id: handling-box
            name: Handling box
            kind: object
            look: Please Touch, it says. It is the only dusty thing in the room.
            readings:
              detective: Twelve specimens issued. There are thirteen, and one is still warm from a hand.
              smuggler: Tolley put in a bit of his own patio. It has been dated to the Jurassic.

      - id: keepers-office
        name: Keeper's Office
        x: 42
        y: 19
        width: 7
        height: 7
        exits: [reserve-store]
        descriptions:
          - Five keepers have had this desk. None was allowed to move the first one's hat.
          - A tray marked In, a tray marked Pending, and a clean oblong.
          - The window looks on to a wall, which has an accession number.
          - A machine draws the dampness on a drum. Every night at about now, it draws a small hill.
          - People bring things in to be identified. There is a shelf of those that were, and were left.
        things:
          - id: accessions-register
            name: Accessions register
            kind: object
            look: Nine volumes in a box, with a column headed How Obtained.
            readings:
              detective: Bought, bought, given, bought. Then four hundred pages of ditto, under Found.
              smuggler: I have known some thieves, but none who had it bound in calf.

      - id: reserve-store
        name: Reserve Store
        x: 49
        y: 16
        width: 7
        height: 9
        dark: true
        descriptions:
          - Nine tenths of the collection is in here, waiting its turn.
          - Rolling shelves, with a wheel on each end. Check Aisle Is Empty, it says, and then, Ask.
          - Crates that have not been opened since they left home. Some have air holes.
          - A shelf of heads, marble, with paper bags over them against the dust.
          - Everything has a luggage label. Some have lately been given a second, with a stamp on.
        things:
          - id: rolling-stacks
            name: Rolling stacks
            kind: place
            look: Wind the wheel and an aisle opens. Wind it from inside, and it nearly shuts.
            readings:
              detective: There are twelve aisles on the plan, and room for eleven to be closed.
              smuggler: Marguerite lived in aisle nine for a month, and left it catalogued.
          - id: giraffe-crate
            name: Giraffe crate
            kind: place
            look: Very tall, and empty. The giraffe would not go through the door either.
          - id: box-marked-miscellaneous
            name: Box marked Miscellaneous
            kind: object
            hidden: true
            look: Behind the others, tied with tape. It has been marked that in five hands.
