cohesion = **Crew:** { $words } (cohesion { $value })
cohesion-close = close-knit
cohesion-warming = warming to each other
cohesion-strangers = still strangers
cohesion-fraying = fraying

bond = -# { $one } and { $other }: trust { $trust }
bond-together = { $over ->
   *[evidence] questioned it together
    [gift] shared their kit
    [stalk] sat out a stalk together
    [favour] did a favour
    [vote] agreed on the name
    }
bond-resolved = { $over ->
    [favour] argued, then helped
    [vote] argued, then agreed
   *[other] made it up
    }
bond-unresolved = { $over ->
    [favour] refused to help
    [vote] never agreed on the name
   *[other] fell out
    }
