label-suspects = Suspects
label-strike = Strike a name out…
label-read-up = Read up on…
label-dare = Dare

veil-tonight = 🌫️ The **{ $tool }** is **veiled** tonight. { $why }
veil-why-camera =
    .a = Every roll in the van came up fogged.
    .b = There is a bloom on the lens that will not wipe off.
    .c = The last crew's prints all show the same closed door.
    .d = Something has been breathing on the inside of the lens.
    .e = The flash fires a second after it should, every time.
veil-why-thermal =
    .a = Every wall is warm, as if a boiler had lit itself.
    .b = A hard frost has got into the van, and into the sensor.
    .c = It reads blood heat wherever you point it.
    .d = Someone has left a handprint on the sensor, and it is still warm.
    .e = The pipes run hot and cold by turns, with no water in them.
veil-lifted = 🌤️ Its story is told, and **the veil lifts**. The **{ $tool }** works now.
veil-page = **{ $tool }:** veiled
veil-in-the-way = 🌫️ The **{ $tool }** is veiled, and shows nothing. **Dare** it in a stalk, or solve the case to lift the veil.

suspects-title = ### { $count } Suspects
suspects-group = { $names } · { $traits }
suspects-about = -# Twins share a line. With the { $tool } veiled, their habits part them. Only a test shows a habit.
suspects-signs = -# **{ $name }:** { $finding }. { $tell }
suspects-strike = Strike out the { $name }
suspects-restore = Bring back the { $name }

proof-no-twin = having no twin
proof-dare = a dare
proof-case = solving the case
points-proof = proof
veil-no-twin = It had no twin tonight: its words and one reading were enough.
veil-proved = **You proved** that it was not the { $twin }, by { $proof }.
veil-unproved = **What would have settled it** against the { $twin }: { $tests }. Or a dare, for { $finding } on the { $tool }.
veil-test = the { $test } (the { $name } { $habit })

refusal-veil-lifted = The veil has lifted, so there is no need to dare it.
refusal-no-shape = It has no shape yet. It must say three words first.
refusal-not-face-to-face = To dare it, it must be stalking in your room.
deed-dared = stood up to face it in the { $room }

guide-veil = Twins and the veil
    .text =
        Above Novice the ghost is one of 10 to 12 **Suspects**, and the Camera or the Thermal is **veiled**. Its words and the other instrument nearly always leave two: twins. There are four ways to part them.

        {""}**Test a habit** with your Kit. It is the safest, but it angers the ghost, and Kit runs out.
        {""}**Peek** from hiding, and match what you see to its tell.
        {""}**Dare** the veiled instrument from hiding, while it searches your room. It works two times in three. It finds you, is hard to escape, and stalks worse from then on.
        {""}**Solve the case**, which lifts the veil.

        Proof earns points. So does naming it early, and every stalk is worse than the last.
