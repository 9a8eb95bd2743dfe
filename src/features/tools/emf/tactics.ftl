# $about is a room.
say-strategist-near =
    .a = Five bars in the { $about }. Bring the box.
    .b = It is in the { $about }. So am I, which is the flaw in the method.
    .c = The { $about }, to within four metres.
    .d = The needle has run out of dial. The { $about }.
say-mediator-near =
    .a = It's in the { $about } with me. I've said good evening.
    .b = The { $about }. I'd love some company, when anyone has a moment.
    .c = I think I'm standing where it wants to stand. The { $about }.
say-survivor-near =
    .a = { $about }. It is here. I am not staying.
    .b = Five bars, { $about }. All yours.
    .c = Found it. Did not want to. { $about }.
