label-speak = Speak

speak-terms =
    I listen only after you press **Speak**: to you alone, for one question, and for 10 seconds at most. The rest of the time I am deafened.

    Your voice is turned into a question on the machine that I run on. It is never recorded, or sent anywhere else. The hunt's log keeps the topic and the answer.
speak-consent = ### 🎙️ Ask it aloud?
    .agree = Agree and speak
    .withdraw = -# I will remember this, on this server. Take it back with `/privacy voice`.
    .decline = Not now

speak-listening =
    ## 🎙️ Speak now
    The box hisses, and waits. Keep it short, like these:
    .example = *“{ $example }”*
    .note = -# I am listening to you alone, until you stop talking.
    .cancel = Cancel
speak-heard = 🎙️ *“{ $text }”*

speak-missed-unclear = 🎙️ I did not catch that, and no harm done. Say it more simply, or type it.
speak-missed-nothing = 🎙️ I heard no voice. Check that you are not muted, and speak above a whisper.
speak-missed-failed = 🎙️ I cannot make out speech just now. **Ask anything…** still works.
speak-missed-no-call = 🎙️ I am not in voice for this hunt. Join a voice channel, or type it.
speak-missed-elsewhere = 🎙️ Join my voice channel first, or type it.
speak-missed-server-deafened = 🎙️ A moderator has deafened me, so you will have to type it.
speak-missed-taken = 🎙️ I am listening to someone else. Try again in a moment.
speak-missed-busy = 🎙️ Too many are speaking to me just now. Wait a moment, or type it.
speak-missed-too-late = 🎙️ The moment passed before it could answer.
speak-off = **Speak** is off on this server. A moderator can turn it on in `/config`.

speak-privacy = ### 🎙️ Asking aloud
    .agreed = You agreed to this { $when }.
    .not-agreed = You have not agreed to this, so I never listen to you. **Speak** will ask first.
    .withdraw = Take it back
    .withdrawn = Done. I will not listen to you unless you agree again.
