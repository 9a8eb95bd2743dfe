sound-footsteps = Footsteps
sound-running = Running
sound-voice = A voice
sound-rummaging = Rummaging
sound-crash = A crash
sound-knock = A knock

heard-here = { $sound } **in this room**
heard-in = { $sound } in the { $room }
heard-beyond = { $sound } beyond the { $room }
heard-known = 🔊 { $heard }: { $who }.
heard-unknown = 🔊 { $heard }.
stopped-sound = -# A sound stops you, short of the { $goal }.
