daily-unranked = -# Played for fun: ranked for nobody.
daily-asked = 🚪 Someone who has had today's try asks to join. Answer on your panels.
    .declined = -# The crew is staying ranked, so it is for first tries only.
daily-question =
    ### 🚪 Someone asks to join
    They have had today's try, so they may know the ghost. They can come only if **all of you** agree to play for fun.
    -# A hunt for fun still spends your try, and adds nothing to your score, rank or streak.
label-for-fun = Play for fun
label-stay-ranked = Stay ranked
