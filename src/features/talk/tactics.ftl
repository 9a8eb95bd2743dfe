# $about is a room.
say-strategist-haunt =
    .a = It keeps returning to the { $about }. Habits are data.
    .b = Its room is the { $about }. We shall need that later.
say-mediator-haunt =
    .a = It always goes back to the { $about }. Well, you would, to your own room.
    .b = The { $about } is where it feels at home. People do tell you things, if you wait.
say-survivor-haunt =
    .a = It lives in the { $about }. Do not hide there.
    .b = The { $about } is its room. I will be elsewhere.
