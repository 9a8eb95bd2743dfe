label-dispatch = Dispatch
label-take-desk = Take the desk
label-take-over = Take over the desk
label-leave-desk = Leave the desk
label-post = Desk: { $callSign }
label-recall = Send { $callSign } in
label-plan = Plan
label-go-in = Go in
label-sweep = Sweep 🔋{ $cost }
label-lights = 🔋{ $cost } Lights: draw it to…
label-bolt = 🔋{ $cost } Bolt for { $seconds } s…

desk-about =
    ### 🎧 Dispatch
    One of you can stay in the van, with the whole plan, everyone's meter and one small battery. Dispatch draws it with the lights, bolts doors, and alone can track it in a stalk.
    -# The others know only what Dispatch tells them. They are also one pair of hands short.
desk-held = 🎧 **{ $callSign }** has the desk.
desk-manned = 🎧 **{ $callSign }** has the desk and the plan. Ask by **Radio**, and press **Help** in a stalk.
desk-free = The desk is free.
desk-far = The desk is free. It is in the van.
desk-on-the-way = going to the desk
desk-relieved = 🎧 **{ $callSign }** has taken over the desk.

desk-status = 🔋 { $cells } · Anger **{ $activity }%**
desk-warning = 🔋 **{ $cells }** · ⚠️ It stalks { $when }
desk-stalk = 🔋 **{ $cells }** · 🩸 It stops { $when }
desk-meters = EMF: { $readings }
desk-emf = { $callSign } **{ $emf }**
desk-in-van = { $callSign } in the van
desk-posture-exposed = { $callSign } **in the open**
desk-posture-still = { $callSign } **not hidden**
desk-posture-hidden = { $callSign } hidden
desk-posture-found = { $callSign } **FOUND**
desk-whereabouts = -# { $callSign }: { $room }
desk-doors = -# Doors: { $rooms }
desk-note-blip = 🔴 blip
desk-note-places = { $places ->
    [one] a hiding place
   *[other] { $places } hiding places
    }
desk-note-from-blip = { $doors } from the blip
desk-note-from-crew = { $doors } from the crew

desk-blind = ⚫ The meters are drowned. **Sweep**.
desk-sweeping = 🔴 Sweeping…
desk-blip = 🔴 3 s ago: { $rooms }
desk-blip-stale = ⚫ Lost it. Last: { $rooms }
desk-ping-kit = { $faint ->
    [true] 📡 { $piece }: something is next door to the **{ $room }**.
   *[false] 📡 { $piece }: something is in the **{ $room }**.
    }
desk-ping-lights = { $faint ->
    [true] 📡 Nothing came to the lights in the **{ $room }**.
   *[false] 📡 The lights dip. It is in the **{ $room }**.
    }
desk-ping-bolt = 📡 Something tries the bolt of the **{ $room }**.
notice-drawn-off = 💡 Somewhere a light comes on. It straightens up, and goes to look.
notice-bolt-tried = 🔒 The handle turns, all the way. The bolt holds.
desk-lit = { $here ->
    [true] 💡 The lights flare **in here**. It may come.
   *[false] 💡 Lights flare in the { $room }.
    }
desk-bolted = { $here ->
    [true] 🔒 **Bolted**, but not to you. It lapses { $when }.
   *[false] 🔒 The { $room } is bolted.
    }

hint-desk-calm = Tell them where it is: EMF 5 is its room, 4 about next door. Lights draw it from { $doors } doors.
hint-desk-brink = At 100% it stalks, and each minute adds 30 or more. Tell them where to hide.
hint-desk-sending = The last stalk is the longest. Save the battery.
hint-desk-stalk = Bolt it out before it gets in. Once it is in, light a room near by.

desk-alone =
    ## 🎧 Dead air
    You call each of them twice. The plan shows nobody, and then the screen goes out.
    .locked = It is still walking about in there, and the van is locked.
    .decide = The front door has opened. It will reach the van { $when }.
hint-desk-alone = **Go in** with the plan and finish it, or drive away.
hint-desk-go-in = You have nothing to report. **Go in**, with the plan.
desk-must-choose = 🎧 **Only { $callSign } is left**, and must go in or drive away { $when }.
desk-came-out = 🎧 Dispatch sat on in the van, and it came out.
desk-turned = { $times ->
    [one] 🎧 Dispatch turned it aside once.
    [2] 🎧 Dispatch turned it aside twice.
   *[other] 🎧 Dispatch turned it aside { $times } times.
    }

call-ghost = It is near…
    .says = I have it near the **{ $room }**.
call-hide = Hide in…
    .says = There is cover in the **{ $room }**.
call-clear = All clear
    .says = You have time. Carry on.
call-flat = Battery low
    .says = The battery is going. You are on your own.
call-where = Where is it?
    .says = Dispatch, where is it?
call-lights = Bring it here
    .says = Give me lights in the **{ $room }**.
call-shelter = Where to hide?
    .says = I am in the **{ $room }**. Where can I hide?
call-help = Help
    .says = The **{ $room }**. Keep it off me.
call-trapped = Help
    .says = **It is in here.** The **{ $room }**. Lights!

refusal-not-dispatch = Only whoever has the desk can do that.
refusal-desk-in-van = The desk is in the van.
refusal-no-field-team = Dispatch needs somebody in the field.
refusal-desk-dead = The desk is dead. Go in, or drive away.
refusal-battery-low = The battery is too low. It gains a cell every 30 s.
refusal-only-in-stalk = That works only from the warning until the stalk is over.

guide-dispatch = Dispatch and the radio
    .text =
        Above Novice, one of a crew can stay in the van as **Dispatch**, or ask a companion to. The desk shows the whole plan, everyone's meter, the ghost's anger, and pings from kit that is set out. The others see none of it, so say it aloud or press **Radio**.

        The battery holds six cells, and gains one every 30 s.
        {""}**Lights** (2) draw it to a room from two doors away, even out of a search. In the calm they anger it.
        {""}**Bolt** (2) stops it getting into or out of a room for 15 s, and it turns to somebody else. The crew can still pass.
        {""}**Sweep** (1) follows it for 15 s of a stalk: three seconds late, and to within two rooms.

        If everyone else is taken, Dispatch has a minute to go in or drive away.

post-dispatch = Dispatch
commendation-voice-in-the-dark = Voice in the Dark
    .how = Win as Dispatch, having turned it aside five times.
