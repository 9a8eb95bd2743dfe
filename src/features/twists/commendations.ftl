commendation-small-print = Reads the Small Print
    .how = Win contracts with { $goal } different twists.
