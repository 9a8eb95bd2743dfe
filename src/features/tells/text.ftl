tell-through-walls = It stalks through walls, and has no footsteps.
tell-puts-out-lights = The lights die in every room it stalks through.
tell-false-warnings = Some of its warnings come to nothing.
tell-chosen-one = It picks one player and stalks them, noise or no noise.
tell-never-in-company = It will not begin a stalk with someone in its room.
tell-throws-things = As it stalks, things crash in the next room.
tell-camera-shy = Catch it on film and the stalk is over.
tell-restless = It changes rooms twice as often as the others.
tell-slow-and-wet = It stalks slowly, and leaves the floor wet.
tell-repeats-sounds = It stalks to the last sound that one of you made.

trace-wet = The floor is wet.
