# $about is what was seen.
say-strategist-glimpse =
    .a = For the record: “{ $about }” That is a tell, and only one of them has it.
