sign-calm = -# { $sign }
sign-uneasy = -# **It is restless.** { $sign }
sign-afraid = -# **It is angry.** { $sign }
board-warning = ⚠️ **It is about to stalk.** The van is locked.
board-stalk = 🩸 **It is stalking.**

stalk-warning =
    ## ⚠️ It is coming
    The way out has locked. It stalks { $when }.
stalk-stalking =
    ## 🩸 It is stalking
    Last it out. It gives up { $when }.
stalk-found =
    ## 💀 It has found you
    Pick a door **now**. It takes you { $when }.
stalk-where = You are in the **{ $room }**.
stalk-where-dark = You are in the **{ $room }**, in the dark.
stalk-hidden = 🤫 You are hidden: **{ $place }**. Do not make a sound.
stalk-blown = 😨 You are hidden ({ $place }), but **it knows where**.
stalk-still = 🧍 You are keeping still.
stalk-hide-odds = { $chance ->
    [0] - Hide, **{ $place }:** it knows this one
   *[other] - Hide, **{ $place }:** { $chance }% safe
    }
stalk-still-odds = - **Keep still:** { $chance }% safe
stalk-door = - Run to **{ $room }:** { $notes }
stalk-escape-odds = { $chance }% to get away
door-bare = nowhere to hide
door-heard = **something is in there**
door-blocked = **it came in this way**

label-run = Run: { $room }
label-hide = Hide: { $place }
label-keep-still = Keep still
label-knock = Knock in…

hint-stalked = Hide, keep still, or run. Running is loud.
    .why = The odds count only if it comes into your room.
hint-stay = Stay as you are, and listen.
hint-found = Run.
hint-safe-in-van = The van is locked, and you are safe in it. Wait.
hint-spirit = Knock to signal the crew, or to lure it away in a stalk. You still vote.

notice-passed-over = 😶 It was in here with you, and it missed you.
notice-escaped = 💨 It snatches at you, and misses.
notice-spared = 💀 **It had you.** It looked at you for a long time, and let go. It will not do that twice.
notice-stalk-over = 🕊️ It has stopped. You have a calm minute.
notice-false-alarm = 🕊️ Nothing comes. Somewhere, something is pleased with itself.

spirit-title = ### 👻 You have been taken
spirit-sees = From here you can see it. It is in the **{ $room }**.
spirit-next-knock = You can knock again { $when }.
spirit-stalking = 🩸 **It is after the others.** It goes towards the last noise.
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

        {""}**Hide** if you can. Each place works once, and not if you make a noise.
        {""}**Keep still** if you cannot. The dark helps, and so does crouching.
        {""}**Run** to reach somewhere better. It will hear where you went, and for three seconds nothing will hide your breathing.

        If it finds you, pick a door fast, and not the one it came in by. Alone, you survive the first catch. In a crew, the taken play on: they see the ghost, knock to lure it, and vote.
