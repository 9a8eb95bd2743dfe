label-ask-anything = Ask anything…
label-ask-again = Ask again
label-ask-that = Ask that
asking-form = Ask it anything
    .field = Your question
    .about = What you type is not kept, and nobody else sees it.
    .example = How did you die? Do you know my name? Where do you sleep?

# Under its answer. $title stands for the question, which is not kept.
asking-unclear = It did not follow, and no harm done. Try *“{ $example }”*
asking-silence = -# 💬 { $title } · It heard you.
asking-talk = -# 💬 { $title }
asking-talk-explained = -# 💬 { $title } · Only the green questions show its personality.
asking-soothed = -# 💬 { $title } · Your manners calm it a little.
asking-angered = -# 💬 { $title } · **That angered it.**
asking-fact =
    💬 { $title }: { $meaning }
    -# { $left ->
        [0] That was its last fact.
        [one] One fact to come.
       *[other] { $left } facts to come.
    } Kept in Notes.
asking-repeat = -# 💬 { $title }, as it said before: { $meaning }
asking-no-more-facts = -# 💬 { $title } · It has given its three facts, but will still talk.
asking-nothing-to-tell = -# 💬 { $title } · It has nothing to tell you of that.

asking-hints-at-case = a hint at its case.
asking-fits = that fits { $rooms } rooms{ $known ->
        [all] , the { $names }.
        [0] { " " }that you have not been in.
       *[other] , among them the { $names }.
    }
# For a site with no words of its own.
asking-means-dark = a room with no light;
asking-means-cornered = a dead end;
asking-means-doors = three doors or more;
asking-means-locked = something there has a lock;
asking-means-west = the left of the map;
asking-means-east = the right of the map;
asking-means-north = the top of the map;
asking-means-south = the foot of the map;
asking-means-middle = the middle of the map;

asking-overheard = 📻 { $who } asks. { $title }: **{ $word }**
asking-called = 📻 You have asked it nothing, and there is nobody with you. **{ $word }**, says the box.
asking-called-other = 📻 Unasked, the box says **{ $word }**. Who is with them?
asking-clue = **{ $word }** ({ $title })
asking-fits-here = 📻 This room fits { $words }.
asking-notes = 📻 **Facts that it gave the crew**, with { $left } to come. A liar lies half the time.
asking-note = { $title }: **{ $word }**, { $meaning }

asking-owner = It belonged to { $owner }. The sending needs it.
asking-true-name = 🕯️ Its true name is **{ $name }**. Knowing it, you will finish the sending sooner.
asking-answered-to = -# At the last, it answered to { $name }.
asking-lied = It lied. { $title }: it said “{ $word }”, of the { $room }.
asking-lied-of-case = It lied. { $title }: “{ $word }” is from some other story.

evidence-asking = { $found ->
        [true] “{ $word }” ({ $about })
       *[false] silence
    }
    .log = { $found ->
        [true] 📻 **{ $word }**
       *[false] 📻 Silence
    }
    .context = { $about }
    .transcript = { $found ->
        [true] asks ({ $about }), and hears “{ $word }”
       *[false] asks ({ $about }), and gets no response
    }

guide-asking = Ask it anything
    .text =
        With the Spirit Box locked, press **Ask anything…** and type a question in English. It answers in one word, as often as it answers anything.

        {""}**Small talk** is unlimited. The ghost is the person in the case, so ask how old they were, what they did, whom they miss, or about anything of theirs that you have read. Manners calm it, once. Rudeness angers it.

        {""}**Facts** are three a hunt, for the whole crew: where it is, its favourite room, its keepsake, its papers, a cursed object, or its secret. A fact is a clue. WET fits about three rooms, and you will know one when you stand in it. Ask again for a second clue.

        A Contradictory ghost lies about half of its facts. Ask where it is while you are at EMF 5, and you can catch it.

        Solve the case to learn its **true name**, which shortens the sending.
        -# Your own questions help to draw it out, but only the three green ones show its personality.
        -# What you type is turned into a topic and thrown away. If the box has **Speak**, you can ask aloud in voice.
