item-badge = Badge
    .emoji = 🪪
    .about = Opens official locks, and some people.
item-case-file = Case file
    .emoji = 📁
    .about = Years of complaints, sorted by room.
    .read = Most complaints name one room: the **{ $rooms }**. The page is torn.
item-manifest = Manifest
    .emoji = 📜
    .about = What was left here, and where. Some people know the signature.
    .read = { $count ->
        [0] Every line is ticked off.
       *[other] One line is not ticked off: salt, in the **{ $rooms }**.
    }
item-access-token = Access token
    .emoji = 🔑
    .about = Opens the locks that were never on the plans.
item-comm-log = Comm log
    .emoji = 📼
    .about = The last crew's radio traffic. They did a lot of hiding.
    .read = { $count ->
        [0] Mostly breathing. They never found anywhere clever to hide.
       *[other] They hid in the **{ $rooms }**. You mark the places on your map.
    }

item-salt = Salt
    .emoji = 🧂
    .about = The next time it finds you, you are sure to get away. Just carry it.
notice-salted = 🧂 You throw the salt. It flinches, and you are clear.
item-incense = Incense
    .emoji = 🌿
    .about = Burn it to calm the ghost and put off a stalk.
    .used = The smoke goes straight up. The place breathes out.
item-music-box = Music box
    .emoji = 🎵
    .about = Wind it and leave it. The next stalk goes there first.
    .used = You wind it tight and leave it. The next stalk will come here first.
item-floor-plan = Floor plan
    .emoji = 🗺️
    .about = Puts every room on your map.
    .used = You copy it out. Every room is on your map now.
