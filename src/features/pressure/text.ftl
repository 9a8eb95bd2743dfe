points-early = naming it early
pressure-stakes = { $bonus ->
    [0] -# Each stalk is worse than the last.
   *[other] -# Name it before the next stalk for { $bonus } more points. Each is worse than the last.
    }
