item-spirit-box = Spirit Box
    .emoji = 📻
    .about = A radio, tuned to nobody. It reaches 10 m.
label-knob-a = Knob A
label-knob-b = Knob B
label-force-response = Force Response
question-friendly = Are you friendly?
question-here = Are you here?
question-why = Why are you here?

personality-aggressive = Aggressive
personality-lost = Lost
personality-chaotic = Chaotic
personality-shy = Shy
personality-contradictory = Contradictory
category-common = Common
category-personality = Personality
category-unique = Unique

signal-FAR = 🔴 FAR
signal-CLOSE = 🟡 CLOSE
signal-NEAR = 🟠 NEAR
signal-locked = 🟢 LOCKED
signal-out-of-range = ⚫ OUT OF RANGE
signal-lost = ⚫ SIGNAL LOST

box-title = **Spirit Box** · { $status }
box-silence = ## No response...
box-last-word = Last heard: **{ $word }**
box-silence-is-evidence = -# Silence is evidence too: some ghosts rarely answer.
box-tally = It has answered { $answered } of { $asked }
box-answer-rate = -# Dev: this ghost's response rate is { $rate }%.
box-meaning = { $count ->
    [0] -# A common word: every ghost says it.
   *[other] -# That word points to { $personalities }.
    }

mark-personality = Spirit Box Personality
    .emoji = 📻
    .column = Personality
    .missed = Its own words: it was { $truth }.
box-words = **Words:** { $words }
box-no-words = **Words:** none of its own yet
box-common-words = -# Common words: { $words }
box-rate = { $asked ->
    [0] **Answered:** nothing asked yet
   *[other] **Answered:** { $answered } of { $asked } ({ $percent }%)
    }
box-borrows = { $words }, or a mix of the others' words
box-giveaway = { $personality } words ({ $words })
evidence-spirit-box = { $found ->
        [true] “{ $word }”
       *[false] silence
    }
    .log = { $found ->
        [true] 📻 **{ $word }**{ $category }
       *[false] 📻 Silence
    }
    .context = { $question }
    .transcript = { $found ->
        [true] hears “{ $word }”
       *[false] gets no response
    }

goal-draw-out = Find it, and make it speak.
hint-try-box = It is close. Try the **Spirit Box**.
    .why = Three words wake your other tools.
hint-ask-more = Ask it more, on the **Spirit Box**.
    .why = Common words tell you nothing. Wait for one of its own.
hint-mark-personality = Match its words to a personality in the **Journal**.
    .why = Words of several kinds mean Contradictory.
hint-need-tools = You need a photo and a reading. Ask the crew, or fetch a spare from where you started.
hint-out-of-range = Out of range. Go **Back** and get to EMF 4.
    .goal = Get within reach of it.
hint-lost-in-range = Turn a knob to find it again.
    .goal = Lock the signal again.
hint-lost-out-of-range = It has gone. Go **Back** and track it.
    .goal = Find it again.
hint-coarse = Pick another number for **{ $knob }**.
    .why = More bars means closer. You need 9.
    .goal = Lock the signal: 9 bars on each knob.
hint-fine = Nearly. Nudge it with **{ $down }** or **{ $up }**.
    .why = If the bars drop, go the other way.
    .goal = { hint-coarse.goal }
hint-ask = { $wordsLeft ->
        [0] Ask it something.
        [one] Ask it something. One word to go.
       *[other] Ask it something. { $wordsLeft } words to go.
    }
    .why = The same one twice running angers it more.
    .goal = { $wordsLeft ->
        [0] Learn what it is.
        [one] Make it speak: one word to go.
       *[other] Make it speak: { $wordsLeft } words to go.
    }
hint-listening = Listening…
    .why = It needs a moment between questions.
    .goal = { hint-ask.goal }
hint-drawn-out = It is drawn out, and your other tools work now. Go **Back**.
    .why = It slips away after every third word.

notice-slipped = 💨 It has slipped off to another room, and knocked one knob out of tune.
refusal-no-lock = The signal is not locked. Tune both knobs first.
refusal-cooling-down = The box is still listening to your last question.
sound-static = Static
deed-asked = asked questions in the { $room }
objective-few-questions = Win with 15 questions or fewer

guide-words = Words
    .rest =
        {""}**Contradictory** ghosts borrow from all four, and add: *{ $liars }*

        {""}**Common** words tell you nothing: *{ $common }*
