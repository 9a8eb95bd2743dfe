role-detective = Detective
    .emoji = 🔍
    .about = A badge and a case file. You read this place as a record.
role-smuggler = Smuggler
    .emoji = 🗝️
    .about = A manifest, a token and a comm log. You knew these people.

label-leave = Leave
label-leave-hunt = Leave the hunt
label-remove = Remove
label-begin = Begin
label-how-to-play = How to play
label-crew = Crew
label-role = Your role
label-remove-player = Remove a player…
label-close-crew = Close the crew
label-open-crew = Open the crew

board-lobby = ## { $site } · { $difficulty }{ $dev ->
    [true] {" "}· dev
   *[false] {""}
    }
board-daily = 🗓️ The daily hunt for { $day }. Every server has the same ghost: no spoilers.
board-crew = **Crew:** { $members }
board-member = { $host ->
    [true] { $member } (host)
   *[false] { $member }
    }
board-crew-closed = -# The host has closed the crew.
board-content-note = -# Dread, whispers and an old death. No gore, no jump scares. **Comfort** turns it down.
board-title = ### { $site } · ends { $ends }
board-fate = *{ $fate }*

lobby-title = ### You are { $callSign }
crew-title = ### Crew
crew-host = host
crew-taken = taken
crew-companion = the { $name }
leave-question = ### Leave the hunt?
leave-ends-hunt = You are the last one here, so it ends.
leave-drops-things = The others go on. Your tools stay where you stand.
remove-question =
    ### Remove { $callSign }?
    They cannot join this hunt again.
hint-host = Press **Begin** when you are ready.{ $open ->
        [true] {" "}Others can join later.
       *[false] {""}
    }
hint-guest = Pick a role while you wait for the host to begin.
lobby-members-wanted = { $count ->
    [one] One more member must join before it can begin.
   *[other] { $count } more members must join before it can begin.
    }
crew-lost-panel = -# Use `/hunt panel` if this panel scrolls away.

refusal-already-seated = You are already in the crew.
refusal-crew-full = The crew is full.
refusal-crew-closed = The host has closed the crew.
refusal-removed = The host removed you from this hunt.
refusal-too-few-members = This mode needs at least three members, or everyone would know whose side the others are on. Companions do not count.
refusal-host-suspended = The host may be on either side, so has no powers until this hunt is over. Anyone can leave, and a moderator can stop it.
