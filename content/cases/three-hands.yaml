# Solved by style. Nelly writes 'of' for 'have', her aunt writes '&', and Mr Lumb writes 'shew'. Each opening is signed by
# two of them, so any one gives the third by elimination. Every lead has one habit, and avoids the other two where it can.
cases:
  - id: three-hands
    title: Three Hands on the Table
    subject:
      name: Nelly Sprake
      summary: Medium, managed by her aunt. In 1871 she brought Mr Lumb, a chemist, messages from his dead wife, until a letter got her gaoled. She died that winter, aged 22. Her diary goes on until 1899.
    witness:
      id: the-great-trevor
      name: Trevor
      look: The Great Trevor, children's conjuror, sixty-one, and author of a pamphlet on Nelly. Has come straight from a party. Something in his coat is cooing.
      colour: '#e8799f'
      respects: insider
    trueName: Sprat
    look: [gown, shawl]
    keepsakes:
      - name: thimble
        look: Brass, and too big for sewing. There is a crumb of chalk in the end.
      - name: yard of muslin
        look: Fine enough to go in a walnut shell. It has been four grandmothers and a bishop.
      - name: eel fork
        look: Two prongs, from a stall on the Hard. It was not a gift.
    answers:
      secret: { honest: [Genuine], apprentice: [Stool], reward: [Fifty] }
      age: [Twenty-two]
      death: [Cough, Gaol]
      killer: [Damp, Magistrates]
      when: [Seventy-one]
      origin: [Portsmouth]
      work: [This, Evenings]
      family: [Aunt]
      gender: [Miss]
      want: [Eels, '{keepsake}', Wages]
      fear: [Lamps, Scientists]
      regret: [Undercharging]
      food: [Eels]
      colour: [Ginger]
      music: [Tambourine]
      feeling: [Peckish, Professional]
      afterlife: [Embarrassing, Real]
      sign: [Shilling]
      greeting: [Dearie]
      flirt: [Extra, Sauce]
      witness: [Colleague, Sleeves]

    board:
      - id: messages
        prompt: Who wrote the messages from the dead wife?
        options:
          - id: nelly
            text: Nelly
          - id: aunt
            text: Her aunt
          - id: lumb
            text: Mr Lumb himself
      - id: letter
        prompt: Who wrote the letter that gave her away?
        options:
          - id: nelly
            text: Nelly herself
          - id: aunt
            text: Her aunt
          - id: lumb
            text: Mr Lumb
      - id: diary
        prompt: Who wrote the later years of her diary?
        options:
          - id: nelly
            text: Nelly, in advance
          - id: aunt
            text: Her aunt
          - id: lumb
            text: Mr Lumb

    truths:
      - id: honest
        title: Her One Honest Sitting
        story: "She had cheated half of Portsmouth and enjoyed it. With Mr Lumb she never got the chance: the lamp went down, and his own hand took the chalk, and he did not know. Then his wife began asking him to join her, and he had a shop full of the means. The only cure was to be shown a fraud, so Nelly supplied one. He worked it out a year too late, and gave her 28 more on paper."
        answers: { messages: lumb, letter: nelly, diary: lumb }
      - id: apprentice
        title: The Apprentice
        story: The real Mrs Lumb never made a joke in her life, so he knew from the first night. He kept coming because the girl was quick, and in the end he offered to teach her dispensing. Her aunt saw six shillings a sitting going off to weigh out senna. She meant only a fright and a fine. Mr Lumb had already bought the second stool, and he sat on it each evening to write up Nelly's day.
        answers: { messages: nelly, letter: aunt, diary: lumb }
      - id: reward
        title: Fifty Pounds Reward
        story: A newspaper offered fifty pounds for the exposure of any medium, and Nelly did not see why it should go to a stranger. She reckoned on a fine of five, and New York on the change. She got three months, in a wet cell. Her aunt, who had never given her a kind word or a day off, collected the money and could not spend it. She sent Nelly to America a page at a time.
        answers: { messages: nelly, letter: nelly, diary: aunt }

    routes:
      slate: [sitting, denunciation, late-diary]
      bottle: [cutting, last-page, exhibit]
      plait: [late-diary, exhibit, denunciation, sitting]

    artifacts:
      - id: slate
        name: Her slate
        answers: [Tools]
        text: "The one that the dead wrote on. Between sittings it hung in the kitchen, and the last exchange is still there. 'Gone for eels. You could of left me a shilling and I would of got you some. Nelly.' Below that: 'You have had Monday's & Tuesday's & I am not made of it. Aunt.'"
        readings:
          detective: Two signed samples. People disguise their handwriting and forget their habits. I note Nelly's 'could of', and the aunt's '&'.
          smuggler: A forger told me it's never the loops that hang you, it's the little words. Look what Nelly does to 'have', and Aunt to 'and'.
        dossier: Nelly wrote 'could of' and 'would of'. Her aunt wrote '&'.
        rereads:
          - "'Gone for eels. You could of left me a shilling. Nelly.' 'You have had Monday's & Tuesday's. Aunt.' And along the bottom, dustier than either: 'Is there anybody there? Yes. It {deed}.'"
          - Nelly still could of had a shilling. Aunt has still paid Monday's & Tuesday's. Under them is a price list that you had overlooked. Looking is a penny, and looking again is threepence.
      - id: bottle
        name: Cough mixture
        answers: [Nasty]
        text: "Sent in to the gaol, and hardly touched. The label says 'One spoonful at night. Shew this to the wardress and she must let you keep it. J. Lumb.' Round the edge, in pencil: 'You might of made it nicer. If I go, nobody is to call me up. I have done enough evenings. Nelly.'"
        readings:
          detective: Two signed samples. He spells 'show' as his grandfather did, and she writes 'might of'. Those would survive any disguise.
          smuggler: I'd know either again in a ransom note. He can't help 'shew', and she can't help 'might of'. It's like a limp.
        dossier: Mr Lumb wrote 'shew' for 'show'. Nelly wrote 'might of'.
        rereads:
          - "'One spoonful at night. Shew this to the wardress. J. Lumb.' The pencil goes further round than you thought: 'You might of made it nicer. Nobody is to call me up, least of all one who {deed}.'"
          - "'Shew this to the wardress,' says Mr Lumb. 'You might of made it nicer,' says Nelly. The level has gone down by about a spoonful, and there is a taste of aniseed in your mouth."
      - id: plait
        name: Thin plait
        answers: [Vultures]
        text: Cut off at the gaol, as thick as a wrist. Admirers have had a strand each, and the last few are wound round a slip of paper. Two notes came with it. 'Hers, & I washed it & brushed it 15 years. M. Sprake, aunt.' 'Pray do not shew it to collectors. J. Lumb.'
        readings:
          detective: Signed samples from both survivors. The aunt never spells out 'and'. The chemist has an antique way with 'show'. I shall know them again.
          smuggler: Relics are a good trade until the saint runs out. Mind the aunt's '&' and the chemist's 'shew'. You can't buy better than signed.
        dossier: Her aunt wrote '&' for 'and'. Mr Lumb wrote 'shew' for 'show'.

      - id: sitting
        name: Sitter's report
        answers: [Tuesdays]
        settles: messages
        text:
          honest: "Three at the table, lamp out. The slate was found to say, in capitals: 'Dear Josiah, it is quiet here and I have nothing to dust. You should have worn your other coat. You look so tired. It is no distance, dear, and I could shew you the way. Harriet.'"
          apprentice: &sitting "Three at the table, lamp out. The slate was found to say, in capitals: 'Dear Josiah, it is lovely here and we get a hot dinner. I have met Nelson, he is short. You should of worn your other coat. Go to a show and stop moping. Harriet.'"
          reward: *sitting
        readings:
          detective: Capitals, so the hand is no help. Leave aside what Harriet says, and hold her small words against something signed.
          smuggler: I've nothing against the dead, but they don't pick up a living person's spelling. Who at that table writes like this?
        dossier:
          honest: The dead wife wrote 'I could shew you the way'.
          apprentice: &sitting-dossier The dead wife wrote 'You should of worn your other coat'.
          reward: *sitting-dossier
      - id: exhibit
        name: Exhibit B
        answers: [Laughter]
        settles: messages
        text:
          honest: The last message from Mrs Lumb, as read out to the magistrates. 'I would have liked longer, and so would you. It is the blue jar on the top shelf, dear. It would not shew. Come on Thursday, when you have done the books.' The clerk notes that the prisoner asked for Mr Lumb to be watched.
          apprentice: &exhibit The last message from Mrs Lumb, as read out to the magistrates. 'I would of liked longer, and so would you, but there it is. Show that poor girl some gratitude. She is partial to eels and takes a four in boots.' The clerk notes laughter, in which the prisoner joined.
          reward: *exhibit
        readings:
          detective: The court assumed that it knew the author, and never compared this with a signed note. One word in it would have done.
          smuggler: Three people in the dark and one bit of chalk. Never mind who gains. One of them has left a thumbprint in the spelling.
        dossier:
          honest: The last message said 'It would not shew'.
          apprentice: &exhibit-dossier The last message said 'I would of liked longer'.
          reward: *exhibit-dossier
      - id: denunciation
        name: Unsigned letter
        answers: [Scissors]
        settles: letter
        text:
          honest: &letter To the police, in letters cut from a newspaper. 'Sirs, I am a gentleman of science and have been cruelly took in. The girl Sprake has chalk in her thimble. A child could of seen it, though it is very well done. Come Tuesday and she will show you. A Widower.'
          apprentice: To the police, in letters cut from a newspaper. 'Sirs, I am a gentleman of science & have been cruelly imposed on. The girl Sprake has chalk in her thimble. A child could have seen it. Come Tuesday & make her show you, & give her a good fright. A Widower.'
          reward: *letter
        readings:
          detective: It wishes me to think of Mr Lumb. But whoever cut it out hunted through a whole newspaper to keep up a habit of their own.
          smuggler: When I sign myself A Widower, it's because I'm not. Read it beside the notes that they did put their names to.
        dossier:
          honest: &letter-dossier The informer wrote 'A child could of seen it'.
          apprentice: The informer wrote 'Come Tuesday & make her show you'.
          reward: *letter-dossier
      - id: cutting
        name: Newspaper cutting
        answers: [Famous]
        settles: letter
        text:
          honest: &cutting "'We print the informer's letter exactly as received. \"I am a respectable older woman and have had the care of her. I should of spoke before. It is all a show, and the best in England. Kindly spell it Sprake with an E.\" We understand that the writer has not come forward.'"
          apprentice: "'We print the informer's letter exactly as received. \"I am only a poor girl & sick of deceiving. I should have spoken before. It is all a show & I am fit for no other work & no shop should take me.\" We understand that the writer has not come forward.'"
          reward: *cutting
        readings:
          detective: "'Exactly as received' is a gift. The writer says who they are, which I discount, and then spells, which I do not."
          smuggler: Everybody dresses up to inform. They do the hat and the voice, and go out in their own boots. Check the little words.
        dossier:
          honest: &cutting-dossier The informer wrote 'I should of spoke before'.
          apprentice: The informer wrote 'It is all a show & I am fit for no other work'.
          reward: *cutting-dossier
      - id: late-diary
        name: Her diary, 1880
        answers: [Flattering]
        settles: diary
        text:
          honest: &diary Nine years after the funeral, in what looks like her writing. 'Thirty-one to-day. Cough quite gone. Had eels, and was rude to a curate. I might have married the piano tuner but he does not shew to advantage out of doors. Nothing the matter with me at all.'
          apprentice: *diary
          reward: Nine years after the funeral, in what looks like her writing. 'Thirty-one to-day. Cough quite gone. Had eels & went to a show on Broadway. I might have married a senator but he was not good enough. Lay in bed till ten & nobody called me. Nothing the matter with me at all.'
        readings:
          detective: The handwriting is Nelly's, or has been practised until it is. I would sooner go by how the three of them spell.
          smuggler: Best copy I ever saw, and done for no money. But see how it manages 'have', 'and' and 'show', and ask who does that.
        dossier:
          honest: &diary-dossier In 1880 her diary said 'he does not shew to advantage'.
          apprentice: *diary-dossier
          reward: In 1880 her diary said 'Had eels & went to a show'.
      - id: last-page
        name: Her diary's last page
        answers: [Stout]
        settles: diary
        text:
          honest: &last December 1899. It is still her writing, but it shakes. 'Fifty, and stout. I should have liked to see the new century, and I dare say I shall, but there may be nobody to put it down. If the next pages shew blank, it is only that I am busy.'
          apprentice: *last
          reward: December 1899. It is still her writing, but it shakes. 'Fifty & stout. I should have liked to see the new century & I dare say I shall, but there may be nobody to put it down. Not much to show, but I was a good girl really & it ought to have been said at the time.'
        readings:
          detective: A tremor can be put on, so I do not rely on it. I rely on a habit that the writer has kept since 1871, and never noticed.
          smuggler: Twenty-eight years under a false name, and the same slip on the last day as the first. Match it to a note that's signed.
        dossier:
          honest: &last-dossier Her diary ends 'If the next pages shew blank, it is only that I am busy.'
          apprentice: *last-dossier
          reward: Her diary ends 'I was a good girl really & it ought to have been said at the time.'

    consents:
      - id: wet-slate
        artifact: slate
        offer: Wet the slate
        cost: Old marks come up on a slate as it dries. The eels would go, and they are the only thing she wrote on it as herself.
        reveals: messages
        leaning: dissolution
        accepted:
          remains: A school slate in a wooden frame, very clean. It could have been anybody's. You remember that there was something about a shilling.
          scene:
            honest: One wipe. As it dries, a year of messages comes up grey, all slanting towards the client's chair. Beside the last is the print of a cuff, with a chemist's stain on it. Mr Lumb wrote them. Then it is dry.
            apprentice: &wipe One wipe. As it dries, a year of messages comes up grey, and in the corner, where she practised, 'Harriet Harriet Harriet Nelly Harriet'. Nelly wrote them. Then it is dry.
            reward: *wipe
          framing: Your sleeve is damp, and white at the cuff.
          ghost: A girl's voice starts to say what she fancies for supper, and cannot think.
          witness: That's a vanish, that is. Any fool can do a vanish. It's bringing it back that they pay for.
          dossier: Is known only for what she wrote as other people.
          custody: The slate is as good as new.
          cited: wiped her slate
        refused:
          scene: You carry it to a dry corner, flat, like a full plate. On the way you think of several things that you could of had for supper.
          framing: She has only gone for eels.
          ghost: There is a whiff of vinegar, and of a paper being licked.
          witness: A hundred and fifty years, and one sneeze would do it. I've always breathed out sideways.
          dossier: Was owed a shilling, in her own opinion.
          custody: The argument about the shilling is still going on.
          cited: kept her chalk dry
      - id: call-up
        artifact: bottle
        offer: Call her up, and ask who told
        cost: She would come. She worked six nights a week from the age of twelve, and never learned how to refuse a sitter.
        reveals: letter
        leaning: appropriation
        accepted:
          remains: Mr Lumb's label still says to shew it to the wardress. The pencil round the edge has changed. It says 'Evenings, 7 till late. Parties catered for.'
          scene:
            honest: &called You ask if there is anybody there. There is a long sigh, and then a bright, professional voice, with a cough under it. 'I wrote that letter myself, dearie. Was there anyone else you wanted?' You find that you can think of several.
            apprentice: You ask if there is anybody there. There is a long sigh, and then a bright, professional voice, with a cough under it. 'It was Aunt wrote that letter, dearie. Was there anyone else you wanted?' You find that you can think of several.
            reward: *called
          framing: You could always just ask her. She has to come.
          ghost: She is pinning her hair up again, wearily, by feel.
          witness: I've had the words for that since 1989. You don't get a pro out of bed for a house of one.
          dossier: Is available.
          custody: She is back at work, and you are the management.
          cited: called her up, on her night off
        refused:
          scene: The question is all ready in your mouth. You say 'Never mind' instead, to the room in general, and feel a fool.
          framing: Miss Sprake is not sitting this evening.
          ghost: Two boots come off, one after the other, and are let fall.
          witness: Always leave them wanting more. It's not usually the act that gets the benefit.
          dossier: Has had every evening off since 1871.
          custody: She has not been sent for.
          cited: gave her the evening off
      - id: unwind
        artifact: plait
        offer: Take the last strands for yourself
        cost: The slip inside is from whoever kept her diary. Everyone who took a strand thought that there was plenty left.
        reveals: diary
        leaning: appropriation
        accepted:
          remains: A bit of black ribbon, tied round nothing. The aunt's note still says that she washed it & brushed it. Mr Lumb still prays that you will not shew it to collectors.
          scene:
            honest: &slip There are five, and they are red, which no book mentions. The slip says 'I keep her diary for her, as she is prevented. J. Lumb.' You wind the hair round your finger, to keep it safe, and think what sort of frame.
            apprentice: *slip
            reward: There are five, and they are red, which no book mentions. The slip says 'I do her diary & it is nobody's business. M. Sprake, aunt.' You wind the hair round your finger, to keep it safe, and think what sort of frame.
          framing: The tip of one finger has gone white. You do not loosen it.
          ghost: A hand goes to the back of a neck, and finds it cold.
          witness: I've got one. In a stamp album. I was hoping you'd be a better person than me.
          dossier: Is now entirely in private collections.
          custody: You have not put the hair in with the rest. There is no hurry about that.
          cited: took the last of her hair
        refused:
          scene: Five hairs are not much of a plait, but it can be done, with three in one hand and two in the other. It takes you a while.
          framing: There is still a little of her that belongs to nobody.
          ghost: She tosses her head. There is a good deal more hair in the sound than there is on the paper.
          witness: You left it? I'll bring mine back, then. That'll be six. I know a man in Leeds with two.
          dossier: Five hairs remain, in their original order.
          custody: The plait is no thinner than you found it.
          cited: took no souvenir

    custody:
      return:
        offer: Give it to Trevor, one pro to another.
        outcome: He buys her a stone, out of a summer of birthdays. It has both sets of dates, and lets the reader pick. He does the thimble for the mason, who asks to see it again.
      publish:
        offer: Show the world her diary. It is a marvel.
        outcome: It is taken as proof of life after death. A society is formed, with you as president, and meets on six nights a week to call her up.
      erase:
        offer: Burn it. Hardly a word of it is true.
        outcome: The forged years go first, being on cheaper paper. For a moment she is 22 again and has a cough. Then that catches too.
    debriefs:
      preservation: Nelly Sprake was a liar, and two other people lied about her, and you have kept track of whose lie was whose. It is more than the magistrates did. She would of had your watch off you by now, and she would of liked you.
      appropriation: There were three hands on the table, and now there are four. Nelly Sprake comes when you call and says what a girl like that would say. It is remarkable how often she is thinking just what you were.
      dissolution: The lamp is turned up, and there is a table, some chairs and a smell of paraffin. It was all done with a thimble. There was never anybody there, and it is hard now to see why people thought that there was a girl.

lines:
  - id: trevor-greeting_d_001
    text: The Great Trevor. It's just a name, there's no other Trevor.
    situation: greeting
    character: the-great-trevor
  - id: trevor-greeting_d_002
    text: Hello, boys and girls. Sorry. It's been a long day and it's the only hello I've got.
    situation: greeting
    character: the-great-trevor
  - id: trevor-greeting_d_003
    text: That wasn't me. I'd like that understood. I haven't the equipment.
    situation: greeting
    character: the-great-trevor
    mood: afraid
  - id: trevor-return_d_001
    text: And the volunteer returns, quite unharmed. Big hand.
    situation: return
    character: the-great-trevor
  - id: trevor-return_d_002
    text: Was this your card? No. Well, it's somebody's.
    situation: return
    character: the-great-trevor
  - id: trevor-abandoned_d_001
    text: I've lost audiences before, but there was generally a cake.
    situation: abandoned
    character: the-great-trevor
  - id: trevor-abandoned_d_002
    text: You missed the end. The end's the only part that works.
    situation: abandoned
    character: the-great-trevor
  - id: trevor-farewell_d_001
    text: You've been lovely. Mind the dove.
    situation: farewell
    character: the-great-trevor
  - id: trevor-farewell_d_002
    text: Off you pop. Watch the other hand, whatever it is.
    situation: farewell
    character: the-great-trevor
  - id: trevor-deflect_d_001
    text: Ah, ah. What's the magic word? No, really, it's just 'please'.
    situation: deflect
    character: the-great-trevor
  - id: trevor-deflect_d_002
    text: You've got to warm a room up first. I'm the room.
    situation: deflect
    character: the-great-trevor
  - id: trevor-impressed_d_001
    text: Where did you have that? I was looking right at you. Oh, that's nice work. Ask away.
    situation: impressed
    character: the-great-trevor
    access: insider
  - id: trevor-unimpressed_d_001
    text: I'm fully checked, I've got the certificate in the car, and the rabbit died of age.
    situation: unimpressed
    character: the-great-trevor
    access: official
  - id: trevor-overheard_d_001
    text: Thimble, cuff, cough, thimble. How did you get it back, you little madam?
    situation: overheard
    character: the-great-trevor
  - id: trevor-overheard_d_002
    text: Stay in, Denise. Stay in. It's not your bit.
    situation: overheard
    character: the-great-trevor
  - id: trevor-self_d_001
    text: Thirty-five years, and I've been on television once. It was a piece about parking.
    situation: answer
    character: the-great-trevor
    topic: self
  - id: trevor-self_d_002
    text: I had an assistant, but she married me and then she saw how it was done.
    situation: answer
    character: the-great-trevor
    topic: self
  - id: trevor-self_d_003
    text: I tried to get my mother, after. Went to a woman in Havant. I could see the thread, and I still went back four times.
    situation: answer
    character: the-great-trevor
    topic: self
    trust: warm
  - id: trevor-comfort_d_001
    text: Bless you. I was kicked by a Spider-Man at three o'clock, and it's been uphill since.
    situation: answer
    character: the-great-trevor
    topic: comfort
  - id: trevor-comfort_d_002
    text: I'm not nervous. This is sweat from earlier.
    situation: answer
    character: the-great-trevor
    topic: comfort
  - id: trevor-history_d_001
    text: Couldn't say. Believers leave bits of her anywhere that's meant to be haunted, like bait. I come round and pick up.
    situation: answer
    character: the-great-trevor
    topic: history
  - id: trevor-history_d_002
    text: Never played it. Bad sightlines, no plug. But if a place gets a name for bumps, sooner or later she's left in it.
    situation: answer
    character: the-great-trevor
    topic: history
  - id: trevor-case_d_001
    text: Nelly Sprake, best hands in the business. Half of it's unsigned, so get a look at how each of them spells. It's here, here and here.
    situation: answer
    character: the-great-trevor
    topic: case
    trust: civil
    teaches: case.leads
  - id: trevor-case_d_002
    text: Nelly's, or meant to look it. Three people, one pencil. Pick a room, any room. No, all right, I'll tell you which.
    situation: answer
    character: the-great-trevor
    topic: case
    trust: civil
    teaches: case.leads
  - id: trevor-case_d_003
    text: A girl who could write on a slate with both wrists held. I've found the rest and palmed none of it. Give us your map.
    situation: answer
    character: the-great-trevor
    topic: case
    trust: civil
    teaches: case.leads
  - id: trevor-aside_m_001
    text: A coin goes over his knuckles and back the whole time. He does not know that he is good.
    situation: aside
    character: the-great-trevor
    topic: self
  - id: trevor-aside_m_002
    text: He offers me a handkerchief, and we both wait for it to finish.
    situation: aside
    character: the-great-trevor
    topic: comfort
  - id: trevor-aside_m_003
    text: Every time he says her name, I find that I have looked where he wanted.
    situation: aside
    character: the-great-trevor
    topic: case
    access: official
  - id: trevor-aside_m_004
    text: With those fingers he could have retired at thirty. He has chosen balloons.
    situation: aside
    character: the-great-trevor
    topic: case
    access: insider
  - id: trevor-aside_m_005
    text: He has counted the exits, and the chairs.
    situation: aside
    character: the-great-trevor
    topic: history
