# $about is a room.
say-strategist-haunt =
    .a = It keeps returning to the { $about }. Habits are data.
    .b = Its room is the { $about }. We shall need that later.
    .c = All its journeys begin and end in the { $about }. That is an address.
    .d = Put a ring round the { $about }. That is where this finishes.
say-mediator-haunt =
    .a = It always goes back to the { $about }. Well, you would, to your own room.
    .b = The { $about } is where it feels at home. People do tell you things, if you wait.
    .c = It's fond of the { $about }. I'd knock, if you're going in.
    .d = The { $about } is its own. I expect it has things how it likes them.
    .e = If we lose it, it'll be in the { $about }. Everyone has somewhere.
say-survivor-haunt =
    .a = It lives in the { $about }. Do not hide there.
    .b = The { $about } is its room. I will be elsewhere.
    .c = Home is the { $about }. Its, not ours.
    .d = The { $about }. That is the den. Go last.
    .e = It sleeps in the { $about }, if it sleeps.
