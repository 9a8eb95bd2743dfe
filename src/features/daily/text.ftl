daily-unranked = -# Played for fun: it is ranked for nobody.
daily-asked = 🚪 Someone who has had today's try asks to join. They can if you all pick **Play for fun**, which spends your try unranked ({ $agreed } of { $crew } so far).
label-for-fun = Play for fun
label-stay-ranked = Stay ranked
