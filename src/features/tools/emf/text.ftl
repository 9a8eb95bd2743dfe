item-emf = EMF meter
    .emoji = 📟
    .about = Always on. 5 is this room, 4 is close enough for the Spirit Box.
emf-level = **EMF** { $bars } **{ $level }**
emf-up = **EMF** { $bars } **{ $level }** ▲ nearer
emf-down = **EMF** { $bars } **{ $level }** ▼ farther
hint-follow = Move on until the EMF reads 4.
    .why = The arrow is for your last move.
