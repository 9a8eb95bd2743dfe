mode-lockdown = Lockdown
    .lobby = 🔒 **Lockdown.** The doors seal behind you, and only two can get out. Companions make the crew up to three.
    .guide = **Lockdown** (`/hunt start mode:Lockdown`) seals the doors behind a crew of three or more. Naming the ghost frees one exit: the main door takes two, and the vent shaft one. Ready an exit first, then vote on who leaves. The door may buckle as it goes, and is likelier to with every stalk. If anyone gets out everyone wins, but those who stay get half the points, and those who leave share a bonus.

exit-door = Main door
    .short = door
    .plan = { $names }, by the main door
    .examined = An electric bolt and a hand winch. It would stay up long enough for two.
    .puzzle = Breakers
    .work = Work the breakers
    .title = ### 🔒 Main door: breakers
    .done = Lit: { $numbers }.
    .rule = Light all four lamps. A breaker flips its own lamp and those beside it.
exit-vent = Vent shaft
    .short = vent
    .plan = { $names }, by the vent shaft
    .examined = Narrow, and full of steam. There would be time for one.
    .puzzle = Valves
    .work = Work the valves
    .title = ### 🔒 Vent shaft: valves
    .done = Closed: { $numbers }.
    .rule = Close the valves in the right order. A wrong one is loud, and opens them all.

item-fuse = Fuse
    .emoji = 🔌
    .about = One of the two parts that the main door needs.
item-crank = Crank
    .emoji = ⚙️
    .about = One of the two parts that the main door needs.
item-screwdriver = Screwdriver
    .emoji = 🪛
    .about = One of the two parts that the vent shaft needs.
item-rope = Rope
    .emoji = 🪢
    .about = One of the two parts that the vent shaft needs.

verb-work = Work on it
label-exits = Exits
label-chances = Chances
label-say-it = Say it
label-secret-vote = Vote in secret…
label-volunteer = I will stay
label-withdraw = I want to live
label-last-words = Your last words…
label-own-words = In my own words
label-say-nothing = Say nothing

exits-title =
    ### 🔒 Exits
    The sending frees **one** exit. Ready one first: find its parts and solve its puzzle.
exits-heading = **{ $name }** · takes { $capacity }
exits-ready = ✅ ready
exits-part = ▫️ { $part }: search the **{ $room }**
exits-puzzle = ▫️ { $puzzle }: in the **{ $room }**
exits-strain = -# ⚠️ **{ $risk }%** that the door buckles in the sending. Each stalk adds to it.
exits-is-ready = Ready
exits-not-ready = A way out, if you ready it
exits-none = none
exits-valve = valve { $number }
exits-wrong = -# Not next: { $valves }.
exits-none-ready = ⚠️ Neither exit is ready, and after the sending it will be too late.

escape-you = You
escape-scenarios =
    {""}**Who could get out**
    -# ⚖️ is moral difficulty, from 0 to 10
escape-odds = { $chance }% chance · moral difficulty { $moral }
escape-title =
    ## 🔓 One exit is free
    It has gone. { $roomForAll ->
        [true] Choose the way out.
       *[false] Not all of you can leave.
    } The vote closes { $when }.
escape-buckled = ⚠️ **The main door buckled** as it went.
escape-stakes = -# Staying halves your points. The door adds { $each } each, and the vent { $alone }.
escape-paid = **Each gets:** { $shares }
escape-volunteers = 🕯️ Willing to stay: **{ $names }**
escape-voted = -# { $voted } of { $crew } have voted. Nobody sees how.
escape-decided =
    ## 🔒 It is decided
    {""}**{ $plan }.** They go { $when }.
escape-form = Your last words
    .field = The whole channel will see them
escape-out = It heard its name, and let one door go.
    .outcome = 🚪 **Out:** { $plan } ({ $chance }% chance). It is a win for those who stayed, too.
escape-in = The name was right. The way out was not.
    .outcome = 🔒 **It did not open for:** { $plan } ({ $chance }% chance).
escape-stayed = stayed
escape-shut-in = shut in
escape-say-question =
    ### Your last words?
    > “{ $words }”
escape-hush-question = ### Go without a word?
escape-last-vote =
    ### Yours is the last vote
    {""}**{ $plan }**
    -# { $odds }
# Buttons in chat name these by their place in the list, so add new ones at the end.
last-words =
    .a = Go. Do not look back.
    .b = Tell them I volunteered. Even if I did not.
    .c = Leave the van lights on for me.
    .d = I will knock. Listen for it.
    .e = I want it noted that I was against this.

goal-way-out = Ready a way out, then name it.
hint-exits = Split up, and find the rooms named.
hint-exit-solved = Solved. Check its parts under **Exits**.
hint-ready-first = Ready a way out before you name it. See **Exits**.
    .why = After the sending it is too late.
hint-argue = Argue it out in chat, then vote.
hint-hear-them-out = Hear them out, then vote. Hold out, and one who trusts you may give way.
hint-wait-for-votes = Your vote is in. You can change it until the others have voted.
hint-last-word = You are staying. You get the last word.
hint-wait-and-listen = Wait, and listen.

notice-wrong-valve = 💨 Wrong. The pipes bang, and every valve blows open.
refusal-blank-words = Those words were blank. Try again, or say nothing.
refusal-sealed = The doors are sealed. The van is outside.
refusal-escaping = The hunt is over. All that is left is who gets out.
refusal-over-capacity = Too many. The main door takes two people, and the vent shaft one.
