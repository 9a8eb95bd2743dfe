# $about is what was seen.
say-strategist-glimpse =
    .a = For the record: “{ $about }” That is a tell, and only one of them has it.
say-mediator-glimpse =
    .a = “{ $about }” Poor thing. Only one of them is like that, you know.
say-survivor-glimpse =
    .a = “{ $about }” Somebody looked. Make it worth it, and check the Journal.
