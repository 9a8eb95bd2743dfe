label-topic = Read about…
label-ghost-page = Open a ghost's page…
label-ghost-range = Open a page: { $first } to { $last }
guide-play = How to play
    .text =
        Something is in the building. Find it, question it, and say its name before it takes you.

        1. **Find it.** Move from room to room. The EMF meter climbs as you get nearer.
        2. **Question it.** At EMF 4, open the Spirit Box and fill both meters. Its words show its personality. You can also ask it anything, in your own words.
        3. **Catch it out.** After three words, the Camera (EMF 5) and Thermal (EMF 4) start to work.
        4. **Name it.** Mark its personality in the Journal, and it lists the ghosts that fit.
        5. **Send it.** Carry its keepsake to its favourite room, and say its name three times.

        Noise and questions anger it, and an angry ghost stalks you. On Novice, your panel always says what to try next.
        -# Above Novice one instrument is veiled, and two ghosts will fit. Read *Twins and the veil*.
        -# Join a voice channel before you start, and you will hear it answer.
guide-ghosts = Ghosts
    .row =
        {""}**{ $name }** · { $traits }
        -# Answers { $answerRate }%, common words { $commonRate }%
guide-tells = Tells
    .text =
        Each ghost has a tell, which shows around a stalk. Above Novice, a peek at it from hiding can settle the hunt.

        { $rows }
ghost-sheet = -# Page { $sheet } of { $sheets }
ghost-unknown = No ghost here is called “{ $name }”.
ghost-page =
    .rates = -# Answers { $answerRate }%, common words { $commonRate }%. { $novice ->
            [true] It haunts Novice too.
           *[false] It never haunts Novice.
        }
    .tell = {""}**Tell:** { $tell }
    .peek = -# **Peek:** { $seen }
    .habit = { $emoji } **Habit:** { $habit }
