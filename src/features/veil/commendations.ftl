commendation-hunch = Just a Hunch
    .how = Choose between twins with no proof, and win.
commendation-brass-neck = Brass Neck
    .how = Part the twins by a dare, and win.
commendation-method = Scientific Method
    .how = Part twins by { $goal } different tests.
commendation-four-ways-round = Four Ways Round
    .how = Part twins by a test, a peek, a dare and a case.
