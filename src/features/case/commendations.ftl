commendation-next-of-kin = Next of Kin
    .how = Solve the case, and send its ghost.
commendation-coroner = The Coroner
    .how = Win with { $goal } different truths.
