# $about is a room.
say-strategist-keepsake =
    .a = The keepsake is on the floor of the { $about }. It should be one of you who carries it.
    .b = I have found its keepsake and put it down again. The { $about }.
say-mediator-keepsake =
    .a = Its keepsake's in the { $about }. I've set it down gently, for you.
    .b = I found something it loved. It's in the { $about }, when you're ready.
say-survivor-keepsake =
    .a = Keepsake. { $about }, on the floor. Not carrying that.
    .b = Its trinket is in the { $about }. I have washed my hands.
