# Solved by what is absent: each lead is a list with something left off, and never names the answer as such.
cases:
  - id: all-found
    title: All Found Correct
    subject:
      name: Dr Kamala Rao
      summary: Dentist, 76. Made lists, and never told a lie; she left things out. In 2003 she slipped away to sail round Britain. On the 61st day her boat was found drifting, very tidy, with nobody aboard.
    witness:
      id: inga-flett
      name: Inga Flett
      look: Lifeboat coxswain, fortyish. Was eighteen, and first over the rail, when they found the boat. Uses words as if she had to carry them up a cliff.
      colour: '#f0a04b'
      respects: official
    trueName: Kammu
    look: [coat, rain-hat]
    keepsakes:
      - name: dental mirror
        look: On a lanyard. She used it for seeing behind the engine.
      - name: tiffin tin
        look: Three tiers, labelled Breakfast, Lunch and Morale.
      - name: labeller
        look: It has a label on it, which says LABELLER.
    answers:
      secret: { ladder: [Ladder], that-woman: [Cuttings], rinse: [Caravan] }
      age: [Omitted, Sufficient]
      death: [Omitted, Unlisted]
      killer: [Nobody]
      when: [Omitted]
      origin: [Mysore]
      work: [Teeth, Molars]
      family: [Fussing]
      gender: [Doctor]
      want: [Seaway, '{keepsake}', Flossing]
      fear: [Soup, Cardigans]
      regret: [Meera]
      food: [Pickle, Biscuits]
      colour: [Enamel]
      music: [Forecasts]
      feeling: [Splendid, Shipshape]
      afterlife: [Becalmed]
      honesty: [Technically]
      greeting: [Ahoy]
      farewell: [Rinse]
      witness: [Prompt, Overbite]

    board:
      - id: left
        prompt: How did she leave the boat?
        options:
          - id: dinghy
            text: She rowed off in the dinghy
          - id: swim
            text: She went for a swim
          - id: ashore
            text: She stepped ashore, at a quay
      - id: knew
        prompt: Who was in on the voyage?
        options:
          - id: anil
            text: Anil, her son
          - id: meera
            text: Meera, her granddaughter
          - id: joyce
            text: Joyce, her dental nurse
      - id: failing
        prompt: What had begun to fail her?
        options:
          - id: eyes
            text: Her eyes
          - id: heart
            text: Her heart
          - id: memory
            text: Her memory

    truths:
      - id: ladder
        title: Item Fifteen
        story: She could still do anything, so long as it was written down. Joyce wrote it down, and took her through it at seven each morning, and that way they got two thirds round Britain. Then came a day so blue and flat that she did something that was not on the list. There were fourteen items, and Joyce has been over them ever since. The fifteenth would have been 'Put the ladder down first.'
        answers: { left: swim, knew: joyce, failing: memory }
      - id: that-woman
        title: That Woman in the Boat
        story: She would be lost at sea, she told Anil, and not in a corridor. He met her at the quay, pushed the boat off, and drove her to a home where she was booked under her maiden name. The family never forgave him for not stopping her. He visited for four years, and most days he read her the cuttings. She thought that the woman sounded marvellous, and hoped they would find her.
        answers: { left: ashore, knew: anil, failing: memory }
      - id: rinse
        title: Eighteen Inches
        story: The specialist gave her six months, and she did not propose to spend them being brought soup. She and Joyce had worked eighteen inches apart for 31 years, with a mouth in the way. Joyce had a caravan. They meant to let the family know, but it is a hard letter to begin, and her heart, once it had what it wanted, went on for seven years. She let them grieve. She was very happy.
        answers: { left: ashore, knew: joyce, failing: heart }

    routes:
      log: [inventory, excuses, round-robin]
      handset: [police-log, proposal, auction]
      pill-box: [round-robin, auction, excuses, police-log]

    artifacts:
      - id: log
        name: Ship's log
        answers: [Porpoises]
        text: It lay in the bilge, and has dried into one block, like a loaf. Only the first page opens. 'Day 1. Wind fair. Sick twice. Have not been asked if I am warm enough for ten hours. Why did nobody tell me about this?'
        readings:
          detective: Sixty more days in there, the last included. A laboratory could part them in a year or so. I have a penknife.
          smuggler: That coast has made grown men in my line take up plastering. She did it at 76 with a flask.
        dossier: Wrote up sixty-one days at sea. One can be read.
        rereads:
          - One block, and one page. 'Day 1. Wind fair. Sick twice. Nobody has asked if I am warm enough. Sighted a person, who {deed}. Grinds their teeth.'
          - "'Day 1. Wind fair. Sick twice.' The rest is as it was, except that the page is wet, and when you touch your lip it is salt. Nobody has asked if you are warm enough."
      - id: handset
        name: Boat's telephone
        answers: [Seven]
        text: "A yellow brick of a thing, with a winding handle. It has one number in it, and no name. Taped to the back: 'Ring at 7 a.m. Have said that if I do not, there is to be no fuss. I shall ring when I can.' The bill is still being paid, by postal order."
        readings:
          detective: The police tried it from the station, and nobody picked up. It would be answered if the call came from this.
          smuggler: Twenty years of line rental, untraceable. That's a person who sleeps with the other one by the bed.
        dossier: Rang one number every morning. The line has never been given up.
      - id: pill-box
        name: Pill bottle
        answers: [Labelled]
        text: "The chemist's label has been covered with one of her own, very straight, which says 'MINTS'. She has then thought about it, and added 'is what this label says.' On the lid: 'I am a dentist, a widow, a fair bridge player and a Master Mariner (pending). That is the list.'"
        readings:
          detective: Even her cover story is true. The real label is underneath, and would lift with a thumbnail.
          smuggler: Worst false papers I ever saw, and I wouldn't dare query them. Half the customs shed has been in her chair.
        dossier: Listed four things that she was. 'Patient' is not among them.
        rereads:
          - "'MINTS is what this label says.' On the lid she is still a dentist, a widow, a bridge player and a mariner. There is a second list, of what you are. So far it has 'One who {deed}.'"
          - "'MINTS is what this label says.' Her four things are on the lid. Your list has been gone over, and something has been left off it. You cannot think what, but you used to be it."

      - id: inventory
        name: Two inventories
        answers: [Count]
        settles: left
        text:
          ladder: "Hers, the night before: 'Dinghy, oars, kettle, bathing suit, town shoes, flares, handbag, goggles, radio.' The lifeboat's, next day, of all that was aboard: 'Radio, handbag, oars, flares, kettle, town shoes, dinghy.' It is signed 'All found correct.'"
          that-woman: &inventory "Hers, the night before: 'Dinghy, oars, kettle, bathing suit, town shoes, flares, handbag, goggles, radio.' The lifeboat's, next day, of all that was aboard: 'Radio, goggles, oars, flares, kettle, bathing suit, dinghy.' It is signed 'All found correct.'"
          rinse: *inventory
        readings:
          detective: Nine items, and then seven. People check what is in front of them. Find the two, and dress her in them.
          smuggler: Customs go through what's there. It's the gap in the locker that tells you where a person's gone.
        dossier: She listed nine things aboard. The lifeboat found seven.
      - id: auction
        name: Auction catalogue
        answers: [Cheap]
        settles: left
        text:
          ladder: "'Everything found aboard. The late owner numbered her clothes, and her key is included: 1 to 3 for rowing, 4 to 6 for bathing, 7 to 9 for going into town, 10 to 12 for bed. We offer numbers 1, 2, 3, 7, 8, 9, 10, 11 and 12. A nearly complete set.'"
          that-woman: &auction "'Everything found aboard. The late owner numbered her clothes, and her key is included: 1 to 3 for rowing, 4 to 6 for bathing, 7 to 9 for going into town, 10 to 12 for bed. We offer numbers 1, 2, 3, 4, 5, 6, 10, 11 and 12. A nearly complete set.'"
          rinse: *auction
        readings:
          detective: The coroner had no description of what she was wearing. The auctioneer has printed one, by leaving it out.
          smuggler: "'Nearly complete' is the trade's way of saying count it. She wasn't a woman to wear the wrong thing for the job."
        dossier: Had twelve numbered garments. Nine were sold.
      - id: excuses
        name: List of excuses
        answers: [Truthful]
        settles: knew
        text:
          ladder: &excuses "Headed 'Who must be put off the scent, and how (all true).' 'Milkman: I shall not need milk. Meera: I am getting more fresh air. Bridge four: I have a lot on. Anil: I am looking at somewhere smaller, with a sea view. Next door: nothing, let her wonder. That is everyone.'"
          that-woman: "Headed 'Who must be put off the scent, and how (all true).' 'Milkman: I shall not need milk. Meera: I am getting more fresh air. Bridge four: I have a lot on. Joyce: I am looking at somewhere smaller, with a sea view. Next door: nothing, let her wonder. That is everyone.'"
          rinse: *excuses
        readings:
          detective: "She saw three people every day: her son, her granddaughter and her nurse. She has remembered the milkman, so it is no oversight."
          smuggler: "Son, granddaughter, nurse: that's who would notice. You need a story for everybody but the one holding the torch."
        dossier: Prepared something to tell everyone who did not already know.
      - id: police-log
        name: Police telephone log
        answers: [Fuss]
        settles: knew
        text:
          ladder: &calls "The day that her house was found empty. Three people had keys, and all three had been in: her son, her granddaughter and her nurse. '8.10, granddaughter, crying. 8.25, son. 9.00, a patient. 9.30, son, has rung the hospitals. 11.15, bridge club. 2.00, granddaughter, with posters. 4.40, son. No other calls.'"
          that-woman: "The day that her house was found empty. Three people had keys, and all three had been in: her son, her granddaughter and her nurse. '8.10, granddaughter, crying. 8.25, nurse. 9.00, a patient. 9.30, nurse, has rung the hospitals. 11.15, bridge club. 2.00, granddaughter, with posters. 4.40, nurse. No other calls.'"
          rinse: *calls
        readings:
          detective: All three were devoted to her. I am always interested in the devoted person who does not need to ask.
          smuggler: "First rule, if you've helped somebody go: ring up and be frantic. Amateurs always forget."
        dossier: Three people saw her empty house. Two rang the police.
      - id: round-robin
        name: Two Christmas letters
        answers: [Accurate]
        settles: failing
        text:
          ladder: &robin "She sent the same boast every year. 2001: 'I can report that my teeth, eyes, knees, heart, hearing and memory are those of a woman of fifty.' 2002: 'I can report that my hearing, heart, teeth, knees and eyes are those of a woman of fifty. Love to all.'"
          that-woman: *robin
          rinse: "She sent the same boast every year. 2001: 'I can report that my teeth, eyes, knees, heart, hearing and memory are those of a woman of fifty.' 2002: 'I can report that my hearing, memory, teeth, knees and eyes are those of a woman of fifty. Love to all.'"
        readings:
          detective: She has changed the order, so that nobody will lay one beside the other. Eighty people had both, and nobody did.
          smuggler: That's how I'd do a manifest. Shuffle it, keep it cheerful, and be one crate short.
        dossier: Boasted of six things in 2001, and of five in 2002.
      - id: proposal
        name: Insurers' questionnaire
        answers: [Impertinence]
        settles: failing
        text:
          ladder: &form "'Have you had any trouble with your (a) back, (b) eyes, (c) chest, (d) heart, (e) memory, (f) balance?' She has attached a sheet. 'What impertinence. I can stand on one leg, lift an outboard motor and blow up a dinghy. I can read your small print. My pulse is a lesson to my doctor. I trust that is all.'"
          that-woman: *form
          rinse: "'Have you had any trouble with your (a) back, (b) eyes, (c) chest, (d) heart, (e) memory, (f) balance?' She has attached a sheet. 'What impertinence. I can stand on one leg, lift an outboard motor and blow up a dinghy. I can read your small print. I can name every patient since 1958. I trust that is all.'"
        readings:
          detective: Six questions, five answers and a good deal of noise. Pair them off, and see which is left standing.
          smuggler: Come in shouting and they never count. They insured her by return of post. Tick them off, though.
        dossier: Was asked six things by her insurers, and was magnificent about five.

    consents:
      - id: split-log
        artifact: log
        offer: Cut through to the last page
        cost: The last entry would come away whole. The sixty days above it would come away as flakes, and they were her best.
        reveals: left
        leaning: dissolution
        accepted:
          remains: A back cover, one page, and a heap of something like bran. Here and there is a word. You can see 'porpoises', and 'never been so'.
          scene:
            ladder: The knife goes down through Wales and most of Scotland. 'Day 61. Flat calm, and such a colour. Shall have a swim before I telephone.' The rest of the voyage is down your front.
            that-woman: &last The knife goes down through Wales and most of Scotland. 'Day 61. Alongside the quay, 4 a.m., nobody about. Shoes on. Shall step off like the Queen.' The rest of the voyage is down your front.
            rinse: *last
          framing: You skip to the bottom of this, to see how it comes out.
          ghost: A small, brisk person is trying to tell you about some porpoises, and has lost the thread.
          witness: Twelve hundred miles, she did. Now it's just the bit I was there for.
          dossier: Set out, and was found missing.
          custody: You have the end of the voyage, and no voyage.
          cited: cut through sixty days to get to the last
        refused:
          scene: You weigh it in your hand. It is about two pounds, and all of it happened. You fold the knife against your leg.
          framing: She is somewhere off Wales, in the middle of the block, having a lovely time.
          ghost: The floor seems to lean a little, and whoever is with you leans expertly the other way.
          witness: Aye. They'll have a machine for it, some day. It can wait.
          dossier: Sixty days at sea, kept in one piece.
          custody: The whole voyage is here, for somebody with a year to spare.
          cited: left her sixty days at sea
      - id: ring
        artifact: handset
        offer: Wind it up and ring the number
        cost: An old person will wake, see her boat's name on the screen, and for about four rings believe it.
        reveals: knew
        leaning: appropriation
        accepted:
          remains: "A yellow brick of a thing. 'I shall ring when I can,' says the tape. The screen says 'Last call: tonight, 19 seconds,' and under that, 'Service ended by account holder.'"
          scene:
            ladder: &joyce It is snatched up on the fourth. 'Doctor? It's Joyce. It's Joyce, I'm here, I've kept everything.' You let her go on a little longer than you need to. Nobody has ever been so glad that it was you.
            that-woman: It is snatched up on the fourth. 'Amma? It's Anil. I know it can't be. Amma, I did it all how you said.' You let him go on a little longer than you need to. Nobody has ever been so glad that it was you.
            rinse: *joyce
          framing: Somewhere a bedside lamp is on, and will be until morning.
          ghost: You are being looked at over a mask, by someone who has found what the trouble is.
          witness: We get hoax calls. I've often wondered what like of person.
          dossier: Rang at last, and did not say anything.
          custody: One person has heard from her tonight, and it was you.
          cited: rang from her telephone in the night
        refused:
          scene: You fold the handle in. A long way off, in a bungalow or a flat, somebody turns over and sleeps until seven.
          framing: Nobody has been woken.
          ghost: There is a short, approving click of the tongue. You have not fussed.
          witness: No. You don't set off a pager for a question.
          dossier: Will ring when she can.
          custody: The line is open, and has not been used.
          cited: let whoever was waiting sleep
      - id: peel-label
        artifact: pill-box
        offer: Peel off her label
        cost: One word is under there. Once it is known it will explain everything that she did, and she will not get a say.
        reveals: failing
        leaning: dissolution
        accepted:
          remains: A pill bottle, made out to RAO, K., female, 76. One to be taken daily. There is some writing on the lid, of the kind that such patients often do.
          scene:
            ladder: &under It comes off in one curl. The tablets are for the memory, and do not do much. So that is why the lists. That is why the boat, probably, and the jokes. You had been thinking of it as character.
            that-woman: *under
            rinse: It comes off in one curl. The tablets are for the heart, at the dose they give when it no longer matters. So that is why the hurry. That is why the boat, probably, and the jokes. You had been thinking of it as character.
          framing: This is quite typical, apparently.
          ghost: Whoever was standing so straight has been given a chair.
          witness: Poor old soul. There. I never called her that before.
          dossier: An elderly female, with a history.
          custody: These are a patient's belongings.
          cited: peeled her down to a diagnosis
        refused:
          scene: You shake it. It sounds exactly like mints. You find a pen, and on the lid you cross out '(pending)'.
          framing: You are reading the papers of a Master Mariner.
          ghost: She draws herself up to her full height, which is about five feet.
          witness: Mints. That's what I put in the report.
          dossier: Dentist, widow, fair bridge player, Master Mariner.
          custody: She is the four things on the lid.
          cited: took her word for it that they were mints

    custody:
      return:
        offer: Give it to Inga, to put back aboard.
        outcome: She has had the boat in a shed all this time. She stows each thing where the list says, and in June she takes it round the last third, and does not tell anyone.
      publish:
        offer: Tell the coroner, and the world.
        outcome: The verdict is corrected. Two officers call on a pensioner, with cameras at the gate, and Meera learns it from a headline. You are thanked for your public spirit.
      erase:
        offer: Drop it over the side. She meant to vanish.
        outcome: It sinks in good order. Her patients die off, and are identified by her fillings, and the pathologists say what nice work, and wonder whose.
    debriefs:
      preservation: You found what Kamala Rao left out, and saw that it had been left out on purpose, by an expert. Your own report is accurate in every particular. It is also rather short. She would have gone through it twice, and told you to rinse.
      appropriation: You have filled in all of Dr Rao's gaps, and it is a neat job, and it does not quite match the rest. She spent her life deciding what people needed to be told. Now you do that for her, and you tell them everything.
      dissolution: One boat, one kettle, one radio, some flares. The list has been checked against the articles, and the articles against the list, and they agree. Nothing is missing. Nobody is missing.

lines:
  - id: inga-greeting_d_001
    text: Flett. Lifeboat.
    situation: greeting
    character: inga-flett
  - id: inga-greeting_d_002
    text: You'll be for the doctor. How many of you? I like to know how many.
    situation: greeting
    character: inga-flett
  - id: inga-greeting_d_003
    text: Weather coming. Not outside.
    situation: greeting
    character: inga-flett
    mood: afraid
  - id: inga-return_d_001
    text: Still afloat, then.
    situation: return
    character: inga-flett
  - id: inga-return_d_002
    text: That's you back. I counted.
    situation: return
    character: inga-flett
  - id: inga-abandoned_d_001
    text: You say 'out' when you're done. It's one word.
    situation: abandoned
    character: inga-flett
  - id: inga-abandoned_d_002
    text: I've had folk drift off before. They generally wave.
    situation: abandoned
    character: inga-flett
  - id: inga-farewell_d_001
    text: Tell somebody where you're going.
    situation: farewell
    character: inga-flett
  - id: inga-farewell_d_002
    text: One hand for yourself. Out.
    situation: farewell
    character: inga-flett
  - id: inga-deflect_d_001
    text: No.
    situation: deflect
    character: inga-flett
  - id: inga-deflect_d_002
    text: I've known you a minute. I knew my husband six years before I told him that.
    situation: deflect
    character: inga-flett
  - id: inga-impressed_d_001
    text: That's in date. Not many are. Go ahead.
    situation: impressed
    character: inga-flett
    access: official
  - id: inga-unimpressed_d_001
    text: I've towed your sort. You never say what's in the boxes.
    situation: unimpressed
    character: inga-flett
    access: insider
  - id: inga-overheard_d_001
    text: Kettle was warm. Twenty years. Kettle was warm.
    situation: overheard
    character: inga-flett
  - id: inga-overheard_d_002
    text: Hello, the boat. Anybody aboard. Hello, the boat.
    situation: overheard
    character: inga-flett
  - id: inga-self_d_001
    text: Two hundred and six, I've brought in. I don't mind their names. I mind hers.
    situation: answer
    character: inga-flett
    topic: self
  - id: inga-self_d_002
    text: I was to be a hairdresser. Then I went down those three steps and there was a cup on the table.
    situation: answer
    character: inga-flett
    topic: self
  - id: inga-self_d_003
    text: She kept a note by the hatch, in case. 'Whoever you are, well done, have a biscuit.' I was eighteen. I had the biscuit.
    situation: answer
    character: inga-flett
    topic: self
    trust: warm
  - id: inga-comfort_d_001
    text: Dry. Fed. Can't complain, so I don't.
    situation: answer
    character: inga-flett
    topic: comfort
  - id: inga-comfort_d_002
    text: That's usually my question. It's fine, being asked. Don't do it again.
    situation: answer
    character: inga-flett
    topic: comfort
  - id: inga-history_d_001
    text: Don't know it. Her gear went in ninety lots, with a list in each. Some came here.
    situation: answer
    character: inga-flett
    topic: history
  - id: inga-history_d_002
    text: It's a building. It stays where it's put. I've no opinion.
    situation: answer
    character: inga-flett
    topic: history
  - id: inga-case_d_001
    text: Dr Rao's. Don't read what's there, read what's not. I'll give you bearings.
    situation: answer
    character: inga-flett
    topic: case
    trust: civil
    teaches: case.leads
  - id: inga-case_d_002
    text: The doctor's lists. I've swept the place. Positions follow.
    situation: answer
    character: inga-flett
    topic: case
    trust: civil
    teaches: case.leads
  - id: inga-case_d_003
    text: A woman I was an hour late for. There's more. There, there, and through there.
    situation: answer
    character: inga-flett
    topic: case
    trust: civil
    teaches: case.leads
  - id: inga-aside_m_001
    text: That was six words more than she had budgeted for.
    situation: aside
    character: inga-flett
    topic: self
  - id: inga-aside_m_002
    text: She looks me over for injuries, and seems sorry to have nothing to do.
    situation: aside
    character: inga-flett
    topic: comfort
  - id: inga-aside_m_003
    text: The best kind of witness. She stops when she gets to the end of what she knows.
    situation: aside
    character: inga-flett
    topic: case
    access: official
  - id: inga-aside_m_004
    text: She pulled a friend of mine off a sandbank once. She has recognised my boots, and is letting it go.
    situation: aside
    character: inga-flett
    topic: case
    access: insider
  - id: inga-aside_m_005
    text: She stands with her knees loose, in case the floor tries anything.
    situation: aside
    character: inga-flett
    topic: history
