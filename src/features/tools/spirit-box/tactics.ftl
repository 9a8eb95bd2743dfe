# $about is the word heard.
say-strategist-word =
    .a = “{ $about }”. That is not one of the common words.
    .b = It said “{ $about }”. Look that up before you feel anything about it.
    .c = “{ $about }”, quite distinctly. One word is an anecdote. Get more.
say-mediator-word =
    .a = It said “{ $about }”. I don't think anyone has asked it anything in years.
    .b = “{ $about }”. Oh, the poor thing. Or possibly not.
    .c = It told me “{ $about }”, and then it waited.
say-survivor-word =
    .a = “{ $about }”. Heard that one before.
    .b = It says “{ $about }”. Believe it.
    .c = “{ $about }”. That is my question asked.
say-strategist-yours =
    .a = In range. You take the box; I shall take notes.
    .b = Close enough to tune. One knob at a time, please.
say-mediator-yours =
    .a = Go on, you talk to it. I'm right here.
    .b = It's close. Try the box, and don't ask the same thing twice.

briefing-silences = { $count ->
    [one] { $count } unanswered question
   *[other] { $count } unanswered questions
    }
