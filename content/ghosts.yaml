# yaml-language-server: $schema=pack.schema.json

# Within a personality, ghosts with the same form share their first habit, and ghosts with the same temperature their
# second. So any two that share a finding are twins.
ghosts:
  - id: wraith
    name: Wraith
    blurb: It never learned where the doors are, and it has never needed to.
    personality: aggressive
    answerRate: 75
    commonRate: 20
    camera: silhouette
    thermal: normal
    tell: through-walls
    habits: [snuffs-candle, no-prints]
    look: [floating, rags, hood, reaching, wall]
    novice: true

  - id: onyx
    name: Onyx
    blurb: It eats the light first, so that you need not watch what it eats next.
    personality: aggressive
    answerRate: 75
    commonRate: 25
    camera: silhouette
    thermal: deep-cold
    tell: puts-out-lights
    habits: [snuffs-candle, light-off]
    look: [towering, cloak, staring, darkness]
    novice: true

  - id: trickster
    name: Trickster
    blurb: It cries wolf all night for the joy of it, and now and then it is the wolf.
    personality: contradictory
    alsoListedAs: [aggressive]
    answerRate: 75
    commonRate: 40
    camera: glitch
    thermal: cold-spot
    tell: false-warnings
    habits: [goes-round, rings-twice]
    look: [coat, wolf, beckoning]
    novice: true

  - id: banshee
    name: Banshee
    blurb: It has begun mourning one of you, and it hates to be wrong.
    personality: shy
    answerRate: 35
    commonRate: 25
    camera: face
    thermal: normal
    tell: chosen-one
    habits: [follows, turns-doll]
    look: [long-hair, wailing, clutching]
    novice: true

  - id: shade
    name: Shade
    blurb: It cannot bear to be watched, and is harmless for exactly as long as you stay.
    personality: shy
    answerRate: 35
    commonRate: 30
    camera: silhouette
    thermal: normal
    tell: never-in-company
    habits: [goes-round, turns-doll]
    look: [stooped, shift, long-hair, hiding]
    novice: true

  - id: poltergeist
    name: Poltergeist
    blurb: A tantrum that outlived whoever was having it.
    personality: chaotic
    answerRate: 55
    commonRate: 30
    camera: blur
    thermal: deep-cold
    tell: throws-things
    habits: [throws-book, topples-tripod]
    look: [floating, shift, wild-hair, raised, debris]
    novice: true

  - id: phantom
    name: Phantom
    blurb: It fears nothing in this world except seeing what it looks like now.
    personality: chaotic
    answerRate: 55
    commonRate: 35
    camera: glitch
    thermal: deep-cold
    tell: camera-shy
    habits: [light-off, topples-tripod]
    look: [cloak, top-hat, shielding]
    novice: true

  - id: stray
    name: Stray
    blurb: It tries every room in turn, certain that the next one is home.
    personality: lost
    answerRate: 45
    commonRate: 30
    camera: blur
    thermal: cold-spot
    tell: restless
    habits: [follows, light-on]
    look: [coat, shawl, suitcase]
    novice: true

  - id: drowned
    name: Drowned
    blurb: It is still wading for the shore, and will hold on to anything that floats.
    personality: lost
    answerRate: 45
    commonRate: 25
    camera: blur
    thermal: deep-cold
    tell: slow-and-wet
    habits: [follows, takes-doll]
    look: [gown, long-hair, reaching, water]
    novice: true

  - id: echo
    name: Echo
    blurb: It wore out its own voice long ago, and has been listening closely to yours.
    personality: contradictory
    answerRate: 75
    commonRate: 35
    camera: face
    thermal: cold-spot
    tell: repeats-sounds
    habits: [writes-in-book, rings-twice]
    look: [mouthless, listening, double]
    novice: true

  - id: zealot
    name: Zealot
    blurb: It has read one book and trusts one flame, and both of them are its own.
    personality: aggressive
    answerRate: 75
    commonRate: 25
    camera: silhouette
    thermal: cold-spot
    tell: scorches
    habits: [snuffs-candle, throws-book]
    look: [gown, mitre, flame]

  - id: squall
    name: Squall
    blurb: It came in with the weather one night, and only the weather left.
    personality: aggressive
    answerRate: 75
    commonRate: 25
    camera: blur
    thermal: normal
    tell: blows-over
    habits: [topples-tripod, no-prints]
    look: [towering, rags, rain-hat, gale]

  - id: bailiff
    name: Bailiff
    blurb: It has come to clear the house, and it finds you on the inventory.
    personality: aggressive
    answerRate: 75
    commonRate: 25
    camera: blur
    thermal: cold-spot
    tell: throws-things
    habits: [topples-tripod, throws-book]
    look: [broad, coat, bowler, ledger]

  - id: matron
    name: Matron
    blurb: Lights out was sixty years ago, and somebody is still out of bed.
    personality: aggressive
    answerRate: 75
    commonRate: 25
    camera: glitch
    thermal: deep-cold
    tell: deaf
    habits: [turns-doll, light-off]
    look: [towering, apron, matrons-cap, keys]

  - id: revenant
    name: Revenant
    blurb: It has forgotten who wronged it, and is prepared to take your word.
    personality: aggressive
    answerRate: 75
    commonRate: 25
    camera: face
    thermal: deep-cold
    tell: quickens
    habits: [follows, light-off]
    look: [blindfold, scowling, pointing]

  - id: widow
    name: Widow
    blurb: It keeps one room just as he left it, and has noticed that you do not.
    personality: shy
    answerRate: 35
    commonRate: 30
    camera: silhouette
    thermal: cold-spot
    tell: homebound
    habits: [goes-round, sits-with-candle]
    look: [crinoline, veil, wreath]

  - id: night-nurse
    name: Night Nurse
    blurb: It would never dream of waking you, and it has made sure before.
    personality: shy
    answerRate: 35
    commonRate: 30
    camera: blur
    thermal: cold-spot
    tell: quick-in-the-dark
    habits: [never-rings, sits-with-candle]
    look: [apron, nurses-cap, pillow]

  - id: lodger
    name: Lodger
    blurb: It was so little trouble that nobody noticed for eleven weeks.
    personality: shy
    answerRate: 35
    commonRate: 30
    camera: blur
    thermal: deep-cold
    tell: gives-notice
    habits: [never-rings, writes-in-book]
    look: [seated, coat, flies]

  - id: admirer
    name: Admirer
    blurb: It has written to you many times, and is working up to saying hello.
    personality: shy
    answerRate: 35
    commonRate: 30
    camera: face
    thermal: deep-cold
    tell: doubles-back
    habits: [follows, writes-in-book]
    look: [boater, staring, flowers]

  - id: recluse
    name: Recluse
    blurb: It died to get away from people, and here you all are.
    personality: shy
    answerRate: 35
    commonRate: 30
    camera: glitch
    thermal: deep-cold
    tell: camera-shy
    habits: [topples-tripod, writes-in-book]
    look: [stooped, cloak, hood, stick]

  - id: reveller
    name: Reveller
    blurb: The party ended in 1926, and it only needs one more for a dance.
    personality: chaotic
    answerRate: 55
    commonRate: 30
    camera: face
    thermal: deep-cold
    tell: hums
    habits: [snuffs-candle, topples-tripod]
    look: [plume, grinning, glass, streamers]

  - id: truant
    name: Truant
    blurb: It hid from the bell so well that they stopped calling the name.
    personality: chaotic
    answerRate: 55
    commonRate: 30
    camera: blur
    thermal: normal
    tell: false-warnings
    habits: [throws-book, rings-twice]
    look: [child, shorts, peaked-cap, hiding]

  - id: warden
    name: Warden
    blurb: It slept through the fire, and has not let anyone sleep since.
    personality: chaotic
    answerRate: 55
    commonRate: 30
    camera: silhouette
    thermal: normal
    tell: gives-notice
    habits: [light-on, rings-twice]
    look: [broad, coat, helmet, handbell, smoke]

  - id: magpie
    name: Magpie
    blurb: It only wants the bright things, and your eyes catch the light.
    personality: chaotic
    answerRate: 55
    commonRate: 30
    camera: silhouette
    thermal: cold-spot
    tell: doubles-back
    habits: [light-on, takes-doll]
    look: [stooped, feathers, beak, staring, trinkets]

  - id: changeling
    name: Changeling
    blurb: It was left in place of a child, and thinks it only fair to be swapped again.
    personality: chaotic
    answerRate: 55
    commonRate: 30
    camera: blur
    thermal: cold-spot
    tell: walks-twice
    habits: [throws-book, takes-doll]
    look: [child, rags, antlers, staring, trailing]

  - id: foundling
    name: Foundling
    blurb: It was told to wait here until somebody came, and somebody has.
    personality: lost
    answerRate: 45
    commonRate: 30
    camera: blur
    thermal: normal
    tell: chosen-one
    habits: [follows, stares-at-tripod]
    look: [child, gown, bonnet, led]

  - id: sleepwalker
    name: Sleepwalker
    blurb: It is dreaming all of this, and you would do well not to wake it.
    personality: lost
    answerRate: 45
    commonRate: 30
    camera: silhouette
    thermal: normal
    tell: deaf
    habits: [no-prints, stares-at-tripod]
    look: [floating, shift, nightcap, reaching]

  - id: lamplighter
    name: Lamplighter
    blurb: They pulled down its street, so it lights whatever is left.
    personality: lost
    answerRate: 45
    commonRate: 30
    camera: silhouette
    thermal: cold-spot
    tell: scorches
    habits: [no-prints, light-on]
    look: [coat, top-hat, pole]

  - id: courier
    name: Courier
    blurb: It is a century late with bad news, and anyone can sign for it.
    personality: lost
    answerRate: 45
    commonRate: 30
    camera: glitch
    thermal: deep-cold
    tell: quickens
    habits: [writes-in-book, takes-doll]
    look: [coat, peaked-cap, letter]

  - id: cradler
    name: Cradler
    blurb: It put something down for a moment, and you are about the right warmth.
    personality: lost
    answerRate: 45
    commonRate: 30
    camera: face
    thermal: deep-cold
    tell: hums
    habits: [sits-with-candle, takes-doll]
    look: [shawl, sleeping, cradling]

  - id: fetch
    name: Fetch
    blurb: It has your walk by heart already, and is studying the rest.
    personality: contradictory
    answerRate: 75
    commonRate: 35
    camera: glitch
    thermal: normal
    tell: walks-twice
    habits: [goes-round, stares-at-tripod]
    look: [coat, staring, double]

  - id: medium
    name: Medium
    blurb: It faked the dead for thirty years, and sees no reason to stop now.
    personality: contradictory
    answerRate: 75
    commonRate: 35
    camera: face
    thermal: normal
    tell: quick-in-the-dark
    habits: [writes-in-book, stares-at-tripod]
    look: [turban, entranced, raised, ectoplasm]
