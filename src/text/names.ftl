difficulty-novice = Novice
difficulty-standard = Standard
difficulty-nightmare = Nightmare
difficulty-custom = Custom

mode-hunt = Hunt

ending-solved = Solved
    .about = It heard its name, and it went.
ending-wrong = Wrong name
    .about = It listened to the end. That was not its name.
ending-everyone-taken = Everyone taken
    .about = The van is still outside, with the lights on.
ending-stopped = Stopped
    .about = The hunt was called off.
ending-out-of-time = Out of time
    .about = Dawn came first.
ending-stagnant = Stagnant
    .about = Five minutes passed with nothing found, and the trail went cold.
ending-error = Internal error
    .about = Something broke on our side, so this hunt had to end. Sorry.

label-back = Back
label-join = Join
label-my-panel = My panel
