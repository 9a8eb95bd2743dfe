sound-breathing = Slow breathing
sound-creak = A board creaking
sound-tapping = A finger tapping
sound-sigh = A long sigh
sound-pacing = Pacing
sound-handle = A door handle turning

waiting-stays = 🔊 { $heard }. It is still there.
waiting-leaves = 🔊 { $heard }. It sounds about to leave.
waiting-warned = ⏳ *Still it does not come. There is time to choose again.*
