event-time = -# Choose, or do nothing. It passes { $when }.
event-breaths = breaths ×{ $left }
event-throws = throws ×{ $left }
event-test = -# { $emoji } This is the { $test } test, and will anger it.
    .parts = -# { $emoji } { $test } would tell { $one } from { $rest }.
    .alike = -# { $emoji } { $count ->
        [one] { $test } has nobody to tell { $names } from.
       *[other] { $test } would not tell { $names } apart.
    }
    .who = { $names } ({ $habit })
event-chose = -# { $who } chose: { $choice }
event-seen = { $who } has stopped, and is looking at something.

event-habit = **A habit: it { $habit }.**
event-no-habit = No habit showed.
event-item = You have the { $item }.
event-reason-item = the { $item }

# Each is said once it has happened. `.reason` is what a companion says that it was after.
effect-angers = It is angrier.
    .reason = a reaction
effect-calms = It is calmer.
    .reason = a calmer ghost
effect-noise = It heard that.
    .reason = its attention
effect-stays = It will stay a while.
    .reason = a ghost that stays put
effect-comes-in = It is in the room.
    .reason = a closer look
effect-withdraws = It has moved off.
    .reason = some distance
effect-gain-breath = One more breath to hold in a stalk.
    .reason = a breath in hand
effect-lose-breath = One breath fewer to hold in a stalk.
    .reason = a quiet moment
effect-gain-throw = One more thing to throw in a stalk.
    .reason = something to throw
effect-lose-throw = One thing fewer to throw in a stalk.
    .reason = a lighter pocket
effect-hiding-places = The hiding places are on your map.
    .reason = somewhere to hide
effect-favourite-room = Its favourite room is the **{ $room }**.
    .reason = its home address

refusal-event-over = The moment has passed.

guide-events = When it acts
    .text =
        Stay near it, and it will try something. You get two choices and a few seconds.

        Each choice gives something and takes something, and its words say which way. Kindness calms it and theft angers it. What you pocket you can throw in a stalk, and a breath held now cannot be held then.

        A button with a test's sign on it is that test, with no kit and no waiting. It always angers it, so see first whom it would tell apart.

        Doing nothing costs nothing.
