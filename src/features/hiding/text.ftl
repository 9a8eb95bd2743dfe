label-hold-breath = Hold breath ×{ $left }
label-peek = Peek
label-throw = Throw ×{ $left }

hiding-before = -# Find cover now. When it comes in, listen to how it searches.
hiding-leaving = *It is still in the room.*
senses-far =
    .a = A door, a long way off.
    .b = The whole place is holding still, the same as you.
    .c = Somewhere else, a floor takes its weight.
    .d = You can hear your own watch.
    .e = Something is being thorough, a long way from here.
    .f = Your knee clicks. It is too far off to have heard.
    .g = A long way away, it has started on the wrong room.
    .h = You swallow, in instalments.
    .i = It is somebody else's turn, for now.
    .j = There is a gap in the noises, moving about.
    .k = You have time to notice how badly you are sitting.
senses-coming =
    .a = The dust on the floor has begun to drift one way.
    .b = A draught, from a door that you left shut.
    .c = It is trying the rooms in order.
    .d = The pipes tick, nearer each time.
    .e = It has finished with one room, and shut the door after it.
    .f = The steps have stopped wandering.
    .g = Something brushes a wall, two rooms off, and then one and a half.
    .h = It has remembered where it has not looked.
    .i = The floor passes the news along.
    .j = You can tell which doors it is using. You used them.
    .k = It is not hurrying. It knows how far it is.
senses-near =
    .a = Your breath shows.
    .b = The line of light under the door has a gap in it.
    .c = Something is leaning on the other side of the wall.
    .d = The handle dips, and thinks about it.
    .e = It is next door, and has gone quiet to think.
    .f = A board dips, and you feel your end of it rise.
    .g = Something is feeling along the wall for the door.
    .h = You can smell old cloth.
    .i = The gap under the door has stopped letting in air.
    .j = It is close enough to be hearing this.
    .k = One more door. You shut it yourself, and you wish that you had done it better.
senses-van =
    .a = A window goes dark, and the one beside it.
    .b = The radio has picked up somebody walking.
    .c = Something passes behind the glass, taller than the door.
    .d = Every curtain on this side moves at once.
    .e = The van's locks click, and click again, as if being counted.
senses-listening =
    .a = It stops dead in the middle of the room, and listens.
    .b = Not a sound. It has tilted its head, and you can hear your own lungs.
    .c = It hushes the clock with one finger, the better to hear.
    .d = It lays its ear to the wall, a yard from you, and waits.
    .e = It breathes when you breathe. Then it leaves one out.
    .f = It has stopped moving altogether, so as to hear what has not.
    .g = It stands with its head bowed, sorting the small sounds. It is nearly down to yours.
    .h = It says “shh”, very gently, and listens.
senses-rummaging =
    .a = It is opening things, one after another, and working your way.
    .b = Drawers hit the floor. It has its head in everything, and you are next.
    .c = Hands pat along the wall, loudly, missing nothing.
    .d = It is dragging the furniture out, piece by piece. It could not hear a scream.
    .e = It looks under something. It looks behind something. Nearer.
    .f = It is tipping things out, and making far too much noise to hear you. It does not need to.
    .g = Lids, doors, lids. It is leaving nothing shut.
    .h = It has begun at the far wall, and is pulling everything away from it.
senses-passing =
    .a = It drifts through with its back to you, making for the door.
    .b = It stands in the doorway, looking out. Its mind is on another room.
    .c = It goes by without slowing, like someone late for something.
    .d = It has already turned to leave. It only needs a reason not to.
    .e = It crosses to the door, and pauses there with its face to the passage.
    .f = It trails by, looking at nothing. It is only on its way somewhere.
    .g = It has not so much as turned its head. Three more steps and it is out.
    .h = It is cutting through, with its eyes on the way out.
hiding-searching = 👁️ **It is in the room.** It decides { $when }.
hiding-lands = -# A throw would land in the { $room }{ $count ->
        [0] .
       *[other] , **with { $friends }**.
    }
hiding-holding = You hold your breath.
hiding-thrown = Something clatters, next door.
hiding-glimpse = 👀 **Seen:** { $seen }
hiding-given-away = { $by ->
    [bolt] It was between you and the door.
    [peek] It felt you looking.
    [noise] It heard you.
    [luck] You did everything right, and it looked anyway.
    [throw] { $manner ->
        [listening] It was listening, and heard where the throw came from.
       *[other] It was leaving, until the throw made it turn round.
        }
   *[other] { $manner ->
        [listening] It was listening, and it heard you breathe.
       *[other] Quiet was no use. It was looking in everything.
        }
    }
# The Journal's line says what was seen.
notice-peeked = -# Whose tell is that? The Journal keeps it.
notice-peeked-alone = -# Whose tell is that? Nobody else saw it.
notice-peeked-in-vain = 👀 You look, and it is just out of sight. You see its shadow stop.
proof-peek = a peek at its tell

evidence-peek = { $found ->
        [true] a peek: { $seen }
       *[false] a peek at nothing
    }
    .log = { $found ->
        [true] 👀 { $seen }
       *[false] 👀 Out of sight
    }
    .transcript = { $found ->
        [true] peeks: { $seen }
       *[false] peeks, and sees nothing
    }

hint-hold-breath = It is listening. **Hold breath ×{ $left }**.
hint-throw = It will find you. **Throw ×{ $left }** draws it off.
hint-bolt = It is busy, and will find you. Run now.

refusal-not-searched = Save it. It is not searching for you just now.
refusal-no-breath = You have no breath left to hold.
refusal-nothing-to-throw = Your pockets are empty.
deed-held-breath = stopped breathing in the { $room }
deed-threw = threw something out of the { $room }
deed-peeked = looked, in the { $room }

guide-hiding = Hiding
    .text =
        Above Novice, it searches the room where you hide, and you have eight seconds to read how.

        {""}**It listens:** Hold breath. You have three, and get one back after each stalk.
        {""}**It rummages:** Throw something next door, twice a hunt, or run while it is busy.
        {""}**It is passing through:** do nothing.

        {""}**Peek** shows its tell one time in two, which parts it from its twin. It is safest when its back is turned, and never safe. A throw answers for everyone in the room, and sends it to whoever is next door.
