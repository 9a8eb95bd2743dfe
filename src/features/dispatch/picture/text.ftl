desk-alt = The plan of { $site }.
    .person = { $callSign } in { $room }.
    .blip = A red blip over { $rooms }.
    .lit = Lights flaring in { $room }.
    .bolted = { $room } is bolted.
    .ping = A ping from { $room }.
    .kit = { $piece } set in { $room }.
    .cover = Hiding places: { $rooms }.
