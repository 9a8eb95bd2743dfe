label-kit = Kit
label-pack-kit = Carry two…

# `.set` is said as it is set, `.usual` when the ghost does what most do, and `.log` is that in the Journal's words.
test-flour = Flour
    .emoji = 🌾
    .set = You pour a line of flour across the door.
    .usual = Bare prints cross the flour, one after another, as most ghosts' would.
    .log = crossed, with prints
test-candle = Candle
    .emoji = 🕯️
    .set = You light the candle and stand it on the floor.
    .usual = The flame leans as something passes, and burns on.
    .log = left burning
test-book = Book
    .emoji = 📖
    .set = You leave the book open, with a pencil in the fold.
    .usual = One page lifts as it goes by, and lies down blank.
    .log = ignored
test-doll = Doll
    .emoji = 🧸
    .set = You sit the doll where it can see the room.
    .usual = It steps over the doll, and lets it lie.
    .log = left lying
test-tripod = Tripod
    .emoji = 🔭
    .set = You stand the tripod in the middle of the floor.
    .usual = The boards dip on one side of the tripod, and then the other. It passed by.
    .log = passed by
test-bell = Bell
    .emoji = 🔔
    .set = You hang the bell on a thread across the door.
    .usual = The bell rings once, as it would for anyone.
    .log = rung once
test-switch = Light switch
    .emoji = 💡
    .set = You balance the switch halfway, and the bulb begins to buzz.
    .usual = It crosses under the buzzing bulb, and leaves the switch alone.
    .log = left alone
test-call = Call out
    .emoji = 👣
    .set = “This way,” you tell the room. Now **walk next door**, and see if it follows.
    .usual = You wait, and listen. It has stayed where you called.
    .log = not followed

habit-goes-round = goes round flour
    .log = went round
    .seen = Steps come up to the flour, stop, and **go round it** by the wall.
habit-no-prints = leaves no prints
    .log = crossed, no prints
    .seen = It crosses the flour in front of you, and leaves **no prints** at all.
habit-snuffs-candle = snuffs a candle
    .log = snuffed
    .seen = Two wet fingers, from nowhere. It has **snuffed the candle**.
habit-sits-with-candle = sits with a candle
    .log = sat with it
    .seen = The floor creaks, low down. It **sits with the candle**, and grows calmer.
habit-writes-in-book = writes in a book
    .log = wrote in it
    .seen = The pencil stands up. It **writes in the book**, pressing very hard.
habit-throws-book = throws a book
    .log = thrown
    .seen = It **throws the book** at the wall, and the pencil after it.
habit-takes-doll = takes a doll
    .log = taken to its room
    .seen = It **takes the doll**. You hear where it is put to bed, and mark your map.
habit-turns-doll = turns a doll away
    .log = turned to the wall
    .seen = You blink, and it has **turned the doll to the wall**.
habit-topples-tripod = topples a tripod
    .log = knocked over
    .seen = One leg slides out, quite slowly. It has **knocked the tripod over**.
habit-stares-at-tripod = stares at a tripod
    .log = stood and stared
    .seen = The eyepiece mists, clears, mists. It **stands and stares** into the tripod.
habit-never-rings = slips past a bell
    .log = passed, never rung
    .seen = It comes through the door, thread and all, and **the bell never rings**.
habit-rings-twice = rings from two rooms
    .log = rung from two rooms
    .seen = The bell rings here, and **in another room at once**. You only brought one.
habit-light-off = turns lights off
    .log = turned off
    .seen = Click. It has **turned the light off**.
habit-light-on = turns lights on
    .log = turned on
    .seen = Click. It has **turned the light full on**, and the next one too.
habit-follows = follows a voice
    .log = followed
    .seen = You stop, and the steps behind you stop. **It has followed you.**

kit-set =
    .near = It is close, and will come soon.
    .far = It is not near. This will keep until it is.
    .too-soon = It will take no notice until it has said three words.
kit-met = { $emoji } { $here ->
        [true] { $what }
       *[false] { $room }: { $what }
    }
kit-logged = { $telling ->
        [true] **{ $test }, { $room }: { $what }**
       *[false] -# { $test }, { $room }: { $what }
    }
kit-waiting = -# { $test }: set in the { $room }
kit-button = { $test } ×{ $uses }
kit-odds = -# A habit shows two times in three. Seeing it is proof.{ $spares ->
    [true] {" "}The rest of the kit is where you started.
   *[false] {""}
    }
kit-goal = Set a test near it, at EMF 4 or more.
kit-too-soon = Its habits show once it has said three words.
kit-who-shows = -# **{ $test }:** { $habits }
kit-shown-by = { $habit }, by { $names }
kit-nobody = none of them cares
kit-packing = The crew carries two pieces. These tests part tonight's twins:
    .none = The van has no kit in it. These tests part tonight's twins:
kit-pair = **{ $names }:** { $tests }
kit-bare-handed = -# The Light switch and Call out need no kit, but anger it twice as much.{ $swaps ->
    [true] {" "}You can swap kit here at any time.
   *[false] {""}
    }
kit-parts = { $count ->
    [0] Parts no twins
   *[other] Parts { $pairs }
    }
kit-used-up = Used up
trace-test = A test is set here.

proof-test-flour = the Flour
proof-test-candle = the Candle
proof-test-book = the Book
proof-test-doll = the Doll
proof-test-tripod = the Tripod
proof-test-bell = the Bell
proof-test-switch = the Light switch
proof-test-call = being followed

evidence-kit = { $found ->
        [true] { $test }: **{ $what }**
       *[false] { $test }: { $what }
    }
    .log = { $found ->
        [true] { $emoji } { $test }: **{ $what }**
       *[false] { $emoji } { $test }: { $what }
    }
    .transcript = tests it with the { $test }: { $what }

hint-test = Two are left, and they are twins. Test a habit with your **Kit**.
    .why = Pick a test that only one of them would answer.
hint-follow-for-test = Track it to EMF 4, to test its habits.
hint-compare = You have seen a habit. See whose it is in the **Journal**.

refusal-kit-in-van = The rest of the kit is where you started. Swap it there.
refusal-test-in-van = It never comes to the van. Set that indoors.
refusal-test-spent = That test is used up. Each is good for two meetings.
refusal-test-is-set = That is already set here.
deed-tested = set a trap for it in the { $room }

guide-habits = Habits and kit
    .text =
        Every ghost has two habits, which show once it has said three words. Set a test near it, and it comes within 20 seconds. A habit shows two times in three: **seeing it is proof**, and not seeing it is only a hint. Each test is good for two meetings.

        { $rows }
    .row = { $emoji } **{ $test }:** mostly { $usual }. A ghost with the habit { $habits }.
