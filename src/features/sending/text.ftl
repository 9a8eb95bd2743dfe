item-keepsake = Keepsake
    .emoji = 🕯️
    .about = It was theirs. The sending needs it.
label-say = Say “{ $name }”
door-pull = this way
door-untried = worth a try

sending-sought = 🕯️ **The sending.** The crew says { $name }. Now find the { $keepsake }.
sending-carried = 🕯️ **The sending.** The crew says { $name }. { $carrier } has the { $keepsake }.
sending-said = 🕯️ Said **{ $said } of { $sayings }** times.
sending-again = Again { $when }.
sending-odds = - **Say the name to its face:** { $chance }% to hold it off

hint-fetch-keepsake = The { $keepsake } is calling. Go to the **{ $door }**.
    .why = To test the name, carry its keepsake to its favourite room.
hint-seek-keepsake = Find its keepsake: the { $keepsake }. You will feel it from next door. Try the **{ $door }**, or ask the witness.
hint-seek-favourite = Carry the { $keepsake } to its favourite room. It will pull from next door. Try the **{ $door }**.
hint-search-here = The { $keepsake } is in this room. Use **Look at…** to search.
hint-make-room = The { $keepsake } is in this room. Use your **Bag** to drop something, then **Look at…** to take it.
hint-carry-keepsake = The { $keepsake } pulls towards the **{ $door }**.
    .why = It wants to go to the room that the ghost likes best.
hint-say-it = This is its room. **Say its name**, and it will come.
    .why = Say it twice more during the stalk to finish.
hint-escort = { $carrier } has the keepsake. Find a hiding place, or be ready to draw it off.
    .why = In the last stalk it follows the latest noise. Running elsewhere buys time.
hint-say-or-run = Say its name to its face, or run.
hint-say-again = Say its name again. It will hear where you are, hidden or not.
hint-wait-to-say = Stay alive until you can say it again.
hint-back-to-lair = Its room is through the **{ $door }**. The name must be said there.

refusal-not-named = Name the ghost in the Journal first.
refusal-no-keepsake = Only whoever holds the keepsake can say the name.
refusal-wrong-room = The name must be said in its favourite room.
refusal-not-listening-yet = Wait for it to come. It has to hear you.
deed-named = said a name aloud in the { $room }
