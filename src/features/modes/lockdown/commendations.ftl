commendation-fresh-air = Fresh Air
    .how = Get out of a Lockdown.
commendation-after-you = After You
    .how = Offer to stay in a Lockdown, and see another get out.
