twist-nemesis = Nemesis
    .emoji = 💀
    .about = It has taken a crew before, and it is expecting you.
    .rules = It is restless before you are through the door, and stalks as if it had already had a stalk for each crew that it has taken, up to two. It is never the kind that it was last time. The first crew to send it has the bounty.

nemesis-offer = The server's Nemesis. { $crews ->
        [one] It took a whole crew
       *[other] It has taken { $crews } crews
    }, and expects you. Bounty: { $bounty } each.
nemesis-waiting = -# 💀 **{ $name }** is waiting, under **Contracts**.
nemesis-beaten = 💀 Another crew has sent **{ $name }**, and has the bounty. This is only what it left behind.
nemesis-rose = 💀 It has a name now: **{ $name }**. This server's **Nemesis** waits as a contract, for { $bounty } points.
nemesis-sent = 💀 **{ $name } is sent.** Bounty: { $bounty } more each, to the first crew.
nemesis-fed = 💀 **{ $name }** has had another crew. It will be something else next time.
nemesis-missed = 💀 **{ $name }** is still waiting. It will be something else next time.
nemesis-late = 💀 Another crew sent **{ $name }** first, and had the bounty.

nemesis-names =
    .n1 = Old Hush
    .n2 = Mother Mildew
    .n3 = The Lodger
    .n4 = Long Agnes
    .n5 = Mister Afterwards
    .n6 = The Night Nurse
    .n7 = Jack Underfloor
    .n8 = Granny Latch
    .n9 = The Other Guest
    .n10 = Little Nobody
    .n11 = The Thin Deacon
    .n12 = Aunt Lull
    .n13 = Tom Threadbare
    .n14 = The Late Mr Quill
    .n15 = Nan Behind-the-Door
    .n16 = The Tallyman
    .n17 = Miss Patience
    .n18 = Cold Harry
    .n19 = The Last Passenger
    .n20 = Brother Draught
    .n21 = Mrs Midwinter
    .n22 = The Understudy
    .n23 = Sally Snuff
    .n24 = The Quiet Uncle
    .n25 = Peg-o'-the-Stairs
    .n26 = Doctor Lightly
    .n27 = The Second Knock
    .n28 = Poor Tobit
    .n29 = Lady Dustsheet
    .n30 = The Plus-One
    .n31 = Gentle Silas
    .n32 = Bess Come-Closer
