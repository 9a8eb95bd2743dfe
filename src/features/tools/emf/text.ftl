item-emf = EMF meter
    .emoji = 📟
    .about = Always on. 5 is this room, 4 is close enough for the Spirit Box.
emf-level = **EMF** { $bars } **{ $level }**
emf-up = **EMF** { $bars } **{ $level }** ▲ nearer
emf-down = **EMF** { $bars } **{ $level }** ▼ farther
hint-follow = Follow the EMF: move until it reads 4.
    .why = The arrow says whether your last move took you nearer or farther.
