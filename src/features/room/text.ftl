room-listening = listening
room-company = -# Here with you: { $people }
room-doors = -# Doors: { $rooms }
hint-set-out = Use **Move to…** to start looking.
    .why = The EMF meter climbs as you near the ghost. You want 4 or 5.

observe-title = ### Observing from the { $room }
observe-here = -# **Here:** { $rooms }
observe-next = -# **Next door:** { $rooms }
observe-seen = -# **Explored:** { $rooms }
observe-plan = -# **Not explored:** { $rooms }
observe-favourite = 🕯️ **This is its favourite room.**
hint-observe = Stand still for a moment and you will hear a room further.
