label-name-ghost = Name the ghost
label-confirm = Confirm

ballot-fits = Fits. It is { $traits }
ballot-ruled-out = Ruled out. It is { $traits }
ballot-title = ### Name the { $ghost }?
ballot-does-not-fit = ⚠️ It does not fit your marks and readings.
ballot-others-fit = ⚠️ By your marks and readings, it could also be the { $names }.
ballot-many-fit = ⚠️ By your marks and readings, it could be any of { $count } others.
ballot-unmarked = -# You have heard words that you have not marked.
ballot-final = -# This is final. Next you must say it to the ghost, and learn if you were right.
ballot-is-a-vote = -# This is your vote. A majority decides, for good. So does the lead, 45 s after half have voted.
ballot-cast = { $voter } says { $name }
ballot-votes = 🗳️ **Votes** ({ $cast } of { $voters }): { $names }
ballot-tie-host = The host breaks a tie, so { $name } leads.
ballot-tie-first = The name given first wins a tie, so { $name } leads.
ballot-tie-lot = A tie is settled by lot.
ballot-closes = It closes { $when }.
ballot-held = The vote waits until everyone is safe.
ballot-changeable = Votes can be changed.
ballot-outcome = 🗳️ **The crew names the { $name }**, by { $count } of { $voters } votes{ $tieBreak ->
        [host] : the host broke the tie
        [first] : it was the first given
        [lot] : the tie was settled by lot
       *[none] {""}
    }.
ballot-hidden-name = a name

hint-voted = Your vote is in. Wait for the others.
hint-vote = The crew is voting. Vote in your **Journal**.
refusal-already-named = The crew has already chosen a name.
