say-strategist-enough =
    .a = The Journal has all it needs. I know, and I shall not spoil it.
    .b = Every further question is risk without information. Mark it and name it.
say-mediator-enough =
    .a = I think we know it now. It ought to hear its name from you.
    .b = I don't think we need bother it any more. Have a look at the Journal.
    .c = That's enough to go on, I'm sure. You say it, though.
