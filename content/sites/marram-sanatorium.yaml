# One long spine, with three wings that loop back to it and two that do not.
sites:
  - id: marram-sanatorium
    name: Marram Sanatorium
    bed: ward
    intro: The sea wing at Marram closed in 1987, with all its patients accounted for. Rest hour is still observed.
    van: van
    witness:
      id: lyle
      name: Lyle
      room: day-room
      colour: '#f2c14e'
      respects: insider
      look: The night guard. An agency fleece two sizes up, and a Highway Code full of bus tickets.
    keepsakes:
      - name: pair of spectacles
        look: One arm is bound with thread. They are folded the way you would fold them.
      - name: shell box
        look: Cockles glued to a matchbox. Weeks of work, by someone who had weeks.
      - name: harmonica
        look: A strip of plaster covers the loudest holes.
      - name: wristwatch
        look: The strap has three extra holes, each further in than the last.
    answers:
      place: [Bracing, Carbolic, Incurable]
      witness: [Learner, Underpaid, Jumpy]
      hiding: [Laundry, Screens]
    clues:
      - { word: Wet, rooms: [sluice, bath-hall, boiler-house] }
      - { word: Warm, rooms: [boiler-house, lamp-room, veranda] }
      - { word: Chairs, rooms: [day-room, concert-room, west-corridor, veranda] }
      - { word: Linen, rooms: [long-ward, nurses-station, east-corridor] }
      - { word: Desk, rooms: [reception, nurses-station, dispensary] }
      - { word: Wheels, rooms: [west-corridor, east-corridor] }
      - { word: Medicine, rooms: [dispensary, sluice, long-ward, lamp-room] }
      - { word: Visitors, rooms: [reception, day-room, concert-room] }
      - { word: Scales, rooms: [dispensary, bath-hall] }
    rooms:
      - id: van
        name: Van
        x: 0
        y: 12
        width: 5
        height: 4
        exits: [reception]
        descriptions:
          - Parked in the bay marked Consultant. Sand is already settling on the wipers.
          - The heater works and the radio gets the shipping forecast. You could just stay.
          - From here you can count the windows. Best to do it only once.
          - A sign asks you not to sound your horn, or slam doors, or run.
          - The dunes have come up to the car park, and are waiting to be seen.

      - id: reception
        name: Reception
        x: 5
        y: 10
        width: 8
        height: 8
        exits: [west-corridor]
        descriptions:
          - Visiting is from two until four. The sign for leaving has been unscrewed.
          - Green to shoulder height, cream above. A rubber plant is doing well on nothing.
          - 'The desk bell has a card beside it: Ring Once Only. Once is underlined, twice.'
          - A height chart, a weight chart, and a box for the return of slippers.
          - The visitors' chairs are a good way back from the desk. There is a line.
        things:
          - id: admissions-cabinet
            name: Admissions cabinet
            kind: object
            lock: official
            look: Four steel drawers, barred and sealed by the health authority.
            readings:
              detective: Closed for a hundred years. That is usual for spies, less so for chests.
              smuggler: Tolley was in here under three names. He says two of them got better.
          - id: telephone-booth
            name: Telephone booth
            kind: place
            look: Oak, with a folding door. The flex has been twisted into a tight knot.
            readings:
              detective: Numbers pencilled on the wall, then the times at which nobody picked up.
              smuggler: Marguerite ran half the coast from this phone, in a bed jacket.

      - id: west-corridor
        name: West Corridor
        x: 13
        y: 12
        width: 11
        height: 4
        exits: [nurses-station, day-room, dispensary]
        descriptions:
          - Three coloured lines on the floor. The yellow one stops at a blank wall.
          - The corners are rounded so that nothing can collect in them. It has collected anyway.
          - Wheelchairs are parked down one side, in what is plainly a queue.
          - The lino has been polished until it looks like something to fall through.
          - Framed photographs of the staff, yearly. The same nurse is always blinking.
        things:
          - id: tea-trolley
            name: Tea trolley
            kind: object
            look: An urn and thirty cups. One wheel has been oiled.
            readings:
              detective: Condemned in 1974, 1979 and 1985. Each form gives a different location.
              smuggler: Fen pushed this past Matron with forty cartons under the cloth. Whistling.

      - id: day-room
        name: Day Room
        x: 13
        y: 4
        width: 9
        height: 8
        exits: [long-ward]
        descriptions:
          - High-backed chairs face the shelf where the television was.
          - A jigsaw of a harbour, finished but for the sky. The sky is in the ashtray.
          - A board says Today Is, and The Weather Is. Both are correct.
          - The draughts set has been made up with buttons, and one cough sweet.
          - A shelf of long novels, all with a marker about a third of the way in.
        things:
          - id: handicrafts-cupboard
            name: Handicrafts cupboard
            kind: object
            look: Raffia, blunt scissors, and a great many unfinished baskets.
            readings:
              detective: Each basket has a name tag and two dates. Nobody was started on a large one.
              smuggler: Old Pim made a basket here with a false bottom. They gave him a prize.

      - id: dispensary
        name: Dispensary
        x: 14
        y: 16
        width: 6
        height: 6
        dark: true
        descriptions:
          - Brown bottles, turned so that you cannot read what you are being given.
          - The brass scales are out by about the weight of a fingertip.
          - A hatch, a counter, and a worn place where people leaned to hear the worst.
          - A drawer for each complaint. The one marked Sundry is the most worn.
          - The pills were pink, white or brown. A chart says which to try next.
        things:
          - id: poisons-cupboard
            name: Poisons cupboard
            kind: object
            lock: official
            look: Red lettering, two locks and an inspector's seal.
            readings:
              detective: The register balances to the grain. No honest register ever has.
              smuggler: The one cupboard Dessa would not touch. She said it looked expectant.
          - id: under-the-counter
            name: Under the counter
            kind: place
            hidden: true
            look: Behind a sliding panel, a space with a cushion in it.

      - id: long-ward
        name: Long Ward
        x: 22
        y: 4
        width: 10
        height: 7
        exits: [nurses-station]
        descriptions:
          - Sixteen beds, stripped. The mattresses have each kept their own dent.
          - The beds are numbered towards the door. Nobody liked being moved up.
          - Every window is open by exactly the width of a hand. Doctor's orders.
          - Earphones hang at every bed, all tuned to the same silence.
          - Hospital corners, sixteen times over, on nothing but the ticking.
        things:
          - id: screened-bed
            name: Screened bed
            kind: place
            look: Folding screens on all four sides. Whoever closed them did it from within.
            readings:
              detective: Bed nine. The returns go from eight to ten, every night for six years.
              smuggler: Tolley had the next bed. He still says goodnight to his left.
          - id: bedside-locker
            name: Bedside locker
            kind: object
            look: A ring from a water glass, and a drawer lined with the racing page.
            readings:
              detective: Property of patient, it says, and then a long strip of old labels.
              smuggler: You could get anything on this ward for two eggs. Pim had the hens.

      - id: nurses-station
        name: Nurses' Station
        x: 24
        y: 11
        width: 7
        height: 6
        exits: [east-corridor, sluice]
        descriptions:
          - A desk with a view of every door, and a shaving mirror for the one behind.
          - A panel of call lamps. The wire to number nine has been cut, and cut again lower down.
          - The rota is filled in to the end of next month.
          - A green lamp, with a duster pinned round it so as not to wake anyone.
          - A tin of toffees from a family, with the date on. It has been made to last.
        things:
          - id: sisters-desk
            name: Sister's desk
            kind: object
            look: A blotter, a fob watch and a drawer of confiscated things.
            readings:
              detective: 'Night report: Comfortable. Comfortable. Comfortable. Asked who that was.'
              smuggler: Sister took a flask off Fen in 1981. He still sends her a card.
          - id: blanket-cupboard
            name: Blanket cupboard
            kind: place
            hidden: true
            look: Painted to match the wall. The bottom shelf has been taken out.
            readings:
              detective: Not on the fire plan. The night staff kept it off, for sleeping in.
              smuggler: Dessa hid here from a doctor who wanted to marry her.

      - id: sluice
        name: Sluice
        x: 25
        y: 17
        width: 6
        height: 6
        exits: [bath-hall]
        dark: true
        descriptions:
          - Enamel jugs on hooks, each chipped in the same place.
          - Carbolic, after all these years. Something here was cleaned very thoroughly.
          - The only room with no window in its door. The nurses came here to laugh.
          - Everything here is shaped for a purpose, and you would rather not.
          - Rubber aprons hang in a row, still slightly bent at the waist.
        things:
          - id: steriliser
            name: Steriliser
            kind: object
            lock: insider
            look: A steel drum with a catch that the makers never fitted.
            readings:
              detective: Reported faulty every Friday, and mended every Monday, by nobody on the payroll.
              smuggler: Marguerite's letterbox. Cleanest money on the coast, she used to say.

      - id: east-corridor
        name: East Corridor
        x: 31
        y: 12
        width: 11
        height: 4
        exits: [concert-room, lamp-room, bath-hall]
        dark: true
        descriptions:
          - The floor slopes a little. Anything on wheels would end up at the far end.
          - 'A notice says Quiet Please. Underneath, in pencil: We are.'
          - A handrail runs the whole way, for those who could manage only part of it.
          - The doors are wide enough for a bed. The last is only as wide as it needs to be.
          - Somebody has marked the wall every ten feet, with dates. They got as far as the fire hose.
        things:
          - id: laundry-hamper
            name: Laundry hamper
            kind: place
            look: Canvas, on castors, big enough for a week of sheets or an hour of you.
            readings:
              detective: Weighed out and weighed back. It always came home a little heavier.
              smuggler: Pim discharged himself in this. Got as far as the boil wash.
          - id: fire-hose-box
            name: Fire hose box
            kind: object
            hidden: true
            look: Flush with the wall and painted over. The paint has cracked at the hinge.

      - id: bath-hall
        name: Bath Hall
        x: 31
        y: 16
        width: 9
        height: 8
        exits: [boiler-house]
        descriptions:
          - Six baths in a row, dry as biscuits. Five have their plugs out.
          - White tiles to the ceiling. The grout has been gone over with a pin.
          - A sand timer is screwed to the wall. It has a few minutes left in it.
          - A hoist stands over the end bath, with its canvas seat let down.
          - Patients Must Not Sing. It would have been a wonderful room for it.
        things:
          - id: panel-under-the-end-bath
            name: Panel under the end bath
            kind: object
            hidden: true
            look: It is held on by one screw, and the screw is bright.
          - id: weighing-chair
            name: Weighing chair
            kind: object
            look: A box under the seat holds the weights. The slider is set to about yours.
            readings:
              detective: Weights taken weekly, to the ounce. Some columns run on past the discharge.
              smuggler: Tolley wore lead in his socks to get out early. They kept him for dropsy.

      - id: boiler-house
        name: Boiler House
        x: 40
        y: 20
        width: 8
        height: 7
        dark: true
        descriptions:
          - Two boilers, with names painted on. The shovel is leaning on Doris.
          - Every pipe in the building starts here. You can hear all the rooms at once.
          - The coke has been raked level, like a garden.
          - A kitchen chair, a racing paper, and the only ashtray in the hospital.
          - The gauges all read nothing, and one of them is trembling about it.
        things:
          - id: stokers-locker
            name: Stoker's locker
            kind: object
            lock: insider
            look: Dented tin. The padlock is for show; the real lock is underneath.
            readings:
              detective: 'The stoker asked for a transfer every winter. Under Reason he put: Remarks.'
              smuggler: Fen's uncle. He would burn anything for a friend, and never read it first.
          - id: coke-bunker
            name: Coke bunker
            kind: place
            look: A low iron hatch. You would come out filthy, but you would come out.

      - id: lamp-room
        name: Lamp Room
        x: 34
        y: 5
        width: 8
        height: 7
        exits: [veranda]
        dark: true
        descriptions:
          - A ring of stools round a sun lamp, and a pair of dark goggles on each.
          - The walls have tanned, except where people sat.
          - No windows. Someone has pinned up a postcard of one.
          - A frieze of rabbits at the seaside, for the children. The rabbits have goggles.
          - A clock with one hand, that goes up to twenty minutes.
        things:
          - id: goggle-chest
            name: Goggle chest
            kind: object
            look: Shallow drawers, graded by size of head.
            readings:
              detective: Exposure is logged in minutes. The last session has a start time.
              smuggler: Dessa came here before every job abroad, so as to look just back.
          - id: operators-recess
            name: Operator's recess
            kind: place
            hidden: true
            look: Behind a lead apron, a niche with a slit to watch through.

      - id: concert-room
        name: Concert Room
        x: 42
        y: 9
        width: 8
        height: 10
        exits: [veranda]
        descriptions:
          - Sixty chairs, set well apart. The programme asks you not to applaud.
          - Paper chains from the last Christmas. They have been let down and lengthened.
          - The backcloth shows a Swiss mountain, for those who could not afford one.
          - The piano has a dust cover, and the dust cover has been disinfected.
          - The front row is a row of spaces, for beds.
        things:
          - id: costume-trunk
            name: Costume trunk
            kind: object
            look: Pierrot ruffs and cardboard crowns, all taken in at the seams.
            readings:
              detective: The cast list is in pencil. So is the list of understudies, which is longer.
              smuggler: Marguerite was Prince Charming two years running. She kept the boots.
          - id: under-the-stage
            name: Under the stage
            kind: place
            look: A prompter's hatch, and a crawl space that smells of glue and oranges.

      - id: veranda
        name: Veranda
        x: 42
        y: 3
        width: 10
        height: 6
        descriptions:
          - Cane loungers face the sea. One has been turned to face the others.
          - They slept out here in all weathers. The rugs are still tucked in.
          - Sand has drifted over the boards, and been swept into a neat pile.
          - You can see the railway from here. They all knew the times.
          - A telescope on a stand, pointed not at the sea but at the gate.
        things:
          - id: rug-box
            name: Rug box
            kind: object
            look: 'Slatted teak, with a brass plate: From a Grateful Relative.'
            readings:
              detective: Given in 1953. The letter does not say what the relative was grateful for.
              smuggler: A red rug on the rail meant come ashore. Pim is colour-blind. It was a long year.
