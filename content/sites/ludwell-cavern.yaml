# One passage with no way round: whatever is between you and the van has to be let past.
sites:
  - id: ludwell-cavern
    name: Ludwell Cavern
    bed: cave
    intro: Ludwell Cavern was the Eighth Wonder of the Peak until they closed the road. It has a handrail, a door on every chamber to keep the draught in, and one way out, which is back.
    van: van
    witness:
      id: des
      name: Des
      room: miners-level
      colour: '#e8935a'
      respects: official
      look: The guide. A white helmet, a collar and tie, and a way of standing so that everyone can see.
    keepsakes:
      - name: brass tally
        look: Number 31. You took one going down, and hung it up again to show that you were out.
      - name: hair slide
        look: A plastic bow, under a skin of stone. It takes about thirty years to get like that.
      - name: penknife
        look: Sharpened until the blade is mostly a memory. It has only ever been used on apples.
      - name: thimble
        look: Silver, and worn through at the tip. Whoever it was went on using it.
    answers:
      place: [Deep, Unspoilt, Draughty]
      witness: [Patter, Widower, Funny]
      hiding: [Ledges, Punt]
    clues:
      - { word: Wet, rooms: [bacon-grotto, wishing-pool, boat-landing] }
      - { word: Narrow, rooms: [ninety-steps, squeeze, long-stoop] }
      - { word: Food, rooms: [gift-shop, bacon-grotto, cheese-store] }
      - { word: Hymns, rooms: [organ-loft, cathedral] }
      - { word: Coins, rooms: [gift-shop, wishing-pool] }
      - { word: Helmets, rooms: [miners-level, long-stoop] }
      - { word: Seats, rooms: [ninety-steps, squeeze, cathedral, boat-landing] }
      - { word: Bulbs, rooms: [bacon-grotto, organ-loft, boat-landing] }
      - { word: Labour, rooms: [miners-level, cheese-store, ninety-steps] }
    rooms:
      - id: van
        name: Van
        x: 0
        y: 2
        width: 5
        height: 4
        exits: [gift-shop]
        descriptions:
          - Parked across three coach bays. It is the widest you will feel for some time.
          - A sheep is sheltering behind the back wheel. It keeps the van between itself and the hill.
          - The satnav says that you have arrived, and shows you as some way above where you are going.
          - You have a good look at the sky. It is not a nice one, but you have a good look.
          - The sign says Open in All Weathers. There is none where you are going.

      - id: gift-shop
        name: Gift Shop
        x: 5
        y: 0
        width: 9
        height: 7
        exits: [ninety-steps]
        descriptions:
          - Pencils, fudge and a tea towel of the dark. The way down is behind the postcards.
          - The name mugs are all still here, but for one gap among the Js.
          - All Breakages Must Be Paid For. There is a broken gnome, and a little pile of coins.
          - The back wall is not a wall. They have put up shelves on the hill.
          - A map of the cavern, with You Are Here. The far end has been rubbed white by fingers too.
        things:
          - id: postcard-rack
            name: Postcard rack
            kind: object
            look: It squeaks round. Six views, of which two are just black.
            readings:
              detective: 'One has been written, stamped and put back. It says: Still on the tour.'
              smuggler: Tolley sent these from prison, so that his mother would think he was getting out more.
          - id: takings-drawer
            name: Takings drawer
            kind: object
            lock: official
            look: Under the till, with a bailiff's sticker across it.
            readings:
              detective: 'Tickets down: 1,204,118. They never saw the need for a machine that counted up.'
              smuggler: Dessa had a look in here once, and put in a fiver.

      - id: ninety-steps
        name: Ninety Steps
        x: 7
        y: 7
        width: 7
        height: 9
        exits: [miners-level]
        dark: true
        descriptions:
          - Every tenth step has its number painted on, and a word of encouragement.
          - The handrail is scaffold pole. It shines most on the side for coming up.
          - Halfway down is a seat, given in memory of someone who got this far.
          - The daylight comes with you for twelve steps, and then remembers an appointment.
          - Ninety down. Visitors often make it ninety-one back, and are told that it is the air.
        things:
          - id: first-aid-box
            name: First aid box
            kind: object
            look: White tin, screwed to the rock at the place where people generally need it.
            readings:
              detective: 'The accident book is all ankles, but for one entry: Lady did not wish to leave.'
              smuggler: Pim took the brandy out in 1976. He has been topping it up ever since, out of guilt.

      - id: miners-level
        name: Miners' Level
        x: 6
        y: 16
        width: 12
        height: 6
        exits: [bacon-grotto]
        descriptions:
          - A dummy in a flat cap is swinging a pick. He came from a menswear shop, and it shows.
          - Every inch of this was cut by hand. The marks get lower where the boys took over.
          - They were looking for lead. You can see the place where they broke through, and stopped for a bit.
          - Press the Button to Hear a Miner. The button has been taped over, from kindness.
          - A row of helmets on pegs, with the straps all done up.
        things:
          - id: ore-tub
            name: Ore tub
            kind: place
            look: An iron truck on ten feet of rail. The ore is a painted lid.
            readings:
              detective: Rated for half a ton, or one boy. The boy was cheaper to push.
              smuggler: Fen slept in this through two tours. He is in a lot of people's albums.
          - id: dummys-snap-tin
            name: Dummy's snap tin
            kind: object
            look: A miner's lunch box, glued to a miner.
            readings:
              detective: The sandwich is listed as plaster. It is on its fourth replacement.
              smuggler: Marguerite left messages in here. She said he was the only man who never read them.

      - id: bacon-grotto
        name: Bacon Grotto
        x: 18
        y: 16
        width: 9
        height: 7
        exits: [squeeze]
        descriptions:
          - A curtain of stone, streaky, with a bulb behind it. It really is very like bacon.
          - 'Everything has a label: the Poached Egg, the Sausage, the Toast Rack. They were hungry men.'
          - Chicken wire keeps you from the formations. It bulges towards you.
          - A stalactite and a stalagmite, an inch apart. They are expected to meet in 2340.
          - Ferns have grown round each light bulb, and nowhere else. They lean in like people at a fire.
        things:
          - id: petrifying-shelf
            name: Petrifying shelf
            kind: object
            look: 'Things left under the drip to turn to stone: a boot, a teddy, a bowler hat.'
            readings:
              detective: Each has a docket, and a date to call back. Some of the dates are still ahead.
              smuggler: Tolley left a gun here to get rid of it. It is on the tea towel now.
          - id: junction-box
            name: Junction box
            kind: object
            lock: insider
            look: Grey steel, with a keyhole that the electricity board did not put there.
            readings:
              detective: The lights use the same each month, open or shut. A bit more, shut.
              smuggler: Dessa's wiring. Press the right two and the Sausage flashes, for all clear.

      - id: squeeze
        name: Squeeze
        x: 21
        y: 9
        width: 7
        height: 7
        exits: [organ-loft]
        dark: true
        descriptions:
          - Fourteen inches. The rock is polished by a century of held-in stomachs.
          - You go through sideways, with your face turned to whichever side you chose.
          - There is a drift of coat buttons on the floor. Some are bone.
          - A notice advises larger visitors to wait here. There is a bench, with a dent.
          - The hill touches you on both shoulders, like a tailor.
        things:
          - id: crack-at-knee-height
            name: Crack at knee height
            kind: object
            hidden: true
            look: Just wide enough for a hand that does not mind.
            readings:
              detective: Whatever is lost in the Squeeze ends up here, sorted into pairs.
              smuggler: Pim was stuck here for a day and a half. He says he did a lot of growing up.

      - id: organ-loft
        name: Organ Loft
        x: 20
        y: 2
        width: 10
        height: 7
        exits: [wishing-pool]
        descriptions:
          - Forty stone pipes, floor to roof. The five that make a tune are chipped.
          - The lights go red, green, red. It was thought to bring out the grandeur.
          - A mallet hangs on a string, for the guide only. The string is twisting.
          - Victorians have written their names on the roof in smoke. They had lovely handwriting, even so.
          - You say nothing, and it comes back to you a moment later.
        things:
          - id: behind-the-pipes
            name: Behind the pipes
            kind: place
            look: There is a gap at the bass end, with a view out through the bars.
            readings:
              detective: A chair, and a gramophone. So that is how it played by itself until 1958.
              smuggler: Fen was the echo here, one summer. He was let go for answering back.
          - id: guides-lectern
            name: Guide's lectern
            kind: object
            look: A box on a post, with the switches and the script.
            readings:
              detective: The script marks where to pause for laughter. Each pause has been shortened, in pen.
              smuggler: Marguerite took a party round once, at short notice. She sold two of them the cave.

      - id: wishing-pool
        name: Wishing Pool
        x: 30
        y: 3
        width: 8
        height: 6
        exits: [long-stoop]
        dark: true
        descriptions:
          - It looks a mile deep, and is four inches. That is the roof you are looking down at.
          - The coins have been sorted on the bottom, by reign.
          - A sign says that all wishes go to the air ambulance.
          - The water is so still that you only find it with your shoe.
          - Somebody has thrown in a ring, and somebody has put it back on the edge.
        things:
          - id: coin-bucket
            name: Coin bucket
            kind: object
            lock: official
            look: For what is raked out. The Charity Commission has put a seal on the lid.
            readings:
              detective: Emptied yearly. Since the closure it has taken nine pounds, all in shillings.
              smuggler: Tolley came with a magnet, and went home with a hairgrip and a lesson about copper.
          - id: ledge-over-the-water
            name: Ledge over the water
            kind: place
            hidden: true
            look: A dry shelf behind the reflection. From the path it looks like more pool.
            readings:
              detective: Not on the survey. The surveyor drew the reflection, and was commended.
              smuggler: Dessa lay up here and heard everybody's wishes. She went and granted a couple.

      - id: long-stoop
        name: Long Stoop
        x: 33
        y: 9
        width: 7
        height: 8
        exits: [cheese-store]
        dark: true
        descriptions:
          - Four foot six for thirty yards. The roof is streaked with white from the helmets.
          - You walk bent double, looking at where the heels of the person in front would be.
          - Mind Your Head, says a sign, and further on, Sorry.
          - There is no room to turn round. You find that you keep wanting to.
          - One hole in the roof lets you stand up straight. It is polished inside, from relief.
        things:
          - id: emergency-telephone
            name: Emergency telephone
            kind: object
            look: In a wooden cupboard, with a handle to wind.
            readings:
              detective: Tested daily from the shop. The log has a column for who answered.
              smuggler: Pim rang the shop on this and ordered a taxi. It came, too.

      - id: cheese-store
        name: Cheese Store
        x: 32
        y: 17
        width: 10
        height: 6
        exits: [cathedral]
        descriptions:
          - Two hundred cheeses, ageing in a cage. They have overshot.
          - Each cheese must be turned weekly. You run a finger along one, and it has been.
          - The smell is like being leaned on by a farmer.
          - Cave Aged for Twelve Months, says the board. The twelve has been chalked over many times.
          - Racks of truckles in muslin, like a ward for something round.
        things:
          - id: under-the-racks
            name: Under the racks
            kind: place
            look: The bottom shelf is empty, and just about your length.
            readings:
              detective: The inspector found no mice, and no sign that one had ever been. It bothered him.
              smuggler: Fen hid here for an hour, and had a railway carriage to himself for a week.
          - id: hollow-truckle
            name: Hollow truckle
            kind: object
            lock: insider
            look: One cheese has a hinge.
            readings:
              detective: It has won two rosettes. The judges praised its firmness.
              smuggler: Marguerite's. It has crossed nine borders, and no dog has ever stayed to finish the job.

      - id: cathedral
        name: Cathedral
        x: 42
        y: 13
        width: 10
        height: 10
        exits: [boat-landing]
        dark: true
        descriptions:
          - This is where they turn the lights off, to show you real dark. Nobody has turned them back.
          - The roof is up there somewhere. A rocket was tried in 1887, and did not reach it.
          - Stacking chairs, from the carol concerts. They face a rock that is said to look like a bishop.
          - Your torch goes out into it and does not arrive.
          - It is licensed for weddings. There is confetti, turning slowly to stone.
        things:
          - id: hymn-book-chest
            name: Hymn book chest
            kind: object
            look: A zinc trunk, to keep the carols dry.
            readings:
              detective: Eighty books went out each Christmas. It is the singing that they counted at eighty-one.
              smuggler: Tolley came for the collection, and stayed for the descant.
          - id: pulpit
            name: Pulpit
            kind: place
            look: A hollow stump of stone, chest high, with three steps cut in the back.
            readings:
              detective: Consecrated by mistake in 1902. The diocese has never found the form to undo it.
              smuggler: Pim married two of us from here. He has no standing, but it has lasted.

      - id: boat-landing
        name: Boat Landing
        x: 44
        y: 5
        width: 9
        height: 8
        descriptions:
          - The roof comes down to meet the water. They used to take you under, lying flat.
          - End of Tour, says the sign. There is a smaller one beyond it, facing the other way.
          - A diver's line is tied to the rail, and goes off under the rock. It was laid in 1971.
          - One bulb, one bench, and the whole hill to walk back through.
          - The river comes out eight miles off. They put dye in once, and it took two years.
        things:
          - id: upturned-punt
            name: Upturned punt
            kind: place
            look: Flat-bottomed, on trestles, with a gap along one side.
            readings:
              detective: Licensed for twelve, lying down. It is the only such licence ever issued.
              smuggler: We sent forty cases down the river in this. Somebody sent back the empties.
          - id: boatmans-locker
            name: Boatman's locker
            kind: object
            look: Tarred wood, with a rope handle and a mug ring.
            readings:
              detective: He logged every trip for thirty years, and the far end only ever as Fine.
              smuggler: He would take you past the last light for a pound, and bring you back for two.
          - id: divers-kitbag
            name: Diver's kitbag
            kind: object
            hidden: true
            look: Pushed under the bench, with a dry shirt folded on top.
