# Each `say-<companion>-<topic>` lists the lines that one companion picks from. With none, it leaves the topic alone.

say-strategist-greeting =
    .a = Three words, one temperature, one photograph. Then home.
    .b = I have allowed ten minutes. Please do not scream through all of them.
    .c = Follow the meter. It is the only one here with no imagination.
    .d = I have numbered my pencils. Let us begin.
say-mediator-greeting =
    .a = There's a flask for afterwards. I've brought a cup for everyone, so everyone comes back.
    .b = I'll stay close, if nobody minds. It's for my sake, really.
    .c = Somebody lived here. Let's wipe our feet.
    .d = Has everyone eaten? It's always worse if you haven't.
say-survivor-greeting =
    .a = Count the doors on the way in. You will not have time on the way out.
    .b = You look for the ghost. I will look for cupboards.
    .c = Last crew I had was chatty too.
    .d = Double-knot your laces. I am not joking.
# $about is a call sign.
say-strategist-loss =
    .a = We have lost { $about }. I had not planned for that. I should have.
    .b = { $about } is gone. I keep counting them in.
say-mediator-loss =
    .a = { $about }? Knock if you can hear me. Please knock.
    .b = I was just about to ask { $about } how they were.
    .c = I'm keeping { $about }'s cup out.
say-survivor-loss =
    .a = { $about } is gone. Do not go and look.
    .b = That was { $about }. It gets quicker after the first.
say-strategist-temper =
    .a = By my count it has two questions of patience left.
    .b = It is about to stop being a measurement. Stand near a cupboard.
    .c = The curve has gone steep. I am stopping here.
say-mediator-temper =
    .a = We've upset it. Shall we all give it a minute?
    .b = I know that sort of quiet. My father did it. Find somewhere to hide.
    .c = It's had enough of us, loves. Softly now.
say-survivor-temper =
    .a = Feel that? Get next to something with a door.
    .b = Soon. Stop talking to it.
    .c = My teeth hurt. They do that, just before.
say-strategist-relief =
    .a = It will rest for a minute. That minute is free: use it.
    .b = Over. My notes are illegible for that stretch.
say-mediator-relief =
    .a = Say something, everyone. Anything. I'm counting voices.
    .b = It's gone by. You can let go of whatever you're holding.
say-survivor-relief =
    .a = Still here.
    .b = That hiding place is spent. Find another now, not later.
    .c = Breathe. Through the nose.
say-strategist-sending =
    .a = Keepsake, its room, its name three times. I shall be out of the way.
    .b = If we are wrong, it was a sound inference.
say-mediator-sending =
    .a = Say it kindly, if you can. It's been a long time.
    .b = Whatever happens, I thought it was a good guess.
say-survivor-sending =
    .a = It will come for whoever says it. Nothing personal.
    .b = When it starts, keep saying it. Stopping is worse.
say-strategist-taken =
    .a = Interesting. I can see where it is now.
    .b = I appear to have become evidence.
say-mediator-taken =
    .a = Don't blame yourselves. I'll know if you do.
    .b = It isn't cold, after the first bit. I'll knock for you.
say-survivor-taken =
    .a = So that is how. I will remember.
    .b = Wrong room. Next time I will know.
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
