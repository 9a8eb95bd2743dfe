# $about is a test.
say-strategist-event-test =
    .a = It offered me the { $about } test, and our suspects differ on that. I accepted.
    .b = That was the { $about } test, with no kit spent. The temper was budgeted for.
say-mediator-event-test =
    .a = I tried the { $about } test on it. I'm sorry, but it could tell us who this is.
    .b = It seemed to want to show me something, and the { $about } test would help us. I let it.
say-survivor-event-test =
    .a = Did the { $about } test. Sooner we know what it is, sooner we leave.
    .b = That was the { $about } test. It narrows the list, or I'd never have touched it.
# $about is what it was after, such as "a calmer ghost".
say-strategist-event-trade =
    .a = It made a move. I came out of it with { $about }, at a fair price.
    .b = Two options, and one of them meant { $about }. It was not close.
    .c = There was an incident. I have converted it into { $about }.
    .d = I was offered terms, and took { $about }.
say-mediator-event-trade =
    .a = It wanted something from me. I thought we could all do with { $about }.
    .b = I'm all right. We came to an arrangement, and I got { $about } out of it.
    .c = We've just had a little moment, it and I. It came to { $about }.
    .d = Don't worry about that noise. I was seeing about { $about }.
say-survivor-event-trade =
    .a = It tried something. I went for { $about }. You'll wish you had.
    .b = Still here. Given the choice, I'll take { $about } every time.
    .c = It got close. I got { $about }. Call it even.
    .d = Had a visit. Came away with { $about }, and both hands.
