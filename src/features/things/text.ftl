verb-examine = Examine
verb-search = Search
verb-unlock = Unlock
verb-force = Force it (loud)
label-look = Look at…
label-look-closer = Look closer…
label-verb = { $verb }: { $name }
look-title = ### In the { $room }
look-nothing = There is nothing here to look at.

thing-lock-official = Locked: { $fits ->
        [true] your badge fits
       *[false] needs a badge
    }
thing-lock-insider = Locked: { $fits ->
        [true] your token fits
       *[false] needs an access token
    }
thing-searched = Searched
thing-unsearched = Not searched
thing-place = Hiding place
thing-nothing-more = You look closer. It is only what it seems.
deed-searched = went through things in the { $room }
