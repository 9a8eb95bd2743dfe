item-thermal = Thermal
    .emoji = 🌡️
    .about = Reads how cold the ghost is, from up to 10 m.
thermal-normal = Normal
    .range = About 19 °C, with a fix
    .alt = { thermal-normal }: the room is evenly warm.
thermal-cold-spot = Cold spot
    .range = About 7 °C
    .alt = { thermal-cold-spot }: one blue patch hangs in a warm room.
thermal-deep-cold = Deep cold
    .range = About −2 °C
    .alt = { thermal-deep-cold }: the whole room is blue, round a figure of white frost.
thermal-image = Thermal image of { $room }, reading { $celsius } °C. { $shows }
    .reading = { $celsius }°C
    .no-fix = No fix
    .no-fix-alt = No fix: only the room.

reading-fix = 🌡️ It has a fix: { $degrees }, **{ $finding }**.
reading-swamped = 🌡️ No fix. The needle swings, and settles on the room: { $degrees }.
reading-no-fix = 🌡️ No fix. The room is { $degrees }. Get to EMF 4 and try again.

mark-thermal = Thermal
    .emoji = 🌡️
    .column = Thermal
    .missed = A thermal fix would have read { $truth }.
reading-page = **Temperature:** { $degrees }, { $finding }
reading-none = **Temperature:** no fix yet
reading-marked = Your reading shows this
reading-giveaway = a thermal fix of { $degrees }
evidence-thermal = { $found ->
        [true] **{ $finding }** at { $degrees }
       *[false] no thermal fix
    }
    .log = { $found ->
        [true] 🌡️ **{ $finding }**, { $degrees }
       *[false] 🌡️ No fix
    }
    .transcript = { $found ->
        [true] reads { $degrees }, { $finding }
       *[false] gets no thermal fix
    }

hint-try-thermal = It is in range. Try the **Thermal**.
    .why = Each ghost is Normal, a Cold spot or Deep cold.
hint-follow-for-thermal = Track it to EMF 4 for a thermal reading.
    .why = It moves after every third word.
refusal-no-thermal = You have no thermal. There is a spare where you started.
deed-measured = took the temperature of the { $room }
