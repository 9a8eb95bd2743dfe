commendation-soft-tread = Soft Tread
    .how = Above Novice, name it before it has stalked once.
commendation-outstayed-welcome = Outstayed Welcome
    .how = Live through three stalks before naming it, and win.
commendation-eel = The Eel
    .how = Slip its grip twice in one hunt, and live to win.
