# $about is the form.
say-strategist-photo =
    .a = { $about }, on film. Badly framed, but admissible.
    .b = The print says { $about }. My hand was perfectly steady.
say-mediator-photo =
    .a = It came out: { $about }. I did ask first.
    .b = { $about }. I wish I hadn't looked at it so long.
say-survivor-photo =
    .a = { $about }. And now it knows my face.
    .b = Got it. { $about }. Never again.

wanted-camera = a photograph
briefing-film = film for { $film }
briefing-wasted = { $count ->
    [one] { $count } wasted photo
   *[other] { $count } wasted photos
    }
