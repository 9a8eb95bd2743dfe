points-early = naming it early
pressure-stakes = { $bonus ->
    [0] -# Each stalk is worse than the last.
   *[other] -# A right name now earns { $bonus } extra. Each stalk cuts that.
    }
