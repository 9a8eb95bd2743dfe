# $about is the two names.
say-strategist-twins =
    .a = { $about }. Same words, same reading. More questions will not part them; a habit will.
    .b = That leaves { $about }, and a coin is not a method. Test it.
    .c = { $about }. Identical on paper, so we must get it off the paper.
    .d = Down to { $about }. Now we watch what it does.
say-mediator-twins =
    .a = It's { $about }, and I'd hate to call it by the wrong one. Shall we see how it behaves?
    .b = { $about }. They're so alike. I expect they're sick of hearing it.
    .c = So it's { $about }. We could leave something out, and see.
    .d = That's { $about }, and it'd be so hurt if we guessed.
say-survivor-twins =
    .a = { $about }. Evens. I don't go in on evens.
    .b = { $about }. Knew a man who guessed. Knew.
    .c = Down to { $about }. Half right is all dead.
    .d = { $about }. Set something and stand back.
