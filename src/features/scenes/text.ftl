sound-scream = A scream
scene-word = { $what }, to { $callSign }’s “{ $asked }”
scene-reading = { $what }. { $callSign } holds it out for you to see.
scene-found =
    .a = It has stopped in front of { $callSign }.
    .b = It turns its head, and there is { $callSign }.
    .c = { $callSign } says “oh”, quite quietly.
scene-escaped =
    .a = { $callSign } tears free. It is still here.
    .b = It is left holding { $callSign }’s scarf.
    .c = { $callSign } gets by. You stay very small.
scene-taken =
    .a = { $callSign }’s torch rolls to your feet.
    .b = You hear { $callSign } not finish a word.
    .c = { $callSign } looked at you, and did not point.

taking-title =
    ### 💀 { $callSign } was taken
    In the { $room }, { $time } into the hunt.
taking-photo = -# Their last photograph, of the { $room }. { $shows }
taking-no-photo = -# They had taken no photograph. This is the last frame from their lapel: the room, and nobody in it.
