# Solved by the clock: each lead gives times and distances that only one answer fits.
# On time, the train is at Aldwick at 5.50, Marl at 6.02, Coldby at 6.12 and Fenner at 6.27. Late, it loses 40 minutes before Marl.
cases:
  - id: the-six-twelve
    title: The 6.12
    subject:
      name: Ambrose Tuckett
      summary: Ironmonger, of Coldby. Sent the railway 1,140 complaints that the 6.12 was late. On 9 November 1931 his wife, Ida, packed a bag and went to catch it. Next day he sent his only letter of thanks.
    witness:
      id: jaz-dhillon
      name: Jaz Dhillon
      look: Twenty-four, from the railway's Customer Relations. Was given its oldest open complaint as a joke, on her first day. Still has her headset on.
      colour: '#c79be8'
      respects: official
    trueName: Bunny
    look: [broad, coat, bowler]
    keepsakes:
      - name: galosh
        look: The left one. It has been mended with a bicycle patch, and he has written to the makers.
      - name: pen wiper
        look: Felt, in the shape of a pig. Ida made it in 1905, and it is black with grievances.
      - name: platform ticket
        look: One penny. Valid for an hour, and not for travel.
    answers:
      secret: { right-time: [Improved], waiting-room: [Listened], improper-use: [Cord] }
      age: [Sixty-nine]
      death: [Apoplexy, Queueing]
      killer: [Management]
      when: [Forty-two]
      origin: [Coldby]
      work: [Ironmongery, Hinges]
      family: [Ida]
      gender: [Sir]
      want: [Explanations, '{keepsake}', Punctuality]
      fear: [Timetables, Sundays]
      regret: [Tone]
      food: [Chop]
      colour: [Black]
      music: [Whistles]
      feeling: [Disgusted, Inconvenienced]
      afterlife: [Understaffed, Unheated]
      greeting: [Finally, Sir]
      flirt: [Irregular]
      kindness: [Acknowledged]
      witness: [Promising, Junior]

    board:
      - id: left
        prompt: When did the 6.12 leave Coldby that night?
        options:
          - id: early
            text: Early
          - id: punctual
            text: On time
          - id: late
            text: Late
      - id: where
        prompt: Where was Ambrose at twelve minutes past six?
        options:
          - id: home
            text: At home, as he always claimed
          - id: street
            text: On foot, making for the station
          - id: aboard
            text: On the train itself
      - id: slept
        prompt: Where did Ida spend the night?
        options:
          - id: coldby
            text: At home in Coldby
          - id: sister
            text: At her sister's, in Fenner
          - id: boat
            text: On the night boat

    truths:
      - id: right-time
        title: Right Time
        story: He found her note and ran, with a speech ready. He knew that he would be three minutes behind the timetable, and that it could not matter, because the 6.12 had never once been punctual. But the railway had finally read his letters, and put on a new engine. He heard it go from outside the bank. He was a fair man, and when a thing had been put right he believed in saying so.
        answers: { left: punctual, where: street, slept: boat }
      - id: waiting-room
        title: The Waiting Room
        story: He got there at a quarter past, too winded to speak, and so for the first time in 26 years Ida was able to finish. It took her until ten to seven. She covered the meals, the wireless and his manner with waiters. When the train came in she had not yet got to his mother, so she let it go. He thanked the railway for the delay, and never timed it again.
        answers: { left: late, where: street, slept: coldby }
      - id: improper-use
        title: Penalty for Improper Use
        story: He found the note hours too soon, and saw the flaw in her plan. Ida had never been ready for anything before a quarter to seven. She would miss it, and come home, and not have the courage twice. So he went up the line, boarded the train, pulled the cord, and disputed the fine for forty minutes. She caught it nicely. She always said that it was the one bit of luck she ever had.
        answers: { left: late, where: aboard, slept: boat }

    routes:
      watch: [registers, maid, sisters-diary]
      glove: [envelope, pocket-book, porter]
      complaint: [pocket-book, sisters-diary, registers, envelope]

    artifacts:
      - id: watch
        name: Soldered watch
        answers: [Accurate]
        text: A silver watch with a lid, and a lever for stopping the hands. For nineteen years he stopped it as the 6.12 pulled out, and wrote to the railway. That night he stopped it as usual. Then he took it into the shop and ran solder all round the lid.
        readings:
          detective: The best evidence of the time, sealed by its owner. The spring is still wound. One jolt and it would be off.
          smuggler: Lovely joint. I've paid safe men for worse. You don't take that trouble to keep people out, only to keep something in.
        dossier: Owned the most accurate watch in Coldby, and afterwards asked people the time.
        rereads:
          - "Silver, stopped as the train pulled out, soldered shut. It has been engraved since you last looked: 'Presented to the passenger who {deed}, four minutes behind time.'"
          - The same watch, the same seam of solder. It is not ticking. It is doing what a man does in a queue, when he wishes you to know that he is not saying anything.
      - id: glove
        name: Lost glove
        answers: [Hers, Fridays]
        text: "Grey kid, left hand, with a railway label folded over and gummed: 'Mrs Tuckett's, 9.11.31. Particulars within. Claimant to sign.' He called at the lost property office every Friday, looked at it, and paid twopence for them to keep it another week."
        readings:
          detective: He could have had it for a signature. Eleven years of twopences would have bought her a drawer of gloves.
          smuggler: While it's behind the counter it's hers, and she's expected. I've left things in cloakrooms for the same reason.
        dossier: Paid the railway twopence a week to go on having lost a glove.
      - id: complaint
        name: Complaint No. 1,141
        answers: [Justified]
        text: "Written after the letter of thanks, and never posted. The top sheet is all that shows: 'Sir, I wish to draw your attention to the conduct of a Mr A. Tuckett, over a period of 26 years.' The rest is pinned under it. There is a box for the finding, not filled in."
        readings:
          detective: Properly laid out, with dates. He has left the accused no defence at all, and he knew where to look.
          smuggler: People will inform on a brother, for enough. This one has given his own address and the best time to call.
        dossier: His last complaint runs to ten pages, and is not about a train.
        rereads:
          - "'Sir, I wish to draw your attention to the conduct of a Mr A. Tuckett, over 26 years. I might add that a person has just {deed}, and that no announcement was made.' The box is still empty."
          - "'Sir, further to mine concerning Mr A. Tuckett. This has now been picked up three times, by the same hand, and I have yet to receive a reply.' Ten sheets, one pin, no finding."

      - id: registers
        name: Signalmen's registers
        answers: [Vindication]
        settles: left
        text:
          right-time: Coldby's stationmaster has put 'Left 6.12', as he did every night, whatever happened. The signalmen on either side had no reason to fib. From Marl it is ten minutes to Coldby, at best, and fifteen more to Fenner. Marl has 'Through at 6.02.' Fenner has 'In at 6.27.'
          waiting-room: &registers Coldby's stationmaster has put 'Left 6.12', as he did every night, whatever happened. The signalmen on either side had no reason to fib. From Marl it is ten minutes to Coldby, at best, and fifteen more to Fenner. Marl has 'Through at 6.42.' Fenner has 'In at 7.07.'
          improper-use: *registers
        readings:
          detective: Ignore the man with a pension to protect. Work forward from Marl and back from Fenner, and see where they meet.
          smuggler: You buy the stationmaster. Nobody ever thinks to buy the two lonely men up ladders, so add ten minutes to the first.
        dossier:
          right-time: The train passed Marl, ten minutes before Coldby, at 6.02. It was at Fenner, fifteen minutes after, at 6.27.
          waiting-room: &registers-dossier The train passed Marl, ten minutes before Coldby, at 6.42.
          improper-use: *registers-dossier
      - id: porter
        name: Porter's excuse
        answers: [Slacker]
        settles: left
        text:
          right-time: "'I was not on the platform for the 6.12 because of an egg. I put it on as the church struck six. I like them hard and give them twelve minutes by the glass. The last of the sand was going through when I heard her whistle and pull out. I have always had time for the egg before.'"
          waiting-room: &porter "'I was not on the platform for the 6.12 because of a potato. I put it in the stove as the church struck six. They take three quarters of an hour and I do not hurry them. I had got down to the skin when I heard her whistle and pull out. I have always had time for the skin before.'"
          improper-use: *porter
        readings:
          detective: He owns no watch, and is the most exact witness I have. Start from the church and add his supper.
          smuggler: Never mind what a man says the time was. Ask what he was cooking. It has sunk better alibis than the railway's.
        dossier:
          right-time: The porter put on a twelve-minute egg at six. It was just done when the train left.
          waiting-room: &porter-dossier The porter put a potato in the stove at six. It was baked and eaten when the train left.
          improper-use: *porter-dossier
      - id: maid
        name: Housemaid's letter
        answers: [Impertinent]
        settles: where
        text:
          right-time: &maid "'Master gives out that he never stirred. Well, he came in at five to six and found her note. At six I took up his chop, and there was the front door wide and his hat on the peg. Next door saw him turn down Station Road. It is a good quarter of an hour, Mum, for a man that shape.'"
          waiting-room: *maid
          improper-use: "'Master gives out that he never stirred. Well, he found her note at noon, and the carrier set him down in Aldwick at half past five. That is twelve miles up the line, Mum, and nothing comes back but the one train, at ten to six. He was in for his chop at a quarter past seven, with clean boots.'"
        readings:
          detective:
            right-time: &maid-detective Out of the house by six, with fifteen minutes to cover. Stop the clock at twelve past and see how far he has got.
            waiting-room: *maid-detective
            improper-use: Twelve miles in an hour and three quarters, at 58, without touching the ground. Stop the clock at twelve past six.
          smuggler:
            right-time: &maid-smuggler Always square the maid. He has told the whole town one thing, and left a chop going cold to say another.
            waiting-room: *maid-smuggler
            improper-use: Always square the maid. And if you want it thought that you walked, find a puddle.
        dossier:
          right-time: &maid-dossier He left the house just before six, hatless. The station was a quarter of an hour away.
          waiting-room: *maid-dossier
          improper-use: He was twelve miles up the line at 5.30, and home by 7.15 with clean boots.
      - id: pocket-book
        name: His pocket book
        answers: [Exact]
        settles: where
        text:
          right-time: &pocket "He timed everything. Inside the cover is his daily walk: 'House, pump, chapel, bank, booking hall.' For 9 November: '5.55, home. 5.56, read note. 5.58, read note. 6.04, pump. Stitch. 6.09, chapel. Lost a galosh, did not go back. 6.13, bank.' There the pencil has gone through the page."
          waiting-room: *pocket
          improper-use: "He timed everything. For 9 November: '5.30, Aldwick. Tea, stewed. 5.50, took a corner seat, facing. 5.58, stood up and reached above the door. 5.59 to 6.39, gave my name and address, and my views. Five pounds. 6.40, sat down again. 6.52, Coldby. Got down on the side away from the platform.'"
        readings:
          detective: He lied to the neighbours, but he could not lie to this. There is no entry for 6.12, so take the one on each side.
          smuggler: He's written down his own movements, with times, and kept it. People like this are why I work alone.
        dossier:
          right-time: &pocket-dossier At 6.09 he was passing the chapel, and at 6.13 the bank.
          waiting-room: *pocket-dossier
          improper-use: He took a corner seat at 5.50. From 5.59 to 6.39 he was being fined five pounds.
      - id: sisters-diary
        name: Her sister's diary
        answers: [Meddler]
        settles: slept
        text:
          right-time: &sister "'Ida is to get out here at Fenner, or stop on for the boat if she feels brave. Met the train. Nobody got out, but I saw her hat go by. After us it runs straight to the quay, where there is not so much as a bench. Gets in 9.40 at best. Last train back, 9.15. Unmade the spare bed.'"
          waiting-room: "'Ida is to get out here at Fenner, or stop on for the boat if she feels brave. Met the train. Nobody got out. It is the last of the night, and the first one back does not reach Coldby until nine. Have since had it from their milkman that Ida asked him for an extra pint, at six in the morning.'"
          improper-use: *sister
        readings:
          detective:
            right-time: &sister-detective I have her on the train beyond Fenner. Now try to get her back from the quay, with those two times.
            waiting-room: Suppose that she took the train, to either place. Now try to get her back in time for the milk.
            improper-use: *sister-detective
          smuggler:
            right-time: &sister-smuggler A shocking quay, that. They time the trains so that you can't think better of it.
            waiting-room: I've tried to do that line overnight, with good reason to hurry. You can't beat the milk.
            improper-use: *sister-smuggler
        dossier:
          right-time: &sister-dossier Ida went through Fenner. She reached the quay after the last train back had gone.
          waiting-room: No train could have brought Ida back before nine. She spoke to her milkman at six.
          improper-use: *sister-dossier
      - id: envelope
        name: Ida's letter
        answers: [Unread]
        settles: slept
        text:
          right-time: &ida "To a friend, with no address, and the stamp cut off for a nephew. '10 November, 7 a.m. Posting this before I lose my nerve. Con, I slept!' Con has done some working on the back: 'From Coldby, comes by noon. From Fenner, next morning. From over the water, three days.' Then: 'Came on the 13th.'"
          waiting-room: "To a friend, with no address, and the stamp cut off for a nephew. '10 November, 7 a.m. Posting this before I lose my nerve. Con, I slept!' Con has done some working on the back: 'From Coldby, comes by noon. From Fenner, next morning. From over the water, three days.' Then: 'Came on the 10th, during lunch.'"
          improper-use: *ida
        readings:
          detective: Con has done my job, all but the last line. The post was never late in 1931. It had no Mr Tuckett to discourage it.
          smuggler: Leave off the address by all means. If you don't want finding, get someone to sit on the letter for a week as well.
        dossier:
          right-time: &ida-dossier A letter that Ida posted first thing next morning took three days to come.
          waiting-room: A letter that Ida posted first thing next morning had come by lunch.
          improper-use: *ida-dossier

    consents:
      - id: prise-watch
        artifact: watch
        offer: Prise up the lid
        cost: You would get one look at the hands before the jolt set them going. He has kept that minute since 1931.
        reveals: left
        leaning: dissolution
        accepted:
          remains: A silver watch with a bent lid, and crumbs of solder in the hinge. It is going well. It says roughly what your phone says.
          scene:
            right-time: "The solder gives. Twelve minutes past six, with the second hand dead upright: on time, to the tick. Then it is a second later than that, and then it is any time at all."
            waiting-room: &hands "The solder gives. Eight minutes to seven: forty minutes late. Then it is a second later than that, and then it is any time at all."
            improper-use: *hands
          framing: You can hear it from here, getting further from the train.
          ghost: He goes through his pockets, waistcoat first, faster and faster.
          witness: It's going? Right. So that's, um. That's the incident over, then. I didn't think I'd be on shift for it.
          dossier: Nothing in particular happened to him at any particular time.
          custody: The watch will have run down by breakfast, at some minute that means nothing.
          cited: started the watch that he had stopped
        refused:
          scene: You hold it to your ear, for the novelty of a watch with nothing to say. In there the guard still has his flag up.
          framing: It is still that evening, in one small place.
          ghost: You are being timed, and for once you are not doing badly.
          witness: We'd class that as an ongoing delay. Ninety-odd years. I'm weirdly proud of it.
          dossier: Has one minute put by.
          custody: Inside the watch, the train has not quite gone.
          cited: let his watch stay stopped
      - id: claim-glove
        artifact: glove
        offer: Sign for it, and slit the label
        cost: The label says where she went. But whoever signs is the owner, and he paid for 570 weeks so that it would be her.
        reveals: slept
        leaning: appropriation
        accepted:
          remains: Grey kid, left hand. The label hangs open, with your signature on it. It is a glove that you have, one of, in the wrong size.
          scene:
            right-time: &label You sign. The label says 'Found by the steward of the night boat, in berth 14. Lady had slept in and left in a hurry, laughing.' The glove goes limp in your hand, like anything else of yours.
            waiting-room: You sign. The label says 'Found in Coldby waiting room. Lady did not travel. Went home with the gentleman, still talking. He asks us to keep it where it happened.' The glove goes limp in your hand, like anything else of yours.
            improper-use: *label
          framing: There is a glove in your pocket. You keep finding it.
          ghost: Two coins are put down on a counter that is not there, and nobody takes them.
          witness: It's come up on my system as Reunited With Owner. I can't undo that. There isn't a button.
          dossier: Has no further business on Fridays.
          custody: One item here is legally yours.
          cited: signed for Ida's glove
        refused:
          scene: There is a slot in the label for the week's fee. You go through your pockets, and find that twopence is still, just, a coin.
          framing: Paid up until Friday.
          ghost: He checks your change twice, and can find nothing to query.
          witness: You paid it? I've been doing it out of the tea fund. Don't put that in anything.
          dossier: One glove, awaiting its owner.
          custody: The glove is Mrs Tuckett's, to be called for.
          cited: paid another week on the glove
      - id: uphold
        artifact: complaint
        offer: Hear the case, and uphold it
        cost: His movements are on page seven. To turn the pages is to sit in judgement, and he has put in nothing for the defence.
        reveals: where
        leaning: appropriation
        accepted:
          remains: Ten sheets, unpinned, on the conduct of a Mr A. Tuckett. The box for the finding says UPHELD, in your capitals. It is the only one of the 1,141 that ever was.
          scene:
            right-time: &finding "Page seven: 'At 6.12 he was not at home, as stated, but running down Station Road. He might have set out at any time in the previous 26 years.' It is unanswerable. You write UPHELD, and it is a pleasure to be so sure about somebody."
            waiting-room: *finding
            improper-use: "Page seven: 'At 6.12 he was not at home, as stated, but on board the train. It is the only thing he ever did for her, and he was rude to the guard.' It is unanswerable. You write UPHELD, and it is a pleasure to be so sure about somebody."
          framing: There is a spelling mistake in this. Something ought to be done about it.
          ghost: A stout man's breathing, close by. He has been agreed with, and it has winded him.
          witness: You never uphold it when it's about themselves. That's day one. You say you're sorry they feel that way.
          dossier: Was found to be at fault.
          custody: He has had his verdict, from someone who knew him for ten pages.
          cited: found against him, on his own evidence
        refused:
          scene: "In the box you write what the railway wrote 1,140 times: 'Your remarks have been noted.' It has never before been meant kindly."
          framing: The matter is receiving attention.
          ghost: There is a snort, with some life in it. He will be taking this further.
          witness: Noted! Oh, he'll hate that. That'll keep him going for years. Thank you.
          dossier: The case against him has not been heard.
          custody: No. 1,141 is still open, like all the others.
          cited: declined to judge him

    custody:
      return:
        offer: Give it to Jaz. He is owed a reply.
        outcome: She writes it herself, with no template, and it takes four drafts. It admits the delays, one by one. She leaves it on his grave at 6.12, having got there early to be sure.
      publish:
        offer: Print the letters. They are very funny.
        outcome: They come out for Christmas, as Yours Disgustedly, and are kept in a great many lavatories. The editor felt that the part about the wife slowed it down.
      erase:
        offer: Close the file. Let him stop waiting.
        outcome: With 1,140 complaints withdrawn, the figures for the line are worked out again. The 6.12 turns out to have been the most reliable train in England.
    debriefs:
      preservation: Ambrose Tuckett was right about the train and wrong about nearly everything else, and you have let him go on being both. He would not have liked you. He would have written to say so, at length, on the good paper, and looked out for the postman.
      appropriation: You have the measure of Ambrose Tuckett, and it makes a good five minutes over dinner. You do the voice. It is only when the bill is slow in coming, and the table goes quiet, that anyone will mention you have not stopped doing it.
      dissolution: The service ran normally. No passenger is recorded as having been inconvenienced, or as having been married. We apologise to anyone who was waiting for Mr Tuckett, who has been cancelled.

lines:
  - id: jaz-greeting_d_001
    text: Hiya, you're through to Jaz. Sorry. You're stood in front of Jaz.
    situation: greeting
    character: jaz-dhillon
  - id: jaz-greeting_d_002
    text: Is it regarding Mr Tuckett? Only I've been holding for him since I was twenty-one.
    situation: greeting
    character: jaz-dhillon
  - id: jaz-greeting_d_003
    text: We're experiencing a higher than usual level of whatever that was.
    situation: greeting
    character: jaz-dhillon
    mood: afraid
  - id: jaz-return_d_001
    text: Thanks for holding. I haven't moved, I just like saying it.
    situation: return
    character: jaz-dhillon
  - id: jaz-return_d_002
    text: You again! Nobody ever gets the same person twice.
    situation: return
    character: jaz-dhillon
  - id: jaz-abandoned_d_001
    text: I think we got cut off. You did it with your legs.
    situation: abandoned
    character: jaz-dhillon
  - id: jaz-abandoned_d_002
    text: No, that's fine. Most people swear first.
    situation: abandoned
    character: jaz-dhillon
  - id: jaz-farewell_d_001
    text: Is there anything else I can't help you with tonight?
    situation: farewell
    character: jaz-dhillon
  - id: jaz-farewell_d_002
    text: Take care. There might be a short survey, if you live.
    situation: farewell
    character: jaz-dhillon
  - id: jaz-deflect_d_001
    text: I'd need to take you through security. It's just, like, being nice to me for a second.
    situation: deflect
    character: jaz-dhillon
  - id: jaz-deflect_d_002
    text: I can't go into that at this stage of your journey.
    situation: deflect
    character: jaz-dhillon
  - id: jaz-impressed_d_001
    text: Oh, you're an escalation. Brilliant. I've always wanted to meet one.
    situation: impressed
    character: jaz-dhillon
    access: official
  - id: jaz-unimpressed_d_001
    text: That's not valid on this service. I don't think it's valid on anything.
    situation: unimpressed
    character: jaz-dhillon
    access: insider
  - id: jaz-overheard_d_001
    text: Dear Mr Tuckett, thank you for your patience. No. He'd go spare.
    situation: overheard
    character: jaz-dhillon
  - id: jaz-overheard_d_002
    text: Four minutes I've been stood here. Four and a half. Oh no, I'm doing it.
    situation: overheard
    character: jaz-dhillon
  - id: jaz-self_d_001
    text: I say sorry about two hundred times a day. I did it to a swan on Sunday.
    situation: answer
    character: jaz-dhillon
    topic: self
  - id: jaz-self_d_002
    text: I've got a degree in geography. I know exactly where everyone's stuck.
    situation: answer
    character: jaz-dhillon
    topic: self
  - id: jaz-self_d_003
    text: Everyone else just wants the voucher. He actually thought we could do better. Nobody's thought that about me since primary school.
    situation: answer
    character: jaz-dhillon
    topic: self
    trust: warm
  - id: jaz-comfort_d_001
    text: Me? Nobody asks that. Hang on, I haven't got a wording for it.
    situation: answer
    character: jaz-dhillon
    topic: comfort
  - id: jaz-comfort_d_002
    text: I'm all right. It's dark and something hates me, but I can go to the toilet without logging it.
    situation: answer
    character: jaz-dhillon
    topic: comfort
  - id: jaz-history_d_001
    text: No idea, sorry. We've been losing his file since 1948, a bit at a time, and this is where some of it terminated.
    situation: answer
    character: jaz-dhillon
    topic: history
  - id: jaz-history_d_002
    text: It's not one of ours. Lost property gets sold by the sack, and I go round after it on my days off.
    situation: answer
    character: jaz-dhillon
    topic: history
  - id: jaz-case_d_001
    text: Mr Tuckett's. Nobody in it says what happened, they only say when. I'll give you the calling points.
    situation: answer
    character: jaz-dhillon
    topic: case
    trust: civil
    teaches: case.leads
  - id: jaz-case_d_002
    text: Ambrose Tuckett, reference 1. There's more further down the building. Check people's times, they never add up.
    situation: answer
    character: jaz-dhillon
    topic: case
    trust: civil
    teaches: case.leads
  - id: jaz-case_d_003
    text: Our longest-standing customer. I've tracked the other items, so I'll pop those on your map for you now.
    situation: answer
    character: jaz-dhillon
    topic: case
    trust: civil
    teaches: case.leads
  - id: jaz-aside_m_001
    text: The headset's lead goes into her pocket, and is not plugged into anything.
    situation: aside
    character: jaz-dhillon
    topic: self
  - id: jaz-aside_m_002
    text: She smiles before she speaks. They are taught that it can be heard.
    situation: aside
    character: jaz-dhillon
    topic: comfort
  - id: jaz-aside_m_003
    text: Three years on one file, unpaid, with no suspect. I would have her on my team tomorrow.
    situation: aside
    character: jaz-dhillon
    topic: case
    access: official
  - id: jaz-aside_m_004
    text: She has walked a whole archive out past the barriers in a lunch box. Natural talent.
    situation: aside
    character: jaz-dhillon
    topic: case
    access: insider
  - id: jaz-aside_m_005
    text: She has found the one spot in the room that is behind a yellow line.
    situation: aside
    character: jaz-dhillon
    topic: history
