verb-talk = Talk
verb-show = Show papers
witness-unmet = Might know things
witness-talking = Talking to you
witness-met = You have met
witness-walked-away = You walked off

talk-wary = Wary of you
talk-civil = Civil
talk-warm = Trusts you
talk-overheard = 👂 You overhear: “{ $text }”
hint-talk = Reply, or move to walk away.
    .why = Kindness wins trust, and trust wins secrets. Walking off loses it.

deed-talked = made conversation in the { $room }
objective-confidant = Win a witness's full trust
