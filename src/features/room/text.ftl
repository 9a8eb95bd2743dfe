label-home = All the way back
more-title = ### More
room-company = -# Here with you: { $people }
hint-set-out = Tap a room's name to walk into it.
    .why = The EMF climbs as you near the ghost.

observe-title = **From the { $room }**
observe-here = -# **Here:** { $rooms }
observe-next = -# **Next door:** { $rooms }
observe-seen = -# **Explored:** { $rooms }
observe-plan = -# **Not explored:** { $rooms }
observe-favourite = 🕯️ **This is its favourite room.**
observe-keep-still = -# Stand still, and you will hear a room further.
observe-listening = -# You are listening, and hear a room further.
