label-comfort = Comfort
comfort-about =
    ### Comfort
    {""}**Reduce motion** stills every picture.
    {""}**Plain text** leaves pictures out.
    {""}**Corruption** is how far the case files may decay.
    {""}**Mute** silences the hunt's audio for the whole crew.
    -# None of them changes the game.
comfort-motion = Reduce motion: { $state }
comfort-plain = Plain text: { $state }
comfort-corruption = Corruption: { $state }
comfort-mute = Mute audio: { $state }
comfort-on = on
comfort-off = off
comfort-low = low
comfort-full = full
