# Two loops and one bridge. The near side is lit and the far side dark, and the hiding places come in clusters.
sites:
  - id: birk-moss-services
    name: Birk Moss Services
    bed: motorway
    intro: The motorway was moved two miles east in 1998, and Birk Moss Services was not. It has never closed, because nobody could find a key.
    van: van
    witness:
      id: gethin
      name: Gethin
      room: shop
      colour: '#d7e35a'
      respects: official
      look: The breakdown man. Yellow jacket, clean rag, and his head on one side, listening to something tick over.
    keepsakes:
      - name: travel sweet tin
        look: Only the green ones are left. They were being saved for someone who liked them.
      - name: road atlas
        look: One page has come loose from use. It is not a page with anywhere much on it.
      - name: flask cup
        look: Tartan, without its flask. It was always the passenger who poured.
      - name: cassette
        look: For the Drive, in biro. It has been stopped partway through the second side.
    answers:
      place: [Bypassed, Halfway, Overpriced]
      witness: [Spanners, Patient, Prompt]
      hiding: [Cubicles, Wardrobe]
    clues:
      - { word: Wet, rooms: [toilets, forecourt, kitchens] }
      - { word: Food, rooms: [shop, carvery, kitchens] }
      - { word: Steps, rooms: [north-stairs, south-stairs] }
      - { word: Maps, rooms: [north-foyer, south-foyer] }
      - { word: Coins, rooms: [amusements, footbridge, north-stairs, south-foyer] }
      - { word: Traffic, rooms: [footbridge, forecourt, motor-lodge] }
      - { word: Locks, rooms: [toilets, motor-lodge] }
      - { word: Till, rooms: [shop, carvery] }
      - { word: Music, rooms: [north-foyer, shop, amusements] }
      - { word: Breakfast, rooms: [north-stairs, south-stairs, kitchens] }
    rooms:
      - id: van
        name: Van
        x: 0
        y: 12
        width: 5
        height: 4
        exits: [north-foyer]
        descriptions:
          - Six hundred spaces. You have parked neatly, next to where someone else would.
          - Free for two hours, says the sign. It does not say what you are after that.
          - Six lanes of young birch trees go by, in both directions.
          - You indicated, coming in. There has been nobody to tell since 1998.
          - Tiredness Can Kill, it said, a mile back. Take a Break. It seemed friendly at the time.

      - id: north-foyer
        name: North Foyer
        x: 5
        y: 10
        width: 8
        height: 8
        exits: [shop, toilets]
        descriptions:
          - The doors slide open for you. They stay open a little longer, for whoever you are with.
          - A map of Britain, with a hole worn through it where you are.
          - The ceiling is playing something with pan pipes. It has been nearly over for years.
          - A yellow cone says Caution. It has outlived whatever it was about.
          - Two massage chairs. One is just finishing.
        things:
          - id: leaflet-rack
            name: Leaflet rack
            kind: object
            look: Forty days out, all of which have closed.
            readings:
              detective: Restocked monthly by a firm in Preston. The only one that goes is Visit the South Side.
              smuggler: Tolley had a leaflet in here for a stately home. He got two coaches before the owners came back.

      - id: shop
        name: Shop
        x: 8
        y: 3
        width: 9
        height: 7
        exits: [amusements]
        descriptions:
          - Travel pillows, screenwash and a very large bear. It is all what you buy when you are sorry.
          - The newspapers are for a Tuesday. Nothing much had happened.
          - Every sandwich has today's day on it, though not today's year.
          - Buckets of flowers, for people on their way to hospitals. They have dried quite well.
          - 'A spinner of cassettes, for the road: Whale Song, Brass Bands, Learn Portuguese.'
        things:
          - id: sandwich-chiller
            name: Sandwich chiller
            kind: object
            look: It buzzes. At the back is the egg one that there always is.
            readings:
              detective: Waste is written off nightly. One cheese and pickle is always marked Eaten, Thanks.
              smuggler: Fen lived out of this for a winter. He can still tell the day by the filling.
          - id: tobacco-shutter
            name: Tobacco shutter
            kind: object
            lock: official
            look: Pulled down, with an excise seal through the handle.
            readings:
              detective: Duty was paid on every packet. I have never seen that before, and I do not trust it.
              smuggler: Marguerite supplied them. She had to put the prices up, so as not to stand out.

      - id: amusements
        name: Amusements
        x: 17
        y: 3
        width: 8
        height: 7
        exits: [north-stairs]
        descriptions:
          - The machines are playing by themselves, to show you how. One of them is losing.
          - The pennies hang over the edge of the falls. They have been about to go since you were at school.
          - The top ten scores are all by AAA. It has had the time.
          - A little bus rocks to and fro for a moment, and lets somebody off.
          - No Persons Under 18. The carpet would be enough to keep them out.
        things:
          - id: driving-game
            name: Driving game
            kind: place
            look: A booth with a bucket seat and a curtain. Insert Coin to Continue.
            readings:
              detective: The best lap is nine hours. Whoever it was kept to the limit, and stopped once.
              smuggler: Pim learned on this. It is why he expects three goes.
          - id: claw-machine
            name: Claw machine
            kind: object
            lock: insider
            look: Furry things in a glass tank. The flap has a lock that is not the maker's.
            readings:
              detective: Set to pay out one time in forty. It has been one time in never, and nobody wrote in.
              smuggler: Dessa's drop. You had to actually win it, which held up the Rotterdam job for a week.

      - id: toilets
        name: Toilets
        x: 10
        y: 18
        width: 11
        height: 7
        exits: [north-stairs]
        descriptions:
          - Thirty cubicles, built for the coaches. One says Engaged, and always has.
          - These facilities were last checked eight minutes ago. The initials are just a line.
          - A dryer starts up at the far end, and runs for as long as two hands take.
          - How was your visit? There are three faces to press, and the middle one is worn out.
          - Basins and basins and basins. You use the one next to the end, like everybody.
        things:
          - id: end-cubicle
            name: End cubicle
            kind: place
            look: The lock works, and the door goes nearly to the floor.
            readings:
              detective: Years of graffiti, all in one hand, and all of it replies.
              smuggler: Tolley went in here a Belgian and came out a nun. Four minutes.
          - id: cleaners-cupboard
            name: Cleaner's cupboard
            kind: place
            look: Mops, blue paper, and a chair that has been made comfortable.
          - id: lorry-drivers-shower
            name: Lorry drivers' shower
            kind: place
            hidden: true
            look: Round a corner, behind a door that looks like wall. Ask at the till for the token.
            readings:
              detective: Eleven thousand tokens were made. They are all accounted for, and it still runs at six.
              smuggler: Fen sings in here. It is the only place that he has ever given a full statement.

      - id: north-stairs
        name: North Stairs
        x: 17
        y: 10
        width: 7
        height: 8
        exits: [footbridge]
        descriptions:
          - An escalator, stopped. Your legs do the little stumble anyway.
          - To Southbound, says the arrow. Underneath, someone has asked why.
          - The posters on the way up show the same breakfast, getting closer.
          - Children Must Be Carried. There is a shoe at the top, on the rail, where it can be seen.
          - The pan pipes give out about halfway up. You had not expected to miss them.
        things:
          - id: charity-dog
            name: Charity dog
            kind: object
            look: Plaster, life size, with a slot in its head and a patient look.
            readings:
              detective: Emptied twice a year. The charity was wound up in 1985, and sends its thanks.
              smuggler: Pim has never passed it without giving. He takes it out again, but he gives.

      - id: footbridge
        name: Footbridge
        x: 24
        y: 12
        width: 12
        height: 4
        exits: [south-stairs]
        descriptions:
          - Glass on both sides, and the only way over. There is not so much as a pillar.
          - People used to drive out just to eat here and watch the traffic. They dressed for it.
          - The lights are on for half its length. There is a strip of tape across the carpet.
          - It still trembles every so often, as it did for the big lorries.
          - Small handprints, all along the glass, from waving at drivers. Some are on the outside.
        things:
          - id: coin-telescope
            name: Coin telescope
            kind: object
            look: For looking at the motorway. The cash box hangs open.
            readings:
              detective: It swings round to the same spot if you let go. The hard shoulder, by the third lamp.
              smuggler: Dessa read number plates from here for us. She still sends some of them a card.

      - id: south-stairs
        name: South Stairs
        x: 36
        y: 10
        width: 7
        height: 8
        exits: [carvery, motor-lodge]
        dark: true
        descriptions:
          - The same as the other side, but the other way round. Your hand goes out for the wrong rail.
          - The power was cut off over here, to save money. The escalator has not been told.
          - To Northbound, says the arrow. It has been polished.
          - The breakfast on the posters gets further away as you go down.
          - There is a plaster dog here too. It is facing the wall.
        things:
          - id: fire-bucket
            name: Fire bucket
            kind: object
            hidden: true
            look: Behind the door, full of sand. The sand has been made into a castle.

      - id: carvery
        name: Carvery
        x: 36
        y: 3
        width: 9
        height: 7
        exits: [kitchens]
        dark: true
        descriptions:
          - A rail for your tray, and no way out of it but past the till.
          - Two hundred seats, fixed just too far from their tables.
          - Please Wait to Be Seated. You do, for a moment.
          - A high chair has been drawn up to the window, and given a napkin.
          - Every table has a small steel teapot, standing in what it failed to pour.
        things:
          - id: cutlery-bins
            name: Cutlery bins
            kind: object
            look: Knives, forks, spoons, and a fourth bin for what people hand in.
            readings:
              detective: They lost nine thousand teaspoons a year. Since the road went, the spoons have been coming back.
              smuggler: Marguerite furnished a hotel from these. She left a tip every time.
          - id: comments-box
            name: Comments box
            kind: object
            lock: official
            look: Perspex, padlocked, for the attention of the Ministry of Transport.
            readings:
              detective: 'Mostly about the peas. One says: We stopped here when we were happy.'
              smuggler: Fen put in a confession once. He got a voucher.

      - id: kitchens
        name: Kitchens
        x: 45
        y: 3
        width: 8
        height: 7
        exits: [south-foyer]
        dark: true
        descriptions:
          - Twelve microwaves and a pair of scissors. There does not seem to have been a cooker.
          - A photograph shows what the breakfast should look like, with measurements.
          - One order is still on the clip. Table nine, two teas, no hurry.
          - Smile, says the back of the door, You Are Going on Stage.
          - A tin of beans the size of a dustbin, with a date on it that you hope to see.
        things:
          - id: tray-trolley
            name: Tray trolley
            kind: place
            look: A steel tower with the runners taken out. It has a view through the slots.
          - id: dry-goods-bin
            name: Dry goods bin
            kind: object
            lock: insider
            look: Marked Gravy. It has a combination.
            readings:
              detective: They bought a ton of gravy a month, and served about a jug.
              smuggler: Pim's. It really was gravy, once, and a man in Marseille is still upset.

      - id: south-foyer
        name: South Foyer
        x: 47
        y: 10
        width: 8
        height: 8
        exits: [forecourt]
        dark: true
        descriptions:
          - The doors are stuck a foot apart. Leaves have come in and formed a queue.
          - The same map of Britain. On this one, you are not anywhere.
          - 'A board of messages for travellers: Mum, gone on ahead. Keith, ring home. Keith, don''t.'
          - Thank You for Breaking Your Journey. It has never sounded so much like damage.
          - Through the glass you can see your van, very small, on the side where things are on.
        things:
          - id: payphone
            name: Payphone
            kind: object
            look: Under a perspex hood. The receiver has been put back the wrong way up.
            readings:
              detective: One call a night, to a breakdown firm. It is a free number, which is considerate.
              smuggler: We all know this number. If it rang twice, you kept driving. It rang twice for Dessa's wedding.

      - id: forecourt
        name: Forecourt
        x: 47
        y: 18
        width: 9
        height: 7
        exits: [motor-lodge]
        dark: true
        descriptions:
          - Last Fuel for 41 Miles. It is a good deal further than that now.
          - Sixteen pumps, with bags over their heads.
          - The price on the pole is so low that you feel a pang, as for an old photograph.
          - The slip road goes off into the birches. Give Way, it says, at the end.
          - Pump four has been left at twenty pounds and one penny. You know just how they felt.
        things:
          - id: car-wash
            name: Car wash
            kind: place
            look: The brushes are taller than you, and close behind you like a wood.
            readings:
              detective: Its counter goes up by one each bank holiday. The Gold, with wax.
              smuggler: Tolley drove in with a blue van and out with a white one. He had only meant to wash it.
          - id: air-and-water-machine
            name: Air and water machine
            kind: object
            look: A tin cabinet with two hoses. Both things used to be free.
            readings:
              detective: Last set to thirty-two at the front and thirty-six behind. That is for a full car.
              smuggler: Dessa kept the spare keys in here. To what, she would say, depended on the night.

      - id: motor-lodge
        name: Motor Lodge
        x: 37
        y: 18
        width: 10
        height: 7
        dark: true
        descriptions:
          - Twenty rooms, with the same picture of a bridge. Nobody ever stayed two nights.
          - Every door has a card on the handle. They all say Do Not Disturb but one.
          - A kettle, two cups, and one biscuit between them.
          - The double glazing was the best that money could buy. It is still keeping out the traffic.
          - The beds have been turned down. One has been turned down again, further.
        things:
          - id: under-the-divan
            name: Under the divan
            kind: place
            look: There is just room, between the castors and a slipper.
            readings:
              detective: Everyone in the register is called Smith, but for a Mr Smith, who put Jones.
              smuggler: Pim was under here when the Chief Constable had the room. It has been as good as a pension.
          - id: fitted-wardrobe
            name: Fitted wardrobe
            kind: place
            look: The hangers do not come off. There is a spare blanket, in a bag.
          - id: linen-chute
            name: Linen chute
            kind: place
            hidden: true
            look: A hatch in the corridor, with a ledge inside it.
          - id: trouser-press
            name: Trouser press
            kind: object
            look: Screwed to the wall, and shut on something.
