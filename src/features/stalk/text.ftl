sign-calm = -# { $sign }
sign-uneasy = -# { $sign }
sign-afraid = { $sign }
temper-uneasy = it is restless
temper-afraid = **it is angry**
news-taken = 💀 **{ $callSign } has been taken**, in the { $room }.
board-warning = ⚠️ **It is about to stalk.** The van is locked.
board-stalk = 🩸 **It is stalking.**

stalk-warning =
    ## ⚠️ It is coming
    It stalks { $when }.
stalk-stalking =
    ## 🩸 It is stalking
    It gives up { $when }.
stalk-found =
    ## 💀 It has found you
    Run, or be taken { $when }.
stalk-hidden = 🤫 You are hidden: **{ $place }**.
stalk-blown = 😨 **It knows** about the { $place }.
stalk-still = 🧍 You are keeping still.
stalk-odds = -# Safe if it comes in: { $odds }
stalk-hide-odds = { $chance ->
    [0] **{ $place }** 0%, as it knows it
   *[other] **{ $place }** { $chance }%
    }
stalk-still-odds = **keeping still** { $chance }%
stalk-door = -# **{ $room }:** { $notes }
stalk-escape-odds = { $chance }% to get away
door-heard = **you heard something there**
door-blocked = **it came in this way**

label-run = Run: { $room }
label-hide = Hide: { $place }
label-keep-still = Keep still
label-knock = Knock in…

goal-survive = Live through it.
hint-hide = **Hide: { $place }**, and make no noise.
    .why = A noise gives a hiding place away.
hint-keep-still = **Keep still**, and hope it passes.
hint-run = **Run: { $room }**, and hide there.
    .why = It will hear where you went.
hint-stay = Stay as you are, and listen.
hint-found = **Run: { $room }**.
hint-safe-in-van = The van is locked for the stalk, and safe. Wait.

notice-passed-over = 😶 It was in here with you, and it missed you.
notice-escaped = 💨 It snatches at you, and misses.
notice-spared = 💀 **It had you.** It looked at you for a long time, and let go. It will not do that twice.
stalk-van-locked = -# The van is locked until this is over.
stalk-cover-spent = -# A hiding place works once, and this room has none left.
notice-stalk-over = 🕊️ It has stopped, for now.
notice-false-alarm = 🕊️ Nothing comes. Somewhere, something is pleased with itself.

spirit-sees = 👻 **You have been { $fate }.** From here you can see it: it is in the **{ $room }**.
spirit-stalking = 👻 **You have been { $fate }**, and it is after the others. It is in the **{ $room }**.
spirit-sending = -# The living must say **{ $name }** to it, with its keepsake: { $said } of { $sayings } so far.
spirit-next-knock = You can knock again { $when }.
spirit-may = Knock to signal, or to lure it.{ $voting ->
        [true] {" "}You still vote.
       *[false] {""}
    }
spirit-ghost-here = the ghost is here
spirit-knocked = ✊ You knock in the { $room }.

refusal-not-taken = Only the taken can knock.
refusal-stalking = No time for that now. That press did nothing, and made no noise.
refusal-no-stalk = Nothing is stalking you now.
refusal-found = Too late to hide. It has found you: run.
refusal-van-locked = The van is locked until the stalk is over.

deed-ran = ran into the { $room }
deed-hid = hid in the { $room }
deed-froze = stood very still in the { $room }

guide-danger = Staying alive
    .text =
        Questions, flashes, noise and time all anger it. When it has had enough there is a warning, the van locks, and it comes towards the last noise.

        {""}**Hide** if you can. Noise gives a place away, and above Novice each works once.
        {""}**Keep still** if you cannot. The dark helps, and so does crouching.
        {""}**Run** to reach somewhere better. It will hear where you went, and for three seconds nothing will hide your breathing.

        If it finds you, pick a door fast, and not the one it came in by. Alone, you survive the first catch. In a crew, the taken play on: they see the ghost, knock to lure it, and vote.
