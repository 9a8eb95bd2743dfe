item-camera = Camera
    .emoji = 📷
    .about = Shows the ghost's form, in its own room, three times in four.
item-film = Film
    .emoji = 🎞️
    .about = Three more photos for the crew.
camera-silhouette = Silhouette
    .alt = { camera-silhouette }: a tall black figure that the light does not touch.
camera-glitch = Glitch
    .alt = { camera-glitch }: the picture tears into coloured strips in the shape of a person.
camera-face = Face
    .alt = { camera-face }: a pale face, far too close to the lens.
camera-blur = Blur
    .alt = { camera-blur }: a white smear crosses the room.
photo-picture = Photo of { $room }. { $shows }
    .empty = Empty
    .empty-alt = The room is empty.

photo-shows = 📷 The photo shows a **{ $form }**.
photo-fogged = 📷 Nothing on the print but fog.
photo-missed = 📷 An empty room. It is in here, though: try again.
photo-wrong-room = 📷 An empty room. It shows only in its own room, at EMF 5.
photo-film = { $film ->
    [one] -# The crew has film for { $film } photo.
   *[other] -# The crew has film for { $film } photos.
    }

mark-camera = Camera
    .emoji = 📷
    .column = Camera
    .missed = A photo would have shown a { $truth }.
photo-page = **Photos:** { $shown } · { $film } left
photo-empty = { $photos ->
    [0] none yet
   *[other] { $photos } empty
    }
photo-marked = Your photo shows this
photo-gist = a photo: { $form }
photo-giveaway = a { $form } on film
evidence-camera = { $found ->
        [true] photo of a **{ $form }**
       *[false] empty photo
    }
    .log = { $found ->
        [true] 📷 **{ $form }**
       *[false] 📷 An empty room
    }
    .transcript = { $found ->
        [true] photographs a { $form }
       *[false] photographs an empty room
    }

hint-try-camera = It is in this room. Try the **Camera**.
    .why = One photo in four misses it.
hint-follow-for-photo = Track it to EMF 5 for a photo.
    .why = EMF 5 means that it is in the room with you.
hint-need-film = Out of film. There may be more where you started.

refusal-no-camera = You have no camera. There is a spare where you started.
refusal-no-film = Out of film. There may be more where you started, or search the rooms.
sound-shutter = A shutter
deed-photographed = took a photograph in the { $room }
objective-stalk-photo = Photograph it during a stalk
