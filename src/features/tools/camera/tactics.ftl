# $about is the form.
say-strategist-photo =
    .a = { $about }, on film. Badly framed, but admissible.
    .b = The print says { $about }. My hand was perfectly steady.
    .c = One exposure, one result: { $about }.
    .d = { $about }. I shall not be ordering copies.
    .e = The camera makes it { $about }. I was looking at the dial.
say-mediator-photo =
    .a = It came out: { $about }. I did ask first.
    .b = { $about }. I wish I hadn't looked at it so long.
    .c = { $about }. I don't think it's had its picture taken in a while.
    .d = I got one. { $about }. It's not very flattering.
    .e = It's { $about }. I said “lovely”, I couldn't help it.
say-survivor-photo =
    .a = { $about }. And now it knows my face.
    .b = Got it. { $about }. Never again.
    .c = { $about }. Shot it over my shoulder.
    .d = Picture says { $about }. Flash says here I am.
    .e = { $about }. Somebody else can keep the print.

wanted-camera = a photograph
briefing-film = film for { $film }
briefing-wasted = { $count ->
    [one] { $count } wasted photo
   *[other] { $count } wasted photos
    }
