# `.found` is said to its finder, `.use` is its button, and `.worked-for` is what the rest of the crew is told.
cursed-mirror = Mirror
    .emoji = 🪞
    .found = A hand mirror lies face down, under a flat iron.
    .look = The silver has worn through in two places, a little apart.
    .gives = It shows the crew the ghost's favourite room.
    .price = It sees you too. The next stalk comes about a minute sooner.
    .now = -# As angry as it is, that may be at once.
    .use = Turn it over
    .worked = The glass shows the **{ $room }**, from the height of a chair. Whatever sits there looks up.
    .worked-for = { $callSign } has turned the mirror over. Its favourite room is the **{ $room }**, and it is angrier.
cursed-locket = Locket
    .emoji = 📿
    .found = A locket hangs from the door handle, still swinging.
    .look = It will not open. The chain was made for a smaller neck.
    .gives = It is warm within two doors of the keepsake, and hot in its room.
    .price = It never loosens. You can hold your breath once less, when you hide.
    .now = -# You have { $breaths } to hold.
    .use = Put it on
    .worked = The clasp does itself up. You find that you can breathe, if you do it in sips.
    .worked-for = { $callSign } has put on the locket, and can feel how near the keepsake is.
cursed-planchette = Planchette
    .emoji = ✍️
    .found = A planchette has been nailed to the floor, and has worked the nail loose.
    .look = A wooden heart on castors. The pencil has been sharpened with teeth.
    .gives = The next test that you set cannot miss: if the ghost has that habit, it shows it.
    .price = It learns your hand. Every stalk is longer and keener, as if two more had passed.
    .use = Lay a finger on it
    .worked = It writes ASK ME, and then your call sign, in your writing. **Choose the next test well.**
    .worked-for = { $callSign } has touched the planchette. **The next test cannot miss**, and the stalks will be worse.
    .holds = ✍️ Next test is sure
    .none = ✍️ The planchette writes NO. It has **no habit** that the { $test } would show.
cursed-watch = Watch
    .emoji = ⌚
    .found = A pocket watch sits in a glass of water, stopped.
    .look = The hands stand at ten past three. They are trembling with the effort.
    .gives = The ghost forgets its anger, and nothing rouses it for two minutes.
    .price = The time comes from somewhere. Two thirds of what is left of the night is gone.
    .now = -# That leaves you { $after } min, out of { $before }.
    .use = Wind it
    .worked = One tick. The dust stops in the air, and outside it is suddenly much later.
    .worked-for = { $callSign } has wound the watch. All is calm for two minutes, and **most of the night is gone**.
    .holds = ⌚ Calm ends { $when }

cursed-title = ### { $emoji } The { $name }
cursed-terms = **It gives:** { $gives }
    {""}**Its price:** { $price }
cursed-keeps = -# It works once. It will keep, under More…, if you would rather wait.
cursed-found = { $emoji } { $how } { $useful ->
        [true] You bring the **{ $name }** along. It is cursed, and will name its price.
       *[false] You bring it along, though it can do nothing for you now.
    }
cursed-found-by = { $emoji } { $callSign } has found a cursed **{ $name }** in the { $room }. It is the crew's now, under More….
cursed-gauge = 📿 Locket: { $warmth ->
        [hot] **hot**, search here
        [warm] **warm**
       *[cold] cold
    }
cursed-door = { $warmth ->
        [hot] locket hot
        [warm] locket warm
       *[cold] locket cold
    }
cursed-notes = { $emoji } The crew has a cursed **{ $name }**. { $state ->
        [used] It has been used.
        [idle] It can do nothing for you now.
       *[ready] It has not been used.
    }
cursed-reported = - **Cursed object:** { $callSign } used the { $name }, and paid for it.

refusal-cursed-spent = It works once, and that was once.
refusal-cursed-no-use = It has nothing left to tell you.
refusal-cursed-no-breath = The locket wants a breath, and you have none to spare.
deed-used-cursed = struck a bargain in the { $room }

guide-cursed = Cursed objects
    .text =
        Above Novice, one of these lies a little off the way to the ghost. Whoever finds it brings it along, and any member can use it, anywhere, once.

        { $rows }
    .row =
        { $emoji } **{ $name }**
        { $terms }
