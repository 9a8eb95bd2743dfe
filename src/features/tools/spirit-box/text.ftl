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

box-title = ### Spirit Box · { $status }
box-silence = ## No response...
box-last-word = Last heard: **{ $word }**
box-silence-is-evidence = -# Three silences. Silence is evidence too: some ghosts rarely answer.
box-tally = answered { $answered } of { $asked }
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

hint-try-box = It is close. Try the **Spirit Box**.
    .why = Three words from it will wake the camera and thermal.
hint-ask-more = Ask it more, to learn its personality.
    .why = Common words tell you nothing. Wait for one of its own.
hint-mark-personality = Match its words to a personality in the **Journal**.
    .why = Words from several personalities mean that it is Contradictory.
hint-need-tools = You need a photo and a reading. Ask the crew, or fetch a spare from where you started.
hint-out-of-range = Out of range. Go **Back** and get to EMF 4.
hint-lost-in-range = Turn a knob to find it again.
hint-lost-out-of-range = It has gone. Go **Back** and track it.
hint-coarse = Pick another number for **{ $knob }**.
    .why = More bars means closer. A knob is tuned at 9 bars.
hint-fine = Nearly. Nudge it with **{ $down }** or **{ $up }**.
    .why = If the bars drop, go the other way.
hint-ask = { $wordsLeft ->
        [0] Ask it something.
        [one] Ask it something. { $wordsLeft } more word will draw it out.
       *[other] Ask it something. { $wordsLeft } more words will draw it out.
    }
    .why = The same question twice running angers it double.
hint-listening = Listening…
hint-drawn-out = It is drawn out. Go **Back** for the Camera and Thermal.

notice-slipped = 💨 It has slipped off to another room, and a new frequency.
refusal-no-lock = The signal is not locked. Tune both knobs first.
refusal-cooling-down = The box is still listening to your last question.
sound-static = Static
deed-asked = asked questions in the { $room }
objective-few-questions = Win with 15 questions or fewer

guide-words = Words
    .rest =
        {""}**Contradictory** ghosts borrow from all four, and add: *{ $liars }*

        {""}**Common** words tell you nothing: *{ $common }*
