panel-left = You are no longer in this hunt.

voice-joining = -# Voice: on my way to { $channel }
voice-speaking = -# Voice: whispering in { $channel }
voice-muted = -# Voice: muted in { $channel }
voice-not-asked = -# Voice: off. Join a voice channel to hear it whisper
voice-busy = -# Voice: another hunt has it. Playing in text until it is free
voice-no-permission = -# Voice: I need View Channel, Connect and Speak there. Playing in text
voice-server-muted = -# Voice: I am server-muted. Playing in text until a moderator unmutes me
voice-afk-channel = -# Voice: nothing can be heard in the AFK channel. Join another to hear it whisper
voice-channel-gone = -# Voice: that channel has gone. Join another to hear it whisper
voice-channel-full = -# Voice: that channel is full. Playing in text
voice-channel-empty = -# Voice: nobody is listening. Join to hear it whisper
voice-no-floor = -# Voice: I cannot get the floor on that stage. Playing in text
voice-disconnected = -# Voice: I was disconnected. Playing in text
voice-failed = -# Voice: I could not connect. Playing in text
