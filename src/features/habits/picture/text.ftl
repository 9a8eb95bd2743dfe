kit-picture = Photo from { $room }. { $shows }

# One for each test's usual outcome, and one for each habit.
aftermath-flour = Bare prints cross a line of flour, and come on towards you, white.
aftermath-goes-round = Bare prints come up to the flour and make a wide circle round its end. The flour is untouched.
aftermath-no-prints = The shadow of two legs lies across the flour. There is not a mark in it.
aftermath-candle = The candle burns on, with its flame leaning.
aftermath-snuffs-candle = The candle is out. A thread of smoke rises past the shadow of a pinching hand.
aftermath-sits-with-candle = The candle burns tall. On the wall is the shadow of someone sitting, hugging their knees.
aftermath-book = The book lies open and blank, with one page lifting.
aftermath-writes-in-book = The pencil stands by itself on the open book. Both pages are black with scrawl.
aftermath-throws-book = The book lies face down at the foot of the wall, and its pages are still falling.
aftermath-doll = The doll sits where it was left, facing you. Bare prints go past it.
aftermath-takes-doll = The doll hangs by one arm in the doorway, held by nothing, on its way out.
aftermath-turns-doll = The doll has been stood with its face to the wall.
aftermath-tripod = The tripod stands as it was. Bare prints go by without stopping.
aftermath-topples-tripod = The tripod lies on its side, with glass round its head.
aftermath-stares-at-tripod = A shadow stoops to the tripod's eyepiece, which is misted with breath.
aftermath-bell = One bell swings on its thread across the door.
aftermath-never-rings = A shadow stands halfway through the thread. The bell hangs dead still.
aftermath-rings-twice = The bell swings on its thread, and far down the passage so does another.
aftermath-switch = The switch is still balanced halfway, and the bulb barely glows.
aftermath-light-off = The bulb is dead, and the room is dark. There is a handprint by the switch.
aftermath-light-on = The bulb blazes. There is a handprint by the switch.
aftermath-call = Only your own bootprints come through the door.
aftermath-follows = Your bootprints come through the door, with bare prints beside them all the way to your feet.
