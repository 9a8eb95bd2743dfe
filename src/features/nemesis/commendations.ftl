commendation-old-scores = Old Scores
    .how = Send this server’s Nemesis.
