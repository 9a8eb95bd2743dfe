puzzle-title = ### 🧩 { $practice ->
        [true] Practice
       *[false] Puzzle
    } · { $day }
puzzle-veiled = -# One of these is here. The { $tool } is veiled.
puzzle-unranked = -# Your records here were erased today, so this try is not ranked.
puzzle-box = Spirit Box
    .column = Box
puzzle-nothing = nothing
puzzle-column-switch = Switch
puzzle-column-call = Call

# For the table of suspects: six letters at most.
puzzle-short-aggressive = Aggr.
puzzle-short-lost = Lost
puzzle-short-chaotic = Chaos
puzzle-short-shy = Shy
puzzle-short-contradictory = Contr.
puzzle-short-silhouette = Silh.
puzzle-short-glitch = Glitch
puzzle-short-face = Face
puzzle-short-blur = Blur
puzzle-short-normal = Normal
puzzle-short-cold-spot = Cold
puzzle-short-deep-cold = Deep

# An answer with no line here is told as it is in a hunt.
puzzle-told-aggressive = “Mine,” says the box, and then, nearer, “Run.” It is **Aggressive**.
puzzle-told-lost = “Where,” says the box. “Please. Mother.” It is **Lost**.
puzzle-told-chaotic = “Play,” says the box, from three corners at once. It is **Chaotic**.
puzzle-told-shy = A long hiss. Then, very small: “Away.” It is **Shy**.
puzzle-told-contradictory = “Afraid,” says the box. “Hungry.” It laughs. It is **Contradictory**.
puzzle-told-silhouette = The flash lights all the room but one tall piece: a **Silhouette**.
puzzle-told-glitch = The print is torn in the shape of a person: a **Glitch**.
puzzle-told-face = You had thought the room was empty. The print is all **Face**.
puzzle-told-blur = Something white is just leaving the picture: a **Blur**.
puzzle-told-normal = It reads **Normal**, as warm as you are.
puzzle-told-cold-spot = One blue patch hangs by the door: a **Cold spot**.
puzzle-told-deep-cold = Frost creeps over the dial: **Deep cold**.
puzzle-told-takes-doll = It **takes the doll**. Somewhere overhead, a cot creaks.

puzzle-made = -# { $emoji } { $move }: { $answer } · { $left } left
puzzle-move-menu = Move { $turn } of { $turns }…
puzzle-hint =
    .first = Each column is a move. You have three, to get down to one name.
    .later = **{ $left } left**, and { $inHand ->
        [one] one move. Which would tell them all apart?
       *[other] { $inHand } moves.
    }
    .proved = Only one fits.
    .guess = **{ $left } still fit**, and no move is left. Take your pick.
puzzle-guess =
    ### Guess now?
    { $left } suspects still fit, and you have { $inHand ->
        [one] a move
       *[other] { $inHand } moves
    } left. You get one name, and a guess earns one star at best.
puzzle-help =
    ### How the puzzle works
    You have **three moves**, and then **one name**. No move ever misses.

    Each column shows how the suspects would answer that move. The same word, mark or blank means the same answer.

    There is always a way that cannot fail. Look ahead: could two more moves part each group that your first would leave?

    ★ Guess right, and keep your streak
    ★★ Leave only one
    ★★★ Do it with no need for luck
    -# There is no clock. Everyone has the same suspects, but a ghost of their own.

label-puzzle-name = Name it…
    .only = Name the { $name }
label-puzzle-guess = Guess…
label-puzzle-share = Share
label-puzzle-line = Best line
label-puzzle-again = Practise
label-puzzle-today = Today's puzzle
label-puzzle-yesterday = Finish yesterday's

puzzle-verdict = ### { $stars } It was the { $ghost }
    .wrong = You said **{ $named }**. Something in the dark says it back.
    .guessed = A guess, and a good one.
    .proved = Proved, with a little luck.
    .flawless = Proved. It never had a chance.
puzzle-standing = Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
    .server = { $solved } of { $finished } here named theirs.
    .next = The next is { $when }.
    .waiting = A new one is waiting.

puzzle-line = **{ $move } first.** Then, by its answer:
    .settled = -# { $yours ->
        [true] 👻
       *[false] ▫️
    } { $answer } → it is the { $name }
    .branch = -# { $yours ->
        [true] 👻
       *[false] ▫️
    } { $answer } ({ $left }) → **{ $move }**{ $after }
    .then = , then { $moves }
    .if = { $move } if “{ $answer }”
puzzle-slip = -# ⚠️ The risk was move { $turn }, { $move }: “{ $answer }” { $happened ->
        [true] left
       *[false] would have left
    } { $stuck }, { $turn ->
        [1] whom no two moves can part
        [2] whom no one move can part
       *[other] with no move to part them
    }. Safe: { $safe }.

puzzle-share = { $outcome ->
        [proved] ✅ { $member } **proved it**.
        [guessed] 🍀 { $member } **guessed it**.
       *[wrong] ❌ { $member } **named the wrong one**.
    }
    .streak = -# Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }. Your ghost is drawn afresh, so this is no clue.
    .unranked = -# Not ranked.
    .failed = I could not post that. Try **Share** again in a moment.
    .elsewhere = I cannot post that here. Run `/puzzle` in a channel where you and I may both write and hunts are allowed, and press **Share** there.
    .done = You have shared this one already.

puzzle-note =
    .moved-on = -# That screen was out of date, so nothing happened. This is where you are.
    .closed = -# That puzzle has closed. This is today's.
puzzle-none = The ghosts in this bot's packs make no puzzle today. `/hunt daily` is still on.
