label-drive-away = Drive away
label-drive-with = Drive away with the name…
drive-question = ### Drive away, and report the { $name }?
drive-terms = You keep your life and leave it here. It is never a win: **half the points** if the name is right, and **a loss of points** if it is wrong.
drive-together = -# The van goes once every living member has chosen this.
drive-waiting = { $count ->
    [one] 🚐 **{ $names } has the engine running.** Drive away too, or finish it.
   *[other] 🚐 **{ $names } have the engine running.** Drive away too, or finish it.
    }
drive-right = The name in your report was right. Somebody braver will go back with it.
drive-wrong = The name in your report was wrong, and the next crew will believe it.
points-wrong-guess = a wrong report

ending-drove-away = Drove away
    .about = In the mirror, one window lights up.

refusal-not-in-van = You can only drive away from the van.
refusal-nothing-to-go-on = You have nothing to report yet. It takes three words and one reading.
