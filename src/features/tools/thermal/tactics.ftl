# $about is the reading.
say-strategist-thermal =
    .a = { $about }. I checked it twice.
    .b = Thermal has a fix: { $about }. Somebody mark it.
    .c = { $about }. That narrows things nicely.
    .d = { $about }. A number at last.
    .e = The instrument says { $about }, and it has no reason to lie.
    .f = { $about }. I had guessed, but I do not count guesses.
say-mediator-thermal =
    .a = I make it { $about }. Will somebody pop that in the Journal?
    .b = { $about }. I've written it on my hand.
    .c = It says { $about }. I did warm the end up first.
    .d = { $about }, loves. I don't know if that's good.
    .e = I've taken its temperature. { $about }. Somebody should have, years ago.
say-survivor-thermal =
    .a = { $about }. Got it from the doorway.
    .b = { $about }. Not going back for a second opinion.
    .c = { $about }. Arm's length. Long arm.
    .d = Reads { $about }. Mark it, I am moving.
    .e = { $about }. That is my bit done.

wanted-thermal = a thermal fix
