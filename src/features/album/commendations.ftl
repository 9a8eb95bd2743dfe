commendation-hold-still = Hold Still
    .how = Photograph it while it stalks, and win.
commendation-family-album = Family Album
    .how = Have { $goal } ghosts in your album.
commendation-front-page = Front Page
    .how = Photograph a stalk on Nightmare, and win.
