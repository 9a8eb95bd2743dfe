label-topic = Read about…
guide-play = How to play
    .text =
        Something is in the building. Find it, question it, and say its name before it takes you.

        1. **Find it.** Move from room to room. The EMF meter climbs as you get nearer.
        2. **Question it.** At EMF 4, open the Spirit Box and fill both meters. Its words show its personality.
        3. **Catch it out.** After three words, the Camera (EMF 5) and Thermal (EMF 4) start to work.
        4. **Name it.** Mark its personality in the Journal, and it lists the ghosts that fit.
        5. **Send it.** Carry its keepsake to its favourite room, and say its name three times.

        Noise and questions anger it, and an angry ghost stalks you. On Novice, your panel always says what to try next.
        -# Join a voice channel before you start, and you will hear it answer.
guide-ghosts = Ghosts
    .row =
        {""}**{ $name }** · { $traits }
        -# Answers { $answerRate }%, common words { $commonRate }%
guide-tells = Tells
    .text =
        Each ghost has a habit that shows around a stalk. You never need one to win.

        { $rows }
