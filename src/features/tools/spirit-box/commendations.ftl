commendation-not-fooled = Nobody’s Fool
    .how = Send { $goal } Contradictory ghosts.
commendation-few-words = Of Few Words
    .how = Win above Novice on just three or four questions.
