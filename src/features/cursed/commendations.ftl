commendation-paid-in-full = Paid in Full
    .how = Win after using each of the { $goal } cursed objects.
