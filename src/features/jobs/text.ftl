job-door = Hold the door
    .by = 🚪 { $callSign } has the door
    .quiet = 🚪 Your shoulder is to the door.
    .holding = 🚪 **It hits the door.** The door holds.
    .cracked = 🚪 **The frame cracks.** The next may come through.
    .going = 🚪 **The hinges are going.** Expect the next.
    .left = 🚪 **Nobody has the door.**
    .burst = 🚪 **The door is down.**
    .goal = Hide before it gives, and say so.
job-candle = Keep the candle
    .by = 🕯️ { $callSign } has the candle
    .steady = 🕯️ The flame is steady.
    .guttering = 🕯️ **The flame gutters.**
    .out = 🕯️ **The candle is out.**
    .goal = Keep it lit while the door holds.
label-shield = Shield the flame
label-relight = Light it again
notice-flame-shielded = -# The flame stands up, and the name comes sooner.
job-short-handed = 🚪 It takes longer in company. Wait for { $names } to hold the door and keep the candle.

goal-go-with = Go with { $carrier }. The sending needs hands.
goal-gather = Join { $carrier } in the { $room }. The sending needs hands.
goal-stand-by = Once { $carrier } speaks, hold the door or keep the candle.
goal-pick-job = The door keeps it out. The candle speeds the name.
goal-no-door = No door will stop this one. The candle speeds the name.

refusal-job-elsewhere = That must be done in its favourite room.
refusal-job-too-late = Too late for that. It is in the room.
refusal-job-taken = Somebody has that job already.
refusal-door-burst = There is no door left to hold.

guide-jobs = The sending, as a crew
    .text =
        Above Novice, the name takes longer to say in company, and the others have jobs in its room. Neither can be done from a hiding place.

        {""}**Hold the door.** It cannot come in. The door always takes three blows, and then less and less. Only you can feel it going, so say when you let go. If it bursts, you are found.
        {""}**Keep the candle.** Each time it gutters, shield it, and the last saying comes six seconds sooner.

        Alone, you only have to speak.
