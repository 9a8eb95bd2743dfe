kit-reason = the { $name } { $habit }
# $about is that reason.
say-strategist-test =
    .a = Test set. Of the two, only { $about }.
    .b = Observe: { $about }, and its twin does not. Now we wait.
say-mediator-test =
    .a = I've left it something. They say { $about }.
    .b = If I've read this right, { $about }. Let's give it room.
say-survivor-test =
    .a = Bait's down, because { $about }. I'll watch from the door.
    .b = Trap is set: { $about }. Now we find out, from over here.
    .c = They say { $about }. Left it the means.
# $about is a piece of kit.
say-strategist-wrong-kit =
    .a = We packed for the wrong twins. The { $about } would settle it, and it is in the van.
say-mediator-wrong-kit =
    .a = Nobody's fault, but I think we wanted the { $about }. It's back in the van.
say-survivor-wrong-kit =
    .a = We need the { $about }. It's in the van. I volunteer to be in the van.
