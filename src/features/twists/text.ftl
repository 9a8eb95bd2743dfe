# `.about` tells a twist in a line, and `.rules` in full. The other attributes are its line on the panel.
twist-blackout = Blackout
    .emoji = 🔦
    .about = No hiding place can be found in the dark. There is a fuse box, and every stalk trips it.
    .rules = While the power is off, nobody can find a hiding place, it searches harder, and the Light switch does nothing. Keeping still is your only cover, and works best if you were crouching. Throw the fuse, and the lights last until the end of the next stalk.
    .off = -# 🔦 No light, no cover. Fuse box: { bearing }.
    .on = -# 💡 The lights will last one stalk.
twist-storm = Storm
    .emoji = ⛈️
    .about = You will hear almost nothing. Nor will it, while the thunder lasts: time your noise.
    .rules = Thunder rolls for twelve seconds in every twenty. Under it, nobody hears you run, and a question or a flash angers it half as much. In the lulls it takes far more offence than usual. The wind drowns every sound beyond your room, unless you stand still.
    .thunder = ⚡ **Thunder covers you.** It ends { $when }.
    .lull = -# 🌧️ A lull: it is listening. Thunder { $when }.
twist-flood = Flood
    .emoji = 🌊
    .about = One wing is under water, and it is rising. Wading is loud, for you and for the ghost.
    .rules = Every step into a flooded room is as loud as running, whatever your stance, and Kit cannot be set there. But while the ghost is in the water, you can hear exactly where. The water takes another room every two minutes.
    .water = { $here ->
        [true] -# 🌊 You are knee-deep. Kit would float away.
       *[false] { $count ->
            [0] -# 🌊 Somewhere, water is rising.
           *[other] -# 🌊 Under water, and loud: { $rooms }.
            }
        }
    .wading = { $doors ->
        [0] -# 🌊 The water parts round something, **in this room**.
       *[other] -# 🌊 Something is wading: { bearing }.
        }
twist-dog = Watchdog
    .emoji = 🐕
    .about = The caretaker's dog leads you to it. In a stalk he barks, so be somewhere he is not.
    .rules = At heel, Bosun growls at the door that leads to it. At a warning he will not budge, and then he barks: it goes to him first, and finds whoever is with him. Tell him to **Stay** and he is a decoy, but he howls, and that angers it. It never harms him.
    .heel = { $doors ->
        [0] -# 🐕 Bosun growls at nothing, **in this room**.
       *[other] -# 🐕 Bosun growls towards the **{ $door }**.
        }
    .sending = -# 🐕 Leave Bosun outside before you say its name.
    .left = -# 🐕 Bosun waits: { bearing }. He howls { $when }.
    .away = -# 🐕 Bosun has company: { bearing }.
    .beside = 🐕 **Bosun will give this room away.** Run.
    .barking = -# 🐕 His barking will draw it to the { $room }.
    .quiet = -# 🐕 Bosun has crept under something.
twist-dead-radio = Dead radio
    .emoji = 📻
    .about = Only two rooms have a signal. Elsewhere you are off the board, and cannot mark or name it.
    .rules = Marks and the name are called in to the van, so they need a signal: there is one in the van, and in two rooms. Anywhere else you must work it out in your head, nobody knows where you are, and no call reaches you or leaves the room.
    .signal = -# 📻 **A signal.** The Journal is open to you here.
    .none = -# 📻 No signal. Nearest: { bearing }.
twist-last-crew = The last crew
    .emoji = 🎒
    .about = They left in a hurry. The Kit lies where they dropped it, and each piece has one use left.
    .rules = The van has no Kit in it. All six pieces are indoors, and the last crew's plan shows where. Walk in, and a piece is yours. Each is good for one meeting, so work out which are worth the walk.
    .lying = -# 🎒 { $notes }
twist-follower = Close behind
    .emoji = 👣
    .about = You need not look for it. It follows you, and hates to catch up: keep one room ahead.
    .rules = It comes a room nearer every eight seconds. Share a room with it for twelve, and it is badly angered, and again for every twelve more. The Spirit Box often reaches from next door. Mind the dead ends.
    .coming = -# 👣 It is following you.
    .here = 👣 **It has caught up.** Be gone { $when }.
twist-light-sleeper = Light sleeper
    .emoji = 🌙
    .about = It talks in its sleep, and will bear a good deal. Name it before it wakes. It wakes badly.
    .rules = While it sleeps, it is slower to anger, and you can see how much it will still bear. Every question, test, noise and minute spends some. If it wakes before you have named it, it stalks as if three stalks had gone before.
    .asleep = -# 🌙 Its sleep { $bars }
    .named = -# 🌙 You named it in its sleep.
    .awake = -# 🌙 It is awake, and it knows who woke it.
twist-clockwork = Clockwork
    .emoji = 🕰️
    .about = It stalks when the clock strikes, and nothing else angers it. Be as loud as you like. Be quick.
    .rules = Questions, flashes, tests and noise cost nothing between stalks, so sprint, and force every lock. It comes when the clock says. Whatever calms it puts the hands back.
    .ticking = -# 🕰️ The clock strikes { $when }.
    .due = -# 🕰️ The clock has struck. It is waiting.

bearing = { $doors ->
    [0] **here**
    [1] **{ $room }**, next door
   *[other] **{ $room }**, by the { $door }
    }
contract-twist = { $emoji } **{ $twist }**{ $multiplier ->
    [1] {""}
   *[other] {" "}×{ $multiplier }
    }
contract-note = { $note }: { $room }
contract-recovered = { $emoji } You take the **{ $piece }**. { $scene }
contract-left =
    .flour = Somebody's knees have been in it.
    .candle = The wick is still warm.
    .book = The last entry stops halfway through a word.
    .doll = It had been tucked into a coat.
    .tripod = It was pointing at the door you came in by.
    .bell = Its thread has been bitten through.
points-contract = contract
report-twist = - **Twist:** { $twist }

label-contract = Contract
label-fuse = Throw the fuse
label-stay = Stay, Bosun
label-heel = Heel, Bosun
door-fuse-box = fuse box
door-flooded = flooded
door-signal = signal
door-dog = Bosun
trace-flood = Black water stands to the knee.
sound-splash = Splashing
sound-bark = Barking
notice-waded-in = 🌊 You wade in, and the whole building hears. Kit would float away here.
notice-lights-on = 💡 One after another, the lights come on.
notice-breathed-on = 👣 Cold breath on your neck. It did not want to catch up.
notice-dog-stays = 🐕 He sits, and watches you go.
notice-dog-heels = 🐕 He leans on your leg.
refusal-no-power = The switch clicks, and nothing happens. Throw the fuse first.
refusal-under-water = It would float away. Set it on a dry floor, or use a test that needs no kit.
refusal-no-signal = Only static. Find a room with a signal first.
refusal-kit-is-inside = There is no kit to pack. The last crew left it all indoors.
refusal-dog-will-not-stay = He will not be left in the van.

guide-contracts = Contracts
    .text =
        Above Novice, the host can take one of three **Contracts** in the lobby: a site and a twist. A win pays its multiplier. The Suspects are the same whichever is taken, and the offers stand until you have seen a hunt through. Ranks open more twists.
        { $rows }
        A ghost that takes a whole crew becomes the server's **Nemesis**. It waits as a contract, as a different kind each time, and the first crew to send it has its bounty.
    .row =
        { $title } · { $rank }
        -# { $about }
