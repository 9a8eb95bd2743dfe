objective = -# Objective: { $goal }
objective-unheard = Win without running or forcing a lock
objective-every-room = Set foot in every room
points-name = name
points-survivors = survivors
points-objective = objective

label-play-again = Play again
lobby-closed = The lobby has closed.
board-lobby-closed =
    ## { $site }
    The lobby closed before anyone went in.

debrief-title = ## { $ending }: it was the { $ghost }
debrief-named = { $right ->
        [true] The crew said **{ $named }**, and was right.
       *[false] The crew said **{ $named }**.
    }
debrief-giveaways = **What gave it away:** { $signs }.
debrief-score = { $total ->
    [one] **{ $total } point** in { $time }
   *[other] **{ $total } points** in { $time }
    }
debrief-working = { $multiplier ->
    [1] -# { $sum }
   *[other] -# { $sum }, × { $multiplier } for difficulty
    }
debrief-collected = -# The { $ghost } joins your collection.

report-title = ## Report: { $site }
report-summary = { $played } · { $time } · { $points } points · hunt { $hunt }
report-ghost = - **The ghost:** { $ghost } ({ $traits }). { $tell }
report-room = - **Its room:** { $room }
report-named = - **The crew named:** { $named }
report-crew = - **Crew:** { $crew }
report-evidence = ### Evidence
report-no-evidence = None was gathered.
report-missed = ### Missed
report-nothing-missed = Nothing.
report-mistaken = The Journal said { $marked }, and it was { $truth }.
report-objective = The objective: { $goal }.
