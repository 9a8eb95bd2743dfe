# yaml-language-server: $schema=pack.schema.json
# These answers must be true of anyone who has died. A case or a site gives better ones of its own.
topics:
  # Facts. Their answers are for when it will not tell.
  - id: keepsake
    title: Its keepsake
    fact: keepsake
    examples:
      [Where is your keepsake?, Where did you leave it?, Where is the thing you lost?, Where should we look?,
       Where is your hat?, What did you lose?, Where did you hide it?, Where is the keepsake?,
       Where can we find your keepsake?, Which room is your keepsake in?]
    answers: [Look, Search, Enough]
    keywords:
      - keepsake/memento/heirloom/trinket/treasure/treasured/possession/belongings/prized/precious/cherished/sentimental/souvenir/keepsakes/valuables/momento
      - keep sake
      - where/find/which/location/locate/hid/hide/hidden/lost/lose/put/left + keepsake/memento/heirloom/trinket/treasure/possession/belongings/locket/ring/necklace/toy/teddy/doll/watch/brooch/pendant/bracelet/jewellery/jewelry/hat/stuff/item/thing/object/valuables
      - room + keepsake/memento/heirloom/trinket/treasure/possession/belongings/locket/ring/necklace/toy/teddy/doll/item/thing/object/hat/stuff
      - where is/are your
      - ^where your
      - where did/do/have you put/leave/left/lose/drop/stash/keep
      - where did/have you hide/hid/hidden it/your/that
      - where you put/left/hid/lost/dropped/keep
      - where can/do/will/would/should i/we find your/it
      - where should/do/can i/we look/search
      - where is it?
      - where is it hidden/kept
      - favourite/special/beloved/important/personal/lost/loved/dearest thing/item/object/possession/toy/belonging
      - thing/item/object/something + you love/loved/lost/treasure/cherish/cherished/care/miss/value/own/owned
      - thing/item/object + matter/means/meant/dear/attached/tied/most
      - what did/have you lose/lost
      - you lose/lost something/anything
      - find + your + thing/item/stuff
      - your locket/ring/necklace/teddy/brooch/pendant/bracelet
      - what did you leave/left behind
      - where/what + thing/item/object/something/anything + belong/belonged + you
      - something/anything/thing/item/object + belongs/belonged/special/important/dear to you
      - what + should/must/do/am/are + i/we + look/looking/search/searching/find
      - what/which object/item/possession + you/your/we/i
      - something/anything + of yours
      - where + hid/hidden/stashed/buried/bury/tucked + you/your/it
      - find/locate/fetch/bring/return + your
      - where + you + keep/put/left/leave/lost/lose/dropped
      - where + thing/item/object + we/i need + send/you

  - id: lair
    title: Its favourite room
    fact: lair
    examples:
      [Which is your favourite room?, Where do you sleep?, Which room is yours?, Where do you like to stay?,
       What is your favourite room?, Where is your favourite room?, Where is your room?, Which room do you haunt?,
       Where do you live?, Do you have a favourite room?]
    answers: [Private, Knock, Enough]
    keywords:
      - favourite/own/preferred/best/main/usual/special/home/ghost room/spot/place/area/haunt/part/hangout/corner
      - where/what/which is/was your room/bedroom/lair/den/haunt/spot/bed/base/home/nest/hideout/hangout/territory
      - where/what/which is/was your favourite/own/usual/preferred/special room/spot/place/area/haunt
      - your room/bedroom/lair/den/hideout/hangout
      - lair/hangout/hideout
      - room/bedroom/spot/part/area + yours/favourite/like/love/prefer/haunt/best/most/belong/sleep/usually/mostly/normally/home/attached/live/stay
      - which/what room/part/area + do you + like/love/prefer/haunt/sleep/stay/live/spend/hang/go/call
      - where do you sleep/stay/live/rest/haunt/lurk/dwell/reside/hang/chill/spend/belong/go/linger/hide
      - where do you like/prefer/love/tend to
      - where + you + usually/normally/mostly/always/often/most
      - where + you + sleep/haunt/dwell/reside/linger/chill
      - where/room/place + hang out/around/about
      - where/room/place + spend + time/night/day
      - where/room/place + feel + safe/safest/home/comfortable/happiest/strongest
      - room + keep + back/return/returning
      - room/place/spot + of your own
      - what/where/which is ghost room
      - where + is home
      - home + for/to you
      - where + you + like/love/prefer/enjoy/happiest/comfortable/retreat/nap/hangout/stay/live/rest
      - room + you/your + own/claim/retreat/rest/nap/frequent/linger/lurk/visit/enjoy/hang/spend
      - where/room + can/do/will i/we usually/normally/always find you
      - part/corner/area/place/spot + house/building + like/love/prefer/favourite/best/most/yours
      - go to room/spot/place
      - where + you + normal/typical/usual + night/day
      - where + you go + when

  - id: whereabouts
    title: Where it is
    fact: whereabouts
    examples:
      [Where are you?, Which room are you in?, Where are you hiding?, Are you close?, Where are you right now?,
       What room are you in?, Are you near me?, Are you in this room?, Are you behind me?, Are you upstairs?,
       Are you nearby?, Tell me where you are.]
    answers: [Guess, Warmer, Enough]
    keywords:
      - where are you?
      - where are you now/at/hiding/standing/lurking/located/sitting/floating/tonight/in
      - where you are/at
      - ^where you?
      - ^where?
      - where + you hiding/lurking/standing/located
      - where did/have you go/gone
      - where/location/position + now
      - whereabouts/location/position
      - what/which room/floor/part/area + are you
      - what/which room/floor + you are/in
      - ^what/which room?
      - room + you + in now
      - are you close/near/nearby/far/upstairs/downstairs/behind/beside/outside/above/below/under/hiding
      - you close/near/nearby/upstairs/downstairs/behind
      - you next/close to me/us
      - you in front of me/us
      - how close/near/far + you
      - you in + room/kitchen/attic/cellar/basement/hall/hallway/corridor/bathroom/bedroom/library/wall/cupboard/closet/garden
      - where can/do/will i/we find you
      - where + are you
      - you + near/nearby/beside/behind/upstairs/downstairs + are/me/us
      - same room
      - ^how close/near/far
      - room/floor + you + now
      - ^where you hiding/lurking/standing
      - next door/room + you
      - here or + next/upstairs/downstairs/elsewhere/somewhere

  - id: papers
    title: Its papers
    fact: papers
    examples:
      [Where are your papers?, Where can we read about you?, Did you write anything down?, Where is your diary?,
       Where are the papers?]
    answers: [Scattered, Read, Enough]
    keywords:
      - paper/papers/paperwork/document/diary/journal/letters/records/files/writings/notebook/artifact/artefact
      - where/find/which/leave/left/any/hid/hide/keep/put + paper/paperwork/document/diary/journal/letter/record/file/note/writings/notebook/artifact/artefact/evidence/clue/page/photo/photograph
      - room + paper/paperwork/document/diary/journal/letter/record/file/note
      - where is/are your paper/paperwork/document/diary/journal/letter/record/file/note/writings/notebook/case/old/last
      - where did/do you put/leave/keep/hide your paper/paperwork/document/diary/journal/letter/record/file/note
      - where can/do/will/would/should i/we find your paper/paperwork/document/diary/journal/letter/record/file/note
      - case file/note/paper
      - write/wrote/written + down/anything/something/you
      - read/reading + about you/your
      - where/anything/something/what + read/written
      - where/how + find/learn + more/out + about you
      - where should/do/can i/we look/search for + paper/paperwork/document/diary/journal/letter/record/file/note/clue/evidence
      - you/your/any + letter/note/record/file/writing/written/scribbled/logbook/manuscript/scrapbook
      - where did/do/have you stash/stashed/hidden/store/stored/kept/left + paper/document/diary/journal/letter/record/file/note

  - id: cursed
    title: The cursed object
    fact: cursed
    examples:
      [Where is the cursed object?, Is anything here cursed?, Where is the curse?, Is there a cursed object?,
       Where is the cursed item?]
    answers: [Careful, Unwise]
    keywords:
      - curse/cursed/hex/hexed/jinxed/ouija/voodoo/tarot/occult/relic/talisman
      - cursed/haunted/evil/possessed/dangerous/magic/forbidden/hexed/unlucky object/item/thing/artifact/artefact/possession/mirror/doll/relic/stuff/locket/watch
      - where/find/which/room/hid/hide/put + curse/cursed/hexed/ouija/voodoo/tarot/relic/mirror
      - where/find/which/room/hid/hide/put + cursed/haunted/evil/possessed/dangerous/forbidden object/item/thing/artifact/artefact/possession/mirror/doll/relic/stuff/locket/watch
      - anything/something + cursed/possessed
      - should not touch
      - object/item/thing/stuff/artifact/artefact/anything/something + cursed/curse/hexed/possessed/jinxed
      - something/anything/what/object/thing + should not touch
      - dark/bad/unholy/wicked/sinister object/item/artifact/artefact/thing + where/any/there
      - where/find + planchette
      - anything/something + house/here/room/place/building + cursed
      - what/which + cursed + house/place/here/building/room
      - room + cursed/haunted/hexed + object/item/thing

  - id: secret
    title: Its secret
    fact: secret
    examples:
      [What is your secret?, What are you hiding?, What is the real story?, What should we know?, Do you have a secret?,
       Tell me your secret., What is your story?, What really happened?]
    answers: [Read, Guess, Enough]
    keywords:
      - secret/mystery/backstory/lore
      - what are/were you hiding/keeping/concealing/covering
      - you hiding/keeping/concealing something/anything/from
      - something/anything + to hide
      - real/true/whole/full/your/hidden/untold story
      - what is truth
      - truth + about/behind/of/hidden/hiding
      - what happened?
      - what happened + back/then/night/day/ago/years/past
      - what went on/down/wrong
      - what + should/must/need/want + i/we/us/me + know
      - what + not telling/saying/told
      - never told
      - nobody/one knows/knew
      - cover/covered up
      - hint/clue + case/story/past/give
      - what + you not tell/say/want/share
      - what + not want + know/find/see/discover
      - story behind
      - what + story
      - confess/tell/share/reveal/know/spill + secret
      - spill + tea/beans/it
      - truth + what/your/real/know/whole
      - you/your + hiding/concealing/covering + what/something/anything
      - what + keeping from
      - skeleton + closet/cupboard
      - take/took + to grave

  # The person that it was.
  - id: name
    title: Its name
    examples:
      [Who are you?, What is your name?, What should we call you?, Who am I speaking to?, What was your name?,
       Tell me your name., Tell us your name., Can you tell me your name?, Do you have a name?, Who were you?,
       Who is this?]
    answers: ['{name}']
    keywords:
      - name/surname/nickname/identity/initials
      - what is/was your name
      - your name/surname/nickname
      - who are/were/is/was you?
      - who are/were you + life/alive/before
      - who you are/were?
      - ^who you/this?
      - who is this/that/speaking/talking?
      - who + speak/talk/chatting + to/with + i/we
      - what/how + call/address you
      - what are/were you called/named
      - what do/did you go by
      - identify/introduce yourself
      - who + you + used to be
      - ^and you are?
      - who is haunting
      - who + haunt + this/here/us/place/house
      - who are/were you
      - you + called/named/known + what/as
      - who do/am i/we have

  - id: age
    title: Its age
    examples:
      [How old are you?, What is your age?, How old were you when you died?, Are you a child?, How old were you?,
       Are you old?, Are you young?, When were you born?]
    answers: [Older, Stopped]
    keywords:
      - how old/young
      - how old/young + you
      - age/aged/birthday/birthdate/dob
      - years old
      - how old/young + when you die/died/passed
      - age/young/child/kid + you/your die/died/passed/death
      - what age + you die/died
      - are/were you old/young/child/kid/adult/baby/teenager/teen/elderly/grown/older/younger/pensioner/boomer
      - you old/young/child/kid/adult?
      - old/young/child/kid/adult or old/young/child/kid/adult
      - when/year + you born
      - date/year of birth
      - how many birthday/candles
      - how many years + you live/lived
      - old/young + you + are/were/was
      - number/many + years + old/age

  - id: death
    title: How it died
    examples:
      [How did you die?, What happened to you?, What killed you?, Was it an accident?, Why did you die?,
       How did you pass away?, Did it hurt?, Did you die here?, Tell me how you died., Did you suffer?]
    answers: [Slowly, Unready, Mid-sentence]
    keywords:
      - how + you die/died/pass/perish/croak/expire/killed/dead/death
      - how did you die/pass/perish/go/end/meet/become/kick/lose/snuff
      - how + your life/death + end/happen
      - how did it happen/end
      - ^how die/died?
      - what/why + you die/died
      - where did you die/pass
      - what killed/took/ended/finished/got you/your
      - what happened to you
      - cause/manner/way/reason + death/die/died/dying
      - your death/demise/passing/end
      - you die/died + of/from/in/by/peacefully/painfully/suddenly/alone/naturally/here/sleep
      - ^did you die?
      - you drown/fall/fell/burn/suffocate/choke/starve/freeze/suffer/sick/ill/hang/hanged
      - accident/illness/disease/sickness/suicide/cancer/plague/tuberculosis/fever/drowned
      - natural cause/death
      - heart attack
      - old age
      - did/was it hurt/painful/quick/sudden/peaceful/slow
      - hurt/painful/pain/quick/sudden/peaceful/violent + die/died/death/dying
      - last/final moment/breath
      - kill/killed yourself
      - kick/kicked bucket
      - why + you + dead
      - way + you go/went/die/died
      - how + you + go/went + out
      - how/what + end/ended/claimed/cost + your life
      - how + become/became + ghost
      - you die/died/perish + did/how/were
      - you + die/died + fire/water/bed/war/crash/fall/river/sea
      - what + did you in
      - you go/went/pass/passed + peacefully/quickly/quietly/suddenly/painfully/slowly

  - id: killer
    title: Who was to blame
    examples:
      [Who killed you?, Were you murdered?, Who did this to you?, Did someone hurt you?, Who murdered you?,
       Did someone kill you?, Were you killed?, Who hurt you?]
    answers: [Time, Unproven]
    keywords:
      - murder/murdered/murderer/killer/culprit/homicide/assassinated/whodunnit
      - who/someone/anyone kill/killed/murder/hurt/shot/stab/poison/push/strangle/betray/attack/wrong/harm/drown/end/ended/took/offed/unalived you/your
      - were/was/got/get you killed/murdered/poisoned/stabbed/shot/pushed/strangled/betrayed/attacked
      - you get/got killed/murdered/poisoned/stabbed/shot/pushed
      - who/someone/anyone did/do/done this/it/that
      - who/someone/anyone did/do/done this/it/that to you
      - who/someone/anyone + responsible/blame/fault/guilty
      - who/someone/anyone + responsible/blame/fault/cause/behind + your death
      - name/know/who + your killer/murderer
      - name/person/one + who/that killed/murdered you
      - foul play
      - did + husband/wife/he/she/they/family/brother/sister/father/mother + kill/murder/poison you
      - did + husband/wife/he/she/they/family/brother/sister/father/mother/butler/someone/anyone + do it
      - who is fault
      - someone/anyone/who + blame/responsible/fault + you/your
      - you + victim + were/of
      - who + end/ended/took + your life
      - who + you + blame
      - who/someone + want/wanted you dead
      - someone/anyone/who + involved/responsible/behind/guilty + your death/murder
      - arrest/suspect/perpetrator/justice + who/anyone/someone

  - id: when
    title: When it died
    examples:
      [When did you die?, How long have you been here?, What year is it?, How long have you been dead?,
       What year did you die?, How long ago did you die?]
    answers: [Yesterday, Ages, Lately]
    keywords:
      - when + you die/died/pass/perish/killed/murdered/death/alive/live/lived
      - when did/was it/this/that happen
      - when was your death/funeral
      - year/decade/century/era/date/period + die/died/death/pass/dead/alive/live/lived/killed
      - what/which year/decade/century/era/date/period
      - what/which year/decade/century/era/date/day/period + you die/died/pass/from
      - how long
      - how long + you + here/dead/ghost/haunt/gone/been/wait/stuck/trapped/die/died
      - how long ago/since + you die/died/passed
      - how many years/decades/centuries + dead/here/ago/since/been/haunt
      - how much time + passed/since
      - long/ages/years/while + been + dead/here
      - die/died/death + recently/recent/ago
      - since when
      - victorian/edwardian/medieval/1800s/1900s
      - how long ago/since + you + pass/die/died/death/go/alive/left
      - how long ago did you pass/die
      - what time/age + you + from/live/lived
      - when + you + ghost/become/haunt/start/arrive/last
      - what day/date is it
      - been + long/ages + you
      - years + since/ago + you
      - year/date/decade + you + remember/think/know

  - id: origin
    title: Where it came from
    examples:
      [Where are you from?, Where were you born?, Where did you grow up?, Where do you come from?,
       Where did you come from?]
    answers: [Elsewhere, Demolished]
    keywords:
      - where + you + from
      - where are/were you from
      - where do/did you come/hail from
      - where + born/raised/originally
      - where + grow/grew up
      - where did you live
      - where + you + used/use to live
      - where is/was your hometown/birthplace/village/town/country
      - where was your home
      - hometown/birthplace/homeland/nationality/origin/accent
      - home town/country/village
      - what/which town/city/country/village/county/region + you/your
      - you local/foreign/british/english/scottish/irish/welsh/american/french/german
      - you from + here/around/england/london/abroad/town/village/area
      - you born/grow/grew + here/near/nearby/abroad
      - where + your family + from
      - where + from + originally
      - place of birth
      - where + call/called home
      - where + you live/lived + before/alive/child/life
      - you + from + which/what + part/place/town/city/country
      - where + childhood/roots
      - part/bit + of + country/world/england/britain + you + from
      - where is your accent/family/people from

  - id: work
    title: Its work
    examples:
      [What was your job?, What did you do for a living?, Did you work?, What did you do?, Did you have a job?,
       Did you work here?]
    answers: [Retired, Unfinished]
    keywords:
      - job/occupation/profession/career/employed/employment/trade/livelihood
      - what is/was your job/work
      - for living/work/money
      - you work/worked
      - where/what + you work/worked
      - earn/make/made + living/money/wage/keep/crust
      - your work/boss
      - line/kind/sort/type of work
      - what did/do you do?
      - what did you do + alive/life/living/before/day
      - what + you + used/use to do
      - were/was you nurse/doctor/soldier/sailor/servant/maid/teacher/farmer/cook/butler/priest/miner/worker/captain/actor/fisherman/nun/policeman/builder/writer
      - how + you + spend/spent + days
      - what + you + do/did + all day
      - how + pay/paid + bills/rent
      - who + you + work/worked for
      - work + you + did/do/what
      - business/industry/field + you + in/were

  - id: family
    title: Who it loved
    examples:
      [Did you have a family?, Who do you miss?, Were you married?, Did you have children?, Do you have a family?,
       Do you miss anyone?, Do you have children?]
    answers: [Once, Gone]
    keywords:
      - family/relative/wife/husband/spouse/children/kids/son/daughter/mother/father/mum/dad/parent/brother/sister/sibling/grandchildren/grandkids/married/marriage/sweetheart/fiance/fiancee/lover/partner/widowed/kin/descendants/grandma/grandmother/grandfather
      - have/had/miss/love/about/any/got + family/relative/wife/husband/children/kids/child/baby/son/daughter/mother/father/mum/dad/parent/brother/sister/sibling/friends/pet/dog/cat
      - where/who is/are/was/were your family/wife/husband/children/kids/child/baby/son/daughter/mother/father/mum/dad/parent/brother/sister/friends
      - name + your family/wife/husband/children/kids/child/son/daughter/mother/father/mum/dad/brother/sister
      - what happened to your family/wife/husband/children/kids/child/son/daughter/mother/father/mum/dad/parent/brother/sister
      - are/were/was/get you married/wed/engaged
      - did you marry/wed
      - who + you miss/love/loved/marry/married
      - you miss/love/loved someone/anyone
      - someone/anyone + you miss/love/loved
      - someone/anyone miss/love/loved/mourn you
      - loved one/ones
      - in love + were/been/fall
      - love of your life
      - leave/left anyone/someone behind
      - anyone/someone + special/care/cared/waiting/dear + you
      - who + you + care/cared/close/closest/dear/leave/left
      - who + matter/mattered/meant/important + you
      - you + miss + who/most/them/her/him
      - you + father/mother/parent/mum/dad + were/are
      - best friend
      - heart + broken/broke/belong
      - anyone/someone special

  - id: gender
    title: Man or woman
    examples:
      [Are you a man or a woman?, Were you a woman?, Are you a man?, Are you a woman?, Are you a boy or a girl?,
       Are you male or female?, Are you a girl?]
    answers: [Was, Immaterial]
    keywords:
      - gender/male/female/pronouns/woman
      - your sex
      - are/were/was you man/woman/boy/girl/lady/gentleman/guy/bloke/lad/lass/dude/chap/gal/he/she
      - you man/woman/boy/girl/lady/gentleman/guy/bloke or
      - ^you man/woman/boy/girl/lady/gentleman/guy/bloke?
      - man/woman/boy/girl/lady/gentleman/gent/guy/bloke/lad/lass/dude/gal/he/she/him/her/sir/madam/mr/mrs/miss/m/f or man/woman/boy/girl/lady/gentleman/gent/guy/bloke/lad/lass/dude/gal/chick/he/she/him/her/sir/madam/maam/mr/mrs/miss/ms/m/f
      - speak/talk + to/with man/woman/boy/girl/lady/gentleman
      - little boy/girl
      - what sex
      - sex + are/were you
      - mr or/and mrs/miss/ms
      - call you + sir/madam/mr/mrs/miss/he/she

  - id: want
    title: What it wants
    examples:
      [What do you want?, Why do you stay?, What are you waiting for?, What keeps you here?, What do you want from us?,
       What do you need?, Why are you still here?, What are you looking for?, Why are you haunting this place?,
       What are you doing here?]
    answers: ['{keepsake}', Remembering, Company]
    angry: [You, Out]
    keywords:
      - what do/did you want/need/seek/desire/wish/crave
      - what + you want/need/seek/desire/after
      - what do you want from/with me/us
      - you want/need something/anything
      - something/anything + you want/need
      - why + you + here/stay/haunt/linger/remain/stuck/trapped/around/back/doing
      - why + haunt + place/house/building/us
      - why + not + you + leave/left/go/gone/move/rest
      - why + not + you + move/moved/pass/passed/cross/crossed on/over
      - what + keep/hold/tie/bind/bring/brought you
      - what is keeping/holding you here
      - what are you doing
      - what/who + you + waiting/looking/searching/hoping for
      - you looking/waiting/searching for something/someone
      - unfinished business
      - your purpose/goal/wish/motive/reason/deal/problem/intention/demand/message
      - revenge/vengeance
      - you trapped/stuck
      - ^why?
      - why + you + not + leave/go/rest/left/gone
      - why + you + bother/follow/scare/torment/chase/attack + me/us/people
      - what + you + wish/hope/long/yearn + for
      - what is it + you want/need/seek
      - what + would make you happy
      - reason + you + here/stay/haunt
      - why haunt/stay/here
      - reason + you + around/here/stay/remain
      - what are you waiting

  - id: fear
    title: What it fears
    examples:
      [What are you afraid of?, What scares you?, Are you frightened?, Are you scared?, Are you afraid?,
       What are you scared of?]
    answers: [Morning, Forgetting]
    keywords:
      - fear/phobia/weakness/nightmare
      - you afraid/scared/frightened/terrified/fear/dread/fearful
      - you afraid/scared/frightened/terrified of
      - you get/feel afraid/scared/frightened
      - what/anything/something + scare/frighten/terrify/spook/worry you
      - do/does + scare/frighten you
      - what make you afraid/scared/frightened
      - ghosts + get scared/afraid
      - scare/frighten/spook/terrify + what + ghost/you
      - what + you + afraid/scared/frightened/terrified/dread
      - give/gives you + creeps/chills/nightmares
      - you + afraid/scared/frightened + are/anything
      - keep/keeps you up/awake
      - what is scary/frightening + you/ghost
      - what keeps you up/awake at night

  - id: regret
    title: What it regrets
    examples: [What do you regret?, Do you have any regrets?, Did you do something wrong?]
    answers: [Plenty, Unsaid]
    keywords:
      - regret/remorse/guilt/ashamed/shame/sin/mistake/confess/repent/undo
      - you + feel/are guilty/sorry/bad + for/about/anything/something
      - you feel guilty
      - are you sorry/guilty
      - wish + you + had/done/could/never/said/did
      - would/could + you + change/differently/back/redo
      - do/done + differently/over
      - you do/did/done + wrong/bad/terrible/awful
      - worst thing + you
      - anything/something + you + change/undo/sorry/wish
      - take + back + you + anything/something/would
      - second chance
      - live/life/do + over/again + could/would + you
      - conscience
      - you feel + worst/bad/awful/terrible + about

  - id: food
    title: Food and drink
    examples: [What is your favourite food?, Are you hungry?, Would you like some tea?, Do you like pizza?]
    answers: [Toast, Tea, Salt]
    keywords:
      - food/eat/ate/hungry/thirsty/drink/meal/snack/dinner/breakfast/lunch/supper/dish/dessert/pudding/tea/cuppa/coffee/biscuit/cookie/cake/pizza/sandwich/chocolate/cheese/chips/crisps/pint/peckish/taste/burger/soup/pie/sweets/toast + you/your/want/fancy/favourite/like/ghosts/miss
      - favourite/last/best food/meal/drink/snack/dish/dessert/pudding/biscuit/cake/pizza/sandwich
      - you want/like/miss/fancy/need + food/eat/drink/snack/tea/cuppa/coffee/biscuit/cookie/cake/pizza/sandwich/chocolate/cheese/chips/beer/wine/pint
      - what do/did you like/want to eat/drink
      - cup of tea/coffee
      - tea or coffee
      - ^hungry/thirsty?
      - beer/wine/tea/coffee/sweet/pizza/chips or beer/wine/tea/coffee/savoury/pasta/crisps

  - id: colour
    title: Its favourite colour
    examples: [What is your favourite colour?, Which colour do you like?]
    answers: [Grey, Faded]
    keywords:
      - colour + you/your/favourite/best/like
      - favourite colour
      - you like/prefer red/blue/green/black/white/yellow/pink/purple/orange
      - what/which/pick/choose/name/nicest/prettiest + colour

  - id: music
    title: Music
    examples: [Do you like music?, What is your favourite song?, Can you sing?]
    answers: [Hymns, Static, Waltzes]
    keywords:
      - music/song/sing/sang/tune/melody/lullaby/hum/dance/singer/band/piano/instrument/jazz/violin/guitar + you/your/favourite/us/me/like/want
      - favourite music/song/tune/band/singer/album
      - what kind/type/sort of music
      - you like/love/enjoy/play + music/song/singing/dancing/piano/instrument/jazz/violin/guitar
      - ^sing/dance/hum
      - what do/did you listen
      - you like/know + beatles/abba/elvis/mozart/beethoven/metal/rap/opera/pop/hymns/karaoke
      - whistle + tune/song

  # The ghost that it is.
  - id: kind
    title: What it is
    examples:
      [What are you?, What kind of ghost are you?, Are you a demon?, Are you a ghost?, What type of ghost are you?,
       Are you real?, Are you human?]
    answers: [Guess, Leftovers, Homework]
    keywords:
      - what are you?
      - what you are?
      - what/which kind/type/sort/species/class/breed + ghost/spirit/entity/thing/being/creature/monster/haunting
      - what/which kind/type/sort/species/class/breed/ghost/spirit/entity/one are you
      - kind/type/sort of ghost/spirit/entity/being/creature
      - ghost/your type/kind/species
      - are you ghost/spirit/human/monster/entity/real/devil/angel
      - ^you ghost/spirit/human/monster?
      - demon/poltergeist/wraith/banshee/phantom/revenant/shade/onyx/trickster/spectre/specter/ghoul/jinn/djinn/oni/yurei/vampire/zombie/polty
      - you echo/stray/zealot/squall/bailiff/matron/widow/lodger/admirer/recluse/reveller/truant/warden/magpie/changeling/foundling/sleepwalker/lamplighter/courier/cradler/fetch/medium?
      - what + you + supposed/meant to be
      - what + i/we + dealing with
      - which ghost/spirit
      - ghost/spirit/entity + type/kind/sort/species/class/category
      - demonic

  - id: feeling
    title: How it feels
    examples:
      [How are you?, How do you feel?, Are you angry?, Are you lonely?, Are you okay?, Are you sad?, Are you happy?,
       How are you feeling?, Are you in pain?, Are you cold?, Why are you angry?]
    answers: [Cold, Thin, Tired]
    angry: [Worse, Seething]
    keywords:
      - how are you?
      - how are you doing/feeling/today/tonight/holding/keeping/coping
      - how you doing/feeling/been
      - how do/did you feel
      - how have you been
      - how is it going
      - how is/was your day/night/evening
      - how are/is things/life/tricks
      - are/feel/feeling/get you okay/sad/angry/mad/upset/happy/lonely/cold/tired/bored/unhappy/cross/annoyed/furious/depressed/calm/suffering/hurting/miserable/grumpy/well/content/pissed/crying/fine
      - you okay/sad/angry/mad/upset/happy/lonely/cold/tired/bored/unhappy/cross/annoyed/furious/depressed/miserable/crying/good?
      - you feel/feeling/get/seem/sound/doing okay/sad/angry/mad/upset/happy/lonely/cold/tired/bored/pain/anything/well
      - you angry/mad/upset/cross/annoyed with/at me/us
      - why + you + sad/angry/mad/upset/crying/cross
      - you in pain
      - you at peace
      - you all right
      - mood/feelings/emotion/lonely
      - what is wrong/matter
      - you + sad/unhappy/miserable/depressed/lonely/upset/angry/furious/grumpy/happy/tired/bored + are/feel/get/seem
      - how + you + feel/feeling/holding/coping
      - everything/all + okay + you
      - what is bothering/troubling/upsetting you
      - you good/fine?
      - ^feeling okay/well/better/sad/lonely/good

  - id: danger
    title: Whether it means harm
    examples:
      [Will you hurt us?, Are we safe?, Are you dangerous?, Are we going to die?, Do you want to hurt us?,
       Are you going to kill us?, Are you going to hurt me?, Are you evil?, Will you kill me?, Am I going to die?,
       Am I in danger?]
    answers: [Later, Depends, Eventually]
    angry: [Soon, Shortly]
    keywords:
      - hurt/harm/kill/attack/murder/eat/possess/hunt/chase/haunt/stalk/spare/hate me/us
      - you + hurt/harm/kill/attack/murder/eat/possess/hunt/chase/stalk/get/take me/us
      - you want/going/plan/planning/trying/mean/intend/about + to hurt/harm/kill/attack/murder/eat/possess/hunt/get
      - you want me/us dead
      - you want me/us to die
      - you mean/wish + harm
      - will/do/would/can you attack/bite/hunt/kill/hurt/harm
      - you hurt/kill/killed/harm anyone/someone/people
      - dangerous/hostile/violent/evil/harmless/malevolent/aggressive/friendly/threat/danger/malicious/benevolent
      - are you nice/good/bad/kind/mean/friend/peaceful
      - you good/bad/nice/kind/friendly/evil ghost/spirit
      - good/friend/nice or bad/evil/foe/enemy
      - i/we/it + safe/unsafe/doomed
      - i/we + going to die
      - will/do/shall i/we die/survive/live
      - i/we + survive
      - i/we + make/get + out alive
      - should i/we + scared/afraid/worried/frightened/fear
      - you come in peace
      - you + harm/hurt/kill/attack/bite + will/going/would/want/mean/plan
      - should i/we be + careful/running
      - i/we + in trouble
      - you + threat/foe/enemy
      - you + good/bad + intentions
      - you + on our side
      - i/we + live/make/last + through/night/morning/dawn
      - i/we + about to die

  - id: leave
    title: Whether you should go
    examples:
      [Should we leave?, Do you want us to go?, Can we stay?, Do you want us to leave?, Do you want me to leave?,
       Should I leave?]
    answers: [Stay, Try, Late]
    angry: [Go, Quickly]
    keywords:
      - should/shall/must/can/may/could/do i/we leave/go/stay/run/remain
      - should/shall/must/can/may i/we get out
      - should/shall i/we go away/home
      - want/like/need/prefer/tell/ask/wish me/us + leave/go/stay/gone/out/here/away
      - you want/like/need/prefer me/us to leave/go/stay/get
      - i/we + leave you alone/be
      - i/we have/need/ought to leave/go
      - rather/prefer/mind/okay/better + i/we leave/left/stay/stayed/went/go
      - mind/okay + us/me/we/i + here
      - i/we + welcome/allowed/trespass/intrude/unwelcome/unwanted
      - are/am i/we bothering/disturbing/annoying
      - let me/us leave/go/out
      - time to/for + leave/go
      - stay or go/leave
      - want + be left alone
      - you want/like + be alone
      - you want + rid of me/us
      - i/we + overstay/outstay/overstayed
      - should/shall/must + i/we + leave/go/stay/scram/bail/head/pack
      - you mind + us/me/we/i
      - i/we + supposed/meant to be here
      - you wish + i/we + go/leave/left/gone

  - id: help
    title: How to help it
    examples:
      [How can we help you?, How do we set you free?, Do you need help?, Can we help you?, How can I help you?,
       Can I help you?, Do you want to move on?]
    answers: [Name, '{keepsake}', Remember]
    keywords:
      - help/assist/save/free/release/banish/exorcise/exorcize/exorcism/liberate + you/your/we/i
      - i/we + help/assist/save/free/release/banish you
      - you need/want + help
      - you want/like/need me/us to help/free
      - set/be/get + you + free/freed/released
      - what/anything/something + i/we + do for you
      - what can/should/must/do i/we do
      - how/what/help/let/want/can/put/lay + you + rest/peace
      - how/what/help/let/want/can/ready + move/pass/cross on/over
      - you want/need to move/pass/cross/rest/leave
      - what do you need + to + rest/move/peace/leave/go
      - get rid of you
      - how + send/stop/beat/defeat/make you
      - find/at peace + help/can/bring/how/what
      - anything/something + i/we can/could do
      - how + i/we + make + better/right/easier/happy/stop
      - how + i/we + fix/end/lay/ease/soothe/calm/comfort
      - what + would/will/could + free/release/help/calm/ease/save + you
      - what + i/we + need/have to do
      - send you + on/off/away/home/back
      - let me/us help
      - how to help
      - what + take + you + rest/leave/peace/move
      - need hand/assistance

  - id: presence
    title: Whether it is there
    examples:
      [Is anybody there?, Can you hear me?, Are you with us?, Talk to me., Is anyone here?, Are you there?,
       Is there anybody out there?, Is someone there?, Are you still there?, Can you hear us?, Say something.,
       Can you speak?]
    answers: [Always, Listening, Here]
    keywords:
      - anyone/someone/anything/something there/here/home/around/listening/present/about
      - anyone/someone/anything/something + with me/us
      - anyone/someone in/out here/there
      - is/are there + ghost/spirit/presence/entity/anyone/someone
      - any ghost/spirit/presence + here/there/present/around/with/in
      - ghost/spirit here/present/there?
      - are you there/here/present/listening/around/awake/home
      - ^you there/here/listening/around/awake?
      - you with me/us
      - you here with me/us
      - you in/there here/there
      - you/anyone + hear/understand me/us/this
      - can/will/would/do you talk/speak/hear/communicate/answer/respond/reply
      - talk/speak/answer/respond/reply + to/with me/us
      - ^talk/speak/answer/respond?
      - ^answer me/us
      - you want to talk/speak/chat
      - say something/anything
      - who is there/here
      - i/we alone
      - ^testing
      - ^anyone/someone?
      - you + hear/hearing/listening + me/us/can/are
      - anyone/someone/anything/something/spirit/ghost + in + room/house/building + is/there
      - is this/thing on/working
      - do you read/copy + me/us
      - make contact
      - you are here/there + answer/speak/talk/say/reply
      - i/we have company

  - id: sign
    title: A sign
    examples:
      [Give us a sign., Show yourself., Can you make a noise?, Do something., Give me a sign., Can you show yourself?,
       Can you give us a sign?, Make a noise., Can you move something?, Knock if you can hear me.]
    answers: [Patience, Unwise, Blink]
    angry: [Gladly, Coming]
    keywords:
      - give/show/send/make + sign/signal/proof
      - give/show/send + sign + you + here/there/present
      - show/reveal/manifest/prove + yourself/face/us/me/it
      - manifest/materialise/materialize/appear/apparate
      - ^sign?
      - prove + you + here/there/real/exist
      - make + noise/sound/known/move
      - knock/tap/bang/rattle/slam/flicker + you/once/twice/door/wall/light/something/times/if/for/on/window/table
      - knock/tap/bang + if you + here/there/hear
      - move/throw/push/touch/open/close/shut/drop/break/shake/lift/blow/ring + something/anything/door/object/chair/cup/table/me/candle/window/book/bell/curtain/hand
      - turn/switch/flick/flash/dim + light/torch/lamp
      - do something/anything/trick
      - ^come out/here/closer/forward
      - can/let/may i/we/me/us see you
      - i/we want to see you
      - what do you look like
      - let/show + me/us + know/see + you + here/there
      - can/could/will you + move/knock/tap/bang/throw/touch/appear/show/flicker/slam/rattle/whistle/scream/float
      - make + temperature/cold/colder/emf/meter/lights
      - proof/prove

  - id: others
    title: Whether there are others
    examples:
      [Are you alone?, Are there other ghosts?, How many of you are there?, Is anyone with you?,
       How many ghosts are here?, Are there others here?]
    answers: [Alone, Solitary]
    keywords:
      - you alone/solo
      - you all/here alone
      - by yourself
      - on your own
      - other/more/another/many/multiple ghost/spirit/entity/soul/dead/presence
      - is/are there + other/more/another/others + ghost/spirit/here/you
      - others + there/here/any/you
      - how many of you
      - how many ghost/spirit/entity/soul + here/there
      - more/two of you
      - more than one
      - only one/ghost/spirit
      - ^is it only you
      - ^is it you?
      - anyone/someone/who/anything else + here/there/with/haunt
      - anyone/someone/who + with you
      - you have/got company
      - ghost/spirit/dead friends/pals/mates/buddies
      - any/are + other/others/more + ghost/spirit/like + you
      - only + you + here/haunt
      - you + only + here/haunt
      - who else
      - more than you
      - share + house/place + with
      - you + haunt/live/stay + alone + here/place/house

  - id: afterlife
    title: Being dead
    examples:
      [What is it like being dead?, Is there a heaven?, Do you know that you are dead?, Are you dead?,
       What happens when we die?, Is there an afterlife?]
    answers: [Draughty, Long, Queueing]
    keywords:
      - afterlife/heaven/purgatory/limbo/god/reincarnation/paradise/underworld/hereafter/eternity
      - is/in/to/there/about/seen hell
      - other side
      - after life/death/dying
      - what happen + after/when + die/dead/death
      - what/how + like/feel + dead/death/dying/ghost/die
      - what is it like
      - what does it feel like
      - being dead/ghost
      - you know/realise/realize/aware + dead/died/ghost
      - are you dead/alive
      - see/saw/seen + tunnel/light
      - where do + we/people/dead/souls go
      - beyond + what/there/grave
      - dark/cold/nice/bright/peaceful/quiet + where you are
      - what is/was death/dying like
      - you + like/enjoy/hate + being dead/ghost
      - do ghosts sleep/dream/feel/breathe/age/poop/pee/walk
      - when + we/i/people + die + what/where/happen
      - life after
      - death + like/feel/end
      - you understand/accept + you are dead

  - id: honesty
    title: Whether it lies
    examples: [Are you lying?, Can we trust you?, Are you telling the truth?, Are you lying to me?, Can I trust you?]
    answers: [Mostly, Check, Sometimes]
    keywords:
      - lie/lying/lied/liar/honest/truthful/trustworthy/fib/fibbing/deceive/bluff/dishonest/lyin/cap
      - trust/believe you/your/what/that/anything
      - you + trusted/believed
      - tell/told/say/speak + truth
      - is/was that/this/it true/truth
      - trick/fool/mislead/kid/deceive/con/troll me/us
      - mess/toy + with me/us
      - making/make/made this/that/it/things up
      - you promise/swear/sure/serious/joking/kidding
      - you + honest/truthful/lying/lie + with/to me/us
      - pulling my/our leg
      - for real?
      - straight with me/us
      - you + making + up
      - how + know + true/truth/lying

  - id: game
    title: A game or a joke
    examples: [Do you want to play a game?, Tell me a joke., Shall we play hide and seek?, Do you want to play?]
    answers: [Boo, Counting, Statues]
    keywords:
      - joke/riddle/pun/peekaboo
      - play/playing + game/me/us/want/let/shall/cards/chess/tag
      - you want/like to play
      - game + you/want/fancy/like/favourite/us/about
      - hide and seek/go
      - knock knock
      - ^boo/marco?
      - truth or dare
      - rock paper scissors
      - i spy
      - make me/us laugh
      - say/tell + funny
      - have/for + fun
      - say/tell/know/do something/anything funny
      - charades/tag/chess/cards/dominoes/monopoly/noughts/uno + play/fancy/want/game/round
      - funny + you/tell/say/know
      - entertain/amuse me/us
      - for/fancy game

  # The crew, and the place.
  - id: me
    title: Who you are
    examples:
      [Do you know my name?, Can you see me?, Who am I?, Say my name., What is my name?, Can you see us?,
       Do you know who I am?, Are you watching me?]
    answers: ['{you}']
    keywords:
      - my/our name
      - what/know/say/guess/tell/whisper + my/our name
      - who am/are i/we?
      - who i/we am/are?
      - know who i/we am/are
      - what am i called
      - call sign
      - you + see/watch/know/recognise/recognize/remember/follow/sense me/us
      - you looking/staring at me/us
      - have we met
      - what am i wearing/holding/doing
      - what do i look like
      - you + know + who + i/we + am/are
      - what + call me
      - know/tell/say + about me
      - do i look + familiar
      - you + aware of me/us
      - what i am called
      - know who is talking/speaking/asking

  - id: next
    title: Which of you it wants
    examples: [Who is next?, Who do you want?, Which of us will you take first?]
    answers: ['{loner}']
    keywords:
      - who/which + next/first
      - who/which + die/take/kill/get/hunt/attack/go/taken + next/first/tonight
      - who + will/going + die/take/kill/get/hunt/attack/pick/choose
      - which of/one + us
      - which of/one + us + you + want/like/hate/take/kill/pick/choose/prefer/favourite/after
      - who + of/among us
      - who do/would you want/like/hate/choose/pick/prefer/dislike
      - who are you after/watching/following/hunting/targeting/stalking/coming
      - who is your favourite/target/victim
      - victim/target + next/your/first/pick/choose
      - am i next
      - pick/choose one/someone
      - who/which + us + target/victim/doomed/dies/die/goes/last/survive/favourite/hate/like/scared
      - who + you + take/kill/get/eat/grab/possess/hunt + going/will/want/would
      - who should + worry/worried/run/scared/afraid
      - got/have + favourite + us/here/team
      - who is + doomed/marked/target
      - who + you + eye/eyes on

  - id: count
    title: How many you are
    examples: [How many of us are there?, How many people are here?, Can you count us?]
    answers: ['{count}']
    keywords:
      - how many + us/we/people/person/living/alive/investigators/humans/visitors/hunters/players/intruders/guests/team/crew/group
      - how many of us + here/there/see/room/left
      - how many people + here/there/see/room/house/building
      - how many + you see/count/sense
      - count + us/people/heads/living
      - number of + us/people
      - how big + our team/crew/group
      - headcount
      - how many + you + think/know + we/us/here
      - how many + came/come/walked/entered + in/here
      - how many are we

  - id: hiding
    title: Where to hide
    examples: [Where can I hide?, Where is it safe?, Can you find me?]
    answers: [Try, Anywhere, Breathless]
    keywords:
      - where/can/should/how/could + i/we hide/run/escape
      - where can/should/do/could i/we hide/run
      - hiding place/spot
      - place/somewhere/anywhere/where/spot/room + to hide
      - where/somewhere/anywhere/place/spot/room + safe/safest
      - where + i/we/it + safe
      - you + find me/us
      - hide from you
      - if i/we hide
      - best/good/safest/any hiding spot/place
      - where + you + not + find/look/get/reach/see + me/us
      - hide/hiding + cupboard/closet/wardrobe/bed/table/curtain/locker + i/we/good/safe
      - where + i/we + hide/hiding
      - take cover
      - best/good/safe/safest place/spot/room to hide

  - id: flirt
    title: Flirting
    examples: [Do you love me?, Will you marry me?, Are you single?, Do you like me?]
    answers: [Flattered, Late, Chilly]
    keywords:
      - love/fancy/like/marry/kiss/date/hug/cuddle/adore/miss me
      - you love/fancy/like me
      - i love/fancy/adore you
      - single/cute/sexy/handsome/gorgeous/beautiful/pretty/hot/attractive/fit/lovely + you/your/i/me
      - kiss/smooch/snog/cuddle/flirt/crush/valentine/rizz/cutie/babe/darling/bae
      - be my girlfriend/boyfriend/wife/husband/valentine/boo
      - you have/got girlfriend/boyfriend
      - go + out with me
      - on/for date
      - want/fancy + date
      - your number
      - buy you drink/dinner
      - take you out/to
      - come here often
      - you seeing anyone/someone
      - you free + tonight/later/friday/saturday
      - 😘/😍/❤/💋/🥰
      - you + my type
      - am i + your type/cute/pretty/hot/handsome/attractive
      - you + taken/available + are
      - hold my hand
      - netflix + chill
      - hook up
      - dinner/drink + with me
      - you/your + nice/lovely/beautiful/sexy + voice/eyes/smile
      - find me attractive/cute/hot/pretty/handsome
      - ^got/have girlfriend/boyfriend
      - want to get married
      - flirting + me/us

  - id: witness
    title: The witness
    examples: [Do you know the witness?, Who is the person here?, Can we trust the witness?]
    answers: [Kind, Stubborn, Knows]
    keywords:
      - witness/caretaker/housekeeper/guard/janitor/groundskeeper/watchman/custodian/keeper/porter/landlady/landlord/eyewitness
      - who/what/where/about/know/like/hate/trust/think/believe/lying/lie/truth/honest + witness/caretaker/housekeeper/guard/janitor/groundskeeper/watchman/custodian/keeper
      - you know/like/hate/trust/remember + witness/caretaker/housekeeper/guard/her/him
      - who is + woman/man/lady/guy/person/bloke/she/he
      - that/this/living/old/other woman/man/lady/guy/person/bloke + who/know/think/about/trust/like
      - woman/man/lady/guy/person/bloke/one + we/i met/spoke/talked/saw/interviewed
      - woman/man/lady/guy/person/bloke + who/that + works/lives/looks/stays
      - living person/woman/man
      - about/who + woman/man/lady/guy/bloke + downstairs/upstairs/outside/here/room/hall/kitchen/earlier
      - person/woman/man/lady/guy + found/saw/reported/called/hired + you/us
      - he/she + lying/lie/telling/trustworthy/honest
      - trust/believe him/her

  - id: place
    title: This place
    examples:
      [What is this place?, Do you like it here?, What happened here?, Is this your home?, Did you live here?,
       Is this your house?]
    answers: [Emptier, Borrowed]
    keywords:
      - this place/house/building/site/hospital/ship/mansion/home/sanatorium/ferry
      - what/about/history/like/think/own/built/yours/happened/know/old/hate/love + place/house/building/site/hospital/ship/mansion/sanatorium/ferry
      - what is/was this place/house/building
      - how old is this/place/house/building
      - how old is this place/house/building
      - what happened here
      - what happened in/at/to this
      - you like/love/hate/enjoy it/being/living here
      - you live/lived here
      - who live/lived/own/owned/built + here/this
      - is/was this/it your home/house/place
      - where am/are i/we?
      - history + here
      - what + used/use to be + here/place/building/this
      - what + was here before
      - story/history/past + house/building/place
      - what + think/feel + about/of + house/building/place/here
      - house/building/place + yours/haunted/old/built/abandoned/empty
      - something/anything + happen + here/house/place/building

  # In a case, each artifact is a topic like this one, by its own name.
  - id: object
    title: Something you found
    examples: [Is this yours?, Do you recognise this?, What is this thing we found?]
    answers: [Careful, Private, Kept]
    keywords:
      - is/was/are this/that/it/these + yours
      - this/that/it/these + belong to you
      - you recognise/recognize/remember this/these/that?
      - i/we + found/holding/picked + what/this/yours/your
      - what is this/that?
      - what is this/that thing/object/item
      - who is/own/owned + this/that + thing/object/item
      - is/was this/that your
      - who is is this/that
      - ^who is + this/that + belong
      - what is this/that + for/doing
      - i/we + found/picked/holding/have + this/something + you/yours/your/what
      - this/that + mean/means anything/something + you
      - seen this/that before
      - about this thing/object/item
      - recognise/recognize/remember this?
      - this/that + one of your
      - know what this/that is

  # Manners.
  - id: rude
    title: An insult
    tone: rude
    examples:
      [You do not scare me., Shut up., Go away., You are pathetic., Get out., Leave us alone., I am not afraid of you.]
    answers: [Manners, Noted, '{you}']
    angry: [Coming, '{you}']
    keywords:
      - stupid/idiot/dumb/ugly/loser/coward/pathetic/useless/moron/lame/boring/stink/stinky/smelly/suck/wimp/weak/trash/rubbish/worthless/fake/freak/creep/clown/noob/twat/prick/bitch/bastard/asshole/arsehole/wanker/dick/dickhead/cunt/tosser/prat/muppet/pussy/dumbass/jerk/scum/disgusting/stfu/gtfo/fuck/fck/fu/bellend/knob/shit/crap/annoying/cringe/bozo/wuss/fraud/numpty/plonker/slag/garbage
      - you + stupid/idiot/dumb/ugly/loser/coward/pathetic/useless/moron/lame/boring/stink/smell/suck/wimp/weak/trash/rubbish/worthless/fake/freak/clown/twat/prick/bitch/bastard/asshole/arsehole/wanker/dickhead/cunt/dumbass/chicken/fat
      - fuck/screw/sod/piss/bugger/eff/f/shove/clear/buzz/bog/naff off/you
      - shut up/it/your
      - ^go away
      - ^get lost/out/stuffed/bent/rekt
      - ^leave me/us alone
      - go/burn/rot to/in hell
      - i/we hate/despise you
      - nobody/one like/love/care/miss/want + you
      - not scare/frighten me/us/anyone
      - not scared/afraid/frightened of you
      - not scary/real/frightening
      - you/your are joke/nothing/fool/worst
      - glad/happy/deserve + dead/died/die + you/your
      - come/fight + at/get me
      - fight/bite me
      - do your worst
      - that all you + got/have
      - that best you
      - bet you + not
      - i dare you
      - ^your mum
      - kiss my
      - skill issue
      - 🖕/💩/🤡
      - worst/crappy/shitty/rubbish/terrible/sad ghost
      - seen/met scarier

  - id: greeting
    title: A greeting
    tone: polite
    examples: [Hello., Good evening., Nice to meet you., Hello there., Hi there.]
    answers: [Evening, '{you}', Finally]
    keywords:
      - hello/hi/hey/hiya/heya/howdy/greetings/hullo/hallo/helo/ello/ahoy/salutations/henlo/gday
      - ^yo/oi/evening/morning?
      - good evening/morning/afternoon/day
      - nice/pleased/good/glad/pleasure/lovely to meet
      - ^what is up/good
      - how do you do?
      - 👋

  - id: farewell
    title: A goodbye
    tone: polite
    examples: [Goodbye., Good night., We are leaving now.]
    answers: [Stay, Already, Briefly]
    keywords:
      - goodbye/bye/byebye/farewell/cya/cheerio/laters/ttyl/gtg/g2g/toodles/seeya
      - good bye/night
      - night night
      - ^see/catch you
      - ^later/night?
      - ^i/we am/are leaving/off/going/done/out/heading?
      - i/we am/are leaving/heading
      - i/we am/are going home/now
      - i/we am/are out of here
      - i/we am/are going to leave/go/head
      - ^i/we have/need/got to go/leave
      - ^i/we will leave/go
      - ^have to go
      - take care
      - sleep well/tight
      - until/till next time
      - peace out
      - nice/good/lovely talking/chatting
      - time + to go + bye/goodbye

  - id: kindness
    title: A kind word
    tone: polite
    examples: [I am sorry., Thank you., We will not hurt you., Rest in peace., We mean you no harm., We come in peace.]
    answers: [Thanks, Warmer, Kind]
    keywords:
      - sorry/apologise/apologize/apologies/apology/thanks/thank/condolences/appreciate/grateful/rip/bless
      - i/we am/are sorry
      - sorry + you died/suffered/dead
      - sorry + for/about + what happened to you
      - sorry + for/about/that + this/that/it happened
      - sorry + for/about your death/loss
      - sorry + bother/disturb/intrude/trouble/wake
      - thank/thanks + for + talking/answering/speaking/help/telling + to/with me/us
      - forgive me/us
      - i/we forgive you
      - rest in peace
      - hope/may + you find/get + peace/rest
      - i/we + not + hurt/harm you
      - i/we mean + no/not harm
      - i/we mean you no harm
      - i/we come/came in peace
      - do not be afraid/scared/frightened/sad/shy
      - do not worry/cry
      - no need to be afraid/scared
      - ^it is okay
      - it will be okay
      - you are safe/loved/forgiven/remembered
      - you are not alone/forgotten
      - not your fault
      - you poor
      - poor thing/you/soul
      - you deserve + better
      - you did not deserve
      - i/we are/am + friend/friendly
      - i/we care/understand?
      - i/we feel bad/sorry/sad for you
      - must + been/be + hard/awful/terrible/horrible
      - 🙏/🫂
      - you are safe with me/us
      - i/we + here for you
      - i/we + sorry
      - i/we + mean + well
      - you + deserve/deserved + peace/rest/better
      - you did nothing wrong
      - i/we + hope + you + okay/better/happy
      - i/we + will + remember you
      - i/we + not + forget you
      - sending + love/hugs
      - i/we want to be friends/friend
      - rest easy/well
      - i/we do not want/mean to hurt/harm/scare/upset you
