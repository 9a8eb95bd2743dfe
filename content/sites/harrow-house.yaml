# Loops through the front and the kitchens, narrowing to the Boot Room and two dead ends beyond it.
sites:
  - id: harrow-house
    name: Harrow House
    bed: house
    intro: Nobody has lived at Harrow House for nineteen years. The stair carpet goes on wearing out.
    van: van
    witness:
      id: mrs-pell
      name: Mrs Pell
      room: dining-room
      colour: '#c9a0dc'
      respects: official
      look: The housekeeper. Grey cardigan, straight back, and an eye on your shoes.
    keepsakes:
      - name: ivory comb
        look: Three teeth gone. It has been held far more than it has been used.
      - name: tin whistle
        look: The paint is worn through at five of the six holes.
      - name: clock key
        look: On a loop of green wool. It fits no clock in the house.
      - name: egg cup
        look: Broken once, and mended with more care than it was worth.
    answers:
      place: [Dusted, Unsold, Respectable]
      witness: [Starch, Loyal, Dusts]
      hiding: [Curtains, Cupboards]
    clues:
      - { word: Supper, rooms: [dining-room, kitchen, pantry] }
      - { word: Mud, rooms: [front-hall, boot-room, glasshouse] }
      - { word: Paper, rooms: [front-hall, drawing-room, library, long-gallery] }
      - { word: Armchairs, rooms: [drawing-room, library, billiard-room] }
      - { word: Carpet, rooms: [front-hall, stairwell, long-gallery] }
      - { word: Bells, rooms: [dining-room, stairwell, kitchen] }
      - { word: Plums, rooms: [pantry, glasshouse, kitchen] }
      - { word: Leather, rooms: [boot-room, billiard-room, library] }
    rooms:
      - id: van
        name: Van
        x: 0
        y: 11
        width: 5
        height: 4
        exits: [front-hall]
        descriptions:
          - Parked on the gravel, facing the gate. Nobody had to suggest it.
          - Cable, flasks and half a pasty. The house fills both wing mirrors.
          - The engine ticks as it cools. From here it is only a house.
          - The gravel has been raked since you drove over it.
          - You have parked where the tradesmen did. It was not a decision.

      - id: front-hall
        name: Front Hall
        x: 5
        y: 9
        width: 10
        height: 8
        exits: [drawing-room, dining-room, stairwell]
        descriptions:
          - Nineteen years of post, sorted by size.
          - The barometer says Change. Its glass is cracked from tapping.
          - Every coat hook is taken, except for exactly as many as you need.
          - A card on the tray says that you called. It is dated tomorrow.
          - The mat says nothing. It was not that sort of family.
        things:
          - id: letter-tray
            name: Letter tray
            kind: object
            look: Silver plate, rubbed to the brass where a thumb would go.
            readings:
              detective: Final demands, then apologies for the final demands. The gas board gave up first.
              smuggler: Tolley came to value the silver once. He posted it back, first class.
          - id: porters-chair
            name: Porter's chair
            kind: place
            look: Hooded leather, deep as a sentry box. It has been turned to the wall.
            readings:
              detective: Lot 4 in the auction catalogue. Sold twice, collected never.
              smuggler: Old Pim sat out a whole search in one of these. They hung a coat on him.

      - id: drawing-room
        name: Drawing Room
        x: 7
        y: 2
        width: 10
        height: 7
        exits: [library]
        descriptions:
          - Everything is under dust sheets. One sheet has been ironed.
          - The chairs are drawn up in a half circle, round nothing much.
          - The piano is shut. The music is open at the last page.
          - A game of patience is laid out, one move from the end.
          - The best chair has a cord across it, and a dent behind the cord.
        things:
          - id: writing-bureau
            name: Writing bureau
            kind: object
            lock: official
            look: Walnut, with a court seal across the lid.
            readings:
              detective: Sealed for probate. Four solicitors have retired on this estate.
              smuggler: Dessa could lift that seal with a warm knife. She does weddings now.
          - id: piano-stool
            name: Piano stool
            kind: object
            look: The seat lifts. It has been wound down for someone, and up again.
            readings:
              detective: Duets only. The left-hand parts are marked in fresher pencil.
              smuggler: Fen learned one tune, to cover the sound of a drill. People wept.

      - id: dining-room
        name: Dining Room
        x: 8
        y: 17
        width: 11
        height: 7
        exits: [kitchen]
        descriptions:
          - Twelve places laid. Eleven napkins are still folded.
          - The table is polished so deep that you avoid looking into it.
          - A smell of cabbage and beeswax. The gong has a sock tied round it.
          - The leaves are all in the table. It is a long way to pass the salt.
          - One chair has a cushion on it, and two volumes of sermons on that.
        things:
          - id: sideboard
            name: Sideboard
            kind: object
            look: Mahogany, the size of a small chapel. The drawers run without a sound.
            readings:
              detective: The inventory lists 48 spoons. Each recount is initialled, and higher.
              smuggler: Marguerite bought her best forks from here. They kept turning up missing.

      - id: stairwell
        name: Stairwell
        x: 15
        y: 9
        width: 8
        height: 8
        exits: [long-gallery, kitchen]
        dark: true
        descriptions:
          - The stairs go up eleven steps and are boarded off. The nail points face you.
          - The banister is dusty, except along the top.
          - A bell wire runs up into the dark. It is under a slight tension.
          - There is a candlestick on the bottom step, for whoever is last up.
          - The stair rods are polished as far as the boards, and, by the gleam, beyond.
        things:
          - id: cupboard-under-the-stairs
            name: Cupboard under the stairs
            kind: place
            look: Brooms, a gas meter, and a bolt on the inside.
            readings:
              detective: The meter is read every quarter. The board has no record of sending anyone.
              smuggler: That is Fen's way of fitting a bolt. Crooked, and in a hurry.
          - id: loose-stair-tread
            name: Loose stair tread
            kind: object
            hidden: true
            look: The fourth step lifts like a lid.
            readings:
              detective: Brass screws, where the rest are nailed. No such work in the accounts.
              smuggler: Fourth step, always. Pim taught us all, and he could only count so far.

      - id: library
        name: Library
        x: 17
        y: 3
        width: 9
        height: 6
        exits: [long-gallery]
        descriptions:
          - Sermons, mostly. All the bookmarks are at the same page.
          - One shelf has been turned spine inwards, as if in disgrace.
          - The ladder is at the far end of its rail. The rail is still humming.
          - The books were bought by the yard. About a foot has been read.
          - A dictionary lies open at a word that somebody wanted to be sure of.
        things:
          - id: hollow-encyclopaedia
            name: Hollow encyclopaedia
            kind: object
            lock: insider
            look: Volumes M to R are one box, with a slot where a keyhole should be.
            readings:
              detective: The only volumes never sent for rebinding. Nobody audits M to R.
              smuggler: Tolley's work. He read the pages as he cut them out. Ask him about Peru.
          - id: gap-behind-the-shelves
            name: Gap behind the shelves
            kind: place
            hidden: true
            look: One bay swings out. Behind it are a stool and a spyhole.
            readings:
              detective: The room is a metre shorter than the surveyor drew it. He left a question mark.
              smuggler: Dessa spent a Christmas in here. She said it was not the lonely kind.

      - id: kitchen
        name: Kitchen
        x: 19
        y: 17
        width: 8
        height: 8
        exits: [pantry]
        descriptions:
          - Nine bells on a board. One has been stuffed with a duster.
          - The pans hang in order of size, with a gap left for one not yet bought.
          - Flour has been sifted over the flagstones, on purpose, some time ago.
          - The range is blacked and laid. A week of menus is pinned up, all for one.
          - The table has been scrubbed into a shallow dish.
        things:
          - id: dresser
            name: Dresser
            kind: object
            look: Blue plates above, deep drawers below, string throughout.
            readings:
              detective: The grocer's book. The order stayed the same size as the household shrank.
              smuggler: Cook took our brandy at the back door and called us all Gerald, for safety.
          - id: dumb-waiter
            name: Dumb waiter
            kind: place
            look: It would take one person, folded. The rope is newer than the house.

      - id: long-gallery
        name: Long Gallery
        x: 23
        y: 9
        width: 11
        height: 4
        exits: [boot-room]
        dark: true
        descriptions:
          - The portraits have gone. Their pale patches still look disapproving.
          - A strip of carpet, worn down the middle and at one keyhole.
          - Eleven metres by the plan. You would have said more, coming back.
          - It was for walking in when it rained. It has the look of a wet century.
          - A row of chairs stands along one wall, for people who were not asked to dance.
        things:
          - id: deed-chest
            name: Deed chest
            kind: object
            lock: official
            look: Black tin, stencilled, wired shut with a lead seal.
            readings:
              detective: Land Registry seal. The house has had six buyers and no completions.
              smuggler: Fen carried this in for a fiver. Offered fifty, he would not carry it out.
          - id: window-curtains
            name: Window curtains
            kind: place
            look: Floor-length velvet. They hang as though they have been stood behind.

      - id: pantry
        name: Pantry
        x: 27
        y: 13
        width: 7
        height: 8
        exits: [boot-room]
        dark: true
        descriptions:
          - Something has been counting the jars.
          - Plums, plums, beetroot, plums. The last label has this year's date.
          - Slate shelves and six mousetraps, each set aside unsprung.
          - A jelly mould in the shape of the house. It has more windows.
          - Hooks in the ceiling, and a step stool, put back slightly wrong.
        things:
          - id: meat-safe
            name: Meat safe
            kind: object
            lock: insider
            look: Zinc mesh, and a far better lock than mutton deserves.
            readings:
              detective: A forty-pound lock on a two-pound cupboard. It went through as sundries.
              smuggler: Marguerite's drop. She left a pork pie on top, so as not to be lying.
          - id: bread-crock
            name: Bread crock
            kind: object
            look: Brown stoneware. The lid is on upside down, to hold a pencil.

      - id: boot-room
        name: Boot Room
        x: 34
        y: 10
        width: 7
        height: 8
        exits: [billiard-room, glasshouse]
        descriptions:
          - Fourteen pairs of boots, all with their toes to the garden door.
          - Heights are pencilled up the door frame. The top one needed a chair.
          - Waxed coats, a dog lead, no bowl. It smells of walks put off.
          - A row of walking sticks, getting shorter and then stouter.
          - The mud on the scraper is from no field round here.
        things:
          - id: fishing-creel
            name: Fishing creel
            kind: object
            look: Wicker, with a strap let out to its last hole.
            readings:
              detective: The licence is renewed every spring, by post, with the exact money.
              smuggler: Pim fished here for thirty years. There is no river.

      - id: billiard-room
        name: Billiard Room
        x: 39
        y: 3
        width: 8
        height: 7
        dark: true
        descriptions:
          - The score stands at 61 to 60. Both cues are back in the rack.
          - Cigar smoke has got into the walls and is taking its time leaving.
          - Antlers on three sides. On the fourth, a shield with just the date.
          - The cover has been folded back at one corner, for a single shot.
          - This is where the men went to say nothing. It has soaked in.
        things:
          - id: under-the-billiard-table
            name: Under the billiard table
            kind: place
            look: A ton of slate overhead. It is surprisingly comforting.
            readings:
              detective: The maker's plate promises it level for life. It does not say whose.
              smuggler: Tolley's initials, and Dessa's. Well. That explains Antwerp.
          - id: scoreboard-drawer
            name: Scoreboard drawer
            kind: object
            hidden: true
            look: A shallow drawer under the brass sliders, chalky at the handle.

      - id: glasshouse
        name: Glasshouse
        x: 41
        y: 10
        width: 9
        height: 9
        descriptions:
          - The vine has grown away from the house, and is pressed against the far glass.
          - Two hundred pots, each labelled, each holding a stick.
          - The panes are whitewashed. One has been rubbed clear, facing your van.
          - A deckchair, a hat, and a cup with a tomato plant growing out of it.
          - The vents still open by themselves on warm days, and tonight.
        things:
          - id: seed-cabinet
            name: Seed cabinet
            kind: object
            look: Forty small drawers, labelled in Latin until the writer lost heart.
            readings:
              detective: The sowing diary stops in a March. The weather column carries on.
              smuggler: The gardener posted seeds abroad for us. Some of them were seeds.
          - id: behind-the-fig
            name: Behind the fig
            kind: place
            hidden: true
            look: Between the fig and the wall is a hollow, lined with sacks.
