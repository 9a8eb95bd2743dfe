stance-sprint = Sprint
    .emoji = 🏃
    .about = Two rooms, 2 s apart. Loud, and you miss quiet sounds.
stance-walk = Walk
    .emoji = 🚶
    .about = One room. Some noise.
stance-careful = Careful
    .emoji = 👣
    .about = One room, 2 s apart. Quiet, and you spot hidden things.
stance-crouch = Crouch
    .emoji = 🧎
    .about = One room, 4 s apart. Silent, and hard to see in the dark.
stance-noise = -# Noise angers it, and tells it where you are.

label-move = Move to…
label-halt = Stop here
label-go-on = Go on
label-stance = Stance
label-observe = Observe

door-van = safe
door-unseen = not explored
door-distance = { $rooms ->
    [one] next door
   *[other] { $rooms } rooms away
    }
door-dark = dark
door-dead-end = dead end
door-hiding = hiding place
door-favourite = its favourite room
door-keepsake = keepsake

journey-under-way = On your way to the **{ $goal }**…
stopped-news = -# You stop, short of the { $goal }.
stopped-sight = -# Something here stops you, short of the { $goal }.
noticed = 👁️ You notice: **{ $things }**.
deed-entered = walked into the { $room }
deed-looked = had a long look round the { $room }
