# $about is the rooms that fit its latest fact, of those that the speaker has been in.
say-strategist-fact =
    .a = Of the rooms I have seen, that describes { $about }. Assuming a truthful source.
    .b = That is consistent with { $about }. I should like it corroborated.
say-mediator-fact =
    .a = Oh, I know that feeling. It's like that in { $about }.
    .b = It answered you! I think it might mean { $about }.
say-survivor-fact =
    .a = That'll be { $about }. If it's not having you on.
    .b = Could be { $about }. Never trust a ghost that helps.
say-strategist-rudeness =
    .a = I have noted that insulting it works. We need not replicate the result.
say-mediator-rudeness =
    .a = They didn't mean it. They're tired. We're all very sorry.
say-survivor-rudeness =
    .a = I'd like it known that I'm not with them.
# $about is the call sign that it whispered.
say-strategist-called =
    .a = Nobody has told it that name. { $about }, I suggest you find some company.
say-mediator-called =
    .a = { $about }, love, don't answer it. Come and find one of us.
say-survivor-called =
    .a = It knows your name, { $about }. Been nice working with you.
