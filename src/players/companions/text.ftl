# Each `say-<companion>-<topic>` lists the lines that one companion picks from. With none, it leaves the topic alone.

say-strategist-greeting =
    .a = Three words, one temperature, one photograph. Then home.
    .b = I have allowed ten minutes. Please do not scream through all of them.
    .c = Follow the meter. It is the only one here with no imagination.
    .d = I have numbered my pencils. Let us begin.
    .e = I have read the file twice. It did not improve.
    .f = We are here to eliminate possibilities. Try not to become one.
say-mediator-greeting =
    .a = There's a flask for afterwards. I've brought a cup for everyone, so everyone comes back.
    .b = I'll stay close, if nobody minds. It's for my sake, really.
    .c = Somebody lived here. Let's wipe our feet.
    .d = Has everyone eaten? It's always worse if you haven't.
    .e = If anyone wants to go back to the van at any point, nobody will say a word.
    .f = I've told my sister we'll be done by two. She worries.
say-survivor-greeting =
    .a = Count the doors on the way in. You will not have time on the way out.
    .b = You look for the ghost. I will look for cupboards.
    .c = Last crew I had was chatty too.
    .d = Double-knot your laces. I am not joking.
    .e = If I run, do not ask why. Ask later.
    .f = Nice place. They always are.
# $about is a call sign.
say-strategist-loss =
    .a = We have lost { $about }. I had not planned for that. I should have.
    .b = { $about } is gone. I keep counting them in.
    .c = Strike { $about } from the plan. In pencil.
say-mediator-loss =
    .a = { $about }? Knock if you can hear me. Please knock.
    .b = I was just about to ask { $about } how they were.
    .c = I'm keeping { $about }'s cup out.
say-survivor-loss =
    .a = { $about } is gone. Do not go and look.
    .b = That was { $about }. It gets quicker after the first.
    .c = It has { $about }. Keep moving. Be sorry in the van.
say-strategist-temper =
    .a = By my count it has two questions of patience left.
    .b = It is about to stop being a measurement. Stand near a cupboard.
    .c = The curve has gone steep. I am stopping here.
    .d = We are past the point where I would have stopped. I mention it for the minutes.
    .e = One more question is one too many. I have checked the sum.
    .f = I should finish that thought somewhere with a lid.
say-mediator-temper =
    .a = We've upset it. Shall we all give it a minute?
    .b = I know that sort of quiet. My father did it. Find somewhere to hide.
    .c = It's had enough of us, loves. Softly now.
    .d = I think we've outstayed. Does everyone know where they'd go?
    .e = It's going to shout. Don't take it personally, just get under something.
    .f = Let's not ask it anything else for a bit. It's been a lot.
say-survivor-temper =
    .a = Feel that? Get next to something with a door.
    .b = Soon. Stop talking to it.
    .c = My teeth hurt. They do that, just before.
    .d = That is the smell. Pick your hole.
    .e = Any second. I have picked mine.
    .f = Last time it felt like this, there were five of us.
say-strategist-relief =
    .a = It will rest for a minute. That minute is free: use it.
    .b = Over. My notes are illegible for that stretch.
    .c = That was longer than I had allowed. I shall revise the allowance.
    .d = I have bitten through a pencil. Number four.
    .e = It will be worse next time, so let us not need one.
    .f = Resume. I shall be with you when my knees are.
say-mediator-relief =
    .a = Say something, everyone. Anything. I'm counting voices.
    .b = It's gone by. You can let go of whatever you're holding.
    .c = There. That's the worst one done. I always say that.
    .d = Is anybody hurt? Is anybody just a bit quiet?
    .e = I did the whole of the seven times table. It does help.
    .f = Well done, all of you. I mean it. Have a mint.
say-survivor-relief =
    .a = Still here.
    .b = That hiding place is spent. Find another now, not later.
    .c = Breathe. Through the nose.
    .d = Gone. Not far.
    .e = That was the easy one.
    .f = Count your fingers. Then move.
say-strategist-sending =
    .a = Keepsake, its room, its name three times. I shall be out of the way.
    .b = If we are wrong, it was a sound inference.
    .c = From here it is only carrying and pronunciation.
    .d = The thinking is over. I always dislike this part.
    .e = Three times, clearly. It will not accept initials.
say-mediator-sending =
    .a = Say it kindly, if you can. It's been a long time.
    .b = Whatever happens, I thought it was a good guess.
    .c = We're only taking it its things. That's all this is.
    .d = I hope somebody's there to meet it.
    .e = Take your time over the name. It'll be the last it hears.
say-survivor-sending =
    .a = It will come for whoever says it. Nothing personal.
    .b = When it starts, keep saying it. Stopping is worse.
    .c = Know your way out before you open your mouth.
    .d = This is where crews get smaller.
    .e = Three times. I have heard people get to two.
say-strategist-taken =
    .a = Interesting. I can see where it is now.
    .b = I appear to have become evidence.
    .c = I had this at one in nine. It is no comfort.
say-mediator-taken =
    .a = Don't blame yourselves. I'll know if you do.
    .b = It isn't cold, after the first bit. I'll knock for you.
    .c = Oh. Well, at least it's got somebody to talk to.
say-survivor-taken =
    .a = So that is how. I will remember.
    .b = Wrong room. Next time I will know.
    .c = Had to be one of these nights.
say-survivor-withdraw =
    .a = I have tried cupboards. I am going to the van.
    .b = Seen how this goes. Van. Come or do not.
    .c = This is the part where it finds me. So I am leaving.
# $about is a room.
say-survivor-hiding =
    .a = Somewhere to hide in the { $about }. Good for one use.
    .b = { $about } has cover. Remember it.
    .c = If it goes bad, the { $about }. I have checked.
    .d = You could fit a person in the { $about }. Quietly.
    .e = The { $about } will do, in a pinch. It will be a pinch.
    .f = Tried the cover in the { $about } for size. Snug.
    .g = { $about }. One good hole. I saw it first, but go on.
# $about is a room.
say-survivor-memory =
    .a = The { $about }. It found me here once.
    .b = I know the { $about }. I know what the floor tastes like.
    .c = Not the { $about }. Not again.

briefing-round = Round { $round }, { $minutes } min left. Next: { $wanted }.
wanted-words = words from the Spirit Box
wanted-name = enough words to be sure
wanted-sending = the sending
briefing-failures = Failures: { $failures }.
    .none = Failures: none yet.
    .taken = { $names } taken
briefing-resources = Resources: { $resources }.
    .none = Resources: none.
briefing-team = { $rooms ->
        [1] Team: { $cohesion }, all in one room.
       *[other] Team: { $cohesion }, spread over { $rooms } rooms.
    }
    .alone = Team: there is only me.
briefing-stress = Stress: { $callSign } is feeling it most, at { $stress } of 100.
    .rattled = Stress: { $callSign } is rattled, at { $stress } of 100.
    .none = Stress: everyone is steady.
briefing-trust = My trust: { $trusts }.
    .none = My trust: nobody is left.
    .quarrel = { $names } are at odds.
briefing-threat = Threat: { $severity }, { $percent }% that it finds me. Plan: { $plan }.
severity-low = low
severity-raised = raised
severity-high = high
severity-critical = critical
mitigation-hide = hide in the { $room }
mitigation-van = wait in the { $room }
mitigation-avoid = keep out of the { $room }
mitigation-salt = hold on to the salt
mitigation-incense = burn the incense
mitigation-keep-quiet = make no noise
briefing-memory = I remember: { $memory }
briefing-odds = My odds of getting out: { $percent }%.

memory-sought = { $site }, during the { $moment }: I am in the { $room }, and need a hiding place.
memory-episode = { $site }, during the { $moment }: { $cover ->
        [van] I waited
        [hidden] I hid
        [still] I kept still
       *[open] I was out in the open
    } in the { $room }, and { $fate ->
       *[unfound] it never found me
        [escaped] it found me. I barely got away
        [taken] it took me
    }.
memory-investigation = investigation
memory-sending = sending
memory-principles =
    .a = When its temper rises, wait beside a hiding place.
    .b = A hiding place works once. Never go back to it.
    .c = Walk carefully: it goes to the last noise.
    .d = During the sending, keep away from its favourite room.
    .e = Salt is one sure escape. Search for it early.
    .f = Do not leave the crew unless you have learned that you must.
