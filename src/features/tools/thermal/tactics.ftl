# $about is the reading.
say-strategist-thermal =
    .a = { $about }. I checked it twice.
    .b = Thermal has a fix: { $about }. Somebody mark it.
    .c = { $about }. That narrows things nicely.
say-mediator-thermal =
    .a = I make it { $about }. Will somebody pop that in the Journal?
    .b = { $about }. I've written it on my hand.
say-survivor-thermal =
    .a = { $about }. Got it from the doorway.
    .b = { $about }. Not going back for a second opinion.

wanted-thermal = a thermal fix
