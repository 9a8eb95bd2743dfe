post-possessed = Possessed
mode-possessed = Possessed
    .lobby = 🎭 **Possessed**, for 3 to 8. One of you is secretly the ghost's. Readings are private, and anyone can lie about theirs.

label-side = My side
label-take-side = Keep a straight face
label-report = Report
label-reports = Reports
label-report-finding = Say what the { $source } showed…
label-report-other = Report something else…
label-tamper = Tamper with…
label-steer = Steer the next stalk at…
label-seance = Séance
label-call-seance = Call it
label-bind = Vote to bind…
label-bind-nobody = Bind nobody
label-replay = The lies

side-loyal = ### { $callSign }, you are loyal
    .task =
        Somebody else in the van is not. Name the ghost and send it, as ever.
        Once it has said three words, you get **two readings**: an instrument, a test or a peek. Only you see them, and the crew has only your **Report**: its stalks leave no tell tonight. If stories clash, call a **Séance**.
    .late = You came late, so everyone knows it, and the ghost will show you nothing. One of the others is possessed. Ask it questions, weigh their **Reports**, and vote.
    .beware = -# The possessed can tamper with one tool, so an honest friend may report something false. Bind two innocents and the crew has lost.
side-possessed = ### { $callSign }, you belong to the { $ghost }
    .task =
        You win if the crew names it wrongly, is all taken, runs out of time, or binds two innocents.
        Its twin is the **{ $twin }**: make them believe in that. **Report** what you like. Under **My side** you can **Tamper** once, and **Steer** one stalk.
    .no-twin =
        You win if the crew names it wrongly, is all taken, runs out of time, or binds two innocents.
        Only you see what your instruments and tests show, so **Report** what you like. Under **My side** you can **Tamper** once, and **Steer** one stalk.
side-private = -# Everyone has a card like this one. Do your talking in the channel, or in voice.

power-tamper = **Tamper:** from then on, one tool or test shows another ghost, to whoever uses it.
    .taken = You have no hands left to **Tamper** with.
    .too-soon = **Tamper** must wait until it has said three words.
    .option = Will read as the { $decoy }: { $finding }
    .done = You have tampered with the **{ $source }**.
power-steer = **Steer:** the next stalk makes for one player, and grips harder.
    .done = You have steered a stalk at **{ $who }**.
power-trace = -# Each leaves a trace. From here and now it would point to { $names }, so pick your company.

source-peek = Peek
    .emoji = 👀
reporting-seen = { $emoji } You saw: { $source }, **{ $finding }**{ $reported ->
        [true] {" "}(reported)
       *[false] {""}
    }
    -# { $fits }
reporting-left = { $left ->
    [0] You have no readings left.
    [one] You have one reading left.
   *[other] You have { $left } readings left.
    }
reporting-late = You came late, and have no readings.
reporting-about = -# Nobody can check a report. Your last two stand, and a new one for the same thing corrects the old.
reporting-pick = The whole crew will see your pick, as { $callSign }'s word.
reporting-nothing = You have seen nothing new, { $callSign }. Nothing stops you saying that you have.
reporting-option = { $seen ->
        [true] What you saw. { $fits }
       *[false] { $fits }
    }

claim-fits = Fits { $names }
    .all = Fits all that are left
    .none = Fits none that is left
    .many = Fits { $count } suspects
    .against = No proof, but counts against { $names }
    .little = No proof of anything
claim-teller = { $who }
    .possessed = ~~{ $who }~~
claim-story = { $emoji } { $source }: **{ $finding }** · { $tellers }
claim-weighed =
    { $story }
    -# { $fits }
claim-news =
    📣 **{ $who }** reports { $source }: **{ $finding }**
    -# { $fits }
claim-met = { $emoji } It has been at the { $source }. Only **{ $who }** saw how.
claim-silence = -# Yet to report: { $list }
    .one = { $who } ({ $source })
claim-none = Nobody has reported a reading yet.
claim-many = 📣 The crew has { $count } stories. Weigh them under **Reports**.
claim-testing = -# { $who } has set the { $source }, and alone will see it.
claim-scribe = -# { $who } last changed the marks.
claim-against = ⚠️ If it is this one, the word of { $names } is false.

evil-tamper = 🖐️ **One tool or test has been tampered with**, and lies. It was done { $when }, in the { $room }, by **{ $names }**.
evil-anyone = any one of you
evil-steer = 🧵 **That stalk was steered at { $target }.** The call was made { $when }, in the { $room }, by **{ $names }**.

seance-question =
    ### Call a Séance?
    The clock stops for 90 seconds. Argue in the channel, and vote in secret on whom to bind. The bound cannot report, vote or carry, and you learn their side. Bind the possessed, and you learn what they tampered with.
    -# The hunt has { $left } left, and you can call only one.
seance-stakes = -# Binding an innocent makes the ghost stronger. Bind two, and the possessed wins.
    .last = ⚠️ **Bind another innocent, and the possessed wins.**
seance-title =
    ### 🕯️ Séance
    { $who } has called it. The clock is stopped, and it closes { $when }.
seance-next = Argue first, then vote: it closes when all have. { $voted } of { $voters } so far.
    .voted = Your vote is in, and can be changed. { $voted } of { $voters } so far.
    .taken = You can argue, but have no vote. { $voted } of { $voters } so far.
seance-board = **Argue here, and vote on your panel.** { $voted } of { $voters } have voted.
seance-said = { $source }: { $finding }
    .nothing = Has reported nothing
verdict-nobody = 🕯️ The circle cannot agree, and binds nobody.
verdict-innocent = 🕯️ **{ $who } is bound, and was innocent.** { $votes } of { $cast } votes.
verdict-guilty = 🕯️ **{ $who } is bound, and was possessed.** { $votes } of { $cast } votes.
    .tampered = It comes out of them in another voice: they tampered with **the { $source }**.
    .clean = They had tampered with nothing.
crew-bound = bound

goal-report = Only you saw that. **Report** it, or something else.
goal-weigh = { $left ->
    [0] Decide whom you believe, and name it.
    [one] You have one reading left. Decide whom you believe, and name it.
   *[other] You have { $left } readings. Agree who tests what, then name it.
    }
notice-keepsake-gone = Your pocket is empty. The keepsake will not stay with someone who does not use it.
notice-keepsake-come = Something cold is in your pocket. **You have the keepsake** now: the last carrier kept it too long.

ending-betrayed = Betrayed
    .about = The crew bound two of its own, and somebody could no longer keep from smiling.
ending-deserted = Deserted
    .about = The possessed has left the hunt, so nobody wins it.
points-unmasked = the possessed bound
replay-possessed = 🎭 **{ $who } was possessed**{ $won ->
        [true] , and wins { $points } points
       *[false] {""}
    }.
replay-yours =
    .won = **You win.** It is pleased with you.
    .lost = **You lose**, and the points above are the crew's.
replay-forfeit = The name was right, and the possessed left rather than hear it said.
replay-line = `{ $time }` { $text }
replay-true = { $who } reported { $source }: { $finding }. True.
replay-lie = 🤥 **{ $who }** reported { $source }: **{ $finding }**, and had seen **{ $seen }**.
replay-invented = 🤥 **{ $who }** reported { $source }: **{ $finding }**, and never looked. The truth: **{ $truth }**.
replay-doctored = 🖐️ **{ $who }** honestly reported { $source }: **{ $finding }**, which was tampered with. The truth: **{ $truth }**.
replay-kept = 🤐 { $who } saw { $source }: { $finding }, and never said.
replay-tamper = 🖐️ **{ $who }** tampered with the { $source }.
replay-steer = 🧵 **{ $who }** steered a stalk at { $target }.
replay-seance = 🕯️ A séance bound **{ $whom }**.{ $count ->
        [0] {""}
       *[other] {" "}Votes: { $votes }.
    }
    .vote = { $who } → { $against }
    .nobody = nobody
replay-empty = Nobody reported anything, true or false.

commendation-straight-face = Straight Face
    .how = Win as the possessed.
commendation-cold-reader = Cold Reader
    .how = Bind the possessed, and send the ghost.

evidence-report = report of { $source }: { $finding }
    .log = 📣 Reported { $source }: **{ $finding }**
    .transcript = reports { $source }: { $finding }

refusal-bound = You are bound, and have no more say. You can still knock, and talk.
refusal-loyal = You are loyal.
refusal-power-spent = You have done that once, and once is all.
refusal-no-readings = You have used both your readings. Ask someone who has one left.
refusal-came-late = You came late, so it will show you nothing. Ask someone who has a reading left.
refusal-reported-enough = You have changed your story as often as the Journal will allow.
refusal-in-seance = A séance is sitting. It will be over within 90 seconds.
refusal-seance-over = That séance is over.
refusal-unmasked = The possessed is bound already.
refusal-no-seances = Both séances have been held.
refusal-called-already = You have called one séance. Someone else must call the other.
refusal-circle-too-small = A séance needs two living members.
refusal-no-grounds = A séance needs something to argue about: a report, or a trace.

guide-possessed = Possessed
    .text =
        `/hunt start mode:Possessed` is for 3 to 8 members. One is secretly the ghost's, and knows its name. They win if the crew names it wrongly, is all taken, runs out of time, or binds two innocents. Companions are always loyal, and nobody can drive away.

        {""}**Readings.** The box's words are public, and its tell shows only to a peek. Every other reading is seen by its taker alone, and each player gets two. It reaches the Journal only as a **Report**, and anyone can report anything. Kit is still good for two meetings, so agree who uses it, and only the first to peek in a stalk sees anything.

        {""}**The possessed** can **Tamper** once, so that one tool lies from then on, and can **Steer** one stalk at a player. Each leaves a trace that names who was near.

        {""}**Séances.** There are two. The clock stops for 90 seconds of argument and a secret vote, which the taken sit out. Whoever has the most votes, and at least two, is bound: they play on as the taken do, with no say, and everyone learns their side. The possessed, once bound, gives up what they tampered with.

        The keepsake moves on from anyone who keeps it for 75 calm seconds. Afterwards, **The lies** shows who said what, and what they saw.
