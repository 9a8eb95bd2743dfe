verb-examine = Examine
verb-search = Search
verb-unlock = Unlock
verb-force = Force it (loud)
label-look = Look at…
label-nothing-here = Nothing here

thing-lock-official = Locked. A badge would open it.
thing-lock-insider = Locked. An access token would open it.
thing-searched = Searched
thing-unsearched = Not searched
thing-place = You could hide here in a stalk
thing-nothing-more = You look closer. It is only what it seems.
hint-thing = Choose what to do, or go **Back**.
deed-searched = went through things in the { $room }
