item-keepsake = Keepsake
    .emoji = 🕯️
    .about = It was theirs. The sending needs it.
label-say = Say “{ $name }”
door-pull = this way
door-to-lair = the way back to its room
stopped-pull = -# The keepsake stops you, short of the { $goal }.
door-tried = no pull there

sending-sought = 🕯️ **The sending.** The crew says { $name }. Now find the { $keepsake }.
sending-carried = 🕯️ **The sending.** The crew says { $name }. { $carrier } has the { $keepsake }.
sending-said = 🕯️ Said **{ $said } of { $sayings }** times.
sending-again = Again { $when }.
sending-away = The rest must be said in its room.
sending-kept = 🕯️ It has heard its name **{ $said } of { $sayings }** times, and will not forget. Finish it in its room.
sending-odds = -# **Say it to its face:** { $chance }% to hold it off
sending-pull = 🕯️ Something draws you towards the { $room }.
sending-here-keepsake = 🕯️ The keepsake is somewhere in this room.
sending-here-favourite = 🕯️ The keepsake has gone quiet. This is its room.
sending-lapsed = 🕯️ **The name went unfinished**, so the count is back at zero. All three must fall in one stalk.

goal-find-keepsake = Find its keepsake: the { $keepsake }.
goal-carry-keepsake = Bring the { $keepsake } to its favourite room.
goal-say-it = Say its name three times, in one stalk.
goal-escort = Keep { $carrier } alive until it is done.
goal-finish = Finish its name before it gives up.

hint-fetch-keepsake = Fetch its keepsake, the { $keepsake }. { $far ->
        [true] **Move to…** the **{ $room }**.
       *[false] Go to the **{ $room }**.
    }
    .why = It must hear its name over something it loved.
hint-search-here = Its keepsake, the { $keepsake }, is in this room. **Look at…** things.
hint-make-room = Your bag is too full for the { $keepsake }. Drop something, under **More…**.
hint-take-keepsake = There it is. **Take: { $name }**.
hint-carry-keepsake = It pulls towards the ghost's room. { $far ->
        [true] **Move to…** the **{ $room }**.
       *[false] Go to the **{ $room }**.
    }
hint-say-it = This is its room. **Say “{ $name }”**, and it will come.
    .why = The third time sends it away.
hint-say-last = This is its room. **Say “{ $name }”** once more.
hint-escort = { $carrier } has the keepsake. Find somewhere to hide, or to draw it off.
    .why = In the last stalk it follows the latest noise.
hint-say-to-its-face = **Say “{ $name }”** to its face.
hint-say-again = **Say “{ $name }”** again.
    .why = It will hear where you are, hidden or not.
hint-wait-to-say = Wait until it stalks, and speak again.
    .why = Hide afterwards: speaking gives you away.
hint-back-to-lair = The name must be said in its room. **Run: { $room }**.

refusal-not-named = Name the ghost in the Journal first.
refusal-no-keepsake = Only whoever holds the keepsake can say the name.
refusal-wrong-room = The name must be said in its favourite room.
refusal-not-listening-yet = Wait for it to come. It has to hear you.
deed-named = said a name aloud in the { $room }
