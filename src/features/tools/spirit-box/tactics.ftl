# $about is the word heard.
say-strategist-word =
    .a = “{ $about }”. That is not one of the common words.
    .b = It said “{ $about }”. Look that up before you feel anything about it.
    .c = “{ $about }”, quite distinctly. One word is an anecdote. Get more.
    .d = “{ $about }”. I have written it down, and would like it to stay there.
    .e = For the Journal: “{ $about }”. The tone is not evidence, fortunately.
    .f = “{ $about }”. That ought to cost somebody their place on the list.
say-mediator-word =
    .a = It said “{ $about }”. I don't think anyone has asked it anything in years.
    .b = “{ $about }”. Oh, the poor thing. Or possibly not.
    .c = It told me “{ $about }”, and then it waited.
    .d = “{ $about }”, it said. I said I quite understood.
    .e = I got “{ $about }”. I think there was more, and it lost heart.
    .f = “{ $about }”. Imagine saving up all that time, and that's the one.
say-survivor-word =
    .a = “{ $about }”. Heard that one before.
    .b = It says “{ $about }”. Believe it.
    .c = “{ $about }”. That is my question asked.
    .d = “{ $about }”. Did not care for how it said it.
    .e = Got “{ $about }”. Not asking what it meant.
    .f = “{ $about }”. Write it down. I want to forget it.
say-strategist-yours =
    .a = In range. You take the box; I shall take notes.
    .b = Close enough to tune. One knob at a time, please.
    .c = We are in range. I find that I am better at listening.
    .d = The box is yours. Short questions, and no small talk.
    .e = You have the signal, if you want it. I have the pencil.
say-mediator-yours =
    .a = Go on, you talk to it. I'm right here.
    .b = It's close. Try the box, and don't ask the same thing twice.
    .c = You ask. You've got a nicer voice for it.
    .d = I think it's ready to be spoken to. Gently does it.
    .e = It's just here. I'll hold your coat.

briefing-silences = { $count ->
    [one] { $count } unanswered question
   *[other] { $count } unanswered questions
    }
