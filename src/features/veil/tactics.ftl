# $about is the two names.
say-strategist-twins =
    .a = { $about }. Same words, same reading. More questions will not part them; a habit will.
    .b = That leaves { $about }, and a coin is not a method. Test it.
say-mediator-twins =
    .a = It's { $about }, and I'd hate to call it by the wrong one. Shall we see how it behaves?
say-survivor-twins =
    .a = { $about }. Evens. I don't go in on evens.
