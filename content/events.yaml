# yaml-language-server: $schema=pack.schema.json

# Only a test may say anything of the ghost's kind. So nothing else here is cold, wet, hummed or thrown, which a player
# would take for evidence. An `ignored` line must make sense to someone who never saw the event.
events:
  - id: closing-door
    text: The door starts to close, slowly, as it would on a sleeping child. Someone is leaving.
    others: The door behind {who} has started to close.
    choices:
      - label: Jam it, and keep it here
        effects: [stays, angers]
        outcome: It pushes against your boot for a while. Then it stops, and stands there, very close.
      - label: Say goodnight, and let it go
        effects: [calms, withdraws]
        outcome: The latch is eased home so as not to wake you. Steps go away on tiptoe.
    ignored: The door closes to within an inch, and is left ajar, the way you used to like it.

  - id: three-knocks
    text: Three knocks from next door, at the height of a child or of someone kneeling.
    others: Something is knocking, low down, on the wall beside {who}.
    choices:
      - label: Say “come in”, kindly
        effects: [calms, comes-in]
        outcome: Nothing opens. The knocking starts again, softly, from this side.
      - label: Hammer back, to keep it there
        effects: [stays, noise]
        outcome: You give it three. It gives you four, and settles down to wait for five.
    ignored: Someone knocks, low on the wall, and takes your silence for an answer.

  - id: counting
    text: A voice, muffled by its own hands, has begun to count. It says where it is going to look.
    others: "{who} is listening to someone count. It has got to eleven."
    choices:
      - label: Hold breath, and hear where
        effects: [hiding-places, lose-breath]
        outcome: It lists every place that a person would fit. It has found somebody in each of them.
      - label: Bang the wall until it leaves
        effects: [withdraws, noise]
        outcome: It goes off to start again from one, somewhere that it will not be interrupted.
    ignored: Someone counts to nineteen, and keeps twenty for later.

  - id: ring-of-salt
    text: There is a ring of salt on the floor, with two small shoes inside it. Someone wants it left there.
    others: "{who} has found a ring of salt, and is standing just outside it."
    choices:
      - label: Steal the salt
        item: salt
        effects: [angers, noise]
        outcome: You scrape up a fistful, and a shoe goes over with a bang. The other has turned to point at you.
      - label: Add a gift from your pocket
        effects: [calms, lose-throw]
        outcome: You put a coin between the shoes. One of them slides over to cover it.
    ignored: A ring of salt lies on the floor. A draught opens a gap in it, from the inside.

  - id: homesick
    text: "Someone tugs your sleeve towards the door. It wants to show you where it lives."
    others: "{who}'s sleeve is standing out from their arm."
    choices:
      - label: Ask the way, and let it go ahead
        effects: [favourite-room, withdraws]
        outcome: It draws the way on your palm with one nail, and runs on to tidy up.
      - label: Grab its wrist, and keep it here
        effects: [stays, angers]
        outcome: There is less wrist than you expected. It stops pulling, and remembers this.
    ignored: Something tugs your sleeve twice, and then smooths it flat again.

  - id: row-of-buttons
    text: Buttons are being laid out on the floor, one for each visitor. It is one short, and fretting.
    others: A row of buttons is growing towards {who}'s foot.
    choices:
      - label: Steal one to throw
        effects: [gain-throw, angers]
        outcome: You take a heavy brass one. It counts the row again, twice, and then it counts you.
      - label: Give it one from your pocket
        effects: [calms, lose-throw]
        outcome: Yours is put at the end, and straightened. The collection is up to date.
    ignored: A row of buttons is laid out on the floor, with a gap left at the end.

  - id: stale-air
    text: The air has all been breathed before. There is a vent, painted shut, and it likes it that way.
    others: "{who} is pulling at their collar."
    choices:
      - label: Smash the vent, and breathe
        effects: [gain-breath, noise]
        outcome: The grille goes on the second blow. The air outside tastes of this year.
      - label: Hold your breath, to please it
        effects: [calms, lose-breath]
        outcome: You leave it the air. You hear it being used, gratefully, a little at a time.
    ignored: The air goes thick for a moment, and is then handed back.

  - id: wrapped-present
    text: A parcel slides out from the skirting, playing a few notes. The label has somebody else's name.
    others: A small parcel has stopped at {who}'s feet.
    choices:
      - label: Tear it open, and keep it
        item: music-box
        effects: [angers]
        outcome: It is a music box. Behind you, someone who had been waiting to see a face has seen the wrong one.
      - label: Read out the address, loudly
        effects: [favourite-room, noise]
        outcome: It gives a room, and no town. The parcel is snatched back, and takes a yard of skirting with it.
    ignored: A parcel slides out from the skirting, waits to be signed for, and slides back.

  - id: shrine
    text: In a niche, someone has kept up a shrine. The photograph has faded to nothing. The incense is new.
    others: "{who} has found a shrine, and is deciding what kind of person to be."
    choices:
      - label: Steal the incense
        item: incense
        effects: [angers]
        outcome: You take the bundle. The photograph lies down on its face.
      - label: Bow, and let it rest elsewhere
        effects: [calms, withdraws]
        outcome: You lower your head. A hand rests on it briefly, in passing, on the way out.
    ignored: There is a small shrine in the wall. When you look again, it has been dusted.

  - id: hand-in-the-dark
    light: dark
    text: In the dark, a hand takes yours. It is trembling, and it knows all the places to hide.
    others: "{who} asks, very evenly, whether that is your hand."
    choices:
      - label: Hold your breath, and be shown
        effects: [hiding-places, lose-breath]
        outcome: It traces each one on your wrist. At the last, it presses hard. That one did not work.
      - label: Shake it off, and breathe
        effects: [gain-breath, angers]
        outcome: You get your hand back, and a lungful of air. It had not held one for a long time.
    ignored: A hand holds yours in the dark for a while, and finds that it was thinking of someone else.

  - id: underfoot
    light: dark
    text: Your foot finds a stack of china in the dark. Someone close by is trying very hard to sleep.
    others: Something chinks, and {who} stands on one leg.
    choices:
      - label: Snatch a cup, and let it crash
        effects: [gain-throw, noise]
        outcome: You save one cup, to throw. The rest take a surprisingly long time.
      - label: Hold your breath, and steady it
        effects: [calms, lose-breath]
        outcome: The stack leans, and thinks, and stands. Someone sighs, and turns over.
    ignored: A stack of china sways in the dark, and is steadied from the other side.

  - id: one-too-many
    company: together
    text: You count the people breathing in this room, and get one too many. It is hoping not to be noticed.
    others: "{who} is counting heads, and has started again."
    choices:
      - label: Point it out, and pin it there
        effects: [stays, angers]
        outcome: “There,” you say. It stops breathing, and stays exactly where it is, mortified.
      - label: Hold breath, so the sum is right
        effects: [calms, lose-breath]
        outcome: You leave yourself out, and the number comes right. It is glad to have been included.
    ignored: For a while there is one more person breathing than there is in the room. Nobody brings it up.

  - id: confidence
    company: alone
    text: Now that you are on your own, it would like a word. It is just outside, and wants to talk about home.
    choices:
      - label: Ask it in, and listen
        effects: [favourite-room, comes-in]
        outcome: It tells you about one room, in great detail, from a little under your ear.
      - label: Send it away, and breathe
        effects: [gain-breath, withdraws]
        outcome: “Not now,” you say. It has heard that before, and knows the way out.
    ignored: Someone outside the door draws breath to speak, and decides that it will keep.

  - id: place-laid
    bed: house
    text: A place is being laid for you, with the good silver. A chair draws back.
    others: Someone is laying a place for {who}.
    choices:
      - label: Steal a spoon to throw
        effects: [gain-throw, angers]
        outcome: It is heavy, and crested. The rest of the silver is counted, aloud, and put away.
      - label: Say grace, and let it clear away
        effects: [calms, withdraws]
        outcome: Several voices say amen. The plate is carried out, and you are thought well brought up.
    ignored: A place is laid for you, left for a decent interval, and cleared.

  - id: big-breath
    bed: ward
    text: A metal disc is pressed between your shoulders. “Big breath,” says someone who has a round to finish.
    others: "{who} has straightened up, like someone being examined."
    choices:
      - label: Breathe deep, and let it move on
        effects: [gain-breath, withdraws]
        outcome: Your chest has not felt so clear in years. “Not long now,” it says, and goes to the next bed.
      - label: Cough rudely, to keep it here
        effects: [stays, angers]
        outcome: A pen is uncapped. You are to be kept under observation.
    ignored: Someone listens to your back, and writes down more than you would like.

  - id: tickets-please
    bed: harbour
    text: “Tickets,” says someone at your shoulder. A clipper opens and shuts. Its bag is full of change.
    others: "{who} is patting their pockets for a ticket."
    choices:
      - label: Pay the fare from your pocket
        effects: [calms, lose-throw]
        outcome: The coin is taken, and a stub put in its place. It is a single.
      - label: Rob the bag for coins to throw
        effects: [gain-throw, angers]
        outcome: You get a handful of old pennies. Your description is taken down.
    ignored: Someone asks for tickets, waits, and says that it will catch you on the way back.

  - id: lights-out
    bed: cave
    text: “And now,” says someone, “we show you real darkness.” A hand is held out for your torch.
    others: "{who} is holding their torch behind their back."
    choices:
      - label: Hand it over, and let it near
        effects: [calms, comes-in]
        outcome: It is the best dark that you have ever seen. The torch is put back in your hand, from very close.
      - label: Shout that you have seen enough
        effects: [withdraws, noise]
        outcome: The hill says it back to you four times. Someone moves on, with the rest of the party.
    ignored: Everything goes black for a count of ten. There is a small, polite round of applause.

  - id: coming-through
    bed: cave
    text: Someone is coming the other way, and the passage is one person wide. It has stopped to see who gives way.
    others: "{who} has flattened themselves against the rock."
    choices:
      - label: Hold breath, and let it by
        effects: [calms, lose-breath]
        outcome: It goes past sideways, button by button. It says that it is sorry, and that it is nearly out.
      - label: Stand firm, and keep it here
        effects: [stays, angers]
        outcome: It stands firm too. It has been in this queue a good deal longer than you.
    ignored: Someone squeezes past you in the passage, with room to spare.

  - id: old-man
    bed: cave
    text: Tapping, inside the rock. The miners knew the code, and it is spelling out where there is room for a man.
    others: "{who} has put an ear to the rock."
    choices:
      - label: Hold breath, and follow it
        effects: [hiding-places, lose-breath]
        outcome: It gives you every hole on the level. It signs off with a number, which is how many are still in them.
      - label: Knock off a stone to throw
        effects: [gain-throw, angers]
        outcome: It comes away in your hand. That took nine thousand years, and somebody had been watching it.
    ignored: There is a tapping in the rock. It stops for what would be a dinner break.

  - id: accession
    bed: museum
    text: A label is being tied to your wrist. A pen hovers. It wants to know where to put you.
    others: "{who} has been given a label."
    choices:
      - label: Ask to go with it, and let it near
        effects: [favourite-room, comes-in]
        outcome: It writes down a room, the one with its best things. You are described as Incomplete.
      - label: Snap the string, to throw it
        effects: [gain-throw, angers]
        outcome: The label has a good brass eyelet. Somewhere a card is taken out of a drawer, and marked Difficult.
    ignored: A label is tied to your wrist, considered, and taken off again. They have one already.

  - id: open-case
    bed: museum
    text: A case swings open on a dish of temple incense. Someone is standing by, to see if you are that sort.
    others: A case has opened beside {who}, who is looking at the ceiling.
    choices:
      - label: Steal the incense
        item: incense
        effects: [angers]
        outcome: It is how everything else got here. That does not seem to be a defence.
      - label: Shut the case, and let it go
        effects: [calms, withdraws]
        outcome: Your fingermarks are rubbed off with a cuff. Shoes creak away to the next gallery.
    ignored: A case swings open, waits, and is locked again with a small, disappointed key.

  - id: worksheet
    bed: museum
    text: A clipboard nudges your hip. Someone small has lost the rest of the class, and is stuck on question six.
    others: "{who} is bending down to look at a clipboard."
    choices:
      - label: Call for its teacher, loudly
        effects: [withdraws, noise]
        outcome: A long way off, somebody claps twice. It runs, and is told not to.
      - label: Hold breath, and read its answers
        effects: [hiding-places, lose-breath]
        outcome: The question is Where Would You Hide? It has been very thorough, and gone on to the back.
    ignored: A clipboard is held up to you for a while. Then it copies from somebody else.

  - id: lift-wanted
    bed: motorway
    text: Someone is holding up a piece of cardboard, with where it wants to go. It has seen that you have a van.
    others: "{who} is trying not to catch somebody's eye."
    choices:
      - label: Read the card, and let it near
        effects: [favourite-room, comes-in]
        outcome: It is only a room, and in this building. It falls in beside you, and has no luggage.
      - label: Say you are full, and breathe
        effects: [gain-breath, angers]
        outcome: You let out the breath that you lied with. It can see the van from here, and count seats.
    ignored: A piece of cardboard is held up as you pass, and lowered again.

  - id: table-cleared
    bed: motorway
    text: A tray is put down by you, with a tea and a heap of little salts. Someone has nobody to sit with.
    others: Someone has brought a tray over to {who}.
    choices:
      - label: Pocket the salt
        item: salt
        effects: [angers, noise]
        outcome: You take all forty, and the tray goes over. It had been going to offer.
      - label: Sit down, and let it join you
        effects: [calms, comes-in]
        outcome: It tells you which way it came, and which way it should have come. It takes some time.
    ignored: A tray is put down near you. After a while it is taken to the rack, as requested.

  - id: nearly-there
    bed: motorway
    text: Something is kicking the back of your legs, steadily. It would like to know if you are nearly there yet.
    others: "{who}'s knees keep giving, in time."
    choices:
      - label: Give it a sweet from your pocket
        effects: [calms, lose-throw]
        outcome: The wrapper takes about a mile. Then a head comes to rest against your arm.
      - label: Say you will turn this van round
        effects: [stays, angers]
        outcome: The kicking stops. It is going to sit exactly here, and not enjoy any of it.
    ignored: Something asks if you are nearly there yet, and is told by someone else to look out of the window.

  # The rest each offer a test.

  - id: split-sack
    text: A bag of flour splits on a shelf. Steps are coming along the wall, and would rather not be noticed.
    others: Flour is running off a shelf beside {who}.
    choices:
      - label: Kick the flour across its path
        test: flour
        outcome: Bare feet print themselves through the white, heel and toe, and stop just short of yours.
        habits:
          goes-round: The steps reach the edge of the flour, and go the whole way round it, keeping to the wall.
          no-prints: The steps go straight through the flour. You hear every one. It lies as smooth as it fell.
      - label: Hold your breath, and let it by
        effects: [calms, lose-breath]
        outcome: You study the ceiling until it has gone past. It appreciates the tact.
    ignored: A bag of flour empties itself into a neat cone. Some steps wait until it has finished.

  - id: plaster-dust
    text: Plaster sifts from the ceiling, fine as flour. A lump hangs by a hair. Something is about to cross.
    others: Plaster is settling in {who}'s hair.
    choices:
      - label: Knock a lump down, to throw
        effects: [gain-throw, noise]
        outcome: You get your lump, and a yard of ceiling with it.
      - label: Spread the dust in its way
        test: flour
        outcome: Prints cross the dust at an easy pace. They are the prints of someone who lives here.
        habits:
          goes-round: A board creaks to the left of the dust, and another beyond it. It has gone round.
          no-prints: The boards bend under the dust, one by one, right across. Not a grain is marked.
    ignored: Plaster sifts down for a while, as it does under someone pacing.

  - id: talcum
    bed: ward
    text: A tin of talcum rolls up, shedding powder like flour. Slippers are on their way to fetch it.
    others: A tin has rolled up to {who}, and is waiting.
    choices:
      - label: Empty it across the floor
        test: flour
        outcome: Two slippers shuffle through the powder, and leave a pair of long, tired tracks.
        habits:
          goes-round: The slippers stop at the powder, tut, and take the long way round.
          no-prints: The slippers shuffle through the powder from end to end, and leave no track at all.
      - label: Roll it away, for it to chase
        effects: [calms, withdraws]
        outcome: The slippers turn and go after it. It is the most exercise they have had all year.
    ignored: A tin of talcum rolls past, and is picked up behind you.

  - id: last-match
    text: A candle stub stands in a heavy saucer, with one match beside it. Neither was there just now.
    others: "{who} is looking at a candle that none of you brought."
    choices:
      - label: Light the candle
        test: candle
        outcome: The flame bows to someone going by, and stands up again.
        habits:
          snuffs-candle: It has barely caught when a finger and thumb close on the wick.
          sits-with-candle: Knees crack. Someone gets down on the floor by the flame, and holds out their hands.
      - label: Smash the saucer, to throw
        effects: [gain-throw, noise]
        outcome: It breaks loudly into three. You keep the piece that fits your hand.
    ignored: A match strikes itself beside a candle stub, and is allowed to burn down unused.

  - id: birthday
    text: There is a slice of cake, grey with age, with one candle in it. Someone is waiting for a present.
    others: "{who} has been handed what used to be cake."
    choices:
      - label: Give it something from a pocket
        effects: [calms, lose-throw]
        outcome: It is only a spare battery. It is turned over and over, and taken somewhere safe.
      - label: Light the candle for it
        test: candle
        outcome: The candle burns on. Whoever it is has run out of things to wish for.
        habits:
          snuffs-candle: There is a pause, about the length of a wish, and the flame is pinched out.
          sits-with-candle: A chair is drawn up. It watches the little flame, and wants it to last.
    ignored: A slice of old cake is held out to you, and in the end is put back for next year.

  - id: night-light
    light: dark
    text: Your hand finds a night light, and a lighter. In the dark, someone is whispering good places to hide.
    others: You hear {who} trying a lighter.
    choices:
      - label: Light the candle
        test: candle
        outcome: The whispering stops. The flame shows you nobody, and burns steadily on.
        habits:
          snuffs-candle: You have light for one second. It is put out like something indecent.
          sits-with-candle: The whispering creeps up to the flame, sits down, and becomes ordinary breathing.
      - label: Hold your breath, and listen
        effects: [hiding-places, lose-breath]
        outcome: It goes through them all, like a prayer. You have them by heart before you need air.
    ignored: Someone whispers in the dark, and stops when they notice you listening.

  - id: visitors-book
    text: A visitors' book falls open at a clean page. The pencil is on a chain, with a brass weight at the end.
    others: A book has fallen open in front of {who}.
    choices:
      - label: Ask it to sign the book
        test: book
        outcome: The page stays clean. It does not consider itself a visitor.
        habits:
          writes-in-book: The pencil rises to the end of its chain, and writes. Under Length of stay, it goes off the page.
          throws-book: The book shuts, and crosses the room at the height of your head.
      - label: Wrench off the weight, to throw
        effects: [gain-throw, noise]
        outcome: The chain holds. The shelf does not. You have the weight, at any rate.
    ignored: A visitors' book falls open. The last entry is tonight's, and is not quite dry.

  - id: your-notebook
    text: Your notebook is being eased out of your pocket, by someone shy who has done this before.
    others: "{who}'s notebook is climbing out of their pocket."
    choices:
      - label: Hold your breath, and humour it
        effects: [calms, lose-breath]
        outcome: It reads what you have put about it, and tucks the book back. It had expected worse.
      - label: Offer it the book, and a pencil
        test: book
        outcome: It lets go at once. The book lies open on your hand, and nothing is added.
        habits:
          writes-in-book: The pencil moves, with your hand still round it. It is correcting your notes.
          throws-book: The book is plucked from your hand, and hits the far wall like a shot bird.
    ignored: Your notebook is taken out and put back, in the wrong pocket.

  - id: ships-log
    bed: harbour
    text: A logbook lies open, with tonight's crossing left blank. Someone is impatient to be cast off.
    others: "{who} is reading a logbook, with someone at their shoulder."
    choices:
      - label: Hand it the book to fill in
        test: book
        outcome: The entry stays blank. The paperwork was always someone else's job.
        habits:
          writes-in-book: The pen writes the time, the wind and the number aboard. It has counted you.
          throws-book: The logbook is flung the length of the room. There was nothing wrong with the crossing.
      - label: Call “all clear”, and let it go
        effects: [calms, withdraws]
        outcome: Boots go away at a seaman's roll. The floor seems to move off a little with them.
    ignored: A logbook lies open. The word Delayed is already there, under a column of ditto marks.

  - id: dropped-doll
    text: A doll lies face down on the floor, with one china arm loose. Someone is looking for it.
    others: There is a doll at {who}'s feet. It was not there before.
    choices:
      - label: Sit the doll up for it to find
        test: doll
        outcome: The search goes right past the doll. It must be some other child that is missing.
        habits:
          takes-doll: The doll is lifted under the arms, and carried off. You listen to where it is put to bed.
          turns-doll: The doll is turned round to face the wall. It knows what it did.
      - label: Crack the arm off, to throw
        effects: [gain-throw, noise]
        outcome: It comes away with a report like a cap gun. The fingers close on yours, but that is the spring.
    ignored: A doll lies on the floor. Someone goes by, calling a name under their breath.

  - id: rag-doll
    text: A rag doll is wedged behind a pipe, where it was hidden from someone. That someone is getting close.
    others: "{who} has found a rag doll, and is standing in front of it."
    choices:
      - label: Lure it off with a pocket gift
        effects: [calms, lose-throw]
        outcome: You set down your spare keyring. It is pleased, and forgets what it came for.
      - label: Bring the doll out, and show it
        test: doll
        outcome: It steps round you both. The doll was hidden all these years from nothing.
        habits:
          takes-doll: The doll is drawn out of your hands, quite gently. You hear which door closes on it.
          turns-doll: The doll twists in your grip until its button eyes are to the wall.
    ignored: A rag doll behind a pipe is pushed a little further in.

  - id: pram
    bed: house
    text: A toy pram rolls in and stops against your shin. The doll inside is supposed to be asleep.
    others: A toy pram has come to rest against {who}.
    choices:
      - label: Wake the doll, and hold it out
        test: doll
        outcome: Nobody takes it. It was only ever the pram that they liked.
        habits:
          takes-doll: It is taken from you, and shushed all the way to its own room. You note which.
          turns-doll: It is put back in the pram, and rolled over to face the wall.
      - label: Hold your breath, and rock it
        effects: [calms, lose-breath]
        outcome: You rock it until your ears ring. Someone mouths a thank you.
    ignored: A toy pram rolls up to you, and is wheeled away by someone who does not trust you with it.

  - id: surveyors-level
    text: A surveyor's tripod leans in the corner, with a lead plumb bob. Its owner left in a hurry.
    others: "{who} has found a tripod, with a coat still hanging on it."
    choices:
      - label: Stand the tripod in its way
        test: tripod
        outcome: The plumb line swings as something goes by. It has been surveyed before.
        habits:
          topples-tripod: One leg is drawn slowly out from under it. It goes down like a shot horse.
          stares-at-tripod: The eyepiece mists. Something has stopped at the other end, and is looking back up it.
      - label: Yank the bob off, to throw
        effects: [gain-throw, noise]
        outcome: You get the bob. The tripod slides down the wall, hitting everything on the way.
    ignored: A plumb line in the corner hangs at a slant for a moment, pointing at you.

  - id: last-crew
    text: The last crew's camera is still here, on its tripod. Its tape shows where each of them hid.
    others: A red light has come on, on a tripod next to {who}.
    choices:
      - label: Play the tape, screams and all
        effects: [hiding-places, noise]
        outcome: You see every place that they tried. The sound is very good.
      - label: Turn the tripod on the ghost
        test: tripod
        outcome: It walks past the tripod without slowing. It has been on television before.
        habits:
          topples-tripod: The tripod tips, hangs, and is helped the rest of the way.
          stares-at-tripod: The steps come up to the lens and stop. The focus hunts, and hunts, and finds something.
    ignored: An old camera on a tripod runs for a few seconds, and has got what it needs.

  - id: service-bell
    text: A bell on a wire hangs slack by the door. Someone is coming who hates to be rung for.
    others: A wire is tightening along the wall above {who}.
    choices:
      - label: String the bell across the door
        test: bell
        outcome: The bell rings once as it comes in. “Yes?” says the silence.
        habits:
          never-rings: It comes in through the wire like good staff. The bell does not so much as shiver.
          rings-twice: The bell rings, and so does another, in a room that the wire does not go to.
      - label: Hold breath, and muffle it
        effects: [calms, lose-breath]
        outcome: You keep your fist round the clapper until you see stars. It is good not to be wanted.
    ignored: A bell wire tightens along the wall, and is let go just short of ringing.

  - id: cats-collar
    text: A cat's collar lies on the floor, bell and all, still buckled. Something is calling it in for the night.
    others: "{who} has picked up something that jingles."
    choices:
      - label: Roll it away, for it to follow
        effects: [calms, withdraws]
        outcome: It jingles off round the corner. “There you are,” says someone, and goes after it.
      - label: Hang the bell in its path
        test: bell
        outcome: The bell rings once, at the height of a shin. The calling stops.
        habits:
          never-rings: The calling passes through the place where the bell hangs, and the bell says nothing.
          rings-twice: The bell rings here, and at the same moment a long way off, where the cat would be.
    ignored: Someone calls a cat in for the night, without much hope.

  - id: trip-line
    company: together
    text: A fishing line with a bell on it is caught round your ankle. The far end runs out of the room.
    others: "{who} has a line round one ankle, and something is taking up the slack."
    choices:
      - label: Pull the bell line taut
        test: bell
        outcome: Something walks into the line. The bell rings once, and everyone looks at you.
        habits:
          never-rings: Something crosses the line. You feel it in your ankle, and the bell stays dumb.
          rings-twice: The bell rings at your foot, and in another room. You all heard both.
      - label: Stamp it off, and keep the lead
        effects: [gain-throw, noise]
        outcome: It takes three stamps. The sinker is a good weight to throw.
    ignored: A line tightens round your ankle, tries your weight, and throws you back.

  - id: loose-switch
    light: lit
    text: The bulb dips. The switch has slipped halfway, and its china cover is hanging off. Someone reaches past you.
    others: The bulb over {who} has started to buzz.
    choices:
      - label: Leave the switch to it
        test: switch
        outcome: It was reaching for the wall, to steady itself. The switch stays as it was.
        habits:
          light-off: Click. That is better, it feels. You stand in the dark together.
          light-on: Click. The bulb comes up full, and it has a good look at you.
      - label: Smash off the cover, to throw
        effects: [gain-throw, noise]
        outcome: It comes away with a bang and a blue spark. It is still warm in your pocket.
    ignored: The bulb dips and recovers, like someone nodding off.

  - id: pull-cord
    light: lit
    text: The light is failing, and its pull cord has begun to swing. Someone nervous is standing under it.
    others: A light cord is swinging next to {who}'s ear.
    choices:
      - label: Hold breath, and still the cord
        effects: [calms, lose-breath]
        outcome: You hold it until it stops wanting to move. So does whoever had the other end.
      - label: Dare it to pull the light switch
        test: switch
        outcome: The cord swings itself to a stop. Light or dark, it is all one to this ghost.
        habits:
          light-off: The cord goes taut, and the light goes out. You hear the cord let go.
          light-on: The cord goes taut, and the light comes on harder than it was ever wired to.
    ignored: A light cord swings for a while, at about the pace of a pulse.

  - id: lost-in-here
    text: Someone is feeling their way along the wall, and has been for years. They stop when you move.
    others: "{who} is watching a spot on the wall, and the spot is moving."
    choices:
      - label: Call “this way”, and walk off
        test: call
        outcome: You call, and cross the room. It keeps to its wall. It has been told that before.
        habits:
          follows: You call, and cross the room. It lets go of the wall, and comes, and stops when you stop.
      - label: Show it out, and breathe again
        effects: [gain-breath, withdraws]
        outcome: You hold the door. It goes through sideways, and the room has air in it again.
    ignored: Hands go by along the wall, and over you, and on along the wall.

  - id: anybody-there
    text: “Is anybody there?” asks someone, frightened, quite close. They hope that the answer is no.
    others: Someone has asked {who} whether anybody is there.
    choices:
      - label: Hold your breath, and be nobody
        effects: [calms, lose-breath]
        outcome: You are nobody for as long as you can manage. “Only the pipes,” it tells itself.
      - label: Call out, and back away
        test: call
        outcome: “Over here,” you say, retreating. It stays where it is. You are just what it was afraid of.
        habits:
          follows: “Over here,” you say, retreating. It comes after your voice, step for step.
    ignored: Someone asks whether anybody is there, and waits, just as you do.

  - id: lost-property
    text: A drawer slides out. It is full of spectacles, and something is trying them on, pair by pair.
    others: "{who} is watching a pair of spectacles hang in the air."
    choices:
      - label: Hand it a pair, and let it go
        effects: [calms, withdraws]
        outcome: The lenses turn to you, and take a long look. Then they go off to see the rest.
      - label: Shut the drawer on it
        effects: [stays, angers]
        outcome: The drawer stops two fingers short of closed. It is not going anywhere now.
    ignored: A drawer opens, is rummaged, and closes on something that clicks.

  - id: roll-call
    text: A register is being taken. After each name there is a pause, and a tick. Yours is next.
    others: "{who} has gone very upright, like someone about to be called on."
    choices:
      - label: Answer “present”, loudly
        effects: [stays, noise]
        outcome: A tick. Then a long silence, while it looks at who has been late all these years.
      - label: Hold breath, and be absent
        effects: [calms, lose-breath]
        outcome: It calls you twice more, sighs, and rules a line through something.
    ignored: A register is read to the end. One name gets no answer, and a tick.

  - id: tape-measure
    text: A tape measure runs itself from your heel to your crown, and waits for you to stand straight.
    others: "Something is measuring {who}."
    choices:
      - label: Stand straight, and let it near
        effects: [calms, comes-in]
        outcome: It takes your shoulders too, and allows an inch. It does not say what for.
      - label: Snatch the tape, to throw
        effects: [gain-throw, angers]
        outcome: It holds its end for a moment. It had only the width to do.
    ignored: A tape measure snaps back into its case, satisfied.

  - id: spare-key
    text: A key turns in a lock that you cannot see, and is left in it. Someone is going home.
    others: "{who} has heard a key turn, a long way into the building."
    choices:
      - label: Listen for where, and let it go
        effects: [favourite-room, withdraws]
        outcome: You count its steps, and the doors. At the last one it wipes its feet.
      - label: Shout after it
        effects: [stays, noise]
        outcome: The steps stop. They come back a good deal faster than they went.
    ignored: A key turns somewhere, and turns back.

  - id: dust-sheet
    text: The dust sheet on a chair has knees. It did not when you came in.
    others: "There is someone under a dust sheet, next to {who}."
    choices:
      - label: Tuck it in, and let it settle
        effects: [calms, comes-in]
        outcome: It lets you do the corners. When you have finished, the chair is empty and the room is not.
      - label: Whip the sheet off
        effects: [angers, withdraws]
        outcome: Only the chair, and something leaving in a hurry with nothing on.
    ignored: A dust sheet sinks slowly on to an empty chair.

  - id: small-print
    text: Words are coming up in the dust, very small. They are a list of rooms, and most have been crossed off.
    others: "{who} is bent over the dust, reading."
    choices:
      - label: Hold breath, and read the list
        effects: [hiding-places, lose-breath]
        outcome: It is everywhere that it has ever looked. Beside some it has put how long they took.
      - label: Wipe it out with your sleeve
        effects: [stays, angers]
        outcome: It begins again at the top, pressing harder.
    ignored: Some writing comes up in the dust, and a draught edits it.

  - id: telephone
    text: A telephone is ringing inside the wall. There is a hole, about the size of an ear.
    others: "The wall beside {who} is ringing."
    choices:
      - label: Put your ear there, and ask where
        effects: [favourite-room, comes-in]
        outcome: It tells you which room it is ringing from. Then it says, behind you, that it has stepped out.
      - label: Kick the wall until it stops
        effects: [withdraws, noise]
        outcome: It rings off. Three rooms away, it tries another number.
    ignored: A telephone rings in the wall, until somebody else picks it up.

  - id: chess-move
    text: A chess game has been left on a crate. Black moves a pawn, and the clock on your side starts.
    others: "It is {who}'s move."
    choices:
      - label: Play to win, and keep it here
        effects: [stays, angers]
        outcome: You take its queen. It sits on over the board, and you can hear it thinking about your hands.
      - label: Resign, and let it leave happy
        effects: [calms, withdraws]
        outcome: You lay your king down. It is carried off to be shown to the others.
    ignored: The flag falls on a chess clock. One of your pieces is taken away.

  - id: collection-plate
    text: A plate is being passed along a row of nobody. It reaches you, and stays.
    others: "A collection plate has stopped in front of {who}."
    choices:
      - label: Put something in
        effects: [calms, lose-throw]
        outcome: The plate dips, as if you had given far more than that. It moves on.
      - label: Take a coin out, to throw
        effects: [gain-throw, angers]
        outcome: It is one of a pair. You can see the marks where they lay.
    ignored: A plate goes by at waist height, and rattles at you.

  - id: second-shadow
    text: You have two shadows, and one of them is edging towards the door.
    others: "{who} has a shadow too many."
    choices:
      - label: Stamp on it, to keep it here
        effects: [stays, noise]
        outcome: It stretches a long way, and snaps back. It lies there, keeping its distance from the other.
      - label: Let it go, and see where
        effects: [favourite-room, withdraws]
        outcome: It slides off under the doors, and you watch which. You hope that it was the spare.
    ignored: A shadow leaves the room, without whoever it belongs to.

  - id: stopped-clock
    text: Someone is winding a clock that has no hands. They are asking, without words, what time it is.
    others: "Something wants {who} to tell it the time."
    choices:
      - label: Tell it gently that it is late
        effects: [calms, withdraws]
        outcome: The key stops. Slippers cross the floor, and go up stairs that are not there.
      - label: Tell it what year it is
        effects: [stays, angers]
        outcome: The winding goes on until the spring breaks. It wants to hear that again.
    ignored: A clock is wound, and strikes a number that you lose count of.

  - id: parcel
    text: A parcel slides out from under the furniture, tied with hair. It smells of churches, and is for somebody else.
    others: "A parcel has arrived at {who}'s feet."
    choices:
      - label: Tear it open
        item: incense
        effects: [angers]
        outcome: Incense, and a card of condolence with the name left blank. Something had been waiting in for that.
      - label: Push it back, and invite it in
        effects: [calms, comes-in]
        outcome: It is drawn back under, with care. Then whoever signed for it climbs out.
    ignored: A parcel slides out, waits, and is returned to sender.
