# A ring round the dock and through the ferry, with one dark short cut under the water.
sites:
  - id: gannet-quay
    name: Gannet Quay
    bed: harbour
    intro: The island was cleared in 1994, and the ferry has been tied up at Gannet Quay ever since. Nobody has been able to cancel the 23:40.
    van: van
    witness:
      id: morag
      name: Morag
      room: cafeteria
      colour: '#5fb3a8'
      respects: insider
      look: The last rope hand. Seventy-odd, in a company jersey with the company unpicked.
    keepsakes:
      - name: bone needle
        look: For mending nets. It has worn to the shape of one particular thumb.
      - name: snow globe
        look: A pier and a tiny flag. The snow has not quite finished settling.
      - name: door key
        look: Iron, as long as your hand. The label says Home, in case of doubt.
      - name: knitted glove
        look: The left. Darned so often that none of the first wool remains.
    answers:
      place: [Delayed, Tidal, Departures]
      witness: [Ropes, Stubborn, Islander]
      hiding: [Lockers, Cargo]
    clues:
      - { word: Wet, rooms: [foot-tunnel, gangway, linkspan] }
      - { word: Diesel, rooms: [car-deck, engine-room, linkspan] }
      - { word: Seats, rooms: [waiting-room, cafeteria, saloon] }
      - { word: Luggage, rooms: [parcels-office, waiting-room, freight-shed, customs-hall] }
      - { word: Tickets, rooms: [booking-hall, covered-way, gangway] }
      - { word: Afloat, rooms: [saloon, wheelhouse, car-deck, engine-room] }
      - { word: Counter, rooms: [booking-hall, parcels-office, cafeteria, customs-hall] }
      - { word: Windows, rooms: [cafeteria, covered-way, wheelhouse] }
      - { word: Sheep, rooms: [car-deck, freight-shed] }
      - { word: Underwater, rooms: [foot-tunnel, engine-room] }
    rooms:
      - id: van
        name: Van
        x: 0
        y: 12
        width: 5
        height: 4
        exits: [booking-hall]
        descriptions:
          - First in lane one. There is nobody behind you, and you still feel you are holding them up.
          - Chip paper on the dashboard and salt on the glass. The handbrake is very firmly on.
          - A gull is standing on the bonnet. It will not look at the terminal.
          - A painted line says Wait Here. The paint has been renewed.
          - The tide is in on three sides. You had thought that it was two.

      - id: booking-hall
        name: Booking Hall
        x: 5
        y: 9
        width: 11
        height: 10
        exits: [waiting-room, customs-hall, parcels-office]
        descriptions:
          - The departures board says Delayed. It has never gone so far as Cancelled.
          - Rope barriers fold an absent queue four times. You find you have followed them.
          - A poster says Come to the Island. The drawing pins have rusted down it.
          - The fares are up for adults, children, sheep and pianos.
          - A model of the ferry in a case, with a slot for the lifeboat fund. It has a slight list.
        things:
          - id: ticket-office-safe
            name: Ticket office safe
            kind: object
            lock: official
            look: Green, waist high, and taped shut by the receivers.
            readings:
              detective: In the last year they sold 4,012 singles and nine returns.
              smuggler: The clerk was Tolley's sister. She short-changed us like anyone else.
          - id: photo-booth
            name: Photo booth
            kind: place
            look: A half curtain and a swivel stool. Four poses for a pound.
            readings:
              detective: A strip is waiting in the slot. Four good likenesses of the curtain.
              smuggler: Everyone I know has been somebody else in here.

      - id: parcels-office
        name: Parcels Office
        x: 16
        y: 9
        width: 6
        height: 5
        exits: [waiting-room]
        dark: true
        descriptions:
          - Brown paper to the ceiling, all for addresses that no longer have roofs.
          - A shelf of lost umbrellas. One has been claimed, and put back.
          - Everything is marked To Be Called For. It has the air of a promise.
          - A bicycle, wrapped in brown paper, exactly. Somebody took trouble.
          - The scales show four pounds. There is nothing on them but a label.
        things:
          - id: unclaimed-trunk
            name: Unclaimed trunk
            kind: object
            lock: insider
            look: Labels from six ports. The lock is a good deal younger than the labels.
            readings:
              detective: In storage for thirty years, at 5p a day. The account is in credit.
              smuggler: Marguerite's. She has never been to any of those places. The trunk has.
          - id: behind-the-mailbags
            name: Behind the mailbags
            kind: place
            hidden: true
            look: The heap is hollow. Someone has built it like an igloo.

      - id: waiting-room
        name: Waiting Room
        x: 11
        y: 3
        width: 10
        height: 6
        exits: [cafeteria]
        descriptions:
          - Orange seats, bolted in rows. One is being saved with a folded newspaper.
          - The clock has been stopped at a time that gave people hope.
          - The chocolate machine has one bar left. It has been paid for.
          - A heater is mounted high on the wall, where it can warm the clock.
          - The magazines have been read until they are like cloth.
        things:
          - id: suitcase
            name: Suitcase
            kind: object
            look: Brown, strapped, set down square with the edge of a seat.
            readings:
              detective: A notice says that unattended bags will be removed. This one never qualified.
              smuggler: 'Old Pim''s rule: never pick up a case that looks pleased to see you.'

      - id: cafeteria
        name: Cafeteria
        x: 21
        y: 2
        width: 8
        height: 7
        exits: [covered-way, foot-tunnel]
        descriptions:
          - The menu board has lost most of its letters. It offers TEA and, further down, EA.
          - The chairs are up on the tables, except at the one by the window.
          - A plastic tomato on every table, each with a fresh crust on the nozzle.
          - One scone, under a dome, like a relic.
          - The window tables have the view. The regulars sat with their backs to it.
        things:
          - id: till
            name: Till
            kind: object
            look: It shows No Sale. The drawer is held shut with a folded beer mat.
            readings:
              detective: The roll has one tea on it, at 23:25, nightly. Nobody has changed the roll.
              smuggler: Dessa worked this till for a summer. The company never got over it.

      - id: foot-tunnel
        name: Foot Tunnel
        x: 23
        y: 9
        width: 4
        height: 10
        exits: [freight-shed]
        dark: true
        descriptions:
          - Tiled, and under the dock. You can hear the keel of something, overhead.
          - Keep Left, it says. The right-hand side is the more worn.
          - Halfway along is a busker's cap, with some coins in it. It seems rude not to.
          - Your steps get to the far end well before you, and wait.
          - A line on the tiles shows where the water came in 1953. It is on the ceiling.
        things:
          - id: loose-tile
            name: Loose tile
            kind: object
            hidden: true
            look: One tile is a cleaner white, and stands a little proud.
            readings:
              detective: The tunnel was inspected every year, from either end.
              smuggler: Shoulder height for Fen, so the rest of us needed a box.

      - id: covered-way
        name: Covered Way
        x: 29
        y: 4
        width: 10
        height: 4
        exits: [gangway]
        descriptions:
          - Scratched perspex on both sides. The ship gets no larger as you walk.
          - A sign says No Return Beyond This Point. It is about tickets.
          - The ribbed matting is worn in one direction only.
          - The roof drums, though it is not raining. It has got into the way of it.
          - People have scratched their names here, and the dates that they meant to be back.
        things:
          - id: lifebelt-case
            name: Lifebelt case
            kind: object
            look: The glass says Break in Emergency. It has been unscrewed, politely.
            readings:
              detective: 'Checked monthly. Under Condition, the last man wrote: Mine or its?'
              smuggler: Tolley sold the lifebelt. He left a drawing of one, to be fair.
          - id: luggage-cage
            name: Luggage cage
            kind: place
            look: A tall trolley with a tarpaulin over it. The brake is on.

      - id: gangway
        name: Gangway
        x: 39
        y: 5
        width: 6
        height: 6
        exits: [saloon]
        descriptions:
          - The gangway dips as you step on. Then it dips a little more.
          - Canvas sides, wooden slats, and a black strip of harbour between each.
          - The chain is unhooked and hung back, as it is for boarding.
          - Halfway over, you are in neither place. It is surprisingly restful.
          - The handrail is wrapped in cord, in a pattern that must have taken a winter.
        things:
          - id: pursers-box
            name: Purser's box
            kind: object
            look: A lectern with a lid, for tickets and the tally.
            readings:
              detective: On and Off, in two columns. A third has been ruled, and not headed.
              smuggler: The purser could count to anything you liked, for a bottle.

      - id: saloon
        name: Saloon
        x: 42
        y: 11
        width: 9
        height: 6
        exits: [car-deck, wheelhouse]
        descriptions:
          - Tartan seats, and tables with rims. The bar shutter is up by an inch.
          - A paper bag is tucked behind every seat. The company knew its crossing.
          - The curtains all lean a few degrees. The ship, as far as you can tell, does not.
          - A fruit machine is roped to a pillar, like a prisoner.
          - Each family had its own table. You can feel that you are at somebody's.
        things:
          - id: lifejacket-locker
            name: Lifejacket locker
            kind: place
            look: Under the long seat. It holds forty lifejackets, or none and you.
            readings:
              detective: Certified for 212 persons. Someone has crossed out persons.
              smuggler: I crossed in this once, with Fen. We have not been close since.
          - id: bar-cupboard
            name: Bar cupboard
            kind: object
            look: Sticky. The optics have been wrapped in tea towels for the night.

      - id: wheelhouse
        name: Wheelhouse
        x: 45
        y: 5
        width: 6
        height: 6
        dark: true
        descriptions:
          - The wheel is lashed. The lashing has been chafed nearly through.
          - The chart has one pencil line, gone over until it is a slot.
          - The captain's chair is tipped back, as for a long and easy crossing.
          - A mug hangs on a hook, swinging to a sea that is not there.
          - The windows lean outwards, like someone trying to see who is on the quay.
        things:
          - id: chart-safe
            name: Chart safe
            kind: object
            lock: official
            look: Sealed by the marine inspectors, with a wire and a stern label.
            readings:
              detective: The inquiry sat for two days and found that there had been no incident.
              smuggler: The skipper knew every rock, and which of them we were behind.
          - id: flag-locker
            name: Flag locker
            kind: place
            hidden: true
            look: Behind the chart table, a low door, and a nest of signal flags.

      - id: car-deck
        name: Car Deck
        x: 40
        y: 17
        width: 9
        height: 7
        exits: [engine-room, linkspan]
        dark: true
        descriptions:
          - Four empty lanes. The lashing chains are taut over one of the spaces.
          - A steel cave that smells of diesel and sheep.
          - Passengers Must Not Remain on This Deck. The letters are a foot high.
          - Apply Handbrake and Leave in Gear. There are long black marks from one who did not.
          - The bow door is shut, and has a thread of night all round it.
        things:
          - id: mobile-library
            name: Mobile library
            kind: place
            look: The last vehicle off the island, or nearly off. The back is unlocked.
            readings:
              detective: Every book was returned on the final day. One has been renewed since.
              smuggler: Large print, bottom shelf. Marguerite got a whole still across that way.
          - id: deckhands-bin
            name: Deckhand's bin
            kind: object
            look: Chocks, shackles and a mug, under a lid that weighs more than they do.

      - id: engine-room
        name: Engine Room
        x: 49
        y: 17
        width: 6
        height: 7
        dark: true
        descriptions:
          - The brass is bright. The telegraph stands at Stand By.
          - Two diesels under blankets, tucked in like horses.
          - Ear defenders hang by the ladder. It is quiet enough to want them.
          - A pin-up calendar, of engines.
          - Every pipe is labelled with where it goes. One just says Away.
        things:
          - id: tool-chest
            name: Tool chest
            kind: object
            look: Each spanner has a painted outline. One outline is not of any spanner.
            readings:
              detective: The fuel is sounded weekly. It goes down by about one crossing.
              smuggler: The chief let us use the spare tank. He asked only that it be a single malt.
          - id: shaft-tunnel
            name: Shaft tunnel
            kind: place
            look: A steel burrow beside the propeller shaft. You would have to go in backwards.

      - id: linkspan
        name: Linkspan
        x: 30
        y: 20
        width: 10
        height: 4
        exits: [freight-shed]
        descriptions:
          - A steel ramp from the land to the ship. Neither end is quite resting on anything.
          - The traffic light is hooded with a sack. It is green under there.
          - The plates clank behind you as they take your weight off.
          - It rises and falls with the tide, a little out of time.
          - Dead Slow, it says on the roadway, in letters stretched for drivers.
        things:
          - id: control-box
            name: Control box
            kind: object
            hidden: true
            look: Bolted under the handrail, where the weather would miss it.
            readings:
              detective: The ramp keeps its own count of lowerings. The latest ones are all at night.
              smuggler: Dessa could drop this ramp so softly that the dog slept on.

      - id: freight-shed
        name: Freight Shed
        x: 21
        y: 19
        width: 9
        height: 7
        exits: [customs-hall]
        descriptions:
          - A whole island's furniture, stacked by household. The stacks are in street order.
          - Pews, school desks and a post box, all labelled Temporary.
          - Sheep hurdles and tea chests. A path has been kept clear to one armchair.
          - Nine mangles. Nobody could have known that they would not be wanted.
          - A dresser has been stood facing the sea, with its plates put back.
        things:
          - id: crate-marked-bibles
            name: Crate marked Bibles
            kind: object
            lock: insider
            look: Screwed down, with a small brass slot under the rope handle.
            readings:
              detective: Six crates a month, to an island of ninety souls. Nobody queried it.
              smuggler: Pim's line. He put in a real one each time, and it was always taken.
          - id: island-wardrobe
            name: Island wardrobe
            kind: place
            look: Made of driftwood and hatch covers. The coats have been pushed to one side.

      - id: customs-hall
        name: Customs Hall
        x: 11
        y: 19
        width: 10
        height: 6
        descriptions:
          - A red channel and a green. They meet again behind the same partition.
          - Long steel tables, at just the height for being ashamed.
          - Have You Anything to Declare? The room leaves a pause after it.
          - The island was in the same country. The hall came with the grant.
          - A poster shows the things that you may not bring in. One is a kind of soil.
        things:
          - id: seizures-bin
            name: Seizures bin
            kind: object
            look: A wire bin with a flap, like a place for library books.
            readings:
              detective: 'Seized in 22 years: one ham. The officer was commended.'
              smuggler: We gave them that ham. Morale was low, and we feared a replacement.
          - id: behind-the-mirror
            name: Behind the mirror
            kind: place
            hidden: true
            look: The long mirror is a door. Behind it are one chair and a good view.
