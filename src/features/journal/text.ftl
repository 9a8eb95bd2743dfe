label-journal = Journal
label-field-guide = Field guide
label-notes = Notes

journal-unknown = Unknown
journal-unmarked = All { $count } ghosts fit so far.
journal-to-mark = -# Words count only once you mark a personality, below.
journal-fitting = **Fits so far:** { $names }
journal-contradiction = -# If your photo and reading are right, it is Contradictory: it borrows words.
    .detective = **No ghost fits.** The evidence contradicts itself: one of these records is false.
    .smuggler = **No ghost fits.** The evidence contradicts itself: somebody is lying to you.
board-no-evidence = Nothing has answered yet.
evidence-other = { $tool }: { $finding }
not-drawn-out = { $emoji } Nothing yet. The ghost must be drawn out first: { $wordsLeft ->
    [one] { $wordsLeft } more word
   *[other] { $wordsLeft } more words
    } on the Spirit Box.

goal-name-it = Work out what it is, and name it.
hint-journal-mark = Mark the personality that its words show.
hint-journal-name = One fits. **Name the ghost**.
hint-journal-back = Go **Back** for more evidence.
hint-name-it = One ghost fits. Name it in the **Journal**.
hint-rethink = Your marks and the evidence disagree. Check the **Journal**.

notes-favourite = Its favourite room is the **{ $room }**.
notes-keepsake = The { $keepsake } was in the **{ $room }**.
notes-none = You have learned nothing about this place yet. Talk to whoever is still here, and **Observe** as you go.
notes-private = -# The crew cannot see your notes. Tell them.
fact-site =
    .plan = You know the whole floor plan.
    .hiding = You know every hiding place.
